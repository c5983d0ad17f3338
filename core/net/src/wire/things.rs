//! The updates of humans and items, which are most of what a server sends.
//!
//! A packet lists their keys in order, by the gaps between them, and then says how each has changed. An update of
//! somebody who runs and turns takes about four bytes.

use super::bits::{Reader, Writer};
use super::delta;
use super::records::{Class, Key, TURN, Thing};

/// A rough update gives a place and an aim in so many steps: to a unit, and to 2.8 degrees.
const ROUGH: i32 = 4;
const GAP_ORDER_BITS: u32 = 4;
/// The orders of the codes for a change of place, of yaw and of pitch, in an exact update. Those of a first one,
/// whose place is from the client's own, are larger.
const ORDERS: [u32; 3] = [6, 5, 3];
const FIRST_ORDERS: [u32; 3] = [11, 8, 3];
const KEYS_ORDER: u32 = 4;
const SHOTS_ORDER: u32 = 2;

/// Writes keys, which must be sorted.
pub(crate) fn write_keys(out: &mut Writer, keys: impl Iterator<Item = Key> + Clone) {
    for class in Class::ALL {
        let slots = keys.clone().filter(|key| key.class() == class).map(|key| key.slot() as u32);
        let (count, last) = slots.clone().fold((0, 0), |(count, _), slot| (count + 1, slot));
        out.number(count, 0);
        let Some(mean_gap) = last.checked_div(count) else { continue };
        let (order, mut next) = (mean_gap.max(1).ilog2().min((1 << GAP_ORDER_BITS) - 1), 0);
        out.bits(order.into(), GAP_ORDER_BITS);
        slots.for_each(|slot| out.number(slot - std::mem::replace(&mut next, slot + 1), order));
    }
}

/// Undoes [`write_keys`].
pub(crate) fn read_keys(packet: &mut Reader) -> Option<Vec<Key>> {
    let mut keys = Vec::new();
    for class in Class::ALL {
        let count = packet.number(0)?;
        let (order, mut next) = (if count > 0 { packet.bits(GAP_ORDER_BITS)? as u32 } else { 0 }, 0);
        for _ in 0..count {
            let slot = packet.number(order)?.checked_add(next).filter(|&slot| slot < Key::SLOTS)?;
            keys.push(Key::new(class, slot as usize));
            next = slot + 1;
        }
    }
    Some(keys)
}

/// An angle in steps, within half a turn of 0.
fn wrapped(steps: i32) -> i32 {
    steps.wrapping_add(TURN / 2).rem_euclid(TURN) - TURN / 2
}

/// How a thing has moved and turned, in steps of `grain`: along X and Z, in yaw and in pitch.
struct Motion {
    grain: i32,
    steps: [i32; 4],
}

impl Motion {
    fn between(old: &Thing, new: &Thing, grain: i32) -> Self {
        let [x, z] = [new.x.wrapping_sub(old.x), new.z.wrapping_sub(old.z)];
        let [yaw, pitch] = [new.yaw.wrapping_sub(old.yaw), new.pitch.wrapping_sub(old.pitch)].map(wrapped);
        Self { grain, steps: [x, z, yaw, pitch].map(|steps| steps.wrapping_add(grain / 2).div_euclid(grain)) }
    }

    fn applied_to(&self, old: &Thing) -> Thing {
        let moved = |from: i32, axis: usize| from.wrapping_add(self.steps[axis].wrapping_mul(self.grain));
        let [yaw, pitch] = [moved(old.yaw, 2), moved(old.pitch, 3)].map(wrapped);
        Thing { x: moved(old.x, 0), z: moved(old.z, 1), yaw, pitch, ..*old }
    }
}

fn orders(is_first: bool, grain: i32) -> [u32; 3] {
    if is_first { FIRST_ORDERS } else { ORDERS }.map(|order| order - grain.ilog2())
}

