//! The one description of the tables' fields. The forms are made from it, and so is what a copy takes along.

use oxops_i18n::Msg;
use toml::Value;

use crate::media::Media;
use crate::tables::{Row, Table};

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Text,
    Flag,
    /// From one number to another, in a unit.
    Whole(i32, i32, Msg),
    Real(f32, f32, Msg),
    /// Right, up and forward from the shoulders, in tenths of a unit.
    Offset,
    /// One of these words.
    Word(&'static [(&'static str, Msg)]),
    /// The id of a row of a table.
    Row(Table),
    /// The same, or -1.
    OptionalRow(Table),
    File(Media),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    pub(crate) key: &'static str,
    /// Its place in the list that the key holds, if it is one of several.
    pub(crate) place: Option<usize>,
    pub(crate) label: Msg,
    pub(crate) shape: Shape,
}

impl Field {
    const fn at(self, place: usize) -> Self {
        Self { place: Some(place), ..self }
    }

    pub(crate) fn get<'a>(&self, row: &'a Row) -> Option<&'a Value> {
        let value = row.get(self.key)?;
        self.place.map_or(Some(value), |place| value.get(place))
    }

    pub(crate) fn get_mut<'a>(&self, row: &'a mut Row) -> Option<&'a mut Value> {
        let value = row.get_mut(self.key)?;
        if let Some(place) = self.place { value.get_mut(place) } else { Some(value) }
    }
}

/// Fields under a heading.
pub(crate) struct Section {
    pub(crate) heading: Option<Msg>,
    pub(crate) note: Option<Msg>,
    /// Whether they mean anything for a row.
    pub(crate) applies: fn(&Row) -> bool,
    pub(crate) fields: &'static [Field],
}

const fn field(key: &'static str, label: Msg, shape: Shape) -> Field {
    Field { key, place: None, label, shape }
}

const fn section(heading: Option<Msg>, fields: &'static [Field]) -> Section {
    Section { heading, note: None, applies: |_| true, fields }
}

fn says(row: &Row, key: &str, word: &str) -> bool {
    row.get(key).and_then(Value::as_str) == Some(word)
}

const MAX_VALUE: i32 = 100_000;
const FAR: f32 = 10_000.0;
const HIT_POINTS: Msg = Msg("editor-unit-hit-points");
const TICKS: Shape = Shape::Whole(0, MAX_VALUE, Msg("editor-unit-ticks"));
const SPREAD: Shape = Shape::Whole(0, 1200, Msg("editor-unit-spread"));
const TOSS: Shape = Shape::Real(-FAR, FAR, Msg("editor-unit-toss"));
const NAME: Msg = Msg("editor-kind-name");
const HP: Msg = Msg("editor-kind-hp");
const MODEL: Field = field("model", Msg("editor-kind-model"), Shape::File(Media::Model));
const TEXTURE: Field = field("texture", Msg("editor-kind-texture"), Shape::File(Media::Picture));
const SOUND: Field = field("sound", Msg("editor-kind-sound"), Shape::File(Media::Sound));
pub(crate) const HOLD: Field = field("hold_offset", Msg("editor-kind-hold"), Shape::Offset);
pub(crate) const MUZZLE: Field = field("muzzle_offset", Msg("editor-kind-muzzle"), Shape::Offset);
pub(crate) const PORT: Field = field("casing_offset", Msg("editor-kind-port"), Shape::Offset);

const GRIPS: Shape = Shape::Word(&[
    ("long", Msg("editor-grip-long")),
    ("pistol", Msg("editor-grip-pistol")),
    ("carried", Msg("editor-grip-carried")),
]);
const PROJECTILES: Shape = Shape::Word(&[
    ("bullet", Msg("editor-projectile-bullet")),
    ("thrown", Msg("editor-projectile-thrown")),
    ("rocket", Msg("editor-projectile-rocket")),
]);
const NATURES: Shape = Shape::Word(&[
    ("person", Msg("editor-nature-person")),
    ("robot", Msg("editor-nature-robot")),
    ("zombie", Msg("editor-nature-zombie")),
]);

