//! How a mission went.

use std::sync::Arc;

use glam::vec2;
use oxops_content::{Mission, Source};
use oxops_view::{Area, Colour, Renderer};

use super::{Briefing, Loading};
use crate::records::{Score, clock_time};
use crate::ui::{BAD, GOOD, Hint, Menu, MenuEvent, Page, Row};
use crate::{Context, Flow, Phrase, Screen};

enum Choice {
    /// The id of the mission after this one.
    Next(String),
    Again,
    Leave,
}

/// The verdict, the figures, and where to go next.
pub(crate) struct ResultScreen {
    mission: Arc<Mission>,
    won: bool,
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
        Self { mission, won, score, is_record, choices, menu: Menu::default() }
    }
}

/// The lines of a score, for [`Page::figures`].
pub(super) fn figures(score: Score) -> [(Phrase, String); 6] {
    [
        (Phrase("Time", "タイム"), clock_time(score.ticks)),
        (Phrase("Rounds fired", "発射弾数"), score.shots.to_string()),
        (Phrase("Rounds on target", "命中弾数"), score.hits.to_string()),
        (Phrase("Accuracy", "命中率"), format!("{:.1}%", score.accuracy())),
        (Phrase("Kills", "倒した敵"), score.kills.to_string()),
        (Phrase("Head shots", "ヘッドショット"), score.headshots.to_string()),
    ]
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        match self.menu.update(cx, self.choices.len()) {
            Some(MenuEvent::Picked(row)) => match &self.choices[row] {
                Choice::Next(id) => Flow::Replace(Box::new(Loading::start(cx, id.into()))),
                Choice::Again => Flow::Replace(Box::new(Briefing::new(Arc::clone(&self.mission)))),
                Choice::Leave => Flow::Pop,
            },
            Some(MenuEvent::Back) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(cx, renderer);
        let unit = page.unit;
        page.shade();
        let body = page.heading(cx.say(Phrase("Result", "リザルト")), &self.mission.description.long_name);
        let (verdict, colour) = if self.won {
            (Phrase("Mission complete", "任務完了"), GOOD)
        } else {
            (Phrase("Mission failed", "任務失敗"), BAD)
        };
        let style = page.style(46.0, colour).bold();
        page.canvas.text(body.min() + vec2(0.0, 20.0 * unit), cx.say(verdict), &style);

        let best = cx.records.best(&self.mission.id).map(|best| clock_time(best.ticks));
        let remark = match best {
            Some(_) if self.is_record => cx.say(Phrase("A new best time", "ベストタイム更新")).to_owned(),
            Some(best) => cx.fill(Phrase("Your best time is {0}", "ベストタイム {0}"), &[&best]),
            None => String::new(),
        };
        let style = page.style(20.0, if self.is_record { Colour::AMBER } else { Colour::MUTED });
        page.canvas.text(body.min() + vec2(0.0, 84.0 * unit), &remark, &style);

        let half = body.width / 2.0 - 16.0 * unit;
        let panel = page.panel(Area::new(body.right() - half, body.y + 24.0 * unit, half, 292.0 * unit));
        page.figures(panel, 22.0, &figures(self.score));
        let choices = Area::new(body.x, body.y + 190.0 * unit, half, 200.0 * unit);
        self.menu.draw(&mut page, choices, self.choices.len(), |row| {
            Row::new(cx.say(match self.choices[row] {
                Choice::Next(_) => Phrase("Next mission", "次のミッション"),
                Choice::Again => Phrase("Play again", "もう一度"),
                Choice::Leave => Phrase("Back to the menu", "メニューに戻る"),
            }))
        });
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}
