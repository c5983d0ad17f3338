//! Work that is too long for one frame, such as reading a mission.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// A piece of work. It never panics, and never waits for another.
pub type Job = Box<dyn FnOnce() + Send>;

/// Work that goes on in steps, such as a server. It is given the time since it was handed over, and says how long
/// to wait before its next step, or `None` once it has ended.
pub type Routine = Box<dyn FnMut(Duration) -> Option<Duration> + Send>;

/// A place where work is done while frames go on.
pub trait Tasks {
    /// Runs a job once: on another thread, between two frames, or before returning.
    fn spawn(&self, job: Job);

    /// Takes a routine's steps whether or not frames go on. A platform that cannot drops it and says `false`, as
    /// by default.
    fn repeat(&self, _routine: Routine) -> bool {
        false
    }

    /// The cores among which a large mission's tick is shared. By default there are none to spare.
    fn workers(&self) -> Option<Arc<dyn Workers>> {
        None
    }
}

/// Threads that help with work which their caller waits for.
pub trait Workers: Send + Sync {
    /// Calls `work` once on each thread, at the same time, and returns when all have. A panic in it goes on from here.
    fn run(&self, work: &(dyn Fn() + Sync));
}

impl dyn Workers + '_ {
    /// Gives each of the parts to whichever thread is free, in no set order.
    pub fn share<P: Iterator + Send>(&self, parts: P, work: impl Fn(P::Item) + Sync) {
        let parts = Mutex::new(parts);
        self.run(&|| std::iter::from_fn(|| parts.lock().ok()?.next()).for_each(&work));
    }
}

/// The stand-in, which also suits a platform without threads: each job runs at once, and holds up its frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct InlineTasks;

impl Tasks for InlineTasks {
    fn spawn(&self, job: Job) {
        job();
    }
}

/// The result of some work, once there is one. Dropping it does not stop the work.
#[derive(Debug)]
pub struct Task<T>(Receiver<std::thread::Result<T>>);

impl<T: Send + 'static> Task<T> {
    /// Hands the work to the platform.
    pub fn spawn(tasks: &dyn Tasks, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        tasks.spawn(Box::new(move || drop(sender.send(panic::catch_unwind(AssertUnwindSafe(work))))));
        Self(receiver)
    }

    /// A result that needs no work.
    pub fn done(result: T) -> Self {
        Self::spawn(&InlineTasks, || result)
    }

    /// The result, the first time that it is asked for after the work has ended. It never waits. If the work
    /// panicked, the panic goes on from here.
    pub fn poll(&mut self) -> Option<T> {
        Some(self.0.try_recv().ok()?.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }
}
