//! The rows of each table. Paths are relative to the game folder, and empty for "none".

use serde::{Deserialize, Serialize};

use crate::GRENADE;

/// How a weapon is held, which picks the model of the arms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grip {
    /// In both hands (`arm01.x`).
    Long,
    /// At arm's length (`arm02.x`).
    Pistol,
    /// Hanging down, with no crosshair (`arm00.x`).
    Carried,
}

/// What a pull of the trigger sends off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Projectile {
    /// Bullets or pellets.
    Bullet,
    /// The weapon itself, which bounces and goes off when its fuse ends.
    Thrown,
    /// A rocket, which flies straight and goes off at whatever it meets, or when its fuse ends.
    Rocket,
}

/// A kind of weapon. Spread is counted in steps of 0.15 degrees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponRow {
    /// The kind's number.
    pub id: u8,
    /// What the HUD calls it.
    pub name: String,
    /// Its `.x` file.
    pub model: String,
    /// Its picture.
    pub texture: String,
    /// World units per model unit.
    pub scale: f32,
    /// How it is held.
    pub grip: Grip,
    /// Hit points per bullet. Several pellets share twice this.
    pub damage: i32,
    /// How many humans, or samples inside a wall, a bullet survives.
    pub penetration: i32,
    /// Bullets per shot. With 0 it cannot fire.
    pub pellets: i32,
    /// Ticks between shots.
    pub fire_interval: i32,
    /// The most shots for one pull of the trigger; 0 for fully automatic.
    pub shots_per_press: i32,
    /// Steps of 2.5 units that a bullet flies in a tick.
    pub bullet_speed: i32,
    /// Rounds in a full magazine.
    pub magazine: i32,
    /// Ticks that a reload takes.
    pub reload_ticks: i32,
    /// Spread that each shot adds.
    pub recoil: i32,
    /// The least spread of any shot.
    pub spread_min: i32,
    /// The most spread that recoil builds up.
    pub spread_max: i32,
    /// Its [`ScopeRow`]; 0 for none.
    pub scope: u8,
    /// The kind that a change of fire mode turns it into; -1 for none.
    pub mode_switch_to: i32,
    /// Ticks that this change takes.
    pub mode_switch_ticks: i32,
    /// The sound of a shot.
    pub sound: String,
    /// The loudness of a shot. At 0 not even the AI hears it.
    pub sound_volume: i32,
    /// Whether it has a small flash and is heard by the AI only from close by.
    pub silenced: bool,
    /// Right, up and forward from the arms' pivot to the model, in tenths of a unit.
    pub hold_offset: [f32; 3],
    /// Likewise to the muzzle flash.
    pub muzzle_offset: [f32; 3],
    /// Likewise to where a casing appears.
    pub casing_offset: [f32; 3],
    /// A casing's speed to the right and upward, in steps of 0.12 units a tick.
    pub casing_speed: [f32; 2],
    /// A casing's size in tenths of a unit. If negative, it is 0.012 times the damage.
    pub casing_size: f32,
    /// Ticks from the flash to the casing.
    pub casing_delay: i32,
    /// For a "bug weapon", the map's texture slot that it wears in place of `texture`.
    #[serde(default)]
    pub map_texture_slot: Option<u8>,
    /// What it sends off, if that is stated. Read it by [`Self::projectile`].
    #[serde(default, rename = "projectile")]
    pub stated_projectile: Option<Projectile>,
    /// Units a tick at which what is thrown, or a rocket, leaves.
    #[serde(default = "WeaponRow::grenade_speed")]
    pub launch_speed: f32,
    /// The ticks that it lives through. It goes off in the next.
    #[serde(default = "WeaponRow::grenade_fuse")]
    pub fuse_ticks: u16,
    /// How far its blast reaches.
    #[serde(default = "WeaponRow::grenade_radius")]
    pub blast_radius: f32,
    /// What its blast would take from a human at no distance.
    #[serde(default = "WeaponRow::grenade_damage")]
    pub blast_damage: i32,
}

impl WeaponRow {
    /// The [`launch_speed`](Self::launch_speed) of a row that states none.
    pub const fn grenade_speed() -> f32 {
        8.0
    }

    /// Likewise for [`fuse_ticks`](Self::fuse_ticks).
    pub const fn grenade_fuse() -> u16 {
        101
    }

    /// Likewise for [`blast_radius`](Self::blast_radius).
    pub const fn grenade_radius() -> f32 {
        80.0
    }

    /// Likewise for [`blast_damage`](Self::blast_damage).
    pub const fn grenade_damage() -> i32 {
        180
    }

    /// What it sends off. Where that is not stated, [`GRENADE`] is thrown and any other fires bullets.
    #[inline]
    pub fn projectile(&self) -> Projectile {
        self.stated_projectile.unwrap_or(if self.id == GRENADE {
            Projectile::Thrown
        } else {
            Projectile::Bullet
        })
    }

    /// Whether it is thrown.
    #[inline]
    pub fn is_thrown(&self) -> bool {
        self.projectile() == Projectile::Thrown
    }

