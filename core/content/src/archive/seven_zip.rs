//! 7z archives. Most are solid: a block holds many files, and can be unpacked only from its start.

use std::io::{Read, SeekFrom};

use oxops_port::files::{FileError, Stream};
use sevenz_rust2::{
    Archive, ArchiveEntry, BlockDecoder, EncoderMethod, Error, Password, SIGNATURE_HEADER_SIZE,
};

use super::{DAMAGED, ENCRYPTED, Member, Opened, Unpacker, read_stated, require_few_entries, unreadable};
use crate::limits;

/// The most that the model of PPMd may take, which is made at once. LZMA's dictionary grows with what is read.
const MODEL_KIB: usize = (limits::SOLID_BYTES >> 10) as usize;

/// Methods that expand their input. One upon another could work for ever without giving a byte.
const COMPRESSORS: [&[u8]; 5] = [
    EncoderMethod::ID_LZMA,
    EncoderMethod::ID_LZMA2,
    EncoderMethod::ID_PPMD,
    EncoderMethod::ID_BZIP2,
    EncoderMethod::ID_DEFLATE,
];

struct SevenZip {
    stream: Box<dyn Stream>,
    archive: Archive,
    /// The solid block that was last read, and its files as far as they were unpacked.
    unpacked: Option<(usize, Vec<Vec<u8>>)>,
}

/// A member's key is its number.
pub(super) fn open(mut stream: Box<dyn Stream>) -> Opened {
    require_small_table(&mut stream)?;
    let archive =
        Archive::read_with_memory_limit(&mut stream, &Password::empty(), MODEL_KIB).map_err(refusal)?;
    require_few_entries(archive.files.len())?;
    let files = (0..).zip(&archive.files).filter(|(_, entry)| is_file(entry));
    let members = files
        .map(|(key, entry)| Member {
            name: entry.name.clone().into(),
            is_marked: true,
            key,
            size: entry.size,
        })
        .collect();
    Ok((Box::new(SevenZip { stream, archive, unpacked: None }), members))
}

fn is_file(entry: &ArchiveEntry) -> bool {
    // The upper half of the attributes is a Unix mode.
    const UNIX_TYPE: u32 = 0o170_000 << 16;
    const UNIX_LINK: u32 = 0o120_000 << 16;
    const REPARSE_POINT: u32 = 0x400;
    let attributes = entry.windows_attributes;
    let is_link = attributes & UNIX_TYPE == UNIX_LINK || attributes & REPARSE_POINT != 0;
    !(entry.is_directory || entry.is_anti_item || is_link)
}

impl Unpacker for SevenZip {
    fn unpack(&mut self, key: u64) -> Result<Vec<u8>, FileError> {
        let (number, map) = (key as usize, &self.archive.stream_map);
        let block = map.file_block_index[number].filter(|_| self.archive.files[number].has_stream);
        let Some(block) = block else { return Ok(Vec::new()) };
        let place = number - map.block_first_file_index[block];
        let known = self.unpacked.as_ref().filter(|(known, _)| *known == block).map(|(_, files)| files);
        if let Some(bytes) = known.and_then(|files| files.get(place)) {
            return Ok(bytes.clone());
        }
        // Going twice as far each time keeps the work of reading every file in proportion to the block.
        let ahead = 2 * known.into_iter().flatten().map(|file| file.len() as u64).sum::<u64>();
        self.unpack_start(block, place, ahead)
    }
}

impl SevenZip {
    /// Unpacks a block as far as the file at `place` in it, and then on to `ahead` bytes. Gives that file.
    fn unpack_start(&mut self, block: usize, place: usize, ahead: u64) -> Result<Vec<u8>, FileError> {
        let methods: Vec<_> =
            self.archive.blocks[block].coders.iter().map(|it| it.encoder_method_id()).collect();
        if methods.iter().filter(|method| COMPRESSORS.contains(method)).count() > 1 {
            return Err(unreadable("it is compressed several times over"));
        }
        let memory = if methods.contains(&EncoderMethod::ID_PPMD) { MODEL_KIB } else { usize::MAX >> 10 };
        let (threads, password) = (1, Password::empty());
        let decoder = BlockDecoder::new_with_memory_limit(
            threads,
            memory,
            block,
            &self.archive,
            &password,
            &mut self.stream,
        );

        let ends = decoder.entries().iter().scan(0, |end: &mut u64, entry| {
            *end = end.saturating_add(entry.size);
            Some(*end)
        });
        let within_reach = ends.take_while(|&end| end <= limits::SOLID_BYTES).enumerate();
        let count = within_reach.take_while(|&(at, end)| at <= place || end <= ahead).count();
        if count <= place {
            let limit = limits::SOLID_BYTES;
            return Err(unreadable(format!(
                "a file lies deeper in a solid block than the limit of {limit} bytes"
            )));
        }
        let is_solid = decoder.entry_count() > 1;
        if is_solid {
            self.unpacked = None;
        }
        let mut files = Vec::new();
        let outcome = decoder.for_each_entries(&mut |entry, reader| {
            let Ok(mut bytes) = read_stated(reader, entry.size) else { return Ok(false) };
            bytes.shrink_to_fit();
            files.push(bytes);
            Ok(files.len() < count)
        });
        // Damage further on is no concern of this file's.
        let file = files.get(place).cloned();
        if is_solid {
            self.unpacked = Some((block, files));
        }
        file.ok_or_else(|| outcome.map_or_else(refusal, |_| unreadable(DAMAGED)))
    }
}

