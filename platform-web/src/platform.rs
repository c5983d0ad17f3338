//! The browser, as `oxops-frontend` sees it.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use oxops_frontend::port::audio::{MemoryOutput, Output};
use oxops_frontend::port::clock::Clock;
use oxops_frontend::port::datagram::Network;
use oxops_frontend::port::files::{FileSystem, UserFolders};
use oxops_frontend::port::fonts::Fonts;
use oxops_frontend::port::gamepad::{GamepadError, Gamepads};
use oxops_frontend::{Abilities, Display, GamepadBackend, Linked, PackDownload, Platform, Renderer, bundle};
use wasm_bindgen::prelude::*;

use crate::invites::InvitesOnly;
use crate::pads::Pads;
use crate::store::STORE;
use crate::{load, sound, video};

#[wasm_bindgen(raw_module = "../platform.js")]
extern "C" {
    fn now() -> f64;
    #[wasm_bindgen(js_name = wallTime)]
    fn wall_time() -> f64;
    #[wasm_bindgen(js_name = utcOffset)]
    fn utc_offset() -> i32;
    fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = defaultSettings)]
    fn default_settings() -> Vec<String>;
}

#[wasm_bindgen(raw_module = "../files.js")]
extern "C" {
    #[wasm_bindgen(js_name = showFiles)]
    fn show_files();
}

thread_local! {
    static WARNINGS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Has the game show a warning.
#[wasm_bindgen]
pub fn warn(text: String) {
    tracing::warn!(target: "oxops", "{text}");
    WARNINGS.with_borrow_mut(|warnings| warnings.push(text));
}

/// The one tab that the game runs in.
pub(crate) struct Browser;

impl Clock for Browser {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(now())
    }

    /// The page has the loop, and never calls it.
    fn sleep(&self, _: Duration) {}

    fn wall_time(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs_f64(wall_time().max(0.0))
    }

    fn utc_offset(&self) -> i32 {
        utc_offset()
    }
}

impl Platform for Browser {
    fn displays(&self) -> Vec<Display> {
        vec![Display::new("web")]
    }

    fn clock(&self) -> Box<dyn Clock> {
        Box::new(Self)
    }

    fn renderers(&self) -> Vec<(&'static str, Renderer)> {
        vec![("gl", Renderer::Other(video::open))]
    }

    fn output(&self, _: &str) -> Option<Box<dyn Output>> {
        Some(Box::new(sound::OUTPUT.with(MemoryOutput::clone)))
    }

    fn gamepads(&self, _: GamepadBackend) -> Result<Box<dyn Gamepads>, GamepadError> {
        Ok(Box::new(Pads::new()))
    }

    fn file_system(&self) -> Arc<dyn FileSystem> {
        Arc::new(STORE.clone())
    }

    fn user_folders(&self) -> Option<UserFolders> {
        Some(UserFolders { settings: "/".into(), data: "/".into() })
    }

    fn pack_download(&self) -> Option<PackDownload> {
        Some(load::PACK.clone())
    }

    fn default_settings(&self) -> Vec<String> {
        default_settings()
    }

    fn abilities(&self) -> Abilities {
        let idle_settings =
            &["graphics.renderer", "graphics.vsync", "audio.backend", "input.gamepad", "files.data"];
        Abilities { quits: false, goes_online: true, manages_files: true, idle_settings }
    }

    fn only_joins(&self) -> bool {
        true
    }

    fn network(&self) -> Arc<dyn Network> {
        Arc::new(InvitesOnly)
    }

    fn manage_files(&self) {
        show_files();
    }

    fn fonts(&self) -> Arc<dyn Fonts> {
        Arc::new(load::SiteFonts)
    }

    fn languages(&self) -> Vec<String> {
        languages()
    }

    fn linked_plugins(&self) -> Vec<Linked> {
        vec![bundle::COMPASS, bundle::LADDER, bundle::TACTICS]
    }

    fn take_warnings(&self) -> Vec<String> {
        WARNINGS.take()
    }
}
