//! Beginning a battle.

use std::sync::Arc;

use oxops_tables::{NO_WEAPON, Nature};

use super::{Army, Battle, Layout, Lineup, Loadout, Member, Start, Survey};
use crate::rules::{Character, Side};
use crate::{HumanId, World};

/// The kinds of the sides, unless they are the mission's own: commandos in blue and in green, who both stand out from sand and stone.
const UNIFORMS: [i8; 2] = [9, 3];
/// A small side has this many starts to come back at, so that no enemy can watch them all.
pub(super) const MIN_STARTS: usize = 48;
/// There are starts for a side that a mode has made this many times larger.
const GROWTH: usize = 3;

impl World {
    /// The side of the mission's own player, and the largest other.
    pub(crate) fn mission_sides(&self) -> Option<[Side; 2]> {
        let (all, start) = (Character::all(self.points()), self.state.start);
        let distance = |it: &&Character| {
            (it.team != start.team, it.position().distance_squared(start.position).to_bits())
        };
        let home = Side::home(*all.iter().min_by_key(distance)?, &all);
        let away = home.away(&all, self.tables());
        Some([home, away])
    }

    /// Puts two sides in the place of the mission's humans, unless it has none or there is a battle already.
    pub(crate) fn begin_battle(&mut self, lineup: Lineup) -> Option<()> {
        let sides = self.mission_sides().filter(|_| self.state.battle.is_none())?;
        self.become_large();
        self.clear_the_field(lineup.weapons);
        let sizes = lineup.sizes.map(|size| size.min(Lineup::MAX_SIZE));
        let layout = Arc::new(self.lay_out(&sides, sizes[0].max(sizes[1]).into(), lineup.keeps_starts));
        let sides = [0, 1].map(|side| {
            let Side { team, kind, .. } = sides[side];
            let is_fit = lineup.weapons == Loadout::Own && self.is_soldier(kind);
            Army {
                team,
                size: sizes[side],
                respawns: true,
                kind: if is_fit { kind } else { UNIFORMS[side] },
                turns: 0,
            }
        });

        let skill = *self.state.bots.skill.get_or_insert(lineup.skill);
        let players: Vec<HumanId> = self.players().map(|(_, player)| player.human).collect();
        let first_rival = players.len().saturating_sub(lineup.rivals.into());
        for (number, &id) in players.iter().enumerate() {
            self.state.humans[id].team = sides[usize::from(number >= first_rival)].team;
            self.state.humans[id].mind = Default::default();
            self.set_bot(id, Some(skill), false);
        }
        let mut members: Vec<_> = players.into_iter().map(Member::new).collect();
        members.sort_by_key(|member| member.human.slot());
        let stock = self.weapons().iter().filter(|(_, it)| it.pickup.is_some()).map(|(id, _)| id).collect();
        self.state.battle = Some(Box::new(Battle {
            sides,
            lineup: Lineup { sizes, skill, ..lineup },
            members,
            is_swapped: false,
            is_coop: false,
            deployed_at: 0,
            layout,
            stock,
            litter: Vec::new(),
        }));
        self.deploy(None);
        Some(())
    }

    /// Takes out the mission's characters and the weapons that are not to be used, and unlocks every door.
    fn clear_the_field(&mut self, weapons: Loadout) {
        let characters = self.humans().iter().filter(|(_, human)| human.player.is_none());
        self.discharge(&characters.map(|(id, _)| id).collect::<Vec<_>>());
        if !matches!(weapons, Loadout::Own | Loadout::Mixed) {
            let lying = self.weapons().iter().filter(|(_, weapon)| weapon.pickup.is_some());
            for id in lying.map(|(id, _)| id).collect::<Vec<_>>() {
                self.state.weapons.remove(id);
            }
        }
        let doors = self.groups().iter().filter(|group| group.plan().door);
        for door in doors.map(|door| door.id()).collect::<Vec<_>>() {
            self.lock_group(door, false);
        }
    }

    fn lay_out(&self, sides: &[Side; 2], size: usize, keeps_starts: bool) -> Layout {
        let starts = sides.each_ref().map(|side| {
            // A mission with one team lends its starts to both.
            let own = side.starts.iter().filter(|character| character.team == side.team);
            own.map(|it| Start { position: it.position(), yaw: it.point.angle }).collect()
        });
        let wanted = (GROWTH * size).clamp(2 * MIN_STARTS, Lineup::MAX_SIZE.into());
        let survey = Survey { starts, wanted, keeps_starts };
        let layout = self.plugins.brain.map(|brain| (brain.lay_out)(self, &survey));
        layout.filter(Layout::is_valid).unwrap_or_else(|| Layout::plain(&survey))
    }

    /// Whether a side of this kind makes for a fair fight.
    fn is_soldier(&self, kind: i8) -> bool {
        let row = self.tables.humans.get(kind);
        row.is_some_and(|row| row.nature == Nature::Person && row.weapons != [NO_WEAPON; 2] && row.hp > 0)
    }
}

impl Member {
    pub(super) fn new(human: HumanId) -> Self {
        Self { human, kills: 0, deaths: 0, fell_at: None }
    }
}
