//! A recording, as a session.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use glam::{Vec2, vec2};
use oxops_content::{Mission, ReplayError};
use oxops_i18n::Msg;
use oxops_sim::replay::Playback;
use oxops_sim::{PlayerId, PlayerInput, World};
use oxops_view::{Area, Colour};

use super::open_replay;
use crate::debug::Debug;
use crate::input::{Action, Nav};
use crate::play::{Change, Parts, Session, party};
use crate::ui::{COVER, Hint, Page, cycle};
use crate::units::clock_time;
use crate::{Context, Flow, Play, Stage, Ui};

const SPEEDS: [f32; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 3;
/// Five seconds.
const SEEK_TICKS: i32 = 165;
/// The controls cover the score and messages, so they go once they have been left alone for this long.
const LINGER: Duration = Duration::from_secs(3);

/// A recording, with pause, speed, single steps, seeking and a choice of camera.
struct ReplaySession {
    mission: Arc<Mission>,
    playback: Playback,
    change: Option<Change>,
    /// An index into [`SPEEDS`].
    speed: usize,
    is_paused: bool,
    /// The player who was chosen, and the one who is shown: another while that one is not there.
    chosen: PlayerId,
    shown: PlayerId,
    timeline: Area,
    /// Whether the pointer holds the timeline.
    is_scrubbing: bool,
    /// How long it has played with no key pressed and no pointer moved.
    untouched: Duration,
}

impl Play {
    /// Shows a recording from its start. `named` is where the user says that its mission is.
    pub fn watch(cx: &mut Context, bytes: &[u8], named: Option<&Path>) -> Result<Self, ReplayError> {
        Self::watch_last(cx, bytes, named, None)
    }

    /// The same, or from so many ticks before its last keyframe, which is that of the verdict.
    pub(super) fn watch_last(
        cx: &mut Context,
        bytes: &[u8],
        named: Option<&Path>,
        last: Option<u32>,
    ) -> Result<Self, ReplayError> {
        let (mission, mut playback) =
            open_replay(&cx.library, Some(&*cx.storage), bytes, named, cx.extensions.gameplay())?;
        if let Some(ticks) = last {
            let end = playback.replay().keyframes().last().map_or(0, |(position, _)| position);
            playback.seek(end.saturating_sub(ticks));
        }
        if playback.replay().is_cut() {
            cx.ui.notify(Msg("replay-cut-short"));
        }
        Ok(Self::new(ReplaySession {
            mission: Arc::new(mission),
            playback,
            change: None,
            speed: USUAL_SPEED,
            is_paused: false,
            chosen: PlayerId::FIRST,
            shown: PlayerId::FIRST,
            timeline: Area::default(),
            is_scrubbing: false,
            untouched: Duration::ZERO,
        }))
    }
}

/// First person, then third, then free.
fn next_camera(stage: &mut Stage) {
    let (camera, rig) = (stage.camera(), stage.rig_mut());
    if rig.is_free() {
        rig.set_free(false);
    } else if rig.is_third_person() {
        rig.set_third_person(false);
        rig.set_free_at(camera);
    } else {
        rig.set_third_person(true);
    }
}

impl ReplaySession {
    fn is_at_end(&self) -> bool {
        self.playback.position() == self.playback.replay().ticks()
    }

    /// Goes to a position, in ticks from the start.
    fn go_to(&mut self, cx: &mut Context, position: u32) {
        let (before, had_diverged) = (self.playback.position(), self.playback.divergence().is_some());
        if position == before + 1 {
            if self.playback.step() {
                self.change = Some(if self.playback.has_jumped() || self.change.is_some() {
                    Change::Cut
                } else {
                    Change::Tick
                });
            }
        } else if position != before {
            self.playback.seek(position);
            self.change = Some(Change::Cut);
        }
        if let Some(tick) = self.playback.divergence().filter(|_| !had_diverged) {
            let warning = Msg("replay-diverged");
            cx.ui.report(warning.with("tick", tick));
        }
    }

    /// Skips ahead or back: by one tick while paused, and otherwise by some seconds.
    fn skip(&mut self, cx: &mut Context, direction: i32) {
        let ticks = if self.is_paused { 1 } else { SEEK_TICKS };
        self.go_to(cx, self.playback.position().saturating_add_signed(direction * ticks));
        tracing::debug!(position = self.playback.position(), "replay");
    }

    fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.playback.world().players().map(|(player, _)| player)
    }

    /// Chooses the player after the one who is shown, or the one before.
    fn choose_player(&mut self, direction: isize) {
        let players: Vec<_> = self.players().collect();
        if let Some(&player) = cycle(&players, &self.shown, direction) {
            (self.chosen, self.shown) = (player, player);
        }
    }

    fn recorded_name(&self, player: PlayerId) -> Option<&str> {
        self.playback.replay().name(player, self.playback.position())
    }

    fn draw_transport(&mut self, page: &mut Page) {
        let (frame, unit) = (page.frame(), page.unit);
        let width = frame.width.min(600.0 * unit);
        let panel = Area::new(frame.centre().x - width / 2.0, page.length(16.0, 6.0), width, 60.0 * unit);
        page.canvas.rounded(panel, 8.0 * unit, COVER);
        let inside = panel.inset(12.0 * unit);
        let (position, ticks) = (self.playback.position(), self.playback.replay().ticks());
        let style = page.style(15.0, Colour::TEXT).mono();
        let state =
            if self.is_paused { format!("tick {position}") } else { format!("x{}", SPEEDS[self.speed]) };
        let time = format!("{state}  {} / {}", clock_time(position), clock_time(ticks));
        let taken = page.canvas.text(vec2(inside.right(), inside.y - 4.0 * unit), &time, &style.right()).x;
        let style = page.style(15.0, Colour::TEXT).bold().elide(inside.width - taken - 12.0 * unit);
        let (title, has_others) = (self.mission.title(page.ui.locale()), self.players().nth(1).is_some());
        let title = if has_others || self.recorded_name(self.shown).is_some() {
            format!("{} · {title}", self.name_of(page.ui, self.shown))
        } else {
            title.to_owned()
        };
        page.canvas.text(inside.min() - vec2(0.0, 4.0 * unit), &title, &style);
        self.timeline = Area { y: inside.bottom() - 19.0 * unit, height: 32.0 * unit, ..inside };
        page.ui.offer_canvas(self.timeline);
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
        let mut hints = vec![
            Hint(Nav::Accept, play),
            Hint(Nav::Left, back),
            Hint(Nav::Right, ahead),
            Hint(Nav::Down, Msg("replay-slower")),
            Hint(Nav::Up, Msg("replay-faster")),
            Hint(Nav::Alternate, Msg("replay-camera")),
        ];
        hints.extend(has_others.then_some(Hint(Nav::NextPage, Msg("replay-next-player"))));
        hints.push(Hint::BACK);
        page.hints_under(panel, &hints);
    }
}

