//! Sharing a phase among cores.
//!
//! A phase is cut into parts, each a stretch of slots. A part may change its own things and read whatever no part
//! changes. All else it writes in its [`Ledger`]: sounds, events, and the chores that need the dice or the whole
//! world. The ledgers are then settled in slot order on one thread, so neither the number of parts nor who does
//! them changes a result. A small mission is one part.

use std::sync::Arc;

use oxops_port::tasks::Workers;

use crate::{GameEvent, HumanId, PropId, Sound, SoundKind, World};

/// The slots in a part.
pub(crate) const PART: usize = 1024;
/// With fewer, waking a thread takes longer than it saves.
const MIN_PARTS: usize = 4;

/// Who does the parts of one phase.
pub(crate) struct Cores {
    workers: Option<Arc<dyn Workers>>,
    /// The slots in a part.
    pub(crate) part: usize,
    parts: usize,
    /// Whether the phase outgrows the caches, so that it pays to [warm](crate::warm) them.
    pub(crate) is_large: bool,
}

impl Cores {
    #[inline]
    pub(crate) fn are_many(&self) -> bool {
        self.workers.is_some()
    }

    #[inline]
    pub(crate) fn each<P: Iterator + Send>(&self, parts: P, work: impl Fn(P::Item) + Sync) {
        // One copy of the work serves both ways, so that what it calls is inlined in it.
        let work: &(dyn Fn(P::Item) + Sync) = &work;
        match &self.workers {
            Some(workers) => workers.share(parts, work),
            None => parts.for_each(work),
        }
    }

    /// Does two things, at the same time if it can.
    #[inline]
    pub(crate) fn both(&self, mut one: impl FnMut() + Send, mut other: impl FnMut() + Send) {
        let jobs: [&mut (dyn FnMut() + Send); 2] = [&mut one, &mut other];
        self.each(jobs.into_iter(), |job| job());
    }

    /// Does a long job on one core, and meanwhile some parts on the others. Whoever is done first takes what is left.
    pub(crate) fn beside<P: Iterator + Send>(
        &self,
        job: impl FnOnce() + Send,
        parts: P,
        work: impl Fn(P::Item) + Sync,
    ) {
        enum Share<J, P> {
            Job(J),
            Part(P),
        }
        let (mut job, mut parts) = (Some(job), parts.map(Share::Part));
        self.each(std::iter::from_fn(|| job.take().map(Share::Job).or_else(|| parts.next())), |share| {
            match share {
                Share::Job(job) => job(),
                Share::Part(part) => work(part),
            }
        });
    }
}

/// What a part leaves for later. Its alignment keeps two threads from writing to one cache line.
#[derive(Clone)]
#[repr(align(128))]
pub(crate) struct Ledger<C> {
    sounds: Vec<Sound>,
    events: Vec<GameEvent>,
    /// Each with the numbers of sounds and of events that come before it.
    chores: Vec<(C, u32, u32)>,
    /// Room for the results of searches.
    pub(crate) blocks: Vec<u32>,
    pub(crate) humans: Vec<HumanId>,
    pub(crate) props: Vec<PropId>,
}

impl<C> Ledger<C> {
    fn new(room: usize) -> Self {
        /// More things than a search turns up in anything but a heap.
        const NEARBY: usize = 128;
        Self {
            sounds: Vec::with_capacity(room),
            events: Vec::with_capacity(room),
            chores: Vec::with_capacity(room),
            blocks: Vec::with_capacity(NEARBY),
            humans: Vec::with_capacity(NEARBY),
            props: Vec::with_capacity(NEARBY),
        }
    }

    #[inline]
    pub(crate) fn sound(&mut self, kind: SoundKind, position: glam::Vec3, team: i8) {
        self.sounds.push(Sound { kind, position, team });
    }

    #[inline]
    pub(crate) fn report(&mut self, event: GameEvent) {
        self.events.push(event);
    }

    #[inline]
    pub(crate) fn defer(&mut self, chore: C) {
        self.chores.push((chore, self.sounds.len() as u32, self.events.len() as u32));
    }
}

/// The ledgers of one phase. They are empty between ticks.
#[derive(Clone)]
pub(crate) struct Ledgers<C>(Vec<Ledger<C>>);

impl<C> Default for Ledgers<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C: Copy> Ledgers<C> {
    /// Makes room in one part for so many entries of each kind.
    pub(crate) fn reserve(&mut self, room: usize) {
        self.0 = vec![Ledger::new(room)];
    }

    /// One for each part.
    #[inline]
    pub(crate) fn open(&mut self, cores: &Cores) -> &mut [Ledger<C>] {
        self.0.resize_with(self.0.len().max(cores.parts), || Ledger::new(0));
        &mut self.0
    }

    /// Gives the world their sounds and events, and does their chores, all in the order in which they came up.
    #[inline]
    pub(crate) fn settle(&mut self, world: &mut World, mut carry_out: impl FnMut(&mut World, C)) {
        for Ledger { sounds, events, chores, .. } in &mut self.0 {
            let (mut heard, mut told) = (0, 0);
            for &(chore, sounds_before, events_before) in chores.iter() {
                let (sounds_before, events_before) = (sounds_before as usize, events_before as usize);
                world.pass_on(&sounds[heard..sounds_before], &events[told..events_before]);
                (heard, told) = (sounds_before, events_before);
                carry_out(world, chore);
            }
            world.pass_on(&sounds[heard..], &events[told..]);
            sounds.clear();
            events.clear();
            chores.clear();
        }
    }
}

impl World {
    /// Who does a phase that goes through so many slots.
    #[inline]
    pub(crate) fn cores_for(&self, slots: usize) -> Cores {
        let part = self.scratch.part;
        let is_large = slots >= MIN_PARTS * part;
        match &self.plugins.workers {
            Some(workers) if is_large => {
                Cores { workers: Some(Arc::clone(workers)), part, parts: slots.div_ceil(part), is_large }
            }
            _ => Cores { workers: None, part: slots.max(1), parts: 1, is_large },
        }
    }

    #[inline]
    fn pass_on(&mut self, sounds: &[Sound], events: &[GameEvent]) {
        if !sounds.is_empty() {
            let kept = sounds.len().min(self.room_for_sounds());
            self.state.sounds.extend_from_slice(&sounds[..kept]);
        }
        if !events.is_empty() {
            self.scratch.game_events.extend_from_slice(events);
        }
    }
}
