//! Who fights in a battle, and with what.

use oxops_tables::GRENADE;

use crate::bots::Skill;
use crate::show::choices;
use crate::{record, variants};

const MP5: u8 = 1;
const PSG1: u8 = 2;
const M92F: u8 = 3;
const DESERT_EAGLE: u8 = 5;
const MAC10: u8 = 6;
const UMP: u8 = 7;
const P90: u8 = 8;
const M4: u8 = 9;
const AK47: u8 = 10;
const AUG: u8 = 11;
const M249: u8 = 12;
const M1911: u8 = 17;
const GLOCK17: u8 = 18;
const FAMAS: u8 = 20;

choices! {
    /// What both sides of a battle carry. With `own` they are the mission's characters, and else they wear uniforms.
    Loadout { Own "own", Mixed "mixed", Rifles "rifles", Smgs "smgs", Snipers "snipers", Heavy "heavy", Pistols "pistols" }
}

/// What the player or the server has chosen for a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// How many are on each side. Bots take the places that players leave empty, and more players are let in too.
    pub sizes: [u16; 2],
    /// How well the bots play.
    pub skill: Skill,
    /// What everybody carries.
    pub weapons: Loadout,
    /// How many of the players that the world begins with are on the second side. They are the last.
    pub rivals: u16,
    /// The kills that win, in a mode that counts them, if not the mode's own number. 0 is no limit.
    pub kills: Option<u32>,
    /// How long a mode that has one clock lasts, if not its own time. 0 is no limit.
    pub minutes: Option<u32>,
    /// How long the dead wait, unless the mode says.
    pub respawn_seconds: u32,
    /// Whether the sides start at the mission's humans even where those are mingled, or cannot reach each other.
    pub keeps_starts: bool,
}

impl Lineup {
    /// The most bots on one side.
    pub const MAX_SIZE: u16 = 1000;

    /// The usual lineup with so many in all, of whom the first side gets the odd one.
    pub fn of(total: u16) -> Self {
        Self { sizes: [total.div_ceil(2), total / 2], ..Self::default() }
    }
}

impl Default for Lineup {
    fn default() -> Self {
        Self {
            sizes: [4; 2],
            skill: Skill::Regular,
            weapons: Loadout::Own,
            rivals: 0,
            kills: None,
            minutes: None,
            respawn_seconds: 5,
            keeps_starts: false,
        }
    }
}

impl Loadout {
    /// The two weapons of the human whose turn it is, unless they are those of its kind. The second is in hand.
    pub(super) fn issue(self, turn: u32) -> Option<[u8; 2]> {
        let kits: &[[u8; 2]] = match self {
            Self::Own => return None,
            Self::Mixed => &[
                [M92F, M4],
                [M92F, AK47],
                [GLOCK17, MP5],
                [M92F, AUG],
                [GRENADE, M4],
                [DESERT_EAGLE, P90],
                [M92F, M249],
                [MAC10, PSG1],
                [M1911, FAMAS],
                [GRENADE, UMP],
            ],
            Self::Rifles => &[[M92F, M4], [M92F, AK47], [M92F, AUG], [M92F, FAMAS]],
            Self::Smgs => &[[GLOCK17, MP5], [GLOCK17, P90], [GLOCK17, UMP], [GLOCK17, MAC10]],
            Self::Snipers => &[[M92F, PSG1]],
            Self::Heavy => &[[GRENADE, M249]],
            Self::Pistols => &[[M92F, DESERT_EAGLE], [GLOCK17, M1911], [M1911, M92F]],
        };
        Some(kits[turn as usize % kits.len()])
    }
}

variants!(Loadout { 0 Own, 1 Mixed, 2 Rifles, 3 Smgs, 4 Snipers, 5 Heavy, 6 Pistols });

record! {
    Lineup {
        0 sizes: [u16; 2],
        1 skill: Skill,
        2 weapons: Loadout,
        3 rivals: u16,
        4 kills: Option<u32>,
        5 minutes: Option<u32>,
        6 respawn_seconds: u32,
        7 keeps_starts: bool,
    }
}
