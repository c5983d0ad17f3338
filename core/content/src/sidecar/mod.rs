//! The sidecar: `NAME.toml` beside `NAME.mif`, for what the classic files cannot hold.

mod lighting;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use oxops_sim::groups::GroupPlan;
use oxops_sim::limits::{MAX_COORDINATE, MAX_NAME_BYTES};
use oxops_sim::logic::{CROWDS, Logic, Mention, Trigger, Type, Value};
use oxops_sim::operators::{CrystalBox, Fault, Operator, Plan, Task, Zone};
use oxops_toml::{Format, TomlFile};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

pub use self::lighting::{Fog, Lamp, Sun};
use crate::{Problem, limits};

/// The newest layout that we read, and the one that we write.
const VERSION: u32 = 1;
pub(crate) const FORMAT: Format = Format { version: VERSION, max_bytes: limits::TOML_BYTES };

/// A mission's additions. The default adds nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sidecar {
    version: u32,
    /// Whether the pools of humans, weapons and props are sized to fit even if the mission is small.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub large: bool,
    /// Whether players can crouch.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub crouch: bool,
    /// Whether a reload keeps the rounds that are left in the magazine.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keep_rounds: bool,
    /// What it takes to earn each medal.
    #[serde(skip_serializing_if = "Medals::is_default")]
    pub medals: Medals,
    /// Rows of the parameter tables to change or add, for this mission only.
    #[serde(skip_serializing_if = "toml::Table::is_empty")]
    pub tables: toml::Table,
    /// Boxes of glass. They are only drawn: nothing collides with them.
    #[serde(rename = "crystal", skip_serializing_if = "Vec::is_empty")]
    pub crystals: Vec<Crystal>,
    /// What to change of the sun or moon that goes with the sky.
    #[serde(skip_serializing_if = "Sun::is_default")]
    pub sun: Sun,
    /// What to change of the sky's fog.
    #[serde(skip_serializing_if = "Fog::is_default")]
    pub fog: Fog,
    /// Lights that stand still.
    #[serde(rename = "lamp", skip_serializing_if = "Vec::is_empty")]
    pub lamps: Vec<Lamp>,
    /// The groups of blocks, by name.
    #[serde(rename = "group", skip_serializing_if = "BTreeMap::is_empty")]
    pub groups: BTreeMap<String, GroupPlan>,
    /// The boxes that tasks and triggers watch, by name.
    #[serde(rename = "zone", skip_serializing_if = "BTreeMap::is_empty")]
    pub zones: BTreeMap<String, Zone>,
    /// The ways in which tasks move things, by name.
    #[serde(rename = "operator", skip_serializing_if = "BTreeMap::is_empty")]
    pub operators: BTreeMap<String, Operator>,
    /// Which operators act on what, and when.
    #[serde(rename = "task", skip_serializing_if = "Vec::is_empty")]
    pub tasks: Vec<Task>,
    /// What logic calls things and places.
    #[serde(rename = "name", skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<String, Value>,
    /// The variables that have a value at the start.
    #[serde(rename = "variable", skip_serializing_if = "BTreeMap::is_empty")]
    pub variables: BTreeMap<String, Value>,
    /// What happens, and when.
    #[serde(rename = "trigger", skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<Trigger>,
}

impl Default for Sidecar {
    fn default() -> Self {
        let (tables, crystals, zones, operators, tasks) = Default::default();
        let (sun, fog, lamps) = Default::default();
        let (names, variables, triggers) = Default::default();
        let (large, crouch, keep_rounds, groups) = Default::default();
        Self {
            version: VERSION,
            large,
            crouch,
            keep_rounds,
            medals: Medals::default(),
            groups,
            tables,
            crystals,
            sun,
            fog,
            lamps,
            zones,
            operators,
            tasks,
            names,
            variables,
            triggers,
        }
    }
}

