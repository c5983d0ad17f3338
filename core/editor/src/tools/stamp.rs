//! Putting down a prefab.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use glam::{Affine3A, Vec3};
use oxops_port::window::Key;

use super::place::{aim, mark_ground};
use super::{Drag, Tool, Workbench};
use crate::document::Outcome;
use crate::ids::Ids;
use crate::pick::Pointer;
use crate::prefab::Prefab;
use crate::sketch::{SELECTED, Sketch};
use crate::space::HUMAN_HEIGHT;
use crate::{blocks, selection};

/// A prefab of more blocks is shown under the pointer as its box.
const MAX_OUTLINES: usize = 300;

#[derive(Default)]
pub(crate) struct Stamp {
    prefab: Option<Arc<Prefab>>,
    at: Option<Vec3>,
    quarter_turns: u8,
}

impl Stamp {
    pub(crate) fn of(prefab: Arc<Prefab>) -> Self {
        Self { prefab: Some(prefab), ..Self::default() }
    }

    fn placement(&self, at: Vec3, drag: Option<&Drag>) -> Affine3A {
        let aimed = drag.filter(|drag| drag.has_moved).map(|drag| aim(at, drag));
        let yaw = aimed.unwrap_or(f32::from(self.quarter_turns) * FRAC_PI_2);
        Affine3A::from_translation(at) * selection::about(Vec3::ZERO, Affine3A::from_rotation_y(yaw))
    }
}

impl Tool for Stamp {
    fn press(&mut self, bench: &mut Workbench, pointer: &Pointer) {
        self.at = bench.ground(pointer);
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        let Some((prefab, at)) = self.prefab.as_ref().zip(self.at) else { return Ok(()) };
        prefab.paste(&mut bench.document, self.placement(at, Some(drag)))
    }

    fn key(&mut self, _: &mut Workbench, key: Key) {
        if key == Key::Tab {
            self.quarter_turns = (self.quarter_turns + 1) % 4;
        }
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        let at = mark_ground(bench, hover.filter(|_| drag.is_none()), sketch);
        let Some((prefab, at)) = self.prefab.as_ref().zip(at) else { return };
        let (mission, placement) = (&prefab.mission, self.placement(at, None));
        let placed = |corners: [Vec3; 8]| corners.map(|corner| placement.transform_point3(corner));
        if mission.blocks.blocks.len() + mission.points.points.len() > MAX_OUTLINES {
            return sketch.block(&placed(prefab.bounds.corners()), SELECTED);
        }
        mission
            .blocks
            .blocks
            .iter()
            .for_each(|block| sketch.block(&placed(blocks::corners(block)), SELECTED));
        for index in Ids::new(&mission.points.points).shown() {
            let foot = placement.transform_point3(mission.points.points[index].position.into());
            sketch.circle(foot, Vec3::Y, 3.0, SELECTED);
            sketch.line(foot, foot + Vec3::Y * HUMAN_HEIGHT, 1.0, SELECTED);
        }
    }
}
