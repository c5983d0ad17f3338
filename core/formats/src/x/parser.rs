//! Tokens to a mesh.
//!
//! No count is trusted: lists grow as their items arrive, so memory follows the file's real length.

use std::fmt::Display;
use std::ops::Range;

use glam::{Mat4, Vec3};

use super::Mesh;
use super::token::{Token, Tokens};
use crate::error::at_most;
use crate::{Error, Result, limits};

/// The types of object that are read. Direct3D ignores their letter case.
const FRAME: &str = "Frame";
const TRANSFORM: &str = "FrameTransformMatrix";
const MESH: &str = "Mesh";
const TEXTURE_COORDINATES: &str = "MeshTextureCoords";
const MATERIAL_LIST: &str = "MeshMaterialList";

/// The frame that stands for the file itself.
const ROOT: usize = 0;

/// A coordinate system. Its transform may come after its meshes, so all are applied at the end.
struct Frame {
    parent: usize,
    transform: Mat4,
}

/// The vertices of one `Mesh` object, and the frame that holds it.
struct Part {
    frame: usize,
    vertices: Range<usize>,
}

struct Parser<'a, T> {
    tokens: T,
    peeked: Option<Token<'a>>,
    mesh: Mesh,
    frames: Vec<Frame>,
    parts: Vec<Part>,
}

pub(super) fn parse<'a>(tokens: impl Tokens<'a>) -> Result<Mesh> {
    let frames = vec![Frame { parent: ROOT, transform: Mat4::IDENTITY }];
    let mut parser = Parser { tokens, peeked: None, mesh: Mesh::default(), frames, parts: Vec::new() };
    // A brace too many between objects does no harm.
    while parser.peek()? != Token::End {
        parser.frame_body(ROOT, 0)?;
    }
    if parser.parts.is_empty() {
        return Err(parser.unexpected("a Mesh", Token::End));
    }
    parser.finish()
}

