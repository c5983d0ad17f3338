//! How a mission went.

use std::sync::Arc;

use glam::vec2;
use oxops_content::{Mission, Source};
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer};

use super::{Briefing, Loading};
use crate::play::{Checkpoint, Play};
use crate::records::{Score, clock_time};
use crate::ui::{BAD, GOOD, Hint, Menu, MenuEvent, Page, Row};
use crate::{Context, Flow, Screen};

/// A reason of more bytes than this is set small.
const LONG_REASON: usize = 100;

enum Choice {
    /// The id of the mission after this one.
    Next(String),
    Checkpoint(Checkpoint),
    Again,
    Leave,
}

/// The verdict, the figures, and where to go next.
pub(crate) struct ResultScreen {
    mission: Arc<Mission>,
    won: bool,
    /// Why, as the mission's logic says.
    reason: Option<String>,
    score: Score,
    is_record: bool,
    choices: Vec<Choice>,
    menu: Menu,
}

impl ResultScreen {
    pub(crate) fn new(cx: &Context, mission: Arc<Mission>, won: bool, score: Score, is_record: bool) -> Self {
        let series =
            (won && mission.source != Source::Addon).then(|| cx.library.missions_from(mission.source));
        let next = series.and_then(|series| {
            let place = series.iter().position(|entry| entry.id == mission.id)?;
            Some(Choice::Next(series.get(place + 1)?.id.clone()))
        });
        let choices = next.into_iter().chain([Choice::Again, Choice::Leave]).collect();
        Self { mission, won, reason: None, score, is_record, choices, menu: Menu::default() }
    }

    /// With the reason for the verdict, as one paragraph.
    pub(crate) fn because(self, reason: Option<String>) -> Self {
        Self {
            reason: reason.map(|text| text.trim().replace('\n', " ")).filter(|text| !text.is_empty()),
            ..self
        }
    }

    /// Puts going back to a checkpoint first among the choices, if there is one.
    pub(crate) fn offering(mut self, checkpoint: Option<Checkpoint>) -> Self {
        self.choices.splice(..0, checkpoint.map(Choice::Checkpoint));
        self
    }
}

/// The lines of a score, for [`Page::figures`].
pub(super) fn figures(score: Score) -> [(Msg, String); 6] {
    [
        (Msg("result-time"), clock_time(score.ticks)),
        (Msg("result-rounds-fired"), score.shots.to_string()),
        (Msg("result-rounds-on-target"), score.hits.to_string()),
        (Msg("result-accuracy"), format!("{:.1}%", score.accuracy())),
        (Msg("result-kills"), score.kills.to_string()),
        (Msg("result-head-shots"), score.headshots.to_string()),
    ]
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        match self.menu.update(&cx.ui, self.choices.len()) {
            Some(MenuEvent::Picked(row)) => match &self.choices[row] {
                Choice::Next(id) => Flow::Replace(Box::new(Loading::start(cx, id.into()))),
                Choice::Checkpoint(it) => Flow::Replace(Box::new(Play::from_checkpoint(cx, it.clone()))),
                Choice::Again => Flow::Replace(Box::new(Briefing::new(Arc::clone(&self.mission)))),
                Choice::Leave => Flow::Pop,
            },
            Some(MenuEvent::Back) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        let unit = page.unit;
        page.shade();
        let body = page.heading(cx.ui.say(Msg("result-heading")), self.mission.title(cx.ui.locale()));
        let (verdict, colour) =
            if self.won { (Msg("result-complete"), GOOD) } else { (Msg("result-failed"), BAD) };
        let style = page.style(46.0, colour).bold();
        page.canvas.text(body.min() + vec2(0.0, 20.0 * unit), cx.ui.say(verdict), &style);

        let (half, mut drop) = (body.width / 2.0 - 16.0 * unit, 0.0);
        if let Some(reason) = &self.reason {
            let text = self.mission.source.translate(cx.ui.locale(), reason);
            let size = if text.len() > LONG_REASON { 15.0 } else { 21.0 };
            let style = page.style(size, Colour::TEXT).wrap(half);
            drop = page.canvas.text(body.min() + vec2(0.0, 84.0 * unit), text, &style).y + 8.0 * unit;
        }

        let best = cx.records.best(&self.mission.id).map(|best| clock_time(best.ticks));
        let remark = match best {
            Some(_) if self.is_record => cx.ui.say(Msg("result-new-best")).to_owned(),
            Some(best) => cx.ui.format(Msg("result-best").with("time", &best)),
            None => String::new(),
        };
        let style = page.style(20.0, if self.is_record { Colour::AMBER } else { Colour::MUTED });
        page.canvas.text(body.min() + vec2(0.0, 84.0 * unit + drop), &remark, &style);

        let panel = page.panel(Area::new(body.right() - half, body.y + 24.0 * unit, half, 292.0 * unit));
        page.figures(panel, 22.0, &figures(self.score));
        let choices = Area::new(body.x, body.y + (190.0 * unit).max(124.0 * unit + drop), half, 200.0 * unit);
        self.menu.draw(&mut page, choices, self.choices.len(), |row| {
            Row::new(cx.ui.say(match self.choices[row] {
                Choice::Next(_) => Msg("result-next-mission"),
                Choice::Checkpoint(_) => Msg("play-last-checkpoint"),
                Choice::Again => Msg("result-play-again"),
                Choice::Leave => Msg("common-back-to-the-menu"),
            }))
        });
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}
