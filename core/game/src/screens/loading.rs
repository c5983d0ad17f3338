//! Reading a mission's files in the background, so that the window stays alive.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use glam::vec2;
use oxops_content::{LoadError, Mission};
use oxops_i18n::Msg;
use oxops_port::tasks::Task;
use oxops_view::{Area, Colour, Renderer};

use super::{Briefing, Message};
use crate::input::Nav;
use crate::ui::Page;
use crate::{Context, Flow, Screen};

/// A load that is over sooner than this shows no bar, which would only flicker.
const QUIET_TIME: Duration = Duration::from_millis(150);

pub(crate) const CANNOT_PLAY: Msg = Msg("missions-cannot-play");

/// The screen between choosing a mission and its briefing.
pub(crate) struct Loading {
    reader: Task<Result<Mission, LoadError>>,
    percent: Arc<AtomicU32>,
    age: Duration,
}

impl Loading {
    /// Starts on the mission of that name or path.
    pub(crate) fn start(cx: &Context, mission: PathBuf) -> Self {
        let (library, percent) = (cx.library.clone(), Arc::new(AtomicU32::new(0)));
        let shared = Arc::clone(&percent);
        let reader = Task::spawn(cx.host.tasks(), move || {
            library.load_with_progress(mission, &mut |progress| {
                shared.store((progress.fraction * 100.0) as u32, Ordering::Relaxed);
            })
        });
        Self { reader, percent, age: Duration::ZERO }
    }
}

impl Screen for Loading {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        self.age += cx.ui.frame_time;
        if cx.ui.navigation().contains(&Nav::Back) {
            return Flow::Pop;
        }
        let Some(outcome) = self.reader.poll() else { return Flow::Stay };
        match outcome {
            Ok(mission) => Flow::Replace(Box::new(Briefing::new(cx, Arc::new(mission)))),
            Err(error) => Flow::Replace(Message::problem(CANNOT_PLAY, crate::explain(&error))),
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        page.shade();
        if self.age > QUIET_TIME {
            draw_progress(&mut page, "", self.percent.load(Ordering::Relaxed) as f32 / 100.0);
        }
    }
}

/// Draws a bar in the middle of the window, under the name of what is being loaded.
pub(crate) fn draw_progress(page: &mut Page, subject: &str, share: f32) {
    let (centre, unit) = (page.canvas.area().centre(), page.unit);
    let label = if subject.is_empty() { page.ui.say(Msg("common-loading")) } else { subject };
    let style = page.style(22.0, Colour::TEXT).centre().middle().elide(page.frame().width);
    page.canvas.text(centre - vec2(0.0, 28.0 * unit), label, &style);
    page.bar(Area::around(centre, vec2(360.0, 6.0) * unit), share);
}
