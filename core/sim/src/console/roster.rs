//! Humans and players coming, going and coming back.

use glam::Vec3;
use oxops_formats::pd1::PLAYER_ID;

use super::require;
use crate::ai::{Keys, Mind, Mode};
use crate::bots::Bot;
use crate::math::forward;
use crate::world::Recruit;
use crate::{Buttons, GameEvent, HumanId, Orders, Player, PlayerId, Statistics, World};

impl World {
    /// Seats a player in a human that has none. The one left behind falls to its AI.
    pub(crate) fn take_over(&mut self, number: PlayerId, id: HumanId) -> Option<()> {
        require(number.0 < PlayerId::LIMIT && self.state.humans[id].player.is_none())?;
        if self.players().any(|(other, _)| other != number) {
            self.become_large();
        }
        let (players, seat) = (&mut self.state.players, usize::from(number.0));
        players.resize(players.len().max(seat + 1), None);
        let player = players[seat].get_or_insert(Player {
            human: id,
            view_yaw: 0.0,
            view_pitch: 0.0,
            autopilot: false,
            hurt: false,
            held: Buttons::empty(),
            statistics: Statistics::default(),
            new_hits: 0.0,
            rising: false,
        });
        self.state.humans[player.human].player = None;
        let human = &mut self.state.humans[id];
        human.player = Some(number);
        (player.human, player.view_yaw, player.view_pitch) = (id, human.yaw, human.pitch);
        Some(())
    }

    pub(crate) fn join(&mut self, player: PlayerId) -> Option<()> {
        require(self.player(player).is_none())?;
        // At the very same spot they would only ever be pushed apart along X.
        let aside = forward(f32::from(player.0)) * 0.5;
        self.spawn(Recruit { position: self.state.start.position + aside, ..self.state.start }, Some(player))
    }

    pub(super) fn spawn(&mut self, recruit: Recruit, player: Option<PlayerId>) -> Option<()> {
        if let Some(player) = player {
            require(player.0 < PlayerId::LIMIT)?;
            self.become_large();
        }
        let human = self.add_by_command(recruit, self.usual_weapons(recruit.kind))?;
        player.map_or(Some(()), |player| self.take_over(player, human))
    }

    /// The new human has the same id as the mission's player.
    pub(super) fn add_by_command(&mut self, recruit: Recruit, weapons: [u8; 2]) -> Option<HumanId> {
        let human = self.add_human(recruit, PLAYER_ID, weapons)?;
        self.report(GameEvent::HumanAdded { human });
        Some(human)
    }

    pub(crate) fn leave(&mut self, player: PlayerId, keep_human: bool) -> Option<()> {
        let human = self.state.players.get_mut(usize::from(player.0))?.take()?.human;
        self.state.humans[human].player = None;
        // A battle's sides keep their sizes, so a bot plays on.
        let keep_human = keep_human || self.battle().is_some_and(|battle| battle.has(human));
        if keep_human { Some(()) } else { self.delete_human(human) }
    }

    pub(super) fn delete_human(&mut self, id: HumanId) -> Option<()> {
        require(self.state.humans[id].player.is_none())?;
        self.disarm(id);
        let point_id = self.state.humans.remove(id)?.point_id;
        if self.human_with_id(point_id) == Some(id) {
            let humans = &self.state.humans;
            let mut later = (id.slot()..humans.slots()).filter_map(|slot| humans.id_at(slot));
            self.scratch.humans_by_id.replace(point_id, later.find(|&it| humans[it].point_id == point_id));
        }
        Some(())
    }

    pub(crate) fn disarm(&mut self, id: HumanId) {
        for weapon in std::mem::take(&mut self.state.humans[id].arms.slots).into_iter().flatten() {
            self.state.weapons.remove(weapon);
        }
    }

    pub(super) fn revive_corpses(&mut self) {
        for slot in 0..self.state.humans.slots() {
            if let Some(id) = self.state.humans.id_at(slot).filter(|&id| self.state.humans[id].is_corpse()) {
                self.renew(id, self.state.humans[id].position, self.state.humans[id].yaw);
            }
        }
    }

    pub(crate) fn respawn(&mut self, id: HumanId, position: Vec3, yaw: f32) -> Option<()> {
        self.renew(id, position, yaw)?;
        self.arm(id, self.usual_weapons(self.state.humans[id].kind));
        let human = &mut self.state.humans[id];
        human.orders = Orders::default();
        human.mind = Mind { keys: Keys::empty(), yaw_rate: 0.0, pitch_rate: 0.0, ..human.mind };
        if let Some(player) = self.state.player_of(id) {
            (player.view_yaw, player.view_pitch) = (yaw, 0.0);
        }
        Some(())
    }

    /// Makes a human as at spawn but unarmed. Its AI goes on calmly from where it was on its path.
    fn renew(&mut self, id: HumanId, position: Vec3, yaw: f32) -> Option<()> {
        let old = &self.state.humans[id];
        let mut new =
            self.fresh_human(Recruit { kind: old.kind, team: old.team, position, yaw }, old.point_id);
        require(new.is_alive())?;
        (new.player, new.mind) = (old.player, Mind { mode: Mode::Normal, ..old.mind });
        new.bot = old.bot.map(|bot| Bot { born: self.state.dice.tick, ..bot });
        self.disarm(id);
        self.state.humans[id] = new;
        self.report(GameEvent::Revived { human: id });
        Some(())
    }
}
