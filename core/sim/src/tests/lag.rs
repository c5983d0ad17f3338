//! Lag compensation, which comes in through the inputs.

use super::replays::open;
use super::support::*;
use crate::replay::{Header, Recorder};
use crate::*;

/// The player shoots at where someone stood until a moment ago. Gives the world, and a recording from tick 6 on.
fn shoot_at_the_past(lag: u8) -> (World, Vec<u8>) {
    let mut world = Arena::new(SOLDIER).human(SOLDIER, 1, [0.0, 0.0, 30.0]).still();
    let mut recorder = None;
    for tick in 1..=14 {
        let buttons = if tick == 8 { Buttons::FIRE } else { Buttons::empty() };
        let mut inputs =
            Inputs::single(PlayerInput { buttons, pitch: Some(-0.15), lag, ..PlayerInput::default() });
        if tick == 6 {
            inputs.commands.push(Command::Place { human: 2, position: glam::vec3(12.0, 0.0, 30.0) });
        }
        world.step(&inputs);
        match &mut recorder {
            None => recorder = (tick == 6).then(|| Recorder::new(&Header::new("lag"), &world)),
            Some(recorder) => recorder.record(&inputs, &world),
        }
    }
    (world, recorder.unwrap().finish())
}

#[test]
fn a_lagging_shot_hits_in_the_past_and_does_so_again_in_a_replay() {
    for (lag, is_hit) in [(0, false), (6, true)] {
        let (world, file) = shoot_at_the_past(lag);
        assert_eq!(world.human(2).hp < 120, is_hit, "with a lag of {lag}");
        assert_eq!(
            world.state.lag_compensation.past.is_empty(),
            lag == 0,
            "it costs nothing until it is used"
        );

        let mut playback = open(&file, Plugins::default()).unwrap();
        while playback.step() {}
        assert_eq!((playback.world().hash(), playback.divergence()), (world.hash(), None));
    }
}
