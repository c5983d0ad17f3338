//! Asking servers how they stand. The answers are timed beside the frames, whose length would add to each ping.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use oxops_net::{ServerStatus, StatusProbe};
use oxops_port::datagram::Network;
use oxops_port::tasks::Tasks;

const LISTEN_EVERY: Duration = Duration::from_millis(1);

/// Each server's newest answer, and how long it took.
type Answers = BTreeMap<SocketAddr, (ServerStatus, Duration)>;

#[derive(Default)]
struct Listener {
    probe: StatusProbe,
    /// When it last listened.
    now: Duration,
    answers: Answers,
}

impl Listener {
    fn listen(&mut self, now: Duration) {
        self.now = now;
        while let Some((server, status, ping)) = self.probe.poll(now) {
            self.answers.insert(server, (status, ping));
        }
    }
}

fn lock(listener: &Mutex<Listener>) -> MutexGuard<'_, Listener> {
    listener.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Pings {
    listener: Arc<Mutex<Listener>>,
    /// Whether the platform has no routines, so that the frames must listen after all.
    is_inline: bool,
}

impl Pings {
    pub(super) fn start(tasks: &dyn Tasks) -> Self {
        let listener = Arc::<Mutex<Listener>>::default();
        let shared = Arc::downgrade(&listener);
        let is_taken = tasks.repeat(Box::new(move |now| {
            lock(&*shared.upgrade()?).listen(now);
            Some(LISTEN_EVERY)
        }));
        Self { listener, is_inline: !is_taken }
    }

    /// The answers that have come since the last call. Call it in every frame, before asking.
    pub(super) fn take_answers(&self, now: Duration) -> Answers {
        let mut listener = lock(&self.listener);
        if self.is_inline {
            listener.listen(now);
        }
        std::mem::take(&mut listener.answers)
    }

    pub(super) fn ask(&self, network: &dyn Network, server: SocketAddr) {
        let Listener { probe, now, .. } = &mut *lock(&self.listener);
        probe.ask(network, server, *now);
    }
}
