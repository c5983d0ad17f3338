//! Meeting by invite and on the local network, with a relay of the test's own.
//!
//! Nothing here leaves the loopback address, or the namespaces that a test makes.

mod namespaces;
#[path = "../../../backend-iroh/tests/support/relay.rs"]
mod relay;

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::time::Instant;

use self::namespaces::{Home, Machine, RELAY, Router, apart};
use self::relay::Relay;
use crate::support::duel::{unarmed_enemy, write_duel};
use crate::support::plugins::user_with;
use crate::support::{Running, User};

/// A few steps ahead of where the players start.
const GOAL: &str = "[zone.goal]\nposition = [0, 20, 225]\nsize = [800, 60, 400]\n\
    [[trigger]]\nwhen = { enter = 'goal' }\ndo = ['win']\n";
const SERVE: &str = "oxops serve game/addon/duel.mif";

/// Somebody who plays in a terminal, and perhaps trusts a relay.
fn user(name: &str, relay: Option<&Relay>) -> User {
    let user = user_with(&["software"]);
    let online = relay.map_or(String::new(), |relay| {
        user.write("relay.pem", &relay.certificate);
        format!("relay = '{}', relay_certificate = '~/relay.pem'", relay.url)
    });
    let settings = format!(
        "log.level = 'debug'\naudio.backend = 'null'\ngame = {{ player_name = '{name}', opening = false }}\n\
         graphics = {{ platform = 'terminal', frame_cap = 10, look = 'classic' }}\nonline = {{ {online} }}"
    );
    user.write(user.config_file(), settings);
    user
}

fn host(relay: Option<&Relay>) -> User {
    let user = user("Ann", relay);
    write_duel(&user, [0.0, -380.0], &(unarmed_enemy() + GOAL));
    user
}

/// Starts a server, and gives it with the invite that it prints.
fn invite(command: &mut Command) -> (Running, String) {
    let mut server = Running::start(command.stdout(Stdio::piped()));
    let Some(Ok(link)) = BufReader::new(server.child.stdout.take().unwrap()).lines().next() else {
        unreachable!("{}", server.wait_for("an invite"));
    };
    (server, link)
}

fn play(user: &User, machine: &Machine, arguments: &str) -> Running {
    Running::start(user.terminal(&format!("{} oxops {arguments}", machine.enter())).stdout(Stdio::null()))
}

/// Keys as the kitty protocol has them: a number, and the letter that ends the report.
const ENTER: (u8, char) = (13, 'u');
const ESCAPE: (u8, char) = (27, 'u');
const DOWN: (u8, char) = (1, 'B');
const RIGHT: (u8, char) = (1, 'C');

/// Tells of each key's release too, or a second press that came soon would be taken for the first one's repeat.
fn press(game: &mut Running, keys: &[(u8, char)]) {
    let reports = keys.iter().map(|(number, end)| format!("\x1b[{number};1:1{end}\x1b[{number};1:3{end}"));
    game.child.stdin.as_mut().unwrap().write_all(String::from_iter(reports).as_bytes()).unwrap();
}

/// Ann serves and plays in one home, and Bo in another wins the mission for both. Gives Bo's log.
fn meet(routers: Router, meanwhile: impl FnOnce(&mut Running, &mut Option<Relay>)) -> Vec<String> {
    let [anns, bos] = [1, 2].map(|number| Home::new(number, routers));
    let mut relay = Some(Relay::start((RELAY, 443).into()));
    let (ann, bo) = (host(relay.as_ref()), user("Bo", relay.as_ref()));
    let (mut server, link) =
        invite(&mut ann.shell(&format!("exec {} {SERVE} --invite", anns.computer.enter())));
    let mut guest = play(&bo, &bos.computer, &format!("join {link}"));
    let mut own = play(&ann, &anns.computer, "join 127.0.0.1");
    own.wait_for("player tick=");
    guest.wait_for("player tick=");
    meanwhile(&mut guest, &mut relay);

    let mut keys = guest.child.stdin.take().unwrap();
    guest.wait_until("the mission to be won", |line| {
        keys.write_all(b"w").unwrap();
        line.contains("verdict: complete")
    });
    own.wait_for("verdict: complete");
    server.terminate();
    std::mem::take(&mut guest.log)
}

