//! The roguelike's own menu, beside the table of best runs.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_rogue::{BestRuns, Seed, Suspended};
use oxops_view::{Area, Colour, Renderer, TextStyle};

use super::{store, summary, words};
use crate::ui::{Answer, Control, Hint, Menu, MenuEvent, Page, Row, TextPrompt};
use crate::{Context, Flow, InputMode, Screen};

const ABOUT: Msg = Msg("rogue-about");
const WARNING: Msg = Msg("rogue-about-replacing");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Resume,
    NewRun,
    Daily,
    TypeSeed,
    Retries,
    KeepOld,
    Replace(Seed),
}

impl Choice {
    /// What a new player would not guess from its label.
    fn advice(self) -> Option<Msg> {
        match self {
            Self::Daily => Some(Msg("rogue-about-daily")),
            Self::TypeSeed => Some(Msg("rogue-about-seed")),
            Self::Retries => Some(Msg("rogue-about-retries")),
            _ => None,
        }
    }
}

pub(crate) struct Hub {
    menu: Menu,
    /// What is stored. It is read again whenever another screen has been on top.
    stored: Option<(Option<Suspended>, BestRuns)>,
    prompt: Option<TextPrompt>,
    /// The seed of a run that would take the place of the suspended one.
    asked: Option<Seed>,
}

impl Hub {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let mut hub = Self { menu: Menu::default(), stored: None, prompt: None, asked: None };
        hub.refresh(cx);
        hub
    }

    pub(super) fn asking(cx: &mut Context, seed: Seed) -> Self {
        Self { asked: Some(seed), ..Self::new(cx) }
    }

    fn refresh(&mut self, cx: &mut Context) {
        if self.stored.is_none() {
            self.stored = Some((store::suspended(cx), store::best_runs(cx)));
            self.menu.set_focus(0);
        }
    }

    fn suspended(&self) -> Option<&Suspended> {
        self.stored.as_ref()?.0.as_ref()
    }

    fn choices(&self) -> Vec<Choice> {
        let usual = [Choice::Resume, Choice::NewRun, Choice::Daily, Choice::TypeSeed, Choice::Retries];
        match self.asked {
            Some(seed) => vec![Choice::KeepOld, Choice::Replace(seed)],
            None => usual[usize::from(self.suspended().is_none())..].to_vec(),
        }
    }

    fn row(&self, cx: &Context, choice: Choice) -> Row<'static> {
        let row = |phrase| Row::new(cx.ui.say(phrase));
        match choice {
            Choice::Resume => {
                let depth = self.suspended().map_or(1, |suspended| suspended.run().depth);
                row(Msg("rogue-resume"))
                    .with(Control::Button, cx.ui.format(words::FLOOR.with("depth", depth)))
            }
            Choice::NewRun => row(Msg("rogue-new-run")),
            Choice::Daily => row(Msg("rogue-daily-run")).with(Control::Button, daily(cx).to_string()),
            Choice::TypeSeed => row(Msg("rogue-type-a-seed")),
            Choice::Retries => {
                let state = crate::ui::switch(cx.config().game.rogue_retries);
                row(Msg("rogue-retries")).with(Control::Choice, cx.ui.say(state))
            }
            Choice::KeepOld => row(Msg("rogue-keep-run")),
            Choice::Replace(_) => row(Msg("rogue-replace-run")),
        }
    }

    fn execute(&mut self, cx: &mut Context, choice: Choice) -> Flow {
        self.asked = None;
        match (choice, self.suspended()) {
            (Choice::Resume, _) => return Flow::Push(super::roguelike(cx, None)),
            (Choice::Replace(seed), suspended) => {
                return Flow::Push(super::start(cx, seed, suspended.map(Suspended::run)));
            }
            (Choice::NewRun, _) => return self.start(cx, Seed::from_noise(cx.fresh_seed())),
            (Choice::Daily, _) => return self.start(cx, daily(cx)),
            (Choice::TypeSeed, _) => {
                self.prompt = Some(TextPrompt::new(Msg("rogue-seed-prompt"), ""));
            }
            (Choice::Retries, _) => cx.change_setting("game.rogue_retries", !cx.config().game.rogue_retries),
            _ => {}
        }
        Flow::Stay
    }

    fn start(&mut self, cx: &mut Context, seed: Seed) -> Flow {
        // Another window may have suspended a run since.
        self.stored = None;
        self.refresh(cx);
        if self.suspended().is_none() {
            return Flow::Push(super::start(cx, seed, None));
        }
        self.asked = Some(seed);
        Flow::Stay
    }
}

