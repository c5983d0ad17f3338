//! A match as bytes: its floor, its progress and its world, each a [record](mod@oxops_sim::record) in a chunk.

use std::collections::{BTreeMap, BTreeSet};

use oxops_content::migration;
use oxops_sim::container::{Format, append_chunk};
use oxops_sim::record::{decode, encode};
use oxops_sim::{Command, PlayerId, Plugins, World, record, stored_as, variants};

use super::chart::Chart;
use super::turn::Progress;
use super::{Arm, FloorMatch, Run, RunStage, Tally};
use crate::{Colour, Floor, Seed, Upgrade};

const FORMAT: Format = Format { name: "floor", signature: b"OXOPSRUN", version: 2 };
/// Of the record of a floor or of the progress on it, and of their lists once they are read.
const MAX_BYTES: usize = 16 << 20;

// Number 1 was a hash of the floor.
record! {
    Progress {
        0 run: Run,
        2 chart: Chart,
        3 taken: BTreeSet<usize>,
        4 commands: Vec<Command>,
        5 spells: [u16; 2],
        6 has_insight: bool,
    }
}

record!(Chart { 0 seen: Vec<bool> });

record! {
    Run {
        0 seed: Seed,
        1 allows_retries: bool,
        2 depth: u8,
        3 stage: RunStage,
        4 hp: i32,
        5 arms: [Arm; 2],
        6 upgrades: Vec<Upgrade>,
        7 known: BTreeSet<Colour>,
        8 pack: BTreeMap<Colour, u8>,
        9 tally: Tally,
    }
}

stored_as!(for Seed, String, Seed::to_string, Seed::from);
variants!(RunStage { 0 Exploring, 1 Resting, 2 Dead, 3 Won });
record!(Arm { 0 kind: u8, 1 rounds: u16 });
variants!(Colour { 0 Red, 1 Orange, 2 Yellow, 3 Green, 4 Cyan, 5 Blue, 6 Violet, 7 Pink });
record!(Tally { 0 ticks: u32, 1 kills: u16, 2 crystals: u16, 3 retries: u16 });

variants! {
    Upgrade {
        0 Vitality, 1 Surgery, 2 Armour, 3 HollowPoints, 4 QuickHands, 5 SteadyAim, 6 DeepMagazines, 7 Silencers,
        8 Scavenger, 9 Lore,
    }
}

/// A match in the middle of its floor.
pub(super) struct Snapshot {
    pub(super) floor: Floor,
    pub(super) progress: Progress,
    pub(super) world: World,
}

impl Snapshot {
    pub(super) fn write(floor_match: &FloorMatch) -> Vec<u8> {
        let start = floor_match.stored_floor.get_or_init(|| {
            let mut bytes = FORMAT.begin();
            append_chunk(&mut bytes, &encode(&floor_match.game.rules));
            bytes
        });
        let mut bytes = start.clone();
        append_chunk(&mut bytes, &encode(&floor_match.game.state.progress));
        append_chunk(&mut bytes, &floor_match.game.world.to_record());
        bytes
    }

    /// `fresh` is the floor that the generator makes today.
    pub(super) fn read(bytes: &[u8], fresh: &Floor) -> Option<Self> {
        let mut chunks = FORMAT.open(bytes).ok()?;
        let floor = decode::<Floor>(&chunks.read(MAX_BYTES).ok()?, MAX_BYTES).ok()?.restored(fresh)?;
        let progress = decode(&chunks.read(MAX_BYTES).ok()?, MAX_BYTES).ok()?;
        let world =
            World::from_record(&chunks.read(World::MAX_RECORD_BYTES).ok()?, Plugins::default()).ok()?;
        Some(Self { floor, progress, world }).filter(Self::is_sound)
    }

    /// Version 1 did not store its floor. Once the generator has changed, the world is all that is left of that.
    pub(super) fn read_version_1(bytes: &[u8], fresh: &Floor) -> Option<Self> {
        let [progress, world] = migration::visit(bytes).ok()?;
        let mut progress: Progress = decode(&progress, MAX_BYTES).ok()?;
        let world = World::from_record(&world, Plugins::default()).ok()?;
        let floor = if fresh.is_scene_of(&world) && progress.chart.fits(&fresh.ground) {
            fresh.clone()
        } else {
            let floor = Floor::around(&world, fresh)?;
            (progress.chart, progress.taken) = (Chart::blank(&floor.ground), BTreeSet::new());
            floor
        };
        Some(Self { floor, progress, world }).filter(Self::is_sound)
    }

    fn is_sound(&self) -> bool {
        // A match counts on its player and on the fallen being there, and never asks for these itself.
        let removes_somebody =
            |command: &Command| matches!(command, Command::Leave { .. } | Command::DeleteHuman(_));
        self.progress.chart.fits(&self.floor.ground)
            && self.progress.run.impossibility().is_none()
            && !self.progress.commands.iter().any(removes_somebody)
            && self.world.player_human(PlayerId::FIRST).is_some()
    }
}

#[cfg(test)]
mod tests {
    use data_encoding::BASE64;
    use oxops_content::Layers;
    use oxops_sim::{Buttons, PlayerInput};
    use rand_core::{Rng, SeedableRng};

