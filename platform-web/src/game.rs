//! Starting the game, and running its frames.

use std::cell::RefCell;
use std::fmt::Debug;

use oxops_frontend::port::files::FileSystem;
use oxops_frontend::{Frontend, Game, Next, read_settings};
use oxops_game::Play;
use oxops_game::online::Role;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use wasm_bindgen::prelude::*;

use crate::platform::{self, Browser};
use crate::store::STORE;

#[wasm_bindgen(raw_module = "../game.js")]
extern "C" {
    fn log(level: &str, line: &str);
    fn crash(why: &str);
}

thread_local! {
    static GAME: RefCell<Option<Game>> = const { RefCell::new(None) };
}

fn with_game<T>(act: impl FnOnce(&mut Game) -> T) -> Option<T> {
    GAME.with_borrow_mut(|game| game.as_mut().map(act))
}

pub(crate) fn thrown(error: impl Into<anyhow::Error>) -> JsError {
    JsError::new(&format!("{:#}", error.into()))
}

struct Console;

impl<S: Subscriber> Layer<S> for Console {
    fn on_event(&self, event: &Event, _: Context<S>) {
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "message" {
                log(event.metadata().level().as_str(), &format!("{value:?}"));
            }
        });
    }
}

#[wasm_bindgen(start)]
fn listen() -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
    let ours = Targets::new().with_target("oxops", Level::DEBUG);
    Ok(tracing::subscriber::set_global_default(tracing_subscriber::registry().with(ours).with(Console))?)
}

fn is_gone(folder: &std::path::Path) -> bool {
    STORE.locate(folder).is_err()
}

/// Starts at the main menu, in the mission of that name or path, or in the game of an invite. If that cannot be
/// played, the menu says why.
#[wasm_bindgen]
pub fn start(mission: Option<String>, invite: Option<String>) -> Result<(), JsError> {
    let mut settings = read_settings(&Browser, None, &[]).map_err(thrown)?;
    if is_gone(&settings.config().files.data) {
        settings.change("files.data", "".into())?;
    }
    let frontend = Frontend::with_settings(Browser, settings, true).map_err(thrown)?;
    let game = match invite {
        Some(invite) => frontend.start_at(|cx| {
            Ok(Box::new(Play::join(cx, &invite, Role::Player).map_err(|error| anyhow::anyhow!(error))?))
        }),
        None => frontend.start(mission.as_deref()),
    };
    let game = game.or_else(|error| {
        platform::warn(format!("{error:#}"));
        frontend.start_at_menu()
    });
    GAME.set(Some(game.map_err(thrown)?));
    Ok(())
}

/// Runs a frame, and gives the milliseconds to wait for the next; nothing once the player has left.
#[wasm_bindgen]
pub fn frame() -> Result<Option<f64>, JsError> {
    Ok(match with_game(Game::frame).transpose()? {
        Some(Next::After(wait)) => Some(wait.as_secs_f64() * 1000.0),
        _ => None,
    })
}

/// The name of the top screen.
#[wasm_bindgen]
pub fn screen() -> Option<String> {
    with_game(|game| game.screen().map(String::from))?
}

/// The tag of the language in use.
#[wasm_bindgen]
pub fn language() -> Option<String> {
    with_game(|game| game.context().ui.locale().tag().into())
}

/// Makes a new renderer, as the context has gone or come back.
#[wasm_bindgen(js_name = reopenVideo)]
pub fn reopen_video() -> Result<(), JsError> {
    Ok(with_game(Game::reopen_video).unwrap_or(Ok(()))?)
}

/// Brings the setting into line with what the browser has done.
#[wasm_bindgen(js_name = leftFullscreen)]
pub fn left_fullscreen() {
    with_game(|game| game.context().change_setting("graphics.fullscreen", false));
}

/// Lets go of the X Operations folder, if the user has deleted it.
#[wasm_bindgen(js_name = checkGameFolder)]
pub fn check_game_folder() {
    with_game(|game| {
        if is_gone(&game.context().config().files.data) {
            game.context().change_setting("files.data", "");
        }
    });
}
