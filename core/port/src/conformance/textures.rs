//! How textures are stored and sampled.

use super::Case;
use super::bench::{Bench, Outcome, texels};
use super::sketch::{
    ALL, BLUE, Colour, GREEN, LEFT, QUARTERS, RED, RIGHT, SIZE, Sketch, WHITE, instance, quad, quarters,
};
use crate::graphics::{Draw, Filter, Graphics, Rect, Size, TextureDesc, TextureUpdate, Vertex, Wrap};

pub(super) const CASES: &[Case] = &[
    ("textures begin at the top left, and rows have no padding", origin),
    ("coordinates repeat or clamp", wrapping),
    ("linear filtering blends between texel centres", filtering),
    ("instances choose a layer", layers),
    ("small draws read small levels", mipmaps),
    ("anisotropic filtering can change between frames", anisotropy),
    ("an update changes its part of its layer", updates),
    ("an update leaves earlier frames alone", updates_in_flight),
];

const FOUR: [Colour; 4] = [RED, GREEN, BLUE, WHITE];

fn origin(bench: &mut Bench) -> Outcome {
    let texel = |x: u32, y: u32| [x as u8 * 50, y as u8 * 100, 7, 255];
    let colours: Vec<_> = (0..15).map(|index| texel(index % 5, index / 5)).collect();
    let texture = bench.texture(&texels(Size::new(5, 3), &colours))?;
    let mut sketch = Sketch::of_size(Size::new(10, 6));
    sketch.fill(Draw { texture, ..bench.overlay }, ALL, 0.5, WHITE);
    bench.expect_each(&sketch, |x, y| texel(x / 2, y / 2))
}

fn wrapping(bench: &mut Bench) -> Outcome {
    for (wrap, order) in [(Wrap::Repeat, [1, 0, 1, 0]), (Wrap::Clamp, [0, 0, 1, 1])] {
        let texture = bench.texture(&TextureDesc { wrap, ..texels(Size::new(2, 2), &FOUR) })?;
        let widen = |corner: Vertex| Vertex { uv: corner.uv.map(|along| along * 2.0 - 0.5), ..corner };
        let mut sketch = Sketch::new();
        sketch.polygon(Draw { texture, ..bench.overlay }, &quad(ALL, 0.5, WHITE).map(widen));
        bench.expect_each(&sketch, |x, y| FOUR[order[y as usize / 4] * 2 + order[x as usize / 4]])?;
    }
    Ok(())
}

fn filtering(bench: &mut Bench) -> Outcome {
    let texture =
        bench.texture(&TextureDesc { filter: Filter::Linear, ..texels(Size::new(2, 1), &[RED, BLUE]) })?;
    let mut sketch = Sketch::new();
    sketch.fill(Draw { texture, ..bench.overlay }, ALL, 0.5, WHITE);
    bench.expect_each(&sketch, |x, _| {
        let blue = (((x as f32 - 3.5) / 8.0).clamp(0.0, 1.0) * 255.0).round() as u8;
        [255 - blue, 0, blue, 255]
    })
}

fn layers(bench: &mut Bench) -> Outcome {
    let texture = bench.texture(&TextureDesc { layers: 4, ..texels(Size::new(1, 1), &FOUR) })?;
    let mut sketch = Sketch::new();
    let instances = [0, 1, 2, 3].map(|quarter| instance(QUARTERS[quarter], WHITE, 3 - quarter as u32));
    let style = sketch.instanced(Draw { texture, ..bench.model }, &instances);
    sketch.fill(style, QUARTERS[0], 0.5, WHITE);
    bench.expect(&sketch, &quarters([WHITE, BLUE, GREEN, RED]))
}

fn mipmaps(bench: &mut Bench) -> Outcome {
    // Three levels of the five that this size allows, each of a white layer and a coloured one.
    let level = |texels, colour| [vec![WHITE; texels], vec![colour; texels]].concat();
    let colours = [level(256, RED), level(64, GREEN), level(16, BLUE)].concat();
    let texture = bench.texture(&TextureDesc { layers: 2, levels: 3, ..texels(SIZE, &colours) })?;
    let mut sketch = Sketch::new();
    let style = sketch.instanced(Draw { texture, ..bench.model }, &[instance(ALL, WHITE, 1)]);
    let areas =
        [(ALL, RED), (QUARTERS[0], GREEN), (Rect::new(8, 8, 4, 4), BLUE), (Rect::new(14, 14, 2, 2), BLUE)];
    for (area, _) in areas {
        sketch.fill(style, area, 0.5, WHITE);
    }
    bench.expect(&sketch, &areas)
}

fn anisotropy(bench: &mut Bench) -> Outcome {
    let colours = [vec![RED; 256], vec![GREEN; 64 + 16 + 4 + 1]].concat();
    let texture =
        bench.texture(&TextureDesc { levels: 5, filter: Filter::Linear, ..texels(SIZE, &colours) })?;
    let (mut sketch, area) = (Sketch::new(), Rect::new(4, 4, 2, 2));
    sketch.fill(Draw { texture, ..bench.overlay }, area, 0.5, WHITE);
    for degree in [0, 4, 1000, 1] {
        sketch.output.anisotropy = degree;
        bench.render(&sketch)?;
        bench.expect(&sketch, &[(area, GREEN)])?;
        bench.render(&sketch)?;
    }
    Ok(())
}

fn updates(bench: &mut Bench) -> Outcome {
    let texture = bench.texture(&TextureDesc { layers: 2, ..texels(LEFT.size, &[BLUE; 256]) })?;
    let update = TextureUpdate { layer: 1, area: Rect::new(3, 1, 1, 2), rgba: [RED, GREEN].as_flattened() };
    bench.graphics.update_texture(texture, &update)?;
    let mut sketch = Sketch::new();
    let instances = [instance(LEFT, WHITE, 0), instance(RIGHT, WHITE, 1)];
    let style = sketch.instanced(Draw { texture, ..bench.model }, &instances);
    sketch.fill(style, LEFT, 0.5, WHITE);
    bench.expect(&sketch, &[(ALL, BLUE), (Rect::new(11, 1, 1, 1), RED), (Rect::new(11, 2, 1, 1), GREEN)])
}

fn updates_in_flight(bench: &mut Bench) -> Outcome {
    let one = Size::new(1, 1);
    let (texture, target) = (bench.texture(&texels(one, &[WHITE]))?, bench.target(SIZE, 4, 1)?);
    for (layer, colour) in (0..).zip(FOUR) {
        bench
            .graphics
            .update_texture(texture, &TextureUpdate { layer: 0, area: one.into(), rgba: &colour })?;
        let mut sketch = Sketch::new();
        sketch.enter(target, layer);
        sketch.fill(Draw { texture, ..bench.overlay }, ALL, 0.5, WHITE);
        bench.render(&sketch)?;
    }
    bench.expect(&super::targets::four_layers(bench, target), &quarters(FOUR))
}
