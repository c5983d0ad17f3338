//! The records of what is shown.

use glam::Vec3;

use super::{
    Anchor, Audience, Cue, CutScene, Effect, Element, Entry, Holder, Progress, Shape, Shot, Show, Spot, Tint,
};
use crate::operators::Thing;
use crate::{PlayerId, record, variants};

record!(Show { 0 entries: Vec<Entry> } unstored { cues, skew });

record! {
    Entry {
        0 name: String,
        1 audience: Audience,
        2 text: String,
        3 element: Element,
        4 since: u32,
        5 until: Option<u32>,
        6 skips: Vec<PlayerId>,
        7 quorum: u16,
        8 is_renewed: bool,
    }
}

variants! {
    Element {
        0 Objective(0 progress: Progress),
        1 Marker { 0 at: Anchor, 1 shape: Shape, 2 colour: Tint },
        2 Countdown { 0 ends_at: u32 },
        3 Counter { 0 value: i32, 1 of: Option<i32> },
        4 Bar { 0 from: f32, 1 to: f32, 2 ticks: u32 },
        5 Prompt { 0 hold: Option<(u32, u32)> },
        6 Text(0 spot: Spot),
        7 Scene(0 scene: CutScene),
        8 Fade { 0 from: f32, 1 to: f32, 2 ticks: u32 },
        9 Lock,
        10 Music,
        11 Reason,
        12 Score { 0 holder: Holder, 1 value: i32 },
        13 Public,
    }
}

record!(CutScene { 0 shots: Vec<Shot>, 1 skippable: bool, 2 locks: bool });

record! {
    Shot {
        0 ticks: u32,
        1 from: Vec3,
        2 to: Vec3,
        3 look: Anchor,
        4 look_to: Option<Vec3>,
        5 fov_deg: f32,
        6 fade_in: u32,
        7 fade_out: u32,
        8 caption: String,
    }
}

variants! {
    Cue {
        0 Sound { 0 file: String, 1 at: Option<Vec3>, 2 volume: f32 = 1.0 },
        1 Effect { 0 effect: Effect, 1 at: Vec3 },
    }
}

variants!(Audience { 0 All, 1 Team(0 team: i8), 2 Player(0 player: PlayerId) });
variants!(Anchor { 0 Place(0 place: Vec3), 1 Thing(0 thing: Thing) });
variants!(Holder { 0 Team(0 team: i8), 1 Player(0 player: PlayerId) });
variants!(Progress { 0 Open, 1 Done, 2 Failed });
variants!(Shape { 0 Diamond, 1 Circle, 2 Square, 3 Triangle, 4 Cross, 5 Star, 6 Flag });
variants!(Tint { 0 Yellow, 1 Blue, 2 Red, 3 Green, 4 White });
variants!(Spot { 0 Top, 1 Centre, 2 Bottom });
variants!(Effect { 0 Explosion, 1 Smoke, 2 Sparks, 3 Dust, 4 Flash, 5 Blood, 6 Shake });
