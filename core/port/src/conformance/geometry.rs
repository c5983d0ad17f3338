//! Which pixels a draw covers.

use super::Case;
use super::bench::{Bench, Outcome};
use super::sketch::{
    ALL, BLUE, GREEN, LEFT, QUAD_INDICES, QUARTERS, RED, RIGHT, Sketch, WHITE, instance, quad, quarters,
};
use crate::graphics::{Clear, Draw, MeshDesc, Rect, Vertex};

pub(super) const CASES: &[Case] = &[
    ("clip space has Y up, and pictures begin at the top", orientation),
    ("clockwise triangles face the viewer", winding),
    ("triangles that share an edge cover it once", shared_edges),
    ("depth is clipped at 0 and 1", clipping),
    ("the scissor rectangle limits a draw", scissor),
    ("the viewport places and limits a pass", viewport),
    ("a draw takes part of a mesh", mesh_ranges),
    ("instances are found by offset and drawn in order", instancing),
    ("each draw has its own uniforms", uniforms),
    ("empty draws draw nothing", empty_draws),
];

fn orientation(bench: &mut Bench) -> Outcome {
    let (mut sketch, area) = (Sketch::new(), Rect::new(1, 2, 3, 5));
    sketch.fill(bench.overlay, area, 0.5, RED);
    bench.expect(&sketch, &[(area, RED)])
}

fn winding(bench: &mut Bench) -> Outcome {
    let mut sketch = Sketch::new();
    for (style, [front, back]) in [(bench.world, [0, 1]), (bench.overlay, [2, 3])] {
        sketch.fill(style, QUARTERS[front], 0.5, GREEN);
        let mut corners = quad(QUARTERS[back], 0.5, RED);
        corners.reverse();
        sketch.polygon(style, &corners);
    }
    bench.expect(&sketch, &quarters([GREEN, Sketch::BACKGROUND, GREEN, RED]))
}

fn shared_edges(bench: &mut Bench) -> Outcome {
    let mut sketch = Sketch::new();
    let corners = quad(ALL, 0.5, [240, 160, 80, 128]);
    // The spokes of this fan run through the centres of pixels.
    let hub = Vertex { position: [4.5, 4.5, 0.5], ..corners[0] };
    sketch.polygon(bench.overlay, &[hub, corners[0], corners[1], corners[2], corners[3], corners[0]]);
    bench.expect(&sketch, &[(ALL, [140, 110, 80, 255])])
}

fn clipping(bench: &mut Bench) -> Outcome {
    let mut sketch = Sketch::new();
    let mut corners = quad(ALL, 0.0, GREEN);
    corners.iter_mut().for_each(|corner| corner.position[2] = corner.position[0] / 8.0 - 0.5);
    sketch.polygon(bench.overlay, &corners);
    bench.expect(&sketch, &[(Rect::new(4, 0, 8, 16), GREEN)])
}

fn scissor(bench: &mut Bench) -> Outcome {
    let (mut sketch, area) = (Sketch::new(), Rect::new(2, 1, 5, 3));
    sketch.fill(bench.overlay, ALL, 0.5, RED).scissor = area;
    sketch.fill(bench.overlay, QUARTERS[3], 0.5, GREEN);
    bench.expect(&sketch, &[(area, RED), (QUARTERS[3], GREEN)])
}

fn viewport(bench: &mut Bench) -> Outcome {
    let (mut sketch, viewport) = (Sketch::new(), Rect::new(2, 1, 8, 4));
    sketch.pass(viewport, Clear::COLOUR, BLUE);
    sketch.fill(bench.overlay, QUARTERS[0], 0.5, RED);
    sketch.fill(bench.overlay, Rect::new(8, 8, 40, 40), 0.5, GREEN).scissor = ALL;
    bench.expect(&sketch, &[(viewport, BLUE), (Rect::new(2, 1, 4, 2), RED), (Rect::new(6, 3, 4, 2), GREEN)])
}

fn mesh_ranges(bench: &mut Bench) -> Outcome {
    let vertices = [quad(QUARTERS[0], 0.5, RED), quad(QUARTERS[1], 0.5, GREEN), quad(QUARTERS[2], 0.5, BLUE)];
    let indices = [0, 4, 8].map(|first| QUAD_INDICES.map(|index| first + index));
    let mesh =
        bench.mesh(&MeshDesc { vertices: vertices.as_flattened(), indices: indices.as_flattened() })?;
    let mut sketch = Sketch::new();
    sketch.draw(Draw { mesh, first_index: 6, index_count: 6, ..bench.world });
    sketch.fill(bench.world, QUARTERS[3], 0.5, WHITE);
    sketch.draw(Draw { mesh, first_index: 12, index_count: 6, ..bench.world });
    bench.expect(&sketch, &quarters([Sketch::BACKGROUND, GREEN, BLUE, WHITE]))
}

fn instancing(bench: &mut Bench) -> Outcome {
    let mesh = bench.mesh(&MeshDesc { vertices: &quad(QUARTERS[0], 0.5, WHITE), indices: &QUAD_INDICES })?;
    let style = Draw { mesh, index_count: 6, ..bench.model };
    let mut sketch = Sketch::new();
    let at = |quarter: usize, colour| instance(QUARTERS[quarter], colour, 0);
    let first = sketch.instanced(style, &[at(0, WHITE), at(1, GREEN), at(0, RED)]);
    sketch.instanced(style, &[at(2, WHITE)]);
    let second = sketch.instanced(style, &[at(3, BLUE)]);
    sketch.draw(second);
    sketch.draw(first);
    bench.expect(&sketch, &quarters([RED, GREEN, Sketch::BACKGROUND, BLUE]))
}

fn uniforms(bench: &mut Bench) -> Outcome {
    let mut sketch = Sketch::new();
    let mut shifted = sketch.uniforms[0];
    shifted.view_projection[3][0] += 1.0;
    sketch.uniforms.push(shifted);
    sketch.fill(bench.overlay, LEFT, 0.5, GREEN).uniforms = 1;
    sketch.fill(bench.overlay, LEFT, 0.5, RED);
    bench.expect(&sketch, &[(LEFT, RED), (RIGHT, GREEN)])
}

fn empty_draws(bench: &mut Bench) -> Outcome {
    let mut sketch = Sketch::new();
    bench.expect(&sketch, &[])?;
    sketch.fill(bench.overlay, ALL, 0.5, RED).index_count = 0;
    sketch.fill(bench.model, ALL, 0.5, RED).instance_count = 0;
    sketch.fill(bench.overlay, ALL, 0.5, RED).scissor = Rect::new(16, 16, 0, 0);
    sketch.fill(bench.overlay, LEFT, 0.5, GREEN);
    bench.expect(&sketch, &[(LEFT, GREEN)])
}
