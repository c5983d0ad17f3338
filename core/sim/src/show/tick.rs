//! What is shown, from tick to tick: locked controls, skipping, and entries that run out.

use super::{Audience, Element, Entry, Kind, USE};
use crate::{Buttons, Orders, PlayerId, World};

/// A press this early in a cut scene was meant for the game.
const SKIP_AFTER: u32 = 15;

impl Entry {
    /// Whether it is a cut scene that a press would count against in the tick `now`.
    pub fn can_be_skipped(&self, now: u32) -> bool {
        matches!(&self.element, Element::Scene(scene) if scene.skippable)
            && now >= self.since.saturating_add(SKIP_AFTER)
            && self.until.is_some_and(|until| now < until)
    }
}

impl World {
    /// Whether a cut scene or a lock keeps a player's controls from doing anything.
    pub fn is_locked(&self, player: PlayerId) -> bool {
        let locks = |entry: &Entry| matches!(&entry.element, Element::Scene(scene) if scene.locks);
        !self.show().entries.is_empty()
            && (self.newest(player, Kind::Lock).is_some()
                || self.newest(player, Kind::Scene).is_some_and(locks))
    }

    /// The names of the cut scenes that have run out or been skipped in this tick, each once.
    pub fn ended_scenes(&self) -> impl Iterator<Item = &str> {
        let (scenes, now) = (self.show().of_kind(Kind::Scene), self.show_tick());
        // One that several audiences watch apart has ended when the last of them is done.
        let is_last = move |&(place, scene): &(usize, &Entry)| {
            let mut namesakes = scenes.iter().enumerate().filter(|(_, other)| other.name == scene.name);
            scene.until == Some(now) && namesakes.all(|(other, it)| (it.until, other) <= (scene.until, place))
        };
        scenes.iter().enumerate().filter(is_last).map(|(_, scene)| scene.name.as_str())
    }

    /// The tick from which the mission closes: that of the verdict or, if later, the end of the last cut scene.
    pub fn closes_at(&self) -> Option<u32> {
        let ends = self.show().of_kind(Kind::Scene).iter().filter_map(|scene| scene.until);
        let (now, ahead) =
            (self.state.dice.tick, |until: u32| until.wrapping_sub(self.show_tick()).cast_signed());
        Some(ends.map(|until| now.saturating_add_signed(ahead(until))).fold(self.ended_at()?, u32::max))
    }

    /// Takes a player's wish to skip a cut scene. Says whether their input is to do nothing else.
    #[inline]
    pub(crate) fn watch(&mut self, player: PlayerId, buttons: Buttons) -> bool {
        !self.show().entries.is_empty() && self.watch_entries(player, buttons)
    }

    fn watch_entries(&mut self, number: PlayerId, buttons: Buttons) -> bool {
        let Some(&player) = self.player(number) else { return false };
        if (buttons - player.held).intersects(Buttons::USE | Buttons::JUMP) {
            let (viewer, now, show) = (self.viewer(number), self.show_tick(), &mut self.state.show);
            let scenes = show.range(Kind::Scene);
            for scene in &mut show.entries[scenes] {
                if scene.audience.includes(viewer)
                    && scene.can_be_skipped(now)
                    && !scene.skips.contains(&number)
                {
                    scene.skips.push(number);
                }
            }
        }
        let is_locked = self.is_locked(number);
        if is_locked && let Some(seated) = self.state.player_mut(number) {
            seated.held = buttons;
            if !player.autopilot {
                self.state.humans[player.human].orders = Orders::default();
            }
        }
        is_locked
    }

    /// Ends the cut scenes that enough players want skipped, and removes what has run out. It runs before logic.
    #[inline]
    pub(crate) fn update_show(&mut self) {
        if !self.show().entries.is_empty() {
            self.count_skips();
            let (now, is_decided, players) =
                (self.show_tick(), self.ended_at().is_some(), &self.state.players);
            let is_absent = |player: PlayerId| players.get(usize::from(player.0)).is_none_or(Option::is_none);
            self.state.show.remove(|entry| {
                let is_orphan = matches!(entry.audience, Audience::Player(player) if is_absent(player));
                !entry.is_live(now, is_decided) || is_orphan && entry.name == USE
            });
        }
    }

    fn count_skips(&mut self) {
        let now = self.show_tick();
        for place in self.show().range(Kind::Scene) {
            let scene = &self.state.show.entries[place];
            if scene.skips.is_empty() || !scene.can_be_skipped(now) {
                continue;
            }
            let is_watching = |player: PlayerId| {
                self.player(player).is_some() && scene.audience.includes(self.viewer(player))
            };
            let watching = self.players().filter(|&(player, _)| is_watching(player)).count();
            let skips: Vec<_> = scene.skips.iter().copied().filter(|&player| is_watching(player)).collect();
            let scene = &mut self.state.show.entries[place];
            (scene.skips, scene.quorum) = (skips, (watching / 2 + 1) as u16);
            if scene.skips.len() >= scene.quorum.into() {
                scene.until = Some(now);
            }
        }
    }
}
