//! A human's turn in the tick: upkeep, dying, the move, the pose and its noises.

pub(crate) mod animation;
pub(crate) mod crouch;
mod dummy;
mod dying;
mod ground;
mod predict;
mod push;
mod thrust;
mod walls;

use glam::Vec3;

pub use dummy::Dummy;
pub(crate) use ground::is_steep;
pub(crate) use predict::Predictor;
pub(crate) use walls::HIGHEST_STEP;

use crate::dice::Roller;
use crate::map::{Solid, Vicinity};
use crate::math::{flat_length, length, raised, split};
use crate::measures::{KILL_PLANE, LONGEST_MOVE};
use crate::{Buttons, Cause, DeathPhase, Gait, GameEvent, Human, HumanId, Map, SoundKind, World};

const CHEAT_RISE: f32 = 5.0;

/// One move of one human against the map. It touches nothing else, so it can be run ahead of the world.
struct Move<'a> {
    map: &'a Map,
    /// The blocks that are near after the horizontal step. Quirk: a fast human can outrun this list.
    nearby: &'a [u32],
    human: &'a mut Human,
    start: Vec3,
    /// The unit vector of the horizontal step, or zero.
    heading: Vec3,
}

impl<'a> Move<'a> {
    /// Carries out a human's orders, and returns the damage of a hard landing.
    fn run(
        map: &Map,
        extra_collision: bool,
        (vicinity, nearby): (&mut Vicinity, &mut Vec<u32>),
        dice: &mut Roller,
        human: &mut Human,
    ) -> i32 {
        human.last_orders = std::mem::take(&mut human.orders);
        let is_low = human.crouch > 0 || human.last_orders.keys.contains(Buttons::CROUCH);
        let share = if is_low { crouch::update(map, human) } else { 1.0 };
        if let Some(thrust) = thrust::of(human.last_orders, human.yaw) {
            human.velocity += thrust * share;
        }

        let start = human.position;
        human.position += human.velocity.with_y(0.0);
        human.velocity *= Vec3::new(0.5, 1.0, 0.5);
        vicinity.gather(map, human.position, nearby);

        let mut this = Move { map, nearby, human, start, heading: Vec3::ZERO };
        if this.human.position != start || this.human.velocity.y != 0.0 {
            (this.heading, _) = split(this.human.position - start);
            this.slide_along_walls(extra_collision);
            this.climb_steps();
            this.undo_squeezes();
        }
        let damage = this.fall(dice);
        if this.has_gone_astray() {
            this.human.position = start;
        }
        damage
    }

    fn blocks(&self) -> impl Iterator<Item = Solid<'a>> + use<'a> {
        let map = self.map;
        self.nearby.iter().map(move |&block| map.solid(block))
    }

    fn has_gone_astray(&self) -> bool {
        const CHIN: f32 = 17.0;
        let moved = self.human.position - self.start;
        length(moved) > LONGEST_MOVE
            || flat_length(moved) > 1.0 && flat_length(moved) - 2.0 * flat_length(self.human.velocity) > 1.0
            || self.human.player.is_some() && {
                let (direction, distance) = split(moved);
                self.map.blocks_ray(raised(self.start, CHIN - self.human.crouch_depth()), direction, distance)
            }
    }
}

impl World {
    /// Gives every human its turn, and notes where that leaves it.
    pub(crate) fn update_humans(&mut self) {
        for player in self.state.players.iter_mut().flatten() {
            if std::mem::take(&mut player.rising) {
                let human = &mut self.state.humans[player.human];
                human.velocity.y = 0.0;
                human.position.y += CHEAT_RISE;
            }
        }
        self.scratch.human_grid.reset(self.state.humans.slots());
        for slot in 0..self.state.humans.slots() {
            let Some(id) = self.state.humans.id_at(slot).filter(|&id| !self.state.humans[id].is_corpse())
            else {
                continue;
            };
            self.keep_up_arms(id);
            if self.state.humans[id].is_alive() {
                self.update_living(id);
            } else {
                self.update_dying(id);
            }
            let human = &self.state.humans[id];
            if !human.is_corpse() {
                self.scratch.human_grid.insert(human.position, (id, human.position));
            }
        }
    }

    /// Notes anew where everyone is, after something else than their turn has moved them.
    pub(crate) fn locate_humans(&mut self) {
        self.scratch.human_grid.reset(self.state.humans.slots());
        for (id, human) in self.state.humans.iter().filter(|(_, human)| !human.is_corpse()) {
            self.scratch.human_grid.insert(human.position, (id, human.position));
        }
    }

    fn move_human(&mut self, id: HumanId) -> &mut Human {
        let state = &mut self.state;
        let human = &mut state.humans[id];
        let scratch = &mut self.scratch;
        if scratch.vicinities.len() <= id.slot() {
            scratch.vicinities.resize(id.slot() + 1, Vicinity::UNKNOWN);
        }
        let blocks = (&mut scratch.vicinities[id.slot()], &mut scratch.blocks);
        let damage = Move::run(&self.map, state.extra_collision, blocks, &mut state.dice, human);
        if damage != 0 && !self.is_spared(id) && !self.is_cushioned(id) {
            self.state.humans[id].hp = self.state.humans[id].hp.saturating_sub(damage);
        }
        &mut self.state.humans[id]
    }

    fn update_living(&mut self, id: HumanId) {
        let human = self.move_human(id);
        if human.is_alive() && human.position.y < KILL_PLANE {
            human.hp = 0;
        }
        if !human.is_alive() {
            return self.report(GameEvent::Killed { human: id, by: None, cause: Cause::Fall });
        }
        animation::update(human);
        let (position, team) = (human.position, human.team);
        for kind in noises(human).into_iter().flatten() {
            self.sound(kind, position, team);
        }
    }

    pub(crate) fn update_dying(&mut self, id: HumanId) {
        let human = &mut self.state.humans[id];
        dying::drop_arms(human);
        human.crouch = 0;
        if human.death == DeathPhase::Alive {
            dying::start_falling(&self.map, human);
            self.lose_weapons(id);
        } else {
            dying::go_on_falling(&self.map, human);
        }
        match self.state.humans[id].death {
            DeathPhase::AtRest => self.report(GameEvent::CameToRest { human: id }),
            DeathPhase::Toppling => animation::update(self.move_human(id)),
            _ => animation::update(&mut self.state.humans[id]),
        }
    }
}

/// Quirk: only the keys count, so running in mid-air or against a wall makes footsteps.
fn noises(human: &Human) -> [Option<SoundKind>; 2] {
    const GAITS: [(Buttons, Gait); 4] = [
        (Buttons::WALK, Gait::Walk),
        (Buttons::FORWARD, Gait::Forward),
        (Buttons::BACK, Gait::Back),
        (Buttons::LEFT.union(Buttons::RIGHT), Gait::Sideways),
    ];
    let keys = human.last_orders.keys;
    let footstep =
        GAITS.into_iter().find(|&(key, _)| keys.intersects(key)).map(|(_, gait)| SoundKind::Footstep(gait));
    let footstep =
        if human.crouch > 0 { footstep.and(Some(SoundKind::Footstep(Gait::Walk))) } else { footstep };
    let jump = keys.contains(Buttons::JUMP).then_some(SoundKind::Jump);
    [footstep, if human.landed { Some(SoundKind::Landing) } else { jump }]
}
