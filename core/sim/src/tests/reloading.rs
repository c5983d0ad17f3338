//! Keeping the rounds on a reload, in the missions that ask for it.

use super::support::*;
use crate::*;

/// The loaded rounds and the reserve after firing some from a magazine of 50, and reloading.
fn after_reloading(keep_rounds: bool, shots: u32, rounds: u32) -> (i32, i32) {
    let mut arena = Arena::new(SOLDIER);
    arena.0.keep_rounds = keep_rounds;
    let mut world = arena.still();
    let kind = world.in_hand().unwrap().0;
    world.run(Command::GiveWeapon { human: 0, slot: 1, kind, rounds });
    for _ in 0..shots {
        world.fire(0.0);
        world.wait(5);
    }
    world.hold(Buttons::RELOAD, 1);
    assert_eq!(world.me().arms.is_reloading(), shots > 0 || !keep_rounds);
    world.wait(200);
    world.in_hand().map(|(_, loaded, reserve)| (loaded, reserve)).unwrap()
}

#[test]
fn no_round_is_lost() {
    assert_eq!(after_reloading(false, 3, 150), (50, 50));
    assert_eq!(after_reloading(true, 3, 150), (50, 97));
    assert_eq!(after_reloading(true, 3, 52), (49, 0));
    assert_eq!(after_reloading(true, 0, 150), (50, 100));
}
