//! The kinds of thing that can be shown.

use glam::Vec3;

use super::{CutScene, Shot};
use crate::PlayerId;
use crate::operators::Thing;

/// Declares an enum of which authors pick a case by its name. The first is the default.
macro_rules! choices {
    ($(#[$about:meta])* $name:ident { $first:ident $first_word:literal $(, $case:ident $word:literal)* $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            #[doc = concat!("`", $first_word, "`")]
            #[default]
            #[serde(rename = $first_word)]
            $first,
            $(
                #[doc = concat!("`", $word, "`")]
                #[serde(rename = $word)]
                $case,
            )*
        }

        impl $name {
            /// Every case.
            pub const ALL: &[Self] = &[Self::$first $(, Self::$case)*];
            /// Their names, in the same order.
            pub const NAMES: &[&str] = &[$first_word $(, $word)*];

            /// What authors call it.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The case with a name.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|case| case.name() == name)
            }
        }
    };
}

pub(crate) use choices;

choices! {
    /// How an objective stands.
    Progress { Open "open", Done "done", Failed "failed" }
}

choices! {
    /// The outline of a marker, by which it is told from others without its colour.
    Shape { Diamond "diamond", Circle "circle", Square "square", Triangle "triangle", Cross "cross", Star "star", Flag "flag" }
}

choices! {
    /// The colour of a marker.
    Tint { Yellow "yellow", Blue "blue", Red "red", Green "green", White "white" }
}

choices! {
    /// Where on the screen a text is.
    Spot { Top "top", Centre "centre", Bottom "bottom" }
}

choices! {
    /// Something to see that does no harm.
    Effect {
        Explosion "explosion", Smoke "smoke", Sparks "sparks", Dust "dust", Flash "flash", Blood "blood", Shake "shake",
    }
}

choices! {
    /// Which case of [`Element`] something is.
    Kind {
        Objective "objective", Marker "marker", Countdown "countdown", Counter "counter", Bar "bar", Prompt "prompt",
        Text "text", Scene "scene", Fade "fade", Lock "lock", Music "music", Reason "reason", Score "score",
        Public "public",
    }
}

/// What a marker is on, or a camera looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// A fixed place.
    Place(Vec3),
    /// Something that may move, for as long as it is there.
    Thing(Thing),
}

impl Default for Anchor {
    fn default() -> Self {
        Self::Place(Vec3::ZERO)
    }
}

/// Whose score something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    /// A team's.
    Team(i8),
    /// A player's.
    Player(PlayerId),
}

/// What an [`Entry`](super::Entry) is. The entry's text goes with it.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Element {
    /// A line in the list of objectives.
    Objective(Progress),
    /// A sign in the world, which shows through walls.
    Marker { at: Anchor, shape: Shape, colour: Tint },
    /// The time until a tick.
    Countdown { ends_at: u32 },
    /// A number, perhaps out of another.
    Counter { value: i32, of: Option<i32> },
    /// A bar that goes from one share to another in so many ticks.
    Bar { from: f32, to: f32, ticks: u32 },
    /// What the Use key would do. While that is held: the tick in which that began, and the ticks that it takes.
    Prompt { hold: Option<(u32, u32)> },
    /// Free text.
    Text(Spot),
    /// A cut scene.
    Scene(CutScene),
    /// Black over the picture, which goes from one share to another in so many ticks.
    Fade { from: f32, to: f32, ticks: u32 },
    /// Nothing to see: the audience's controls do nothing.
    Lock,
    /// The text names the music that plays.
    Music,
    /// The text says why the mission was won or lost.
    Reason,
    /// A team's or a player's score.
    Score { holder: Holder, value: i32 },
    /// Nothing to see: the text is a value for HUD widgets to read.
    Public,
}

impl Element {
    /// What a marker is on, or a cut scene looks at.
    pub fn anchors(&self) -> impl Iterator<Item = Anchor> {
        let (at, shots): (_, &[Shot]) = match self {
            Self::Marker { at, .. } => (Some(*at), &[]),
            Self::Scene(scene) => (None, &scene.shots),
            _ => (None, &[]),
        };
        at.into_iter().chain(shots.iter().map(|shot| shot.look))
    }

    /// The same, for changing.
    pub fn anchors_mut(&mut self) -> impl Iterator<Item = &mut Anchor> {
        let (at, shots): (_, &mut [Shot]) = match self {
            Self::Marker { at, .. } => (Some(at), &mut []),
            Self::Scene(scene) => (None, &mut scene.shots),
            _ => (None, &mut []),
        };
        at.into_iter().chain(shots.iter_mut().map(|shot| &mut shot.look))
    }

    /// Which case it is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Objective(_) => Kind::Objective,
            Self::Marker { .. } => Kind::Marker,
            Self::Countdown { .. } => Kind::Countdown,
            Self::Counter { .. } => Kind::Counter,
            Self::Bar { .. } => Kind::Bar,
            Self::Prompt { .. } => Kind::Prompt,
            Self::Text(_) => Kind::Text,
            Self::Scene(_) => Kind::Scene,
            Self::Fade { .. } => Kind::Fade,
            Self::Lock => Kind::Lock,
            Self::Music => Kind::Music,
            Self::Reason => Kind::Reason,
            Self::Score { .. } => Kind::Score,
            Self::Public => Kind::Public,
        }
    }
}

/// Something that is heard or seen once. The AI notices neither.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Cue {
    /// A stock sound or a file, from a place or from nowhere. A volume of 1 is as it was recorded.
    Sound { file: String, at: Option<Vec3>, volume: f32 },
    /// An effect at a place.
    Effect { effect: Effect, at: Vec3 },
}

impl Cue {
    /// The greatest volume of a sound.
    pub const MAX_VOLUME: f32 = 4.0;
}
