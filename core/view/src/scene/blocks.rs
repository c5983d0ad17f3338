//! The map's meshes.
//!
//! Faces must be drawn by texture slot, then by block: that order decides what shows through glass, and which of
//! two coplanar faces wins. So chunks are runs of blocks in file order, not regions of space, and culling only
//! ever shortens a draw. The picture is the same with it as without.
//!
//! The blocks of groups are in no mesh. They are put where they are in each frame, and drawn after the models, which
//! so show through their glass.

use std::ops::Range;

use glam::{Affine3A, Vec3, vec3};
use oxops_formats::bd1::{Block, TEXTURE_SLOTS};
use oxops_port::graphics::{GraphicsError, Vertex};

use super::cutaway::{self, Cutaway};
use crate::art::{Facing, Surface, normal};
use crate::camera::bounds_of;
use crate::frame::QUAD;
use crate::gpu::{Gpu, Mesh, Pipeline};
use crate::pass::ScenePass;

/// Blocks to a mesh. An edit rebuilds one mesh.
const CHUNK_BLOCKS: usize = 512;
/// Faces that are culled as one.
const CLUSTER_FACES: usize = 24;

/// What faces are shaded by: (cos 190°, sin 120°, sin 190°), which is not of unit length.
const LIGHT: Vec3 = vec3(-0.984_807_7, 0.866_025_4, -0.173_648_18);
const AMBIENT: f32 = 0.5;
const AMBIENT_IN_THE_DARK: f32 = 0.3;

struct Cluster {
    bounds: (Vec3, Vec3),
    indices: Range<u32>,
}

#[derive(Default)]
struct Chunk {
    /// `None` if no face is drawn.
    mesh: Option<Mesh>,
    bounds: (Vec3, Vec3),
    /// The lowest and the highest of its blocks, however they are cut.
    extent: [f32; 2],
    /// A draw for each way of facing, in each slot.
    groups: Vec<Vec<Cluster>>,
}

#[derive(Default)]
pub(super) struct Blocks {
    blocks: Vec<Block>,
    /// `None` where the blocks have changed since.
    chunks: Vec<Option<Chunk>>,
    /// The numbers of those that are in groups, ascending.
    grouped: Vec<u32>,
    cutaway: Cutaway,
    dark: bool,
    /// Whether some are gone since the last refresh, which need not leave a chunk to rebuild.
    has_shrunk: bool,
}

fn shade(normal: Vec3, dark: bool) -> u8 {
    let ambient = if dark { AMBIENT_IN_THE_DARK } else { AMBIENT };
    (255.0 * ((normal + LIGHT).length() / 6.0 + ambient)) as u8
}

fn bounds(vertices: &[Vertex]) -> (Vec3, Vec3) {
    bounds_of(vertices.iter().map(|vertex| vertex.position.into()))
}

impl Chunk {
    fn new<'a>(
        gpu: &mut Gpu,
        blocks: impl Iterator<Item = &'a Block>,
        surfaces: &[Surface],
        dark: bool,
        cutaway: &Cutaway,
    ) -> Result<Self, GraphicsError> {
        let mut faces =
            vec![Vec::<[Vertex; 4]>::new(); surfaces.len().max(TEXTURE_SLOTS) * Facing::ALL.len()];
        let mut extent = [f32::INFINITY, f32::NEG_INFINITY];
        for block in blocks {
            let whole = cutaway::extent(block);
            extent = [extent[0].min(whole[0]), extent[1].max(whole[1])];
            let Some(shown) = cutaway.part_of(whole) else { continue };
            let mut first = None;
            for face in 0..6 {
                let Some(slot) = block.faces[face].slot(surfaces.len()) else { continue };
                let corners = block.corners(face);
                let grey = shade(normal(corners), dark);
                let colour = [grey, grey, grey, u8::MAX];
                let (part, corners) = surfaces.get(slot).map_or((0, corners), |it| it.dress(corners));
                let group = slot * Facing::ALL.len() + part;
                let face = corners.map(|corner| Vertex { position: corner.position, uv: corner.uv, colour });
                first.get_or_insert((group, face[0].uv));
                if shown == whole {
                    faces[group].push(face);
                } else {
                    cutaway::add_face(face, shown, &mut faces[group]);
                }
            }
            for end in (0..2).filter(|&end| shown[end] != whole[end]) {
                let Some((group, uv)) = first else { break };
                cutaway::add_cap(block, shown[end], end == 1, uv, &mut faces[group]);
            }
        }

        let count: usize = faces.iter().map(Vec::len).sum();
        let (mut vertices, mut indices) = (Vec::with_capacity(4 * count), Vec::with_capacity(6 * count));
        let mut cluster = |faces: &[[Vertex; 4]]| {
            let first = indices.len() as u32;
            for face in faces {
                indices.extend(QUAD.map(|corner| vertices.len() as u32 + corner));
                vertices.extend_from_slice(face);
            }
            Cluster { bounds: bounds(faces.as_flattened()), indices: first..indices.len() as u32 }
        };
        let groups: Vec<Vec<_>> =
            faces.iter().map(|faces| faces.chunks(CLUSTER_FACES).map(&mut cluster).collect()).collect();
        let mesh = if indices.is_empty() { None } else { Some(gpu.create_mesh(&vertices, &indices)?) };
        let bounds = bounds_of(groups.iter().flatten().flat_map(|it| [it.bounds.0, it.bounds.1]));
        Ok(Self { mesh, bounds, extent, groups })
    }

    /// The indices from the first cluster of a group that is in view to the last.
    fn in_view(&self, group: usize, pass: &ScenePass) -> Option<Range<u32>> {
        if self.groups[group].is_empty() || !pass.frustum.touches_box(self.bounds) {
            return None;
        }
        let mut seen = self.groups[group].iter().filter(|cluster| pass.frustum.touches_box(cluster.bounds));
        let first = seen.next()?;
        Some(first.indices.start..seen.next_back().unwrap_or(first).indices.end)
    }
}

