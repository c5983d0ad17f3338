//! What becomes of a covered pixel: depth, the alpha test, fog and blending.

use super::Case;
use super::bench::{Bench, Outcome};
use super::sketch::{
    ALL, BLUE, GREEN, LEFT, QUARTERS, RED, RIGHT, Sketch, WHITE, fractions, instance, quad, quarters,
};
use crate::graphics::{Blend, Clear, Depth, Draw, PipelineDesc, Uniforms};
use crate::pipelines::{OVERLAY, WORLD};

pub(super) const CASES: &[Case] = &[
    ("the depth test passes on less or equal", depth_test),
    ("a pipeline may test depth without writing it, or ignore it", depth_modes),
    ("depth lasts from pass to pass, until it is cleared", depth_across_passes),
    ("blending, straight and premultiplied", blending),
    ("the alpha test drops colour and depth", alpha_test),
    ("fog grows with view depth", fog),
    ("vertex colours are interpolated with perspective correction", perspective),
];

fn depth_test(bench: &mut Bench) -> Outcome {
    let mut sketch = Sketch::new();
    for (quarter, depth) in QUARTERS.into_iter().zip([0.25, 0.5, 0.75, 0.501]) {
        sketch.fill(bench.world, quarter, 0.5, RED);
        sketch.fill(bench.world, quarter, depth, GREEN);
    }
    bench.expect(&sketch, &quarters([GREEN, GREEN, RED, RED]))
}

fn depth_modes(bench: &mut Bench) -> Outcome {
    let pipeline = bench.pipeline(&PipelineDesc { depth: Depth::Test, ..WORLD })?;
    let mut sketch = Sketch::new();
    for (style, [over, under]) in [(Draw { pipeline, ..bench.world }, [0, 1]), (bench.overlay, [2, 3])] {
        sketch.fill(style, QUARTERS[over], 0.25, RED);
        sketch.fill(bench.world, QUARTERS[over], 0.5, GREEN);
        sketch.fill(bench.world, QUARTERS[under], 0.5, BLUE);
        sketch.fill(style, QUARTERS[under], 0.75, WHITE);
    }
    bench.expect(&sketch, &quarters([GREEN, BLUE, GREEN, WHITE]))
}

fn depth_across_passes(bench: &mut Bench) -> Outcome {
    let mut sketch = Sketch::new();
    sketch.fill(bench.world, ALL, 0.25, RED);
    // The last pipeline before the clear writes no depth, which must not stop the clear.
    sketch.fill(bench.overlay, QUARTERS[0], 0.5, BLUE);
    sketch.pass(RIGHT, Clear::DEPTH, WHITE);
    sketch.pass(QUARTERS[2], Clear::COLOUR, WHITE);
    sketch.leave();
    sketch.fill(bench.world, ALL, 0.75, GREEN);
    bench.expect(&sketch, &quarters([BLUE, GREEN, WHITE, GREEN]))
}

fn blending(bench: &mut Bench) -> Outcome {
    let pipeline = bench.pipeline(&PipelineDesc { blend: Blend::Premultiplied, ..OVERLAY })?;
    let mut sketch = Sketch::new();
    sketch.pass(ALL, Clear::COLOUR, [0, 100, 200, 100]);
    sketch.fill(bench.overlay, LEFT, 0.5, [40, 0, 20, 51]);
    sketch.fill(Draw { pipeline, ..bench.overlay }, RIGHT, 0.5, [40, 0, 20, 51]);
    bench.expect(&sketch, &[(LEFT, [8, 80, 164, 131]), (RIGHT, [40, 80, 180, 131])])
}

fn alpha_test(bench: &mut Bench) -> Outcome {
    let mut sketch = Sketch::new();
    let model = sketch.instanced(bench.model, &[instance(ALL, WHITE, 0)]);
    for (style, [unseen, faint]) in [(bench.world, [0, 1]), (model, [2, 3])] {
        sketch.fill(style, QUARTERS[unseen], 0.25, [40, 60, 80, 0]);
        sketch.fill(style, QUARTERS[faint], 0.25, [40, 60, 80, 3]);
    }
    sketch.fill(bench.world, ALL, 0.5, GREEN);
    bench.expect(&sketch, &[(LEFT, GREEN)])
}

fn fog(bench: &mut Bench) -> Outcome {
    let mut sketch = Sketch::new();
    // Scaling the whole matrix moves nothing, and makes the view depth 3.
    let view_projection = sketch.uniforms[0].view_projection.map(|column| column.map(|cell| cell * 3.0));
    let foggy = |fog| Uniforms { view_projection, fog, fog_colour: fractions(BLUE), ..Uniforms::default() };
    sketch.uniforms = vec![foggy([4.0, 1.0]), foggy([1.0, 0.1]), foggy([0.0, 1.0])];
    let model = sketch.instanced(bench.model, &[instance(ALL, WHITE, 0)]);
    let draws = [(bench.world, 0), (bench.world, 1), (model, 2), (bench.overlay, 2)];
    for (quarter, (style, uniforms)) in QUARTERS.into_iter().zip(draws) {
        sketch.fill(Draw { uniforms, ..style }, quarter, 0.5, RED);
    }
    bench.expect(&sketch, &quarters([RED, [204, 0, 51, 255], BLUE, RED]))
}

fn perspective(bench: &mut Bench) -> Outcome {
    const FAR: f32 = 3.0;
    let mut sketch = Sketch::new();
    // Z becomes W: the quad's left edge is at 1 and its right edge at `FAR`.
    sketch.uniforms[0].view_projection =
        [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 0.5, 1.0], [0.0; 4]];
    let mut corners = quad(ALL, 0.0, GREEN);
    for corner in &mut corners {
        let [u, v] = corner.uv;
        let w = 1.0 + u * (FAR - 1.0);
        corner.position = [(2.0 * u - 1.0) * w, (1.0 - 2.0 * v) * w, w];
        corner.colour[0] = (u * 255.0) as u8;
    }
    sketch.polygon(bench.world, &corners);
    bench.expect_each(&sketch, |x, _| {
        let across = (x as f32 + 0.5) / 16.0;
        [(255.0 * across / (across + FAR * (1.0 - across))).round() as u8, 255, 0, 255]
    })
}
