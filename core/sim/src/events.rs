//! The mission's script, its messages, and winning and losing.

use glam::Vec3;
use oxops_formats::pd1::{Point, kind};
use oxops_tables::CASE;
use serde::{Deserialize, Serialize};

use crate::math::length;
use crate::{Human, Status, World};

const COMPLETE: i8 = 10;
const FAIL: i8 = 11;
const AWAIT_DEATH: i8 = 12;
const AWAIT_ARRIVAL: i8 = 13;
const SET_WALKING: i8 = 14;
const AWAIT_DESTRUCTION: i8 = 15;
const AWAIT_CASE: i8 = 16;
const AWAIT_TIME: i8 = 17;
const MESSAGE: i8 = 18;
const CHANGE_TEAM: i8 = 19;
const ENGINE_CHECK: i8 = 29;

const POINTS_PER_TICK: usize = 6;
const REACH: f32 = 25.0;
/// Quirk: a script's second is a little short.
const TICKS_PER_SECOND: u32 = 33;

/// Where one of the three lines of the script has got to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct EventLine {
    id: i8,
    waited: u32,
    pub(crate) skip: bool,
}

impl EventLine {
    pub(crate) const STARTS: [Self; 3] = [Self::at(-100), Self::at(-110), Self::at(-120)];

    pub(crate) const fn at(id: i8) -> Self {
        Self { id, waited: 0, skip: false }
    }
}

/// The message on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// Its number in the mission's message file, 0 to 15.
    pub number: u8,
    /// The ticks for which it has been shown.
    pub age: u8,
}

impl Message {
    pub(crate) const COUNT: u8 = 16;
    const LIFE: u8 = 166;
    const FADE: u8 = 6;

    /// From 0 to 1, as it fades in and out.
    pub fn opacity(self) -> f32 {
        f32::from(self.age.min(Self::LIFE.saturating_sub(self.age)).min(Self::FADE)) / f32::from(Self::FADE)
    }
}

impl World {
    /// The event point that line 0, 1 or 2 is at, unless the line has ended.
    pub fn event_point(&self, line: usize) -> Option<&Point> {
        let point = &self.state.points[self.point_with_id(self.state.lines.get(line)?.id)? as usize];
        matches!(point.kind, COMPLETE..=CHANGE_TEAM | ENGINE_CHECK).then_some(point)
    }

    /// Decides the mission, unless it is decided already.
    pub(crate) fn end(&mut self, status: Status) {
        if self.state.status == Status::Playing && status != Status::Playing {
            self.state.status = status;
            self.state.ended_at = Some(self.state.dice.tick);
        }
    }

    /// The standard rules, for the first player's team. Quirk: winning is tested first, and needs no
    /// living player.
    pub(crate) fn check_end(&mut self) {
        let humans = &self.state.humans;
        let mut players = self.state.players.iter().flatten().map(|player| &humans[player.human]).peekable();
        let Some(team) = players.peek().map(|human| human.team) else { return };
        if !humans.values().any(|human| human.is_alive() && human.team != team) {
            self.end(Status::Complete);
        } else if players.all(Human::is_corpse) {
            self.end(Status::Failed);
        }
    }

    pub(crate) fn run_events(&mut self) {
        for line in 0..self.state.lines.len() {
            let mut skip = std::mem::take(&mut self.state.lines[line].skip);
            for _ in 0..POINTS_PER_TICK {
                if self.state.status != Status::Playing {
                    return;
                }
                let Some(&point) = self.event_point(line) else { break };
                // Quirk: skipping a wait leaves its counter, which shortens the line's next wait.
                if !std::mem::take(&mut skip) && !self.passes(line, &point) {
                    break;
                }
                self.state.lines[line].id = point.b;
                self.note_passed_event(point.id);
            }
        }
    }

    /// Carries out an event point, and tells whether the line may go on.
    fn passes(&mut self, line: usize, point: &Point) -> bool {
        let named = self.human_with_id(point.a);
        let human = named.map(|human| &self.state.humans[human]);
        // Quirk: the dead arrive too.
        let has_arrived = |human: &Human| length(human.position - Vec3::from(point.position)) <= REACH;
        let is_done =
            |test: &dyn Fn(&Human) -> bool| human.is_some_and(test) || self.any_partner(point.a, test);
        match point.kind {
            COMPLETE | FAIL => {
                self.end(if point.kind == COMPLETE { Status::Complete } else { Status::Failed });
                false
            }
            AWAIT_DEATH => human.is_some_and(Human::is_corpse),
            AWAIT_ARRIVAL => is_done(&has_arrived),
            AWAIT_CASE => is_done(&|human| has_arrived(human) && self.carries_case(human)),
            AWAIT_DESTRUCTION => self.is_prop_gone(point.a),
            AWAIT_TIME => {
                let waited = &mut self.state.lines[line].waited;
                let is_over = *waited >= TICKS_PER_SECOND * u32::from(point.a.cast_unsigned());
                *waited = if is_over { 0 } else { *waited + 1 };
                is_over
            }
            SET_WALKING => {
                // Quirk: in a fork, this sends the first branch to id 0.
                let target = self.point_with_id(point.a).map(|index| &mut self.state.points[index as usize]);
                if let Some(target) = target.filter(|target| matches!(target.kind, kind::PATH | kind::FORK)) {
                    target.a = 0;
                }
                true
            }
            MESSAGE => {
                self.show_message(point.a.cast_unsigned());
                true
            }
            CHANGE_TEAM => {
                if let Some(human) = named {
                    self.state.humans[human].team = 0;
                }
                true
            }
            _ => point.kind == ENGINE_CHECK && point.a == 0,
        }
    }

    fn carries_case(&self, human: &Human) -> bool {
        [self.weapon_in_hand(human), self.spare_weapon(human)]
            .into_iter()
            .flatten()
            .any(|weapon| weapon.kind == CASE)
    }

    /// Quirk: a prop that never existed counts as destroyed.
    fn is_prop_gone(&self, id: i8) -> bool {
        let named = self.state.named_props.iter().find(|&&(other, _)| other == id);
        named.is_none_or(|&(_, prop)| self.state.props.get(prop).is_none())
    }

    /// Quirk: a number past the last message starts the current one over.
    pub(crate) fn show_message(&mut self, number: u8) {
        let number = Some(number).filter(|&number| number < Message::COUNT);
        let current = self.state.message.map(|message| message.number);
        self.state.message = number.or(current).map(|number| Message { number, age: 0 });
    }

    pub(crate) fn age_message(&mut self) {
        let living = self.state.message.filter(|message| message.age < Message::LIFE);
        self.state.message = living.map(|message| Message { age: message.age + 1, ..message });
    }
}
