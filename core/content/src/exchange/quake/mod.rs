//! The `.map` of Quake, which TrenchBroom edits: entities with keys, and convex brushes given by their planes.

mod alignment;
mod brushes;
mod config;
mod groups;
mod points;
mod text;
mod writer;

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;
use oxops_i18n::Msg;
use oxops_tables::Tables;

use self::brushes::Builder;
pub use self::config::game_config;
use self::text::Entity;
pub(super) use self::writer::write;
use super::textures::SearchPath;
use super::{Level, Notes};
use crate::{Place, Problem};

/// How tall a human is in a `.map`. Quake's player is 56 and fits under 64, and its grid of 32 becomes ours of 10.
const HUMAN_HEIGHT: f64 = 64.0;
/// How far the origin of a human's entity is above its feet, as in Quake.
const ORIGIN_HEIGHT: f64 = 24.0;
/// The folder of the free textures in TrenchBroom.
const COLLECTION: &str = "oxops";

/// Our units for each of a `.map`.
#[derive(Clone, Copy)]
struct Scale(f64);

impl Scale {
    const USUAL: Self = Self(20.0 / HUMAN_HEIGHT);

    fn inward(self, point: DVec3) -> DVec3 {
        swapped(point) * self.0
    }

    fn outward(self, point: DVec3) -> DVec3 {
        swapped(point) / self.0
    }
}

/// Quake is right-handed with Z up. Trading Y and Z changes the hand, and so mirrors nothing.
fn swapped(DVec3 { x, y, z }: DVec3) -> DVec3 {
    DVec3::new(x, z, y)
}

/// One import under way.
struct Import<'a> {
    level: Level,
    notes: Notes,
    scale: Scale,
    tables: &'a Tables,
    /// The classes that mean nothing here, each with its first line and its count.
    unknown: BTreeMap<String, (Place, usize)>,
}

impl Import<'_> {
    fn pass_over(&mut self, entity: &Entity) {
        self.unknown.entry(entity.class().to_owned()).or_insert((entity.place, 0)).1 += 1;
    }
}

pub(super) fn read(
    name: &str,
    bytes: &[u8],
    search_path: &SearchPath,
    tables: &Tables,
) -> Result<(Level, Vec<Problem>), Problem> {
    let (entities, notes) = (without_omitted(text::read(name, bytes)?), Notes::new(name));
    let mut import =
        Import { level: Level::default(), notes, scale: Scale::USUAL, tables, unknown: BTreeMap::new() };
    if let Some(world) = entities.iter().find(|entity| entity.class() == "worldspawn") {
        let height = world.number("_human_height", 1.0..=10_000.0)?;
        import.scale = Scale(20.0 / height.unwrap_or(HUMAN_HEIGHT));
        let line = |key| world.text(key).map(|title| format!("{:.100}", title.replace('\n', " ")));
        (import.level.title, import.level.long_name) = (line("message"), line("_long_name"));
        [import.level.dark, import.level.extra_collision] =
            ["_dark", "_extra_collision"].map(|key| world.get(key) == Some("1"));
        import.level.briefing = format!("{:.4000}", world.text("_briefing").unwrap_or_default());
        import.level.sky = world.number("_sky", 0.0..=5.0).unwrap_or_default().map(|sky| sky as u8);
    }
    let mut builder = Builder::new(search_path);
    let solids = entities.iter().filter(|entity| !entity.brushes.is_empty());
    let solids = solids.map(|entity| builder.add(entity, &mut import)).collect::<Result<Vec<_>, _>>()?;
    if import.level.blocks.is_empty()
        && let Some(first) = builder.first_refused
    {
        let nothing = import.notes.refusal(Place::File, Msg("exchange-nothing"));
        return Err(import.notes.into_refusal(first).unwrap_or(nothing));
    }
    builder.finish(&mut import);
    groups::add(&solids, &entities, &mut import)?;
    points::add(&entities, &mut import)?;
    for (class, (place, count)) in std::mem::take(&mut import.unknown) {
        import.notes.warn(
            place,
            Msg("exchange-unknown-class").with("class", format!("{class:.60}")).with("count", count),
        );
    }
    Ok((import.level, import.notes.finish()))
}

/// Takes out the layers that TrenchBroom is told to omit from its exports, with the groups and entities in them.
fn without_omitted(mut entities: Vec<Entity>) -> Vec<Entity> {
    const MAX_NESTING: usize = 64;
    let is_omitted = |entity: &Entity| entity.get("_tb_layer_omit_from_export") == Some("1");
    let parent = |entity: &Entity| entity.get("_tb_group").or(entity.get("_tb_layer")).map(str::to_owned);
    let omits_default = entities.iter().any(|entity| entity.class() == "worldspawn" && is_omitted(entity));
    let mut omitted: BTreeSet<Option<String>> = omits_default.then_some(None).into_iter().collect();
    for _ in 0..MAX_NESTING {
        let is_out = |entity: &mut Entity| match entity.get("_tb_type") {
            Some("_tb_layer") => is_omitted(entity),
            _ => entity.class() != "worldspawn" && omitted.contains(&parent(entity)),
        };
        let gone: Vec<_> = entities.extract_if(.., is_out).collect();
        if gone.is_empty() {
            break;
        }
        omitted.extend(gone.iter().filter_map(|entity| Some(Some(entity.get("_tb_id")?.to_owned()))));
    }
    entities.iter_mut().filter(|entity| is_omitted(entity)).for_each(|world| world.brushes.clear());
    entities
}
