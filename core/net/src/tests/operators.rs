//! Missions with operators, over a bad line.

use std::sync::Arc;

use oxops_port::files::{MemoryFiles, Storage};
use oxops_sim::operators::{Call, Custom, Pose};
use oxops_sim::{Buttons, PlayerId, Plugins};

use super::rig::{BAD_LINE, FAR_OFF, INVISIBLE, Rig, write_mission};
use crate::{Join, Role};

/// An operator that pushes east, and harder the longer it remembers having done so.
struct Surge;

impl Custom for Surge {
    fn id(&self) -> &str {
        "surge"
    }

    fn apply(&self, pose: &mut Pose, call: Call<'_>) -> bool {
        call.memory[3] += 1;
        pose.position.x += 0.03 * call.memory[3] as f32;
        false
    }
}

/// A player who stands 40 units before the zone "ahead", on a budget that gives five packets a second.
fn rig_with(tasks: &str) -> Rig {
    rig_at(8, tasks)
}

fn rig_at(uplink_kbit: u32, tasks: &str) -> Rig {
    let disk = MemoryFiles::default();
    write_mission(&disk, "Field", &[FAR_OFF], &[]);
    let sidecar =
        format!("version = 1\nzone.ahead = {{ position = [0, 2, 50], size = [60, 4, 20] }}\n{tasks}");
    disk.write("game/addon/Field.toml", sidecar.as_bytes()).unwrap();
    let plugins = Plugins { operators: vec![Arc::new(Surge)], ..Plugins::default() };
    let mut rig =
        Rig::on(&disk, &["Field"], |it| (it.uplink_kbit, it.plugins) = (uplink_kbit, plugins.clone()));
    rig.network.set_conditions(BAD_LINE);
    rig.try_to(Join { plugins, ..Join::new("Ann", Role::Player) });
    rig.run(60);
    rig.users[0].largest_correction = 0.0;
    rig
}

/// The same with one operator, in a task for the players with these further keys.
fn rig_for(operator: &str, keys: &str) -> Rig {
    rig_with(&format!(
        "operator.it.{operator}\ntask = [{{ name = 'it', operators = ['it'], targets = ['players'], {keys} }}]"
    ))
}

/// Runs into the zone, and lets go of the keys.
fn enter(rig: &mut Rig) {
    rig.users[0].input.buttons = Buttons::FORWARD;
    rig.run(33);
    rig.users[0].input.buttons = Buttons::empty();
}

#[test]
fn what_moves_the_own_human_needs_no_correction() {
    let (zone, ride) = ("zone = 'ahead'", "attach = { inside = 'ahead' }, detach = 'finished'");
    let briefly = "attach = { inside = 'ahead' }, detach = { after = 2 }";
    let mut corrections = Vec::new();
    for (operator, keys) in [
        ("jump_pad = { velocity = [0, 4.5, 2] }", zone),
        ("wind = { velocity = [2.2, 0, 0] }", zone),
        ("warp = { to = { point = [90, 20, 0] } }", zone),
        ("path = { points = [[0, 30, 60], [40, 30, 160], [0, 4, 200]], speed = 2 }", ride),
        ("straight = { speed = 1.5, turn = 1 }", briefly),
        ("gravity = { acceleration = [0.05, 0.3, 0] }", briefly),
        ("magnet = { toward = { point = [80, 0, 80] }, strength = 0.9, range = 200 }", briefly),
        ("spring = { anchor = 'home', stiffness = 0.05, length = 70 }", briefly),
        ("wind = { velocity = [3, 0, 0] }", "attach = { every = 3 }, detach = { after = 1 }"),
        ("wind = { velocity = [3, 0, 0] }", "attach = { player_enters = 'ahead' }, detach = { after = 1 }"),
        ("wind = { velocity = [3, 0, 0] }", "attach = { after = 2.4 }, detach = { player_enters = 'ahead' }"),
        ("magnet = { toward = { human = 5 }, strength = 0.9, range = 9000 }", briefly),
        ("plugin = { id = 'surge' }", briefly),
    ] {
        let mut rig = rig_for(operator, keys);
        enter(&mut rig);
        rig.run(150);
        let unmoved = glam::vec3(0.0, 0.0, 46.0);
        assert!(rig.truth(0).position.distance(unmoved) > 10.0, "{operator}: {}", rig.truth(0).position);
        corrections.push((operator, rig.users[0].largest_correction));
    }
    assert!(corrections.iter().all(|&(_, largest)| largest < INVISIBLE), "{corrections:#?}");
}

#[test]
fn a_task_that_is_switched_without_warning_needs_no_correction_and_turns_the_view() {
    let mut rig = rig_at(
        0,
        "operator.blow.wind = { velocity = [3, 0, 0] }
        operator.send.warp = { to = { point = [0, 0, -200] }, yaw = 90 }
        task = [
            { name = 'a', operators = ['blow'], targets = ['players'], attach = 'command' },
            { name = 'b', operators = ['send'], targets = ['players'], attach = { death = 5 } },
        ]
        trigger = [{ when = { after = 5 }, do = [{ attach = 'a' }, { wait = 1 }, { detach = 'a' }, { wait = 1 }, \
        { attach = 'a', to = 'players' }, { wait = 1 }, { detach = 'a', from = 'players' }, { wait = 1 }, \
        { verdict = false }, { kill = { human = 5 } }] }]",
    );
    let [one_gust, two_gusts] = [232, 299].map(|tick| {
        rig.until("a lull", |rig| rig.server.world().tick() == tick);
        rig.truth(0).position.x
    });
    assert!(one_gust > 15.0 && (two_gusts / one_gust - 2.0).abs() < 0.2, "{one_gust} {two_gusts}");
    rig.run(60);
    assert!(rig.users[0].largest_correction < INVISIBLE, "{}", rig.users[0].largest_correction);
    for human in [rig.truth(0), rig.users[0].human()] {
        assert!(human.position.z < -199.0 && (human.yaw.to_degrees() - 90.0).abs() < 0.1, "{human:?}");
    }
}

