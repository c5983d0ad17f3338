//! Placing a battle's starts and sites, so that each side can walk to all of them.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use oxops_sim::battle::{Layout, Site, Start, Survey};
use oxops_sim::math::{bearing, deg, forward};
use oxops_sim::{EYE_HEIGHT, World};

use crate::nav::{Navigation, Place};

/// The most of a side's own starts that are measured by foot, and the most that others are put round.
const MEASURED: usize = 48;
const CENTRES: usize = 32;
/// Ends are too close if they are within both this walk and this share of the longest.
const TOO_CLOSE: (f32, f32) = (400.0, 0.55);
/// Ends that have to be found are no further apart than this, or a duel on a plain would be a hike.
const MAX_WALK: f32 = 1100.0;
/// A side's own starts count as at its end up to this share of the way to the other.
const OWN_END: f32 = 0.25;
/// A side may fill this share of the way, with the least and the most room for each.
const OWN_GROUND: f32 = 0.42;
const SPACING: (f32, f32) = (6.0, 14.0);
/// The floor that one of navigation's places stands for.
const PLACE_AREA: f32 = 256.0;
/// Nobody starts facing a wall that is nearer than this, if there is a choice.
const OUTLOOK: f32 = 40.0;
const SITES: usize = 600;
/// A site needs this much free floor round it, and must not make the way more than this much longer.
const MIN_ROOM: f32 = 6.0;
const MAX_DETOUR: f32 = 1.0;

pub(crate) fn lay_out(world: &World, survey: &Survey) -> Layout {
    let surveyor = Surveyor::new(Navigation::of(world), survey);
    let mut layout = surveyor.and_then(|it| it.layout()).unwrap_or_else(|| Layout::plain(survey));
    if !survey.keeps_starts {
        put_the_exposed_last(world, &mut layout.ends);
    }
    layout
}

/// Nobody should be shot from the other end before they have taken a step. Each base stays the first.
fn put_the_exposed_last(world: &World, ends: &mut [Vec<Start>; 2]) {
    const WATCHERS: usize = 16;
    let eye = |start: &Start| start.position + Vec3::Y * EYE_HEIGHT;
    for side in 0..2 {
        let others = &ends[1 - side];
        let watchers: Vec<_> =
            sample(&others[..others.len().min(MEASURED)], WATCHERS).map(|it| eye(&it)).collect();
        if let [_, rest @ ..] = &mut ends[side][..] {
            let first = rest.len().min(2 * MEASURED);
            rest[..first]
                .sort_by_cached_key(|start| watchers.iter().any(|&it| world.map().is_clear(it, eye(start))));
        }
    }
}

struct Surveyor<'a> {
    nav: Navigation,
    survey: &'a Survey,
    /// A place in the part of the map where most of the mission's humans are.
    hub: Vec3,
}

/// No more than so many, evenly picked, and the first among them.
fn sample<T: Copy>(all: &[T], most: usize) -> impl Iterator<Item = T> + Clone {
    all.iter().copied().step_by(all.len().div_ceil(most).max(1))
}

fn key(position: Vec3) -> [u32; 3] {
    position.to_array().map(f32::to_bits)
}

impl<'a> Surveyor<'a> {
    fn new(nav: Navigation, survey: &'a Survey) -> Option<Self> {
        const ASKED: usize = 8;
        const ROOMY: usize = 200;
        let starts = survey.starts.iter().flat_map(|starts| sample(starts, ASKED));
        let places: Vec<Vec3> = starts.filter_map(|start| nav.nearest(start.position)).collect();
        // Room comes first, or a tower full of guards would be the whole battlefield.
        let worth = |&hub: &Vec3| {
            let company = places.iter().filter(|&&it| nav.is_reachable(it, hub) && nav.is_reachable(hub, it));
            (nav.places_near(hub, f32::MAX, ROOMY).len(), company.count())
        };
        let hub = places.iter().copied().chain(nav.heart()).rev().max_by_key(worth)?;
        Some(Self { nav, survey, hub })
    }

    /// Whether one can go from a place to the hub and back.
    fn is_joined(&self, place: Vec3) -> bool {
        self.nav.is_reachable(place, self.hub) && self.nav.is_reachable(self.hub, place)
    }

