//! Putting a prefab into the open mission.

use glam::{Affine3A, Vec3};
use oxops_content::{Mission, Sidecar, free_name};
use oxops_formats::pd1::event;
use oxops_i18n::Msg;
use oxops_sim::groups::Axis;
use oxops_sim::logic::{Label, Value};

use super::{Prefab, numbering, swap_teams, textures};
use crate::document::{Document, Edit, FULL, Item, Outcome, Refusal, Selection};
use crate::extras::{self, Body, Extra};
use crate::references::{self, Names, Reference};
use crate::space::{facing, yaw_of};
use crate::things::carry::KindImporter;
use crate::triggers::{self, labels, phrases, spots};
use crate::{blocks, media, points, selection};

const NO_FREE_MESSAGE: Refusal = Refusal(Msg("editor-refused-messages"));

/// Moves all of a mission, and turns it about the vertical.
pub(super) fn place(mission: &mut Mission, placement: Affine3A) {
    if placement == Affine3A::IDENTITY {
        return;
    }
    for block in &mut mission.blocks.blocks {
        block.vertices = blocks::corners(block).map(|corner| placement.transform_point3(corner).into());
    }
    mission.points.points.iter_mut().for_each(|point| points::transform(point, placement, true));
    let sidecar = &mut mission.sidecar;
    let moved = |body| extras::Piece { body, effect: None }.transformed(placement).body;
    for crystal in &mut sidecar.crystals {
        if let Body::Crystal(new) = moved(Body::Crystal(*crystal)) {
            *crystal = new;
        }
    }
    for zone in sidecar.zones.values_mut() {
        if let Body::Zone(new) = moved(Body::Zone(*zone)) {
            *zone = new;
        }
    }
    for lamp in &mut sidecar.lamps {
        lamp.position = placement.transform_point3(lamp.position.into()).into();
    }
    // A hinge that lies level takes the nearest axis.
    for group in sidecar.groups.values_mut().filter(|group| group.axis != Axis::Y) {
        let hinge = placement.transform_vector3(if group.axis == Axis::X { Vec3::X } else { Vec3::Z });
        let (axis, along) =
            if hinge.x.abs() >= hinge.z.abs() { (Axis::X, hinge.x) } else { (Axis::Z, hinge.z) };
        (group.axis, group.turn) = (axis, group.turn * along.signum());
    }
    turn_facings(sidecar, placement);
    references::in_sidecar(sidecar, &mut |reference| match reference {
        Reference::Place(place) => *place = placement.transform_point3(*place),
        // Adding zero turns -0 into 0.
        Reference::Direction(way) => *way = placement.transform_vector3(*way) + 0.0,
        _ => {}
    });
}

/// Turns each `facing` that logic writes, and gives one to what it adds at a bare place, which would face north.
fn turn_facings(sidecar: &mut Sidecar, placement: Affine3A) {
    if placement.transform_vector3(Vec3::Z) == Vec3::Z {
        return;
    }
    let turned =
        |degrees: f32| yaw_of(placement.transform_vector3(facing(degrees.to_radians()))).to_degrees();
    let (mut written, mut bare) = (Vec::new(), Vec::new());
    phrases::each(sidecar, &mut |site| {
        let degrees = site.value.as_number().filter(|_| site.name == "facing");
        written.extend(degrees.map(|degrees| (site.at, triggers::number(turned(degrees as f32)))));
    });
    for spot in spots::owners(sidecar).flat_map(|owner| spots::of(sidecar, owner)).filter(|it| it.spawns()) {
        bare.extend(spot.beside("facing").filter(|at| at.get(sidecar) == Value::None));
    }
    let bare = bare.into_iter().map(|at| (at, triggers::number(turned(0.0))));
    written.into_iter().chain(bare).for_each(|(at, degrees)| at.set(sidecar, degrees));
}

/// A new name for each of a prefab's `own` that is `taken`.
fn fresh_names(own: Names, mut taken: Names) -> Vec<(Label, String, String)> {
    let clashing: Vec<_> = own.intersection(&taken).cloned().collect();
    taken.extend(own);
    let renamed = clashing.into_iter().map(|(label, old)| {
        let new = free_name(&old, |name| taken.contains(&(label, name.to_owned())));
        taken.insert((label, new.clone()));
        (label, old, new)
    });
    renamed.collect()
}

fn rename_operator(sidecar: &mut Sidecar, old: &str, new: &str) {
    if let Some(operator) = sidecar.operators.remove(old) {
        sidecar.operators.insert(new.to_owned(), operator);
        let uses = sidecar.tasks.iter_mut().flat_map(|task| &mut task.operators);
        uses.filter(|name| *name == old).for_each(|name| new.clone_into(name));
    }
}

/// The number of a message with this text, which is added if there is none.
fn message_for(document: &mut Document, text: &str) -> Outcome<usize> {
    let messages = &document.mission().messages;
    if let Some(number) = messages.iter().position(|own| own == text) {
        return Ok(number);
    }
    let is_shown =
        |number| document.points().iter().any(|it| (it.kind, it.a) == (event::MESSAGE, number as i32));
    let free = (0..messages.len()).find(|&number| messages[number].is_empty() && !is_shown(number));
    let number = free.ok_or(NO_FREE_MESSAGE)?;
    document.apply(Edit::Message(number, text.to_owned()));
    Ok(number)
}

