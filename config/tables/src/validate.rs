//! The limits within which no value can overflow, stall or crash the simulation.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::{ADD_ON_PROP, HumanRow, ScopeRow, Table, Tables, TablesError, WeaponRow};

const AMOUNT: RangeInclusive<i32> = 0..=100_000;
const SPREAD: RangeInclusive<i32> = 0..=1200;
const ANGLE: RangeInclusive<f32> = 0.0..=180.0;
const SCALE: RangeInclusive<f32> = 0.0..=1000.0;
const OFFSET: RangeInclusive<f32> = -10_000.0..=10_000.0;

type Checked = Result<(), TablesError>;

/// The row being checked, for naming keys.
struct At(&'static str, usize);

impl At {
    fn error(&self, field: &str, problem: String) -> TablesError {
        TablesError::key(format!("{}[{}].{field}", self.0, self.1), problem)
    }

    fn within<T: PartialOrd + Display>(&self, field: &str, value: T, range: RangeInclusive<T>) -> Checked {
        if range.contains(&value) {
            return Ok(());
        }
        Err(self.error(field, format!("found {value}, expected {} to {}", range.start(), range.end())))
    }

    fn names<R>(&self, field: &str, id: impl Into<i32>, table: &Table<R>, what: &str) -> Checked {
        let id = id.into();
        table.get(id).map(drop).ok_or_else(|| self.error(field, format!("there is no {what} {id}")))
    }
}

/// Checks the named fields of a row against one range.
macro_rules! within {
    ($at:expr, $row:expr, $range:expr, $($field:ident),+) => {
        $($at.within(stringify!($field), $row.$field, $range)?;)+
    };
}

fn each<R>(name: &'static str, table: &Table<R>, check: impl Fn(&At, &R) -> Checked) -> Checked {
    if table.get(0).is_none() {
        return Err(TablesError::key(name, "row 0 is missing"));
    }
    table.with_ids().try_for_each(|(id, row)| check(&At(name, id), row))
}

impl Tables {
    /// Checks every value and reference. Needed only for tables that were loaded or changed by hand.
    pub fn validate(&self) -> Result<(), TablesError> {
        each("weapon", &self.weapons, |at, row| self.check_weapon(at, row))?;
        each("human", &self.humans, |at, row| self.check_human(at, row))?;
        each("scope", &self.scopes, check_scope)?;
        each("prop", &self.props, |at, row| {
            if at.1 == usize::from(ADD_ON_PROP) {
                return Err(at.error("id", "this id is kept for each mission's add-on prop".into()));
            }
            within!(at, row, 0..=1000, size, bounce);
            at.within("hp", row.hp, AMOUNT)
        })?;
        each("ai_level", &self.ai_levels, |at, row| {
            within!(at, row, AMOUNT, aiming, fire_odds);
            within!(at, row, 0..=50, search);
            at.within("aim_tolerance", row.aim_tolerance, -1000..=1000)
        })?;
        each("bullet", &self.bullets, |at, row| at.within("scale", row.scale, SCALE))
    }

    fn check_weapon(&self, at: &At, row: &WeaponRow) -> Checked {
        at.within("id", usize::from(row.id), at.1..=at.1)?;
        within!(at, row, AMOUNT, damage, penetration, fire_interval, shots_per_press, magazine);
        within!(at, row, AMOUNT, reload_ticks, mode_switch_ticks, casing_delay);
        within!(at, row, SPREAD, recoil, spread_min, spread_max);
        within!(at, row, 0..=64, pellets);
        within!(at, row, 0..=200, bullet_speed, sound_volume);
        within!(at, row, SCALE, scale);
        within!(at, row, 0.5..=100.0, launch_speed);
        within!(at, row, 1..=10_000, fuse_ticks);
        within!(at, row, 1.0..=500.0, blast_radius);
        within!(at, row, AMOUNT, blast_damage);
        within!(at, row, OFFSET, casing_size);
        for (field, values) in [
            ("hold_offset", &row.hold_offset[..]),
            ("muzzle_offset", &row.muzzle_offset),
            ("casing_offset", &row.casing_offset),
            ("casing_speed", &row.casing_speed),
        ] {
            values.iter().try_for_each(|&value| at.within(field, value, OFFSET))?;
        }
        at.within("map_texture_slot", row.map_texture_slot.unwrap_or(0), 0..=9)?;
        if row.mode_switch_to != -1 {
            at.within("mode_switch_to", row.mode_switch_to, 1..=127)?;
            at.names("mode_switch_to", row.mode_switch_to, &self.weapons, "weapon")?;
        }
        at.names("scope", row.scope, &self.scopes, "scope")
    }

    fn check_human(&self, at: &At, row: &HumanRow) -> Checked {
        within!(at, row, 0..=1_000_000, hp);
        within!(at, row, -1..=3, zombie_lead);
        row.weapons.iter().try_for_each(|&kind| at.names("weapons", kind, &self.weapons, "weapon"))?;
        at.names("ai_level", row.ai_level, &self.ai_levels, "ai_level")?;
        at.names("body", row.body, &self.human_bodies, "human_body")?;
        at.names("texture", row.texture, &self.human_textures, "human_texture")
    }
}

fn check_scope(at: &At, row: &ScopeRow) -> Checked {
    within!(at, row, 1.0..=170.0, fov);
    within!(at, row, 0.0..=1.0, mouse_factor);
    within!(at, row, 0..=2, reticle);
    within!(at, row, SPREAD, unzoomed_spread, kick_yaw_steps, kick_pitch_steps);
    within!(at, row, -180.0..=180.0, arm_kick, kick_yaw, kick_pitch_min, kick_pitch_max);
    within!(at, row, ANGLE, ai_fire_angle_near, ai_fire_angle_far);
    within!(at, row, -300.0..=2000.0, ai_sight_bonus_normal, ai_sight_bonus_caution);
    Ok(())
}
