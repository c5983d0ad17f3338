//! A small libretro front end, which loads the core's library. It numbers things as `libretro.h` does.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{CStr, CString, c_char, c_void};
use std::mem::transmute;
use std::path::Path;
use std::ptr;

use libloading::Library;
use libretro_core::{HwContextType, RawGameInfo, RawHwRenderCallback, RawKeyboardCallback, RawVariable};
use oxops_port::graphics::GlSurface;

use super::vfs;
use crate::support::plugins::library;

pub(super) const WIDTH: usize = 320;
pub(super) const HEIGHT: usize = 240;

/// A device, an index and an id.
pub(super) type Control = (u32, u32, u32);

/// What the front end offers the core, and what it has got from it.
#[derive(Default)]
pub(super) struct Desk {
    pub(super) held: HashMap<Control, i16>,
    /// The port in which they are held.
    pub(super) port: u32,
    /// The ports whose motors have run.
    pub(super) shaken: Vec<u32>,
    /// Whether each is down, its code and its character. They are sent from inside the poll.
    pub(super) keys: Vec<(bool, u32, u32)>,
    /// The last picture as RGB, top row first.
    pub(super) picture: Vec<[u8; 3]>,
    pub(super) samples: Vec<i16>,
    pub(super) rumble: Vec<u16>,
    pub(super) message: String,
    pub(super) is_shut_down: bool,
    /// The kinds of context that it grants, its favourite first.
    pub(super) grants: Vec<HwContextType>,
    pub(super) has_vfs: bool,
    saves: CString,
    keyboard: RawKeyboardCallback,
    pub(super) render: RawHwRenderCallback,
    context: Option<Box<dyn GlSurface>>,
    framebuffer: u32,
}

thread_local!(static DESK: RefCell<Desk> = RefCell::default());

pub(super) fn desk<T>(work: impl FnOnce(&mut Desk) -> T) -> T {
    DESK.with_borrow_mut(work)
}

/// Calls a function of the context's.
macro_rules! gl {
    ($name:literal $(, $argument:expr => $kind:ty)*) => {{
        let function = transmute::<*const c_void, extern "system" fn($($kind),*)>(load($name.as_ptr()));
        function($($argument),*)
    }};
}

unsafe extern "C" fn load(name: *const c_char) -> *const c_void {
    // SAFETY: it is a C string.
    let name = unsafe { CStr::from_ptr(name) }.to_str().unwrap();
    desk(|desk| desk.context.as_ref().unwrap().load(name))
}

extern "C" fn framebuffer() -> usize {
    desk(|desk| desk.framebuffer as usize)
}

extern "C" fn rumble(port: u32, _motor: u32, strength: u16) -> bool {
    desk(|desk| desk.rumble.push(strength));
    desk(|desk| desk.shaken.extend((strength > 0 && !desk.shaken.contains(&port)).then_some(port)));
    true
}

unsafe extern "C" fn environment(command: u32, data: *mut c_void) -> bool {
    // SAFETY: each command's argument is of the type that `libretro.h` gives.
    desk(|desk| unsafe {
        match command & 0xffff {
            6 => desk.message = CStr::from_ptr(*data.cast()).to_string_lossy().into(),
            7 => desk.is_shut_down = true,
            10 => return *data.cast::<u32>() == 1,
            12 => desk.keyboard = *data.cast(),
            14 if desk.grants.contains(&(*data.cast::<RawHwRenderCallback>()).context_type) => {
                let render = &mut *data.cast::<RawHwRenderCallback>();
                render.get_current_framebuffer = Some(framebuffer);
                type Load<T> = unsafe extern "C" fn(*const c_char) -> T;
                render.get_proc_address =
                    Some(transmute::<Load<*const c_void>, Load<Option<unsafe extern "C" fn()>>>(load));
                desk.render = *render;
            }
            15 if CStr::from_ptr((*data.cast::<RawVariable>()).key) == c"oxops_resolution" => {
                (*data.cast::<RawVariable>()).value = c"320x240".as_ptr();
            }
            23 => *data.cast() = rumble as *const (),
            31 => *data.cast() = desk.saves.as_ptr(),
            45 if desk.has_vfs => (*data.cast::<[*const (); 2]>())[1] = vfs::interface(),
            56 if !desk.grants.is_empty() => *data.cast() = desk.grants[0],
            _ => return false,
        }
        true
    })
}

unsafe extern "C" fn video(data: *const c_void, width: u32, height: u32, pitch: usize) {
    assert!(!data.is_null(), "this front end has not said that it can repeat a picture");
    assert_eq!((width as usize, height as usize), (WIDTH, HEIGHT));
    // SAFETY: the picture is that large, and the calls have OpenGL's own signatures.
    let picture = unsafe {
        if data.addr() == usize::MAX {
            let mut rgba = vec![[0u8; 4]; WIDTH * HEIGHT];
            gl!(c"glBindFramebuffer", 0x8d40 => u32, framebuffer() as u32 => u32);
            gl!(c"glReadPixels", 0 => i32, 0 => i32, width => u32, height => u32, 0x1908 => u32, 0x1401 => u32,
                rgba.as_mut_ptr() => *mut [u8; 4]);
            // What a front end's own drawing may leave: stencil, discard, no colour, another unit and row length.
            gl!(c"glEnable", 0x0b90 => u32);
            gl!(c"glEnable", 0x8c89 => u32);
            gl!(c"glColorMask", 0 => u8, 0 => u8, 0 => u8, 0 => u8);
            gl!(c"glActiveTexture", 0x84c1 => u32);
            gl!(c"glPixelStorei", 0x0cf2 => u32, 7 => i32);
            rgba.chunks(WIDTH).rev().flatten().map(|&[red, green, blue, _]| [red, green, blue]).collect()
        } else {
            assert_eq!(pitch, WIDTH * 4);
            let xrgb = std::slice::from_raw_parts(data.cast::<u32>(), WIDTH * HEIGHT);
            xrgb.iter().map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8)).collect()
        }
    };
    desk(|desk| desk.picture = picture);
}

