//! What [`export_plugin!`](crate::export_plugin) expands to. None of it is for direct use.

use std::ffi::c_void;
use std::marker::PhantomData;

pub use crate::abi::Entry;
use crate::abi::{self, Buffer, Bytes};
use crate::guard::{self, Guarded};
use crate::{Host, Plugin};

/// A table under its name. Its functions take their `plugin` for a `P`, so no other type may offer it.
pub struct Offer<P> {
    name: &'static str,
    table: *const c_void,
    plugin: PhantomData<fn(P) -> P>,
}

impl<P> Offer<P> {
    pub(crate) const fn new<T: abi::Table>(table: &'static T) -> Self {
        Self { name: T::NAME, table: std::ptr::from_ref(table).cast(), plugin: PhantomData }
    }
}

/// The tables of a plugin.
pub trait Exported: Plugin {
    /// All of them.
    const TABLES: &[Offer<Self>];
}

/// The exported static.
pub const fn entry<P: Exported>(version: &'static str) -> Entry {
    let (id, version, about) = (Bytes::text(P::ID), Bytes::text(version), Bytes::text(P::ABOUT));
    Entry {
        major: abi::MAJOR,
        minor: abi::MINOR,
        size: size_of::<Entry>(),
        descriptor: abi::Descriptor { id, version, about },
        create: Some(create::<P>),
    }
}

unsafe extern "C" fn create<P: Exported>(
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
                *instance = abi::Instance { plugin, table: Some(table::<P>), destroy: Some(guard::free::<P>) }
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

unsafe extern "C" fn table<P: Exported>(_plugin: *mut c_void, name: Bytes) -> *const c_void {
    // SAFETY: the name lasts for this call.
    let name = unsafe { name.as_slice() };
    P::TABLES.iter().find(|offer| offer.name.as_bytes() == name).map_or(std::ptr::null(), |offer| offer.table)
}
