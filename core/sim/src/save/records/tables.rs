//! The records of the parameter tables.

use oxops_tables::{
    AiLevelRow, BulletRow, Grip, HumanBodyRow, HumanRow, HumanTextureRow, MissionRow, Nature, Projectile,
    PropRow, ScopeRow, Table, Tables, WeaponRow,
};

use crate::record::{Malformed, Reader, Stored, Writer, checksum_of};
use crate::{record, variants};

/// A valid table fits even with every row filled and every text at its longest.
const MAX_TABLE_BYTES: usize = 160 << 10;

record! {
    Tables {
        0 weapons: Table<WeaponRow>,
        1 humans: Table<HumanRow>,
        2 scopes: Table<ScopeRow>,
        3 props: Table<PropRow>,
        4 ai_levels: Table<AiLevelRow>,
    } unchecked {
        5 bullets: Table<BulletRow>,
        6 human_bodies: Table<HumanBodyRow>,
        7 human_textures: Table<HumanTextureRow>,
        8 missions: Table<MissionRow>,
    }
}

/// A table is a list with a place for each id.
macro_rules! tables {
    ($($row:ty),*) => {$(
        impl Stored for Table<$row> {
            fn blank() -> Self {
                Self::default()
            }

            fn is_blank(&self) -> bool {
                self.slots().is_empty()
            }

            fn checksum(&self) -> u64 {
                checksum_of(self.slots())
            }

            fn write(&self, out: &mut Writer<'_>) {
                Stored::write_list(self.slots(), out);
            }

            fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
                let start = from.position();
                Self::from_slots(Stored::read_list(from)?, |row| row.id)
                    .filter(|_| from.position() - start <= MAX_TABLE_BYTES)
                    .ok_or(Malformed("its tables are not valid"))
            }
        }
    )*};
}

tables!(
    WeaponRow,
    HumanRow,
    ScopeRow,
    PropRow,
    AiLevelRow,
    BulletRow,
    HumanBodyRow,
    HumanTextureRow,
    MissionRow
);

record! {
    WeaponRow {
        0 id: u8,
        6 damage: i32,
        7 penetration: i32,
        8 pellets: i32,
        9 fire_interval: i32,
        10 shots_per_press: i32,
        11 bullet_speed: i32,
        12 magazine: i32,
        13 reload_ticks: i32,
        14 recoil: i32,
        15 spread_min: i32,
        16 spread_max: i32,
        17 scope: u8,
        18 mode_switch_to: i32,
        19 mode_switch_ticks: i32,
        21 sound_volume: i32,
        22 silenced: bool,
        29 map_texture_slot: Option<u8>,
        40 stated_projectile: Option<Projectile>,
        41 launch_speed: f32 = WeaponRow::grenade_speed(),
        42 fuse_ticks: u16 = WeaponRow::grenade_fuse(),
        43 blast_radius: f32 = WeaponRow::grenade_radius(),
        44 blast_damage: i32 = WeaponRow::grenade_damage(),
    } unchecked {
        1 name: String,
        2 model: String,
        3 texture: String,
        4 scale: f32,
        5 grip: Grip,
        20 sound: String,
        23 hold_offset: [f32; 3],
        24 muzzle_offset: [f32; 3],
        25 casing_offset: [f32; 3],
        26 casing_speed: [f32; 2],
        27 casing_size: f32,
        28 casing_delay: i32,
    }
}

variants!(Projectile { 0 Bullet, 1 Thrown, 2 Rocket });
variants!(Grip { 0 Long, 1 Pistol, 2 Carried });

record! {
    HumanRow {
        0 id: u8,
        2 nature: Nature,
        3 hp: i32,
        4 ai_level: u8,
        5 zombie_lead: i32,
        6 weapons: [u8; 2],
    } unchecked {
        1 label: String,
        7 body: u8,
        8 texture: u8,
    }
}

variants!(Nature { 0 Person, 1 Robot, 2 Zombie });

record! {
    ScopeRow {
        0 id: u8,
        4 reticle: u8,
        5 crosshair_unzoomed: bool,
        6 unzoomed_spread: i32,
        8 kick_zoomed_only: bool,
        9 kick_yaw: f32,
        10 kick_pitch_min: f32,
        11 kick_pitch_max: f32,
        12 kick_yaw_steps: i32,
        13 kick_pitch_steps: i32,
        14 ai_fire_angle_near: f32,
        15 ai_fire_angle_far: f32,
        16 ai_sight_bonus_normal: f32,
        17 ai_sight_bonus_caution: f32,
    } unchecked {
        1 label: String,
        2 fov: f32,
        3 mouse_factor: f32,
        7 arm_kick: f32,
    }
}

record! {
    PropRow { 0 id: u8, 4 size: i32, 5 hp: i32, 7 bounce: i32 }
    unchecked { 1 label: String, 2 model: String, 3 texture: String, 6 sound: String }
}

record!(AiLevelRow { 0 id: u8, 1 aiming: i32, 2 fire_odds: i32, 3 search: i32, 4 aim_tolerance: i32 });
record!(BulletRow {} unchecked { 0 id: u8, 1 label: String, 2 model: String, 3 texture: String, 4 scale: f32 });
record!(HumanBodyRow {} unchecked { 0 id: u8, 1 label: String, 2 model: String });
record!(HumanTextureRow {} unchecked { 0 id: u8, 1 path: String });

record! {
    MissionRow {} unchecked {
        0 id: u8,
        1 short_name: String,
        2 long_name: String,
        3 folder: String,
        4 stem: String,
        5 extra_collision: bool,
        6 dark: bool,
    }
}
