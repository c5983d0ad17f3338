//! Where a team's bots have lately seen enemies.

use glam::Vec3;
use oxops_sim::record;

const MAX_REPORTS: usize = 16;
/// Sightings nearer to each other than this are one report.
const SAME_PLACE: f32 = 120.0;

#[derive(Clone)]
pub(super) struct Radio {
    pub(super) team: i8,
    /// Each with its tick.
    reports: Vec<(Vec3, u32)>,
}

record!(Radio { 0 team: i8, 1 reports: Vec<(Vec3, u32)> });

impl Radio {
    pub(super) fn new(team: i8) -> Self {
        Self { team, reports: Vec::new() }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.reports.len() <= MAX_REPORTS && self.reports.iter().all(|(place, _)| place.is_finite())
    }

    pub(super) fn report(&mut self, place: Vec3, now: u32) {
        let same =
            self.reports.iter().position(|(old, _)| old.distance_squared(place) < SAME_PLACE * SAME_PLACE);
        let oldest = || (0..MAX_REPORTS).min_by_key(|&at| self.reports.get(at).map(|&(_, tick)| tick));
        match same.or_else(oldest).and_then(|at| self.reports.get_mut(at)) {
            Some(report) => *report = (place, now),
            None => self.reports.push((place, now)),
        }
    }

    /// Takes back the reports of a place where nobody is any more.
    pub(super) fn clear(&mut self, place: Vec3) {
        self.reports.retain(|(old, _)| old.distance_squared(place) > SAME_PLACE * SAME_PLACE / 16.0);
    }

    /// The nearest report that is no older than a tick.
    pub(super) fn nearest(&self, to: Vec3, since: u32) -> Option<Vec3> {
        let fresh = self.reports.iter().filter(|&&(_, tick)| tick >= since).map(|&(place, _)| place);
        fresh.min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
    }
}
