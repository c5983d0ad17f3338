//! The network, which in a browser is invites and nothing else. The site's second module does the work.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;

use oxops_frontend::port::datagram::{
    Invite, Invites, Key, Network, Reach, Socket, Tunnel, stand_in_address,
};
use wasm_bindgen::prelude::*;

// A socket must be `Send`, which no object of the page's is, so both go by numbers.
#[wasm_bindgen(raw_module = "../invites.js")]
extern "C" {
    #[wasm_bindgen(js_name = openTunnel)]
    fn open_tunnel(relay: &str, key: &[u8], secret: &[u8], identity: &[u8]) -> u32;
    #[wasm_bindgen(js_name = closeTunnel)]
    fn close_tunnel(tunnel: u32);
    fn reach(tunnel: u32) -> String;
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(tunnel: u32) -> u32;
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(socket: u32);
    fn send(socket: u32, datagram: &[u8]);
    fn receive(socket: u32) -> Option<Vec<u8>>;
}

/// That of `oxops-backend-iroh`, which must be known before its module has come.
const MAX_DATAGRAM: usize = 1100;

fn no_udp() -> io::Error {
    io::Error::new(ErrorKind::Unsupported, "a browser can only join, and only by invite")
}

pub(crate) struct InvitesOnly;

impl Network for InvitesOnly {
    fn bind(&self, _: SocketAddr) -> io::Result<Box<dyn Socket>> {
        Err(no_udp())
    }

    fn resolve(&self, _: &str, _: u16) -> io::Result<SocketAddr> {
        Err(no_udp())
    }

    fn invites(&self) -> Option<&dyn Invites> {
        Some(self)
    }
}

impl Invites for InvitesOnly {
    fn host(&self, _: Option<&str>, _: Option<&[u8]>) -> io::Result<Arc<dyn Tunnel>> {
        Err(no_udp())
    }

    fn join(&self, invite: &Invite, identity: &Key, _: Option<&[u8]>) -> io::Result<Arc<dyn Tunnel>> {
        let number = open_tunnel(&invite.relay, &invite.key, &invite.secret, identity);
        Ok(Arc::new(PageTunnel(Arc::new(Open { number, invite: invite.clone() }))))
    }
}

/// A tunnel stays open while it or one of its sockets is there.
struct Open {
    number: u32,
    invite: Invite,
}

impl Open {
    fn host(&self) -> SocketAddr {
        (stand_in_address(&self.invite.key), 1).into()
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        close_tunnel(self.number);
    }
}

struct PageTunnel(Arc<Open>);

impl Network for PageTunnel {
    fn bind(&self, address: SocketAddr) -> io::Result<Box<dyn Socket>> {
        Ok(Box::new(PageSocket { number: open_socket(self.0.number), address, tunnel: Arc::clone(&self.0) }))
    }

    fn resolve(&self, _: &str, _: u16) -> io::Result<SocketAddr> {
        Ok(self.0.host())
    }
}

impl Tunnel for PageTunnel {
    fn invite(&self) -> Option<Invite> {
        Some(self.0.invite.clone())
    }

    fn reach(&self) -> Reach {
        match reach(self.0.number).as_str() {
            "starting" => Reach::Starting,
            "at-relay" => Reach::AtRelay,
            "refused" => Reach::Refused,
            "relayed" => Reach::Relayed,
            why => Reach::RelayDown(why.to_owned()),
        }
    }
}

struct PageSocket {
    number: u32,
    address: SocketAddr,
    tunnel: Arc<Open>,
}

impl Socket for PageSocket {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, _: SocketAddr, datagram: &[u8]) {
        send(self.number, datagram);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let datagram = receive(self.number)?;
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Some((length, self.tunnel.host()))
    }

    fn largest_datagram(&self) -> usize {
        MAX_DATAGRAM
    }

    fn key_of(&self, _: SocketAddr) -> Option<Key> {
        Some(self.tunnel.invite.key)
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        close_socket(self.number);
    }
}
