//! `oxops [MISSION]`, and the loop of every command that opens a window.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use oxops_game::{Context, Game, GameError, Next, Play, Screen};

use crate::session::Session;

pub(crate) fn run(
    mission: Option<String>,
    mode: Option<String>,
    session: &Session,
) -> anyhow::Result<ExitCode> {
    let Some((mission, mode)) = mission.as_ref().zip(mode) else {
        return run_game(|| session.start(mission.as_deref()));
    };
    let mission = crate::session::in_mode(session, session.library.load(mission)?, &mode)?;
    over_the_menu(session, |cx| Ok(Box::new(Play::start(cx, mission.into())?)))
}

/// Runs the game from a screen that leads back to the main menu.
pub(crate) fn over_the_menu(
    session: &Session,
    first: impl FnOnce(&mut Context) -> anyhow::Result<Box<dyn Screen>>,
) -> anyhow::Result<ExitCode> {
    run_game(|| session.start_at(first))
}

/// Runs frames until the player leaves. Whatever ends it, even a panic, every screen gets to save its work.
pub(crate) fn run_game(start: impl FnOnce() -> anyhow::Result<Game>) -> anyhow::Result<ExitCode> {
    crate::system::stop_signal()?;
    let mut game = start()?;
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        while let Next::After(wait) = game.frame()? {
            std::thread::sleep(wait);
        }
        Ok::<_, GameError>(ExitCode::SUCCESS)
    }));
    game.shutdown();
    Ok(outcome.unwrap_or_else(|payload| panic::resume_unwind(payload))?)
}
