//! The numbers of the game: weapons, humans, scopes, props, AI levels and the official missions.
//!
//! [`Tables::builtin`] holds the figures of OpenXOPS, from the TOML files in `data/`. Users and missions
//! change them with TOML of the same shape. A row names its `id` and the fields that differ; a new row
//! gives every field, or copies the rest from another with `like`.
//!
//! ```
//! let tables = oxops_tables::Tables::builtin().with_overrides(
//!     "[[weapon]]\n id = 25\n like = 1\n name = 'MP5K'\n magazine = 15",
//! )?;
//! assert_eq!(tables.weapon(25).magazine, 15);
//! assert_eq!(tables.weapon(25).damage, tables.weapon(1).damage);
//! # Ok::<(), oxops_tables::TablesError>(())
//! ```

#![forbid(unsafe_code)]

mod rows;
mod table;
#[cfg(test)]
mod tests;
mod validate;

use std::sync::{Arc, LazyLock};

pub use rows::{
    AiLevelRow, BulletRow, Grip, HumanBodyRow, HumanRow, HumanTextureRow, MissionRow, Nature, Projectile,
    PropRow, ScopeRow, WeaponRow,
};
pub use table::Table;

/// The weapon kind of an empty hand.
pub const NO_WEAPON: u8 = 0;
/// The weapon kind of the hand grenade.
pub const GRENADE: u8 = 13;
/// The weapon kind that missions ask to have carried somewhere.
pub const CASE: u8 = 15;
/// The prop kind that each mission defines for itself. It has no row.
pub const ADD_ON_PROP: u8 = 12;

const BUILTIN: [&str; 9] = [
    include_str!("../data/weapons.toml"),
    include_str!("../data/humans.toml"),
    include_str!("../data/scopes.toml"),
    include_str!("../data/props.toml"),
    include_str!("../data/ai_levels.toml"),
    include_str!("../data/bullets.toml"),
    include_str!("../data/human_bodies.toml"),
    include_str!("../data/human_textures.toml"),
    include_str!("../data/missions.toml"),
];

/// Why overrides were refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TablesError {
    /// The text is not TOML.
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    /// A key is unknown, missing or has a wrong value.
    #[error("{key}: {problem}")]
    Key {
        /// The table, the row's id and the field, as in `weapon[25].damage`.
        key: String,
        /// What was found and what was expected.
        problem: String,
    },
}

impl TablesError {
    fn key(key: impl Into<String>, problem: impl Into<String>) -> Self {
        Self::Key { key: key.into(), problem: problem.into() }
    }
}

/// All the tables. Each field's rows are written in TOML under its name in the singular.
#[derive(Clone, Debug, PartialEq)]
pub struct Tables {
    /// Weapon kinds, the "bug weapons" among them.
    pub weapons: Table<WeaponRow>,
    /// Human kinds.
    pub humans: Table<HumanRow>,
    /// Scopes.
    pub scopes: Table<ScopeRow>,
    /// Prop kinds, except [`ADD_ON_PROP`].
    pub props: Table<PropRow>,
    /// AI skill levels.
    pub ai_levels: Table<AiLevelRow>,
    /// The looks of bullets, grenades and rockets in flight.
    pub bullets: Table<BulletRow>,
    /// Heads and torsos.
    pub human_bodies: Table<HumanBodyRow>,
    /// Skins.
    pub human_textures: Table<HumanTextureRow>,
    /// The official missions.
    pub missions: Table<MissionRow>,
}

impl Tables {
    /// The figures of OpenXOPS. They are parsed once and shared.
    pub fn builtin() -> Arc<Self> {
        static PARSED: LazyLock<Arc<Tables>> = LazyLock::new(|| {
            let mut tables = Tables {
                weapons: Table::default(),
                humans: Table::default(),
                scopes: Table::default(),
                props: Table::default(),
                ai_levels: Table::default(),
                bullets: Table::default(),
                human_bodies: Table::default(),
                human_textures: Table::default(),
                missions: Table::default(),
            };
            for text in BUILTIN {
                let document = text.parse().expect("the built-in tables are TOML");
                tables.apply(document).expect("the built-in tables have the right fields");
            }
            Arc::new(tables)
        });
        Arc::clone(&PARSED)
    }

    /// These tables with the rows of a TOML document changed or added.
    pub fn with_overrides(&self, text: &str) -> Result<Self, TablesError> {
        self.with_parsed_overrides(text.parse()?)
    }

    /// Like [`Self::with_overrides`], for rows that are part of a larger document.
    pub fn with_parsed_overrides(&self, document: toml::Table) -> Result<Self, TablesError> {
        let mut tables = self.clone();
        tables.apply(document)?;
        tables.validate()?;
        Ok(tables)
    }

    /// These tables with `change` made to each path. They stay shared if it changes none.
    pub fn with_paths(self: &Arc<Self>, change: impl Fn(&mut String)) -> Arc<Self> {
        let mut tables = Self::clone(self);
        let Self { weapons, props, bullets, human_bodies, human_textures, missions, .. } = &mut tables;
        let paths = (weapons.iter_mut().flat_map(|row| [&mut row.model, &mut row.texture, &mut row.sound]))
            .chain(props.iter_mut().flat_map(|row| [&mut row.model, &mut row.texture, &mut row.sound]))
            .chain(bullets.iter_mut().flat_map(|row| [&mut row.model, &mut row.texture]))
            .chain(human_bodies.iter_mut().map(|row| &mut row.model))
            .chain(human_textures.iter_mut().map(|row| &mut row.path))
            .chain(missions.iter_mut().flat_map(|row| [&mut row.folder, &mut row.stem]));
        paths.for_each(change);
        if tables == **self { Arc::clone(self) } else { Arc::new(tables) }
    }

    fn apply(&mut self, document: toml::Table) -> Result<(), TablesError> {
        document.into_iter().try_for_each(|(name, rows)| match name.as_str() {
            "weapon" => self.weapons.apply_with(&name, rows, WeaponRow::inherited),
            "human" => self.humans.apply(&name, rows),
            "scope" => self.scopes.apply(&name, rows),
            "prop" => self.props.apply(&name, rows),
            "ai_level" => self.ai_levels.apply(&name, rows),
            "bullet" => self.bullets.apply(&name, rows),
            "human_body" => self.human_bodies.apply(&name, rows),
            "human_texture" => self.human_textures.apply(&name, rows),
            "mission" => self.missions.apply(&name, rows),
            _ => Err(TablesError::key(
                name,
                "no such table; expected weapon, human, scope, prop, ai_level, bullet, human_body, \
                 human_texture or mission",
            )),
        })
    }

    /// A weapon kind's row, or the empty hand's if it has none.
    #[inline]
    pub fn weapon(&self, kind: u8) -> &WeaponRow {
        row_or_first(&self.weapons, kind)
    }

    /// A scope's row, or row 0 if it has none.
    #[inline]
    pub fn scope(&self, id: u8) -> &ScopeRow {
        row_or_first(&self.scopes, id)
    }

    /// An AI level's row, or level 0's if it has none.
    #[inline]
    pub fn ai_level(&self, level: u8) -> &AiLevelRow {
        row_or_first(&self.ai_levels, level)
    }
}

#[inline]
fn row_or_first<R>(table: &Table<R>, id: u8) -> &R {
    table.get(id).or_else(|| table.get(0)).expect("valid tables have a row 0")
}