#[test]
fn a_dozen_timed_tasks_two_paths_and_a_moving_place_need_no_correction() {
    let task = |number| {
        format!(
            "{{ name = 'a{number}', operators = ['puff'], targets = ['players'], attach = {{ every = 4 }}, detach = {{ after = 1.{number} }} }},"
        )
    };
    let ride = "targets = ['players'], attach = { inside = 'ahead' }, detach = { after = 3 }";
    for tasks in [
        format!("operator.puff.gravity = {{ acceleration = [0.02, 0, 0] }}\ntask = [{}]", (0..12).map(task).collect::<String>()),
        format!(
            "operator.a.path = {{ points = [[0, 30, 90]], speed = 1 }}
            operator.b.path = {{ points = [[9, 20, 60], [200, 30, 60]], speed = 2 }}
            task = [{{ name = 'a', operators = ['a', 'b'], {ride} }}]"
        ),
        format!(
            "crystal = [{{ position = [0, 20, 70], size = [9, 9, 9] }}]
            operator.a.path = {{ points = [[900, 20, 70]], speed = 1 }}
            operator.b.magnet = {{ toward = {{ crystal = 0 }}, strength = 0.5, range = 900 }}
            task = [{{ name = 'a', operators = ['a'], targets = ['crystals'] }}, {{ name = 'b', operators = ['b'], {ride} }}]"
        ),
    ] {
        let mut rig = rig_with(&tasks);
        enter(&mut rig);
        rig.run(150);
        let (moved, largest) = (rig.truth(0).position.x, rig.users[0].largest_correction);
        assert!(moved > 10.0 && largest < INVISIBLE, "{tasks}: moved {moved}, corrected {largest}");
    }
}

#[test]
fn an_operator_turns_the_view_as_far_as_it_would_offline() {
    let mut rig = rig_for("warp = { to = { point = [90, 0, 0] }, yaw = 90 }", "zone = 'ahead'");
    enter(&mut rig);
    rig.run(30);
    for human in [rig.truth(0), rig.users[0].human()] {
        assert!((human.yaw.to_degrees() - 90.0).abs() < 0.1, "{}", human.yaw);
    }
}

#[test]
fn the_camera_flies_evenly_and_comes_back() {
    let mut rig = rig_with(
        "operator.crane.path = { points = [[0, 60, 0], [90, 60, 0]], speed = 1.5 }
        task = [{ name = 'a', operators = ['crane'], targets = ['camera'], attach = { inside = 'ahead' }, \
        detach = 'finished' }]",
    );
    enter(&mut rig);
    let camera = |rig: &Rig| rig.users[0].world().camera(PlayerId::FIRST).map(|pose| pose.position);
    let mut way = Vec::new();
    rig.until("the camera's return", |rig| camera(rig).map(|place| way.push(place)).is_none());
    let uneven = way.windows(2).filter(|step| (step[0].distance(step[1]) - 1.5).abs() > 0.05).count();
    assert!(uneven <= 2, "only the steps onto the two points are short: {way:?}");
    assert!(way[0].y < 30.0 && way[way.len() - 1].x > 89.0, "{way:?}");
}

#[test]
fn a_client_hears_of_what_its_camera_sees() {
    let mut rig = rig_with(
        "operator.far.warp = { to = { point = [0, 40, 2300] }, yaw = 0 }
        task = [{ name = 'a', operators = ['far'], targets = ['camera'], attach = { inside = 'ahead' } }]",
    );
    assert_eq!(rig.users[0].enemies().count(), 0);
    enter(&mut rig);
    rig.run(40);
    assert_eq!(rig.users[0].enemies().count(), 1);
}

#[test]
fn a_client_sees_crystals_move_and_tasks_that_it_cannot_foresee_switch() {
    let mut rig = rig_with(
        "crystal = [{ position = [0.1, 20, 90], size = [9, 9, 9] }, { position = [0, 20, 70], size = [9, 9, 9] }]
        operator.rise.path = { points = [[30, 50, 70]], speed = 1 }
        task = [{ name = 'a', operators = ['rise'], targets = [{ crystal = 1 }], \
        attach = { player_enters = 'ahead' } }]",
    );
    let is_on = |rig: &Rig| rig.users[0].world().task(0).unwrap().is_on;
    assert!(!is_on(&rig));
    enter(&mut rig);
    rig.run(90);
    assert!(is_on(&rig));
    assert_eq!(rig.server.world().crystals()[1].position, glam::vec3(30.0, 50.0, 70.0));
    assert_eq!(rig.users[0].world().crystals(), rig.server.world().crystals());
}
