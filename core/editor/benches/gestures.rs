//! What the pointer costs in a map of 5,000 blocks, up to meshes that are ready to draw.

use std::sync::Arc;

use divan::Bencher;
use glam::{Vec3, vec3};
use oxops_content::{Library, LibraryOptions};
use oxops_editor::for_benchmarks::{Aspect, Editor, Pointer, Preview, Viewport};
use oxops_formats::bd1::{self, Block, BlockFile};
use oxops_formats::pd1::{Point, PointFile, kind};
use oxops_formats::{mif, pd1};
use oxops_port::files::MemoryFiles;
use oxops_port::graphics::{NullGraphics, Size, Validated};
use oxops_view::{Area, Renderer};

const BLOCKS: u16 = 5000;
const HUMANS: u16 = 50;
const VIEWS: [Aspect; 3] = [Aspect::Perspective, Aspect::Top, Aspect::Front];
const STOREY: f32 = 45.0;

fn main() {
    divan::main();
}

/// An editor, and a renderer that checks its meshes and draws nothing.
struct Rig {
    editor: Editor,
    renderer: Renderer,
    preview: Preview,
}

impl Rig {
    /// A building of so many storeys, each a floor with a square of pillars on it, and the same humans.
    fn new(storeys: u16) -> Self {
        let each = BLOCKS / storeys;
        let row = f32::from(each).sqrt().ceil() as u16;
        let half = f32::from(row / 2);
        let block = |number: u16| {
            let (floor, place) = (f32::from(number / each) * STOREY, number % each);
            let corner = vec3(f32::from(place % row) - half, 0.0, f32::from(place / row) - half) * 20.0;
            let (low, high) = match place {
                0 => (vec3(-half * 20.0, -5.0, -half * 20.0), vec3(half * 20.0, 0.0, half * 20.0)),
                _ => (corner + vec3(4.0, 0.0, 4.0), corner + vec3(14.0, 40.0, 14.0)),
            };
            Block::cuboid((low + Vec3::Y * floor).into(), (high + Vec3::Y * floor).into(), 0)
        };
        // The roof is at a height that cuts every pillar of the top storey.
        let roof = f32::from(storeys) * STOREY - 10.0;
        let roof = Block::cuboid([-900.0, roof, -900.0], [-200.0, roof + 10.0, -200.0], 0);
        let blocks = (0..BLOCKS - 1).map(block).chain([roof]).collect();
        let human = |it: u16| Point::new(kind::HUMAN, 1, -1, it).at([f32::from(it) * 20.0, 0.0, -60.0], 0.0);
        let points = (0..HUMANS).map(human).chain([Point::new(kind::HUMAN_INFO, 0, 0, 1)]).collect();
        let files = MemoryFiles::from_iter([
            ("m.bd1", bd1::write(&BlockFile { blocks, ..BlockFile::default() }).unwrap()),
            ("m.pd1", pd1::write(&PointFile { points, ..PointFile::default() }).unwrap()),
            ("m.mif", mif::write(&mif::MissionFile::new("m", "m.bd1", "m.pd1")).unwrap()),
        ]);
        let library = Library::new(Arc::new(files.clone()), LibraryOptions::default()).unwrap();
        let editor = Editor::new(library.load_from(Arc::new(files), "m.mif").unwrap());
        let graphics = Validated::new(Box::new(NullGraphics::default()));
        let mut renderer = Renderer::new(graphics, Arc::new(oxops_backend_std::SystemFonts)).unwrap();
        let preview = Preview::new(&mut renderer, &editor).unwrap();
        Self { editor, renderer, preview }
    }

    /// Brings the meshes and the figures up to date, and frees the old ones.
    fn mesh(&mut self) {
        self.renderer.begin(Size::new(800, 600));
        self.preview.follow(&mut self.renderer, &self.editor).unwrap();
        self.renderer.finish().unwrap();
    }

    fn gesture(&mut self, from: Pointer, to: Pointer) {
        self.editor.press(from);
        self.editor.point_at(to);
        self.editor.release();
        self.mesh();
    }

    /// Drags the selection by a place on it, to and fro.
    fn drag(mut self, bencher: Bencher, grip: Vec3) {
        let before = (self.editor.mission().blocks.clone(), self.editor.mission().points.clone());
        self.editor.press(pointer(Aspect::Top, grip));
        let mut places = [40.0, 80.0].map(|by| pointer(Aspect::Top, grip + by)).into_iter().cycle();
        bencher.bench_local(|| {
            self.editor.point_at(places.next().unwrap());
            self.mesh();
        });
        let mission = self.editor.mission();
        assert!(before != (mission.blocks.clone(), mission.points.clone()), "nothing was dragged");
    }
}

fn pointer(aspect: Aspect, at: Vec3) -> Pointer {
    let view = Viewport::new(aspect, Area::new(0.0, 0.0, 800.0, 600.0));
    Pointer::new(view, view.project(at).unwrap())
}

/// A click in a slice, which finds everything under the pointer and selects one.
#[divan::bench(args = VIEWS)]
fn pick(bencher: Bencher, aspect: Aspect) {
    let (mut rig, at) = (Rig::new(1), pointer(aspect, Vec3::splat(9.0)));
    rig.editor.choose_storey(0);
    rig.mesh();
    bencher.bench_local(|| rig.gesture(at, at));
}

/// One move of the pointer while a square of so many blocks a side is dragged; the last is the whole map.
#[divan::bench(args = [1, 10, 100])]
fn drag_step(bencher: Bencher, side: u16) {
    let (mut rig, top) = (Rig::new(1), |at: f32| pointer(Aspect::Top, Vec3::splat(at)));
    let first = if side > 10 { -f32::from(side / 2) * 20.0 } else { 0.0 };
    rig.gesture(top(first), top(first + f32::from(side) * 20.0));
    rig.drag(bencher, Vec3::splat(9.0));
}

/// The same for a human.
#[divan::bench]
fn drag_step_of_a_human(bencher: Bencher) {
    let (mut rig, at) = (Rig::new(1), vec3(0.0, 0.0, -60.0));
    rig.gesture(pointer(Aspect::Top, at), pointer(Aspect::Top, at));
    rig.drag(bencher, at);
}

/// Going from storey to storey in a building of so many. With one, every block is cut or put back.
#[divan::bench(args = [1, 2, 5])]
fn change_of_slice(bencher: Bencher, storeys: u16) {
    let (mut rig, mut places) = (Rig::new(storeys), [0, 1].into_iter().cycle());
    bencher.bench_local(|| {
        rig.editor.choose_storey(places.next().unwrap());
        rig.mesh();
    });
}
