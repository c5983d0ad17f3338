//! Reading Wavefront OBJ. As with `.x`, only positions, texture coordinates and faces count.

use std::collections::HashMap;
use std::str::SplitWhitespace;

use glam::Vec3;
use oxops_formats::limits::{MODEL_BYTES, MODEL_TRIANGLES, MODEL_VERTICES};
use oxops_formats::text::Encoding;
use oxops_formats::x::Mesh;

use super::scene::other_hand;
use crate::{Place, Problem};

/// The most corners in one face.
const FACE_CORNERS: usize = 100_000;

#[derive(Default)]
struct Reader {
    positions: Vec<[f32; 3]>,
    uvs: Vec<[f32; 2]>,
    /// The mesh's vertex for each pair of a position and texture coordinates that a face has used.
    vertices: HashMap<(u32, Option<u32>), u32>,
    mesh: Mesh,
    /// The first line with a face that a fan of triangles does not cover properly.
    concave: Option<usize>,
}

/// Reads every object in the file into one mesh. `name` is what a message calls the file.
pub(super) fn read(name: &str, bytes: &[u8], warnings: &mut Vec<Problem>) -> Result<Mesh, Problem> {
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
        let result = reader.statement(&statement, number);
        result.map_err(|message| Problem::error(name, message).at(Place::Line(number)))?;
        statement.clear();
    }
    if reader.mesh.triangles.is_empty() {
        return Err(Problem::error(name, "expected faces (lines such as \"f 1 2 3\"), found none"));
    }
    if let Some(line) = reader.concave {
        let message =
            "this face is not convex, so its triangles overlap; triangulate the model before export";
        warnings.push(Problem::warning(name, message).at(Place::Line(line)));
    }
    Ok(other_hand(reader.mesh))
}

impl Reader {
    fn statement(&mut self, statement: &str, line: usize) -> Result<(), String> {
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
            Some("f") => self.face(words, line),
            _ => Ok(()),
        }
    }

    fn face(&mut self, words: SplitWhitespace, line: usize) -> Result<(), String> {
        let mut corners = Vec::new();
        for word in words {
            push(&mut corners, self.vertex(word)?, FACE_CORNERS, "corners in a face")?;
        }
        let [first, _, _, ..] = corners[..] else {
            return Err(format!("expected a face of at least 3 corners, found {}", corners.len()));
        };
        let start = self.mesh.triangles.len();
        for pair in corners[1..].windows(2) {
            push(&mut self.mesh.triangles, [first, pair[0], pair[1]], MODEL_TRIANGLES, "triangles")?;
        }
        if self.concave.is_none() && self.folds_back(&self.mesh.triangles[start..]) {
            self.concave = Some(line);
        }
        Ok(())
    }

    /// Whether some triangle of a fan faces away from the fan as a whole, by more than rounding explains.
    fn folds_back(&self, fan: &[[u32; 3]]) -> bool {
        const TOLERANCE: f32 = 1e-4;
        let area = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|index| Vec3::from(self.mesh.positions[index as usize]));
            (b - a).cross(c - a)
        };
        let whole: Vec3 = fan.iter().map(area).sum();
        fan.iter().any(|triangle| area(triangle).dot(whole) < -TOLERANCE * whole.length_squared())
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
