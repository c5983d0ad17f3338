//! How a battle went.

use std::sync::Arc;

use glam::vec2;
use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_sim::show::Kind;
use oxops_sim::{Status, World};
use oxops_view::{Area, Colour, Renderer, TextStyle};

use super::battle;
use super::briefing::begin;
use super::result::figures;
use crate::modes::mode_label;
use crate::records::Score;
use crate::scoreboard::{self, Standings};
use crate::ui::{BAD, GOOD, Hint, Menu, MenuEvent, Page, Row};
use crate::{Context, Flow, PLAYER, Screen};

const CHOICES: [Msg; 2] = [Msg("instant-rematch"), Msg("instant-leave")];

/// The verdict and why, the scoreboard, and a rematch.
pub(super) struct Outcome {
    mission: Arc<Mission>,
    is_won: bool,
    reason: String,
    score: Score,
    standings: Standings<'static>,
    menu: Menu,
}

impl Outcome {
    /// That of a world with a battle.
    pub(super) fn of(cx: &Context, mission: &Arc<Mission>, world: &World) -> Option<Self> {
        let standings = battle::standings(&cx.ui, world, PLAYER)?;
        Some(Self {
            mission: Arc::clone(mission),
            is_won: world.status_for(PLAYER) == Status::Complete,
            reason: world
                .newest(PLAYER, Kind::Reason)
                .map(|it| it.text.replace('\n', " "))
                .unwrap_or_default(),
            score: Score::of(world, PLAYER),
            standings,
            menu: Menu::default(),
        })
    }
}

impl Screen for Outcome {
    fn name(&self) -> &'static str {
        "outcome"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        match self.menu.update(&cx.ui, CHOICES.len()) {
            Some(MenuEvent::Picked(0)) => Flow::Replace(begin(cx, Arc::clone(&self.mission))),
            Some(MenuEvent::Picked(_) | MenuEvent::Back) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        let (ui, unit) = (&cx.ui, page.unit);
        page.shade();
        let mode = mode_label(ui, self.mission.mode_name().unwrap_or_default());
        let body = page.heading(mode, self.mission.title(ui.locale()));
        let [left, right] = page.split(body, 0.32 * body.width, 0.5 * body.height);

        let (verdict, colour) =
            if self.is_won { (Msg("instant-victory"), GOOD) } else { (Msg("instant-defeat"), BAD) };
        let mut at = left.min();
        at.y +=
            page.canvas.text(at, ui.say(verdict), &TextStyle::new(page.length(46.0, 30.0), colour).bold()).y;
        let style = TextStyle::new(page.length(19.0, 15.0), Colour::TEXT).wrap(left.width);
        let room = Area { y: at.y, height: 0.25 * left.height, ..left };
        let reason = page.canvas.clipped(room).text(at, ui.locale().translate(&self.reason), &style);
        at.y += reason.y.min(room.height) + page.length(18.0, 8.0);

        let list = Area { y: at.y, height: Menu::row_height(&page) * CHOICES.len() as f32, ..left };
        self.menu.draw(&mut page, list, CHOICES.len(), |row| Row::new(ui.say(CHOICES[row])));
        let rest = Area::between(vec2(left.x, list.bottom() + page.length(18.0, 8.0)), left.max());
        if rest.height > 130.0 * unit {
            let inside = page.panel(Area { height: rest.height.min(196.0 * unit), ..rest });
            // The last is about stealth.
            page.figures(inside, 17.0, &figures(self.score)[..5]);
        }
        scoreboard::draw(&mut page, right, &self.standings);
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}
