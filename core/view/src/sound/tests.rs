use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::Arc;

use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_port::audio::MemoryAudio;
use oxops_port::files::MemoryFiles;
use oxops_sim::{Buttons, Inputs, PlayerInput, Scenario, Setup};

use super::*;

/// The player's P90, whose volume is 92.
const SHOT: &str = "bang4";
const MUZZLE: Vec3 = Vec3::new(0.0, 19.0, 0.0);

/// A player at the origin, facing +Z, with a wall behind. Each sound's file holds its own name.
struct Rig {
    audio: MemoryAudio,
    sounds: Soundscape,
    world: World,
    listener: Listener,
}

impl Rig {
    /// The listener is an onlooker, `offset` from the player's gun and facing +Z too.
    fn new(mode: SoundMode, offset: Vec3) -> Self {
        let points = vec![
            Point::new(kind::HUMAN_INFO, 0, 0, 1),
            Point::new(kind::HUMAN_INFO, 0, 1, 2),
            Point::new(kind::HUMAN, 1, -1, 0),
            Point::new(kind::HUMAN, 2, -1, 3).at([400.0, 0.0, 400.0], 0.0),
        ];
        let blocks = vec![
            Block::cuboid([-500.0, -10.0, -500.0], [500.0, 0.0, 500.0], 0),
            Block::cuboid([-90.0, 0.0, -40.0], [90.0, 90.0, -30.0], 0),
        ];
        let world =
            World::new(&Scenario::new(blocks, points), Setup { ai: false, ..Setup::default() }).unwrap();
        let mut rig = Self {
            audio: MemoryAudio::default(),
            sounds: Soundscape::new(SoundOptions { mode, ..SoundOptions::default() }),
            world,
            listener: Listener { position: MUZZLE + offset, yaw: 0.0, player: None },
        };
        rig.load(&[SHOT, "hyu", "hit1", "hit3", "step1", "step2", "reload1", "reload2"]);
        rig
    }

    fn load(&mut self, names: &[&str]) {
        let files: MemoryFiles =
            names.iter().map(|name| (format!("data/sound/{name}.wav"), name.as_bytes().to_vec())).collect();
        let layers = Layers::default().with_top(Arc::new(files));
        self.sounds.load_from(&mut self.audio, &layers, &Tables::builtin(), None);
    }

    fn hold(&mut self, buttons: Buttons, ticks: u32) {
        for _ in 0..ticks {
            self.world.step(&Inputs::single(PlayerInput {
                buttons,
                pitch: Some(0.0),
                ..PlayerInput::default()
            }));
            self.sounds.tick(&mut self.audio, &self.world, self.listener);
        }
    }

    fn heard(&self, name: &str) -> Vec<Mix> {
        self.audio
            .played()
            .iter()
            .filter(|played| *played.file == *name.as_bytes())
            .map(|played| played.mix)
            .collect()
    }

    fn shoot(&mut self) -> Option<Mix> {
        self.hold(Buttons::FIRE, 1);
        self.heard(SHOT).pop()
    }
}

fn decibels(gain: f32) -> f32 {
    (200.0 * gain.log10()).round() / 10.0
}

#[test]
fn classic_is_mono_and_fades_evenly_in_decibels_to_the_edge_of_hearing() {
    for (distance, expected) in
        [(10.0, Some(-5.5)), (100.0, Some(-18.0)), (333.0, Some(-50.0)), (336.0, None)]
    {
        let mix = Rig::new(SoundMode::Classic, Vec3::X * distance).shoot();
        assert_eq!(mix.map(|mix| mix.gain.map(decibels)), expected.map(|level| [level; 2]), "at {distance}");
    }
}

#[test]
fn among_several_listeners_a_sound_plays_once_as_the_nearest_hears_it() {
    let places = [Vec3::X * 200.0, Vec3::X * -40.0, Vec3::Z * 90.0];
    let alone = Rig::new(SoundMode::Spatial, places[1]).shoot().unwrap();
    let mut rig = Rig::new(SoundMode::Spatial, Vec3::ZERO);
    let ears: Ears =
        places.into_iter().map(|it| Listener { position: MUZZLE + it, ..rig.listener }).collect();
    let input = PlayerInput { buttons: Buttons::FIRE, pitch: Some(0.0), ..PlayerInput::default() };
    rig.world.step(&Inputs::single(input));
    rig.sounds.tick(&mut rig.audio, &rig.world, ears);
    assert_eq!(Vec::from_iter(rig.heard(SHOT).iter().map(|mix| mix.gain)), [alone.gain]);
}

