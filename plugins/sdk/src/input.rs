//! `oxops.input/1`: gamepads, or anything that can pose as one.

use std::ffi::c_void;

use oxops_port::gamepad::{Gamepads, PadId, Rumble};

use crate::abi::{self, Buffer};
use crate::export::Offer;
use crate::{Error, Plugin, guard};

/// Supplies pads, which join those of `input.gamepad`.
pub trait Input: Plugin {
    /// Starts to watch for them. Their ids must be below 65536.
    fn open(&self) -> Result<Box<dyn Gamepads>, Error>;
}

type Device = Box<dyn Gamepads>;

#[doc(hidden)]
pub const fn offer<P: Input>() -> Offer<P> {
    Offer::new(
        &const {
            abi::InputTable {
                size: size_of::<abi::InputTable>(),
                open: open::<P>,
                poll,
                rumble,
                close: guard::free::<Device>,
            }
        },
    )
}

unsafe extern "C" fn open<P: Input>(
    plugin: *mut c_void,
    device: *mut *mut c_void,
    error: *mut Buffer,
) -> bool {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe {
        guard::call(plugin, |input: &P| {
            let opened = input.open().map(|pads| *device = guard::new_device::<P, Device>(plugin, pads));
            opened.map_err(|reason| Buffer::append(error, reason.to_string().as_bytes())).is_ok()
        })
    }
}

unsafe extern "C" fn poll(device: *mut c_void, event: *mut abi::PadEvent) -> bool {
    let next = |pads: &mut Device| std::iter::from_fn(|| pads.poll_event()).find_map(abi::PadEvent::new);
    // SAFETY: the host passes a device from `open`, and room for an event.
    unsafe { guard::call_device(device, next).map(|next| *event = next).is_some() }
}

unsafe extern "C" fn rumble(device: *mut c_void, pad: u32, heavy: f32, light: f32, milliseconds: u32) {
    let rumble = Rumble { heavy, light, milliseconds };
    // SAFETY: the host passes a device from `open`.
    unsafe { guard::call_device(device, |pads: &mut Device| pads.rumble(PadId(pad), rumble)) }
}
