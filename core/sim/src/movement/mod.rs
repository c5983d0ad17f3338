//! One move of one human against the map.

pub(crate) mod animation;
pub(crate) mod crouch;
mod dummy;
mod dying;
mod ground;
mod predict;
mod push;
mod thrust;
mod turn;
mod walls;

use glam::Vec3;

pub use dummy::Dummy;
pub(crate) use ground::is_steep;
pub(crate) use predict::Predictor;
pub(crate) use turn::Chore;
pub(crate) use walls::MAX_STEP_HEIGHT;

use crate::dice::Roller;
use crate::map::{Solid, Vicinity};
use crate::math::{flat_length, length, raised, split};
use crate::measures::MAX_MOVE;
use crate::{Buttons, Human, Map};

/// One move of one human against the map. It touches nothing else, so it can be run ahead of the world.
struct Move<'a> {
    map: &'a Map,
    /// The blocks that are near after the horizontal step. Quirk: a fast human can outrun this list.
    nearby: &'a [u32],
    human: &'a mut Human,
    start: Vec3,
    /// The unit vector of the horizontal step, or zero.
    heading: Vec3,
}

/// A move that has come down so hard, or on so steep a face, that the rest of it needs the dice.
#[derive(Clone, Copy)]
pub(crate) struct Unfinished {
    start: Vec3,
    /// Where its horizontal step led.
    stepped_to: Vec3,
}

impl<'a> Move<'a> {
    /// Carries out a human's orders, and returns the damage of a hard landing.
    #[inline(never)]
    fn run(
        map: &Map,
        extra_collision: bool,
        (vicinity, nearby): (&mut Vicinity, &mut Vec<u32>),
        dice: &mut Roller,
        human: &mut Human,
    ) -> i32 {
        Self::begin(map, extra_collision, (vicinity, nearby), human)
            .map_or(0, |rest| Self::finish(map, (vicinity, nearby), dice, human, rest))
    }

    /// All of that which needs no dice, and that is mostly all.
    #[inline(always)]
    fn begin(
        map: &Map,
        extra_collision: bool,
        (vicinity, nearby): (&mut Vicinity, &mut Vec<u32>),
        human: &mut Human,
    ) -> Option<Unfinished> {
        human.last_orders = std::mem::take(&mut human.orders);
        let is_low = human.crouch > 0 || human.last_orders.keys.contains(Buttons::CROUCH);
        let share = if is_low { crouch::update(map, human) } else { 1.0 };
        if let Some(thrust) = thrust::of(human.last_orders, human.yaw) {
            human.velocity += thrust * share;
        }

        let start = human.position;
        human.position += human.velocity.with_y(0.0);
        human.velocity *= Vec3::new(0.5, 1.0, 0.5);
        match vicinity.open_floor(start, human.position) {
            Some(floor) if human.velocity.y == 0.0 => {
                ground::stay_on(floor, human);
                take_back_if_astray(map, start, human);
                None
            }
            _ => Self::collide(map, extra_collision, (vicinity, nearby), human, start),
        }
    }

    #[inline(never)]
    fn collide(
        map: &Map,
        extra_collision: bool,
        (vicinity, nearby): (&mut Vicinity, &mut Vec<u32>),
        human: &mut Human,
        start: Vec3,
    ) -> Option<Unfinished> {
        let stepped_to = human.position;
        vicinity.gather(map, stepped_to, nearby);
        let mut this = Move { map, nearby, human, start, heading: Vec3::ZERO };
        if stepped_to != start || this.human.velocity.y != 0.0 {
            (this.heading, _) = split(stepped_to - start);
            this.slide_along_walls(extra_collision);
            this.climb_steps();
            this.undo_squeezes();
        }
        if this.fall() && !this.land_gently() {
            return Some(Unfinished { start, stepped_to });
        }
        if let Some(floor) = human.ground {
            vicinity.survey(map, human.position, floor);
        }
        take_back_if_astray(map, start, human);
        None
    }

