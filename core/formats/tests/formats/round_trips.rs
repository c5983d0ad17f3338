//! Whatever a writer is given, its reader gives back.

use oxops_formats::bd1::{self, Block, BlockFile, Face, TextureName};
use oxops_formats::briefing::{self, BriefingFile};
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::msg::{self, MessageFile};
use oxops_formats::pd1::{self, Point, PointFile};
use oxops_formats::picture::{self, Picture};
use oxops_formats::prop_file::{self, PropFile};
use oxops_formats::text::Encoding;
use oxops_formats::{config_dat, x};
use proptest::array::{uniform2, uniform3, uniform4, uniform6, uniform8};
use proptest::collection::vec;
use proptest::num::f32::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SHIFT_JIS: Encoding = Encoding::SHIFT_JIS;

/// Text with characters whose second byte is a backslash, and no spaces at its ends.
const WORD: &str = "[a-z表ソ0-9ｱ\\\\]([a-z能 ./\\\\]{0,12}[a-z能])?";
const PROSE: &str = "([a-z表 \n]{0,60}[a-z表])?";

fn float() -> impl Strategy<Value = f32> + Clone {
    POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO
}

fn block() -> impl Strategy<Value = Block> {
    let face = (uniform4(uniform2(float())), any::<i32>()).prop_map(|(uvs, texture)| Face { uvs, texture });
    (uniform8(uniform3(float())), uniform6(face), any::<i32>()).prop_map(|(vertices, faces, flag)| Block {
        vertices,
        faces,
        flag,
    })
}

fn point() -> impl Strategy<Value = Point> {
    (uniform3(float()), float(), any::<[i8; 4]>())
        .prop_map(|(position, angle, [kind, a, b, id])| Point::new(kind, a, b, id).at(position, angle))
}

fn any_picture() -> impl Strategy<Value = Picture> {
    (1..9_u32, 1..9_u32).prop_flat_map(|(width, height)| {
        vec(any::<u8>(), (4 * width * height) as usize).prop_map(move |rgba| Picture { width, height, rgba })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn blocks(names: [[u8; 31]; 10], blocks in vec(block(), 0..4), trailing: Vec<u8>) {
        let file = BlockFile { textures: names.map(TextureName).into(), blocks, trailing };
        prop_assert_eq!(bd1::read(&bd1::write(&file)?)?, file);
    }

    #[test]
    fn texture_names(name in WORD) {
        prop_assert_eq!(TextureName::new(&name, SHIFT_JIS)?.decode(SHIFT_JIS), name);
    }

    #[test]
    fn points(points in vec(point(), 0..8), trailing: Vec<u8>) {
        let file = PointFile { points, trailing };
        prop_assert_eq!(pd1::read(&pd1::write(&file)?)?, file);
    }

    #[test]
    fn descriptions(
        [short_name, long_name, block_file, point_file] in uniform4(WORD),
        [prop_file, first, second] in uniform3(option::of(WORD)),
        (sky, extra_collision, dark) in (0..6_u8, any::<bool>(), any::<bool>()),
        briefing in PROSE,
    ) {
        let file = MissionFile {
            short_name, long_name, block_file, point_file, sky, extra_collision, dark, prop_file, briefing,
            pictures: [first, second],
            ..MissionFile::default()
        };
        prop_assert_eq!(mif::read(&mif::write(&file)?, SHIFT_JIS)?, file);
    }

    #[test]
    fn briefings(pictures in uniform2(option::of(WORD)), sky in 0..6_u8, text in PROSE) {
        let file = BriefingFile { pictures, sky, text, ..BriefingFile::default() };
        prop_assert_eq!(briefing::read(&briefing::write(&file)?, SHIFT_JIS)?, file);
    }

    #[test]
    fn messages(lines in vec(PROSE, 0..20)) {
        let file = MessageFile::new(lines);
        prop_assert_eq!(msg::read(&msg::write(&file)?, SHIFT_JIS)?, file);
    }

    #[test]
    fn props([model, texture, sound] in uniform3(WORD), size in 0..128_u8, hp in 0..128_u8, bounce: u8) {
        let file = PropFile { model, texture, size, hp, sound, bounce, ..PropFile::default() };
        prop_assert_eq!(prop_file::read(&prop_file::write(&file)?, SHIFT_JIS)?, file);
    }

    #[test]
    fn settings(mut bytes in vec(any::<u8>(), 47..60)) {
        for flag in [19, 20, 21, 23, 24, 25] {
            bytes[flag] %= 2;
        }
        prop_assert_eq!(config_dat::write(&config_dat::read(&bytes)), bytes);
    }

    #[test]
    fn models(polygons in vec(vec((uniform3(float()), uniform2(float())), 0..6), 0..4)) {
        let mut mesh = x::Mesh::default();
        for corners in polygons {
            mesh.add_polygon(corners);
        }
        prop_assert_eq!(x::read(&x::write(&mesh))?, mesh);
    }

    #[test]
    fn pictures(mut original in any_picture()) {
        prop_assert_eq!(&picture::read(&picture::write_png(&original)?)?, &original);
        prop_assert_eq!(&picture::read(&picture::write_dds(&original)?)?, &original);
        let bitmap = picture::write_bmp(&original)?;
        original.rgba.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = 255);
        prop_assert_eq!(picture::read(&bitmap)?, original);
    }
}
