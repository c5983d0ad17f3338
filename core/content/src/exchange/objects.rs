//! A map as a modelling program has it: one object for each block.
//!
//! Only what survives such a program is relied on: shapes, texture coordinates, and the names of objects and materials.

use std::collections::{BTreeMap, HashMap};

use glam::{DVec3, Vec2, Vec3};
use oxops_formats::bd1::{Block, Face, MAX_TEXTURES, TEXTURE_SLOTS};
use oxops_formats::x::Mesh;
use oxops_i18n::Msg;

use super::textures::{Texture, is_picture_name};
use super::{Level, Notes, Source, hexahedron, names};
use crate::brush::{self, Brush, BrushError, Fault, Paint, Projection, UNDRAWN};
use crate::model::atlas;
use crate::model::scene::{self, Material, Object, Part, Scene};
use crate::{Place, Problem};

/// How thick an object is made that is only a sheet, and the size of a picture on a face with no coordinates.
const SHEET: f64 = 2.0;
const TILE: f64 = 20.0;
const HUMAN_HEIGHT: f32 = 20.0;

/// All six faces of each block, in their order. Materials are named after their slots.
pub(super) fn scene_of(source: Source, notes: &mut Notes) -> Scene {
    let (mut scene, mut materials, map) = (Scene::default(), BTreeMap::new(), source.map);
    let digits = map.blocks.len().to_string().len();
    for (number, block) in map.blocks.iter().enumerate() {
        let mut parts: Vec<Part> = Vec::new();
        for (index, face) in block.faces.iter().enumerate() {
            let slot = face.slot(map.textures.len()).ok_or(face.texture);
            let material = Some(*materials.entry(slot).or_insert_with(|| {
                let material = material_of(source, slot, &mut scene, notes);
                scene.materials.push(material);
                scene.materials.len() - 1
            }));
            let same = parts.pop_if(|last| last.material == material);
            let mut part = same.unwrap_or(Part { mesh: Mesh::default(), material });
            part.mesh.add_polygon(block.corners(index).map(|corner| (corner.position, corner.uv)));
            parts.push(part);
        }
        // With zeros in front, they stay in order when they are sorted by name.
        scene.objects.push(Object { name: format!("{} {number:0digits$}", scene::BLOCK), parts });
    }
    scene
}

fn material_of(source: Source, slot: Result<usize, i32>, scene: &mut Scene, notes: &mut Notes) -> Material {
    let slot = match slot {
        Ok(slot) => slot,
        Err(number) => {
            let number = if number == UNDRAWN { String::new() } else { format!(" {number}") };
            return Material {
                colour: [1.0, 1.0, 1.0, 0.0],
                ..Material::new(format!("{}{number}", scene::UNDRAWN))
            };
        }
    };
    let name = source.map.textures.get(slot).map(|name| name.decode(source.encoding)).unwrap_or_default();
    let image = source.picture(slot, notes).map(|(image, _)| {
        scene.images.push(image);
        scene.images.len() - 1
    });
    Material { image, ..Material::new(format!("{slot} {name}").trim_end()) }
}

pub(super) struct Triangle {
    pub(super) positions: [Vec3; 3],
    pub(super) uvs: [Vec2; 3],
    pub(super) texture: i32,
    /// Which part of its object it is in, and its vertices there.
    pub(super) part: usize,
    pub(super) indices: [u32; 3],
}

impl Triangle {
    /// Its normal, as long as its area.
    fn area(&self) -> DVec3 {
        let [a, b, c] = self.positions.map(Vec3::as_dvec3);
        (b - a).cross(c - a) / 2.0
    }

    fn polygon(&self) -> (Vec<DVec3>, Paint) {
        let corners = self.positions.map(Vec3::as_dvec3);
        let fitted = Projection::fit(&[0, 1, 2].map(|at| (corners[at], self.uvs[at])));
        let tiled = || Projection::tiled(self.area().try_normalize().unwrap_or(DVec3::Y), TILE);
        let projection = fitted.filter(|_| self.uvs != [Vec2::ZERO; 3]).unwrap_or_else(tiled);
        (corners.to_vec(), Paint { texture: self.texture, projection })
    }
}

