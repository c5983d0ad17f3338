//! The sounds that a mission asks for: those that its logic names, and those of its moving blocks and rockets.
//! They are the mission's own, so they are heard in both modes.

use glam::Vec3;
use oxops_i18n::Msg;
use oxops_port::audio::Audio;
use oxops_sim::groups::{GroupChange, GroupId};
use oxops_sim::show::{Cue, Effect};
use oxops_sim::{GameEvent, GrenadeId, World};
use oxops_tables::Projectile;

use super::Listener;
use super::bank::Bank;
use super::hearing::OneShot;
use super::level::RANGE;
use super::voices::Voices;

/// The level of a sound that logic plays at a place, and of one from nowhere, which no distance softens.
const AT_A_PLACE: i32 = 100;
const FROM_NOWHERE: i32 = 76;

/// The stock sounds, each with its caption if it has one.
pub(super) const STOCK: [(&str, Option<Msg>); 15] = [
    ("alarm", Some(Msg("caption-alarm"))),
    ("bang", Some(Msg("caption-explosion"))),
    ("beep", Some(Msg("caption-beep"))),
    ("clunk", None),
    ("door", Some(Msg("caption-machinery"))),
    ("lift", Some(Msg("caption-machinery"))),
    ("locked", Some(Msg("caption-locked"))),
    ("objective", None),
    ("radio", None),
    ("rocket", None),
    ("rocket-flight", Some(Msg("caption-rocket"))),
    ("rumble", Some(Msg("caption-rumble"))),
    ("shatter", Some(Msg("caption-breaking"))),
    ("switch", None),
    ("unlock", Some(Msg("caption-unlocked"))),
];

/// Something that sounds for as long as it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Group(GroupId),
    Rocket(GrenadeId),
}

impl Source {
    /// Where it is, unless it has stopped.
    pub(super) fn running_at(self, world: &World) -> Option<Vec3> {
        match self {
            Self::Group(id) => {
                world.group(id).filter(|it| it.is_present() && it.is_moving()).map(|it| it.centre())
            }
            Self::Rocket(id) => world.grenades().get(id).map(|rocket| rocket.position),
        }
    }
}

pub(super) fn gather(
    audio: &mut dyn Audio,
    bank: &mut Bank,
    voices: &Voices,
    world: &World,
    listener: Listener,
    shots: &mut Vec<OneShot>,
) {
    let mut add = |name: &str, at: Option<Vec3>, gain: f32, source: Option<Source>| {
        if at.is_some_and(|at| at.distance(listener.position) >= RANGE * gain.max(1.0)) {
            return;
        }
        let Some(sound) = bank.named(audio, name) else { return };
        let caption =
            STOCK.iter().find(|(stock, _)| stock.eq_ignore_ascii_case(name)).and_then(|stock| stock.1);
        let volume = if at.is_some() { AT_A_PLACE } else { FROM_NOWHERE };
        let shot = OneShot::new(sound, volume, at.unwrap_or(listener.position));
        shots.push(OneShot { gain, is_own: at.is_none(), varies: false, source, caption, ..shot });
    };
    for cue in listener.player.into_iter().flat_map(|player| world.cues_for(player)) {
        match cue {
            Cue::Sound { file, at, volume } => add(file, *at, *volume, None),
            Cue::Effect { effect: Effect::Explosion, at } => add("bang", Some(*at), 1.0, None),
            Cue::Effect { .. } => {}
        }
    }
    for event in world.game_events() {
        let GameEvent::Group { group, change, position } = *event else { continue };
        let is_mute = world.group(group).is_none_or(|group| group.sound().is_empty());
        match change {
            GroupChange::Started if !is_mute => add("switch", Some(position), 0.5, None),
            GroupChange::Stopped if !is_mute => add("clunk", Some(position), 0.7, None),
            GroupChange::Refused => add("locked", Some(position), 0.7, None),
            GroupChange::Broke => add("shatter", Some(position), 1.0, None),
            _ => {}
        }
    }
    let groups = world.groups().iter().map(|group| (Source::Group(group.id()), group.sound(), 0.4));
    let is_rocket = |weapon| world.tables().weapon(weapon).projectile() == Projectile::Rocket;
    let rockets = world.grenades().iter().filter(|(_, grenade)| is_rocket(grenade.weapon));
    for (source, name, gain) in
        groups.chain(rockets.map(|(id, _)| (Source::Rocket(id), "rocket-flight", 0.8)))
    {
        if let Some(at) = source.running_at(world).filter(|_| !name.is_empty() && !voices.is_running(source))
        {
            add(name, Some(at), gain, Some(source));
        }
    }
}
