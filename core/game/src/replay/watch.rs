//! The screen that shows a recording.

use std::path::Path;
use std::sync::Arc;

use glam::{Vec2, vec2};
use oxops_content::{Mission, ReplayError};
use oxops_i18n::Msg;
use oxops_sim::PlayerId;
use oxops_sim::replay::Playback;
use oxops_view::{Area, Colour, Renderer};

use super::open_replay;
use crate::input::{Action, Nav};
use crate::records::clock_time;
use crate::ui::{Hint, Page};
use crate::{Context, Flow, InputMode, Screen, Stage, Ticker};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 3;
/// Five seconds.
const SEEK_TICKS: i32 = 165;

/// A recording, with pause, speed, single steps, seeking and a choice of camera.
pub struct Watch {
    playback: Playback,
    stage: Stage,
    ticker: Ticker,
    /// An index into [`SPEEDS`].
    speed: usize,
    is_paused: bool,
    timeline: Area,
}

impl Watch {
    /// Shows a recording from its start. `named` is where the user says that its mission is.
    pub fn open(cx: &Context, bytes: &[u8], named: Option<&Path>) -> Result<Self, ReplayError> {
        let opened = open_replay(&cx.library, Some(&*cx.storage), bytes, named, cx.extensions.gameplay());
        opened.map(|(mission, playback)| Self::new(mission, playback))
    }

    fn new(mission: Mission, playback: Playback) -> Self {
        let stage = Stage::new(Arc::new(mission), playback.world(), Some(PlayerId::FIRST));
        Self {
            playback,
            stage,
            ticker: Ticker::default(),
            speed: USUAL_SPEED,
            is_paused: false,
            timeline: Area::default(),
        }
    }

    fn is_at_end(&self) -> bool {
        self.playback.position() == self.playback.replay().ticks()
    }

    /// Goes to a position, in ticks from the start.
    fn go_to(&mut self, cx: &mut Context, position: u32) {
        let (before, had_diverged) = (self.playback.position(), self.playback.divergence().is_some());
        if position == before + 1 {
            if self.playback.step() && !self.playback.has_jumped() {
                self.stage.after_tick(cx, self.playback.world());
            } else if self.playback.has_jumped() {
                self.stage.cut_to(cx, self.playback.world());
            }
        } else if position != before {
            self.playback.seek(position);
            self.stage.cut_to(cx, self.playback.world());
        }
        if let Some(tick) = self.playback.divergence().filter(|_| !had_diverged) {
            let warning = Msg("replay-diverged");
            cx.report(warning.with("tick", tick));
        }
    }

    /// Skips ahead or back: by one tick while paused, and otherwise by some seconds.
    fn skip(&mut self, cx: &mut Context, direction: i32) {
        let ticks = if self.is_paused { 1 } else { SEEK_TICKS };
        self.go_to(cx, self.playback.position().saturating_add_signed(direction * ticks));
        tracing::debug!(position = self.playback.position(), "replay");
    }

    /// First person, then third, then free.
    fn next_camera(&mut self) {
        let (camera, rig) = (self.stage.camera(), &mut self.stage.rig);
        if rig.is_free() {
            rig.set_free(false);
        } else if rig.is_third_person() {
            rig.set_third_person(false);
            rig.set_free_at(camera);
        } else {
            rig.set_third_person(true);
        }
    }

    fn blend(&self) -> f32 {
        if self.is_paused || self.is_at_end() { 1.0 } else { self.ticker.blend() }
    }

