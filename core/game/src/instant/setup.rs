//! The screen on which a battle is chosen. Every choice is a setting, and so is remembered.

use std::sync::Arc;

use oxops_content::{LoadError, Mission, MissionEntry, Source};
use oxops_i18n::Msg;
use oxops_port::tasks::Task;
use oxops_sim::battle::{Lineup, Loadout};
use oxops_sim::bots::Skill;
use oxops_sim::{Setup, World};
use oxops_view::{Area, Colour, Renderer, TextStyle};

use super::FLOOR;
use crate::dialogs::{CANNOT_PLAY, Message};
use crate::local::Missions;
use crate::modes::{mode_about, mode_label, skill_label, weapons_label};
use crate::play::Plan;
use crate::ui::{Control, Hint, Menu, MenuEvent, Page, Row, cycle, draw_progress};
use crate::{Context, Flow, PLAYER, Play, Screen};

/// The sizes that a side's slider stops at.
const SIZES: [u16; 24] =
    [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 32, 50, 75, 100, 150, 200, 300, 400, 500, 750, 1000];
/// With less room than this, in units, the plan is left out.
const MIN_PLAN_HEIGHT: f32 = 140.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Start,
    Map,
    Mode,
    Allies,
    Enemies,
    Skill,
    Weapons,
    Rivals,
}

/// The rows. The last is only for split screen.
fn items(cx: &Context) -> &'static [Item] {
    use Item::{Allies, Enemies, Map, Mode, Rivals, Skill, Start, Weapons};
    const ALL: [Item; 8] = [Start, Map, Mode, Allies, Enemies, Skill, Weapons, Rivals];
    &ALL[..ALL.len() - usize::from(cx.ui.seat_count() < 2)]
}

/// The plan of the map with an id, once that has been read.
struct Preview {
    id: String,
    reader: Option<Task<Option<World>>>,
    plan: Option<(World, Plan)>,
}

pub(crate) struct InstantAction {
    menu: Menu,
    /// Every map, but for the add-ons while `finder` looks for those.
    maps: Vec<MissionEntry>,
    finder: Option<Task<Arc<[MissionEntry]>>>,
    preview: Option<Preview>,
    reader: Option<Task<Result<Mission, LoadError>>>,
    /// How many of the players at this screen are on the other side.
    rivals: u16,
    /// Another screen has been on top since the maps were listed.
    is_stale: bool,
}

/// The maps that are no missions: those made for battles, and a generated floor.
fn battlefields(cx: &Context) -> Vec<MissionEntry> {
    let [name, title] = [Msg("instant-floor"), Msg("instant-floor-title")].map(|it| cx.ui.say(it).to_owned());
    let floor = MissionEntry { id: FLOOR.into(), name, title, source: Source::Free, needs_unpacking: false };
    cx.library.battle_maps().into_iter().chain([floor]).collect()
}

/// The stop of a size, or the next above it.
fn stop_of(size: u16) -> usize {
    SIZES.partition_point(|&stop| stop < size).min(SIZES.len() - 1)
}

impl Item {
    /// The setting and the present size of a side.
    fn side(self, cx: &Context) -> Option<(&'static str, u16)> {
        match self {
            Self::Allies => Some(("instant.allies", cx.config().instant.allies)),
            Self::Enemies => Some(("instant.enemies", cx.config().instant.enemies)),
            _ => None,
        }
    }
}

impl InstantAction {
    pub(crate) fn new(cx: &Context) -> Self {
        let mut maps = battlefields(cx);
        [Source::Free, Source::Official]
            .into_iter()
            .for_each(|it| maps.extend(cx.library.missions_from(it).to_vec()));
        let library = cx.library.clone();
        let finder = Task::spawn(cx.host.tasks(), move || library.missions_from(Source::Addon));
        Self {
            menu: Menu::default(),
            maps,
            finder: Some(finder),
            preview: None,
            reader: None,
            rivals: 0,
            is_stale: false,
        }
    }

    /// The map that was chosen or, if that is gone, the first. While it may yet be found there is none.
    fn map(&self, cx: &Context) -> Option<&MissionEntry> {
        let id = &cx.config().instant.map;
        let chosen = self.maps.iter().find(|entry| entry.id == *id);
        chosen.or(self.maps.first().filter(|_| self.finder.is_none() || id.is_empty()))
    }

    /// Likewise the mode.
    fn mode(cx: &Context, modes: &[String]) -> String {
        modes.iter().find(|name| **name == cx.config().instant.mode).unwrap_or(&modes[0]).clone()
    }

