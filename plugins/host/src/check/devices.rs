//! The suites for back ends.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use oxops_port::audio::{NullOutput, Source, StereoFrame};
use oxops_port::conformance;
use oxops_port::files::{FileError, Files};
use oxops_port::gamepad::{Gamepads, PadEvent, Rumble};
use oxops_port::graphics::{Graphics, GraphicsError, PixelSurface, Size};

use super::{Outcome, require};
use crate::Plugin;
use crate::tables::input::Pads;

const PATIENCE: Duration = Duration::from_secs(10);
const MAX_FILES: usize = 1000;
const MAX_FILE: u64 = 128 << 20;

/// A window that keeps the last picture.
struct MemorySurface(Rc<RefCell<Vec<u8>>>);

impl PixelSurface for MemorySurface {
    fn show(&mut self, _: Size, rgba: &[u8]) -> Result<(), GraphicsError> {
        self.0.replace(rgba.to_vec());
        Ok(())
    }
}

pub(super) fn graphics(plugin: &Arc<Plugin>) -> Vec<String> {
    let shown = Rc::new(RefCell::default());
    let mut graphics = match plugin.open_graphics(Some(Box::new(MemorySurface(shown.clone())))) {
        Ok(graphics) => graphics,
        Err(error) => return vec![error.to_string()],
    };
    let mut problems: Vec<_> = conformance::run(&mut graphics).iter().map(ToString::to_string).collect();
    let is_shown = graphics.read_pixels().is_ok_and(|pixels| pixels.rgba == *shown.borrow());
    problems.extend(require(is_shown, "the window does not show the last frame").err());
    drop(graphics);
    problems.extend(require(Rc::strong_count(&shown) == 1, "it keeps its surface after it is closed").err());
    problems.extend(plugin.open_graphics(None).err().map(|error| format!("without a window: {error}")));
    problems
}

/// Silence that tells when it is pulled, and by hanging up when it is dropped.
struct Silence(mpsc::SyncSender<()>);

impl Source for Silence {
    fn fill(&mut self, frames: &mut [StereoFrame]) {
        frames.fill([0.0; 2]);
        self.0.try_send(()).ok();
    }
}

pub(super) fn audio(plugin: &Arc<Plugin>) -> Outcome {
    // Twice, as the game opens another device when one is lost.
    (0..2).try_for_each(|_| {
        let mut output = plugin.output(Box::new(NullOutput)).ok_or("it has no output")?;
        let (sender, pulls) = mpsc::sync_channel(1);
        let rate = output.start(Box::new(Silence(sender))).map_err(|error| error.to_string())?;
        require((8000..=384_000).contains(&rate), &format!("it plays at {rate} Hz"))?;
        require((0..3).all(|_| pulls.recv_timeout(PATIENCE).is_ok()), "it does not keep pulling samples")?;
        require(!output.is_lost(), "its device is lost at once")?;
        drop(output);
        pulls.try_recv().ok();
        require(
            pulls.try_recv() == Err(mpsc::TryRecvError::Disconnected),
            "it keeps its source after it is closed",
        )
    })
}

pub(super) fn input(plugin: &Arc<Plugin>) -> Outcome {
    let mut pads = Pads::open(plugin, 0).ok_or("it has no pads")??;
    let mut connected = Vec::new();
    for _frame in 0..100 {
        while let Some(event) = pads.poll_event() {
            match event {
                PadEvent::Connected { pad, .. } => connected.push(pad),
                PadEvent::Disconnected { pad } => connected.retain(|&other| other != pad),
                PadEvent::Button { pad, .. } | PadEvent::Axis { pad, .. } => {
                    require(connected.contains(&pad), "a pad moves that is not connected")?;
                }
                _ => {}
            }
        }
        connected.iter().for_each(|&pad| pads.rumble(pad, Rumble::default()));
    }
    Ok(())
}

pub(super) fn files(plugin: &Arc<Plugin>) -> Outcome {
    let files = plugin.files().ok_or("it has no files")?;
    let absent = "no such name.none";
    let is_absent =
        files.read(absent, 1) == Err(FileError::NotFound) && files.list(absent) == Err(FileError::NotFound);
    require(is_absent, "a name that it does not have is not reported as not found")?;
    let mut pending = vec![(String::new(), true)];
    for _ in 0..MAX_FILES {
        let Some((path, is_folder)) = pending.pop() else { break };
        if is_folder {
            let prefix = if path.is_empty() { String::new() } else { format!("{path}/") };
            let entries = files.list(&path).map_err(|error| format!("listing {path:?}: {error}"))?;
            pending.extend(
                entries.into_iter().map(|entry| (format!("{prefix}{}", entry.name), entry.is_folder)),
            );
        } else {
            file(&*files, &path).map_err(|problem| format!("reading {path:?}: {problem}"))?;
        }
    }
    Ok(())
}

fn file(files: &dyn Files, path: &str) -> Outcome {
    let bytes = files.read(path, MAX_FILE).map_err(|error| error.to_string())?;
    let size = bytes.len() as u64;
    require(files.read(path, size) == Ok(bytes), "it differs the second time")?;
    let is_refused = |limit| files.read(path, limit) == Err(FileError::TooLarge { limit });
    require(size.checked_sub(1).is_none_or(is_refused), "it is not refused as too large below its size")
}
