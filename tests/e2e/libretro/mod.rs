//! The libretro core, in a front end of our own. A core is one to a process, so each test has its own.

#![allow(unsafe_code, reason = "libretro is a C interface")]

mod front_end;
mod vfs;

use std::io::Write;
use std::path::{Path, PathBuf};

use front_end::{Control, Core, desk};
use libretro_core::HwContextType;
use oxops_formats::{bd1, pd1};
use oxops_sim::container::{Format, append_chunk};
use oxops_sim::replay::{MAX_BYTES, Playback, Replay};
use oxops_sim::{PlayerId, Plugins, World};

use crate::support::child::{self, ONLY_GLES, Screen};
use crate::support::{User, accepting, entries, project};

const FILES: [&str; 3] = ["addon/mission.mif", "addon/yard/map.bd1", "addon/yard/points.pd1"];
const STATE: Format = Format { name: "save state", signature: b"OXOPSNAP", version: 1 };

const B: Control = (1, 0, 0);
const START: Control = (1, 0, 3);
const UP: Control = (1, 0, 4);
const R2: Control = (1, 0, 13);
const MOUSE_X: Control = (2, 0, 0);
const MOUSE_LEFT: Control = (2, 0, 2);
const LEFT_Y: Control = (5, 0, 1);
const RIGHT_X: Control = (5, 1, 0);
const KEY_W: u32 = 119;
const KEY_F3: u32 = 284;

/// A yard whose enemy is in a copy of it far away. The core takes its seed from the calendar, so nobody may shoot back.
fn mission(user: &User) -> PathBuf {
    const AWAY: f32 = 3000.0;
    let [description, map, points] =
        FILES.map(|name| std::fs::read(project("tests/inputs/missions/utf8-bom").join(name)).unwrap());
    let (mut map, mut points) = (bd1::read(&map).unwrap(), pd1::read(&points).unwrap());
    let mut copies = map.blocks.clone();
    copies.iter_mut().flat_map(|block| &mut block.vertices).for_each(|corner| corner[0] += AWAY);
    map.blocks.extend(copies);
    let is_enemy = |point: &&mut pd1::Point| pd1::kind::is_human(point.kind) && point.id != pd1::PLAYER_ID;
    points.points.iter_mut().filter(is_enemy).for_each(|enemy| enemy.position[0] += AWAY);
    user.write(FILES[1], bd1::write(&map).unwrap());
    user.write(FILES[2], pd1::write(&points).unwrap());
    user.write(FILES[0], description)
}

fn hold(controls: &[(Control, i16)]) {
    desk(|desk| desk.held = controls.iter().copied().collect());
}

fn tap(core: &Core, control: Control) {
    hold(&[(control, 1)]);
    core.run(1);
    hold(&[]);
    core.run(2);
}

fn chunks_of(state: &[u8]) -> [Vec<u8>; 2] {
    let mut chunks = STATE.open(state).unwrap();
    [(); 2].map(|()| chunks.read(MAX_BYTES).unwrap())
}

fn state_of(subtick: &[u8], save: &[u8]) -> Vec<u8> {
    let mut state = STATE.begin();
    append_chunk(&mut state, subtick);
    append_chunk(&mut state, save);
    state
}

fn world(core: &Core) -> World {
    let [_, save] = chunks_of(&core.save().expect("a mission in play"));
    Playback::new(Replay::read(&save).unwrap(), Plugins::default()).unwrap().world().clone()
}

/// Plays a little with everything that carries over from one frame to the next, and gives the hash.
fn play(core: &Core) -> u64 {
    for step in 0..24 {
        hold(&[
            (LEFT_Y, -30_000),
            (RIGHT_X, 20_000),
            (MOUSE_X, step),
            (R2, step / 5 % 2),
            (B, 1 - step / 7 % 2),
        ]);
        core.run(1);
    }
    world(core).hash()
}

fn with_core(test: impl FnOnce(&Core, &User)) {
    child::run_silently(Screen::None, || {
        let user = User::new();
        test(&Core::start(&user.path("saves")), &user);
    });
}

#[test]
fn four_retropads_share_the_screen_and_its_states() {
    with_core(|core, user| {
        assert!(core.load(Some(&mission(user))));
        core.run(2);
        [START, UP, UP, UP, UP, UP, B].into_iter().for_each(|control| tap(core, control));
        for port in 0..4 {
            desk(|desk| desk.port = port);
            tap(core, B);
        }
        [B, B].into_iter().for_each(|control| tap(core, control));
        core.run(4);
        let yaws = |core| Vec::from_iter(world(core).players().map(|(_, player)| player.view_yaw));
        let before = yaws(core);
        desk(|desk| desk.port = 2);
        hold(&[(RIGHT_X, -25_000), (R2, 1)]);
        core.run(5);
        let has_turned: Vec<_> = before.iter().zip(yaws(core)).map(|(old, new)| *old != new).collect();
        assert_eq!(
            (has_turned, desk(|desk| desk.shaken.clone())),
            (vec![false, false, true, false], vec![2])
        );

        let (state, expected) = (core.save().unwrap(), play(core));
        assert!(core.restore(&state));
        assert_eq!(play(core), expected);
    });
}

