//! The state of the world in whole numbers, no finer than a client needs it.

use std::f32::consts::TAU;

use glam::Vec3;
use oxops_sim::groups::GroupId;
use oxops_sim::math::wrap;
use oxops_sim::online::{Body, Carried, Figure, ItemKind};
use oxops_sim::show::Anchor;
use oxops_sim::{Buttons, PlayerId, Statistics, Status, World, operators};

use super::delta::record;

/// Steps in a unit of length, for others and for one's own human. A unit is about 10 cm.
pub(crate) const COARSE: f32 = 4.0;
pub(super) const FINE: f32 = 256.0;
/// Steps in a whole turn.
pub(super) const TURN: i32 = 512;

pub(crate) fn steps(vector: Vec3, per_unit: f32) -> [i32; 3] {
    vector.to_array().map(|axis| (axis * per_unit + 0.5f32.copysign(axis)) as i32)
}

pub(crate) fn vector(steps: [i32; 3], per_unit: f32) -> Vec3 {
    Vec3::from(steps.map(|axis| axis as f32 / per_unit))
}

pub(crate) fn angle_steps(angle: f32) -> i32 {
    (wrap(angle) * (TURN as f32 / TAU)).round() as i32
}

fn angle(steps: i32) -> f32 {
    wrap(steps as f32 * (TAU / TURN as f32))
}

/// The pool that something is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Human,
    Pickup,
    Prop,
    Grenade,
    Crystal,
}

impl Class {
    pub(crate) const ALL: [Self; 5] = [Self::Human, Self::Pickup, Self::Prop, Self::Grenade, Self::Crystal];
}

/// A slot in one of the server's pools. Keys sort by class, and then by slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(u32);

impl Key {
    /// More than any pool has.
    pub(super) const SLOTS: u32 = 1 << 24;

    pub(crate) fn new(class: Class, slot: usize) -> Self {
        Self(class as u32 * Self::SLOTS + slot as u32 % Self::SLOTS)
    }

    /// That of the thing that an anchor is on, if it is of a pool.
    pub(crate) fn of_anchor(anchor: Anchor) -> Option<Self> {
        let Anchor::Thing(thing) = anchor else { return None };
        Some(match thing {
            operators::Thing::Human(id) => Self::new(Class::Human, id.slot()),
            operators::Thing::Pickup(id) => Self::new(Class::Pickup, id.slot()),
            operators::Thing::Prop(id) => Self::new(Class::Prop, id.slot()),
            operators::Thing::Grenade(id) => Self::new(Class::Grenade, id.slot()),
            operators::Thing::Crystal(number) => Self::new(Class::Crystal, number.into()),
            _ => return None,
        })
    }

    pub(crate) fn class(self) -> Class {
        Class::ALL[(self.0 / Self::SLOTS) as usize]
    }

    pub(crate) fn slot(self) -> usize {
        (self.0 % Self::SLOTS) as usize
    }
}

record! {
    /// A human or an item, as others see it. An item leaves most of the fields at 0. The first group has a code of
    /// its own, in [`things`](super::things).
    Thing {
        [x: 6, z: 6, yaw: 5, pitch: 3, keys: 3,
        /// Counts its shots.
        shots: 2]
        [y: 5, hp: 7, hit_yaw: 8, is_reloading: 1]
        [weapon: 4, kind: 5, team: 2,
        /// One more than the number of its player; 0 for none.
        player: 6,
        /// One more than the number of the group that it rides; 0 for none. Its place is then as on the closed group.
        ride: 3,
        /// Changes when the slot gets another occupant, or the same one a new life.
        life: 1]
    }
}

impl Thing {
    pub(crate) fn at(position: Vec3, yaw: f32) -> Self {
        let [x, y, z] = steps(position, COARSE);
        Self { x, y, z, yaw: angle_steps(yaw), ..Self::default() }
    }

    pub(crate) fn position(&self) -> Vec3 {
        vector([self.x, self.y, self.z], COARSE)
    }

    pub(crate) fn ride(&self) -> Option<GroupId> {
        u16::try_from(self.ride).ok()?.checked_sub(1).map(GroupId)
    }

    /// Where it is in a world, with the group that it rides.
    pub(crate) fn position_in(&self, world: &World) -> Vec3 {
        let group = self.ride().and_then(|id| world.group(id));
        group.map_or(self.position(), |group| group.placement().apply(self.position()))
    }