fn daily(cx: &Context) -> Seed {
    Seed::daily(cx.clock.wall_time())
}

impl Screen for Hub {
    fn name(&self) -> &'static str {
        "roguelike"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        self.refresh(cx);
        if let Some(prompt) = &mut self.prompt {
            let Some(answer) = prompt.update(&cx.ui) else { return Flow::Stay };
            self.prompt = None;
            return match answer {
                Answer::Text(text) if !text.is_empty() => self.start(cx, Seed::from_text(&text)),
                _ => Flow::Stay,
            };
        }
        let choices = self.choices();
        match self.menu.update(&cx.ui, choices.len()) {
            Some(MenuEvent::Picked(row)) => self.execute(cx, choices[row]),
            Some(MenuEvent::Stepped(row, _)) if choices[row] == Choice::Retries => {
                self.execute(cx, Choice::Retries)
            }
            Some(MenuEvent::Back) if self.asked.is_some() => self.execute(cx, Choice::KeepOld),
            Some(MenuEvent::Back) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn idle(&mut self, _: &mut Context, _: bool) {
        self.stored = None;
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        if let Some(prompt) = &mut self.prompt {
            return prompt.draw(&mut page);
        }
        page.shade();
        let (unit, body) = (page.unit, page.heading("oxops", cx.ui.say(words::ROGUELIKE)));
        let [left, right] = page.split(body, page.length(378.0, 350.0), 400.0 * unit);
        let (text, ink) =
            if self.asked.is_some() { (WARNING, Colour::AMBER) } else { (ABOUT, Colour::MUTED) };
        let advice = self.choices().get(self.menu.focus()).and_then(|choice| choice.advice());
        // A short page has room for only one of the two texts, and that is beside the rows.
        let is_short = left.height < 400.0 * unit;
        let (list, table) = if is_short {
            let style = page.style(15.0, ink).wrap(right.width);
            let height =
                page.canvas.text(right.min(), cx.ui.say(advice.unwrap_or(text)), &style).y.max(60.0 * unit);
            (left, Area::between(right.min() + vec2(0.0, height + 8.0 * unit), right.max()))
        } else {
            let style = TextStyle::new(page.length(18.0, 16.0), ink).wrap(left.width);
            let height = page.canvas.text(left.min(), cx.ui.say(text), &style).y + 14.0 * unit;
            let list = Area { y: left.y + height.max(page.length(110.0, 0.0)), height: 230.0 * unit, ..left };
            let style = page.style(16.0, Colour::MUTED).wrap(list.width);
            page.canvas.text(vec2(list.x, list.bottom()), advice.map_or("", |it| cx.ui.say(it)), &style);
            (list, Area { height: right.height.min(440.0 * unit), ..right })
        };
        let rows: Vec<_> = self.choices().into_iter().map(|choice| self.row(cx, choice)).collect();
        self.menu.draw(&mut page, list, rows.len(), |row| rows[row].clone());
        if let Some((_, best)) = &self.stored {
            summary::draw_best(&mut page, table, best, None);
        }
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }

    fn input_mode(&self) -> InputMode {
        if self.prompt.is_some() { InputMode::Text } else { InputMode::Pointer }
    }
}
