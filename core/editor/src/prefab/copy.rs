//! Making a prefab of the selection.
//!
//! A group goes along if all its blocks do. A trigger, a task or a name goes along if it is about something that is
//! selected and about nothing that is not, and so does the logic that only such ones call on.

use std::collections::{BTreeMap, BTreeSet};

use oxops_content::{Mission, Sidecar};
use oxops_formats::bd1::{BlockFile, TextureName};
use oxops_formats::mif::MissionFile;
use oxops_formats::pd1::{PLAYER_ID, Point, PointFile};
use oxops_formats::text::Source;
use oxops_sim::logic::Label;
use oxops_tables::ADD_ON_PROP;

use super::{Prefab, swap_teams};
use crate::document::{Document, Item, Outcome};
use crate::extras::Extra;
use crate::ids::{Class, Ids, Link};
use crate::references::{self, Names, Part, Reference};
use crate::selection;
use crate::tables::Table;
use crate::things::carry;

/// How something stands to the selection. Of several, the last in this order counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Neither,
    Inside,
    Outside,
}

impl Side {
    fn of(is_inside: bool) -> Self {
        if is_inside { Self::Inside } else { Self::Outside }
    }
}

/// The selection, and what goes with it.
struct Extent<'a> {
    sidecar: &'a Sidecar,
    blocks: Vec<usize>,
    points: Vec<Point>,
    crystals: Vec<usize>,
    lamps: Vec<usize>,
    /// The names of the groups and the zones.
    things: BTreeSet<&'a str>,
    references: BTreeMap<Part, Vec<Reference>>,
    parts: BTreeSet<Part>,
}

impl<'a> Extent<'a> {
    fn of(document: &'a Document) -> Self {
        let (sidecar, blocks) = (&document.mission().sidecar, document.selected_blocks());
        let (ids, chosen) = (Ids::new(document.points()), document.selected_points());
        let humans = chosen.iter().filter(|&&index| Class::of(&ids.points[index]) == Class::Human);
        let infos: BTreeSet<_> = humans.filter_map(|&human| ids.follow(human, Link::INFO)).collect();
        let points = chosen.iter().chain(&infos).map(|&index| ids.points[index]).collect();

        let is_chosen = |block: &u32| blocks.binary_search(&(*block as usize)).is_ok();
        let groups = sidecar.groups.iter().filter(|(_, it)| !it.blocks.is_empty());
        let groups = groups.filter(|(_, group)| group.blocks.iter().all(is_chosen));
        let mut things: BTreeSet<_> = groups.map(|(name, _)| name.as_str()).collect();
        let (mut crystals, mut lamps) = (Vec::new(), Vec::new());
        for extra in document.selected_extras() {
            match extra {
                Extra::Crystal(number) => crystals.push(number),
                Extra::Lamp(number) => lamps.push(number),
                Extra::Zone(place) => things.extend(sidecar.zones.keys().nth(place).map(String::as_str)),
                _ => {}
            }
        }
        let is_whole = (blocks.len(), chosen.len()) == (document.blocks().len(), ids.shown().count());
        let (references, parts) = (references::by_part(sidecar), BTreeSet::new());
        let mut extent = Self { sidecar, blocks, points, crystals, lamps, things, references, parts };
        extent.take_logic(is_whole);
        extent
    }

    fn side(&self, reference: &Reference, is_in_task: bool) -> Side {
        let sidecar = self.sidecar;
        match reference {
            Reference::Block(index) => Side::of(self.blocks.binary_search(index).is_ok()),
            Reference::Crystal(number) => Side::of(self.crystals.contains(number)),
            &Reference::Point(class, id) => {
                let is_it = |point: &Point| point.id == id && class.is_none_or(|it| it == Class::of(point));
                match self.points.iter().any(is_it) {
                    false if (class, id) == (Some(Class::Human), PLAYER_ID) => Side::Neither,
                    is_inside => Side::of(is_inside),
                }
            }
            Reference::Name(Label::Thing, name) if sidecar.names.contains_key(name) => {
                let meant = self.references[&Part::Name(name.clone())].iter();
                let meant = meant.filter(|it| !matches!(it, Reference::Name(..)));
                meant.map(|it| self.side(it, is_in_task)).max().unwrap_or(Side::Neither)
            }
            Reference::Name(Label::Thing, name)
                if sidecar.groups.contains_key(name) || sidecar.zones.contains_key(name) =>
            {
                Side::of(self.things.contains(name.as_str()))
            }
            Reference::Name(Label::Task, name) if !is_in_task => {
                let task = sidecar.tasks.iter().position(|task| task.name == *name);
                task.map_or(Side::Neither, |number| self.side_of_part(&Part::Task(number)))
            }
            _ => Side::Neither,
        }
    }