    /// Some of the places of a side's humans that are so. A mission with one team lends them to both sides.
    fn posts(&self, side: usize) -> Vec<Vec3> {
        let starts = &self.survey.starts[if self.survey.starts[side].is_empty() { 0 } else { side }];
        sample(starts, MEASURED)
            .filter_map(|it| self.nav.nearest(it.position))
            .filter(|&it| self.is_joined(it))
            .collect()
    }

    fn walk(&self, from: Vec3, to: Vec3) -> f32 {
        self.nav.distance(from, to).unwrap_or(0.0)
    }

    fn farthest(&self, from: Vec3, among: &[Vec3]) -> Option<Vec3> {
        among.iter().copied().rev().max_by_key(|&it| self.walk(from, it).to_bits())
    }

    /// The middle one of the posts that are about as far from a goal as a base is, or the base if it is no post.
    fn middle(&self, posts: &[Vec3], base: Vec3, goal: Vec3) -> Vec3 {
        const AS_FAR: f32 = 0.8;
        let least = AS_FAR * self.walk(base, goal);
        let rear: Vec<_> = posts.iter().copied().filter(|&post| self.walk(post, goal) >= least).collect();
        let centre = rear.iter().sum::<Vec3>() / rear.len().max(1) as f32;
        let is_post = rear.iter().any(|post| post.distance(base) < 1.0);
        rear.into_iter()
            .min_by_key(|post| post.distance_squared(centre).to_bits())
            .filter(|_| is_post)
            .unwrap_or(base)
    }

    /// The player's start and the enemy who is farthest from it, where those will do.
    fn bases(&self, [ours, theirs]: &[Vec<Vec3>; 2]) -> Option<[Vec3; 2]> {
        // A start on a roof stands for where one lands from it.
        let lead = self.survey.starts[0].first()?.position;
        let landing = self.nav.route(lead, self.hub).into_iter().flatten().find(|&it| self.is_joined(it));
        let first = landing.or(ours.first().copied());
        let second = self.farthest(first.unwrap_or(self.hub), theirs).unwrap_or(self.hub);
        let first = first.or_else(|| self.farthest(second, theirs)).unwrap_or(self.hub);
        let [first, second] = [self.middle(ours, first, second), self.middle(theirs, second, first)];

        let (span, field) = (self.walk(first, second), self.nav.places(first));
        let is_close = span < TOO_CLOSE.0.min(TOO_CLOSE.1 * field.last()?.distance);
        if !is_close || self.survey.keeps_starts && span > 0.0 {
            return Some([first, second]);
        }
        Some(match self.nav.far_apart(first, 2)[..] {
            [far, near] if self.walk(near, far) <= MAX_WALK => [near, far],
            _ => {
                let mut within =
                    field.iter().rev().filter(|it| it.distance <= MAX_WALK).map(|it| it.position);
                [first, within.find(|&it| self.nav.room(it) >= MIN_ROOM).unwrap_or(second)]
            }
        })
    }

    fn layout(&self) -> Option<Layout> {
        let posts = [0, 1].map(|side| self.posts(side));
        let bases = self.bases(&posts)?;
        let ground = survey_ground(bases.map(|base| self.nav.places(base)));
        let ends = [0, 1].map(|side| {
            let (base, goal) = (bases[side], bases[1 - side]);
            let own = self
                .mission_starts(side, base)
                .unwrap_or_else(|| self.starts_at_end(&posts[side], base, goal));
            let is_own = |site: &&Site| (site.along - side as f32).abs() < OWN_GROUND;
            self.fill(own, goal, ground.iter().filter(is_own).count() as f32 * PLACE_AREA)
        });
        let on_the_way: Vec<_> = ground.into_iter().filter(|site| site.detour <= MAX_DETOUR).collect();
        let measured =
            sample(&on_the_way, SITES).map(|site| Site { room: self.nav.room(site.position), ..site });
        let mut sites: Vec<_> = measured.collect();
        if sites.iter().any(|site| site.room >= MIN_ROOM) {
            sites.retain(|site| site.room >= MIN_ROOM);
        }
        Some(Layout { ends, sites })
    }