    /// Returns the damage of a hard landing.
    #[cold]
    fn finish(
        map: &Map,
        (vicinity, nearby): (&mut Vicinity, &mut Vec<u32>),
        dice: &mut Roller,
        human: &mut Human,
        Unfinished { start, stepped_to }: Unfinished,
    ) -> i32 {
        vicinity.gather(map, stepped_to, nearby);
        let damage = Move { map, nearby, human, start, heading: Vec3::ZERO }.land_roughly(dice);
        take_back_if_astray(map, start, human);
        damage
    }

    fn blocks(&self) -> impl Iterator<Item = Solid<'a>> + use<'a> {
        let map = self.map;
        self.nearby.iter().map(move |&block| map.solid(block))
    }
}

#[inline(always)]
fn take_back_if_astray(map: &Map, start: Vec3, human: &mut Human) {
    const CHIN: f32 = 17.0;
    let moved = human.position - start;
    // The first test only spares a short move the square roots.
    let is_astray = (moved.length_squared() > 1.0 || moved.y.is_nan())
        && (length(moved) > MAX_MOVE
            || flat_length(moved) > 1.0 && flat_length(moved) - 2.0 * flat_length(human.velocity) > 1.0)
        || human.player.is_some() && {
            let (direction, distance) = split(moved);
            map.blocks_ray(raised(start, CHIN - human.crouch_depth()), direction, distance)
        };
    if is_astray {
        human.position = start;
    }
}

#[cfg(test)]
mod tests {
    use oxops_formats::bd1;
    use proptest::prelude::*;

    use super::*;
    use crate::tests::strategies::seeded;
    use crate::{Dice, Orders, PlayerId};

    /// Tiles, steps, walls and ceilings round the origin.
    fn block() -> impl Strategy<Value = (Vec3, Vec3)> {
        let level = prop::sample::select(vec![-3.0f32, -1.05, -0.4, 0.0, 0.3, 2.0, 9.0, 19.9, 20.3]);
        (-30.0f32..30.0, level, -30.0f32..30.0, prop::array::uniform3(0.2f32..12.0))
            .prop_map(|(x, y, z, size)| (Vec3::new(x, y, z), Vec3::from(size)))
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn a_move_that_remembers_its_surroundings_ends_as_one_that_looks_anew(
            blocks in prop::collection::vec(block(), 0..12), far in prop::sample::select(vec![0.0f32, 5e3, 9e5]),
            is_player: bool, steps in prop::collection::vec((0u16..32, -0.5f32..0.5, 0u8..40), 120),
        ) {
            let origin = Vec3::new(far, 0.0, -far);
            let floor = (Vec3::new(-40.0, -5.0, -40.0), Vec3::new(80.0, 5.0, 80.0));
            let map = Map::new(blocks.into_iter().chain([floor]).map(|(low, size)| {
                bd1::Block::cuboid((origin + low).into(), (origin + low + size).into(), 0).vertices.map(Vec3::from)
            }));
            let player = is_player.then_some(PlayerId::FIRST);
            let mut fast = Human { position: origin, hp: 1, player, ..Human::default() };
            let (mut vicinity, mut nearby, mut dice) = (Vicinity::UNKNOWN, Vec::new(), Roller::new(Dice::Mid, None));
            for (keys, turn, whim) in steps {
                let extra = [Buttons::JUMP, Buttons::CROUCH].get(usize::from(whim)).copied().unwrap_or_default();
                fast.orders = Orders { keys: Buttons::from_bits_retain(keys) | extra, stick: [0, 0] };
                fast.yaw += turn;
                let (mut plain, mut blank) = (fast.clone(), Vicinity::UNKNOWN);
                Move::run(&map, true, (&mut vicinity, &mut nearby), &mut dice, &mut fast);
                Move::run(&map, true, (&mut blank, &mut nearby), &mut dice, &mut plain);
                prop_assert_eq!(&fast, &plain);
            }
        }
    }
}