impl Blocks {
    pub(super) fn all(&self) -> &[Block] {
        &self.blocks
    }

    /// Replaces all blocks. Only the chunks that differ will be rebuilt.
    pub(super) fn replace(&mut self, blocks: &[Block]) {
        self.chunks.resize_with(blocks.len().div_ceil(CHUNK_BLOCKS), || None);
        self.has_shrunk |= blocks.len() < self.blocks.len();
        if blocks.len() != self.blocks.len() {
            let kept = blocks.len().min(self.blocks.len());
            self.chunks[kept / CHUNK_BLOCKS..].fill_with(|| None);
            self.blocks.truncate(kept);
            self.blocks.extend_from_slice(&blocks[kept..]);
        }
        let pairs = self.blocks.chunks_mut(CHUNK_BLOCKS).zip(blocks.chunks(CHUNK_BLOCKS));
        for (chunk, (old, new)) in self.chunks.iter_mut().zip(pairs) {
            if old != new {
                old.copy_from_slice(new);
                *chunk = None;
            }
        }
    }

    /// Only the chunks in which something else is then shown will be rebuilt.
    pub(super) fn set_cutaway(&mut self, new: Cutaway) {
        let old = &self.cutaway;
        for (chunk, first) in self.chunks.iter_mut().zip((0..).step_by(CHUNK_BLOCKS)) {
            chunk.take_if(|chunk| {
                old.part_of(chunk.extent) != new.part_of(chunk.extent)
                    || old.hidden_among(first, CHUNK_BLOCKS) != new.hidden_among(first, CHUNK_BLOCKS)
            });
        }
        self.cutaway = new;
    }

    /// The blocks of which nothing is shown, ascending.
    pub(super) fn left_out(&self) -> Vec<usize> {
        self.cutaway.left_out(&self.blocks)
    }

    /// Gives a block the corners that it has in the world. A block that is new gets texture slot 0.
    pub(super) fn reshape(&mut self, number: usize, corners: &[Vec3; 8]) {
        let vertices = corners.map(Vec3::into);
        match self.blocks.get_mut(number) {
            Some(block) if block.vertices == vertices => return,
            Some(block) => block.vertices = vertices,
            None => self.blocks.resize(number + 1, Block::new(vertices, 0)),
        }
        self.chunks.resize_with(self.blocks.len().div_ceil(CHUNK_BLOCKS), || None);
        self.chunks[number / CHUNK_BLOCKS] = None;
    }

    /// Says which blocks are in groups, in ascending order.
    pub(super) fn set_grouped(&mut self, grouped: Vec<u32>) {
        if std::mem::replace(&mut self.grouped, grouped) != self.grouped {
            self.rebuild_all();
        }
    }

    pub(super) fn truncate(&mut self, count: usize) {
        if count < self.blocks.len() {
            self.has_shrunk = true;
            self.blocks.truncate(count);
            self.chunks.truncate(count / CHUNK_BLOCKS);
            self.chunks.resize_with(count.div_ceil(CHUNK_BLOCKS), || None);
        }
    }

    pub(super) fn rebuild_all(&mut self) {
        self.chunks.fill_with(|| None);
    }

    /// Brings the meshes up to date, and says whether any had to be rebuilt.
    pub(super) fn refresh(
        &mut self,
        gpu: &mut Gpu,
        surfaces: &[Surface],
        dark: bool,
    ) -> Result<bool, GraphicsError> {
        if std::mem::replace(&mut self.dark, dark) != dark {
            self.rebuild_all();
        }
        let mut changed = std::mem::take(&mut self.has_shrunk);
        let firsts = (0_u32..).step_by(CHUNK_BLOCKS);
        for ((chunk, blocks), first) in
            self.chunks.iter_mut().zip(self.blocks.chunks(CHUNK_BLOCKS)).zip(firsts)
        {
            if chunk.is_none() {
                let hidden = self.cutaway.hidden_among(first as usize, CHUNK_BLOCKS);
                let still = blocks.iter().zip(first..).filter(|(_, number)| {
                    self.grouped.binary_search(number).is_err() && hidden.binary_search(number).is_err()
                });
                *chunk = Some(Chunk::new(gpu, still.map(|(block, _)| block), surfaces, dark, &self.cutaway)?);
                changed = true;
            }
        }
        Ok(changed)
    }