impl Session for ReplaySession {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn world(&self) -> Option<(&Arc<Mission>, &World)> {
        Some((&self.mission, self.playback.world()))
    }

    fn name_of(&self, ui: &Ui, player: PlayerId) -> String {
        let world = Session::world(self).map(|(_, world)| world);
        self.recorded_name(player).map_or_else(|| ui.format(party::name_in(world, player)), str::to_owned)
    }

    fn parts(&self) -> Parts {
        Parts { has_hud: true, ..Parts::default() }
    }

    fn tick(&mut self, cx: &mut Context, _: Option<PlayerInput>, _: &mut Debug) -> Flow {
        self.go_to(cx, self.playback.position() + 1);
        Flow::Stay
    }

    fn take_change(&mut self) -> Option<Change> {
        self.change.take()
    }

    fn speed(&self) -> f32 {
        if self.is_paused || self.is_scrubbing || self.is_at_end() { 0.0 } else { SPEEDS[self.speed] }
    }

    fn handle_keys(&mut self, cx: &mut Context, stage: &mut Stage) -> Option<Flow> {
        // The stick and the keys that fly the camera also move through menus.
        let moves = [Action::Forward, Action::Back, Action::Left, Action::Right];
        let is_steered = cx.ui.controls.move_stick() != Vec2::ZERO
            || moves.into_iter().any(|key| cx.ui.controls.held(key));
        let is_flying = stage.rig().is_free() && is_steered;
        for nav in cx.ui.navigation().to_vec() {
            match nav {
                Nav::Back if stage.rig().is_free() => next_camera(stage),
                Nav::Back => return Some(Flow::Pop),
                Nav::Accept if self.is_at_end() => {
                    self.is_paused = false;
                    self.go_to(cx, 0);
                }
                Nav::Accept => self.is_paused = !self.is_paused,
                Nav::Alternate => next_camera(stage),
                _ if is_flying => {}
                Nav::PreviousPage => self.choose_player(-1),
                Nav::NextPage => self.choose_player(1),
                Nav::Left => self.skip(cx, -1),
                Nav::Right => self.skip(cx, 1),
                Nav::Down => self.speed = self.speed.saturating_sub(1),
                Nav::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
                _ => {}
            }
        }
        let is_touched = !cx.ui.navigation().is_empty()
            || cx.ui.pointer.is_held()
            || cx.ui.pointer.moved_over(cx.window.size().into());
        let is_left_alone = !is_touched && self.speed() > 0.0 && stage.is_ready();
        self.untouched = if is_left_alone { self.untouched + cx.ui.frame_time } else { Duration::ZERO };
        let held = cx.ui.pointer.dragging(self.timeline);
        self.is_scrubbing = held.is_some();
        if let Some(at) = held {
            let share = ((at.x - self.timeline.x) / self.timeline.width).clamp(0.0, 1.0);
            self.go_to(cx, (share * self.playback.replay().ticks() as f32) as u32);
        }
        let world = self.playback.world();
        let wanted = [self.chosen, self.shown].into_iter().find(|&player| world.player(player).is_some());
        self.shown = wanted.or_else(|| self.players().next()).unwrap_or(self.shown);
        if stage.rig().player() != self.shown {
            stage.follow(world, self.shown);
        }
        None
    }

    fn draw_overlay(&mut self, page: &mut Page, _: bool) {
        if self.untouched > LINGER {
            self.timeline = Area::default();
        } else if !page.ui.wants_screenshot {
            self.draw_transport(page);
        }
    }
}
