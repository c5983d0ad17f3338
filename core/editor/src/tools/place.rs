//! Placing humans, weapons, props, events, crystals and zones.

use glam::Vec3;
use oxops_content::Crystal;
use oxops_formats::pd1::{self, Point, kind};
use oxops_i18n::Msg;
use oxops_port::window::Key;
use oxops_sim::operators::Zone;

use super::{Drag, Tool, Workbench, next_of};
use crate::document::{Document, Item, Outcome};
use crate::extras::{self, Body, Effect, Piece};
use crate::ids::{Class, Ids, NO_ID};
use crate::pick::Pointer;
use crate::points::{wiring, words};
use crate::sketch::{SELECTED, Sketch};
use crate::space::{snap_angle, yaw_of};
use crate::{operators, placing};

/// The magazines that a new pickup holds.
const MAGAZINES: i32 = 3;
const CRYSTAL_SIZE: Vec3 = Vec3::new(10.0, 20.0, 10.0);
const ZONE_SIZE: Vec3 = Vec3::splat(20.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Player,
    Human,
    Weapon,
    Prop,
    Event,
    Crystal,
    Zone,
    Lamp,
}

impl Thing {
    pub(crate) const ALL: [(Self, Msg); 8] = [
        (Self::Player, words::PLAYER),
        (Self::Human, Msg("editor-point-human")),
        (Self::Weapon, Msg("editor-point-weapon")),
        (Self::Prop, Msg("editor-point-prop")),
        (Self::Event, Msg("editor-point-event")),
        (Self::Crystal, extras::CRYSTAL),
        (Self::Zone, extras::ZONE),
        (Self::Lamp, extras::LAMP),
    ];
}

#[derive(Default)]
pub(super) struct Place {
    at: Option<Vec3>,
}

impl Workbench {
    /// There is only one player, so once it is there a click adds an enemy, and does not move it unasked.
    pub(crate) fn move_on_from_player(&mut self) {
        if self.options.thing == Thing::Player && Ids::new(self.document.points()).marked_player().is_some() {
            self.options.thing = Thing::Human;
        }
    }
}

fn put(bench: &mut Workbench, at: Vec3, yaw: f32) -> Outcome<Item> {
    let (role, Workbench { document, options }) = (bench.role(), bench);
    let plain = |kind, a, b| Point::new(kind, a, b, NO_ID).at(at.into(), yaw);
    let point = match options.thing {
        Thing::Player => wiring::put_player(document, at, yaw),
        Thing::Human => wiring::add_human(document, role, at, yaw),
        Thing::Weapon => {
            let magazine = document.mission().tables.weapon(pd1::byte(options.weapon)).magazine;
            let rounds =
                u8::try_from(magazine.saturating_mul(MAGAZINES)).unwrap_or(u8::MAX).cast_signed().into();
            // Dropped from a little height, it cannot start inside the floor.
            document.add_point(plain(kind::PICKUP, options.weapon, rounds).at((at + Vec3::Y).into(), yaw))
        }
        Thing::Prop => document.add_point(plain(kind::PROP, options.prop, 1)),
        Thing::Event => {
            let selected = document.selected_points().pop();
            let after = selected.filter(|&index| Class::of(&document.points()[index]) == Class::Event);
            wiring::add_event(document, after, options.event, at)
        }
        Thing::Lamp => return placing::hang_lamp(document, at),
        Thing::Crystal | Thing::Zone => return put_extra(document, options.thing, options.effect, at, yaw),
    };
    point.map(Item::Point)
}

fn put_extra(document: &mut Document, thing: Thing, effect: usize, at: Vec3, yaw: f32) -> Outcome<Item> {
    let piece = if thing == Thing::Crystal {
        let crystal = Crystal::new((Vec3::Y * CRYSTAL_SIZE / 2.0).into(), CRYSTAL_SIZE.into());
        Piece { body: Body::Crystal(crystal), effect: None }
    } else {
        let centre = Vec3::Y * ZONE_SIZE / 2.0;
        let effect = operators::offered(false, centre).into_iter().nth(effect).map(Effect::new);
        Piece { body: Body::Zone(Zone { position: centre.into(), size: ZONE_SIZE.into() }), effect }
    };
    let placement = glam::Affine3A::from_translation(at)
        * crate::selection::about(Vec3::ZERO, glam::Affine3A::from_rotation_y(yaw));
    placing::add(document, piece.transformed(placement))
}

/// The yaw toward where the pointer has been dragged from a place.
pub(super) fn aim(at: Vec3, drag: &Drag) -> f32 {
    let toward = Pointer { ctrl: false, ..drag.to }.dragged_to(at).filter(|_| drag.has_moved);
    toward.map_or(0.0, |toward| snap_angle(yaw_of(toward - at)))
}

/// Shows where a press would put something.
pub(super) fn mark_ground(bench: &Workbench, hover: Option<&Pointer>, sketch: &mut Sketch) -> Option<Vec3> {
    let at = bench.ground(hover?)?;
    sketch.circle(at, Vec3::Y, 3.0, SELECTED);
    Some(at)
}

impl Tool for Place {
    fn press(&mut self, bench: &mut Workbench, pointer: &Pointer) {
        self.at = bench.ground(pointer);
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        if let Some(at) = self.at {
            let item = put(bench, at, aim(at, drag))?;
            bench.document.select(item);
        }
        Ok(())
    }

    fn release(&mut self, bench: &mut Workbench, _: &Drag) {
        if self.at.is_some() {
            bench.move_on_from_player();
        }
    }

    fn key(&mut self, bench: &mut Workbench, key: Key) {
        if key == Key::Tab {
            bench.options.thing = next_of(&Thing::ALL, bench.options.thing);
        }
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        mark_ground(bench, hover.filter(|_| drag.is_none()), sketch);
    }
}