    fn side_of_part(&self, part: &Part) -> Side {
        let sides = self.references[part].iter().map(|it| self.side(it, matches!(part, Part::Task(_))));
        sides.max().unwrap_or(Side::Neither)
    }

    fn names_in<'p>(&self, parts: impl IntoIterator<Item = &'p Part>) -> Names {
        references::names(parts.into_iter().flat_map(|part| &self.references[part]))
    }

    /// With the `whole` map selected, logic that is about nothing in particular goes along too.
    fn take_logic(&mut self, is_whole: bool) {
        let on =
            |side| self.references.keys().filter(|part| self.side_of_part(part) == side).cloned().collect();
        let [mut taken, mut loose, outside]: [Vec<_>; 3] =
            [Side::Inside, Side::Neither, Side::Outside].map(on);
        let elsewhere = self.names_in(&outside);
        loop {
            let called = self.names_in(&taken);
            let is_called = |part: &mut Part| {
                let ties = |name: &(Label, String)| match (&*part, name.0) {
                    (Part::Trigger(_), Label::Variable | Label::Shown | Label::Task) => false,
                    (Part::Trigger(_), Label::Thing) if self.sidecar.names.contains_key(&name.1) => false,
                    (Part::Trigger(_), _) => !elsewhere.contains(name),
                    (Part::Task(number), label) => {
                        label == Label::Task && self.sidecar.tasks[*number].name == name.1
                    }
                    (Part::Name(_), _) => true,
                };
                is_whole || self.names_in([&*part]).intersection(&called).any(ties)
            };
            let more: Vec<_> = loose.extract_if(.., is_called).collect();
            if more.is_empty() {
                return self.parts = taken.into_iter().collect();
            }
            taken.extend(more);
        }
    }

    /// Leaves in a sidecar either the logic and the groups that go along, or the others.
    fn sift(&self, sidecar: &mut Sidecar, keeps_taken: bool) {
        let stays = |part: Part| self.parts.contains(&part) == keeps_taken;
        let (mut triggers, mut tasks) = (0.., 0..);
        sidecar.triggers.retain(|_| stays(Part::Trigger(triggers.next().unwrap_or_default())));
        sidecar.tasks.retain(|_| stays(Part::Task(tasks.next().unwrap_or_default())));
        sidecar.names.retain(|name, _| stays(Part::Name(name.clone())));
        sidecar.groups.retain(|name, _| self.things.contains(name.as_str()) == keeps_taken);
        let [taken, left] = [true, false].map(|is_taken| {
            self.names_in(self.references.keys().filter(|part| self.parts.contains(part) == is_taken))
        });
        let is_needed = |label, name: &String| {
            let name = (label, name.clone());
            if keeps_taken { taken.contains(&name) } else { !taken.contains(&name) || left.contains(&name) }
        };
        sidecar.operators.retain(|name, _| is_needed(Label::Task, name));
        sidecar.variables.retain(|name, _| is_needed(Label::Variable, name));
    }

    fn sidecar(&self) -> Sidecar {
        let (whole, mut sidecar) = (self.sidecar, Sidecar::default());
        sidecar.crystals = self.crystals.iter().map(|&number| whole.crystals[number]).collect();
        sidecar.lamps = self.lamps.iter().map(|&number| whole.lamps[number]).collect();
        sidecar.zones = whole.zones.clone();
        sidecar.zones.retain(|name, _| self.things.contains(name.as_str()));
        (sidecar.groups, sidecar.names) = (whole.groups.clone(), whole.names.clone());
        (sidecar.operators, sidecar.tasks) = (whole.operators.clone(), whole.tasks.clone());
        (sidecar.variables, sidecar.triggers) = (whole.variables.clone(), whole.triggers.clone());
        self.sift(&mut sidecar, true);
        references::in_sidecar(&mut sidecar, &mut |reference| match reference {
            Reference::Block(index) => *index = self.blocks.partition_point(|other| other < index),
            Reference::Crystal(number) => *number = self.crystals.partition_point(|other| other < number),
            _ => {}
        });
        sidecar
    }
}

