//! Writing a mission's points: humans, paths, things and event lines, with ids handed out as needed.

use glam::{Vec3, vec3};
use oxops_formats::pd1::{PLAYER_ID, Point, event, kind, mode};

use super::roster::{Kind, Prop, Weapon};

const OUR_TEAM: i32 = 0;
const THEIR_TEAM: i32 = 1;
/// The player's point comes first and has this id, so a link to it leads to no path and no event.
const NOWHERE: i32 = PLAYER_ID;

/// A place and a compass bearing.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    pub(super) position: Vec3,
    pub(super) yaw: f32,
}

/// A spot on the ground, facing north.
pub(super) const fn at(x: i32, z: i32) -> Spot {
    Spot { position: vec3(x as f32, 0.0, z as f32), yaw: 0.0 }
}

impl Spot {
    pub(super) fn up(self, height: i32) -> Self {
        Self { position: self.position.with_y(height as f32), ..self }
    }

    /// In degrees clockwise from north.
    pub(super) fn facing(self, bearing: i32) -> Self {
        Self { yaw: (bearing as f32).to_radians(), ..self }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Human(i32);

pub(super) const PLAYER: Human = Human(PLAYER_ID);

/// The first point of a path.
#[derive(Debug, Clone, Copy)]
pub(super) struct Path(i32);

/// A prop that events can watch.
#[derive(Debug, Clone, Copy)]
pub(super) struct Target(i32);

/// One point of a path. The AI goes to each in a straight line, so nothing may stand between two.
#[derive(Debug, Clone, Copy)]
pub(super) enum Leg {
    Walk(Spot),
    Run(Spot),
    /// Stays there until an [`Event::Release`].
    Wait(Spot),
    Follow(Human),
    /// Stays there until an alert has come and gone.
    Lurk(Spot),
    /// Looks the spot's way for five seconds.
    Pause(Spot),
    /// Throws a grenade straight at the spot.
    Throw(Spot),
    /// Runs there even while fighting.
    Dash(Spot),
}

/// One point of an event line.
#[derive(Debug, Clone, Copy)]
pub(super) enum Event {
    Win,
    Lose,
    Dead(Human),
    /// Waits until the human is within 25 units of the spot.
    Reach(Human, Spot),
    /// Sends on whoever waits at the start of the path.
    Release(Path),
    Destroyed(Target),
    /// As [`Event::Reach`], with the case.
    Deliver(Human, Spot),
    Seconds(u8),
    Say(&'static str),
    /// Brings the human over to the player's team.
    Join(Human),
    /// X Operations itself stops the line here; OpenXOPS and oxops go on.
    EngineCheck,
}

/// The points and messages of one mission.
#[derive(Debug)]
pub(super) struct Script {
    pub(super) points: Vec<Point>,
    pub(super) messages: Vec<&'static str>,
    pub(super) start: Spot,
    /// The places that the briefing calls A, B and so on.
    pub(super) goals: Vec<Spot>,
    last_id: i32,
    lines: usize,
}

impl Script {
    /// Starts a mission with its player.
    pub(super) fn new(player: Kind, start: Spot) -> Self {
        let mut script =
            Self { points: Vec::new(), messages: Vec::new(), start, goals: Vec::new(), last_id: 0, lines: 0 };
        script.put(Point::new(kind::HUMAN, 0, NOWHERE, PLAYER.0), start);
        script.points[0].a = script.info(player, OUR_TEAM);
        script
    }

    /// Takes the player's main weapon away, which leaves the hand free for a pickup.
    pub(super) fn travel_light(&mut self) {
        self.points[0].kind = kind::LIGHT_HUMAN;
    }

    /// Gives the player a path, for scenes in which the AI plays everyone.
    pub(super) fn lead_player(&mut self, path: Path) {
        self.points[0].b = path.0;
    }

    /// 1 to 127, then -1 to -99.
    fn fresh_id(&mut self) -> i32 {
        self.last_id = match self.last_id {
            127 => -1,
            id @ 0.. => id + 1,
            id => id - 1,
        };
        assert!(self.last_id > event::LINE_STARTS[0], "the mission has run out of ids");
        self.last_id
    }

    fn put(&mut self, point: Point, spot: Spot) {
        self.points.push(point.at(spot.position.into(), spot.yaw));
    }

    fn put_new(&mut self, kind: i8, a: i32, b: i32, spot: Spot) -> i32 {
        let id = self.fresh_id();
        self.put(Point::new(kind, a, b, id), spot);
        id
    }

    fn info(&mut self, who: Kind, team: i32) -> i32 {
        let wanted = (kind::HUMAN_INFO, who as i32, team);
        let known =
            self.points.iter().find(|point| (point.kind, point.a, point.b) == wanted).map(|point| point.id);
        known.unwrap_or_else(|| self.put_new(kind::HUMAN_INFO, who as i32, team, self.start))
    }

    fn human(&mut self, who: Kind, team: i32, spot: Spot, path: Path) -> Human {
        let info = self.info(who, team);
        Human(self.put_new(kind::HUMAN, info, path.0, spot))
    }

    pub(super) fn friend(&mut self, who: Kind, spot: Spot, path: Path) -> Human {
        self.human(who, OUR_TEAM, spot, path)
    }

    pub(super) fn enemy(&mut self, who: Kind, spot: Spot, path: Path) -> Human {
        self.human(who, THEIR_TEAM, spot, path)
    }

    /// An enemy who stands and looks about.
    pub(super) fn sentry(&mut self, who: Kind, spot: Spot) -> Human {
        let post = self.path(&[Leg::Wait(spot)]);
        self.enemy(who, spot, post)
    }

    /// An enemy who walks a round, pausing at each spot.
    pub(super) fn patrol(&mut self, who: Kind, round: &[Spot]) -> Human {
        let legs: Vec<Leg> = round.iter().copied().map(Leg::Pause).collect();
        let path = self.circuit(&legs);
        self.enemy(who, round[0], path)
    }

    /// Enemies who wait in a row east of `spot` until the path that this returns is released.
    pub(super) fn reserves(&mut self, group: &[Kind], spot: Spot, onward: &[Leg]) -> Path {
        let path = self.path(&[&[Leg::Wait(spot)], onward].concat());
        for (place, &who) in group.iter().enumerate() {
            self.enemy(who, Spot { position: spot.position + Vec3::X * 6.0 * place as f32, ..spot }, path);
        }
        path
    }

    /// A path whose last point leads to itself.
    pub(super) fn path(&mut self, legs: &[Leg]) -> Path {
        self.chain(legs, |ids| ids[ids.len() - 1])
    }

    /// A path whose last point leads back to its first.
    pub(super) fn circuit(&mut self, legs: &[Leg]) -> Path {
        self.chain(legs, |ids| ids[0])
    }

    /// A path that goes on as another.
    pub(super) fn path_into(&mut self, legs: &[Leg], next: Path) -> Path {
        self.chain(legs, |_| next.0)
    }

    /// Either path, by chance.
    pub(super) fn fork(&mut self, one: Path, other: Path) -> Path {
        Path(self.put_new(kind::FORK, one.0, other.0, self.start))
    }

    fn chain(&mut self, legs: &[Leg], after: impl FnOnce(&[i32]) -> i32) -> Path {
        let mut ids: Vec<i32> = legs.iter().map(|_| self.fresh_id()).collect();
        ids.push(after(&ids));
        for (&leg, link) in legs.iter().zip(ids.windows(2)) {
            let (mode, next, spot) = match leg {
                Leg::Walk(spot) => (mode::WALK, link[1], spot),
                Leg::Run(spot) => (mode::RUN, link[1], spot),
                Leg::Wait(spot) => (mode::WAIT, link[1], spot),
                Leg::Follow(leader) => (mode::FOLLOW, leader.0, self.start),
                Leg::Lurk(spot) => (mode::WAIT_FOR_ALERT, link[1], spot),
                Leg::Pause(spot) => (mode::PAUSE, link[1], spot),
                Leg::Throw(spot) => (mode::GRENADE, link[1], spot),
                Leg::Dash(spot) => (mode::PRIORITY_RUN, link[1], spot),
            };
            self.put(Point::new(kind::PATH, mode, next, link[0]), spot);
        }
        Path(ids[0])
    }

    pub(super) fn pickup(&mut self, weapon: Weapon, rounds: u8, spot: Spot) {
        self.put_new(kind::PICKUP, weapon as i32, rounds.cast_signed().into(), dropped(spot));
    }

    /// One of two weapons, by chance.
    pub(super) fn lucky_pickup(&mut self, [one, other]: [Weapon; 2], spot: Spot) {
        self.put_new(kind::RANDOM_PICKUP, one as i32, other as i32, dropped(spot));
    }

    /// A prop standing on whatever is under the spot.
    pub(super) fn prop(&mut self, prop: Prop, spot: Spot) -> Target {
        const SNAP_TO_GROUND: i32 = 1;
        Target(self.put_new(kind::PROP, prop as i32, SNAP_TO_GROUND, dropped(spot)))
    }

    /// Gives the human or prop that was added last an id that a sidecar can name. Props may share one.
    pub(super) fn fix_id(&mut self, id: i32) -> Human {
        assert!((0..id).contains(&self.last_id), "id {id} has been handed out already");
        self.points.last_mut().expect("a script starts with its player").id = id;
        Human(id)
    }

    /// A prop with an id that a sidecar can name.
    pub(super) fn named_prop(&mut self, prop: Prop, spot: Spot, id: i32) -> Target {
        self.prop(prop, spot);
        Target(self.fix_id(id).0)
    }

    /// Marks a spot on the briefing's plan with the next letter.
    pub(super) fn goal(&mut self, spot: Spot) -> Spot {
        self.goals.push(spot);
        spot
    }

    /// Adds one of the mission's three event lines.
    pub(super) fn line(&mut self, events: &[Event]) {
        let mut id = event::LINE_STARTS[self.lines];
        self.lines += 1;
        for (index, &event) in events.iter().enumerate() {
            let (kind, a, spot) = self.event(event);
            let next = if index + 1 < events.len() { self.fresh_id() } else { NOWHERE };
            self.put(Point::new(kind, a, next, id), spot.unwrap_or(self.start));
            id = next;
        }
    }

    /// An event's point type, first parameter, and place if it has one.
    fn event(&mut self, event: Event) -> (i8, i32, Option<Spot>) {
        match event {
            Event::Win => (event::COMPLETE, 0, None),
            Event::Lose => (event::FAILED, 0, None),
            Event::Dead(human) => (event::DEATH, human.0, None),
            Event::Reach(human, spot) => (event::ARRIVAL, human.0, Some(spot)),
            Event::Release(path) => (event::RELEASE, path.0, None),
            Event::Destroyed(target) => (event::DESTRUCTION, target.0, None),
            Event::Deliver(human, spot) => (event::CASE, human.0, Some(spot)),
            Event::Seconds(seconds) => (event::TIMER, seconds.cast_signed().into(), None),
            Event::Say(text) => {
                self.messages.push(text);
                (event::MESSAGE, self.messages.len() as i32 - 1, None)
            }
            Event::Join(human) => (event::CHANGE_TEAM, human.0, None),
            Event::EngineCheck => (event::ENGINE_CHECK, 0, None),
        }
    }
}

/// A little above a spot, so that a thing starts clear of the surface that it will rest on.
fn dropped(spot: Spot) -> Spot {
    Spot { position: spot.position + Vec3::Y * 2.0, ..spot }
}