    fn start(&mut self, cx: &Context) {
        let map = self.map(cx).map_or(&cx.config().instant.map, |entry| &entry.id).clone();
        let (library, noise) = (cx.library.clone(), cx.fresh_seed());
        let lineup = Lineup { rivals: self.rivals, ..super::lineup(cx.config()) };
        let mode = Self::mode(cx, &library.modes());
        let rules = mode_about(&cx.ui, &mode).to_owned();
        self.reader = Some(Task::spawn(cx.host.tasks(), move || {
            super::battle(&library, &map, (&mode, &rules), lineup, noise)
        }));
    }

    fn step(&mut self, cx: &mut Context, item: Item, direction: isize) {
        let lineup = super::lineup(cx.config());
        let change = match item {
            Item::Start => None,
            Item::Rivals => {
                let counts: Vec<_> = (0..cx.ui.seat_count() as u16).collect();
                return self.rivals = cycle(&counts, &self.rivals, direction).copied().unwrap_or(0);
            }
            Item::Map => {
                let ids: Vec<_> = self.maps.iter().map(|entry| entry.id.as_str()).collect();
                let now = self.map(cx).map_or("", |entry| &entry.id);
                cycle(&ids, &now, direction).map(|&id| ("instant.map", id.to_owned()))
            }
            Item::Mode => {
                let modes = cx.library.modes();
                cycle(&modes, &Self::mode(cx, &modes), direction).map(|name| ("instant.mode", name.clone()))
            }
            Item::Skill => {
                cycle(Skill::ALL, &lineup.skill, direction).map(|it| ("instant.skill", it.name().into()))
            }
            Item::Weapons => cycle(Loadout::ALL, &lineup.weapons, direction)
                .map(|it| ("instant.weapons", it.name().into())),
            Item::Allies | Item::Enemies => {
                let Some((key, size)) = item.side(cx) else { return };
                let next = match direction {
                    ..0 => SIZES.into_iter().rfind(|&stop| stop < size),
                    _ => SIZES.into_iter().find(|&stop| stop > size),
                };
                return cx.change_setting(key, i64::from(next.unwrap_or(size)));
            }
        };
        change.into_iter().for_each(|(key, value)| cx.change_setting(key, value));
    }

    fn row<'a>(cx: &'a Context, map: &'a str, rivals: u16, item: Item) -> Row<'a> {
        let (ui, lineup) = (&cx.ui, super::lineup(cx.config()));
        let choice = |label, value: &'a str| Row::new(ui.say(label)).with(Control::Choice, value);
        let slider = |label, size: u16| {
            let share = stop_of(size) as f32 / (SIZES.len() - 1) as f32;
            Row::new(ui.say(label)).with(Control::Slider(share), size.to_string())
        };
        match item {
            Item::Start => Row::new(ui.say(Msg("instant-start"))),
            Item::Rivals => Row::new(ui.say(Msg("instant-rivals"))).with(Control::Choice, rivals.to_string()),
            Item::Map => choice(Msg("instant-map"), map),
            Item::Mode => choice(Msg("instant-mode"), mode_label(ui, &cx.config().instant.mode)),
            Item::Allies => slider(Msg("instant-allies"), lineup.sizes[0]),
            Item::Enemies => slider(Msg("instant-enemies"), lineup.sizes[1]),
            Item::Skill => choice(Msg("instant-skill"), skill_label(ui, lineup.skill.name())),
            Item::Weapons => choice(Msg("instant-weapons"), ui.say(weapons_label(lineup.weapons))),
        }
    }

    /// Only one map is read at a time, however fast the player steps through them.
    fn follow_map(&mut self, cx: &Context) {
        if let Some(Preview { reader: reader @ Some(_), plan, .. }) = &mut self.preview {
            let Some(world) = reader.as_mut().and_then(Task::poll) else { return };
            *reader = None;
            *plan = world.and_then(|world| {
                let plan = Plan::new(&world, world.player_human(PLAYER)?.position);
                Some((world, plan))
            });
        }
        let is_new = |map: &&MissionEntry| self.preview.as_ref().is_none_or(|it| it.id != map.id);
        let Some(id) = self.map(cx).filter(is_new).map(|map| map.id.clone()) else { return };
        let (library, map) = (cx.library.clone(), id.clone());
        let read = move || World::new(&library.load(map).ok()?.scenario(), Setup::default()).ok();
        let reader = (id != FLOOR).then(|| Task::spawn(cx.host.tasks(), read));
        self.preview = Some(Preview { id, reader, plan: None });
    }