    use super::*;
    use crate::{Effect, Find, Suspended};

    const VERSION_1: &str = include_str!("../../../../tests/released/rogue/run.toml");
    const VERSION_2: &str = include_str!("../../tests/stored/run-2.toml");

    fn resume(file: &str) -> FloorMatch {
        let (floor_match, begins_again) = Suspended::read("run.toml", file.as_bytes()).unwrap().resume();
        assert!(!begins_again);
        floor_match
    }

    /// A match as a later oxops finds it, whose generator makes another floor of the same seed.
    fn after_an_update(file: &str, read: fn(&[u8], &Floor) -> Option<Snapshot>) -> FloorMatch {
        let snapshot =
            BASE64.decode(file.parse::<toml::Table>().unwrap()["snapshot"].as_str().unwrap().as_bytes());
        let (mut floor_match, mut other) =
            (FloorMatch::begin(Run::new(Seed(42), false)), Floor::new(Seed(7), 1));
        other.seed = Seed(42);
        let Snapshot { floor, progress, world } = read(&snapshot.unwrap(), &other).unwrap();
        (floor_match.game.rules, floor_match.game.state.progress, floor_match.game.world) =
            (floor, progress, world);
        assert!(
            floor_match.game.rules.is_scene_of(&floor_match.game.world)
                && !floor_match.game.rules.files(&Layers::default()).is_empty()
        );
        floor_match
    }

    #[test]
    fn the_stored_runs_go_on_from_where_they_stopped() {
        let [old, new] = [VERSION_1, VERSION_2].map(resume);
        assert_eq!(
            (old.game.world.tick(), old.run().tally.ticks, old.run().arms),
            (286, 286, new.run().arms)
        );
        assert_eq!(old.game.world.hash(), new.game.world.hash());
        assert!(
            old.player().position.distance(old.game.rules.start) > 10.0 && old.has_seen(old.game.rules.start)
        );
    }

    #[test]
    fn a_run_carries_its_floor_through_an_update() {
        let mut floor_matches = [resume(VERSION_2), after_an_update(VERSION_2, Snapshot::read)];
        let input = PlayerInput { buttons: Buttons::FORWARD, look: [0.01, 0.0], ..PlayerInput::default() };
        (0..300).for_each(|_| floor_matches.iter_mut().for_each(|floor_match| floor_match.step(input)));
        let [same, updated] = &floor_matches;
        assert_eq!((updated.game.world.hash(), updated.run()), (same.game.world.hash(), same.run()));
        assert!(updated.items().eq(same.items()) && updated.chart().eq(same.chart()));
    }

    #[test]
    fn a_run_of_version_1_goes_on_in_its_world_once_the_generator_has_changed() {
        let (same, mut updated) = (resume(VERSION_2), after_an_update(VERSION_1, Snapshot::read_version_1));
        assert_eq!(
            (updated.game.world.hash(), updated.game.rules.exit),
            (same.game.world.hash(), same.game.rules.exit)
        );
        assert!(updated.items().any(|item| item.find == Find::Supplies));

        let warp = Colour::ALL.into_iter().find(|colour| colour.effect(Seed(42)) == Effect::Warp).unwrap();
        updated.game.state.progress.run.pack.insert(warp, 1);
        updated.use_crystal(warp);
        (0..20).for_each(|_| updated.step(PlayerInput::default()));
        let landed = updated.player().position;
        assert!(landed.distance(same.player().position) > 100.0 && landed.y.abs() < 1.0, "{landed}");
        assert!(updated.has_seen(landed));
        assert_eq!(resume(&Suspended::during(&updated).write()).game.world.hash(), updated.game.world.hash());
    }

    /// The world's own record is left whole: its fuzzers are the simulation's.
    #[test]
    fn fuzz_snapshots() {
        let (mut floor_match, mut dice) = (resume(VERSION_2), rand_pcg::Pcg32::seed_from_u64(1));
        let (fresh, file) = (floor_match.game.rules.clone(), Snapshot::write(&floor_match));
        let mut reader = FORMAT.open(&file).unwrap();
        let chunks = [(); 3].map(|()| reader.read(MAX_BYTES).unwrap().to_vec());
        let cases = std::env::var("OXOPS_FUZZ_CASES").map_or(40, |cases| cases.parse().unwrap());
        let outcomes = (0..cases).map(|case| {
            let (mut forged, mut file) = (chunks.clone(), FORMAT.begin());
            let chunk = &mut forged[case % 2];
            // Most of each is a grid, and the rest comes before it.
            let at = dice.next_u32() as usize % chunk.len().min(64 << (case % 13));
            chunk[at] = dice.next_u32() as u8;
            forged.iter().for_each(|chunk| append_chunk(&mut file, chunk));
            let Some(Snapshot { floor, progress, world }) = Snapshot::read(&file, &fresh) else {
                return false;
            };
            (floor_match.game.rules, floor_match.game.state.progress, floor_match.game.world) =
                (floor, progress, world);
            (0..3).for_each(|_| floor_match.step(PlayerInput::default()));
            true
        });
        assert!((1..cases).contains(&outcomes.filter(|&is_played| is_played).count()));
    }
}
