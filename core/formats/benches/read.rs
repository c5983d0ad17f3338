//! The time to read each format at its usual size and at ten times that, which should differ tenfold.

use divan::Bencher;
use oxops_formats::bd1::{self, Block, BlockFile};
use oxops_formats::pd1::{self, Point, PointFile};
use oxops_formats::picture::{self, Picture};
use oxops_formats::x::{self, Mesh};

fn main() {
    divan::main();
}

#[divan::bench(args = [160, 1600])]
fn blocks(bencher: Bencher, count: usize) {
    let blocks = vec![Block::cuboid([0.0; 3], [1.0; 3], 0); count];
    let bytes = bd1::write(&BlockFile { blocks, ..BlockFile::default() }).unwrap();
    bencher.bench(|| bd1::read(&bytes).unwrap());
}

#[divan::bench(args = [256, 2560])]
fn points(bencher: Bencher, count: usize) {
    let bytes =
        pd1::write(&PointFile { points: vec![Point::default(); count], trailing: Vec::new() }).unwrap();
    bencher.bench(|| pd1::read(&bytes).unwrap());
}

#[divan::bench(args = [2000, 20_000])]
fn text_model_triangles(bencher: Bencher, count: usize) {
    let mut mesh = Mesh::default();
    for quad in 0..count / 2 {
        let corner = |turn: usize| ([(quad + turn) as f32; 3].map(f32::sin), [turn as f32 / 7.0; 2]);
        mesh.add_polygon((0..4).map(corner));
    }
    let bytes = x::write(&mesh);
    bencher.bench(|| x::read(&bytes).unwrap());
}

fn read_picture(bencher: Bencher, height: u32, write: fn(&Picture) -> oxops_formats::Result<Vec<u8>>) {
    let bytes = write(&Picture::from_fn(256, height, |x, y| [x as u8, y as u8, 0, 255])).unwrap();
    bencher.bench(|| picture::read(&bytes).unwrap());
}

#[divan::bench(args = [256, 2560])]
fn bmp_rows_of_256(bencher: Bencher, height: u32) {
    read_picture(bencher, height, picture::write_bmp);
}

#[divan::bench(args = [256, 2560])]
fn dds_rows_of_256(bencher: Bencher, height: u32) {
    read_picture(bencher, height, picture::write_dds);
}
