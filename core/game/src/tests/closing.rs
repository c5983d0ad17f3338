//! Closing the window loses nothing, whatever is on the screen. Ctrl-C comes as the same event.

use std::sync::Arc;

use oxops_net::{DisconnectReason, Event as NetEvent, Server};
use oxops_port::window::{Event, Key, MouseButton};
use oxops_rogue::{Run, Seed};

use super::online::{heard, hosting_a_guest, in_the_lobby};
use super::rig::{Machine, Rig};
use super::rogue::{at_the_hub, stored_match};
use crate::online::Hosting;

/// The keys that lead from a floor of a run to nothing, to the pause menu, and on to the options.
const COVERS: [&[Key]; 3] = [&[], &[Key::Escape], &[Key::Escape, Key::Up, Key::Up, Key::Enter]];

#[test]
fn a_recording_is_whole() {
    for keys in [COVERS[0], COVERS[1], &[Key::Escape, Key::Up, Key::Up, Key::Up, Key::Enter]] {
        let mut rig = Machine::new().start(&[]);
        rig.play("");
        rig.frames(10);
        rig.press(keys);
        rig.close();
        assert_eq!(rig.last_recording().tick(), 11, "{keys:?}");
    }
}

#[test]
fn a_run_is_kept_to_the_tick() {
    for keys in COVERS.into_iter().chain([&[Key::E][..]]) {
        let mut rig = at_the_hub(Some(&Run::new(Seed(9), false)));
        rig.press(&[Key::Enter]);
        let start = stored_match(&rig).world().tick();
        rig.frames(10);
        rig.press(keys);
        rig.close();
        assert_eq!(stored_match(&rig).world().tick(), start + 10, "{keys:?}");
    }
}

#[test]
fn a_win_that_is_still_fading_out_sets_its_record() {
    for leave in [Rig::close, |rig: &mut Rig| rig.press(&[Key::F12])] {
        let mut rig = Machine::new().without_enemy().start(&[]);
        rig.play("");
        rig.frames(5);
        assert_eq!(rig.game.screen(), Some("play"));
        leave(&mut rig);
        assert!(rig.text("records.toml").is_some_and(|records| records.contains("ticks = 1\n")));
    }
}

#[test]
fn a_slider_that_is_still_held_is_saved() {
    let mut rig = Machine::new().start(&[]);
    rig.press(&[Key::Up, Key::Up, Key::Enter, Key::PageDown]);
    rig.send(Event::PointerMoved([1100.0, 200.0]));
    rig.send(Event::MouseButton { button: MouseButton::Left, down: true });
    assert_eq!(*rig.machine.saved_settings.borrow(), "");
    rig.game.shutdown();
    assert!(rig.machine.saved_settings.borrow().contains("master_volume = 0.5"));
}

#[test]
fn a_host_tells_its_guests() {
    let (mut rig, mut guest) = hosting_a_guest();
    rig.close();
    assert_eq!(heard(&mut rig, &mut guest).last(), Some(&NetEvent::Closed(DisconnectReason::Stopped)));
}

#[test]
fn a_guest_frees_its_seat() {
    let mut rig = in_the_lobby(&["online.address=127.0.0.1"]);
    let cx = rig.game.context();
    let hosting = Hosting {
        invitation: None,
        settings: &cx.settings,
        listen: "127.0.0.1",
        network: &rig.machine.network,
        library: &cx.library,
        storage: Arc::new(rig.storage.clone()),
        plugins: &*cx.extensions,
        seed: 0,
    };
    let mut server = hosting.start(cx.library.load("Duel").unwrap(), cx.clock.now()).unwrap();
    let clients_after = |frames: u32, rig: &mut Rig, server: &mut Server| {
        for _ in 0..frames {
            rig.frames(1);
            server.update(rig.game.context().clock.now());
        }
        server.clients()
    };
    rig.press(&[Key::Up, Key::Up, Key::Enter]);
    assert_eq!(clients_after(33, &mut rig, &mut server), 1);
    rig.close();
    assert_eq!(clients_after(1, &mut rig, &mut server), 0);
}
