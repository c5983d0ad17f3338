//! Render targets, multisampling and changes of size.

use super::Case;
use super::bench::{Bench, Outcome, texels};
use super::sketch::{ALL, BLUE, GREEN, LEFT, QUARTERS, RED, RIGHT, SIZE, Sketch, WHITE, instance, quarters};
use crate::graphics::{Clear, Draw, Graphics, PipelineDesc, Rect, Size, TextureId};
use crate::pipelines::{COMMON_WGSL, OVERLAY};

pub(super) const CASES: &[Case] = &[
    ("a target has its own depth, and is sampled the right way up", drawn_and_sampled),
    ("a target starts transparent, and keeps its picture from frame to frame", lasting),
    ("passes choose a layer", layers),
    ("multisampled passes build on one another", multisampling),
    ("the picture can change size with every frame", resizing),
    ("extra textures, if there are any, are read in order and can be exchanged", extra_textures),
];

/// Shows a layer of `texture` in each quarter.
pub(super) fn four_layers(bench: &Bench, texture: TextureId) -> Sketch {
    let mut sketch = Sketch::new();
    let instances = [0, 1, 2, 3].map(|layer| instance(QUARTERS[layer], WHITE, layer as u32));
    let style = sketch.instanced(Draw { texture, ..bench.model }, &instances);
    sketch.fill(style, QUARTERS[0], 0.5, WHITE);
    sketch
}

fn drawn_and_sampled(bench: &mut Bench) -> Outcome {
    for samples in [1, 4] {
        let texture = bench.target(SIZE, 1, samples)?;
        let mut sketch = Sketch::new();
        sketch.fill(bench.world, ALL, 0.125, BLUE);
        sketch.enter(texture, 0);
        sketch.fill(bench.world, QUARTERS[0], 0.25, RED);
        sketch.fill(bench.world, LEFT, 0.5, GREEN);
        sketch.leave();
        sketch.fill(Draw { texture, ..bench.overlay }, ALL, 0.5, WHITE);
        bench.expect(&sketch, &[(LEFT, GREEN), (QUARTERS[0], RED)])?;
    }
    Ok(())
}

fn lasting(bench: &mut Bench) -> Outcome {
    for samples in [1, 4] {
        let texture = bench.target(SIZE, 1, samples)?;
        for (quarter, colour) in [(QUARTERS[1], RED), (QUARTERS[2], GREEN)] {
            let mut sketch = Sketch::new();
            sketch.pass(ALL, Clear::NOTHING, WHITE).target = texture;
            sketch.fill(bench.overlay, quarter, 0.5, colour);
            bench.render(&sketch)?;
        }
        let mut sketch = Sketch::new();
        sketch.fill(Draw { texture, ..bench.overlay }, ALL, 0.5, WHITE);
        bench.expect(&sketch, &[(QUARTERS[1], RED), (QUARTERS[2], GREEN)])?;
    }
    Ok(())
}

fn layers(bench: &mut Bench) -> Outcome {
    let target = bench.target(SIZE, 4, 1)?;
    let mut sketch = Sketch::new();
    for (layer, colour) in [(3, RED), (0, GREEN), (2, BLUE)] {
        sketch.enter(target, layer);
        sketch.fill(bench.world, ALL, 0.5, colour);
    }
    bench.render(&sketch)?;
    bench.expect(&four_layers(bench, target), &quarters([GREEN, Sketch::BACKGROUND, BLUE, RED]))
}

/// A renderer may have no multisampling, so every edge here lies between pixels.
fn multisampling(bench: &mut Bench) -> Outcome {
    let mut sketch = Sketch::new();
    sketch.fill(bench.world, LEFT, 0.25, RED);
    sketch.leave();
    sketch.fill(bench.world, ALL, 0.5, GREEN);
    sketch.pass(QUARTERS[1], Clear::ALL, BLUE);
    for samples in [2, 3, 4, 1000, 1] {
        sketch.output.samples = samples;
        bench.expect(&sketch, &[(LEFT, RED), (RIGHT, GREEN), (QUARTERS[1], BLUE)])?;
    }
    Ok(())
}

fn resizing(bench: &mut Bench) -> Outcome {
    let picture = |bench: &Bench, size| {
        let mut sketch = Sketch::of_size(size);
        sketch.fill(bench.world, QUARTERS[0], 0.5, RED);
        sketch
    };
    for (width, height) in [(2, 2), (130, 6), (6, 70), (34, 18)] {
        bench.render(&picture(bench, Size::new(width + 1, height * 2 + 1)))?;
        let corner = Rect::new(0, 0, width / 2, height / 2);
        bench.expect(&picture(bench, Size::new(width, height)), &[(corner, RED)])?;
    }
    Ok(())
}

/// Shows the first extra texture on the left and the second on the right.
const SIDE_BY_SIDE: &str = "
@group(0) @binding(3) var first: texture_2d_array<f32>;
@group(0) @binding(4) var first_sampler: sampler;
@group(0) @binding(5) var second: texture_2d_array<f32>;
@group(0) @binding(6) var second_sampler: sampler;

@vertex
fn vertex(corner: Vertex) -> Surface {
    return surface_at(corner.position, corner.uv, corner.colour, 0.0);
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let left = textureSampleLevel(first, first_sampler, surface.uv, 0, 0.0);
    let right = textureSampleLevel(second, second_sampler, surface.uv, 0, 0.0);
    return textured(surface) * select(left, right, surface.uv.x > 0.5);
}";

fn extra_textures(bench: &mut Bench) -> Outcome {
    if !bench.graphics.reads_extra_textures() {
        return Ok(());
    }
    let pipeline =
        bench.pipeline(&PipelineDesc { wgsl: &[COMMON_WGSL, SIDE_BY_SIDE].concat(), ..OVERLAY })?;
    let (red, target) = (bench.texture(&texels(Size::new(1, 1), &[RED]))?, bench.target(SIZE, 1, 4)?);
    for [left, right] in [[(red, RED), (target, GREEN)], [(target, GREEN), (red, RED)]] {
        bench.graphics.set_extra_textures(pipeline, [left.0, right.0])?;
        let mut sketch = Sketch::new();
        sketch.enter(target, 0);
        sketch.fill(bench.world, ALL, 0.5, GREEN);
        sketch.leave();
        sketch.fill(Draw { pipeline, ..bench.overlay }, ALL, 0.5, WHITE);
        bench.expect(&sketch, &[(LEFT, left.1), (RIGHT, right.1)])?;
    }
    Ok(())
}
