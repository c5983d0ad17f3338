//! The site's second module, which the page fetches when somebody joins by invite.
//!
//! It is a guest's side of `oxops-backend-iroh` and nothing else, so that nobody downloads it before the menu.
//! `page/invites.js` carries datagrams between it and the game's module.

#![cfg(target_family = "wasm")]

use std::sync::Arc;

use oxops_backend_iroh::Iroh;
use oxops_port::datagram::{self, Invite, Invites, Reach};
use wasm_bindgen::prelude::*;

/// The way to one host.
#[wasm_bindgen]
pub struct Tunnel(Arc<dyn datagram::Tunnel>);

#[wasm_bindgen]
impl Tunnel {
    /// Starts to reach the relay.
    #[wasm_bindgen(constructor)]
    pub fn new(relay: String, key: &[u8], secret: &[u8], identity: &[u8]) -> Result<Self, JsError> {
        let invite = Invite { relay, key: key.try_into()?, secret: secret.try_into()? };
        Ok(Self(Iroh.join(&invite, identity.try_into()?, None)?))
    }

    /// Opens a socket.
    pub fn bind(&self) -> Result<Socket, JsError> {
        Ok(Socket(self.0.bind(self.0.resolve("", 0)?)?))
    }

    /// How far it has got, as a word, or else why the relay cannot be reached.
    pub fn reach(&self) -> String {
        match self.0.reach() {
            // A browser tells a page no more than that, whether the relay is silent or has a bad certificate.
            Reach::RelayDown(_) | Reach::RelayUntrusted(_) => "WebSocket failed",
            Reach::AtRelay => "at-relay",
            Reach::Refused => "refused",
            Reach::Relayed | Reach::Direct => "relayed",
            _ => "starting",
        }
        .to_owned()
    }
}

/// One connection to that host.
#[wasm_bindgen]
pub struct Socket(Box<dyn datagram::Socket>);

#[wasm_bindgen]
impl Socket {
    /// Sends a datagram to the host.
    pub fn send(&mut self, datagram: &[u8]) {
        self.0.send(self.0.address(), datagram);
    }

    /// The next datagram from the host, if one waits.
    pub fn receive(&mut self) -> Option<Vec<u8>> {
        let mut buffer = vec![0; self.0.largest_datagram()];
        let (length, _) = self.0.receive(&mut buffer)?;
        buffer.truncate(length);
        Some(buffer)
    }
}
