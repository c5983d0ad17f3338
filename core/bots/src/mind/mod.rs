//! The bots' minds.

use oxops_sim::HumanId;
use oxops_sim::bots::{Brain, Controls, Minds};

/// What drives the bots of a world.
pub const BRAIN: Brain = Brain { wake: |_| Box::new(Bots), lay_out: crate::layout::lay_out };

#[derive(Clone)]
struct Bots;

impl Minds for Bots {
    fn think(&mut self, bots: &[HumanId], controls: &mut Controls<'_>) {
        bots.iter().for_each(|&id| controls.patrol(id));
    }

    fn store(&self) -> Vec<u8> {
        Vec::new()
    }

    fn checksum(&self) -> u64 {
        0
    }

    fn duplicate(&self) -> Box<dyn Minds> {
        Box::new(self.clone())
    }
}
