//! Reading the world.

use crate::{Event, Human, Player, Vec3, WeaponKind, abi};

/// A mission being played. Y is up and a human is 20 units tall. Angles are radians: yaw 0 faces +Z and grows
/// to the right, and positive pitch looks up. Humans are named by their slots.
pub struct World(pub(crate) abi::World);

/// How a mission stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Undecided.
    Playing,
    /// Won.
    Complete,
    /// Lost.
    Failed,
}

/// Where a ray met a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// How far along the ray.
    pub distance: f32,
    /// The wall's outward unit normal.
    pub normal: Vec3,
}

type Getter<T> = unsafe extern "C" fn(*mut std::ffi::c_void, u32, *mut T) -> bool;

impl World {
    /// The number of ticks of 30 ms that have run to their end.
    pub fn tick(&self) -> u32 {
        self.0.tick
    }

    /// How the mission stands.
    pub fn status(&self) -> Status {
        match self.0.status {
            abi::STATUS_PLAYING => Status::Playing,
            abi::STATUS_COMPLETE => Status::Complete,
            _ => Status::Failed,
        }
    }

    fn get<T: Default>(&self, getter: Getter<T>, index: u32) -> Option<T> {
        let mut room = T::default();
        // SAFETY: a world is only ever borrowed, within the call that the host lent it for.
        unsafe { getter(self.0.context, index, &mut room) }.then_some(room)
    }

    /// The human in a slot.
    pub fn human(&self, slot: u32) -> Option<Human> {
        self.get(self.0.human, slot).map(Human::new)
    }

    /// Everyone, living or dead, by slot.
    pub fn humans(&self) -> impl Iterator<Item = Human> {
        (0..self.0.human_slots).filter_map(|slot| self.human(slot))
    }

    /// A player by number. A single player is 0.
    pub fn player(&self, number: u32) -> Option<Player> {
        let abi::Player { human, shots, hits, headshots, kills } = self.get(self.0.player, number)?;
        Some(Player { human, shots, hits, headshots, kills })
    }

    /// What has happened in the latest tick, in order.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        (0..).map_while(|index| self.get(self.0.event, index)).filter_map(Event::new)
    }

    /// A row of the table of weapons.
    pub fn weapon_kind(&self, kind: u32) -> Option<WeaponKind<'_>> {
        let row = self.get(self.0.weapon_kind, kind)?;
        Some(WeaponKind {
            // SAFETY: the name lasts as long as the world.
            name: str::from_utf8(unsafe { row.name.as_slice() }).ok()?,
            damage: row.damage,
            pellets: row.pellets,
            magazine: row.magazine,
            fire_interval: row.fire_interval,
            shots_per_press: row.shots_per_press,
            bullet_speed: row.bullet_speed,
            has_scope: row.has_scope,
            is_grenade: row.is_grenade,
        })
    }

    /// The first wall between two points.
    pub fn cast(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let mut hit = abi::Hit::default();
        // SAFETY: as in `get`.
        let is_hit = unsafe { (self.0.cast)(self.0.context, from, to, &mut hit) };
        is_hit.then_some(Hit { distance: hit.distance, normal: hit.normal })
    }

    /// Whether no wall lies between two points.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.cast(from, to).is_none()
    }

    /// Whether a point is inside a block.
    pub fn is_solid(&self, point: Vec3) -> bool {
        // SAFETY: as in `get`.
        unsafe { (self.0.is_solid)(self.0.context, point) }
    }

    /// The level unit vector along a yaw. Use this and the next two in place of `f32::sin` and its like,
    /// whose last bits differ between platforms.
    pub fn forward(&self, yaw: f32) -> Vec3 {
        Vec3::new((self.0.sin)(yaw), 0.0, (self.0.cos)(yaw))
    }

    /// The yaw that faces along an offset, from -π to π.
    pub fn bearing(&self, offset: Vec3) -> f32 {
        (self.0.atan2)(offset.x, offset.z)
    }

    /// The pitch that looks along an offset.
    pub fn elevation(&self, offset: Vec3) -> f32 {
        (self.0.atan2)(offset.y, offset.level().length())
    }
}
