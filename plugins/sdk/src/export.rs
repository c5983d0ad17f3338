//! What [`export_plugin!`](crate::export_plugin) expands to. None of it is for direct use.

use std::ffi::c_void;

pub use crate::abi::Entry;
use crate::abi::{self, Buffer, Bytes};
use crate::guard::{self, Guarded};
use crate::{Host, Plugin};

/// A table under its name.
pub struct Offer {
    name: &'static str,
    table: *const c_void,
}

impl Offer {
    pub(crate) const fn new<T: abi::Table>(table: &'static T) -> Self {
        Self { name: T::NAME, table: std::ptr::from_ref(table).cast() }
    }
}

/// The tables of a plugin.
pub trait Offers {
    /// All of them.
    const ALL: &[Offer];
}

/// The exported static.
pub const fn entry<P: Plugin, O: Offers>(version: &'static str) -> Entry {
    let (id, version, about) = (Bytes::text(P::ID), Bytes::text(version), Bytes::text(P::ABOUT));
    Entry {
        major: abi::MAJOR,
        minor: abi::MINOR,
        size: size_of::<Entry>(),
        descriptor: abi::Descriptor { id, version, about },
        create: Some(create::<P, O>),
    }
}

unsafe extern "C" fn create<P: Plugin, O: Offers>(
    host: *const abi::Host,
    instance: *mut abi::Instance,
    error: *mut Buffer,
) -> bool {
    // SAFETY: the host outlives the instance, and `P::new` can only borrow it.
    let host = Host(unsafe { *host });
    match guard::catch(|| P::new(&host).map_err(|error| error.to_string())).flatten() {
        Ok(plugin) => {
            let plugin = Guarded::boxed(host.0, plugin);
            // SAFETY: the host passes room for an instance.
            unsafe {
                *instance = abi::Instance { plugin, table: Some(table::<O>), destroy: Some(guard::free::<P>) }
            };
            true
        }
        Err(reason) => {
            // SAFETY: the buffer is ours for this call.
            unsafe { Buffer::append(error, reason.as_bytes()) };
            false
        }
    }
}

unsafe extern "C" fn table<O: Offers>(_plugin: *mut c_void, name: Bytes) -> *const c_void {
    // SAFETY: the name lasts for this call.
    let name = unsafe { name.as_slice() };
    O::ALL.iter().find(|offer| offer.name.as_bytes() == name).map_or(std::ptr::null(), |offer| offer.table)
}
