//! Attaching and detaching.
//!
//! Most triggers switch a whole task on or off. While it is on, it has a [`Bond`] with each of its targets
//! that is in the right place. The triggers that concern one target make and release single bonds.

use oxops_formats::pd1::PointId;

use super::bond::{Bond, Hold, is_for_each};
use super::notice::Foresight;
use super::program::{Links, Program};
use super::site::{Shape, Site};
use super::{MAX_BONDS, State, Task, Thing, Trigger};
use crate::World;
use crate::logic::{Expression, ticks};

impl Bond {
    /// Lets a task that is on take hold of one of its targets, if that is in place and not held yet.
    #[inline]
    pub(super) fn offer(
        bonds: &mut Vec<Self>,
        site: Site<'_>,
        (number, (task, links)): (u16, (&Task, &Links)),
        thing: Thing,
    ) {
        if bonds.len() < MAX_BONDS
            && site.presence(thing).is_some_and(|shape| is_in_place(task, links, &shape))
            && let Err(index) = bonds.binary_search_by_key(&(thing, number), Self::key)
            && let Some(shape) = site.shape(thing)
        {
            bonds.insert(index, Self::new(thing, number, Hold::Target, shape.origin));
        }
    }

    /// Releases it if its time has come, and returns whether it is to be kept.
    fn review(&mut self, (task, links): (&Task, &Links), shape: &Shape) -> bool {
        let is_over = match task.detach {
            Trigger::Inside(_) => shape.is_in(&links.detach_zone),
            Trigger::Outside(_) => !shape.is_in(&links.detach_zone),
            Trigger::Finished => self.finished,
            Trigger::After(seconds) if self.hold == Hold::Command || is_for_each(&task.attach) => {
                self.age >= ticks(seconds)
            }
            _ => false,
        };
        if self.hold == Hold::Command {
            return !is_over;
        }
        if is_over || links.zone.is_some_and(|zone| !shape.is_in(&zone)) {
            self.hold = Hold::Released;
        }
        self.hold != Hold::Released || task.once || is_in_place(task, links, shape)
    }
}

/// Whether a target is where a task that is on takes hold of it.
fn is_in_place(task: &Task, links: &Links, shape: &Shape) -> bool {
    links.zone.is_none_or(|zone| shape.is_in(&zone))
        && match task.attach {
            Trigger::Inside(_) => shape.is_in(&links.attach_zone),
            Trigger::Outside(_) => !shape.is_in(&links.attach_zone),
            _ => true,
        }
}

/// The word and the bit of an event point's id in [`State::passed`], if it fits a byte.
pub(super) fn event_bit(id: PointId) -> Option<(usize, u64)> {
    let id = u32::from(i8::try_from(id).ok()?.cast_unsigned());
    Some(((id / u64::BITS) as usize, 1 << (id % u64::BITS)))
}

/// What the triggers of whole tasks look at, besides the world.
#[derive(Clone, Copy)]
pub(super) struct Watch<'a> {
    /// The ticks that have run.
    pub(super) tick: u32,
    /// The events of the last one. A replica has none: it foresees only the clock, and where its own player goes.
    pub(super) passed: Option<([u64; 4], &'a [PointId])>,
}

impl Watch<'_> {
    /// Whether a trigger fires now. `clock` is the time that [`Trigger::After`] goes by, if any.
    fn fires(
        self,
        world: &World,
        (trigger, condition): (&Trigger, &Option<Expression>),
        clock: Option<u32>,
        held: &mut bool,
    ) -> bool {
        let holds = match (trigger, self.passed) {
            (&Trigger::After(seconds), _) => return clock == Some(ticks(seconds)),
            (&Trigger::Every(seconds), _) => return self.tick.is_multiple_of(ticks(seconds).max(1)),
            // Others whom it knows nothing of may be in the zone, so only the server says when that is empty.
            (Trigger::PlayerEnters(_), None) => {
                *held || condition.as_ref().is_some_and(|it| it.holds_in(world))
            }
            (_, None) => return false,
            (&Trigger::Event(id), Some((passed, wide))) => {
                return event_bit(id)
                    .map_or_else(|| wide.contains(&id), |(word, bit)| passed[word] & bit != 0);
            }
            _ => condition
                .as_ref()
                .is_some_and(|it| it.holds_in(world) != matches!(trigger, Trigger::PlayerLeaves(_))),
        };
        !std::mem::replace(held, holds) && holds
    }
}

