//! What frames and scenes cost: draws, allocations and resources.

use glam::vec3;
use oxops_content::Mission;
use oxops_formats::pd1::{Point, kind};
use oxops_formats::prop_file::PropFile;
use oxops_port::files::MemoryFiles;
use oxops_port::graphics::Size;
use oxops_sim::{Command, GameEvent, Inputs, Play, PlayerId, Setup, World};
use oxops_view::{Camera, CameraRig, FrameStats, Hud, Look, Quality, Renderer, Scene, View};

use crate::{mission, renderer};

const BENCH: &str = "conformance/bench/full";
const SIZE: Size = Size::new(1280, 720);

fn world(mission: &Mission) -> World {
    World::new(&mission.scenario(), Setup { autopilot: true, ..Setup::default() }).unwrap()
}

fn draw(renderer: &mut Renderer, scene: &mut Scene, world: &World, camera: Camera) -> FrameStats {
    renderer.begin(SIZE);
    scene.draw(renderer, world, &View::new(camera));
    renderer.finish().unwrap()
}

#[test]
fn a_fight_allocates_nothing_once_it_is_under_way_and_takes_few_draws() {
    [Look::Classic, Look::Modern].into_iter().for_each(fight);
}

fn fight(look: Look) {
    let (mission, mut renderer) = (mission(BENCH), renderer());
    renderer.set_quality(Quality { look, ..Quality::default() });
    let mut world = world(&mission);
    let mut scene = Scene::load(&mut renderer, &mission, &world).unwrap();
    let (mut rig, mut hud) = (CameraRig::new(&world, PlayerId::FIRST), Hud::new(&mut renderer, &mission));
    let (mut wounds, mut ticks_that_allocate) = (0, Vec::new());
    for tick in 0..400 {
        world.step(&Inputs::default());
        let allocations = allocation_counter::measure(|| {
            scene.tick(&world);
            rig.tick(&world);
            hud.tick(&world, PlayerId::FIRST);
            let view = rig.view(&world, 0.5, None);
            renderer.begin(SIZE);
            scene.draw(&mut renderer, &world, &view);
            hud.draw(&mut renderer, &scene, &world, &view);
            assert!(renderer.finish().unwrap().draw_calls <= 100, "{look:?}, tick {tick}");
        });
        wounds += world.game_events().iter().filter(|it| matches!(it, GameEvent::Wound { .. })).count();
        ticks_that_allocate.extend((allocations.count_total > 0).then_some(tick));
    }
    assert!(wounds > 20, "there was no fight");
    assert_eq!(ticks_that_allocate, [0], "{look:?}");
}

#[test]
fn draws_do_not_grow_with_the_number_of_humans() {
    let stats = |humans: i32| {
        let (mut mission, mut renderer) = (mission(BENCH), renderer());
        let infos = (0..43).map(|row| Point::new(kind::HUMAN_INFO, row, 0, row + 1));
        let place = |i: i32| [(i % 43 - 21) as f32 * 6.0, 100.0, (i / 43) as f32 * 6.0];
        let crowd = (0..humans).map(|i| Point::new(kind::HUMAN, (i % 43 + 1) as i8, 0, 0).at(place(i), 0.0));
        mission.points.points = infos.chain(crowd).collect();
        mission.sidecar.large = true;
        let world = world(&mission);
        let mut scene = Scene::load(&mut renderer, &mission, &world).unwrap();
        draw(&mut renderer, &mut scene, &world, Camera::new(vec3(0.0, 110.0, -250.0), 0.0, 0.0))
    };
    let (few, many) = (stats(43), stats(1800));
    assert!(many.triangles > 10 * few.triangles, "{few:?} {many:?}");
    assert_eq!(many.draw_calls, few.draw_calls);
}

#[test]
fn a_prop_without_a_model_is_neither_drawn_nor_warned_of() {
    let seen = |model: &str| {
        let (mut mission, mut renderer) = (mission(BENCH), renderer());
        let stand_in = [("data/article/dan.x", &include_bytes!("../../../../tests/inputs/x/bare.x")[..])];
        mission.layers = mission.layers.with_top(std::sync::Arc::new(MemoryFiles::from_iter(stand_in)));
        let [model, texture] = [model, "!"].map(String::from);
        mission.prop = Some(PropFile { model, texture, size: 20, hp: 9, ..PropFile::default() });
        mission.points.points.insert(0, Point::new(kind::PROP, 12, 0, 0).at([0.0, 500.0, 0.0], 0.0));
        let world = world(&mission);
        let mut scene = Scene::load(&mut renderer, &mission, &world).unwrap();
        assert!(mission.layers.take_warnings().iter().all(|warning| warning.file != "!"));
        draw(&mut renderer, &mut scene, &world, Camera::new(vec3(0.0, 500.0, -50.0), 0.0, 0.0)).triangles
    };
    assert_eq!(seen("!"), seen(""));
    assert!(seen("gone.x") > seen("!"));
}

