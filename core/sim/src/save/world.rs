//! A whole world as a record, and as a file.

use std::sync::Arc;

use glam::Vec3;
use oxops_tables::Tables;

use super::container::{Format, append_chunk};
use super::delta::{Base, Unchanged};
use super::error::LoadError;
use super::validate;
use crate::logic::SavedProgram;
use crate::operators::SavedOperators;
use crate::record::{Stored, checksum_of, decode, encode};
use crate::world::State;
use crate::{Block, Map, Plugins, Pool, World, record};

const FORMAT: Format = Format { name: "saved game", signature: b"OXOPSSAV", version: 2 };
/// What the lists of a world may take once they are read. The largest pools of a large mission fit.
const MAX_MEMORY: usize = 256 << 20;

/// A keyframe leaves out the tables and the blocks while they are those that its recording began with.
struct SavedWorld {
    plugins: Vec<String>,
    tables: Option<Arc<Tables>>,
    blocks: Option<Vec<[Vec3; 8]>>,
    state: State,
    operators: Option<SavedOperators>,
    program: SavedProgram,
    unchanged: Unchanged,
}

record! {
    SavedWorld {
        0 plugins: Vec<String>,
        1 tables: Option<Arc<Tables>>,
        2 blocks: Option<Vec<[Vec3; 8]>>,
        3 state: State,
        4 operators: Option<SavedOperators>,
        10 program: SavedProgram,
        11 unchanged: Unchanged,
    }
}

/// The parts of a world that only commands change.
#[derive(Clone, Debug)]
pub(crate) struct Fixed {
    tables: Arc<Tables>,
    map: Arc<Map>,
}

impl Fixed {
    pub(crate) fn of(world: &World) -> Self {
        Self { tables: Arc::clone(&world.tables), map: Arc::clone(&world.map) }
    }
}

impl Base {
    /// That of a keyframe from anywhere, given the one before it unless it is whole.
    pub(crate) fn read(record: &[u8], before: Option<Self>) -> Result<Self, LoadError> {
        let SavedWorld { mut state, unchanged, .. } = decode(record, MAX_MEMORY)?;
        unchanged.restore(&mut state, before)?;
        Ok(state.into())
    }
}

impl World {
    /// The most bytes in the record of a world.
    pub const MAX_RECORD_BYTES: usize = 128 << 20;

    /// The checksum of what affects play, which the records name. It is the same on every platform.
    pub fn hash(&self) -> u64 {
        self.hash_with(self.state.checksum())
    }

    /// Adds all but the state to a checksum of that.
    pub(super) fn hash_with(&self, state: u64) -> u64 {
        let fixed = *self.fixed_hash.get_or_init(|| {
            [self.tables.checksum(), checksum_of(self.map.blocks().iter().map(Block::corners))].checksum()
        });
        let operators = self.operators.as_ref().map_or(0, |operators| operators.checksum());
        [fixed, state, operators, self.program.checksum].checksum()
    }

    /// Whether it is within the limits of files, as any world that was loaded from them is.
    pub fn can_be_stored(&self) -> bool {
        self.map.blocks().len() <= Map::MAX_BLOCKS && self.state.points.len() <= validate::MAX_POINTS
    }

    /// The whole world, with its map and its tables, as versioned and compressed bytes.
    pub fn save(&self) -> Vec<u8> {
        let mut file = FORMAT.begin();
        append_chunk(&mut file, &self.to_record());
        file
    }

    /// A saved world, which goes on exactly as the original would have. It takes those of the plugins that it had.
    /// The bytes may come from anywhere: whatever is accepted is safe to step.
    pub fn load(file: &[u8], plugins: Plugins) -> Result<Self, LoadError> {
        Self::from_record(&FORMAT.open(file)?.read(Self::MAX_RECORD_BYTES)?, plugins)
    }

    /// What [`Self::save`] compresses, for a file that holds more than a world.
    pub fn to_record(&self) -> Vec<u8> {
        self.to_keyframe(None, None).0
    }

    /// The reverse of [`Self::to_record`], and as safe as [`Self::load`].
    pub fn from_record(record: &[u8], plugins: Plugins) -> Result<Self, LoadError> {
        Self::from_keyframe(record, plugins, None, None)
    }

    /// The record, without what the world shares with `known` and with `base`, and the base for the next.
    pub(crate) fn to_keyframe(&self, known: Option<&Fixed>, base: Option<Base>) -> (Vec<u8>, Base) {
        let has_own_tables = known.is_none_or(|known| !Arc::ptr_eq(&known.tables, &self.tables));
        let has_own_map = known.is_none_or(|known| !self.map.is_edition_of(&known.map));
        let mut state = self.state.clone();
        let unchanged = base.as_ref().map(|base| Unchanged::take_from(&mut state, base)).unwrap_or_default();
        let mut saved = SavedWorld {
            plugins: self.plugins.names(),
            tables: has_own_tables.then(|| Arc::clone(&self.tables)),
            blocks: has_own_map.then(|| self.map.blocks().iter().map(|block| *block.corners()).collect()),
            state,
            operators: self.operators.as_deref().map(SavedOperators::of),
            program: SavedProgram::of(&self.program, self.plan()),
            unchanged,
        };
        let record = encode(&saved);
        saved.unchanged.restore(&mut saved.state, base).expect("the base has what was taken out");
        (record, saved.state.into())
    }

