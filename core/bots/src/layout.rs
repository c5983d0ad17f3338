//! Placing a battle's starts and sites.

use oxops_sim::World;
use oxops_sim::battle::{Layout, Survey};

pub(crate) fn lay_out(_: &World, survey: &Survey) -> Layout {
    Layout::plain(survey)
}
