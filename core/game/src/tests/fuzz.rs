//! Forged save states. The quick save in one is a replay, whose fuzzers are the simulation's.

use std::cell::RefCell;

use oxops_port::window::Key;
use oxops_sim::PlayerId;
use oxops_sim::container::append_chunk;
use oxops_sim::replay::MAX_BYTES;

use super::mutation;
use super::rig::Machine;
use crate::game::snapshot::FORMAT;

#[test]
fn fuzz_save_states() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.hold(Key::W, 3);
    let state = rig.game.snapshot().unwrap();
    let mut chunks = FORMAT.open(&state).unwrap();
    let [subtick, save] = [(); 2].map(|()| chunks.read(MAX_BYTES).unwrap().to_vec());
    let (mut tail, rig) = (Vec::new(), RefCell::new(rig));
    append_chunk(&mut tail, &save);
    mutation::fuzz(&[subtick], |forged| {
        let (mut state, rig) = (FORMAT.begin(), &mut *rig.borrow_mut());
        append_chunk(&mut state, forged);
        state.extend(&tail);
        let is_taken = rig.game.restore(&state).is_ok();
        rig.frames(is_taken.into());
        is_taken
    });
    assert!(rig.into_inner().leave().player_human(PlayerId::FIRST).unwrap().yaw.is_finite());
}
