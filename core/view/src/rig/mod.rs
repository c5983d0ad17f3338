//! The camera that follows a player: first person, third person, death, operators, and the free camera of the
//! console.

pub(crate) mod cut_scene;
mod shake;

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_sim::math::{aim, deg, forward, wrap};
use oxops_sim::{DeathPhase, Human, HumanId, MAX_PITCH, Player, PlayerId, World};

use self::cut_scene::Subject;
use self::shake::Shake;
use crate::pose::Pose;
use crate::{Camera, Lens, Sight, View};

/// How far the first-person camera is ahead of the eyes.
const NOSE: f32 = 0.1;

/// Where the third-person camera starts, as a yaw and a pitch from the player's own.
const ORBIT_START: Vec2 = vec2(0.0, deg(-22.5));
const ORBIT_STEP: f32 = deg(2.0);
/// The share of its gap to the player's aim that the third-person camera closes in a tick.
const CHASE: f32 = 0.2;
/// How far it is behind its pivot, and how far short of a wall it stops.
const BOOM: f32 = 14.0;
const WALL_GAP: f32 = 1.0;
/// The pivot moves on an ellipse as the camera pitches: its middle's height, and its radii up and back.
const PIVOT_HEIGHT: f32 = 19.5;
const PIVOT_RISE: f32 = 2.5;
const PIVOT_SWAY: f32 = 3.0;

/// The camera circles above a corpse by this much a tick, and eases into looking down.
const DEATH_TURN: f32 = deg(1.0);
const DEATH_PITCH: f32 = deg(-89.0);
const DEATH_EASE: f32 = 0.05;
const DEATH_HEIGHT: f32 = 33.3;
const DEATH_RADIUS: f32 = 3.12;

/// A player who is out of the round looks at their own body for so many ticks, and then over an ally's shoulder.
const MOURNING: u32 = 50;
const OVER_THE_SHOULDER: Vec2 = vec2(0.0, deg(-12.0));

const FREE_START: Camera = Camera::new(vec3(100.0, 100.0, -100.0), deg(-45.0), deg(-40.0));
const FREE_SPEED: f32 = 1.5;

/// What moves the free camera in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FreeFlight {
    /// Added to its yaw and its pitch, in radians.
    pub look: Vec2,
    /// To its right and ahead, each from −1 to 1.
    pub stick: Vec2,
    /// Doubles its speed.
    pub fast: bool,
}

/// Follows one player from tick to tick, and gives the [`View`] of each frame.
#[derive(Clone, Debug)]
pub struct CameraRig {
    /// The vertical field of view when not zoomed, in radians.
    pub fov: f32,
    /// Whether the player's arms and weapon are drawn in first person. A scope always hides them.
    pub show_arms: bool,
    /// Whether near blasts shake the view.
    pub shakes: bool,
    pub(crate) shake: Shake,
    player: PlayerId,
    human: Option<HumanId>,
    /// The ticks for which the player has been out of a battle's round.
    out_for: u32,
    /// The ally whom it follows meanwhile, and whether the player has asked for another.
    watched: Option<HumanId>,
    wants_next: bool,
    /// In third person, the camera's yaw and pitch from the player's own.
    orbit: Option<Vec2>,
    free: Option<Camera>,
    subject: Subject,
    before: Pose<2>,
    now: Pose<2>,
}

impl CameraRig {
    /// A first-person camera for a player.
    pub fn new(world: &World, player: PlayerId) -> Self {
        let start = match world.player(player).zip(world.player_human(player)) {
            Some((player, human)) => first_person(player, human),
            None => Pose { position: FREE_START.position, angles: [FREE_START.yaw, FREE_START.pitch] },
        };
        let human = world.player(player).map(|player| player.human);
        Self {
            fov: Camera::FOV,
            show_arms: true,
            shakes: false,
            shake: Shake::default(),
            player,
            human,
            out_for: 0,
            watched: None,
            wants_next: false,
            orbit: None,
            free: None,
            subject: Subject::default(),
            before: start,
            now: start,
        }
    }

    /// Whom it follows.
    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// Whether third person is on.
    pub fn is_third_person(&self) -> bool {
        self.orbit.is_some()
    }

