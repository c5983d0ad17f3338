//! What the pointer costs in a map of 5,000 blocks.

use std::sync::Arc;

use divan::Bencher;
use glam::{Vec3, vec3};
use oxops_content::{Library, LibraryOptions};
use oxops_editor::for_benchmarks::{Aspect, Editor, Pointer, Viewport};
use oxops_formats::bd1::{self, Block, BlockFile};
use oxops_formats::{mif, pd1};
use oxops_port::files::MemoryFiles;
use oxops_view::Area;

const BLOCKS: u16 = 5000;
const ROW: u16 = 71;
const VIEWS: [Aspect; 3] = [Aspect::Perspective, Aspect::Top, Aspect::Front];

fn main() {
    divan::main();
}

fn editor() -> Editor {
    let block = |number: u16| {
        let corner = (vec3((number % ROW).into(), 0.0, (number / ROW).into()) - vec3(35.0, 0.0, 35.0)) * 20.0;
        Block::cuboid(corner.into(), (corner + 18.0).into(), 0)
    };
    let files = MemoryFiles::from_iter([
        (
            "m.bd1",
            bd1::write(&BlockFile { blocks: (0..BLOCKS).map(block).collect(), ..BlockFile::default() })
                .unwrap(),
        ),
        ("m.pd1", pd1::write(&pd1::PointFile::default()).unwrap()),
        ("m.mif", mif::write(&mif::MissionFile::new("m", "m.bd1", "m.pd1")).unwrap()),
    ]);
    let library = Library::new(Arc::new(files.clone()), LibraryOptions::default()).unwrap();
    Editor::new(library.load_from(Arc::new(files), "m.mif").unwrap())
}

fn pointer(aspect: Aspect, at: Vec3) -> Pointer {
    let view = Viewport::new(aspect, Area::new(0.0, 0.0, 800.0, 600.0));
    Pointer::new(view, view.project(at).unwrap())
}

fn gesture(editor: &mut Editor, from: Pointer, to: Pointer) {
    editor.press(from);
    editor.point_at(to);
    editor.release();
}

/// A click, which finds everything under the pointer and selects one.
#[divan::bench(args = VIEWS)]
fn pick(bencher: Bencher, aspect: Aspect) {
    let (mut editor, at) = (editor(), pointer(aspect, Vec3::splat(9.0)));
    bencher.bench_local(|| gesture(&mut editor, at, at));
}

/// One move of the pointer while a square of so many blocks a side is dragged; the last is the whole map.
#[divan::bench(args = [1, 10, 72])]
fn drag_step(bencher: Bencher, side: u16) {
    let (mut editor, top) = (editor(), |at: f32| pointer(Aspect::Top, Vec3::splat(at)));
    let first = -f32::from(side / 2) * 20.0 - 1.0;
    gesture(&mut editor, top(first), top(first + f32::from(side) * 20.0));
    let before = editor.mission().blocks.clone();
    editor.press(top(9.0));
    let mut places = [top(49.0), top(89.0)].into_iter().cycle();
    bencher.bench_local(|| editor.point_at(places.next().unwrap()));
    assert!(editor.mission().blocks != before, "nothing was dragged");
}
