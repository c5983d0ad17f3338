//! Giving a player online notice of what their client cannot foresee.
//!
//! A client runs its own human ahead of the server, by no more than the lag in its inputs. So a task that is switched
//! without warning takes hold of that player, or lets go, so many ticks later: by then the client has heard of it.
//! Without a lag, none of this does anything.

use super::bond::{Bond, Hold, bonds_of};
use super::program::Program;
use super::site::{Site, WAIST, means_human};
use super::{State, Target, Thing, Trigger, Zone};
use crate::World;
use crate::math::raised;

/// Whose clients know beforehand that a task is switched.
#[derive(Clone, Copy)]
pub(super) enum Foresight {
    Nobody,
    /// It goes by the clock.
    Everybody,
    /// Those who have just entered a zone.
    Entrants(Zone),
}

impl Foresight {
    pub(super) fn of(trigger: &Trigger, zone: Zone) -> Self {
        match trigger {
            Trigger::After(_) | Trigger::Every(_) => Self::Everybody,
            Trigger::PlayerEnters(_) => Self::Entrants(zone),
            _ => Self::Nobody,
        }
    }

    /// The ticks of notice that a thing's player needs. Anything else needs none.
    pub(super) fn notice(self, world: &World, thing: Thing) -> u8 {
        let human = match thing {
            Thing::Human(id) => world.state.humans.get(id),
            Thing::Camera(player) => world.player_human(player),
            _ => None,
        };
        let unaware = human.filter(|human| match self {
            Self::Nobody => true,
            Self::Everybody => false,
            Self::Entrants(zone) => !zone.touches(raised(human.position, WAIST), WAIST),
        });
        unaware.and_then(|human| world.scratch.lags.get(usize::from(human.player?.0)).copied()).unwrap_or(0)
    }
}

impl Bond {
    /// Puts off the start of a new bond, which is reviewed once before it would first act.
    pub(super) fn defer(&mut self, ticks: u8) {
        if ticks > 0 {
            (self.wait, self.lag) = (ticks + 1, ticks);
        }
    }

    /// Says whether it goes on for a while although it has been detached. One that began late acts for as long as
    /// it would have.
    pub(super) fn linger(&mut self, foresight: Foresight, world: &World) -> bool {
        let ticks = match (foresight, foresight.notice(world, self.thing)) {
            (Foresight::Entrants(_), 0) => 0,
            (_, notice) => notice.max(self.lag),
        };
        if ticks > 0 && self.hold != Hold::Released {
            self.grace.get_or_insert(ticks);
        }
        self.grace.is_some()
    }

    /// Runs its notice down by a tick, and says whether it is to be kept. `is_on` is how its task stands.
    pub(super) fn count_down(&mut self, is_on: bool) -> bool {
        let has_run_out = self.grace == Some(0);
        self.grace = self.grace.and_then(|ticks| ticks.checked_sub(1));
        self.wait = self.wait.saturating_sub(1);
        !has_run_out || std::mem::replace(&mut self.hold, Hold::Released) != Hold::Command && is_on
    }
}

impl State {
    /// Has a task that was just switched on take hold of the players who need notice, for later.
    pub(super) fn give_notice(
        &mut self,
        program: &Program,
        world: &World,
        number: u16,
        foresight: Foresight,
    ) {
        let (site, task) = (Site { world, crystals: &self.crystals }, program.task(number));
        for (player, seat) in world.players().take_while(|_| !world.scratch.lags.is_empty()) {
            let (targets, human) = (&task.0.targets, &world.state.humans[seat.human]);
            let body = targets.iter().any(|&it| means_human(it, human)).then_some(Thing::Human(seat.human));
            let camera = targets.contains(&Target::Camera).then_some(Thing::Camera(player));
            for thing in body.into_iter().chain(camera) {
                let (ticks, before) = (foresight.notice(world, thing), self.bonds.len());
                if ticks > 0 {
                    Bond::offer(&mut self.bonds, site, (number, task), thing);
                }
                if self.bonds.len() > before
                    && let Ok(new) = self.bonds.binary_search_by_key(&(thing, number), Bond::key)
                {
                    self.bonds[new].defer(ticks);
                }
            }
        }
    }

    /// Whether a thing is moved, or has been given notice that it will be.
    pub(super) fn has_hold_of(&self, thing: Thing) -> bool {
        self.body(thing).is_some() || self.bonds[bonds_of(&self.bonds, thing)].iter().any(|it| it.wait > 0)
    }
}
