//! A limp body as thirteen weights joined by sticks, moved by Verlet integration.

use glam::{Quat, Vec3, Vec3A, Vec4, vec3};

pub(super) const HEAD: usize = 0;
/// Each pair is the left one and the right one.
pub(super) const SHOULDERS: [usize; 2] = [1, 2];
pub(super) const HIPS: [usize; 2] = [3, 4];
pub(super) const KNEES: [usize; 2] = [5, 6];
pub(super) const FEET: [usize; 2] = [7, 8];
pub(super) const ELBOWS: [usize; 2] = [9, 10];
pub(super) const HANDS: [usize; 2] = [11, 12];
const JOINTS: usize = 13;
/// The way out from the middle, along the right.
pub(super) const SIDES: [f32; 2] = [-1.0, 1.0];

/// The joints of one who stands at the origin and reaches along +Z.
pub(super) const REST: [Vec3; JOINTS] = [
    vec3(0.0, 19.0, 0.0),
    vec3(-1.9, 16.0, 0.0),
    vec3(1.9, 16.0, 0.0),
    vec3(-0.9, 9.9, 0.0),
    vec3(0.9, 9.9, 0.0),
    vec3(-1.0, 5.4, 0.0),
    vec3(1.0, 5.4, 0.0),
    vec3(-1.1, 0.9, 0.0),
    vec3(1.1, 0.9, 0.0),
    vec3(-1.9, 16.0, 2.9),
    vec3(1.9, 16.0, 2.9),
    vec3(-1.9, 16.0, 6.2),
    vec3(1.9, 16.0, 6.2),
];
const RADII: [f32; JOINTS] = [1.25, 1.25, 1.25, 1.25, 1.25, 0.8, 0.8, 0.9, 0.9, 0.6, 0.6, 0.5, 0.5];
/// One over each weight.
const LIGHTNESS: [f32; JOINTS] = [1.4, 0.7, 0.7, 0.7, 0.7, 1.2, 1.2, 1.8, 1.8, 3.0, 3.0, 4.0, 4.0];
/// The joints that keep their distance. The trunk is braced, so that it is rigid.
#[rustfmt::skip]
const STICKS: [[usize; 2]; 16] = [
    [1, 2], [3, 4], [1, 3], [2, 4], [1, 4], [2, 3], [0, 1], [0, 2],
    [3, 5], [4, 6], [5, 7], [6, 8], [1, 9], [2, 10], [9, 11], [10, 12],
];
/// The joints between which a body is solid too, so that the edge of a step does not cut into it.
const BONES: [[usize; 2]; 6] = [[1, 3], [2, 4], [3, 5], [4, 6], [5, 7], [6, 8]];

const SUBSTEPS: usize = 3;
const PASSES: usize = 3;
/// Units a tick, gained in a tick.
const GRAVITY: f32 = 0.125;
/// The share of its speed that a joint keeps for a tick, and its greatest speed. It never skips a wall.
const DRAG: f32 = 0.985;
const FASTEST: f32 = 3.0;
/// The friction of the trunk, and that of limbs once they are limp. They slide out from under it.
const FRICTION: f32 = 1.1;
const LIMP_FRICTION: f32 = 0.3;
/// The ticks in which the legs give way, and how near a foot then comes to its hip.
const BUCKLING: f32 = 9.0;
const FOLDED: f32 = 4.2;
/// While the trunk is upright it is nudged over, so that nobody is left kneeling: at first the way that it was hit, and
/// then, in case a wall is there, to the side.
const NUDGE: f32 = 0.06;
const SIDEWAYS: std::ops::Range<u16> = 18..70;
/// It sleeps after so many ticks in which no joint moved faster than `STILL`, or at last anyway.
const STILL: f32 = 0.035;
const STILL_TICKS: u8 = 5;
const RESTLESS_TICKS: u16 = 120;
const FALLING_TICKS: u16 = 400;