impl State {
    pub(super) fn update_tasks(&mut self, program: &Program, world: &World) {
        let (passed, wide) = (std::mem::take(&mut self.passed), std::mem::take(&mut self.passed_wide));
        let watch = Watch { tick: world.tick(), passed: Some((passed, &wide)) };
        self.update_switches(program, world, watch);
        self.review_bonds(program, world);
        self.take_targets(program, world);
    }

    pub(super) fn update_switches(&mut self, program: &Program, world: &World, watch: Watch<'_>) {
        for (number, (task, links)) in program.tasks() {
            let [attach_condition, detach_condition] = &links.conditions;
            let switch = &mut self.switches[usize::from(number)];
            let [attach_held, detach_held] = &mut switch.held;
            let age = switch.age.filter(|_| !is_for_each(&task.attach));
            let detaches = watch.fires(world, (&task.detach, detach_condition), age, detach_held);
            let attaches =
                watch.fires(world, (&task.attach, attach_condition), Some(watch.tick), attach_held)
                    && !(std::mem::replace(&mut switch.has_fired, true) && task.once);
            if detaches {
                self.switch_off(number, Foresight::of(&task.detach, links.detach_zone), world);
            }
            if attaches {
                self.switch_on(number);
                self.give_notice(program, world, number, Foresight::of(&task.attach, links.attach_zone));
            }
            let age = &mut self.switches[usize::from(number)].age;
            *age = age.map(|age| age.saturating_add(1));
        }
    }

    pub(super) fn review_bonds(&mut self, program: &Program, world: &World) {
        let site = Site { world, crystals: &self.crystals };
        self.bonds.retain_mut(|bond| {
            let (is_waiting, is_on) = (bond.wait > 0, self.switches[usize::from(bond.task)].age.is_some());
            site.presence(bond.thing).is_some_and(|shape| {
                bond.count_down(is_on) && (is_waiting || bond.review(program.task(bond.task), &shape))
            })
        });
    }

    fn take_targets(&mut self, program: &Program, world: &World) {
        let (site, bonds) = (Site { world, crystals: &self.crystals }, &mut self.bonds);
        for (number, (task, links)) in program.tasks() {
            let is_on = self.switches[usize::from(number)].age.is_some();
            for &target in task.targets.iter().filter(|_| is_on) {
                site.each(target, |thing| Bond::offer(bonds, site, (number, (task, links)), thing));
            }
        }
    }

    /// A task that is on already starts over.
    fn switch_on(&mut self, task: u16) {
        self.switches[usize::from(task)].age = Some(0);
        self.bonds.retain(|bond| bond.task != task || bond.hold == Hold::Command);
    }

    /// Returns whether there was anything to stop.
    fn switch_off(&mut self, task: u16, foresight: Foresight, world: &World) -> bool {
        let had_bonds = self.bonds.iter().any(|bond| bond.task == task && bond.grace.is_none());
        self.bonds.retain_mut(|bond| bond.task != task || bond.linger(foresight, world));
        self.switches[usize::from(task)].age.take().is_some() || had_bonds
    }

    pub(super) fn attach(
        &mut self,
        program: &Program,
        task: u16,
        to: Option<Thing>,
        world: &World,
    ) -> Option<()> {
        let Some(thing) = to else {
            self.switch_on(task);
            self.give_notice(program, world, task, Foresight::Nobody);
            return Some(());
        };
        let home = Site { world, crystals: &self.crystals }.shape(thing)?.origin;
        let mut bond = Bond::new(thing, task, Hold::Command, home);
        bond.defer(Foresight::Nobody.notice(world, thing));
        match self.bonds.binary_search_by_key(&bond.key(), Bond::key) {
            Ok(index) => self.bonds[index] = bond,
            Err(index) if self.bonds.len() < MAX_BONDS => self.bonds.insert(index, bond),
            Err(_) => return None,
        }
        Some(())
    }

    pub(super) fn detach(&mut self, task: u16, from: Option<Thing>, world: &World) -> Option<()> {
        let Some(thing) = from else { return self.switch_off(task, Foresight::Nobody, world).then_some(()) };
        let index = self.bonds.binary_search_by_key(&(thing, task), Bond::key).ok()?;
        if self.bonds[index].linger(Foresight::Nobody, world) {
            return Some(());
        }
        match self.bonds[index].hold {
            Hold::Target => self.bonds[index].hold = Hold::Released,
            Hold::Command => _ = self.bonds.remove(index),
            Hold::Released => return None,
        }
        Some(())
    }
}
