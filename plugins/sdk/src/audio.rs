//! `oxops.audio/1`: sound outputs.

use std::ffi::c_void;

use oxops_port::audio::{Output, Source, StereoFrame};

use crate::abi::{self, Buffer};
use crate::export::Offer;
use crate::{Plugin, guard};

/// A sound output, which `audio.backend` names by the plugin's id.
pub trait Speaker: Plugin {
    /// An output that has not started. It is started once, and must drop its source when it is dropped.
    fn output(&self) -> Box<dyn Output>;
}

type Device = Box<dyn Output>;

struct Mixer(abi::Source);

// SAFETY: a source may be used on any one thread at a time.
unsafe impl Send for Mixer {}

impl Source for Mixer {
    fn fill(&mut self, frames: &mut [StereoFrame]) {
        // SAFETY: the source is ours until it is released.
        unsafe { (self.0.fill)(self.0.context, frames.as_mut_ptr().cast(), frames.len()) }
    }
}

impl Drop for Mixer {
    fn drop(&mut self) {
        // SAFETY: this is its last use.
        unsafe { (self.0.release)(self.0.context) }
    }
}

#[doc(hidden)]
pub const fn offer<P: Speaker>() -> Offer<P> {
    Offer::new(
        &const {
            abi::AudioTable {
                size: size_of::<abi::AudioTable>(),
                open: open::<P>,
                is_lost,
                close: guard::free::<Device>,
            }
        },
    )
}

unsafe extern "C" fn open<P: Speaker>(
    plugin: *mut c_void,
    source: *const abi::Source,
    device: *mut *mut c_void,
    rate: *mut u32,
    error: *mut Buffer,
) -> bool {
    // SAFETY: the host passes our instance, gives us the source, and lends the rest for this call.
    unsafe {
        let source = Box::new(Mixer(*source));
        guard::call(plugin, |speaker: &P| {
            let mut output = speaker.output();
            let started = output.start(source);
            match &started {
                Ok(actual) => (*rate, *device) = (*actual, guard::new_device::<P, Device>(plugin, output)),
                Err(reason) => _ = Buffer::append(error, reason.to_string().as_bytes()),
            }
            started.is_ok()
        })
    }
}

unsafe extern "C" fn is_lost(device: *mut c_void) -> bool {
    // SAFETY: the host passes a device from `open`.
    unsafe { guard::call_device(device, |output: &mut Device| output.is_lost()) }
}
