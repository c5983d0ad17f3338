//! Doors, switches, lifts, glass and operators.

use oxops_sim::groups::{Axis, GroupName, GroupPlan};
use oxops_sim::logic::{Trigger, Value};
use oxops_sim::operators::{Operator, Place, Repeat, Target, Task, Trigger as When, Zone};

use super::*;

/// A wall whose gap is filled by a group, and two posts on the near side, which are blocks 4 and 5.
fn gated(plan: GroupPlan) -> Scenario {
    let more = [
        block([-10, 0, -1], [10, 30, 1]),
        block([70, 0, -70], [76, 16, -64]),
        block([70, 0, 60], [76, 16, 66]),
    ];
    let mut scenario = yard(wall(-10, 10).into_iter().chain(more));
    scenario.groups.insert("it".into(), GroupPlan { blocks: vec![3], ..plan });
    scenario
}

fn sliding() -> GroupPlan {
    GroupPlan { slide: [21.0, 0.0, 0.0], ..GroupPlan::default() }
}

fn switch(block: i64, command: &str) -> Trigger {
    let when = Value::keyed("use", Value::keyed("block", Value::Whole(block)));
    Trigger { when, steps: Value::keyed(command, "it"), ..Trigger::default() }
}

/// A terrace 60 high, with a platform before it, and a post on that.
fn shaft(plan: GroupPlan) -> Scenario {
    let parts = [block([-15, 0, 9], [15, 2, 39]), block([11, 2, 20], [15, 16, 24])];
    let mut scenario = yard([block([-100, 0, 40], [100, 60, 100])].into_iter().chain(parts));
    let plan = GroupPlan { blocks: vec![2, 3], slide: [0.0, 58.0, 0.0], seconds: 2.0, ..plan };
    scenario.groups.insert("it".into(), plan);
    scenario
}

fn with_task(mut scenario: Scenario, operator: Operator, task: Task) -> Scenario {
    let plan = &mut scenario.operators;
    plan.zones.insert("here".into(), Zone { position: [40.0, 2.0, 0.0], size: [20.0, 4.0, 20.0] });
    plan.operators.insert("it".into(), operator);
    plan.tasks.push(task);
    scenario
}

fn carried(operator: Operator) -> Scenario {
    let task = Task::new("task", &["it"], &[Target::Humans]).within("here");
    with_task(yard([block([-100, 0, 20], [100, 40, 100])]), operator, task)
}

#[test]
fn it_opens_doors_that_slide_sink_or_swing_either_way() {
    let hinged = |turn| GroupPlan { turn, pivot: Some([-10.0, 0.0, 0.0]), ..GroupPlan::default() };
    for plan in [sliding(), GroupPlan { slide: [0.0, -30.0, 0.0], ..sliding() }, hinged(95.0), hinged(-95.0)]
    {
        assert!(assert_gets_to(&gated(GroupPlan { door: true, close_after: Some(2.0), ..plan }), GOAL) < 200);
    }
}

#[test]
fn a_locked_door_is_a_wall_unless_there_is_a_switch_on_this_side() {
    let mut scenario = gated(GroupPlan { door: true, locked: true, ..sliding() });
    assert_no_way(&scenario, GOAL);
    scenario.logic.triggers = vec![switch(5, "unlock")];
    assert_no_way(&scenario, GOAL);
    for command in ["unlock", "open", "toggle", "vanish"] {
        scenario.logic.triggers = vec![Trigger { hold: Value::Number(0.5), ..switch(4, command) }];
        assert_gets_to(&scenario, GOAL);
    }
}

#[test]
fn it_waits_for_a_gate_that_opens_by_itself() {
    let plan = GroupPlan { open_after: Some(4.0), close_after: Some(2.0), ..sliding() };
    assert!(assert_gets_to(&gated(plan), GOAL) > 180);
}

