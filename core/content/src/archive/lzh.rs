//! LZH archives, in which each file follows its own header. `delharc` is built without its `std` feature,
//! which would bring a clock with it.

use std::io::{self, Read, Seek, SeekFrom};

use delharc::header::ext::{EXT_HEADER_FILENAME, EXT_HEADER_PATH};
use delharc::{LhaDecodeReader, LhaHeader};
use oxops_port::files::{FileError, Stream};

use super::{DAMAGED, Member, NAME_BYTES, Opened, Unpacker, require_few_entries, unreadable};

/// The longest header. One of level 3 could claim 4 GiB.
const HEADER_BYTES: u64 = 1 << 16;
/// Separates the folders of a path. It is part of no character, unlike the `\` of the oldest headers.
const SEPARATOR: u8 = 0xff;

struct Lzh(Box<dyn Stream>);

/// A member's key is the place of its header.
pub(super) fn open(mut stream: Box<dyn Stream>) -> Opened {
    let (mut members, mut key, length) = (Vec::new(), 0, stream.seek(SeekFrom::End(0))?);
    for count in 1.. {
        stream.seek(SeekFrom::Start(key))?;
        let header = LhaHeader::read(&mut Input(stream.by_ref().take(HEADER_BYTES))).map_err(damaged)?;
        let Some(header) = header else { break };
        require_few_entries(count)?;
        let is_link = header.parse_unix_permissions().is_some_and(|mode| mode.is_link());
        let name = path_of(&header);
        // A file whose name ends in the byte of `\` may be no folder, so `is_directory` will not do.
        if header.compression != *b"-lhd-" && !is_link && name.len() <= NAME_BYTES {
            members.push(Member { name, is_marked: false, key, size: header.original_size });
        }
        key = stream.stream_position()?.saturating_add(header.compressed_size);
        if key > length {
            return Err(unreadable(DAMAGED));
        }
    }
    Ok((Box::new(Lzh(stream)), members))
}

/// The library's own paths have every byte beyond ASCII escaped, and are split inside characters.
fn path_of(header: &LhaHeader) -> Vec<u8> {
    let extra = |kind| header.iter_extra().find_map(|extra| extra.strip_prefix(&[kind]));
    let name = extra(EXT_HEADER_FILENAME).unwrap_or(&header.filename);
    let path = [extra(EXT_HEADER_PATH).unwrap_or_default(), name].join(&SEPARATOR);
    let plain = |byte| if byte == SEPARATOR { b'/' } else { byte };
    path.into_iter().take_while(|&byte| byte != 0).map(plain).collect()
}

impl Unpacker for Lzh {
    fn unpack(&mut self, key: u64) -> Result<Vec<u8>, FileError> {
        self.0.seek(SeekFrom::Start(key))?;
        let mut entry = LhaDecodeReader::new(Input(&mut self.0)).map_err(damaged)?;
        if !entry.is_decoder_supported() {
            let method = entry.header().compression.escape_ascii();
            return Err(unreadable(format!("its method, {method}, is not supported")));
        }
        let (mut bytes, mut piece) = (Vec::new(), [0; 1 << 13]);
        while let length @ 1.. = delharc::Read::read_all(&mut entry, &mut piece).map_err(damaged)? {
            bytes.extend(&piece[..length]);
        }
        entry.crc_check().map_err(damaged)?;
        Ok(bytes)
    }
}

fn damaged<E>(_: E) -> FileError {
    unreadable(DAMAGED)
}

/// A reader, as `delharc` wants one.
struct Input<R>(R);

impl<R: Read> delharc::Read for Input<R> {
    type Error = io::Error;

    fn unexpected_eof() -> io::Error {
        io::ErrorKind::UnexpectedEof.into()
    }

    fn read_all(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut filled = 0;
        while filled < buffer.len() {
            match self.0.read(&mut buffer[filled..])? {
                0 => break,
                length => filled += length,
            }
        }
        Ok(filled)
    }
}
