//! Picking a quality preset at the first start, by how fast frames come with each.

use std::time::Duration;

use oxops_config::Preset;

/// What is tried, in order, with the words for them in the settings.
const LADDER: [(Preset, &str); 4] =
    [(Preset::High, "high"), (Preset::Medium, "medium"), (Preset::Low, "low"), (Preset::Lowest, "lowest")];
/// The frame rate to hold, unless the cap is lower.
const GOAL: u32 = 60;
const TOLERANCE: f32 = 1.15;
/// A trial lasts this many frames or this long, but never fewer frames than the least.
const FRAMES: usize = 120;
const MIN_FRAMES: usize = 9;
const MAX_TRIAL: Duration = Duration::from_secs(2);

pub(crate) struct Calibration {
    /// The median frame of each trial so far.
    medians: Vec<Duration>,
    frames: Vec<Duration>,
}

impl Calibration {
    pub(crate) fn new() -> Self {
        Self { medians: Vec::with_capacity(LADDER.len()), frames: Vec::with_capacity(FRAMES) }
    }

    /// The preset that is being tried.
    pub(crate) fn preset(&self) -> Preset {
        LADDER[self.medians.len()].0
    }

    /// Takes note of a frame of a mission. Once a preset is picked, this names it and begins anew.
    pub(crate) fn observe(&mut self, frame: Duration, frame_cap: u32) -> Option<&'static str> {
        self.frames.push(frame);
        let is_long = self.frames.len() >= MIN_FRAMES && self.frames.iter().sum::<Duration>() >= MAX_TRIAL;
        if self.frames.len() < FRAMES && !is_long {
            return None;
        }
        self.frames.sort_unstable();
        self.medians.push(self.frames[self.frames.len() / 2]);
        self.frames.clear();

        let goal = Duration::from_secs(1) / if frame_cap == 0 { GOAL } else { frame_cap.min(GOAL) };
        let fastest = *self.medians.iter().min()?;
        if fastest > goal.mul_f32(TOLERANCE) && self.medians.len() < LADDER.len() {
            return None;
        }
        // If none holds the goal, as on a display of 50 Hz, the best is taken that is about as fast as any.
        let picked = self.medians.iter().position(|&median| median <= goal.max(fastest).mul_f32(TOLERANCE));
        self.medians.clear();
        picked.map(|rung| LADDER[rung].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is picked where the presets take so many milliseconds, and every tenth frame hitches.
    fn picked(milliseconds: [u64; 4], frame_cap: u32) -> &'static str {
        let mut calibration = Calibration::new();
        let observed = (0..1000).find_map(|frame| {
            let rung = LADDER.iter().position(|rung| rung.0 == calibration.preset()).unwrap();
            let time = milliseconds[rung] + if frame % 10 == 0 { 300 } else { 0 };
            calibration.observe(Duration::from_millis(time), frame_cap)
        });
        observed.unwrap()
    }

    #[test]
    fn the_best_preset_that_holds_the_rate_is_picked() {
        assert_eq!(picked([17, 17, 17, 17], 0), "high");
        assert_eq!(picked([33, 25, 17, 9], 0), "low");
        assert_eq!(picked([50, 34, 34, 34], 30), "medium");
        assert_eq!(picked([900, 500, 300, 100], 144), "lowest");
    }

    #[test]
    fn quality_is_not_given_up_for_nothing() {
        assert_eq!(picked([20, 20, 20, 20], 0), "high");
        assert_eq!(picked([66, 33, 33, 33], 0), "medium");
    }
}
