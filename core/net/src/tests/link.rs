//! Sockets of other kinds, status requests, ghosts, and a host who falls silent.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use oxops_port::clock::Clock;
use oxops_port::datagram::{Conditions, MemoryNetwork, Network, Socket};
use oxops_port::files::MemoryFiles;
use oxops_sim::Buttons;

use super::rig::{FAR_OFF, Rig, library_on};
use crate::link::status;
use crate::{DisconnectReason, Join, Phase, Role, StatusProbe};

/// The network as it is from some address, with datagrams of some size.
#[derive(Clone)]
pub(super) struct Line {
    network: MemoryNetwork,
    ip: IpAddr,
    largest: usize,
    /// The longest datagram that has passed, in either direction.
    longest: Arc<Mutex<usize>>,
}

impl Line {
    pub(super) fn new(rig: &Rig, ip: [u8; 4], largest: usize) -> Arc<Self> {
        Arc::new(Self { network: rig.network.clone(), ip: ip.into(), largest, longest: Arc::default() })
    }

    fn note(&self, length: usize) {
        let mut longest = self.longest.lock().unwrap();
        *longest = length.max(*longest);
    }
}

impl Network for Line {
    fn bind(&self, _: SocketAddr) -> io::Result<Box<dyn Socket>> {
        Ok(Box::new(Plug(self.network.bind((self.ip, 0).into())?, self.clone())))
    }

    fn resolve(&self, host: &str, port: u16) -> io::Result<SocketAddr> {
        self.network.resolve(host, port)
    }
}

struct Plug(Box<dyn Socket>, Line);

impl Socket for Plug {
    fn address(&self) -> SocketAddr {
        self.0.address()
    }

    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        self.1.note(datagram.len());
        self.0.send(to, datagram);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        self.0.receive(buffer).inspect(|&(length, _)| self.1.note(length))
    }

    fn largest_datagram(&self) -> usize {
        self.1.largest
    }
}

#[test]
fn nothing_is_longer_than_the_clients_socket_allows() {
    let enemies: Vec<_> =
        (0..90).map(|it| [(it % 10 - 5) as f32 * 20.0, (it / 10 + 9) as f32 * 30.0]).collect();
    let mut rig = Rig::new(&enemies, |options| options.uplink_kbit = 0);
    let (line, nothing) = (Line::new(&rig, [127, 0, 0, 1], 512), MemoryFiles::default());
    rig.dial_over(line.clone(), Join::new("Ann", Role::Player), library_on(&nothing), &nothing);
    rig.until("everybody", |rig| rig.users[0].client.has_human() && rig.users[0].enemies().count() == 90);
    assert!(rig.command(0, &"x".repeat(1000)).contains("only an admin"));
    assert_eq!(*line.longest.lock().unwrap(), 512);
}

#[test]
fn the_budget_spares_the_local_network_unless_it_is_told_not_to() {
    for (ip, limits_local, is_spared) in [
        ([192, 168, 1, 9], false, true),
        ([192, 168, 1, 9], true, false),
        ([198, 51, 100, 9], false, false),
        ([127, 0, 0, 1], false, false),
    ] {
        let mut rig = Rig::new(&[FAR_OFF], |it| (it.uplink_kbit, it.limits_local) = (8, limits_local));
        let (join, library) = (Join::new("Ann", Role::Player), rig.library.clone());
        rig.dial_over(Line::new(&rig, ip, 1232), join, library, &MemoryFiles::default());
        rig.run(100);
        assert!(rig.users[0].client.has_human());
        assert_eq!(rig.server.bytes_sent() > 5000, is_spared, "{ip:?}: {}", rig.server.bytes_sent());
    }
}

