//! Filling in a field by a click in a view.

use std::rc::Rc;

use glam::Vec3;
use oxops_i18n::Msg;
use oxops_sim::logic::{Label, Type, Value};

use super::UNDO_LABEL;
use crate::document::{Document, Item, Outcome};
use crate::extras::Extra;
use crate::ids::Class;
use crate::logic::recipes::{self, Picked};
use crate::logic::{self, motion, names};
use crate::model::Editor;
use crate::pick::{self, Hit, Pointer};
use crate::points::wiring;
use crate::space::Ray;
use crate::triggers::address::{Address, Key};
use crate::triggers::{self, labels, members, phrases, spots};
use crate::{blocks, groups};

/// The largest block that is taken for a thing of its own, and not for a wall or a floor.
const HANDY: f32 = 24.0;
/// How high a switch is put on a wall that is clicked from above, and how near to it that click must be.
const SWITCH_HEIGHT: f32 = 15.0;
const NEAR_WALL: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Want {
    Argument(Type),
    Switch,
    Objective,
    Exit,
    Ground,
}

type Apply = Rc<dyn Fn(&mut Editor, Picked, bool) -> Outcome>;

/// A click that is being waited for.
pub(super) struct Picking {
    want: Want,
    /// It is given whether Shift is held.
    apply: Apply,
    /// Any other edit ends it, since its field may then be gone.
    edits: [u64; 3],
}

fn edits(document: &Document) -> [u64; 3] {
    let revision = document.revision();
    [revision.blocks, revision.points, revision.rest]
}

/// Whether a click can give a value of a type.
pub(super) fn is_pickable(kind: Type) -> bool {
    kind.is_for_things() || matches!(kind, Type::Path | Type::Event | Type::Name(Label::Zone | Label::Group))
}

impl Want {
    fn hint(self) -> Msg {
        match self {
            Self::Switch => Msg("logic-pick-switch"),
            Self::Objective => Msg("logic-pick-objective"),
            Self::Exit => Msg("logic-pick-exit"),
            Self::Ground => Msg("logic-pick-ground"),
            Self::Argument(Type::Humans | Type::Audience) => Msg("logic-pick-human"),
            Self::Argument(Type::Props) => Msg("logic-pick-prop"),
            Self::Argument(Type::Place) => Msg("logic-pick-place"),
            Self::Argument(Type::Path) => Msg("logic-pick-path"),
            Self::Argument(Type::Event) => Msg("logic-pick-event"),
            Self::Argument(Type::Name(Label::Zone)) => Msg("logic-pick-zone"),
            Self::Argument(Type::Name(_)) => Msg("logic-pick-group"),
            Self::Argument(_) => Msg("logic-pick-thing"),
        }
    }

    fn takes(self, document: &Document, item: Item) -> bool {
        let sidecar = &document.mission().sidecar;
        let kind = match self {
            Self::Argument(kind) => kind,
            Self::Switch | Self::Objective => Type::Things,
            Self::Exit | Self::Ground => return false,
        };
        let is_any = matches!(kind, Type::Things | Type::Place);
        let is_human = is_any && self != Self::Switch || matches!(kind, Type::Humans | Type::Audience);
        match item {
            Item::Point(index) => match Class::of(&document.points()[index]) {
                Class::Human => is_human,
                Class::Prop => is_any || kind == Type::Props,
                Class::Pickup => is_any && self != Self::Switch,
                Class::Path => kind == Type::Path,
                Class::Event => kind == Type::Event,
                Class::Info | Class::Unknown => false,
            },
            Item::Extra(Extra::Zone(_)) => is_human || kind == Type::Name(Label::Zone),
            Item::Extra(Extra::Crystal(_)) => is_any && self != Self::Objective,
            Item::Extra(Extra::Spot(owner, nth)) => spots::get(sidecar, owner, nth).is_some_and(|spot| {
                spot.spawns() && kind != Type::Place && is_human || spot.word.is_none() && is_any
            }),
            Item::Extra(Extra::Lamp(_)) => false,
            Item::Block(index) => {
                let is_handy = blocks::bounds(&document.blocks()[index]).size().max_element() <= HANDY;
                let moves = motion::group_of(sidecar, index).is_some();
                match self {
                    Self::Argument(Type::Things | Type::Name(Label::Group)) => true,
                    Self::Switch => is_handy && !moves,
                    _ => is_any && (is_handy || moves),
                }
            }
        }
    }

