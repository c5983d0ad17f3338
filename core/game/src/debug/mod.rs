//! The overlays that the console turns on.

mod ai;
mod object_log;
mod tag;

use std::fmt::Write;
use std::time::Duration;

use glam::vec2;
use oxops_port::clock::Clock;
use oxops_sim::{HumanId, Inputs, Phase, PlayerId, World};
use oxops_view::{Area, Camera, Colour, Lines};

use self::object_log::ObjectLog;
use crate::ui::Page;
use crate::units::clock_time;

/// The share of each new measurement that goes into a shown time, which would otherwise flicker.
const SMOOTHING: f32 = 0.1;

/// Which overlays are on, and what they have measured.
pub(crate) struct Debug {
    pub(crate) info: bool,
    pub(crate) tag: bool,
    /// Whose AI is shown.
    pub(crate) watched: Option<HumanId>,
    /// The game's speed, as a multiple of the usual.
    pub(crate) speed: f32,
    /// Milliseconds for each of [`Phase::ALL`].
    phase_ms: [f32; Phase::ALL.len()],
    drawing_ms: f32,
    log: ObjectLog,
    lines: Lines,
}

fn blend_in(mean_ms: &mut f32, time: Duration) {
    *mean_ms += (time.as_secs_f32() * 1000.0 - *mean_ms) * SMOOTHING;
}

impl Debug {
    pub(crate) fn new() -> Self {
        let (phase_ms, log, lines) = Default::default();
        Self { info: false, tag: false, watched: None, speed: 1.0, drawing_ms: 0.0, phase_ms, log, lines }
    }

    /// Runs one tick, timing its phases if they are on show.
    pub(crate) fn step(&mut self, world: &mut World, inputs: &Inputs, clock: &dyn Clock) {
        if !self.info {
            return world.step(inputs);
        }
        let mut began = clock.now();
        world.step_observed(inputs, &mut |phase| {
            let now = clock.now();
            blend_in(&mut self.phase_ms[phase as usize], now - std::mem::replace(&mut began, now));
        });
        self.log.after_tick(world);
    }

    pub(crate) fn note_drawing(&mut self, time: Duration) {
        blend_in(&mut self.drawing_ms, time);
    }

    /// What the overlays draw in the world.
    pub(crate) fn lines(&mut self, world: &World) -> &Lines {
        self.lines.clear();
        if let Some(human) = self.watched {
            ai::add_lines(&mut self.lines, world, human);
        }
        &self.lines
    }

    /// Draws the overlays, with their text from `top` down.
    pub(crate) fn draw(&self, page: &mut Page, top: f32, world: &World, camera: &Camera) {
        let style = page.style(16.0, Colour::WHITE).mono();
        let (window, line_height) = (page.canvas.area(), style.line_height().round());
        let mut at = (vec2(0.0, top) + vec2(12.0, 10.0) * page.unit).round();
        let mut write = |page: &mut Page, text: &str, colour| {
            for line in text.lines() {
                let size = page.canvas.measure(line, &style);
                page.canvas.fill(Area::new(at.x - 4.0, at.y, size.x + 8.0, line_height), Colour::PANEL);
                page.canvas.text(at, line, &style.colour(colour));
                at.y += line_height;
            }
        };
        if self.info {
            write(page, &self.info_text(world, camera), Colour::WHITE);
        }
        if let Some(text) = self.watched.and_then(|human| ai::text(world, human)) {
            write(page, &text, Colour::hex(0xFFE14C));
        }
        if self.info {
            self.log.lines().for_each(|line| write(page, line, Colour::AMBER));
        }
        if let Some((text, colour)) = self.tag.then(|| tag::label(world, camera)).flatten() {
            let style = page.style(20.0, colour).mono().centre().shadow();
            page.canvas.text(vec2(window.centre().x, window.height * 0.56), &text, &style);
        }
    }

    fn info_text(&self, world: &World, camera: &Camera) -> String {
        let (yaw, pitch) = (camera.yaw.to_degrees(), camera.pitch.to_degrees());
        let mut text = format!("tick {}  {}\n", world.tick(), clock_time(world.tick()));
        let _ = writeln!(text, "camera {:.2}  yaw {yaw:.1}  pitch {pitch:.1}", camera.position);
        if let (Some(player), Some(human)) =
            (world.player(PlayerId::FIRST), world.player_human(PlayerId::FIRST))
        {
            let (slot, yaw, orders) =
                (player.human.slot(), human.yaw.to_degrees(), human.last_orders.keys.bits());
            let ground = human.ground.map_or("none".into(), |ground| ground.block.to_string());
            let _ = writeln!(
                text,
                "player {slot} {:.2}  yaw {yaw:.1}  hp {}  orders {orders:02X}",
                human.position, human.hp
            );
            let _ = writeln!(text, "velocity {:.2}  on block {ground}", human.velocity);
        }
        for (phase, ms) in Phase::ALL.iter().zip(self.phase_ms) {
            let _ = writeln!(text, "{:<9}{ms:7.3} ms", format!("{phase:?}").to_lowercase());
        }
        format!("{text}{:<9}{:7.3} ms", "drawing", self.drawing_ms)
    }
}
