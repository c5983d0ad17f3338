//! `oxops [MISSION]`, and starting the game for the other commands that open a window.

use std::process::ExitCode;
use std::sync::Arc;

use oxops_game::{Context, Game, MainMenu, Opening, Play, Screen};
use oxops_port::clock::SystemClock;

use crate::host::Desktop;
use crate::session::Session;

pub(crate) fn run(mission: Option<String>, session: &Session) -> anyhow::Result<ExitCode> {
    let Some(mission) = mission else {
        let mut game = open(session)?;
        game.show(Box::new(MainMenu::default()));
        if session.config().game.opening {
            game.show(Box::new(Opening::default()));
        }
        game.run()?;
        return Ok(ExitCode::SUCCESS);
    };
    // Read first, so that a bad mission is reported without a window flashing by.
    let mission = Arc::new(session.library.load(mission)?);
    over_the_menu(session, |cx| Ok(Box::new(Play::start(cx, mission)?)))
}

/// Runs the game from a screen that leads back to the main menu.
pub(crate) fn over_the_menu(
    session: &Session,
    first: impl FnOnce(&mut Context) -> anyhow::Result<Box<dyn Screen>>,
) -> anyhow::Result<ExitCode> {
    let mut game = open(session)?;
    let screen = first(game.context())?;
    game.show(Box::new(MainMenu::default()));
    game.show(screen);
    game.run()?;
    Ok(ExitCode::SUCCESS)
}

fn open(session: &Session) -> anyhow::Result<Game> {
    crate::system::stop_signal()?;
    let host = Box::new(Desktop::new(session));
    Ok(Game::new(
        host,
        session.settings.clone(),
        session.library.clone(),
        session.storage(),
        Box::new(SystemClock::default()),
    )?)
}
