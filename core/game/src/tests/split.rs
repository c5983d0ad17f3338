//! Split screen: several pads, each with a view of its own.

use glam::Vec3;
use oxops_formats::pd1::{self, Point, PointFile, kind};
use oxops_i18n::Msg;
use oxops_port::gamepad::{Axis, Button, Family, PadEvent, PadId};
use oxops_port::window::Key;
use oxops_sim::math::{bearing, elevation, wrap};
use oxops_sim::{Human, PlayerId, Status, World};

use super::hands::Hand;
use super::rig::{Machine, Rig};
use crate::Play;
use crate::play::party::COLOURS;

/// Each player's enemy is in another direction, and has its back turned.
const ENEMIES: [([f32; 3], f32); 4] = [
    ([0.0, 0.0, 150.0], 0.0),
    ([150.0, 0.0, 0.0], 1.57),
    ([0.0, 0.0, -150.0], 3.1),
    ([-150.0, 0.0, 0.0], -1.57),
];

impl Rig {
    fn button(&mut self, pad: u32, button: Button) {
        for down in [true, false] {
            self.machine.pads.send(PadEvent::Button { pad: PadId(pad), button, down });
        }
        self.frames(1);
    }

    fn tilt(&self, pad: u32, axis: Axis, value: f32) {
        self.machine.pads.send(PadEvent::Axis { pad: PadId(pad), axis, value });
    }

    fn world(&mut self) -> &World {
        self.game.stack.top_as::<Play>().unwrap().moment().unwrap().1
    }

    fn human(&mut self, player: u16) -> Human {
        self.world().player_human(PlayerId(player)).unwrap().clone()
    }

    fn count(&mut self, text: &str) -> usize {
        self.game.renderer.labels().iter().filter(|label| label.text == text).count()
    }
}

fn machine(pads: u32) -> Machine {
    let machine = Machine::new();
    let mut points = vec![
        Point::new(kind::HUMAN, 1, 99, 0),
        Point::new(kind::HUMAN_INFO, 0, 0, 1),
        Point::new(kind::HUMAN_INFO, 19, 1, 2),
    ];
    points.extend(ENEMIES.map(|(place, yaw)| Point::new(kind::HUMAN, 2, 99, 5).at(place, yaw)));
    machine.put("addon/points.pd1", &pd1::write(&PointFile { points, ..PointFile::default() }).unwrap());
    (0..pads)
        .for_each(|pad| machine.pads.send(PadEvent::Connected { pad: PadId(pad), family: Family::Xbox }));
    machine
}

/// So many pads, and then perhaps the keyboard, have taken seats from the main menu and begun the mission.
fn playing(pads: u32, has_keys: bool) -> Rig {
    let mut rig = machine(pads).start(&[]);
    rig.take_up(Hand::Pad);
    rig.choose(Hand::Pad, rig.say(Msg("menu-split-screen")));
    (0..pads).for_each(|pad| rig.button(pad, Button::South));
    rig.press(has_keys.then_some(Key::Space).as_slice());
    assert_eq!(rig.game.screen(), Some("seats"), "the press that takes a seat picks no row");
    rig.play("");
    rig.frames(5);
    rig
}

#[test]
fn four_pads_finish_a_mission_and_its_replay_verifies() {
    let mut rig = playing(4, false);
    let window = rig.window();
    for (seat, corner) in [[0, 0], [1, 0], [0, 1], [1, 1]].into_iter().enumerate() {
        let labels = rig.game.renderer.labels();
        let own = labels
            .iter()
            .find(|it| it.text == format!("Player {}", seat + 1) && it.colour == COLOURS[seat])
            .unwrap();
        assert_eq!((own.area.centre() / window.centre()).as_ivec2().to_array(), corner);
    }

    let mut has_fed = false;
    for tick in 0..1500 {
        if rig.world().status() != Status::Playing {
            break;
        }
        for pad in 0..4 {
            let own = rig.human(pad as u16);
            let world = rig.world();
            let enemy = world.humans().values().filter(|it| it.team == 1).nth(pad as usize).unwrap().clone();
            let view = world.player(PlayerId(pad as u16)).unwrap();
            let way = enemy.position + Vec3::Y * 13.0 - own.eye();
            let errors = [wrap(bearing(way) - view.view_yaw), elevation(way) - view.view_pitch];
            for (axis, error) in [Axis::RightX, Axis::RightY].into_iter().zip(errors) {
                rig.tilt(pad, axis, (error.signum() * (0.15 + error.abs().sqrt())).clamp(-1.0, 1.0));
            }
            let fires = enemy.is_alive() && errors.iter().all(|error| error.abs() < 0.03) && tick % 4 == 0;
            rig.tilt(pad, Axis::RightTrigger, fires.into());
        }
        rig.frames(1);
        has_fed |= rig.count("Enemy") >= 4;
    }
    assert!(has_fed, "every view has the kill feed");
    rig.wait_for("result");
    let world = rig.last_recording();
    let kills: Vec<_> = world.players().map(|(_, player)| player.statistics.kills).collect();
    assert_eq!((world.status(), kills), (Status::Complete, vec![1; 4]));
    assert_eq!(rig.text("records.toml"), None);
}

