//! The options. Every change takes effect at once and is saved.

mod bindings;
mod entry;
mod plugins;

use glam::vec2;
use oxops_config::Tab::{Comfort, Controls, Game, Sound, Video};
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer};

use self::bindings::Bindings;
use self::entry::Entry;
use super::file_browser::{FileBrowser, FileFilter};
use super::{ARRANGE, Arrange};
use crate::input::Nav;
use crate::ui::{Answer, Control, Hint, Menu, MenuEvent, Page, Row, Tabs, TextPrompt};
use crate::{Context, Flow, InputMode, PluginEntry, Screen};

const NO_PLUGINS: Msg = Msg("options-no-plugins");

enum Tab {
    Entries(oxops_config::Tab),
    Bindings,
    Plugins,
}

const TABS: [(Msg, Tab); 7] = [
    (Msg("options-video"), Tab::Entries(Video)),
    (Msg("options-sound"), Tab::Entries(Sound)),
    (Msg("options-controls"), Tab::Entries(Controls)),
    (Msg("options-buttons"), Tab::Bindings),
    (Msg("options-game"), Tab::Entries(Game)),
    (Msg("options-comfort"), Tab::Entries(Comfort)),
    (Msg("options-plugins"), Tab::Plugins),
];

#[cfg(test)]
pub(crate) fn option_tabs() -> impl Iterator<Item = Msg> {
    TABS.iter().map(|(label, _)| *label)
}

/// The options screen.
#[derive(Default)]
pub struct Options {
    tabs: Tabs,
    menu: Menu,
    /// The settings that have no row on this platform.
    idle: &'static [&'static str],
    bindings: Bindings,
    plugins: Vec<PluginEntry>,
    /// The `plugins.load` for which `plugins` was listed.
    plugins_listed_for: Option<Vec<String>>,
    /// The key that is being typed, and its prompt.
    typing: Option<(&'static str, TextPrompt)>,
}