/// The slot and the file that a material of ours is named after. Blender calls a copy `NAME.001`.
fn named_slot(material: &Material) -> Option<(usize, &str)> {
    let name = material.name.as_str();
    let is_copy = |ending: &str| ending.len() == 3 && ending.bytes().all(|byte| byte.is_ascii_digit());
    let name = name.rsplit_once('.').filter(|(_, ending)| is_copy(ending)).map_or(name, |(name, _)| name);
    let (slot, file) = name.split_once([' ', '_']).unwrap_or((name, ""));
    Some((slot.parse().ok().filter(|&slot| slot < MAX_TEXTURES)?, file))
}

/// Gives a slot to each material in use, and the texture number of each.
fn slots(scene: &Scene, textures: &mut Vec<Texture>) -> Result<BTreeMap<Option<usize>, i32>, String> {
    let is_ours = scene.objects.iter().any(|object| object.block_number().is_some());
    let named = |index: Option<usize>| named_slot(&scene.materials[index?]).filter(|_| is_ours);
    let parts = scene.objects.iter().flat_map(|object| &object.parts);
    let mut numbers: BTreeMap<_, _> = parts.map(|part| (part.material, UNDRAWN)).collect();
    let is_drawn = |index: &Option<usize>| !index.is_some_and(|index| scene.materials[index].is_undrawn());
    let mut drawn: Vec<_> = numbers.keys().copied().filter(is_drawn).collect();
    drawn.sort_by_key(|&index| named(index).is_none());
    // By slot, the picture or else the name that it has been given to.
    let mut owners: BTreeMap<usize, Result<usize, &str>> = BTreeMap::new();
    for index in drawn {
        let material = index.map(|index| &scene.materials[index]);
        let name = named(index)
            .map(|(_, file)| file)
            .or(material.map(|it| it.name.as_str()))
            .unwrap_or("untextured");
        let owner = material.and_then(|material| material.image).ok_or(name);
        let wanted =
            named(index).map(|(slot, _)| slot).filter(|slot| owners.get(slot).is_none_or(|it| *it == owner));
        let shared = || owners.iter().find(|(_, it)| owner.is_ok() && **it == owner).map(|(&slot, _)| slot);
        let slot =
            wanted.or_else(shared).or_else(|| (0..MAX_TEXTURES).find(|slot| !owners.contains_key(slot)));
        let slot = slot.ok_or_else(|| format!("too many textures: the limit is {MAX_TEXTURES}"))?;
        numbers.insert(index, slot as i32);
        if owners.insert(slot, owner).is_some() {
            continue;
        }
        textures.resize(textures.len().max(slot + 1), Texture::default());
        textures[slot] = match (owner.map(|image| &scene.images[image]), material) {
            // Blender drops the extension from a picture's name, but not from a material's.
            (Ok(image), _) if is_picture_name(name) && !is_picture_name(&image.name) => {
                Texture { name: name.to_owned(), image: Some(image.clone()) }
            }
            (Ok(image), _) => Texture::of_image(image),
            (Err(name), _) if named(index).is_some() => Texture { name: name.to_owned(), image: None },
            (Err(name), Some(material)) if material.colour != [1.0; 4] => {
                let colour = atlas::encoded(material.colour).map(|share| (share * 255.0).round() as u8);
                Texture::plain(name, colour)
            }
            (Err(name), _) => Texture::stand_in(name),
        };
    }
    for (index, number) in numbers.iter_mut().filter(|(index, _)| !is_drawn(index)) {
        let own = index.and_then(|index| scene.materials[index].name.split([' ', '_', '.']).nth(1));
        let own = own.filter(|digits| !digits.starts_with('0')).and_then(|digits| digits.parse().ok());
        *number = own
            .filter(|&it| Face::new(it).slot(textures.len().max(TEXTURE_SLOTS)).is_none())
            .unwrap_or(UNDRAWN);
    }
    Ok(numbers)
}