/// Gives the document the kinds, the messages and the sounds of a piece from another mission, and makes the piece
/// name them.
fn bring_belongings(document: &mut Document, piece: &mut Mission) -> Outcome {
    let from = piece.clone();
    let (mut importer, mut outcome) = (KindImporter::new(&from), Ok(()));
    references::change(piece, &mut |reference| {
        outcome = outcome.and_then(|()| match reference {
            Reference::Kind(table, id) => importer.kind(document, *table, *id).map(|new| *id = new),
            Reference::Message(number) if let Some(text) = from.messages.get(*number) => {
                message_for(document, text).map(|new| *number = new)
            }
            _ => Ok(()),
        });
    });
    piece.sidecar.tables.clear();
    media::change_paths(&mut piece.sidecar, &mut |path| *path = media::bring(document, &from.layers, path));
    outcome.and_then(|()| importer.finish(document))
}

/// Adds a sidecar whose names are new, and says what of it can be selected.
fn add_sidecar(document: &mut Document, piece: &Sidecar) -> Outcome<Vec<Extra>> {
    // Read back, its values are as any file's would be.
    let piece = Sidecar::read("", piece.write().as_bytes()).map_err(|_| FULL)?;
    if piece == Sidecar::default() {
        return Ok(Vec::new());
    }
    let old = &document.mission().sidecar;
    let (crystals, lamps) = (old.crystals.len(), old.lamps.len());
    let zones: Vec<_> = piece.zones.keys().cloned().collect();
    document.change_sidecar(|sidecar| {
        sidecar.crystals.extend(piece.crystals);
        sidecar.lamps.extend(piece.lamps);
        sidecar.groups.extend(piece.groups);
        sidecar.zones.extend(piece.zones);
        sidecar.operators.extend(piece.operators);
        sidecar.tasks.extend(piece.tasks);
        sidecar.names.extend(piece.names);
        sidecar.triggers.extend(piece.triggers);
        for (name, value) in piece.variables {
            sidecar.variables.entry(name).or_insert(value);
        }
    });
    document.check_sidecar()?;
    let sidecar = &document.mission().sidecar;
    let zones = zones.into_iter().map(|name| Extra::Zone(sidecar.zones.range(..name).count()));
    let crystals = (crystals..sidecar.crystals.len()).map(Extra::Crystal);
    Ok(crystals.chain(zones).chain((lamps..sidecar.lamps.len()).map(Extra::Lamp)).collect())
}

impl Prefab {
    /// Adds it, moved and turned about the vertical, and selects it.
    pub(crate) fn paste(&self, document: &mut Document, placement: Affine3A) -> Outcome {
        selection::check_reach(self.bounds, placement)?;
        let (mut piece, is_native) = (self.mission.clone(), self.shared.is_some());
        place(&mut piece, placement);
        swap_teams(&mut piece, document.mission());
        if is_native {
            piece.sidecar.tables.clear();
        } else {
            bring_belongings(document, &mut piece)?;
        }

        let (first_block, first_crystal) =
            (document.blocks().len(), document.mission().sidecar.crystals.len());
        let mut pasted = Selection::new();
        for block in textures::dressed(document, &piece)? {
            pasted.insert(Item::Block(document.add_block(block)?));
        }
        let used = references::of_sidecar(&piece.sidecar);
        let (points, ids) = numbering::renumbered(document, &piece.points.points, &used, is_native)?;
        for point in points {
            pasted.insert(Item::Point(document.add_point(point)?));
        }

        if piece.sidecar != Sidecar::default() {
            let mut own = references::names(&used);
            own.retain(|name| self.shared.as_ref().is_none_or(|shared| !shared.contains(name)));
            let mut renamed = fresh_names(own, declared_names(&document.mission().sidecar, is_native));
            // A countdown takes its timer along.
            renamed.sort_by_key(|(label, ..)| *label != Label::Shown);
            for (label, old, new) in renamed {
                labels::rename_in(&mut piece.sidecar, label, &old, &new);
                if label == Label::Task {
                    rename_operator(&mut piece.sidecar, &old, &new);
                }
            }
            references::in_sidecar(&mut piece.sidecar, &mut |reference| match reference {
                Reference::Block(index) => *index += first_block,
                Reference::Crystal(number) => *number += first_crystal,
                Reference::Point(class, id) => *id = ids.get(*class, *id).unwrap_or(*id),
                _ => {}
            });
            pasted.extend(add_sidecar(document, &piece.sidecar)?.into_iter().map(Item::Extra));
        }
        document.selection = pasted;
        Ok(())
    }
}

/// The names that a paste must keep clear of. What `is_native` may have been cut, and then takes back the name by
/// which the logic that stayed still calls it.
fn declared_names(sidecar: &Sidecar, is_native: bool) -> Names {
    let mut names = references::names(&references::of_sidecar(sidecar));
    if is_native {
        let spawned = sidecar.mentions().into_iter();
        let spawned = spawned.filter(|it| it.kind == oxops_sim::logic::Type::NewName(Label::Thing));
        let spawned: Vec<_> = spawned.map(|mention| mention.value.to_words()).collect();
        names.retain(|(label, name)| match label {
            Label::Thing => {
                sidecar.groups.contains_key(name)
                    || sidecar.means_something_else(name)
                    || spawned.contains(name)
            }
            Label::Trigger => sidecar.triggers.iter().any(|trigger| trigger.name == *name),
            _ => true,
        });
    }
    names
}