    pub(super) fn draw(&self, pass: &mut ScenePass, surfaces: &[Surface]) {
        for (slot, surface) in surfaces.iter().enumerate() {
            for (part, skin) in surface.parts().iter().enumerate() {
                let brush = pass.brush(Pipeline::World, skin.texture.id);
                for chunk in self.chunks.iter().flatten() {
                    if let Some((mesh, seen)) =
                        chunk.mesh.as_ref().zip(chunk.in_view(slot * Facing::ALL.len() + part, pass))
                    {
                        pass.frame.draw(brush.draw(mesh.id, seen.start, seen.end - seen.start));
                    }
                }
            }
        }
    }

    /// Draws the blocks of groups where `place` puts them, those that can be seen through last.
    pub(super) fn draw_grouped(
        &self,
        pass: &mut ScenePass,
        surfaces: &[Surface],
        place: impl Fn(u32) -> Option<Affine3A>,
    ) {
        for (is_opaque, &number) in
            [true, false].into_iter().flat_map(|it| self.grouped.iter().map(move |n| (it, n)))
        {
            let Some((block, placement)) = self.blocks.get(number as usize).zip(place(number)) else {
                continue;
            };
            let placed = |position: [f32; 3]| placement.transform_point3(position.into());
            if !pass.frustum.touches_box(bounds_of(block.vertices.map(placed))) {
                continue;
            }
            for face in 0..6 {
                let Some(surface) =
                    block.faces[face].slot(surfaces.len()).and_then(|slot| surfaces.get(slot))
                else {
                    continue;
                };
                let (part, corners) = surface.dress(block.corners(face));
                let skin = &surface.parts()[part];
                if skin.is_opaque == is_opaque {
                    let grey = shade(placement.transform_vector3(normal(corners)), self.dark);
                    let colour = [grey, grey, grey, u8::MAX];
                    let vertices =
                        corners.map(|at| Vertex { position: placed(at.position).into(), uv: at.uv, colour });
                    let brush = pass.brush(Pipeline::World, skin.texture.id);
                    pass.frame.triangles(brush, vertices, QUAD);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_faces_of_a_box_have_the_shades_of_openxops() {
        let block = Block::cuboid([0.0; 3], [1.0, 2.0, 3.0], 0);
        let shade_of = |face, dark| shade(normal(block.corners(face)), dark);
        let expected = [0.8528_f32, 0.6682, 0.7933, 0.6472, 0.7583, 0.8621];
        for (face, expected) in expected.into_iter().enumerate() {
            assert_eq!(shade_of(face, false), (255.0 * expected) as u8, "face {face}");
            assert_eq!(shade_of(face, true), (255.0 * (expected - 0.2)) as u8, "face {face} in the dark");
        }
    }

    #[test]
    fn an_edit_rebuilds_one_chunk() {
        let mut gpu = Gpu::null();
        let (mut blocks, mut map) =
            (Blocks::default(), vec![Block::cuboid([0.0; 3], [1.0; 3], 0); 3 * CHUNK_BLOCKS]);
        blocks.replace(&map);
        assert_eq!(blocks.refresh(&mut gpu, &[], false), Ok(true));
        assert_eq!(blocks.refresh(&mut gpu, &[], false), Ok(false));
        map[CHUNK_BLOCKS + 7].vertices[0][1] = 5.0;
        blocks.replace(&map);
        assert_eq!(blocks.chunks.iter().map(Option::is_some).collect::<Vec<_>>(), [true, false, true]);
    }

    #[test]
    fn a_cutaway_rebuilds_only_the_chunks_that_it_changes() {
        let storey = |number: usize| (number / CHUNK_BLOCKS * 10) as f32;
        let block = |number| Block::cuboid([0.0, storey(number), 0.0], [1.0, storey(number) + 9.0, 1.0], 0);
        let (mut gpu, mut blocks) = (Gpu::null(), Blocks::default());
        blocks.replace(&Vec::from_iter((0..4 * CHUNK_BLOCKS).map(block)));
        let mut kept = |top, hidden: &[u32]| {
            blocks.refresh(&mut gpu, &[], false).unwrap();
            blocks.set_cutaway(Cutaway { heights: [-1.0, top], hidden: hidden.to_vec() });
            blocks.chunks.iter().map(Option::is_some).collect::<Vec<_>>()
        };
        assert_eq!(kept(15.0, &[]), [true, false, false, false]);
        assert_eq!(kept(25.0, &[]), [true, false, false, true]);
        assert_eq!(kept(25.0, &[3]), [false, true, true, true]);
    }
}
