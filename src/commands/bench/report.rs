//! What a run measured, as JSON or as a table.

use std::fmt;

use serde::{Serialize, Serializer};

use super::timing::Spread;

/// The figures of one scene. The JSON form has these names.
#[derive(Debug, Serialize)]
pub(super) struct Report {
    pub(super) scene: String,
    pub(super) humans: usize,
    pub(super) blocks: usize,
    pub(super) ticks: u32,
    pub(super) alive_at_end: usize,
    /// Of the world at the end, to show that two runs did the same work.
    pub(super) hash: String,
    /// How many may share a tick.
    pub(super) threads: usize,
    /// The one in which frames were built.
    pub(super) look: &'static str,
    /// Reading the mission's files and making the world.
    pub(super) load_ms: f64,
    /// Decoding its pictures and models, building the map's meshes, and drafting its light.
    pub(super) art_ms: f64,
    /// Finishing the light, which the game spreads over its first frames.
    pub(super) light_ms: f64,
    pub(super) tick: Spread,
    #[serde(serialize_with = "as_object")]
    pub(super) phases: Vec<(String, Spread)>,
    /// The mean tick, shared among all humans, living or dead.
    pub(super) us_per_human: f64,
    /// With `--record`: checksums, keyframes, packing and writing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) record: Option<Spread>,
    /// What the view does once a tick: poses, effects and the HUD's state.
    pub(super) view_tick: Spread,
    /// Building one frame, up to where a renderer would take it.
    pub(super) frame: Spread,
    pub(super) most_draw_calls: usize,
    /// Of the whole process so far, where the system tells.
    pub(super) peak_memory_mb: Option<f64>,
}

fn as_object<S: Serializer>(pairs: &[(String, Spread)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, spread)| (name, spread)))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scene, humans, blocks, ticks, alive_at_end, hash, load_ms, art_ms, light_ms, .. } = self;
        let Self { threads, look, .. } = self;
        writeln!(f, "{scene}: {humans} humans, {blocks} blocks, {look} look, threads: {threads}")?;
        writeln!(f, "  loaded in {load_ms:.1} ms, its art in {art_ms:.1} ms, and lit in {light_ms:.1} ms")?;
        writeln!(f, "  {alive_at_end} alive after {ticks} ticks, hash {hash}")?;
        writeln!(f, "  {:<12}{:>9}{:>9}{:>9}", "ms", "median", "99th", "mean")?;
        let mut row = |name: &str, Spread { median_ms, p99_ms, mean_ms }| {
            writeln!(f, "  {name:<12}{median_ms:>9.3}{p99_ms:>9.3}{mean_ms:>9.3}")
        };
        row("tick", self.tick)?;
        for (phase, spread) in &self.phases {
            row(&format!("  {phase}"), *spread)?;
        }
        self.record.iter().try_for_each(|&record| row("recording", record))?;
        row("view's tick", self.view_tick)?;
        row("frame", self.frame)?;
        write!(
            f,
            "  {:.2} µs a tick for each human, at most {} draw calls",
            self.us_per_human, self.most_draw_calls
        )?;
        self.peak_memory_mb.iter().try_for_each(|peak| write!(f, ", peak memory {peak:.0} MB"))?;
        writeln!(f)
    }
}

/// The most memory that the process has had resident, in millions of bytes. Only Linux tells.
pub(super) fn peak_memory_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some((kibibytes * 1024.0 / 1e5).round() / 10.0)
}
