//! A sound file to samples, through symphonia.

use std::io::{Cursor, ErrorKind};

use oxops_port::audio::AudioError;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::MediaSourceStream;

/// The sample rates that are accepted, which is more than any recorder offers.
const RATES: std::ops::RangeInclusive<u32> = 1_000..=768_000;
/// A small compressed file can hold hours, so both the time and the memory of a sound are limited.
const LONGEST_SECONDS: usize = 300;
const LONGEST_SAMPLES: usize = 16 << 20;
/// Floating-point files may go past full scale, but not by more than this.
const MAX_LEVEL: f32 = 4.0;

/// The first channel of a sound file, at the file's own rate. It is never empty.
pub(crate) struct Recording {
    pub(crate) samples: Vec<f32>,
    pub(crate) rate: u32,
}

/// Decodes a file, whose format is told by its contents.
pub(crate) fn decode(file: &[u8]) -> Result<Recording, AudioError> {
    if file.is_empty() {
        return Err(bad("the file is empty"));
    }
    // Sounds come with missions, and symphonia has panicked on damaged headers before.
    std::panic::catch_unwind(|| read(file)).unwrap_or_else(|_| Err(bad("the file is damaged")))
}

fn read(file: &[u8]) -> Result<Recording, AudioError> {
    let mut file = file.to_vec();
    mend_wav_lengths(&mut file);
    let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
    let mut reader = symphonia::default::get_probe()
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
    let mut decoder = symphonia::default::get_codecs()
        .make_audio_decoder(parameters, &Default::default())
        .map_err(damaged)?;

    let most = LONGEST_SAMPLES.min(LONGEST_SECONDS * rate as usize);
    let mut samples = Vec::new();
    let mut channels: Vec<Vec<f32>> = Vec::new();
    while let Some(packet) = reader.next_packet().map_err(damaged)? {
        if packet.track_id != track {
            continue;
        }
        decoder.decode(&packet).map_err(damaged)?.copy_to_vecs_planar(&mut channels);
        samples.extend(channels.first().into_iter().flatten().copied().map(tame));
        if samples.len() > most {
            return Err(bad(format!("it is longer than the limit of {} seconds", most / rate as usize)));
        }
    }
    if samples.is_empty() {
        return Err(bad("it holds no samples"));
    }
    Ok(Recording { samples, rate })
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

fn bad(reason: impl Into<String>) -> AudioError {
    AudioError::BadSound(reason.into())
}

fn damaged(error: Error) -> AudioError {
    match error {
        Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => bad("the file is cut short"),
        other => bad(other.to_string()),
    }
}
