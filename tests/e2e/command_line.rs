//! What all commands share: settings, help, the log, and the manual's account of them.

use crate::support::{User, accepting, project};

#[test]
fn a_wrong_setting_is_refused_with_its_place_and_a_suggestion() {
    let user = User::new();
    user.write(user.config_file(), "[graphics]\nfov = 80\n");
    user.write("extra.toml", "\n[audio]\nbakend = 'sdl'\n");
    user.run(["missions", "--config", "extra.toml"]).is_refused_with(&["extra.toml:3", "`audio.backend`"]);
    user.run(["missions", "--config", "absent.toml"]).is_refused_with(&["absent.toml"]);
    user.run(["missions", "--set", "files.encoding=klingon"])
        .is_refused_with(&["--set files.encoding", "shift_jis"]);
    user.write(user.config_file(), "[bindings]\njump = ['key:spcae']\n");
    user.run(["missions"]).is_refused_with(&["config.toml:2", "key:space"]);
    assert_eq!(user.run(["missions", "--no-such-flag"]).status, Some(2));
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let user = User::new();
    let help = user.run(["--help"]).succeeds().stdout;
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect();
    assert!(commands.contains(&"sim"), "{help}");
    for command in commands {
        let help = user.run([command, "--help"]).succeeds().stdout;
        let examples = help.split_once("Example").unwrap_or_else(|| panic!("{command} has no example")).1;
        assert!(examples.contains(&format!("oxops {command}")), "{help}");
    }
}

#[test]
fn the_man_pages_and_completions_know_every_flag() {
    let user = User::new();
    user.run(["manual", "share"]).succeeds();
    let text = |path| std::fs::read_to_string(user.path("share").join(path)).unwrap().replace('\\', "");
    assert!(text("man/man1/oxops.1").contains("oxops-sim(1)"));
    for path in [
        "man/man1/oxops-sim.1",
        "bash-completion/completions/oxops",
        "fish/vendor_completions.d/oxops.fish",
        "zsh/site-functions/_oxops",
    ] {
        assert!(text(path).contains("keep-going"), "{path}");
    }
}

#[test]
fn a_name_stays_text_in_the_html_log_and_on_the_terminal() {
    let user = User::new();
    let run = user
        .run(["missions", "--set", "log.file=html", "--set", "files.mods=[\"<script>&\\u001b[2J\"]"])
        .succeeds();
    assert!(run.stderr.contains("<script>&\\u{1b}[2J"), "{}", run.stderr);
    let log = std::fs::read_dir(user.data("logs")).unwrap().next().unwrap().unwrap().path();
    let html = std::fs::read_to_string(log).unwrap();
    assert!(html.contains("&lt;script&gt;&amp;") && !html.contains("<script"), "{html}");
}

#[test]
fn the_manual_lists_the_settings_as_they_are_defined() {
    const MARK: &str = "<!-- The rest is generated from config/config.toml by `./dev accept`. -->\n";
    let path = project("docs/configuration.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let current = format!("{}{MARK}{}", page.split_once(MARK).unwrap().0, oxops_config::reference());
    if accepting() {
        std::fs::write(path, current).unwrap();
    } else {
        assert!(page == current, "docs/configuration.md is out of date; run ./dev accept");
    }
}
