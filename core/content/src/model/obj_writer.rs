//! Writing Wavefront OBJ, and the material library that goes with a map.

use super::scene::{Object, Scene, other_hand};
use crate::Printable;
use crate::problem::is_control;

const MATERIALS_HEADING: &str = "# Made by oxops.\n";
/// How each line of a material of ours begins.
const MATERIAL_LINES: [&str; 6] = ["newmtl ", "Kd ", "Ks 0 0 0", "d ", "map_Kd ", "map_d "];

/// The `.obj`, which refers to the material library if there is one. The objects of a map have quads for faces.
pub(crate) fn geometry(scene: &Scene, library: Option<&str>, is_map: bool) -> Vec<u8> {
    let mut text = String::from("# Made by oxops. Right-handed, Y up.\n");
    if let Some(library) = library {
        text += &format!("mtllib {}\n", Printable(library));
    }
    let (mut positions, mut uvs) = (0, 0);
    for object in &scene.objects {
        text += &format!("o {}\n", word(&object.name));
        let shared = if is_map { eight_corners(object) } else { None };
        text.extend(shared.iter().flatten().map(|&[x, y, z]| vertex(&[x, y, 0.0 - z])));
        for part in &object.parts {
            let mesh = other_hand(part.mesh.clone());
            text.extend(mesh.positions.iter().filter(|_| shared.is_none()).map(vertex));
            // In OBJ, V runs up. Turned with more digits, it comes back exactly.
            text.extend(mesh.uvs.iter().map(|&[u, v]| format!("vt {} {}\n", number(u), turned(v))));
            text.extend(scene.material_of(part).map(|material| format!("usemtl {}\n", word(&material.name))));
            let corner = |index: usize| {
                let is_it = |corner: &[f32; 3]| *corner == part.mesh.positions[index];
                let own = shared.iter().flatten().position(is_it).unwrap_or(index);
                format!(" {}/{}", positions + own + 1, uvs + index + 1)
            };
            let faces: Vec<String> = if is_map {
                (0..mesh.uvs.len())
                    .step_by(4)
                    .map(|a| [a, a + 3, a + 2, a + 1].map(corner).concat())
                    .collect()
            } else {
                mesh.triangles.iter().map(|it| it.map(|index| corner(index as usize)).concat()).collect()
            };
            text.extend(faces.iter().flat_map(|face| ["f", face, "\n"]));
            uvs += mesh.uvs.len();
            positions += if shared.is_none() { mesh.positions.len() } else { 0 };
        }
        positions += shared.map_or(0, |corners| corners.len());
    }
    text.into_bytes()
}

/// The corners of a block, unless some are merged. Faces that share them hold together in a modelling program.
fn eight_corners(object: &Object) -> Option<[[f32; 3]; 8]> {
    let mut corners = Vec::new();
    for position in object.parts.iter().flat_map(|part| &part.mesh.positions) {
        corners.extend((!corners.contains(position)).then_some(*position));
    }
    corners.try_into().ok()
}

fn vertex(position: &[f32; 3]) -> String {
    format!("v {}\n", position.map(number).join(" "))
}

fn turned(v: f32) -> String {
    let exact = 1.0 - f64::from(v);
    let short = number(exact as f32);
    if short.parse().is_ok_and(|it: f64| (1.0 - it) as f32 == v) { short } else { exact.to_string() }
}

/// The `.mtl`. It expects each picture beside it, under its name.
pub(crate) fn materials(scene: &Scene) -> Vec<u8> {
    let mut text = String::from(MATERIALS_HEADING);
    for material in &scene.materials {
        let [red, green, blue, opacity] = material.colour;
        text += &format!("\nnewmtl {}\nKd {red} {green} {blue}\nKs 0 0 0\n", word(&material.name));
        text.extend((opacity < 1.0).then(|| format!("d {opacity}\n")));
        if let Some(image) = material.image.map(|image| &scene.images[image]) {
            text += &format!("map_Kd {}\n", Printable(&image.name));
            text.extend(image.has_alpha.then(|| format!("map_d {}\n", Printable(&image.name))));
        }
    }
    text.into_bytes()
}

/// Whether a `.mtl` holds nothing but what [`materials`] writes.
pub(crate) fn is_own_materials(text: &str) -> bool {
    let is_own = |line: &str| line.is_empty() || MATERIAL_LINES.iter().any(|start| line.starts_with(start));
    text.strip_prefix(MATERIALS_HEADING).is_some_and(|rest| rest.lines().all(is_own))
}

/// A number that reads back exactly, with an exponent where it would otherwise run to dozens of zeros.
fn number(value: f32) -> String {
    if value == 0.0 || (1e-4..1e9).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}

/// OBJ has no quoting, so a name must not hold what would end it, or begin a comment or another line.
fn word(name: &str) -> String {
    let name = if name.is_empty() { "unnamed" } else { name };
    name.replace(|found: char| found.is_whitespace() || is_control(found) || "#\\".contains(found), "_")
}