unsafe extern "C" fn audio(samples: *const i16, frames: usize) -> usize {
    // SAFETY: each frame is two samples.
    desk(|desk| desk.samples.extend(unsafe { std::slice::from_raw_parts(samples, frames * 2) }));
    frames
}

extern "C" fn poll() {
    let (keys, keyboard) = desk(|desk| (std::mem::take(&mut desk.keys), desk.keyboard));
    for (down, code, character) in keys {
        // SAFETY: it is the core's callback.
        unsafe { keyboard.callback.unwrap()(down, code, character, 0) };
    }
}

extern "C" fn input(port: u32, device: u32, index: u32, id: u32) -> i16 {
    desk(|desk| desk.held.get(&(device, index, id)).copied().filter(|_| port == desk.port).unwrap_or(0))
}

/// The core, for one thread of one process.
pub(super) struct Core(Library);

macro_rules! call {
    ($core:expr, $name:literal $(, $argument:expr => $kind:ty)* $(; $result:ty)?) => {
        // SAFETY: this is its signature in `libretro.h`.
        unsafe { $core.0.get::<extern "C" fn($($kind),*) $(-> $result)?>($name).unwrap()($($argument),*) }
    };
}

fn c_path(path: &Path) -> CString {
    CString::new(path.as_os_str().as_encoded_bytes()).unwrap()
}

impl Core {
    pub(super) fn start(saves: &Path) -> Self {
        desk(|desk| desk.saves = c_path(saves));
        // SAFETY: it is our own library.
        let core = Self(unsafe { Library::new(library("retro_oxops")) }.unwrap());
        assert_eq!(call!(core, b"retro_api_version"; u32), 1);
        call!(core, b"retro_set_environment", environment as _ => *const ());
        call!(core, b"retro_set_video_refresh", video as _ => *const ());
        call!(core, b"retro_set_audio_sample_batch", audio as _ => *const ());
        call!(core, b"retro_set_input_poll", poll as _ => *const ());
        call!(core, b"retro_set_input_state", input as _ => *const ());
        call!(core, b"retro_init");
        core
    }

    pub(super) fn load(&self, content: Option<&Path>) -> bool {
        let path = content.map(c_path);
        let game = path.as_ref().map(|path| RawGameInfo { path: path.as_ptr(), ..RawGameInfo::default() });
        call!(self, b"retro_load_game", game.as_ref().map_or(ptr::null(), ptr::from_ref) => *const RawGameInfo; bool)
    }

    pub(super) fn unload(&self) {
        call!(self, b"retro_unload_game");
    }

    pub(super) fn reset(&self) {
        call!(self, b"retro_reset");
    }

    pub(super) fn run(&self, frames: usize) {
        for _ in 0..frames {
            call!(self, b"retro_run");
        }
    }

    pub(super) fn save(&self) -> Option<Vec<u8>> {
        let size = call!(self, b"retro_serialize_size"; usize);
        let mut state = vec![0xaa; size];
        let is_saved = call!(self, b"retro_serialize", state.as_mut_ptr() => *mut u8, size => usize; bool);
        is_saved.then_some(state)
    }

    pub(super) fn restore(&self, state: &[u8]) -> bool {
        call!(self, b"retro_unserialize", state.as_ptr() => *const u8, state.len() => usize; bool)
    }

    /// Puts a new context in the place of any that there is, with or without a warning to the core.
    pub(super) fn replace_context(&self, warns: bool) {
        let render = desk(|desk| desk.render);
        // SAFETY: those are the core's callbacks, and OpenGL's own signatures.
        unsafe {
            if warns {
                render.context_destroy.unwrap()();
            }
            desk(|desk| desk.context = None);
            desk(|desk| desk.context = Some(oxops_platform_sdl::offscreen_gl(false).unwrap()));
            let (mut colour, mut name) = (0, 0);
            gl!(c"glGenRenderbuffers", 1 => i32, &raw mut colour => *mut u32);
            gl!(c"glBindRenderbuffer", 0x8d41 => u32, colour => u32);
            gl!(c"glRenderbufferStorage", 0x8d41 => u32, 0x8058 => u32, 512 => i32, 512 => i32);
            gl!(c"glGenFramebuffers", 1 => i32, &raw mut name => *mut u32);
            // Each context's has another name, so that one of them is a name that the core has used.
            if desk(|desk| desk.framebuffer) == name {
                gl!(c"glGenFramebuffers", 1 => i32, &raw mut name => *mut u32);
            }
            gl!(c"glBindFramebuffer", 0x8d40 => u32, name => u32);
            gl!(c"glFramebufferRenderbuffer", 0x8d40 => u32, 0x8ce0 => u32, 0x8d41 => u32, colour => u32);
            desk(|desk| desk.framebuffer = name);
            render.context_reset.unwrap()();
        }
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        self.unload();
        call!(self, b"retro_deinit");
        desk(|desk| desk.context = None);
    }
}
