//! The list of missions: a tab for each source, searched by typing.

use std::sync::Arc;

use glam::vec2;
use oxops_content::{MissionEntry, Source};
use oxops_i18n::{Locale, Msg};
use oxops_port::tasks::Task;
use oxops_view::{Area, Colour, Renderer};

use super::campaign::{self, CREDITS};
use super::preview::Preview;
use super::{Loading, is_openable, open_dropped};
use crate::dialogs::{FileBrowser, FileFilter};
use crate::input::{Device, Nav};
use crate::ui::{Answer, Control, Hint, Menu, MenuEvent, Page, Row, Tabs, TextPrompt};
use crate::units::clock_time;
use crate::{Context, Flow, InputMode, Screen};

const SEARCH: Msg = Msg("missions-search");

/// The missions of one source, and the place in them.
#[derive(Default)]
struct Shelf {
    missions: Arc<[MissionEntry]>,
    /// The name and the title of each, as written and as shown, in lower case.
    keywords: Vec<String>,
    /// Those that match the search.
    shown: Vec<usize>,
    menu: Menu,
}

impl Shelf {
    fn new(missions: Arc<[MissionEntry]>, locale: Locale) -> Self {
        let keywords = missions.iter().map(|MissionEntry { name, title, source, .. }| {
            [name, title, source.translate(locale, name), source.translate(locale, title)]
                .join(" ")
                .to_lowercase()
        });
        Self {
            keywords: keywords.collect(),
            shown: (0..missions.len()).collect(),
            missions,
            ..Self::default()
        }
    }

    /// Keeps the missions that hold every word of `search`.
    fn search(&mut self, search: &str) {
        let search = search.to_lowercase();
        let matches =
            |index: &usize| search.split_whitespace().all(|word| self.keywords[*index].contains(word));
        self.shown = (0..self.missions.len()).filter(matches).collect();
        self.menu.set_focus(0);
    }

    fn at(&self, row: usize) -> Option<&MissionEntry> {
        self.missions.get(*self.shown.get(row)?)
    }
}

/// What another screen asks of the list.
struct Choosing {
    heading: Msg,
    /// Maps to list before those of the campaign.
    more: Vec<MissionEntry>,
    choose: fn(&mut Context, &MissionEntry),
}

/// The screen on which a mission is chosen.
pub(crate) struct Missions {
    /// If it is only the map that is wanted, and not the mission.
    choosing: Option<Choosing>,
    tabs: Tabs,
    /// In the order of [`Source::ALL`].
    shelves: [Shelf; 3],
    /// The search for add-ons, which may be thousands, while it runs.
    finder: Option<Task<Shelf>>,
    search: String,
    prompt: Option<TextPrompt>,
    preview: Option<Preview>,
    /// The library has been replaced since the shelves were filled.
    is_stale: bool,
}

impl Missions {
    pub(crate) fn new() -> Self {
        let (tabs, shelves, search) = Default::default();
        Self {
            tabs,
            shelves,
            search,
            finder: None,
            prompt: None,
            preview: None,
            is_stale: true,
            choosing: None,
        }
    }

    /// A list of maps, which hands the one that is picked to `choose` and leads back.
    pub(crate) fn to_choose(
        heading: Msg,
        more: Vec<MissionEntry>,
        choose: fn(&mut Context, &MissionEntry),
    ) -> Self {
        Self { choosing: Some(Choosing { heading, more, choose }), ..Self::new() }
    }

    fn fill_shelves(&mut self, cx: &Context) {
        let (library, locale) = (cx.library.clone(), cx.ui.locale());
        library.refresh();
        let [free, official] =
            [Source::Free, Source::Official].map(|source| Shelf::new(library.missions_from(source), locale));
        let free = match &self.choosing {
            Some(choosing) => Shelf::new([&choosing.more[..], &free.missions].concat().into(), locale),
            None => free,
        };
        self.shelves = [free, official, Shelf::default()];
        self.finder = Some(Task::spawn(cx.host.tasks(), move || {
            Shelf::new(library.missions_from(Source::Addon), locale)
        }));
        self.search.clear();
    }

    fn apply_search(&mut self) {
        self.shelves.iter_mut().for_each(|shelf| shelf.search(&self.search));
    }

    fn follow_focus(&mut self, cx: &Context, renderer: &mut Renderer) {
        let shelf = &self.shelves[self.tabs.chosen()];
        self.preview = shelf.at(shelf.menu.focus()).map(|entry| {
            let kept = self.preview.take().filter(|preview| preview.is_of(entry));
            kept.unwrap_or_else(|| Preview::new(&cx.library, renderer, entry))
        });
    }

    /// What to say in place of a list with nothing in it.
    fn why_empty(&self) -> Msg {
        let tab = self.tabs.chosen();
        match Source::ALL[tab] {
            _ if !self.shelves[tab].missions.is_empty() => Msg("missions-nothing-matches"),
            Source::Addon if self.finder.is_some() => Msg("missions-looking"),
            Source::Addon => Msg("missions-no-add-ons"),
            _ => Msg("missions-no-official"),
        }
    }

    /// What can be looked for on disk from the tab that is shown, and the hint that says so.
    fn browser_filter(&self) -> Option<(FileFilter, Hint)> {
        match Source::ALL[self.tabs.chosen()] {
            Source::Official => {
                Some((FileFilter::GameFolder, Hint(Nav::Extra, Msg("missions-choose-folder"))))
            }
            Source::Addon => {
                let filter = FileFilter::File { is_wanted: is_openable, open: open_dropped };
                Some((filter, Hint(Nav::Extra, Msg("missions-open-file"))))
            }
            _ => None,
        }
    }