impl Options {
    fn tab(&self) -> &'static Tab {
        &TABS[self.tabs.chosen()].1
    }

    /// The setting in a row, if this tab lists settings.
    fn entry(&self, row: usize) -> Option<Entry> {
        let Tab::Entries(tab) = self.tab() else { return None };
        Entry::on(*tab, self.idle).nth(row)
    }

    fn count(&self) -> usize {
        match self.tab() {
            Tab::Entries(tab) => Entry::on(*tab, self.idle).count(),
            Tab::Bindings => Bindings::count(),
            Tab::Plugins => self.plugins.len(),
        }
    }

    fn row(&self, cx: &Context, row: usize) -> Row<'static> {
        match self.tab() {
            Tab::Entries(_) => self.entry(row).map_or(Row::new(""), |entry| entry.row(cx)),
            Tab::Bindings => self.bindings.row(cx, row),
            Tab::Plugins => {
                let name = &self.plugins[row].name;
                let state = crate::ui::switch(cx.config().plugins.load.contains(name));
                Row::new(name.clone()).with(Control::Choice, cx.ui.say(state))
            }
        }
    }

    /// The line under the list, about the focused row.
    fn help<'a>(&'a self, cx: &Context) -> &'a str {
        match self.tab() {
            Tab::Entries(_) => self.entry(self.menu.focus()).map_or("", |entry| cx.ui.say(entry.help())),
            Tab::Bindings => cx.ui.say(Msg("options-about-buttons")),
            Tab::Plugins => {
                self.plugins.get(self.menu.focus()).map_or("", |plugin| plugins::describe(plugin, &cx.ui))
            }
        }
    }

    fn offers_arranging(&self, cx: &Context) -> bool {
        matches!(self.tab(), Tab::Entries(Controls)) && cx.ui.is_by_touch()
    }

    fn act(&mut self, cx: &mut Context, event: MenuEvent) {
        let (MenuEvent::Picked(row) | MenuEvent::Stepped(row, _) | MenuEvent::Slid(row, _)) = event else {
            return;
        };
        match (self.tab(), self.entry(row), event) {
            (_, Some(entry), MenuEvent::Picked(_)) if entry.is_text() => {
                let text = entry.value(cx).as_str().unwrap_or_default();
                self.typing = Some((entry.key(), TextPrompt::new(entry.label(), text)));
            }
            (_, Some(entry), MenuEvent::Picked(_)) => entry.pick(cx),
            (_, Some(entry), MenuEvent::Stepped(_, direction)) => entry.step(cx, direction),
            (_, Some(entry), MenuEvent::Slid(_, share)) => entry.slide(cx, share),
            (Tab::Bindings, _, MenuEvent::Picked(_)) => self.bindings.pick(cx, row),
            (Tab::Plugins, _, MenuEvent::Picked(_) | MenuEvent::Stepped(..)) => {
                let (name, mut load) = (&self.plugins[row].name, cx.config().plugins.load.clone());
                match load.iter().position(|loaded| loaded == name) {
                    Some(place) => drop(load.remove(place)),
                    None => load.push(name.clone()),
                }
                cx.change_setting("plugins.load", load);
            }
            _ => {}
        }
    }
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        self.idle = cx.host.abilities().idle_settings;
        if self.plugins_listed_for.as_ref() != Some(&cx.config().plugins.load) {
            self.plugins = cx.extensions.available();
            self.plugins_listed_for = Some(cx.config().plugins.load.clone());
        }
        if let Some((key, prompt)) = &mut self.typing {
            let Some(answer) = prompt.update(&cx.ui) else { return Flow::Stay };
            if let Answer::Text(text) = answer {
                cx.change_setting(key, text);
            }
            self.typing = None;
            return Flow::Stay;
        }
        if matches!(self.tab(), Tab::Bindings) && self.bindings.update(cx, self.menu.focus()) {
            return Flow::Stay;
        }
        if self.offers_arranging(cx) && cx.ui.navigation().contains(&Nav::Alternate) {
            return Flow::Push(Box::new(Arrange::default()));
        }
        if self.tabs.update(&cx.ui) {
            self.menu = Menu::default();
        }
        match self.menu.update(&cx.ui, self.count()) {
            Some(MenuEvent::Back) => return Flow::Pop,
            Some(MenuEvent::Picked(row))
                if cx.ui.is_keyless() && self.entry(row).is_some_and(|it| it.key() == "files.data") =>
            {
                return FileBrowser::open(cx, FileFilter::GameFolder);
            }
            Some(event) => self.act(cx, event),
            None => {}
        }
        Flow::Stay
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        if let Some((_, prompt)) = &mut self.typing {
            return prompt.draw(&mut page);
        }
        page.shade();
        let body = page.heading("oxops", cx.ui.say(Msg("common-options")));
        let body = self.tabs.draw(&mut page, body, TABS.iter().map(|(label, _)| *label));
        let help_style = page.style(15.0, Colour::MUTED).wrap(body.width - 18.0 * page.unit);
        let help_lines = if page.is_narrow() {
            4.0
        } else if page.is_compact() {
            2.0
        } else {
            1.0
        };
        let help_top = body.bottom() + page.length(8.0, 4.0) - help_lines * help_style.line_height();
        let list = Area { height: help_top - page.length(8.0, 4.0) - body.y, ..body };
        let mut menu = std::mem::take(&mut self.menu);
        menu.draw_form(&mut page, list, self.count(), |row| self.row(cx, row));
        self.menu = menu;
        if matches!(self.tab(), Tab::Plugins) && self.plugins.is_empty() {
            let style = page
                .style(20.0, Colour::MUTED)
                .leading(1.5)
                .wrap((body.width - 36.0 * page.unit).min(830.0 * page.unit));
            page.canvas.text(body.inset(18.0 * page.unit).min(), cx.ui.say(NO_PLUGINS), &style);
        }

        page.canvas.text(vec2(body.x + 18.0 * page.unit, help_top), self.help(cx), &help_style);
        if matches!(self.tab(), Tab::Bindings) {
            return page.hints(self.bindings.hints(cx));
        }
        let mut hints = vec![Hint::SELECT, Hint::BACK];
        hints.extend(self.offers_arranging(cx).then_some(Hint(Nav::Alternate, ARRANGE)));
        page.hints(&hints);
    }

    fn input_mode(&self) -> InputMode {
        if self.typing.is_some() { InputMode::Text } else { InputMode::Pointer }
    }
}