/// Writes how a thing differs from a baseline, or else from `blank`. Gives it as the client will have it, which is
/// never more than half a step off, however many rough updates there have been.
pub(crate) fn write(
    out: &mut Writer,
    baseline: Option<Thing>,
    blank: &Thing,
    thing: &Thing,
    is_rough: bool,
) -> Thing {
    let (old, grain) = (baseline.unwrap_or(*blank), if out.flag(is_rough) { ROUGH } else { 1 });
    let motion = Motion::between(&old, thing, grain);
    let ([x, z, yaw, pitch], [place_order, yaw_order, pitch_order]) =
        (motion.steps, orders(baseline.is_none(), grain));
    if out.flag([x, z] != [0, 0]) {
        [x, z].into_iter().for_each(|axis| out.signed(axis, place_order));
    }
    let shots = thing.shots.wrapping_sub(old.shots);
    for (change, order) in [(yaw, yaw_order), (pitch, pitch_order), (shots, SHOTS_ORDER)] {
        if out.flag(change != 0) {
            out.signed(change, order);
        }
    }
    if out.flag(thing.keys != old.keys) {
        out.number(thing.keys.cast_unsigned(), KEYS_ORDER);
    }
    let moved = Thing { keys: thing.keys, shots: thing.shots, ..motion.applied_to(&old) };
    let told = Thing { x: moved.x, z: moved.z, yaw: moved.yaw, pitch: moved.pitch, ..*thing };
    if out.flag(told != moved) {
        delta::write(out, &moved, &told);
    }
    told
}

/// Undoes [`write()`].
pub(crate) fn read(packet: &mut Reader, baseline: Option<Thing>, blank: &Thing) -> Option<Thing> {
    let (old, grain) = (baseline.unwrap_or(*blank), if packet.flag()? { ROUGH } else { 1 });
    let [place_order, yaw_order, pitch_order] = orders(baseline.is_none(), grain);
    let [x, z] =
        if packet.flag()? { [packet.signed(place_order)?, packet.signed(place_order)?] } else { [0, 0] };
    let mut change = |order| if packet.flag()? { packet.signed(order) } else { Some(0) };
    let [yaw, pitch, shots] = [change(yaw_order)?, change(pitch_order)?, change(SHOTS_ORDER)?];
    let keys = if packet.flag()? { packet.number(KEYS_ORDER)?.cast_signed() } else { old.keys };
    let moved = Motion { grain, steps: [x, z, yaw, pitch] }.applied_to(&old);
    let moved = Thing { keys, shots: old.shots.wrapping_add(shots), ..moved };
    if packet.flag()? { delta::read(packet, moved) } else { Some(moved) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_come_back_and_near_ones_are_short() {
        let humans = (0..30).map(|it| Key::new(Class::Human, it * 60));
        let keys: Vec<_> =
            humans.chain([Key::new(Class::Grenade, 0), Key::new(Class::Crystal, 70_000)]).collect();
        for (keys, most_bits) in [(&keys[..], 350), (&keys[..30], 260), (&[], 5)] {
            let mut out = Writer::default();
            write_keys(&mut out, keys.iter().copied());
            assert_eq!(read_keys(&mut Reader::new(out.as_bytes())).unwrap(), keys);
            assert!(out.len() <= most_bits, "{}", out.len());
        }
    }

    #[test]
    fn rough_updates_never_drift_and_an_exact_one_is_exact() {
        let (blank, mut baseline) = (Thing { x: 900, ..Thing::default() }, None);
        for step in 0..200 {
            let (x, z, yaw) = (7 * step, -step * step, wrapped(37 * step));
            let thing =
                Thing { x, z, yaw, pitch: -9, keys: step % 3, shots: step / 4, hp: 99 - step / 9, ..blank };
            let (mut out, is_rough) = (Writer::default(), step % 50 < 49);
            let told = write(&mut out, baseline, &blank, &thing, is_rough);
            assert_eq!(read(&mut Reader::new(out.as_bytes()), baseline, &blank), Some(told));
            let errors = [told.x - x, told.z - z, wrapped(told.yaw - yaw), told.pitch + 9].map(i32::abs);
            assert!(errors.iter().all(|&error| error <= ROUGH / 2) && (is_rough || told == thing));
            assert_eq!([told.keys, told.shots, told.hp], [thing.keys, thing.shots, thing.hp]);
            baseline = Some(told);
        }
    }
}