    fn takes_ground(self) -> bool {
        !matches!(self, Self::Argument(kind) if !matches!(kind, Type::Place | Type::Name(Label::Zone)))
    }
}

/// The wall that a hit is on, if it is on one.
fn wall(document: &Document, hit: &Hit) -> Option<Picked> {
    let Item::Block(index) = hit.item else { return None };
    let normal = blocks::normal(&blocks::corners(&document.blocks()[index]), hit.face);
    let is_still = motion::group_of(&document.mission().sidecar, index).is_none();
    (normal.y.abs() < 0.1 && is_still).then_some(Picked::Wall(hit.point, normal))
}

/// The value of a type that stands for what was clicked. Names, ids, zones and groups are made as needed.
pub(super) fn value_of(document: &mut Document, kind: Type, picked: Picked) -> Outcome<Value> {
    Ok(match (kind, picked) {
        (Type::Path | Type::Event, Picked::Item(Item::Point(index))) => {
            wiring::id_of(document, index)?.into()
        }
        (Type::Name(Label::Group), Picked::Item(item @ Item::Block(index))) => {
            match groups::of_block(&document.mission().sidecar, index) {
                Some(name) => name.into(),
                None => {
                    document.select(item);
                    groups::make(document, "group")?.into()
                }
            }
        }
        (_, Picked::Item(item)) => names::give(document, item, None)?.into(),
        (Type::Name(_), Picked::Ground(at) | Picked::Wall(at, _)) => recipes::add_zone(document, at)?.into(),
        (_, Picked::Ground(at) | Picked::Wall(at, _)) => triggers::point(at),
    })
}

impl Editor {
    fn picking(&self) -> Option<&Picking> {
        self.logic.picking.as_ref().filter(|picking| picking.edits == edits(self.document()))
    }

    /// What the author is being asked to click.
    pub(crate) fn pick_hint(&self) -> Option<Msg> {
        self.picking().map(|picking| picking.want.hint())
    }

    /// Stops waiting for a click, and says whether one was being waited for.
    pub(crate) fn cancel_pick(&mut self) -> bool {
        let was_picking = self.picking().is_some();
        self.logic.picking = None;
        was_picking
    }

    pub(super) fn ask_for(
        &mut self,
        want: Want,
        apply: impl Fn(&mut Self, Picked, bool) -> Outcome + 'static,
    ) {
        self.logic.picking = Some(Picking { want, apply: Rc::new(apply), edits: edits(self.document()) });
    }

    /// Asks for an argument. With Shift a click adds to its things, and it goes on asking.
    pub(super) fn ask_for_argument(&mut self, at: Address, kind: Type) {
        self.ask_for(Want::Argument(kind), move |editor, picked, adds| {
            let (document, adds) = (&mut editor.bench.document, adds && kind.is_for_things());
            let value = match (&at.root, picked) {
                // A name cannot stand for another name.
                (triggers::address::Root::Name(_), Picked::Item(item)) => {
                    names::own_selector(document, item)?
                }
                _ => value_of(document, kind, picked)?,
            };
            logic::edit(document, |sidecar| match adds {
                true if members(&at.get(sidecar)).contains(&value) => {}
                true => drop(at.push(sidecar, value)),
                false => at.set(sidecar, value),
            })?;
            match adds {
                true => editor.ask_for_argument(at.clone(), kind),
                false => editor.ask_for_missing(&at.parent()),
            }
            Ok(())
        });
    }