    /// Turns third person on, from straight behind, or off.
    pub fn set_third_person(&mut self, on: bool) {
        self.orbit = on.then_some(ORBIT_START);
    }

    /// Swings the third-person camera for one tick. Each of `steps` is −1, 0 or 1: its yaw, then its pitch.
    pub fn orbit(&mut self, steps: Vec2) {
        self.orbit = self.orbit.map(|orbit| orbit + steps * ORBIT_STEP);
    }

    /// Whether the free camera is on.
    pub fn is_free(&self) -> bool {
        self.free.is_some()
    }

    /// Turns the free camera on, at its starting place, or off.
    pub fn set_free(&mut self, on: bool) {
        self.free = on.then_some(FREE_START);
    }

    /// Turns the free camera on, at a place of the caller's.
    pub fn set_free_at(&mut self, camera: Camera) {
        self.free = Some(camera);
    }

    /// Moves the free camera, if it is on, for a frame that took `ticks` ticks or parts of one.
    pub fn fly(&mut self, flight: FreeFlight, ticks: f32) {
        let Some(camera) = &mut self.free else { return };
        camera.yaw += flight.look.x;
        camera.pitch = (camera.pitch + flight.look.y).clamp(-MAX_PITCH, MAX_PITCH);
        let [right, _, ahead] = camera.axes();
        let speed = if flight.fast { 2.0 * FREE_SPEED } else { FREE_SPEED };
        camera.position += (right * flight.stick.x + ahead * flight.stick.y) * speed * ticks;
    }

    /// Moves on to the next ally, if it is watching one.
    pub fn watch_next(&mut self) {
        self.wants_next = self.watched.is_some();
    }

