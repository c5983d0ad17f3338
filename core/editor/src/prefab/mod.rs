//! Pieces of a mission that can be put into another: what is copied, and prefabs.
//!
//! A prefab is itself a small mission. So it is stored as any exported mission is, is drawn by the same scene, and
//! can be opened and changed in the editor.

mod copy;
mod numbering;
mod paste;
mod textures;

use glam::{Affine3A, Vec3};
use oxops_content::Mission;

use crate::ids::Ids;
use crate::references::{self, Names};
use crate::space::Bounds;
use crate::{blocks, extras};

#[derive(Clone, Debug)]
pub(crate) struct Prefab {
    /// Unless the player is in it, team 0 stands for the player's.
    pub(crate) mission: Mission,
    pub(crate) bounds: Bounds,
    /// While it belongs to the open mission, the names that it shares with the logic that was left behind. Its
    /// links to points that were left behind then hold too.
    shared: Option<Names>,
}

impl Prefab {
    /// All of a mission but its description, its light and its script.
    pub(crate) fn new(mission: Mission) -> Self {
        let ids = Ids::new(&mission.points.points);
        let corners = mission.blocks.blocks.iter().flat_map(blocks::corners);
        let places = ids.shown().map(|index| Vec3::from(ids.points[index].position));
        let sidecar = &mission.sidecar;
        let extras = extras::all(sidecar).flat_map(|extra| extra.get(sidecar).corners());
        let bounds = Bounds::around(corners.chain(places).chain(extras));
        Self { bounds: bounds.unwrap_or(Bounds::between(Vec3::ZERO, Vec3::ZERO)), mission, shared: None }
    }

    /// The same, for another mission than the one that it was copied from.
    pub(crate) fn detached(&self) -> Self {
        Self { shared: None, ..self.clone() }
    }

    /// The point by which it is put down: its middle, at the height of its foot. What reaches under `storey`,
    /// such as a room's floor, goes on doing so.
    pub(crate) fn foot(&self, storey: f32) -> Vec3 {
        let Bounds { min, max } = self.bounds;
        self.bounds.centre().with_y(if (min.y..max.y).contains(&storey) { storey } else { min.y })
    }

    /// The same, moved and turned about the vertical.
    pub(crate) fn placed(&self, placement: Affine3A) -> Self {
        let mut mission = self.mission.clone();
        paste::place(&mut mission, placement);
        Self { shared: self.shared.clone(), ..Self::new(mission) }
    }
}

/// The team of a mission's player, if it has one.
fn players_team(mission: &Mission) -> Option<i32> {
    let ids = Ids::new(&mission.points.points);
    ids.marked_player().map(|player| ids.role(player).1)
}

/// Makes the player's team in a piece change places with that in a whole mission. So its enemies are enemies
/// wherever it goes.
fn swap_teams(piece: &mut Mission, whole: &Mission) {
    let theirs = players_team(piece).unwrap_or(0);
    let Some(ours) = players_team(whole).filter(|&ours| ours != theirs) else { return };
    references::change(piece, &mut |reference| {
        if let references::Reference::Team(team) = reference
            && [theirs, ours].contains(team)
        {
            *team = theirs + ours - *team;
        }
    });
}
