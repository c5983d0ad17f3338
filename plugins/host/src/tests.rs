//! Plugins that misbehave in ways that only C can, started without a library.

use std::ffi::c_void;
use std::ptr::{from_ref, null};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use oxops_formats::pd1::{Point, kind};
use oxops_plugin_abi::{self as abi, Buffer, Bytes};
use oxops_sim::replay::{Header, Recorder, Replay};
use oxops_sim::{Command, Inputs, Scenario, Setup, Status, World};

use crate::library::Library;
use crate::tables::input::Pads;
use crate::{Plugin, Problem};

/// How many devices have been closed.
static CLOSED: AtomicU32 = AtomicU32::new(0);

static INPUT: abi::InputTable =
    abi::InputTable { size: size_of::<abi::InputTable>(), open: open_and_fail, poll, rumble, close };
static FILES: abi::FilesTable =
    abi::FilesTable { size: size_of::<abi::FilesTable>(), read, list: list_odd_names };
static CONSOLE: abi::ConsoleTable =
    abi::ConsoleTable { size: size_of::<abi::ConsoleTable>(), name, run: complete_with_a_stray_name };

fn start(settings: &str) -> Result<Arc<Plugin>, Problem> {
    let library = Library { id: "odd".into(), version: "2.0".into(), about: String::new(), minor: 1, create };
    Plugin::start(library, crate::Origin::Linked("odd".into()), settings.parse().unwrap()).map(Arc::new)
}

/// The `plugin` pointer is the host. With the setting `fail`, it fails and yet says that it has started.
unsafe extern "C" fn create(host: *const abi::Host, instance: *mut abi::Instance, _: *mut Buffer) -> bool {
    // SAFETY: the host lends all this.
    unsafe {
        *instance = abi::Instance { plugin: host.cast_mut().cast(), table: Some(table), destroy: None };
        if ((*host).setting)((*host).context, Bytes::text("fail"), 0, &mut Bytes::default()) {
            ((*host).fail)((*host).context, Bytes::text("no licence"));
        }
    }
    true
}

unsafe extern "C" fn table(_: *mut c_void, name: Bytes) -> *const c_void {
    // SAFETY: the name lasts for the call.
    match &*unsafe { name.to_text() } {
        abi::INPUT_TABLE => from_ref(&INPUT).cast(),
        abi::FILES_TABLE => from_ref(&FILES).cast(),
        abi::CONSOLE_TABLE => from_ref(&CONSOLE).cast(),
        _ => null(),
    }
}

unsafe extern "C" fn open_and_fail(plugin: *mut c_void, _: *mut *mut c_void, _: *mut Buffer) -> bool {
    let host = plugin.cast::<abi::Host>();
    // SAFETY: the host outlives the instance.
    unsafe { ((*host).fail)((*host).context, Bytes::text("too late")) };
    true
}

extern "C" fn poll(_: *mut c_void, _: *mut abi::PadEvent) -> bool {
    false
}

extern "C" fn rumble(_: *mut c_void, _: u32, _: f32, _: f32, _: u32) {}

extern "C" fn close(_: *mut c_void) {
    CLOSED.fetch_add(1, Ordering::Relaxed);
}

extern "C" fn read(_: *mut c_void, _: Bytes, _: u64, _: *mut Buffer, _: *mut Buffer) -> u32 {
    abi::FILE_NOT_FOUND
}

unsafe extern "C" fn list_odd_names(
    _: *mut c_void,
    _: Bytes,
    listing: *const abi::Listing,
    _: *mut Buffer,
) -> u32 {
    for name in ["", ".", "..", "data", "a/b", "addon"] {
        // SAFETY: the host lends the listing.
        unsafe { ((*listing).add)((*listing).context, Bytes::text(name), true) };
    }
    abi::FILE_OK
}

extern "C" fn name(_: *mut c_void, _: u32, _: *mut Buffer) -> bool {
    false
}

/// Completes the mission once for each byte of the arguments.
unsafe extern "C" fn complete_with_a_stray_name(
    _: *mut c_void,
    _: Bytes,
    arguments: Bytes,
    _: *const abi::World,
    commands: *const abi::Commands,
    _: *mut Buffer,
) {
    let name = Bytes { data: std::ptr::dangling(), len: 99 };
    let command = abi::Command { kind: abi::COMMAND_COMPLETE, name, ..Default::default() };
    for _ in 0..arguments.len {
        // SAFETY: the host lends the commands.
        unsafe { ((*commands).push)((*commands).context, &command) };
    }
}

#[test]
fn a_plugin_that_fails_as_it_starts_is_not_loaded() {
    assert_eq!(start("fail = true").err(), Some(Problem::Refused("no licence".into())));
}

#[test]
fn a_device_that_opens_as_its_plugin_fails_is_closed() {
    let reason = Pads::open(&start("").unwrap(), 0).unwrap().err().unwrap();
    assert!(reason.contains("too late"), "{reason}");
    assert_eq!(CLOSED.load(Ordering::Relaxed), 1);
}

#[test]
fn only_plain_names_are_listed() {
    let entries = start("").unwrap().files().unwrap().list("").unwrap();
    assert_eq!(entries.iter().map(|entry| entry.name.as_str()).collect::<Vec<_>>(), ["addon", "data"]);
}

fn lone_player() -> World {
    let points = vec![Point::new(kind::HUMAN_INFO, 1, 0, 1), Point::new(kind::HUMAN, 1, 0, 0)];
    World::new(&Scenario::new(Vec::new(), points), Setup::default()).unwrap()
}

/// The answer to a console command that gives `count` commands, and those that were taken.
fn win(count: usize) -> (String, Vec<Command>) {
    let (plugin, mut commands) = (start("").unwrap(), Vec::new());
    (plugin.run_console_command("win", &"x".repeat(count), &lone_player(), &mut commands), commands)
}

#[test]
fn the_name_of_a_command_that_has_none_is_not_read() {
    assert_eq!(win(1).1, [Command::End(Status::Complete)]);
}

#[test]
fn a_console_command_gives_no_more_than_a_replay_can_hold() {
    let (answer, commands) = win(1001);
    assert!(answer.contains("more than 1000 commands") && commands.is_empty(), "{answer}");

    let (mut world, inputs) = (lone_player(), Inputs { commands: win(1000).1, ..Inputs::default() });
    assert_eq!(inputs.commands.len(), 1000);
    let header = Header::new("alone");
    let mut recorder = Recorder::new(&header, &world);
    world.step(&inputs);
    recorder.record(&inputs, &world);
    Replay::read(&recorder.finish()).unwrap();
}

/// Replays and saves hold this text, so it must not change with the crate that writes the values.
#[test]
fn the_identity_of_a_plugin_is_always_spelt_the_same() {
    let plugin = start("z = 'a b'\nrate = 1.50\nlist = [1,'x' , true]\nmap = {b=2, a=0x10}").unwrap();
    let settings = r#" list=[1, "x", true] map={ a = 16, b = 2 } rate=1.5 z="a b""#;
    assert_eq!(plugin.identity(), oxops_sim::Plugins::identity("odd 2.0", settings));
    assert_eq!(plugin.identity(), "odd 2.0 (settings 4dc916c6)");
}
