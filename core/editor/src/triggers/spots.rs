//! The places that logic writes out, such as where humans appear or a camera stands. Each has a marker.

use glam::Vec3;
use oxops_content::Sidecar;
use oxops_sim::logic::{Label, Type, Value, Word};

use super::address::{Address, Key, Root};
use super::phrases::{self, Site};
use super::{UNCHOSEN, as_point, members, number, point};

/// A trigger by its place, or a name by its place in the order of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Owner {
    Trigger(usize),
    Name(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Spot {
    /// It is always an item of its argument.
    pub(crate) at: Address,
    pub(crate) position: Vec3,
    pub(crate) word: Option<&'static Word>,
    /// The name of its parameter.
    pub(crate) key: &'static str,
    is_needed: bool,
}

pub(crate) fn owners(sidecar: &Sidecar) -> impl Iterator<Item = Owner> + use<> {
    (0..sidecar.triggers.len()).map(Owner::Trigger).chain((0..sidecar.names.len()).map(Owner::Name))
}

pub(crate) fn of(sidecar: &Sidecar, owner: Owner) -> Vec<Spot> {
    let mut spots = Vec::new();
    let mut visit = |Site { at, word, name, kind, is_needed, value }: Site<'_>| {
        for (place, member) in members(value).iter().enumerate().filter(|_| kind.is_for_things()) {
            let spot = |position| Spot { at: at.item(place), position, word, key: name, is_needed };
            spots.extend(as_point(member).map(spot));
        }
    };
    match owner {
        Owner::Trigger(number) => phrases::each_in(sidecar, number, &mut visit),
        Owner::Name(place) => {
            if let Some((name, value)) = sidecar.names.iter().nth(place) {
                let at = Root::Name(name.clone()).into();
                visit(Site { at, word: None, name: "", kind: Type::Place, is_needed: true, value });
            }
        }
    }
    spots
}

pub(crate) fn get(sidecar: &Sidecar, owner: Owner, nth: usize) -> Option<Spot> {
    of(sidecar, owner).into_iter().nth(nth)
}

impl Spot {
    /// Where another argument of its step is.
    pub(crate) fn beside(&self, key: &'static str) -> Option<Address> {
        let word = self.word.filter(|word| word.parameters.iter().skip(1).any(|it| it.name == key))?;
        Some(self.at.step()?.and(Key::Argument(word, key)))
    }

    /// Whether its step adds things there, which can be named.
    pub(crate) fn spawns(&self) -> bool {
        let names = |word: &Word| word.parameters.iter().any(|it| it.kind == Type::NewName(Label::Thing));
        self.word.is_some_and(|word| word.gives.is_some() && names(word))
    }

    /// Its own name, or that of what appears there.
    pub(crate) fn name(&self, sidecar: &Sidecar) -> Option<String> {
        match &self.at.root {
            Root::Name(name) => Some(name.clone()),
            _ => self.beside("name").filter(|_| self.spawns())?.get(sidecar).as_text().map(str::to_owned),
        }
    }

    /// In degrees, which way what is put there faces.
    pub(crate) fn facing(&self, sidecar: &Sidecar) -> f32 {
        self.beside("facing").and_then(|at| at.get(sidecar).as_number()).unwrap_or_default() as f32
    }

    pub(crate) fn put(&self, sidecar: &mut Sidecar, position: Vec3, facing: f32) {
        if position != self.position {
            self.at.set(sidecar, point(position));
        }
        if let Some(at) = self.beside("facing").filter(|_| facing != self.facing(sidecar)) {
            at.set(sidecar, number(facing));
        }
    }
}

/// Removes spots, which are in the order of [`of`]. A shot or a step that cannot do without one goes with it.
pub(crate) fn remove(sidecar: &mut Sidecar, spots: &[Spot]) {
    let mut gone: Vec<Address> = Vec::new();
    for spot in spots.iter().rev() {
        let argument = spot.at.parent();
        if gone.iter().any(|it| spot.at.is_within(it)) {
            continue;
        } else if members(&argument.get(sidecar)).len() > 1 {
            spot.at.remove(sidecar);
            continue;
        }
        let (holder, is_in_row) = (argument.parent(), matches!(argument.keys.last(), Some(Key::Entry(_))));
        let doomed = match spot.at.step() {
            _ if is_in_row && holder.parent().get(sidecar).items().len() > 1 => Some(holder),
            step => step.filter(|step| is_in_row || *step == holder),
        };
        match doomed.filter(|_| spot.is_needed) {
            Some(doomed) => {
                doomed.remove(sidecar);
                gone.push(doomed);
            }
            None => argument.set(sidecar, if spot.is_needed { UNCHOSEN } else { Value::None }),
        }
    }
}
