//! A small internet, made of network namespaces. The test itself runs in the one that joins them.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::support::Finished;

const INSIDE: &str = "OXOPS_TEST_NAMESPACE";
/// Where the relay is. Like the routers' addresses, it is set aside for examples.
pub(super) const RELAY: [u8; 4] = [198, 51, 100, 1];
/// All that the tests need of the kernel.
const TRIAL: &str = "ip link add name one type veth peer name two; echo 1 >/proc/sys/net/ipv4/ip_forward
    nft 'table ip t { chain c { type nat hook postrouting priority 100; ct state new masquerade fully-random; }; }'
    unshare -n nsenter -t $$ -n true";

fn shell(words: &[&str], script: &str) -> Command {
    let mut command = Command::new("env");
    let path = format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap());
    command.args(words).args(["sh", "-ec", script]).env("PATH", path);
    command
}

#[track_caller]
fn run(words: &[&str], script: &str) {
    Finished::from(shell(words, script).output().unwrap()).succeeds();
}

/// Runs the calling test again where it has no network but what it makes, and there runs `body`.
pub(super) fn apart(body: impl FnOnce()) {
    if std::env::var_os(INSIDE).is_some() {
        let relay = std::net::Ipv4Addr::from(RELAY);
        run(
            &[],
            &format!(
                "ip link set lo up; ip address add {relay} dev lo; echo 1 >/proc/sys/net/ipv4/ip_forward"
            ),
        );
        return body();
    }
    let (trial, test) = (shell(&["unshare", "-rn"], TRIAL).output().unwrap(), std::thread::current());
    let test = test.name().unwrap();
    if !trial.status.success() {
        // Written past the harness, which would hide it.
        let why = String::from_utf8_lossy(&trial.stderr);
        let notice = format!("{test} is passed over, as it cannot make network namespaces here: {why}\n");
        return std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
    }
    let mut command = Command::new("unshare");
    command.arg("-rn").arg(std::env::current_exe().unwrap()).args(["--exact", test, "--nocapture"]);
    let Finished { status, stdout, stderr } = command.env(INSIDE, "1").output().unwrap().into();
    assert!(status == Some(0) && stdout.contains("1 passed"), "{status:?}\n{stdout}\n{stderr}");
    print!("{stdout}");
}

/// A network namespace, which lasts as long as the process that holds it.
pub(super) struct Machine(Child);

impl Machine {
    pub(super) fn new() -> Self {
        let mut command = shell(&["unshare", "-n"], "ip link set lo up; echo up; exec cat");
        let mut holder = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        assert!(BufReader::new(holder.stdout.take().unwrap()).lines().next().is_some());
        Self(holder)
    }

    /// The start of a line for the shell whose command runs on it, with mDNS allowed.
    pub(super) fn enter(&self) -> String {
        format!("nsenter -t {} -n env -u OXOPS_NO_MDNS", self.0.id())
    }

    #[track_caller]
    fn run(&self, script: &str) {
        run(&self.enter().split(' ').collect::<Vec<_>>(), script);
    }

    /// Joins the two by a cable, as 192.168.1.1 and, for `other`, an address with this last number.
    pub(super) fn wire(&self, other: &Self, number: u8) {
        let other_id = other.0.id();
        self.run(&format!(
            "ip link add lan type veth peer name eth netns {other_id}
            ip address add 192.168.1.1/24 dev lan; ip link set lan up"
        ));
        other.run(&format!(
            "ip address add 192.168.1.{number}/24 dev eth; ip link set eth up; ip route add default via 192.168.1.1"
        ));
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// How a router translates addresses. Neither kind lets in anything but answers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Router {
    /// A socket has one public port, whoever it sends to.
    Usual,
    /// It has a random one for each, so nobody can be told where to send.
    Strict,
}

/// A computer behind a router.
pub(super) struct Home {
    pub(super) computer: Machine,
    _router: Machine,
}

impl Home {
    /// Each needs a `number` of its own, from 1 to 9.
    pub(super) fn new(number: u8, kind: Router) -> Self {
        let (computer, router) = (Machine::new(), Machine::new());
        let [street, door] = [1, 2].map(|end| format!("203.0.113.{}", 4 * number + end));
        run(
            &[],
            &format!(
                "ip link add home{number} type veth peer name wan netns {}
            ip address add {street}/30 dev home{number}; ip link set home{number} up",
                router.0.id()
            ),
        );
        let ports = if kind == Router::Strict { "fully-random" } else { "" };
        router.run(&format!(
            "ip address add {door}/30 dev wan; ip link set wan up; ip route add default via {street}
            echo 1 >/proc/sys/net/ipv4/ip_forward
            nft 'table ip router {{
                chain out {{ type nat hook postrouting priority 100; oifname wan masquerade {ports}; }}
                chain in {{ type filter hook prerouting priority 0; iifname wan ct state new drop; }}
            }}'"
        ));
        router.wire(&computer, 10 + number);
        Self { computer, _router: router }
    }
}
