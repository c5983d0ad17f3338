//! When a walker searches, and what for.

use glam::Vec3;

use super::{Ending, Scene, Walker};
use crate::nav::mesh::{Need, Spot};
use crate::nav::movers::{Effort, GONE, poses_after};
use crate::nav::regions::Direction;
use crate::nav::route::{Leg, Waypoint};
use crate::nav::{Navigation, mix};

/// The most walkers that search in one tick.
const SEARCHES: u32 = 128;
/// A goal this near is walked to without a search, if nothing is in the way.
const IN_SIGHT: f32 = 160.0;
/// The ticks between searches for a goal that moves, at least.
const CHASE_TICKS: u32 = 6;
/// The ticks between tests that the next waypoint is still straight ahead.
const CHECK_TICKS: u32 = 32;
/// A goal that is further than this from any floor is not reached.
const BESIDE: f32 = 12.0;

impl Walker {
    /// Makes a new route, if one is needed and it is this walker's turn.
    pub(super) fn review(&mut self, scene: Scene<'_>, goal: Vec3) {
        let (feet, is_stale) = (scene.human.position, self.stamp != scene.nav.outlook.stamp);
        if self.is_committed() || self.dodging > 0 {
            return;
        }
        if scene.is_in_transit() {
            return self.forget();
        }
        let period = 1 + scene.world.humans().slots() as u32 / SEARCHES;
        let moved = goal.distance(self.goal);
        let has_moved = match self.route[..] {
            [] if !matches!(self.ending, Ending::Lever(_)) => moved > 2.0,
            _ => moved > (0.2 * feet.distance(goal)).max(3.0),
        };
        let is_spent = match (self.ending, &self.route[..]) {
            (Ending::None, _) | (Ending::Stretch, []) => true,
            (Ending::Stretch, [last]) => {
                last.leg == Leg::Walk && scene.gap_to(last.at) < 8.0 + 1.5 * period as f32
            }
            (_, []) => feet.distance(self.end) > 8.0 + f32::from(self.stall),
            (_, [.., next]) => scene.every(CHECK_TICKS) && !scene.human.airborne && !is_ahead(scene, next),
        };
        // The end of a stretch is still good to walk to until the next has been found.
        if is_spent && (self.ending != Ending::Stretch || self.route.len() > 1) {
            self.forget();
        }
        let chases =
            has_moved && (self.route.is_empty() || scene.every(CHASE_TICKS.div_ceil(period) * period));
        if !is_spent && !is_stale && !chases {
            return;
        }
        let is_turn = scene.every(period);
        if !is_turn && feet.distance(goal) > IN_SIGHT {
            return;
        }
        let (nav, Some(from)) = (scene.own(Effort::Direct), scene.spot()) else {
            // Off the mesh there is nothing for it but to go straight.
            return self.adopt(scene, goal, Ending::Goal, vec![Waypoint { at: goal, ..Waypoint::default() }]);
        };
        if feet.distance(goal) <= IN_SIGHT
            && !nav.mesh().tag(from.cell).is_low
            && let Some(end) = nav.mesh().reach(from, goal, |tag| nav.is_plain(tag))
        {
            self.adopt(scene, goal, Ending::Goal, vec![Waypoint { at: end.position, ..Waypoint::default() }]);
        } else if is_turn {
            self.plan(scene, &nav, from, goal);
        }
    }

    pub(super) fn forget(&mut self) {
        self.route.clear();
        self.ending = Ending::None;
    }

    fn adopt(&mut self, scene: Scene<'_>, goal: Vec3, ending: Ending, mut route: Vec<Waypoint>) {
        route.reverse();
        let (old, new) = (self.route.last().map(|it| it.at), route.last().map(|it| it.at));
        // A goal that keeps moving must not hide that the walker does not.
        match old.zip(new) {
            Some((old, new)) => self.best += scene.gap_to(new) - scene.gap_to(old),
            None => (self.best, self.stall) = (f32::MAX, 0),
        }
        self.end = route.first().map_or(scene.human.position, |last| last.at);
        (self.route, self.ending, self.goal, self.stamp) = (route, ending, goal, scene.nav.outlook.stamp);
        self.clock = 0;
    }