#[test]
fn a_status_comes_with_its_ping_and_is_shorter_than_its_request() {
    let mut rig = Rig::new(&[FAR_OFF], |it| (it.name, it.max_players) = ("Ann's\u{7} place".into(), 9));
    rig.join("Ann");
    rig.network.set_conditions(Conditions { latency: Duration::from_millis(60), ..Default::default() });
    let mut probe = StatusProbe::default();
    probe.ask(&rig.network, ([127, 0, 0, 1], 9).into(), rig.clock.now());
    probe.ask(&rig.network, rig.server.address(), rig.clock.now());
    rig.run(4);
    let (server, status, ping) = probe.poll(rig.clock.now()).unwrap();
    assert_eq!((server, ping.as_millis()), (rig.server.address(), 120));
    assert_eq!([&status.name, &status.mission, &status.mode], ["Ann's place", "Field", "coop"]);
    assert_eq!((status.players, status.max_players, status.has_password), (1, 9, false));
    assert!(status.is_compatible() && probe.poll(rig.clock.now()).is_none());
}

#[test]
fn a_short_status_request_gets_nothing_and_a_flood_gets_little_and_keeps_nobody_out() {
    let (mut rig, request) = (Rig::new(&[FAR_OFF], |_| {}), status::request([1; 8]));
    rig.network.send(([127, 0, 0, 2], 1).into(), rig.server.address(), &request[..request.len() - 1]);
    rig.run(2);
    assert_eq!(rig.server.bytes_sent(), 0);
    rig.dial(Join::new("Ann", Role::Player), rig.library.clone(), &MemoryFiles::default());
    for tick in 0..100 {
        (0..100)
            .for_each(|it| rig.network.send(([127, 1, tick, it], 1).into(), rig.server.address(), &request));
        rig.run(1);
    }
    assert!(
        rig.users[0].client.has_human() && rig.server.bytes_sent() < 25_000,
        "{}",
        rig.server.bytes_sent()
    );
}

/// Ends a client as a crash would, with no goodbye.
pub(super) fn crash(rig: &mut Rig, user: usize) {
    rig.network.set_conditions(Conditions { loss: 1.0, ..Default::default() });
    rig.users.remove(user);
    rig.network.set_conditions(Conditions::default());
}

#[test]
fn a_restarted_client_takes_over_its_ghost_on_a_full_server_and_nobody_else_does() {
    let mut rig = Rig::new(&[FAR_OFF], |options| options.max_players = 1);
    rig.join("Ann");
    rig.users[0].client.log_in(super::rig::SECRET);
    rig.users[0].input.buttons = Buttons::FORWARD;
    rig.run(60);
    let twin = rig.try_to(Join::new("Ann", Role::Player));
    assert_eq!(rig.users.remove(twin).disconnect_reason(), Some(&DisconnectReason::Full), "she is alive");
    crash(&mut rig, 0);
    rig.run(5);
    let ann = rig.join("Ann");
    assert!(rig.users[ann].human().position.z > 50.0 && !rig.users[ann].client.is_admin());
    assert_eq!(rig.users[ann].client.name(rig.users[ann].client.player().unwrap()), "Ann");

    crash(&mut rig, ann);
    rig.run(200);
    let (join, library) = (Join::new("Ann", Role::Player), rig.library.clone());
    rig.dial_over(Line::new(&rig, [127, 0, 0, 2], 1232), join, library, &MemoryFiles::default());
    rig.try_to(Join::new("Bo", Role::Player));
    assert!(rig.users.iter().all(|user| user.disconnect_reason() == Some(&DisconnectReason::Full)));
}

#[test]
fn a_host_whose_window_stops_for_long_comes_back_to_its_own_human() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.dial(Join::new("Ann", Role::Player), rig.library.clone(), &MemoryFiles::default());
    rig.server.trust(&rig.users[0].client);
    rig.users[0].input.buttons = Buttons::FORWARD;
    rig.run(80);
    let mut host = rig.users.remove(0);
    host.input.buttons = Buttons::empty();
    rig.join("Bo");
    rig.run(1500);
    rig.users.push(host);
    rig.run(20);
    assert_eq!([0, 1].map(|user| rig.users[user].client.phase()), [Phase::Playing; 2]);
    assert_eq!([0, 1].map(|user| rig.users[user].rounds()), [1, 2]);
    assert!(rig.users[1].client.is_admin() && rig.users[1].human().position.z > 50.0);
}
