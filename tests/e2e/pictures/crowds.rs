//! What the modern look saves on a crowd, against the same scene drawn plainly.

use std::path::Path;
use std::sync::Arc;

use glam::{Vec3, vec3};
use oxops_backend_std::Disk;
use oxops_content::{Library, LibraryOptions, Mission};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_port::fonts::MemoryFonts;
use oxops_port::graphics::{Rect, Size};
use oxops_sim::{Inputs, Setup, World};
use oxops_view::{Camera, Cutaway, Lens, Look, Quality, Renderer, Scene, View};

use crate::support::{project, sample};

const SIZE: Size = Size::new(320, 240);

fn load(mission: impl AsRef<Path>) -> Mission {
    let options = LibraryOptions { free_pack: oxops_frontend::FREE_PACK, ..LibraryOptions::default() };
    Library::new(Arc::new(Disk), options).unwrap().load(mission).unwrap()
}

struct Studio {
    renderer: Renderer,
    scene: Scene,
    world: World,
}

impl Studio {
    fn new(mission: &Mission, setup: Setup) -> Self {
        let graphics = oxops_backend_vulkan::open(None, false).unwrap();
        let mut renderer = Renderer::new(graphics, Arc::<MemoryFonts>::default()).unwrap();
        renderer.set_quality(Quality { look: Look::Modern, ..Quality::default() });
        let world = World::new(&mission.scenario(), setup).unwrap();
        let mut scene = Scene::load(&mut renderer, mission, &world).unwrap();
        scene.settle(&mut renderer, &world).unwrap();
        Self { renderer, scene, world }
    }

    /// The pixels and the triangles of a frame that the cameras share, side by side.
    fn draw(&mut self, cameras: &[Camera]) -> (Vec<[u8; 4]>, u64) {
        self.renderer.begin(SIZE);
        let size = Size::new(SIZE.width / cameras.len() as u32, SIZE.height);
        for (seat, &camera) in (0..).zip(cameras) {
            let mut view = View::new(camera);
            view.blend = 0.4;
            let part = Rect { x: seat * size.width, y: 0, size };
            self.renderer.within(part, |renderer| self.scene.draw(renderer, &self.world, &view));
        }
        let triangles = self.renderer.finish().unwrap().triangles;
        (self.renderer.read_pixels().unwrap().rgba.as_chunks().0.to_vec(), triangles)
    }

    /// Asserts that culling changes no pixel by more than rounding, and gives the triangles without it and with it.
    fn compare(&mut self, cameras: &[Camera]) -> [u64; 2] {
        let [plain, culled] = [false, true].map(|occlusion| {
            self.scene.switches.occlusion = occlusion;
            self.draw(cameras)
        });
        let differs = |(a, b): &(&[u8; 4], &[u8; 4])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 1);
        let wrong = plain.0.iter().zip(&culled.0).filter(differs).count();
        assert_eq!(wrong, 0, "in tick {}, from {cameras:?}", self.world.tick());
        [plain.1, culled.1]
    }
}

/// Looks about from near the humans of a mission as it is played. Gives the share of the triangles that are drawn.
fn share_drawn(mission: &Mission, views: usize) -> f64 {
    let (mut studio, mut sums) =
        (Studio::new(mission, Setup { autopilot: true, ..Setup::default() }), [0; 2]);
    let mut rolls =
        (0_u32..).map(|roll| xxhash_rust::xxh3::xxh3_64(&roll.to_le_bytes()) as u16 as f32 / 65536.0);
    for number in 0..views {
        for _ in 0..7 {
            studio.world.step(&Inputs::default());
            studio.scene.tick(&studio.world);
        }
        let eyes = Vec::from_iter(studio.world.humans().values().map(|human| human.eye()));
        let cameras = [(); 2].map(|()| {
            let [human, x, y, z, yaw, pitch, zoom] = [(); 7].map(|()| rolls.next().unwrap());
            let place = eyes[(human * eyes.len() as f32) as usize] + vec3(x - 0.5, y.powi(4), z - 0.5) * 30.0;
            Camera {
                lens: Lens::Perspective { fov: 1.7 - 1.45 * zoom * zoom },
                ..Camera::new(place, 6.3 * yaw, 0.3 - 0.7 * pitch)
            }
        });
        let [plain, culled] = studio.compare(&cameras[..1 + usize::from(number % 4 == 0)]);
        sums = [sums[0] + plain, sums[1] + culled];
    }
    println!("{}: {sums:?} triangles in {views} views", mission.description.short_name);
    sums[1] as f64 / sums[0] as f64
}