/// The marks that a win must make for its medals. The game works out any that are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Medals {
    /// The most seconds.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "at_most::<86_400, _>")]
    pub time: Option<u32>,
    /// The fewest hits for each hundred shots.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "at_most::<100, _>")]
    pub accuracy: Option<u32>,
    /// The most times that an enemy turns to attack the player.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "at_most::<1_000_000, _>")]
    pub alerts: Option<u32>,
}

impl Medals {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// Says where a key belongs, if it is a right one in the wrong place.
fn with_advice(mut error: oxops_toml::Error) -> oxops_toml::Error {
    if let oxops_toml::Fault::Content(message) = &mut error.fault
        && let Some((key, rest)) = message.split_once(": unknown field `")
        && let Some((field, _)) = rest.split_once('`')
    {
        let advice = match field {
            "version" | "large" | "crouch" | "keep_rounds" | "medals" => {
                "it goes at the top of the file, above the first heading".to_owned()
            }
            "weapon" | "human" | "prop" | "scope" | "ai_level" if key == field => {
                format!("in a sidecar, write [[tables.{field}]]")
            }
            "then" if key.starts_with("trigger") => "a trigger's steps go in `do`".to_owned(),
            _ => return error,
        };
        *message = format!("{key}: unknown field `{field}`; {advice}");
    }
    error
}

fn at_most<'de, const LIMIT: i64, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    Ok(Some(within(i64::deserialize(from)?, &(0..=LIMIT))? as u32))
}

/// A ray-traced box of glass.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crystal {
    /// Its centre.
    #[serde(deserialize_with = "position")]
    pub position: [f32; 3],
    /// Its whole width, height and depth, before it is turned.
    #[serde(deserialize_with = "size")]
    pub size: [f32; 3],
    /// Its turn about the vertical, in degrees: 90 turns its +Z side toward +X.
    #[serde(default, rename = "yaw", deserialize_with = "yaw")]
    pub yaw_deg: f32,
    /// The red, green and blue that it lets through, each from 0 to 1.
    #[serde(default = "Crystal::default_tint", deserialize_with = "tint")]
    pub tint: [f32; 3],
    /// How fast light takes on the tint: over a distance `d` it is multiplied by
    /// `exp(-absorption * d * (1 - tint))`.
    #[serde(default = "Crystal::default_absorption", deserialize_with = "absorption")]
    pub absorption: f32,
    /// From 1 (air) through 1.5 (glass) and 2.4 (diamond) to 4.
    #[serde(default = "Crystal::default_refractive_index", deserialize_with = "refractive_index")]
    pub refractive_index: f32,
    /// How often a ray may be reflected inside it, at most [`Crystal::MAX_BOUNCES`].
    #[serde(default = "Crystal::default_bounces", deserialize_with = "bounces")]
    pub bounces: u32,
}

impl Crystal {
    /// The most reflections that a sidecar may ask for.
    pub const MAX_BOUNCES: u32 = 16;

    /// A box of faintly blue glass.
    pub fn new(position: [f32; 3], size: [f32; 3]) -> Self {
        Self {
            position,
            size,
            yaw_deg: 0.0,
            tint: Self::default_tint(),
            absorption: Self::default_absorption(),
            refractive_index: Self::default_refractive_index(),
            bounces: Self::default_bounces(),
        }
    }

    fn default_tint() -> [f32; 3] {
        [0.7, 0.9, 1.0]
    }

    fn default_absorption() -> f32 {
        0.1
    }

    fn default_refractive_index() -> f32 {
        1.5
    }

    fn default_bounces() -> u32 {
        4
    }
}

impl From<&Crystal> for CrystalBox {
    fn from(crystal: &Crystal) -> Self {
        let yaw = oxops_sim::math::deg(crystal.yaw_deg);
        Self { position: crystal.position.into(), size: crystal.size.into(), yaw }
    }
}

