//! Addresses as people type them, and what listening on one means.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use oxops_port::datagram::Network;

/// The UDP port of an address that names none.
pub const DEFAULT_PORT: u16 = 7460;

/// Why a text is no address.
#[derive(Debug, thiserror::Error)]
pub enum AddressError {
    /// It has the wrong form.
    #[error(
        "{0:?} is no address: expected HOST or HOST:PORT, such as 127.0.0.1:7460, with a port up to 65535"
    )]
    Malformed(String),
    /// Its host cannot be found.
    #[error("cannot find the host {0:?}: {1}")]
    Unknown(String, std::io::Error),
}

/// `HOST` or `HOST:PORT`, read but not looked up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// An IPv4 or IPv6 address, and the port.
    Digits(SocketAddr),
    /// A name in small letters, and the port.
    Name(String, u16),
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        let alone = || text.trim_matches(['[', ']']).parse::<IpAddr>().map(|ip| (ip, DEFAULT_PORT).into());
        if let Ok(address) = text.parse::<SocketAddr>().or_else(|_| alone()) {
            return Ok(Self::Digits(address));
        }
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) => (host, port.parse().ok()),
            None => (text, Some(DEFAULT_PORT)),
        };
        // The system would take a lone port for an address in an old short form, and `0` for every address.
        let is_name = host.contains(|letter: char| !letter.is_ascii_digit() && letter != '.');
        let port = port.filter(|_| is_name).ok_or_else(|| AddressError::Malformed(text.to_owned()))?;
        Ok(Self::Name(host.to_lowercase(), port))
    }
}

/// The same for every spelling of it.
impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let is_plain = |letter: char| letter.is_alphanumeric() || ".-_".contains(letter);
        match self {
            Self::Digits(SocketAddr::V4(address)) if address.port() == DEFAULT_PORT => {
                address.ip().fmt(formatter)
            }
            Self::Digits(address) => address.fmt(formatter),
            // Any other name, such as `fe80::1%eth0`, would not be read back without its port.
            Self::Name(host, DEFAULT_PORT) if host.chars().all(is_plain) => host.fmt(formatter),
            Self::Name(host, port) => write!(formatter, "{host}:{port}"),
        }
    }
}

/// The address that `HOST` or `HOST:PORT` stands for. A host is a name, or an IPv4 or IPv6 address.
pub fn resolve(network: &dyn Network, text: &str) -> Result<SocketAddr, AddressError> {
    match text.parse()? {
        Address::Digits(address) => Ok(address),
        Address::Name(host, port) => {
            network.resolve(&host, port).map_err(|error| AddressError::Unknown(host, error))
        }
    }
}

/// In words, who can reach a server that listens on an address.
pub fn audience(address: SocketAddr) -> &'static str {
    if address.ip().to_canonical().is_loopback() {
        "only this computer can join"
    } else {
        "open to anybody who can reach this computer"
    }
}

#[cfg(test)]
mod tests {
    use oxops_port::datagram::MemoryNetwork;

    use super::*;

    #[test]
    fn the_usual_port_is_left_out_only_where_the_rest_reads_the_same() {
        let spelled = |text: &str| text.parse::<Address>().unwrap().to_string();
        assert_eq!(
            ["Example.org:7460", "fe80::1%eth0:7460"].map(spelled),
            ["example.org", "fe80::1%eth0:7460"]
        );
    }

    #[test]
    fn the_port_is_optional_and_nothing_stands_for_every_address_by_accident() {
        let network = MemoryNetwork::new(Default::default(), 0);
        let read = |text| resolve(&network, text).ok().map(|address| address.to_string());
        assert_eq!(read(" 127.0.0.1 ").unwrap(), "127.0.0.1:7460");
        assert_eq!(read("127.0.0.1:0").unwrap(), "127.0.0.1:0");
        assert_eq!([read("::1").unwrap(), read("[::1]:5").unwrap()], ["[::1]:7460", "[::1]:5"]);
        assert_eq!(["", ":7460", "127.0.0.1:70000", "nowhere"].map(read), [None, None, None, None]);
        for text in ["7460", "0", "0:7460", "192.168.1"] {
            assert!(matches!(resolve(&network, text), Err(AddressError::Malformed(_))), "{text}");
        }
    }
}
