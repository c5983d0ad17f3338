//! What is heard behind the menus and in a mission. Each file holds its own name.

use oxops_port::audio::Played;
use oxops_port::window::{Event, Key, MouseButton};

use super::rig::{Machine, Rig};

const LOOPS: [&str; 6] =
    ["music/menu", "music/calm", "music/tension", "music/combat", "ambience/sky0", "ambience/indoors"];
const CUES: [&str; 7] = ["cue-move", "cue-accept", "cue-back", "cue-hit", "cue-kill", "cue-win", "cue-lose"];

fn machine() -> Machine {
    let machine = Machine::new();
    LOOPS.iter().for_each(|name| machine.put(&format!("data/{name}.ogg"), name.as_bytes()));
    CUES.iter().for_each(|name| machine.put(&format!("data/sound/{name}.wav"), name.as_bytes()));
    machine
}

fn audible(played: Vec<Played>) -> Vec<String> {
    let played = played.iter().filter(|played| played.mix.gain[0] > 0.0);
    played.map(|played| String::from_utf8_lossy(&played.file).into_owned()).collect()
}

/// The loops that are heard once every fade is over.
fn settled(rig: &mut Rig) -> Vec<String> {
    rig.frames(140);
    let mut names = audible(rig.machine.audio.streams());
    names.sort();
    names
}

#[test]
fn the_menu_has_its_music_and_a_mission_has_music_that_follows_the_fight() {
    let mut rig = machine().start(&[]);
    assert_eq!(settled(&mut rig), ["music/menu"]);
    rig.play("Duel");
    assert_eq!(settled(&mut rig), ["ambience/sky0", "music/calm"]);
    rig.send(Event::MouseButton { button: MouseButton::Left, down: true });
    rig.send(Event::MouseButton { button: MouseButton::Left, down: false });
    assert_eq!(settled(&mut rig), ["ambience/sky0", "music/tension"]);
    rig.frames(400);
    assert_eq!(settled(&mut rig), ["ambience/sky0", "music/calm"]);
    rig.leave();
    assert_eq!(settled(&mut rig), ["music/menu"]);
}

#[test]
fn menus_and_verdicts_have_cues() {
    let mut rig = machine().start(&[]);
    rig.frames(1);
    rig.press(&[Key::Down, Key::Up, Key::Enter, Key::Escape]);
    assert_eq!(audible(rig.machine.audio.played()), ["cue-move", "cue-move", "cue-accept", "cue-back"]);
    rig.play("Duel");
    rig.frames(2);
    rig.console("kill 1");
    rig.frames(5);
    assert_eq!(audible(rig.machine.audio.played()), ["cue-win"]);
}

#[test]
fn classic_mode_and_volumes_of_zero_add_nothing() {
    let muted = ["audio.music_volume=0", "audio.ambience_volume=0", "audio.cue_volume=0"];
    for settings in [&["audio.mode=classic"][..], &muted] {
        let mut rig = machine().start(settings);
        rig.press(&[Key::Down, Key::Up]);
        assert_eq!((audible(rig.machine.audio.played()), rig.machine.audio.streams()), (vec![], vec![]));
        rig.play("Duel");
        rig.frames(2);
        rig.console("kill 1");
        rig.frames(5);
        assert_eq!((audible(rig.machine.audio.played()), rig.machine.audio.streams()), (vec![], vec![]));
    }
}

#[test]
fn a_loop_may_be_of_any_format_and_is_stopped_while_the_game_is_put_aside() {
    let machine = Machine::new();
    machine.put("Data/Music/MENU.mp3", b"mine");
    let mut rig = machine.start(&[]);
    assert_eq!(settled(&mut rig), ["mine"]);
    rig.send(Event::Suspend);
    assert_eq!(settled(&mut rig), [""; 0]);
    rig.send(Event::Resume);
    assert_eq!(settled(&mut rig), ["mine"]);
}
