//! Telling clients of what happens once: logic's sounds and effects, and explosions that they cannot infer.

use oxops_sim::record;

use super::Server;
use super::interest::SIGHT;
use crate::wire::message::Notice;
use crate::wire::records::{COARSE, steps};

impl Server {
    /// Call it after each step of the world.
    pub(super) fn announce_cues(&mut self) {
        let round = &self.round;
        let (cues, explosions) = (round.game.world.show().cues(), &round.snapshot.explosions);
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
