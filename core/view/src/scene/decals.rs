//! Draws the marks on blocks, in one call.

use std::ops::Range;

use glam::Affine3A;
use oxops_port::graphics::{MeshId, Vertex};

use crate::art::Skin;
use crate::effects::Decals;
use crate::gpu::Pipeline;
use crate::light::Light;
use crate::pass::{ScenePass, instance};
use crate::{Colour, Lens};

/// A mark whose radius is fewer pixels than this is left out.
const MIN_PIXELS: f32 = 0.7;

pub(super) fn draw(pass: &mut ScenePass, light: Option<&Light>, decals: &Decals, marks: &Skin, blend: f32) {
    let Lens::Perspective { fov } = pass.camera.lens else { return };
    let pixels = pass.viewport().size.height as f32 / (2.0 * (fov / 2.0).tan());
    let mut indices: Option<Range<u32>> = None;
    for (decal, left) in decals.iter() {
        let place = decal.polygon.corners()[0].position;
        let to_eye = pass.camera.position - place;
        if decal.normal.dot(to_eye) > 0.0
            && decal.radius * pixels > MIN_PIXELS * to_eye.length()
            && pass.frustum.touches_sphere(place, 3.0 * decal.radius)
            && !pass.hides(place, 3.0 * decal.radius + decal.stride.length())
        {
            let lit = light.map_or(Colour::WHITE, |light| light.at(place + decal.normal));
            let colour = lit.alpha(decal.opacity * left).to_bytes();
            let vertices = decal.polygon.corners().iter().map(|corner| Vertex {
                position: (corner.position - decal.stride * (1.0 - blend)).into(),
                uv: decal.mark.uv(corner.uv).into(),
                colour,
            });
            let added = pass.frame.add_triangles(vertices, decal.polygon.fan().flatten().map(|it| it as u32));
            indices.get_or_insert(added.clone()).end = added.end;
        }
    }
    if let Some(Range { start, end }) = indices {
        let draw = pass.brush(Pipeline::Sprite, marks.texture.id).draw(MeshId::NONE, start, end - start);
        pass.frame.instances(draw, [instance(Affine3A::IDENTITY, Colour::WHITE, marks.layer)]);
    }
}
