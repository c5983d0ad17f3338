//! Each warning appears when it should, at the right place, and ordinary habits get none.

use oxops_content::Place::{self, Block as AtBlock, Point as AtPoint};
use oxops_content::{Mission, check};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::Point;

use crate::support::*;

const CRATE: Block = Block::cuboid([50.0, 0.0, 50.0], [80.0, 30.0, 80.0], 0);

/// The duel with more points, which are numbered from 4. Each is given as type, a, b and id.
fn with(points: &[[i8; 4]]) -> Mission {
    let mut mission = bare(&[add_on("", "m")]).load("addon/m.mif").unwrap();
    mission.points.points.extend(points.iter().map(|&[kind, a, b, id]| Point::new(kind, a, b, id)));
    mission
}

fn changed(change: impl FnOnce(&mut Mission)) -> Mission {
    let mut mission = with(&[]);
    change(&mut mission);
    mission
}

fn with_block(change: impl FnOnce(&mut [[f32; 3]; 8])) -> Mission {
    let mut block = CRATE;
    change(&mut block.vertices);
    changed(|mission| mission.blocks.blocks.push(block))
}

#[track_caller]
fn assert_warns(mission: Mission, expected: &[(Place, &str)]) {
    let problems = check::lint(&mission);
    let fits = |(problem, (place, words)): (&oxops_content::Problem, &(Place, &str))| {
        problem.place == *place && problem.message.contains(words)
    };
    assert!(
        problems.len() == expected.len() && problems.iter().zip(expected).all(fits),
        "{:#?}",
        texts(&problems)
    );
}

#[test]
fn ordinary_habits_get_no_warning() {
    let paths =
        [[3, 0, 11, 10], [8, 10, 12, 11], [3, 2, 99, 12], [3, 3, 0, 13], [3, 1, 0, 14], [1, 101, 10, 1]];
    let events = [[18, 0, -99, -100], [12, 1, -109, -110], [10, 0, -109, -109]];
    assert_warns(
        with(&[&paths[..], &events, &[[0; 4], [7, 0, 4, 20], [2, 24, 0, 20], [5, 0, 1, 20]]].concat()),
        &[],
    );
    assert_warns(changed(|mission| mission.points.points[3].position[1] = -2.0), &[]);
    assert_warns(with_block(|corners| corners.iter_mut().for_each(|corner| corner[2] = 50.0)), &[]);
    assert_warns(with_block(|corners| (corners[0], corners[1]) = (corners[4], corners[5])), &[]);
    assert_warns(with_block(|corners| corners[0][1] += 5.0), &[]);
}

#[test]
fn players() {
    assert_warns(changed(|mission| mission.points.points.clear()), &[(Place::File, "no player")]);
    assert_warns(changed(|mission| mission.points.points[2].id = 5), &[(AtPoint(2), "no player")]);
    assert_warns(with(&[[1, 100, 0, 0]]), &[(AtPoint(4), "2 humans have id 0")]);
    assert_warns(with(&[[6, 77, 0, 2]]), &[(AtPoint(4), "no human-info point has id 77")]);
}

#[test]
fn unknown_kinds() {
    for (point, words) in [
        ([4, -56, 1, 9], "human of kind 200"),
        ([7, 1, 77, 9], "weapon of kind 77"),
        ([5, 35, 0, 9], "prop of kind 35"),
        ([5, 12, 0, 9], "no prop file"),
        ([3, 8, 0, 9], "path mode 8"),
        ([9, 0, 0, 9], "type 9"),
    ] {
        assert_warns(with(&[point]), &[(AtPoint(4), words)]);
    }
}

#[test]
fn broken_paths() {
    assert_warns(with(&[[1, 101, 10, 2]]), &[(AtPoint(4), "id 10: no point has that id")]);
    assert_warns(with(&[[8, 10, -56, 10]]), &[(AtPoint(4), "id -56 (200)")]);
    assert_warns(with(&[[3, 0, 100, 10]]), &[(AtPoint(4), "point 0, which is no path point")]);
    assert_warns(with(&[[2, 1, 30, 10], [3, 0, 10, 10]]), &[(AtPoint(5), "hides path point 5")]);
    assert_warns(with(&[[3, 3, 9, 10]]), &[(AtPoint(4), "follows the human with id 9")]);
    assert_warns(with(&[[3, 2, 11, 10], [14, 10, 0, -100]]), &[(AtPoint(4), "id 11")]);
}

#[test]
fn broken_events() {
    assert_warns(with(&[[17, 1, -99, -100]]), &[(AtPoint(4), "broken event link")]);
    assert_warns(with(&[[18, 0, 51, 50], [11, 0, 0, 51]]), &[(AtPoint(4), "never runs")]);
    assert_warns(with(&[[2, 1, 30, -100], [11, 0, 0, -100]]), &[(AtPoint(5), "lead to point 4")]);
    for (kind, a, words) in [
        (13, 9, "no human has id 9"),
        (16, 0, "the case"),
        (29, 1, "engine check"),
        (19, 9, "nobody's team"),
        (15, 9, "no prop"),
        (14, 100, "releases nobody"),
        (18, 16, "no message 16"),
    ] {
        assert_warns(with(&[[kind, a, 50, -100], [11, 0, 0, 50]]), &[(AtPoint(4), words)]);
    }
    let mut mission = with(&[[18, 1, 0, -100]]);
    mission.messages[0] = "Hello".into();
    assert_warns(mission, &[(AtPoint(4), "no text for message 1")]);
}

