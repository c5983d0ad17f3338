//! Beginning lives: where, and with what.

use glam::Vec3;
use oxops_formats::pd1::PointId;
use oxops_tables::{GRENADE, NO_WEAPON};

use super::muster::MIN_STARTS;
use super::{Battle, Loadout, Member, Start};
use crate::world::Recruit;
use crate::{GameEvent, HumanId, PlayerId, World};

/// How many starts somebody who comes back is offered, to take the safest.
const STARTS_TRIED: usize = 6;
/// Any start that is this far from every enemy is safe enough.
const SAFE_DISTANCE: f32 = 300.0;
/// The most enemies whose distance is measured. Of more, an even sample is taken.
const ENEMIES_HEEDED: usize = 128;
/// For so many ticks after coming back, nobody can be hurt.
const GRACE: u32 = 50;
/// The magazines of each gun, and the grenades.
const MAGAZINES: i32 = 5;
const GRENADES: i32 = 2;
/// No event or trigger of the mission means a member by its id.
const NO_ID: PointId = -1;

impl World {
    /// Makes everybody on one side, or on both, as new at their starts. For both, the field is cleared too.
    pub(crate) fn deploy(&mut self, only: Option<usize>) {
        let Some(battle) = &mut self.state.battle else { return };
        if only.is_none() {
            battle.deployed_at = self.state.dice.tick;
            self.clear_litter();
            self.remove_projectiles();
        }
        for side in (0..2).filter(|&side| only.is_none_or(|only| only == side)) {
            let mut members = self.members_of(side);
            // Players get the mission's own starts, which come first.
            members.sort_by_key(|&id| self.humans()[id].player.map_or(u16::MAX, |player| player.0));
            for (number, id) in members.into_iter().enumerate() {
                self.begin_life(id, side, self.start_number(side, number));
            }
            self.fill_up(side);
        }
    }

    /// Gives a player a new life on a team's side. A newcomer to a side that is full takes over one of its bots.
    pub(crate) fn enlist(&mut self, player: PlayerId, team: i8) -> Option<()> {
        let battle = self.battle().filter(|_| player.0 < PlayerId::LIMIT)?;
        let side = if battle.is_coop { 0 } else { battle.side_of(team)? };
        if let Some(own) = self.player(player).map(|it| it.human) {
            return battle.has(own).then(|| self.bring_back(own, side));
        }
        let members = self.members_of(side);
        let bots = members.iter().copied().filter(|&id| self.humans()[id].player.is_none());
        let id = match bots.min_by_key(|&id| !self.humans()[id].is_alive()) {
            Some(bot) => bot,
            None => self.add_member(side, members.len())?,
        };
        self.take_over(player, id)?;
        let battle = self.state.battle.as_mut()?;
        let place = battle.place_of(id)?;
        battle.members[place] = Member::new(id);
        if !self.humans()[id].is_alive() {
            self.bring_back(id, side);
        }
        Some(())
    }

    /// Whether a member has only just come back, and so cannot be hurt.
    #[inline]
    pub(crate) fn is_fresh(&self, id: HumanId) -> bool {
        self.battle().zip(self.humans()[id].bot).is_some_and(|(battle, bot)| {
            bot.born > battle.deployed_at && self.state.dice.tick.wrapping_sub(bot.born) < GRACE
        })
    }

    /// The living and the dead of a side, in slot order.
    pub(super) fn members_of(&self, side: usize) -> Vec<HumanId> {
        let Some(Battle { members, sides, .. }) = self.battle() else { return Vec::new() };
        let is_on_it = |&id: &HumanId| self.humans().get(id).is_some_and(|it| it.team == sides[side].team);
        members.iter().map(|member| member.human).filter(is_on_it).collect()
    }

    /// Adds bots to a side until it has its size, or takes out those that are too many, the dead first.
    pub(crate) fn fill_up(&mut self, side: usize) {
        let Some(size) = self.battle().map(|battle| usize::from(battle.sides[side].size)) else { return };
        let mut members = self.members_of(side);
        for number in members.len()..size {
            self.add_member(side, number);
        }
        let surplus = members.len().saturating_sub(size);
        members.retain(|&id| self.humans()[id].player.is_none());
        members.sort_by_key(|&id| self.humans()[id].is_alive());
        members.truncate(surplus);
        self.discharge(&members);
    }

    /// Takes humans that no player has out of the world.
    pub(super) fn discharge(&mut self, humans: &[HumanId]) {
        for &id in humans {
            self.disarm(id);
            self.state.humans.remove(id);
        }
        if !humans.is_empty() {
            self.index_humans();
        }
        if let Some(battle) = &mut self.state.battle {
            battle.members.retain(|member| self.state.humans.get(member.human).is_some());
        }
    }

