//! Drawing a made-up scene in this process, with the view's own interface.

use std::sync::Arc;

use oxops_content::Mission;
use oxops_formats::bd1::{self, Block, BlockFile, TextureName};
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::pd1::{self, Point, PointFile, kind};
use oxops_formats::picture::{self, Picture};
use oxops_formats::text::Encoding;
use oxops_port::files::MemoryFiles;
use oxops_port::graphics::Size;
use oxops_sim::{Inputs, Play, Setup, World};
use oxops_view::{Look, Quality, Renderer, Scene, View};

use crate::support::child::{self, Screen};
use crate::support::free_library;

pub(super) const SIZE: Size = Size::new(160, 120);

pub(super) struct Studio {
    renderer: Renderer,
    pub(super) scene: Scene,
    pub(super) mission: Mission,
    world: World,
}

impl Studio {
    pub(super) fn draw(&mut self, view: &View) -> Picture {
        self.frame(|renderer, scene, world| scene.draw(renderer, world, view))
    }

    pub(super) fn frame(&mut self, draw: impl FnOnce(&mut Renderer, &mut Scene, &World)) -> Picture {
        self.renderer.begin(SIZE);
        draw(&mut self.renderer, &mut self.scene, &self.world);
        self.renderer.finish().unwrap();
        Picture { width: SIZE.width, height: SIZE.height, rgba: self.renderer.read_pixels().unwrap().rgba }
    }

    /// Changes the look, and finishes its light.
    pub(super) fn set_look(&mut self, look: Look) {
        self.renderer.set_quality(Quality { look, ..Quality::default() });
        self.scene.settle(&mut self.renderer, &self.world).unwrap();
    }

    pub(super) fn step(&mut self, inputs: &Inputs) {
        self.world.step(inputs);
        self.scene.tick(&self.world);
    }

    pub(super) fn renderer_id(&self) -> &str {
        &self.renderer.info().id
    }
}

/// A mission with no sky and its one human out of sight. Each texture slot is one of `colours`.
fn files(sidecar: &str, blocks: &[Block], colours: &[[u8; 4]]) -> MemoryFiles {
    let (mut map, mut files) = (BlockFile { blocks: blocks.to_vec(), ..BlockFile::default() }, Vec::new());
    for (slot, colour) in colours.iter().enumerate() {
        let name = format!("{slot}.bmp");
        map.textures[slot] = TextureName::new(&name, Encoding::default()).unwrap();
        files.push((name, picture::write_bmp(&Picture::from_fn(1, 1, |_, _| *colour)).unwrap()));
    }
    let human = Point::new(kind::HUMAN, 1, 0, 0).at([0.0, 5000.0, 0.0], 0.0);
    let points =
        PointFile { points: vec![Point::new(kind::HUMAN_INFO, 0, 0, 1), human], ..PointFile::default() };
    let description = MissionFile { sky: 0, ..MissionFile::new("studio", "./map.bd1", "./points.pd1") };
    files.push(("map.bd1".into(), bd1::write(&map).unwrap()));
    files.push(("points.pd1".into(), pd1::write(&points).unwrap()));
    files.push(("studio.mif".into(), mif::write(&description).unwrap()));
    files.push(("studio.toml".into(), sidecar.into()));
    files.into_iter().collect()
}

/// Runs `test` on each renderer, with the drivers' checks on, and asserts that they have no complaint.
pub(super) fn on_both_renderers(blocks: &[Block], colours: &[[u8; 4]], test: impl Fn(&mut Studio)) {
    with_sidecar("", blocks, colours, test);
}

/// The same for a mission that has this sidecar.
pub(super) fn with_sidecar(sidecar: &str, blocks: &[Block], colours: &[[u8; 4]], test: impl Fn(&mut Studio)) {
    child::run_silently(Screen::None, || {
        let files = Arc::new(files(sidecar, blocks, colours));
        let mission = free_library().load_from(files, "studio.mif").unwrap();
        let gl = oxops_backend_gl::open(oxops_platform_sdl::offscreen_gl(true).unwrap(), true);
        for graphics in [gl, oxops_backend_vulkan::open(None, true)] {
            let mut renderer =
                Renderer::new(graphics.unwrap(), Arc::new(oxops_backend_std::SystemFonts)).unwrap();
            let setup = Setup { play: Play::Match, ai: false, ..Setup::default() };
            let world = World::new(&mission.scenario(), setup).unwrap();
            let scene = Scene::load(&mut renderer, &mission, &world).unwrap();
            test(&mut Studio { renderer, scene, mission: mission.clone(), world });
        }
    });
}
