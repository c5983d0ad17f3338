//! How bodies take a hit in the modern look: the living flinch, and the dead crumple.
//!
//! It is all for show. The world still topples each body about its feet, and bullets pass through the dead. A body
//! whose fall nobody saw, as after a load, falls unseen from where the world has it when it first comes into view.

mod puppet;
mod skeleton;
#[cfg(test)]
mod tests;

use glam::{Affine3A, Quat, Vec3, Vec4, vec3};
use oxops_formats::bd1::FACE_CORNERS;
use oxops_sim::math::{deg, forward};
use oxops_sim::{BlockFace, Cause, GameEvent, Human, HumanId, Map, World, Zone};

pub(crate) use self::puppet::{Puppet, upright};
use self::skeleton::{ELBOWS, FEET, HANDS, HEAD, HIPS, Hull, Joints, KNEES, SHOULDERS, Skeleton};
use crate::art::Shape;
use crate::camera::{Frustum, Horizon};
use crate::perch::{Perch, Shift};

/// More bodies than this never begin to fall in one tick, nor catch up in one frame.
const MAX_AT_ONCE: usize = 48;
/// The most that there are at a time. With more humans than this, those beyond the horizon have none.
const MAX_RAGDOLLS: usize = 4096;
const NONE: u16 = u16::MAX;
/// The most blocks that a body meets in a tick.
const MAX_HULLS: usize = 48;
/// How far a piece can stick out from the joints.
const MARGIN: f32 = 6.0;
/// The share of its last stride with which a body falls on, and the most that counts.
const MOMENTUM: f32 = 0.6;
const MAX_STRIDE: f32 = 2.0;
/// How far a blast throws bodies about, and the speed that it gives to one at its middle.
const BLAST_REACH: f32 = 70.0;
const BLAST_SPEED: f32 = 2.6;
/// A body goes along with a face that is this near under its hips.
const PERCH_REACH: f32 = 12.0;
/// The ticks in which the head and the feet roll to the side.
const LOLL_TICKS: f32 = 26.0;
/// The world speeds up a body's tilt by this much in each tick.
const TOPPLING: f32 = deg(0.75);

/// The trunk flinches about this point, by at most so much. It is furthest after `FLINCH_PEAK` ticks.
const WAIST: Vec3 = vec3(0.0, 10.2, 0.0);
const FLINCH: f32 = deg(11.0);
const FLINCH_PEAK: f32 = 2.0;
const FLINCH_TICKS: f32 = 16.0;

#[derive(Clone, Debug)]
struct Ragdoll {
    id: HumanId,
    skeleton: Skeleton,
    before: Joints,
    /// From −1 to 1: the side to which its head rolls.
    loll: f32,
    /// Where the world had the corpse a tick ago.
    anchor: Option<Vec3>,
    /// The face under its hips.
    perch: Option<Perch>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Flinch {
    tick: u32,
    /// The axis about which the trunk turns, as long as the angle.
    turn: Vec3,
}

/// The blocks round one body.
#[derive(Default)]
struct Surroundings {
    numbers: Vec<u32>,
    hulls: Vec<Hull>,
}

impl Surroundings {
    fn step(&mut self, skeleton: &mut Skeleton, map: &Map) {
        let (min, max) = skeleton.joints().bounds();
        map.overlapping(min - Skeleton::REACH, max + Skeleton::REACH, &mut self.numbers);
        self.hulls.clear();
        self.hulls.extend(self.numbers.iter().take(MAX_HULLS).map(|&number| {
            let block = &map.blocks()[number as usize];
            std::array::from_fn(|face| {
                let middle =
                    FACE_CORNERS[face].iter().map(|&it| block.placed_corners()[it]).sum::<Vec3>() / 4.0;
                let normal = block.normal(face as u8);
                // A face with no area is far behind everything.
                if normal.is_finite() { normal.extend(-normal.dot(middle)) } else { Vec4::W * f32::MIN }
            })
        }));
        skeleton.step(&self.hulls);
    }
}

#[derive(Default)]
pub(crate) struct Bodies {
    ragdolls: Vec<Ragdoll>,
    /// By slot, as the flinches are: where each human's is among those.
    places: Vec<u16>,
    flinches: Vec<Flinch>,
    surroundings: Surroundings,
}

/// The way that the last hit on a human went. Online that may not be known, and then it came from ahead.
pub(crate) fn hit_way(human: &Human) -> Vec3 {
    -forward(if human.hit_yaw == 0.0 { human.yaw } else { human.hit_yaw })
}

/// Three numbers from −1 to 1 that are the same for a human in every run.
fn chance(human: &Human) -> Vec3 {
    let seed = [(human.yaw * 8.0).round() as i32, (human.hit_yaw * 8.0).round() as i32, human.kind.into()];
    let bytes = xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(&seed)).to_le_bytes();
    vec3(bytes[0].into(), bytes[1].into(), bytes[2].into()) / 127.5 - 1.0
}

