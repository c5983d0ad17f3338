//! Reading the world.

use crate::abi::{self, Hit, Player, Vec3, Weapon};

/// A mission being played. Y is up and a human is 20 units tall. Angles are radians: yaw 0 faces +Z and grows
/// to the right, and positive pitch looks up. Humans are named by their slots.
pub struct World(pub(crate) abi::World);

/// How a mission stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Undecided.
    Playing,
    /// Won.
    Complete,
    /// Lost.
    Failed,
}

/// A human, living or dead.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Human {
    /// What names it.
    pub slot: u32,
    /// The number of its player.
    pub player: Option<u32>,
    /// Its row in the table of humans.
    pub kind: i32,
    /// The same number is a friend, any other an enemy.
    pub team: i32,
    /// Hit points.
    pub hp: i32,
    /// Those that its kind starts with.
    pub full_hp: i32,
    /// Its row in the table of AI levels. Higher is better.
    pub ai_level: u32,
    /// The point between the feet.
    pub position: Vec3,
    /// Units a tick.
    pub velocity: Vec3,
    /// The way it faces. It is never wrapped.
    pub yaw: f32,
    /// The elevation of its aim.
    pub pitch: f32,
    /// How far to either side movement, wounds and recoil may throw its next shot.
    pub spread: f32,
    /// The weapon in hand.
    pub weapon: Option<Weapon>,
    /// The other one.
    pub spare: Option<Weapon>,
    flags: u32,
}

macro_rules! flags {
    ($($(#[$doc:meta])* $name:ident = $bit:ident;)*) => {$(
        $(#[$doc])*
        pub fn $name(&self) -> bool {
            self.flags & abi::$bit != 0
        }
    )*};
}

impl Human {
    /// Whether it has hit points.
    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    /// Where it looks and shoots from.
    pub fn eye(&self) -> Vec3 {
        self.position + Vec3::UP * 19.0
    }

    flags! {
        /// Whether it is a zombie.
        is_zombie = HUMAN_ZOMBIE;
        /// Whether it is in the air.
        is_airborne = HUMAN_AIRBORNE;
        /// Whether it is reloading.
        is_reloading = HUMAN_RELOADING;
        /// Whether it is changing weapons.
        is_busy = HUMAN_BUSY;
        /// Whether it looks through a scope.
        is_zoomed = HUMAN_ZOOMED;
        /// Whether it has been told not to fight.
        is_peaceful = HUMAN_PEACEFUL;
        /// Whether the classic AI has it alerted or fighting.
        is_alert = HUMAN_ALERT;
        /// Whether the mission has it follow someone, throw a grenade, or run on under fire.
        is_on_errand = HUMAN_ON_ERRAND;
    }
}

/// A row of the table of weapons.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeaponKind<'w> {
    /// As on the HUD.
    pub name: &'w str,
    /// Hit points that one bullet takes.
    pub damage: i32,
    /// Bullets in a shot; 0 if it cannot fire.
    pub pellets: i32,
    /// Rounds in a full magazine.
    pub magazine: i32,
    /// Ticks from shot to shot.
    pub fire_interval: i32,
    /// The most shots for one pull of the trigger; 0 for no limit.
    pub shots_per_press: i32,
    /// Units a tick.
    pub bullet_speed: f32,
    /// Whether it has a scope.
    pub has_scope: bool,
    /// Whether it is thrown.
    pub is_grenade: bool,
}

/// Something that happened in the latest tick. `weapon` is a kind, or 0 for none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Event {
    /// A human who stood here fired.
    Shot { human: u32, weapon: u32, position: Vec3 },
    /// A human was hurt here.
    Wound { human: u32, by: u32, weapon: u32, damage: i32, is_headshot: bool, position: Vec3 },
    /// A human lost its last hit point.
    Kill { human: u32, by: Option<u32>, weapon: u32, is_headshot: bool },
    /// A grenade went off.
    Explosion { position: Vec3 },
    /// A human picked up a weapon.
    Pickup { human: u32, weapon: u32 },
}

fn somebody(number: u32) -> Option<u32> {
    (number != abi::NOBODY).then_some(number)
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

    fn get<T>(&self, getter: Getter<T>, index: u32, mut room: T) -> Option<T> {
        // SAFETY: a world is only ever borrowed, within the call that the host lent it for.
        unsafe { getter(self.0.context, index, &mut room) }.then_some(room)
    }

    /// The human in a slot.
    pub fn human(&self, slot: u32) -> Option<Human> {
        let human = self.get(self.0.human, slot, abi::Human::default())?;
        let abi::Human { slot, kind, team, hp, full_hp, flags, ai_level, position, velocity, .. } = human;
        let [weapon, spare] = [human.weapon, human.spare].map(|weapon| (weapon.kind != 0).then_some(weapon));
        let (player, yaw, pitch, spread) = (somebody(human.player), human.yaw, human.pitch, human.spread);
        Some(Human {
            slot,
            player,
            kind,
            team,
            hp,
            full_hp,
            ai_level,
            position,
            velocity,
            yaw,
            pitch,
            spread,
            weapon,
            spare,
            flags,
        })
    }

    /// Everyone, living or dead, by slot.
    pub fn humans(&self) -> impl Iterator<Item = Human> {
        (0..self.0.human_slots).filter_map(|slot| self.human(slot))
    }

    /// A player by number. A single player is 0.
    pub fn player(&self, number: u32) -> Option<Player> {
        self.get(self.0.player, number, Player::default())
    }

    /// What has happened in the latest tick, in order.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        (0..).map_while(|index| self.get(self.0.event, index, abi::Event::default())).filter_map(|event| {
            let abi::Event { kind, human, by, weapon, damage, is_headshot, position } = event;
            Some(match kind {
                abi::EVENT_SHOT => Event::Shot { human, weapon, position },
                abi::EVENT_WOUND => Event::Wound { human, by, weapon, damage, is_headshot, position },
                abi::EVENT_KILL => Event::Kill { human, by: somebody(by), weapon, is_headshot },
                abi::EVENT_EXPLOSION => Event::Explosion { position },
                abi::EVENT_PICKUP => Event::Pickup { human, weapon },
                _ => return None,
            })
        })
    }

    /// A row of the table of weapons.
    pub fn weapon_kind(&self, kind: u32) -> Option<WeaponKind<'_>> {
        let row = self.get(self.0.weapon_kind, kind, abi::WeaponKind::default())?;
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
        let mut hit = Hit::default();
        // SAFETY: as in `get`.
        unsafe { (self.0.cast)(self.0.context, from, to, &mut hit) }.then_some(hit)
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
