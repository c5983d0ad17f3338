//! What a mission's players may want to look up afterwards: what was said, who killed whom, and how often they were seen.
//!
//! It is saved with the world, so that it outlasts a quick load. No rule reads it, and the checksum leaves it out.

use glam::Vec3;

use crate::show::{Audience, Element, Entry, Kind};
use crate::{Cause, GameEvent, HumanId, Message, Play, PlayerId, Status, World, Zone, record, variants};

/// A text that is replaced sooner than this was a display, such as a count, and leaves only its last reading.
const BRIEF_TICKS: u32 = 33;

/// Something that was said.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// When.
    pub tick: u32,
    /// The number of a classic message. Without one, it is the text.
    pub message: Option<u8>,
    /// What logic showed.
    pub text: String,
    audience: Audience,
}

/// How somebody died.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Death {
    /// When.
    pub tick: u32,
    /// Who.
    pub human: HumanId,
    /// Of what.
    pub cause: Cause,
    /// At whose hand, which may be their own.
    pub by: Option<HumanId>,
    /// Where that one stood, from the victim.
    pub offset: Vec3,
    /// The way the victim faced.
    pub yaw: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Journal {
    notes: Vec<Note>,
    deaths: Vec<Death>,
    alerts: u32,
}

record!(Journal {} unchecked { 0 notes: Vec<Note>, 1 deaths: Vec<Death>, 2 alerts: u32 });
record!(Note {} unchecked { 0 tick: u32, 1 message: Option<u8>, 2 text: String, 3 audience: Audience });
record!(Death {} unchecked {
    0 tick: u32, 1 human: HumanId, 2 cause: Cause, 3 by: Option<HumanId>, 4 offset: Vec3, 5 yaw: f32
});
variants!(Cause { 0 Command, 1 Bullet { 0 zone: Zone, 1 weapon: u8 }, 2 Blast, 3 Claw, 4 Fall, 5 Crush });

impl Journal {
    /// The most notes, and the most deaths. The oldest make room.
    const LENGTH: usize = 64;

    pub(crate) fn reserve(&mut self) {
        self.notes.reserve(Self::LENGTH.saturating_sub(self.notes.len()));
        self.deaths.reserve(Self::LENGTH.saturating_sub(self.deaths.len()));
    }

    pub(crate) fn is_valid(&self) -> bool {
        let is_sound = |note: &Note| {
            note.message.is_none_or(|number| number < Message::COUNT)
                && note.text.chars().eq(crate::show::tidy(&note.text))
        };
        self.notes.len().max(self.deaths.len()) <= Self::LENGTH && self.notes.iter().all(is_sound)
    }

    /// What is said twice running is noted once.
    fn note(&mut self, tick: u32, message: Option<u8>, text: &str, audience: Audience) {
        if let Some(last) = self.notes.last_mut().filter(|last| last.audience == audience) {
            let is_display = message.or(last.message).is_none()
                && (1..BRIEF_TICKS).contains(&tick.wrapping_sub(last.tick));
            if is_display || (last.message, last.text.as_str()) == (message, text) {
                last.tick = tick;
                return text.clone_into(&mut last.text);
            }
        }
        if self.notes.len() == Self::LENGTH {
            self.notes.remove(0);
        }
        self.notes.push(Note { tick, message, text: text.to_owned(), audience });
    }

    pub(crate) fn note_message(&mut self, tick: u32, number: u8) {
        self.note(tick, Some(number), "", Audience::All);
    }

    /// Notes the words of a text or of a cut scene that has just been shown.
    pub(crate) fn note_entry(&mut self, tick: u32, entry: &Entry) {
        let mut note = |text: &str| {
            if !text.trim().is_empty() {
                self.note(tick, None, text, entry.audience);
            }
        };
        match &entry.element {
            Element::Text(_) => note(&entry.text),
            Element::Scene(scene) => scene.shots.iter().for_each(|shot| note(&shot.caption)),
            _ => {}
        }
    }

    /// Notes what a server has sent that was not shown already.
    pub(crate) fn note_news(&mut self, tick: u32, old: &[Entry], new: &[Entry]) {
        let is_said = |entry: &&Entry| matches!(entry.element.kind(), Kind::Text | Kind::Scene);
        for entry in new.iter().filter(is_said) {
            if !old.iter().filter(is_said).any(|it| it.since == entry.since && it.name == entry.name) {
                self.note_entry(tick, entry);
            }
        }
    }
}

impl World {
    /// The last 64 things that a player was told, the oldest first.
    pub fn notes(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Note> + Clone {
        let viewer = self.viewer(player);
        self.state.journal.notes.iter().filter(move |note| note.audience.includes(viewer))
    }

    /// The last 64 deaths before a mission was decided, the oldest first. A player's is among the last to go.
    pub fn deaths(&self) -> &[Death] {
        &self.state.journal.deaths
    }

    /// How often an enemy has turned to attack a player.
    pub fn alerts(&self) -> u32 {
        self.state.journal.alerts
    }

    /// Counts an AI that has just begun to attack, if that is a player.
    pub(crate) fn note_attack(&mut self, by: HumanId) {
        let state = &mut self.state;
        let enemy = state.humans[by].mind.enemy.and_then(|enemy| state.humans.get(enemy));
        if state.status == Status::Playing && enemy.is_some_and(|it| it.player.is_some() && it.is_alive()) {
            state.journal.alerts = state.journal.alerts.saturating_add(1);
        }
    }

    pub(crate) fn note_deaths(&mut self) {
        let (tick, state) = (self.state.dice.tick, &mut self.state);
        if state.play != Play::Mission || state.ended_at.is_some_and(|end| end < tick) {
            return;
        }
        let (humans, deaths) = (&state.humans, &mut state.journal.deaths);
        for event in &self.scratch.game_events {
            let &GameEvent::Killed { human, by, cause } = event else { continue };
            let Some(victim) = humans.get(human) else { continue };
            if deaths.len() == Journal::LENGTH {
                let is_minor = |death: &Death| humans.get(death.human).is_none_or(|it| it.player.is_none());
                deaths.remove(deaths.iter().position(is_minor).unwrap_or(0));
            }
            let killer = by.and_then(|by| humans.get(by));
            let offset = killer.map_or(Vec3::ZERO, |killer| killer.position - victim.position);
            deaths.push(Death { tick, human, cause, by, offset, yaw: victim.yaw });
        }
    }
}
