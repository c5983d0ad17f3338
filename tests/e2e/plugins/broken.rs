//! Libraries that cannot be loaded, other versions, and `plugins check` on plugins that crash.

use super::{MISSION, run, short_game};
use crate::support::plugins::{compile, home_of, user_with};
use crate::support::{User, read_trace};

const LOAD: &str = "plugins.load=faulty";

fn user_with_faulty(flags: &[&str]) -> User {
    let user = User::new();
    compile("tests/e2e/plugins/faulty.c", flags, &home_of(&user, "faulty"));
    user
}

#[test]
fn a_plugin_that_cannot_load_is_named_with_the_cause_and_the_game_goes_on_without_it() {
    let (plain, _) = short_game(&User::new(), &[]);
    let is_left_out = |user: &User, setting: &str, cause: &str| {
        let (hash, finished) = short_game(user, &[setting]);
        assert!(
            finished.stderr.contains("was not loaded") && finished.stderr.contains(cause),
            "{finished:#?}"
        );
        assert_eq!(hash, plain);
    };
    let user = User::new();
    user.write("notes.so", "not a library");
    is_left_out(&user, "plugins.load=gone/x.so", "`gone/x.so` was not loaded: there is no such file");
    is_left_out(&user, "plugins.load=absent", "oxops_absent");
    is_left_out(&user, "plugins.load=notes.so", "not a library that this system can open");
    is_left_out(&user, "plugins.load=liboxops_wav.so", "goes by its id: `x` for liboxops_x.so");
    compile("tests/e2e/plugins/faulty.c", &[], &user.path("whole.so"));
    let whole = std::fs::read(user.path("whole.so")).unwrap();
    std::fs::write(user.path("half.so"), &whole[..whole.len() / 2]).unwrap();
    is_left_out(&user, "plugins.load=half.so", "its file is cut short");
    for (flag, cause) in [
        ("-Doxops_entry=other", "no oxops plugin"),
        ("-DMAJOR=2", "version 2.2 of the plugin interface"),
        ("-DENTRY_SIZE=16", "its entry is too short"),
        ("-DTABLE_SIZE=8", "oxops.rules/1 is too short"),
        ("-DTABLE=NULL", "offers no table"),
        ("-DTICK=NULL", "function 1 of its table oxops.rules/1 is null"),
        ("-DCREATE=NULL", "`create` of its entry is null"),
        ("-DIN_CREATE=instance->table=NULL", "`table` of its instance is null"),
        ("-DIN_CREATE=return !oxops_append(error, oxops_text(\"no licence\"))", "no licence"),
        ("-DID=\"Bad Id\"", "Bad Id"),
        ("-DID=\"other\"", "calls itself `other`"),
        ("-DIN_TICK=absent_function()", "absent_function"),
    ] {
        is_left_out(&user_with_faulty(&[flag]), LOAD, cause);
    }
}

#[test]
fn a_misspelt_table_of_settings_gets_a_warning() {
    let user = user_with(&["tactics", "ladder"]);
    let log =
        |table| short_game(&user, &["plugins.load=tactics", &format!("plugin.{table}.teams=[1]")]).1.stderr;
    assert!(log("tactcs").contains("`[plugin.tactcs]`; did you mean `tactics`?"), "{}", log("tactcs"));
    // Another letter case, a plugin that is turned off, and one that is gone.
    assert_eq!(["Tactics", "ladder", "weather"].map(log), ["", "", ""]);
}

