//! Questions, and maps that are made to be awkward.

use super::*;

#[test]
fn distances_and_traces_go_by_the_walls() {
    let nav = Navigation::of(&world_of(&yard(wall(60, 80))));
    assert!((200.0..220.0).contains(&nav.distance(START, GOAL).unwrap()));
    assert!(nav.trace(START, GOAL).distance(vec3(0.0, 0.0, -4.9)) < 0.1);
    assert!(!nav.can_walk(START, GOAL) && nav.can_walk(START, vec3(90.0, 0.0, -10.0)));
    assert!(nav.nearest(vec3(0.0, 10.0, -3.0)).unwrap().distance(vec3(0.0, 0.0, -4.9)) < 0.1);
    assert_eq!(nav.nearest(vec3(500.0, 0.0, 0.0)), None);
    assert_eq!(nav.nearest(Vec3::NAN), None);
    assert!((nav.room(START) - 20.0).abs() < 0.1);
}

#[test]
fn places_are_where_one_can_go_and_come_back_from() {
    let nav = Navigation::of(&world_of(&yard(wall(0, 0))));
    let (all, near) = (nav.places(START), nav.places_near(START, 40.0, 10));
    assert!(all.len() == 12 * 6 && all.iter().all(|place| place.position.z < 0.0));
    assert_eq!(near, all[..10]);
    let ends = nav.far_apart(START, 2);
    assert!(ends[0].distance(ends[1]) > 170.0 && ends.iter().all(|end| end.z < 0.0));
    let crowd = nav.spread(START, 200, 7.0);
    assert!(crowd.len() == 200 && crowd.iter().all(|&place| nav.can_walk(START, place)));
    assert!((0..20).all(|number| nav.spot(GOAL, number).unwrap().z > 0.0));
}

#[test]
fn towns_that_are_far_apart_on_a_vast_floor_take_few_cells() {
    let town = |x: i32| {
        (0..25)
            .map(move |it| [x + it % 5 * 50, 0, it / 5 * 50])
            .map(|at| block(at, [at[0] + 30, 30, at[2] + 30]))
    };
    let floor = block([-900_000, -10, -900_000], [900_000, 0, 900_000]);
    let nav =
        Navigation::of(&world_of(&over_nothing([floor].into_iter().chain(town(0)).chain(town(60_000)))));
    assert!(!nav.is_partial() && nav.surfaces(None).count() < 3000);
    assert!((60_000.0..66_000.0).contains(&nav.distance(START, vec3(60_040.0, 0.0, 40.0)).unwrap()));
}

#[test]
fn blocks_of_any_shape_and_size_are_taken_calmly() {
    let number =
        |seed: u32| [0.0, 3.0, -40.0, 55.5, 1e-4, 1e6, -3e38, 20.0][super::super::mix(seed, 7) as usize % 8];
    for seed in 0..40 {
        let odd = (0..6).map(|it| {
            let mut odd = block([-30, 0, -30], [30, 12, 30]);
            for change in 0..it {
                let pick = super::super::mix(seed, it * 8 + change);
                odd.vertices[pick as usize % 8][pick as usize / 8 % 3] = number(pick);
            }
            odd
        });
        let mut world = world_of(&yard(odd));
        let nav = Navigation::of(&world);
        assert!(nav.surfaces(None).flat_map(|it| it.corners).all(Vec3::is_finite));
        _ = (nav.route(START, GOAL), nav.far_apart(START, 2));
        let mut walker = Walker::default();
        (0..20).for_each(|_| _ = step(&mut world, &mut walker, GOAL, 0.0));
    }
}