#[test]
fn a_huge_mission_shows_all_that_a_look_at_everything_would() {
    let (mut mission, mut renderer) = (mission(BENCH), renderer());
    let place = |i: i32| [(i % 40 - 20) as f32 * 110.0, 150.0, (i / 40 - 20) as f32 * 110.0];
    let kinds = [(kind::HUMAN, 1), (kind::PICKUP, 2), (kind::PROP, 0)];
    let things = (0..1600).flat_map(|i| kinds.map(|(kind, a)| Point::new(kind, a, 0, 5).at(place(i), 0.0)));
    mission.points.points = things.collect();
    let mut world = world(&mission);
    // A scene that has missed a tick cannot know where things are, so it tests them all.
    let [mut quick, mut plain] = [(); 2].map(|()| Scene::load(&mut renderer, &mission, &world).unwrap());
    world.step(&Inputs::default());
    quick.tick(&world);
    for yaw in (0..12).map(|turn| turn as f32 * 0.55) {
        let camera = Camera::new(vec3(90.0 * yaw, 200.0, -300.0), yaw, -0.2);
        let [quick, plain] =
            [&mut quick, &mut plain].map(|it| draw(&mut renderer, it, &world, camera).triangles);
        assert!(quick == plain && quick > 2000, "{quick} triangles, against {plain}");
    }
}

#[test]
fn what_is_out_of_view_or_past_the_fog_is_not_drawn() {
    let (mission, mut renderer) = (mission(BENCH), renderer());
    let world = world(&mission);
    let mut scene = Scene::load(&mut renderer, &mission, &world).unwrap();
    scene.switches.sky = 0;
    let mut triangles = |height, pitch| {
        draw(&mut renderer, &mut scene, &world, Camera::new(vec3(0.0, height, 0.0), 0.0, pitch)).triangles
    };
    assert!(triangles(600.0, -1.5) > 1000);
    assert_eq!(triangles(600.0, 1.5), 0);
    assert_eq!(triangles(1200.0, -1.5), 0);
}

#[test]
fn resources_are_shared_between_missions_and_freed_when_unused() {
    let mut renderer = renderer();
    let mut play = |folder| {
        let mission = mission(folder);
        let world = world(&mission);
        let mut scene = Scene::load(&mut renderer, &mission, &world).unwrap();
        draw(&mut renderer, &mut scene, &world, Camera::new(vec3(0.0, 50.0, 0.0), 0.0, 0.0));
        (renderer.live_resources(), scene)
    };
    let (first, _) = play("pictures/openxops/fog");
    let (other, _) = play(BENCH);
    let (again, _kept) = play("pictures/openxops/fog");
    let (twice, _) = play("pictures/openxops/fog");
    assert!(other > first && again == first, "{first} {other} {again}");
    assert!(twice - again < first / 4, "a second copy of the mission took {twice} resources, not {again}");
}

#[test]
fn a_prop_that_a_command_brings_in_is_loaded_and_drawn() {
    let (mission, mut renderer) = (mission("pictures/openxops/human-unarmed"), renderer());
    let mut world =
        World::new(&mission.scenario(), Setup { play: Play::Match, ai: false, ..Setup::default() }).unwrap();
    let mut scene = Scene::load(&mut renderer, &mission, &world).unwrap();
    let camera = Camera::new(vec3(0.0, 15.0, -60.0), 0.0, 0.0);
    let (before, resources) = (draw(&mut renderer, &mut scene, &world, camera), renderer.live_resources());
    let cone = Command::NewProp { kind: 11, position: vec3(0.0, 10.0, 0.0), yaw: 0.0 };
    world.step(&Inputs { commands: vec![cone], ..Inputs::default() });
    scene.tick(&world);
    assert_eq!(draw(&mut renderer, &mut scene, &world, camera).draw_calls, before.draw_calls + 1);
    assert_eq!(renderer.live_resources(), resources + 2);
}
