//! A battle's part of each tick: the tally, the dead coming back, the sides' sizes, and dropped weapons.

use oxops_tables::CASE;

use super::Battle;
use crate::logic::ticks;
use crate::{GameEvent, Human, HumanId, Play, Status, WeaponId, World};

/// Each weapon is looked at once in so many ticks. One that lies about both times is cleared away.
const SWEEP_TICKS: usize = 500;

impl World {
    /// Runs after logic, so the mode has heard of a death before anything comes of it.
    #[inline]
    pub(crate) fn run_battle(&mut self) {
        if self.state.battle.is_some() && self.ended_at().is_none_or(|end| end == self.state.dice.tick) {
            let counts = self.keep_the_tally();
            if self.status() == Status::Playing {
                self.keep_the_sides(counts);
                self.sweep_litter();
            }
        }
    }

    /// The ticks until a member who is dead comes back, if they will.
    pub fn ticks_to_respawn(&self, id: HumanId) -> Option<u32> {
        let (battle, human) = (self.battle()?, self.humans().get(id)?);
        let due = self.respawn_tick(battle, human, battle.members[battle.place_of(id)?].fell_at?)?;
        (self.status() == Status::Playing).then(|| due.saturating_sub(self.tick()))
    }

    /// Whether a member lies dead, and will not come back before the mode says so.
    pub fn is_out_of_the_round(&self, id: HumanId) -> bool {
        self.battle().is_some_and(|battle| battle.has(id))
            && self.humans().get(id).is_some_and(Human::is_corpse)
            && self.status() == Status::Playing
            && self.ticks_to_respawn(id).is_none()
    }

    fn respawn_tick(&self, battle: &Battle, human: &Human, fell_at: u32) -> Option<u32> {
        let wait = match self.respawns() {
            Some(respawns) => respawns.are_on.then_some(respawns.ticks)?,
            None => ticks(battle.lineup.respawn_seconds as f32),
        };
        battle.sides[battle.side_of(human.team)?].respawns.then_some(fell_at.saturating_add(wait))
    }

    /// Counts this tick's kills and deaths, and gives how many members each side has.
    fn keep_the_tally(&mut self) -> [usize; 2] {
        let (now, humans, mut counts) = (self.state.dice.tick, &self.state.humans, [0; 2]);
        let Some(battle) = self.state.battle.as_deref_mut() else { return counts };
        for event in &self.scratch.game_events {
            if let &GameEvent::Killed { human, by: Some(by), .. } = event
                && humans
                    .get(human)
                    .zip(humans.get(by))
                    .is_some_and(|(victim, killer)| victim.team != killer.team)
                && let Some(place) = battle.place_of(by)
            {
                battle.members[place].kills = battle.members[place].kills.saturating_add(1);
            }
        }
        let sides = battle.sides;
        battle.members.retain_mut(|member| {
            let Some(human) = humans.get(member.human) else { return false };
            let Some(side) = sides.iter().position(|army| army.team == human.team) else { return false };
            if human.is_alive() {
                member.fell_at = None;
            } else if member.fell_at.is_none() {
                (member.deaths, member.fell_at) = (member.deaths.saturating_add(1), Some(now));
            }
            counts[side] += 1;
            true
        });
        counts
    }

    fn keep_the_sides(&mut self, counts: [usize; 2]) {
        let Some(battle) = self.battle() else { return };
        let due = battle.members.iter().filter_map(|member| {
            let (fell_at, human) = (member.fell_at?, &self.humans()[member.human]);
            // A server has its own rules for its players' lives.
            let is_ours = human.player.is_none() || self.play() == Play::Mission;
            let is_due = is_ours && self.respawn_tick(battle, human, fell_at)? <= self.state.dice.tick;
            is_due.then_some((member.human, battle.side_of(human.team)?))
        });
        let (due, sizes): (Vec<_>, _) = (due.collect(), battle.sides.map(|army| usize::from(army.size)));
        for (id, side) in due {
            self.bring_back(id, side);
        }
        for side in (0..2).filter(|&side| counts[side] != sizes[side]) {
            self.fill_up(side);
        }
    }

    /// Every life brings new weapons, so without this a long battle would fill up with them.
    fn sweep_litter(&mut self) {
        let (weapons, Some(battle)) = (&mut self.state.weapons, self.state.battle.as_deref_mut()) else {
            return;
        };
        battle.litter.resize(weapons.slots(), None);
        for slot in (self.state.dice.tick as usize % SWEEP_TICKS..weapons.slots()).step_by(SWEEP_TICKS) {
            let lying = weapons.id_at(slot).filter(|&id| battle.is_litter(id, &weapons[id]));
            if let Some(id) =
                std::mem::replace(&mut battle.litter[slot], lying).filter(|&id| Some(id) == lying)
            {
                weapons.remove(id);
            }
        }
    }

    /// Takes away every weapon that has been dropped.
    pub(super) fn clear_litter(&mut self) {
        let (weapons, Some(battle)) = (&mut self.state.weapons, self.state.battle.as_deref()) else { return };
        for slot in 0..weapons.slots() {
            if let Some(id) = weapons.id_at(slot).filter(|&id| battle.is_litter(id, &weapons[id])) {
                weapons.remove(id);
            }
        }
    }
}

impl Battle {
    fn is_litter(&self, id: WeaponId, weapon: &crate::Weapon) -> bool {
        let is_stock =
            self.stock.binary_search_by_key(&id.slot(), |it| it.slot()).is_ok_and(|at| self.stock[at] == id);
        weapon.pickup.is_some() && weapon.kind != CASE && !is_stock
    }
}
