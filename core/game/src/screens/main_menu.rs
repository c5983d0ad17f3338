//! The first menu, over a battle.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer, Texture};

use super::backdrop::Backdrop;
use super::download::Download;
use super::missions::Missions;
use super::replays::Replays;
use super::{Options, TakeSeats};
use crate::ui::{Hint, Menu, MenuEvent, Page, Row};
use crate::{Abilities, Context, Flow, Screen};

const TITLE: &str = "data/title.dds";

/// A row's label, where it leads, and whether it is offered.
type Item = (Msg, fn(&mut Context) -> Flow, fn(Abilities) -> bool);

const ITEMS: &[Item] = &[
    (Msg("menu-missions"), |_| Flow::Push(Box::new(Missions::new())), |_| true),
    (Msg("menu-roguelike"), |cx| Flow::Push(Box::new(crate::rogue::Hub::new(cx))), |_| true),
    (Msg("menu-instant"), |cx| Flow::Push(Box::new(crate::instant::InstantAction::new(cx))), |_| true),
    (Msg("menu-replays"), |cx| Flow::Push(Box::new(Replays::new(cx))), |_| true),
    (Msg("menu-split-screen"), |_| Flow::Push(Box::new(TakeSeats::new())), |_| true),
    (Msg("menu-online"), |cx| Flow::Push(Box::new(crate::online::Lobby::new(cx))), |it| it.goes_online),
    (Msg("menu-editor"), open_editor, |_| true),
    (Msg("menu-files"), manage_files, |it| it.manages_files),
    (Msg("common-options"), |_| Flow::Push(Box::new(Options::default())), |_| true),
    (Msg("menu-quit"), |_| Flow::Quit, |it| it.quits),
];

fn items(cx: &Context) -> impl Iterator<Item = &'static Item> + use<> {
    let abilities = cx.host.abilities();
    ITEMS.iter().filter(move |(.., is_offered)| is_offered(abilities))
}

fn manage_files(cx: &mut Context) -> Flow {
    cx.host.manage_files();
    Flow::Stay
}

fn open_editor(cx: &mut Context) -> Flow {
    cx.host.open_editor(&cx.library).map(Flow::Push).unwrap_or_else(|error| {
        cx.ui.report(crate::explain(&*error));
        Flow::Stay
    })
}

/// The main menu. Its battle is the backdrop of the screens that it leads to.
#[derive(Default)]
pub struct MainMenu {
    menu: Menu,
    /// `None` until it is needed, and then `Some(None)` if there is no data for one.
    backdrop: Option<Option<Backdrop>>,
    title: Option<Option<Texture>>,
}

impl MainMenu {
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
                return items(cx).nth(row).map_or(Flow::Stay, |item| Download::before(cx, item.1));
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
        let label = |row| items(cx).nth(row).map_or("", |item| cx.ui.say(item.0));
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
