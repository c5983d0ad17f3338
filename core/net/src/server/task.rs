//! A server that runs beside its host's frames, so that a window which stops drawing holds up no guest.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use oxops_port::tasks::Tasks;

use super::{Footage, Server};

/// The shortest wait, in which whoever waits for the server gets it even if its ticks are late.
const BREATH: Duration = Duration::from_micros(500);

/// `None` once it has ended.
type Shared = Mutex<Option<Server>>;

/// A server that runs by itself until it is [ended](Self::end) or dropped.
pub struct ServerTask {
    server: Arc<Shared>,
    /// Whether the platform cannot run it, so that its owner's frames must.
    is_inline: bool,
}

impl ServerTask {
    /// Hands a server to the platform.
    pub fn spawn(server: Server, tasks: &dyn Tasks, now: Duration) -> Self {
        let server = Arc::new(Mutex::new(Some(server)));
        let shared = Arc::clone(&server);
        let is_taken = tasks.repeat(Box::new(move |elapsed| {
            let mut server = shared.lock().ok()?;
            let server = server.as_mut()?;
            server.update(now + elapsed);
            Some(server.nap(now + elapsed).max(BREATH))
        }));
        Self { server, is_inline: !is_taken }
    }

    /// Call it in every frame. On a platform that has no tasks, this is what runs the server.
    pub fn poll(&self, now: Duration) {
        assert!(!self.server.is_poisoned(), "the server has crashed");
        if self.is_inline {
            self.with(|server| while server.update(now) {});
        }
    }

    /// Does something with the server, between two of its steps.
    pub fn with<T>(&self, act: impl FnOnce(&mut Server) -> T) -> T {
        act(self.lock().as_mut().expect("only ending takes it"))
    }

    /// What has been recorded, unless the server is in the middle of a step: a frame does not wait for that.
    pub fn take_footage(&self) -> Vec<Footage> {
        let mut server = self.server.try_lock().ok();
        std::iter::from_fn(|| server.as_mut()?.as_mut()?.take_footage()).collect()
    }

    /// Takes the server back. It runs no further, and is yet to be [stopped](Server::stop).
    pub fn end(self) -> Server {
        self.lock().take().expect("only ending takes it")
    }

    /// Even a server that has crashed can tell its clients, and save its edits.
    fn lock(&self) -> MutexGuard<'_, Option<Server>> {
        self.server.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for ServerTask {
    fn drop(&mut self) {
        *self.lock() = None;
    }
}
