//! Moving the sticks and buttons of a touch screen.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer};

use crate::input::{CONTROLS, Nav};
use crate::ui::{Hint, Page, SHADE};
use crate::{Context, Flow, Screen};

/// What leads to it.
pub(crate) const ARRANGE: Msg = Msg("touch-arrange");

/// Every control, over the scene, to be dragged. Each way of holding the screen has its own places.
#[derive(Default)]
pub(crate) struct Arrange {
    /// The control that is being dragged, and the way from the pointer to its middle.
    held: Option<(usize, Vec2)>,
}

impl Screen for Arrange {
    fn name(&self) -> &'static str {
        "touch controls"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        let (pointer, layout) = (&cx.ui.pointer, &cx.ui.controls.touch.layout);
        let (key, grabbed_at) = (layout.setting(), pointer.grabbed_at());
        if cx.ui.navigation().iter().any(|nav| matches!(nav, Nav::Accept | Nav::Back)) {
            return Flow::Pop;
        }
        if cx.ui.navigation().contains(&Nav::Alternate) {
            cx.change_setting(key, Vec::<String>::new());
            return Flow::Stay;
        }
        self.held = grabbed_at.and_then(|from| {
            self.held.or_else(|| {
                layout.find(from, 0..CONTROLS.len()).map(|index| (index, layout.centre(index) - from))
            })
        });
        let moved_to = pointer.dragging(Area::from(cx.window.size())).filter(|&at| Some(at) != grabbed_at);
        let places =
            self.held.zip(moved_to).map(|((index, offset), at)| layout.places_with(index, at + offset));
        self.held.take_if(|_| !pointer.is_held());
        if let Some(places) = places {
            cx.change_setting(key, places);
        }
        Flow::Stay
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        let window = page.canvas.area();
        page.canvas.fill(window, SHADE.alpha(0.55));
        cx.ui.offer_canvas(window);
        for index in 0..CONTROLS.len() {
            page.touch_control(index, 1.0, self.held.is_some_and(|(held, _)| held == index));
        }
        let width = (if page.is_narrow() { 340.0 } else { 250.0 }) * page.unit;
        let style = page.style(17.0, Colour::TEXT).centre().wrap(width).shadow();
        let at = window.size() * if page.is_narrow() { vec2(0.5, 0.15) } else { vec2(0.38, 0.22) };
        let height = page.canvas.text(at, cx.ui.say(Msg("touch-about-arranging")), &style).y;
        let hints = [Hint(Nav::Back, Msg("keyboard-done")), Hint(Nav::Alternate, Msg("touch-reset"))];
        page.hints_under(Area::new(at.x, at.y, 0.0, height), &hints);
    }
}