/// Drops the textures, the messages and the kinds that a piece of a mission does not use.
fn trim(piece: &mut Mission) {
    let slots = piece.textures.len();
    let faces = piece.blocks.blocks.iter().flat_map(|block| block.faces);
    let worn: BTreeSet<_> = faces.filter_map(|face| face.slot(slots)).collect();
    for slot in (0..slots).filter(|slot| !worn.contains(slot)) {
        (piece.textures[slot], piece.blocks.textures[slot]) = (None, TextureName::default());
    }
    let used = references::of_mission(piece);
    for (number, text) in piece.messages.iter_mut().enumerate() {
        if !used.contains(&Reference::Message(number)) {
            text.clear();
        }
    }
    if !used.contains(&Reference::Kind(Table::Prop, ADD_ON_PROP.into())) {
        (piece.prop, piece.description.prop_file) = (None, None);
    }
    let kinds = used.iter().filter_map(|reference| match *reference {
        Reference::Kind(table, id) => Some((table, id)),
        _ => None,
    });
    piece.sidecar.tables = carry::rows_for(&piece.tables, kinds);
}

fn is_marker(item: &Item) -> bool {
    matches!(item, Item::Extra(Extra::Spot(..)))
}

impl Prefab {
    /// Whether anything is selected that a copy can hold. A marker of logic is nothing without its trigger.
    pub(crate) fn can_copy(document: &Document) -> bool {
        !document.selection.iter().all(is_marker)
    }

    pub(crate) fn copy(document: &Document) -> Option<Self> {
        if !Self::can_copy(document) {
            return None;
        }
        let (whole, extent) = (document.mission(), Extent::of(document));
        let mut description = MissionFile::new("prefab", "prefab.bd1", "prefab.pd1");
        (description.sky, description.source) = (1, Source::new(whole.encoding));
        description.prop_file.clone_from(&whole.description.prop_file);
        let mut piece = Mission {
            description,
            blocks: BlockFile {
                textures: whole.blocks.textures.clone(),
                blocks: extent.blocks.iter().map(|&index| document.blocks()[index]).collect(),
                trailing: Vec::new(),
            },
            points: PointFile { points: extent.points.clone(), ..PointFile::default() },
            sidecar: extent.sidecar(),
            script: None,
            digests: Vec::new(),
            ..whole.clone()
        };
        trim(&mut piece);
        swap_teams(&mut piece, whole);

        let mut shared = extent.names_in(extent.references.keys().filter(|it| !extent.parts.contains(it)));
        // What it declares itself is its own, whoever else speaks of it.
        shared.retain(|(label, name)| match label {
            Label::Thing => !extent.things.contains(name.as_str()) && !piece.sidecar.names.contains_key(name),
            Label::Task => false,
            Label::Trigger => piece.sidecar.triggers.iter().all(|trigger| trigger.name != *name),
            _ => true,
        });
        Some(Self { shared: Some(shared), ..Self::new(piece) })
    }

    /// Removes the selection with all that a copy of it takes along. A paste then gives each its name back.
    pub(crate) fn cut(document: &mut Document) -> Outcome {
        let mut rest = document.mission().sidecar.clone();
        Extent::of(document).sift(&mut rest, false);
        // Logic that stays may need a task that would go.
        if rest.logic().check(&rest.plan()).is_ok() {
            document.selection.retain(|item| !is_marker(item));
            document.change_sidecar(|sidecar| *sidecar = rest);
        }
        selection::remove(document)
    }
}
