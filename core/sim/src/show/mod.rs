//! What logic shows to players: objectives, markers, timers, prompts, texts, scores, music and cut scenes.
//!
//! Logic never draws. It changes a [`Show`], which is part of the world, so it is saved and replayed with the rest.
//! The view presents it, and a server sends each client the [entries](Entry) of its [`Audience`]. Sounds and effects
//! that happen once are [`Cue`]s, which last one tick as game events do.

mod element;
mod entry;
mod records;
mod scene;
mod tick;

pub use element::{Anchor, Cue, Effect, Element, Holder, Kind, Progress, Shape, Spot, Tint};
pub use entry::{Audience, Entry, ShowError, Viewer};
pub use scene::{CutScene, SceneFrame, Shot};

pub(crate) use self::element::choices;
pub(crate) use self::entry::tidy;
use crate::record::Stored;
use crate::{PlayerId, World};

/// The name of the prompt for what a player could use.
const USE: &str = "use";

/// All that is being shown, to anybody.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Show {
    /// By kind, and within a kind in the order in which they came.
    entries: Vec<Entry>,
    cues: Vec<(Audience, Cue)>,
    /// How far the clock of the entries is ahead of the world's. Only a replica's is.
    pub(crate) skew: u32,
}

impl Show {
    /// The most entries at one time.
    pub const MAX_ENTRIES: usize = 1024;
    /// The most cues in one tick.
    pub const MAX_CUES: usize = 32;

    /// Every entry: by kind, and within a kind the oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries of one kind.
    pub fn of_kind(&self, kind: Kind) -> &[Entry] {
        &self.entries[self.range(kind)]
    }

    /// The first entry of a kind that has a name, whoever it is for.
    pub fn get(&self, kind: Kind, name: &str) -> Option<&Entry> {
        self.of_kind(kind).iter().find(|entry| entry.name == name)
    }

    /// Every score that has been set.
    pub fn scores(&self) -> impl Iterator<Item = (Holder, i32)> {
        self.of_kind(Kind::Score).iter().filter_map(|entry| match entry.element {
            Element::Score { holder, value } => Some((holder, value)),
            _ => None,
        })
    }

    /// A team's or a player's score, which is 0 until it is set.
    pub fn score(&self, holder: Holder) -> i32 {
        self.scores().find(|&(other, _)| other == holder).map_or(0, |(_, value)| value)
    }

    /// The sounds and effects of the last tick. A world that was just loaded has none.
    pub fn cues(&self) -> &[(Audience, Cue)] {
        &self.cues
    }

    fn range(&self, kind: Kind) -> std::ops::Range<usize> {
        let start = self.entries.partition_point(|entry| entry.element.kind() < kind);
        start..start + self.entries[start..].partition_point(|entry| entry.element.kind() == kind)
    }

    fn position(&self, kind: Kind, name: &str, audience: Audience) -> Option<usize> {
        self.range(kind).find(|&at| self.entries[at].audience == audience && self.entries[at].name == name)
    }

    /// Adds an entry, or puts it in the place of the one of the same kind, name and audience.
    pub(crate) fn put(&mut self, entry: Entry) -> Result<(), ShowError> {
        entry.check()?;
        let kind = entry.element.kind();
        match self.position(kind, &entry.name, entry.audience) {
            Some(at) => self.entries[at] = entry,
            None if self.entries.len() < Self::MAX_ENTRIES => {
                self.entries.insert(self.range(kind).end, entry)
            }
            None => return Err(ShowError::TooManyEntries),
        }
        Ok(())
    }

    pub(crate) fn replace(&mut self, entries: impl Iterator<Item = Entry>) {
        self.entries.clear();
        self.entries.extend(entries);
        self.entries.sort_by_key(|entry| entry.element.kind());
    }

    /// Removes the entries that pass a test, and says whether there were any.
    pub(crate) fn remove(&mut self, is_meant: impl Fn(&Entry) -> bool) -> bool {
        let before = self.entries.len();
        self.entries.retain(|entry| !is_meant(entry));
        self.entries.len() < before
    }

    #[inline]
    pub(crate) fn forget_cues(&mut self) {
        self.cues.clear();
    }

    /// Whether logic could have made it.
    pub(crate) fn is_valid(&self) -> bool {
        self.entries.len() <= Self::MAX_ENTRIES
            && self.entries.is_sorted_by_key(|entry| entry.element.kind())
            && self.entries.iter().all(|entry| entry.check().is_ok())
    }
}

/// Reading what is shown.
impl World {
    /// All that is being shown, to anybody.
    pub fn show(&self) -> &Show {
        &self.state.show
    }

    /// The present on the clock by which entries are timed. It is [`tick`](Self::tick), but for a replica.
    pub fn show_tick(&self) -> u32 {
        self.state.dice.tick.wrapping_add(self.state.show.skew)
    }

    /// A player as an audience knows them.
    pub fn viewer(&self, player: PlayerId) -> Viewer {
        Viewer { player, team: self.player_human(player).map(|human| human.team) }
    }

    /// What a player is shown now, in the order of [`Show::entries`].
    pub fn shown_to(&self, player: PlayerId) -> impl Iterator<Item = &Entry> {
        self.live(self.show().entries(), self.viewer(player))
    }

