//! The mesh of a lit map. A vertex's colour holds its place in the lightmap, as two numbers of 16 bits.
//!
//! A renderer that cannot read a lightmap gets the faces cut into cells instead, with the light in their colours.

use std::ops::Range;

use glam::{Affine3A, IVec2, Vec2, Vec3, Vec3A, Vec4};
use oxops_port::graphics::{Draw, GraphicsError, Vertex};

use super::atlas::Chart;
use super::bake::{RANGE, cells};
use super::facet::{Facet, OVERLAP};
use super::lightmap::Lightmap;
use crate::Colour;
use crate::art::{Skin, Surface};
use crate::camera::bounds_of;
use crate::gpu::{Gpu, LitPipeline, Mesh, Pipeline};
use crate::pass::{ScenePass, instance};
use crate::polygon::Corner;

/// Charts are culled in clusters of about this many indices.
const CLUSTER_INDICES: usize = 144;
/// A draw goes on across a gap of this many unseen indices, to save another.
const MAX_GAP: u32 = 900;
/// The sizes of cells, in texels, and how far off the light in the middle of one may be.
const CELL_SIZES: [usize; 5] = [128, 16, 8, 4, 2];
const CELL_ERROR: f32 = 0.07;

/// When a face is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Solid,
    /// With holes, whose soft rims need what is behind them.
    CutOut,
    /// After the models, which show through it.
    Clear,
}

impl Layer {
    pub(super) fn of(skin: &Skin) -> Self {
        match (skin.swatch.is_solid(), skin.is_opaque || skin.swatch.has_holes()) {
            (true, _) => Self::Solid,
            (false, true) => Self::CutOut,
            (false, false) => Self::Clear,
        }
    }
}

struct Cluster {
    bounds: (Vec3, Vec3),
    indices: Range<u32>,
}

/// The indices of the clusters that can be seen, joined across gaps of up to `gap`.
fn runs_in_view<'a>(
    clusters: impl Iterator<Item = &'a Cluster>,
    gap: u32,
    may_see: impl Fn((Vec3, Vec3)) -> bool,
) -> impl Iterator<Item = Range<u32>> {
    let mut seen = clusters.filter(move |cluster| may_see(cluster.bounds)).peekable();
    std::iter::from_fn(move || {
        let mut run = seen.next()?.indices.clone();
        while let Some(next) = seen.next_if(|next| next.indices.start - run.end <= gap) {
            run.end = next.indices.end;
        }
        Some(run)
    })
}

/// A texture slot and a part of it, with the clusters that wear that.
type Material = ((usize, usize), Vec<Cluster>);

#[derive(Default)]
pub(super) struct MapMesh {
    mesh: Option<Mesh>,
    materials: Vec<Material>,
}

#[derive(Default)]
struct Builder {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Builder {
    fn add(&mut self, facet: &Facet, (min, max): (Vec2, Vec2), colour: impl Fn(Vec2) -> [u8; 4]) {
        for polygon in facet.clipped(min, max) {
            let first = self.vertices.len() as u32;
            let corners = polygon.corners();
            self.vertices
                .extend(corners.iter().map(|corner| vertex(*corner, colour(facet.flatten(corner.position)))));
            self.indices
                .extend((2..corners.len() as u32).flat_map(|next| [first, first + next - 1, first + next]));
        }
    }

