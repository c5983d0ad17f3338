//! A plan of any map, cut just above the player's head so that roofs and upper floors hide nothing. North is up.

use glam::{Vec2, Vec3, vec2};
use oxops_formats::pd1::{event, kind};
use oxops_i18n::Msg;
use oxops_sim::{PlayerId, World};
use oxops_view::{Area, Colour, Mark, draw_sign};

use crate::ui::{Page, SHADE};

/// What begins higher above the player's feet than this is overhead.
const HEADROOM: f32 = 21.0;
/// The plan is cut anew when they have climbed or dropped this far.
const STOREY: f32 = 8.0;
/// Of more blocks than this, the smallest are left out.
const MAX_OUTLINES: usize = 3000;
const MAX_ALLIES: usize = 256;
const MAX_MARKS: usize = 32;
/// The units across a close view, and the fewest across the whole.
const CLOSE: f32 = 320.0;
const MAX_LABEL_WIDTH: f32 = 220.0;
const DOOR: Colour = Colour::hex(0xC98B4B);
const ALLY: Colour = Colour::hex(0x6FB7FF);

/// A block from above.
struct Outline {
    corners: Vec<Vec2>,
    top: f32,
    size: f32,
    is_door: bool,
}

pub(crate) struct Plan {
    /// The lowest first.
    outlines: Vec<Outline>,
    /// The height of the feet that it was cut for.
    level: f32,
    /// The corners of the part in which the mission takes place.
    bounds: [Vec2; 2],
    pub(super) is_close: bool,
}

fn flat(point: Vec3) -> Vec2 {
    vec2(point.x, point.z)
}

