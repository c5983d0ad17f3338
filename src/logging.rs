//! Where diagnostics go: the terminal, a crash report, and on request a debug log as text or HTML.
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
use oxops_config::{Log, LogFile, LogLevel};
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use crate::output::printable;

const RECENT_LINES: usize = 50;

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
    let file = folder.filter(|_| settings.file != LogFile::Off);
    let file = file.map(|folder| DebugLog::create(folder, settings.file == LogFile::Html)).transpose()?;
    tracing_subscriber::registry()
        .with(Terminal.with_filter(ours(level)))
        .with(Recent.with_filter(ours(LevelFilter::INFO)))
        .with(file.map(|file| file.with_filter(ours(level.max(LevelFilter::INFO)))))
        .init();
    Ok(())
}

/// The last lines of the log, down to `info` whatever the settings say. It never waits for a lock.
pub(crate) fn recent() -> String {
    RECENT.try_lock().map(|lines| lines.iter().map(String::as_str).collect()).unwrap_or_default()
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

struct Recent;

impl<S: Subscriber> Layer<S> for Recent {
    fn on_event(&self, event: &Event, _: Context<S>) {
        let line = line_of(event);
        if let Ok(mut lines) = RECENT.lock() {
            if lines.len() == RECENT_LINES {
                lines.pop_front();
            }
            lines.push_back(line);
        }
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
        let name = format!("{}.{}", now.strftime("%Y%m%d-%H%M%S"), if html { "html" } else { "log" });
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
        let path = folder.join(name);
        let create = || -> std::io::Result<File> {
            std::fs::create_dir_all(folder)?;
            let mut file = File::create(&path)?;
            file.write_all(heading.as_bytes())?;
            Ok(file)
        };
        let file = create().with_context(|| format!("cannot write the debug log {}", path.display()))?;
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