    /// Adds a bot at a side's start of a number.
    fn add_member(&mut self, side: usize, number: usize) -> Option<HumanId> {
        let (army, Start { position, yaw }) = (self.battle()?.sides[side], self.start_number(side, number));
        let human = self.add_human(
            Recruit { kind: army.kind, team: army.team, position, yaw },
            NO_ID,
            [NO_WEAPON; 2],
        )?;
        let members = &mut self.state.battle.as_mut()?.members;
        // One who was taken out of this slot in this very tick is still listed.
        match members.binary_search_by_key(&human.slot(), |member| member.human.slot()) {
            Ok(place) => members[place] = Member::new(human),
            Err(place) => members.insert(place, Member::new(human)),
        }
        self.equip(human, side);
        self.report(GameEvent::HumanAdded { human });
        Some(human)
    }

    /// Makes a member as new, at a start that is far from enemies.
    pub(super) fn bring_back(&mut self, id: HumanId, side: usize) {
        let Some(battle) = self.battle() else { return };
        let (army, starts) = (battle.sides[side], battle.starts(side));
        let every = battle.members.len().div_ceil(2 * ENEMIES_HEEDED).max(1);
        let others = battle.members.iter().step_by(every).filter_map(|it| self.humans().get(it.human));
        let enemies: Vec<Vec3> =
            others.filter(|it| it.team != army.team && it.is_alive()).map(|it| it.position).collect();
        let safety = |start: &Start| {
            enemies
                .iter()
                .map(|enemy| enemy.distance_squared(start.position))
                .fold(SAFE_DISTANCE * SAFE_DISTANCE, f32::min)
        };
        // Those who come back in one tick are offered other starts, so they do not land on each other.
        let count = starts.len().min(usize::from(army.size).max(MIN_STARTS));
        let stride = count.div_ceil(STARTS_TRIED);
        let offered =
            (0..STARTS_TRIED).map(|number| starts[(army.turns as usize % count + number * stride) % count]);
        let start = offered.rev().max_by_key(|start| safety(start).to_bits()).unwrap_or(starts[0]);
        self.begin_life(id, side, start);
    }

    /// Once a side has more members than starts, they stand round those.
    fn start_number(&self, side: usize, number: usize) -> Start {
        let Some(starts) = self.battle().map(|battle| battle.starts(side)) else { return Start::default() };
        let start = starts[number % starts.len()];
        Start { position: self.room_near(start.position, number / starts.len()), ..start }
    }

    fn begin_life(&mut self, id: HumanId, side: usize, start: Start) {
        let Some(battle) = &mut self.state.battle else { return };
        let human = &mut self.state.humans[id];
        (human.kind, human.team) = (battle.sides[side].kind, battle.sides[side].team);
        if let Some(place) = battle.place_of(id) {
            let member = &mut battle.members[place];
            // A death in this very tick has not been counted yet.
            member.deaths =
                member.deaths.saturating_add((member.fell_at.take().is_none() && !human.is_alive()).into());
        }
        if self.respawn(id, start.position, start.yaw).is_some() {
            self.equip(id, side);
        }
    }

    /// Hands a member the battle's weapons. Uniforms differ only in their looks.
    fn equip(&mut self, id: HumanId, side: usize) {
        let Some(battle) = &mut self.state.battle else { return };
        let (army, weapons, kinds) =
            (battle.sides[side], battle.lineup.weapons, battle.sides.map(|it| it.kind));
        battle.sides[side].turns = army.turns.wrapping_add(1);
        // A player has the next kit in each life, and the first in their first.
        let deaths = battle.place_of(id).map_or(0, |place| battle.members[place].deaths);
        let turn = if self.state.humans[id].player.is_some() { deaths } else { army.turns };
        let kit = weapons.issue(turn).unwrap_or_else(|| self.usual_weapons(army.kind));
        self.disarm(id);
        let slots = kit.map(|kind| {
            let row = self.tables.weapons.get(kind)?;
            let rounds = if kind == GRENADE { GRENADES } else { MAGAZINES * row.magazine };
            self.add_weapon(kind, rounds)
        });
        let hp = kinds.iter().filter_map(|&kind| self.tables.humans.get(kind)).map(|row| row.hp).max();
        let human = &mut self.state.humans[id];
        (human.arms.slots, human.arms.selected, human.pitch) = (slots, slots[1].is_some().into(), 0.0);
        human.hp = hp.filter(|_| weapons != Loadout::Own).unwrap_or(human.hp);
    }
}
