//! A seeded mutation fuzzer. `OXOPS_FUZZ_RUNS` sets the number of inputs for each parser, and
//! `OXOPS_FUZZ_SEED` chooses other ones.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const USUAL_RUNS: u64 = 2000;

/// The most that a parser may hold at any moment, in all its allocations together.
const MEMORY_BOUND: u64 = 256_000_000;

/// Values at the edges of integers and floats.
const WORDS: [u32; 10] = [0, 1, 0x7f, 0xff, 0x7fff, 0xffff, 0x7f7f_ffff, 0x7fc0_0000, 0x8000_0000, u32::MAX];

/// What means something in one text format or another, separated by `|`.
const PHRASES: &[u8] = b"\r|\n|\r\n| |\t|\x1a|\0|\xef\xbb\xbf|\xff\xfe|\x81|\x95\x5c|\x81\x40|{|}|[|]|;|,|\"|#|//|\\|/|<|!|-|.|=|\
    0|1|-1|255|3999999|4294967295|99999999999999999999|3e38|1e39|nan|1.#QNAN0|.bd1|Frame{|Mesh{|template ";

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

fn mutate(bytes: &mut Vec<u8>, seeds: &[Vec<u8>], random: &mut Pcg32) {
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    // Headers are short, and matter most.
    let reach = if below(4) == 0 { bytes.len().min(128) } else { bytes.len() };
    let at = below(reach + 1);
    let span = at..bytes.len().min(at + below(24));
    let overwritten = |length: usize| at..bytes.len().min(at + length);
    let phrases: Vec<_> = PHRASES.split(|&byte| byte == b'|').collect();
    let (range, new) = match below(10) {
        0 => (overwritten(1), vec![bytes.get(at).unwrap_or(&0) ^ 1 << below(8)]),
        1 | 2 => (overwritten(1), vec![below(256) as u8]),
        3 => (overwritten(4), WORDS[below(WORDS.len())].to_le_bytes().to_vec()),
        4 => (at..at, phrases[below(phrases.len())].to_vec()),
        5 => (overwritten(below(4)), phrases[below(phrases.len())].to_vec()),
        6 => (span, Vec::new()),
        7 => (at..at, bytes[span].repeat(1 << below(9))),
        8 => (at..bytes.len(), Vec::new()),
        _ => {
            let other = &seeds[below(seeds.len())];
            (span, other[below(other.len() + 1)..].iter().take(below(200)).copied().collect())
        }
    };
    bytes.splice(range, new);
}

/// Feeds mutations of the seeds to `parse`, which says whether it accepted one and may assert more.
/// Fails on a panic or too much memory, and if no input is accepted, which would prove little.
pub(crate) fn fuzz(seeds: &[Vec<u8>], parse: impl Fn(&[u8]) -> bool) {
    let runs = setting("OXOPS_FUZZ_RUNS").unwrap_or(USUAL_RUNS);
    let mut random = Pcg32::seed_from_u64(setting("OXOPS_FUZZ_SEED").unwrap_or(0));
    let (mut accepted, mut most_memory) = (0, 0);
    for (run, seed) in (0..runs).zip(seeds.iter().cycle()) {
        let mut bytes = seed.clone();
        for _ in 0..1 << (random.next_u32() % 3) {
            mutate(&mut bytes, seeds, &mut random);
        }
        let mut outcome = None;
        let memory =
            allocation_counter::measure(|| outcome = catch_unwind(AssertUnwindSafe(|| parse(&bytes))).ok());
        let shown = bytes.escape_ascii();
        accepted += u64::from(outcome.unwrap_or_else(|| panic!("run {run} panicked on b\"{shown}\"")));
        most_memory = most_memory.max(memory.bytes_max);
        assert!(most_memory <= MEMORY_BOUND, "run {run} held {most_memory} bytes for b\"{shown}\"");
    }
    println!("{runs} inputs, {accepted} accepted, at most {most_memory} bytes held");
    assert!(accepted > 0 || runs < USUAL_RUNS, "no input was accepted");
}
