//! Where a battle's sides start, and where its objectives can go.

use glam::Vec3;

use crate::math::length;
use crate::record;

/// Where somebody begins a life.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Start {
    /// Their feet.
    pub position: Vec3,
    /// The way that they face.
    pub yaw: f32,
}

/// A place that both sides can walk to, and back from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Site {
    /// On the ground.
    pub position: Vec3,
    /// How far it is on the way from the first end to the second, by foot: from 0 to 1.
    pub along: f32,
    /// How much longer that way is through here, as a share of its length.
    pub detour: f32,
    /// The radius of the free floor round it.
    pub room: f32,
}

/// What a [`Layout`] is made from.
#[derive(Clone, Debug)]
pub struct Survey {
    /// Where the mission has the humans of each side. The first of the first side is its player. The second may have none.
    pub starts: [Vec<Start>; 2],
    /// How many starts each end should get, if there is room.
    pub wanted: usize,
    /// As in the [`Lineup`](super::Lineup).
    pub keeps_starts: bool,
}

/// A map's two ends, and the ground between them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// The starts at each end, the best first. Neither list is empty.
    pub ends: [Vec<Start>; 2],
    /// An even sample of the ground.
    pub sites: Vec<Site>,
}

impl Layout {
    /// The most starts at one end, and the most sites.
    pub const MAX_PLACES: usize = 1024;

    /// The mission's own starts, for a map that cannot be walked.
    pub fn plain(Survey { starts: [first, second], .. }: &Survey) -> Self {
        let cut = |starts: &Vec<Start>| starts.iter().take(Self::MAX_PLACES).copied().collect();
        Self { ends: [cut(first), cut(if second.is_empty() { first } else { second })], sites: Vec::new() }
    }

    /// The best place for an objective that is so far from the first end to the second, and away from some others.
    pub(crate) fn site(&self, along: f32, others: &[Vec3]) -> Vec3 {
        /// Ways that are no more than this much longer than the shortest are as good as it.
        const FREE_DETOUR: f32 = 0.3;
        /// A site is open enough with this much room, and far enough from another at this share of the way.
        const ROOMY: f32 = 20.0;
        const APART: f32 = 0.6;
        let [first, second] = self.ends.each_ref().map(|starts| starts[0].position);
        let span = length(second - first).max(1.0);
        let worth = |site: &Site| {
            let apart =
                others.iter().map(|&other| length(other - site.position) / span).fold(APART, f32::min);
            let detour = if others.is_empty() { site.detour } else { (site.detour - FREE_DETOUR).max(0.0) };
            1.5 * apart + 0.4 * site.room.min(ROOMY) / ROOMY - 5.0 * (site.along - along).abs() - detour
        };
        let best = self.sites.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)));
        best.map_or(if along < 0.5 { first } else { second }, |site| site.position)
    }

    pub(super) fn is_valid(&self) -> bool {
        let is_sound = |start: &Start| start.position.is_finite() && start.yaw.is_finite();
        self.ends.iter().all(|end| (1..=Self::MAX_PLACES).contains(&end.len()) && end.iter().all(is_sound))
            && self.sites.len() <= Self::MAX_PLACES
            && self.sites.iter().all(|site| site.position.is_finite())
    }
}

record!(Start { 0 position: Vec3, 1 yaw: f32 });
record!(Site { 0 position: Vec3, 1 along: f32, 2 detour: f32, 3 room: f32 });
record!(Layout { 0 ends: [Vec<Start>; 2], 1 sites: Vec<Site> });
