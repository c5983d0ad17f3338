//! Waiting for the free pack, where the main menu comes before all of it has.

use oxops_view::Renderer;

use crate::input::Nav;
use crate::ui::{Hint, Page, draw_progress};
use crate::{Context, Flow, Screen};

/// A bar, and where the player was going.
pub(super) struct Download(Box<dyn Fn(&mut Context) -> Flow>);

impl Download {
    /// Goes on at once if the pack is there.
    pub(super) fn before(cx: &mut Context, go_on: impl Fn(&mut Context) -> Flow + 'static) -> Flow {
        if cx.library.pack_progress().is_some() {
            Flow::Push(Box::new(Self(Box::new(go_on))))
        } else {
            go_on(cx)
        }
    }
}

impl Screen for Download {
    fn name(&self) -> &'static str {
        "download"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        if cx.ui.navigation().contains(&Nav::Back) {
            return Flow::Pop;
        }
        if cx.library.pack_progress().is_some() {
            return Flow::Stay;
        }
        match self.0(cx) {
            Flow::Push(screen) => Flow::Replace(screen),
            Flow::Stay => Flow::Pop,
            flow => flow,
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        page.shade();
        draw_progress(&mut page, "", cx.library.pack_progress().unwrap_or(1.0));
        page.hints(&[Hint::BACK]);
    }
}
