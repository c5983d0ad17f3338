//! Making doors, lifts and glass of blocks, with a travel that suits where they stand.

use glam::{Affine3A, Mat3, Quat, Vec3};
use oxops_content::Sidecar;
use oxops_i18n::Msg;
use oxops_sim::groups::{Blocked, GroupPlan, Passer};

use super::{edit, names};
use crate::document::{Document, Item, Outcome};
use crate::ids::Ids;
use crate::space::{Bounds, HUMAN_HEIGHT};
use crate::triggers::{labels, rounded};
use crate::{blocks, groups, selection};

/// How far inside its wall's faces a door stays, where the two would otherwise flicker.
const INSET: f32 = 0.3;
/// How much of a sliding door still shows when it is open.
const LIP: f32 = 1.0;
const SWING_DEG: f32 = 90.0;
/// The narrowest block that counts as a floor, and the widest gap to one that a lift serves.
const LANDING: f32 = 15.0;
/// How far a lift with no floor above it goes, how many units a second, and how long it waits at each end.
const USUAL_RISE: f32 = 40.0;
const LIFT_SPEED: f32 = 20.0;
pub(crate) const LIFT_WAIT: f32 = 3.0;
const GLASS_HP: i32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    SlidingDoor,
    SwingingDoor,
    Lift,
    Glass,
}

impl Kind {
    pub(crate) const ALL: [Self; 4] = [Self::SlidingDoor, Self::SwingingDoor, Self::Lift, Self::Glass];

    pub(crate) fn name(self) -> Msg {
        match self {
            Self::SlidingDoor => Msg("logic-sliding-door"),
            Self::SwingingDoor => Msg("logic-swinging-door"),
            Self::Lift => Msg("logic-lift"),
            Self::Glass => Msg("logic-glass"),
        }
    }

    fn stem(self) -> &'static str {
        match self {
            Self::SlidingDoor | Self::SwingingDoor => "door",
            Self::Lift => "lift",
            Self::Glass => "glass",
        }
    }

    pub(crate) fn of(plan: &GroupPlan) -> Option<Self> {
        match (plan.door, plan.travels()) {
            (true, _) if plan.turn == 0.0 => Some(Self::SlidingDoor),
            (true, _) => Some(Self::SwingingDoor),
            (false, true) => (plan.turn == 0.0).then_some(Self::Lift),
            (false, false) => plan.hp.map(|_| Self::Glass),
        }
    }
}

/// The group that a block is in, if that is more than a name.
pub(crate) fn group_of(sidecar: &Sidecar, block: usize) -> Option<&str> {
    groups::of_block(sidecar, block).filter(|&name| !sidecar.groups[name].is_only_a_name())
}

/// The corners of each of a group's blocks.
pub(crate) fn shapes(document: &Document, plan: &GroupPlan) -> Vec<[Vec3; 8]> {
    plan.blocks
        .iter()
        .filter_map(|&index| document.blocks().get(index as usize))
        .map(blocks::corners)
        .collect()
}

pub(crate) fn pivot(shapes: &[[Vec3; 8]], plan: &GroupPlan) -> Vec3 {
    let middle = || Bounds::around(shapes.as_flattened().iter().copied()).map_or(Vec3::ZERO, Bounds::centre);
    plan.pivot.map_or_else(middle, Vec3::from)
}

/// Where a group is when it has made a share of its travel.
pub(crate) fn placement(plan: &GroupPlan, pivot: Vec3, share: f32) -> Affine3A {
    let turn =
        Affine3A::from_quat(Quat::from_axis_angle(groups::axis(plan), (plan.turn * share).to_radians()));
    Affine3A::from_translation(Vec3::from(plan.slide) * share) * selection::about(pivot, turn)
}

/// An upright slab that may be turned: its box, in a frame whose X runs along it.
struct Leaf {
    frame: Mat3,
    bounds: Bounds,
}

impl Leaf {
    fn of(shapes: &[[Vec3; 8]]) -> Option<Self> {
        let edges =
            shapes.iter().flat_map(|it| blocks::EDGES.map(|[from, to]| (it[to] - it[from]).with_y(0.0)));
        let longest = edges.max_by(|one, other| one.length().total_cmp(&other.length()))?.try_normalize()?;
        let along = longest * longest[longest.abs().max_position()].signum();
        let frame = Mat3::from_cols(along, Vec3::Y, along.cross(Vec3::Y));
        Some(Self {
            frame,
            bounds: Bounds::around(shapes.as_flattened().iter().map(|&it| frame.transpose() * it))?,
        })
    }

    fn along(&self) -> Vec3 {
        self.frame.x_axis
    }

    /// The middle of one of its upright edges, which is on the side of this sign, or a place beyond that.
    fn end(&self, side: f32, beyond: f32) -> Vec3 {
        self.frame * (self.bounds.centre() + Vec3::X * side * (self.bounds.size().x / 2.0 + beyond))
    }
}

