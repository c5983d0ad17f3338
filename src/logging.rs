//! Where diagnostics go: the terminal, the screen, a crash report, and on request a debug log as text or HTML.
//!
//! Messages quote file names and chat, which anyone may have written, so each destination escapes them.

use std::collections::VecDeque;
use std::fmt::{Debug, Write as _};
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::Context as _;
use oxops_backend_std::DiskFolder;
use oxops_config::{Log, LogFile, LogLevel};
use oxops_content::store;
use oxops_port::files::Storage;
use tracing::field::{Field, Visit};
use tracing::level_filters::LevelFilter;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, SubscriberExt};
use tracing_subscriber::registry::LookupSpan;
use tracing_subscriber::util::SubscriberInitExt;

use crate::output::printable;

const RECENT_LINES: usize = 50;
/// The modules whose messages may hold other people's addresses, names and words. A crash report is made to be
/// sent on, so it says only where such a message came from.
const PRIVATE: [&str; 4] =
    ["oxops_net", "oxops_game::online", "oxops_game::language", "oxops_editor::workspace"];

/// The modules whose warnings concern a player, and which cannot reach the screen themselves.
const FOR_THE_PLAYER: [&str; 5] = [
    "oxops_frontend::audio",
    "oxops_frontend::host",
    "oxops_frontend::plugins",
    "oxops_backend_audio",
    "oxops_view::text",
];

static UNSHOWN: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());
static RECORDING: Mutex<Option<String>> = Mutex::new(None);
static RECENT: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());

/// Starts printing diagnostics and, if the settings ask, writing them to a new file in `folder`.
pub(crate) fn start(settings: &Log, folder: Option<&Path>) -> anyhow::Result<()> {
    let level = match settings.level {
        LogLevel::Error => LevelFilter::ERROR,
        LogLevel::Warn => LevelFilter::WARN,
        LogLevel::Info => LevelFilter::INFO,
        LogLevel::Debug => LevelFilter::DEBUG,
    };
    let ours = |level| Targets::new().with_target("oxops", level);
    let labels =
        std::env::var_os("OXOPS_LOG_LABELS").map(|_| (oxops_game::LABELS_TARGET, LevelFilter::TRACE));
    let file = folder.filter(|_| settings.file != LogFile::Off);
    let file = file.map(|folder| DebugLog::create(folder, settings.file == LogFile::Html)).transpose()?;
    tracing_subscriber::registry()
        .with(Terminal.with_filter(ours(level).with_targets(labels)))
        .with(Recent.with_filter(ours(LevelFilter::INFO)))
        .with(unshown())
        .with(file.map(|file| file.with_filter(ours(level.max(LevelFilter::INFO)))))
        .init();
    Ok(())
}

/// The last lines of the log, down to `info` whatever the settings say. It never waits for a lock.
pub(crate) fn recent() -> String {
    RECENT.try_lock().map(|lines| lines.iter().map(String::as_str).collect()).unwrap_or_default()
}

/// The path in the user's folder of the last recording that this run began. It never waits for a lock.
pub(crate) fn last_recording() -> Option<String> {
    RECORDING.try_lock().ok()?.clone()
}

/// The warnings for the player that have been logged since the last call.
pub(crate) fn take_unshown() -> Vec<String> {
    UNSHOWN.lock().map(|mut warnings| warnings.drain(..).collect()).unwrap_or_default()
}

fn unshown<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Unshown.with_filter(Targets::new().with_targets(FOR_THE_PLAYER.map(|module| (module, LevelFilter::WARN))))
}

fn keep_last(lines: &Mutex<VecDeque<String>>, line: String) {
    if let Ok(mut lines) = lines.lock() {
        if lines.len() == RECENT_LINES {
            lines.pop_front();
        }
        lines.push_back(line);
    }
}

fn message_of(event: &Event) -> String {
    let mut text = String::new();
    event.record(&mut |field: &Field, value: &dyn Debug| {
        let _ = match field.name() {
            "message" => write!(text, "{value:?}"),
            name => write!(text, " {name}={value:?}"),
        };
    });
    printable(&text)
}

fn label(level: Level) -> &'static str {
    match level {
        Level::ERROR => "error",
        Level::WARN => "warning",
        Level::INFO => "info",
        _ => "debug",
    }
}

fn line_of(event: &Event) -> String {
    format!("{}: {}\n", label(*event.metadata().level()), message_of(event))
}