/// A block, as the planes of its faces: a unit normal that points out, and the height of the origin above it.
pub(super) type Hull = [Vec4; 6];

#[derive(Clone, Debug)]
pub(super) struct Skeleton {
    joints: [Vec3A; JOINTS],
    /// Where they were a substep ago.
    trail: [Vec3A; JOINTS],
    /// The ways in which it is nudged, first and later.
    leans: [Vec3A; 2],
    /// The distance from each hip to its foot once it lies, so that no two lie alike.
    stretch: [f32; 2],
    /// The least distance from a hip to its foot, until the legs give way.
    braced: f32,
    /// The ticks since it died, and since it last woke.
    pub(super) age: u16,
    awake: u16,
    still: u8,
}

/// The joints at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Joints(pub(super) [Vec3A; JOINTS]);

impl Joints {
    pub(super) fn between(&self, [a, b]: [usize; 2]) -> Vec3A {
        self.0[a].midpoint(self.0[b])
    }

    /// The trunk's right, up and ahead.
    pub(super) fn axes(&self) -> [Vec3A; 3] {
        let up = (self.between(SHOULDERS) - self.between(HIPS)).normalize_or(Vec3A::Y);
        let across = self.0[SHOULDERS[1]] - self.0[SHOULDERS[0]] + self.0[HIPS[1]] - self.0[HIPS[0]];
        let ahead = across.cross(up).try_normalize().unwrap_or_else(|| up.any_orthonormal_vector());
        [up.cross(ahead), up, ahead]
    }

    pub(super) fn lerp(&self, other: &Self, share: f32) -> Self {
        Self(std::array::from_fn(|joint| self.0[joint].lerp(other.0[joint], share)))
    }

    pub(super) fn bounds(&self) -> (Vec3, Vec3) {
        let (min, max) =
            self.0.iter().fold((self.0[0], self.0[0]), |(min, max), &it| (min.min(it), max.max(it)));
        (min.into(), max.into())
    }
}

impl Skeleton {
    /// How far from its joints it can meet a block within a tick.
    pub(super) const REACH: f32 = FASTEST + 1.5;

    /// One who stands with the arms raised by `pitch` and the trunk lowered by `crouch`, and will fall toward `way`.
    /// `chance` has three numbers from −1 to 1.
    pub(super) fn standing(
        feet: Vec3,
        (yaw, pitch, crouch): (f32, f32, f32),
        way: Vec3,
        chance: Vec3,
    ) -> Self {
        let (leg, arms) = (REST[HIPS[0]].y - REST[FEET[0]].y, Quat::from_rotation_x(-pitch));
        let height = (leg - crouch).max(FOLDED + 0.3);
        let (mut joints, kneel) =
            (REST.map(|joint| joint - Vec3::Y * (leg - height)), (height / leg).acos().tan().max(0.1));
        for (side, out) in SIDES.into_iter().enumerate() {
            let mut bend = |from: usize, to: usize, direction: Vec3| {
                joints[to] = joints[from] + direction.normalize() * REST[from].distance(REST[to]);
            };
            bend(SHOULDERS[side], ELBOWS[side], arms * vec3(0.15 * out, -0.4, 1.0));
            bend(ELBOWS[side], HANDS[side], arms * vec3(-0.3 * out, 0.3, 1.0));
            bend(HIPS[side], KNEES[side], vec3(0.06 * out, -1.0, kneel + 0.1 * out * chance.x));
            bend(KNEES[side], FEET[side], vec3(0.04 * out, -1.0, -kneel + 0.1 * out * chance.x));
        }
        let joints = joints.map(|joint| Vec3A::from(feet + Quat::from_rotation_y(yaw) * joint));
        let aside = way.cross(Vec3::Y) * chance.y.signum();
        let leans = [way + aside * 0.5 * chance.y.abs(), aside * 1.6 + way * 0.3].map(Vec3A::from);
        let stretch = SIDES.map(|out| 8.1 + 0.8 * out * chance.z);
        Self { joints, trail: joints, leans, stretch, braced: height - 0.4, age: 0, awake: 0, still: 0 }
    }

