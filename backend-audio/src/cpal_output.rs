//! The platform's default sound device, through cpal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize, SupportedStreamConfig,
};
use oxops_port::audio::{AudioError, Output, PREFERRED_RATE, Source, StereoFrame};

use crate::alsa_log;

/// The frames asked for in one callback, about 11 ms. Some hosts' own choice is ten times that.
const PERIOD: u32 = 512;
/// A stream that has had nothing but errors for this long will not recover. Through ALSA's bridge to
/// PulseAudio, a sound one has them until the server first tells the time, which can take two seconds.
const PATIENCE: Duration = Duration::from_secs(4);
/// How long a stream is given to close.
const CLOSING: Duration = Duration::from_millis(200);

/// Plays on the default device of the default host: PulseAudio or PipeWire if one is running, else ALSA;
/// WASAPI; or Core Audio.
#[derive(Default)]
pub struct CpalOutput {
    stream: Option<Stream>,
    health: Arc<Health>,
    /// When the stream was first seen to be stalled.
    stalled_since: Option<Instant>,
}

/// What the stream's callbacks have found.
#[derive(Default)]
struct Health {
    is_gone: AtomicBool,
    /// Whether there has been an error since the last fill.
    is_stalled: AtomicBool,
    /// Whether there has been a fill since the game last asked.
    has_filled: AtomicBool,
}

impl Health {
    fn on_fill(&self) {
        self.is_stalled.store(false, Ordering::Relaxed);
        self.has_filled.store(true, Ordering::Relaxed);
    }

    /// Most errors pass, and only time tells which.
    fn on_error(&self, kind: ErrorKind) {
        use ErrorKind::{DeviceNotAvailable, HostUnavailable, StreamInvalidated};
        alsa_log::catch();
        if matches!(kind, DeviceNotAvailable | HostUnavailable | StreamInvalidated) {
            self.is_gone.store(true, Ordering::Relaxed);
        }
        if self.is_stalled.swap(true, Ordering::Relaxed) {
            // cpal tries again at once, and would take a whole core.
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

impl CpalOutput {
    /// On another thread, as cpal waits for ever to close a stream that PulseAudio has removed.
    fn close(&mut self) {
        let Some(stream) = self.stream.take() else { return };
        let (alive, closed) = mpsc::channel::<()>();
        std::thread::spawn(move || {
            alsa_log::catch();
            drop((stream, alive));
        });
        closed.recv_timeout(CLOSING).ok();
    }

    fn is_lost_at(&mut self, now: Instant) -> bool {
        let Health { is_gone, is_stalled, has_filled } = &*self.health;
        if has_filled.swap(false, Ordering::Relaxed) || !is_stalled.load(Ordering::Relaxed) {
            self.stalled_since = None;
        } else if now - *self.stalled_since.get_or_insert(now) > PATIENCE {
            return true;
        }
        is_gone.load(Ordering::Relaxed)
    }
}

impl Drop for CpalOutput {
    fn drop(&mut self) {
        self.close();
    }
}

impl Output for CpalOutput {
    fn start(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError> {
        *self = Self::default();
        let (stream, rate) = open(source, Arc::clone(&self.health))
            .map_err(|error| AudioError::NoDevice(error.to_string()))?;
        self.stream = Some(stream);
        Ok(rate)
    }

    fn is_lost(&mut self) -> bool {
        self.is_lost_at(Instant::now())
    }
}

fn open(source: Box<dyn Source>, health: Arc<Health>) -> Result<(Stream, u32), cpal::Error> {
    alsa_log::catch();
    let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    let supported = choose_config(&device)?;
    let mut config = supported.config();
    if let SupportedBufferSize::Range { min, max } = *supported.buffer_size() {
        config.buffer_size = BufferSize::Fixed(PERIOD.min(max).max(min));
    }
    let build = match supported.sample_format() {
        SampleFormat::F32 => build::<f32>,
        SampleFormat::F64 => build::<f64>,
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::U8 => build::<u8>,
        SampleFormat::U16 => build::<u16>,
        other => {
            let message = format!("the device takes only {other} samples");
            return Err(cpal::Error::with_message(ErrorKind::UnsupportedConfig, message));
        }
    };
    let rate = config.sample_rate;
    let stream = build(&device, config, source, health)?;
    stream.play()?;
    Ok((stream, rate))
}

/// What the mixer makes, if the device takes that, and otherwise the device's own choice.
fn choose_config(device: &Device) -> Result<SupportedStreamConfig, cpal::Error> {
    let ideal = device
        .supported_output_configs()?
        .filter(|range| range.channels() == 2 && range.sample_format() == SampleFormat::F32)
        .find_map(|range| range.try_with_sample_rate(PREFERRED_RATE));
    ideal.map_or_else(|| device.default_output_config(), Ok)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mut source: Box<dyn Source>,
    health: Arc<Health>,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels.max(1));
    let mut frames = [[0.0; 2]; PERIOD as usize];
    let on_error = {
        let health = Arc::clone(&health);
        move |error: cpal::Error| health.on_error(error.kind())
    };
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        health.on_fill();
        for samples in samples.chunks_mut(frames.len() * channels) {
            let frames = &mut frames[..samples.len() / channels];
            source.fill(frames);
            for (speakers, frame) in samples.chunks_exact_mut(channels).zip(frames) {
                spread(*frame, speakers);
            }
        }
    };
    device.build_output_stream(config, fill, on_error, None)
}

/// One speaker gets both ears. Of more than two, the front pair get one each.
fn spread<T: SizedSample + FromSample<f32>>([left, right]: StereoFrame, speakers: &mut [T]) {
    match speakers {
        [] => {}
        [only] => *only = T::from_sample((left + right) / 2.0),
        [first, second, others @ ..] => {
            *first = T::from_sample(left);
            *second = T::from_sample(right);
            others.fill(T::EQUILIBRIUM);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_lose_a_stream_only_if_it_never_goes_on() {
        let (mut output, start) = (CpalOutput::default(), Instant::now());
        for step in 0..10 {
            output.health.on_fill();
            output.health.on_error(ErrorKind::BackendError);
            assert!(!output.is_lost_at(start + PATIENCE * step));
        }
        assert!(!output.is_lost_at(start + PATIENCE * 10));
        assert!(output.is_lost_at(start + PATIENCE * 12));
    }

    #[test]
    fn a_frame_fits_any_number_of_speakers() {
        let (mut mono, mut surround) = ([0.0f32], [1u8; 6]);
        spread([0.5, 0.0], &mut mono);
        spread([0.5, -0.5], &mut surround);
        assert_eq!(mono, [0.25]);
        assert_eq!(surround, [192, 64, 128, 128, 128, 128]);
    }
}
