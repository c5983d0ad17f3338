//! Finding places: near ones for cover, far ones for starts, and room to stand.

use std::ops::ControlFlow;

use glam::{Vec2, Vec3, Vec3Swizzles};
use oxops_sim::{EYE_HEIGHT, World};

use super::mesh::Spot;
use super::regions::Direction;
use super::{Navigation, mix};

/// The distance between places, in any but a vast cell.
const PITCH: f32 = 16.0;
/// The furthest that [`Navigation::room`] looks.
const MAX_ROOM: f32 = 64.0;
/// Floor that takes a leap or a ride to get to, and is less than this share of the largest, is no place to put anybody.
const MAINLAND: f32 = 0.2;
/// The most places that a query gives.
const MAX_PLACES: usize = 200_000;

/// Somewhere to stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Of the feet.
    pub position: Vec3,
    /// About how far it is to walk there, with jumps and waits counted as some more.
    pub distance: f32,
}

impl Navigation {
    /// Visits the points of a lattice that are in a cell and in a box of the ground plan.
    fn each_point(&self, cell: u32, pitch: f32, within: (Vec2, Vec2), mut visit: impl FnMut(Vec3)) {
        let (mesh, (min, max)) = (self.mesh(), self.mesh().bounds(cell));
        let (min, max) = (min.xz().max(within.0), max.xz().min(within.1));
        let pitch = pitch * ((max - min).max_element() / (128.0 * pitch)).ceil().max(1.0);
        let (first, last) = ((min / pitch - 0.5).ceil().as_ivec2(), (max / pitch - 0.5).floor().as_ivec2());
        for z in first.y..=last.y {
            let points = (first.x..=last.x).map(|x| (Vec2::new(x as f32, z as f32) + 0.5) * pitch);
            points.filter(|&it| mesh.holds(cell, it)).for_each(|it| visit(mesh.cell(cell).lift(it)));
        }
    }

    /// The places on plain floor that one can go to and come back from, each with its cell, nearest first.
    fn flood(&self, from: Spot, pitch: f32, max_walk: f32, max_count: usize) -> Vec<(u32, Place)> {
        let (mesh, mut found) = (self.mesh(), Vec::new());
        let (home, mut back) = (mesh.cell(from.cell).region, None);
        let within = (from.position.xz() - max_walk, from.position.xz() + max_walk);
        let (max_count, mut horizon, mut walked) = (max_count.min(MAX_PLACES), max_walk, 0.0f32);
        self.search(from, None, |entry, cost| {
            if cost > horizon || found.len() > 4 * MAX_PLACES {
                return ControlFlow::Break(false);
            }
            let cell = mesh.cell(entry.cell);
            let returns = cell.region == home || {
                back.get_or_insert_with(|| self.field(home, Direction::To))[cell.region as usize]
                    .0
                    .is_finite()
            };
            if returns && self.is_plain(cell.tag) {
                self.each_point(entry.cell, pitch, within, |position| {
                    let distance = cost + entry.position.distance(position);
                    if distance <= horizon {
                        walked = walked.max(distance);
                        found.push((entry.cell, Place { position, distance }));
                    }
                });
            }
            if found.len() >= max_count {
                horizon = horizon.min(walked);
            }
            ControlFlow::Continue(())
        });
        found.sort_by(|a, b| a.1.distance.total_cmp(&b.1.distance));
        found.truncate(max_count);
        found
    }

    /// The places within a walk of `from` that one can also come back from, nearest first. They are 16 units apart,
    /// and the same wherever they are sought from.
    pub fn places_near(&self, from: Vec3, max_walk: f32, max_count: usize) -> Vec<Place> {
        let found = self.spot_at(from).map(|from| self.flood(from, PITCH, max_walk, max_count));
        found.into_iter().flatten().map(|(_, place)| place).collect()
    }

    /// The same with no limit but 200,000 of them.
    pub fn places(&self, from: Vec3) -> Vec<Place> {
        self.places_near(from, f32::MAX, MAX_PLACES)
    }