impl<'a, T: Tokens<'a>> Parser<'a, T> {
    fn next(&mut self) -> Result<Token<'a>> {
        self.peeked.take().map_or_else(|| self.tokens.next(), Ok)
    }

    fn peek(&mut self) -> Result<Token<'a>> {
        let token = self.next()?;
        Ok(*self.peeked.insert(token))
    }

    fn unexpected(&self, expected: impl Display, found: impl Display) -> Error {
        Error::unexpected(self.tokens.place(), expected, found)
    }

    fn integer(&mut self, what: impl Display) -> Result<usize> {
        let token = self.next()?;
        token.integer().map(|value| value as usize).ok_or_else(|| self.unexpected(what, token))
    }

    /// Reads `N` numbers, each of which must pass `accept`.
    fn floats<const N: usize>(
        &mut self,
        accept: fn(f32) -> Option<f32>,
        what: impl Display,
    ) -> Result<[f32; N]> {
        let mut values = [0.0; N];
        for value in &mut values {
            let token = self.next()?;
            *value = token.float().and_then(accept).ok_or_else(|| self.unexpected(&what, token))?;
        }
        Ok(values)
    }

    /// Moves into the next object at this level and gives its type, which is empty for a reference such
    /// as `{ Name }`. At the level's closing brace, or the end of the file's top level, there is none.
    fn next_object(&mut self, depth: usize) -> Result<Option<&'a str>> {
        let mut kind = None;
        loop {
            match self.next()? {
                Token::Open => return Ok(Some(kind.unwrap_or_default())),
                Token::Close => return Ok(None),
                Token::End if depth == 0 => return Ok(None),
                Token::End => return Err(self.unexpected(Token::Close, Token::End)),
                // The object's own name follows its type; a stray number before it must not hide that type.
                Token::Word(word) if !kind.is_some_and(is_type) => kind = Some(word),
                _ => {}
            }
        }
    }

    /// Moves past the brace that closes the current object.
    fn skip_rest(&mut self, depth: usize) -> Result<()> {
        let mut open = 1;
        while open > 0 {
            match self.next()? {
                Token::Open => open += 1,
                Token::Close => open -= 1,
                Token::End => return Err(self.unexpected(Token::Close, Token::End)),
                _ => continue,
            }
            check_depth(depth + open)?;
        }
        Ok(())
    }

    fn frame_body(&mut self, frame: usize, depth: usize) -> Result<()> {
        check_depth(depth)?;
        while let Some(kind) = self.next_object(depth)? {
            at_most(limits::MODEL_PARTS, "frames and meshes", self.frames.len() + self.parts.len())?;
            if kind.eq_ignore_ascii_case(FRAME) {
                self.frames.push(Frame { parent: frame, transform: Mat4::IDENTITY });
                self.frame_body(self.frames.len() - 1, depth + 1)?;
            } else if kind.eq_ignore_ascii_case(MESH) {
                self.mesh_body(frame, depth + 1)?;
            } else {
                if kind.eq_ignore_ascii_case(TRANSFORM) && frame != ROOT {
                    // Direct3D's rows, for row vectors, are glam's columns.
                    let matrix = self.floats(finite, "the 16 finite numbers of a transform")?;
                    self.frames[frame].transform = Mat4::from_cols_array(&matrix);
                }
                self.skip_rest(depth)?;
            }
        }
        Ok(())
    }

    fn mesh_body(&mut self, frame: usize, depth: usize) -> Result<()> {
        let vertices = self.vertices()?;
        let first_triangle = self.mesh.triangles.len();
        let face_of_triangle = self.faces(&vertices)?;
        let mut materials = Vec::new();
        while let Some(kind) = self.next_object(depth)? {
            if kind.eq_ignore_ascii_case(TEXTURE_COORDINATES) {
                self.uvs(&vertices)?;
            } else if kind.eq_ignore_ascii_case(MATERIAL_LIST) {
                materials = self.materials()?;
            }
            self.skip_rest(depth)?;
        }
        group_by_material(&mut self.mesh.triangles[first_triangle..], &face_of_triangle, &materials);
        self.parts.push(Part { frame, vertices });
        Ok(())
    }

    fn vertices(&mut self) -> Result<Range<usize>> {
        let first = self.mesh.positions.len();
        let count = self.integer("the number of vertices")?;
        at_most(limits::MODEL_VERTICES, "vertices", first.saturating_add(count))?;
        for index in 0..count {
            let position =
                self.floats(finite, format_args!("a finite number for vertex {index} of {count}"))?;
            self.mesh.positions.push(position);
        }
        self.mesh.uvs.resize(first + count, [0.0; 2]);
        Ok(first..first + count)
    }

    /// Reads the faces as fans of triangles, and gives the face that each triangle came from.
    fn faces(&mut self, vertices: &Range<usize>) -> Result<Vec<u32>> {
        let count = self.integer(format_args!("the number of faces, after {} vertices", vertices.len()))?;
        let mut face_of_triangle = Vec::new();
        for face in 0..count {
            let corners = self.integer(format_args!("the number of corners of face {face} of {count}"))?;
            let (mut first, mut previous) = (0, 0);
            for corner in 0..corners {
                let vertex = self.corner(face, vertices)?;
                if corner == 0 {
                    first = vertex;
                } else if corner >= 2 {
                    at_most(limits::MODEL_TRIANGLES, "triangles", self.mesh.triangles.len() + 1)?;
                    self.mesh.triangles.push([first, previous, vertex]);
                    face_of_triangle.push(face as u32);
                }
                previous = vertex;
            }
        }
        match self.peek()? {
            more if more.float().is_some() => {
                Err(self.unexpected(format!("no more than {count} faces"), more))
            }
            _ => Ok(face_of_triangle),
        }
    }

    fn corner(&mut self, face: usize, vertices: &Range<usize>) -> Result<u32> {
        let token = self.next()?;
        match token.integer() {
            Some(index) if (index as usize) < vertices.len() => Ok(vertices.start as u32 + index),
            _ => {
                Err(self
                    .unexpected(format!("a vertex number below {} in face {face}", vertices.len()), token))
            }
        }
    }

    /// Pairs beyond the mesh's vertices are dropped, and vertices beyond the pairs keep (0, 0).
    fn uvs(&mut self, vertices: &Range<usize>) -> Result<()> {
        let count = self.integer("the number of texture coordinates")?;
        for index in 0..count {
            let what = format_args!("a number for texture coordinate {index} of {count}");
            let uv = self.floats(|value| finite(value).or(Some(0.0)), what)?;
            if index < vertices.len() {
                self.mesh.uvs[vertices.start + index] = uv;
            }
        }
        Ok(())
    }

    /// The material number of each face. The list only orders the faces, so a faulty one is no error.
    fn materials(&mut self) -> Result<Vec<u32>> {
        const COUNTS: usize = 2;
        let mut numbers = Vec::new();
        while let Some(number) = self.peek()?.integer().filter(|_| numbers.len() < limits::MODEL_TRIANGLES) {
            numbers.push(number);
            self.next()?;
        }
        numbers.drain(..COUNTS.min(numbers.len()));
        Ok(numbers)
    }

    fn finish(mut self) -> Result<Mesh> {
        // A frame always comes after its parent.
        for index in 1..self.frames.len() {
            let Frame { parent, transform } = self.frames[index];
            self.frames[index].transform = self.frames[parent].transform * transform;
        }
        for part in &self.parts {
            let transform = self.frames[part.frame].transform;
            if transform == Mat4::IDENTITY {
                continue;
            }
            for position in &mut self.mesh.positions[part.vertices.clone()] {
                let moved = (transform * Vec3::from(*position).extend(1.0)).truncate();
                if !moved.is_finite() {
                    let place = self.tokens.place();
                    return Err(Error::unexpected(place, "frames that keep their vertices finite", moved));
                }
                *position = moved.into();
            }
        }
        Ok(self.mesh)
    }
}

/// Whether a word can be the type of an object, unlike a number or the rest of the file's header.
fn is_type(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
}

fn finite(value: f32) -> Option<f32> {
    value.is_finite().then_some(value)
}

fn check_depth(depth: usize) -> Result<()> {
    at_most(limits::MODEL_NESTING, "objects inside one another", depth)
}

/// Direct3D draws a mesh's faces material by material, which shows where its picture is half transparent.
/// A list that ends early, as exporters write for a single material, goes on with its last number.
fn group_by_material(triangles: &mut [[u32; 3]], face_of_triangle: &[u32], materials: &[u32]) {
    if materials.is_sorted() {
        return;
    }
    let material = |&face: &u32| materials[(face as usize).min(materials.len() - 1)];
    let mut keyed: Vec<_> = face_of_triangle.iter().map(material).zip(triangles.iter().copied()).collect();
    keyed.sort_by_key(|&(material, _)| material);
    for (triangle, (_, sorted)) in triangles.iter_mut().zip(keyed) {
        *triangle = sorted;
    }
}
