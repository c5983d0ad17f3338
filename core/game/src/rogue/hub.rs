//! The roguelike's own menu, beside the table of best runs.

use glam::vec2;
use oxops_rogue::{BestRuns, Seed, Suspended};
use oxops_view::{Area, Colour, Renderer};

use super::{store, summary, words};
use crate::ui::{Answer, Control, Hint, Menu, MenuEvent, Page, Row, TextPrompt};
use crate::{Context, Flow, InputMode, Phrase, Screen};

const ABOUT: Phrase = Phrase(
    "Ten floors, new in every run. Your health, guns and crystals go down with you, and death is the end.",
    "毎回変わる10の階。体力、武器、クリスタルは持ち越し、倒れたらそこで終わりです。",
);
const WARNING: Phrase = Phrase(
    "You have a suspended run. A new one ends it for good.",
    "中断中の挑戦があります。新しく始めると、それは終了します。",
);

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
    fn advice(self) -> Option<Phrase> {
        match self {
            Self::Daily => Some(Phrase(
                "The same floors for everybody, until midnight UTC.",
                "全員が同じ階に挑みます。UTC の0時に変わります。",
            )),
            Self::TypeSeed => Some(Phrase(
                "A seed always gives the same floors, so you can share a run.",
                "同じシードなら同じ階になるので、他の人と競えます。",
            )),
            Self::Retries => Some(Phrase(
                "In new runs, a death leads back to the start of its floor. Each retry lowers the score.",
                "次の挑戦から、倒れてもその階をやり直せます。やり直すたびにスコアが下がります。",
            )),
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
        let row = |phrase| Row::new(cx.say(phrase));
        match choice {
            Choice::Resume => {
                let depth = self.suspended().map_or(1, |suspended| suspended.run().depth);
                row(Phrase("Resume", "続きから")).with(Control::Button, cx.fill(words::FLOOR, &[&depth]))
            }
            Choice::NewRun => row(Phrase("New run", "新しく始める")),
            Choice::Daily => {
                row(Phrase("Daily run", "今日のシード")).with(Control::Button, daily(cx).to_string())
            }
            Choice::TypeSeed => row(Phrase("Type a seed", "シードを入力")),
            Choice::Retries => {
                let state = Phrase::switch(cx.config().game.rogue_retries);
                row(Phrase("Retries", "やり直し")).with(Control::Choice, cx.say(state))
            }
            Choice::KeepOld => row(Phrase("Keep the suspended run", "中断中の挑戦を残す")),
            Choice::Replace(_) => row(Phrase("End it and start anew", "終了して新しく始める")),
        }
    }

    fn obey(&mut self, cx: &mut Context, choice: Choice) -> Flow {
        self.asked = None;
        match (choice, self.suspended()) {
            (Choice::Resume, _) => return Flow::Push(super::roguelike(cx, None)),
            (Choice::Replace(seed), suspended) => {
                return Flow::Push(super::start(cx, seed, suspended.map(Suspended::run)));
            }
            (Choice::NewRun, _) => return self.start(cx, Seed::from_noise(cx.fresh_seed())),
            (Choice::Daily, _) => return self.start(cx, daily(cx)),
            (Choice::TypeSeed, _) => {
                self.prompt = Some(TextPrompt::new(
                    Phrase("The seed: a number, or any words", "シード: 数字か好きな言葉"),
                    "",
                ));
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
            let Some(answer) = prompt.update(cx) else { return Flow::Stay };
            self.prompt = None;
            return match answer {
                Answer::Text(text) if !text.is_empty() => self.start(cx, Seed::from_text(&text)),
                _ => Flow::Stay,
            };
        }
        let choices = self.choices();
        match self.menu.update(cx, choices.len()) {
            Some(MenuEvent::Picked(row)) => self.obey(cx, choices[row]),
            Some(MenuEvent::Stepped(row, _)) if choices[row] == Choice::Retries => {
                self.obey(cx, Choice::Retries)
            }
            Some(MenuEvent::Back) if self.asked.is_some() => self.obey(cx, Choice::KeepOld),
            Some(MenuEvent::Back) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn idle(&mut self, _: &mut Context, _: bool) {
        self.stored = None;
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(cx, renderer);
        if let Some(prompt) = &mut self.prompt {
            return prompt.draw(&mut page);
        }
        page.shade();
        let (unit, body) = (page.unit, page.heading("oxops", cx.say(words::ROGUELIKE)));
        let list = Area::new(body.x, body.y + 110.0 * unit, 370.0 * unit, 230.0 * unit);
        let (text, ink) =
            if self.asked.is_some() { (WARNING, Colour::AMBER) } else { (ABOUT, Colour::MUTED) };
        page.canvas.text(body.min(), cx.say(text), &page.style(18.0, ink).wrap(list.width));
        let rows: Vec<_> = self.choices().into_iter().map(|choice| self.row(cx, choice)).collect();
        self.menu.draw(&mut page, list, rows.len(), |row| rows[row].clone());
        if let Some(advice) = self.choices().get(self.menu.focus()).and_then(|choice| choice.advice()) {
            let style = page.style(16.0, Colour::MUTED).wrap(list.width);
            page.canvas.text(vec2(list.x, list.bottom()), cx.say(advice), &style);
        }
        if let Some((_, best)) = &self.stored {
            let table = Area::between(
                vec2(list.right() + 32.0 * unit, body.y),
                vec2(body.right(), body.y + 440.0 * unit),
            );
            summary::draw_best(&mut page, table, best, None);
        }
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }

    fn input_mode(&self) -> InputMode {
        if self.prompt.is_some() { InputMode::Text } else { InputMode::Pointer }
    }
}