#[test]
fn it_asks_for_glass_to_be_shot_only_if_there_is_no_other_way() {
    let mut scenario = gated(GroupPlan { hp: Some(10), ..GroupPlan::default() });
    let asks = |scenario: &Scenario| {
        let (mut world, mut walker) = (world_of(scenario), Walker::default());
        let human = world.player(PlayerId::FIRST).unwrap().human;
        (0..300).any(|_| {
            step(&mut world, &mut walker, GOAL, 0.0);
            walker.clone().step(&Navigation::of(&world), &world, human, GOAL).shoot
        })
    };
    assert!(asks(&scenario));
    scenario.blocks[2] = block([10, 0, -2], [80, 40, 2]);
    assert!(!asks(&scenario));
    assert_gets_to(&scenario, GOAL);
}

#[test]
fn it_rides_lifts_that_shuttle_and_those_that_have_a_button() {
    let top = GOAL.with_y(60.0);
    assert_no_way(&shaft(GroupPlan::default()), top);
    for open in [false, true] {
        let shuttle =
            shaft(GroupPlan { open, open_after: Some(1.5), close_after: Some(1.5), ..GroupPlan::default() });
        assert_gets_to(&shuttle, top);
        let mut world = world_of(&shuttle);
        assert_eq!([top, START].map(|goal| walk(&mut world, goal, 0.0)), [Progress::Arrived; 2]);
    }
    let mut called = shaft(GroupPlan { open: true, ..GroupPlan::default() });
    called.blocks.push(block([30, 0, 10], [34, 16, 14]));
    called.logic.triggers = vec![switch(3, "toggle"), switch(4, "close")];
    assert_gets_to(&called, top);
}

#[test]
fn it_takes_pads_and_warps() {
    let top = GOAL.with_y(40.0);
    assert_gets_to(&carried(Operator::JumpPad { velocity: [0.0, 4.8, 1.2] }), top);
    assert_gets_to(&carried(Operator::JumpPad { velocity: [0.0, 5.0, 0.0] }), top);
    assert_no_way(&carried(Operator::JumpPad { velocity: [0.0, 2.5, 0.0] }), top);
    let warp = carried(Operator::Warp { to: Place::Point([-50.0, 40.5, 60.0]), yaw: None });
    assert_gets_to(&warp, top);
    // It does not step on one that it has no use for.
    assert_gets_to(&warp, vec3(48.0, 0.0, 15.0));
}

#[test]
fn it_goes_round_a_group_that_operators_have_left_in_its_way() {
    let mut scenario = yard([block([-70, 0, 200], [70, 30, 210])]);
    scenario.groups.insert("it".into(), GroupPlan { blocks: vec![1], ..GroupPlan::default() });
    let task = Task::new("task", &["it"], &[Target::Group(GroupName::new("it").unwrap())]);
    let path =
        Operator::Path { points: vec![[0.0, 15.0, 0.0]], speed: 7.0, repeat: Repeat::Once, face: false };
    let scenario = with_task(scenario, path, task);
    let mut world = world_of(&scenario);
    assert!(Navigation::of(&world).distance(START, GOAL).unwrap() < 161.0);
    (0..40).for_each(|_| world.step(&Inputs::default()));
    assert!(Navigation::of(&world).distance(START, GOAL).unwrap() > 210.0);
    assert_gets_to(&scenario, GOAL);
}

#[test]
fn it_walks_into_a_zone_that_opens_a_gate_and_waits_for_one_that_is_slow_to() {
    let mut scenario = gated(sliding());
    scenario.operators.zones.insert("mat".into(), Zone { position: [-60.0, 5.0, -50.0], size: [16.0; 3] });
    let steps = Value::List(vec![Value::keyed("wait", 4), Value::keyed("open", "it")]);
    scenario.logic.triggers =
        vec![Trigger { when: Value::keyed("enter", "mat"), steps, once: true, ..Trigger::default() }];
    assert_gets_to(&scenario, GOAL);
}

#[test]
fn it_works_one_switch_to_get_at_another() {
    // The post that opens the gate is in a corner, behind a shutter that the post of block 6 takes away.
    let mut scenario = gated(sliding());
    let more = [block([-76, 0, -70], [-70, 16, -64]), block([30, 0, -100], [34, 40, -2])];
    scenario.blocks.extend(more);
    scenario.groups.insert("shutter".into(), GroupPlan { blocks: vec![7], ..GroupPlan::default() });
    let first = Trigger { steps: Value::keyed("vanish", "shutter"), ..switch(6, "open") };
    scenario.logic.triggers = vec![switch(4, "open"), first];
    assert_gets_to(&scenario, GOAL);
}

