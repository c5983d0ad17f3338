//! The exported static, and what each side can always ask of the other.

use std::ffi::c_void;

declare! {
    constants {
        /// The major version of this interface. A plugin with another is refused.
        MAJOR: u32 = 1;
        /// The minor version, which grows when tables are added. A plugin with any other loads.
        MINOR: u32 = 2;
        /// Levels for `Host::log`: something that the user should mend,
        LOG_WARN: u32 = 0;
        /// something that they may like to know,
        LOG_INFO: u32 = 1;
        /// and something for the plugin's author.
        LOG_DEBUG: u32 = 2;
    }

    /// Borrowed bytes. Text is UTF-8, with no terminator.
    struct Bytes {
        /// The first byte. It may be null if there are none.
        data: *const u8,
        /// How many they are.
        len: usize,
    }

    /// Bytes that the host owns and the plugin may change.
    struct Buffer {
        /// The first byte. It is not aligned, and moves when the buffer is resized.
        data: *mut u8,
        /// How many they are.
        len: usize,
        /// The host's.
        context: *mut c_void,
        /// Sets the length, adding zeros. Past the host's limit it changes nothing and returns false.
        resize: unsafe extern "C" fn(buffer: *mut Buffer, len: usize) -> bool,
    }

    /// The host, as one instance of a plugin sees it. It lasts until `Instance::destroy` returns, and may be
    /// called on any thread.
    struct Host {
        /// The host's minor version.
        minor: u32,
        /// The host's.
        context: *mut c_void,
        /// Writes a line to the log.
        log: unsafe extern "C" fn(context: *mut c_void, level: u32, text: Bytes),
        /// Gives item `index` of a key in `[plugin.ID]` as text, or returns false if there is none. A value
        /// that is not a list is item 0. The text lasts as long as the host. Ask during `create`: the user
        /// is warned of keys that were not asked for by then.
        setting: unsafe extern "C" fn(context: *mut c_void, key: Bytes, index: usize, value: *mut Bytes) -> bool,
        /// Switches the plugin off. The results of calls in progress are ignored, and the host starts no
        /// others but `close` and `destroy`. A device that a call in progress says it has opened is closed.
        fail: unsafe extern "C" fn(context: *mut c_void, reason: Bytes),
        /// A table of the host's, or null if it has none of that name. None is defined yet.
        table: unsafe extern "C" fn(context: *mut c_void, name: Bytes) -> *const c_void,
    }

    /// A running plugin.
    struct Instance {
        /// The plugin's own, handed to each of its functions. It may be null.
        plugin: *mut c_void,
        /// The table of that name, or null if it offers none. A table lasts as long as the instance, begins
        /// with its own size, and has no null function.
        table: Option<unsafe extern "C" fn(plugin: *mut c_void, name: Bytes) -> *const c_void>,
        /// The last call, after every device is closed. It may be null.
        destroy: Option<unsafe extern "C" fn(plugin: *mut c_void)>,
    }

    /// What a plugin says of itself, in static text.
    struct Descriptor {
        /// 1 to 64 small letters, digits and underscores. The id `x` belongs in the library `oxops_x`.
        id: Bytes,
        /// Its own version. Replays and servers compare it, if the plugin changes play.
        version: Bytes,
        /// One line for the options screen.
        about: Bytes,
    }

    /// The type of `oxops_entry`. The host reads the version and the size before anything else.
    struct Entry {
        /// `MAJOR`.
        major: u32,
        /// `MINOR`.
        minor: u32,
        /// The size of this struct.
        size: usize,
        /// Who it is.
        descriptor: Descriptor,
        /// Starts an instance, of which there may be several. `instance` begins as zeros.
        create: Option<unsafe extern "C" fn(host: *const Host, instance: *mut Instance, error: *mut Buffer) -> bool>,
    }
}

// SAFETY: an entry points only to static text and to code.
unsafe impl Sync for Entry {}
