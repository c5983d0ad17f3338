//! Reading Wavefront OBJ. As with `.x`, only positions, texture coordinates and faces count.

use std::collections::HashMap;
use std::str::SplitWhitespace;

use earcut::Earcut;
use earcut::utils3d::project3d_to_2d;
use glam::Vec3;
use oxops_formats::limits::{MODEL_BYTES, MODEL_TRIANGLES, MODEL_VERTICES};
use oxops_formats::text::Encoding;
use oxops_formats::x::Mesh;

use super::scene::other_hand;
use crate::{Place, Problem};

/// The most corners in one face.
const FACE_CORNERS: usize = 100_000;
/// The most in a concave one, whose cutting can take time in the cube of their number.
const CONCAVE_CORNERS: usize = 512;

#[derive(Default)]
struct Reader {
    positions: Vec<[f32; 3]>,
    uvs: Vec<[f32; 2]>,
    /// The mesh's vertex for each pair of a position and texture coordinates that a face has used.
    vertices: HashMap<(u32, Option<u32>), u32>,
    mesh: Mesh,
}

/// Reads every object in the file into one mesh. `name` is what a message calls the file.
pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Mesh, Problem> {
    // Only names and comments can fail to decode, and neither is used.
    let text = Encoding::UTF_8.decode(bytes).text;
    if text.len() > MODEL_BYTES {
        return Err(Problem::error(name, format!("too many bytes once decoded: the limit is {MODEL_BYTES}")));
    }
    let mut reader = Reader::default();
    let mut statement = String::new();
    for (line, number) in text.split(if text.contains('\n') { '\n' } else { '\r' }).zip(1..) {
        statement += line.split('#').next().unwrap_or_default().trim_end();
        // A backslash continues a line of numbers. After a name it is more likely half of a character.
        if statement.ends_with('\\') && statement.starts_with(['v', 'f']) {
            statement.replace_range(statement.len() - 1.., " ");
            continue;
        }
        let result = reader.statement(&statement);
        result.map_err(|message| Problem::error(name, message).at(Place::Line(number)))?;
        statement.clear();
    }
    if reader.mesh.triangles.is_empty() {
        return Err(Problem::error(name, "expected faces (lines such as \"f 1 2 3\"), found none"));
    }
    Ok(other_hand(reader.mesh))
}

impl Reader {
    fn statement(&mut self, statement: &str) -> Result<(), String> {
        let mut words = statement.split_whitespace();
        match words.next() {
            Some("v") => {
                let position = [number(words.next())?, number(words.next())?, number(words.next())?];
                push(&mut self.positions, position, MODEL_VERTICES, "vertices")
            }
            Some("vt") => {
                let (u, v) = (number(words.next())?, number(words.next().or(Some("0")))?);
                push(&mut self.uvs, [u, 1.0 - v], MODEL_VERTICES, "texture coordinates")
            }
            Some("f") => self.face(words),
            _ => Ok(()),
        }
    }

    fn face(&mut self, words: SplitWhitespace) -> Result<(), String> {
        let mut corners = Vec::new();
        for word in words {
            push(&mut corners, self.vertex(word)?, FACE_CORNERS, "corners in a face")?;
        }
        let [first, _, _, ..] = corners[..] else {
            return Err(format!("expected a face of at least 3 corners, found {}", corners.len()));
        };
        let mut triangles: Vec<_> = corners[1..].windows(2).map(|pair| [first, pair[0], pair[1]]).collect();
        let whole: Vec3 = triangles.iter().map(|triangle| self.area(triangle)).sum();
        // A fan will not do if some triangle of it faces backward, by more than rounding explains.
        const TOLERANCE: f32 = 1e-4;
        if triangles
            .iter()
            .any(|triangle| self.area(triangle).dot(whole) < -TOLERANCE * whole.length_squared())
        {
            triangles = self.cut_concave(&corners, whole)?;
        }
        triangles
            .into_iter()
            .try_for_each(|it| push(&mut self.mesh.triangles, it, MODEL_TRIANGLES, "triangles"))
    }

    /// A triangle's normal, as long as twice its area.
    fn area(&self, triangle: &[u32; 3]) -> Vec3 {
        let [a, b, c] = triangle.map(|index| Vec3::from(self.mesh.positions[index as usize]));
        (b - a).cross(c - a)
    }

    /// The triangles that cover a concave face, each facing along `normal`.
    fn cut_concave(&self, corners: &[u32], normal: Vec3) -> Result<Vec<[u32; 3]>, String> {
        if corners.len() > CONCAVE_CORNERS {
            return Err(format!("too many corners in a concave face: the limit is {CONCAVE_CORNERS}"));
        }
        let places: Vec<_> =
            corners.iter().map(|&at| self.mesh.positions[at as usize].map(f64::from)).collect();
        let (mut flat, mut cut) = (Vec::new(), Vec::<usize>::new());
        project3d_to_2d(&places, places.len(), &mut flat);
        Earcut::new().earcut(flat, &[], &mut cut);
        let triangles = cut.as_chunks::<3>().0.iter().map(|triangle| triangle.map(|at| corners[at]));
        let facing =
            |[a, b, c]: [u32; 3]| if self.area(&[a, b, c]).dot(normal) < 0.0 { [a, c, b] } else { [a, b, c] };
        Ok(triangles.map(facing).collect())
    }

    /// The vertex for a corner written `position`, `position/uv`, `position//normal` or with all three.
    fn vertex(&mut self, corner: &str) -> Result<u32, String> {
        let mut parts = corner.split('/');
        let position = index(parts.next().unwrap_or_default(), self.positions.len(), "vertices")?;
        let uv = parts.next().filter(|part| !part.is_empty());
        let uv = uv.map(|part| index(part, self.uvs.len(), "texture coordinates")).transpose()?;
        let next = self.mesh.positions.len() as u32;
        let vertex = *self.vertices.entry((position, uv)).or_insert(next);
        if vertex == next {
            push(&mut self.mesh.positions, self.positions[position as usize], MODEL_VERTICES, "vertices")?;
            self.mesh.uvs.push(uv.map_or([0.0; 2], |uv| self.uvs[uv as usize]));
        }
        Ok(vertex)
    }
}

fn push<T>(list: &mut Vec<T>, item: T, limit: usize, what: &str) -> Result<(), String> {
    if list.len() == limit {
        return Err(format!("too many {what}: the limit is {limit}"));
    }
    list.push(item);
    Ok(())
}

fn number(word: Option<&str>) -> Result<f32, String> {
    let word = word.ok_or("expected another number, found the end of the line")?;
    let value = word.parse().ok().filter(|value: &f32| value.is_finite());
    value.ok_or_else(|| format!("expected a finite number such as 1.5, found \"{word:.40}\""))
}

/// An index counts from 1 or, if negative, back from the latest of the `count` items so far.
fn index(word: &str, count: usize, what: &str) -> Result<u32, String> {
    let index = word.parse().ok().and_then(|number: isize| {
        if number < 0 { count.checked_add_signed(number) } else { number.unsigned_abs().checked_sub(1) }
    });
    let index = index.filter(|&index| index < count).map(|index| index as u32);
    index.ok_or_else(|| {
        format!("expected the number of one of the {count} {what} so far, found \"{word:.40}\"")
    })
}
