//! When the game waits for the display, and when it must not.

use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use crate::support::duel::{play_duel, unarmed_enemy, write_duel};
use crate::support::{Display, Running, User, entries, eventually, figure, stand_ins};

fn duel(user: &User, display: &Display, renderer: &str) -> Command {
    write_duel(user, [0.0, 70.0], &unarmed_enemy());
    play_duel(user, display, &[&format!("graphics.renderer={renderer}"), "audio.backend=null"])
}

#[test]
fn input_is_read_after_every_wait_with_one_frame_in_flight() {
    let display = Display::start();
    // Vulkan waits for the last frame, asks for an image, and waits for the display to be done with that.
    for (renderer, order) in [("vulkan", "wait acquire wait input present"), ("gl", "wait input present")] {
        let user = User::new();
        let mut command = duel(&user, &display, renderer);
        command.env("LD_PRELOAD", stand_ins::build(&user, "sdl_trace.c", "trace.so"));
        let mut game = Running::start(stand_ins::vulkan_driver(&user, &mut command, &["VK_TRACE"]));
        game.wait_for_figure("tick", |tick| tick > 30.0);
        game.wait_for("display: present");
        for _ in 0..20 {
            let start = game.log.len();
            game.wait_for("display: present");
            let steps = game.log[start..].iter().filter_map(|line| line.strip_prefix("display: "));
            assert_eq!(steps.collect::<Vec<_>>().join(" "), order, "{renderer}");
        }
        game.terminate();
    }
}

/// A Wayland compositor with no screen.
struct Sway {
    _server: Running,
    home: User,
}

impl Sway {
    fn start() -> Self {
        const NOBODY: u32 = 65534;
        let home = User::new();
        let config = home.write("config", "xwayland disable\noutput * resolution 320x240\n");
        let mut command = Command::new("sway");
        home.confine(&mut command).arg("--config").arg(&config).env_remove("XDG_CACHE_HOME");
        command.env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman");
        // It does not run as root.
        if config.metadata().unwrap().uid() == 0 {
            std::os::unix::fs::chown(home.path(""), Some(NOBODY), Some(NOBODY)).unwrap();
            std::fs::set_permissions(&config, PermissionsExt::from_mode(0o644)).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
        Self { _server: Running::start(&mut command), home }
    }

    fn socket(&self, prefix: &str) -> PathBuf {
        let is_it = |path: &PathBuf| {
            path.file_name().unwrap().to_string_lossy().starts_with(prefix)
                && path.metadata().is_ok_and(|file| file.file_type().is_socket())
        };
        let find = || entries(&self.home.path("")).into_iter().find(is_it);
        eventually("sway's socket", || find().is_some());
        find().unwrap()
    }

    fn tell(&self, words: &str) {
        let output = Command::new("swaymsg").arg("--socket").arg(self.socket("sway-ipc")).arg(words).output();
        assert!(output.unwrap().status.success(), "{words}");
    }
}

#[test]
fn the_game_goes_on_and_can_be_ended_while_its_wayland_window_is_hidden() {
    let (sway, display) = (Sway::start(), Display::start());
    for renderer in ["vulkan", "gl"] {
        let user = User::new();
        sway.tell("workspace 1");
        let mut command = duel(&user, &display, renderer);
        command.env("SDL_VIDEODRIVER", "wayland").env("WAYLAND_DISPLAY", sway.socket("wayland-"));
        command.env_remove("DISPLAY").env("LD_PRELOAD", stand_ins::build(&user, "sdl_trace.c", "trace.so"));
        let mut game = Running::start(&mut command);
        game.wait_until("play", |line| figure(line, "tick") > Some(0.0));
        for step in ["workspace 2", "workspace 1", "floating enable, resize set 200 160", "workspace 2"] {
            sway.tell(step);
            game.catch_up();
            (0..20).for_each(|_| drop(game.wait_for("display: input")));
        }
        game.terminate();
    }
}