/// The convex hull, by Andrew's monotone chain.
fn hull(mut points: [Vec2; 8]) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull: Vec<Vec2> = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for point in points {
            while let [.., a, b] = hull[start..]
                && (b - a).perp_dot(point - a) <= 0.01
            {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

/// Pits are dark and walls light.
fn shade(rise: f32) -> Colour {
    let light = match rise {
        ..3.5 => 0.2 + (rise / 400.0).max(-0.12),
        _ => 0.34 + (rise / 110.0).min(0.36),
    };
    Colour::rgb(0.88 * light, 1.02 * light, 0.06 + 1.05 * light)
}

impl Plan {
    pub(crate) fn new(world: &World, feet: Vec3) -> Self {
        let is_placed = |kind| {
            kind::is_human(kind) || matches!(kind, kind::PATH | kind::PICKUP | event::ARRIVAL | event::CASE)
        };
        let points = world
            .points()
            .iter()
            .filter(|point| is_placed(point.kind))
            .map(|point| Vec3::from(point.position));
        // What an author has parked in the void does not stretch it.
        let places = points.chain(world.humans().values().map(|human| human.position));
        let places =
            places.filter(|&place| world.map().blocks_ray(place + Vec3::Y * 5.0, Vec3::NEG_Y, 200.0));
        let bounds = places.map(flat).fold([flat(feet); 2], |[min, max], it| [min.min(it), max.max(it)]);
        let mut plan = Self { outlines: Vec::new(), level: feet.y, bounds, is_close: false };
        plan.cut(world);
        plan
    }

    fn cut(&mut self, world: &World) {
        let blocks = world.map().blocks();
        let mut roles = vec![Some(false); blocks.len()];
        for group in world.groups() {
            for block in group.blocks() {
                if let Some(role) = roles.get_mut(block as usize) {
                    *role = group.is_present().then_some(group.plan().door);
                }
            }
        }
        let outline = |(block, role): (&oxops_sim::Block, Option<bool>)| {
            let corners = block.placed_corners();
            let [min, max] =
                [Vec3::min, Vec3::max].map(|pick| corners.iter().copied().fold(corners[0], pick));
            // A slope is between its ends.
            let top = corners
                .iter()
                .map(|corner| corner.y)
                .filter(|&y| y > min.y + 0.01)
                .fold(max.y, f32::min)
                .midpoint(max.y);
            let is_door = role.filter(|_| block.is_solid() && min.y < self.level + HEADROOM)?;
            Some(Outline { corners: hull(corners.map(flat)), top, size: flat(max - min).length(), is_door })
        };
        self.outlines = blocks.iter().zip(roles).filter_map(outline).collect();
        self.outlines.sort_by(|a, b| b.size.total_cmp(&a.size));
        self.outlines.truncate(MAX_OUTLINES);
        self.outlines.sort_by(|a, b| a.top.total_cmp(&b.top));
    }

    /// Enemies are not on it, but for those who are marked.
    pub(crate) fn draw<'a>(
        &mut self,
        page: &mut Page,
        area: Area,
        world: &World,
        player: PlayerId,
        marks: impl Iterator<Item = Mark<'a>>,
    ) {
        let (ui, unit, own) = (page.ui, page.unit, world.player_human(player));
        let feet = own.map_or(Vec3::Y * self.level, |human| human.position);
        if (feet.y - self.level).abs() > STOREY {
            self.level = feet.y;
            self.cut(world);
        }
        let marks: Vec<_> = marks.take(MAX_MARKS).filter_map(|it| Some((it, world.anchor(it.at)?))).collect();
        let places = marks.iter().map(|&(_, place)| flat(place)).chain(own.map(|_| flat(feet)));
        let [min, max] = places.fold(self.bounds, |[min, max], it| [min.min(it), max.max(it)]);
        let (middle, span) = match self.is_close {
            true => (flat(feet), Vec2::splat(CLOSE)),
            false => (min.midpoint(max), (1.1 * (max - min) + 70.0).max(Vec2::splat(CLOSE))),
        };
        let scale = (area.size() / span).min_element();
        let pixel = |place: Vec2| area.centre() + (place - middle) * vec2(scale, -scale);
        let (label, letter) = (
            page.style(14.0, Colour::WHITE)
                .bold()
                .centre()
                .middle()
                .shadow()
                .elide((MAX_LABEL_WIDTH * unit).min(area.width)),
            page.style(15.0, Colour::AMBER),
        );
        let canvas = &mut page.canvas.clipped(area);
        canvas.fill(area, SHADE);

        let mut corners = Vec::new();
        for outline in &self.outlines {
            corners.clear();
            corners.extend(outline.corners.iter().map(|&corner| pixel(corner)));
            let [min, max] =
                [Vec2::min, Vec2::max].map(|pick| corners.iter().copied().reduce(pick).unwrap_or_default());
            if max.cmpge(area.min()).all() && min.cmple(area.max()).all() {
                canvas
                    .polygon(&corners, if outline.is_door { DOOR } else { shade(outline.top - self.level) });
            }
        }
        let is_ally = |human: &&oxops_sim::Human| {
            human.is_alive() && own.is_some_and(|own| own.team == human.team && !std::ptr::eq(own, *human))
        };
        for ally in world.humans().values().filter(is_ally).take(MAX_ALLIES) {
            for (size, colour) in [(9.0, SHADE), (6.0, ALLY)] {
                canvas.fill(
                    Area::around(pixel(flat(ally.position)), Vec2::splat(size * unit)).snapped(),
                    colour,
                );
            }
        }
        let inside = area.inset(14.0 * unit);
        let spot = |place: Vec3| pixel(flat(place)).max(inside.min()).min(inside.max());
        let mut taken = Vec::new();
        for (mark, place) in &marks {
            draw_sign(canvas, mark, spot(*place), 7.0 * unit);
            taken.push(Area::around(spot(*place), Vec2::splat(14.0 * unit)));
        }
        for (mark, place) in &marks {
            let Some(text) = mark.text.lines().next() else { continue };
            let (at, size) = (spot(*place), canvas.measure(text, &label));
            let x = at.x.min(area.right() - size.x / 2.0).max(area.x + size.x / 2.0);
            let rooms = [-19.0, 19.0].map(|drop| Area::around(vec2(x, at.y + drop * unit), size));
            let is_free = |room: &Area| {
                room.y >= area.y
                    && room.bottom() <= area.bottom()
                    && !taken.iter().any(|it| room.overlaps(*it))
            };
            if let Some(room) = rooms.into_iter().find(is_free) {
                canvas.text(room.centre(), text, &label);
                taken.push(room);
            }
        }
        if let Some(own) = own {
            let (at, heading) = (pixel(flat(feet)), Vec2::from_angle(own.yaw));
            let cone = [Vec2::ZERO, vec2(-22.0, -38.0), vec2(0.0, -44.0), vec2(22.0, -38.0)];
            canvas.polygon(&cone.map(|corner| at + heading.rotate(corner * unit)), Colour::AMBER.alpha(0.25));
            for (size, colour) in [(9.0, SHADE), (6.0, Colour::WHITE)] {
                let arrow = [vec2(0.0, -1.6), vec2(1.0, 0.9), vec2(-1.0, 0.9)];
                canvas.polygon(&arrow.map(|corner| at + heading.rotate(corner * size * unit)), colour);
            }
        }
        let north = vec2(area.right(), area.y) + vec2(-18.0, 26.0) * unit;
        canvas.rounded(
            Area::around(north - Vec2::Y * 4.0 * unit, vec2(24.0, 34.0) * unit),
            5.0 * unit,
            SHADE.alpha(0.8),
        );
        canvas.polygon(
            &[vec2(0.0, -18.0), vec2(5.0, -10.0), vec2(-5.0, -10.0)].map(|it| north + it * unit),
            Colour::AMBER,
        );
        canvas.text(north, ui.say(Msg("compass-north")), &letter.bold().centre().middle());
        canvas.outline(area, 1.0, Colour::WHITE.alpha(0.25));
    }
}

#[cfg(test)]
mod tests {
    use oxops_formats::bd1::Block;
    use oxops_formats::pd1::Point;
    use oxops_sim::{Scenario, Setup};

    use super::*;

    #[test]
    fn a_roof_is_left_out_until_the_player_stands_on_it() {
        let blocks = [(30.0, 34.0), (0.0, 30.0), (-10.0, 0.0)]
            .map(|(low, high)| Block::cuboid([-50.0, low, -50.0], [50.0, high, 50.0], 0));
        let world = World::new(
            &Scenario::new(blocks.into(), vec![Point::new(kind::HUMAN, 0, 0, 0)]),
            Setup::default(),
        )
        .unwrap();
        let seen = |feet: f32| {
            Vec::from_iter(
                Plan::new(&world, Vec3::Y * feet)
                    .outlines
                    .iter()
                    .map(|it| (it.top.round(), it.corners.len())),
            )
        };
        assert_eq!(seen(0.0), [(0.0, 4), (30.0, 4)]);
        assert_eq!(seen(34.0), [(0.0, 4), (30.0, 4), (34.0, 4)]);
    }
}
