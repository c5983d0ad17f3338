//! Finding the things that operators move in a world.

use glam::Vec3;

use super::{CrystalBox, Place, Target, Thing, Zone};
use crate::math::{aim, raised};
use crate::{Human, Prop, World};

/// Half of a human's height.
pub(super) const WAIST: f32 = 10.0;
/// How far pickups and grenades keep from walls.
const SMALL: f32 = 0.2;
/// How far a camera keeps from walls, so that it does not see through them.
const LENS: f32 = 2.0;
/// A prop that was put on the ground stands this share of its radius above it.
const PROP_FOOT: f32 = 1.0 / 1.3;
const CURSOR_REACH: f32 = 400.0;
/// The cursor floats this far in front of what is aimed at.
const CURSOR_GAP: f32 = 3.0;

/// Where a thing is, and the room that it takes.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The position of its pose.
    pub(super) origin: Vec3,
    pub(super) middle: Vec3,
    /// How far it reaches from its middle along each axis.
    pub(super) half: Vec3,
}

impl Shape {
    fn around(origin: Vec3, half: Vec3) -> Self {
        Self { origin, middle: origin, half }
    }

    pub(super) fn is_in(&self, zone: &Zone) -> bool {
        zone.touches(self.middle, self.half.y)
    }
}

pub(super) fn means_human(target: Target, human: &Human) -> bool {
    match target {
        Target::Humans => true,
        Target::Players => human.player.is_some(),
        Target::Team(team) => human.team == team,
        Target::Human(id) => human.point_id == id,
        _ => false,
    }
}

/// A world as operators read it.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub(super) world: &'a World,
    pub(super) crystals: &'a [CrystalBox],
}

impl<'a> Site<'a> {
    /// `None` once operators can no longer move the thing. A camera is given as at its player's eyes.
    pub(super) fn shape(self, thing: Thing) -> Option<Shape> {
        let state = &self.world.state;
        Some(match thing {
            Thing::Human(id) => {
                let origin = state.humans.get(id).filter(|human| human.is_alive())?.position;
                Shape { origin, middle: raised(origin, WAIST), half: Vec3::Y * WAIST }
            }
            Thing::Prop(id) => {
                let prop = state.props.get(id).filter(|prop| prop.hp > 0)?;
                Shape::around(prop.position, Vec3::splat((prop.radius * PROP_FOOT).max(SMALL)))
            }
            Thing::Pickup(id) => Shape::around(state.weapons.get(id)?.pickup?.position, Vec3::splat(SMALL)),
            Thing::Grenade(id) => Shape::around(state.grenades.get(id)?.position, Vec3::splat(SMALL)),
            Thing::Crystal(number) => {
                let crystal = self.crystals.get(usize::from(number))?;
                Shape::around(crystal.position, (crystal.size / 2.0).max(Vec3::splat(SMALL)))
            }
            Thing::Camera(player) => {
                let human = self.world.player_human(player).filter(|human| human.is_alive())?;
                Shape::around(human.eye(), Vec3::splat(LENS))
            }
            Thing::Group(id) => {
                let group = self.world.group(id)?;
                let (min, max) = group.bounds();
                Shape { origin: group.origin(), middle: group.centre(), half: (max - min) / 2.0 }
            }
        })
    }

    /// The shape by which zones know a thing, which for a camera is its player's.
    pub(super) fn presence(self, thing: Thing) -> Option<Shape> {
        match thing {
            Thing::Camera(player) => self.shape(Thing::Human(self.world.player(player)?.human)),
            _ => self.shape(thing),
        }
    }

    /// Visits all that a target may mean. Some of them may have no [`shape`](Self::shape).
    pub(super) fn each(self, target: Target, mut visit: impl FnMut(Thing)) {
        let state = &self.world.state;
        let is_prop = |prop: &Prop| target == Target::Props || target == Target::Prop(prop.point_id);
        let is_weapon = |kind: u8| target == Target::Pickups || target == Target::Pickup(kind);
        match target {
            Target::Humans | Target::Team(_) | Target::Human(_) => {
                state
                    .humans
                    .iter()
                    .filter(|(_, it)| means_human(target, it))
                    .for_each(|(id, _)| visit(Thing::Human(id)));
            }
            Target::Props | Target::Prop(_) => {
                state.props.iter().filter(|(_, it)| is_prop(it)).for_each(|(id, _)| visit(Thing::Prop(id)));
            }
            Target::Pickups | Target::Pickup(_) => {
                let weapons = state.weapons.iter().filter(|(_, it)| is_weapon(it.kind));
                weapons.for_each(|(id, _)| visit(Thing::Pickup(id)));
            }
            Target::Players => self.world.players().for_each(|(_, it)| visit(Thing::Human(it.human))),
            Target::Grenades => state.grenades.iter().for_each(|(id, _)| visit(Thing::Grenade(id))),
            Target::Crystals => (0..self.crystals.len() as u16).map(Thing::Crystal).for_each(visit),
            Target::Crystal(number) => visit(Thing::Crystal(number)),
            Target::Camera => self.world.players().for_each(|(player, _)| visit(Thing::Camera(player))),
            Target::Group(name) => {
                self.world.group_named(name.as_str()).into_iter().for_each(|it| visit(Thing::Group(it.id())));
            }
        }
    }

    pub(super) fn living_players(self) -> impl Iterator<Item = &'a Human> {
        let humans = self.world.players().filter_map(|(_, player)| self.world.state.humans.get(player.human));
        humans.filter(|human| human.is_alive())
    }

    /// Where a place is for a pose that is at `from`, and was at `home` when it was attached.
    pub(super) fn locate(self, place: Place, from: Vec3, home: Vec3) -> Option<Vec3> {
        if let Some(landmark) = self.world.scratch.landmarks.iter().find(|it| it.place == place) {
            return landmark.position();
        }
        let distance = |human: &Human| human.position.distance_squared(from);
        let player = || self.living_players().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let middle = |thing| self.shape(thing).map(|shape| shape.middle);
        match place {
            Place::Point(point) => Some(point.into()),
            Place::Home => Some(home),
            Place::Player => player().map(|human| raised(human.position, WAIST)),
            Place::Cursor => player().map(|human| self.cursor(human)),
            Place::Human(id) => middle(Thing::Human(self.world.human_with_id(id)?)),
            Place::Prop(id) => middle(Thing::Prop(self.world.prop_with_id(id)?)),
            Place::Crystal(number) => middle(Thing::Crystal(number)),
        }
    }

    fn cursor(self, human: &Human) -> Vec3 {
        let direction = aim(human.yaw, human.pitch);
        let hit = self.world.map.cast(human.eye(), direction, CURSOR_REACH);
        human.eye() + direction * hit.map_or(CURSOR_REACH, |hit| (hit.distance - CURSOR_GAP).max(0.0))
    }
}