struct LastRecording;

impl Visit for LastRecording {
    fn record_str(&mut self, _: &Field, path: &str) {
        if let Ok(mut last) = RECORDING.lock() {
            *last = Some(path.to_owned());
        }
    }

    fn record_debug(&mut self, _: &Field, _: &dyn Debug) {}
}

struct Recent;

impl<S: Subscriber> Layer<S> for Recent {
    fn on_event(&self, event: &Event, _: Context<S>) {
        let from = event.metadata();
        if from.target() == oxops_game::RECORDING_TARGET {
            event.record(&mut LastRecording);
        }
        let line = if PRIVATE.iter().any(|module| from.target().starts_with(module)) {
            format!(
                "{}: (left out, from {}:{})\n",
                label(*from.level()),
                from.target(),
                from.line().unwrap_or(0)
            )
        } else {
            line_of(event)
        };
        keep_last(&RECENT, line);
    }
}

struct Unshown;

impl<S: Subscriber> Layer<S> for Unshown {
    fn on_event(&self, event: &Event, _: Context<S>) {
        keep_last(&UNSHOWN, message_of(event));
    }
}

struct Terminal;

impl<S: Subscriber> Layer<S> for Terminal {
    fn on_event(&self, event: &Event, _: Context<S>) {
        // A closed terminal is no reason to stop the game.
        let _ = std::io::stderr().write_all(line_of(event).as_bytes());
    }
}

/// A file that takes each entry at once, unbuffered, so that it survives a crash.
struct DebugLog {
    file: File,
    html: bool,
    started: Instant,
}

impl DebugLog {
    fn create(folder: &Path, html: bool) -> anyhow::Result<Self> {
        let now = jiff::ZonedDateTime::now();
        let (stem, extension) =
            (now.strftime("%Y%m%d-%H%M%S").to_string(), if html { ".html" } else { ".log" });
        let title = format!("oxops {}, {}", env!("CARGO_PKG_VERSION"), now.strftime("%F %T"));
        let heading = if html {
            format!(
                "<!doctype html><meta charset=utf-8><title>{title}</title>\n\
                 <style>td{{padding:0 .6em;white-space:pre-wrap}}.error{{color:#c00}}.warning{{color:#a60}}</style>\n\
                 <h1>{title}</h1>\n<table><tr><th>ms<th>level<th>from<th>message\n"
            )
        } else {
            format!("{title}\n")
        };
        let create = || -> anyhow::Result<File> {
            let logs = DiskFolder::new(folder);
            let name = store::create(&logs, |number| store::numbered(&stem, extension, number), &[])?;
            // It will hold players' addresses and chat.
            logs.write_private(&name, heading.as_bytes())?;
            Ok(File::options().append(true).open(folder.join(name))?)
        };
        let file = create().with_context(|| format!("cannot write a debug log in {}", folder.display()))?;
        Ok(Self { file, html, started: Instant::now() })
    }
}

impl<S: Subscriber> Layer<S> for DebugLog {
    fn on_event(&self, event: &Event, _: Context<S>) {
        let (level, from) = (label(*event.metadata().level()), event.metadata().target());
        let (time, message) = (self.started.elapsed().as_millis(), message_of(event));
        let entry = if self.html {
            let message = message.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            format!("<tr class={level}><td>{time}<td>{level}<td>{from}<td>{message}\n")
        } else {
            format!("{time:>8} {level:<7} {from}: {message}\n")
        };
        let _ = (&self.file).write_all(entry.as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_device_is_kept_for_the_screen_and_a_servers_business_is_not() {
        tracing::subscriber::with_default(tracing_subscriber::registry().with(unshown()), || {
            tracing::warn!(target: "oxops_frontend::audio", "no sound");
            tracing::info!(target: "oxops_frontend::plugins", "loaded");
            tracing::warn!(target: "oxops_net::server", "a wrong secret");
        });
        assert_eq!(take_unshown(), ["no sound"]);
        assert!(take_unshown().is_empty());
    }

    #[test]
    fn logs_that_start_in_one_second_have_a_private_file_each() {
        let folder = tempfile::tempdir().unwrap();
        let logs = [(); 3].map(|()| DebugLog::create(folder.path(), false).unwrap());
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), logs.len());
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&logs[0].file.metadata().unwrap()) & 0o777, 0o600);
    }
}