    pub(super) fn joints(&self) -> Joints {
        Joints(self.joints)
    }

    /// Wakes it, and adds to each joint the velocity that `kick` gives for its number and place.
    pub(super) fn push(&mut self, kick: impl Fn(usize, Vec3) -> Vec3) {
        for (joint, trail) in self.trail.iter_mut().enumerate() {
            *trail -= Vec3A::from(kick(joint, self.joints[joint].into())) / SUBSTEPS as f32;
        }
        self.wake();
    }

    /// Moves it without changing its speed.
    pub(super) fn carry(&mut self, to: impl Fn(Vec3A) -> Vec3A) {
        (self.joints, self.trail) = (self.joints.map(&to), self.trail.map(&to));
    }

    pub(super) fn wake(&mut self) {
        (self.awake, self.still) = (0, 0);
    }

    pub(super) fn is_asleep(&self) -> bool {
        self.still >= STILL_TICKS
    }

    /// Runs one tick among blocks.
    pub(super) fn step(&mut self, hulls: &[Hull]) {
        let (start, share) = (self.joints, 1.0 / SUBSTEPS as f32);
        let is_upright = self.age < SIDEWAYS.end && self.joints().axes()[1].y > 0.6;
        let lean = self.leans[usize::from(SIDEWAYS.contains(&self.age))];
        for _ in 0..SUBSTEPS {
            for joint in 0..JOINTS {
                let nudge = if is_upright && joint <= SHOULDERS[1] { lean * NUDGE } else { Vec3A::ZERO };
                let stride = (self.joints[joint] - self.trail[joint]) * (1.0 - (1.0 - DRAG) * share)
                    + (nudge - Vec3A::Y * GRAVITY) * share * share;
                self.trail[joint] = self.joints[joint];
                self.joints[joint] += stride.clamp_length_max(FASTEST * share);
            }
            for _ in 0..PASSES {
                self.keep_shape();
                hulls.iter().for_each(|hull| self.keep_out_of(hull));
            }
        }
        let speed = start.iter().zip(&self.joints).map(|(from, to)| from.distance(*to)).fold(0.0, f32::max);
        (self.age, self.awake) = (self.age.saturating_add(1), self.awake.saturating_add(1));
        let is_spent = self.awake > if speed < 1.0 { RESTLESS_TICKS } else { FALLING_TICKS };
        self.still = if speed < STILL || is_spent { self.still.saturating_add(1) } else { 0 };
        if self.is_asleep() {
            self.trail = self.joints;
        }
    }

    fn keep_shape(&mut self) {
        const FREE: f32 = 99.0;
        let [right, up, ahead] = self.joints().axes();
        self.keep_along(HEAD, SHOULDERS, ahead, -0.6, 1.5);
        self.keep_along(HEAD, SHOULDERS, up, 2.0, FREE);
        let limp = (f32::from(self.age) / BUCKLING).min(1.0);
        for (side, out) in SIDES.into_iter().enumerate() {
            let [shoulder, hip, knee, foot, elbow, hand] =
                [SHOULDERS, HIPS, KNEES, FEET, ELBOWS, HANDS].map(|pair| pair[side]);
            self.keep_along(knee, [hip; 2], ahead, -0.5, FREE);
            self.keep_along(knee, [hip; 2], up, -FREE, -0.2);
            self.keep_along(knee, [hip; 2], right * out, -0.3, 2.4);
            let forward = (self.joints[foot] - self.joints[hip]).cross(right).normalize_or_zero();
            self.keep_along(knee, [hip, foot], forward, 0.25, FREE);
            self.keep_along(knee, [hip, foot], right * out, -0.4, 1.2);
            // The legs fold under an upright trunk, and slide out again from under one that is down.
            let folded = self.braced + (FOLDED - self.braced) * limp;
            self.keep_apart(hip, foot, folded, FREE, 1.0);
            if up.y < 0.6 {
                self.keep_apart(hip, foot, self.stretch[side], self.stretch[side] + 0.5, 0.012);
                self.keep_apart(shoulder, knee, self.stretch[side] + 2.0, FREE, 0.008);
            }
            self.keep_along(elbow, [shoulder; 2], right * out, 0.3, FREE);
            self.keep_along(elbow, [shoulder; 2], ahead, -1.3, FREE);
            self.keep_along(hand, [shoulder; 2], right * out, -1.0, FREE);
            self.keep_apart(shoulder, hand, 4.0, FREE, 1.0);
            self.keep_apart(hip, hand, 1.9, FREE, 1.0);
        }
        for [left, right] in [KNEES, FEET] {
            self.keep_apart(left, right, 1.7, FREE, 1.0);
        }
        for [a, b] in STICKS {
            let length = REST[a].distance(REST[b]);
            self.keep_apart(a, b, length, length, 1.0);
        }
    }

