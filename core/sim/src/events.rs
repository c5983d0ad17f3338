//! The mission's script, its messages, and winning and losing.

use glam::Vec3;
use oxops_formats::pd1::{self, Point, PointId, event, kind, mode};
use oxops_tables::CASE;

use crate::math::length;
use crate::measures::TICKS_PER_SECOND;
use crate::{Human, Message, Status, World};

const POINTS_PER_TICK: usize = 6;

impl World {
    /// The event point that line 0, 1 or 2 is at, unless the line has ended or a game mode is being played.
    pub fn event_point(&self, line: usize) -> Option<&Point> {
        let point = &self.state.points[self.point_with_id(self.state.lines.get(line)?.id)? as usize];
        (event::is_event(point.kind) && self.mode_name().is_none()).then_some(point)
    }

    /// Decides the mission, unless it is decided already.
    pub(crate) fn end(&mut self, status: Status) {
        if self.state.status == Status::Playing && status != Status::Playing {
            self.state.status = status;
            self.state.ended_at = Some(self.state.dice.tick);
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
                self.tell_passed_event(point.id);
            }
        }
    }

    /// Carries out an event point, and tells whether the line may go on.
    fn passes(&mut self, line: usize, point: &Point) -> bool {
        let named = self.human_with_id(point.a);
        let human = named.map(|human| &self.state.humans[human]);
        // Quirk: the dead arrive too.
        let has_arrived = |human: &Human| length(human.position - Vec3::from(point.position)) <= event::REACH;
        let is_done =
            |test: &dyn Fn(&Human) -> bool| human.is_some_and(test) || self.any_partner(point.a, test);
        match point.kind {
            event::COMPLETE | event::FAILED => {
                self.end(if point.kind == event::COMPLETE { Status::Complete } else { Status::Failed });
                false
            }
            event::DEATH => human.is_some_and(Human::is_corpse),
            event::ARRIVAL => is_done(&has_arrived),
            event::CASE => is_done(&|human| has_arrived(human) && self.carries_case(human)),
            event::DESTRUCTION => self.is_prop_gone(point.a),
            event::TIMER => {
                let waited = &mut self.state.lines[line].waited;
                let is_over = *waited >= TICKS_PER_SECOND * u32::from(pd1::unsigned(point.a));
                *waited = if is_over { 0 } else { *waited + 1 };
                is_over
            }
            event::RELEASE => {
                // Quirk: in a fork, this sends the first branch to id 0.
                let target = self.point_with_id(point.a).map(|index| &mut self.state.points[index as usize]);
                if let Some(target) = target.filter(|target| kind::is_path(target.kind)) {
                    target.a = mode::WALK;
                }
                true
            }
            event::MESSAGE => {
                self.show_message(pd1::byte(point.a));
                true
            }
            event::CHANGE_TEAM => {
                if let Some(human) = named {
                    self.state.humans[human].team = 0;
                }
                true
            }
            _ => point.kind == event::ENGINE_CHECK && point.a == 0,
        }
    }

    /// With several players, a script that waits for somebody with an id takes any of them who has it.
    fn any_partner(&self, id: PointId, test: impl Fn(&Human) -> bool) -> bool {
        let mut partners = self.state.players.iter().flatten().map(|player| &self.state.humans[player.human]);
        self.state.players.len() > 1
            && partners.any(|human| human.point_id == id && human.is_alive() && test(human))
    }

    pub(crate) fn carries_case(&self, human: &Human) -> bool {
        [self.weapon_in_hand(human), self.spare_weapon(human)]
            .into_iter()
            .flatten()
            .any(|weapon| weapon.kind == CASE)
    }

    /// Quirk: a prop that never existed counts as destroyed.
    fn is_prop_gone(&self, id: PointId) -> bool {
        self.prop_with_id(id).is_none_or(|prop| self.state.props.get(prop).is_none())
    }

    /// Quirk: a number past the last message starts the current one over.
    pub(crate) fn show_message(&mut self, number: u8) {
        let number = Some(number).filter(|&number| number < Message::COUNT);
        if let Some(number) = number {
            self.state.journal.note_message(self.state.tick, number);
        }
        let current = self.state.message.map(|message| message.number);
        self.state.message = number.or(current).map(|number| Message { number, age: 0 });
    }

    pub(crate) fn age_message(&mut self) {
        let living = self.state.message.filter(|message| message.age < Message::LIFE);
        self.state.message = living.map(|message| Message { age: message.age + 1, ..message });
    }
}