#[test]
fn of_two_plugins_with_one_id_the_first_is_kept() {
    let user = user_with_faulty(&[]);
    compile("tests/e2e/plugins/faulty.c", &["-DIN_TICK=command.amount=9"], &user.path("twin.so"));
    let (hash, finished) = short_game(&user, &[r#"plugins.load=["faulty", "twin.so"]"#]);
    assert!(finished.stderr.contains("`twin.so` was not loaded: duplicate id: `faulty`"), "{finished:#?}");
    assert_eq!(hash, short_game(&user, &[LOAD]).0);
}

#[test]
fn plugins_act_in_the_order_in_which_they_are_named() {
    let user = user_with_faulty(&[]);
    let flags = ["-DID=\"later\"", "-DIN_TICK=command.amount=9"];
    compile("tests/e2e/plugins/faulty.c", &flags, &home_of(&user, "later"));
    for (order, hp) in [(r#"["faulty", "later"]"#, 9), (r#"["later", "faulty"]"#, 50)] {
        run(&user, &format!("sim {MISSION} --ticks 1 --trace t.jsonl"), &[&format!("plugins.load={order}")])
            .succeeds();
        assert_eq!(read_trace(user.path("t.jsonl"))[1]["humans"][0]["hp"], hp);
    }
}

#[test]
fn a_plugin_for_another_minor_version_loads_and_acts() {
    let (current, _) = short_game(&user_with_faulty(&[]), &[LOAD]);
    assert_ne!(current, short_game(&User::new(), &[]).0);
    for minor in ["-DMINOR=0", "-DMINOR=9"] {
        let (hash, finished) = short_game(&user_with_faulty(&[minor]), &[LOAD]);
        assert_eq!((hash.as_str(), finished.stderr.as_str()), (current.as_str(), ""));
    }
}

#[test]
fn a_plugin_that_floods_the_world_is_switched_off() {
    let user = user_with_faulty(&[
        "-DIN_TICK=for (int n = 0; n < 70000; n++) commands->push(commands->context, &command)",
    ]);
    assert!(short_game(&user, &[LOAD]).1.stderr.contains("switched off: it gave more than 65536 commands"));
}

#[test]
fn check_reports_a_crash_a_hang_and_hidden_state() {
    for (flag, timeout, verdict) in [
        ("-DIN_TICK=raise(SIGSEGV), raise(SIGSEGV)", 600, "oxops.rules/1: FAILED: it crashed"),
        ("-DIN_CREATE=*(volatile int *)8 = 0", 600, "load: FAILED: it crashed"),
        ("-DIN_CREATE=_exit(0)", 600, "load: FAILED: it crashed"),
        ("-DIN_CREATE=for (;;) pause()", 1, "load: FAILED: it hung"),
        ("-DIN_TICK=command.amount = 1000 + calls++", 600, "the same fight goes differently"),
        ("-DMAJOR=0", 600, "load: FAILED: it is for version 0.2"),
    ] {
        // It is in the settings too, where it must not take the checker down.
        let finished =
            run(&user_with_faulty(&[flag]), &format!("plugins check faulty --timeout {timeout}"), &[LOAD]);
        assert!(finished.stdout.contains(verdict), "{finished:#?}");
        finished.is_refused_with(&["`faulty` failed the check"]);
    }
    run(&User::new(), "plugins check gone.so", &[]).is_refused_with(&["gone.so", "no such file"]);
}

#[test]
fn check_shows_each_warning_once_and_passes() {
    for (flag, warning) in [
        ("-DIN_TICK=command.kind = OXOPS_COMMAND_PUSH, command.vector.x = 0.0f / 0.0f", "NaN or infinite"),
        ("-DIN_TICK=command.kind = OXOPS_COMMAND_GIVE_WEAPON, command.row = 999", "out of range"),
    ] {
        let user = user_with_faulty(&[flag]);
        let report =
            run(&user, "plugins check faulty --timeout 600", &["plugin.faulty.spam=1"]).succeeds().stdout;
        for words in ["`plugin.faulty.spam` does nothing", warning] {
            let is_warning = |line: &&str| line.contains(": warning: ") && line.contains(words);
            assert_eq!(report.lines().filter(is_warning).count(), 1, "{report}");
        }
    }
}

#[test]
fn an_id_that_is_nearly_right_gets_a_hint() {
    let user = user_with_faulty(&[]);
    for name in ["fualty", "oxops_faulty", "liboxops_faulty"] {
        run(&user, &format!("plugins check {name}"), &[]).is_refused_with(&["did you mean `faulty`?"]);
    }
}

#[test]
fn only_the_settings_cause_a_load() {
    let user = user_with_faulty(&[]);
    run(&user, &format!("sim {MISSION} --ticks 5 --record game.oxr"), &[LOAD]).succeeds();
    compile("tests/e2e/plugins/faulty.c", &["-DIN_CREATE=_exit(42)"], &home_of(&user, "faulty"));
    assert_eq!(run(&user, "missions", &[LOAD]).status, Some(42));

    run(&user, "replay game.oxr --verify", &[]).is_refused_with(&["not loaded: faulty 1"]);
    assert!(run(&user, "plugins list", &[]).succeeds().stdout.contains("faulty: off"));
}

#[test]
fn list_and_doctor_say_what_loaded_and_what_did_not() {
    let (user, load) = (user_with(&["compass", "ladder"]), r#"plugins.load=["compass", "absent"]"#);
    let listed = run(&user, "plugins list", &[load, "plugin.compass.spam=1"]).succeeds();
    for words in ["compass 0.", "oxops.hud/1, oxops.console/1", "absent: not loaded", "ladder: off"] {
        assert!(listed.stdout.contains(words), "{listed:#?}");
    }
    assert!(listed.stderr.contains("`plugin.compass.spam` does nothing"), "{listed:#?}");

    let report = run(&user, "doctor", &[load]);
    let all = format!("passes {0} of {0} cases", oxops_port::conformance::case_count());
    assert!(report.status == Some(1) && report.stdout.matches(&all).count() >= 2, "{report:#?}");
    for words in ["\nsound\n", "\ngamepads\n", "fixed pitch: ", "config.toml", "absent: not loaded"] {
        assert!(report.stdout.contains(words), "{report:#?}");
    }
}

#[test]
fn a_fault_names_the_plugins_that_were_loaded() {
    let user = user_with_faulty(&["-DIN_TICK=raise(SIGSEGV)"]);
    let finished = run(&user, &format!("sim {MISSION} --ticks 5"), &[LOAD]);
    let blames = |line: &str| line.contains("may be the cause") && line.contains("oxops_faulty");
    assert!(finished.stderr.lines().any(blames), "{finished:#?}");
}
