//! Resources that come and go while frames are in flight.

use std::collections::HashSet;

use super::Case;
use super::bench::{Bench, Outcome, texels};
use super::sketch::{
    ALL, BLUE, GREEN, LEFT, QUAD_INDICES, RED, RIGHT, SIZE, Sketch, WHITE, instance, quad, quarters,
};
use super::targets::four_layers;
use crate::graphics::{Draw, Graphics, GraphicsError, MeshDesc, Rect, Resource, Size};
use crate::pipelines::WORLD;

pub(super) const CASES: &[Case] = &[
    ("resources can be destroyed right after the frame that uses them", destroyed_in_flight),
    ("the room of old resources is reused, and their handles are not", reuse),
    ("a stale handle is refused, and drawing goes on", stale_handles),
    ("a frame can be far larger than the one before", growth),
];

const ONE: Size = Size::new(1, 1);

fn destroyed_in_flight(bench: &mut Bench) -> Outcome {
    let (target, colours) = (bench.target(SIZE, 4, 1)?, [RED, GREEN, BLUE, WHITE]);
    for (layer, colour) in (0..).zip(colours) {
        let mesh = bench.mesh(&MeshDesc { vertices: &quad(ALL, 0.5, WHITE), indices: &QUAD_INDICES })?;
        let (texture, pipeline) = (bench.texture(&texels(ONE, &[colour]))?, bench.pipeline(&WORLD)?);
        let between = bench.target(SIZE, 1, 1)?;
        let mut sketch = Sketch::new();
        sketch.enter(between, 0);
        sketch.draw(Draw { mesh, texture, pipeline, index_count: 6, ..bench.world });
        sketch.enter(target, layer);
        sketch.fill(Draw { texture: between, ..bench.overlay }, ALL, 0.5, WHITE);
        bench.render(&sketch)?;
        let used = [
            Resource::Mesh(mesh),
            Resource::Texture(texture),
            Resource::Texture(between),
            Resource::Pipeline(pipeline),
        ];
        used.into_iter().for_each(|resource| bench.graphics.destroy(resource));
    }
    bench.expect(&four_layers(bench, target), &quarters(colours))
}

fn reuse(bench: &mut Bench) -> Outcome {
    let mut seen = HashSet::new();
    for round in 0..3 {
        let colour = |x: u32, y: u32| [x as u8 * 16, y as u8 * 16, round * 100, 255];
        let (mut sketch, mut made) = (Sketch::new(), Vec::new());
        for (x, y) in (0..256).map(|pixel| (pixel % 16, pixel / 16)) {
            let vertices = &quad(Rect::new(x, y, 1, 1), 0.5, WHITE);
            let mesh = bench.mesh(&MeshDesc { vertices, indices: &QUAD_INDICES })?;
            let texture = bench.texture(&texels(ONE, &[colour(x, y)]))?;
            sketch.draw(Draw { mesh, texture, index_count: 6, ..bench.world });
            made.extend([Resource::Mesh(mesh), Resource::Texture(texture)]);
        }
        bench.expect_each(&sketch, colour)?;
        for resource in made {
            bench.graphics.destroy(resource);
            if !seen.insert(resource) {
                return Err(format!("{resource:?} was given out twice").into());
            }
        }
    }
    Ok(())
}

fn stale_handles(bench: &mut Bench) -> Outcome {
    let stale = bench.texture(&texels(ONE, &[RED]))?;
    bench.graphics.destroy(Resource::Texture(stale));
    let fresh = bench.texture(&texels(ONE, &[GREEN]))?;
    bench.graphics.destroy(Resource::Texture(stale));
    let [refused, drawn] = [stale, fresh].map(|texture| {
        let mut sketch = Sketch::new();
        sketch.fill(Draw { texture, ..bench.overlay }, ALL, 0.5, WHITE);
        sketch
    });
    match bench.graphics.render(&refused.frame()) {
        Err(GraphicsError::Invalid(_)) => bench.expect(&drawn, &[(ALL, GREEN)]),
        outcome => Err(format!("a frame with a destroyed texture gave {outcome:?}").into()),
    }
}

fn growth(bench: &mut Bench) -> Outcome {
    for padding in [0, 5_000, 0, 20_000, 20_000] {
        let mut sketch = Sketch::new();
        sketch.uniforms.resize(padding / 10 + 1, sketch.uniforms[0]);
        sketch.instanced(bench.model, &vec![instance(LEFT, RED, 0); padding]);
        let style = sketch.instanced(bench.model, &[instance(RIGHT, GREEN, 0)]);
        sketch.fill(Draw { uniforms: padding as u32 / 10, ..style }, LEFT, 0.5, WHITE);
        bench.render(&sketch)?;
        bench.expect(&sketch, &[(RIGHT, GREEN)])?;
    }
    Ok(())
}
