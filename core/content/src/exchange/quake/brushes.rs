//! Brushes into blocks, and the textures that they name into slots.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::DVec3;
use oxops_formats::bd1::MAX_TEXTURES;
use oxops_i18n::{Msg, Text};
use quake_map::Surface;

use super::text::Entity;
use super::{Import, alignment, swapped};
use crate::brush::{Brush, BrushError, MAX_SIDES, Paint, Plane, Projection};
use crate::exchange::textures::{STAND_IN_SIDE, SearchPath, Texture};
use crate::{Place, Problem, path};

/// The most bytes in all the pictures of one map.
const PICTURE_BYTES: usize = 256 << 20;
/// What TrenchBroom calls the texture of a face that has none, folded.
const UNPAINTED: &str = "__tb_empty";

/// What a texture's name says of a face or of its brush.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Drawn,
    Undrawn,
    /// It stops people, and nothing else.
    Clip,
    /// It is drawn, and stops nothing.
    Liquid,
    /// It is there only for a compiler, or for its shape.
    Absent,
    /// Its middle is what its entity turns about.
    Origin,
}

fn role(texture: &str) -> Role {
    let name = path::fold(path::file_name(texture));
    let is_sky = name.strip_prefix("sky").is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    match name.as_str() {
        "skip" | "caulk" | "nodraw" | "null" | "hintskip" => Role::Undrawn,
        "trigger" | "aaatrigger" | "hint" | "areaportal" | "clusterportal" | "donotenter" => Role::Absent,
        "origin" => Role::Origin,
        "clip" | "playerclip" | "player_clip" | "monsterclip" | "clip_mon" | "fullclip" | "weapclip" => {
            Role::Clip
        }
        _ if is_sky => Role::Clip,
        _ if name.starts_with(['*', '!']) => Role::Liquid,
        _ => Role::Drawn,
    }
}

/// Whether a texture can have this name and be only a picture.
pub(super) fn is_plain(texture: &str) -> bool {
    role(texture) == Role::Drawn
}

/// What has become of an entity's brushes.
pub(super) struct Solid<'a> {
    pub(super) entity: &'a Entity,
    /// The numbers of its plain blocks, of those that stop only people, and of those that stop nothing.
    pub(super) blocks: [Vec<u32>; 3],
    /// The blocks of each brush that became several.
    pub(super) splits: Vec<Range<u32>>,
    /// The box around them, in our axes.
    pub(super) bounds: Option<(DVec3, DVec3)>,
    pub(super) pivot: Option<DVec3>,
}

