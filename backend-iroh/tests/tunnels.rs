//! Tunnels through a relay, all on the loopback address.

#[path = "support/relay.rs"]
mod relay;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::{Duration, Instant};

use oxops_backend_iroh::{Iroh, fetch};
use oxops_port::datagram::{Invite, Invites, Reach, Socket, Tunnel, stand_in_address};

use self::relay::Relay;

const ANY_PORT: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(std::net::Ipv4Addr::LOCALHOST), 0);

#[track_caller]
fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(began.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn host(relay: &Relay) -> (Arc<dyn Tunnel>, Invite) {
    let host = Iroh.host(Some(&relay.url), Some(relay.certificate.as_bytes())).unwrap();
    let invite = wait_for(|| host.invite());
    (host, invite)
}

fn join(relay: &Relay, invite: &Invite, identity: u8) -> (Arc<dyn Tunnel>, Box<dyn Socket>) {
    let guest = Iroh.join(invite, &[identity; 32], Some(relay.certificate.as_bytes())).unwrap();
    let socket = guest.bind(ANY_PORT).unwrap();
    (guest, socket)
}

/// Sends the largest datagram there is until it has arrived, and gives its sender as the receiver sees it.
fn deliver(from: &mut dyn Socket, address: SocketAddr, to: &mut dyn Socket, byte: u8) -> SocketAddr {
    let (datagram, mut buffer) = (vec![byte; from.largest_datagram()], [0; 2000]);
    wait_for(|| {
        from.send(address, &datagram);
        std::iter::from_fn(|| {
            to.receive(&mut buffer).map(|(length, sender)| (buffer[..length] == datagram, sender))
        })
        .find_map(|(is_it, sender)| is_it.then_some(sender))
    })
}

#[test]
fn guests_are_known_by_their_lasting_keys_and_two_with_one_key_are_told_apart() {
    let relay = Relay::start(ANY_PORT);
    let (host, invite) = host(&relay);
    assert_eq!(invite.relay, relay.url);
    let mut server = host.bind(ANY_PORT).unwrap();
    let mut guests = [1, 1, 2].map(|identity| join(&relay, &invite, identity));
    let mut seen = Vec::new();
    for (byte, (_, socket)) in (0..).zip(&mut guests) {
        let address = deliver(&mut **socket, server.address(), &mut *server, byte);
        assert_eq!(deliver(&mut *server, address, &mut **socket, byte), server.address());
        assert_eq!(address.ip(), stand_in_address(&server.key_of(address).unwrap()));
        seen.push(server.key_of(address));
    }
    assert!(seen[0] == seen[1] && seen[0] != seen[2]);
    // The first is still there, though another has come with its key.
    deliver(&mut *guests[0].1, server.address(), &mut *server, 9);
    wait_for(|| (guests[0].0.reach() == Reach::Direct).then_some(()));
}

#[test]
fn the_key_alone_lets_nobody_in() {
    let relay = Relay::start(ANY_PORT);
    let (host, invite) = host(&relay);
    let mut server = host.bind(ANY_PORT).unwrap();
    let (guest, mut socket) = join(&relay, &Invite { secret: invite.secret.map(|byte| !byte), ..invite }, 1);
    wait_for(|| {
        socket.send(server.address(), b"let me in");
        (guest.reach() == Reach::Refused).then_some(())
    });
    assert_eq!(server.receive(&mut [0; 100]), None);
}

#[test]
fn a_stranger_s_certificate_and_a_relay_that_has_gone_are_told_apart() {
    let relay = Relay::start(ANY_PORT);
    let wary = Iroh.host(Some(&relay.url), None).unwrap();
    wait_for(|| matches!(wary.reach(), Reach::RelayUntrusted(_)).then_some(()));
    assert_eq!(wary.invite(), None);
    drop(wary);
    assert!(Iroh.host(Some(&relay.url), Some(b"no certificate")).is_err());

    let (host, _) = host(&relay);
    drop(relay);
    wait_for(|| matches!(host.reach(), Reach::RelayDown(_)).then_some(()));
}

#[test]
fn a_file_is_fetched_unless_it_is_missing_or_too_long() {
    let site = TcpListener::bind(ANY_PORT).unwrap();
    let url = format!("http://{}/list.toml", site.local_addr().unwrap());
    std::thread::spawn(move || {
        for (status, stream) in ["200 OK", "200 OK", "404 Not Found"].into_iter().zip(site.incoming()) {
            let (mut stream, mut request) = (stream.unwrap(), Vec::new());
            while !request.ends_with(b"\r\n\r\n") {
                let mut byte = [0];
                stream.read_exact(&mut byte).unwrap();
                request.extend(byte);
            }
            write!(stream, "HTTP/1.1 {status}\r\nContent-Length: 5\r\nConnection: close\r\n\r\nhello")
                .unwrap();
        }
    });
    assert_eq!(fetch(&url, 5).unwrap(), b"hello");
    assert_eq!(fetch(&url, 4).unwrap_err().kind(), std::io::ErrorKind::FileTooLarge);
    assert!(fetch(&url, 5).unwrap_err().to_string().contains("404"));
}
