//! How a mission went.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::vec2;
use oxops_content::{Mission, Source};
use oxops_i18n::Msg;
use oxops_sim::{Difficulty, Status, World};
use oxops_view::{Area, Colour, Renderer, TextStyle};

use super::campaign::{CREDITS, credits};
use super::session::Checkpoint;
use super::{Briefing, Loading, quick_save};
use crate::input::Action;
use crate::medals::{Pars, level_name};
use crate::play::{Play, failure, party};
use crate::records::{Medal, Score};
use crate::ui::{BAD, GOOD, Hint, Menu, MenuEvent, Page, Row};
use crate::units::clock_time;
use crate::{Context, Flow, PLAYER, Screen, replay};

/// A reason of more bytes than this is set small.
const LONG_REASON: usize = 130;

enum Choice {
    /// The id of the mission after this one.
    Next(String),
    /// What follows the last mission of the campaign.
    Credits,
    Checkpoint(Checkpoint),
    Retry,
    QuickLoad,
    /// The path of the recording.
    Review(String),
    Briefing,
    Leave,
}

/// What an attempt leaves besides its world.
pub(crate) struct Attempt {
    /// Whether it had no help, so that a win counts.
    pub(crate) counts: bool,
    pub(crate) is_record: bool,
    /// The last that it passed.
    pub(crate) checkpoint: Option<Checkpoint>,
    /// The path of its recording.
    pub(crate) recording: Option<String>,
}

/// The verdict, the figures, and where to go next.
pub(crate) struct ResultScreen {
    mission: Arc<Mission>,
    won: bool,
    level: Difficulty,
    /// Why, as one paragraph.
    reason: String,
    score: Score,
    /// The world, if several have played it at this screen.
    shared: Option<Box<World>>,
    /// For a win: what each medal takes, and those that it has earned.
    medals: Option<(Pars, BTreeSet<Medal>)>,
    counts: bool,
    is_record: bool,
    choices: Vec<Choice>,
    menu: Menu,
}

impl ResultScreen {
    pub(crate) fn new(cx: &Context, mission: Arc<Mission>, world: &World, attempt: Attempt) -> Self {
        let (won, score) = (world.status() == Status::Complete, Score::of(world, PLAYER));
        let Attempt { counts, is_record, checkpoint, recording } = attempt;
        let mut choices = Vec::new();
        if won {
            let credits = (mission.source == Source::Free).then_some(Choice::Credits);
            choices.extend(next_after(cx, &mission).map(Choice::Next).or(credits));
        } else {
            choices.extend(checkpoint.map(Choice::Checkpoint));
            choices.push(Choice::Retry);
            choices.extend(
                quick_save::has_quick_save(&*cx.storage, &mission, cx.ui.seat_count())
                    .then_some(Choice::QuickLoad),
            );
            choices.extend(recording.map(Choice::Review));
        }
        choices.extend([Choice::Briefing, Choice::Leave]);
        let reason = failure::account(&mission, world, PLAYER, cx.ui.locale()).join(" ").replace('\n', " ");
        let reason = cx.ui.controls.key_names().spell(&reason).into_owned();
        let shared = (world.players().count() > 1).then(|| Box::new(world.clone()));
        let pars = (won && shared.is_none()).then(|| cx.pars.of(&mission)).flatten();
        let medals = pars.map(|pars| (pars, if counts { pars.earned(score) } else { BTreeSet::new() }));
        let (level, menu) = (world.difficulty(), Menu::default());
        Self { mission, won, level, reason, score, shared, medals, counts, is_record, choices, menu }
    }

    /// What the keys for restarting and for loading mean here.
    fn shortcut(&self, cx: &Context) -> Option<&Choice> {
        let find = |is_meant: fn(&Choice) -> bool| self.choices.iter().find(|choice| is_meant(choice));
        if cx.ui.controls.pressed(Action::Restart) {
            Some(&Choice::Retry)
        } else if cx.ui.controls.pressed(Action::QuickLoad) {
            let checkpoint = find(|it| matches!(it, Choice::Checkpoint(_)));
            find(|it| matches!(it, Choice::QuickLoad)).or(checkpoint).or(Some(&Choice::QuickLoad))
        } else {
            None
        }
    }

    fn follow(&self, cx: &mut Context, choice: &Choice) -> Flow {
        let mission = Arc::clone(&self.mission);
        Flow::Replace(match choice {
            Choice::Next(id) => Box::new(Loading::start(cx, id.into())),
            Choice::Credits => credits(),
            Choice::Checkpoint(it) => Box::new(Play::from_checkpoint(cx, it.clone())),
            Choice::Retry => super::briefing::begin(cx, mission),
            Choice::QuickLoad => match Play::from_quick_save(cx, &mission) {
                Some(play) => Box::new(play),
                None => return Flow::Stay,
            },
            Choice::Review(path) => return Flow::Push(replay::watch_ending(cx, path)),
            Choice::Briefing => Box::new(Briefing::new(cx, mission)),
            Choice::Leave => return Flow::Pop,
        })
    }

