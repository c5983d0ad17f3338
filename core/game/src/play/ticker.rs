//! Turning the time between frames into whole ticks.

use std::time::Duration;

use oxops_sim::TICK;

/// The most time that one frame makes up for. A slow machine draws fewer frames and the game keeps its
/// speed; but after a real stall, the game does not race to catch up.
const MAX_FRAME: Duration = Duration::from_millis(300);

/// Keeps the time that has passed but has not been simulated yet.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ticker {
    owed: Duration,
}

impl Ticker {
    /// One that is this far past its last tick, or as far as one can be.
    pub(crate) fn owing(owed: Duration) -> Self {
        Self { owed: owed.min(TICK - Duration::from_nanos(1)) }
    }

    /// The time since the last tick.
    pub(crate) fn owed(&self) -> Duration {
        self.owed
    }

    /// Lets a frame's time pass at `speed` times the usual rate, and gives the number of ticks now due.
    pub(crate) fn advance(&mut self, frame: Duration, speed: f32) -> u32 {
        self.owed += frame.min(MAX_FRAME).mul_f64(f64::from(speed));
        let due = (self.owed.as_nanos() / TICK.as_nanos()) as u32;
        self.owed -= TICK * due;
        due
    }

    /// How far the present is from the last tick towards the next, from 0 to 1.
    pub(crate) fn blend(&self) -> f32 {
        self.owed.div_duration_f32(TICK)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_runs_at_one_speed_at_any_frame_rate() {
        for frame_ms in [1, 4, 20, 50, 250] {
            let mut ticker = Ticker::default();
            let ticks: u32 =
                (0..3000 / frame_ms).map(|_| ticker.advance(Duration::from_millis(frame_ms), 1.0)).sum();
            assert_eq!(ticks, 100, "at {frame_ms} ms a frame");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut ticker = Ticker::default();
        assert_eq!(ticker.advance(Duration::from_secs(60), 1.0), 10);
        assert_eq!(ticker.advance(Duration::from_millis(30), 0.5), 0);
        assert_eq!(ticker.blend(), 0.5);
    }
}
