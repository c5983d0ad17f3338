//! What helps players to find each other: names over friends' heads, and pings on the map.

use std::time::Duration;

use glam::{Vec2, Vec3, vec2};
use oxops_sim::measures::UNITS_PER_METRE;
use oxops_sim::{Human, PlayerId, World, math};
use oxops_view::{Area, Colour, View};

use super::feed::FRIEND;
use crate::ui::Page;

const TAG_HEIGHT: f32 = 23.5;
const TAG_RANGE: f32 = 400.0;
/// A ping at the sky lands this far away.
const PING_RANGE: f32 = 800.0;
const PING_LIFE: Duration = Duration::from_secs(8);
const MAX_PINGS: usize = 8;
const PING: Colour = Colour::hex(0x5CE1FF);

/// Writes a name over a human, if that is a living friend of the view's player and in plain sight.
pub(crate) fn draw_name(page: &mut Page, world: &World, view: &View, human: &Human, name: &str) {
    let (Some(own), eye) = (world.player_human(view.player()), view.camera.position) else { return };
    // A tick's move is twice the velocity that it leaves.
    let above = human.position - human.velocity.with_y(0.0) * 2.0 * (1.0 - view.blend) + Vec3::Y * TAG_HEIGHT;
    if human.is_alive()
        && human.team == own.team
        && above.distance(eye) < TAG_RANGE
        && world.map().is_clear(eye, human.eye())
        && let Some(at) = view.camera.project(above, page.canvas.area())
    {
        draw_plate(page, at, name, FRIEND);
    }
}

/// Writes a few words on a dark plate, on which they can be read against any scene.
pub(super) fn draw_plate(page: &mut Page, at: Vec2, text: &str, colour: Colour) {
    let style = page.style(15.0, colour).centre().middle();
    let plate = page.canvas.measure(text, &style) + vec2(12.0, 2.0) * page.unit;
    page.canvas.rounded(Area::around(at, plate), 4.0 * page.unit, Colour::BLACK.alpha(0.6));
    page.canvas.text(at, text, &style);
}

/// The place that a living player aims at: a wall, or an enemy before it.
pub(super) fn aimed_at(world: &World, player: PlayerId) -> Option<Vec3> {
    /// How near to the line of sight an enemy's chest counts as aimed at, and how high that is.
    const NEAR: f32 = 9.0;
    const CHEST: Vec3 = Vec3::new(0.0, 13.0, 0.0);
    let (view, human) = world.player(player).zip(world.player_human(player).filter(|it| it.is_alive()))?;
    let (eye, aim) = (human.eye(), math::aim(view.view_yaw, view.view_pitch));
    let wall = world.map().cast(eye, aim, PING_RANGE).map_or(PING_RANGE, |hit| hit.distance);
    let enemies = world.humans().values().filter(|other| other.is_alive() && other.team != human.team);
    let hits = enemies.map(|enemy| enemy.position + CHEST - eye).filter_map(|offset| {
        Some(offset.dot(aim)).filter(|&ahead| ahead > 0.0 && offset.distance(aim * ahead) < NEAR)
    });
    Some(eye + aim * hits.fold(wall, f32::min))
}

/// A place that a player has pointed out to their team.
pub(crate) struct Ping {
    pub(crate) from: PlayerId,
    pub(crate) name: String,
    pub(crate) at: Vec3,
    /// Who sees it. Online the server has chosen already.
    pub(crate) team: Option<i8>,
}

/// The last ping of each player, with its age.
#[derive(Default)]
pub(super) struct Pings(Vec<(Ping, Duration)>);

impl Pings {
    pub(super) fn add(&mut self, ping: Ping) {
        self.0.retain(|(other, _)| other.from != ping.from);
        self.0.drain(..self.0.len().saturating_sub(MAX_PINGS - 1));
        self.0.push((ping, Duration::ZERO));
    }

    pub(super) fn age(&mut self, by: Duration) {
        self.0.iter_mut().for_each(|(_, age)| *age += by);
        self.0.retain(|(_, age)| *age < PING_LIFE);
    }

    /// Draws those for somebody of `team`. One that is out of view is held at the edge.
    pub(super) fn draw(&self, page: &mut Page, view: &View, team: Option<i8>) {
        let (window, unit, ui) = (page.canvas.area(), page.unit, page.ui);
        for (ping, age) in self.0.iter().filter(|(ping, _)| ping.team.is_none() || ping.team == team) {
            let (at, way) =
                view.camera.pin(ping.at, window, window.inset((56.0 * unit).min(window.height / 4.0)));
            let (mut canvas, pulse) =
                (page.canvas.faded((PING_LIFE - *age).as_secs_f32()), age.as_secs_f32().fract());
            canvas.ring(at, (9.0 + 20.0 * pulse) * unit, 2.0 * unit, PING.alpha(1.0 - pulse));
            canvas.ring(at, 9.0 * unit, 6.0 * unit, Colour::BLACK.alpha(0.6));
            canvas.ring(at, 9.0 * unit, 3.0 * unit, PING);
            if let Some(way) = way {
                let arrow = [vec2(22.0, 0.0), vec2(14.0, 6.0), vec2(14.0, -6.0)];
                canvas.polygon(&arrow.map(|corner| at + way.rotate(corner) * unit), PING);
            }
            let metres = ping.at.distance(view.camera.position) / UNITS_PER_METRE;
            let page = &mut Page { canvas, unit, ui };
            draw_plate(page, at + Vec2::Y * 34.0 * unit, &format!("{}  {metres:.0} m", ping.name), PING);
        }
    }
}
