//! A floor under construction: its blocks, and the ground that is still free for more.

pub(crate) mod fixtures;
mod grid;
mod part;
pub(crate) mod surfaces;

use glam::{Vec3, vec3};
pub(crate) use oxops_blocks::{Pair, Rect, Side, Surface, pair};
use oxops_formats::bd1::Block;
use oxops_sim::CLASSIC_BLOCKS;

use self::fixtures::Fixture;
pub(crate) use self::grid::Grid;
pub(crate) use self::part::{Part, Solid, part};
use crate::chance::Chance;

/// Nothing solid hangs lower than this over a floor. A human who jumps into a lintel can stick there.
pub(crate) const HEADROOM: i32 = 34;
/// The gap that furniture keeps, through which a human walks with ease.
pub(crate) const AISLE: i32 = 22;
/// Furniture stops here, which leaves blocks for the exit and the hazards.
const FURNISHED_BLOCKS: usize = CLASSIC_BLOCKS - 16;
/// How often a place is drawn for something before giving up.
const TRIES: usize = 12;
/// Pictures on the ground float at this height, to keep clear of its depth.
const PAVING_LIFT: f32 = 0.06;
const LAST_BLOCK_LIFT: f32 = 0.14;

/// The blocks of a floor, and what a layout has to say about the use of them.
#[derive(Clone, Debug)]
pub(crate) struct Site {
    /// Where people can go.
    pub(crate) limits: Rect,
    pub(crate) is_indoors: bool,
    pub(crate) solids: Vec<Solid>,
    pub(crate) lamps: Vec<Vec3>,
    /// Small things to shoot at: a kind of prop, its place and its yaw in degrees.
    pub(crate) props: Vec<(i8, Vec3, i32)>,
    taken: Vec<Rect>,
}

impl Site {
    /// Level ground at height 0. Out of doors it reaches into the fog, and an unseen wall keeps people in.
    pub(crate) fn new(limits: Rect, ground: Surface, is_indoors: bool) -> Self {
        let mut site =
            Self { limits, is_indoors, solids: vec![], lamps: vec![], props: vec![], taken: vec![] };
        site.add(Part::over(limits.padded(if is_indoors { 16 } else { 900 }), -20, 0, ground).floor());
        for side in Side::ALL.into_iter().filter(|_| !is_indoors) {
            site.add(Part::over(limits.padded(16).strip(side, 16), 0, 300, ground).unseen());
        }
        site
    }

    pub(crate) fn add(&mut self, part: Part) {
        self.solids.push(part.placed(Vec3::ZERO, 0));
    }

    /// Whether there are blocks to spare for this much more furniture.
    pub(crate) fn affords(&self, blocks: usize) -> bool {
        self.solids.len() + blocks <= FURNISHED_BLOCKS
    }

