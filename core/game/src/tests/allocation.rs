//! A fight in the town of 96 humans, through the whole loop: input, tick, recording, sound, scene and HUD.

use oxops_formats::mif::{self, MissionFile};
use oxops_port::audio::{Audio, Mix};
use oxops_port::files::Files;
use oxops_port::window::{Event, Key, Touch, TouchPhase};
use oxops_tables::Tables;

use super::rig::{Machine, Rig};

const FRAMES: u32 = 300;

/// The fight, a moment after it has begun.
fn fight(settings: &[&str]) -> Rig {
    let mut machine = Machine::new();
    machine.put("addon/town.bd1", include_bytes!("../../../../tests/conformance/bench/full/map.bd1"));
    machine.put("addon/town.pd1", include_bytes!("../../../../tests/conformance/bench/full/points.pd1"));
    let description = MissionFile::new("Town", "addon/town.bd1", "addon/town.pd1");
    machine.put("addon/Town.mif", &mif::write(&description).unwrap());
    for row in Tables::builtin().weapons.iter().filter(|row| !row.sound.is_empty()) {
        machine.put(&row.sound, b"bang");
    }
    for name in ["music/calm", "music/tension", "music/combat", "ambience/sky0", "ambience/indoors"] {
        machine.put(&format!("data/{name}.ogg"), name.as_bytes());
    }
    // The stand-in keeps a list of what it plays, which needs room too.
    let filler = machine.audio.load(b"filler").unwrap().id;
    for _ in 0..256 {
        machine.audio.play(filler, Mix { gain: [1.0; 2], speed: 1.0, muffle: 0.0 });
    }

    let mut rig = machine.start(settings);
    rig.play("Town");
    rig.console("nodamage 0");
    rig.send(Event::Key { key: Key::A, down: true, repeat: false });
    rig.frames(40);
    rig
}

fn bytes_recorded(rig: &Rig) -> usize {
    let size = |name: &String| rig.storage.read(&format!("replays/{name}"), u64::MAX).unwrap().len();
    rig.stored("replays").iter().map(size).sum()
}

/// The frames that allocated, and those that added to the recording.
fn watch(mut rig: Rig) -> (Vec<u32>, Vec<u32>) {
    let (mut allocating, mut writing, mut sounds) = (Vec::new(), Vec::new(), 0);
    for frame in 0..FRAMES {
        let recorded = bytes_recorded(&rig);
        rig.machine.audio.stop_all();
        let memory = allocation_counter::measure(|| rig.frames(1));
        allocating.extend((memory.count_total > 0).then_some(frame));
        writing.extend((bytes_recorded(&rig) > recorded).then_some(frame));
        sounds += rig.machine.audio.played().len();
    }
    assert!(sounds > 20 && rig.game.screen() == Some("play"), "there was no fight: {sounds} sounds");
    (allocating, writing)
}

#[test]
fn a_steady_tick_and_frame_allocate_nothing() {
    assert_eq!(watch(fight(&["game.replays_kept=0"])), (vec![], vec![]));
}

#[test]
fn nor_do_they_in_another_language() {
    assert_eq!(
        watch(fight(&["game.replays_kept=0", "game.language=ko", "comfort.captions=true"])),
        (vec![], vec![])
    );
}

#[test]
fn nor_with_the_touch_controls_shown() {
    let mut rig = fight(&["game.replays_kept=0"]);
    let position = rig.control(crate::input::Purpose::Move).into();
    rig.send(Event::Touch(Touch { finger: 0, phase: TouchPhase::Started, position }));
    rig.frames(40);
    assert_eq!(watch(rig), (vec![], vec![]));
}

#[test]
fn recording_allocates_only_when_it_writes_about_once_a_second() {
    let (allocating, writing) = watch(fight(&[]));
    assert_eq!(allocating, writing);
    assert!((9..=10).contains(&writing.len()), "{writing:?}");
}