fn refusal(error: Error) -> FileError {
    match error {
        Error::UnsupportedCompressionMethod(name) if name == EncoderMethod::AES256_SHA256.name() => {
            unreadable(ENCRYPTED)
        }
        Error::UnsupportedCompressionMethod(name) => {
            unreadable(format!("its method, {name}, is not supported"))
        }
        Error::MaxMemLimited { max_kb, .. } => {
            unreadable(format!("it needs more memory than the limit of {} MiB", max_kb >> 10))
        }
        _ => unreadable(DAMAGED),
    }
}

/// Refuses a table of contents that is too long. The library makes room for an entry of 96 bytes for each byte
/// of it, and its own limit cannot be set low, as that is also the limit on the table's dictionary.
fn require_small_table(stream: &mut dyn Stream) -> Result<(), FileError> {
    const PLACE_AT: usize = 12;
    const COMPRESSED_TABLE: u8 = 0x17;
    let limit = limits::SEVEN_ZIP_TABLE_BYTES;
    let too_long = || unreadable(format!("its table of contents is larger than the limit of {limit} bytes"));
    let mut start = [0; SIGNATURE_HEADER_SIZE as usize];
    stream.read_exact(&mut start).map_err(|_| unreadable(DAMAGED))?;
    let [offset, length] = [0, 1].map(|at| u64::from_le_bytes(start[PLACE_AT..].as_chunks().0[at]));
    if length > limit {
        return Err(too_long());
    }
    let place = SeekFrom::Start(offset.saturating_add(SIGNATURE_HEADER_SIZE));
    stream.seek(place).map_err(|_| unreadable(DAMAGED))?;
    let mut table = Vec::new();
    stream.take(length).read_to_end(&mut table).map_err(|_| unreadable(DAMAGED))?;
    match table.split_first() {
        Some((&COMPRESSED_TABLE, description)) => match Fields(description).unpacked_size() {
            Some(size) if size <= limit => Ok(()),
            Some(_) => Err(too_long()),
            None => Err(unreadable("it needs a password, or is damaged")),
        },
        Some(_) => Ok(()),
        None => Err(unreadable(DAMAGED)),
    }
}

/// What is left of the description of a compressed table. 7-Zip's `7zFormat.txt` calls it `StreamsInfo`.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    /// The size of a table that is one stream under one method, as every table without a password is.
    fn unpacked_size(mut self) -> Option<u64> {
        const END: u8 = 0x00;
        const PACK_INFO: u8 = 0x06;
        const UNPACK_INFO: u8 = 0x07;
        const SIZE: u8 = 0x09;
        const CRC: u8 = 0x0a;
        const FOLDER: u8 = 0x0b;
        const UNPACK_SIZE: u8 = 0x0c;
        const ID_LENGTH: u8 = 0x0f;
        const HAS_PROPERTIES: u8 = 0x20;

        self.expect(&[PACK_INFO])?;
        self.number()?;
        self.expect(&[1, SIZE])?;
        self.number()?;
        if self.expect(&[CRC, 1]).is_some() {
            self.skip(4)?;
        }
        self.expect(&[END, UNPACK_INFO, FOLDER, 1, 0, 1])?;
        let flags = self.byte().filter(|flags| flags & !(ID_LENGTH | HAS_PROPERTIES) == 0)?;
        self.skip((flags & ID_LENGTH).into())?;
        if flags & HAS_PROPERTIES != 0 {
            let length = self.number()?;
            self.skip(length)?;
        }
        self.expect(&[UNPACK_SIZE])?;
        self.number()
    }

    fn expect(&mut self, bytes: &[u8]) -> Option<()> {
        self.0.strip_prefix(bytes).map(|rest| self.0 = rest)
    }

    fn skip(&mut self, length: u64) -> Option<()> {
        self.0.get(usize::try_from(length).ok()?..).map(|rest| self.0 = rest)
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// The first byte has a leading 1 for each byte that follows, and then the highest bits.
    fn number(&mut self) -> Option<u64> {
        let first = self.byte()?;
        let more = first.leading_ones();
        let high = (u64::from(first) & 0x7f >> more).unbounded_shl(8 * more);
        (0..more).try_fold(high, |number, at| Some(number | u64::from(self.byte()?) << (8 * at)))
    }
}
