//! Writing Wavefront OBJ, and the material library that goes with a map.

use std::ffi::OsStr;
use std::path::Path;

use super::scene::Scene;
use crate::Printable;
use crate::problem::is_control;

const MATERIALS_HEADING: &str = "# Made by oxops.\n";
/// How each material takes the light.
const FINISH: &str = "Kd 1 1 1\nKs 0 0 0\n";

/// The `.obj`, which refers to the material library if there is one.
pub(super) fn geometry(scene: &Scene, library: Option<&OsStr>) -> Vec<u8> {
    let mut text = String::from("# Made by oxops. Right-handed, Y up.\n");
    if let Some(library) = library {
        text += &format!("mtllib {}\n", Printable(&library.to_string_lossy()));
    }
    text += &format!("o {}\n", word(&scene.name));
    let mut first = 1;
    for part in &scene.parts {
        let mesh = &part.mesh;
        text.extend(mesh.positions.iter().map(|position| format!("v {}\n", position.map(number).join(" "))));
        // In OBJ, V runs up.
        text.extend(mesh.uvs.iter().map(|&[u, v]| format!("vt {} {}\n", number(u), number(1.0 - v))));
        text.extend(part.material.iter().map(|material| format!("usemtl {}\n", word(&material.name))));
        for triangle in &mesh.triangles {
            let [a, b, c] = triangle.map(|index| first + index as usize);
            text += &format!("f {a}/{a} {b}/{b} {c}/{c}\n");
        }
        first += mesh.positions.len();
    }
    text.into_bytes()
}

/// The `.mtl`, to be written in `folder`. It points at the map's own picture files.
pub(super) fn materials(scene: &Scene, folder: &Path) -> Vec<u8> {
    let mut text = String::from(MATERIALS_HEADING);
    for material in scene.parts.iter().filter_map(|part| part.material.as_ref()) {
        text += &format!("\nnewmtl {}\n{FINISH}", word(&material.name));
        if let Some(texture) = material.texture.as_ref().filter(|texture| texture.location.is_absolute()) {
            let path = texture.location.strip_prefix(folder).unwrap_or(&texture.location).to_string_lossy();
            text += &format!("map_Kd {}\n", Printable(&path));
            if texture.has_alpha {
                text += &format!("map_d {}\n", Printable(&path));
            }
        }
    }
    text.into_bytes()
}

/// Whether a `.mtl` holds nothing but what [`materials`] writes.
pub(super) fn is_own_materials(text: &str) -> bool {
    let is_own = |line: &str| {
        line.is_empty()
            || FINISH.lines().any(|own| own == line)
            || ["newmtl ", "map_Kd ", "map_d "].iter().any(|key| line.starts_with(key))
    };
    text.strip_prefix(MATERIALS_HEADING).is_some_and(|rest| rest.lines().all(is_own))
}

/// A number that reads back exactly, with an exponent where it would otherwise run to dozens of zeros.
fn number(value: f32) -> String {
    if value == 0.0 || (1e-4..1e9).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}

/// OBJ has no quoting, so a name must not hold what would end it, or begin a comment or another line.
fn word(name: &str) -> String {
    name.replace(|found: char| found.is_whitespace() || is_control(found) || "#\\".contains(found), "_")
}
