//! Adding crystals, zones and lamps to a mission.

use glam::Vec3;
use oxops_content::Lamp;

use crate::blocks;
use crate::document::{Document, Item, Outcome};
use crate::extras::{Body, Extra, Piece};
use crate::logic::{self, names};
use crate::space::Ray;
use crate::triggers::{labels, rounded};

/// Adds a piece, and says what it has become. Zones that were there may be renumbered.
pub(crate) fn add(document: &mut Document, piece: Piece) -> Outcome<Item> {
    let mut sidecar = document.mission().sidecar.clone();
    let extra = match piece.body {
        Body::Crystal(crystal) => {
            sidecar.crystals.push(crystal);
            Extra::Crystal(sidecar.crystals.len() - 1)
        }
        Body::Zone(zone) => {
            let name = labels::fresh(&sidecar, "zone");
            sidecar.zones.insert(name.clone(), zone);
            Extra::Zone(sidecar.zones.range(..name).count())
        }
        Body::Lamp(lamp) => {
            sidecar.lamps.push(lamp);
            Extra::Lamp(sidecar.lamps.len() - 1)
        }
        Body::Spot { .. } => return Err(names::UNFIT),
    };
    extra.set(&mut sidecar, piece);
    logic::edit(document, |old| *old = sidecar).map(|()| Item::Extra(extra))
}

/// Adds a lamp under the ceiling that is above a place on a floor.
pub(crate) fn hang_lamp(document: &mut Document, ground: Vec3) -> Outcome<Item> {
    const DROP: f32 = 3.0;
    const USUAL_HEIGHT: f32 = 35.0;
    let up = Ray { origin: ground + Vec3::Y, direction: Vec3::Y };
    let ceilings = document.blocks().iter().filter_map(|block| blocks::cast(&blocks::corners(block), up));
    let ceiling = ceilings.map(|(distance, _)| up.at(distance).y).reduce(f32::min);
    let lamp =
        Lamp::new(ground.with_y(ceiling.map_or(ground.y + USUAL_HEIGHT, |it| it - DROP)).map(rounded).into());
    add(document, Piece { body: Body::Lamp(lamp), effect: None })
}
