//! How a mission went.

use std::sync::Arc;

use glam::vec2;
use oxops_content::{Mission, Source};
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer, TextStyle};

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
        let [left, right] = page.split(body, body.width / 2.0 - 12.0 * unit, 0.56 * body.height);
        let style = TextStyle::new(page.length(46.0, 32.0), colour).bold();
        page.canvas.text(left.min() + vec2(0.0, page.length(20.0, 0.0)), cx.ui.say(verdict), &style);

        let mut below = page.length(84.0, 46.0);
        if let Some(reason) = &self.reason {
            let text = cx.ui.locale().translate(reason);
            let size = if text.len() > LONG_REASON || page.is_compact() { 15.0 } else { 21.0 };
            let style = page.style(size, Colour::TEXT).wrap(left.width);
            let room = Area { y: left.y + below, height: 0.4 * left.height, ..left };
            below += page.canvas.clipped(room).text(room.min(), text, &style).y.min(room.height) + 8.0 * unit;
        }

        let best = cx.records.best(&self.mission.id).map(|best| clock_time(best.ticks));
        let remark = match best {
            Some(_) if self.is_record => cx.ui.say(Msg("result-new-best")).to_owned(),
            Some(best) => cx.ui.format(Msg("result-best").with("time", &best)),
            None => String::new(),
        };
        let style = page.style(20.0, if self.is_record { Colour::AMBER } else { Colour::MUTED });
        page.canvas.text(left.min() + vec2(0.0, below), &remark, &style);

        let top = right.y + page.length(24.0, 0.0);
        let panel = page.panel(Area { y: top, height: (292.0 * unit).min(right.bottom() - top), ..right });
        page.figures(panel, page.length(22.0, 19.0) / unit, &figures(self.score));
        let choices = Area::between(
            left.min() + vec2(0.0, page.length(190.0, 96.0).max(below + 34.0 * unit)),
            left.max(),
        );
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
