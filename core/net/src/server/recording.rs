//! Recording rounds as replays. The server touches no file for it: its owner takes the bytes.

use std::collections::VecDeque;
use std::sync::Arc;

use oxops_content::Mission;
use oxops_sim::replay::Recorder;

use super::Server;

/// The next part of a server's recordings. Each is a `Start`, its bytes, and an `End`.
#[derive(Clone, Debug)]
pub enum Footage {
    /// A replay of this mission begins.
    Start(Arc<Mission>),
    /// Its next bytes. They come about once a second.
    Bytes(Vec<u8>),
    /// It is whole.
    End,
}

#[derive(Debug, Default)]
pub(super) struct Recording {
    is_on: bool,
    /// That of this round, once somebody has played in it.
    recorder: Option<Recorder>,
    /// Whether that has a tick, and so has had its `Start`.
    has_started: bool,
    footage: VecDeque<Footage>,
}

impl Recording {
    pub(super) fn finish(&mut self) {
        if let Some(recorder) = self.recorder.take().filter(|_| std::mem::take(&mut self.has_started)) {
            self.footage.extend([Footage::Bytes(recorder.finish()), Footage::End]);
        }
    }
}

impl Server {
    /// Records each round from now on, from when its first player is there.
    pub fn record(&mut self) {
        self.recording.is_on = true;
    }

    /// The next part of what has been recorded. The last comes after [`stop`](Self::stop).
    pub fn take_footage(&mut self) -> Option<Footage> {
        self.recording.footage.pop_front()
    }

    /// Call it after each tick that the world has run.
    pub(super) fn record_tick(&mut self) {
        let (recording, game) = (&mut self.recording, &self.round.game);
        let mission = &self.rotation[self.playing].mission;
        match &mut recording.recorder {
            Some(recorder) if recorder.has_room_for(game.last_inputs()) => {
                if !std::mem::replace(&mut recording.has_started, true) {
                    recording.footage.push_back(Footage::Start(Arc::clone(mission)));
                }
                self.peers.iter().for_each(|(&player, peer)| recorder.name(player, &peer.name));
                recorder.record(game.last_inputs(), &game.world);
                let bytes = recorder.take_bytes();
                recording.footage.extend((!bytes.is_empty()).then_some(Footage::Bytes(bytes)));
            }
            // A round that outgrows a replay goes on in another.
            _ if recording.is_on => {
                recording.finish();
                recording.recorder =
                    game.world.players().next().map(|_| Recorder::new(&mission.replay_header(), &game.world));
            }
            _ => {}
        }
    }
}
