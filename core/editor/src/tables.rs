//! The parameter tables as plain rows of TOML, and how the sidecar states those that a mission changes.

use oxops_tables::{ADD_ON_PROP, Tables};
use toml::Value;

/// Every field of a row, by its key.
pub(crate) type Row = toml::Table;

const LAST_ID: i32 = 127;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Table {
    #[default]
    Weapon,
    Human,
    Prop,
    Scope,
    AiLevel,
    Body,
    Skin,
}

/// A number as its author would write it, without the digits that widening it has added.
pub(crate) fn real(value: f32) -> Value {
    Value::Float(value.to_string().parse().unwrap_or_default())
}

fn tidy(value: &mut Value) {
    match value {
        Value::Float(number) => *value = real(*number as f32),
        Value::Array(values) => values.iter_mut().for_each(tidy),
        _ => {}
    }
}

impl Table {
    /// Its name under `[tables]`.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Weapon => "weapon",
            Self::Human => "human",
            Self::Prop => "prop",
            Self::Scope => "scope",
            Self::AiLevel => "ai_level",
            Self::Body => "human_body",
            Self::Skin => "human_texture",
        }
    }

    pub(crate) fn has(self, tables: &Tables, id: i32) -> bool {
        match self {
            Self::Weapon => tables.weapons.get(id).is_some(),
            Self::Human => tables.humans.get(id).is_some(),
            Self::Prop => tables.props.get(id).is_some(),
            Self::Scope => tables.scopes.get(id).is_some(),
            Self::AiLevel => tables.ai_levels.get(id).is_some(),
            Self::Body => tables.human_bodies.get(id).is_some(),
            Self::Skin => tables.human_textures.get(id).is_some(),
        }
    }

    pub(crate) fn ids(self, tables: &Tables) -> impl Iterator<Item = i32> {
        (0..=LAST_ID).filter(move |&id| self.has(tables, id))
    }

    /// All of a row but its id.
    pub(crate) fn row(self, tables: &Tables, id: i32) -> Option<Row> {
        let row = match self {
            Self::Weapon => {
                let row = tables.weapons.get(id)?;
                let stated_projectile = Some(row.projectile());
                Row::try_from(oxops_tables::WeaponRow { stated_projectile, ..row.clone() })
            }
            Self::Human => Row::try_from(tables.humans.get(id)?),
            Self::Prop => Row::try_from(tables.props.get(id)?),
            Self::Scope => Row::try_from(tables.scopes.get(id)?),
            Self::AiLevel => Row::try_from(tables.ai_levels.get(id)?),
            Self::Body => Row::try_from(tables.human_bodies.get(id)?),
            Self::Skin => Row::try_from(tables.human_textures.get(id)?),
        };
        let mut row = row.ok()?;
        row.remove("id");
        row.iter_mut().for_each(|(_, value)| tidy(value));
        Some(row)
    }

    /// The ids that a new row can have.
    pub(crate) fn free_ids(self, tables: &Tables) -> impl Iterator<Item = i32> {
        let is_reserved = move |id| (self, id) == (Self::Prop, i32::from(ADD_ON_PROP));
        (0..=LAST_ID).filter(move |&id| !self.has(tables, id) && !is_reserved(id))
    }

    /// How a sidecar states a row: by what tells it from the most similar stock one. That is one which `tables` have
    /// not changed, so that the row means the same on any machine.
    pub(crate) fn stated(self, tables: &Tables, id: i32, row: &Row) -> Row {
        let stock = Tables::builtin();
        let likes = self.ids(&stock).filter_map(|like| {
            let other = self.row(&stock, like)?;
            let fits = other.keys().all(|key| row.contains_key(key));
            (fits && self.row(tables, like).as_ref() == Some(&other)).then_some((like, other))
        });
        let differences =
            |other: &Row| row.iter().filter(|&(key, value)| other.get(key) != Some(value)).count();
        let nearest = likes.min_by_key(|(_, other)| differences(other));
        let mut stated = Row::from_iter([("id".to_owned(), id.into())]);
        stated.extend(nearest.as_ref().map(|&(like, _)| ("like".to_owned(), like.into())));
        let is_news =
            |(key, value): &(String, Value)| nearest.as_ref().is_none_or(|it| it.1.get(key) != Some(value));
        stated.extend(row.clone().into_iter().filter(is_news));
        stated
    }

    /// Its rows among a sidecar's, to be changed.
    pub(crate) fn rows_in(self, stated: &mut toml::Table) -> &mut Vec<Value> {
        let rows = stated.entry(self.key()).or_insert(Value::Array(Vec::new()));
        rows.as_array_mut().expect("a mission whose rows are no list does not load")
    }

    /// Whether a sidecar says anything of a row.
    pub(crate) fn is_stated(self, stated: &toml::Table, id: i32) -> bool {
        stated
            .get(self.key())
            .and_then(Value::as_array)
            .is_some_and(|rows| rows.iter().any(|row| is_row(row, id)))
    }

    /// Makes a sidecar give a row's field a value.
    pub(crate) fn state(self, stated: &mut toml::Table, id: i32, key: &str, value: Value) {
        let rows = self.rows_in(stated);
        if !rows.iter().any(|row| is_row(row, id)) {
            rows.push(Row::from_iter([("id".to_owned(), id.into())]).into());
        }
        if let Some(Value::Table(row)) = rows.iter_mut().rfind(|row| is_row(row, id)) {
            row.insert(key.to_owned(), value);
        }
    }
}

pub(crate) fn is_row(row: &Value, id: i32) -> bool {
    row.get("id").and_then(Value::as_integer) == Some(id.into())
}
