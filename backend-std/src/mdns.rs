//! Finding servers on the local network, by multicast DNS.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{IpAddr, SocketAddr, SocketAddrV6};
use std::time::Duration;

use mdns_sd::{IfKind, Receiver, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};
use oxops_port::datagram::{Discovery, Search};

const SERVICE: &str = "_oxops._udp.local.";
/// More are passed over, whatever the neighbours claim.
const MAX_SERVERS: usize = 256;
/// How long the end waits for its goodbye to be sent.
const FAREWELL: Duration = Duration::from_millis(200);

/// The service `_oxops._udp`. It tells only where a server is; the rest is asked of the server itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mdns;

/// The thread that speaks mDNS, until this is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> io::Result<Self> {
        ServiceDaemon::new().map(Self).map_err(io::Error::other)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown().map(|ended| ended.recv_timeout(FAREWELL));
    }
}

impl Discovery for Mdns {
    fn announce(&self, address: SocketAddr) -> io::Result<Box<dyn Send>> {
        let name = format!("oxops-{:016x}", RandomState::new().hash_one(address));
        let (ip, host) = (address.ip().to_canonical(), format!("{name}.local."));
        let given: &[IpAddr] = if ip.is_unspecified() { &[] } else { &[ip] };
        let mut service =
            ServiceInfo::new(SERVICE, &name, &host, given, address.port(), None).map_err(io::Error::other)?;
        if ip.is_unspecified() {
            service = service.enable_addr_auto();
            service.set_interfaces(vec![if ip.is_ipv4() { IfKind::IPv4 } else { IfKind::All }]);
        }
        // Nobody else has this name, and asking would take a second.
        service.set_requires_probe(false);
        let daemon = Daemon::start()?;
        daemon.0.register(service).map_err(io::Error::other)?;
        Ok(Box::new(daemon))
    }

    fn search(&self) -> io::Result<Box<dyn Search>> {
        let daemon = Daemon::start()?;
        let events = daemon.0.browse(SERVICE).map_err(io::Error::other)?;
        Ok(Box::new(Browse { events, servers: BTreeMap::new(), daemon }))
    }
}

struct Browse {
    events: Receiver<ServiceEvent>,
    servers: BTreeMap<String, SocketAddr>,
    daemon: Daemon,
}

/// Of a server's addresses, the one that is the likeliest to work.
fn best_address(service: &ResolvedService) -> Option<SocketAddr> {
    let addresses = service.get_addresses().iter().map(|ip| match ip {
        ScopedIp::V6(ip) if ip.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*ip.addr(), service.get_port(), 0, ip.scope_id().index).into()
        }
        ip => SocketAddr::new(ip.to_ip_addr(), service.get_port()),
    });
    let usable = addresses.filter(|it: &SocketAddr| !it.ip().is_multicast() && !it.ip().is_unspecified());
    usable.min_by_key(|&address| (address.ip().is_loopback(), address.is_ipv6(), address))
}

impl Search for Browse {
    fn found(&mut self) -> Vec<SocketAddr> {
        // The daemon ends a search whose events have piled up, as they may during a game. A new one tells all again.
        if self.events.is_disconnected()
            && let Ok(events) = self.daemon.0.browse(SERVICE)
        {
            (self.events, self.servers) = (events, BTreeMap::new());
        }
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) if self.servers.len() < MAX_SERVERS => {
                    self.servers.extend(best_address(&service).map(|address| (service.fullname, address)));
                }
                ServiceEvent::ServiceRemoved(_, name) => drop(self.servers.remove(&name)),
                _ => {}
            }
        }
        self.servers.values().copied().collect()
    }
}
