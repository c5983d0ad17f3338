//! Warnings of what the player has no way to.

use oxops_content::Place::{self, Point as AtPoint};
use oxops_content::{Mission, check};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, event, kind};

use crate::support::*;

/// Between the player at 0 and the enemy at 100, across the whole floor, with a doorway that block 3 fills.
const WALL: [Block; 3] = [
    Block::cuboid([-2000.0, 0.0, 48.0], [-10.0, 60.0, 52.0], 0),
    Block::cuboid([10.0, 0.0, 48.0], [2000.0, 60.0, 52.0], 0),
    Block::cuboid([-10.0, 0.0, 48.0], [10.0, 60.0, 52.0], 0),
];
const BEYOND: [f32; 3] = [40.0, 1.0, 120.0];
const DOOR: &str = "[group.door]\nblocks = [3]\nslide = [0, -61, 0]\ndoor = true\n";

fn mission(blocks: &[Block], points: &[Point], sidecar: &str) -> Mission {
    let mut mission = bare(&[add_on("", "m"), file("addon/m.toml", sidecar)]).load("addon/m.mif").unwrap();
    mission.blocks.blocks.extend(blocks);
    mission.points.points.extend(points);
    mission
}

fn places(mission: &Mission) -> Vec<Place> {
    check::unreachable(mission).into_iter().map(|problem| problem.place).collect()
}

/// Points 4 to 6: a weapon, and a line that is won by going to it.
fn errands() -> [Point; 3] {
    [
        Point::new(kind::PICKUP, 1, 30, 20).at(BEYOND, 0.0),
        Point::new(event::ARRIVAL, 0, -99, -100).at(BEYOND, 0.0),
        Point::new(event::COMPLETE, 0, 0, -99),
    ]
}

#[test]
fn a_wall_hides_the_goal_the_enemy_and_the_weapon_unless_it_has_a_way_through() {
    assert_eq!(places(&mission(&WALL, &errands(), "")), [AtPoint(5), AtPoint(3), AtPoint(4)]);
    assert_eq!(places(&mission(&WALL[..2], &errands(), "")), []);
    assert_eq!(places(&mission(&WALL, &errands(), DOOR)), []);
    assert_eq!(places(&mission(&WALL, &errands(), "[group.glass]\nblocks = [3]\nhp = 10")), []);
    let carried = "[[trigger]]\nwhen = { after = 5 }\ndo = { place = 'players', at = [0, 0, 80] }";
    assert_eq!(places(&mission(&WALL, &errands(), carried)), []);
}

#[test]
fn a_locked_door_counts_only_if_something_opens_it() {
    let locked = format!("{DOOR}locked = true\n");
    assert_eq!(places(&mission(&WALL, &errands(), &locked)).len(), 3);
    let opened = format!("{locked}[[trigger]]\nwhen = {{ after = 60 }}\ndo = {{ unlock = 'door' }}");
    assert_eq!(places(&mission(&WALL, &errands(), &opened)), []);
}

#[test]
fn a_sniper_who_can_be_shot_is_no_fault_but_a_weapon_beside_him_is() {
    let tower = Block::cuboid([-10.0, 0.0, 90.0], [10.0, 80.0, 110.0], 0);
    let mut mission =
        mission(&[tower], &[Point::new(kind::PICKUP, 1, 30, 20).at([4.0, 85.0, 100.0], 0.0)], "");
    mission.points.points[3].position[1] = 80.0;
    assert_eq!(places(&mission), [AtPoint(4)]);
}

#[test]
fn switches_and_objectives_of_triggers_are_tested_too() {
    let sidecar = |z: i32| {
        format!(
            "[[trigger]]\nwhen = {{ use = [0, 10, {z}] }}\ndo = {{ objective = 'go', text = 'Go', at = [0, 0, {z}] }}"
        )
    };
    let told = |z| texts(&check::unreachable(&mission(&WALL, &[], &sidecar(z)))).join("\n");
    assert!(told(200).contains("trigger[0].when") && told(200).contains("trigger[0].do"), "{}", told(200));
    assert!(!told(20).contains("trigger"));
}
