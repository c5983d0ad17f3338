//! A sound output that writes what the game plays to a WAV file, at the pace of the clock.
//!
//! ```toml
//! [audio]
//! backend = "wav"
//!
//! [plugin.wav]
//! file = "oxops.wav"  # if it exists, `oxops-2.wav` is written, and so on
//! rate = 48000
//! ```

#![forbid(unsafe_code)]

mod file;

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use oxops_plugin_sdk::audio::Speaker;
use oxops_plugin_sdk::port::audio::{AudioError, Output, PREFERRED_RATE, Source};
use oxops_plugin_sdk::{Error, Host, Plugin, export_plugin};

use crate::file::WavFile;

const BLOCK_FRAMES: u32 = 512;

#[derive(Clone)]
struct Wav {
    path: PathBuf,
    rate: u32,
}

impl Plugin for Wav {
    const ID: &str = "wav";
    const ABOUT: &str = "A sound output that records to a WAV file; choose it under Sound";

    fn new(host: &Host) -> Result<Self, Error> {
        let rate = host.setting("rate")?.unwrap_or(PREFERRED_RATE);
        if !(8000..=192_000).contains(&rate) {
            return Err(format!("`rate` takes 8000 to 192000, not {rate}").into());
        }
        Ok(Self { path: host.setting("file")?.unwrap_or_else(|| "oxops.wav".into()), rate })
    }
}

impl Speaker for Wav {
    fn output(&self) -> Box<dyn Output> {
        Box::new(Recorder { settings: self.clone(), running: None })
    }
}

struct Recorder {
    settings: Wav,
    /// The thread stops when the sender is dropped.
    running: Option<(Sender<()>, JoinHandle<io::Result<()>>)>,
}

impl Output for Recorder {
    fn start(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError> {
        let Wav { path, rate } = self.settings.clone();
        let unwritten = |error| AudioError::NoDevice(format!("cannot write {}: {error}", path.display()));
        let file = WavFile::create(&path, rate).map_err(unwritten)?;
        let (stop, stopped) = mpsc::channel();
        self.running = Some((stop, thread::spawn(move || record(source, file, rate, &stopped))));
        Ok(rate)
    }

    /// The file is full, or cannot be written. The game then starts another.
    fn is_lost(&mut self) -> bool {
        self.running.as_ref().is_some_and(|(_, thread)| thread.is_finished())
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}

fn record(
    mut source: Box<dyn Source>,
    mut file: WavFile,
    rate: u32,
    stopped: &Receiver<()>,
) -> io::Result<()> {
    let (mut frames, mut due) = ([[0.0; 2]; BLOCK_FRAMES as usize], Instant::now());
    while stopped.recv_timeout(due.saturating_duration_since(Instant::now()))
        == Err(RecvTimeoutError::Timeout)
    {
        source.fill(&mut frames);
        file.append(&frames)?;
        due += Duration::from_secs(BLOCK_FRAMES.into()) / rate;
    }
    Ok(())
}

export_plugin!(Wav: audio);
