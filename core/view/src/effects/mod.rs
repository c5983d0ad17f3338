//! Flashes, smoke, casings and blood. They are only for show, and roll dice of their own.

mod cues;
mod decals;
mod impacts;
pub(crate) mod marks;
mod recipes;

use glam::Vec3;
use oxops_sim::{Dice, HumanId, Map, PlayerId, World};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) use self::decals::{Decals, Mark};
use self::impacts::BLOOD_RADIUS;
use crate::art::Look;
use crate::camera::Horizon;
use crate::{Colour, Surfaces};

/// The room that OpenXOPS has for the sprites of its 96 humans.
const CLASSIC_ROOM: usize = 256;
const CLASSIC_HUMANS: usize = 96;
const MAX_ROOM: usize = 4096;
/// The modern look has this many times the room, for its chips and sparks.
const MODERN_ROOM: usize = 3;
/// Sets the cosmetic dice apart from the world's, which have the same seed.
const STREAM: u64 = 0x5350_5249_5445;

/// What of a sprite changes from tick to tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) position: Vec3,
    /// The length of a side.
    pub(crate) size: f32,
    /// Degrees anticlockwise.
    pub(crate) angle_deg: f32,
    pub(crate) alpha: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sprite {
    pub(crate) look: Look,
    /// The normal of the face on which a stain lies. Other sprites face the screen.
    pub(crate) normal: Option<Vec3>,
    /// Multiplies its picture.
    pub(crate) tint: Option<Colour>,
    /// Whether it is drawn out along its way, as a spark is.
    pub(crate) is_streak: bool,
    /// Whether it shows through the smoke round it.
    pub(crate) is_ablaze: bool,
    /// Whose gun it came from.
    pub(crate) owner: Option<HumanId>,
    now: State,
    before: State,
    pub(crate) velocity: Vec3,
    /// The share of its speed that it loses in a tick.
    drag: f32,
    gravity: f32,
    growth: f32,
    spin_deg: f32,
    fade: f32,
    /// The updates that it has left, if they are limited.
    life: Option<u8>,
    /// Whether it leaves a stain where it meets a block.
    is_drop: bool,
}

impl Sprite {
    /// How it looks `blend` of the way through the last tick.
    pub(crate) fn at(&self, blend: f32) -> State {
        let mix = |from: f32, to: f32| from + (to - from) * blend;
        State {
            position: self.before.position.lerp(self.now.position, blend),
            size: mix(self.before.size, self.now.size),
            angle_deg: mix(self.before.angle_deg, self.now.angle_deg),
            alpha: mix(self.before.alpha, self.now.alpha),
        }
    }

    /// Runs one tick, and says whether the sprite is still there.
    fn advance(&mut self) -> bool {
        if self.life == Some(0) {
            return false;
        }
        self.now.position += self.velocity;
        self.velocity *= 1.0 - self.drag;
        self.velocity.y -= self.gravity;
        self.now.angle_deg += self.spin_deg;
        self.now.size += self.growth;
        self.now.alpha -= self.fade;
        self.life = self.life.map(|life| life - 1);
        self.now.alpha > 0.0
    }
}

pub(crate) struct Effects {
    /// With less room than the humans call for, no sprite is made beyond this.
    pub(crate) horizon: Horizon,
    /// Empty in the classic look.
    pub(crate) decals: Decals,
    is_modern: bool,
    pub(crate) surfaces: Surfaces,
    /// The tick and the place of the last bullet that hit a block.
    last_impact: Option<(u32, Vec3)>,
    /// A new sprite takes the lowest free place, and is not made if there is none.
    places: Vec<Option<Sprite>>,
    /// No place below this is free.
    first_free: usize,
    dice: Dice,
    generator: Pcg32,
    tick: u32,
}

