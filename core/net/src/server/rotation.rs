//! Which mission follows: the rotation's next or, in co-op without one, the campaign's.

use std::sync::Arc;

use oxops_content::{MissionEntry, Source};
use oxops_sim::Play;

use super::Server;
use super::edition::Edition;

enum Next {
    /// One that has been loaded, by its place.
    Known(usize),
    Listed(MissionEntry),
}

impl Server {
    /// The names of the missions in the rotation.
    pub(super) fn queued(&self) -> impl Iterator<Item = &str> {
        self.rotation.iter().filter(|edition| edition.is_queued).map(|edition| edition.label.name.as_str())
    }

    /// Makes a mission the last of the rotation, unless it is in that. An empty one begins with the mission in play.
    pub(super) fn enqueue(&mut self, mut place: usize) {
        if self.queued().next().is_none() {
            let playing = self.playing;
            self.append_to_rotation(playing);
            place = self.place_after_moving(playing, place);
        }
        self.append_to_rotation(place);
    }

    /// Makes a mission the last of the rotation, unless it is in that.
    pub(super) fn append_to_rotation(&mut self, place: usize) {
        if !std::mem::replace(&mut self.rotation[place].is_queued, true) {
            self.rotation[place..].rotate_left(1);
            self.playing = self.place_after_moving(place, self.playing);
        }
    }

    /// Where the mission at `place` is once the one at `moved` has gone to the end.
    fn place_after_moving(&self, moved: usize, place: usize) -> usize {
        if place == moved { self.rotation.len() - 1 } else { place - usize::from(place > moved) }
    }

    fn next(&self) -> Next {
        let mut following = (1..=self.rotation.len()).map(|step| (self.playing + step) % self.rotation.len());
        match following.find(|&place| self.rotation[place].is_queued) {
            Some(place) => Next::Known(place),
            None => self.sequel().map_or(Next::Known(self.playing), Next::Listed),
        }
    }

    /// Whether a mission that an admin calls for joins the rotation. It begins one only where neither the campaign
    /// nor a lobby decides what follows.
    pub(super) fn takes_newcomers(&self) -> bool {
        let has_no_plan = !self.options.has_lobby && self.sequel().is_none();
        !self.gathering.is_open && (self.queued().next().is_some() || has_no_plan)
    }

    /// The campaign's mission after this one. Its first follows its last.
    fn sequel(&self) -> Option<MissionEntry> {
        let Edition { mission, sequel, .. } = &self.rotation[self.playing];
        let find = || {
            let series =
                (mission.source != Source::Addon).then(|| self.library.missions_from(mission.source))?;
            let place = series.iter().position(|entry| entry.id == mission.id)?;
            Some(series[(place + 1) % series.len()].clone())
        };
        let goes_on = self.options.settings.config().server.campaign && self.world().play() == Play::Mission;
        goes_on.then(|| sequel.get_or_init(find).clone()).flatten()
    }

    pub(super) fn name_of_next(&self) -> String {
        match self.next() {
            Next::Known(place) => self.rotation[place].label.name.clone(),
            Next::Listed(entry) => entry.name,
        }
    }

    /// The place of the mission that follows, which is loaded if need be.
    pub(super) fn place_of_next(&mut self) -> Result<usize, String> {
        match self.next() {
            Next::Known(place) => Ok(place),
            Next::Listed(entry) => self.place_of(&entry.id, self.rotation.len()),
        }
    }

    /// The place of the mission with this id. One that has none yet is loaded, and put at `place`, which is after
    /// the one being played.
    pub(super) fn place_of(&mut self, id: &str, place: usize) -> Result<usize, String> {
        if let Some(place) = self.rotation.iter().position(|edition| edition.mission.id == id) {
            return Ok(place);
        }
        let mission = self.library.load(id).map_err(|error| error.to_string())?;
        self.rotation.insert(place, Edition::new(Arc::new(mission)));
        Ok(place)
    }

    /// Goes on to the next mission. The mode may want this one played again.
    pub(super) fn rotate(&mut self) {
        let is_played_again = self.round.game.rules.is_played_again(self.world());
        let next = if is_played_again { Ok(self.playing) } else { self.place_of_next() };
        let next = next.inspect_err(|error| tracing::warn!("{error}")).unwrap_or(self.playing);
        let mut candidates = (next..self.rotation.len()).chain(0..next);
        if !candidates
            .any(|place| self.start_round(place).inspect_err(|error| tracing::warn!("{error}")).is_ok())
            && let Err(error) = self.stop()
        {
            tracing::error!("{error}");
        }
    }
}
