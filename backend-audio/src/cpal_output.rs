//! The platform's default sound device, through cpal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize, SupportedStreamConfig,
};
use oxops_port::audio::{AudioError, Output, PREFERRED_RATE, Source, StereoFrame};

/// The frames asked for in one callback, about 11 ms. Some hosts' own choice is ten times that.
const PERIOD: u32 = 512;

/// Plays on the default device of the default host: ALSA, WASAPI or Core Audio.
#[derive(Default)]
pub struct CpalOutput {
    stream: Option<Stream>,
    lost: Arc<AtomicBool>,
}

impl Output for CpalOutput {
    fn start(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError> {
        self.stream = None;
        self.lost = Arc::default();
        let (stream, rate) =
            open(source, Arc::clone(&self.lost)).map_err(|error| AudioError::NoDevice(error.to_string()))?;
        self.stream = Some(stream);
        Ok(rate)
    }

    fn is_lost(&mut self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }
}

/// Keeps ALSA from printing on this thread. Without a sound card it prints dozens of lines at each try,
/// whichever library opens it. Elsewhere than on Linux this does nothing.
pub fn hush_alsa() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}

fn open(source: Box<dyn Source>, lost: Arc<AtomicBool>) -> Result<(Stream, u32), cpal::Error> {
    hush_alsa();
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
    let stream = build(&device, config, source, lost)?;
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
    lost: Arc<AtomicBool>,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels.max(1));
    let mut frames = [[0.0; 2]; PERIOD as usize];
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        for samples in samples.chunks_mut(frames.len() * channels) {
            let frames = &mut frames[..samples.len() / channels];
            source.fill(frames);
            for (speakers, frame) in samples.chunks_exact_mut(channels).zip(frames) {
                spread(*frame, speakers);
            }
        }
    };
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            lost.store(true, Ordering::Relaxed);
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
    fn a_frame_fits_any_number_of_speakers() {
        let (mut mono, mut surround) = ([0.0f32], [1u8; 6]);
        spread([0.5, 0.0], &mut mono);
        spread([0.5, -0.5], &mut surround);
        assert_eq!(mono, [0.25]);
        assert_eq!(surround, [192, 64, 128, 128, 128, 128]);
    }
}