impl Effects {
    pub(crate) fn new(world: &World, look: crate::Look, surfaces: Surfaces) -> Self {
        let crowds =
            if world.is_classic() { 1 } else { world.humans().slots().div_ceil(CLASSIC_HUMANS).max(2) };
        let is_modern = look == crate::Look::Modern;
        let room = CLASSIC_ROOM * crowds * if is_modern { MODERN_ROOM } else { 1 };
        let decals = if is_modern { Decals::new() } else { Decals::default() };
        Self { decals, is_modern, surfaces, ..Self::with_room(room.min(MAX_ROOM), world.dice()) }
    }

    /// Starts afresh on the same map.
    pub(crate) fn reset(&mut self, world: &World, look: crate::Look) {
        *self = Self::new(world, look, std::mem::take(&mut self.surfaces));
    }

    fn with_room(room: usize, dice: Dice) -> Self {
        let seed = if let Dice::Seeded(seed) = dice { seed } else { 0 };
        let generator = Pcg32::seed_from_u64(seed ^ STREAM);
        Self {
            horizon: Horizon::default(),
            decals: Decals::default(),
            is_modern: false,
            surfaces: Surfaces::default(),
            last_impact: None,
            places: vec![None; room],
            first_free: 0,
            dice,
            generator,
            tick: 0,
        }
    }

    pub(crate) fn room(&self) -> usize {
        self.places.len()
    }

    /// The sprites, in order of place.
    pub(crate) fn sprites(&self) -> impl Iterator<Item = &Sprite> {
        self.places.iter().flatten()
    }

    /// Catches up with the tick that the world has just run. `stride` says how far a human moved in it.
    pub(crate) fn tick(&mut self, world: &World, blood: bool, stride: impl Fn(HumanId) -> Vec3) {
        self.tick = world.tick();
        for sprite in self.places.iter_mut().flatten() {
            sprite.before = sprite.now;
        }
        self.decals.follow(world.map());
        let (early, late) = world.early_and_late_events();
        early.iter().for_each(|event| self.show(event, world, blood, &stride));
        self.update(world.map());
        self.trail_rockets(world);
        late.iter().for_each(|event| self.show(event, world, blood, &stride));
        world.cues_for(PlayerId::FIRST).for_each(|cue| self.cue(cue, world.map(), blood));
    }

    fn update(&mut self, map: &Map) {
        for place in 0..self.places.len() {
            let Some(sprite) = &mut self.places[place] else { continue };
            let (position, (direction, speed)) =
                (sprite.now.position, sprite.velocity.normalize_and_length());
            match sprite.is_drop.then(|| map.cast(position, direction, speed)).flatten() {
                Some(hit) if self.is_modern => {
                    self.mark(
                        map,
                        Mark::Blood,
                        position + direction * hit.distance,
                        BLOOD_RADIUS,
                        Some(hit.normal),
                    );
                }
                Some(hit) => self.stain(position + direction * (hit.distance - 1.0), hit.normal),
                None if sprite.advance() => continue,
                None => {}
            }
            self.places[place] = None;
            self.first_free = self.first_free.min(place);
        }
    }

    fn is_too_far(&self, place: Vec3) -> bool {
        self.room() == MAX_ROOM && !self.horizon.holds(place)
    }

    fn add(&mut self, sprite: Sprite) {
        self.add_moving(sprite, Vec3::ZERO);
    }

    /// Adds a sprite that belongs to something that moved by `stride` in this tick, and is drawn moving with it.
    fn add_moving(&mut self, sprite: Sprite, stride: Vec3) {
        if self.is_too_far(sprite.now.position) {
            return;
        }
        self.first_free += self.places[self.first_free..].iter().take_while(|place| place.is_some()).count();
        if let Some(place) = self.places.get_mut(self.first_free) {
            *place = Some(Sprite {
                before: State { position: sprite.now.position - stride, ..sprite.now },
                ..sprite
            });
        }
    }

