//! Opening the replays, quick saves and suspended floors of version 1, which oxops 0.1.0 wrote.
//!
//! Those hold the live structs of that release, field after field. `layout` describes them as they were, and
//! names no live struct. By it their bytes are turned into [records](mod@oxops_sim::record), in which each field has
//! its old position for a number. What was added since gets its default, so nothing here changes when a record does.
//!
//! A replay of version 1 that starts at tick 0 does not hold its mission. So `released` keeps whatever of the
//! release's own data has changed since.

mod layout;
mod plugins;
mod released;
mod replay;
mod transcode;

use oxops_sim::container::Format;
use oxops_sim::record::{Malformed, Stored, Writer};
use oxops_sim::{LoadError, World};
use xxhash_rust::xxh3::xxh3_64;

pub(crate) use self::replay::OldReplay;
use self::transcode::{take, transcode};

const SAVE: Format = Format { name: "saved game", signature: b"OXOPSSAV", version: 1 };

/// The [record](World::to_record) of a saved world.
pub fn world(file: &[u8]) -> Result<Vec<u8>, LoadError> {
    let (mut chunks, mut record) = (SAVE.open(file)?, Vec::new());
    let mut out = Writer::new(&mut record);
    out.record(5);
    out.number(0);
    plugins::upgrade(&take::<Vec<String>>(&mut &chunks.read(64 << 10)?[..])?).write(&mut out);
    for (number, (layout, limit)) in (1..).zip([(layout::TABLES, 512 << 10), (layout::BLOCKS, 8 << 20)]) {
        out.number(number);
        transcode(&layout, &mut &chunks.read(limit)?[..], &mut out)?;
    }
    // The operators, if there are any, follow the state in its chunk.
    let state = chunks.read(World::MAX_RECORD_BYTES)?;
    let rest = &mut &state[..];
    out.number(3);
    transcode(&layout::STATE, rest, &mut out)?;
    out.number(4);
    if rest.is_empty() {
        out.null();
    } else {
        transcode(&layout::OPERATORS, rest, &mut out)?;
    }
    Ok(record)
}

/// The snapshot in a roguelike's run file, as the record of the visit's progress and that of its world.
pub fn visit(snapshot: &[u8]) -> Result<[Vec<u8>; 2], LoadError> {
    let signed =
        snapshot.split_first_chunk().filter(|(sum, body)| u64::from_le_bytes(**sum) == xxh3_64(body));
    let (mut body, mut progress) = (signed.ok_or(Malformed::GARBLED)?.1, Vec::new());
    transcode(&layout::PROGRESS, &mut body, &mut Writer::new(&mut progress))?;
    Ok([progress, world(take(&mut body)?)?])
}
