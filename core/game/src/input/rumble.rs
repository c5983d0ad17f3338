//! What the player feels of a tick.

use oxops_port::gamepad::{Gamepads, Rumble};
use oxops_sim::{GameEvent, PlayerId, SoundKind, TICK, World};

use super::{Controls, Device};

/// The bullet damage, and the wound, that shake the pad as hard as it goes.
const HEAVIEST_SHOT: f32 = 120.0;
const HEAVIEST_WOUND: f32 = 60.0;
/// An explosion is felt up to this many units away.
const BLAST_RANGE: f32 = 200.0;

/// The rumble in progress, which a weaker one must not cut short.
#[derive(Debug, Default)]
pub(super) struct RumbleState {
    running: Rumble,
}

impl Controls {
    /// Shakes the pad for the player's shots and wounds, and for explosions nearby, in the last tick.
    pub(crate) fn rumble(&mut self, world: &World, player: PlayerId, pads: &mut dyn Gamepads) {
        let running = &mut self.rumbling.running;
        running.milliseconds = running.milliseconds.saturating_sub(TICK.as_millis() as u32);
        let Some(jolt) = strongest_jolt(world, player) else { return };
        if running.milliseconds > 0 && strength(&jolt) < strength(running) {
            return;
        }
        *running = jolt;
        let scale = self.settings.rumble;
        if let Some(pad) = self.pads.in_hand().filter(|_| self.device() == Device::Pad && scale > 0.0) {
            pads.rumble(pad, Rumble { heavy: jolt.heavy * scale, light: jolt.light * scale, ..jolt });
        }
    }
}

fn strength(rumble: &Rumble) -> f32 {
    rumble.heavy + rumble.light
}

fn strongest_jolt(world: &World, player: PlayerId) -> Option<Rumble> {
    let own = world.player(player)?.human;
    let position = world.humans().get(own)?.position;
    let jolt = |heavy: f32, light: f32, milliseconds| Rumble {
        heavy: heavy.clamp(0.0, 1.0),
        light: light.clamp(0.0, 1.0),
        milliseconds,
    };
    let shots = world.sounds().iter().filter_map(|sound| match sound.kind {
        SoundKind::Shot { weapon, player: by } if by == Some(player) => {
            let row = world.tables().weapon(weapon);
            let weight = row.damage as f32 * row.pellets as f32 / HEAVIEST_SHOT;
            Some(jolt(weight * 0.7, 0.3 + weight * 0.4, 80))
        }
        _ => None,
    });
    let blows = world.game_events().iter().filter_map(|event| match *event {
        GameEvent::Wound { human, damage, .. } if human == own => {
            Some(jolt(0.5 + 0.5 * damage as f32 / HEAVIEST_WOUND, 0.4, 180))
        }
        GameEvent::Killed { human, .. } if human == own => Some(jolt(1.0, 1.0, 500)),
        GameEvent::Explosion { position: blast } => {
            let nearness = 1.0 - blast.distance(position) / BLAST_RANGE;
            (nearness > 0.0).then(|| jolt(nearness, nearness * 0.6, 400))
        }
        _ => None,
    });
    shots.chain(blows).max_by(|a, b| strength(a).total_cmp(&strength(b)))
}
