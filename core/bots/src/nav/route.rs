//! From a corridor to waypoints: the string is pulled tight, and then eased off the corners.

use glam::{Vec2, Vec3, Vec3Swizzles};
use oxops_sim::{record, variants};

use super::Navigation;
use super::mesh::{Link, Need, Spot, Way};
use super::search::Corridor;

/// How a waypoint is got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Leg {
    #[default]
    Walk,
    /// By walking, once the groups suit the cells with this tag, which lie beyond it.
    Gate(u32),
    Drop,
    Jump,
    /// On a group, until it suits the cells with this tag.
    Ride(u16, u32),
    /// By walking, until this carrier takes hold.
    Enter(u16),
    /// By that carrier.
    Fly(u16),
}

variants!(Leg {
    0 Walk, 1 Gate(0 tag: u32), 2 Drop, 3 Jump, 4 Ride(0 group: u16, 1 tag: u32), 5 Enter(0 carrier: u16),
    6 Fly(0 carrier: u16),
});

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Waypoint {
    pub(super) at: Vec3,
    pub(super) leg: Leg,
    /// Whether the way there is too low to stand in.
    pub(super) is_low: bool,
}

record!(Waypoint { 0 at: Vec3, 1 leg: Leg, 2 is_low: bool });

/// The corners of the shortest line through some portals, and last its end: the funnel algorithm.
fn funnel(from: Spot, portals: &[&Link], to: Spot) -> Vec<Spot> {
    let ends = |index: usize| portals.get(index).map_or([to.position; 2], |link| link.ends);
    let (mut corners, mut apex) = (Vec::new(), from.position.xz());
    // Each side of the funnel, and the portal that it is an end of.
    let (mut sides, mut index) = ([(apex, 0); 2], 0);
    while index <= portals.len() {
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            let (point, (own, _), (other, place)) = (ends(index)[side].xz(), sides[side], sides[1 - side]);
            let turn = |edge: Vec2| sign * (edge - apex).perp_dot(point - apex);
            let is_at_apex = |edge: Vec2| edge.distance_squared(apex) < 0.003;
            if !is_at_apex(own) && turn(own) > 0.0 {
                continue;
            }
            if is_at_apex(own) || is_at_apex(other) || turn(other) >= 0.0 || place == portals.len() {
                sides[side] = (point, index);
                continue;
            }
            corners.push(Spot { cell: portals[place].to, position: ends(place)[1 - side] });
            (apex, sides, index) = (other, [(other, place); 2], place);
            break;
        }
        index += 1;
    }
    corners.push(to);
    corners
}

impl Navigation {
    /// The waypoints along a corridor, which keep up to `margin` from its corners.
    pub(super) fn waypoints(&self, from: Spot, corridor: &Corridor, margin: f32) -> Vec<Waypoint> {
        let (mesh, mut route) = (self.mesh(), Vec::new());
        let (mut start, mut portals) = (from, Vec::new());
        for &(number, entry) in &corridor.links {
            let link = &mesh.links[number as usize];
            let (here, there, tag) = (mesh.tag(link.from), mesh.tag(link.to), mesh.cell(link.to).tag);
            let (mut exit, mut entry, mut last, mut then) = (link.ends[0], entry, Some(Leg::Walk), None);
            match link.way {
                Way::Walk => {
                    let is_met = |need: &Need| {
                        here.needs.iter().any(|it| it.group == need.group && it.poses & !need.poses == 0)
                    };
                    let is_doubtful = !self.passage(tag).is_certain
                        || self.passage(tag).deck.is_some_and(|(need, _)| {
                            mesh.movers.groups[usize::from(need.group)].poses.len() > 1
                        });
                    let is_gate = is_doubtful && !there.needs.iter().all(is_met);
                    if !is_gate && here.is_low == there.is_low {
                        portals.push(link);
                        continue;
                    }
                    let middle = link.ends[0].midpoint(link.ends[1]);
                    entry += (middle - entry).clamp_length_max(margin + 2.0);
                    (exit, last) = (entry, Some(if is_gate { Leg::Gate(tag) } else { Leg::Walk }));
                }
                Way::Drop | Way::Feat => then = Some(Leg::Drop),
                Way::Jump => then = Some(Leg::Jump),
                // The place to stand moves with the group.
                Way::Ride(group) => (last, then) = (None, Some(Leg::Ride(group, tag))),
                Way::Carried => (last, then) = (here.carrier.map(Leg::Enter), here.carrier.map(Leg::Fly)),
            }
            self.pull(start, &portals, Spot { cell: link.from, position: exit }, margin, &mut route);
            let end = route.pop().zip(last).map(|(end, leg)| Waypoint { leg, ..end });
            route.extend(end.into_iter().chain(then.map(|leg| Waypoint { at: entry, leg, is_low: false })));
            start = Spot { cell: link.to, position: entry };
            portals.clear();
        }
        self.pull(start, &portals, corridor.end, margin, &mut route);
        route
    }

    /// Adds the waypoints of a stretch that is only walked.
    fn pull(&self, from: Spot, portals: &[&Link], to: Spot, margin: f32, route: &mut Vec<Waypoint>) {
        /// How many corners further on a short cut is looked for.
        const FORESIGHT: usize = 3;
        let (mesh, is_low) = (self.mesh(), self.mesh().tag(from.cell).is_low);
        let allows = |tag| self.is_plain(tag) || portals.iter().any(|link| mesh.cell(link.to).tag == tag);
        let corners = funnel(from, portals, to);
        let (mut here, mut index) = (from, 0);
        loop {
            let mut further = (index + 1..corners.len().min(index + 1 + FORESIGHT)).rev();
            index =
                further.find(|&it| mesh.reach(here, corners[it].position, allows).is_some()).unwrap_or(index);
            let corner = corners[index];
            index += 1;
            let Some(next) = corners.get(index) else { break };
            let bend = |other: Vec3| (corner.position - other).xz().normalize_or_zero();
            let out = (bend(here.position) + bend(next.position)).normalize_or_zero();
            let out = Vec3::new(out.x, 0.0, out.y);
            let eased = [margin, margin / 2.0, 1.4, 0.5].into_iter().find_map(|by| {
                let spot = mesh.reach(here, corner.position + out * by, allows)?;
                // With as much room again beyond it, so that a narrow way is taken down its middle.
                mesh.reach(spot, spot.position + out * by.min(4.0), allows)?;
                mesh.reach(spot, next.position, allows).map(|_| spot)
            });
            here = eased.unwrap_or(corner);
            route.push(Waypoint { at: here.position, leg: Leg::Walk, is_low });
        }
        route.push(Waypoint { at: to.position, leg: Leg::Walk, is_low });
    }
}
