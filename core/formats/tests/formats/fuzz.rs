//! Mutated files. Whatever a reader accepts must also keep that reader's promises.

use oxops_formats::picture::{self, Picture};
use oxops_formats::text::{Decoding, Encoding};
use oxops_formats::{Result, bd1, briefing, config_dat, grid, ini, mif, msg, pd1, prop_file, x};

use crate::mutation::fuzz;
use crate::{input, models, pictures};

/// Fuzzes a format that is written back byte for byte.
fn fuzz_exact<T>(seeds: &[Vec<u8>], read: impl Fn(&[u8]) -> Result<T>, write: fn(&T) -> Result<Vec<u8>>) {
    fuzz(seeds, |bytes| read(bytes).map(|file| assert_eq!(write(&file).unwrap(), bytes)).is_ok());
}

fn descriptions() -> [Vec<u8>; 4] {
    ["shift-jis", "utf8-bom", "cp949", "own-prop"]
        .map(|name| input(&format!("missions/{name}/addon/mission.mif")))
}

fn fuzz_models(seeds: &[Vec<u8>]) {
    fuzz(seeds, |bytes| {
        let Ok(mesh) = x::read(bytes) else { return false };
        assert_eq!(mesh.uvs.len(), mesh.positions.len());
        assert!(
            mesh.positions
                .as_flattened()
                .iter()
                .chain(mesh.uvs.as_flattened())
                .all(|value| value.is_finite())
        );
        assert!(mesh.triangles.as_flattened().iter().all(|&index| (index as usize) < mesh.positions.len()));
        true
    });
}

fn fuzz_pictures(seeds: &[Vec<u8>]) {
    let is_whole = |Picture { width, height, rgba }| assert_eq!(rgba.len(), 4 * (width * height) as usize);
    fuzz(seeds, |bytes| picture::read(bytes).map(is_whole).is_ok());
}

#[test]
fn blocks() {
    fuzz_exact(&[input("missions/second-byte/addon/表/map.bd1")], bd1::read, bd1::write);
}

#[test]
fn points() {
    fuzz_exact(&[input("missions/odd-numbers/addon/yard/points.pd1")], pd1::read, pd1::write);
}

#[test]
fn mission_descriptions() {
    fuzz_exact(&descriptions(), |bytes| mif::read(bytes, Encoding::SHIFT_JIS), mif::write);
}

#[test]
fn edited_mission_descriptions() {
    fuzz(&descriptions(), |bytes| {
        let Ok(mut file) = mif::read(bytes, Encoding::SHIFT_JIS) else { return false };
        file.sky = (file.sky + 1) % 6;
        file.pictures[1] = Some("new.bmp".to_owned());
        let Ok(edited) = mif::write(&file) else { return false };
        assert_eq!(mif::read(&edited, Encoding::SHIFT_JIS).unwrap(), file);
        true
    });
}

#[test]
fn briefings() {
    fuzz_exact(&descriptions(), |bytes| briefing::read(bytes, Encoding::KOREAN), briefing::write);
}

#[test]
fn messages() {
    let read = |bytes: &[u8]| {
        msg::read(bytes, Decoding::default()).inspect(|file| assert_eq!(file.messages().len(), msg::MESSAGES))
    };
    fuzz_exact(&descriptions(), read, msg::write);
}

#[test]
fn prop_files() {
    let seeds = [input("missions/own-prop/addon/yard/tent.txt")];
    fuzz_exact(&seeds, |bytes| prop_file::read(bytes, Encoding::SHIFT_JIS), prop_file::write);
}

#[test]
fn text_models() {
    let habits = ["bare", "comments", "doubled-end", "no-alpha", "one-normal", "own-drive", "semicolons"];
    let mut seeds = habits.map(|name| input(&format!("x/{name}.x"))).to_vec();
    seeds.push(models::text(models::NESTED));
    fuzz_models(&seeds);
}

#[test]
fn binary_models() {
    fuzz_models(&[models::binary(models::NESTED, 32), models::binary(models::NESTED, 64)]);
}

#[test]
fn compressed_models() {
    let forms = [models::text(models::NESTED), models::binary(models::NESTED, 32)];
    fuzz_models(&forms.map(|file| models::compressed(&file, 300)));
}

#[test]
fn dds_pictures() {
    let data: Vec<u8> = (0..=255).collect();
    let mut seeds = [b"DXT1", b"DXT2", b"DXT5"].map(|code| pictures::tiled_dds([7, 6], code, &data)).to_vec();
    seeds.push(pictures::tiled_dds([5, 5], b"DX10", &[&[98, 0, 0, 0], &data[..]].concat()));
    seeds.push(pictures::masked_dds([6, 5], 0x41, 16, [0xf00, 0xf0, 0xf, 0xf000], &data));
    fuzz_pictures(&seeds);
}

#[test]
fn other_pictures() {
    fuzz_pictures(&pictures::in_every_format(&pictures::gradient(5, 3)).map(|(_, bytes)| bytes));
}

#[test]
fn classic_settings() {
    fuzz(&[config_dat::write(&config_dat::Settings::default())], |bytes| {
        let settings = config_dat::read(bytes);
        assert_eq!(config_dat::read(&config_dat::write(&settings)), settings);
        true
    });
}

#[test]
fn extra_settings() {
    let seed =
        b"[Game]\r\nLanguage = 1 ; Korean\r\n[Graphics]\r\nWindowSize='12'\r\n[Sounds]\r\nMasterVolume = 0.5";
    let is_sound = |settings: ini::ExtraSettings| assert!((0.0..=1.0).contains(&settings.master_volume));
    fuzz(&[seed.to_vec()], |bytes| ini::read(bytes).map(is_sound).is_ok());
}

#[test]
fn grids() {
    let seeds = ["packed", "commas", "spaces"].map(|name| input(&format!("grids/{name}.txt")));
    let is_rectangle = |grid: grid::Grid| assert!(grid.rows().iter().all(|row| row.len() == grid.width()));
    fuzz(&seeds, |bytes| grid::read(bytes, Decoding::default()).map(is_rectangle).is_ok());
}