impl Ragdoll {
    /// One who stands at `feet`, and has just been hit in `zone` while moving by `stride`.
    fn new(id: HumanId, human: &Human, feet: Vec3, zone: Option<Zone>, stride: Vec3) -> Self {
        let (way, chance) = (-forward(human.hit_yaw), chance(human));
        let pitch = if human.tilt == 0.0 { human.pitch } else { 0.0 };
        let mut skeleton = Skeleton::standing(feet, (human.yaw, pitch, human.crouch_depth()), way, chance);
        // For the head, the shoulders, the hips and the knees.
        let speeds = match zone {
            Some(Zone::Head) => [1.1, 0.55, 0.05, 0.0],
            Some(Zone::Torso) => [0.2, 0.5, 0.4, 0.0],
            Some(Zone::Legs) => [0.0, 0.05, 0.3, 0.6],
            None => [0.0; 4],
        };
        let (ahead, carried) = (forward(human.yaw), stride.clamp_length_max(MAX_STRIDE) * MOMENTUM);
        skeleton.push(|joint, place| {
            let outward = (place - feet).with_y(0.0).reject_from_normalized(ahead).normalize_or_zero();
            match joint {
                HEAD => carried + way * speeds[0],
                // One shoulder takes more than the other, which twists the trunk.
                _ if SHOULDERS.contains(&joint) => {
                    let twist = if joint == SHOULDERS[0] { chance.y } else { -chance.y };
                    carried + way * speeds[1] * (1.0 + 0.5 * twist)
                }
                _ if HIPS.contains(&joint) => carried + way * speeds[2] - Vec3::Y * 0.15,
                _ if KNEES.contains(&joint) => carried * 0.6 + way * speeds[3] + ahead * 0.25,
                _ if FEET.contains(&joint) => carried * 0.2,
                _ if ELBOWS.contains(&joint) || HANDS.contains(&joint) => carried + outward * 0.3,
                _ => carried,
            }
        });
        let loll = chance.y.signum() * (0.6 + 0.4 * chance.x.abs());
        Self { id, before: skeleton.joints(), skeleton, loll, anchor: None, perch: None }
    }

    /// One whose fall was not seen, as far as it has got.
    fn caught_up(id: HumanId, human: &Human, map: &Map, surroundings: &mut Surroundings) -> Self {
        // The world lifts the dead by a unit, and lets them sink into the ground.
        let above = if map.contains(human.position + Vec3::Y) { 20.0 } else { 1.0 };
        let ground = map.cast(human.position + Vec3::Y * above, Vec3::NEG_Y, above + 3.0);
        let feet = human.position + Vec3::Y * ground.map_or(0.0, |hit| above - hit.distance);
        let mut ragdoll = Self::new(id, human, feet, Some(Zone::Torso), Vec3::ZERO);
        let ticks =
            if human.is_corpse() { u16::MAX } else { (2.0 * human.tilt.abs() / TOPPLING).sqrt() as u16 };
        while ragdoll.skeleton.age < ticks && !ragdoll.skeleton.is_asleep() {
            surroundings.step(&mut ragdoll.skeleton, map);
        }
        ragdoll.find_perch(map);
        Self { before: ragdoll.skeleton.joints(), ..ragdoll }
    }

    fn find_perch(&mut self, map: &Map) {
        let hit = map.cast(self.skeleton.joints().between(HIPS).into(), Vec3::NEG_Y, PERCH_REACH);
        self.perch = hit.and_then(|hit| Perch::on(map, BlockFace { block: hit.block, face: hit.face }));
    }

