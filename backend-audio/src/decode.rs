//! A sound file to samples, through symphonia.

use std::io::{Cursor, ErrorKind};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use oxops_port::audio::{AudioError, StereoFrame};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

/// The sample rates that are accepted, which is more than any recorder offers.
const RATES: std::ops::RangeInclusive<u32> = 1_000..=768_000;
/// A small compressed file can hold hours, so both the time and the memory of a sound are limited.
const MAX_SECONDS: usize = 300;
const MAX_SAMPLES: usize = 16 << 20;
/// Floating-point files may go past full scale, but not by more than this.
const MAX_LEVEL: f32 = 4.0;

/// The first channel of a sound file, at the file's own rate. It is never empty.
pub(crate) struct Recording {
    pub(crate) samples: Vec<f32>,
    pub(crate) rate: u32,
}

/// Decodes the whole of a file.
pub(crate) fn decode(file: &[u8]) -> Result<Recording, AudioError> {
    let mut decoder = Decoder::open(file.to_vec())?;
    let rate = decoder.rate;
    let most = MAX_SAMPLES.min(MAX_SECONDS * rate as usize);
    let mut samples = Vec::new();
    while let Some(frames) = decoder.next_frames()? {
        samples.extend(frames.map(|[left, _]| left));
        if samples.len() > most {
            return Err(bad(format!("it is longer than the limit of {} seconds", most / rate as usize)));
        }
    }
    if samples.is_empty() {
        return Err(bad("it holds no samples"));
    }
    Ok(Recording { samples, rate })
}

/// A file that is being read, whose format is told by its contents.
pub(crate) struct Decoder {
    pub(crate) rate: u32,
    file: Arc<[u8]>,
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    channels: Vec<Vec<f32>>,
}

impl Decoder {
    pub(crate) fn open(mut file: Vec<u8>) -> Result<Self, AudioError> {
        if file.is_empty() {
            return Err(bad("the file is empty"));
        }
        mend_wav_lengths(&mut file);
        guarded(|| Self::at_start(file.into()))
    }

    fn at_start(file: Arc<[u8]>) -> Result<Self, AudioError> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(Arc::clone(&file))), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Hint::new(), stream, Default::default(), Default::default())
            .map_err(|error| match error {
                Error::Unsupported(_) => bad("it is not a WAV, Ogg Vorbis, FLAC or MP3 file of a known kind"),
                other => damaged(other),
            })?;
        let (track, parameters) = reader
            .default_track(TrackType::Audio)
            .and_then(|track| Some((track.id, track.codec_params.as_ref()?.audio()?)))
            .ok_or_else(|| bad("it holds no sound"))?;
        let rate = parameters.sample_rate.unwrap_or(0);
        if !RATES.contains(&rate) {
            return Err(bad(format!(
                "its sample rate is {rate} Hz, expected {} to {}",
                RATES.start(),
                RATES.end()
            )));
        }
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(parameters, &Default::default())
            .map_err(damaged)?;
        Ok(Self { rate, file, reader, codec, track, channels: Vec::new() })
    }

    /// Goes back to the start. Opening the file anew does that to the sample, as seeking does not in every format.
    pub(crate) fn rewind(&mut self) -> Result<(), AudioError> {
        *self = guarded(|| Self::at_start(Arc::clone(&self.file)))?;
        Ok(())
    }

    /// The first two channels of the next packet, or `None` at the end. A single channel serves for both.
    pub(crate) fn next_frames(&mut self) -> Result<Option<impl Iterator<Item = StereoFrame>>, AudioError> {
        let has_more = guarded(|| {
            while let Some(packet) = self.reader.next_packet().map_err(damaged)? {
                if packet.track_id == self.track {
                    self.codec.decode(&packet).map_err(damaged)?.copy_to_vecs_planar(&mut self.channels);
                    return Ok(true);
                }
            }
            Ok(false)
        })?;
        let left = self.channels.first().map_or(&[][..], Vec::as_slice);
        let right = self.channels.get(1).map_or(left, Vec::as_slice);
        Ok(has_more.then(|| left.iter().zip(right).map(|(&left, &right)| [tame(left), tame(right)])))
    }
}

/// Sounds come with missions, and symphonia has panicked on damaged headers before.
fn guarded<T>(work: impl FnOnce() -> Result<T, AudioError>) -> Result<T, AudioError> {
    std::panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(bad("the file is damaged")))
}

/// Makes the two lengths of a WAV fit the file. A program that writes to a pipe, or is stopped, leaves them too
/// large or at 0, and symphonia would refuse the whole sound.
fn mend_wav_lengths(file: &mut [u8]) -> Option<()> {
    /// A chunk's name and length.
    const HEADER: usize = 8;
    let length_of = |file: &[u8], chunk: usize| {
        Some(u32::from_le_bytes(*file.get(chunk..)?.get(4..)?.first_chunk()?) as usize)
    };
    if !file.starts_with(b"RIFF") || file.get(HEADER..HEADER + 4)? != b"WAVE" {
        return None;
    }
    let mut data = HEADER + 4;
    while !file.get(data..)?.starts_with(b"data") {
        data = (data + HEADER).checked_add(length_of(file, data)?.checked_next_multiple_of(2)?)?;
    }
    let (stated, present) = (length_of(file, data)?, file.len() - data - HEADER);
    let is_unfinished = stated == 0 && length_of(file, 0)? <= data;
    let samples = if is_unfinished { present } else { stated.min(present) };
    for (chunk, length) in [(0, file.len() - HEADER), (data, samples)] {
        file[chunk + 4..chunk + HEADER].copy_from_slice(&u32::try_from(length).ok()?.to_le_bytes());
    }
    Some(())
}

/// One infinity or NaN would silence the mixer's filters for good.
fn tame(sample: f32) -> f32 {
    if sample.is_nan() { 0.0 } else { sample.clamp(-MAX_LEVEL, MAX_LEVEL) }
}

pub(crate) fn bad(reason: impl Into<String>) -> AudioError {
    AudioError::BadSound(reason.into())
}

fn damaged(error: Error) -> AudioError {
    match error {
        Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => bad("the file is cut short"),
        other => bad(other.to_string()),
    }
}
