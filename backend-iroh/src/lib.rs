//! Datagrams that cross routers and reach browsers, through [iroh](https://docs.rs/iroh).
//!
//! [`Iroh`] implements the port's [`Invites`]. A host waits at a relay under a new key. Each of a guest's sockets
//! is a QUIC connection to that key, and each datagram of ours is one of QUIC's. They go through the relay at
//! first, and directly once iroh has found a way through the routers. Of iroh's services only the relay is used:
//! not its DNS, and no port mapping.
//!
//! | module | job |
//! | --- | --- |
//! | `host`, `guest` | the two kinds of tunnel |
//! | `connection` | a guest's introduction, and the datagrams that follow it |
//! | `relay` | an endpoint, and the watch on its relay |
//! | `background` | where iroh's futures run: a thread, or the browser's own loop |
//! | `tls`, `fetch` | trusting a private relay; reading a file over HTTPS. A browser does both by itself |

mod background;
mod connection;
#[cfg(not(target_family = "wasm"))]
mod fetch;
mod guest;
mod host;
#[cfg(test)]
#[path = "../../core/formats/tests/formats/mutation.rs"]
mod mutation;
mod relay;
#[cfg(not(target_family = "wasm"))]
mod tls;

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use oxops_port::datagram::{Invite, Invites, Key, Tunnel};

#[cfg(not(target_family = "wasm"))]
pub use self::fetch::fetch;
use self::relay::Relays;

/// Invites, by iroh.
#[derive(Clone, Copy, Debug, Default)]
pub struct Iroh;

impl Invites for Iroh {
    fn host(&self, relay: Option<&str>, certificate: Option<&[u8]>) -> io::Result<Arc<dyn Tunnel>> {
        Ok(Arc::new(host::Host::start(Relays::new(relay, certificate)?)?))
    }

    fn join(
        &self,
        invite: &Invite,
        identity: &Key,
        certificate: Option<&[u8]>,
    ) -> io::Result<Arc<dyn Tunnel>> {
        Ok(Arc::new(guest::Guest::start(Relays::new(Some(&invite.relay), certificate)?, invite, identity)?))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The last of an error's causes. Those before it name only the layers of a library.
fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error).to_string()
}

fn random<const N: usize>() -> [u8; N] {
    let bytes = iroh::SecretKey::generate().to_bytes();
    std::array::from_fn(|index| bytes[index])
}
