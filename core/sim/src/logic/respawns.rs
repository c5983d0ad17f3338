//! Dead players coming back, where logic says so.

use glam::Vec3;

use crate::math::forward;
use crate::{Command, Play, Status, World};

/// What the command `respawns` has set. It overrides a match's own lives and wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Respawns {
    /// Whether dead players come back.
    pub are_on: bool,
    /// After how long.
    pub ticks: u32,
    /// Where, if not at their start.
    pub at: Option<Vec3>,
    /// Which way they face there.
    pub yaw: f32,
}

impl World {
    /// What logic has said about respawns, if anything.
    pub fn respawns(&self) -> Option<Respawns> {
        self.state.logic.respawns
    }

    /// Whether logic itself brings dead players back. Only a match or a battle knows its sides' starts.
    pub fn respawns_by_itself(&self) -> bool {
        let has_place = |it: Respawns| it.at.is_some() || self.play() == Play::Mission;
        self.battle().is_none() && self.respawns().is_some_and(|it| it.are_on && has_place(it))
    }

    pub(super) fn respawn_players(&mut self) {
        let before = std::mem::take(&mut self.state.logic.fallen);
        let Some(respawns) = self.respawns().filter(|_| self.respawns_by_itself()) else { return };
        let (now, start) = (self.state.dice.tick, self.state.start);
        let (position, yaw) = respawns.at.map_or((start.position, start.yaw), |at| (at, respawns.yaw));
        let dead = self.players().filter(|(_, it)| !self.humans()[it.human].is_alive());
        for (player, human) in dead.map(|(number, it)| (number, it.human.slot() as u32)).collect::<Vec<_>>() {
            let since = before.iter().find(|it| it.0 == player).map_or(now, |it| it.1);
            if now.saturating_sub(since) >= respawns.ticks && self.status() == Status::Playing {
                // At the very same spot they would only ever be pushed apart along X.
                let position = position + forward(player.0.into()) * 0.5;
                self.execute(&Command::Respawn { human, position, yaw });
            } else {
                self.state.logic.fallen.push((player, since));
            }
        }
    }
}
