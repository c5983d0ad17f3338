//! Keeping time with a Wayland compositor, by its frame callbacks.
//!
//! A driver's own vsync waits for them too, but Mesa's Vulkan does so with no time limit, and a hidden
//! window gets none. SDL's OpenGL has a limit, but waits after the frame is drawn, which is a frame of lag.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::{self, NonNull};
use std::time::{Duration, Instant};

use oxops_port::graphics::FramePacer;
use sdl2::sys;
use sdl2::video::Window;
use wayland_sys::client::{WaylandClient, wayland_client_option, wl_display, wl_event_queue, wl_proxy};
use wayland_sys::common::{wl_interface, wl_message};

/// Longer than a refresh of the slowest display. A hidden window runs at this pace.
const PATIENCE: Duration = Duration::from_millis(50);
/// The opcode of `wl_surface.frame`.
const FRAME: u32 = 3;
const CALLBACK: &wl_interface = &wl_interface {
    name: c"wl_callback".as_ptr(),
    version: 1,
    request_count: 0,
    requests: ptr::null(),
    event_count: 1,
    events: &wl_message { name: c"done".as_ptr(), signature: c"u".as_ptr(), types: &ptr::null() },
};
static LISTENER: [unsafe extern "C" fn(*const Cell<bool>, *mut wl_proxy, u32); 1] = [on_done];

/// `SDL_SysWMinfo` as it is on Wayland. The bindings give only its size.
#[repr(C, align(8))]
struct WindowInfo {
    version: [u8; 3],
    subsystem: u32,
    display: *mut wl_display,
    surface: *mut wl_proxy,
    rest: [u8; 56],
}

pub(crate) struct FrameCallbacks {
    api: &'static WaylandClient,
    display: *mut wl_display,
    /// Ours alone, so that waiting handles none of SDL's events.
    queue: NonNull<wl_event_queue>,
    /// A wrapper of the window's surface, whose callbacks go to `queue`.
    surface: NonNull<wl_proxy>,
    /// The callback that has been asked for, and whether it has come.
    callback: Option<NonNull<wl_proxy>>,
    is_done: Box<Cell<bool>>,
    /// Keeps the display and the surface alive.
    _window: Window,
}

impl FrameCallbacks {
    /// `None` unless the window is on Wayland.
    pub(crate) fn new(window: &Window) -> Option<Self> {
        if window.subsystem().current_video_driver() != "wayland" {
            return None;
        }
        let api = wayland_client_option()?;
        let (display, surface) = (ptr::null_mut(), ptr::null_mut());
        let mut info = WindowInfo { version: [2, 0, 6], subsystem: 0, display, surface, rest: [0; 56] };
        // SAFETY: the window is alive, and `info` is as large as SDL's struct. On Wayland SDL fills in a live
        // display and surface.
        unsafe {
            if sys::SDL_GetWindowWMInfo(window.raw(), (&raw mut info).cast()) != sys::SDL_bool::SDL_TRUE {
                return None;
            }
            let queue = NonNull::new((api.wl_display_create_queue)(info.display))?;
            let surface = NonNull::new((api.wl_proxy_create_wrapper)(info.surface))?;
            (api.wl_proxy_set_queue)(surface.as_ptr(), queue.as_ptr());
            let (display, _window) = (info.display, window.clone());
            Some(Self { api, display, queue, surface, callback: None, is_done: Box::default(), _window })
        }
    }

    /// Asks for a callback, which goes to the compositor with the next picture.
    fn request(&mut self) {
        self.forget();
        let (api, is_done) = (self.api, ptr::from_ref(&*self.is_done).cast_mut().cast());
        // SAFETY: the request takes one new id, the listener fits the interface, and the callback is destroyed
        // before `is_done` is.
        unsafe {
            let new_id = ptr::null_mut::<c_void>();
            let made = (api.wl_proxy_marshal_constructor)(self.surface.as_ptr(), FRAME, CALLBACK, new_id);
            self.callback = NonNull::new(made).inspect(|_| {
                (api.wl_proxy_add_listener)(made, LISTENER.as_ptr().cast_mut().cast(), is_done);
            });
        }
    }

    fn forget(&mut self) {
        self.is_done.set(false);
        if let Some(callback) = self.callback.take() {
            // SAFETY: it is ours, and is not used again.
            unsafe { (self.api.wl_proxy_destroy)(callback.as_ptr()) }
        }
    }

    /// Handles what has come for our queue, or comes within `time`. Returns whether the connection is sound.
    fn dispatch(&self, time: Duration) -> bool {
        let (api, display, queue) = (self.api, self.display, self.queue.as_ptr());
        // SAFETY: both are alive, and a read that is prepared is then either made or cancelled.
        unsafe {
            if (api.wl_display_prepare_read_queue)(display, queue) == 0 {
                (api.wl_display_flush)(display);
                let fd = (api.wl_display_get_fd)(display);
                let mut socket = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
                if libc::poll(&mut socket, 1, time.as_millis() as i32 + 1) > 0 {
                    (api.wl_display_read_events)(display);
                } else {
                    (api.wl_display_cancel_read)(display);
                }
            }
            (api.wl_display_dispatch_queue_pending)(display, queue) >= 0
        }
    }
}

unsafe extern "C" fn on_done(is_done: *const Cell<bool>, _callback: *mut wl_proxy, _time: u32) {
    // SAFETY: it outlives the callback, and only its own thread dispatches the queue.
    unsafe { (*is_done).set(true) }
}

impl FramePacer for FrameCallbacks {
    fn wait(&mut self) {
        let deadline = Instant::now() + PATIENCE;
        while self.callback.is_some() && !self.is_done.get() {
            // One that is late stays asked for: more would pile up in the compositor.
            if !deadline.checked_duration_since(Instant::now()).is_some_and(|left| self.dispatch(left)) {
                return;
            }
        }
        self.request();
    }
}

impl Drop for FrameCallbacks {
    fn drop(&mut self) {
        self.forget();
        // SAFETY: both are ours, and nothing else is left on the queue.
        unsafe {
            (self.api.wl_proxy_wrapper_destroy)(self.surface.as_ptr());
            (self.api.wl_event_queue_destroy)(self.queue.as_ptr());
        }
    }
}
