//! A server's rounds, as replays.

use oxops_sim::replay::{Playback, Replay};
use oxops_sim::{PlayerId, Plugins};

use super::rig::{BAD_LINE, FAR_OFF, Rig};
use crate::Footage;

/// Stops the server, and plays each of its recordings to the end.
fn verified(rig: &mut Rig) -> Vec<Playback> {
    rig.server.stop().unwrap();
    let (mut bytes, mut played) = (Vec::new(), Vec::new());
    while let Some(footage) = rig.server.take_footage() {
        match footage {
            Footage::Start(_) => assert!(bytes.is_empty()),
            Footage::Bytes(more) => bytes.extend(more),
            Footage::End => {
                let replay = Replay::read(&std::mem::take(&mut bytes)).unwrap();
                let mut playback = Playback::new(replay, Plugins::default()).unwrap();
                while playback.step() {}
                assert!(playback.divergence().is_none() && !playback.replay().is_cut());
                played.push(playback);
            }
        }
    }
    played
}

#[test]
fn a_match_of_32_clients_with_delay_and_loss_verifies() {
    let enemies: Vec<_> = (0..20).map(|it| [(it - 10) as f32 * 30.0, 200.0]).chain([FAR_OFF]).collect();
    let mut rig = Rig::new(&enemies, |_| {});
    rig.server.record();
    rig.network.set_conditions(BAD_LINE);
    rig.join("Ann");
    rig.add_bots(31);
    rig.run(200);
    rig.server.command("addblock 50 0 0 60 9 9");
    rig.bots.pop();
    rig.run(100);
    let (hash, played) = (rig.server.world().hash(), verified(&mut rig));
    let [playback] = &played[..] else { panic!("{} recordings", played.len()) };
    let (world, end) = (playback.world(), playback.position());
    assert_eq!((world.hash(), world.players().count()), (hash, 31));
    assert!(world.players().any(|(_, player)| player.statistics.kills > 0));
    let names = [0, 5].map(|player| playback.replay().name(PlayerId(player), end));
    assert!(names[0] == Some("Ann") && names[1].unwrap().starts_with("bot"), "{names:?}");
}

#[test]
fn each_round_that_is_played_has_a_recording_and_one_that_outgrows_it_has_two() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.server.record();
    rig.server.command("restart");
    rig.run(10);
    rig.join("Ann");
    rig.run(10);
    rig.server.command("restart");
    rig.run(20);
    rig.server.command("addblock 50 0 0 60 9 9");
    for _ in 0..11 {
        (0..100).for_each(|_| _ = rig.server.command("moveblock 1 0 0 1"));
        rig.run(2);
    }
    let (hash, played) = (rig.server.world().hash(), verified(&mut rig));
    assert_eq!((played.len(), played.last().unwrap().world().hash()), (3, hash));
}
