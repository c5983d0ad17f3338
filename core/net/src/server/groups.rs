//! Telling clients of the groups of blocks.
//!
//! A client runs each group on by itself, so only a surprise is news. That goes into every packet until one has
//! arrived, and so a player's own record never comes without the lift that has moved it.

use glam::Vec3;
use oxops_sim::groups::{Group, GroupId, GroupState};

use crate::wire::bits::Writer;
use crate::wire::groups;

/// News of a group this near a client's eyes goes first, and goes even if it takes the whole packet.
const AT_HAND: f32 = 30.0;

/// One group after the last tick.
#[derive(Debug)]
pub(super) struct Course {
    state: GroupState,
    bounds: (Vec3, Vec3),
    /// Counts its surprises, from 1.
    version: u32,
}

impl Course {
    /// Call it after each step.
    pub(super) fn take(courses: &mut Vec<Self>, groups: &[Group]) {
        for (course, group) in courses.iter_mut().zip(groups) {
            // The rounding of what operators do would add up.
            let (state, is_driven) =
                (group.state(), course.state.drift != Vec3::ZERO || course.state.spin != 0.0);
            course.version += u32::from(is_driven || group.run_on(course.state) != state);
            (course.state, course.bounds) = (state, group.bounds());
        }
        let new = groups.iter().skip(courses.len());
        courses.extend(new.map(|group| Self { state: group.state(), bounds: group.bounds(), version: 1 }));
    }
}

/// What one client has been told of them.
#[derive(Debug, Default)]
pub(super) struct GroupFeed {
    /// For each, the version that has arrived and the packets for which it has been passed over.
    known: Vec<(u32, u32)>,
    /// Whether each is at hand, and how pressing it is.
    ranking: Vec<(bool, f32, GroupId)>,
}

impl GroupFeed {
    pub(super) fn acknowledge(&mut self, id: GroupId, version: u32) {
        self.known[usize::from(id.0)].0 = version;
    }

    /// Writes the most pressing news: in half of the room before bit `end`, unless it is at hand. `sent` is told of each.
    pub(super) fn write(
        &mut self,
        (out, end): (&mut Writer, usize),
        courses: &[Course],
        eye: Vec3,
        mut sent: impl FnMut(GroupId, u32),
    ) {
        self.known.resize(courses.len(), (0, 0));
        self.ranking.clear();
        for ((course, (version, waited)), id) in courses.iter().zip(&mut self.known).zip(0..) {
            if course.version != *version {
                let distance = eye.distance(eye.max(course.bounds.0).min(course.bounds.1));
                *waited += 1;
                self.ranking.push((distance < AT_HAND, *waited as f32 / (AT_HAND + distance), GroupId(id)));
            }
        }
        self.ranking.sort_unstable_by(|a, b| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
        let half = out.len().midpoint(end);
        for &(is_at_hand, _, id) in &self.ranking {
            let (start, course) = (out.len(), &courses[usize::from(id.0)]);
            out.flag(true);
            groups::Group::of(course.state).write(out, id);
            if out.len() >= end || !is_at_hand && start >= half {
                out.truncate(start);
                break;
            }
            self.known[usize::from(id.0)].1 = 0;
            sent(id, course.version);
        }
        out.flag(false);
    }
}