    /// A whole number from `0..n`. Dice that are pinned in the world are pinned here.
    fn roll(&mut self, n: u32) -> f32 {
        self.dice.pinned(self.tick, n).unwrap_or_else(|| self.generator.next_u32() % n) as f32
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;
    use oxops_formats::bd1::Block;

    use super::*;

    fn floor() -> Map {
        Map::new([Block::cuboid([-99.0, -9.0, -99.0], [99.0, 0.0, 99.0], 0).vertices.map(Vec3::from)])
    }

    fn updates_until_empty(effects: &mut Effects) -> usize {
        let map = floor();
        (1..1000).find(|_| (effects.update(&map), effects.sprites().count()).1 == 0).unwrap()
    }

    #[test]
    fn dice_that_go_by_the_tick_give_what_they_give_in_the_world() {
        let mut effects = Effects { tick: 7, ..Effects::with_room(1, Dice::Tick) };
        assert_eq!([36, 61].map(|n| effects.roll(n)), [20.0, 22.0]);
    }

    #[test]
    fn a_sprite_gets_as_many_updates_as_its_life() {
        let mut effects = Effects::with_room(8, Dice::Mid);
        effects.wall_hit(Vec3::Y);
        assert_eq!(updates_until_empty(&mut effects), 21);
    }

    #[test]
    fn a_drop_stains_the_floor_from_just_above_it() {
        let mut effects = Effects::with_room(8, Dice::Mid);
        effects.wound(vec3(0.0, 0.2, 0.0), 1);
        (0..17).for_each(|_| effects.update(&floor()));
        let stain = *effects.sprites().find(|sprite| sprite.normal == Some(Vec3::Y)).unwrap();
        assert!((0.1..1.0).contains(&stain.now.position.y) && stain.now.size == 10.0, "{stain:?}");
        assert!((495..=502).contains(&updates_until_empty(&mut effects)));
    }

    /// Modern effects over a floor of stone.
    fn modern() -> Effects {
        Effects { is_modern: true, decals: Decals::new(), ..Effects::with_room(99, Dice::Seeded(1)) }
    }

    fn marks(effects: &Effects) -> Vec<Mark> {
        effects.decals.iter().map(|(decal, _)| decal.mark).collect()
    }

    #[test]
    fn a_bullet_a_wound_and_a_blast_each_leave_one_mark_that_outlasts_their_dust() {
        let (mut effects, map) = (modern(), floor());
        (0..3).for_each(|_| effects.impact(&map, Vec3::Y * 0.6));
        effects.spatter(&map, Vec3::Y * 14.0, Vec3::Z);
        effects.explode(&map, Vec3::Y);
        assert!((30..150).contains(&updates_until_empty(&mut effects)));
        assert_eq!(marks(&effects), [Mark::Chip, Mark::Blood, Mark::Soot]);
    }

    #[test]
    fn distant_fights_of_a_huge_mission_leave_the_room_to_near_ones() {
        let mut effects = Effects::with_room(MAX_ROOM, Dice::Low);
        effects.horizon.watch(0, Vec3::ZERO);
        (0..MAX_ROOM).for_each(|_| effects.wound(Vec3::X * 2000.0, 0));
        effects.wound(Vec3::X * 700.0, 0);
        assert_eq!(effects.sprites().map(|sprite| sprite.now.position.x).collect::<Vec<_>>(), [700.0]);
    }

    #[test]
    fn a_full_pool_displaces_nothing_and_refills_from_the_bottom() {
        let mut effects = Effects::with_room(3, Dice::Low);
        effects.explosion(Vec3::Y);
        effects.wound(Vec3::Y, 0);
        let looks = |effects: &Effects| effects.sprites().map(|sprite| sprite.look).collect::<Vec<_>>();
        assert_eq!(looks(&effects), [Look::Flash, Look::Smoke, Look::Smoke]);
        (0..3).for_each(|_| effects.update(&floor()));
        effects.wound(Vec3::Y, 0);
        assert_eq!(looks(&effects), [Look::Blood, Look::Smoke, Look::Smoke]);
    }
}
