//! What all commands share: settings, man pages and the log.

use crate::support::User;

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
fn settings_count_wherever_they_stand_and_the_last_wins() {
    let (user, wrong, right) = (User::new(), "--set=files.encoding=klingon", "--set=files.encoding=euc-kr");
    let other = "--set=graphics.fov=80";
    user.run([wrong, "plugins", other, "list", other]).is_refused_with(&["klingon"]);
    user.run([other, "plugins", wrong, "list", other]).is_refused_with(&["klingon"]);
    user.run([right, "missions", wrong]).is_refused_with(&["klingon"]);
    user.run([wrong, "missions", right]).succeeds();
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
    let html = std::fs::read_to_string(user.only_file_in("logs")).unwrap();
    assert!(html.contains("&lt;script&gt;&amp;") && !html.contains("<script"), "{html}");
}