    fn draw_transport(&mut self, page: &mut Page) {
        let (frame, unit) = (page.frame(), page.unit);
        let panel = Area::new(frame.centre().x - 300.0 * unit, 16.0 * unit, 600.0 * unit, 60.0 * unit);
        page.canvas.rounded(panel, 8.0 * unit, Colour::PANEL);
        let inside = panel.inset(12.0 * unit);
        let (position, ticks) = (self.playback.position(), self.playback.replay().ticks());
        let style = page.style(15.0, Colour::TEXT).mono();
        let state =
            if self.is_paused { format!("tick {position}") } else { format!("x{}", SPEEDS[self.speed]) };
        let time = format!("{state}  {} / {}", clock_time(position), clock_time(ticks));
        page.canvas.text(vec2(inside.right(), inside.y - 4.0 * unit), &time, &style.right());
        let style = page.style(15.0, Colour::TEXT).bold().elide(inside.width / 2.0);
        page.canvas.text(
            inside.min() - vec2(0.0, 4.0 * unit),
            self.stage.mission().title(page.context().locale()),
            &style,
        );
        self.timeline = Area { y: inside.bottom() - 14.0 * unit, height: 22.0 * unit, ..inside };
        page.bar(
            Area::around(self.timeline.centre(), vec2(inside.width, 6.0 * unit)),
            position as f32 / ticks.max(1) as f32,
        );

        let play = if self.is_paused || self.is_at_end() { Msg("replay-play") } else { Msg("replay-pause") };
        let [back, ahead] = if self.is_paused {
            [Msg("replay-tick-back"), Msg("replay-tick-forward")]
        } else {
            [Msg("replay-seek-back"), Msg("replay-seek-forward")]
        };
        let hints = [
            Hint(Nav::Accept, play),
            Hint(Nav::Left, back),
            Hint(Nav::Right, ahead),
            Hint(Nav::Down, Msg("replay-slower")),
            Hint(Nav::Up, Msg("replay-faster")),
            Hint(Nav::Alternate, Msg("replay-camera")),
            Hint::BACK,
        ];
        page.hints_under(panel, &hints);
    }
}

impl Screen for Watch {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        // The stick and the keys that fly the camera also move through menus.
        let moves = [Action::Forward, Action::Back, Action::Left, Action::Right];
        let is_steered =
            cx.controls.move_stick() != Vec2::ZERO || moves.into_iter().any(|key| cx.controls.held(key));
        let is_flying = self.stage.rig.is_free() && is_steered;
        for nav in cx.navigation().to_vec() {
            match nav {
                Nav::Back if self.stage.rig.is_free() => self.next_camera(),
                Nav::Back => return Flow::Pop,
                Nav::Accept if self.is_at_end() => {
                    self.is_paused = false;
                    self.go_to(cx, 0);
                }
                Nav::Accept => self.is_paused = !self.is_paused,
                Nav::Alternate => self.next_camera(),
                _ if is_flying => {}
                Nav::Left => self.skip(cx, -1),
                Nav::Right => self.skip(cx, 1),
                Nav::Down => self.speed = self.speed.saturating_sub(1),
                Nav::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
                _ => {}
            }
        }
        self.stage.handle_view_keys(cx);
        self.stage.fly(cx);

        if let Some(at) = cx.pointer.dragging(self.timeline) {
            let share = ((at.x - self.timeline.x) / self.timeline.width).clamp(0.0, 1.0);
            self.go_to(cx, (share * self.playback.replay().ticks() as f32) as u32);
        } else if self.stage.is_ready() && !self.is_paused {
            for _ in 0..self.ticker.advance(cx.frame_time, SPEEDS[self.speed]) {
                self.go_to(cx, self.playback.position() + 1);
            }
        }
        self.stage.turn_sounds(cx);
        Flow::Stay
    }

    fn idle(&mut self, cx: &mut Context, is_seen: bool) {
        if !is_seen {
            self.stage.release(cx);
        }
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, cx: &Context, renderer: &mut Renderer) {
        let view = self.stage.view(cx, self.playback.world(), self.blend(), None);
        self.stage.draw_scene(cx, renderer, self.playback.world(), &view);
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let view = self.stage.view(cx, self.playback.world(), self.blend(), None);
        self.stage.draw_hud(cx, renderer, self.playback.world(), &view);
        if !cx.wants_screenshot {
            self.draw_transport(&mut Page::new(cx, renderer));
        }
    }

    fn input_mode(&self) -> InputMode {
        if self.stage.rig.is_free() { InputMode::Captured } else { InputMode::Pointer }
    }

    fn release_devices(&mut self, cx: &mut Context) {
        self.stage.release(cx);
    }
}
