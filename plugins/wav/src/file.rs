//! A 16-bit stereo WAV file that is whole after every write, in case the game is killed.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::Path;

use oxops_plugin_sdk::port::audio::StereoFrame;

const PCM: u16 = 1;
const CHANNELS: u16 = 2;
const FRAME_BYTES: u16 = 4;
/// The bytes that the first size counts, besides the samples.
const HEADER_BYTES: u32 = 36;
/// Many programs read the sizes as signed.
const MAX_SAMPLE_BYTES: u32 = i32::MAX as u32 - HEADER_BYTES;
const LAST_NUMBER: u32 = 9999;

pub(crate) struct WavFile {
    file: File,
    rate: u32,
    sample_bytes: u32,
}

impl WavFile {
    /// Makes a new file, with a number added to its name if that is taken.
    pub(crate) fn create(path: &Path, rate: u32) -> io::Result<Self> {
        let stem = path.file_stem().unwrap_or_default().display();
        let names = std::iter::once(path.to_owned())
            .chain((2..=LAST_NUMBER).map(|number| path.with_file_name(format!("{stem}-{number}.wav"))));
        let is_taken = |made: &io::Result<Self>| {
            made.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists)
        };
        let mut attempts = names.map(|name| Self::begin(File::create_new(&name)?, &name, rate));
        attempts.find(|made| !is_taken(made)).ok_or(ErrorKind::AlreadyExists)?
    }

    /// Writes the header into `file`, which has just been made at `path`.
    fn begin(file: File, path: &Path, rate: u32) -> io::Result<Self> {
        let mut wav = Self { file, rate, sample_bytes: 0 };
        if let Err(error) = wav.write_header() {
            // The game keeps trying, and would leave an empty file on a full disk each time.
            drop(wav);
            std::fs::remove_file(path).ok();
            return Err(error);
        }
        Ok(wav)
    }

    pub(crate) fn append(&mut self, frames: &[StereoFrame]) -> io::Result<()> {
        let encode = |sample: &f32| ((sample * f32::from(i16::MAX)).round() as i16).to_le_bytes();
        let bytes: Vec<u8> = frames.as_flattened().iter().flat_map(encode).collect();
        let total = self.sample_bytes + bytes.len() as u32;
        if total > MAX_SAMPLE_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(&bytes)?;
        self.sample_bytes = total;
        self.write_header()
    }

    fn write_header(&mut self) -> io::Result<()> {
        let header: [&[u8]; 12] = [
            b"RIFF",
            &(HEADER_BYTES + self.sample_bytes).to_le_bytes(),
            b"WAVEfmt ",
            &16_u32.to_le_bytes(),
            &PCM.to_le_bytes(),
            &CHANNELS.to_le_bytes(),
            &self.rate.to_le_bytes(),
            &(self.rate * u32::from(FRAME_BYTES)).to_le_bytes(),
            &FRAME_BYTES.to_le_bytes(),
            &(8 * FRAME_BYTES / CHANNELS).to_le_bytes(),
            b"data",
            &self.sample_bytes.to_le_bytes(),
        ];
        self.file.rewind()?;
        self.file.write_all(&header.concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_takes_no_header_is_not_left_behind() {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().join("game.wav");
        File::create_new(&path).unwrap();
        let unwritable = File::open(&path).unwrap();
        assert!(WavFile::begin(unwritable, &path, 8000).is_err());
        assert!(!path.exists());
    }
}
