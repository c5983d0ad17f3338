//! The camera that follows the player.

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::{Buttons, Command, Inputs, Play, PlayerId, PlayerInput, Scenario, Setup, World};
use oxops_view::{Camera, CameraRig, FreeFlight, Lens};

/// A player at the origin, looking level along +Z, with a wall this far behind.
struct Yard {
    world: World,
    rig: CameraRig,
}

impl Yard {
    fn new(wall: f32) -> Self {
        let floor = Block::cuboid([-99.0, -9.0, -99.0], [99.0, 0.0, 99.0], 0);
        let blocks = vec![floor, Block::cuboid([-99.0, 0.0, -99.0], [99.0, 99.0, -wall], 0)];
        let points = vec![Point::new(kind::HUMAN_INFO, 0, 0, 1), Point::new(kind::HUMAN, 1, 0, 0)];
        let world =
            World::new(&Scenario::new(blocks, points), Setup { play: Play::Match, ..Setup::default() })
                .unwrap();
        let mut yard = Self { rig: CameraRig::new(&world, PlayerId::FIRST), world };
        yard.run(
            1,
            Inputs::single(PlayerInput { yaw: Some(0.0), pitch: Some(0.0), ..PlayerInput::default() }),
        );
        yard
    }

    fn run(&mut self, ticks: u32, inputs: Inputs) {
        for _ in 0..ticks {
            self.world.step(&inputs);
            self.rig.tick(&self.world);
        }
    }

    fn command(&mut self, command: Command) {
        self.run(1, Inputs { commands: vec![command], ..Inputs::default() });
    }

    fn camera(&self, blend: f32, look: Option<Vec2>) -> Camera {
        self.rig.view(&self.world, blend, look).camera
    }

    fn feet(&self) -> Vec3 {
        self.world.player_human(PlayerId::FIRST).unwrap().position
    }
}

fn holding(buttons: Buttons) -> Inputs {
    Inputs::single(PlayerInput { buttons, ..PlayerInput::default() })
}

#[track_caller]
fn assert_near(found: Vec3, expected: Vec3) {
    assert!(found.distance(expected) < 0.01, "{found} is not {expected}");
}

#[test]
fn first_person_glides_between_ticks_and_turns_with_the_mouse_at_once() {
    let mut yard = Yard::new(50.0);
    yard.run(20, holding(Buttons::FORWARD));
    assert_near(yard.camera(1.0, None).position, yard.feet() + vec3(0.0, 19.0, 0.1));
    assert_near(yard.camera(0.5, None).position, yard.feet() + vec3(0.0, 19.0, 0.1 - 0.7));
    let turned = yard.camera(0.0, Some(vec2(0.3, 9.0)));
    assert_near(vec3(turned.yaw, turned.pitch.to_degrees(), 0.0), vec3(0.3, 70.0, 0.0));
}

#[test]
fn the_field_of_view_setting_leaves_scopes_alone() {
    let mut yard = Yard::new(50.0);
    yard.rig.fov = 90_f32.to_radians();
    let degrees = |yard: &Yard| match yard.camera(1.0, None).lens {
        Lens::Perspective { fov } => fov.to_degrees().round(),
        Lens::Orthographic { .. } => 0.0,
    };
    for slot in 0..2 {
        yard.command(Command::GiveWeapon { human: 0, slot, kind: 2, rounds: 5 });
    }
    yard.run(20, Inputs::default());
    assert_eq!(degrees(&yard), 90.0);
    yard.run(1, holding(Buttons::ZOOM));
    assert_eq!(degrees(&yard), 15.0);
    yard.rig.set_third_person(true);
    assert_eq!(degrees(&yard), 90.0);
}

#[test]
fn third_person_settles_behind_the_player_and_keeps_out_of_walls() {
    let (pivot, back) = (vec3(0.0, 21.8097, 1.148), vec3(0.0, 0.3827, -0.9239));
    for wall in [50.0, 6.0] {
        let mut yard = Yard::new(wall);
        yard.rig.set_third_person(true);
        yard.run(60, Inputs::default());
        let to_the_wall = (yard.feet().z + pivot.z + wall) / -back.z;
        let distance = if wall == 6.0 { to_the_wall - 1.0 } else { 14.0 };
        assert_near(yard.camera(1.0, None).position, yard.feet() + pivot + back * distance);
    }
}

#[test]
fn the_camera_stays_while_the_player_falls_and_then_circles_the_corpse() {
    let mut yard = Yard::new(50.0);
    let alive = yard.camera(1.0, None);
    yard.command(Command::Kill(0));
    yard.run(8, Inputs::default());
    assert_eq!(yard.camera(1.0, Some(Vec2::ONE)), alive);
    yard.run(200, Inputs::default());
    let (now, before) = (yard.camera(1.0, None), yard.camera(0.0, None));
    assert_near(now.position, yard.feet() + vec3(3.12 * now.yaw.sin(), 33.3, 3.12 * now.yaw.cos()));
    assert_near(
        vec3((now.yaw - before.yaw).to_degrees(), now.pitch.to_degrees(), 0.0),
        vec3(-1.0, -89.0, 0.0),
    );
}

#[test]
fn the_free_camera_flies_where_it_looks() {
    let mut yard = Yard::new(50.0);
    yard.rig.set_free(true);
    let look = vec2(45_f32.to_radians(), 40_f32.to_radians());
    yard.rig.fly(FreeFlight { look, stick: vec2(-1.0, 1.0), fast: true }, 0.5);
    assert_near(yard.camera(1.0, None).position, vec3(98.5, 100.0, -98.5));
}
