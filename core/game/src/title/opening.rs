//! The title sequence: a camera move over a fight, under captions.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_view::{Area, Colour, Renderer, TextStyle};

use super::backdrop::Backdrop;
use crate::ui::Page;
use crate::{Context, Flow, Screen};

const LAST_TICK: f32 = 528.0;
const FADE_TICKS: f32 = 33.0;

/// A text that fades in at one tick and out at another, centred on a share of the window's height.
struct Caption {
    text: Msg,
    ticks: (f32, f32),
    height: f32,
    size: f32,
    colour: Colour,
}

const fn caption(text: Msg, ticks: (f32, f32), height: f32, size: f32, colour: Colour) -> Caption {
    Caption { text, ticks, height, size, colour }
}

const CAPTIONS: [Caption; 5] = [
    caption(Msg("opening-original"), (16.0, 130.0), 0.70, 30.0, Colour::WHITE),
    caption(Msg("opening-original-authors"), (32.0, 146.0), 0.76, 22.0, Colour::TEXT),
    caption(Msg("opening-recreation"), (200.0, 320.0), 0.70, 30.0, Colour::WHITE),
    caption(Msg("opening-recreation-author"), (216.0, 336.0), 0.76, 22.0, Colour::TEXT),
    caption(Msg("opening-title"), (400.0, 495.0), 0.5, 72.0, Colour::AMBER),
];

/// The opening, which any button skips. It leads back to the screen under it.
#[derive(Default)]
pub struct Opening {
    backdrop: Option<Backdrop>,
}

impl Screen for Opening {
    fn name(&self) -> &'static str {
        "opening"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        self.backdrop = self.backdrop.take().or_else(|| Backdrop::for_opening(cx));
        let Some(backdrop) = &mut self.backdrop else { return Flow::Pop };
        backdrop.update(cx);
        let is_skipped = !cx.ui.navigation().is_empty() || cx.ui.pointer.clicked(cx.window.size().into());
        if is_skipped || backdrop.time() >= LAST_TICK { Flow::Pop } else { Flow::Stay }
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, cx: &Context, renderer: &mut Renderer) {
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.draw(cx, renderer);
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let time = self.backdrop.as_ref().map_or(0.0, Backdrop::time);
        let rise = |from: f32, ticks: f32| ((time - from) / ticks).clamp(0.0, 1.0);
        let mut page = Page::new(&cx.ui, renderer);
        let window = page.canvas.area();
        page.canvas.fill(window, Colour::BLACK.alpha(rise(366.0, 133.0)));
        for y in [0.0, window.height * 11.0 / 12.0] {
            page.canvas.fill(Area { y, height: window.height / 12.0 + 1.0, ..window }, Colour::BLACK);
        }
        for Caption { text, ticks: (appears, leaves), height, size, colour } in CAPTIONS {
            let style =
                |pixels| TextStyle::new(pixels, colour).bold().spaced(0.12).centre().middle().shadow();
            let width = page.canvas.measure(cx.ui.say(text), &style(size * page.unit)).x;
            let style = style((size * page.unit * (page.frame().width / width).min(1.0)).floor());
            let opacity = rise(appears, FADE_TICKS) - rise(leaves, FADE_TICKS);
            page.canvas.faded(opacity).text(
                vec2(window.width / 2.0, window.height * height),
                cx.ui.say(text),
                &style,
            );
        }
    }

    fn release_devices(&mut self, cx: &mut Context) {
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.release(cx);
        }
    }
}
