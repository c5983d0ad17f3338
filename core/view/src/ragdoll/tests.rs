//! Bodies in small worlds.

use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::{Command, Inputs, Play, Scenario, Setup};

use super::*;

fn floor() -> Vec<Block> {
    vec![Block::cuboid([-200.0, -9.0, -200.0], [200.0, 0.0, 200.0], 0)]
}

fn stairs(rise: f32) -> Vec<Block> {
    let step = |z: f32| Block::cuboid([-99.0, -99.0, 5.0 * z - 2.5], [99.0, rise * z, 5.0 * z + 2.5], 0);
    (-20..20).map(|number| step(number as f32)).collect()
}

fn slope() -> Vec<Block> {
    let mut block = Block::cuboid([-150.0, -200.0, -150.0], [150.0, 0.0, 150.0], 0);
    block
        .vertices
        .iter_mut()
        .filter(|corner| corner[1] == 0.0)
        .for_each(|corner| corner[1] = 0.5 * corner[2]);
    vec![block]
}

fn against_a_wall() -> Vec<Block> {
    [floor(), vec![Block::cuboid([-99.0, 0.0, -5.5], [99.0, 99.0, -5.0], 0)]].concat()
}

/// Somebody who stands at the origin, and their body.
struct Yard {
    world: World,
    bodies: Bodies,
}

impl Yard {
    fn new(blocks: Vec<Block>, yaw: f32) -> Self {
        let points =
            vec![Point::new(kind::HUMAN_INFO, 0, 0, 1), Point::new(kind::HUMAN, 1, 0, 0).at([0.0; 3], yaw)];
        let setup = Setup { play: Play::Match, ai: false, ..Setup::default() };
        Self { world: World::new(&Scenario::new(blocks, points), setup).unwrap(), bodies: Bodies::default() }
    }

    fn run(&mut self, command: Command, ticks: u32) {
        let mut commands = vec![command];
        for _ in 0..ticks {
            self.world.step(&Inputs { commands: std::mem::take(&mut commands), ..Inputs::default() });
            self.bodies.tick(&self.world, &Horizon::default(), |_| Vec3::ZERO);
        }
    }

    fn joints(&self) -> [Vec3; 13] {
        self.bodies.ragdolls[0].skeleton.joints().0.map(Vec3::from)
    }

    #[track_caller]
    fn assert_lies(&self, what: &str) {
        let (map, joints) = (self.world.map(), self.joints());
        assert!(self.bodies.ragdolls[0].skeleton.is_asleep(), "{what}");
        assert!(joints.iter().all(|&joint| !map.contains(joint)), "{what}: in a block, {joints:?}");
        for joint in [SHOULDERS, HIPS, FEET].into_iter().flatten().map(|joint| joints[joint]) {
            assert!(map.blocks_ray(joint, Vec3::NEG_Y, 7.5), "{what}: {joint} hangs in the air");
        }
        let thigh = joints[HIPS[0]].distance(joints[KNEES[0]]);
        assert!((thigh - 4.5).abs() < 0.3, "{what}: a thigh is {thigh} long");
    }
}

#[test]
fn a_body_lies_on_any_ground_whether_or_not_its_fall_was_seen() {
    let grounds = [floor(), stairs(3.0), stairs(-3.0), slope(), against_a_wall()];
    for (number, ground) in grounds.into_iter().enumerate() {
        for yaw in [0.0, 1.3, 2.9, 4.4] {
            let mut yard = Yard::new(ground.clone(), yaw);
            yard.run(Command::Kill(0), 160);
            yard.assert_lies(&format!("ground {number}, yaw {yaw}"));
            yard.bodies.forget();
            yard.bodies.catch_up(&yard.world, &Horizon::default(), yard.world.humans().iter());
            yard.assert_lies(&format!("ground {number}, yaw {yaw}, after a load"));
        }
    }
}

#[test]
fn a_body_falls_away_from_the_hit_but_not_through_a_thin_wall() {
    let [open, walled] = [floor(), against_a_wall()].map(|ground| {
        // One who was never hit counts as hit from +Z.
        let mut yard = Yard::new(ground, 0.0);
        yard.run(Command::Kill(0), 160);
        yard.joints()
    });
    assert!(open[HEAD].z < -7.0, "{open:?}");
    assert!(walled.iter().all(|joint| joint.z > -5.0), "{walled:?}");
}

#[test]
fn a_flinch_leans_the_trunk_with_the_hit_and_passes() {
    let mut yard = Yard::new(floor(), 0.0);
    yard.run(Command::SetHp { human: 0, hp: 50 }, 1);
    let (id, human) = yard.world.humans().iter().next().unwrap();
    yard.bodies.flinch(id, human, Some(Zone::Torso), 10);
    let head =
        |tick| yard.bodies.flinched(id, Vec3::ZERO, tick, 0.0).map(|it| it.transform_point3(Vec3::Y * 19.0));
    assert!(head(12).is_some_and(|head| head.z < -1.0), "{:?}", head(12));
    assert_eq!([head(9), head(40)], [None; 2]);
}

#[test]
fn one_who_dies_crouching_does_not_stand_up_to_fall() {
    let (yard, mut surroundings) = (Yard::new(floor(), 0.0), Surroundings::default());
    let mut skeleton =
        Skeleton::standing(Vec3::ZERO, (0.0, 0.0, oxops_sim::CROUCH_DEPTH), Vec3::NEG_Z, Vec3::splat(0.5));
    for _ in 0..160 {
        assert!(skeleton.joints().0[HEAD].y < 15.5, "{:?}", skeleton.joints());
        surroundings.step(&mut skeleton, yard.world.map());
    }
    assert!(skeleton.joints().0[HEAD].y < 4.0, "{:?}", skeleton.joints());
}

#[test]
fn a_body_rides_a_floor_that_moves() {
    let mut yard = Yard::new(floor(), 0.0);
    yard.run(Command::Kill(0), 160);
    let (before, stride) = (yard.joints(), vec3(1.0, 2.5, 0.0));
    for _ in 0..20 {
        let corners = yard.world.map().blocks()[0].corners().map(|corner| corner + stride);
        yard.run(Command::SetBlock { block: 0, corners: Box::new(corners) }, 1);
    }
    assert!(yard.joints()[HEAD].distance(before[HEAD] + 20.0 * stride) < 1.0, "{:?}", yard.joints());
}

#[test]
fn a_body_drops_when_its_floor_goes_and_is_forgotten_when_it_lives_again() {
    let cellar = Block::cuboid([-200.0, -49.0, -200.0], [200.0, -40.0, 200.0], 0);
    let mut yard = Yard::new([floor(), vec![cellar]].concat(), 0.0);
    yard.run(Command::Kill(0), 100);
    yard.run(Command::RemoveBlock(0), 160);
    yard.assert_lies("in the cellar");
    assert!(yard.joints()[HEAD].y < -35.0);
    yard.run(Command::Respawn { human: 0, position: Vec3::NEG_Y * 40.0, yaw: 0.0 }, 1);
    assert!(yard.bodies.ragdolls.is_empty());
}
