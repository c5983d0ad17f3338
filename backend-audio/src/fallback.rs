//! The first of several outputs that starts, watched for writes that fail.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use oxops_port::audio::{AudioError, Output, PREFERRED_RATE, Source, StereoFrame};

use crate::alsa_log;

/// A device that takes this many frames in a row without a complaint works.
const PROOF: usize = PREFERRED_RATE as usize / 4;
/// A device that plays cannot run dry this often in a second, as each period takes time. One that is
/// complained of so often is throwing the samples away.
const MAX_COMPLAINTS: u32 = 128;
/// How long [`Fallback::try_out`] waits for a device that takes no samples.
const TRIAL: Duration = Duration::from_secs(5);
/// What is slept where nothing else keeps a loop from spinning.
const PAUSE: Duration = Duration::from_millis(10);

/// Makes an output that has not been started.
pub type MakeOutput = fn() -> Box<dyn Output>;

/// Plays on the first output that starts, and finds out whether its device then takes the samples. It also
/// keeps ALSA from printing.
pub struct Fallback {
    outputs: Vec<MakeOutput>,
    playing: Option<Playing>,
    /// How many starts have failed since a device last worked.
    failures: u32,
    /// Why the device failed, if it opens and then does not play.
    broken: Option<AudioError>,
}

struct Playing {
    output: Box<dyn Output>,
    health: Arc<Health>,
    has_worked: bool,
}

/// What the device's thread has found.
#[derive(Default)]
struct Health {
    has_played: AtomicBool,
    is_flooded: AtomicBool,
    first_complaint: OnceLock<String>,
}

impl Fallback {
    /// `outputs` are in order of preference.
    pub fn new(outputs: Vec<MakeOutput>) -> Self {
        Self { outputs, playing: None, failures: 0, broken: None }
    }

    /// Plays a moment of silence, and waits to see whether the device takes it.
    pub fn try_out(mut self) -> Result<(), AudioError> {
        self.start(Box::new(Silence))?;
        let began = Instant::now();
        while began.elapsed() < TRIAL {
            std::thread::sleep(PAUSE);
            if self.is_lost() {
                return self.stop();
            } else if self.playing.as_ref().is_some_and(|playing| playing.has_worked) {
                return Ok(());
            }
        }
        Err(AudioError::NoDevice("the device takes no samples".into()))
    }

    /// Closes the output in use. It is an error if that was broken, and not just unplugged.
    fn stop(&mut self) -> Result<(), AudioError> {
        let Some(Playing { health, has_worked, .. }) = self.playing.take() else { return Ok(()) };
        if has_worked {
            self.failures = 0;
        }
        if !has_worked || health.is_flooded.load(Ordering::Relaxed) {
            let reason = health.first_complaint.get().map(|line| format!(" ({line})")).unwrap_or_default();
            self.broken = Some(AudioError::NoDevice(format!("the device cannot be written to{reason}")));
        }
        self.broken.clone().map_or(Ok(()), Err)
    }

    /// Each try holds up a frame, and SDL prints a line when a write fails. So while nothing works, a broken
    /// device and the later outputs are tried ever more seldom.
    fn open(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError> {
        let is_thorough = (self.failures + 1).is_power_of_two();
        if let Some(error) = self.broken.as_ref().filter(|_| !is_thorough) {
            return Err(error.clone());
        }
        self.broken = None;
        let (source, mut first_error) = (Arc::new(Mutex::new(source)), None);
        for make in self.outputs.iter().take(if is_thorough { usize::MAX } else { 1 }) {
            let (mut output, health) = (make(), Arc::default());
            match output.start(Box::new(Watched::new(&source, &health))) {
                Ok(rate) => {
                    self.playing = Some(Playing { output, health, has_worked: false });
                    return Ok(rate);
                }
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or_else(|| AudioError::NoDevice("there is no output".into())))
    }
}

impl Output for Fallback {
    fn start(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError> {
        // Nobody reads what was said on this thread, but it must not pile up.
        alsa_log::take();
        self.stop().and_then(|()| self.open(source)).inspect_err(|_| self.failures += 1)
    }

    fn is_lost(&mut self) -> bool {
        let Some(Playing { output, health, has_worked }) = &mut self.playing else { return false };
        // SDL goes on pulling samples for a device that it has lost, so those prove nothing.
        let has_played = health.has_played.load(Ordering::Relaxed);
        let is_lost = health.is_flooded.load(Ordering::Relaxed) || output.is_lost();
        *has_worked |= has_played && !is_lost;
        is_lost
    }
}

/// A source, lent to one output, that listens to ALSA between the fills. cpal and SDL may both go on for ever
/// with writes that fail, so its complaints are the only sure sign.
struct Watched {
    /// Never waited for: only an output that is being closed could hold it too.
    source: Arc<Mutex<Box<dyn Source>>>,
    health: Arc<Health>,
    frames_since_complaint: usize,
    /// The complaints in the second that began then.
    complaints: (u32, Instant),
}

impl Watched {
    fn new(source: &Arc<Mutex<Box<dyn Source>>>, health: &Arc<Health>) -> Self {
        let (source, health) = (Arc::clone(source), Arc::clone(health));
        Self { source, health, frames_since_complaint: 0, complaints: (0, Instant::now()) }
    }

    fn hear(&mut self, complaint: String) {
        self.health.first_complaint.set(complaint).ok();
        self.frames_since_complaint = 0;
        if self.complaints.1.elapsed() > Duration::from_secs(1) {
            self.complaints = (0, Instant::now());
        }
        self.complaints.0 += 1;
        if self.complaints.0 > MAX_COMPLAINTS {
            self.health.is_flooded.store(true, Ordering::Relaxed);
        }
    }
}

impl Source for Watched {
    fn fill(&mut self, frames: &mut [StereoFrame]) {
        if let Some(complaint) = alsa_log::take() {
            self.hear(complaint);
        }
        self.frames_since_complaint = self.frames_since_complaint.saturating_add(frames.len());
        if self.health.is_flooded.load(Ordering::Relaxed) {
            std::thread::sleep(PAUSE);
        } else if self.frames_since_complaint >= PROOF {
            self.health.has_played.store(true, Ordering::Relaxed);
        }
        match self.source.try_lock() {
            Ok(mut source) => source.fill(frames),
            Err(_) => Silence.fill(frames),
        }
    }
}

struct Silence;

impl Source for Silence {
    fn fill(&mut self, frames: &mut [StereoFrame]) {
        frames.fill([0.0; 2]);
    }
}