    /// Sets out for a spot, if there is a way.
    pub(super) fn make_for(
        &mut self,
        scene: Scene<'_>,
        nav: &Navigation,
        [from, to]: [Spot; 2],
        goal: Vec3,
        ending: Ending,
    ) -> bool {
        let Some(corridor) = nav.corridor(from, to) else { return false };
        // Each takes corners at a distance of its own, so that a crowd does not go in single file.
        let breadth = 7.0 + (scene.world.humans().slots() as f32 / 40.0).min(30.0);
        let margin = 3.0 + breadth * f32::from(mix(scene.slot, 0) as u8) / 255.0;
        let ending = if corridor.end == to { ending } else { Ending::Stretch };
        self.adopt(scene, goal, ending, nav.waypoints(from, &corridor, margin));
        true
    }

    fn plan(&mut self, scene: Scene<'_>, nav: &Navigation, from: Spot, goal: Vec3) {
        let errands = scene.own(Effort::Errands);
        if let Some(to) = errands.spot_at(goal) {
            let is_beside = (to.position - goal).with_y(0.0).length() < BESIDE;
            let ending = if is_beside { Ending::Goal } else { Ending::Short };
            if self.make_for(scene, nav, [from, to], goal, ending) {
                return;
            }
            if let Some(need) = first_barrier(nav, &errands, from, to) {
                let group = scene.world.groups().get(usize::from(need.group));
                let breaks = group.is_some_and(|it| it.hp().is_some()) && need.poses & GONE != 0;
                if self.fetch(scene, nav, from, goal, Some(need))
                    || (breaks && self.make_for(scene, &errands, [from, to], goal, ending))
                    // Its lever may lie behind another's door.
                    || self.fetch(scene, nav, from, goal, None)
                {
                    return;
                }
            }
        }
        if !self.make_for(scene, nav, [from, nav.closest(from, goal)], goal, Ending::Short) {
            self.adopt(scene, goal, Ending::Short, Vec::new());
        }
    }

    /// Sets out for the nearest lever that meets a need or, with none, that gives any group a new pose.
    pub(super) fn fetch(
        &mut self,
        scene: Scene<'_>,
        nav: &Navigation,
        from: Spot,
        goal: Vec3,
        need: Option<Need>,
    ) -> bool {
        let world = scene.world;
        let levers = (0..).zip(&nav.mesh().movers.levers).filter(|(_, lever)| {
            let helps = lever.effects.iter().any(|&(id, effect)| {
                let given =
                    Need { group: id.0, poses: world.group(id).map_or(0, |it| poses_after(it, effect)) };
                let is_new = || given.poses != 0 && !nav.outlook.means.meet(given, nav.access);
                need.map_or_else(is_new, |need| need.group == id.0 && need.poses & given.poses != 0)
            });
            helps && (lever.reach.is_some() || scene.human.player.is_some()) && world.is_lever_ready(lever)
        });
        let stands = levers.take(16).filter_map(|(number, lever)| {
            Some((number, nav.stand_for(world, from, world.lever_box(lever)?, lever.reach)?))
        });
        let remoteness = |to: Vec3| (to - from.position).length() + 4.0 * (to.y - from.position.y).abs();
        let nearest = stands.min_by_key(|(_, spot)| remoteness(spot.position).to_bits());
        nearest.is_some_and(|(lever, to)| self.make_for(scene, nav, [from, to], goal, Ending::Lever(lever)))
    }
}

/// Whether a waypoint can still be walked to in a straight line.
fn is_ahead(scene: Scene<'_>, next: &Waypoint) -> bool {
    let (mesh, nav) = (scene.nav.mesh(), scene.nav);
    let allows = |tag| nav.passage(tag).toll.is_finite() || scene.suits(tag);
    scene.spot().is_some_and(|spot| mesh.reach(spot, next.at, allows).is_some())
}

/// The first thing that has to be seen to, on a way that there is only for somebody who runs errands.
fn first_barrier(direct: &Navigation, errands: &Navigation, from: Spot, to: Spot) -> Option<Need> {
    let mesh = direct.mesh();
    let goal = mesh.cell(to.cell).region;
    let field = errands.field(goal, Direction::To);
    let next = |&region: &u32| {
        Some(field[region as usize]).filter(|it| it.0.is_finite() && region != goal).map(|it| it.1)
    };
    let regions = std::iter::successors(Some(mesh.cell(from.cell).region), next);
    let mut needs = regions.flat_map(|region| &mesh.tag(mesh.regions.all[region as usize].hub).needs);
    needs.find(|&&need| !direct.outlook.means.meet(need, direct.access)).copied()
}
