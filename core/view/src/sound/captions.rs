//! The names of the sounds that were just heard, for players who cannot hear them.

use glam::Vec3;
use oxops_i18n::Msg;

const MAX: usize = 5;
/// The ticks for which a caption stays, and over which it then fades.
const TICKS: u32 = 75;
const FADE_TICKS: f32 = 15.0;
/// Two like sounds share a caption if the cosine between their directions is above this.
const SAME_WAY: f32 = 0.7;
const OF_COMBAT: [Msg; 8] = [
    Msg("caption-gunfire"),
    Msg("caption-distant-gunfire"),
    Msg("caption-bullet"),
    Msg("caption-grenade"),
    Msg("caption-explosion"),
    Msg("caption-footsteps"),
    Msg("caption-reload"),
    Msg("caption-alert"),
];

/// A sound that was heard a moment ago.
#[derive(Clone, Copy, Debug)]
pub struct Caption {
    /// What it was.
    pub text: Msg,
    /// Where it was, unless it came from nowhere.
    pub position: Option<Vec3>,
    ticks_left: u32,
}

impl Caption {
    /// All that one can say.
    pub fn texts() -> impl Iterator<Item = Msg> {
        OF_COMBAT.into_iter().chain(super::logic::STOCK.iter().filter_map(|&(_, caption)| caption))
    }

    /// From 1 down to 0, as it goes.
    pub fn opacity(&self) -> f32 {
        (self.ticks_left as f32 / FADE_TICKS).min(1.0)
    }
}

/// Oldest first. A sound that goes on keeps its line.
#[derive(Debug)]
pub(super) struct Captions(pub(super) Vec<Caption>);

impl Captions {
    pub(super) fn new() -> Self {
        Self(Vec::with_capacity(MAX))
    }

    pub(super) fn age(&mut self) {
        self.0.retain_mut(|caption| {
            caption.ticks_left -= 1;
            caption.ticks_left > 0
        });
    }

    pub(super) fn add(&mut self, text: Msg, position: Option<Vec3>, ear: Vec3) {
        let way = |place: Vec3| (place - ear).normalize_or_zero();
        let is_same = |old: &&mut Caption| {
            old.text.0 == text.0
                && old.position.zip(position).is_none_or(|(a, b)| way(a).dot(way(b)) > SAME_WAY)
        };
        let (caption, is_full) = (Caption { text, position, ticks_left: TICKS }, self.0.len() == MAX);
        if let Some(old) = self.0.iter_mut().find(is_same) {
            *old = caption;
            return;
        }
        if is_full && let Some(stalest) = (0..MAX).min_by_key(|&line| self.0[line].ticks_left) {
            self.0.remove(stalest);
        }
        self.0.push(caption);
    }
}
