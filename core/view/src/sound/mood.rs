//! How near the fight is, which the music follows.

use oxops_sim::ai::Mode;
use oxops_sim::{GameEvent, Human, HumanId, SoundKind, World};

use super::level::RANGE;

/// The ticks for which a fight, and unease, outlast what last showed them.
const FIGHT_TICKS: u32 = 230;
const UNEASE_TICKS: u32 = 500;
/// A bullet or a blast nearer than this was meant for the listener.
const NEAR_MISS: f32 = 40.0;
const NEAR_BLAST: f32 = 160.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Intensity {
    #[default]
    Calm,
    Tension,
    Combat,
}

#[derive(Debug, Default)]
pub(super) struct Mood {
    fight_left: u32,
    unease_left: u32,
}

impl Mood {
    pub(super) fn intensity(&self) -> Intensity {
        match (self.fight_left, self.unease_left) {
            (1.., _) => Intensity::Combat,
            (_, 1..) => Intensity::Tension,
            _ => Intensity::Calm,
        }
    }

    /// Takes in a tick. It says whether an enemy has just begun a fight by seeing the listener's human.
    pub(super) fn tick(&mut self, world: &World, id: HumanId) -> bool {
        let was_fighting = self.fight_left > 0;
        self.fight_left = self.fight_left.saturating_sub(1);
        self.unease_left = self.unease_left.saturating_sub(1);
        let Some(own) = world.humans().get(id).filter(|own| own.is_alive()) else { return false };

        let enemies = world.humans().values().filter(|other| other.team != own.team && other.is_alive());
        let (mut is_seen, mut shown) = (false, heard(world, own));
        for enemy in enemies.filter(|enemy| enemy.mind.mode != Mode::Normal) {
            if enemy.mind.mode == Mode::Attack && enemy.mind.enemy == Some(id) {
                (is_seen, shown) = (true, Intensity::Combat);
            } else if enemy.position.distance(own.position) < RANGE {
                shown = shown.max(Intensity::Tension);
            }
        }
        let is_hit = |event: &GameEvent| matches!(*event, GameEvent::Wound { human, .. } if human == id);
        if shown == Intensity::Combat || world.game_events().iter().any(is_hit) {
            (self.fight_left, self.unease_left) = (FIGHT_TICKS, UNEASE_TICKS);
        } else if shown == Intensity::Tension {
            self.unease_left = UNEASE_TICKS;
        }
        is_seen && !was_fighting
    }
}

/// What the tick's sounds tell. Online this is all that there is to go by, as only the server has the AI's minds.
fn heard(world: &World, own: &Human) -> Intensity {
    let of_sound = |sound: &oxops_sim::Sound| {
        let (distance, is_hostile) = (sound.position.distance(own.eye()), sound.team != own.team);
        match sound.kind {
            SoundKind::Bullet { .. } if is_hostile && distance < NEAR_MISS => Intensity::Combat,
            SoundKind::Explosion if distance < NEAR_BLAST => Intensity::Combat,
            SoundKind::Shot { .. } if is_hostile && distance < RANGE => Intensity::Combat,
            SoundKind::Shot { .. } | SoundKind::Explosion if distance < 2.0 * RANGE => Intensity::Tension,
            _ => Intensity::Calm,
        }
    };
    world.sounds().iter().map(of_sound).max().unwrap_or_default()
}
