//! A real sound server, and devices that fail.

use std::process::Command;

use super::sound::{listen, one_shot_from_the_left};
use crate::support::duel::play_duel;
use crate::support::{Display, Finished, PATIENCE, Running, User, eventually, figure};

const FAILING: &str =
    r#"pcm.!default { type file; slave.pcm { type null }; file "/dev/full"; format "raw" }"#;
const ABSENT: &str = "pcm.!default { type hw; card NoSuchCard }";
/// Six seconds, which is three of the mixer's tries.
const A_WHILE: f32 = 200.0;

/// Starts a PulseAudio of the user's own, with a null sink and its socket at that path.
fn pulseaudio(user: &User, socket: &str) -> Running {
    let socket = user.path(socket);
    std::fs::create_dir_all(socket.parent().unwrap()).unwrap();
    let mut command = Command::new("pulseaudio");
    user.confine(&mut command).args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-level=info"]);
    command.args([
        "--log-target=stderr",
        "--realtime=no",
        "--high-priority=no",
        "-L",
        "module-null-sink",
        "-L",
    ]);
    let mut server =
        Running::start(command.arg(format!("module-native-protocol-unix socket={}", socket.display())));
    server.wait_for("Daemon startup complete");
    server
}

fn pactl(user: &User, words: &str) -> String {
    let output = user.confine(&mut Command::new("pactl")).args(words.split(' ')).output();
    Finished::from(output.expect("pactl is installed")).succeeds().stdout
}

fn play(user: &User, display: &Display, backend: &str, alsa: &str) -> Command {
    let mut command =
        play_duel(user, display, &[&format!("audio.backend={backend}"), "graphics.frame_cap=20"]);
    command.env("ALSA_CONFIG_PATH", user.write("alsa.conf", alsa));
    command
}

/// Lets it play for a while, ends it, and gives what it said of its sound device.
fn said_of_sound(game: &mut Running) -> Vec<String> {
    game.wait_until("a while", |line| figure(line, "tick") > Some(A_WHILE));
    game.terminate();
    let is_of_sound =
        |line: &&String| ["no sound", "sound goes", "ALSA"].iter().any(|words| line.contains(words));
    game.log.iter().filter(is_of_sound).cloned().collect()
}

#[test]
fn pulseaudio_plays_a_shot_on_one_unbroken_stream_with_no_bridge_from_alsa() {
    let (user, display) = (one_shot_from_the_left(50.0), Display::start());
    let _server = pulseaudio(&user, "pulse/native");
    assert!(Command::new("mkfifo").arg(user.path("out.raw")).status().unwrap().success());
    let peaks = listen(user.path("out.raw"));
    let record = "exec parec -d null.monitor --format=float32ne --channels=2 --latency-msec=20 >out.raw";
    let _recorder = Running::start(&mut user.shell(record));

    let mut game = Running::start(&mut play(&user, &display, "cpal", ABSENT));
    let [left, right] = peaks.recv_timeout(PATIENCE).expect("a shot is heard");
    assert!(left > right, "{left} against {right}");
    assert_eq!(said_of_sound(&mut game), [""; 0]);
}

#[test]
fn the_harmless_errors_of_alsas_bridge_to_pulseaudio_restart_nothing() {
    let (user, display) = (one_shot_from_the_left(50.0), Display::start());
    // Where cpal does not look for it.
    let mut server = pulseaudio(&user, "elsewhere");
    let bridge =
        format!(r#"pcm.!default {{ type pulse; server "unix:{}" }}"#, user.path("elsewhere").display());
    let mut game = Running::start(&mut play(&user, &display, "cpal", &bridge));
    server.wait_for("Created input");
    assert_eq!(said_of_sound(&mut game), [""; 0]);
}

#[test]
fn sound_comes_back_after_the_sink_or_the_server_has_gone() {
    let (user, display) = (one_shot_from_the_left(50.0), Display::start());
    let server = pulseaudio(&user, "pulse/native");
    let mut game = Running::start(&mut play(&user, &display, "cpal", ABSENT));
    let is_playing = || !pactl(&user, "list short sink-inputs").is_empty();
    eventually("a stream", is_playing);
    pactl(&user, "unload-module module-null-sink");
    game.wait_for("warning: no sound");
    pactl(&user, "load-module module-null-sink");
    game.wait_for("sound device: new");

    drop(server);
    let _server = pulseaudio(&user, "pulse/native");
    eventually("a stream on the new server", is_playing);
    game.terminate();
}

#[test]
fn auto_goes_on_to_sdl_when_cpal_has_no_device() {
    let (user, display) = (one_shot_from_the_left(50.0), Display::start());
    let mut command = play(&user, &display, "auto", ABSENT);
    let mut game = Running::start(command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "out.raw"));
    game.wait_for("player tick=");
    eventually("samples from SDL", || user.path("out.raw").metadata().is_ok_and(|file| file.len() > 0));
    game.terminate();
    assert!(!game.log.iter().any(|line| line.contains("no sound")), "{:#?}", game.log);
}

#[test]
fn a_device_whose_writes_fail_gets_one_warning() {
    let (user, display) = (one_shot_from_the_left(50.0), Display::start());
    let mut game = Running::start(&mut play(&user, &display, "auto", FAILING));
    game.wait_for("warning: no sound");
    // It is tried again, and fails again.
    game.wait_for("sound device: new");
    game.wait_for("sound device: new");
    let mut said = said_of_sound(&mut game);
    said.retain(|line| !line.contains("sound goes"));
    assert!(matches!(&said[..], [line] if line.contains("cannot be written to")), "{said:#?}");
}

#[test]
fn doctor_plays_on_each_output_before_it_says_that_it_works() {
    let user = User::new();
    let doctor = || {
        let mut command = user.command(["doctor"]);
        Finished::from(command.env("ALSA_CONFIG_PATH", user.write("alsa.conf", FAILING)).output().unwrap())
    };
    let report = doctor();
    assert!(!report.stdout.contains(": works") && report.stderr.lines().count() < 10, "{report:#?}");
    assert_eq!(report.stdout.matches("cannot be written to").count(), 2, "{report:#?}");
    let _server = pulseaudio(&user, "pulse/native");
    let report = doctor();
    assert!(report.stdout.contains("cpal: works") && report.stdout.contains("sdl: works"), "{report:#?}");
}