    fn is_on_campaign(&self) -> bool {
        self.choosing.is_none() && Source::ALL[self.tabs.chosen()] == Source::Free
    }

    fn draw_search(&self, page: &mut Page) {
        let (ui, frame) = (page.ui, page.frame());
        let at = vec2(frame.right(), frame.y + page.length(40.0, 28.0));
        let style = page.style(18.0, Colour::AMBER);
        let field = |width: f32| Area::around(at - vec2(width / 2.0, 0.0), vec2(width, style.line_height()));
        if !self.search.is_empty() || !ui.composition.text.is_empty() {
            let typed = format!("{}: {}", ui.say(SEARCH), self.search);
            let width = page.field_width(&typed, &style).min(frame.width / 2.0);
            page.field(field(width), &typed, &style);
        } else if !ui.is_keyless() {
            let hint = ui.say(Msg("missions-type-to-search"));
            let size = page.canvas.text(at, hint, &style.colour(Colour::MUTED).right().middle());
            ui.place_caret(field(size.x));
        }
    }
}

impl Screen for Missions {
    fn name(&self) -> &'static str {
        "missions"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        if std::mem::take(&mut self.is_stale) {
            self.fill_shelves(cx);
        }
        if let Some(add_ons) = self.finder.as_mut().and_then(Task::poll) {
            (self.shelves[2], self.finder) = (add_ons, None);
            self.shelves[2].search(&self.search);
            tracing::info!("add-ons: {}", self.shelves[2].missions.len());
        }
        if let Some(prompt) = &mut self.prompt {
            let Some(answer) = prompt.update(&cx.ui) else { return Flow::Stay };
            if let Answer::Text(search) = answer {
                self.search = search;
                self.apply_search();
            }
            self.prompt = None;
            return Flow::Stay;
        }
        if cx.ui.edit_text(&mut self.search) {
            self.apply_search();
        } else if cx.ui.navigation().contains(&Nav::Alternate) && cx.ui.controls.device() != Device::Keyboard
        {
            self.prompt = Some(TextPrompt::new(SEARCH, self.search.as_str()));
        }

        if let Some((filter, _)) = self.browser_filter().filter(|_| cx.ui.navigation().contains(&Nav::Extra))
        {
            return FileBrowser::open(cx, filter);
        }
        if self.is_on_campaign() && cx.ui.navigation().contains(&Nav::Extra) {
            return Flow::Push(campaign::credits());
        }
        self.tabs.update(&cx.ui);
        let shelf = &mut self.shelves[self.tabs.chosen()];
        match shelf.menu.update(&cx.ui, shelf.shown.len()) {
            Some(MenuEvent::Picked(row)) => {
                if let Some((entry, choosing)) = shelf.at(row).zip(self.choosing.as_ref()) {
                    (choosing.choose)(cx, entry);
                    return Flow::Pop;
                }
                if let Some(entry) = shelf.at(row) {
                    return Flow::Push(Box::new(Loading::start(cx, entry.id.as_str().into())));
                }
            }
            Some(MenuEvent::Stepped(_, direction)) => shelf.menu.turn_page(direction, shelf.shown.len()),
            Some(MenuEvent::Back) if self.search.is_empty() => return Flow::Pop,
            Some(MenuEvent::Back) => {
                self.search.clear();
                self.apply_search();
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        self.follow_focus(cx, renderer);
        let mut page = Page::new(&cx.ui, renderer);
        if let Some(prompt) = &mut self.prompt {
            return prompt.draw(&mut page);
        }
        page.shade();
        let (heading, ours) = match &self.choosing {
            Some(choosing) => (choosing.heading, Msg("instant-free-maps")),
            None => (Msg("menu-missions"), Msg("missions-campaign")),
        };
        let records = self.choosing.is_none().then_some(&cx.records);
        let body = page.heading("oxops", cx.ui.say(heading));
        self.draw_search(&mut page);
        let labels = [ours, Msg("missions-official"), Msg("missions-add-ons")];
        let body = self.tabs.draw(&mut page, body, labels);

        let why_empty = self.why_empty();
        let Shelf { missions, shown, menu, .. } = &mut self.shelves[self.tabs.chosen()];
        let [list, details] = page.split(body, 0.56 * body.width, 0.62 * body.height);
        menu.draw(&mut page, list, shown.len(), |row| {
            let entry = &missions[shown[row]];
            if entry.needs_unpacking {
                return Row::new(&entry.name).with(Control::Button, cx.ui.say(Msg("missions-unpack")));
            }
            let best = records.and_then(|it| it.best(&entry.id)).map(|best| clock_time(best.ticks));
            Row::new(campaign::label(&cx.ui, entry)).with(Control::Button, best.unwrap_or_default())
        });
        if let Some(preview) = &self.preview {
            preview.draw(&mut page, details, records);
        } else {
            let style = page
                .style(20.0, Colour::MUTED)
                .leading(1.5)
                .wrap((body.width - 36.0 * page.unit).min(830.0 * page.unit));
            page.canvas.text(body.inset(18.0 * page.unit).min(), cx.ui.say(why_empty), &style);
        }
        let offers_search = !missions.is_empty() && cx.ui.controls.device() != Device::Keyboard;
        let mut hints = if shown.is_empty() { vec![Hint::BACK] } else { vec![Hint::SELECT, Hint::BACK] };
        hints.extend(offers_search.then_some(Hint(Nav::Alternate, SEARCH)));
        hints.extend(self.browser_filter().map(|(_, hint)| hint));
        hints.extend(self.is_on_campaign().then_some(Hint(Nav::Extra, CREDITS)));
        page.hints(&hints);
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Text
    }

    fn release_devices(&mut self, _: &mut Context) {
        (self.is_stale, self.preview) = (true, None);
    }
}
