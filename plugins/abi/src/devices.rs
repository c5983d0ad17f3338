//! The tables for sound outputs, gamepads and files.

use std::ffi::c_void;

use crate::{Buffer, Bytes};

declare! {
    constants {
        /// The name of `AudioTable`.
        AUDIO_TABLE: &str = "oxops.audio/1";
        /// The name of `InputTable`.
        INPUT_TABLE: &str = "oxops.input/1";
        /// The name of `FilesTable`.
        FILES_TABLE: &str = "oxops.files/1";

        /// Kinds of `PadEvent`: it was plugged in, and `code` is its lettering: Xbox, PlayStation or Nintendo,
        /// from 0;
        PAD_CONNECTED: u32 = 0;
        /// it was unplugged;
        PAD_DISCONNECTED: u32 = 1;
        /// the button `code` went down (`value` is 1) or up (0). From 0: south, east, west, north, left and
        /// right shoulder, left and right stick, select, start, guide, and the cross's up, down, left and right;
        PAD_BUTTON: u32 = 2;
        /// the axis `code` moved to `value`. From 0: the left stick's X and Y, the right's (-1 to 1, growing
        /// rightwards and upwards), and the left and right trigger (0 to 1).
        PAD_AXIS: u32 = 3;

        /// Results of `FilesTable`: success,
        FILE_OK: u32 = 0;
        /// nothing has that name,
        FILE_NOT_FOUND: u32 = 1;
        /// a file was wanted and it is a folder,
        FILE_NOT_A_FILE: u32 = 2;
        /// it is longer than the limit,
        FILE_TOO_LARGE: u32 = 3;
        /// or any other failure.
        FILE_FAILED: u32 = 4;
    }

    /// The mixer. The plugin may copy this, keep it and use it on any one thread at a time, until it releases it.
    struct Source {
        /// The host's.
        context: *mut c_void,
        /// Writes the next `frames` pairs of samples, left then right, from -1 to 1. It never waits.
        fill: unsafe extern "C" fn(context: *mut c_void, samples: *mut f32, frames: usize),
        /// Gives it back. Call this once, even if `open` fails. It works until then, but `plugins check` fails a
        /// plugin that keeps it past `close`.
        release: unsafe extern "C" fn(context: *mut c_void),
    }

    /// A sound output, for `audio.backend`.
    struct AudioTable {
        /// The size of this struct.
        size: usize,
        /// Starts to pull from `source`. `rate` holds the frames a second that the host would like, and gets
        /// those that it will have: 8000 to 384000.
        open: unsafe extern "C" fn(plugin: *mut c_void, source: *const Source, device: *mut *mut c_void, rate: *mut u32, error: *mut Buffer) -> bool,
        /// Whether the device has gone. The host then closes it and opens another.
        is_lost: unsafe extern "C" fn(device: *mut c_void) -> bool,
        /// The last call for a device.
        close: unsafe extern "C" fn(device: *mut c_void),
    }

    /// Something that happened to a pad.
    #[derive(Default, PartialEq)]
    struct PadEvent {
        /// A `PAD_` number, which says what the rest means.
        kind: u32,
        /// Which pad. The plugin chooses the number, below 65536.
        pad: u32,
        /// A lettering, a button or an axis.
        code: u32,
        /// Its position.
        value: f32,
    }

    /// Gamepads, or anything that can pose as one. They join those of `input.gamepad`.
    struct InputTable {
        /// The size of this struct.
        size: usize,
        /// Starts to watch for pads.
        open: unsafe extern "C" fn(plugin: *mut c_void, device: *mut *mut c_void, error: *mut Buffer) -> bool,
        /// Gives the next event, or returns false if there is none just now. It never waits. Giving more than
        /// 4096 without a pause switches the plugin off.
        poll: unsafe extern "C" fn(device: *mut c_void, event: *mut PadEvent) -> bool,
        /// Runs a pad's heavy and light motor, from 0 to 1, in place of any rumble in progress.
        rumble: unsafe extern "C" fn(device: *mut c_void, pad: u32, heavy: f32, light: f32, milliseconds: u32),
        /// The last call for a device.
        close: unsafe extern "C" fn(device: *mut c_void),
    }

    /// Takes the names in a folder.
    struct Listing {
        /// The host's.
        context: *mut c_void,
        /// Adds one, in any order.
        add: unsafe extern "C" fn(context: *mut c_void, name: Bytes, is_folder: bool),
    }

    /// Game data, laid out like a game folder, which is searched before the game's own. Paths are relative,
    /// separated by `/` and spelt as `list` gave them. The empty path is the top.
    struct FilesTable {
        /// The size of this struct.
        size: usize,
        /// Writes a whole file of at most `limit` bytes to `content`. Returns a `FILE_` number.
        read: unsafe extern "C" fn(plugin: *mut c_void, path: Bytes, limit: u64, content: *mut Buffer, error: *mut Buffer) -> u32,
        /// Names what lies directly in a folder. Returns a `FILE_` number.
        list: unsafe extern "C" fn(plugin: *mut c_void, folder: Bytes, listing: *const Listing, error: *mut Buffer) -> u32,
    }
}
