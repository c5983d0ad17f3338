//! Servers, bots and windows, over real UDP on the loopback address.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::duel::{unarmed_enemy, write_duel};
use crate::support::plugins::user_with;
use crate::support::{Display, Running, User, figure};

/// A pixel of the screen that shows the sky in a player's small window, until a wall stands in front of them.
const ABOVE_THE_HORIZON: &str = "1x1+580+360";

/// Starts a server with a harmless enemy far behind the players, and gives it with its address.
fn serve(user: &User, settings: &[&str]) -> (Running, String) {
    write_duel(user, [0.0, -380.0], &(unarmed_enemy() + "hp = 100000"));
    let mut command = user.command(["serve", "game/addon/duel.mif", "--listen", "127.0.0.1:0"]);
    let mut server = Running::start(command.args(settings.iter().flat_map(|setting| ["--set", setting])));
    let address = server.wait_for_address();
    (server, address)
}

#[test]
fn bots_play_within_the_budget_and_the_server_stops_cleanly() {
    let user = User::new();
    let (mut server, address) =
        serve(&user, &["server.uplink_kbit=200", "server.password=pw", "server.status_seconds=1"]);
    user.run(["bots", &address, "--count", "1", "--seconds", "100"]).is_refused_with(&["password"]);
    user.run(["serve", "game/addon/duel.mif", "--listen", &address]).is_refused_with(&["cannot listen on"]);

    let mut command =
        user.command(["bots", &address, "--count", "12", "--seconds", "100", "--password", "pw"]);
    let mut bots = Running::start(command.stdout(Stdio::piped()));
    server.wait_until("a full house", |line| {
        figure(line, "players") == Some(12.0) && figure(line, "alive") == Some(13.0)
    });
    server.wait_for("status:");
    bots.terminate();
    let report: serde_json::Value = serde_json::from_reader(bots.child.stdout.take().unwrap()).unwrap();
    assert_eq!([&report["connected"], &report["dropped"]], [12, 0]);
    assert!((1.0..210.0).contains(&report["down_kbit_s"].as_f64().unwrap()), "{report}");
    server.terminate();
}

#[test]
fn the_console_outlasts_bytes_that_are_no_text_and_its_edits_outlast_the_server() {
    let user = User::new();
    let (mut server, _) = serve_with_console(&user);
    server.child.stdin.take().unwrap().write_all(b"say \x82\xa0\naddblock 50 0 0 60 9 9\r\n").unwrap();
    let hint = server.wait_for("save NAME");
    server.terminate();
    let name = hint.split(' ').find(|word| word.starts_with("autosave-")).unwrap();
    let mut again = Running::start(&mut user.command(["serve", name, "--listen", "127.0.0.1:0"]));
    again.wait_for_address();
}

#[test]
fn standard_input_has_the_worlds_commands_a_plugins_and_set_answered_in_order() {
    let user = user_with(&["compass"]);
    write_duel(&user, [0.0, -380.0], &unarmed_enemy());
    let mut command = user.command(["serve", "game/addon/duel.mif", "--listen", "127.0.0.1:0", "--console"]);
    command.args(["--set", "plugins.load=compass", "--set", "log.level=debug"]);
    let mut server = Running::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
    server.wait_for_address();
    type_in(
        &mut server,
        "ff\nhelp unmark\nkill 99\nset server.password hunter2\nset server.status_seconds 1",
    );
    let answers = BufReader::new(server.child.stdout.take().unwrap()).lines().take(5);
    assert_eq!(
        answers.map(Result::unwrap).collect::<Vec<_>>(),
        [
            "on",
            "unmark [TEXT]: a plugin's command",
            "that cannot be done",
            "server.password = ******, for those who join from now on",
            "server.status_seconds = 1"
        ]
    );
    server.wait_for("status:");
    assert!(server.catch_up().iter().all(|line| !line.contains("hunter2")));
    server.terminate();
}

#[test]
fn each_round_is_recorded_and_verifies_and_no_other_file_is_lost() {
    let user = User::new();
    write_duel(&user, [0.0, -380.0], &unarmed_enemy());
    let serve =
        |file| ["serve", "game/addon/duel.mif", "--listen", "127.0.0.1:0", "--console", "--record", file];
    user.run(serve("game/addon/duel.mif")).is_refused_with(&["is not a replay"]);

    let mut command = user.command(serve("match.oxr"));
    let mut server = Running::start(command.stdin(Stdio::piped()).stdout(Stdio::null()));
    let address = server.wait_for_address();
    let mut bots = user.command(["bots", &address, "--count", "3", "--seconds", "100"]);
    let _bots = Running::start(bots.stdout(Stdio::null()));
    server.wait_for("match.oxr");
    type_in(&mut server, "restart");
    server.wait_for("match-2.oxr");
    server.terminate();
    for file in ["match.oxr", "match-2.oxr"] {
        user.run(["replay", file, "--verify"]).succeeds();
    }
}

/// A server with a console, once it listens, and its address.
fn serve_with_console(user: &User) -> (Running, String) {
    write_duel(user, [0.0, -380.0], &unarmed_enemy());
    let mut command = user.command(["serve", "game/addon/duel.mif", "--listen", "127.0.0.1:0", "--console"]);
    let mut server = Running::start(command.stdin(Stdio::piped()).stdout(Stdio::null()));
    let address = server.wait_for_address();
    (server, address)
}

fn type_in(server: &mut Running, line: &str) {
    writeln!(server.child.stdin.as_mut().unwrap(), "{line}").unwrap();
}

