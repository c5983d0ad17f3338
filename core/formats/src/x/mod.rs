//! DirectX models (`.x`).
//!
//! The game draws a model unlit, with one picture of its own choice. So of all that the format can hold
//! only positions, faces and texture coordinates are kept, and every mesh in a file is merged into one.

mod writer;

use serde::{Deserialize, Serialize};
pub use writer::write;

/// A rigid model.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mesh {
    /// Finite coordinates, left-handed with Y up.
    pub positions: Vec<[f32; 3]>,
    /// One finite pair for each position: U to the right, V down. Zero where the file gives none.
    pub uvs: Vec<[f32; 2]>,
    /// Indices of positions, which run clockwise seen from the front.
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// Adds a convex polygon with vertices of its own, given as positions and texture coordinates that
    /// run clockwise seen from the front.
    pub fn add_polygon(&mut self, corners: impl IntoIterator<Item = ([f32; 3], [f32; 2])>) {
        let first = self.positions.len() as u32;
        for (position, uv) in corners {
            self.positions.push(position);
            self.uvs.push(uv);
        }
        let end = self.positions.len() as u32;
        self.triangles.extend((first + 2..end).map(|last| [first, last - 1, last]));
    }
}