    /// What a row that is `like` this one starts from: it is thrown if this is, whatever its id.
    pub(crate) fn inherited(&self) -> Self {
        let thrown = self.is_thrown().then_some(Projectile::Thrown);
        Self { stated_projectile: self.stated_projectile.or(thrown), ..self.clone() }
    }
}

/// What a human is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Nature {
    /// Flesh and blood.
    #[default]
    Person,
    /// Sheds no drops of blood, and smokes when dead.
    Robot,
    /// Claws instead of shooting, and picks nothing up.
    Zombie,
}

/// A kind of human.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HumanRow {
    /// The kind's number.
    pub id: u8,
    /// A description for editors.
    pub label: String,
    /// What it is made of.
    pub nature: Nature,
    /// Hit points at spawn.
    pub hp: i32,
    /// Its [`AiLevelRow`].
    pub ai_level: u8,
    /// How far ahead of moving prey a zombie steers: 0 to 3, or -1 for not at all.
    pub zombie_lead: i32,
    /// The weapon kinds in slots 0 and 1. Slot 1 is in hand at spawn.
    pub weapons: [u8; 2],
    /// Its [`HumanBodyRow`].
    pub body: u8,
    /// Its [`HumanTextureRow`].
    pub texture: u8,
}

/// A kind of scope. The first three figures are read from the zoom in use, the rest from the row
/// that the weapon in hand names, zoomed or not. Angles are degrees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScopeRow {
    /// The kind's number.
    pub id: u8,
    /// A description for editors.
    pub label: String,
    /// The vertical field of view.
    pub fov: f32,
    /// The turn for one mouse count and one point of sensitivity.
    pub mouse_factor: f32,
    /// Drawn while zoomed: 0 the crosshair, 1 the simple reticle, 2 the sniper's.
    pub reticle: u8,
    /// Whether there is a crosshair, and so recoil, while not zoomed.
    pub crosshair_unzoomed: bool,
    /// If above 0, the recoil that a shot without zoom starts from.
    pub unzoomed_spread: i32,
    /// How far a shot lifts the arms. If negative, half the weapon's recoil.
    pub arm_kick: f32,
    /// Whether the view is kicked only while zoomed.
    pub kick_zoomed_only: bool,
    /// The furthest that a shot kicks the view to the left.
    pub kick_yaw: f32,
    /// The least that a shot kicks the view up.
    pub kick_pitch_min: f32,
    /// The bound on that kick. There is no kick if this and the two above are 0.
    pub kick_pitch_max: f32,
    /// The number of tenths of a degree among which the sideways kick is drawn.
    pub kick_yaw_steps: i32,
    /// Likewise for the upward kick.
    pub kick_pitch_steps: i32,
    /// The aiming error below which the AI fires at short range.
    pub ai_fire_angle_near: f32,
    /// Likewise at long range.
    pub ai_fire_angle_far: f32,
    /// How much further a calm AI sees.
    pub ai_sight_bonus_normal: f32,
    /// How much further an alerted AI sees.
    pub ai_sight_bonus_caution: f32,
}

/// A kind of prop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PropRow {
    /// The kind's number.
    pub id: u8,
    /// A description for editors.
    pub label: String,
    /// Its `.x` file, drawn at 5 world units per model unit.
    pub model: String,
    /// Its picture.
    pub texture: String,
    /// Bullets hit within 0.13 times this, and on the ground it stands a tenth of this high.
    pub size: i32,
    /// Hit points at spawn.
    pub hp: i32,
    /// The sound of hitting it.
    pub sound: String,
    /// How hard it flies off when destroyed.
    pub bounce: i32,
}

/// A skill level of the AI.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AiLevelRow {
    /// The level's number.
    pub id: u8,
    /// Unused by the classic AI, as in OpenXOPS.
    pub aiming: i32,
    /// On target, it fires on one tick in this many.
    pub fire_odds: i32,
    /// Alertness: how many humans it checks in a tick, and how far it sees.
    pub search: i32,
    /// Added, in steps, to the aiming error below which it fires.
    pub aim_tolerance: i32,
}

/// The look of something in flight: row 0 for bullets, row 1 for grenades, row 2 for rockets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BulletRow {
    /// The row's number.
    pub id: u8,
    /// A description for editors.
    pub label: String,
    /// Its `.x` file.
    pub model: String,
    /// Its picture.
    pub texture: String,
    /// World units per model unit.
    pub scale: f32,
}

/// A head and torso.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HumanBodyRow {
    /// The body's number.
    pub id: u8,
    /// A description for editors.
    pub label: String,
    /// Its `.x` file.
    pub model: String,
}

/// A skin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HumanTextureRow {
    /// The skin's number.
    pub id: u8,
    /// Its picture.
    pub path: String,
}

/// An official mission. Its files are `FOLDER/temp.bd1` and `FOLDER/STEM` with `.pd1`, `.msg` and `.txt`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MissionRow {
    /// Its place in the menu.
    pub id: u8,
    /// Its name in the menu.
    pub short_name: String,
    /// Its name on the briefing and result screens.
    pub long_name: String,
    /// The folder of its files.
    pub folder: String,
    /// Their name without the extension.
    pub stem: String,
    /// Whether humans meet walls at two more heights.
    pub extra_collision: bool,
    /// Whether it is night.
    pub dark: bool,
}