    /// What a player is shown now of one kind, the oldest first.
    pub fn shown_as(&self, player: PlayerId, kind: Kind) -> impl Iterator<Item = &Entry> + Clone {
        self.live(self.show().of_kind(kind), self.viewer(player))
    }

    /// Of what a player is shown of one kind, that which changed last.
    pub fn newest(&self, player: PlayerId, kind: Kind) -> Option<&Entry> {
        self.shown_as(player, kind).max_by_key(|entry| entry.since)
    }

    /// The last tick's sounds and effects that are for a player.
    pub fn cues_for(&self, player: PlayerId) -> impl Iterator<Item = &Cue> {
        let viewer = self.viewer(player);
        self.show().cues.iter().filter(move |(audience, _)| audience.includes(viewer)).map(|(_, cue)| cue)
    }

    fn live<'a>(
        &self,
        entries: &'a [Entry],
        viewer: Viewer,
    ) -> impl Iterator<Item = &'a Entry> + Clone + use<'a> {
        let (now, is_decided) = (self.show_tick(), self.ended_at().is_some());
        entries.iter().filter(move |entry| entry.audience.includes(viewer) && entry.is_live(now, is_decided))
    }
}

/// Changing what is shown. These are for logic, inside a tick: anything else would be missing from a replay.
impl World {
    /// Adds or replaces the entry of this kind, name and audience. With `ticks`, it goes after that many.
    ///
    /// Showing again what is shown already changes nothing but the time at which it goes. A cut scene starts over
    /// though, and takes the place of any other for the same audience.
    pub fn present(
        &mut self,
        to: Audience,
        name: &str,
        text: &str,
        element: Element,
        ticks: Option<u32>,
    ) -> Result<(), ShowError> {
        let (now, show) = (self.show_tick(), &mut self.state.show);
        let scene_ticks = if let Element::Scene(scene) = &element { Some(scene.ticks()) } else { None };
        let until = scene_ticks.or(ticks).map(|ticks| now.saturating_add(ticks));
        if let Some(old) = show.position(element.kind(), name, to).map(|at| &mut show.entries[at])
            && scene_ticks.is_none()
            && old.element == element
            && old.text.chars().eq(tidy(text))
        {
            old.is_renewed |= std::mem::replace(&mut old.until, until) != until;
            return Ok(());
        }
        let (name, text) = (name.to_owned(), tidy(text).collect());
        let entry = Entry { name, audience: to, text, element, since: now, until, ..Stored::blank() };
        entry.check()?;
        if scene_ticks.is_some() {
            show.remove(|old| old.element.kind() == Kind::Scene && old.audience == to);
        }
        self.state.journal.note_entry(self.state.tick, &entry);
        show.put(entry)
    }

    /// Removes the entries with a name: of one kind or all, and for one audience or all. Says whether there were any.
    pub fn withdraw(&mut self, kind: Option<Kind>, name: &str, to: Option<Audience>) -> bool {
        self.state.show.remove(|entry| {
            entry.name == name
                && kind.is_none_or(|kind| kind == entry.element.kind())
                && to.is_none_or(|to| to == entry.audience)
        })
    }

    /// Says how the objectives with a name stand, and whether there are any.
    pub fn mark_objective(&mut self, name: &str, progress: Progress) -> bool {
        let (now, show) = (self.show_tick(), &mut self.state.show);
        let objectives = show.range(Kind::Objective);
        for entry in show.entries[objectives].iter_mut().filter(|entry| entry.name == name) {
            if entry.element != Element::Objective(progress) {
                (entry.element, entry.since) = (Element::Objective(progress), now);
            }
        }
        show.get(Kind::Objective, name).is_some()
    }

    /// Tells a player what Use would do now, if anything. While they hold it, `hold` has the ticks so far and the
    /// ticks that it takes.
    pub fn set_use_prompt(&mut self, player: PlayerId, text: Option<&str>, hold: Option<(u32, u32)>) {
        let to = Audience::Player(player);
        let hold = hold.map(|(held, needed)| (self.show_tick().saturating_sub(held), needed));
        match text {
            // The thing can be used without its prompt, so having no room for that is no failure.
            Some(text) => _ = self.present(to, USE, text, Element::Prompt { hold }, None),
            None => {
                let show = &mut self.state.show;
                show.position(Kind::Prompt, USE, to).map(|at| show.entries.remove(at));
            }
        }
    }

    /// Sets a team's or a player's score, which everybody sees.
    pub fn set_score(&mut self, holder: Holder, value: i32) -> Result<(), ShowError> {
        let name = match holder {
            Holder::Team(team) => format!("team {team}"),
            Holder::Player(player) => format!("player {}", player.0),
        };
        self.present(Audience::All, &name, "", Element::Score { holder, value }, None)
    }

    /// Plays a sound or an effect once.
    pub fn cue(&mut self, to: Audience, cue: Cue) -> Result<(), ShowError> {
        cue.check()?;
        if self.state.show.cues.len() == Show::MAX_CUES {
            return Err(ShowError::TooManyCues);
        }
        self.state.show.cues.push((to, cue));
        Ok(())
    }
}
