//! Drops, jumps and the flights of carriers. Each is rehearsed with the sim's own movement and the walker's own
//! steering, and only those that come off become links.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3, Vec3Swizzles};
use oxops_sim::math::bearing;
use oxops_sim::{Dummy, Map};

use super::Budget;
use super::stitch::Rim;
use crate::nav::boxes::BoxTree;
use crate::nav::carriers::{Carrier, Lift};
use crate::nav::mesh::{Link, Mesh, Spot, Way};
use crate::nav::steering::{GRAVITY, JUMP_SPEED, RUN, flight_time, has_landed, toward};

/// The highest ledge that is tried: a jump, and the scramble at the top of it.
const MAX_RISE: f32 = 14.6;
/// A bot leaves alone what is higher than this.
const SURE: f32 = 13.5;
const MAX_DROP: f32 = 110.0;
const MAX_DISTANCE: f32 = 30.0;
/// How far from the edge a leap starts, and ends.
const INSET: f32 = 2.5;
/// Leaps between the same two regions are at least this far apart.
const SPACING: f32 = 32.0;
/// The most health that a bot gives for a short cut, and that anybody survives.
const BEARABLE: i32 = 30;
const DEADLY: i32 = 100;
/// The dummy pushes its stick only so far, which leaves the walker something in hand.
const EFFORT: f32 = 118.0;

pub(super) struct Stuntman<'a> {
    pub(super) mesh: &'a Mesh,
    pub(super) map: &'a Map,
    pub(super) dummy: Dummy<'a>,
    pub(super) budget: &'a mut Budget,
    pub(super) bodies: &'a BoxTree,
    /// How many of those are above and below the place in hand. The sim looks at each for every ray and move.
    pub(super) stack: usize,
}