/// Whether a place is in a block that is not selected.
fn is_walled(document: &Document, at: Vec3) -> bool {
    document.blocks().iter().enumerate().any(|(index, block)| {
        let Bounds { min, max } = blocks::bounds(block);
        at.cmpge(min).all()
            && at.cmple(max).all()
            && !document.selection.contains(&Item::Block(index))
            && oxops_sim::Block::new(blocks::corners(block)).contains(at)
    })
}

/// Makes a door thinner if it is just as thick as the wall beside it.
fn inset(document: &mut Document, leaf: &Leaf) -> Outcome {
    let (across, half) = (leaf.frame.z_axis, leaf.bounds.size().z / 2.0);
    let is_flush = |(side, face): (f32, f32)| {
        let surface = leaf.end(side, LIP) + across * face * half;
        let is_walled_at = |depth: f32| is_walled(document, surface + across * face * depth);
        is_walled_at(-INSET / 2.0) && !is_walled_at(INSET / 2.0)
    };
    if half < 2.0 * INSET || ![(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].into_iter().any(is_flush) {
        return Ok(());
    }
    let thinner =
        leaf.frame * Mat3::from_diagonal(Vec3::ONE.with_z(1.0 - INSET / half)) * leaf.frame.transpose();
    let middle = leaf.frame * leaf.bounds.centre();
    selection::transform(document, selection::about(middle, Affine3A::from_mat3(thinner)))
}

fn door(document: &Document, leaf: &Leaf, swings: bool) -> GroupPlan {
    let width = leaf.bounds.size().x;
    let cover =
        |side| [LIP, width / 2.0, width - LIP].map(|beyond| is_walled(document, leaf.end(side, beyond)));
    let side = if cover(-1.0) > cover(1.0) { -1.0 } else { 1.0 };
    let plan = GroupPlan { door: true, ..GroupPlan::default() };
    if !swings {
        return GroupPlan { slide: (leaf.along() * side * (width - LIP)).map(rounded).into(), ..plan };
    }
    // It opens away from whoever comes from the start.
    let (hinge, ids) = (leaf.end(side, 0.0), Ids::new(document.points()));
    let start = ids.player().map_or(Vec3::ZERO, |player| ids.points[player].position.into());
    let opened = Quat::from_rotation_y(SWING_DEG.to_radians()) * (leaf.along() * -side);
    let turn = if opened.dot(hinge - start) < 0.0 { -SWING_DEG } else { SWING_DEG };
    GroupPlan { turn, pivot: Some(hinge.with_y(leaf.bounds.min.y).map(rounded).into()), ..plan }
}

/// The top of the lowest of some blocks, on which a lift's riders stand.
pub(crate) fn deck(shapes: &[[Vec3; 8]]) -> Option<Bounds> {
    let lowest =
        shapes.iter().map(Bounds::of_corners).min_by(|one, other| one.max.y.total_cmp(&other.max.y))?;
    Some(Bounds { min: lowest.min.with_y(lowest.max.y), ..lowest })
}

/// The boxes of the blocks that are wide enough to stand on, are in no moving group, and come near a deck's shaft.
fn floors(document: &Document, deck: Bounds, gap: f32) -> impl Iterator<Item = (usize, Bounds)> {
    document.blocks().iter().map(blocks::bounds).enumerate().filter(move |&(index, bounds)| {
        let (size, shared) = (bounds.size(), bounds.within(deck).size());
        size.x.min(size.z) >= LANDING
            && shared.x.min(shared.z) > -gap
            && group_of(&document.mission().sidecar, index).is_none()
            && !document.selection.contains(&Item::Block(index))
    })
}

/// How far it is to the last floor of an open shaft above a deck, or else to the next floor above or below it.
fn rise(document: &Document, deck: Bounds) -> f32 {
    let floors: Vec<_> = floors(document, deck, LANDING).map(|(_, bounds)| bounds).collect();
    // A storey's floor lies on the roof of the one below.
    let is_covered = |top: f32| {
        floors.iter().any(|it| it.min.y <= top + INSET && (top + INSET..top + LANDING).contains(&it.max.y))
    };
    let rises = floors.iter().map(|it| it.max.y).filter(|&top| !is_covered(top)).map(|top| top - deck.max.y);
    let rises: Vec<_> = rises.filter(|rise| rise.abs() >= LANDING).collect();
    let is_over =
        |it: &&Bounds| it.min.y > deck.max.y && it.within(deck).size().with_y(1.0).min_element() > INSET;
    let headroom = floors.iter().filter(is_over).map(|it| it.min.y - deck.max.y).fold(f32::MAX, f32::min);
    let open =
        rises.iter().copied().filter(|&rise| rise > 0.0 && rise + HUMAN_HEIGHT <= headroom).reduce(f32::max);
    let nearest = || rises.iter().copied().min_by_key(|&rise| (rise < 0.0, rise.abs() as u32));
    open.or_else(nearest).map_or(USUAL_RISE, rounded)
}

/// Sends a lift so far up, at its usual speed.
pub(crate) fn set_rise(plan: &mut GroupPlan, rise: f32) {
    (plan.slide, plan.seconds) = ([0.0, rounded(rise), 0.0], (rise.abs() / LIFT_SPEED).round().max(1.0));
}

/// The room that a lift and its riders pass through, and the floors that are in it.
pub(crate) fn shaft(document: &Document, plan: &GroupPlan) -> Option<(Bounds, Vec<usize>)> {
    let ([x, rise, z], shapes) = (plan.slide, shapes(document, plan));
    let (deck, all) = (deck(&shapes)?, Bounds::around(shapes.as_flattened().iter().copied())?);
    let ends = [deck.max.y, deck.max.y + rise];
    let shaft = Bounds::between(all.min.with_y(ends[0].min(ends[1])), all.max.with_y(ends[0].max(ends[1])));
    let is_in = |&(_, bounds): &(usize, Bounds)| bounds.within(shaft).size().min_element() > INSET;
    let is_in = |floor: &(usize, Bounds)| is_in(floor) && !document.flags(Item::Block(floor.0)).is_locked;
    let in_the_way: Vec<_> = floors(document, deck, 0.0).filter(is_in).map(|(index, _)| index).collect();
    let through = Bounds { max: shaft.max + Vec3::Y * HUMAN_HEIGHT, ..shaft };
    (x == 0.0 && z == 0.0 && !plan.door && !in_the_way.is_empty()).then_some((through, in_the_way))
}

/// Cuts a hole for a lift in each floor that is in its way.
pub(crate) fn cut_shaft(document: &mut Document, name: &str) -> Outcome {
    let plan = document.mission().sidecar.groups.get(name);
    let Some((shaft, in_the_way)) = plan.and_then(|plan| shaft(document, plan)) else { return Ok(()) };
    blocks::csg::carve(document, &in_the_way, shaft)?;
    groups::select(document, name);
    Ok(())
}

/// Makes the selected blocks something that moves or breaks, and a group if they are not one.
pub(crate) fn make(document: &mut Document, kind: Kind) -> Outcome {
    let first = document.selected_blocks().first().copied();
    let active = first.and_then(|block| group_of(&document.mission().sidecar, block));
    let name = match active.filter(|&name| Some(name) == groups::selected(document)) {
        Some(name) => name.to_owned(),
        None => groups::make(document, kind.stem())?,
    };
    let name = renamed(document, name, kind.stem())?;
    document.selection = groups::items(document, &name);
    let old = document.mission().sidecar.groups[&name].clone();
    let shapes = shapes(document, &old);
    let (leaf, deck) = Leaf::of(&shapes).zip(deck(&shapes)).ok_or(names::UNFIT)?;
    let mut plan = GroupPlan::default();
    match kind {
        Kind::SlidingDoor | Kind::SwingingDoor => {
            plan = GroupPlan { locked: old.locked, ..door(document, &leaf, kind == Kind::SwingingDoor) };
            inset(document, &leaf)?;
        }
        Kind::Lift => {
            set_rise(&mut plan, rise(document, deck));
            (plan.open_after, plan.close_after, plan.blocked) =
                (Some(LIFT_WAIT), Some(LIFT_WAIT), Blocked::Reverse);
        }
        Kind::Glass => (plan.passes, plan.hp) = (vec![Passer::Sight], Some(GLASS_HP)),
    }
    edit(document, |sidecar| {
        drop(sidecar.groups.insert(name.clone(), GroupPlan { blocks: old.blocks, ..plan }))
    })?;
    cut_shaft(document, &name)
}

/// Gives a group a name that says what it is, unless the author has named it or a script may know it.
fn renamed(document: &mut Document, name: String, stem: &str) -> Outcome<String> {
    let own = name.rsplit_once('-').filter(|(_, number)| number.parse::<u16>().is_ok()).map(|it| it.0);
    let is_ours = own.is_some_and(|own| own != stem && ["group", "door", "lift", "glass"].contains(&own));
    if !is_ours || document.mission().script.is_some() {
        return Ok(name);
    }
    let new = labels::fresh(&document.mission().sidecar, stem);
    names::rename(document, oxops_sim::logic::Label::Group, &name, &new).map(|()| new)
}

/// Makes a door open the other way or, for one that swings, in each of the four ways in turn.
pub(crate) fn reverse(document: &mut Document, name: &str) -> Outcome {
    let Some(mut plan) = document.mission().sidecar.groups.get(name).cloned() else { return Ok(()) };
    plan.slide = (-Vec3::from(plan.slide) + 0.0).into();
    if let Some((leaf, pivot)) =
        Leaf::of(&shapes(document, &plan)).zip(plan.pivot).filter(|_| plan.turn < 0.0)
    {
        let offset = leaf.frame * leaf.bounds.centre() - Vec3::from(pivot);
        let opposite = Vec3::from(pivot) + 2.0 * offset.project_onto_normalized(leaf.along());
        plan.pivot = Some(opposite.map(rounded).into());
    }
    plan.turn = -plan.turn + 0.0;
    edit(document, |sidecar| drop(sidecar.groups.insert(name.to_owned(), plan)))
}