#[test]
fn leaving_out_what_walls_hide_changes_no_pixel() {
    // Doors and lifts; glass and crystals; a fight in the sun.
    let bench = project("tests/conformance/bench/full/mission.mif");
    for mission in ["free:12-lockdown".into(), "free:10-finale".into(), bench] {
        assert!(share_drawn(&load(&mission), 12) < 1.0, "nothing was hidden in {mission:?}");
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn the_walls_of_mansion_hide_much_and_change_no_pixel() {
    let share = share_drawn(&load(sample("mansion/addon/mission.mif")), 24);
    assert!(share < 0.85, "{share}");
}

/// Sixty humans of all kinds, who hang in the air in rows and face all ways.
fn parade(blocks: &[Block]) -> Studio {
    let mut mission = load("free:01-training");
    let infos = (0..10).map(|row| Point::new(kind::HUMAN_INFO, 1 + 3 * row, 0, row + 1));
    let place = |i: i8| [f32::from(i % 10) * 16.3 - 73.0, f32::from(i / 10) * 23.3 - 70.0, 0.0];
    let crowd = (0..60).map(|i| Point::new(kind::HUMAN, i % 10 + 1, 0, 0).at(place(i), f32::from(i)));
    (mission.points.points, mission.blocks.blocks) = (infos.chain(crowd).collect(), blocks.to_vec());
    mission.sidecar = Default::default();
    let mut studio = Studio::new(&mission, Setup::default());
    (studio.scene.switches.sky, studio.scene.switches.fog) = (0, false);
    studio
}

#[test]
fn a_wall_that_is_being_edited_hides_only_what_it_covers_now() {
    let wall = |left| Block::cuboid([left, -99.0, -50.0], [99.0, 99.0, -45.0], 0);
    let (mut studio, camera) = (parade(&[wall(-99.0)]), Camera::new(Vec3::Z * -200.0, 0.0, 0.0));
    let [all, hidden] = studio.compare(&[camera]);
    studio.scene.set_cutaway(Cutaway { hidden: vec![0], ..Cutaway::default() });
    assert!(studio.compare(&[camera])[1] > all / 2);
    studio.scene.set_cutaway(Cutaway::default());
    studio.scene.set_blocks(&[wall(0.0)]);
    let [_, half] = studio.compare(&[camera]);
    studio.scene.set_blocks(&[]);
    let [plain, open] = studio.compare(&[camera]);
    assert!(hidden < all / 10 && half < open * 3 / 4 && open == plain, "{all} {hidden} {half} {open}");
}

#[test]
fn simpler_models_are_as_easy_to_see_and_a_scope_brings_back_the_detail() {
    let mut studio = parade(&[]);
    let mut shares = Vec::new();
    for (distance, fov) in [(120.0, Camera::FOV), (250.0, Camera::FOV), (600.0, Camera::FOV), (600.0, 0.25)] {
        let camera = Camera { lens: Lens::Perspective { fov }, ..Camera::new(Vec3::Z * -distance, 0.0, 0.0) };
        let [whole, simple] = [false, true].map(|simpler_models| {
            studio.scene.switches.simpler_models = simpler_models;
            let (pixels, triangles) = studio.draw(&[camera]);
            let shades = pixels.iter().map(|&[r, g, b, _]| f32::from(r) + f32::from(g) + f32::from(b));
            [shades.clone().filter(|&shade| shade > 0.0).count() as f32, shades.sum(), triangles as f32]
        });
        let [area, light, triangles] = [0, 1, 2].map(|figure| simple[figure] / whole[figure]);
        println!(
            "from {distance}, {fov}: {area} of the area, {light} of the light, {triangles} of the triangles"
        );
        assert!((area - 1.0).abs() < 0.06 && (light - 1.0).abs() < 0.1, "{simple:?} for {whole:?}");
        shares.push(triangles);
    }
    assert!(shares[2] < 0.1 && shares[3] > 2.0 * shares[2], "{shares:?}");
}