    fn keep_apart(&mut self, a: usize, b: usize, least: f32, most: f32, stiffness: f32) {
        let (direction, length) = (self.joints[b] - self.joints[a]).normalize_and_length();
        let change =
            direction * (length.clamp(least, most) - length) * stiffness / (LIGHTNESS[a] + LIGHTNESS[b]);
        self.joints[a] -= change * LIGHTNESS[a];
        self.joints[b] += change * LIGHTNESS[b];
    }

    /// Limits how far along `axis` a joint is from the middle of two others.
    fn keep_along(&mut self, joint: usize, base: [usize; 2], axis: Vec3A, least: f32, most: f32) {
        let offset = (self.joints[joint] - self.joints[base[0]].midpoint(self.joints[base[1]])).dot(axis);
        let lightness = LIGHTNESS[joint] + (LIGHTNESS[base[0]] + LIGHTNESS[base[1]]) / 2.0;
        let change = axis * (offset.clamp(least, most) - offset) * 0.5 / lightness;
        self.joints[joint] += change * LIGHTNESS[joint];
        for end in base {
            self.joints[end] -= change * LIGHTNESS[end] / 2.0;
        }
    }

    fn keep_out_of(&mut self, hull: &Hull) {
        let is_limp = f32::from(self.age) > BUCKLING;
        let friction = |joint| if is_limp && joint >= KNEES[0] { LIMP_FRICTION } else { FRICTION };
        for (joint, radius) in RADII.into_iter().enumerate() {
            self.joints[joint] +=
                way_out(hull, self.joints[joint], self.trail[joint], radius, friction(joint));
        }
        for [a, b] in BONES {
            let [now, before] = [&self.joints, &self.trail].map(|joints| joints[a].midpoint(joints[b]));
            let change = way_out(hull, now, before, RADII[b] - 0.1, friction(b));
            self.joints[a] += change;
            self.joints[b] += change;
        }
    }
}

/// The move that takes a ball out of a block, less the sliding that friction stops.
fn way_out(hull: &Hull, now: Vec3A, before: Vec3A, radius: f32, friction: f32) -> Vec3A {
    let height = |plane: &Vec4, point: Vec3A| plane.dot(point.extend(1.0));
    if hull.iter().any(|plane| height(plane, now) >= radius) {
        return Vec3A::ZERO;
    }
    let nearest_to = |point| {
        let nearer = |best: Vec4, plane: &Vec4| {
            if height(plane, point) > height(&best, point) { *plane } else { best }
        };
        hull.iter().fold(hull[0], nearer)
    };
    // One whose middle is inside leaves by the face through which it came.
    let plane =
        Some(nearest_to(now)).filter(|plane| height(plane, now) > 0.0).unwrap_or_else(|| nearest_to(before));
    let (normal, depth) = (Vec3A::from_vec4(plane), radius - height(&plane, now));
    normal * depth - (now - before).reject_from_normalized(normal).clamp_length_max(friction * depth)
}
