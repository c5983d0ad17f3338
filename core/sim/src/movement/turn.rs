//! A human's turn in the tick: upkeep, dying, the move, the pose and its noises.

use oxops_tables::Tables;

use super::{Move, Unfinished, animation, dying};
use crate::combat::run_timers;
use crate::cores::Ledger;
use crate::map::Vicinity;
use crate::measures::KILL_PLANE;
use crate::pool::Slot;
use crate::proxies::Proxy;
use crate::warm::{LEAD, prefetch_past};
use crate::{
    Buttons, Cause, DeathPhase, Gait, GameEvent, Human, HumanId, Map, Pool, SoundKind, Weapon, WeaponId,
    World,
};

const CHEAT_RISE: f32 = 5.0;

/// What is left of a turn that needs the dice or the whole world.
#[derive(Clone, Copy)]
pub(crate) enum Chore {
    Reload(WeaponId),
    /// It has run out of hit points since its last turn.
    Collapse(HumanId),
    Land(HumanId, Unfinished),
    /// It has dropped out of the world.
    Perish(HumanId),
}

/// What turns read, and none changes.
struct Setting<'a> {
    map: &'a Map,
    tables: &'a Tables,
    weapons: &'a Pool<Weapon>,
    extra_collision: bool,
}

impl Setting<'_> {
    #[inline(always)]
    fn take_turn(&self, id: HumanId, human: &mut Human, vicinity: &mut Vicinity, ledger: &mut Ledger<Chore>) {
        if let Some(weapon) = run_timers(human, self.weapons, self.tables) {
            ledger.defer(Chore::Reload(weapon));
        }
        if !human.is_alive() {
            if human.death == DeathPhase::Alive {
                return ledger.defer(Chore::Collapse(id));
            }
            dying::advance(self.map, human);
            match human.death {
                DeathPhase::AtRest => return ledger.report(GameEvent::CameToRest { human: id }),
                DeathPhase::Toppling => {}
                _ => return animation::update(human),
            }
        }
        if let Some(rest) = Move::begin(self.map, self.extra_collision, (vicinity, &mut ledger.blocks), human)
        {
            ledger.defer(Chore::Land(id, rest));
        } else if human.is_alive() && human.position.y < KILL_PLANE {
            ledger.defer(Chore::Perish(id));
        } else {
            pose(human, |kind, human| ledger.sound(kind, human.position, human.team));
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
        let slots = self.state.humans.slots();
        let (cores, state, scratch) = (self.cores_for(slots), &mut self.state, &mut self.scratch);
        scratch.vicinities.resize(slots, Vicinity::UNKNOWN);
        scratch.proxies.by_slot.resize(slots, Proxy::nobody());
        let mut ledgers = std::mem::take(&mut scratch.move_ledgers);
        let (map, tables) = (&*self.map, &*self.tables);
        let setting =
            Setting { map, tables, weapons: &state.weapons, extra_collision: state.extra_collision };
        let notes =
            scratch.vicinities.chunks_mut(cores.part).zip(scratch.proxies.by_slot.chunks_mut(cores.part));
        let parts = state.humans.whole().cut(cores.part).zip(notes).zip(ledgers.open(&cores));
        cores.each(parts, |((humans, (vicinities, proxies)), ledger)| {
            for ((id, human), (vicinity, proxy)) in humans.places().zip(vicinities.iter_mut().zip(proxies)) {
                if cores.is_large {
                    prefetch_past(&*human, LEAD * size_of::<Slot<Human>>());
                    prefetch_past(&*vicinity, LEAD * size_of::<Vicinity>());
                }
                let Some(human) = human else {
                    *proxy = Proxy::nobody();
                    continue;
                };
                if !human.is_corpse() {
                    setting.take_turn(id, human, vicinity, ledger);
                }
                *proxy = Proxy::of(id, human);
            }
        });
        ledgers.settle(self, Self::finish_turn);
        self.scratch.move_ledgers = ledgers;
    }

    fn finish_turn(&mut self, chore: Chore) {
        let id = match chore {
            Chore::Reload(weapon) => return self.finish_reload(weapon),
            Chore::Collapse(id) => {
                self.update_dying(id);
                id
            }
            Chore::Land(id, rest) => {
                let was_alive = self.state.humans[id].is_alive();
                self.move_human(id, Some(rest));
                self.end_move(id, was_alive);
                id
            }
            Chore::Perish(id) => {
                self.end_move(id, true);
                id
            }
        };
        self.scratch.proxies.by_slot[id.slot()] = Proxy::of(id, &self.state.humans[id]);
    }

    /// Makes a whole move, or the rest of one.
    fn move_human(&mut self, id: HumanId, rest: Option<Unfinished>) {
        let (state, scratch) = (&mut self.state, &mut self.scratch);
        if scratch.vicinities.len() <= id.slot() {
            scratch.vicinities.resize(id.slot() + 1, Vicinity::UNKNOWN);
        }
        let (human, blocks) =
            (&mut state.humans[id], (&mut scratch.vicinities[id.slot()], &mut scratch.blocks));
        let damage = match rest {
            Some(rest) => Move::finish(&self.map, blocks, &mut state.dice, human, rest),
            None => Move::run(&self.map, state.extra_collision, blocks, &mut state.dice, human),
        };
        if damage != 0 && !self.is_spared(id) && !self.is_cushioned(id) {
            self.state.humans[id].hp = self.state.humans[id].hp.saturating_sub(damage);
        }
    }

    fn end_move(&mut self, id: HumanId, was_alive: bool) {
        let human = &mut self.state.humans[id];
        if human.is_alive() && human.position.y < KILL_PLANE {
            human.hp = 0;
        }
        if was_alive && !human.is_alive() {
            return self.report(GameEvent::Killed { human: id, by: None, cause: Cause::Fall });
        }
        let (mut noises, mut count) = ([SoundKind::Jump; 2], 0);
        pose(human, |kind, _| (noises[count], count) = (kind, count + 1));
        let (position, team) = (human.position, human.team);
        noises[..count].iter().for_each(|&kind| self.sound(kind, position, team));
    }

    pub(crate) fn update_dying(&mut self, id: HumanId) {
        let human = &mut self.state.humans[id];
        let has_just_died = human.death == DeathPhase::Alive;
        dying::advance(&self.map, human);
        if has_just_died {
            self.lose_weapons(id);
        }
        match self.state.humans[id].death {
            DeathPhase::AtRest => return self.report(GameEvent::CameToRest { human: id }),
            DeathPhase::Toppling => self.move_human(id, None),
            _ => {}
        }
        animation::update(&mut self.state.humans[id]);
    }
}

/// Poses somebody who has moved, and makes the noises of the living.
/// Quirk: only the keys count, so running in mid-air or against a wall makes footsteps.
#[inline(always)]
fn pose(human: &mut Human, mut sound: impl FnMut(SoundKind, &Human)) {
    animation::update(human);
    if !human.is_alive() {
        return;
    }
    let keys = human.last_orders.keys;
    if keys.intersects(Buttons::MOVES) {
        let gait = match keys {
            _ if human.crouch > 0 || keys.contains(Buttons::WALK) => Gait::Walk,
            _ if keys.contains(Buttons::FORWARD) => Gait::Forward,
            _ if keys.contains(Buttons::BACK) => Gait::Back,
            _ => Gait::Sideways,
        };
        sound(SoundKind::Footstep(gait), human);
    }
    if human.landed {
        sound(SoundKind::Landing, human);
    } else if keys.contains(Buttons::JUMP) {
        sound(SoundKind::Jump, human);
    }
}
