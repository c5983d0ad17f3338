//! Telling what has happened in the world, as events.

use super::Value;
use super::kinds::{BUTTON_NAMES, BUTTONS};
use super::program::ZoneSets;
use super::run::Turn;
use super::state::{HeadCount, Timer};
use super::zones::ZoneSet;
use crate::ai::Mode;
use crate::groups::{Group, GroupChange};
use crate::operators::Thing;
use crate::{Cause, GameEvent, Human, HumanId, PlayerId, Status, World, Zone};

impl Turn<'_> {
    pub(super) fn observe(&mut self) {
        let is_playing = self.world.status() == Status::Playing;
        if self.world.state.tick == 0 {
            self.world.raise("start", []);
        }
        if !is_playing && !std::mem::replace(&mut self.world.state.logic.seen.is_decided, true) {
            self.world.state.logic.waiting.clear();
            self.world
                .raise("end", [if self.world.status() == Status::Complete { "won" } else { "lost" }.into()]);
        }
        self.offer_uses();
        self.watch_players();
        self.world.tell_game_events();
        self.watch_zones();
        if self.wants(self.program.watches_teams) {
            self.watch_teams();
        }
        self.world.ring_timers();
        for name in self.world.ended_scenes().map(Value::from).collect::<Vec<_>>() {
            self.world.raise("scene_end", [name]);
        }
        if self.wants(self.program.watches_ticks) {
            self.world.raise("tick", []);
        }
    }

    fn wants(&self, is_watched: bool) -> bool {
        is_watched || self.world.has_listeners()
    }

    fn watch_players(&mut self) {
        let (wants_presses, world) = (self.wants(self.program.watches_presses), &mut *self.world);
        let seats = world.state.players.len().max(world.state.logic.seen.players.len());
        world.state.logic.seen.players.resize(seats, None);
        for number in 0..seats as u16 {
            let player = world.player(PlayerId(number)).map(|player| (player.human, player.held));
            let seen = &mut world.state.logic.seen.players[usize::from(number)];
            match (std::mem::replace(seen, player.map(|(_, held)| held)), player) {
                (None, Some((human, _))) => world.raise("join", [human.into(), number.into()]),
                (Some(_), None) => world.raise("quit", [number.into()]),
                (Some(before), Some((human, held))) if wants_presses && held != before => {
                    let pressed =
                        BUTTONS.into_iter().zip(BUTTON_NAMES).filter(|&(it, _)| (held - before).contains(it));
                    pressed.for_each(|(_, name)| world.raise("press", [name.into(), human.into()]));
                }
                _ => {}
            }
        }
    }

    fn watch_zones(&mut self) {
        let (program, world) = (self.program, &mut *self.world);
        let (mut inside, mut visited) = (std::mem::take(&mut world.scratch.logic.inside), [0; 4]);
        let order = |&(zone, human): &(u16, HumanId)| (zone, human.slot(), human.to_bits());
        inside.clear();
        let mut look_at = |zones: &ZoneSet, id: HumanId, human: &Human| {
            if human.is_alive() {
                zones.each_around(human, |number| {
                    inside.push((number, id));
                    visited[usize::from(number / 64)] |= u64::from(human.player.is_some()) << (number % 64);
                });
            }
        };
        let ZoneSets { all, for_players, for_everybody } = &program.zone_sets;
        let for_everybody = if world.has_listeners() {
            all
        } else {
            world.players().for_each(|(_, it)| look_at(for_players, it.human, &world.humans()[it.human]));
            for_everybody
        };
        if !for_everybody.is_empty() {
            world.humans().iter().for_each(|(id, human)| look_at(for_everybody, id, human));
        }
        inside.sort_unstable_by_key(order);
        let before = std::mem::take(&mut world.state.logic.seen.inside);
        let visited_before = std::mem::replace(&mut world.state.logic.seen.visited, visited);
        if before != inside || visited_before != visited {
            let names: Vec<&str> = program.zones.keys().map(String::as_str).collect();
            for (event, these, others) in [("leave", &before, &inside), ("enter", &inside, &before)] {
                for &(zone, human) in
                    these.iter().filter(|it| others.binary_search_by_key(&order(it), order).is_err())
                {
                    world.raise(event, [names.get(usize::from(zone)).copied().into(), human.into()]);
                }
            }
            for (number, name) in names.into_iter().enumerate() {
                match [visited_before, visited].map(|bits| bits[number / 64] >> (number % 64) & 1) {
                    [0, 1] => world.raise("player_enters", [name.into()]),
                    [1, 0] => world.raise("player_leaves", [name.into()]),
                    _ => {}
                }
            }
        }
        (world.state.logic.seen.inside, world.scratch.logic.inside) = (inside, before);
    }

    fn watch_teams(&mut self) {
        let world = &mut *self.world;
        let (mut teams, before) = (
            std::mem::take(&mut world.scratch.logic.teams),
            std::mem::take(&mut world.state.logic.seen.teams),
        );
        let nobody = |team| HeadCount { team, alive: 0, is_alerted: false };
        teams.clear();
        teams.extend(before.iter().map(|it| nobody(it.team)));
        for human in world.humans().values().filter(|human| human.is_alive()) {
            let place = teams.iter().position(|it| it.team == human.team).unwrap_or_else(|| {
                teams.push(nobody(human.team));
                teams.len() - 1
            });
            teams[place].alive += 1;
            teams[place].is_alerted = teams[place].is_alerted || world.is_alerted(human);
        }
        for (place, now) in teams.iter().enumerate() {
            let then = before.get(place).copied().unwrap_or(nobody(now.team));
            if now.alive != then.alive && world.state.tick > 0 {
                world.raise("head_count", [now.team.into(), now.alive.into()]);
            }
            if now.is_alerted && !then.is_alerted {
                world.raise("alert", [now.team.into()]);
            }
        }
        (world.state.logic.seen.teams, world.scratch.logic.teams) = (teams, before);
        world.scratch.logic.has_head_counts = true;
    }
}

