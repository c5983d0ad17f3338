//! The first menu, over a battle.

use std::rc::Rc;

use glam::vec2;
use oxops_content::Library;
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer, Texture};

use super::backdrop::Backdrop;
use super::download::Download;
use crate::dialogs::Options;
use crate::instant::InstantAction;
use crate::local::{Missions, TakeSeats, Way};
use crate::online::Lobby;
use crate::replay::Replays;
use crate::rogue::Hub;
use crate::ui::{Hint, Menu, MenuEvent, Page, Row};
use crate::{Abilities, Context, Flow, HostError, Screen};

const TITLE: &str = "data/title.dds";

/// The ways to play that split screen has too.
const MISSIONS: Way = (Msg("menu-missions"), |_| push(Missions::new()));
const INSTANT: Way = (Msg("menu-instant"), |cx| push(InstantAction::new(cx)));

enum Item {
    Way(Way),
    Editor,
}

/// Whether a row is offered.
type Condition = fn(Abilities) -> bool;

const ITEMS: &[(Item, Condition)] = &[
    (Item::Way(MISSIONS), |_| true),
    (Item::Way((Msg("menu-roguelike"), |cx| push(Hub::new(cx)))), |_| true),
    (Item::Way(INSTANT), |_| true),
    (Item::Way((Msg("menu-replays"), |cx| push(Replays::new(cx)))), |_| true),
    (Item::Way((Msg("menu-split-screen"), |_| push(TakeSeats::leading_to(&[MISSIONS, INSTANT])))), |_| true),
    (Item::Way((Msg("menu-online"), |cx| push(Lobby::new(cx)))), |it| it.goes_online),
    (Item::Editor, |_| true),
    (Item::Way((Msg("menu-files"), manage_files)), |it| it.manages_files),
    (Item::Way((Msg("common-options"), |_| push(Options::default()))), |_| true),
    (Item::Way((Msg("menu-quit"), |_| Flow::Quit)), |it| it.quits),
];

impl Item {
    fn label(&self) -> Msg {
        match self {
            Self::Way((label, _)) => *label,
            Self::Editor => Msg("menu-editor"),
        }
    }
}

fn push(screen: impl Screen) -> Flow {
    Flow::Push(Box::new(screen))
}

fn items(cx: &Context) -> impl Iterator<Item = &'static Item> + use<> {
    let abilities = cx.host.abilities();
    ITEMS.iter().filter(move |(_, is_offered)| is_offered(abilities)).map(|(item, _)| item)
}

fn manage_files(cx: &mut Context) -> Flow {
    cx.host.manage_files();
    Flow::Stay
}

type OpenEditor = dyn Fn(&Library) -> Result<Box<dyn Screen>, HostError>;

/// The main menu. Its battle is the backdrop of the screens that it leads to.
pub struct MainMenu {
    open_editor: Rc<OpenEditor>,
    menu: Menu,
    /// `None` until it is needed, and then `Some(None)` if there is no data for one.
    backdrop: Option<Option<Backdrop>>,
    title: Option<Option<Texture>>,
}

impl MainMenu {
    /// The editor is in a crate above this one, so the menu is told how to open it.
    pub fn new(open_editor: impl Fn(&Library) -> Result<Box<dyn Screen>, HostError> + 'static) -> Self {
        Self { open_editor: Rc::new(open_editor), menu: Menu::default(), backdrop: None, title: None }
    }

    fn pick(&self, cx: &mut Context, item: &'static Item) -> Flow {
        let open_editor = Rc::clone(&self.open_editor);
        Download::before(cx, move |cx| match item {
            Item::Way((_, go_on)) => go_on(cx),
            Item::Editor => open_editor(&cx.library).map(Flow::Push).unwrap_or_else(|error| {
                cx.ui.report(crate::explain(&*error));
                Flow::Stay
            }),
        })
    }

    fn run_backdrop(&mut self, cx: &mut Context) {
        if cx.library.pack_progress().is_none()
            && let Some(backdrop) = self.backdrop.get_or_insert_with(|| Backdrop::for_menu(cx))
        {
            backdrop.update(cx);
        }
    }

    fn drop_backdrop(&mut self, cx: &mut Context) {
        if let Some(Some(mut backdrop)) = self.backdrop.take() {
            backdrop.release(cx);
        }
    }
}

impl Screen for MainMenu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        self.run_backdrop(cx);
        cx.ui.seats.free(|_| true);
        let last = items(cx).count() - 1;
        match self.menu.update(&cx.ui, last + 1) {
            Some(MenuEvent::Picked(row)) => {
                return items(cx).nth(row).map_or(Flow::Stay, |item| self.pick(cx, item));
            }
            Some(MenuEvent::Back) if !cx.host.abilities().quits => {}
            // One press too many on the way back here should not end the program.
            Some(MenuEvent::Back) if self.menu.focus() != last => self.menu.set_focus(last),
            Some(MenuEvent::Back) => return Flow::Quit,
            _ => {}
        }
        Flow::Stay
    }

    fn idle(&mut self, cx: &mut Context, is_seen: bool) {
        if is_seen { self.run_backdrop(cx) } else { self.drop_backdrop(cx) }
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, cx: &Context, renderer: &mut Renderer) {
        if let Some(Some(backdrop)) = &mut self.backdrop {
            backdrop.draw(cx, renderer);
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let title = self.title.get_or_insert_with(|| renderer.load_picture(cx.library.layers(), TITLE));
        let mut page = Page::new(&cx.ui, renderer);
        let (frame, unit) = (page.frame(), page.unit);
        page.shade_left();
        // The title keeps its size for as long as it leaves the rows their room.
        let is_short = frame.height < 600.0 * unit;
        let width = frame.width.min(if is_short { 300.0 } else { 480.0 } * unit);
        let banner =
            Area::new(frame.x, frame.y + if is_short { 0.0 } else { 40.0 * unit }, width, width / 6.0);
        if let Some(title) = title {
            page.canvas.picture(title, banner, Colour::WHITE);
        }
        let top = banner.bottom() + if is_short { 8.0 } else { 50.0 } * unit;
        let bottom = frame.bottom() - if is_short { 32.0 } else { 100.0 } * unit;
        let list = Area::new(frame.x, top, 300.0 * unit, bottom - top);
        let label = |row| items(cx).nth(row).map_or("", |item| cx.ui.say(item.label()));
        self.menu.draw(&mut page, list, items(cx).count(), |row| Row::new(label(row)));

        let small = page.style(15.0, Colour::MUTED).shadow();
        if cx.library.game_folder().is_none() {
            let hint = Msg("menu-drop-game-folder");
            let at = vec2(
                if is_short { list.right() + 24.0 * unit } else { frame.x },
                frame.bottom() - 90.0 * unit,
            );
            let (text, style) = (cx.ui.say(hint), small.wrap(340.0 * unit));
            let size = page.canvas.measure(text, &style);
            if is_short {
                page.canvas.rounded(
                    Area::between(at, at + size).inset(-10.0 * unit),
                    8.0 * unit,
                    Colour::PANEL,
                );
            }
            page.canvas.text(at, text, &style);
        }
        let at = page.canvas.area().max() - vec2(16.0, 20.0) * unit;
        page.canvas.text(at, env!("CARGO_PKG_VERSION"), &small.right().middle());
        page.hints(&[Hint::SELECT]);
    }

    fn release_devices(&mut self, cx: &mut Context) {
        self.drop_backdrop(cx);
        self.title = None;
    }
}