    fn row(&self, cx: &Context, choice: &Choice) -> Row<'static> {
        let (label, key) = match choice {
            Choice::Next(_) => (Msg("result-next-mission"), None),
            Choice::Credits => (CREDITS, None),
            Choice::Checkpoint(_) => (Msg("play-last-checkpoint"), None),
            Choice::Retry => (Msg("result-retry"), Some(Action::Restart)),
            Choice::QuickLoad => (Msg("result-last-save"), Some(Action::QuickLoad)),
            Choice::Review(_) => (Msg("result-review"), None),
            Choice::Briefing if self.won => (Msg("result-play-again"), None),
            Choice::Briefing => (Msg("briefing-heading"), None),
            Choice::Leave => (Msg("common-back-to-the-menu"), None),
        };
        let key = key.filter(|&key| !cx.ui.is_keyless() && cx.ui.controls.is_on_device(key));
        let key = key.map(|key| cx.ui.controls.prompt(key)).unwrap_or_default();
        Row::new(cx.ui.say(label)).with(crate::ui::Control::Button, key)
    }

    fn remark(&self, cx: &Context) -> Option<String> {
        let best = cx.records.at(&self.mission.id, self.level).map(|best| clock_time(best.score.ticks));
        match best {
            _ if self.medals.is_none() => None,
            _ if !self.counts => Some(cx.ui.say(Msg("result-helped")).to_owned()),
            _ if self.is_record => Some(cx.ui.say(Msg("result-new-best")).to_owned()),
            best => best.map(|best| cx.ui.format(Msg("result-best").with("time", &best))),
        }
    }
}

fn next_after(cx: &Context, mission: &Mission) -> Option<String> {
    let series = (mission.source != Source::Addon).then(|| cx.library.missions_from(mission.source))?;
    let place = series.iter().position(|entry| entry.id == mission.id)?;
    Some(series.get(place + 1)?.id.clone())
}

/// The lines of a score, for [`Page::figures`].
pub(crate) fn figures(score: Score) -> [(Msg, String); 6] {
    [
        (Msg("result-time"), clock_time(score.ticks)),
        (Msg("result-rounds-on-target"), format!("{} / {}", score.hits, score.shots)),
        (Msg("result-accuracy"), format!("{:.1}%", score.accuracy())),
        (Msg("result-kills"), score.kills.to_string()),
        (Msg("result-head-shots"), score.headshots.to_string()),
        (Msg("result-alerts"), score.alerts.unwrap_or(0).to_string()),
    ]
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        match self.menu.update(&cx.ui, self.choices.len()) {
            Some(MenuEvent::Picked(row)) => self.follow(cx, &self.choices[row]),
            Some(MenuEvent::Back) => Flow::Pop,
            _ => self.shortcut(cx).map_or(Flow::Stay, |choice| self.follow(cx, choice)),
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let (ui, mut page) = (&cx.ui, Page::new(&cx.ui, renderer));
        let unit = page.unit;
        page.shade();
        let caption = match self.mission.mode {
            Some(_) => ui.say(Msg("result-heading")).to_owned(),
            None => format!("{} · {}", ui.say(Msg("result-heading")), ui.say(level_name(self.level))),
        };
        let body = page.heading(&caption, self.mission.title(ui.locale()));
        let (verdict, colour) =
            if self.won { (Msg("result-complete"), GOOD) } else { (Msg("result-failed"), BAD) };
        let first = if self.won { 0.48 } else { 0.66 } * body.height;
        let [left, mut right] = page.split(body, body.width / 2.0 - 12.0 * unit, first);
        let style = TextStyle::new(page.length(46.0, 28.0), colour).bold();
        page.canvas.text(left.min() + vec2(0.0, page.length(14.0, 0.0)), ui.say(verdict), &style);

        let mut below = page.length(78.0, 40.0);
        if !self.reason.is_empty() {
            let size = if self.reason.len() > LONG_REASON || page.is_compact() { 16.0 } else { 21.0 };
            let style = page.style(size, Colour::TEXT).wrap(left.width);
            let room = Area { y: left.y + below, height: 0.36 * left.height, ..left };
            below += page.canvas.clipped(room).text(room.min(), &self.reason, &style).y.min(room.height)
                + 8.0 * unit;
        }
        if let Some(remark) = self.remark(cx) {
            let colour = if self.is_record { Colour::AMBER } else { Colour::MUTED };
            let style = page.style(page.length(20.0, 16.0) / unit, colour).wrap(left.width);
            below += page.canvas.text(left.min() + vec2(0.0, below), &remark, &style).y;
        }

        right = Area::between(right.min() + vec2(0.0, page.length(24.0, 0.0)), right.max());
        if let Some((pars, earned)) = &self.medals {
            pars.draw(&mut page, right, earned);
            right = Area::between(
                right.min() + vec2(0.0, Pars::height(&page) + page.length(16.0, 4.0)),
                right.max(),
            );
        }
        let panel = page.panel(Area { height: page.length(292.0, 244.0).min(right.height), ..right });
        match &self.shared {
            Some(world) => party::draw_standing(&mut page, panel, world),
            None => _ = page.figures(panel, page.length(22.0, 19.0) / unit, &figures(self.score)),
        }
        let top = page.length(190.0, if self.won { 96.0 } else { 0.0 }).max(below + page.length(16.0, 4.0));
        let mut menu = std::mem::take(&mut self.menu);
        let choices = Area::between(left.min() + vec2(0.0, top), left.max());
        menu.draw(&mut page, choices, self.choices.len(), |row| self.row(cx, &self.choices[row]));
        self.menu = menu;
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}
