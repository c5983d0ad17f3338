//! Telling clients of what happens once: logic's sounds and effects, and explosions.

use oxops_sim::{GameEvent, record};

use super::Server;
use super::interest::SIGHT;
use crate::wire::message::Notice;
use crate::wire::records::{COARSE, steps};

impl Server {
    /// Call it after each step of the world.
    pub(super) fn announce_cues(&mut self) {
        let round = &self.round;
        let blasts = round.game.world.game_events().iter().filter_map(|event| match *event {
            GameEvent::Explosion { position, .. } => Some(position),
            _ => None,
        });
        let (cues, explosions) = (round.game.world.show().cues(), blasts.collect::<Vec<_>>());
        if cues.is_empty() && explosions.is_empty() {
            return;
        }
        for (&player, peer) in &mut self.peers {
            let Some(eye) = peer.view.as_ref().map(|view| view.eye) else { continue };
            let viewer = round.addressee(player).viewer;
            let cues = cues.iter().filter(|(audience, _)| audience.includes(viewer));
            let explosions = explosions.iter().filter(|at| at.distance(eye) < SIGHT);
            let notices = explosions
                .map(|&at| Notice::Explosion { tick: self.tick as u16, at: steps(at, COARSE) })
                .chain(cues.map(|(_, cue)| Notice::Cue(record::encode(cue))));
            for notice in notices {
                if !peer.cues.take(self.now) {
                    break;
                }
                peer.mention(&notice);
            }
        }
    }
}