/// Whether it has blocks of ours, or several objects that spread further than two humans are tall.
pub(super) fn looks_like_map(scene: &Scene) -> bool {
    let parts = scene.objects.iter().flat_map(|object| &object.parts);
    let corners = parts.flat_map(|part| &part.mesh.positions).map(|&at| Vec3::from(at));
    let (low, high) = corners.fold((Vec3::MAX, Vec3::MIN), |(low, high), at| (low.min(at), high.max(at)));
    scene.objects.iter().any(|object| object.block_number().is_some())
        || (scene.objects.len() > 1 && (high - low).max_element() > 2.0 * HUMAN_HEIGHT)
}

/// The blocks of a scene. Objects that were blocks come first, in their old order.
pub(super) fn level_of(scene: &Scene, mut notes: Notes) -> Result<(Level, Vec<Problem>), Problem> {
    let (mut level, first_warning) = (Level::default(), notes.problems.len());
    let numbers = slots(scene, &mut level.textures).map_err(|cause| notes.refusal(Place::File, cause))?;
    let mut objects: Vec<_> = scene.objects.iter().collect();
    objects.sort_by_key(|object| {
        object.block_number().map_or((2, 0), |it| (object.name.contains('.').into(), it))
    });
    let mut doubts = Vec::new();
    for object in objects {
        let triangles = object.parts.iter().enumerate().flat_map(|(part, Part { mesh, material })| {
            let texture = numbers[material];
            mesh.triangles.iter().map(move |&indices| Triangle {
                positions: indices.map(|index| mesh.positions[index as usize].into()),
                uvs: indices.map(|index| mesh.uvs[index as usize].into()),
                texture,
                part,
                indices,
            })
        });
        let (blocks, warning) = blocks_of(triangles.collect(), object.block_number().is_some());
        match warning.map(|warning| warning.with("name", &object.name)) {
            Some(loss) if blocks.is_empty() => notes.warn(Place::File, loss),
            doubt => doubts.extend(doubt),
        }
        let first = level.blocks.len() as u32;
        level.add(blocks).map_err(|cause| notes.refusal(Place::File, cause))?;
        names::group(&mut level.sidecar, &object.name, first..level.blocks.len() as u32);
    }
    // A long list of warnings is cut short, and must still name what was left out.
    doubts.into_iter().for_each(|doubt| notes.warn(Place::File, doubt));
    let corners = level.blocks.iter().flat_map(|block| block.vertices).map(Vec3::from);
    let Some((low, high)) = corners.map(|at| (at, at)).reduce(|all, at| (all.0.min(at.0), all.1.max(at.1)))
    else {
        let nothing = notes.refusal(Place::File, Msg("exchange-nothing"));
        return Err(notes.into_refusal(first_warning).unwrap_or(nothing));
    };
    if (high - low).max_element() < HUMAN_HEIGHT {
        notes.warn(Place::File, Msg("exchange-tiny"));
    }
    Ok((level, notes.finish()))
}

/// The blocks of an object, and what to say of it.
fn blocks_of(triangles: Vec<Triangle>, was_block: bool) -> (Vec<Block>, Option<Msg>) {
    let same = || hexahedron::as_written(&triangles).or_else(|| hexahedron::search(&triangles, true));
    if let Some(block) = was_block.then(same).flatten() {
        // One with merged corners was meant to be only drawn, and so was a flat one.
        let is_faulty = match brush::fault(&block) {
            Some(Fault::NotSolid) => {
                (1..8).all(|at| !block.vertices[..at].contains(&block.vertices[at]))
                    && Brush::from_block(&block) != Err(BrushError::Empty)
            }
            fault => fault.is_some(),
        };
        return (vec![block], is_faulty.then_some(Msg("exchange-dented")));
    }
    solid(&triangles).unwrap_or_else(|warning| {
        let islands = islands(triangles);
        let solids = islands.iter().filter(|_| islands.len() > 1).map(|island| solid(island));
        let solids: Vec<_> = solids.collect::<Result<_, _>>().unwrap_or_default();
        let warning = solids.iter().find_map(|solid| solid.1).or(solids.is_empty().then_some(warning));
        (solids.into_iter().flat_map(|solid| solid.0).collect(), warning)
    })
}

