//! Samples to an Ogg Vorbis file.

use std::num::{NonZeroU8, NonZeroU32};

use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder, VorbisError};

/// The encoder takes much longer over one big block than over many small ones.
const BLOCK: usize = 2048;

/// Encodes channels of equal length, at a quality from -0.2 to 1.
pub(super) fn encode(channels: &[Vec<f32>], rate: u32, quality: f32) -> Vec<u8> {
    let write = || -> Result<Vec<u8>, VorbisError> {
        let rate = NonZeroU32::new(rate).expect("a sound has a rate");
        let count = NonZeroU8::new(channels.len() as u8).expect("a sound has a channel");
        let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), 1)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
                target_quality: quality,
            })
            .build()?;
        for start in (0..channels[0].len()).step_by(BLOCK) {
            let block = channels.iter().map(|channel| &channel[start..channel.len().min(start + BLOCK)]);
            encoder.encode_audio_block(block.collect::<Vec<_>>())?;
        }
        encoder.finish()
    };
    write().expect("the encoder takes these rates and qualities")
}