#[test]
fn a_loaded_state_goes_on_to_the_same_hash() {
    with_core(|core, user| {
        assert!(core.load(Some(&mission(user))));
        play(core);
        // Between two ticks, with a stick and a button held.
        hold(&[(RIGHT_X, -25_000), (B, 1), (MOUSE_X, 9)]);
        core.run(3);
        let (state, then) = (core.save().unwrap(), world(core).hash());
        let expected = play(core);
        assert_ne!(then, expected);

        hold(&[]);
        tap(core, START);
        assert!(core.restore(&state));
        assert!(core.save().unwrap() == state);
        assert_eq!(play(core), expected, "from the pause menu");

        core.unload();
        hold(&[]);
        assert!(core.load(None));
        core.run(1);
        assert_eq!(core.save(), None);
        assert!(core.restore(&state));
        assert_eq!(play(core), expected, "in another run, from the menu");

        let recordings = entries(&user.path("saves/oxops/replays"));
        let mut states = Vec::new();
        for _ in 0..6 {
            states.push((core.save().unwrap(), world(core).tick()));
            core.run(1);
        }
        for (state, tick) in states.iter().rev() {
            assert!(core.restore(state));
            assert_eq!(world(core).tick(), *tick);
            core.run(2);
        }
        core.unload();
        assert_eq!(entries(&user.path("saves/oxops/replays")), recordings, "rewinding leaves no recordings");
    });
}

#[test]
fn a_bad_state_changes_nothing_and_a_stored_one_loads() {
    with_core(|core, user| {
        assert!(core.load(Some(&mission(user))));
        play(core);
        let (state, stored) = (core.save().unwrap(), project("tests/e2e/libretro/version-1.state"));
        let [subtick, save] = chunks_of(&state);
        let used = state_of(&subtick, &save);
        if accepting() && !stored.exists() {
            std::fs::write(&stored, &used).unwrap();
        }
        let mut flipped = state.clone();
        flipped[used.len() / 2] ^= 1;
        for bad in [&[][..], &[0; 4096], &used[..used.len() / 2], &flipped] {
            assert!(!core.restore(bad));
            assert!(core.save().unwrap() == state);
        }

        // Damage that the checksums do not show may be taken or refused, but the game goes on.
        for place in 0..subtick.len() {
            let mut forged = subtick.clone();
            forged[place..].iter_mut().take(2).for_each(|byte| *byte |= 0xff >> (place % 2));
            core.run(core.restore(&state_of(&forged, &save)).into());
        }
        assert!(world(core).player_human(PlayerId::FIRST).unwrap().yaw.is_finite());

        assert!(core.restore(&std::fs::read(stored).unwrap()));
        assert_eq!(world(core).tick(), 12);
    });
}

#[test]
fn the_pad_the_keyboard_and_the_mouse_play_with_sound_and_rumble() {
    with_core(|core, user| {
        assert!(!core.load(Some(Path::new("/absent/mission.mif"))));
        assert!(desk(|desk| desk.message.contains("/absent/mission.mif")));
        assert!(core.load(Some(&mission(user))));
        core.run(2);
        let after = |controls: &[(Control, i16)]| {
            let before = world(core);
            hold(controls);
            core.run(12);
            let [before, after] =
                [before, world(core)].map(|it| it.player_human(PlayerId::FIRST).unwrap().clone());
            let ahead = (after.position - before.position).dot(oxops_sim::math::aim(after.yaw, 0.0));
            (ahead, (after.yaw - before.yaw).sin())
        };
        desk(|desk| desk.keys.push((true, KEY_W, 'w'.into())));
        assert!(after(&[]).0 > 1.0);
        desk(|desk| desk.keys.push((false, KEY_W, 0)));
        assert!(after(&[(MOUSE_X, -5)]).1 < -0.01);
        assert!(after(&[(RIGHT_X, i16::MAX)]).1 > 0.01);
        assert!(after(&[(LEFT_Y, i16::MAX)]).0 < -1.0);

        desk(|desk| (desk.samples.clear(), desk.rumble.clear()));
        after(&[(R2, 1)]);
        after(&[]);
        desk(|desk| {
            assert_eq!(desk.samples.len(), 24 * 800 * 2);
            assert!(desk.samples.iter().any(|sample| sample.abs() > 1000));
            assert!(desk.rumble.iter().any(|&strength| strength > 0), "{:?}", desk.rumble);
            assert!(desk.rumble.ends_with(&[0, 0]), "{:?}", desk.rumble);
        });
        core.reset();
        core.run(1);
        assert_eq!(world(core).tick(), 0);
    });
}

