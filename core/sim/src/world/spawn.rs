//! Adding humans, weapons and props to a world.

use glam::Vec3;
use oxops_formats::pd1::PointId;
use oxops_tables::{ADD_ON_PROP, NO_WEAPON};

use super::{ById, Recruit};
use crate::math::{deg, raised};
use crate::things::Flight;
use crate::{AddOnProp, Human, HumanId, Pickup, Prop, PropId, Weapon, WeaponId, World};

/// Quirk: everyone starts out looking at the floor, the player too.
const START_PITCH: f32 = deg(-30.0);
const MAGAZINES_AT_SPAWN: i32 = 3;
const SNAP_DEPTH: f32 = 1000.0;
/// A prop's radius for each unit of its size in the tables.
const RADIUS_PER_SIZE: f32 = 0.13;

impl World {
    pub(crate) fn usual_weapons(&self, kind: i8) -> [u8; 2] {
        self.tables.humans.get(kind).map_or([NO_WEAPON; 2], |row| row.weapons)
    }

    pub(crate) fn full_rounds(&self, kind: u8) -> i32 {
        MAGAZINES_AT_SPAWN * self.tables.weapon(kind).magazine
    }

    /// An unarmed human as it is at spawn.
    pub(crate) fn fresh_human(&self, recruit: Recruit, point_id: PointId) -> Human {
        let Recruit { kind, team, position, yaw } = recruit;
        let mut human = Human { kind, team, point_id, position, yaw, pitch: START_PITCH, ..Human::default() };
        human.arms.selected = 1;
        human.animation.leg_yaw = yaw;
        human.mind.noted_position = position;
        if let Some(row) = self.tables.humans.get(kind) {
            (human.hp, human.nature, human.mind.level) = (row.hp, row.nature, row.ai_level);
        }
        human
    }

    pub(crate) fn add_human(
        &mut self,
        recruit: Recruit,
        point_id: PointId,
        weapons: [u8; 2],
    ) -> Option<HumanId> {
        let human = self.state.humans.insert(self.fresh_human(recruit, point_id))?;
        if self.human_with_id(point_id).is_none_or(|first| first.slot() > human.slot()) {
            self.scratch.humans_by_id.replace(point_id, Some(human));
        }
        self.arm(human, weapons);
        self.set_bot(human, self.state.bots.skill, false);
        Some(human)
    }

    pub(crate) fn index_humans(&mut self) {
        self.scratch.humans_by_id =
            ById::new(self.state.humans.iter().map(|(id, human)| (human.point_id, id)));
    }

    pub(crate) fn arm(&mut self, human: HumanId, kinds: [u8; 2]) {
        self.state.humans[human].arms.slots = kinds.map(|kind| self.add_weapon(kind, self.full_rounds(kind)));
    }

    pub(crate) fn add_weapon(&mut self, kind: u8, rounds: i32) -> Option<WeaponId> {
        let loaded = rounds.min(self.tables.weapons.get(kind).filter(|_| kind != NO_WEAPON)?.magazine);
        self.state.weapons.insert(Weapon { kind, loaded, reserve: rounds - loaded, pickup: None })
    }

    pub(crate) fn add_pickup(&mut self, kind: u8, rounds: i32, position: Vec3, yaw: f32) -> Option<WeaponId> {
        let weapon = self.add_weapon(kind, rounds)?;
        self.state.weapons[weapon].pickup =
            Some(Pickup { position, velocity: Vec3::ZERO, yaw, moving: true });
        Some(weapon)
    }

    pub(crate) fn add_prop(
        &mut self,
        kind: u8,
        point_id: PointId,
        mut position: Vec3,
        yaw: f32,
        snap: bool,
    ) -> Option<PropId> {
        let (size, hp, bounce) = if kind == ADD_ON_PROP {
            let AddOnProp { size, hp, bounce } = self.state.add_on_prop;
            (size.into(), hp.into(), bounce.into())
        } else {
            self.tables.props.get(kind).map(|row| (row.size, row.hp, row.bounce))?
        };
        if snap && let Some(hit) = self.map.cast(raised(position, 0.01), Vec3::NEG_Y, SNAP_DEPTH) {
            position.y -= hit.distance - size as f32 / 10.0;
        }
        // Quirk: a prop that spawns without hit points starts at the top of its flight, and just sinks.
        let flight = Flight { ticks: bounce, ..Flight::default() };
        let radius = RADIUS_PER_SIZE * size as f32;
        let prop = Prop { kind, point_id, hp, position, yaw, tumble: 0.0, radius, bounce, flight };
        let prop = self.state.props.insert(prop)?;
        if self.prop_with_id(point_id).is_none() {
            self.state.named_props.push((point_id, prop));
            self.scratch.props_by_id.offer(point_id, prop);
        }
        Some(prop)
    }
}
