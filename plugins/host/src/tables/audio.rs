//! Sound outputs.

use std::ffi::c_void;
use std::sync::Arc;

use oxops_plugin_abi::{self as abi, Buffer};
use oxops_port::audio::{AudioError, Output, PREFERRED_RATE, Source, StereoFrame};

use crate::Plugin;

struct Speaker {
    plugin: Arc<Plugin>,
    table: abi::AudioTable,
    device: Option<*mut c_void>,
    spare: Box<dyn Output>,
    uses_spare: bool,
}

impl Plugin {
    /// Its sound output, not yet started, if it has one. `spare` takes over if the plugin is switched off.
    pub fn output(self: &Arc<Self>, spare: Box<dyn Output>) -> Option<Box<dyn Output>> {
        let table = self.offered.audio?;
        Some(Box::new(Speaker { plugin: self.clone(), table, device: None, spare, uses_spare: false }))
    }
}

impl Speaker {
    fn close(&mut self) {
        if let Some(device) = self.device.take() {
            // SAFETY: this is the device's last use.
            unsafe { (self.table.close)(device) }
        }
    }
}

impl Output for Speaker {
    fn start(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError> {
        self.close();
        self.uses_spare = self.plugin.failure().is_some();
        if self.uses_spare {
            return self.spare.start(source);
        }
        let (mut device, mut rate) = (std::ptr::null_mut(), PREFERRED_RATE);
        let opened = self.plugin.call(|plugin| {
            let source = abi::Source { context: Box::into_raw(Box::new(source)).cast(), fill, release };
            // SAFETY: the source is the plugin's until it releases it, and the rest lasts for the call.
            let opened = Buffer::with_text(|error| unsafe {
                (self.table.open)(plugin, &source, &mut device, &mut rate, error)
            });
            self.device = opened.0.then_some(device);
            opened
        });
        match opened {
            Some((true, _)) => Ok(rate),
            Some((false, reason)) => Err(AudioError::NoDevice(reason)),
            None => Err(AudioError::NoDevice(self.plugin.why_off())),
        }
    }

    fn is_lost(&mut self) -> bool {
        if self.uses_spare {
            return self.spare.is_lost();
        }
        self.device.is_some_and(|device| {
            // SAFETY: the device is open, and on its own thread.
            self.plugin.call(|_| unsafe { (self.table.is_lost)(device) }).unwrap_or(true)
        })
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.close();
    }
}

unsafe extern "C" fn fill(context: *mut c_void, samples: *mut f32, frames: usize) {
    // SAFETY: the context is a source that has not been released, and the plugin passes room for that many.
    // C need not have initialised that room, and a slice must be.
    unsafe {
        let samples = samples.cast::<StereoFrame>();
        samples.write_bytes(0, frames);
        (*context.cast::<Box<dyn Source>>()).fill(abi::slice_mut(samples, frames));
    }
}

unsafe extern "C" fn release(context: *mut c_void) {
    // SAFETY: the plugin calls this once.
    drop(unsafe { Box::from_raw(context.cast::<Box<dyn Source>>()) });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads the frames that it is given, as safe code may.
    struct Adder;

    impl Source for Adder {
        fn fill(&mut self, frames: &mut [StereoFrame]) {
            frames.as_flattened_mut().iter_mut().for_each(|sample| *sample += 0.5);
        }
    }

    #[test]
    fn a_source_never_sees_what_lay_in_the_plugins_room() {
        let (mut source, mut room): (Box<dyn Source>, _) = (Box::new(Adder), [9.0; 5]);
        // SAFETY: the context is a source, and there is room for two frames.
        unsafe { fill((&raw mut source).cast(), room.as_mut_ptr(), 2) };
        assert_eq!(room, [0.5, 0.5, 0.5, 0.5, 9.0]);
    }
}
