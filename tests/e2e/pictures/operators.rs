//! What is seen of operators: their cues, and the crystals and cameras that they move.

use glam::{Vec3, vec3};
use oxops_content::{Crystal, Mission, Sidecar};
use oxops_formats::pd1::{Point, kind};
use oxops_formats::picture::Picture;
use oxops_sim::{Inputs, PlayerId, Setup, World};
use oxops_view::{Camera, CameraRig, Scene, Sight, View};

use super::studio::{SIZE, Studio, on_both_renderers};
use crate::support::free_library;

/// Each kind, and whether it is shown in a zone rather than on its target.
const KINDS: [(&str, bool); 9] = [
    ("straight = { speed = 0 }", false),
    ("turn = { toward = { point = [90, 0, 0] }, rate = 0 }", false),
    ("path = { points = [[0, 0, 0], [20, 10, 0]], speed = 0 }", false),
    ("magnet = { toward = { point = [15, 0, 0] }, strength = 0, range = 40 }", false),
    ("spring = { anchor = { point = [15, 9, 0] }, stiffness = 0 }", false),
    ("jump_pad = { velocity = [0, 3, 0] }", true),
    ("wind = { velocity = [2, 0, 0] }", true),
    ("gravity = { acceleration = [0, 0.1, 0] }", true),
    ("warp = { to = \"home\" }", true),
];

/// Pictures of the origin, at each blend of the tick after the first few.
fn pictures<const N: usize>(studio: &mut Studio, mission: &Mission, blends: [f32; N]) -> [Picture; N] {
    let mut world = World::new(&mission.scenario(), Setup::default()).unwrap();
    let mut scene = None;
    studio.frame(|renderer, _, _| scene = Some(Scene::load(renderer, mission, &world).unwrap()));
    let mut scene = scene.unwrap();
    for _ in 0..3 {
        world.step(&Inputs::default());
        scene.tick(&world);
    }
    blends.map(|blend| {
        let mut view = View::new(Camera::new(vec3(0.0, 20.0, -40.0), 0.0, -0.4));
        view.blend = blend;
        studio.frame(|renderer, _, _| scene.draw(renderer, &world, &view))
    })
}

fn with_sidecar(mission: &Mission, text: &str) -> Mission {
    let mut mission = mission.clone();
    mission.sidecar = Sidecar::read("studio.toml", text.as_bytes()).unwrap();
    mission
}

#[test]
fn each_kind_has_a_cue_of_its_own_unless_it_is_hidden() {
    on_both_renderers(&[], &[], |studio| {
        let mut stage = studio.mission.clone();
        stage.points.points.push(Point::new(kind::PROP, 0, 0, 9));
        let mut seen = pictures(studio, &stage, [1.0]).to_vec();
        for (operator, in_zone) in KINDS {
            let target = if in_zone { "targets = []\nzone = 'here'" } else { "targets = ['props']" };
            let text = format!(
                "zone.here = {{ position = [0, 8, 0], size = [24, 16, 24] }}\noperator.it.{operator}\n\
                 [[task]]\nname = 'it'\noperators = ['it']\n{target}\n"
            );
            let [shown] = pictures(studio, &with_sidecar(&stage, &text), [1.0]);
            let [hidden] = pictures(studio, &with_sidecar(&stage, &(text + "hidden = true")), [1.0]);
            assert!(hidden == seen[0], "hidden, {operator} still shows");
            assert!(!seen.contains(&shown), "{operator} has no cue of its own");
            seen.push(shown);
        }
    });
}

const EASTWARD: &str = "operator.it.path = { points = [[900, 0, 0]], speed = 4 }\n\
                        [[task]]\nname = 'it'\noperators = ['it']\nhidden = true\n";

#[test]
fn a_moved_crystal_is_drawn_between_its_ticks() {
    let backdrop = oxops_formats::bd1::Block::cuboid([-200.0, -40.0, -200.0], [200.0, -30.0, 200.0], 0);
    on_both_renderers(&[backdrop], &[[255; 4]], |studio| {
        let mut mission = with_sidecar(&studio.mission, &format!("{EASTWARD}targets = ['crystals']"));
        let [empty] = pictures(studio, &mission, [1.0]);
        mission.sidecar.crystals.push(Crystal::new([-10.0, 0.0, 0.0], [6.0; 3]));
        let middles = pictures(studio, &mission, [0.0, 0.5, 1.0]).map(|picture| {
            let is_covered = |&x: &u32| (0..SIZE.height).any(|y| picture.pixel(x, y) != empty.pixel(x, y));
            let columns: Vec<u32> = (0..SIZE.width).filter(is_covered).collect();
            (columns[0] + columns[columns.len() - 1]).div_ceil(2)
        });
        // It has gone from -2 to 2 in this tick.
        assert!(middles[1].abs_diff(SIZE.width / 2) <= 1, "{middles:?}");
        assert!(middles[0] + 3 <= middles[1] && middles[1] + 3 <= middles[2], "{middles:?}");
    });
}

#[test]
fn the_view_follows_an_operated_camera_between_its_ticks() {
    let mut world = {
        let task = "targets = ['camera']\ndetach = { after = 0.06 }";
        let playground = free_library().load("free:11-playground").unwrap();
        World::new(&with_sidecar(&playground, &format!("{EASTWARD}{task}")).scenario(), Setup::default())
            .unwrap()
    };
    let mut rig = CameraRig::new(&world, PlayerId::FIRST);
    let eye = world.player_human(PlayerId::FIRST).unwrap().eye();
    let mut after_a_tick = |blend| -> (Vec3, Sight) {
        world.step(&Inputs::default());
        rig.tick(&world);
        let view = rig.view(&world, blend, None);
        (view.camera.position, view.sight)
    };
    for (blend, distance, sight) in
        [(1.0, 4.0, Sight::ThirdPerson), (0.5, 6.0, Sight::ThirdPerson), (1.0, 0.0, Sight::FirstPerson)]
    {
        let found = after_a_tick(blend);
        assert!((found.0.distance(eye) - distance).abs() < 0.2 && found.1 == sight, "{found:?}");
    }
}
