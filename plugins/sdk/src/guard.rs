//! Keeping panics inside the plugin.

use std::cell::Cell;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once, PoisonError};

use crate::abi::{self, Bytes};

/// The most errors that are logged of one instance.
const MAX_WARNINGS: usize = 10;

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
    static PLACE: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs `body`, and describes its panic if it has one.
pub(crate) fn catch<R>(body: impl FnOnce() -> R) -> Result<R, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(note_places);
    let was_guarded = IS_GUARDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(body));
    IS_GUARDED.set(was_guarded);
    outcome.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        format!("it panicked{}: {text}", PLACE.try_with(Cell::take).ok().flatten().unwrap_or_default())
    })
}

/// A library has a panic hook of its own. This one leaves guarded panics to the host's log, unless a
/// full backtrace was asked for.
fn note_places() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(|place| format!(" at {}:{}", place.file(), place.line()));
        // It is gone while a thread ends, and a panic in here would abort.
        PLACE.try_with(|noted| noted.set(place)).ok();
        if !IS_GUARDED.get() || std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value == "full") {
            print(panic);
        }
    }));
}

/// Runs `body`. If it panics, the plugin is switched off, and so the host ignores the default that it gets.
fn run<R: Default>(host: abi::Host, body: impl FnOnce() -> R) -> R {
    catch(body).unwrap_or_else(|reason| {
        // SAFETY: the host outlives the instance and its devices.
        unsafe { (host.fail)(host.context, Bytes::text(&reason)) };
        R::default()
    })
}

/// What `plugin` and `device` pointers point to.
pub(crate) struct Guarded<T> {
    host: abi::Host,
    warned: Mutex<Vec<String>>,
    value: T,
}

impl<T> Guarded<T> {
    pub(crate) fn boxed(host: abi::Host, value: T) -> *mut c_void {
        Box::into_raw(Box::new(Self { host, warned: Mutex::default(), value })).cast()
    }
}

/// Calls a plugin. `plugin` must be a live `Guarded<P>`.
pub(crate) unsafe fn call<P, R: Default>(plugin: *mut c_void, body: impl FnOnce(&P) -> R) -> R {
    // SAFETY: as the caller promises.
    let plugin = unsafe { &*plugin.cast::<Guarded<P>>() };
    run(plugin.host, || body(&plugin.value))
}

/// Logs an error, unless that has been logged before. `plugin` must be a live `Guarded<P>`.
pub(crate) unsafe fn warn_once<P>(plugin: *mut c_void, text: String) {
    // SAFETY: as the caller promises.
    let Guarded { host, warned, .. } = unsafe { &*plugin.cast::<Guarded<P>>() };
    let mut warned = warned.lock().unwrap_or_else(PoisonError::into_inner);
    if warned.len() < MAX_WARNINGS && !warned.contains(&text) {
        // SAFETY: the host outlives the instance.
        unsafe { (host.log)(host.context, abi::LOG_WARN, Bytes::text(&text)) };
        warned.push(text);
    }
}

/// Calls a device. `device` must be a live `Guarded<D>` that this thread made.
#[cfg(feature = "port")]
pub(crate) unsafe fn call_device<D, R: Default>(device: *mut c_void, body: impl FnOnce(&mut D) -> R) -> R {
    // SAFETY: as the caller promises.
    let device = unsafe { &mut *device.cast::<Guarded<D>>() };
    run(device.host, || body(&mut device.value))
}

/// Hands out a device of `plugin`, which must be a live `Guarded<P>`.
#[cfg(feature = "port")]
pub(crate) unsafe fn new_device<P, D>(plugin: *mut c_void, device: D) -> *mut c_void {
    // SAFETY: as the caller promises.
    Guarded::boxed(unsafe { (*plugin.cast::<Guarded<P>>()).host }, device)
}

/// The `destroy` of a plugin, and the `close` of a device.
pub(crate) unsafe extern "C" fn free<T>(guarded: *mut c_void) {
    // SAFETY: the host passes what `Guarded::<T>::boxed` gave it, for the last time.
    let guarded = unsafe { Box::from_raw(guarded.cast::<Guarded<T>>()) };
    run(guarded.host, || drop(guarded));
}