#[test]
fn the_master_volume_squeezes_the_scale_and_the_effects_volume_multiplies() {
    let gain = |level, master_volume, effects_volume| {
        level::gain(level, &SoundOptions { master_volume, effects_volume, ..SoundOptions::default() })
    };
    assert_eq!([120, 90, 0].map(|level| decibels(gain(level, 1.0, 1.0))), [0.0, -5.0, -50.0]);
    assert_eq!([100, 50, 1].map(|level| decibels(gain(level, 0.5, 1.0))), [-6.0, -29.5, -52.5]);
    assert_eq!([gain(100, 0.009, 1.0), gain(100, 1.0, 0.25)], [0.0, 0.25]);
}

#[test]
fn ones_own_shots_are_central_and_not_attenuated_wherever_the_camera_is() {
    for (mode, level) in [(SoundMode::Classic, -4.0), (SoundMode::Spatial, -10.0)] {
        let mut rig = Rig::new(mode, Vec3::X * 200.0);
        rig.listener.player = Some(PlayerId::FIRST);
        assert_eq!(rig.shoot().unwrap().gain.map(decibels), [level; 2]);
    }
}

#[test]
fn a_playing_sound_turns_with_the_view() {
    let mut rig = Rig::new(SoundMode::Spatial, Vec3::X * 61.0);
    rig.shoot();
    let [left, behind, right, ahead] = [0.0, FRAC_PI_2, PI, -FRAC_PI_2].map(|yaw| {
        rig.sounds.turn(&mut rig.audio, Listener { yaw, ..rig.listener });
        rig.heard(SHOT)[0]
    });
    assert!(left.gain[0] > 4.0 * left.gain[1] && right.gain[1] > 4.0 * right.gain[0]);
    assert_eq!(ahead.gain.map(f32::log10).map(|level| (20.0 * level).round()), [-16.0; 2]);
    assert!(behind.muffle > ahead.muffle + 0.2);
}

#[test]
fn a_wall_muffles_in_spatial_mode_only() {
    let shot = |mode, z: f32| Rig::new(mode, Vec3::Z * z).shoot().unwrap();
    let (open, walled) = (shot(SoundMode::Spatial, 60.0), shot(SoundMode::Spatial, -60.0));
    assert!(walled.muffle > 0.9 && open.muffle < 0.5 && walled.gain[0] < 0.6 * open.gain[0]);
    assert_eq!(shot(SoundMode::Classic, 60.0), shot(SoundMode::Classic, -60.0));
}

#[test]
fn a_bullet_whizzes_once_and_only_past_another_team() {
    for (player, count) in [(None, 1), (Some(PlayerId::FIRST), 0)] {
        let mut rig = Rig::new(SoundMode::Classic, Vec3::Z * 300.0);
        rig.shoot();
        // Just ahead of the bullet's next place, so that no rounding can silence it.
        let bullet = rig.world.sounds().iter().find_map(|sound| match sound.kind {
            oxops_sim::SoundKind::Bullet { velocity } => Some(sound.position + velocity * 3.2),
            _ => None,
        });
        rig.listener = Listener { position: bullet.unwrap() + Vec3::X * 5.0, yaw: 0.0, player };
        rig.hold(Buttons::empty(), 20);
        assert_eq!(rig.heard("hyu").len(), count);
    }
}

#[test]
fn doppler_is_an_option_that_raises_what_one_flies_towards() {
    for (doppler, speeds) in [(false, 0.96..1.04), (true, 1.09..1.18)] {
        let mut rig = Rig::new(SoundMode::Spatial, Vec3::X * 200.0);
        rig.sounds.set_options(SoundOptions { doppler, ..SoundOptions::default() });
        rig.hold(Buttons::empty(), 1);
        rig.listener.position.x -= 15.0;
        assert!(speeds.contains(&rig.shoot().unwrap().speed));
    }
}

#[test]
fn steps_and_reloads_are_heard_in_spatial_mode_only() {
    for (mode, expected) in [(SoundMode::Spatial, [2, 2, 1, 1]), (SoundMode::Classic, [0; 4])] {
        let mut rig = Rig::new(mode, Vec3::X * 30.0);
        rig.shoot();
        rig.hold(Buttons::empty(), 20);
        rig.hold(Buttons::FORWARD, 48);
        rig.hold(Buttons::RELOAD, 150);
        assert_eq!(["step1", "step2", "reload1", "reload2"].map(|name| rig.heard(name).len()), expected);
    }
}

