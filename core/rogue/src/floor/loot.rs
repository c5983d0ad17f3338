//! What lies about a floor for the player to find.

use glam::Vec3;
use oxops_tables::GRENADE;

use super::Draft;
use crate::Colour;

/// Guns by rising worth. Each floor draws from a window that slides up the list.
const GUNS: [u8; 14] = [22, 6, 19, 7, 14, 5, 10, 8, 9, 11, 20, 2, 12, 11];
const GUN_WINDOW: usize = 5;
/// Each item is at the loneliest of this many places.
const CANDIDATES: usize = 6;

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    /// A crystal.
    Crystal(Colour),
    /// A box of dressings and rounds.
    Supplies,
    /// A weapon of this kind.
    Weapon(u8),
}

/// Something to find, and the point of the floor under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// What it is.
    pub find: Find,
    /// Where it is.
    pub place: Vec3,
}

impl Draft<'_> {
    /// Spreads the items far from each other and from both ends of the floor, the first on high ground.
    pub(super) fn hide_items(&mut self) -> Option<Vec<Item>> {
        let gun = GUNS[usize::from(self.depth - 1) + self.chance.below(GUN_WINDOW)];
        let mut finds = vec![Find::Weapon(gun), Find::Supplies];
        finds.extend(
            (0..self.chance.within(2..=3)).map(|_| Find::Crystal(Colour::draw(self.seed, self.chance))),
        );
        finds.extend(self.chance.percent(35).then_some(Find::Weapon(GRENADE)));

        let (start, exit) = (self.start, self.exit);
        let spots = self.spots(5, |place| place.distance(start) > 80.0 && place.distance(exit) > 70.0);
        let high: Vec<_> = spots.iter().copied().filter(|place| place.y > 0.0).take(CANDIDATES).collect();
        let mut taken = vec![start, exit];
        let places = [&high[..]].into_iter().chain(spots.chunks(CANDIDATES));
        let items = self.chance.shuffled(finds).into_iter().zip(places).map(|(find, places)| {
            let solitude = |place: &Vec3| taken.iter().map(|other| other.distance(*place) as u32).min();
            let place = places.iter().copied().max_by_key(solitude)?;
            taken.push(place);
            Some(Item { find, place })
        });
        items.collect()
    }
}
