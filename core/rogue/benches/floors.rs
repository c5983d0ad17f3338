//! The time to make a floor: `cargo bench -p oxops-rogue`. Each sample is another seed.

use std::sync::atomic::{AtomicU64, Ordering};

use oxops_content::Layers;
use oxops_rogue::{Floor, Seed};

fn main() {
    divan::main();
}

fn next_floor(depth: u8) -> Floor {
    static SEED: AtomicU64 = AtomicU64::new(0);
    Floor::new(Seed(SEED.fetch_add(1, Ordering::Relaxed)), depth)
}

#[divan::bench(args = [1, 5, 9, 10])]
fn floor(depth: u8) -> Floor {
    next_floor(depth)
}

/// With every file that is made rather than copied.
#[divan::bench(args = [1, 5, 9, 10])]
fn floor_and_files(depth: u8) -> Vec<(String, Vec<u8>)> {
    next_floor(depth).files(&Layers::default())
}