    /// Keeps furniture off some ground.
    pub(crate) fn claim(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    pub(crate) fn is_free(&self, rect: Rect) -> bool {
        !self.taken.iter().any(|taken| taken.overlaps(rect))
    }

    /// Lays another surface on the ground. Pavings must not overlap.
    pub(crate) fn pave(&mut self, rect: Rect, surface: Surface) {
        self.add(Part::along(rect, 0, 0, surface).lifted(PAVING_LIFT));
    }

    /// Hangs a picture on the inside of one of a room's sides. `wall` is the stretch of the room before it.
    pub(crate) fn hang(&mut self, wall: Rect, side: Side, [foot, top]: [i32; 2], surface: Surface) {
        self.add(Part::backing(side, wall.strip(side, 0), foot, top, surface).advanced(0.3));
    }

    /// Builds a fixture whatever is there already.
    pub(crate) fn build(&mut self, fixture: &Fixture, at: Pair, foot: i32, yaw_deg: i32) {
        let origin = vec3(at.x as f32, foot as f32, at.y as f32);
        self.solids.extend(fixture.parts.iter().map(|part| part.placed(origin, yaw_deg)));
        self.lamps.extend(fixture.lamp.map(|height| origin + Vec3::Y * height));
        self.props.extend(fixture.prop.map(|kind| (kind, origin + Vec3::Y * 20.0, yaw_deg + 180)));
        self.claim(Rect::centred(
            at,
            fixture.size_facing(Side::ALL[(yaw_deg + 45).rem_euclid(360) as usize / 90]),
        ));
    }

    /// A free rectangle of this size within `area`, an aisle away from everything else.
    pub(crate) fn find(&self, area: Rect, size: Pair, chance: &mut Chance) -> Option<Rect> {
        (0..TRIES).filter_map(|_| chance.rect_in(area, size)).find(|rect| self.is_free(rect.padded(AISLE)))
    }

    /// Stands a fixture somewhere in `area` with its back to `side`, if there is room.
    pub(crate) fn stand(&mut self, fixture: &Fixture, area: Rect, side: Side, chance: &mut Chance) {
        let place = self.find(area, fixture.size_facing(side), chance);
        if let Some(rect) = place.filter(|_| self.affords(fixture.parts.len())) {
            let askew = chance.within(-fixture.askew_deg..=fixture.askew_deg);
            self.build(fixture, rect.centre(), 0, side.yaw_deg() + askew);
        }
    }

    /// Stands one of some fixtures somewhere in `area`, facing any way.
    pub(crate) fn scatter(&mut self, fixtures: &[&Fixture], area: Rect, chance: &mut Chance) {
        self.stand(chance.pick(fixtures), area, chance.pick(&Side::ALL), chance);
    }

    /// Stands a fixture against one of a room's walls.
    pub(crate) fn line(&mut self, fixture: &Fixture, room: Rect, chance: &mut Chance) {
        let side = chance.pick(&Side::ALL);
        self.stand(fixture, room.strip(side, fixture.size.y), side, chance);
    }

    /// Builds high ground, with stairs down from some of its sides.
    pub(crate) fn terrace(&mut self, deck: Rect, height: i32, stairs: &[Side], [wall, top]: [Surface; 2]) {
        self.add(Part::over(deck, 0, height, wall).top(top).floor());
        self.claim(deck);
        for &side in stairs {
            self.stairs(deck, side, [0, height], wall);
        }
    }

    /// Builds a flight down from the middle of one side of `deck`.
    pub(crate) fn stairs(&mut self, deck: Rect, side: Side, [foot, top]: [i32; 2], wall: Surface) {
        const HALF_WIDTH: i32 = 16;
        let (across, run) = (1 - side.axis(), stair_run(top - foot));
        let middle = deck.centre()[across];
        let flight = deck.strip(side, -run).slice(across, middle - HALF_WIDTH, middle + HALF_WIDTH);
        self.add(Part::backing(side.opposite(), flight, foot, top, wall).top(surfaces::STAIRS).ramp());
        self.claim(flight);
    }

    /// Finds room in `area` for a terrace with stairs at both ends, and gives its deck.
    pub(crate) fn fit_terrace(
        &mut self,
        area: Rect,
        height: i32,
        surfaces: [Surface; 2],
        chance: &mut Chance,
    ) -> Option<Rect> {
        let side = chance.pick(&Side::ALL);
        let deck = pair(chance.within(48..=60), chance.within(48..=60));
        let whole = self.find(area, deck + side.outward().abs() * 2 * stair_run(height), chance)?;
        let deck = Rect::centred(whole.centre(), deck);
        self.terrace(deck, height, &[side, side.opposite()], surfaces);
        Some(deck)
    }

    /// Adds a sheet that is neither seen nor felt, but is part of the checksum of every stored floor.
    pub(crate) fn add_last_block(&mut self) {
        let area = self.limits.padded(if self.is_indoors { 0 } else { 48 });
        self.add(Part::over(area, 0, 0, surfaces::SOOT).unseen().lifted(LAST_BLOCK_LIFT));
    }

    /// The names of the textures by slot, and the blocks.
    pub(crate) fn blocks(&self) -> (Vec<&'static str>, Vec<Block>) {
        oxops_blocks::blocks(self.solids.iter().map(|solid| &solid.piece))
    }
}

/// The length of a flight that climbs this high.
pub(crate) const fn stair_run(height: i32) -> i32 {
    height * 2
}