#[test]
fn the_next_mission_has_its_own_files_and_a_missing_one_is_silent() {
    let mut rig = Rig::new(SoundMode::Classic, Vec3::X);
    rig.load(&[SHOT]);
    assert!(rig.shoot().is_some());
    rig.load(&[]);
    rig.hold(Buttons::FIRE, 20);
    assert_eq!(rig.audio.played(), []);
}

#[test]
fn a_far_shot_arrives_late_and_dull_in_spatial_mode_only() {
    for (mode, expected) in [(SoundMode::Spatial, [0, 1]), (SoundMode::Classic, [0, 0])] {
        // Sound takes nearly nine ticks over this.
        let mut rig = Rig::new(mode, Vec3::X * 1000.0);
        rig.load(&[SHOT, "far-light"]);
        assert_eq!(rig.shoot(), None);
        let counts = [7, 1].map(|ticks| {
            rig.hold(Buttons::empty(), ticks);
            rig.heard("far-light").len()
        });
        assert_eq!(counts, expected);
        assert!(rig.heard("far-light").iter().all(|mix| mix.gain[0] > 2.0 * mix.gain[1] && mix.muffle > 0.3));
    }
}

#[test]
fn a_hall_rings_longer_than_a_room_and_the_open_air_hardly_at_all() {
    let felt = |half: f32, walls: usize| {
        let slabs = (0..6).map(|side| {
            let (mut low, mut high, axis) = ([-half; 3], [half; 3], [1, 0, 0, 2, 2, 1][side]);
            let at = if [0, 1, 3].contains(&side) { -half - 5.0 } else { half };
            (low[axis], high[axis]) = (at, at + 5.0);
            Block::cuboid(low, high, 0).vertices.map(Vec3::from)
        });
        let mut room = Room::default();
        room.probe(&oxops_sim::Map::new(slabs.take(walls)), &Surfaces::default(), Vec3::ZERO);
        (room.reverb(), room.indoors())
    };
    let [(room, in_room), (hall, in_hall), (yard, in_yard), (field, in_field)] =
        [felt(25.0, 6), felt(90.0, 6), felt(25.0, 5), felt(25.0, 1)];
    assert!((0.4..0.9).contains(&room.decay) && hall.decay > 3.0 * room.decay, "{room:?}, {hall:?}");
    assert!(field.gain < 0.3 * yard.gain && yard.decay < room.decay, "{field:?}, {yard:?}");
    assert_eq!([in_room, in_hall, in_field], [1.0, 1.0, 0.0]);
    assert!(in_yard < 0.2, "{in_yard}");
}

#[test]
fn a_surface_without_a_sound_of_its_own_has_the_plain_one() {
    use crate::Surface::{Metal, Stone, Wood};
    let mut rig = Rig::new(SoundMode::Spatial, Vec3::ZERO);
    rig.load(&["step1", "step2", "hit1", "step-wood2", "hit-metal"]);
    let bank = &rig.sounds.bank;
    for sound in [bank.step(Wood, 1), bank.step(Wood, 0), bank.impact(Metal), bank.impact(Stone)] {
        rig.audio.play(sound.unwrap().id, Mix::centred(1.0));
    }
    let files: Vec<_> = rig.audio.played().iter().map(|played| played.file.to_vec()).collect();
    assert_eq!(files, ["step-wood2", "step1", "hit-metal", "hit1"].map(str::as_bytes));
}

#[test]
fn captions_name_what_others_do_once_for_each_direction_and_then_go() {
    let mut rig = Rig::new(SoundMode::Spatial, Vec3::X * 60.0);
    rig.hold(Buttons::FIRE, 12);
    let named = |rig: &Rig| rig.sounds.captions().iter().map(|caption| caption.text.0).collect::<Vec<_>>();
    assert_eq!(named(&rig).iter().filter(|id| **id == "caption-gunfire").count(), 1);
    assert!(rig.sounds.captions()[0].position.unwrap().distance(MUZZLE) < 10.0);
    rig.hold(Buttons::empty(), 100);
    rig.listener.player = Some(PlayerId::FIRST);
    rig.hold(Buttons::FIRE, 12);
    assert_eq!(named(&rig), [""; 0]);
}
