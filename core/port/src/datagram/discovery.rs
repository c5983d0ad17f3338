//! Finding the servers on the local network.

use std::io;
use std::net::SocketAddr;

/// A way for servers to make themselves known nearby. It sends nothing until one of its methods is called.
pub trait Discovery {
    /// Makes known a server that listens on this address, until the result is dropped.
    fn announce(&self, address: SocketAddr) -> io::Result<Box<dyn Send>>;

    /// Looks for servers, until the result is dropped.
    fn search(&self) -> io::Result<Box<dyn Search>>;
}

/// A search that goes on.
pub trait Search {
    /// An address of each server that is known now. It never blocks.
    fn found(&mut self) -> Vec<SocketAddr>;
}
