//! `oxops doctor`: what works on this machine.

use std::env::consts::{ARCH, OS};
use std::path::Path;
use std::process::ExitCode;

use oxops_backend_audio::Mixer;
use oxops_config::UserFolders;
use oxops_port::conformance;
use oxops_port::gamepad::PadEvent;
use oxops_port::graphics::Graphics;

use crate::backends::{audio, gamepads, video};
use crate::output::print_line;
use crate::session::Session;

const EXAMPLES: &str =
    "A missing device is only reported. The exit status is 1 if something is broken: a renderer that draws
wrongly, or a plugin in your settings that does not load.

Example:
  oxops doctor > report.txt";

/// Show what works on this machine: renderers, sound, pads, fonts, folders and plugins
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, session: &Session) -> anyhow::Result<ExitCode> {
    print_line(&format!("oxops {} on {OS} {ARCH}", env!("CARGO_PKG_VERSION")))?;
    let mut draws_rightly = true;
    let renderers = video::renderer_ids(&session.plugins, &session.config().graphics);
    section("renderers", renderers.iter().flat_map(|id| renderer(id, session, &mut draws_rightly)))?;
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

fn renderer(id: &str, session: &Session, draws_rightly: &mut bool) -> Vec<String> {
    let mut graphics = match video::probe(id, &session.plugins) {
        Ok(graphics) => graphics,
        Err(error) => return vec![format!("{id}: not available: {}", error.root_cause())],
    };
    let (info, failures, cases) =
        (graphics.info(), conformance::run(&mut graphics), conformance::case_count());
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
    let Some(output) = audio::output(name) else { return format!("{name}: not in this build") };
    Mixer::new(output)
        .problem()
        .map_or_else(|| format!("{name}: works"), |why| format!("{name}: not available: {why}"))
}

fn pads(session: &Session) -> Vec<String> {
    let mut pads = gamepads::open(session.config(), &session.plugins);
    let connected = std::iter::from_fn(|| pads.poll_event()).filter_map(|event| match event {
        PadEvent::Connected { family, .. } => Some(format!("a pad with {family:?} lettering")),
        _ => None,
    });
    connected.collect()
}

fn fonts() -> Vec<String> {
    match oxops_view::system_fonts() {
        Some([text, fixed_pitch]) => vec![format!("text: {text}"), format!("fixed pitch: {fixed_pitch}")],
        None => vec!["none, so only English can be shown; install Noto Sans CJK".into()],
    }
}

fn folders(session: &Session) -> Vec<String> {
    let line = |what: &str, path: &Path| {
        format!("{what}: {}{}", path.display(), if path.exists() { "" } else { " (not there yet)" })
    };
    let mut lines = match &session.folders {
        Some(folders) => vec![
            line("settings", &folders.settings.join(UserFolders::CONFIG_FILE)),
            line("your data", &folders.data),
        ],
        None => vec!["there is no home folder, so nothing is saved".into()],
    };
    lines.push(match session.library.game_folder() {
        Some(folder) => line("game folder", folder),
        None => "game folder: none, so the free pack is used".into(),
    });
    lines.extend(session.plugins.loader().folders().iter().map(|folder| line("plugins", folder)));
    lines
}
