//! The operating system's network, with whatever else was compiled in.

use std::io;
use std::net::SocketAddr;

use oxops_backend_std::{Mdns, Udp};
use oxops_port::datagram::{Discovery, Network, Socket};
use oxops_port::tasks::Task;

/// Set, it keeps mDNS off whatever the settings say. The tests' programs run with it.
const NO_MDNS_VARIABLE: &str = "OXOPS_NO_MDNS";

pub(crate) struct SystemNetwork;

impl Network for SystemNetwork {
    fn bind(&self, address: SocketAddr) -> io::Result<Box<dyn Socket>> {
        Udp.bind(address)
    }

    fn resolve(&self, host: &str, port: u16) -> io::Result<SocketAddr> {
        Udp.resolve(host, port)
    }

    fn resolve_later(&self, host: &str, port: u16) -> Task<io::Result<SocketAddr>> {
        Udp.resolve_later(host, port)
    }

    #[cfg(feature = "iroh")]
    fn fetch(&self, url: &str, limit: usize) -> Task<io::Result<Vec<u8>>> {
        let url = url.to_owned();
        Task::spawn(&oxops_backend_std::Threads, move || oxops_backend_iroh::fetch(&url, limit))
    }

    #[cfg(feature = "iroh")]
    fn invites(&self) -> Option<&dyn oxops_port::datagram::Invites> {
        Some(&oxops_backend_iroh::Iroh)
    }

    fn discovery(&self) -> Option<&dyn Discovery> {
        std::env::var_os(NO_MDNS_VARIABLE).is_none().then_some(&Mdns)
    }
}
