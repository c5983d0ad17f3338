//! Leaving out of a keyframe what is as it was in the one before.

use oxops_formats::pd1::Point;

use crate::record::{Malformed, Stored};
use crate::world::State;
use crate::{Human, Pool, Prop, Weapon, record};

/// The parts of a state that are large, and mostly at rest.
#[derive(Clone, Debug)]
pub(crate) struct Base {
    humans: Pool<Human>,
    weapons: Pool<Weapon>,
    props: Pool<Prop>,
    points: Vec<Point>,
}

impl From<State> for Base {
    fn from(State { humans, weapons, props, points, .. }: State) -> Self {
        Self { humans, weapons, props, points }
    }
}

/// What a state lacks, and takes from its [`Base`]. A pool has a bit for each slot.
#[derive(Default)]
pub(super) struct Unchanged {
    humans: Vec<u8>,
    weapons: Vec<u8>,
    props: Vec<u8>,
    points: bool,
}

record!(Unchanged {} unchecked { 0 humans: Vec<u8>, 1 weapons: Vec<u8>, 2 props: Vec<u8>, 3 points: bool });

impl Unchanged {
    /// Takes out of a state what its base has too.
    pub(super) fn take_from(state: &mut State, base: &Base) -> Self {
        let points = are_same(&state.points, &base.points);
        if points {
            state.points.clear();
        }
        Self {
            humans: take_slots(&mut state.humans, &base.humans),
            weapons: take_slots(&mut state.weapons, &base.weapons),
            props: take_slots(&mut state.props, &base.props),
            points,
        }
    }

    /// Puts it back. It may come from anywhere.
    pub(super) fn restore(&self, state: &mut State, base: Option<Base>) -> Result<(), Malformed> {
        let Some(base) = base else { return self.is_blank().then_some(()).ok_or(Malformed::GARBLED) };
        if self.points {
            state.points = base.points;
        }
        restore_slots(&self.humans, &mut state.humans, base.humans)?;
        restore_slots(&self.weapons, &mut state.weapons, base.weapons)?;
        restore_slots(&self.props, &mut state.props, base.props)
    }
}

/// The checksum tells 0 from -0, and `==` covers what does not affect play.
fn are_same<T: Stored + PartialEq>(new: &T, old: &T) -> bool {
    new == old && new.checksum() == old.checksum()
}

fn take_slots<T: Stored + PartialEq>(pool: &mut Pool<T>, base: &Pool<T>) -> Vec<u8> {
    let mut bits = vec![0; pool.slots().min(base.slots()).div_ceil(8)];
    for (number, (slot, old)) in pool.slots.iter_mut().zip(&base.slots).enumerate() {
        let taken = slot.value.take_if(|new| old.value.as_ref().is_some_and(|old| are_same(&*new, old)));
        bits[number / 8] |= u8::from(taken.is_some()) << (number % 8);
    }
    bits
}

fn restore_slots<T>(bits: &[u8], pool: &mut Pool<T>, mut base: Pool<T>) -> Result<(), Malformed> {
    let numbers = 0..pool.slots().min(bits.len().saturating_mul(8));
    for number in numbers.filter(|number| bits[number / 8] >> (number % 8) & 1 == 1) {
        pool.slots[number].value = Some(base.remove_at(number).ok_or(Malformed::GARBLED)?);
    }
    Ok(())
}
