//! Drawing each seat's view, and the HUD and menus over them.

use std::time::Duration;

use oxops_config::Split;
use oxops_view::{Area, Colour, Renderer, View};

use super::{Play, player_in};
use crate::play::captions;
use crate::play::panes::Panes;
use crate::ui::{Page, draw_progress};
use crate::{Context, Stage};

/// How long one frame may spend on loading pictures and models.
const LOADING_SLICE: Duration = Duration::from_millis(40);

impl Play {
    pub(super) fn draw_world(&mut self, cx: &Context, renderer: &mut Renderer) {
        let began = cx.clock.now();
        self.load(renderer, || cx.clock.now() <= began + LOADING_SLICE);
        self.draw_views(cx, renderer, |play, renderer, mut view| {
            let stage = play.stage.as_mut()?;
            play.session.direct(stage, &mut view);
            let (_, world) = play.session.world()?;
            let mut view: View = view;
            view.lines = Some(play.debug.lines(world));
            stage.draw_scene(cx.config(), renderer, world, &view);
            Some(())
        });
        self.debug.note_drawing(cx.clock.now() - began);
    }

    /// Draws all that lies over the world.
    pub(super) fn draw_interface(&mut self, cx: &Context, renderer: &mut Renderer) {
        if let (Some(overview), Some((mission, world))) = (&mut self.overview, self.session.world()) {
            return overview.draw(cx, renderer, mission, world);
        }
        if let Some(pause) = &mut self.pause {
            return pause.draw(&mut Page::new(&cx.ui, renderer), &*self.session);
        }
        let mut page = Page::new(&cx.ui, renderer);
        if self.is_console_over_page() {
            if !self.console.draw_prompt(&mut page) {
                self.session.draw_cover(&mut page);
                if !cx.ui.wants_screenshot {
                    self.console.draw(&mut page);
                }
            }
            return;
        }
        if self.session.draw_cover(&mut page) || self.console.draw_prompt(&mut page) {
            return;
        }
        let Some(camera) = self.stage.as_ref().map(Stage::camera) else { return };
        match self.stage.as_ref().filter(|stage| !stage.is_ready()) {
            Some(stage) => draw_loading(&mut page, stage),
            None => self.draw_views(cx, renderer, |play, renderer, view| play.draw_hud(cx, renderer, &view)),
        }
        if let Some(pane) = self.panes(cx, renderer).get(self.seats().len()) {
            renderer.within(pane, |renderer| self.session.draw_spare_pane(&mut Page::new(&cx.ui, renderer)));
        }
        let mut page = Page::new(&cx.ui, renderer);
        page.touch_controls(cx.config().input.touch_opacity);
        self.session.draw_overlay(&mut page, !self.console.is_open);
        if let Some((_, world)) = self.session.world() {
            let below_console = self.console.height(&page);
            self.debug.draw(&mut page, below_console, world, &camera);
        }
        if self.console.is_open && !cx.ui.wants_screenshot {
            self.console.draw(&mut page);
        }
    }

    /// Calls `draw` for each seat's view, with that view's part of the window as the frame.
    fn draw_views(
        &mut self,
        cx: &Context,
        renderer: &mut Renderer,
        mut draw: impl FnMut(&mut Self, &mut Renderer, View<'static>) -> Option<()>,
    ) {
        let blend = if self.session.speed() == 0.0 { 1.0 } else { self.ticker.blend() };
        let panes = self.panes(cx, renderer);
        for seat in self.seats() {
            let controls = cx.ui.controls_of(seat);
            let look = self.steered(seat).map(|world| controls.pending_look(world, player_in(seat), blend));
            let (Some(stage), Some((_, world)), Some(pane)) =
                (&mut self.stage, self.session.world(), panes.get(seat))
            else {
                return;
            };
            let mut view = stage.view_of(seat, cx.config(), world, blend, look);
            panes.fit(&mut view);
            renderer.within(pane, |renderer| _ = draw(self, renderer, view));
        }
    }

    fn panes(&self, cx: &Context, renderer: &Renderer) -> Panes {
        Panes::new(renderer.size(), self.seats().len(), cx.config().game.split == Split::Columns)
    }

    /// Draws one view's HUD and its fades.
    fn draw_hud(&mut self, cx: &Context, renderer: &mut Renderer, view: &View) -> Option<()> {
        let (stage, parts) = (self.stage.as_mut()?, self.session.parts());
        let ((_, world), seat) = (self.session.world()?, stage.seat_of(view));
        stage.follow_controls(seat, cx.ui.controls_of(seat));
        (stage.has_guide, stage.is_watched) = (!parts.is_uncharted, !parts.has_human);
        if parts.has_hud {
            stage.draw_hud(cx.config(), cx.ui.locale(), renderer, world, view);
        } else if parts.is_live {
            stage.draw_show(cx.ui.locale(), renderer, world, view);
        }
        if parts.has_hud && !view.is_cut_scene(world) {
            cx.extensions.draw_hud(&mut renderer.canvas(), stage.widget_scene(view), world, view.player());
        }
        let (mut page, team) =
            (Page::new(&cx.ui, renderer), world.player_human(view.player()).map(|it| it.team));
        let mut room = stage.headroom(&page.canvas)?;
        if !view.is_cut_scene(world) {
            self.pings.draw(&mut page, view, team);
            let below = self.feed.draw(&mut page, room, stage.gauges(seat), team);
            room = Area { y: below, height: room.bottom() - below, ..room };
        }
        self.session.draw_hud(&mut page, cx.config(), view);
        if let Some((_, world)) = self.session.world().filter(|_| parts.has_fades) {
            stage.draw_fade_in(renderer, world, view);
            stage.draw_ending(cx.ui.locale(), renderer, world, view);
        }
        if cx.config().comfort.captions {
            captions::draw(
                &mut Page::new(&cx.ui, renderer),
                room,
                cx.speakers.sounds.captions(),
                &view.camera,
            );
        }
        Some(())
    }
}

fn draw_loading(page: &mut Page, stage: &Stage) {
    match stage.progress() {
        Ok(share) => draw_progress(page, stage.mission().title(page.ui.locale()), share),
        Err(error) => {
            let style = page.style(20.0, Colour::TEXT).centre().middle().wrap(page.frame().width);
            page.canvas.text(page.frame().centre(), &error.to_string(), &style);
        }
    }
}
