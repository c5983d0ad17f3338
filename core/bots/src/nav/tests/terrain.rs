//! Blocks that stay where they are.

use super::*;

/// A block whose top rises towards +Z.
fn ramp(min: [i32; 3], max: [i32; 3]) -> Block {
    let mut ramp = block([min[0], min[1] - 5, min[2]], max);
    ramp.vertices[..4].iter_mut().filter(|it| it[2] == min[2] as f32).for_each(|it| it[1] = min[1] as f32);
    ramp
}

fn terrace(height: i32) -> Block {
    block([-100, 0, 40], [100, height, 100])
}

#[test]
fn it_runs_straight_where_it_can_and_round_what_is_in_the_way() {
    assert!(assert_gets_to(&yard([]), GOAL) < 122);
    assert!(assert_gets_to(&yard(wall(50, 66)), GOAL) < 160);
    assert_gets_to(&yard(wall(50, 57)), GOAL);
    assert_no_way(&yard(wall(50, 54)), GOAL);
}

#[test]
fn it_climbs_stairs_and_slopes_but_none_that_feet_slide_on() {
    let stairs = (0..10).map(|step| block([40, 0, 4 * step], [60, 3 * step + 3, 40]));
    assert_gets_to(&yard(stairs.chain([terrace(30)])), GOAL.with_y(30.0));
    assert_gets_to(&yard([ramp([40, 0, 0], [60, 40, 40]), terrace(40)]), GOAL.with_y(40.0));
    assert_no_way(&yard([ramp([40, 0, 15], [60, 40, 40]), terrace(40)]), GOAL.with_y(40.0));
}

#[test]
fn it_tells_storeys_apart() {
    let upper = block([-100, 27, 40], [100, 30, 100]);
    let house = yard([ramp([70, 0, -40], [100, 30, 40]), upper]);
    assert!(assert_gets_to(&house, GOAL) + 30 < assert_gets_to(&house, GOAL.with_y(30.0)));
}

#[test]
fn it_jumps_as_high_and_as_far_as_a_player_can() {
    assert_gets_to(&yard([terrace(12)]), GOAL.with_y(12.0));
    assert_no_way(&yard([terrace(17)]), GOAL.with_y(17.0));
    assert_gets_to(&yard([block([-100, 0, -1], [100, 9, 1])]), GOAL);
    let chasm = |half: i32| {
        over_nothing([block([-50, -10, -100], [50, 0, -half]), block([-50, -10, half], [50, 0, 100])])
    };
    assert_gets_to(&chasm(10), GOAL);
    assert_no_way(&chasm(18), GOAL);
}

#[test]
fn it_drops_where_that_is_safe_and_knows_that_there_is_no_way_back() {
    let cliff = |depth: i32| {
        over_nothing([block([-50, -95, -100], [50, 0, 0]), block([-50, -95, 0], [50, -depth, 100])])
    };
    assert_gets_to(&cliff(34), GOAL.with_y(-34.0));
    let nav = Navigation::of(&world_of(&cliff(34)));
    assert!(!nav.is_reachable(GOAL.with_y(-34.0), START));
    assert!(nav.places(START).iter().all(|place| place.position.y == 0.0));
    assert_no_way(&cliff(80), GOAL.with_y(-80.0));
    assert!(Navigation::of(&world_of(&cliff(80))).at_utmost().is_reachable(START, GOAL.with_y(-80.0)));
}

#[test]
fn it_crouches_where_the_mission_allows_that() {
    let mut duct = yard([block([-100, 16, -20], [100, 60, 20])]);
    assert_no_way(&duct, GOAL);
    duct.crouch = true;
    assert_gets_to(&duct, GOAL);
}

#[test]
fn it_keeps_to_a_narrow_bridge_with_a_bend_in_it() {
    let spans = [
        ([-20, -100], [20, -60]),
        ([-3, -60], [3, 0]),
        ([3, -6], [50, 0]),
        ([44, 0], [50, 70]),
        ([-20, 70], [60, 100]),
    ];
    let bridge = spans.map(|([x, z], [right, far])| block([x, -4, z], [right, 0, far]));
    assert_gets_to(&over_nothing(bridge), GOAL);
}

#[test]
fn it_follows_edits_of_the_map() {
    use oxops_sim::Command;
    let (mut world, mut walker) = (world_of(&yard(wall(-10, 10))), Walker::default());
    let edit =
        |world: &mut World, command| world.step(&Inputs { commands: vec![command], ..Inputs::default() });
    (0..20).for_each(|_| _ = step(&mut world, &mut walker, GOAL, 0.0));
    let corners = Box::new(block([-10, 0, -2], [10, 40, 2]).vertices.map(Vec3::from));
    edit(&mut world, Command::SetBlock { block: 3, corners });
    assert!((0..100).any(|_| step(&mut world, &mut walker, GOAL, 0.0) == Progress::NoWay));
    edit(&mut world, Command::RemoveBlock(2));
    assert!((0..150).any(|_| step(&mut world, &mut walker, GOAL, 0.0) == Progress::Arrived));
}

#[test]
fn it_takes_high_stairs_a_ridge_and_a_ramp_that_it_comes_at_from_behind() {
    let stairs = (0..6).map(|step| block([40, 0, 6 * step], [60, 5 * step + 5, 40]));
    assert_gets_to(&yard(stairs.chain([terrace(30)])), GOAL.with_y(30.0));
    let mut down = block([-100, -5, 0], [100, 12, 60]);
    down.vertices[..4].iter_mut().filter(|it| it[2] == 60.0).for_each(|it| it[1] = 0.0);
    assert_gets_to(&yard([ramp([-100, 0, -60], [100, 12, 0]), down]), GOAL);
    assert_gets_to(&yard([ramp([5, 0, -92], [30, 60, 40]), terrace(60)]), GOAL.with_y(60.0));
}

#[test]
fn it_crosses_hills_of_twisted_blocks() {
    for seed in 0..6 {
        let height = |x: f32, z: f32| {
            let number = super::super::mix(seed, ((x + 100.0) * 1000.0 + z + 100.0) as u32);
            if z.abs() > 50.0 { 0.0 } else { (number % 18) as f32 }
        };
        let hills = (0..25).map(|it| [it % 5 * 40 - 100, it / 5 * 40 - 100]).map(|[x, z]| {
            let mut hill = block([x, -30, z], [x + 40, 0, z + 40]);
            hill.vertices[..4].iter_mut().for_each(|it| it[1] = height(it[0], it[2]));
            hill
        });
        assert!(assert_gets_to(&over_nothing(hills), GOAL) < 220, "seed {seed}");
    }
}
