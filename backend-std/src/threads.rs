//! Background work.

use std::time::Instant;

use oxops_port::tasks::{Job, Routine, Tasks};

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
    #[should_panic = "in the work"]
    fn a_panic_reaches_whoever_asks_for_the_result() {
        outcome::<()>(Task::spawn(&Threads, || panic!("in the work")));
    }
}
