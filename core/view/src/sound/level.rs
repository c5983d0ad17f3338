//! The original's scale of loudness: levels from -100 (silence) to 100 (as recorded), half a decibel apart.

use super::SoundOptions;

/// A sound is played only if it is nearer than this.
pub(super) const RANGE: f32 = 335.0;
const FULL: i32 = 100;
const LEVELS_PER_TENFOLD: f32 = 40.0;
/// Below this master volume nothing is heard.
const MUTE: f32 = 0.01;

/// The level of a sound at a distance. It fades evenly in decibels, to -50 at the edge of hearing.
pub(super) fn classic(volume: i32, distance: f32) -> i32 {
    (volume.clamp(-FULL, FULL) as f32 * (1.0 - distance / RANGE)) as i32
}

/// The factor for a distance in spatial mode, which is that of OpenXOPS's stereo mixer.
pub(super) fn spatial_fade(distance: f32) -> f32 {
    1.0 / (1.0 + 0.05 * (distance - 1.0).max(0.0))
}

/// The factor for a level, at the volumes set. The master volume squeezes the scale towards its bottom.
pub(super) fn gain(level: i32, options: &SoundOptions) -> f32 {
    if options.master_volume < MUTE {
        return 0.0;
    }
    let top = FULL - (-LEVELS_PER_TENFOLD * options.master_volume.log10()) as i32;
    let squeezed = ((level.clamp(-FULL, FULL) + FULL) * (top + FULL) - 2 * FULL * FULL) / (2 * FULL);
    10f32.powf((squeezed - FULL) as f32 / LEVELS_PER_TENFOLD) * options.effects_volume
}

/// The factor that the master volume gives a sound at full level, for those that are not the mission's.
pub(super) fn master(options: &SoundOptions) -> f32 {
    gain(FULL, &SoundOptions { effects_volume: 1.0, ..*options })
}
