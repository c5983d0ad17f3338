//! Which music and ambience are heard, and how loudly.

use std::time::Duration;

use oxops_content::Layers;
use oxops_port::audio::Audio;

use super::loops::{Loop, Target};
use super::mood::Intensity;
use super::{Focus, SoundMode, SoundOptions, level};

const MENU: &str = "data/music/menu";
/// They are in step with each other, so all three run while any is heard.
const MOODS: [(Intensity, &str); 3] = [
    (Intensity::Calm, "data/music/calm"),
    (Intensity::Tension, "data/music/tension"),
    (Intensity::Combat, "data/music/combat"),
];
const SKIES: [&str; 6] = [
    "data/ambience/sky0",
    "data/ambience/sky1",
    "data/ambience/sky2",
    "data/ambience/sky3",
    "data/ambience/sky4",
    "data/ambience/sky5",
];
const INDOORS: &str = "data/ambience/indoors";
/// The gain of the ambience at full volume, and the share of the outdoors' power that comes through walls.
const AMBIENCE_GAIN: f32 = 0.6;
const THROUGH_WALLS: f32 = 0.04;
/// The gain and the muffling of a mission's music and ambience behind a menu.
const BEHIND_MENU: (f32, f32) = (0.6, 0.7);

/// What a mission wants heard just now.
#[derive(Debug, Default)]
pub(super) struct Setting {
    pub(super) sky: u8,
    /// From 0 to 1.
    pub(super) indoors: f32,
    pub(super) intensity: Intensity,
    /// The music that its logic has asked for: a stock name, a file, or nothing for silence.
    pub(super) music: Option<String>,
    /// Whether it is won or lost, when the music makes way for the cue.
    pub(super) is_decided: bool,
}

#[derive(Debug, Default)]
pub(super) struct Background {
    menu: Loop,
    moods: [Loop; 3],
    /// A file that the mission names.
    own: Loop,
    outdoors: Loop,
    indoors: Loop,
}

impl Background {
    pub(super) fn loops(&mut self) -> impl Iterator<Item = &mut Loop> {
        [&mut self.menu, &mut self.own, &mut self.outdoors, &mut self.indoors]
            .into_iter()
            .chain(&mut self.moods)
    }

    /// `mission` is the one that is being played, if there is one.
    pub(super) fn update(
        &mut self,
        audio: &mut dyn Audio,
        layers: &Layers,
        options: &SoundOptions,
        (focus, mission): (Focus, Option<&Setting>),
        elapsed: Duration,
    ) {
        let mission = mission.filter(|_| focus != Focus::Away);
        let is_spatial = options.mode == SoundMode::Spatial;
        let (duck, muffle) = if focus == Focus::Menu { BEHIND_MENU } else { (1.0, 0.0) };
        let music_gain = level::master(options) * options.music_volume;
        let music = Target { path: None, share: 0.0, fade: 1.2, gain: music_gain * duck, muffle };
        let has_music = music_gain > 0.0;
        let mut update = |played: &mut Loop, target| played.update(audio, layers, target, elapsed);

        let is_in_menus = is_spatial && has_music && mission.is_none() && focus == Focus::Menu;
        let fade = if is_in_menus { 3.0 } else { music.fade };
        let path = is_in_menus.then_some(MENU);
        update(&mut self.menu, Target { path, share: 1.0, fade, gain: music_gain, muffle: 0.0 });

        let playing = mission.filter(|_| has_music);
        let share = f32::from(playing.is_some_and(|mission| !mission.is_decided));
        let named = playing.and_then(|mission| mission.music.as_deref());
        let stock = MOODS.iter().find(|(_, path)| named.is_some_and(|name| is_stock(path, name)));
        let followed = playing.filter(|_| is_spatial && named.is_none()).map(|mission| mission.intensity);
        let intensity = stock.map(|(intensity, _)| *intensity).or(followed);
        let fade = match intensity {
            Some(Intensity::Calm | Intensity::Tension) if share > 0.0 => 4.0,
            _ => music.fade,
        };
        for (played, (mood, path)) in self.moods.iter_mut().zip(MOODS) {
            let share = if intensity == Some(mood) { share } else { 0.0 };
            update(played, Target { path: intensity.map(|_| path), share, fade, ..music });
        }
        let path = named.filter(|name| !name.is_empty() && stock.is_none());
        update(&mut self.own, Target { path, share, ..music });

        let gain = level::master(options) * options.ambience_volume * AMBIENCE_GAIN * duck;
        let place = mission.filter(|_| is_spatial && gain > 0.0);
        let inside = place.map_or(0.0, |mission| mission.indoors);
        let path = place.map(|mission| *SKIES.get(usize::from(mission.sky)).unwrap_or(&SKIES[0]));
        let share = 1.0 - inside * (1.0 - THROUGH_WALLS);
        update(&mut self.outdoors, Target { path, share, fade: 0.8, gain, muffle: muffle.max(inside) });
        update(
            &mut self.indoors,
            Target { path: place.map(|_| INDOORS), share: inside, fade: 0.8, gain, muffle },
        );
    }
}

fn is_stock(path: &str, name: &str) -> bool {
    path.rsplit('/').next().is_some_and(|stock| stock.eq_ignore_ascii_case(name))
}
