//! Times as the player is shown them.

use oxops_sim::measures::TICKS_PER_SECOND;

/// As in `2:05`.
pub(crate) fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `ticks` as minutes and seconds.
pub(crate) fn clock_time(ticks: u32) -> String {
    minutes_and_seconds((ticks / TICKS_PER_SECOND).into())
}