    /// If they are to be kept, a side's own starts, from its base outward. Any from which the battle cannot be reached
    /// are left out, unless all are such.
    fn mission_starts(&self, side: usize, base: Vec3) -> Option<Vec<Start>> {
        let all =
            Some(&self.survey.starts[side]).filter(|all| self.survey.keeps_starts && !all.is_empty())?;
        let mut starts: Vec<_> = sample(all, Layout::MAX_PLACES).collect();
        let is_usable = |start: &Start| self.nav.is_reachable(start.position, self.hub);
        if starts.iter().any(is_usable) {
            starts.retain(is_usable);
        }
        starts.sort_by_key(|start| start.position.distance_squared(base).to_bits());
        Some(starts)
    }

    /// A base, and those of the side's posts that are near it, each facing the way to the enemy.
    fn starts_at_end(&self, posts: &[Vec3], base: Vec3, goal: Vec3) -> Vec<Start> {
        let span = self.walk(base, goal).max(1.0);
        let along = |post: Vec3| (self.walk(post, base) - self.walk(post, goal) + span) / (2.0 * span);
        let is_near = |&post: &Vec3| post.distance(base) > SPACING.0 && along(post) <= OWN_END;
        let mut near: Vec<_> = posts.iter().copied().filter(is_near).collect();
        near.sort_by_key(|post| post.distance_squared(base).to_bits());
        [base].into_iter().chain(near).map(|position| self.facing(position, goal)).collect()
    }

    /// A start that faces the way to a goal or, if there is a wall, the nearest open way to that.
    fn facing(&self, position: Vec3, goal: Vec3) -> Start {
        let mut way = self.nav.route(position, goal).into_iter().flatten();
        let ahead = bearing(way.find(|it| it.distance(position) > OUTLOOK).unwrap_or(goal) - position);
        let turns =
            (0..12).map(|step: i8| ahead + deg(30.0) * f32::from((step + 1) / 2 * (1 - 2 * (step % 2))));
        let outlook =
            |yaw: &f32| self.nav.trace(position, position + forward(*yaw) * OUTLOOK).distance(position);
        let yaw = turns.rev().max_by_key(|yaw| outlook(yaw).min(OUTLOOK - 1.0).to_bits()).unwrap_or(ahead);
        Start { position, yaw }
    }

    /// Adds starts round those that a side has, in turn. They close up where its part of the map has little `area`.
    fn fill(&self, mut starts: Vec<Start>, goal: Vec3, area: f32) -> Vec<Start> {
        let room = (area / (SPACING.0 * SPACING.0)) as usize;
        let wanted = self.survey.wanted.min(room.max(MEASURED)).min(Layout::MAX_PLACES);
        let spacing = (0.8 * area / wanted as f32).sqrt().clamp(SPACING.0, SPACING.1);
        let (own, mut taken) = (starts.clone(), BTreeSet::new());
        let centres: Vec<_> = sample(&own, CENTRES).collect();
        // Neighbours' shares overlap, so each is asked for more until there are enough.
        let mut each = 2 * wanted.div_ceil(centres.len());
        while starts.len() < wanted && each <= 8 * wanted {
            let round: Vec<_> =
                centres.iter().map(|it| (it.yaw, self.nav.spread(it.position, each, spacing))).collect();
            let in_turn = (0..each)
                .flat_map(|rank| round.iter().filter_map(move |(yaw, all)| Some((*yaw, *all.get(rank)?))));
            for (yaw, position) in in_turn {
                if starts.len() < wanted
                    && taken.insert(key(position))
                    && own.iter().all(|it| it.position.distance(position) >= SPACING.0)
                {
                    // The first are those at which a small side's players come back.
                    starts.push(if starts.len() < 2 * MEASURED {
                        self.facing(position, goal)
                    } else {
                        Start { position, yaw }
                    });
                }
            }
            each *= 4;
        }
        starts
    }
}

/// The places that are in the fields of both ends, with where each lies between them.
fn survey_ground([first, second]: [Vec<Place>; 2]) -> Vec<Site> {
    let second: BTreeMap<_, _> =
        second.into_iter().map(|place| (key(place.position), place.distance)).collect();
    let both: Vec<_> = first.iter().filter_map(|it| Some((it, *second.get(&key(it.position))?))).collect();
    let span = both.iter().map(|(place, back)| place.distance + back).fold(f32::MAX, f32::min).max(1.0);
    let site = |&(place, back): &(&Place, f32)| Site {
        position: place.position,
        along: ((place.distance - back + span) / (2.0 * span)).clamp(0.0, 1.0),
        detour: (place.distance + back) / span - 1.0,
        room: 0.0,
    };
    both.iter().map(site).collect()
}