    /// The ally to follow in this tick, and whether that is a cut.
    fn watch<'w>(&mut self, world: &'w World, own: HumanId) -> Option<(&'w Human, bool)> {
        self.out_for = if world.is_out_of_the_round(own) { self.out_for.saturating_add(1) } else { 0 };
        let (last, me) = (self.watched.take(), &world.humans()[own]);
        if self.out_for < MOURNING {
            return None;
        }
        let stays = |&id: &HumanId| world.humans().get(id).is_some_and(|it| !it.is_corpse());
        let allies = world.humans().iter().filter(|(_, it)| it.is_alive() && it.team == me.team);
        self.watched = match last {
            Some(last) if std::mem::take(&mut self.wants_next) => {
                allies.map(|(id, _)| id).min_by_key(|id| id.slot() <= last.slot())
            }
            _ => last.filter(stays).or_else(|| {
                allies
                    .min_by_key(|(_, it)| it.position.distance_squared(self.now.position).to_bits())
                    .map(|it| it.0)
            }),
        };
        Some((&world.humans()[self.watched?], self.watched != last))
    }

    /// Follows the tick that the world has just run.
    pub fn tick(&mut self, world: &World) {
        let filmed_from = self.subject.tick(world, self.player);
        self.before = self.now;
        self.shake.tick(world, filmed_from.unwrap_or(self.now.position));
        self.shake.feel_cues(world.cues_for(self.player), filmed_from.unwrap_or(self.now.position));
        let Some((player, human)) = world.player(self.player).zip(world.player_human(self.player)) else {
            return;
        };
        if self.human.replace(player.human) != Some(player.human) && self.orbit.is_some() {
            // Quirk: after taking over another human the camera swings in from yaw 0.
            self.now.angles[0] = 0.0;
        }
        if let Some((ally, is_cut)) = self.watch(world, player.human) {
            let wanted = vec2(ally.yaw, 0.5 * ally.pitch) + OVER_THE_SHOULDER;
            let last = if is_cut { Pose { angles: wanted.into(), ..self.now } } else { self.now };
            self.now = chasing(last, wanted, ally, world);
            self.before = if is_cut { self.now } else { self.before };
            return;
        }
        self.now = match (human.death, self.orbit) {
            _ if let Some(pose) = world.camera(self.player) => {
                Pose { position: pose.position, angles: [pose.yaw, pose.pitch] }
            }
            (DeathPhase::AtRest, _) => circling(self.now, human),
            (DeathPhase::Toppling | DeathPhase::Slipping, _) => self.now,
            (_, Some(orbit)) => {
                chasing(self.now, vec2(player.view_yaw, player.view_pitch) + orbit, human, world)
            }
            (_, None) => first_person(player, human),
        };
    }

    /// The view `blend` of the way through the last tick.
    ///
    /// `look` is the turn, in radians of yaw and pitch, that the player has made since and that the world has not
    /// seen yet. It makes the first-person view follow the mouse at once. Give `None` when nobody here steers.
    pub fn view(&self, world: &World, blend: f32, look: Option<Vec2>) -> View<'static> {
        let Pose { position, angles: [yaw, pitch] } = self.now.since(self.before, blend);
        let mut camera = self.free.unwrap_or(Camera::new(position, yaw, pitch));
        let Self { mut fov, mut show_arms, .. } = *self;
        let sight = match (self.free, self.orbit) {
            (Some(_), _) => Sight::Free,
            (None, Some(_)) => Sight::ThirdPerson,
            (None, None) if world.camera(self.player).is_some() || self.watched.is_some() => {
                Sight::ThirdPerson
            }
            (None, None) => Sight::FirstPerson,
        };
        if let Some(human) = world.player_human(self.player).filter(|_| sight == Sight::FirstPerson) {
            // The setting widens whatever is not magnified. A scope's own field is part of the rules.
            let scope = world.tables().scope(human.arms.zoom).fov;
            let is_magnified = scope < world.tables().scope(0).fov;
            fov = scope.to_radians() + if is_magnified { 0.0 } else { self.fov - Camera::FOV };
            show_arms &= !is_magnified;
            if let Some(look) = look.filter(|_| human.is_alive() && !world.is_locked(self.player)) {
                let ([yaw_now, pitch_now], limit) =
                    (self.now.angles, MAX_PITCH.max(self.now.angles[1].abs()));
                (camera.yaw, camera.pitch) = (yaw_now + look.x, (pitch_now + look.y).clamp(-limit, limit));
                camera.position += (aim(camera.yaw, camera.pitch) - aim(yaw, pitch)) * NOSE;
            }
        }
        camera.lens = Lens::Perspective { fov: fov.clamp(deg(1.0), deg(170.0)) };
        let view = View { blend, player: Some(self.player), sight, show_arms, ..View::new(camera) };
        let mut view = self.subject.direct(world, view);
        if let Lens::Perspective { fov } = view.camera.lens
            && self.shakes
            && sight != Sight::Free
        {
            // As far across the screen whatever the zoom.
            let turn = self.shake.turn(blend) * fov / Camera::FOV;
            (view.camera.yaw, view.camera.pitch) = (view.camera.yaw + turn.x, view.camera.pitch + turn.y);
        }
        view
    }
}

fn first_person(player: &Player, human: &Human) -> Pose<2> {
    let (yaw, pitch) = (player.view_yaw, player.view_pitch);
    Pose { position: human.eye() + aim(yaw, pitch) * NOSE, angles: [yaw, pitch] }
}

fn chasing(last: Pose<2>, wanted: Vec2, human: &Human, world: &World) -> Pose<2> {
    let [yaw, pitch] = Vec2::from(last.angles).lerp(wanted, CHASE).to_array();
    let height = PIVOT_HEIGHT + PIVOT_RISE * pitch.cos();
    let pivot = human.position + Vec3::Y * height - forward(yaw) * PIVOT_SWAY * pitch.sin();
    let back = -aim(yaw, pitch);
    let distance = world.map().cast(pivot, back, BOOM).map_or(BOOM, |hit| hit.distance - WALL_GAP);
    Pose { position: pivot + back * distance, angles: [yaw, pitch] }
}

fn circling(last: Pose<2>, corpse: &Human) -> Pose<2> {
    let (yaw, pitch) = (last.angles[0] - DEATH_TURN, wrap(last.angles[1]));
    let position = corpse.position + Vec3::Y * DEATH_HEIGHT + forward(yaw) * DEATH_RADIUS;
    Pose { position, angles: [yaw, pitch + (DEATH_PITCH - pitch) * DEATH_EASE] }
}
