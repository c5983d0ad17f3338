//! The pickups, props, grenades and crystals of a replica.

use glam::Vec3;

use super::Replica;
use crate::math::wrap;
use crate::operators::Thing;
use crate::{GameEvent, Grenade, Id, PropId, SoundKind, WeaponId, World};

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// A weapon of this kind that nobody carries.
    Pickup(u8),
    /// A whole prop of this kind.
    Prop(u8),
    /// What a weapon of this kind has thrown or fired.
    Grenade(u8),
    /// The mission's crystal with this number, which operators have moved.
    Crystal(u16),
}

/// A handle to something in a [`Replica`] that is no human.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item(Handle);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Handle {
    Pickup(WeaponId),
    Prop(PropId),
    Grenade(Id<Grenade>),
    Crystal(u16),
}

impl From<Item> for Thing {
    fn from(item: Item) -> Self {
        match item.0 {
            Handle::Pickup(id) => Self::Pickup(id),
            Handle::Prop(id) => Self::Prop(id),
            Handle::Grenade(id) => Self::Grenade(id),
            Handle::Crystal(number) => Self::Crystal(number),
        }
    }
}

impl Replica {
    /// Adds an item, unless there is no such kind.
    pub fn add_item(&mut self, kind: ItemKind, position: Vec3, yaw: f32) -> Option<Item> {
        let world = &mut self.world;
        Some(Item(match kind {
            ItemKind::Pickup(kind) => Handle::Pickup(world.add_pickup(kind, 0, position, yaw)?),
            ItemKind::Prop(kind) => Handle::Prop(world.add_prop(kind, 0, position, yaw, false)?),
            ItemKind::Grenade(weapon) => {
                let (velocity, thrower) = (Vec3::ZERO, Id::from_bits(u64::MAX));
                let grenade = Grenade { position, velocity, yaw, thrower, team: 0, age: 0, weapon };
                Handle::Grenade(world.state.grenades.insert(grenade)?)
            }
            ItemKind::Crystal(number) => {
                let place = world.operators.as_mut()?.crystal_place(number)?;
                (*place.0, *place.1) = (position, yaw);
                Handle::Crystal(number)
            }
        }))
    }

    fn place_of(&mut self, item: Item) -> Option<(&mut Vec3, &mut f32)> {
        let World { state, operators, .. } = &mut self.world;
        match item.0 {
            Handle::Crystal(number) => operators.as_mut()?.crystal_place(number),
            Handle::Pickup(id) => {
                state.weapons.get_mut(id)?.pickup.as_mut().map(|it| (&mut it.position, &mut it.yaw))
            }
            Handle::Prop(id) => state.props.get_mut(id).map(|it| (&mut it.position, &mut it.yaw)),
            Handle::Grenade(id) => state.grenades.get_mut(id).map(|it| (&mut it.position, &mut it.yaw)),
        }
    }

    /// Moves an item a share of the way, from 0 to 1, to a place.
    pub fn move_item(&mut self, item: Item, to: Vec3, new_yaw: f32, share: f32) {
        // A rocket points the way that it flies.
        if let Handle::Grenade(id) = item.0
            && let Some(grenade) = self.world.state.grenades.get_mut(id).filter(|it| it.position != to)
        {
            grenade.velocity = (to - grenade.position) * share;
        }
        if let Some((position, yaw)) = self.place_of(item) {
            (*position, *yaw) = (position.lerp(to, share), *yaw + wrap(new_yaw - *yaw) * share);
        }
    }

    /// Removes an item. If that is its end in the real world too, a prop flies off.
    pub fn remove_item(&mut self, item: Item, has_ended: bool) {
        let Some((&mut position, _)) = self.place_of(item) else { return };
        let world = &mut self.world;
        match item.0 {
            // It stays where it was last seen.
            Handle::Crystal(_) => {}
            Handle::Pickup(id) => _ = world.state.weapons.remove(id),
            Handle::Prop(prop) if has_ended => {
                world.sound(SoundKind::PropHit { kind: world.state.props[prop].kind }, position, 0);
                world.destroy_prop(prop);
                world.report(GameEvent::PropDestroyed { prop });
            }
            Handle::Prop(id) => _ = world.state.props.remove(id),
            Handle::Grenade(id) => _ = world.state.grenades.remove(id),
        }
    }
}
