//! One thing that is shown, to whom, and the limits on it.

use glam::Vec3;

use super::{Anchor, Cue, CutScene, Element, Show};
use crate::PlayerId;

/// Further from the origin than any map reaches, and near enough for sums to stay finite.
const MAX_COORDINATE: f32 = 1e7;

/// Who is shown something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    /// Every player and spectator.
    #[default]
    All,
    /// The players who are on a team at the time.
    Team(i8),
    /// One player.
    Player(PlayerId),
}

/// Somebody who may be in an [`Audience`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    /// Their number.
    pub player: PlayerId,
    /// Their team. A spectator has none.
    pub team: Option<i8>,
}

impl Audience {
    /// Whether somebody is in it.
    pub fn includes(self, viewer: Viewer) -> bool {
        match self {
            Self::All => true,
            Self::Team(team) => viewer.team == Some(team),
            Self::Player(player) => viewer.player == player,
        }
    }
}

/// Why something cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message says it")]
pub enum ShowError {
    #[error("no more than {} things can be shown at one time", Show::MAX_ENTRIES)]
    TooManyEntries,
    #[error("no more than {} sounds and effects can start in one tick", Show::MAX_CUES)]
    TooManyCues,
    #[error("a name can have at most {} bytes", Entry::MAX_NAME_BYTES)]
    LongName,
    #[error("a text can have at most {} characters, and no control characters", Entry::MAX_TEXT_LENGTH)]
    BadText,
    #[error("a place or a number is out of range")]
    OutOfRange,
    #[error("a cut scene has 1 to {} shots, and lasts at most ten minutes", CutScene::MAX_SHOTS)]
    BadScene,
}

/// One thing that is shown. Its kind, its name and its audience tell it from every other.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// What logic calls it.
    pub name: String,
    /// Who is shown it.
    pub audience: Audience,
    /// Its words, which may be none.
    pub text: String,
    /// What it is.
    pub element: Element,
    /// The [tick](crate::World::show_tick) in which it came, or last changed.
    pub since: u32,
    /// The tick in which it goes by itself.
    pub until: Option<u32>,
    /// Whether logic has put that off, as it does by showing something briefly in every tick.
    pub is_renewed: bool,
    /// Those who have asked to skip a cut scene.
    pub skips: Vec<PlayerId>,
    /// How many of them it takes, once there is one.
    pub quorum: u16,
}

impl Entry {
    /// The most bytes in a name.
    pub const MAX_NAME_BYTES: usize = 64;
    /// The most characters in a text. The rest is cut off.
    pub const MAX_TEXT_LENGTH: usize = 240;

    /// The ticks since it came or changed, `blend` of the way through the tick `now`.
    pub fn age(&self, now: u32, blend: f32) -> f32 {
        (now.wrapping_sub(self.since).cast_signed() as f32 - (1.0 - blend)).max(0.0)
    }

    /// The tick in which it goes, if it is there for a set time that is long enough to fade away in.
    pub fn fades_at(&self) -> Option<u32> {
        const BRIEF: u32 = 20;
        self.until.filter(|until| !self.is_renewed && until.saturating_sub(self.since) > BRIEF)
    }

    /// How full a bar is, how dark a fade, or how far a prompt has been held: from 0 to 1.
    pub fn share(&self, now: u32, blend: f32) -> Option<f32> {
        let part =
            |done: f32, ticks: u32| if ticks == 0 { 1.0 } else { (done / ticks as f32).clamp(0.0, 1.0) };
        match self.element {
            Element::Bar { from, to, ticks } | Element::Fade { from, to, ticks } => {
                Some((from + (to - from) * part(self.age(now, blend), ticks)).clamp(0.0, 1.0))
            }
            Element::Prompt { hold: Some((start, ticks)) } => {
                Some(part(now.wrapping_sub(start).cast_signed() as f32 - (1.0 - blend), ticks))
            }
            _ => None,
        }
    }

    /// A cut scene shows its last picture in the tick in which it ends, and for good once the mission is decided.
    pub(super) fn is_live(&self, now: u32, is_decided: bool) -> bool {
        let is_scene = matches!(self.element, Element::Scene(_));
        self.until.is_none_or(|until| now < until || is_scene && (now == until || is_decided))
    }

    /// Refuses what logic cannot make.
    pub fn check(&self) -> Result<(), ShowError> {
        require(self.name.len() <= Self::MAX_NAME_BYTES, ShowError::LongName)?;
        require(is_tidy(&self.text), ShowError::BadText)?;
        require(self.skips.len() <= PlayerId::LIMIT.into(), ShowError::OutOfRange)?;
        match &self.element {
            Element::Marker { at, .. } => require(at.is_in_range(), ShowError::OutOfRange),
            Element::Bar { from, to, .. } | Element::Fade { from, to, .. } => {
                require(from.abs() <= MAX_COORDINATE && to.abs() <= MAX_COORDINATE, ShowError::OutOfRange)
            }
            Element::Scene(scene) => {
                scene.check()?;
                require(
                    self.until.is_some_and(|until| until <= self.since.saturating_add(scene.ticks())),
                    ShowError::BadScene,
                )
            }
            _ => Ok(()),
        }
    }
}

impl Anchor {
    pub(super) fn is_in_range(self) -> bool {
        !matches!(self, Self::Place(place) if !is_in_range(place))
    }
}

impl Cue {
    /// Refuses what logic cannot make.
    pub fn check(&self) -> Result<(), ShowError> {
        match self {
            Self::Sound { file, at, volume } => {
                require(is_tidy(file), ShowError::BadText)?;
                require(
                    at.is_none_or(is_in_range) && (0.0..=Self::MAX_VOLUME).contains(volume),
                    ShowError::OutOfRange,
                )
            }
            Self::Effect { at, .. } => require(is_in_range(*at), ShowError::OutOfRange),
        }
    }
}

pub(super) fn require(holds: bool, otherwise: ShowError) -> Result<(), ShowError> {
    if holds { Ok(()) } else { Err(otherwise) }
}

pub(super) fn is_in_range(place: Vec3) -> bool {
    place.abs().cmple(Vec3::splat(MAX_COORDINATE)).all()
}

/// A text without what could drive a terminal or turn a line round, and cut to length.
pub(crate) fn tidy(text: &str) -> impl Iterator<Item = char> {
    let is_plain = |it: &char| {
        *it == '\n' || !it.is_control() && !matches!(it, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(is_plain).take(Entry::MAX_TEXT_LENGTH)
}

pub(super) fn is_tidy(text: &str) -> bool {
    text.chars().eq(tidy(text))
}
