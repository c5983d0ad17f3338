//! A floor's people, things and events as the points of a classic mission.

use glam::{Vec3, vec3};
use oxops_formats::pd1::{PLAYER_ID, Point, PointId, event, kind, mode};
use oxops_sim::math::{bearing, deg};
use oxops_tables::Tables;

use super::garrison::Guard;
use super::{Find, Item};
use crate::difficulty::{KEEPER, PLAYER, WARDEN, ZOMBIES};
use crate::layouts::sanctum;
use crate::site::{Pair, pair};

/// The id of the prop that stands for a box of supplies.
pub(crate) const SUPPLIES_ID: PointId = -2;
/// The id of the last floor's master.
pub(crate) const WARDEN_ID: PointId = -3;
/// The id of whatever nothing refers to. As a link, it ends a path or a line of events.
const NOBODY: PointId = -1;
const CARDBOARD_BOX: i8 = 8;
const BYSTANDER: u8 = 13;

/// The texts of the last floor, by number.
pub(super) const MESSAGES: [&str; 4] = [
    "The way out is sealed while the Warden stands.",
    "A keeper has fallen. The east cloister wakes!",
    "A keeper has fallen. The west cloister wakes!",
    "The Warden is down. Get to the hatch behind the altar!",
];

/// The points so far. Paths go first in the file, since an earlier point with the same id would hide them.
#[derive(Default)]
pub(super) struct Points {
    paths: Vec<Point>,
    others: Vec<Point>,
}

fn at(point: Point, place: Vec3, yaw: f32) -> Point {
    point.at(place.into(), yaw)
}

impl Points {
    /// The human-info point of a kind has that kind as its id.
    fn human(&mut self, human: u8, id: PointId, path: PointId, place: Vec3, yaw: f32) {
        let info = Point::new(kind::HUMAN_INFO, human as i8, i8::from(human != PLAYER), human as i8 + 1);
        if !self.others.contains(&info) {
            self.others.push(info);
        }
        self.others.push(at(Point::new(kind::HUMAN, info.id, path, id), place, yaw));
    }

    /// Adds a path and gives its first id. Its last point leads back to the first if it is a loop.
    fn path(&mut self, stops: &[(i32, Vec3, f32)], is_loop: bool) -> PointId {
        let first = self.paths.len() as PointId + 1;
        let last = first + stops.len() as PointId - 1;
        for (id, &(mode, place, yaw)) in (first..).zip(stops) {
            let next = if id < last {
                id + 1
            } else if is_loop {
                first
            } else {
                NOBODY
            };
            self.paths.push(at(Point::new(kind::PATH, mode, next, id), place, yaw));
        }
        first
    }

    fn line(&mut self, line: usize, events: &[(i8, i32)], place: Vec3) {
        let first = event::LINE_STARTS[line];
        let last = first + events.len() as PointId - 1;
        for (id, &(event, subject)) in (first..).zip(events) {
            let next = if id < last { id + 1 } else { NOBODY };
            self.others.push(at(Point::new(event, subject, next, id), place, 0.0));
        }
    }

    pub(super) fn player(&mut self, place: Vec3, yaw: f32) {
        self.human(PLAYER, PLAYER_ID, NOBODY, place, yaw);
    }

    /// A mission ends when its last enemy dies. This one lives under the ground, so that only the exit ends it.
    pub(super) fn survivor(&mut self, place: Vec3) {
        self.human(BYSTANDER, NOBODY, NOBODY, place, 0.0);
    }

    pub(super) fn guard(&mut self, &Guard { kind, yaw, ref beat }: &Guard) {
        let stops = match beat[..] {
            [post, turn] => vec![(mode::PAUSE, turn, yaw), (mode::WALK, post, 0.0)],
            [post, corner, turn] => {
                let end = (mode::PAUSE, turn, bearing(turn - corner));
                vec![(mode::WALK, corner, 0.0), end, (mode::WALK, corner, 0.0), (mode::WALK, post, 0.0)]
            }
            _ => vec![(mode::WAIT, beat[0], yaw)],
        };
        let path = self.path(&stops, beat.len() > 1);
        self.human(kind, NOBODY, path, beat[0], yaw);
    }

    pub(super) fn prop(&mut self, prop: i8, id: Option<PointId>, place: Vec3, yaw_deg: i32) {
        self.others.push(at(
            Point::new(kind::PROP, prop, 1, id.unwrap_or(NOBODY)),
            place,
            deg(yaw_deg as f32),
        ));
    }

    pub(super) fn item(&mut self, item: Item) {
        let above = item.place + Vec3::Y * 3.0;
        match item.find {
            Find::Weapon(weapon) => {
                let magazine = Tables::builtin().weapon(weapon).magazine;
                let rounds = (2 * magazine).min(120) as i8;
                self.others.push(at(Point::new(kind::PICKUP, weapon as i8, rounds, NOBODY), above, 0.7));
            }
            Find::Supplies => self.prop(CARDBOARD_BOX, Some(SUPPLIES_ID), above, 20),
            Find::Crystal(_) => {}
        }
    }

    pub(super) fn exit(&mut self, exit: Vec3) {
        self.line(0, &[(event::ARRIVAL, PLAYER_ID), (event::COMPLETE, 0)], exit);
    }

    /// The Warden bars the exit, and the death of each of its keepers lets a cloister's sleepers out.
    pub(super) fn finale(&mut self, exit: Vec3, place: impl Fn(Pair) -> Vec3) {
        const SOUTH: f32 = std::f32::consts::PI;
        let altar = place(sanctum::ALTAR);
        let post = self.path(&[(mode::WAIT, altar, SOUTH)], false);
        self.human(WARDEN, WARDEN_ID, post, altar, SOUTH);
        let ending = [
            (event::MESSAGE, 0),
            (event::DEATH, WARDEN_ID),
            (event::MESSAGE, 3),
            (event::ARRIVAL, PLAYER_ID),
            (event::COMPLETE, 0),
        ];
        self.line(0, &ending, exit);

        for (line, east) in [(1, 1), (2, -1)] {
            let mirrored = |at: Pair| place(at * pair(east, 1));
            let (id, stand) = (WARDEN_ID - line, mirrored(sanctum::ALTAR + pair(55, -45)));
            let post = self.path(&[(mode::WAIT, stand, SOUTH)], false);
            self.human(KEEPER, id, post, stand, SOUTH);

            let [lair, corner, court] = sanctum::SALLY.map(mirrored);
            let mut events = vec![(event::DEATH, id), (event::MESSAGE, line)];
            for (rank, kind) in (0_u8..).zip([KEEPER, ZOMBIES[0], ZOMBIES[1]]) {
                let back = vec3(0.0, 0.0, 20.0 * f32::from(rank));
                let stops =
                    [(mode::WAIT, lair + back, SOUTH), (mode::RUN, corner, 0.0), (mode::RUN, court, 0.0)];
                let goal = (mode::WAIT, place(pair(0, -60)) - back, SOUTH);
                let path = self.path(&[&stops[..], &[goal]].concat(), false);
                self.human(kind, NOBODY, path, lair + back, SOUTH);
                events.push((event::RELEASE, path));
            }
            self.line(line as usize, &events, stand);
        }
    }

    /// Where everybody so far stands.
    pub(super) fn humans(&self) -> Vec<Vec3> {
        self.others
            .iter()
            .filter(|point| point.kind == kind::HUMAN)
            .map(|point| point.position.into())
            .collect()
    }

    pub(super) fn finish(self) -> Vec<Point> {
        [self.paths, self.others].concat()
    }
}
