//! A checksum that is cheap enough for every tick.

use crate::record::{Stored, checksum_of};
use crate::{Human, World};

/// The numbers, in the record of the state, of the pools, the points, the named props, the sounds and the groups.
const BULK: [u32; 9] = [11, 12, 13, 14, 15, 16, 17, 20, 23];

/// Running checksums, each of which a change to any one of its words is sure to change. Recordings hold the results.
struct Lanes([u64; 4]);

impl Lanes {
    #[inline(always)]
    fn add(&mut self, lane: usize, [high, low]: [u32; 2]) {
        let word = u64::from(high) << 32 | u64::from(low);
        self.0[lane] = (self.0[lane] ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }

    #[inline(always)]
    fn add_place(&mut self, place: glam::Vec3, yaw: f32) {
        self.add(0, [place.x, place.z].map(f32::to_bits));
        self.add(1, [place.y, yaw].map(f32::to_bits));
    }
}

/// The checksum of that share of a list whose turn it is.
fn share<T: Stored>(items: &[T], turn: u32) -> u64 {
    let edge = |turn: u32| (items.len() as u64 * u64::from(turn) / u64::from(World::DIGEST_TURNS)) as usize;
    checksum_of(&items[edge(turn)..edge(turn + 1)])
}

impl World {
    /// In so many ticks, the digests cover all that [`Self::hash`] does.
    pub(crate) const DIGEST_TURNS: u32 = 330;

    /// The checksum of where everything that moves is, of the players and of all else that is small, with a share of
    /// the rest that depends on the tick.
    pub(crate) fn digest(&self) -> u64 {
        let (state, turn) = (&self.state, self.tick() % Self::DIGEST_TURNS);
        let mut moving = Lanes([1; 4]);
        for human in state.humans.values().filter(|human| !human.is_corpse()) {
            moving.add_place(human.position, human.yaw);
            moving.add(2, [human.pitch.to_bits(), human.hp.cast_unsigned()]);
            moving.add(3, [0, human.orders.keys.bits().into()]);
        }
        state.bullets.values().for_each(|bullet| moving.add_place(bullet.position, bullet.yaw));
        state.grenades.values().for_each(|grenade| moving.add_place(grenade.position, grenade.yaw));

        let with_arms = |human: &Human| {
            let weapons = human.arms.slots.iter().flatten().filter_map(|&id| state.weapons.get(id));
            [human.checksum(), checksum_of(weapons)].checksum()
        };
        let played = self.players().filter_map(|(_, player)| state.humans.get(player.human));
        let players = played.fold(0, |sum, human| [sum, with_arms(human)].checksum());
        let groups = state.groups.iter().fold(0, |sum, group| [sum, group.state().checksum()].checksum());
        let in_turn = [
            share(&state.humans.slots, turn),
            share(&state.weapons.slots, turn),
            share(&state.props.slots, turn),
            share(&state.bullets.slots, turn),
            share(&state.grenades.slots, turn),
            share(&state.points, turn),
            share(&state.named_props, turn),
            share(&state.sounds, turn),
            share(&state.groups, turn),
        ];
        let small = self.hash_with(state.checksum_without(&BULK));
        [small, moving.0.checksum(), players, groups, state.sounds.len() as u64, in_turn.checksum()]
            .checksum()
    }
}
