//! The example plugins do what they say.

use std::sync::mpsc;

use oxops_console::PluginCommands;
use oxops_formats::picture;
use oxops_port::audio::{NullOutput, Source, StereoFrame};
use oxops_sim::{Buttons, Command, Inputs, PlayerInput, Plugins, Setup, Status, World};
use oxops_tables::CASE;

use super::{MISSION, load, range, range_scenario, run};
use crate::support::User;
use crate::support::plugins::{compile, home_of, library, user_with};

const REGEN: &str = "plugins/regen/regen.c";

#[test]
fn every_example_passes_its_check() {
    let user = user_with(&["tactics", "ladder", "compass", "wav"]);
    compile(REGEN, &[], &home_of(&user, "regen"));
    for (id, table) in
        [("tactics", "ai"), ("ladder", "rules"), ("compass", "console"), ("wav", "audio"), ("regen", "rules")]
    {
        let checked = run(&user, &format!("plugins check {id} --timeout 600"), &[]).succeeds();
        assert!(checked.stdout.contains(&format!("oxops.{table}/1: ok")), "{checked:#?}");
    }
    assert!(!user.path("oxops.wav").exists());
}

#[test]
fn a_replay_verifies_with_its_plugins_and_names_them_when_they_are_missing() {
    let (user, both) =
        (user_with(&["tactics", "ladder", "compass"]), r#"plugins.load=["tactics", "ladder"]"#);
    let recorded =
        run(&user, &format!("sim {MISSION} --autopilot --ticks 400 --record game.oxr"), &[both]).succeeds();
    let verify = |settings: &[&str]| run(&user, "replay game.oxr --verify", settings);
    let with_a_widget = verify(&[r#"plugins.load=["compass", "tactics", "ladder"]"#]).succeeds();
    assert_eq!(with_a_widget.summary()["hash"], recorded.summary()["hash"]);
    verify(&[]).is_refused_with(&["not loaded: ladder 0.", ", tactics 0."]);
    verify(&[both, "plugin.ladder.everyone=true"]).is_refused_with(&["other settings in [plugin.ladder]"]);
}

#[test]
fn a_replay_takes_only_the_plugins_that_it_names_and_equal_settings_match() {
    let user = user_with(&["tactics", "ladder"]);
    let (both, ladder) = (r#"plugins.load=["tactics", "ladder"]"#, "plugins.load=ladder");
    let cases: [(&[&str], &[&str]); 2] =
        [(&[], &[both]), (&[ladder, "plugin.ladder.weapons=10"], &[both, "plugin.ladder.weapons=[10.0]"])];
    for (then, now) in cases {
        let line = format!("sim {MISSION} --autopilot --ticks 100 --record game.oxr");
        let recorded = run(&user, &line, then).succeeds();
        let verified = run(&user, "replay game.oxr --verify", now).succeeds();
        assert_eq!(verified.summary()["hash"], recorded.summary()["hash"]);
    }
}

#[test]
fn a_replay_of_either_version_knows_a_plugins_settings_and_gives_none_away() {
    let (user, load) = (User::new(), "plugins.load=regen.so");
    compile(REGEN, &[], &user.path("regen.so"));
    let settings = [load, "plugin.regen.delay=7", "plugin.regen.token=sesame"];
    run(&user, &format!("sim {MISSION} --ticks 40 --record new.oxr"), &settings).succeeds();
    std::fs::copy(crate::support::project("tests/released/plugins/regen.oxr"), user.path("old.oxr")).unwrap();
    for line in ["replay new.oxr --verify", "replay old.oxr --verify"] {
        run(&user, line, &settings).succeeds();
        let refused = run(&user, line, &[load]);
        assert!(!refused.stderr.contains("sesame"), "{refused:?}");
        refused.is_refused_with(&["other settings in [plugin.regen]"]);
    }
}

#[test]
fn each_kill_gives_the_next_gun_and_the_last_wins() {
    let settings = "weapons = ['m92f', 10, 'M4']\ntop_wins = true";
    let mut world = range(5, load(&library("oxops_ladder"), "ladder", settings).0.gameplay());
    let gun = |world: &World| world.weapon_in_hand(world.humans().at(0).unwrap()).unwrap().kind;
    let mut guns = Vec::new();
    while world.status() == Status::Playing && world.tick() < 2000 {
        let buttons = if world.tick() % 12 == 11 { Buttons::FIRE } else { Buttons::empty() };
        world.step(&Inputs::single(PlayerInput {
            buttons,
            yaw: Some(0.0),
            pitch: Some(-0.06),
            ..Default::default()
        }));
        guns.push(gun(&world));
    }
    guns.dedup();
    assert_eq!((guns.as_slice(), world.status()), (&[3, 10, 9][..], Status::Complete));
    assert!(world.humans().values().any(|human| human.team == 1 && human.is_alive()));
}

#[test]
fn the_ladder_leaves_the_case_in_its_carriers_hand() {
    let mut scenario = range_scenario(1);
    let courier = format!("[[human]]\nid = 1\nweapons = [0, {CASE}]");
    scenario.tables = scenario.tables.with_overrides(&courier).unwrap().into();
    let ladder = load(&library("oxops_ladder"), "ladder", "weapons = ['m92f']").0.gameplay();
    let mut world = World::with_plugins(&scenario, Setup::default(), ladder).unwrap();
    world.step(&Inputs::default());
    let player = world.humans().at(0).unwrap();
    let carried = [world.weapon_in_hand(player), world.spare_weapon(player)];
    assert_eq!(carried.map(|weapon| weapon.map(|it| it.kind)), [Some(CASE), Some(3)]);
}

#[test]
fn the_c_plugin_heals_after_its_delay() {
    let user = User::new();
    compile(REGEN, &[], &user.path("regen.so"));
    let mut world = range(1, load(&user.path("regen.so"), "regen", "delay = 3").0.gameplay());
    world.step(&Inputs { commands: vec![Command::SetHp { human: 0, hp: 10 }], ..Default::default() });
    let mut hp_at = |tick| {
        (world.tick()..tick).for_each(|_| world.step(&Inputs::default()));
        world.humans().at(0).unwrap().hp
    };
    assert_eq!([hp_at(100), hp_at(140)], [10, 20]);
    let refused = run(&user, "plugins list", &["plugins.load=regen.so", "plugin.regen.delay=soon"]);
    assert!(refused.stdout.contains("`delay` takes a whole number"), "{refused:#?}");
}

#[test]
fn the_compass_is_drawn_at_the_top_and_keeps_marks() {
    let user = user_with(&["compass"]);
    let [plain, with_compass] = [&[][..], &["plugins.load=compass"]].map(|settings| {
        run(&user, &format!("shot {MISSION} --size 320x240 --out shot.png"), settings).succeeds();
        picture::read(&std::fs::read(user.path("shot.png")).unwrap()).unwrap().rgba
    });
    let below = 20 * 320 * 4;
    assert!(plain[..below] != with_compass[..below] && plain[below..] == with_compass[below..]);

    let (compass, world) = (load(&library("oxops_compass"), "compass", "").0, range(1, Plugins::default()));
    let say =
        |name, arguments| compass.run_console_command(name, arguments, &world, &mut Vec::new()).unwrap();
    let answers = [say("mark", "exit"), say("mark", "ammo"), say("unmark", "exit"), say("unmark", "exit")];
    assert_eq!(answers, ["marked `exit`", "marked `ammo`", "forgot `exit`", "there is no mark `exit`"]);
}

#[test]
fn the_wav_file_holds_what_was_played_and_replaces_nothing() {
    struct Steady(mpsc::Sender<()>);

    impl Source for Steady {
        fn fill(&mut self, frames: &mut [StereoFrame]) {
            frames.fill([0.25, -1.0]);
            self.0.send(()).ok();
        }
    }

    let user = User::new();
    let taken = user.write("game.wav", "an earlier recording");
    let (_, wav) = load(&library("oxops_wav"), "wav", &format!("file = '{}'\nrate = 22050", taken.display()));
    let (mut output, (sender, pulls)) = (wav.output(Box::new(NullOutput)).unwrap(), mpsc::channel());
    assert_eq!(output.start(Box::new(Steady(sender))), Ok(22_050));
    assert_eq!(pulls.iter().take(3).count(), 3);
    drop(output);

    let mut file = hound::WavReader::open(user.path("game-2.wav")).unwrap();
    assert_eq!((file.spec().channels, file.spec().sample_rate), (2, 22_050));
    let samples: Vec<i16> = file.samples().map(Result::unwrap).collect();
    assert!(samples.len() >= 3 * 1024 && samples.chunks(2).all(|frame| frame == [8192, -32_767]));
    assert_eq!(std::fs::read(taken).unwrap(), b"an earlier recording");
}