#[rustfmt::skip]
const WEAPON: &[Section] = &[
    section(None, &[
        field("name", NAME, Shape::Text),
        MODEL,
        TEXTURE,
        field("map_texture_slot", Msg("editor-kind-texture"), Shape::Whole(0, 9, Msg("editor-unit-slot"))),
        SOUND,
    ]),
    Section {
        note: Some(Msg("editor-kind-about-offsets")),
        ..section(Some(Msg("editor-kind-in-hand")), &[
            field("grip", Msg("editor-kind-grip"), GRIPS),
            field("scale", Msg("editor-kind-scale"), Shape::Real(0.0, 1000.0, Msg("editor-unit-scale"))),
            HOLD,
            MUZZLE,
            PORT,
        ])
    },
    section(Some(Msg("editor-kind-firing")), &[
        field("projectile", Msg("editor-kind-projectile"), PROJECTILES),
        field("damage", Msg("editor-kind-damage"), Shape::Whole(0, MAX_VALUE, HIT_POINTS)),
        field("pellets", Msg("editor-kind-pellets"), Shape::Whole(0, 64, Msg("editor-unit-pellets"))),
        field("penetration", Msg("editor-kind-penetration"), Shape::Whole(0, MAX_VALUE, Msg("editor-unit-humans"))),
        field("bullet_speed", Msg("editor-kind-speed"), Shape::Whole(0, 200, Msg("editor-unit-bullet-speed"))),
        field("fire_interval", Msg("editor-kind-interval"), TICKS),
        field("shots_per_press", Msg("editor-kind-burst"), Shape::Whole(0, MAX_VALUE, Msg("editor-unit-burst"))),
        field("magazine", Msg("editor-kind-magazine"), Shape::Whole(0, MAX_VALUE, Msg("editor-unit-rounds"))),
        field("reload_ticks", Msg("editor-kind-reload"), TICKS),
        field("mode_switch_to", Msg("editor-kind-other-mode"), Shape::OptionalRow(Table::Weapon)),
        field("mode_switch_ticks", Msg("editor-kind-switch"), TICKS),
        field("sound_volume", Msg("editor-kind-volume"), Shape::Whole(0, 200, Msg("editor-unit-volume"))),
        field("silenced", Msg("editor-kind-silenced"), Shape::Flag),
    ]),
    Section {
        applies: |row| !says(row, "projectile", "bullet"),
        ..section(Some(Msg("editor-kind-blast")), &[
            field("launch_speed", Msg("editor-kind-launch"), Shape::Real(0.5, 100.0, Msg("editor-unit-speed"))),
            field("fuse_ticks", Msg("editor-kind-fuse"), Shape::Whole(1, 10_000, Msg("editor-unit-ticks"))),
            field("blast_radius", Msg("editor-kind-radius"), Shape::Real(1.0, 500.0, Msg("editor-unit-units"))),
            field("blast_damage", Msg("editor-kind-blast-damage"), Shape::Whole(0, MAX_VALUE, HIT_POINTS)),
        ])
    },
    section(Some(Msg("editor-kind-aim")), &[
        field("scope", Msg("editor-kind-scope"), Shape::Row(Table::Scope)),
        field("recoil", Msg("editor-kind-recoil"), SPREAD),
        field("spread_min", Msg("editor-kind-spread-min"), SPREAD),
        field("spread_max", Msg("editor-kind-spread-max"), SPREAD),
    ]),
    section(Some(Msg("editor-kind-casings")), &[
        field("casing_speed", Msg("editor-kind-casing-right"), TOSS).at(0),
        field("casing_speed", Msg("editor-kind-casing-up"), TOSS).at(1),
        field("casing_size", Msg("editor-kind-size"), Shape::Real(-FAR, FAR, Msg("editor-unit-casing"))),
        field("casing_delay", Msg("editor-kind-delay"), TICKS),
    ]),
];

#[rustfmt::skip]
const HUMAN: &[Section] = &[
    section(None, &[
        field("label", NAME, Shape::Text),
        field("body", Msg("editor-kind-body"), Shape::Row(Table::Body)),
        field("texture", Msg("editor-kind-skin"), Shape::Row(Table::Skin)),
        field("weapons", Msg("editor-kind-in-hand"), Shape::Row(Table::Weapon)).at(1),
        field("weapons", Msg("editor-kind-spare"), Shape::Row(Table::Weapon)).at(0),
        field("hp", HP, Shape::Whole(0, 1_000_000, HIT_POINTS)),
        field("ai_level", Msg("editor-kind-skill"), Shape::Row(Table::AiLevel)),
        field("nature", Msg("editor-kind-nature"), NATURES),
    ]),
    Section {
        applies: |row| says(row, "nature", "zombie"),
        ..section(None, &[
            field("zombie_lead", Msg("editor-kind-lead"), Shape::Whole(-1, 3, Msg("editor-unit-lead"))),
        ])
    },
];

#[rustfmt::skip]
const PROP: &[Section] = &[section(None, &[
    field("label", NAME, Shape::Text),
    MODEL,
    TEXTURE,
    SOUND,
    field("size", Msg("editor-kind-size"), Shape::Whole(0, 1000, Msg("editor-unit-prop-size"))),
    field("hp", HP, Shape::Whole(0, MAX_VALUE, HIT_POINTS)),
    field("bounce", Msg("editor-kind-bounce"), Shape::Whole(0, 1000, Msg("editor-unit-bounce"))),
])];

/// Of the tables that have no page, only the fields that name something are described.
pub(crate) fn sections(table: Table) -> &'static [Section] {
    match table {
        Table::Weapon => WEAPON,
        Table::Human => HUMAN,
        Table::Prop => PROP,
        Table::Body => const { &[section(None, &[MODEL])] },
        Table::Skin => const { &[section(None, &[Field { key: "path", ..TEXTURE }])] },
        Table::Scope | Table::AiLevel => &[],
    }
}

pub(crate) fn fields_of(table: Table) -> impl Iterator<Item = &'static Field> {
    sections(table).iter().flat_map(|section| section.fields)
}
