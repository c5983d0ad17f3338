//! Reading a mission's files in the background, so that the window stays alive.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use oxops_content::{LoadError, Mission};
use oxops_port::tasks::Task;
use oxops_view::Renderer;

use super::Briefing;
use crate::dialogs::{CANNOT_PLAY, Message};
use crate::input::Nav;
use crate::ui::{Page, draw_progress};
use crate::{Context, Flow, Screen};

/// A load that is over sooner than this shows no bar, which would only flicker.
const QUIET_TIME: Duration = Duration::from_millis(150);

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