#[test]
fn edits_outlast_a_kill_and_a_stop_that_cannot_save_them_fails() {
    let user = User::new();
    let (mut server, _) = serve_with_console(&user);
    type_in(&mut server, "addblock 50 0 0 60 9 9");
    server.wait_for("save NAME");
    drop(server);
    let saved = user.only_file_in("addon/saved").join("mission.mif");
    user.run(["check".as_ref(), saved.as_os_str()]).succeeds();

    let user = User::new();
    user.write(user.data("addon/saved"), "in the way");
    let (mut server, _) = serve_with_console(&user);
    type_in(&mut server, "addblock 50 0 0 60 9 9");
    server.wait_for("cannot be saved");
    server.signal("TERM");
    server.wait_for("error: the edits of");
    assert_eq!(server.child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_saved_password_locks_nobody_out_and_a_crash_report_names_no_player() {
    let user = User::new();
    let (mut server, address) = serve_with_console(&user);
    for saved_for in ["", "127.0.0.1:1"] {
        user.write(user.config_file(), format!("online = {{ address = '{saved_for}', password = 'pw' }}"));
        let mut bot = user.command(["bots", &address, "--count", "1", "--seconds", "100"]);
        let mut bot = Running::start(bot.stdout(Stdio::null()));
        server.wait_for("joined from 127.0.0.1");
        bot.signal("TERM");
        bot.child.wait().unwrap();
    }
    type_in(&mut server, "say between us");
    server.wait_for("between us");
    server.signal("ABRT");
    server.wait_for("The report is");
    let report = std::fs::read_to_string(user.only_file_in("crashes")).unwrap();
    assert!(report.contains("SIGABRT") && report.contains("oxops_net"), "{report}");
    assert!(!["127.0.0.1", "bot1", "between us"].iter().any(|it| report.contains(it)), "{report}");
}

/// A player with no mission of their own, at a screen of their own.
struct Seat {
    game: Running,
    display: Display,
    _user: User,
}

impl Seat {
    fn join(address: &str, name: &str) -> Self {
        let (user, display) = (User::new(), Display::start());
        user.write(
            user.config_file(),
            format!(
                "log.level = 'debug'\naudio.backend = 'null'\ngame.player_name = '{name}'\n\
                 [graphics]\nrenderer = 'gl'\nfullscreen = false\nwidth = 320\nheight = 240\nframe_cap = 15"
            ),
        );
        let mut game = Running::start(display.host(&mut user.command(["join", address])));
        game.wait_until("the fade-in to pass", |line| figure(line, "tick") > Some(70.0));
        display.point_at([160, 120]);
        Self { game, display, _user: user }
    }

    fn pixel(&self) -> Vec<u8> {
        let mut import = Command::new("import");
        import.args(["-silent", "-window", "root", "-crop", ABOVE_THE_HORIZON, "-depth", "8", "rgb:-"]);
        self.display.host(&mut import).output().expect("ImageMagick is installed").stdout
    }

    /// Waits until a few more frames have been drawn.
    fn settle(&mut self) -> String {
        self.game.catch_up();
        self.game.wait_for("player tick=");
        self.game.wait_for("player tick=")
    }

    /// Presses a key that makes the game take text, and types a line.
    fn write(&mut self, key: &str, line: &str) {
        self.display.xdotool(&format!("key {key}"));
        self.game.wait_for("input mode: Some(Text)");
        self.enter(line);
    }

    fn enter(&mut self, line: &str) {
        let keys: Vec<_> =
            line.chars().map(|it| if it == ' ' { "space".into() } else { it.to_string() }).collect();
        self.display.xdotool(&format!("key {} Return", keys.join(" ")));
    }
}

#[test]
fn two_windows_play_together_and_an_admins_wall_appears_in_both_and_stops_both() {
    let host = User::new();
    let (mut server, address) = serve(&host, &["server.admin_secret=xyzzy"]);
    let mut seats = std::thread::scope(|scope| {
        ["Ann", "Bo"].map(|name| scope.spawn(|| Seat::join(&address, name))).map(|seat| seat.join().unwrap())
    });
    let [ann, bo] = &mut seats;
    bo.write("t", "a wall please");
    ann.game.wait_for("Bo: a wall please");
    let skies = [ann.pixel(), bo.pixel()];

    ann.write("F11", "login xyzzy");
    ann.game.wait_for("you are an admin");
    ann.enter("wall");
    ann.game.wait_for("added block");
    ann.display.xdotool("key F11");
    // The wall is from 28 to 32 in front of Ann, who was pushed off the start when the two met there.
    let start = figure(&ann.settle(), "z").unwrap();
    for (seat, sky) in seats.iter_mut().zip(skies) {
        while seat.pixel() == sky {
            assert!(figure(&seat.settle(), "tick") < Some(4000.0), "the wall never appeared");
        }
        seat.display.xdotool("keydown w");
    }
    for seat in &mut seats {
        let arrival = seat.game.wait_until("the wall", |line| figure(line, "z") > Some(start + 18.0));
        let later = figure(&arrival, "tick").map(|tick| tick + 40.0);
        let line = seat.game.wait_until("running on", |line| figure(line, "tick") > later);
        assert!(figure(&line, "z") < Some(start + 32.0), "from {start}: {line}");
    }
    assert!(!seats[0].game.log.iter().any(|line| line.contains("xyzzy")), "the secret is never logged");

    server.terminate();
    for seat in &mut seats {
        seat.game.wait_for("The server has stopped");
        seat.game.wait_for("screen: message");
        seat.display.xdotool("keyup w key Return");
        seat.game.wait_for("screen: menu");
        seat.game.terminate();
    }
}