impl Stuntman<'_> {
    fn step(&mut self, heading: Vec3, jumps: bool) -> i32 {
        self.budget.spend(3 + self.stack / 4);
        self.dummy.step(bearing(heading), (heading.length() * EFFORT) as i8, jumps)
    }

    /// Returns whether any work is left for what starts at a place.
    fn go_to(&mut self, place: Vec3) -> bool {
        let reach = Vec3::new(MAX_DISTANCE, f32::MAX, MAX_DISTANCE);
        self.stack = 0;
        let work = self.bodies.each(place - reach, place + reach, |_| self.stack += 1);
        self.budget.spend(work + self.stack)
    }

    /// Whether the cell is there in the map on which moves are tried, which has every group closed.
    fn is_there(&self, cell: u32) -> bool {
        self.mesh.tag(cell).needs.iter().all(|need| need.poses & 1 != 0)
    }

    /// The damage of a leap, if it gets there.
    fn rehearse(&mut self, from: Vec3, to: Vec3, jumps: bool) -> Option<i32> {
        self.dummy.put(from + Vec3::Y * 0.05);
        let mut damage = 0;
        for tick in 0..70 {
            let before = self.dummy.human.position;
            damage += self.step(toward(before, to), jumps && tick == 0);
            let human = &self.dummy.human;
            if has_landed(human, to) {
                return Some(damage);
            }
            let is_short = human.position.y < to.y - 4.0 && human.velocity.y <= 0.0;
            if is_short || (tick > 2 && human.position.distance(before) < 0.05 && !human.airborne) {
                break;
            }
        }
        None
    }

    /// The links that leave from rims.
    pub(super) fn leaps(&mut self, rims: &[Rim], links: &mut Vec<Link>) {
        let (mesh, mut made, mut targets) = (self.mesh, BTreeMap::<_, Vec<Vec3>>::new(), Vec::new());
        // The long ones go first, as they make the better places to leap from.
        let mut order: Vec<_> = rims.iter().map(|rim| (rim.from.xz().distance(rim.to.xz()), rim)).collect();
        order.retain(|&(length, rim)| length > 1.0 && self.is_there(rim.cell));
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (length, rim) in order {
            let (out, count) = (-(rim.to - rim.from).xz().perp() / length, (length / 48.0).ceil().min(4.0));
            for sample in 0..count as u8 {
                let edge = rim.from + (rim.to - rim.from) * ((f32::from(sample) + 0.5) / count);
                if !self.go_to(edge) {
                    return;
                }
                if self.map.blocks_ray(edge + Vec3::Y * (MAX_RISE + 0.1), Vec3::new(out.x, 0.0, out.y), 4.5) {
                    continue;
                }
                let at_edge = Spot { cell: rim.cell, position: edge };
                let behind = mesh.trace(at_edge, edge.xz() - out * 2.0 * INSET, |_| false).0.position;
                let start = mesh.trace(at_edge, edge.midpoint(behind).xz(), |_| false).0;
                let home = mesh.cell(start.cell).region;
                self.find_targets(edge, out, &mut targets);
                let mut tries = 0;
                for &(_, depth, target) in &targets {
                    let region = mesh.cell(target.cell).region;
                    let is_near = |other: &Vec3| other.distance(edge) < SPACING;
                    if region == home || made.get(&(home, region)).is_some_and(|it| it.iter().any(is_near)) {
                        continue;
                    }
                    if let Some(link) = self.leap(start, target, depth) {
                        made.entry((home, region))
                            .or_default()
                            .extend((link.way != Way::Feat).then_some(edge));
                        links.push(link);
                    }
                    tries += 1;
                    if tries == 3 {
                        break;
                    }
                }
            }
        }
    }

    /// Where one might land beyond an edge, nearest first: how far off, how much floor there is, and the spot.
    fn find_targets(&mut self, edge: Vec3, out: Vec2, targets: &mut Vec<(f32, f32, Spot)>) {
        let (mesh, far) = (self.mesh, edge + Vec3::new(out.x, 0.0, out.y) * MAX_DISTANCE);
        targets.clear();
        let work =
            mesh.tree.each(edge.min(far) - Vec3::Y * MAX_DROP, edge.max(far) + Vec3::Y * MAX_RISE, |cell| {
                let (enters, leaves) = mesh.crossing(cell, edge.xz(), out);
                let enters = enters.max(1.0);
                if enters > MAX_DISTANCE || leaves < enters + 0.3 || !self.is_there(cell) {
                    return;
                }
                let first = Spot { cell, position: mesh.cell(cell).lift(edge.xz() + out * (enters + 0.1)) };
                let rise = first.position.y - edge.y;
                let reach = RUN * flight_time(JUMP_SPEED, rise.min(12.0));
                if (-MAX_DROP..=MAX_RISE).contains(&rise) && enters < reach {
                    targets.push((enters, 0.0, first));
                }
            });
        self.budget.spend(work + targets.len() * self.stack / 4);
        targets.sort_by(|a, b| a.0.total_cmp(&b.0).then(b.2.position.y.total_cmp(&a.2.position.y)));
        // Only the near edge of each floor counts, and only if it is open to the sky.
        let mut heights: Vec<f32> = Vec::new();
        targets.retain_mut(|(_, depth, spot)| {
            let first = spot.position;
            if heights.len() > 3 || heights.iter().any(|height| (height - first.y).abs() < 2.0) {
                return false;
            }
            let end = mesh.trace(*spot, first.xz() + out * 2.0 * INSET, |_| false).0.position;
            *depth = end.xz().distance(first.xz());
            *spot = mesh.trace(*spot, first.midpoint(end).xz(), |_| false).0;
            let drop = (edge.y - spot.position.y).max(0.0) + 10.0;
            let is_open = !self.map.blocks_ray(spot.position + Vec3::Y * (drop + 1.0), Vec3::NEG_Y, drop);
            heights.extend(is_open.then_some(first.y));
            is_open
        });
    }

    fn leap(&mut self, start: Spot, end: Spot, depth: f32) -> Option<Link> {
        let (from, to) = (start.position, end.position);
        let (gap, rise) = (from.xz().distance(to.xz()), to.y - from.y);
        let may_drop = rise < 1.0 && gap < RUN * flight_time(0.0, rise.min(0.0)) + 3.0 * INSET;
        let dropped =
            may_drop.then(|| self.rehearse(from, to, false)).flatten().map(|it| (Way::Drop, it, 12.0));
        let (way, damage, effort) =
            dropped.or_else(|| Some((Way::Jump, self.rehearse(from, to, true)?, 40.0)))?;
        // A walker never starts from quite the same place, so whatever is near the limit is tried from others too.
        let ahead = (to - from).with_y(0.0).normalize_or_zero() * 0.7;
        let slips = [Vec3::new(ahead.z, 0.4, -ahead.x) - ahead, Vec3::new(-ahead.z, 0.0, ahead.x) + ahead];
        let is_sure = way == Way::Drop && gap < 4.0 * INSET
            || rise < SURE
                && slips.iter().all(|&slip| self.rehearse(from + slip, to, way == Way::Jump).is_some());
        let way = if damage > BEARABLE || !is_sure { Way::Feat } else { way };
        // A narrow place is easily missed.
        let toll = effort + 25.0 * damage as f32 + if depth < 3.0 { 80.0 } else { 0.0 };
        (damage < DEADLY).then_some(Link { from: start.cell, to: end.cell, way, ends: [from, to], toll })
    }

    /// Where somebody whom a carrier throws comes down, who steers for a place or else does nothing.
    fn fly(&mut self, carrier: &Carrier, from: Vec3, to: Option<Vec3>) -> Option<Vec3> {
        self.dummy.put(from + Vec3::Y * 0.51);
        let mut drift = Vec3::ZERO;
        for tick in 0..300 {
            let human = &mut self.dummy.human;
            let heading = to.filter(|_| tick > 0).map_or(Vec3::ZERO, |to| carrier.steer(human, to));
            let velocity = drift.with_y(human.velocity.y);
            let velocity = match carrier.lift {
                Lift::Pad(velocity) if tick == 0 => velocity,
                Lift::Updraft(air, grip) if carrier.holds(human.position, 0.0) => {
                    let along = air.normalize_or_zero();
                    velocity + along * ((air.length() - velocity.dot(along)).max(0.0) * grip)
                }
                _ => velocity,
            };
            drift = velocity.with_y(0.0);
            human.velocity = (human.velocity + drift).with_y(velocity.y);
            self.step(heading, false);
            let human = &mut self.dummy.human;
            human.velocity -= drift * 0.5;
            if tick > 1 && !human.airborne {
                return Some(human.position);
            }
            if human.position.y < from.y - 4.0 * MAX_DROP {
                break;
            }
        }
        None
    }

    /// The links that leave from the zone of a carrier.
    pub(super) fn flights(&mut self, number: u16, links: &mut Vec<Link>) {
        let (mesh, carrier) = (self.mesh, &self.mesh.carriers[usize::from(number)]);
        let is_own = |cell: u32| mesh.tag(cell).carrier == Some(number);
        let mut cells = Vec::new();
        mesh.tree
            .each(carrier.min - Vec3::Y * 21.0, carrier.max, |it| cells.extend(is_own(it).then_some(it)));
        let foot = carrier.min.midpoint(carrier.max).with_y(carrier.min.y);
        let Some(middle) = mesh.locate(foot, 256.0, is_own).filter(|_| self.go_to(foot)) else { return };
        let mut ends = Vec::new();
        match carrier.lift {
            Lift::Drag => {}
            Lift::Warp(end) | Lift::Wire(end) => ends.extend(mesh.locate(end, 64.0, |cell| !is_own(cell))),
            Lift::Pad(velocity) | Lift::Updraft(velocity, _) => {
                let from = middle.position;
                let natural = self.fly(carrier, from, None);
                let top = carrier.max.y + velocity.y * velocity.y / (2.0 * GRAVITY);
                let reach = Vec3::splat(RUN * flight_time(velocity.y, 0.0) + (carrier.max - foot).length());
                let around = natural.unwrap_or(from);
                let (min, max) = (around.min(from) - reach, (around.max(from) + reach).with_y(top));
                let mut wishes = Vec::new();
                mesh.tree.each(min, max, |cell| {
                    if mesh.tag(cell).carrier.is_none() && mesh.cell(cell).area > 40.0 && self.is_there(cell)
                    {
                        let (near, centre) =
                            (mesh.nearest_in(cell, around.xz()).position, mesh.cell(cell).centre);
                        wishes.push((mesh.cell(cell).region, near + (centre - near).clamp_length_max(8.0)));
                    }
                });
                // What is high is what a pad is for.
                let remoteness = |it: Vec3| it.xz().distance(around.xz()) - (it.y - from.y).clamp(0.0, 40.0);
                wishes.sort_by(|a, b| remoteness(a.1).total_cmp(&remoteness(b.1)));
                let (mut reached, mut tries) = (Vec::new(), 0);
                for (region, wish) in wishes {
                    if tries < 40 && !reached.contains(&region) && self.budget.spend(1) {
                        tries += 1;
                        if self.fly(carrier, from, Some(wish)).is_some_and(|end| end.distance(wish) < 5.0) {
                            reached.push(region);
                            ends.extend(mesh.locate(wish, 4.0, |_| true));
                        }
                    }
                }
            }
        }
        let is_anywhere = matches!(carrier.lift, Lift::Warp(_));
        for from in cells.into_iter().filter(|&cell| is_anywhere || cell == middle.cell) {
            let start = if is_anywhere { carrier.inside(mesh.cell(from).centre) } else { middle.position };
            self.budget.spend(ends.len());
            links.extend(ends.iter().map(|end| Link {
                from,
                to: end.cell,
                way: Way::Carried,
                ends: [start, end.position],
                toll: 30.0,
            }));
        }
    }
}