#[test]
fn two_fingers_walk_and_look_unless_the_pointer_is_a_mouse() {
    /// A finger of the front end's list, at these hundredths of the way from the middle to the edges.
    fn finger(index: u32, x: i16, y: i16) -> [(Control, i16); 3] {
        [((6, index, 0), x * 327), ((6, index, 1), y * 327), ((6, index, 2), 1)]
    }
    with_core(|core, user| {
        assert!(core.load(Some(&mission(user))));
        core.run(60);
        let player = || world(core).player_human(PlayerId::FIRST).unwrap().clone();
        let shots = || world(core).player(PlayerId::FIRST).unwrap().statistics.shots;
        let follow = |steps: &[&[[(Control, i16); 3]]]| {
            for fingers in steps {
                hold(&[fingers.as_flattened(), &[(MOUSE_LEFT, (!fingers.is_empty()).into())]].concat());
                core.run(8);
            }
        };
        let before = player();
        // The second takes the place in the list of the first, when that is lifted.
        follow(&[&[finger(0, -20, 0)], &[finger(0, -20, -40), finger(1, 6, 79)], &[finger(0, 60, 79)], &[]]);
        let after = player();
        assert!(after.position.distance(before.position) > 2.0 && (after.yaw - before.yaw).sin() > 0.05);
        assert_eq!(shots(), 0);

        hold(&[(MOUSE_X, 1)]);
        core.run(1);
        follow(&[&[finger(0, -20, 0)], &[]]);
        assert!(shots() > 0);
    });
}

#[test]
fn with_no_content_it_has_a_menu_with_a_pointer_and_a_way_out() {
    with_core(|core, user| {
        user.write("saves/oxops/config.toml", "[game]\nopening = false\n");
        assert!(core.load(None));
        let is_white_at_the_pointer = || desk(|desk| desk.picture[125 * front_end::WIDTH + 262] == [255; 3]);
        core.run(2);
        assert!(!is_white_at_the_pointer());
        hold(&[(MOUSE_X, 100)]);
        core.run(1);
        assert!(is_white_at_the_pointer());
        tap(core, UP);
        assert!(!is_white_at_the_pointer());
        tap(core, B);
        assert!(desk(|desk| desk.is_shut_down));
    });
}

#[test]
fn an_archive_is_read_and_saves_are_written_through_the_front_ends_files() {
    child::run_silently(Screen::None, || {
        let user = User::new();
        std::env::set_current_dir(user.path("")).unwrap();
        let mut archive = zip::ZipWriter::new(std::fs::File::create("raid.zip").unwrap());
        mission(&user);
        for name in FILES {
            archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(&std::fs::read(name).unwrap()).unwrap();
        }
        archive.finish().unwrap();
        std::fs::remove_dir_all("addon").unwrap();

        desk(|desk| desk.has_vfs = true);
        let core = Core::start(&Path::new(vfs::ROOT).join("saves"));
        for content in ["raid.zip", "raid.zip#addon/mission.mif"] {
            assert!(
                core.load(Some(&Path::new(vfs::ROOT).join(content))),
                "{}",
                desk(|desk| desk.message.clone())
            );
            core.run(70);
            desk(|desk| desk.keys = vec![(true, KEY_F3, 0), (false, KEY_F3, 0)]);
            core.run(1);
            core.unload();
        }
        let (saves, replays) =
            (entries(Path::new("saves/oxops/saves")), entries(Path::new("saves/oxops/replays")));
        assert_eq!((saves.len(), replays.len()), (1, 2), "{saves:?} {replays:?}");
        for file in saves.iter().chain(&replays) {
            assert!(!Replay::read(&std::fs::read(file).unwrap()).unwrap().is_cut());
        }
    });
}

/// The picture is the software renderer's, on the first context and on each that replaces it.
fn draws_through_resets(context: HwContextType) {
    let user = &User::new();
    let core = Core::start(&user.path("saves"));
    assert!(core.load(Some(&mission(user))));
    core.run(90);
    let state = core.save().unwrap();
    let picture = || {
        assert!(core.restore(&state));
        desk(|desk| desk.picture.clear());
        core.run(2);
        desk(|desk| desk.picture.clone())
    };
    let expected = picture();
    assert!(expected.iter().filter(|pixel| pixel.iter().any(|&part| part > 40)).count() > expected.len() / 4);

    core.unload();
    desk(|desk| desk.grants = vec![context]);
    assert!(core.load(Some(&mission(user))));
    assert!(picture().is_empty(), "there is no context yet");
    for warns in [false, true, false, false, true] {
        core.replace_context(warns);
        let is_close = |(a, b): &([u8; 3], &[u8; 3])| a.iter().zip(*b).all(|(a, b)| a.abs_diff(*b) <= 16);
        let close = picture().into_iter().zip(&expected).filter(is_close).count();
        assert!(close > expected.len() * 97 / 100, "{close} pixels agree");
    }
}

#[test]
fn it_draws_on_an_opengl_context_through_resets() {
    child::run_silently(Screen::None, || draws_through_resets(HwContextType::OpenGlCore));
}

#[test]
fn a_front_end_gets_the_kind_of_context_that_it_prefers() {
    with_core(|core, _| {
        desk(|desk| desk.grants = vec![HwContextType::OpenGl, HwContextType::OpenGlCore]);
        assert!(core.load(None));
        assert_eq!(desk(|desk| desk.render.context_type), HwContextType::OpenGl);
    });
}

#[test]
fn it_draws_on_a_gles_context_through_resets() {
    child::run_silently_with(&ONLY_GLES, Screen::None, || draws_through_resets(HwContextType::OpenGlEs3));
}
