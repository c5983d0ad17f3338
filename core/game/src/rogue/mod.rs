//! The roguelike's screens. Its rules are in `oxops-rogue`.
//!
//! ```text
//! hub ─▶ floor ─▶ rest ─▶ floor … ─▶ summary
//! ```
//!
//! Each replaces the one before, so going back from any of them leads to the hub or the main menu.

mod floor;
mod hub;
mod map;
mod overlay;
mod pack;
mod rest;
mod store;
mod summary;
pub(crate) mod words;

use oxops_i18n::Msg;
use oxops_rogue::{FloorMatch, Run, RunStage, Seed, Suspended};

use self::floor::FloorSession;
pub(crate) use self::hub::Hub;
use self::rest::Rest;
use self::store::Claim;
use crate::dialogs::{CANNOT_PLAY, Message};
use crate::{Context, Play, Screen, floor_mission};

/// The screen that plays a run: the suspended one if no other seed is asked for, or else a new one.
/// The player is asked before a suspended run is given up.
pub fn roguelike(cx: &mut Context, seed: Option<Seed>) -> Box<dyn Screen> {
    with_run(cx, |cx, claim, suspended| match (suspended, seed) {
        (Some(suspended), Some(seed)) if suspended.run().seed != seed => Box::new(Hub::asking(cx, seed)),
        (Some(suspended), _) => resume(cx, claim, &suspended),
        (None, seed) => begin(cx, claim, seed.unwrap_or_else(|| Seed::from_noise(cx.fresh_seed()))),
    })
}

/// Goes on from the run as it is stored now, which another window may have changed, unless one is playing it.
fn with_run(
    cx: &mut Context,
    go: impl FnOnce(&mut Context, Claim, Option<Suspended>) -> Box<dyn Screen>,
) -> Box<dyn Screen> {
    match store::claim(cx) {
        Ok((claim, suspended)) => go(cx, claim, suspended),
        Err(error) => Message::problem(Msg("rogue-cannot-start"), error),
    }
}

/// Starts a new run. It ends `given_up` if that is still the suspended one, and asks about any other.
fn start(cx: &mut Context, seed: Seed, given_up: Option<&Run>) -> Box<dyn Screen> {
    with_run(cx, |cx, claim, suspended| {
        if let Some(suspended) = suspended {
            if Some(suspended.run()) != given_up {
                return Box::new(Hub::asking(cx, seed));
            }
            store::retire(cx, suspended.run());
        }
        begin(cx, claim, seed)
    })
}

fn begin(cx: &mut Context, claim: Claim, seed: Seed) -> Box<dyn Screen> {
    let run = Run::new(seed, cx.config().game.rogue_retries);
    enter(cx, claim, FloorMatch::begin(run))
}

fn resume(cx: &mut Context, claim: Claim, suspended: &Suspended) -> Box<dyn Screen> {
    if suspended.run().stage == RunStage::Resting {
        return Box::new(Rest::new(claim, suspended.run().clone()));
    }
    let (floor_match, begins_again) = suspended.resume();
    if begins_again {
        match store::keep_beside(cx) {
            Ok(copy) => cx.ui.report(Msg("rogue-floor-restarts").with("file", copy)),
            Err(error) => return Message::problem(Msg("rogue-cannot-start"), error),
        }
    }
    enter(cx, claim, floor_match)
}

fn enter(cx: &mut Context, claim: Claim, floor_match: FloorMatch) -> Box<dyn Screen> {
    store::keep(cx, &Suspended::during(&floor_match));
    match floor_mission(&cx.library, floor_match.floor()) {
        Ok(mut mission) => {
            words::translate(&cx.ui, floor_match.run(), &mut mission);
            Box::new(Play::new(FloorSession::new(cx, claim, floor_match, mission)))
        }
        Err(error) => Message::problem(CANNOT_PLAY, crate::explain(&error)),
    }
}
