//! The hands of a player in a small world.

use std::rc::Rc;

use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::{Buttons, Command, Inputs, Play, PlayerInput, Scenario, Setup};

use super::*;
use crate::art::{Model, SeenFrom, Soup};
use crate::{CameraRig, Look};

const ASPECT: f32 = 16.0 / 9.0;
const PISTOL: u8 = 3;
const RIFLE: u8 = 9;
const MACHINE_GUN: u8 = 12;
const SHOTGUN: u8 = 19;

/// A player at the origin, with a wall 60 ahead. Every weapon is a bar.
struct Range {
    world: World,
    rig: CameraRig,
    viewmodel: Viewmodel,
    switches: SceneSwitches,
}

impl Range {
    fn new(kind: u8) -> Self {
        let floor = Block::cuboid([-999.0, -9.0, -999.0], [999.0, 0.0, 999.0], 0);
        let blocks = vec![floor, Block::cuboid([-99.0, 0.0, 60.0], [99.0, 99.0, 70.0], 0)];
        let points = vec![Point::new(kind::HUMAN_INFO, 0, 0, 1), Point::new(kind::HUMAN, 1, 0, 0)];
        let setup = Setup { play: Play::Match, ai: false, ..Setup::default() };
        let (world, gpu) = (World::new(&Scenario::new(blocks, points), setup).unwrap(), &mut Gpu::null());
        let (mut art, rig) = (Art::new(gpu).unwrap(), CameraRig::new(&world, PlayerId::FIRST));
        let bar = Rc::new(
            Soup::cuboid([-0.1, -0.5, -3.0], [0.1, 0.5, 3.0]).upload(gpu, SeenFrom::Close).unwrap().unwrap(),
        );
        for row in world.tables().weapons.iter() {
            art.weapons.set(row.id, Some(Model { shape: bar.clone(), skin: art.white.clone(), scale: 1.0 }));
        }
        let mut viewmodel = Viewmodel::new(gpu, &art).unwrap();
        viewmodel.prepare(gpu, &art, world.tables(), &rig.view(&world, 1.0, None)).unwrap();
        let switches = SceneSwitches { sway: false, ..SceneSwitches::new(Look::Modern, 0, false) };
        let mut range = Self { world, rig, viewmodel, switches };
        let commands = vec![Command::GiveWeapon { human: 0, slot: 1, kind, rounds: 300 }];
        range.step(&Inputs { commands, ..Inputs::default() });
        range.hold(30, Buttons::empty());
        range
    }

    fn step(&mut self, inputs: &Inputs) {
        let feet = |world: &World| world.player_human(PlayerId::FIRST).unwrap().position;
        let before = feet(&self.world);
        self.world.step(inputs);
        self.rig.tick(&self.world);
        self.viewmodel.tick(&self.world, |_| feet(&self.world) - before);
    }

    fn hold(&mut self, ticks: u32, buttons: Buttons) {
        let input = PlayerInput { buttons, yaw: Some(0.0), pitch: Some(0.0), ..PlayerInput::default() };
        (0..ticks).for_each(|_| self.step(&Inputs::single(input)));
    }

    fn posed(&self, blend: f32) -> Posed<'_> {
        self.viewmodel
            .pose(&self.world, &self.rig.view(&self.world, blend, None), ASPECT, &self.switches)
            .unwrap()
    }

    /// Where the muzzle is in the view's space.
    fn muzzle(&self, blend: f32) -> Vec3 {
        let posed = self.posed(blend);
        posed.pose.gun.unwrap().transform_point3(posed.held.unwrap().0.anatomy.muzzle)
    }

    /// Where it is drawn, from −1 to 1 across the screen.
    fn muzzle_on_screen(&self) -> Vec3 {
        let posed = self.posed(1.0);
        posed.view_projection(ASPECT).project_point3(posed.to_world.transform_point3(self.muzzle(1.0)))
    }
}

#[test]
fn the_weapon_keeps_its_place_on_the_screen_at_any_pitch_and_field_of_view() {
    let mut range = Range::new(RIFLE);
    let level = range.muzzle_on_screen();
    assert!((0.05..0.5).contains(&level.x) && (-0.6..-0.05).contains(&level.y), "{level}");
    for (pitch, fov) in [(1.2, 0.9), (-1.2, 1.9), (0.5, 1.4)] {
        range.rig.fov = fov;
        range.step(&Inputs::single(PlayerInput {
            yaw: Some(fov),
            pitch: Some(pitch),
            ..PlayerInput::default()
        }));
        assert!(range.muzzle_on_screen().distance(level) < 0.001, "{pitch} {fov}");
    }
}

#[test]
fn it_sways_only_if_that_is_wanted_and_draws_back_from_a_wall() {
    let mut range = Range::new(RIFLE);
    let rest = range.muzzle(1.0);
    range.hold(12, Buttons::FORWARD);
    assert_eq!(range.muzzle(1.0), rest);
    range.switches.sway = true;
    assert!(range.muzzle(1.0).distance(rest) > 0.5);
    range.hold(80, Buttons::FORWARD);
    assert!(range.muzzle(1.0).z < rest.z - 4.0, "{}", range.muzzle(1.0));
}

#[test]
fn each_class_recoils_and_reloads_in_a_way_of_its_own_without_a_jump() {
    let mut midways = Vec::<Vec3>::new();
    for kind in [PISTOL, RIFLE, MACHINE_GUN, SHOTGUN] {
        let mut range = Range::new(kind);
        let rest = range.muzzle(1.0);
        range.hold(1, Buttons::FIRE);
        assert!(range.muzzle(1.0).z < rest.z - 0.5, "{kind} does not recoil");
        range.hold(40, Buttons::empty());
        let (mut path, mut furthest_out) = (vec![rest], 0.0_f32);
        for tick in 0..range.world.tables().weapon(kind).reload_ticks + 3 {
            range.hold(1, if tick == 0 { Buttons::RELOAD } else { Buttons::empty() });
            path.extend([0.25, 0.5, 0.75, 1.0].map(|blend| range.muzzle(blend)));
            furthest_out = furthest_out.max(range.posed(1.0).pose.magazine);
        }
        assert!(path.windows(2).all(|pair| pair[0].distance(pair[1]) < 2.5), "{kind}: {path:?}");
        assert!(path[path.len() - 1].distance(rest) < 0.01 && furthest_out > 30.0, "{kind}");
        let midway = path[path.len() / 2] - rest;
        assert!(midways.iter().chain([&Vec3::ZERO]).all(|other| other.distance(midway) > 0.5), "{kind}");
        midways.push(midway);
    }
}

#[test]
fn one_weapon_leaves_the_view_before_the_other_comes_up() {
    let mut range = Range::new(RIFLE);
    let (mut seen, mut lowest) = (vec![RIFLE], 0.0_f32);
    for tick in 0..20 {
        range.hold(1, if tick == 0 { Buttons::SWITCH } else { Buttons::empty() });
        let kind = range.posed(1.0).held.unwrap().1.id;
        if seen.last() != Some(&kind) {
            seen.push(kind);
            lowest = range.muzzle_on_screen().y;
        }
    }
    assert!(seen.len() == 2 && lowest < -1.0 && range.muzzle_on_screen().y > -0.6, "{seen:?} {lowest}");
}