    /// Goes along with the face under it, or else with a corpse that the world moves. Says whether it could.
    fn follow(&mut self, dead: &Human, map: &Map) -> bool {
        let last = std::mem::replace(&mut self.anchor, dead.is_corpse().then_some(dead.position));
        let dragged = last.map_or(Vec3::ZERO, |last| dead.position - last);
        let moved = match self.perch.as_mut().map_or(Shift::Still, |perch| perch.follow(map)) {
            Shift::Moved(moved) => moved,
            _ if dragged.length() >= Skeleton::REACH => return false,
            Shift::Still if dragged == Vec3::ZERO => return true,
            Shift::Still | Shift::Gone => Affine3A::from_translation(dragged),
        };
        self.skeleton.carry(|joint| moved.transform_point3a(joint));
        self.skeleton.wake();
        true
    }

    fn blast(&mut self, centre: Vec3, map: &Map) {
        let chest = Vec3::from(self.skeleton.joints().between(SHOULDERS));
        if chest.distance(centre) < BLAST_REACH && map.is_clear(centre, chest) {
            self.skeleton.push(|joint, place| {
                let (away, distance) = (place - centre).normalize_and_length();
                // The trunk catches more of it than the legs, so a body tumbles.
                let height = (place.y - centre.y).clamp(0.0, 20.0);
                let unevenness = 0.55 + 0.05 * height + 0.25 * (2.4 * joint as f32 + distance).sin();
                (away + Vec3::Y * 0.6)
                    * BLAST_SPEED
                    * unevenness
                    * (1.0 - distance / BLAST_REACH).max(0.0).powi(2)
            });
        }
    }
}

fn matters(world: &World, horizon: &Horizon, human: &Human) -> bool {
    world.humans().slots() <= MAX_RAGDOLLS || horizon.holds(human.position)
}

impl Bodies {
    pub(crate) fn forget(&mut self) {
        self.ragdolls.clear();
        self.places.clear();
        self.flinches.clear();
    }

    fn make_room(&mut self, world: &World) {
        let slots = world.humans().slots();
        self.ragdolls.reserve(slots.min(MAX_RAGDOLLS).saturating_sub(self.ragdolls.len()));
        self.places.resize(slots.max(self.places.len()), NONE);
        self.flinches.resize(world.humans().slots(), Flinch::default());
        let Surroundings { numbers, hulls } = &mut self.surroundings;
        numbers.reserve((8 * MAX_HULLS).saturating_sub(numbers.len()));
        hulls.reserve(MAX_HULLS - hulls.len());
    }

    /// Whether a human is dead, and lacks a ragdoll that it can have.
    fn lacks(&self, world: &World, horizon: &Horizon, id: HumanId, human: &Human) -> bool {
        !human.is_alive()
            && !self.has(id)
            && self.ragdolls.len() < MAX_RAGDOLLS
            && matters(world, horizon, human)
    }

    fn add(&mut self, ragdoll: Ragdoll) {
        let place = &mut self.places[ragdoll.id.slot()];
        match self.ragdolls.get_mut(usize::from(*place)) {
            Some(earlier) => *earlier = ragdoll,
            None => {
                *place = self.ragdolls.len() as u16;
                self.ragdolls.push(ragdoll);
            }
        }
    }

    /// Catches up with the tick that the world has just run. `stride` says how far a human moved in it.
    pub(crate) fn tick(&mut self, world: &World, horizon: &Horizon, stride: impl Fn(HumanId) -> Vec3) {
        self.make_room(world);
        let mut room = MAX_AT_ONCE;
        for event in world.game_events() {
            match *event {
                GameEvent::Wound { human: id, cause, .. } | GameEvent::Killed { human: id, cause, .. } => {
                    let Some(human) = world.humans().get(id) else { continue };
                    let zone = match cause {
                        Cause::Bullet { zone, .. } => Some(zone),
                        Cause::Claw => Some(Zone::Torso),
                        _ => None,
                    };
                    if human.is_alive() {
                        self.flinch(id, human, zone, world.tick());
                    } else if room > 0 && self.lacks(world, horizon, id, human) {
                        self.add(Ragdoll::new(id, human, human.position, zone, stride(id)));
                        room -= 1;
                    }
                }
                GameEvent::Explosion { position, .. } => {
                    self.ragdolls.iter_mut().for_each(|it| it.blast(position, world.map()));
                }
                _ => {}
            }
        }
        let has_map_changed =
            world.game_events().iter().any(|it| matches!(it, GameEvent::BlockChanged { .. }));
        let mut count = 0;
        self.ragdolls.retain_mut(|ragdoll| {
            ragdoll.before = ragdoll.skeleton.joints();
            let dead =
                world.humans().get(ragdoll.id).filter(|it| !it.is_alive() && matters(world, horizon, it));
            let place = &mut self.places[ragdoll.id.slot()];
            if dead.is_none_or(|human| !ragdoll.follow(human, world.map())) {
                *place = NONE;
                return false;
            }
            (*place, count) = (count, count + 1);
            if has_map_changed {
                ragdoll.skeleton.wake();
            }
            if !ragdoll.skeleton.is_asleep() {
                self.surroundings.step(&mut ragdoll.skeleton, world.map());
                ragdoll.find_perch(world.map());
            }
            true
        });
    }