    /// Its yaw and its pitch.
    pub(crate) fn aim(&self) -> (f32, f32) {
        (angle(self.yaw), angle(self.pitch))
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub(crate) fn player(&self) -> Option<PlayerId> {
        u16::try_from(self.player).ok()?.checked_sub(1).map(PlayerId)
    }

    pub(crate) fn figure(&self) -> Figure {
        Figure {
            team: self.team as i8,
            hp: self.hp,
            hit_yaw: angle(self.hit_yaw),
            keys: Buttons::from_bits_truncate(self.keys as u16),
            weapon: self.weapon as u8,
            is_reloading: self.is_reloading != 0,
        }
    }

    pub(crate) fn item_kind(&self, key: Key) -> Option<ItemKind> {
        match key.class() {
            Class::Human => None,
            Class::Pickup => Some(ItemKind::Pickup(self.kind as u8)),
            Class::Prop => Some(ItemKind::Prop(self.kind as u8)),
            Class::Grenade => Some(ItemKind::Grenade(self.kind as u8)),
            Class::Crystal => Some(ItemKind::Crystal(key.slot() as u16)),
        }
    }
}

record! {
    /// What concerns one client alone: its own human, and how the round stands for it.
    Own {
        [x: 11, z: 11, speed_x: 7, speed_z: 7, held: 5,
        /// The number of the last input that has been run.
        input: 4]
        [y: 10, speed_y: 9, is_airborne: 1, slide_lock: 3, crouch: 2]
        [loaded_0: 3, loaded_1: 3, fire_timer: 2, reload_timer: 4, recoil: 3, burst: 2]
        [hp: 7, hit_yaw: 8, reserve_0: 6, reserve_1: 6, weapon_0: 4, weapon_1: 4, selected: 1, switch_timer: 3,
        mode_timer: 3, zoom: 2,
        /// In sixteenths.
        hits: 5, headshots: 1, kills: 1]
        [
        /// Counts the client's lives; 0 while it has no human.
        life: 1, kind: 5, team: 2,
        /// The way that its human faced at the start of this life, when the client last came back to it, or when
        /// logic last turned it.
        first_yaw: 8,
        /// Counts those turns.
        turns: 1,
        /// One more than the slot of the human that it watches; 0 for none.
        watched: 8,
        /// The seconds until its next life; 0 if none is coming.
        respawn: 2]
        [status: 2, message: 3,
        /// Counts the mission's messages.
        messages: 1, line_0: 6, line_1: 6, line_2: 6,
        /// Whether the mission has tasks, so that [`Forces`](super::forces::Forces) follow.
        has_forces: 1,
        /// Once logic has shown something, or if there are groups: the world's tick, less the packet's.
        clock: 8]
    }
}

impl Own {
    /// The step of its position and its velocity.
    pub(crate) const PRECISION: f32 = 1.0 / FINE;

    pub(crate) fn of(body: &Body) -> Self {
        let ([x, y, z], [speed_x, speed_y, speed_z]) =
            (steps(body.position, FINE), steps(body.velocity, FINE));
        let [switch_timer, mode_timer, fire_timer, reload_timer] = body.timers.map(i32::from);
        let [(weapon_0, loaded_0, reserve_0), (weapon_1, loaded_1, reserve_1)] =
            body.slots.map(|slot| (slot.kind.into(), slot.loaded, slot.reserve));
        #[rustfmt::skip]
        let own = Self {
            x, y, z, speed_x, speed_y, speed_z,
            switch_timer, mode_timer, fire_timer, reload_timer,
            weapon_0, loaded_0, reserve_0, weapon_1, loaded_1, reserve_1,
            held: body.held.bits().into(), selected: body.selected.into(), zoom: body.zoom.into(),
            is_airborne: body.airborne.into(), slide_lock: body.slide_lock.into(), crouch: body.crouch.into(),
            recoil: body.recoil.into(), burst: body.burst.into(),
            hp: body.hp, hit_yaw: angle_steps(body.hit_yaw), team: body.team.into(),
            ..Self::default()
        };
        own
    }

    pub(crate) fn position(&self) -> Vec3 {
        vector([self.x, self.y, self.z], FINE)
    }

    /// What the first update of a thing is a change from.
    pub(crate) fn blank(&self) -> Thing {
        let [x, y, z] = [self.x, self.y, self.z].map(|axis| axis / (FINE / COARSE) as i32);
        Thing { x, y, z, ..Thing::default() }
    }

    pub(crate) fn body(&self) -> Body {
        /// Far more than anything in the game gives, and too little to make a search of the map slow.
        const FASTEST: f32 = 1000.0;
        let slots =
            [(self.weapon_0, self.loaded_0, self.reserve_0), (self.weapon_1, self.loaded_1, self.reserve_1)];
        let velocity = vector([self.speed_x, self.speed_y, self.speed_z], FINE);
        Body {
            position: self.position(),
            velocity: velocity.clamp_length_max(FASTEST),
            airborne: self.is_airborne != 0,
            slide_lock: self.slide_lock as u8,
            crouch: self.crouch as u8,
            team: self.team as i8,
            hp: self.hp,
            hit_yaw: angle(self.hit_yaw),
            held: Buttons::from_bits_truncate(self.held as u16),
            slots: slots.map(|(kind, loaded, reserve)| Carried { kind: kind as u8, loaded, reserve }),
            selected: self.selected as u8,
            timers: [self.switch_timer, self.mode_timer, self.fire_timer, self.reload_timer]
                .map(|it| it as u16),
            zoom: self.zoom as u8,
            recoil: self.recoil as u16,
            burst: self.burst as u16,
        }
    }

    pub(crate) fn with_score(self, score: &Statistics) -> Self {
        let [headshots, kills] = [score.headshots, score.kills].map(u32::cast_signed);
        Self { hits: (score.hits * 16.0).round() as i32, headshots, kills, ..self }
    }

    pub(crate) fn score(&self) -> Statistics {
        let [headshots, kills] = [self.headshots, self.kills].map(i32::cast_unsigned);
        Statistics { shots: 0, hits: self.hits as f32 / 16.0, headshots, kills }
    }

    /// The tick of the server's world, if this came in a packet with that tick of the server's.
    pub(crate) fn world_tick(&self, tick: i64) -> u32 {
        self.clock.cast_unsigned().wrapping_add((tick as u16).into())
    }

    pub(crate) fn first_yaw(&self) -> f32 {
        angle(self.first_yaw)
    }

    pub(crate) fn watched(&self) -> Option<Key> {
        Some(Key::new(Class::Human, usize::try_from(self.watched).ok()?.checked_sub(1)?))
    }

    pub(crate) fn status(&self) -> Status {
        let all = [Status::Playing, Status::Complete, Status::Failed];
        all.into_iter().find(|&status| status as i32 == self.status).unwrap_or_default()
    }
}
