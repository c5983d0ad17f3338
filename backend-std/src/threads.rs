//! Background work.

use std::sync::{Arc, LazyLock};
use std::time::Instant;

use oxops_port::tasks::{Job, Routine, Tasks, Workers};
use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// Gives each job and each routine a thread of its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Threads;

impl Tasks for Threads {
    fn spawn(&self, job: Job) {
        std::thread::spawn(job);
    }

    fn repeat(&self, mut routine: Routine) -> bool {
        let began = Instant::now();
        let run = move || {
            while let Some(wait) = routine(began.elapsed()) {
                std::thread::sleep(wait);
            }
        };
        std::thread::Builder::new().spawn(run).is_ok()
    }

    fn workers(&self) -> Option<Arc<dyn Workers>> {
        static CORES: LazyLock<Option<Arc<dyn Workers>>> =
            LazyLock::new(|| Threads::pool(std::thread::available_parallelism().ok()?.get()));
        CORES.clone()
    }
}

impl Threads {
    /// So many workers, counting their caller. One is no help, and gives `None`. They start when first needed.
    pub fn pool(threads: usize) -> Option<Arc<dyn Workers>> {
        let helpers = threads.checked_sub(1).filter(|&helpers| helpers > 0)?;
        let start = move || ThreadPoolBuilder::new().num_threads(helpers).build().ok();
        Some(Arc::new(Pool(LazyLock::new(start))))
    }
}

struct Pool<F>(LazyLock<Option<ThreadPool>, F>);

impl<F: FnOnce() -> Option<ThreadPool> + Send> Workers for Pool<F> {
    fn run(&self, work: &(dyn Fn() + Sync)) {
        let Some(helpers) = &*self.0 else { return work() };
        helpers.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| work());
            work();
        });
    }
}

#[cfg(test)]
mod tests {
    use oxops_port::tasks::Task;

    use super::*;

    fn outcome<T: Send + 'static>(mut task: Task<T>) -> T {
        std::iter::repeat_with(|| task.poll()).inspect(|_| std::thread::yield_now()).flatten().next().unwrap()
    }

    #[test]
    fn the_caller_goes_on_while_the_work_waits() {
        let (sender, receiver) = std::sync::mpsc::channel();
        let mut task = Task::spawn(&Threads, move || receiver.recv());
        assert_eq!(task.poll(), None);
        sender.send(7).unwrap();
        assert_eq!(outcome(task), Ok(7));
    }

    #[test]
    fn a_routine_takes_steps_by_itself_until_it_ends() {
        let (sender, receiver) = std::sync::mpsc::channel();
        let (mut left, wait) = (0..2, std::time::Duration::from_millis(1));
        assert!(Threads.repeat(Box::new(move |now| sender.send(now).ok().and(left.next()).map(|_| wait))));
        let times: Vec<_> = receiver.iter().collect();
        assert!(times.len() == 3 && times.is_sorted(), "{times:?}");
    }

    #[test]
    fn workers_work_at_the_same_time_and_take_each_part_once() {
        let workers = Threads::pool(3).unwrap();
        let all_three = std::sync::Barrier::new(3);
        workers.run(&|| _ = all_three.wait());
        let mut visits = [0; 1000];
        workers.share(visits.chunks_mut(7), |part| part.iter_mut().for_each(|count| *count += 1));
        assert_eq!(visits, [1; 1000]);
        assert!(Threads::pool(1).is_none());
    }

    #[test]
    #[should_panic = "in the work"]
    fn a_panic_reaches_whoever_asks_for_the_result() {
        outcome::<()>(Task::spawn(&Threads, || panic!("in the work")));
    }
}
