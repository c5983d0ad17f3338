//! `oxops doctor`: what works on this machine.

use std::env::consts::{ARCH, OS};
use std::path::Path;
use std::process::ExitCode;

use oxops_port::conformance;
use oxops_port::gamepad::PadEvent;
use oxops_port::graphics::{Frame, Graphics, GraphicsError, Output, Size, Validated};
use oxops_port::window::Window;

use crate::backends::{audio, video};
use crate::output::print_line;
use crate::session::Session;

const EXAMPLES: &str =
    "A missing device is only reported. The exit status is 1 if something is broken: a renderer that draws
wrongly, or a plugin in your settings that does not load.

Example:
  oxops doctor > report.txt";

/// More than any driver queues, so that one which stalls or fails on a full queue is found out.
const FRAMES: usize = 8;

/// Show what works on this machine: renderers, sound, pads, fonts, folders and plugins
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, session: &Session) -> anyhow::Result<ExitCode> {
    print_line(&format!("oxops {} on {OS} {ARCH}", env!("CARGO_PKG_VERSION")))?;
    let mut draws_rightly = true;
    let renderers = session.renderers().ids(&session.config().graphics);
    let in_window = video::has_display();
    let reports = renderers.iter().flat_map(|id| renderer(id, in_window, session, &mut draws_rightly));
    section("renderers", reports.chain(std::iter::once_with(|| choice(in_window, session))))?;
    section("sound", ["cpal", "sdl"].into_iter().map(sound))?;
    section("gamepads", pads(session))?;
    section("fonts", fonts())?;
    section("folders", folders(session))?;
    print_line("\nplugins")?;
    let all_load = super::plugins::list(session, "  ")?;
    Ok(if draws_rightly && all_load { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints each line as it comes, so that a driver that crashes leaves a report up to itself.
fn section(title: &str, lines: impl IntoIterator<Item = String>) -> std::io::Result<()> {
    let mut lines = lines.into_iter();
    print_line(&format!("\n{title}"))?;
    let first = lines.next().unwrap_or_else(|| "none".into());
    std::iter::once(first).chain(lines).try_for_each(|line| print_line(&format!("  {line}")))
}

/// Opens a renderer, and shows a few frames as the game would.
fn open(id: &str, in_window: bool, session: &Session) -> anyhow::Result<oxops_frontend::Opened> {
    let mut opened = session.renderers().probe(id, in_window)?;
    if let (graphics, Some(window)) = &mut opened {
        (0..FRAMES).try_for_each(|_| show_frame(graphics, &mut **window, session.config().graphics.vsync))?;
    }
    Ok(opened)
}

fn show_frame(graphics: &mut Validated, window: &mut dyn Window, vsync: bool) -> Result<(), GraphicsError> {
    graphics.wait_for_frame()?;
    while window.poll_event().is_some() {}
    let output = Output { size: Size::new(64, 64), vsync: vsync.into(), ..Output::default() };
    graphics.render(&Frame { output, ..Frame::default() })
}

/// What `graphics.renderer = "auto"` comes to.
fn choice(in_window: bool, session: &Session) -> String {
    if !in_window {
        return "no window was tried: there is no display to play on".into();
    }
    match open("auto", true, session).map(|opened| opened.0.info()) {
        Ok(info) => format!("auto: {} on {}", info.id, info.device),
        Err(_) => "auto: no renderer can show a window".into(),
    }
}

fn renderer(id: &str, in_window: bool, session: &Session, draws_rightly: &mut bool) -> Vec<String> {
    let mut opened = match open(id, in_window, session) {
        Ok(opened) => opened,
        Err(error) => return vec![format!("{id}: not available: {}", error.root_cause())],
    };
    let graphics = &mut opened.0;
    let (info, failures, cases) = (graphics.info(), conformance::run(graphics), conformance::case_count());
    *draws_rightly &= failures.is_empty();
    let place = if info.is_software && !info.device.contains("CPU") { ", on the CPU" } else { "" };
    let summary = format!(
        "{id}: {}{place}; passes {} of {cases} cases",
        info.device,
        cases.saturating_sub(failures.len())
    );
    std::iter::once(summary).chain(failures.iter().map(|failure| format!("  FAILED: {failure}"))).collect()
}

fn sound(name: &str) -> String {
    let Some(output) = audio::device(name) else { return format!("{name}: not in this build") };
    output.try_out().map_or_else(|why| format!("{name}: not available: {why}"), |()| format!("{name}: works"))
}

fn pads(session: &Session) -> Vec<String> {
    let mut pads = session.open_gamepads();
    let connected = std::iter::from_fn(|| pads.poll_event()).filter_map(|event| match event {
        PadEvent::Connected { family, .. } => Some(format!("a pad with {family:?} lettering")),
        _ => None,
    });
    connected.collect()
}

fn fonts() -> Vec<String> {
    match oxops_view::chosen_fonts(&oxops_backend_std::SystemFonts) {
        Some([text, fixed_pitch]) => vec![format!("text: {text}"), format!("fixed pitch: {fixed_pitch}")],
        None => vec!["none, so only English can be shown; install Noto Sans CJK".into()],
    }
}

fn folders(session: &Session) -> Vec<String> {
    let line = |what: &str, path: &Path| {
        format!("{what}: {}{}", path.display(), if path.exists() { "" } else { " (not there yet)" })
    };
    let mut lines = match &session.folders {
        Some(folders) => vec![line("settings", &folders.settings_file()), line("your data", &folders.data)],
        None => vec!["there is no home folder, so nothing is saved".into()],
    };
    lines.push(match session.library.game_folder() {
        Some(folder) => line("game folder", folder),
        None => "game folder: none, so the free pack is used".into(),
    });
    lines.extend(session.plugins.loader().folders().iter().map(|folder| line("plugins", folder)));
    lines
}