    fn room_at(&self, spot: Spot, most: f32) -> f32 {
        const SLANT: f32 = std::f32::consts::FRAC_1_SQRT_2;
        const WAYS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::new(SLANT, SLANT), Vec2::new(SLANT, -SLANT)];
        WAYS.into_iter().flat_map(|way| [way, -way]).fold(most, |room, way| {
            let (end, is_there) =
                self.mesh().trace(spot, spot.position.xz() + way * room, |it| self.is_plain(it));
            if is_there { room } else { end.position.xz().distance(spot.position.xz()) }
        })
    }

    /// How far one can walk from a place in each of eight directions, up to 64 units.
    pub fn room(&self, at: Vec3) -> f32 {
        self.spot_at(at).map_or(0.0, |spot| self.room_at(spot, MAX_ROOM))
    }

    fn island_of(&self, cell: u32) -> f32 {
        self.mesh().regions.all[self.mesh().cell(cell).region as usize].island
    }

    /// Leaves out the places on the tops of things.
    fn keep_mainland(&self, places: &mut Vec<(u32, Place)>) {
        let largest = places.iter().map(|&(cell, _)| self.island_of(cell)).fold(0.0, f32::max);
        places.retain(|&(cell, _)| self.island_of(cell) >= MAINLAND * largest);
    }

    /// Up to `count` roomy places that can be walked between, and from `from`, as far apart as can be. The first two
    /// are opposite ends of the map, and each further one is the furthest from those before it.
    pub fn far_apart(&self, from: Vec3, count: usize) -> Vec<Vec3> {
        let Some(home) = self.spot_at(from) else { return Vec::new() };
        let mut places = self.flood(home, PITCH, f32::MAX, MAX_PLACES);
        self.keep_mainland(&mut places);
        let spot = |(cell, place): &(u32, Place)| Spot { cell: *cell, position: place.position };
        let roomy =
            |room: f32| Some(places.iter().map(spot).filter(|&it| self.room_at(it, room) >= room).collect());
        let spots: Vec<Spot> = [9.0, 4.0, 0.0]
            .into_iter()
            .find_map(|room| roomy(room).filter(|it: &Vec<_>| it.len() > count))
            .unwrap_or_default();
        let (mut chosen, mut last, mut gaps) = (Vec::new(), home, Vec::new());
        for round in 0..count.min(spots.len()).min(64) {
            let mut entries = vec![(Vec3::ZERO, 0.0); self.mesh().cells.len()];
            self.search(last, None, |entry, cost| {
                entries[entry.cell as usize] = (entry.position, cost);
                ControlFlow::Continue(())
            });
            if round <= 1 {
                gaps = vec![f32::MAX; spots.len()];
            }
            for (gap, spot) in gaps.iter_mut().zip(&spots) {
                let (entry, cost) = entries[spot.cell as usize];
                *gap = gap.min(cost + entry.distance(spot.position));
            }
            last =
                spots.iter().zip(&gaps).max_by_key(|(_, gap)| gap.to_bits()).map_or(last, |(spot, _)| *spot);
            chosen.push(last.position);
        }
        chosen
    }

    /// Standing room for up to `count` humans, about `spacing` apart, nearest to a place first.
    pub fn spread(&self, around: Vec3, count: usize, spacing: f32) -> Vec<Vec3> {
        let Some(home) = self.spot_at(around) else { return Vec::new() };
        let pitch = spacing.max(1.0);
        // A first guess at the radius keeps a vast cell from being sampled coarsely.
        let mut walk = 2.0 * pitch * (count as f32).sqrt() + 32.0;
        let mut found = Vec::new();
        for _ in 0..4 {
            found = self.flood(home, pitch, walk, count.saturating_mul(2).saturating_add(32));
            self.keep_mainland(&mut found);
            found.retain(|&(cell, it)| self.room_at(Spot { cell, position: it.position }, 1.5) >= 1.5);
            if found.len() >= count {
                break;
            }
            walk *= 3.0;
        }
        found.into_iter().take(count).map(|(_, place)| place.position).collect()
    }

    /// A place in the largest stretch of floor, for a map that has nobody on it to say where play is.
    pub fn heart(&self) -> Option<Vec3> {
        let mesh = self.mesh();
        let plain = mesh.regions.all.iter().filter(|region| self.is_plain(mesh.cell(region.hub).tag));
        Some(mesh.cell(plain.max_by_key(|it| (it.island.to_bits(), it.area.to_bits()))?.hub).centre)
    }

    /// One of the places that can be gone to from `from` and come back from. Any number picks one, as if at random.
    pub fn spot(&self, from: Vec3, number: u32) -> Option<Vec3> {
        let (mesh, home) = (self.mesh(), self.spot_at(from)?);
        let [out, back] =
            [Direction::From, Direction::To].map(|it| self.field(mesh.cell(home.cell).region, it));
        let regions = mesh.regions.all.iter().enumerate().filter(|&(index, region)| {
            (out[index].0 + back[index].0).is_finite() && self.is_plain(mesh.cell(region.hub).tag)
        });
        let largest = regions.clone().map(|(_, region)| region.island).fold(0.0, f32::max);
        let regions = regions.filter(|(_, region)| region.island >= MAINLAND * largest);
        let total: f32 = regions.clone().map(|(_, region)| region.area).sum();
        let mut left = total * ((mix(number, 1) >> 8) as f32 / (1 << 24) as f32);
        let (_, region) = regions.clone().find(|(_, region)| {
            left -= region.area;
            left <= 0.0
        })?;
        let (hub, corners) = (mesh.cell(region.hub), mesh.outline(region.hub));
        Some(hub.lift(hub.centre.xz().midpoint(corners[mix(number, 2) as usize % corners.len()])))
    }

    /// The best spot from which to use what is in a box, or with no reach to be in it.
    pub(super) fn stand_for(
        &self,
        world: &World,
        from: Spot,
        (min, max): (Vec3, Vec3),
        reach: Option<f32>,
    ) -> Option<Spot> {
        let mesh = self.mesh();
        let field = self.field(mesh.cell(from.cell).region, Direction::From);
        let (margin, mut best) = (reach.unwrap_or(0.0), (f32::MAX, None));
        let inset = ((max - min) / 2.0).min(Vec3::splat(3.0));
        mesh.tree.each(min - margin - Vec3::Y * EYE_HEIGHT, max + margin, |cell| {
            let far = field[mesh.cell(cell).region as usize].0;
            if !far.is_finite() || (self.passage(mesh.cell(cell).tag).carries && reach.is_some()) {
                return;
            }
            let wish = mesh.nearest_in(cell, from.position.xz()).position.max(min + inset).min(max - inset);
            let near = mesh.nearest_in(cell, wish.xz()).position;
            let position = near + (mesh.cell(cell).centre - near).clamp_length_max(margin.min(8.0) / 4.0);
            let eye = position + Vec3::Y * EYE_HEIGHT;
            let seen = eye.max(min).min(max);
            let gap = seen.distance(eye.with_y(seen.y.max(position.y).min(eye.y)));
            let cost =
                far + position.distance(from.position) + 4.0 * gap + self.passage(mesh.cell(cell).tag).toll;
            let is_seen = || {
                let (way, length) = (seen - eye).normalize_and_length();
                !world.map().blocks_ray(eye, way, (length - 1.0).max(0.0))
            };
            if gap <= 0.85 * margin && cost < best.0 && is_seen() {
                best = (cost, Some(Spot { cell, position }));
            }
        });
        best.1
    }

    /// Somewhere that can be got to from `from`, and from which what is in a box is within `reach` and in sight.
    pub fn approach(&self, world: &World, from: Vec3, corners: (Vec3, Vec3), reach: f32) -> Option<Vec3> {
        let reach = Some(reach).filter(|&reach| reach > 0.0);
        Some(self.stand_for(world, self.spot_at(from)?, corners, reach)?.position)
    }
}
