//! From postcard to records and back, by a [`Layout`].

use oxops_sim::World;
use oxops_sim::record::{Malformed, Reader, Stored, Writer, decode};
use serde::{Deserialize, Serialize};

use super::layout::Layout;

/// Takes one value off the front of `bytes`.
pub(super) fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, Malformed> {
    let (value, rest) = postcard::take_from_bytes(bytes).map_err(|_| Malformed::GARBLED)?;
    *bytes = rest;
    Ok(value)
}

/// Takes one value off the front of `bytes`, as today's type. Its lists may take a mebibyte.
pub(super) fn upgrade<T: Stored>(layout: &Layout, bytes: &mut &[u8]) -> Result<T, Malformed> {
    let mut record = Vec::new();
    transcode(layout, bytes, &mut Writer::new(&mut record))?;
    decode(&record, 1 << 20)
}

/// Takes one value off the front of `bytes`, and writes its stored form.
pub(super) fn transcode(layout: &Layout, bytes: &mut &[u8], out: &mut Writer<'_>) -> Result<(), Malformed> {
    if out.position() > World::MAX_RECORD_BYTES {
        return Err(Malformed::TOO_LARGE);
    }
    match *layout {
        Layout::Bool => take::<bool>(bytes)?.write(out),
        Layout::U8 => take::<u8>(bytes)?.write(out),
        Layout::I8 => take::<i8>(bytes)?.write(out),
        Layout::Unsigned => take::<u64>(bytes)?.write(out),
        Layout::I32 => take::<i32>(bytes)?.write(out),
        Layout::F32 => take::<f32>(bytes)?.write(out),
        Layout::Text => take::<String>(bytes)?.write(out),
        Layout::Bytes => u8::write_list(take(bytes)?, out),
        Layout::Handle => {
            let (slot, generation): (u32, u32) = take(bytes)?;
            (u64::from(generation) << 32 | u64::from(slot)).write(out);
        }
        Layout::Maybe(value) if take(bytes)? => transcode(value, bytes, out)?,
        Layout::Maybe(_) => out.null(),
        Layout::List(item) => transcode(&Layout::Array(take(bytes)?, item), bytes, out)?,
        Layout::Array(count, item) => {
            out.array(count);
            (0..count).try_for_each(|_| transcode(item, bytes, out))?;
        }
        Layout::Pair(items) => {
            out.array(items.len());
            items.iter().try_for_each(|item| transcode(item, bytes, out))?;
        }
        Layout::Struct(fields) => {
            out.record(fields.len());
            transcode_fields(fields, bytes, out)?;
        }
        Layout::Enum(variants) => {
            let number: u32 = take(bytes)?;
            let fields = variants.get(number as usize).ok_or(Malformed::GARBLED)?;
            out.variant(number, fields.len());
            transcode_fields(fields, bytes, out)?;
        }
    }
    Ok(())
}

fn transcode_fields(fields: &[Layout], bytes: &mut &[u8], out: &mut Writer<'_>) -> Result<(), Malformed> {
    (0..).zip(fields).try_for_each(|(number, field)| {
        out.number(number);
        transcode(field, bytes, out)
    })
}

/// The bytes that version 1 had for a stored value, without any newer fields. Only the tables need this, to be
/// hashed, so it knows only their kinds of layout.
pub(super) fn downgrade(layout: &Layout, from: &mut Reader<'_>) -> Result<Vec<u8>, Malformed> {
    fn put(value: impl Serialize) -> Result<Vec<u8>, Malformed> {
        postcard::to_stdvec(&value).map_err(|_| Malformed::GARBLED)
    }
    let items = |start: Vec<u8>, count: usize, item: &Layout, from: &mut Reader<'_>| {
        (0..count).try_fold(start, |bytes, _| Ok([bytes, downgrade(item, from)?].concat()))
    };
    match *layout {
        Layout::Bool => put(bool::read(from)?),
        Layout::U8 => put(u8::read(from)?),
        Layout::Unsigned => put(u64::read(from)?),
        Layout::I32 => put(i32::read(from)?),
        Layout::F32 => put(f32::read(from)?),
        Layout::Text => put(String::read(from)?),
        Layout::Maybe(_) if from.take_null()? => put(false),
        Layout::Maybe(value) => items(put(true)?, 1, value, from),
        Layout::List(item) => from.items().and_then(|count| items(put(count)?, count, item, from)),
        Layout::Array(count, item) => from.array(count).and_then(|()| items(Vec::new(), count, item, from)),
        Layout::Struct(fields) => {
            let mut parts: Vec<_> = fields.iter().map(|field| vec![0; blank_length(field)]).collect();
            let count = from.record()?;
            from.fields(count, &mut |number, from| match fields.get(number as usize) {
                Some(field) => downgrade(field, from).map(|bytes| parts[number as usize] = bytes),
                None => from.skip(),
            })?;
            Ok(parts.concat())
        }
        Layout::I8 | Layout::Bytes | Layout::Handle | Layout::Pair(_) | Layout::Enum(_) => {
            Err(Malformed::GARBLED)
        }
    }
}

/// The number of zeros that stand for a field which a record leaves out.
fn blank_length(layout: &Layout) -> usize {
    match *layout {
        Layout::F32 => size_of::<f32>(),
        Layout::Array(count, item) => count * blank_length(item),
        _ => 1,
    }
}