#[test]
fn missions_that_cannot_end() {
    assert_warns(changed(|mission| mission.points.points[1].b = 0), &[(Place::File, "no enemy")]);
    let stuck = [(AtPoint(4), "waits for ever"), (AtPoint(5), "cannot end")];
    assert_warns(with(&[[12, 9, 50, -100], [10, 0, 0, 50]]), &stuck);

    let disarmed = |mut mission: Mission| {
        let civilian = mission.tables.humans.iter().find(|row| row.weapons == [0, 0]).unwrap();
        mission.points.points[0].a = civilian.id.into();
        mission
    };
    assert_warns(disarmed(with(&[])), &[(AtPoint(2), "no weapon")]);
    assert_warns(disarmed(with(&[[2, 4, 30, 9]])), &[]);
    assert_warns(disarmed(with(&[[19, 1, 0, -100]])), &[]);

    let celled = |mut mission: Mission, walls: usize| {
        let cell = [
            Block::cuboid([-20.0, 25.0, 80.0], [20.0, 30.0, 120.0], 0),
            Block::cuboid([-20.0, 0.0, 80.0], [20.0, 30.0, 85.0], 0),
            Block::cuboid([-20.0, 0.0, 80.0], [-15.0, 30.0, 120.0], 0),
            Block::cuboid([15.0, 0.0, 80.0], [20.0, 30.0, 120.0], 0),
            Block::cuboid([-20.0, 0.0, 115.0], [20.0, 30.0, 120.0], 0),
        ];
        mission.blocks.blocks.extend(&cell[..walls]);
        mission
    };
    assert_warns(celled(with(&[]), 5), &[(AtPoint(3), "walled in")]);
    assert_warns(celled(with(&[]), 4), &[]);
    assert_warns(celled(with(&[[10, 0, 0, -100]]), 5), &[]);
}

#[test]
fn misplaced_humans() {
    let player_at = |position| {
        let mut mission = with_block(|_| {});
        mission.points.points[2].position = position;
        mission
    };
    assert_warns(player_at([60.0, 0.0, 60.0]), &[(AtPoint(2), "inside a wall (block 1)")]);
    assert_warns(player_at([60.0, 15.0, 60.0]), &[]);
    assert_warns(player_at([60.0, 30.0, 60.0]), &[]);
    assert_warns(player_at([300.0, 0.0, 0.0]), &[(AtPoint(2), "no ground")]);
}

#[test]
fn twisted_blocks() {
    let twisted = [(AtBlock(1), "twisted")];
    assert_warns(with_block(|corners| corners.swap(0, 1)), &twisted);
    assert_warns(with_block(|corners| corners.rotate_left(4)), &twisted);
    assert_warns(with_block(|corners| corners[..4].rotate_left(1)), &twisted);
    assert_warns(with_block(|corners| corners[0][1] += 30.0), &twisted);
    let past_the_diagonal = with_block(|corners| {
        for (corner, opposite) in [(0, 2), (4, 6)] {
            corners[corner] =
                [0, 1, 2].map(|axis| 0.4 * corners[corner][axis] + 0.6 * corners[opposite][axis]);
        }
    });
    assert_warns(past_the_diagonal, &[(AtBlock(1), "concave")]);
}

#[test]
fn the_limits_of_openxops() {
    let blocks = |count| changed(|mission| mission.blocks.blocks.resize(count, FLOOR));
    assert_warns(blocks(160), &[]);
    assert_warns(blocks(161), &[(AtBlock(160), "161 blocks")]);
    assert_warns(with(&[[0; 4]; 253]), &[(AtPoint(256), "257 points")]);
    assert_warns(with(&[[6, 101, 0, 1]; 95]), &[(AtPoint(98), "97 humans")]);
    assert_warns(with(&[[5, 0, 0, 1]; 41]), &[(AtPoint(44), "41 props")]);
    assert_warns(with(&[[2, 1, 0, 1]; 197]), &[(AtPoint(200), "201 weapons")]);
    assert_warns(
        changed(|mission| mission.description.short_name = "夜".repeat(12)),
        &[(Place::Line(1), "24 bytes")],
    );

    let mut large = blocks(161);
    large.sidecar.large = true;
    assert_eq!(check::usage(&large)[0].used, 161);
    assert_warns(large, &[]);
}

#[test]
fn a_flood_of_one_problem_is_summed_up() {
    let problems = check::lint(&with(&[[9; 4]; 200]));
    assert_eq!((problems.len(), problems[50].message.as_str()), (51, "and 150 more problems like those"));
}

#[test]
fn a_huge_mission_is_checked_only_in_part_and_says_so() {
    let mut mission = with(&[[1, 101, 0, 1]; 3000]);
    let far_off = |number| Block::cuboid([number as f32, 0.0, 500.0], [number as f32 + 1.0, 1.0, 501.0], 0);
    mission.blocks.blocks.extend((1..10_000).map(far_off));
    mission.sidecar.large = true;
    assert_warns(mission, &[(AtPoint(2002), "not tested")]);
}
