//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run, and no files left behind.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Mostly within a small map, often on a round number where edges meet, and now and then far out.
pub(crate) fn coordinate() -> impl Strategy<Value = f32> {
    prop_oneof![8 => -400.0f32..400.0, 8 => (-12i8..12).prop_map(|step| 32.0 * f32::from(step)), 1 => -3e4f32..3e4]
}