#[test]
fn each_device_moves_and_shakes_only_its_own_player() {
    let mut rig = playing(2, true);
    rig.frames(60);
    let moved = |rig: &mut Rig, act: &dyn Fn(&mut Rig)| {
        let before = [0, 1, 2].map(|player| rig.human(player).yaw);
        act(rig);
        rig.frames(3);
        [0, 1, 2].map(|player| rig.human(player).yaw != before[usize::from(player)])
    };
    let by_pad = |rig: &mut Rig| {
        rig.tilt(1, Axis::RightX, 1.0);
        rig.frames(3);
        rig.tilt(1, Axis::RightX, 0.0);
    };
    assert_eq!(moved(&mut rig, &by_pad), [false, true, false]);
    assert_eq!(moved(&mut rig, &|rig| rig.hold(Key::Left, 3)), [false, false, true]);
    for pad in [1, 0] {
        [1.0, 0.0].into_iter().for_each(|pull| rig.tilt(pad, Axis::RightTrigger, pull));
        rig.frames(2);
        assert_eq!(rig.machine.pads.take_rumble().map(|(pad, _)| pad), Some(PadId(pad)));
    }

    rig.button(1, Button::DpadUp);
    let pings = rig.game.renderer.labels().iter().filter(|label| label.text.starts_with("Player 2  "));
    assert_eq!(pings.count(), 3, "all three see the ping");
}

#[test]
fn only_whoever_has_paused_works_the_menu_and_a_spare_pad_takes_an_unplugged_ones_seat() {
    let mut rig = playing(2, false);
    rig.button(1, Button::Start);
    let paused = rig.world().tick();
    rig.button(0, Button::South);
    rig.frames(3);
    assert_eq!(rig.world().tick(), paused);
    rig.button(1, Button::South);
    rig.frames(3);
    assert!(rig.world().tick() > paused);

    rig.machine.pads.send(PadEvent::Disconnected { pad: PadId(0) });
    rig.frames(1);
    let paused = rig.world().tick();
    assert_eq!(rig.count("Player 1's pad is unplugged. Press a button on a spare one."), 1);
    rig.machine.pads.send(PadEvent::Connected { pad: PadId(7), family: Family::PlayStation });
    rig.button(7, Button::South);
    rig.frames(3);
    assert_eq!(rig.world().tick(), paused, "the press that takes the seat does not resume");
    rig.button(7, Button::South);
    let yaw = rig.human(0).yaw;
    rig.tilt(7, Axis::RightX, 1.0);
    rig.frames(3);
    assert!(rig.human(0).yaw > yaw);
}

#[test]
fn the_dead_come_back_beside_a_friend_and_the_mission_fails_when_all_are_down() {
    let mut rig = playing(2, false);
    let slots = [0, 1].map(|player| rig.world().player(PlayerId(player)).unwrap().human.slot());
    rig.console(&format!("kill {}", slots[0]));
    rig.tilt(1, Axis::LeftY, 1.0);
    rig.frames(25);
    rig.tilt(1, Axis::LeftY, 0.0);
    assert!(!rig.human(0).is_alive() && rig.count("Back in 8") == 1);
    rig.frames(260);
    assert!(rig.human(0).is_alive() && rig.human(0).position.distance(rig.human(1).position) < 10.0);
    slots.into_iter().for_each(|slot| rig.console(&format!("kill {slot}")));
    rig.wait_for("result");
    assert_eq!(rig.last_recording().status(), Status::Failed);
}

#[test]
fn a_save_state_brings_its_seats_and_a_quick_save_leaves_that_of_one_player_be() {
    let mut rig = playing(3, false);
    rig.press(&[Key::F3]);
    assert_eq!((rig.stored("saves"), rig.stored("saves/3-players").len()), (vec!["3-players".into()], 1));
    let state = rig.game.snapshot().unwrap();

    let mut other = machine(3).start(&[]);
    other.game.restore(&state).unwrap();
    other.frames(2);
    let yaws = [0, 1, 2].map(|player| other.human(player).yaw);
    other.tilt(2, Axis::RightX, 1.0);
    other.frames(3);
    assert_eq!([0, 1, 2].map(|it| other.human(it).yaw != yaws[usize::from(it)]), [false, false, true]);
}

#[test]
fn rivals_at_one_screen_play_every_mode() {
    for mode in ["teams", "elimination", "defuse", "flag", "waves"] {
        let mut rig =
            machine(2).start(&[&format!("instant.mode={mode}"), "instant.allies=2", "instant.enemies=2"]);
        rig.take_up(Hand::Pad);
        rig.choose(Hand::Pad, rig.say(Msg("menu-split-screen")));
        (0..2).for_each(|pad| rig.button(pad, Button::South));
        rig.choose(Hand::Pad, rig.say(Msg("menu-instant")));
        rig.frames(1);
        [Button::DpadUp, Button::DpadRight, Button::DpadDown].into_iter().for_each(|button| rig.push(button));
        rig.repeat_until("play", |rig| rig.push(Button::South));
        rig.frames(10);
        // Some modes hold everybody still at first.
        (0..200).for_each(|_| {
            let is_locked = rig.world().is_locked(PlayerId(1));
            rig.frames(is_locked.into());
        });
        assert_eq!(rig.human(0).team == rig.human(1).team, mode == "waves", "{mode}");
        let yaws = [0, 1].map(|player| rig.human(player).yaw);
        rig.tilt(1, Axis::RightX, 1.0);
        rig.frames(10);
        assert!(rig.human(0).yaw == yaws[0] && rig.human(1).yaw != yaws[1], "{mode}");
        rig.close();
        assert_eq!(rig.last_recording().players().count(), 2);
    }
}