#[test]
fn it_rides_lifts_that_are_doors_or_that_leave_when_somebody_is_aboard() {
    let top = GOAL.with_y(60.0);
    assert_gets_to(&shaft(GroupPlan { door: true, ..GroupPlan::default() }), top);
    let mut scenario = shaft(GroupPlan::default());
    let steps = Value::List(vec![Value::keyed("wait", 1), Value::keyed("open", "it")]);
    scenario.logic.triggers =
        vec![Trigger { when: Value::keyed("rides", "it"), steps, ..Trigger::default() }];
    assert_gets_to(&scenario, top);
}

#[test]
fn it_crosses_a_chasm_by_ferry_by_drawbridge_and_by_wire() {
    let banks = [block([-60, -10, -100], [60, 0, -50]), block([-60, -10, 50], [60, 0, 100])];
    let with = |deck: Block, plan: GroupPlan| {
        let mut scenario = over_nothing(banks.into_iter().chain([deck]));
        scenario.groups.insert("it".into(), GroupPlan { blocks: vec![2], ..plan });
        scenario
    };
    let (raft, timed) = (
        block([-15, -4, -49], [15, 0, -19]),
        GroupPlan { open_after: Some(2.0), close_after: Some(2.0), ..GroupPlan::default() },
    );
    assert_gets_to(&with(raft, GroupPlan { slide: [0.0, 0.0, 68.0], seconds: 2.0, ..timed.clone() }), GOAL);

    let points = vec![[0.0, -2.0, 34.0], [0.0, -2.0, -34.0]];
    let task = Task::new("task", &["it"], &[Target::Group(GroupName::new("it").unwrap())]);
    let shuttle = Operator::Path { points, speed: 0.4, repeat: Repeat::Bounce, face: false };
    assert_gets_to(&with_task(with(raft, GroupPlan::default()), shuttle, task), GOAL);

    let hinged = GroupPlan {
        turn: 80.0,
        axis: Axis::X,
        pivot: Some([0.0, 0.0, 50.0]),
        open: true,
        ..GroupPlan::default()
    };
    let mut drawbridge = with(block([-15, -4, -50], [15, 0, 50]), hinged);
    drawbridge.blocks.push(block([40, 0, -90], [44, 16, -86]));
    drawbridge.logic.triggers = vec![switch(3, "close")];
    assert_gets_to(&drawbridge, GOAL);

    let points = vec![[40.0, 20.0, -40.0], [40.0, 20.0, 50.0], [40.0, 4.0, 70.0]];
    let wire = Operator::Path { points, speed: 2.0, repeat: Repeat::Once, face: false };
    let task =
        Task::new("task", &["it"], &[Target::Players]).between(When::Inside("here".into()), When::Finished);
    let mut scenario = with_task(over_nothing(banks), wire, task);
    scenario.operators.zones.get_mut("here").unwrap().position[2] = -65.0;
    assert_gets_to(&scenario, GOAL);
}

#[test]
fn it_rises_on_an_updraft_and_leans_into_a_cross_wind() {
    let mut updraft = carried(Operator::Wind { velocity: [0.0, 3.0, 0.0], grip: 0.2 });
    updraft
        .operators
        .zones
        .insert("here".into(), Zone { position: [40.0, 25.0, 8.0], size: [20.0, 50.0, 20.0] });
    assert_gets_to(&updraft, GOAL.with_y(40.0));

    let banks = [
        block([-60, -10, -100], [60, 0, -50]),
        block([-60, -10, 50], [60, 0, 100]),
        block([-4, -4, -50], [4, 0, 50]),
    ];
    let task = Task::new("task", &["it"], &[Target::Humans]).within("here");
    let mut beam =
        with_task(over_nothing(banks), Operator::Wind { velocity: [1.6, 0.0, 0.0], grip: 0.2 }, task);
    beam.operators.zones.insert("here".into(), Zone { position: [0.0, 10.0, 0.0], size: [60.0, 20.0, 90.0] });
    assert_gets_to(&beam, GOAL);
}
