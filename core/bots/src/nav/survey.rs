//! All that a player could ever get to, touch or shoot: for telling authors of what cannot be.

use glam::{Vec2, Vec3, Vec3Swizzles};
use oxops_sim::{EYE_HEIGHT, Layers, World};

use super::Navigation;
use super::regions::Direction;

/// How much nearer to a wall than any cell a body can squeeze, and how high it can jump.
const SQUEEZE: f32 = 3.0;
const JUMP: f32 = 12.0;
/// Nothing is taken to be shot from further away.
const RANGE: f32 = 1500.0;
/// The most rays, and glances at cells, of one survey. After that it takes everything to be in reach.
const WORK: usize = 6_000_000;

/// The floor that can be got to from some places, [at the utmost](Navigation::at_utmost).
pub struct Survey<'a> {
    world: &'a World,
    nav: Navigation,
    /// By region.
    is_reached: Vec<bool>,
    work: usize,
}

impl<'a> Survey<'a> {
    /// `None` if that cannot be told: the map is beyond the limits, or there is no floor under the first place.
    pub fn new(world: &'a World, starts: &[Vec3]) -> Option<Self> {
        let nav = Navigation::of(world).at_utmost();
        let mut is_reached = vec![false; nav.mesh().regions.all.len()];
        for (index, &start) in starts.iter().enumerate() {
            let ground = world.map().cast(start + Vec3::Y, Vec3::NEG_Y, f32::MAX);
            let spot = nav.spot_at(ground.map_or(start, |hit| start - Vec3::Y * (hit.distance - 1.0)));
            let Some(spot) = (if index == 0 { Some(spot?) } else { spot }) else { continue };
            let region = nav.mesh().cell(spot.cell).region;
            if !is_reached[region as usize] {
                let field = nav.field(region, Direction::From);
                is_reached.iter_mut().zip(field.iter()).for_each(|(it, way)| *it |= way.0.is_finite());
            }
        }
        (!nav.is_partial()).then_some(Self { world, nav, is_reached, work: WORK })
    }

    /// The heights of the lowest and the highest floor that can be got to.
    pub fn heights(&self) -> (f32, f32) {
        let reached = self.nav.mesh().cells.iter().filter(|cell| self.is_reached[cell.region as usize]);
        reached.fold((f32::MAX, f32::MIN), |(low, high), it| (low.min(it.centre.y), high.max(it.centre.y)))
    }

    /// The cells that can be got to and touch a box.
    fn cells(&mut self, min: Vec3, max: Vec3) -> Vec<u32> {
        let (mesh, mut found) = (self.nav.mesh(), Vec::new());
        if self.work > 0 {
            mesh.tree.each(min, max, |cell| {
                self.work = self.work.saturating_sub(1);
                found.extend(self.is_reached[mesh.cell(cell).region as usize].then_some(cell));
            });
        }
        found
    }

    /// Whether feet can come within `reach` of a box, by a jump if need be. Walls between them do not count.
    pub fn comes_within(&mut self, (min, max): (Vec3, Vec3), reach: f32) -> bool {
        let margin = reach + SQUEEZE;
        let cells = self.cells(min - margin - Vec3::Y * JUMP, max + margin);
        let mesh = self.nav.mesh();
        self.work == 0
            || cells.into_iter().any(|cell| {
                let wish = mesh.nearest_in(cell, min.midpoint(max).xz()).position.max(min).min(max);
                let feet = mesh.nearest_in(cell, wish.xz()).position;
                let offset = feet.max(min).min(max) - feet;
                let rise = (offset.y - JUMP).max(-offset.y).max(0.0);
                Vec2::new((offset.xz().length() - SQUEEZE).max(0.0), rise).length() <= reach + 0.01
            })
    }

    /// Whether a bullet from one point gets to another, if every group gets out of its way that can.
    fn is_open(&self, mut from: Vec3, to: Vec3) -> bool {
        for _ in 0..4 {
            let (direction, length) = (to - from).normalize_and_length();
            let Some(hit) = self.world.map().cast_on(Layers::BULLETS, from, direction, length) else {
                return true;
            };
            let Some(group) = self.world.group_of(hit.block) else { return false };
            if self.nav.outlook.means.groups[usize::from(group.id().0)].poses[self.nav.access.index()]
                .count_ones()
                < 2
            {
                return false;
            }
            from += direction * (hit.distance + 0.05);
        }
        false
    }

    /// Whether any of some points, which are near each other, can be shot.
    pub fn can_shoot(&mut self, targets: &[Vec3]) -> bool {
        let Some(&first) = targets.first() else { return false };
        let mut cells = self.cells(first - RANGE, first + RANGE);
        let mesh = self.nav.mesh();
        cells.sort_by_cached_key(|&cell| mesh.cell(cell).centre.distance(first).to_bits());
        for cell in cells {
            let (body, outline) = (mesh.cell(cell), mesh.outline(cell));
            let corners = outline.iter().filter(|_| body.area > 8.0).map(|&corner| body.lift(corner));
            let near = mesh.nearest_in(cell, first.xz()).position;
            for feet in [near, body.centre].into_iter().chain(corners) {
                self.work = self.work.saturating_sub(3 * targets.len());
                let eye = feet + Vec3::Y * EYE_HEIGHT;
                if self.work == 0 || targets.iter().any(|&target| self.is_open(eye, target)) {
                    return true;
                }
            }
        }
        self.work == 0
    }
}