    fn add_chart(&mut self, lightmap: &Lightmap, chart: &Chart) {
        let facet = &lightmap.set.facets()[chart.facet];
        // A facet's own edges are never cut, however its corners round.
        let (low, high) = facet.extent();
        let widened = |min: Vec2, max: Vec2| {
            (
                Vec2::select(min.cmple(low), low - 1.0, min - OVERLAP),
                Vec2::select(max.cmpge(high), high + 1.0, max),
            )
        };
        if lightmap.texture.is_some() {
            let scale = f32::from(u16::MAX) / lightmap.atlas.size.as_vec2();
            return self.add(facet, widened(chart.min, chart.max), |place| {
                bytemuck::cast(
                    ((chart.locate(place) + 0.5) * scale).round().to_array().map(|it| (it as u16).to_le()),
                )
            });
        }
        let light = |place: Vec2| shade(lightmap.sample(chart, place), lightmap.set.daylight.sun);
        let mean = lightmap.set.albedos[chart.facet].map(f32::sqrt);
        let colour = |place: Vec2| stored(light(place), mean);
        if chart.is_flat() {
            return self.add(facet, widened(chart.min, chart.max), colour);
        }
        let size = chart.size.as_ivec2();
        let grid = |step: usize| {
            let place = |cell: IVec2| chart.place(chart.first + cell).clamp(chart.min, chart.max);
            cells(IVec2::ZERO, size - 1, step).map(move |cell| (place(cell), place(cell + step as i32)))
        };
        let is_even = |(min, max): (Vec2, Vec2)| {
            let [a, b, c, d] = [min, min.with_x(max.x), max.with_x(min.x), max].map(light);
            let steps = ((max - min) / (2.0 * chart.texel)).ceil().max(Vec2::splat(2.0));
            cells(IVec2::ZERO, steps.as_ivec2() + 1, 1).map(|step| step.as_vec2() / steps).all(|share| {
                let even = a.lerp(b, share.x).lerp(c.lerp(d, share.x), share.y);
                light(min + (max - min) * share).abs_diff_eq(even, CELL_ERROR)
            })
        };
        let step = CELL_SIZES.into_iter().find(|&step| step == 2 || grid(step).all(is_even)).unwrap_or(2);
        for (min, max) in grid(step).filter(|(min, max)| min.cmplt(*max).all()) {
            self.add(facet, widened(min, max), colour);
        }
    }
}

pub(super) fn vertex(corner: Corner, colour: [u8; 4]) -> Vertex {
    Vertex { position: corner.position.into(), uv: corner.uv.into(), colour }
}

/// What a picture is multiplied by, given the ambient light and the share of the sun.
pub(super) fn shade(light: Vec4, sun: Vec3A) -> Vec3A {
    (Vec3A::from_vec4(light) + sun * light.w).map(f32::sqrt)
}

/// That as the colour of a vertex, for [`draw_coloured`]. It eases a picture of this mean colour into white, as
/// `exposed` in the shaders does each texel.
pub(super) fn stored(shade: Vec3A, mean: Vec3A) -> [u8; 4] {
    let mean = mean.max(Vec3A::splat(0.01));
    let over = (shade * mean - 0.72).clamp(Vec3A::ZERO, Vec3A::splat(0.56));
    let shade = shade - over * over / (1.12 * mean);
    (shade * (255.0 / RANGE) + 0.5).extend(255.0).to_array().map(|channel| channel as u8)
}

/// Draws triangles in world space with the plain pipeline of models, whose instance can brighten them.
pub(super) fn draw_coloured(
    pass: &mut ScenePass,
    skin: &Skin,
    draw: impl FnOnce(crate::frame::Brush) -> Draw,
) {
    let draw = draw(pass.brush(Pipeline::Model, skin.texture.id));
    pass.frame.instances(draw, [instance(Affine3A::IDENTITY, Colour::grey(RANGE), skin.layer)]);
}

impl MapMesh {
    /// `left_out` are the numbers of blocks, ascending.
    pub(super) fn new(gpu: &mut Gpu, lightmap: &Lightmap, left_out: &[usize]) -> Result<Self, GraphicsError> {
        let facet = |chart: &Chart| &lightmap.set.facets()[chart.facet];
        let is_kept = |chart: &&Chart| left_out.binary_search(&(facet(chart).block as usize)).is_err();
        let mut charts: Vec<_> = lightmap.atlas.charts.iter().filter(is_kept).collect();
        charts.sort_by_key(|chart| facet(chart).material);

        let (mut all, mut materials) = (Builder::default(), Vec::new());
        for charts in charts.chunk_by(|a, b| facet(a).material == facet(b).material) {
            let (mut clusters, mut start) = (Vec::new(), (all.vertices.len(), all.indices.len()));
            for (count, chart) in (1..).zip(charts) {
                all.add_chart(lightmap, chart);
                if all.indices.len() - start.1 >= CLUSTER_INDICES || count == charts.len() {
                    let bounds =
                        bounds_of(all.vertices[start.0..].iter().map(|vertex| vertex.position.into()));
                    clusters.push(Cluster { bounds, indices: start.1 as u32..all.indices.len() as u32 });
                    start = (all.vertices.len(), all.indices.len());
                }
            }
            materials.push((facet(charts[0]).material, clusters));
        }
        let mesh =
            if all.indices.is_empty() { None } else { Some(gpu.create_mesh(&all.vertices, &all.indices)?) };
        Ok(Self { mesh, materials })
    }

    /// Gives the solid faces in view their depth, so that the hidden ones are not shaded.
    fn draw_depth(&self, pass: &mut ScenePass, mesh: &Mesh, surfaces: &[Surface]) {
        let Some(any) = surfaces.iter().flat_map(|surface| surface.parts()).next() else { return };
        let brush = pass.brush(Pipeline::Lit(LitPipeline::Depth), any.texture.id);
        let is_solid =
            |((slot, part), _): &Material| Layer::of(&surfaces[*slot].parts()[*part]) == Layer::Solid;
        for materials in self.materials.split(|material| !is_solid(material)) {
            let clusters = materials.iter().flat_map(|(_, clusters)| clusters);
            for Range { start, end } in runs_in_view(clusters, MAX_GAP, pass.sight()) {
                pass.frame.draw(brush.draw(mesh.id, start, end - start));
            }
        }
    }

    pub(super) fn draw(&self, pass: &mut ScenePass, surfaces: &[Surface], layer: Layer, has_lightmap: bool) {
        let Some(mesh) = &self.mesh else { return };
        if has_lightmap && layer == Layer::Solid {
            self.draw_depth(pass, mesh, surfaces);
        }
        let pipeline = if layer == Layer::Solid { LitPipeline::Map } else { LitPipeline::MapWithHoles };
        for ((slot, part), clusters) in &self.materials {
            let skin = &surfaces[*slot].parts()[*part];
            if Layer::of(skin) != layer {
                continue;
            }
            // Without a lightmap triangles are many and draws are free.
            let gap = if has_lightmap { MAX_GAP } else { 0 };
            for Range { start, end } in runs_in_view(clusters.iter(), gap, pass.sight()) {
                if has_lightmap {
                    let brush = pass.brush(Pipeline::Lit(pipeline), skin.texture.id);
                    pass.frame.draw(brush.draw(mesh.id, start, end - start));
                } else {
                    draw_coloured(pass, skin, |brush| brush.draw(mesh.id, start, end - start));
                }
            }
        }
    }
}
