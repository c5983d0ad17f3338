//! A suite that any renderer can run. Passing it is what "ported" means.
//!
//! Each case draws a tiny picture with the plain pipeline kinds alone, or is for an ability that a renderer
//! may lack, so one without shaders can pass too. It compares every pixel with what the
//! [graphics contract](crate::graphics) says it must be.
//!
//! ```
//! use oxops_port::conformance;
//! use oxops_port::graphics::{NullGraphics, Validated};
//!
//! let mut graphics = Validated::new(Box::new(NullGraphics::default()));
//! for failure in conformance::run(&mut graphics) {
//!     println!("{failure}");
//! }
//! ```

mod bench;
mod fragments;
mod geometry;
mod lifetimes;
mod sketch;
mod targets;
mod textures;

use bench::{Bench, Outcome};

use crate::graphics::Validated;

/// A case that a renderer did not pass.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{case}: {reason}")]
#[non_exhaustive]
pub struct Failure {
    /// What the case checks.
    pub case: &'static str,
    /// The first wrong pixel, or the error that the renderer returned.
    pub reason: String,
}

type Case = (&'static str, fn(&mut Bench) -> Outcome);

fn cases() -> impl Iterator<Item = &'static Case> {
    [geometry::CASES, fragments::CASES, textures::CASES, targets::CASES, lifetimes::CASES]
        .into_iter()
        .flatten()
}

/// The number of cases that [`run`] runs.
pub fn case_count() -> usize {
    cases().count()
}

/// Runs every case, and returns those that failed. All that it creates is destroyed again.
pub fn run(graphics: &mut Validated) -> Vec<Failure> {
    let mut bench = match Bench::new(graphics) {
        Ok(bench) => bench,
        Err(reason) => {
            return vec![Failure { case: "creating the plain pipelines", reason: reason.to_string() }];
        }
    };
    let failure =
        |&(case, check): &Case| check(&mut bench).err().map(|why| Failure { case, reason: why.to_string() });
    cases().filter_map(failure).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::NullGraphics;

    #[test]
    fn a_renderer_that_draws_nothing_fails_every_case_and_is_left_empty() {
        let mut graphics = Validated::new(Box::new(NullGraphics::default()));
        let failures = run(&mut graphics);
        assert_eq!(failures.len(), case_count());
        assert!(failures.iter().all(|failure| failure.reason.starts_with("the pixel at")), "{failures:#?}");
        assert_eq!(graphics.live_resources(), 0);
    }
}
