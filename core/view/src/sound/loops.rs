//! Music and ambience: long files that go round, each faded to the level that is wanted of it.

use std::time::Duration;

use oxops_content::{Layers, sounds};
use oxops_i18n::Msg;
use oxops_port::audio::{Audio, Mix, VoiceId};
use xxhash_rust::xxh3::xxh3_64;

/// A missing file is looked for again this often. In a browser the music comes after the rest of the game.
const RETRY: Duration = Duration::from_secs(2);

/// What is wanted of a [`Loop`] in one frame.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    /// A file, perhaps without its extension, or a stock piece of music. With `None` it fades out and is closed.
    pub(super) path: Option<&'a str>,
    /// Its share of the power, from 0 to 1. At 0 it runs on unheard, and so keeps time with others.
    pub(super) share: f32,
    /// The seconds that a whole fade takes.
    pub(super) fade: f32,
    pub(super) gain: f32,
    pub(super) muffle: f32,
}

#[derive(Debug, Default)]
pub(super) struct Loop {
    path: String,
    /// The stream, and the hash of its file.
    playing: Option<(VoiceId, u64)>,
    share: f32,
    /// The time until its file is read, or `None` if that is settled.
    due_in: Option<Duration>,
}

impl Loop {
    /// The layers have changed, so the path may be another file now.
    pub(super) fn refresh(&mut self) {
        self.due_in = Some(Duration::ZERO);
    }

    pub(super) fn update(
        &mut self,
        audio: &mut dyn Audio,
        layers: &Layers,
        target: Target,
        elapsed: Duration,
    ) {
        let is_current = target.path.unwrap_or_default() == self.path;
        let step = elapsed.as_secs_f32() / target.fade;
        self.share += (if is_current { target.share } else { 0.0 } - self.share).clamp(-step, step);
        if !is_current && (self.share <= 0.0 || self.playing.is_none()) {
            self.stop(audio);
            self.path.push_str(target.path.unwrap_or_default());
            self.refresh();
        }
        self.due_in = self.due_in.map(|left| left.saturating_sub(elapsed));
        if self.due_in == Some(Duration::ZERO) && target.path == Some(&self.path) {
            self.open(audio, layers);
        }
        if let Some((voice, _)) = self.playing {
            let mix = Mix { muffle: target.muffle, ..Mix::centred(self.share.max(0.0).sqrt() * target.gain) };
            audio.adjust(voice, mix);
        }
    }

    pub(super) fn stop(&mut self, audio: &mut dyn Audio) {
        if let Some((voice, _)) = self.playing.take() {
            audio.stop(voice);
        }
        self.path.clear();
        self.share = 0.0;
    }

    fn open(&mut self, audio: &mut dyn Audio, layers: &Layers) {
        let paths = sounds::music_paths(&self.path);
        let found =
            paths.filter_map(|path| Some((layers.layer_of(&path)?, path))).min_by_key(|(layer, _)| *layer);
        self.due_in = found.is_none().then_some(RETRY);
        let file = found.as_ref().and_then(|(_, path)| layers.read_or_warn(path));
        let hash = file.as_deref().map(xxh3_64);
        if let Some((voice, _)) = self.playing.take_if(|(_, playing)| Some(*playing) != hash) {
            audio.stop(voice);
        }
        if let (None, Some((_, path)), Some(file)) = (self.playing, found, file) {
            self.share = 0.0;
            match audio.stream(file, Mix::centred(0.0)) {
                Ok(voice) => self.playing = hash.map(|hash| (voice, hash)),
                Err(error) => layers.warn_once(&path, Msg("warning-silent").with("detail", error)),
            }
        }
    }
}
