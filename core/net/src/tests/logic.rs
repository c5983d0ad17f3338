//! What a mission's logic shows and does, over a bad line.

use glam::{Vec3, vec3};
use oxops_port::files::{MemoryFiles, Storage};
use oxops_sim::show::{Cue, Element, Kind, Progress};
use oxops_sim::{Buttons, GameEvent, PlayerId, PlayerInput, Status};

use super::rig::{BAD_LINE, FAR_OFF, Rig, User, library_on, write_mission};
use crate::{Join, Role};

/// Ann and Bo, who stand 40 units before the zone "ahead" and had none of the mission's files.
fn rig_on(disk: &MemoryFiles, triggers: &str) -> Rig {
    write_mission(disk, "Field", &[FAR_OFF], &[]);
    let sidecar =
        format!("version = 1\nzone.ahead = {{ position = [0, 2, 50], size = [60, 4, 20] }}\n{triggers}");
    disk.write("game/addon/Field.toml", sidecar.as_bytes()).unwrap();
    let mut rig = Rig::on(disk, &["Field"], |_| {});
    rig.network.set_conditions(BAD_LINE);
    for name in ["Ann", "Bo"] {
        rig.join_with_nothing(name, library_on(&MemoryFiles::default()));
    }
    rig.run(40);
    rig
}

/// The same, with these steps for when somebody enters the zone.
fn rig_for(steps: &str) -> Rig {
    rig_on(&MemoryFiles::default(), &format!("[[trigger]]\nwhen = {{ enter = 'ahead' }}\ndo = [{steps}]"))
}

fn enter(rig: &mut Rig) {
    rig.users[0].input.buttons = Buttons::FORWARD;
    rig.run(33);
    rig.users[0].input.buttons = Buttons::empty();
}

fn texts(user: &User) -> Vec<&str> {
    user.world().shown_to(PlayerId::FIRST).map(|entry| entry.text.as_str()).collect()
}

#[test]
fn each_client_is_sent_only_what_is_for_it_and_a_late_one_gets_it_all() {
    let mut rig = rig_for(
        "{ objective = 'a', text = 'For all' }, { complete = 'a' },
        { counter = 'b', text = 'For the team', to = { team = 0 } },
        { bar = 'c', text = 'For the enemy', to = { team = 1 } },
        { text = 'For Bo', seconds = 0, to = { player = 1 } },
        { text = 'Soon gone', seconds = 2, spot = 'top', to = { player = 0 } }",
    );
    enter(&mut rig);
    rig.run(25);
    assert_eq!(texts(&rig.users[0]), ["For all", "For the team", "Soon gone"]);
    assert_eq!(texts(&rig.users[1]), ["For all", "For the team", "For Bo"]);
    let (late, guest) = (rig.join("Cy"), rig.try_to(Join::new("Di", Role::Spectator)));
    rig.run(70);
    for user in [0, late] {
        assert_eq!(texts(&rig.users[user]), ["For all", "For the team"]);
    }
    assert_eq!(texts(&rig.users[guest]), ["For all"]);
    let objective = rig.users[late].world().newest(PlayerId::FIRST, Kind::Objective).unwrap();
    assert_eq!(objective.element, Element::Objective(Progress::Done));
}

#[test]
fn a_countdown_runs_by_the_servers_clock_and_a_marker_follows_somebody_unseen() {
    let mut rig = rig_for("{ countdown = 'a', seconds = 60 }, { marker = 'b', at = { human = 5 } }");
    enter(&mut rig);
    rig.server.command("movehuman 1 70 0 2400");
    rig.run(60);
    for world in rig.users.iter().map(User::world) {
        let ends = |world: &oxops_sim::World| world.show().of_kind(Kind::Countdown)[0].element.clone();
        assert_eq!(ends(world), ends(rig.server.world()));
        assert!(world.show_tick().abs_diff(rig.server.world().tick()) <= 7);
        let marked = world.show().of_kind(Kind::Marker)[0].element.anchors().next().unwrap();
        assert!(world.anchor(marked).unwrap().distance(vec3(70.0, 15.0, 2400.0)) < 1.0);
    }
}