impl World {
    #[inline]
    pub(super) fn is_alerted(&self, human: &Human) -> bool {
        matches!(human.mind.mode, Mode::Caution | Mode::Attack) && self.is_ai_driven(human)
    }

    fn ring_timers(&mut self) {
        let (now, mut rung) = (self.state.dice.tick, Vec::new());
        self.state.logic.timers.retain_mut(|(name, Timer { due, period })| {
            if *due > now {
                return true;
            }
            rung.push(Value::from(name.as_str()));
            period.map(|period| *due = now.saturating_add(period)).is_some()
        });
        rung.into_iter().for_each(|name| self.raise("timer", [name]));
    }

    /// Raises an event for each of this tick's game events that logic has not been told of.
    pub(super) fn tell_game_events(&mut self) {
        while let Some(&event) = self.scratch.game_events.get(self.scratch.logic.told) {
            self.scratch.logic.told += 1;
            match event {
                GameEvent::Wound { human, by, cause, damage, .. } => {
                    let by = self.humans().get(by).filter(|_| cause != Cause::Crush).map(|_| by);
                    self.raise("hit", [human.into(), by.into(), part(cause).into(), damage.into()]);
                }
                GameEvent::Killed { human, by, cause } => {
                    let by = by.filter(|&by| self.humans().get(by).is_some());
                    self.raise("death", [human.into(), by.into(), cause_name(cause).into()]);
                }
                GameEvent::PropHit { prop, .. } => self.raise("prop_hit", [Thing::Prop(prop).into()]),
                GameEvent::PropDestroyed { prop } => self.raise("destroyed", [Thing::Prop(prop).into()]),
                GameEvent::PickedUp { human, weapon } => {
                    let kind = self.weapons().get(weapon).map(|weapon| weapon.kind);
                    self.raise("pickup", [Thing::Pickup(weapon).into(), human.into(), kind.into()]);
                }
                GameEvent::Group { group, change, .. } => {
                    let event = match change {
                        GroupChange::Opened => "opened",
                        GroupChange::Closed => "closed",
                        GroupChange::Blocked => "blocked",
                        GroupChange::Broke => "broken",
                        _ => continue,
                    };
                    self.raise(event, [self.group(group).map(Group::name).into()]);
                }
                GameEvent::Revived { human } => self.raise("respawn", [human.into()]),
                _ => {}
            }
        }
    }

    /// Tells logic that an event line has passed a point.
    #[inline]
    pub(crate) fn tell_passed_event(&mut self, id: impl Into<Value>) {
        if self.has_logic() {
            self.raise("event", [id.into()]);
        }
    }

    /// Notes which weapons the mission's points have just placed, for logic to find by their ids.
    pub(crate) fn note_placed_weapons(&mut self) {
        use oxops_formats::pd1::kind::{PICKUP, RANDOM_PICKUP};
        if !self.has_logic() {
            return;
        }
        let mut points =
            self.state.points.iter().filter(|point| matches!(point.kind, PICKUP | RANDOM_PICKUP));
        let lying = self.state.weapons.iter().filter_map(|(id, weapon)| Some((id, weapon.pickup?.position)));
        let placed =
            lying.filter_map(|(id, at)| Some((points.find(|it| at == it.position.into())?.id.into(), id)));
        self.state.logic.placed_weapons = placed.collect();
    }
}

fn part(cause: Cause) -> Option<&'static str> {
    let Cause::Bullet { zone, .. } = cause else { return None };
    Some(match zone {
        Zone::Head => "head",
        Zone::Torso => "torso",
        Zone::Legs => "legs",
    })
}

fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::Bullet { .. } => "bullet",
        Cause::Blast => "blast",
        Cause::Claw => "claw",
        Cause::Fall => "fall",
        Cause::Crush => "crush",
        Cause::Command => "command",
    }
}
