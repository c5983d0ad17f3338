//! The fights that go on behind the opening and the menu.

use std::sync::Arc;

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_content::{LoadError, Mission};
use oxops_sim::{Dice, Inputs, Play, PlayerId, PlayerInput, Setup, World};
use oxops_view::{Camera, Colour, Renderer, View};

use crate::debug::Debug;
use crate::play::{Parts, Session};
use crate::{Context, Flow, Screen, Stage};

/// The original's maps that have a `demo.pd1`.
const OFFICIAL_MENU_MAPS: [u8; 6] = [2, 4, 5, 7, 8, 16];
const FREE_MENU_SCENES: u64 = 4;
const FADE_IN_TICKS: f32 = 33.0;

/// A scene for a menu to run and draw behind itself.
pub(super) struct Backdrop(crate::Play);

/// A world that the AI plays alone, and a camera on rails.
struct DemoSession {
    mission: Arc<Mission>,
    world: World,
    /// The camera after the tick before last, and after the last.
    cameras: [Camera; 2],
    crane: Crane,
}

/// The opening's camera move, as in the original. Its rates are degrees and units a tick.
#[derive(Default)]
struct Crane {
    turn: Vec2,
    velocity: Vec3,
}

impl Crane {
    const START: Camera = Camera::new(vec3(-5.0, 58.0, 29.0), -116_f32.to_radians(), 12_f32.to_radians());

    fn advance(&mut self, camera: Camera, tick: u32) -> Camera {
        const TURN: Vec2 = vec2(-0.9, -0.6);
        const VELOCITY: Vec3 = vec3(0.0, -0.05, 0.08);
        self.turn = match tick {
            0..86 => Vec2::ZERO,
            86..119 => self.turn.lerp(TURN, 0.2),
            119..166 => TURN,
            _ => self.turn * 0.8,
        };
        self.velocity = match tick {
            0..133 => Vec3::ZERO,
            133..166 => self.velocity.lerp(VELOCITY, 0.2),
            _ => VELOCITY,
        };
        let (yaw, pitch) = (camera.yaw + self.turn.x.to_radians(), camera.pitch + self.turn.y.to_radians());
        Camera::new(camera.position + self.velocity, yaw, pitch)
    }
}

/// The menu's camera. It stands where the original's does, and looks up further, to show the sky.
fn over_the_shoulder(world: &World) -> Camera {
    let feet = world.player_human(PlayerId::FIRST).map_or(Vec3::ZERO, |human| human.position);
    Camera::new(feet + vec3(-4.0, 22.0, -12.0), 45_f32.to_radians(), -14_f32.to_radians())
}

/// A scene of the original's if it is installed, and otherwise one of the free pack's.
fn load(cx: &Context, map: u8, points: &str, sky: u8, free: &str) -> Result<Mission, LoadError> {
    let (blocks, points) = (format!("data/map{map}/temp.bd1"), format!("data/map{map}/{points}"));
    if [&blocks, &points].iter().all(|path| cx.library.layers().layer_of(path).is_some()) {
        cx.library.load_scene(&blocks, &points, sky)
    } else {
        cx.library.load_unlisted(&format!("data/scenes/{free}.mif"))
    }
}

/// The menu's camera follows the player's human. The opening has no player.
fn setup(play: Play, seed: u64) -> Setup {
    let players = (play != Play::Opening).into();
    Setup { dice: Dice::Seeded(seed), autopilot: true, play, players, ..Setup::default() }
}

impl Backdrop {
    pub(super) fn for_opening(cx: &Context) -> Option<Self> {
        Self::new(cx, load(cx, 10, "op.pd1", 1, "opening"), Play::Opening)
    }

    pub(super) fn for_menu(cx: &Context) -> Option<Self> {
        // Not every clock counts single nanoseconds, so the seed's last digits may always be 0.
        let chance = cx.fresh_seed() / 1000;
        let map = OFFICIAL_MENU_MAPS[chance as usize % OFFICIAL_MENU_MAPS.len()];
        Self::new(
            cx,
            load(cx, map, "demo.pd1", 0, &format!("menu{}", chance % FREE_MENU_SCENES + 1)),
            Play::Menu,
        )
    }

    fn new(cx: &Context, mission: Result<Mission, LoadError>, play: Play) -> Option<Self> {
        let mission = mission.inspect_err(|error| tracing::warn!("{error}")).ok()?;
        let world = World::new(&mission.scenario(), setup(play, cx.fresh_seed()));
        let world = world.inspect_err(|error| tracing::warn!("{error}")).ok()?;
        let camera = if play == Play::Opening { Crane::START } else { over_the_shoulder(&world) };
        let (mission, crane) = (Arc::new(mission), Crane::default());
        Some(Self(crate::Play::new(DemoSession { mission, world, cameras: [camera; 2], crane })))
    }

    /// The ticks that it has run, with the part of the next.
    pub(super) fn time(&self) -> f32 {
        self.0.time()
    }

    pub(super) fn update(&mut self, cx: &mut Context) {
        let _never_ends = self.0.run(cx, false);
    }

    pub(super) fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        self.0.draw_scene(cx, renderer);
        let mut canvas = renderer.canvas();
        canvas.fill(canvas.area(), Colour::BLACK.alpha((1.0 - self.time() / FADE_IN_TICKS).max(0.0)));
    }

    pub(super) fn release(&mut self, cx: &mut Context) {
        self.0.release_devices(cx);
    }
}

impl Session for DemoSession {
    fn name(&self) -> &'static str {
        "backdrop"
    }

    fn world(&self) -> Option<(&Arc<Mission>, &World)> {
        Some((&self.mission, &self.world))
    }

    fn parts(&self) -> Parts {
        Parts { is_onlooker: true, ..Parts::default() }
    }

    fn tick(&mut self, _: &mut Context, _: Option<PlayerInput>, _: &mut Debug) -> Flow {
        let (last, tick) = (self.cameras[1], self.world.tick());
        self.world.step(&Inputs::default());
        let is_opening = self.world.play() == Play::Opening;
        self.cameras =
            [last, if is_opening { self.crane.advance(last, tick) } else { over_the_shoulder(&self.world) }];
        Flow::Stay
    }

    fn direct(&mut self, _: &mut Stage, view: &mut View) {
        let ([from, to], blend) = (self.cameras, view.blend);
        let angles = vec2(from.yaw, from.pitch).lerp(vec2(to.yaw, to.pitch), blend);
        *view = View::new(Camera::new(from.position.lerp(to.position, blend), angles.x, angles.y));
        view.blend = blend;
    }
}

#[cfg(test)]
mod tests {
    use oxops_formats::pd1::{Point, kind};
    use oxops_sim::Scenario;

    use super::*;

    #[test]
    fn only_the_menu_seats_a_player() {
        let scenario = Scenario::new(Vec::new(), vec![Point::new(kind::HUMAN, 1, 99, 0)]);
        for (play, players) in [(Play::Opening, 0), (Play::Menu, 1)] {
            let world = World::new(&scenario, setup(play, 1)).unwrap();
            assert_eq!((world.players().count(), world.humans().values().count()), (players, 1));
        }
    }
}
