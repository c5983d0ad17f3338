//! What an author is told of a trial: which triggers fired, and what went wrong.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glam::vec2;
use oxops_sim::{TICK, World};
use oxops_view::{Area, Colour};

use crate::ui::Page;

const MAX_LINES: usize = 6;
const MAX_FAULTS: usize = 50;
/// For how long a trigger is shown after it has fired, and the last part of that, in which it fades.
const LIFE_TICKS: u32 = 200;
const FADE_TICKS: f32 = 20.0;
const LINE: f32 = 26.0;

/// What one trigger has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Firings {
    /// How often it fired.
    pub count: u32,
    /// The tick in which it last did.
    pub last_tick: u32,
}

#[derive(Default)]
struct Log {
    titles: Vec<String>,
    firings: Vec<Firings>,
    faults: Vec<String>,
}

/// The log of a trial. Clones share it, so the editor keeps one to read afterwards.
#[derive(Clone, Default)]
pub struct TrialLog(Arc<Mutex<Log>>);

impl TrialLog {
    /// An empty log for a mission whose triggers are shown under these titles.
    pub fn new(titles: Vec<String>) -> Self {
        let firings = vec![Firings::default(); titles.len()];
        Self(Arc::new(Mutex::new(Log { titles, firings, faults: Vec::new() })))
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What a trigger has done, by its place in the sidecar.
    pub fn firings(&self, trigger: usize) -> Firings {
        self.log().firings.get(trigger).copied().unwrap_or_default()
    }

    /// The steps that could not be done, and what stopped the script.
    pub fn faults(&self) -> Vec<String> {
        self.log().faults.clone()
    }

    /// Takes note of the tick that a world has just run.
    pub fn record(&self, world: &World) {
        let mut log = self.log();
        if world.tick() == 1 {
            log.firings.fill(Firings::default());
        }
        for &number in world.fired_triggers() {
            if let Some(firings) = log.firings.get_mut(usize::from(number)) {
                *firings = Firings { count: firings.count.saturating_add(1), last_tick: world.tick() };
            }
        }
        for fault in world.logic_faults() {
            if log.faults.len() < MAX_FAULTS && !log.faults.contains(fault) {
                log.faults.push(fault.clone());
            }
        }
    }

    /// Lists the triggers that have fired of late, at the right edge.
    pub(super) fn draw(&self, page: &mut Page, world: &World) {
        let now = world.tick();
        let (log, unit, frame) = (self.log(), page.unit, page.frame());
        let age = |firings: &Firings| now.checked_sub(firings.last_tick).filter(|_| firings.count > 0);
        let lines = log.firings.iter().zip(&log.titles).filter_map(|(it, title)| Some((age(it)?, it, title)));
        let mut lines: Vec<_> = lines.filter(|&(age, ..)| age < LIFE_TICKS).collect();
        lines.sort_by_key(|&(age, ..)| age);
        // The verdict and its reason take the middle of the window.
        let top = if world.closes_at().is_some() { 0.68 } else { 0.4 };
        let (padding, mut y) = (8.0 * unit, frame.y + frame.height * top);
        let style = page.style(14.0, Colour::TEXT).middle().elide(frame.width * 0.3);
        for (age, firings, title) in lines.into_iter().take(MAX_LINES) {
            let seconds = firings.last_tick as f32 * TICK.as_secs_f32();
            let times = if firings.count > 1 { format!(" ×{}", firings.count) } else { String::new() };
            let (stamp, amber) = (format!("{seconds:.1} s{times}"), style.colour(Colour::AMBER));
            let width = page.canvas.measure(title, &style).x + page.canvas.measure(&stamp, &amber).x;
            let width = width + 3.0 * padding;
            let panel = Area::new(frame.right() - width, y, width, (LINE - 3.0) * unit);
            let mut canvas = page.canvas.faded(((LIFE_TICKS - age) as f32 / FADE_TICKS).min(1.0));
            canvas.rounded(panel, 5.0 * unit, Colour::PANEL);
            let at = vec2(panel.x + padding, panel.centre().y);
            let taken = canvas.text(at, title, &style).x + padding;
            canvas.text(at + vec2(taken, 0.0), &stamp, &amber);
            y += LINE * unit;
        }
    }
}
