//! The game's log, into the front end's.

use std::fmt::Debug;
use std::sync::{Mutex, PoisonError};

use libretro_core::Logger;
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

static LOGGER: Mutex<Option<Logger>> = Mutex::new(None);

pub(crate) fn send_to(logger: Option<Logger>) {
    *LOGGER.lock().unwrap_or_else(PoisonError::into_inner) = logger;
    // It is set already if the core is started again without being unloaded.
    let _ = tracing::subscriber::set_global_default(
        tracing_subscriber::registry().with(LevelFilter::INFO).with(Relay),
    );
}

struct Relay;

impl<S: Subscriber> Layer<S> for Relay {
    fn on_event(&self, event: &Event, _: Context<S>) {
        let Some(logger) = *LOGGER.lock().unwrap_or_else(PoisonError::into_inner) else { return };
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() != "message" {
                return;
            }
            // A mission's names must not steer the terminal that the log goes to.
            let line = format!("[oxops] {value:?}").replace(char::is_control, " ");
            match *event.metadata().level() {
                Level::ERROR => logger.error(line),
                Level::WARN => logger.warn(line),
                _ => logger.info(line),
            }
        });
    }
}