    /// The mode's rules, over the plan of the map.
    fn draw_about(&mut self, cx: &Context, page: &mut Page, area: Area) {
        let (ui, unit, inside, mode) = (page.ui, page.unit, page.panel(area), &cx.config().instant.mode);
        let canvas = &mut page.canvas.clipped(inside);
        let is_compact = inside.height < 330.0 * unit;
        let heading = TextStyle::new(if is_compact { 19.0 } else { 24.0 } * unit, Colour::TEXT).bold();
        let mut at = inside.min();
        at.y += canvas.text(at, mode_label(ui, mode), &heading.elide(inside.width)).y + 4.0 * unit;
        let style =
            TextStyle::new(if is_compact { 14.0 } else { 16.0 } * unit, Colour::MUTED).wrap(inside.width);
        at.y += canvas.text(at, mode_about(ui, mode), &style).y + 12.0 * unit;

        let rest = Area::between(at, inside.max()).snapped();
        match &mut self.preview {
            Some(Preview { plan: Some((world, plan)), .. }) if rest.height >= MIN_PLAN_HEIGHT * unit => {
                plan.draw(page, rest, world, PLAYER, std::iter::empty());
            }
            Some(Preview { id, .. }) if id == FLOOR => {
                canvas.text(at, ui.say(Msg("instant-floor-title")), &style.colour(Colour::TEXT));
            }
            _ => {}
        }
    }
}

impl Screen for InstantAction {
    fn name(&self) -> &'static str {
        "instant action"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        if self.is_stale {
            *self = Self { menu: std::mem::take(&mut self.menu), rivals: self.rivals, ..Self::new(cx) };
        }
        if let Some(add_ons) = self.finder.as_mut().and_then(Task::poll) {
            self.maps.extend(add_ons.iter().filter(|entry| !entry.needs_unpacking).cloned());
            self.finder = None;
        }
        self.follow_map(cx);
        if let Some(reader) = &mut self.reader {
            let outcome = reader.poll();
            if outcome.is_some() || cx.ui.navigation().contains(&crate::input::Nav::Back) {
                self.reader = None;
            }
            return match outcome.map(|mission| mission.map(|it| Play::start(cx, Arc::new(it)))) {
                None => Flow::Stay,
                Some(Ok(Ok(play))) => Flow::Push(Box::new(play)),
                Some(Ok(Err(error))) => Flow::Push(Message::problem(CANNOT_PLAY, crate::explain(&error))),
                Some(Err(error)) => Flow::Push(Message::problem(CANNOT_PLAY, crate::explain(&error))),
            };
        }
        let items = items(cx);
        match self.menu.update(&cx.ui, items.len()) {
            Some(MenuEvent::Picked(row)) if items[row] == Item::Start => self.start(cx),
            Some(MenuEvent::Picked(row)) if items[row] == Item::Map => {
                let choose = |cx: &mut Context, entry: &MissionEntry| {
                    cx.change_setting("instant.map", entry.id.as_str())
                };
                return Flow::Push(Box::new(Missions::to_choose(
                    Msg("instant-map"),
                    battlefields(cx),
                    choose,
                )));
            }
            Some(MenuEvent::Picked(row)) => self.step(cx, items[row], 1),
            Some(MenuEvent::Stepped(row, direction)) => self.step(cx, items[row], direction),
            Some(MenuEvent::Slid(row, share)) if let Some((key, size)) = items[row].side(cx) => {
                let wanted = SIZES[(share * (SIZES.len() - 1) as f32).round() as usize];
                if wanted != size {
                    cx.change_setting(key, i64::from(wanted));
                }
            }
            Some(MenuEvent::Back) => return Flow::Pop,
            _ => {}
        }
        Flow::Stay
    }

    /// The list of maps may be given another game folder, or find more add-ons.
    fn idle(&mut self, _: &mut Context, _: bool) {
        self.is_stale = true;
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        page.shade();
        if self.reader.is_some() {
            return draw_progress(&mut page, "", 0.0);
        }
        let body = page.heading("oxops", cx.ui.say(Msg("menu-instant")));
        let [list, beside] = page.split(body, 0.56 * body.width, 0.72 * body.height);
        let map = self.map(cx).map(|map| map.source.translate(cx.ui.locale(), &map.name).to_owned());
        let map = map.as_deref().unwrap_or(cx.ui.say(Msg("common-loading")));
        let (items, rivals) = (items(cx), self.rivals);
        self.menu.draw_form(&mut page, list, items.len(), |row| Self::row(cx, map, rivals, items[row]));
        self.draw_about(cx, &mut page, beside);
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}
