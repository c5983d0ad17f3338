//! The missions that a new one starts as. They are made with the editor's own commands.

use std::f32::consts::PI;
use std::sync::Arc;

use glam::{Vec3, vec3};
use oxops_content::path::NO_PICTURE;
use oxops_content::{Library, Mission};
use oxops_formats::bd1::{self, Block, BlockFile, TEXTURE_SLOTS, TextureName};
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::pd1::{self, PointFile, event, mode};
use oxops_formats::text::Source;
use oxops_i18n::Msg;
use oxops_port::files::{MemoryFiles, Storage};
use serde::{Deserialize, Serialize};

use super::EditorError;
use crate::blocks::uv::{self, Align};
use crate::document::{Document, Edit, Outcome};
use crate::ids::USUAL_ENEMY;
use crate::points::wiring;
use crate::shapes::{self, Finish, Shape};
use crate::space::Bounds;

pub(crate) const UNTITLED: &str = "New mission";

const TEXTURES: [&str; TEXTURE_SLOTS] =
    ["paving", "brick", "concrete", "crate", "plaster", "wood", "metal", "grass", "asphalt", "door"];
const CRATE_SLOT: usize = 3;

/// Autosaves store it by position, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Template {
    Empty,
    Yard,
    Escape,
}

impl Template {
    pub(crate) const ALL: [(Self, Msg); 3] = [
        (Self::Empty, Msg("editor-template-empty")),
        (Self::Yard, Msg("editor-template-yard")),
        (Self::Escape, Msg("editor-template-exit")),
    ];

    pub(super) fn build(self, library: &Library) -> Result<Mission, EditorError> {
        let mut document = Document::new(furnish(library, Vec::new())?);
        let built = match self {
            Self::Empty => Ok(()),
            Self::Yard => yard(&mut document),
            Self::Escape => yard(&mut document).and_then(|()| exit(&mut document)),
        };
        built.map_err(|refusal| EditorError::refusal(UNTITLED, oxops_languages::english().say(refusal.0)))?;
        Ok(document.mission().clone())
    }
}

/// Makes up a description and an empty point file in a folder, for the map of that name beside them, and gives
/// the description's path.
pub(super) fn describe(
    library: &Library,
    folder: &str,
    map: &str,
) -> Result<(String, MemoryFiles), EditorError> {
    let mut description = MissionFile::new(UNTITLED, map, "untitled.pd1");
    description.source = Source::new(library.encoding());
    (description.sky, description.pictures[0]) = (1, Some(NO_PICTURE.to_owned()));
    let path = format!("{folder}untitled.mif");
    let mif = mif::write(&description).map_err(|cause| EditorError::file(map, cause))?;
    let points = pd1::write(&PointFile::default()).map_err(|cause| EditorError::file(map, cause))?;
    Ok((path.clone(), MemoryFiles::from_iter([(path, mif), (format!("{folder}untitled.pd1"), points)])))
}

/// A mission of these blocks, with a texture in every slot.
pub(crate) fn furnish(library: &Library, blocks: Vec<Block>) -> Result<Mission, EditorError> {
    const MAP: &str = "untitled.bd1";
    let name =
        |name| TextureName::new(&format!("data/texture/{name}.bmp"), library.encoding()).unwrap_or_default();
    let map = bd1::write(&BlockFile { textures: TEXTURES.map(name).into(), blocks, trailing: Vec::new() });
    let (mif, files) = describe(library, "", MAP)?;
    files
        .write(MAP, &map.map_err(|cause| EditorError::file(MAP, cause))?)
        .map_err(|cause| EditorError::file(MAP, cause))?;
    Ok(library.load_from(Arc::new(files), &mif)?)
}

fn build(document: &mut Document, shape: Shape, min: Vec3, max: Vec3) -> Outcome {
    shapes::build(document, shape, Bounds { min, max }, Vec3::Z, Finish::default())
}

fn yard(document: &mut Document) -> Outcome {
    build(document, Shape::Room, vec3(-120.0, 0.0, -120.0), vec3(120.0, 40.0, 120.0))?;
    build(document, Shape::Block, vec3(-60.0, 0.0, -70.0), vec3(60.0, 30.0, -60.0))?;
    for corner in [vec3(-30.0, 0.0, 20.0), vec3(-10.0, 0.0, 30.0), vec3(90.0, 0.0, -30.0)] {
        let mut block = shapes::cuboid(Bounds { min: corner, max: corner + 15.0 }, CRATE_SLOT);
        (0..crate::blocks::FACES).for_each(|face| uv::align(&mut block, face, Align::Fit));
        document.add_block(block)?;
    }
    wiring::put_player(document, vec3(0.0, 0.0, -100.0), 0.0)?;
    let mut last = wiring::add_human(document, (USUAL_ENEMY, 1), vec3(0.0, 0.0, 90.0), PI)?;
    for [x, z] in [[60.0, 70.0], [60.0, -10.0], [-60.0, -10.0], [-60.0, 70.0]] {
        last = wiring::add_stop(document, Some(last), mode::WALK, vec3(x, 0.0, z), true)?;
    }
    document.change_description(|file| file.briefing = "Clear the yard.".to_owned());
    Ok(())
}

fn exit(document: &mut Document) -> Outcome {
    build(document, Shape::Room, vec3(-40.0, 0.0, 130.0), vec3(40.0, 40.0, 210.0))?;
    build(document, Shape::Doorway, vec3(-10.0, 0.0, 110.0), vec3(10.0, 40.0, 140.0))?;
    let mut last = None;
    for (kind, at) in [
        (event::MESSAGE, vec3(90.0, 0.0, -100.0)),
        (event::ARRIVAL, vec3(0.0, 0.0, 180.0)),
        (event::COMPLETE, vec3(-30.0, 0.0, 200.0)),
    ] {
        last = Some(wiring::add_event(document, last, kind, at)?);
    }
    document.apply(Edit::Message(0, "The exit is on the far side of the yard.".to_owned()));
    document.change_description(|file| file.briefing = "Get past the guard, and reach the exit.".to_owned());
    Ok(())
}
