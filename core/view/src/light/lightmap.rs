//! The baked light of a set, and the texture and mesh that show it.

use std::rc::Rc;

use glam::{Vec2, Vec3, Vec4};
use oxops_port::graphics::{Filter, Graphics, GraphicsError, Size, TextureDesc, TextureUpdate, Wrap};

use super::atlas::{Atlas, Chart, Grade};
use super::bake::{Baker, decode};
use super::mesh::MapMesh;
use super::set::Set;
use crate::Texture;
use crate::gpu::Gpu;

/// Every device of OpenGL ES 3.0 has textures this wide.
const MAX_SIDE: u32 = 2048;

pub(super) struct Lightmap {
    pub(super) set: Rc<Set>,
    pub(super) atlas: Atlas,
    texels: Vec<[u8; 4]>,
    /// How many of the charts are baked.
    baked: usize,
    /// `None` on a renderer that cannot read it, where the mesh holds the light.
    pub(super) texture: Option<Texture>,
    pub(super) mesh: MapMesh,
}

impl Lightmap {
    /// Makes all that can be made before the light is known, so that baking allocates nothing.
    pub(super) fn new(gpu: &mut Gpu, set: Rc<Set>, grade: Grade) -> Result<Self, GraphicsError> {
        let atlas = Atlas::new(&set, grade, MAX_SIDE.min(gpu.info.max_texture_size));
        let texels = vec![[0; 4]; atlas.size.element_product() as usize];
        let mut this = Self { set, atlas, texels, baked: 0, texture: None, mesh: MapMesh::default() };
        if gpu.graphics.reads_extra_textures() {
            let (size, rgba) = (this.size(), this.texels.as_flattened());
            let desc =
                TextureDesc { size, layers: 1, levels: 1, filter: Filter::Linear, wrap: Wrap::Clamp, rgba };
            this.texture = Some(gpu.create_texture(&desc)?);
            this.mesh = MapMesh::new(gpu, &this, &[])?;
        }
        Ok(this)
    }

    fn size(&self) -> Size {
        Size::new(self.atlas.size.x, self.atlas.size.y)
    }

    /// Bakes charts until about so much work is done, and says whether it is ready to be shown.
    pub(super) fn bake(
        &mut self,
        gpu: &mut Gpu,
        baker: &mut Baker,
        mut work: usize,
    ) -> Result<bool, GraphicsError> {
        while let Some(chart) = self.atlas.charts.get(self.baked) {
            if work == 0 {
                return Ok(false);
            }
            work = work.saturating_sub(baker.bake(&self.set, chart, &mut self.texels, self.atlas.size.x));
            self.baked += 1;
        }
        match &self.texture {
            Some(texture) => {
                let update =
                    TextureUpdate { layer: 0, area: self.size().into(), rgba: self.texels.as_flattened() };
                gpu.graphics.update_texture(texture.id, &update)?;
            }
            None => self.mesh = MapMesh::new(gpu, self, &[])?,
        }
        Ok(true)
    }

    /// The ambient light and the share of the sun at a place of a chart.
    pub(super) fn sample(&self, chart: &Chart, place: Vec2) -> Vec4 {
        let at = chart.locate(place);
        let (first, share) = (at.as_uvec2(), at.fract());
        let last = (first + 1).min(chart.corner + chart.size - 1);
        let texel =
            |x: u32, y: u32| Vec4::from(self.texels[(y * self.atlas.size.x + x) as usize].map(f32::from));
        let row = |y: u32| texel(first.x, y).lerp(texel(last.x, y), share.x);
        decode(row(first.y).lerp(row(last.y), share.y))
    }

    /// The same at a point on a facet.
    pub(super) fn on(&self, facet: usize, point: Vec3) -> Option<Vec4> {
        let place = self.set.facets()[facet].flatten(point);
        Some(self.sample(self.atlas.chart_at(facet, place)?, place))
    }
}
