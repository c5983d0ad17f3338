//! What a script may take. The manual's table is tested against these.

use oxops_sim::logic::Value;
use oxops_sim::script::{Memory, Script};

/// The bytes of its file.
pub const SOURCE_BYTES: usize = Script::MAX_BYTES;
/// Its words, numbers and signs.
pub const TOKENS: usize = 32_768;
/// Its lines, and the letters of one.
pub const LINES: usize = 65_000;
/// The bytes of a name.
pub const NAME_BYTES: usize = 64;
/// Its functions.
pub const FUNCTIONS: usize = 256;
/// The variables of its top level, and those of one call.
pub const VARIABLES: usize = 256;
/// The cases of a `switch`, and the entries of a map that is written out.
pub const CASES: usize = 64;
/// How deep statements and expressions lie within each other.
pub const NESTING: usize = 32;
/// How deep calls do.
pub const CALLS: usize = 12;

/// The operations of one tick, for its top level and all its handlers together.
pub const OPERATIONS: u64 = 200_000;
/// Making or copying this many bytes counts as one more operation.
pub const BYTES_PER_OPERATION: usize = 256;
/// The bytes of a text.
pub const TEXT_BYTES: usize = Value::MAX_TEXT_BYTES;
/// How deep lists and maps lie within each other.
pub const VALUE_DEPTH: usize = 12;
/// The bytes of one value, and of all that is kept from one tick to the next.
pub const VALUE_BYTES: usize = Memory::MAX_BYTES;
/// The most memory that a script can hold at once: three times what a tick pays for. A list that grows in place may
/// have as much room again to spare, and rhai copies it once before it is weighed.
pub const TOTAL_BYTES: usize = 160 << 20;