    fn flinch(&mut self, id: HumanId, human: &Human, zone: Option<Zone>, tick: u32) {
        let lean = if zone == Some(Zone::Legs) { -0.7 } else { 1.0 };
        let twist = if tick.is_multiple_of(2) { 0.7 } else { -0.7 };
        self.flinches[id.slot()] =
            Flinch { tick, turn: (Vec3::Y.cross(hit_way(human)) * lean + Vec3::Y * twist) * FLINCH };
    }

    /// What a flinch does to the trunk of one who stands at `feet`, `blend` of the way through a tick.
    pub(crate) fn flinched(&self, id: HumanId, feet: Vec3, tick: u32, blend: f32) -> Option<Affine3A> {
        let flinch = self.flinches.get(id.slot())?;
        let age = tick.checked_sub(flinch.tick)? as f32 + blend;
        (flinch.turn != Vec3::ZERO && (0.0..FLINCH_TICKS).contains(&age)).then(|| {
            let turn =
                Quat::from_scaled_axis(flinch.turn * age / FLINCH_PEAK * (1.0 - age / FLINCH_PEAK).exp());
            Affine3A::from_rotation_translation(turn, feet + WAIST - turn * (feet + WAIST))
        })
    }

    /// Whether a human is drawn as a ragdoll.
    pub(crate) fn has(&self, id: HumanId) -> bool {
        let place = self.places.get(id.slot());
        place.and_then(|&place| self.ragdolls.get(usize::from(place))).is_some_and(|ragdoll| ragdoll.id == id)
    }

    /// Gives a ragdoll to each of the dead among `humans` that has none.
    pub(crate) fn catch_up<'a>(
        &mut self,
        world: &World,
        horizon: &Horizon,
        humans: impl Iterator<Item = (HumanId, &'a Human)>,
    ) {
        self.make_room(world);
        let mut room = MAX_AT_ONCE;
        for (id, human) in humans {
            if room > 0 && self.lacks(world, horizon, id, human) {
                let ragdoll = Ragdoll::caught_up(id, human, world.map(), &mut self.surroundings);
                self.add(ragdoll);
                room -= 1;
            }
        }
    }

    /// Gives each piece of each body in view, with whose it is and its place.
    pub(crate) fn pose(
        &self,
        puppet: &Puppet,
        world: &World,
        (frustum, blend): (Frustum, f32),
        mut put: impl FnMut(HumanId, &Shape, Affine3A),
    ) {
        for ragdoll in &self.ragdolls {
            if let Some(human) = world.humans().get(ragdoll.id)
                && frustum
                    .touches_sphere(ragdoll.before.between(HIPS).into(), WAIST.y + MARGIN + Skeleton::REACH)
            {
                let joints = ragdoll.before.lerp(&ragdoll.skeleton.joints(), blend);
                let age = f32::from(ragdoll.skeleton.age)
                    - if ragdoll.skeleton.is_asleep() { 0.0 } else { 1.0 - blend };
                let loll = ragdoll.loll * crate::eased(age / LOLL_TICKS);
                let body = world.tables().humans.get(human.kind).map_or(0, |row| row.body);
                puppet.pose(body, &joints, loll, |shape, placement| put(ragdoll.id, shape, placement));
            }
        }
    }
}