    /// Roughly the memory that a copy takes, apart from what it shares with `known`.
    pub(crate) fn footprint(&self, known: &Fixed) -> usize {
        fn slots<T>(pool: &Pool<T>) -> usize {
            pool.slots() * size_of::<T>()
        }
        let State { humans, weapons, props, bullets, grenades, sounds, lag_compensation, .. } = &self.state;
        let pools = slots(humans) + slots(weapons) + slots(props) + slots(bullets) + slots(grenades);
        let past: usize = lag_compensation.past.iter().map(|places| size_of_val(&places[..])).sum();
        let map = if Arc::ptr_eq(&known.map, &self.map) { 0 } else { self.map.footprint() };
        // Those can be blank in the record, which stands for all the rest.
        pools + past + map + size_of_val(&sounds[..]) + self.to_keyframe(Some(known), None).0.len()
    }

    /// Changes the paths in its tables, as [`Tables::with_paths`] does. Play is not affected.
    pub fn change_paths(&mut self, change: impl Fn(&mut String)) {
        self.tables = self.tables.with_paths(change);
    }

    pub(crate) fn from_keyframe(
        record: &[u8],
        plugins: Plugins,
        known: Option<&Fixed>,
        base: Option<Base>,
    ) -> Result<Self, LoadError> {
        let SavedWorld { plugins: needed, tables, blocks, mut state, operators, program, unchanged } =
            decode(record, MAX_MEMORY)?;
        unchanged.restore(&mut state, base)?;
        let plugins = plugins.only(needed)?;
        let tables = tables.or_else(|| Some(Arc::clone(&known?.tables)));
        let tables = tables.filter(|tables| tables.validate().is_ok());
        let tables = tables.ok_or(LoadError::Damaged("its tables are not valid"))?;
        let map = match blocks {
            Some(blocks) => (blocks.len() <= Map::MAX_BLOCKS).then(|| Arc::new(Map::new(blocks))),
            None => known.map(|known| Arc::clone(&known.map)),
        };
        let map = map.ok_or(LoadError::Damaged("its map is not valid"))?;
        if let Some(fault) = validate::fault(&state, &map, &plugins) {
            return Err(LoadError::Damaged(fault));
        }
        state.rule_states.resize(plugins.rules.len(), Vec::new());
        state.dice.source = plugins.dice.clone();
        let mut world = Self::assemble(tables, map, plugins, state);
        world.operators = operators.map(SavedOperators::load).transpose()?;
        world.program = Arc::new(program.load(world.plan())?);
        if !world.state.logic.fits(&world.program) || !world.state.scripts.fit() || !world.state.bots.fits() {
            return Err(LoadError::Damaged("the state of its logic is not valid"));
        }
        world.reserve();
        Ok(world)
    }
}

impl Plugins {
    /// The most that a world keeps for a rule, for dice, or for one human's AI.
    pub const MAX_STATE_BYTES: usize = 1 << 20;

    /// Those of these [names](Self::names), in that order. The rest are left out, and one that is missing is refused.
    pub fn only(&self, needed: Vec<String>) -> Result<Self, LoadError> {
        let mut each: Vec<_> = self.each().map(|one| (one.names().concat(), one)).collect();
        let mut chosen = self.none();
        for name in &needed {
            let Some(index) = each.iter().position(|(other, _)| other == name) else { break };
            let (_, one) = each.remove(index);
            chosen.dice = chosen.dice.or(one.dice);
            chosen.ais.extend(one.ais);
            chosen.rules.extend(one.rules);
            chosen.operators.extend(one.operators);
        }
        if chosen.names() == needed { Ok(chosen) } else { Err(LoadError::of_plugins(needed, self.names())) }
    }

    fn none(&self) -> Self {
        Self {
            interpreter: self.interpreter,
            brain: self.brain,
            workers: self.workers.clone(),
            ..Self::default()
        }
    }

    /// Each plugin by itself.
    fn each(&self) -> impl Iterator<Item = Self> {
        let dice = self.dice.iter().map(|dice| Self { dice: Some(dice.clone()), ..self.none() });
        let ais = self.ais.iter().map(|ai| Self { ais: vec![ai.clone()], ..self.none() });
        let rules = self.rules.iter().map(|rule| Self { rules: vec![rule.clone()], ..self.none() });
        let operators = self.operators.iter().map(|it| Self { operators: vec![it.clone()], ..self.none() });
        dice.chain(ais).chain(rules).chain(operators)
    }
}