fn solid(triangles: &[Triangle]) -> Result<(Vec<Block>, Option<Msg>), Msg> {
    let polygons: Vec<_> = triangles.iter().map(Triangle::polygon).collect();
    let apex = triangles[0].positions[0].as_dvec3();
    let volume: f64 = triangles.iter().map(|it| it.area().dot(it.positions[0].as_dvec3() - apex)).sum();
    let brush = Brush::from_polygons(&polygons);
    let warning =
        (brush == Err(BrushError::Open) || (brush.is_ok() && volume < 0.0)).then_some(Msg("exchange-filled"));
    let brush = match brush {
        Err(BrushError::Open) => closed(triangles, &polygons, DVec3::ZERO),
        Err(BrushError::Empty) => thickened(triangles, &polygons),
        brush => brush,
    };
    let brush = brush.map_err(|error| match error {
        BrushError::Concave => Msg("exchange-concave"),
        BrushError::TooManySides => Msg("exchange-too-round"),
        BrushError::Empty | BrushError::Open => Msg("exchange-no-volume"),
    })?;
    // As one block, each corner keeps its own texture coordinates.
    let has_uvs = triangles.iter().all(|triangle| triangle.uvs != [Vec2::ZERO; 3]);
    let whole = (has_uvs && brush.sides().len() == 6).then(|| hexahedron::search(triangles, false)).flatten();
    let blocks =
        whole.filter(|block| brush::fault(block).is_none()).map_or_else(|| brush.to_blocks(), |it| vec![it]);
    if blocks.is_empty() { Err(Msg("exchange-no-volume")) } else { Ok((blocks, warning)) }
}

/// The hull of some triangles, and of their copies that are moved by `depth`. Sides that they lack are not drawn.
fn closed(
    triangles: &[Triangle],
    polygons: &[(Vec<DVec3>, Paint)],
    depth: DVec3,
) -> Result<Brush, BrushError> {
    let corners = polygons.iter().flat_map(|polygon| &polygon.0);
    let points: Vec<_> = corners.flat_map(|&corner| [corner, corner + depth]).collect();
    if points.iter().any(|point| point.length() > 1e6) {
        return Err(BrushError::Open);
    }
    let brush = Brush::around(&points, |_| Paint::UNDRAWN)?;
    Ok(brush.painted(|side| {
        let lies_on =
            |it: &Triangle| it.positions.iter().all(|&at| side.plane.height(at.as_dvec3()).abs() < 0.01);
        let on = triangles.iter().position(|it| it.area().length() > 0.0 && lies_on(it));
        let sheet = || {
            let projection = Projection::tiled(side.plane.normal, TILE);
            (depth != DVec3::ZERO).then_some(Paint { projection, ..polygons[0].1 })
        };
        on.map(|at| polygons[at].1).or_else(sheet).unwrap_or(Paint::UNDRAWN)
    }))
}

/// A slab behind a flat object, such as a plane that is meant as a floor.
fn thickened(triangles: &[Triangle], polygons: &[(Vec<DVec3>, Paint)]) -> Result<Brush, BrushError> {
    let area: DVec3 = triangles.iter().map(Triangle::area).sum();
    let brush = closed(triangles, polygons, area.try_normalize().ok_or(BrushError::Empty)? * -SHEET)?;
    if brush.volume() > area.length() * SHEET * 1.01 { Err(BrushError::Concave) } else { Ok(brush) }
}

/// The pieces of an object that share no corner.
fn islands(triangles: Vec<Triangle>) -> Vec<Vec<Triangle>> {
    let (mut leaders, mut firsts): (Vec<_>, _) = ((0..triangles.len()).collect(), HashMap::new());
    let leader = |leaders: &mut [usize], mut at: usize| {
        while leaders[at] != at {
            (leaders[at], at) = (leaders[leaders[at]], leaders[at]);
        }
        at
    };
    for (index, triangle) in triangles.iter().enumerate() {
        for position in triangle.positions {
            let first = *firsts.entry((position + 0.0).to_array().map(f32::to_bits)).or_insert(index);
            let [one, other] = [index, first].map(|at| leader(&mut leaders, at));
            leaders[one.max(other)] = one.min(other);
        }
    }
    let mut islands = BTreeMap::<_, Vec<_>>::new();
    for (index, triangle) in triangles.into_iter().enumerate() {
        islands.entry(leader(&mut leaders, index)).or_default().push(triangle);
    }
    islands.into_values().collect()
}
