//! Cues: short sounds that tell the player something, and come from nowhere in the world.

use oxops_sim::show::{Element, Kind, Progress};
use oxops_sim::{GameEvent, HumanId, PlayerId, Status, World};

/// The fewest ticks between two cues for being hurt.
const HURT_TICKS: u32 = 6;

/// Something to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Cue {
    MenuMove,
    MenuAccept,
    MenuBack,
    Hit,
    Kill,
    Hurt,
    Death,
    Alert,
    Message,
    Objective,
    ObjectiveFailed,
    Win,
    Lose,
}

impl Cue {
    /// The file and the gain of each, in the order of the cases.
    pub(super) const FILES: [(&str, f32); 13] = [
        ("cue-move", 0.1),
        ("cue-accept", 0.14),
        ("cue-back", 0.14),
        ("cue-hit", 0.22),
        ("cue-kill", 0.26),
        ("cue-hurt", 0.4),
        ("cue-death", 0.5),
        ("cue-alert", 0.3),
        ("radio", 0.13),
        ("objective", 0.2),
        ("cue-failed", 0.2),
        ("cue-win", 0.4),
        ("cue-lose", 0.4),
    ];
}

/// Finds the cues of each tick. Those for a state come when it changes, so a world that is cut to has none.
#[derive(Debug, Default)]
pub(super) struct CueWatch {
    last: Option<Standing>,
    hurt_at: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Standing {
    is_decided: bool,
    /// The number of the classic message on show, and its age.
    message: Option<(u8, u8)>,
    /// When an objective last changed.
    objective_at: Option<u32>,
}

impl CueWatch {
    pub(super) fn tick(&mut self, world: &World, player: PlayerId, mut play: impl FnMut(Cue)) {
        self.follow_wounds(world, world.player(player).map(|player| player.human), &mut play);

        let objective = world.newest(player, Kind::Objective);
        let now = Standing {
            is_decided: world.ended_at().is_some(),
            message: world.message().map(|message| (message.number, message.age)),
            objective_at: objective.map(|entry| entry.since),
        };
        let Some(last) = self.last.replace(now) else { return };
        if now.is_decided && !last.is_decided {
            return play(if world.status() == Status::Complete { Cue::Win } else { Cue::Lose });
        }
        if let Some((number, age)) = now.message
            && last.message.is_none_or(|(shown, older)| shown != number || age < older)
        {
            play(Cue::Message);
        }
        if let Some(objective) = objective.filter(|_| now.objective_at > last.objective_at) {
            let has_failed = objective.element == Element::Objective(Progress::Failed);
            play(if has_failed { Cue::ObjectiveFailed } else { Cue::Objective });
        }
    }

    /// A tick has at most one cue for what the player dealt, and one for what they took.
    fn follow_wounds(&mut self, world: &World, own: Option<HumanId>, play: &mut impl FnMut(Cue)) {
        let Some(own) = own else { return };
        let (mut dealt, mut taken) = (None, None);
        for event in world.game_events() {
            match *event {
                GameEvent::Killed { human, .. } if human == own => taken = Some(Cue::Death),
                GameEvent::Killed { by, .. } if by == Some(own) => dealt = Some(Cue::Kill),
                GameEvent::Wound { human, .. } if human == own => taken = taken.or(Some(Cue::Hurt)),
                GameEvent::Wound { human, by, .. }
                    if by == own && world.humans().get(human).is_some_and(|human| human.is_alive()) =>
                {
                    dealt = dealt.or(Some(Cue::Hit));
                }
                _ => {}
            }
        }
        if taken == Some(Cue::Hurt) {
            let is_too_soon = self.hurt_at.is_some_and(|at| world.tick().wrapping_sub(at) < HURT_TICKS);
            (taken, self.hurt_at) =
                if is_too_soon { (None, self.hurt_at) } else { (taken, Some(world.tick())) };
        }
        [dealt, taken].into_iter().flatten().for_each(play);
    }
}