fn is_direct(line: &str) -> bool {
    line.contains("to the host directly")
}

#[test]
fn homes_with_usual_routers_finish_a_mission_though_the_relay_has_gone() {
    apart(|| {
        meet(Router::Usual, |guest, relay| {
            if !guest.log.iter().any(|line| is_direct(line)) {
                guest.wait_until("a direct way", is_direct);
            }
            *relay = None;
        });
    });
}

#[test]
fn homes_with_strict_routers_finish_a_mission_through_the_relay() {
    apart(|| assert!(!meet(Router::Strict, |_, _| {}).iter().any(|line| is_direct(line))));
}

#[test]
fn a_second_machine_finds_a_game_in_its_list_and_joins_it_from_there() {
    apart(|| {
        let (ann, bo, [anns, bos]) = (host(None), user("Bo", None), [Machine::new(), Machine::new()]);
        anns.wire(&bos, 2);
        let mut guest = play(&bo, &bos, "");
        guest.wait_for("screen: menu");
        // Down the main menu, until a row leads there.
        loop {
            press(&mut guest, &[DOWN, ENTER]);
            if guest.wait_for("screen: ").contains("lobby") {
                break;
            }
            press(&mut guest, &[ESCAPE]);
            guest.wait_for("screen: menu");
        }
        let line = format!("exec {} {SERVE} --listen 0.0.0.0:7461", anns.enter());
        let mut server = Running::start(&mut ann.shell(&line));
        server.wait_for("listening on");
        let began = Instant::now();
        let listed = guest.wait_for("192.168.1.1:7461");
        println!("listed after {:?}", began.elapsed());
        assert!(listed.contains("Duel"), "{listed}");
        press(&mut guest, &[RIGHT]);
        guest.wait_for("focus: the list");
        press(&mut guest, &[ENTER]);
        guest.wait_for("player tick=");
        server.wait_for("Bo joined from 192.168.1.2");
    });
}

#[test]
fn an_invite_lets_in_until_it_is_stale_and_that_is_told_from_a_relay_that_is_down() {
    let relay = Relay::start(([127, 0, 0, 1], 0).into());
    let (ann, bo) = (host(Some(&relay)), user("Bo", Some(&relay)));
    let serve = format!("exec {SERVE} --invite --listen 127.0.0.1:0");
    let (mut server, link) = invite(&mut ann.shell(&serve));
    let join = ["bots", &link, "--count", "2", "--seconds", "600"];
    let bots = Running::start(bo.command(join).stdout(Stdio::null()));
    (0..2).for_each(|_| drop(server.wait_for(" joined by invite (key ")));
    server.terminate();
    assert!(!server.log.iter().any(|line| line.contains(&link)), "an invite is a secret");
    drop(bots);

    bo.run(join).is_refused_with(&["invite is stale"]);
    User::new().run(join).is_refused_with(&["not trusted", "online.relay_certificate"]);
    bo.run(["join", &link[..link.len() - 1]]).is_refused_with(&["cut short"]);
    drop(relay);
    bo.run(join).is_refused_with(&["relay 127.0.0.1:", "is down"]);
    crate::support::Finished::from(ann.shell(&serve).output().unwrap()).is_refused_with(&["is down"]);
}

#[test]
fn the_relay_of_the_settings_hears_nothing_of_a_game_without_an_invite() {
    let (relay, ann) = (TcpListener::bind("127.0.0.1:0").unwrap(), host(None));
    let setting = format!("online = {{ invite = true, relay = 'http://{}' }}", relay.local_addr().unwrap());
    ann.write(ann.config_file(), setting);
    let mut server = Running::start(&mut ann.shell(&format!("exec {SERVE} --listen 127.0.0.1:0")));
    let address = server.wait_for_address();
    let _bot = Running::start(ann.command(["bots", &address, "--seconds", "600"]).stdout(Stdio::null()));
    server.wait_for(" joined from ");
    server.terminate();
    relay.set_nonblocking(true).unwrap();
    assert_eq!(relay.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}