pub(super) struct Builder<'a> {
    search_path: &'a SearchPath,
    /// By its folded name, a texture's slot and size.
    slots: BTreeMap<String, (i32, [u32; 2])>,
    picture_bytes: usize,
    missing: Vec<(Place, Text)>,
    patches: Vec<Place>,
    /// Which of the warnings is the first about a brush that was left out.
    pub(super) first_refused: Option<usize>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(search_path: &'a SearchPath) -> Self {
        let (slots, missing, patches) = Default::default();
        Self { search_path, slots, picture_bytes: 0, missing, patches, first_refused: None }
    }

    pub(super) fn add<'e>(&mut self, entity: &'e Entity, import: &mut Import) -> Result<Solid<'e>, Problem> {
        let mut solid =
            Solid { entity, blocks: Default::default(), splits: Vec::new(), bounds: None, pivot: None };
        let is_volume = entity.class().starts_with("trigger_") || entity.class() == "func_areaportal";
        for (place, faces) in &entity.brushes {
            if faces.is_empty() {
                self.patches.push(*place);
                continue;
            }
            let roles: Vec<_> = faces.iter().map(|face| role(&face.texture.to_string_lossy())).collect();
            let is_all = |wanted| {
                roles.contains(&wanted) && roles.iter().all(|&it| it == wanted || it == Role::Undrawn)
            };
            let is_absent = is_volume || is_all(Role::Absent) || is_all(Role::Origin);
            let mut planes = Vec::new();
            for (face, role) in faces.iter().zip(&roles).take(MAX_SIDES + 1) {
                // Its points run clockwise. One whose points are in line is dropped, as compilers do.
                let Some(plane) =
                    Plane::through(face.half_space.map(|point| import.scale.inward(point.into())))
                else {
                    continue;
                };
                let is_drawn = !is_absent && matches!(role, Role::Drawn | Role::Liquid);
                let paint = if is_drawn { self.paint(face, plane, *place, import)? } else { Paint::UNDRAWN };
                planes.push((plane, paint));
            }
            let brush = Brush::from_planes(planes);
            let blocks = brush.iter().filter(|_| !is_absent).flat_map(Brush::to_blocks).collect::<Vec<_>>();
            let Some(brush) = brush.as_ref().ok().filter(|_| is_absent || !blocks.is_empty()) else {
                self.first_refused.get_or_insert(import.notes.problems.len());
                let cause = match brush {
                    Err(BrushError::Open) => Msg("exchange-brush-open").into(),
                    Err(BrushError::TooManySides) => Msg("exchange-brush-sides").with("limit", MAX_SIDES),
                    _ => Msg("exchange-brush-empty").into(),
                };
                import.notes.warn(*place, cause);
                continue;
            };
            let (low, high) = brush.bounds();
            if is_all(Role::Origin) {
                solid.pivot = Some(low.midpoint(high));
                continue;
            }
            solid.bounds = Some(solid.bounds.map_or((low, high), |all| (all.0.min(low), all.1.max(high))));
            let first = import.level.blocks.len() as u32;
            import.level.add(blocks).map_err(|cause| import.notes.refusal(*place, cause))?;
            let sort = if is_all(Role::Liquid) { 2 } else { usize::from(is_all(Role::Clip)) };
            let numbers = first..import.level.blocks.len() as u32;
            solid.blocks[sort].extend(numbers.clone());
            solid.splits.extend((numbers.len() > 1).then_some(numbers));
        }
        Ok(solid)
    }

    fn paint(
        &mut self,
        face: &Surface,
        plane: Plane,
        place: Place,
        import: &mut Import,
    ) -> Result<Paint, Problem> {
        let name = face.texture.to_string_lossy();
        let key = path::fold(&name);
        if !self.slots.contains_key(&key) {
            let (texture, size) = self.search_path.find(&name).unwrap_or_else(|| {
                if path::file_name(&key) == UNPAINTED {
                    return (Texture::plain("unpainted", [170, 170, 170, u8::MAX]), [STAND_IN_SIDE; 2]);
                }
                let shown = format!("{name:.60}");
                let warning = match self.search_path.old_stand_in(&name) {
                    Some(file) => Msg("exchange-old-stand-in").with("file", file).with("name", shown),
                    None => Msg("exchange-no-texture").with("name", shown),
                };
                self.missing.push((place, warning));
                (Texture::stand_in(&name), [STAND_IN_SIDE; 2])
            });
            self.picture_bytes += texture.image.as_ref().map_or(0, |image| image.bytes.len());
            if self.slots.len() == MAX_TEXTURES || self.picture_bytes > PICTURE_BYTES {
                let cause =
                    format!("too many textures: the limits are {MAX_TEXTURES}, and {PICTURE_BYTES} bytes");
                return Err(import.notes.refusal(place, cause));
            }
            self.slots.insert(key.clone(), (import.level.textures.len() as i32, size));
            import.level.textures.push(texture);
        }
        let (texture, size) = self.slots[&key];
        let (pixels, [width, height]) =
            (alignment::projection(&face.alignment, swapped(plane.normal)), size.map(f64::from));
        let projection = Projection {
            u: swapped(pixels.u) / (import.scale.0 * width),
            v: swapped(pixels.v) / (import.scale.0 * height),
            offset: [pixels.offset[0] / width, pixels.offset[1] / height],
        };
        Ok(Paint { texture, projection })
    }

    pub(super) fn finish(self, import: &mut Import) {
        for (place, warning) in self.missing {
            import.notes.warn(place, warning);
        }
        if let Some(&first) = self.patches.first() {
            import.notes.warn(first, Msg("exchange-patches").with("count", self.patches.len()));
        }
    }
}