fn within<T, E>(value: T, range: &RangeInclusive<T>) -> Result<T, E>
where
    T: PartialOrd + std::fmt::Display,
    E: serde::de::Error,
{
    if range.contains(&value) {
        return Ok(value);
    }
    Err(E::custom(format!("expected a number from {} to {}, found {value}", range.start(), range.end())))
}

fn three<'de, D: Deserializer<'de>>(from: D, range: RangeInclusive<f32>) -> Result<[f32; 3], D::Error> {
    let values = Vec::<f32>::deserialize(from)?.into_iter().map(|value| within(value, &range));
    let values = values.collect::<Result<Vec<_>, D::Error>>()?;
    let count = values.len();
    values.try_into().map_err(|_| D::Error::custom(format!("expected three numbers, found {count}")))
}

fn position<'de, D: Deserializer<'de>>(from: D) -> Result<[f32; 3], D::Error> {
    three(from, -MAX_COORDINATE..=MAX_COORDINATE)
}

fn size<'de, D: Deserializer<'de>>(from: D) -> Result<[f32; 3], D::Error> {
    three(from, 0.01..=MAX_COORDINATE)
}

fn tint<'de, D: Deserializer<'de>>(from: D) -> Result<[f32; 3], D::Error> {
    three(from, 0.0..=1.0)
}

fn yaw<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    within(f32::deserialize(from)?, &(-360.0..=360.0))
}

fn absorption<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    within(f32::deserialize(from)?, &(0.0..=100.0))
}

fn refractive_index<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    within(f32::deserialize(from)?, &(1.0..=4.0))
}

fn bounces<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    within(u32::deserialize(from)?, &(0..=Crystal::MAX_BOUNCES))
}