#[test]
fn sounds_effects_and_explosions_arrive_once_and_a_missions_own_sounds_are_downloaded() {
    let (disk, wave) = (MemoryFiles::default(), b"RIFF\x24\0\0\0WAVEfmt ");
    let files = ["addon/Field/siren.wav", "data/sound/hum.wav"];
    files.iter().for_each(|path| disk.write(&format!("game/{path}"), wave).unwrap());
    let mut rig = rig_on(
        &disk,
        "[[trigger]]\nwhen = { enter = 'ahead' }
        do = [{ sound = 'addon/Field/siren.wav' }, { sound = 'hum', to = { player = 1 } }, \
        { effect = 'smoke', at = [0, 0, 90] }, { explode = [[200, 5, 200]] }]",
    );
    let mut heard = [[0; 3]; 2];
    for tick in 0..90 {
        rig.users[0].input.buttons.set(Buttons::FORWARD, tick < 33);
        rig.run(1);
        for (world, counts) in rig.users.iter().map(User::world).zip(&mut heard) {
            world
                .cues_for(PlayerId::FIRST)
                .for_each(|cue| counts[usize::from(matches!(cue, Cue::Effect { .. }))] += 1);
            counts[2] +=
                world.game_events().iter().filter(|it| matches!(it, GameEvent::Explosion { .. })).count();
        }
    }
    assert_eq!(heard, [[1, 1, 1], [2, 1, 1]]);
    for path in files {
        assert_eq!(rig.users[1].client.mission().unwrap().layers.read(path).unwrap(), wave);
    }
}

#[test]
fn a_cut_scene_locks_the_controls_shows_what_it_films_and_takes_a_majority_to_skip() {
    let mut rig =
        rig_for("{ scene = 'a', shots = [{ from = [0, 30, 2400], look = { human = 5 }, seconds = 30 }] }");
    let is_on = |user: &User| user.world().newest(PlayerId::FIRST, Kind::Scene).is_some();
    enter(&mut rig);
    rig.run(30);
    let before = rig.truth(1).position;
    rig.users[1].input.buttons = Buttons::FORWARD | Buttons::USE;
    rig.run(40);
    assert!(rig.users.iter().all(|user| is_on(user) && user.enemies().count() == 1));
    for human in [rig.truth(1), rig.users[1].human()] {
        assert!(human.position.distance(before) < 0.1);
    }
    let scene = rig.users[1].world().newest(PlayerId::FIRST, Kind::Scene).unwrap();
    assert_eq!((&scene.skips[..], scene.quorum), (&[PlayerId::FIRST][..], 2));

    rig.users[0].input.buttons = Buttons::JUMP;
    rig.run(50);
    assert!(!rig.users.iter().any(is_on) && rig.truth(1).position.z > before.z + 5.0);
}

#[test]
fn logic_can_move_and_turn_a_player_and_say_why_they_have_won() {
    let mut rig = rig_for(
        "{ place = { player = 1 }, at = [300, 0, 0], facing = 90 }, { wait = 2 }, { win = 'Well done' }",
    );
    enter(&mut rig);
    rig.run(100);
    for human in [rig.truth(1), rig.users[1].human()] {
        assert!(
            human.position.distance(Vec3::X * 300.0) < 1.0 && (human.yaw.to_degrees() - 90.0).abs() < 1.0
        );
    }
    for user in &rig.users {
        assert_eq!((user.world().status(), texts(user)), (Status::Complete, vec!["Well done"]));
    }
}

#[test]
fn everybody_sees_a_thrown_weapon_or_a_rocket_fly_and_go_off_once_where_it_did() {
    for projectile in ["thrown", "rocket"] {
        let mut rig = rig_on(
            &MemoryFiles::default(),
            &format!(
                "tables.weapon = [{{ id = 40, like = 13, projectile = '{projectile}', launch_speed = 9, fuse_ticks = 50 }}]
                trigger = [{{ when = {{ after = 3 }}, do = {{ arm = {{ player = 0 }}, kind = 40, rounds = 1 }} }}]"
            ),
        );
        rig.until("the weapon", |rig| rig.server.world().tick() > 150);
        let (mut flights, mut blasts) = ([0; 3], [const { Vec::new() }; 3]);
        for tick in 0..110 {
            let buttons = if tick < 3 { Buttons::FIRE } else { Buttons::empty() };
            rig.users[0].input = PlayerInput { buttons, pitch: Some(0.1), ..PlayerInput::default() };
            rig.run(1);
            for (end, world) in rig.users.iter().map(User::world).chain([rig.server.world()]).enumerate() {
                flights[end] += world.grenades().values().filter(|it| it.weapon == 40).count();
                blasts[end].extend(world.game_events().iter().filter_map(|event| match *event {
                    GameEvent::Explosion { position } => Some(position),
                    _ => None,
                }));
            }
        }
        for user in 0..2 {
            assert!(flights[user] > 40 && blasts[user].len() == 1, "{projectile}: {flights:?} {blasts:?}");
            assert!(blasts[user][0].distance(blasts[2][0]) < 0.3);
        }
    }
}