    /// Asks for the first thing that is yet to be chosen within a phrase.
    pub(super) fn ask_for_missing(&mut self, phrase: &Address) {
        let (sidecar, mut missing) = (self.sidecar(), None);
        phrases::each(sidecar, &mut |site| {
            let is_missing = match site.kind {
                Type::Name(label) => {
                    site.value.as_text() == Some(labels::stem(label))
                        && labels::known(sidecar, label).is_empty()
                }
                Type::Path | Type::Event => *site.value == crate::ids::NO_ID.into(),
                _ => *site.value == triggers::UNCHOSEN,
            };
            let is_inside = site.at.is_within(phrase) && !matches!(site.at.keys.last(), Some(Key::Item(_)));
            if is_missing && is_inside && is_pickable(site.kind) && missing.is_none() {
                missing = Some((site.at, site.kind));
            }
        });
        if let Some((at, kind)) = missing {
            self.ask_for_argument(at, kind);
        }
    }

    /// What a click would pick.
    pub(super) fn candidate(&self, pointer: &Pointer) -> Option<Picked> {
        let (want, document, options) = (self.picking()?.want, self.document(), &self.bench.options);
        let hits = pick::all(document, pointer);
        let front = hits.iter().position(|hit| matches!(hit.item, Item::Block(_)));
        let seen = &hits[..front.map_or(hits.len(), |front| front + 1)];
        // From above, a door lies under its lintel.
        let is_mover = |hit: &&Hit| {
            let moves = |index| motion::group_of(&document.mission().sidecar, index).is_some();
            pointer.view.is_flat() && matches!(hit.item, Item::Block(index) if moves(index))
        };
        let markers = &seen[..front.unwrap_or(seen.len())];
        let mut in_order = markers.iter().chain(hits.iter().filter(is_mover)).chain(seen.last());
        if let Some(hit) = in_order.find(|hit| want.takes(document, hit.item)) {
            return Some(Picked::Item(hit.item));
        }
        let ground =
            pick::ground(document, pointer, options.grid, options.focus).filter(|_| want.takes_ground())?;
        let beside = || {
            let ways = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];
            // A click on the wall itself means its nearer side, of those that have a floor to stand on.
            let (clicked, start) = (pointer.dragged_to(ground)?, ground + Vec3::Y * SWITCH_HEIGHT);
            let mut sides = ways.map(|way| start + way * NEAR_WALL / 2.0);
            sides.sort_by(|one, other| one.distance(clicked).total_cmp(&other.distance(clicked)));
            let is_clear = |at| ways.into_iter().all(|way| !pick::is_buried(document, at + way * 0.1));
            let has_floor = |at| pick::footing(document, Ray::down_from(at)).is_some();
            let origin = [start].into_iter().chain(sides).find(|&at| is_clear(at) && has_floor(at))?;
            let rays = ways.map(|direction| Ray { origin, direction });
            let hits = rays.into_iter().filter_map(|ray| pick::footing(document, ray));
            wall(
                document,
                &hits
                    .filter(|it| it.distance < NEAR_WALL)
                    .min_by(|a, b| a.distance.total_cmp(&b.distance))?,
            )
        };
        let on_wall = match (want, pointer.view.is_flat()) {
            (Want::Switch, false) => seen.last().and_then(|hit| wall(document, hit)),
            (Want::Switch, true) => beside(),
            _ => None,
        };
        on_wall.or(Some(Picked::Ground(ground)))
    }

    /// Takes a press for the field that is waiting for one, and says whether there is such a field.
    pub(in crate::model) fn pick_for_logic(&mut self, pointer: &Pointer) -> bool {
        let Some(apply) = self.picking().map(|picking| Rc::clone(&picking.apply)) else { return false };
        let Some(picked) = self.candidate(pointer) else {
            self.refusal = Some(names::UNFIT);
            return true;
        };
        self.logic.picking = None;
        self.refusal = apply(self, picked, pointer.shift).err();
        match self.refusal {
            Some(_) => self.bench.document.roll_back(),
            None => self.bench.document.commit(UNDO_LABEL),
        }
        true
    }
}