/// `wanted` as a name that a sidecar can have. If that is taken, it ends in the first number from 2 that is not.
pub fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    const MAX_STEM: usize = 26;
    let plain = |letter: char| if letter.is_ascii_alphanumeric() || letter == '_' { letter } else { '-' };
    let whole: String = wanted.chars().take(MAX_NAME_BYTES).map(plain).collect();
    let stem = whole.rsplit_once('-').filter(|it| it.1.parse::<u32>().is_ok()).map_or(&*whole, |it| it.0);
    let numbered = (2..u32::MAX).map(|number| format!("{stem:.MAX_STEM$}-{number}"));
    std::iter::once(whole.clone()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

impl Sidecar {
    /// The most crystals that a sidecar may have.
    pub const MAX_CRYSTALS: usize = 256;

    /// Reads a sidecar. `name` is what an error calls the file. The `tables` are tested only when applied.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        Ok(Self::from_file(&FORMAT.open(name, bytes)?)?)
    }

    pub(crate) fn from_file(file: &TomlFile<'_>) -> Result<Self, oxops_toml::Error> {
        let sidecar: Self = file.parse().map_err(with_advice)?;
        sidecar.fog.check().map_err(|fault| file.error_at("fog", fault))?;
        sidecar.check().map_err(|fault| file.error_at(&fault.key, fault.to_string()))?;
        Ok(sidecar)
    }

    /// Tests its counts, its names, its groups, its tasks and its logic, as reading does.
    pub fn check(&self) -> Result<(), Fault> {
        let counts = [
            ("crystal", self.crystals.len(), Self::MAX_CRYSTALS),
            ("lamp", self.lamps.len(), Lamp::MAX_COUNT),
        ];
        if let Some((key, count, limit)) = counts.into_iter().find(|&(_, count, limit)| count > limit) {
            return Err(Fault {
                key: key.into(),
                message: format!("there are {count}, and the limit is {limit}"),
            });
        }
        if let Some(name) = self.groups.keys().find(|name| self.means_something_else(name)) {
            return Err(Fault {
                key: format!("group.{name}"),
                message: "something else has that name".into(),
            });
        }
        let plan = self.plan();
        GroupPlan::check_all(self.groups.iter())?;
        plan.check()?;
        self.logic().check(&plan).map(drop)
    }

    /// Whether logic would take a name for something else than a group.
    pub fn means_something_else(&self, name: &str) -> bool {
        self.zones.contains_key(name) || self.names.contains_key(name) || CROWDS.iter().any(|it| it.0 == name)
    }

    /// Every word in its logic and its tasks that could be a name.
    pub fn words(&self) -> BTreeSet<String> {
        let Self { names, variables, triggers, tasks, .. } = self.clone();
        let text = Self { names, variables, triggers, tasks, ..Self::default() }.write();
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter));
        words.map(str::to_owned).collect()
    }

    /// Its zones, operators and tasks, as the simulation takes them.
    pub fn plan(&self) -> Plan {
        Plan { zones: self.zones.clone(), operators: self.operators.clone(), tasks: self.tasks.clone() }
    }

    /// Its names, variables and triggers, as the simulation takes them.
    pub fn logic(&self) -> Logic {
        Logic {
            names: self.names.clone(),
            variables: self.variables.clone(),
            triggers: self.triggers.clone(),
        }
    }

    /// Every argument that its logic has written out.
    pub fn mentions(&self) -> Vec<Mention> {
        self.logic().check(&self.plan()).unwrap_or_default()
    }

    /// Those, and the sounds that groups name.
    pub(crate) fn mentions_and_sounds(&self) -> Vec<Mention> {
        let sounds = self.groups.iter().filter_map(|(name, group)| {
            let value = group.sound.as_deref()?.into();
            Some(Mention { key: format!("group.{name}.sound"), kind: Type::Sound, value })
        });
        self.mentions().into_iter().chain(sounds).collect()
    }

    /// Offers each of those to be changed, with its type and in the form that this takes. The rest stay as written.
    pub fn change_mentions(&mut self, mut change: impl FnMut(Type, &mut Value)) {
        for Mention { key, kind, value } in self.mentions() {
            let mut new = value.clone();
            change(kind, &mut new);
            if let Some(written) = self.written_at(&key).filter(|_| new != value) {
                *written = new;
            }
        }
    }

    fn written_at(&mut self, key: &str) -> Option<&mut Value> {
        use oxops_sim::operators::Trigger::When;
        let mut steps = key.split(['.', '[', ']']).filter(|step| !step.is_empty());
        let root = match (steps.next()?, steps.next()?) {
            ("name", name) => self.names.get_mut(name)?,
            ("task", number) => match (self.tasks.get_mut(number.parse::<usize>().ok()?)?, steps.next()?) {
                (Task { attach: When(when), .. }, "attach") | (Task { detach: When(when), .. }, "detach") => {
                    when
                }
                _ => return None,
            },
            ("trigger", number) => {
                match (self.triggers.get_mut(number.parse::<usize>().ok()?)?, steps.next()?) {
                    (trigger, "when") => &mut trigger.when,
                    (trigger, "prompt") => &mut trigger.prompt,
                    (trigger, "if") => &mut trigger.conditions,
                    (trigger, "do") => &mut trigger.steps,
                    (trigger, "else") => &mut trigger.other_steps,
                    _ => return None,
                }
            }
            _ => return None,
        };
        steps.try_fold(root, |value, step| match value {
            Value::List(list) => list.get_mut(step.parse::<usize>().ok()?),
            Value::Table(table) => table.iter_mut().find(|(key, _)| key == step).map(|(_, value)| value),
            _ => None,
        })
    }

    /// The sounds and the music that its logic and its groups play: stock names, and paths.
    pub fn sounds(&self) -> Vec<String> {
        let sounds =
            self.mentions_and_sounds().into_iter().filter(|it| matches!(it.kind, Type::Sound | Type::Music));
        sounds.map(|it| it.value.to_words()).filter(|name| !name.is_empty()).collect()
    }

    /// The text of a file that [`read`](Self::read) turns back into this.
    pub fn write(&self) -> String {
        toml::to_string(self).expect("every field has a TOML form")
    }
}
