//! How much we take. Each limit is far above what real missions need, and docs/missions.md lists them.

const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;

/// Bytes in a map, picture or sound. A model has a lower limit of its own.
pub(crate) const FILE_BYTES: u64 = 64 * MIB;
/// Bytes in a description, briefing, message, prop or settings file.
pub(crate) const TEXT_BYTES: u64 = 64 * KIB;
/// Bytes of TOML that are parsed at once, and so in a sidecar. Parsed, it can take 550 times as many.
pub(crate) const TOML_BYTES: u64 = 256 * KIB;
/// Bytes in a map or points as TOML, which is parsed in pieces: about 20,000 blocks.
pub(crate) const READABLE_BYTES: u64 = 16 * MIB;
/// Names in one path.
pub(crate) const PATH_DEPTH: usize = 32;
/// Entries in one archive.
pub(crate) const ARCHIVE_ENTRIES: usize = 100_000;
/// Bytes in the table of contents of a 7z, unpacked: about 15,000 entries.
pub(crate) const SEVEN_ZIP_TABLE_BYTES: u64 = 2 * MIB;
/// Bytes of one solid block of a 7z that are unpacked, and kept, to reach a file in it.
pub(crate) const SOLID_BYTES: u64 = 128 * MIB;
/// Warnings that wait to be shown. Any more are only logged.
pub(crate) const UNSHOWN_WARNINGS: usize = 1000;
/// Levels of folders searched for add-ons, below `addon` or the top of an archive.
pub(crate) const SEARCH_DEPTH: usize = 8;
/// Folders and files opened in one search for add-ons.
pub(crate) const SEARCH_STEPS: usize = 50_000;
/// Problems that one check reports about one file, before it sums up the rest.
pub(crate) const PROBLEMS_PER_CHECK: usize = 50;
/// Pairs of a human and a block that a check may have to test, were all the blocks in one place.
pub(crate) const HUMAN_BLOCK_PAIRS: usize = 20_000_000;
