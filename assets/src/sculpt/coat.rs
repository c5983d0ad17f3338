//! Painting a baked model by place, and turning the paint into its picture.

use glam::{Vec2, Vec3Swizzles, vec2};

use super::{Atlas, Mark, Spot, points};
use crate::paint::{Canvas, Colour};

/// The direction from which a [`Mark`] is projected, and so its two coordinates.
#[derive(Debug, Clone, Copy)]
pub(crate) enum View {
    /// X and Y, on what faces forward.
    Front,
    /// X and Y, on what faces backward.
    Back,
    /// X and Y, on everything.
    Through,
    /// Z and Y, on what faces left or right.
    Side,
    /// Z and Y, on everything.
    Across,
    /// X and Z, on what faces up.
    Top,
}

impl View {
    fn flatten(self, spot: &Spot) -> Vec2 {
        match self {
            Self::Front | Self::Back | Self::Through => spot.position.xy(),
            Self::Side | Self::Across => spot.position.zy(),
            Self::Top => spot.position.xz(),
        }
    }

    fn sees(self, spot: &Spot) -> bool {
        match self {
            Self::Front => spot.normal.z > 0.05,
            Self::Back => spot.normal.z < -0.05,
            Self::Side => spot.normal.x.abs() > 0.5,
            Self::Top => spot.normal.y > 0.5,
            Self::Through | Self::Across => true,
        }
    }
}

/// The paint on every texel of an atlas. A part that is never filled stays clear, and so is not drawn.
pub(crate) struct Coat<'a, K> {
    atlas: &'a Atlas<K>,
    paint: Vec<Colour>,
    /// Texels that give their own light.
    glowing: Vec<bool>,
}

impl<'a, K: Copy + PartialEq> Coat<'a, K> {
    pub(crate) fn new(atlas: &'a Atlas<K>) -> Self {
        let texels = atlas.spots.len();
        Self { atlas, paint: vec![Colour::BLACK.alpha(0.0); texels], glowing: vec![false; texels] }
    }

    /// A brush that touches only these parts.
    pub(crate) fn on(&mut self, parts: &[K]) -> Brush<'_, 'a, K> {
        self.on_each(|part| parts.contains(&part))
    }

    /// A brush that touches the parts that pass a test.
    pub(crate) fn on_each(&mut self, chosen: impl Fn(K) -> bool) -> Brush<'_, 'a, K> {
        let tiles = (0..self.atlas.tiles.len()).filter(|&tile| chosen(self.atlas.tiles[tile].part)).collect();
        Brush { coat: self, tiles, view: View::Through, glows: false }
    }

    /// Whether a part has been filled.
    pub(crate) fn shows(&self, part: K) -> bool {
        self.atlas.tiles.iter().any(|tile| tile.part == part && self.paint[tile.texels.start].a > 0.0)
    }

    /// The paint under its light.
    pub(crate) fn picture(&self) -> Canvas {
        let [width, height] = self.atlas.size;
        let mut picture = Canvas::new(width, height, Colour::BLACK.alpha(0.0));
        for tile in self.atlas.tiles.iter().filter(|tile| self.paint[tile.texels.start].a > 0.0) {
            tile.spread(|x, y, texel| {
                let paint = self.paint[texel];
                picture.set(
                    x,
                    y,
                    if self.glowing[texel] { paint } else { lit(paint, self.atlas.light[texel]) },
                );
            });
        }
        picture
    }
}

/// Light is a little warm and shadow a little cool. It comes in steps, which compress far better than
/// a continuous ramp and are too fine to see.
fn lit(paint: Colour, light: f32) -> Colour {
    const STEPS: f32 = 40.0;
    /// How far every colour is drawn toward grey.
    const FADING: f32 = 0.1;
    let light = (light * STEPS) as i32 as f32 / STEPS;
    let grey = Colour::WHITE.shade(paint.r * 0.3 + paint.g * 0.55 + paint.b * 0.15);
    let paint = paint.mix(grey.alpha(paint.a), FADING);
    let warmth = (light - 0.9) * 0.09;
    Colour { r: paint.r * (light + warmth), g: paint.g * light, b: paint.b * (light - warmth), a: paint.a }
}

/// Paints on some parts of a [`Coat`]. Only [`fill`](Self::fill) changes their opacity.
pub(crate) struct Brush<'c, 'a, K> {
    coat: &'c mut Coat<'a, K>,
    tiles: Vec<usize>,
    view: View,
    glows: bool,
}

impl<K> Brush<'_, '_, K> {
    /// Projects the marks that follow from this direction.
    pub(crate) fn view(&mut self, view: View) -> &mut Self {
        self.view = view;
        self
    }

    /// Makes the marks that follow shine regardless of the light.
    pub(crate) fn glowing(&mut self) -> &mut Self {
        self.glows = true;
        self
    }

    pub(crate) fn fill(&mut self, colour: Colour) -> &mut Self {
        for &tile in &self.tiles {
            self.coat.paint[self.coat.atlas.tiles[tile].texels.clone()].fill(colour);
        }
        self
    }

    /// Lays `colour(spot)` over each texel, by that colour's opacity.
    pub(crate) fn wash(&mut self, colour: impl Fn(&Spot) -> Colour) -> &mut Self {
        self.apply(|_, _| true, |spot, _| colour(spot))
    }

    /// Paints between two rings of a loft.
    pub(crate) fn rings(&mut self, from: f32, to: f32, colour: Colour) -> &mut Self {
        self.wash(|spot| if (from..to).contains(&spot.ring) { colour } else { colour.alpha(0.0) })
    }

    pub(crate) fn mark(&mut self, mark: Mark, colour: Colour) -> &mut Self {
        let view = self.view;
        let touches = |row: &[Spot], texel_size| {
            let heights = row.iter().map(|spot| view.flatten(spot).y);
            let (low, high) = heights.fold((f32::MAX, f32::MIN), |(low, high), y| (low.min(y), high.max(y)));
            mark.reaches(low, high, texel_size)
        };
        self.apply(touches, |spot, texel_size| {
            let cover = if view.sees(spot) { mark.cover(view.flatten(spot), texel_size) } else { 0.0 };
            colour.alpha(colour.a * cover)
        })
    }

    /// Sticks a picture on, between the places given for its top left and bottom right corners.
    pub(crate) fn label(&mut self, corners: &str, picture: &Canvas) -> &mut Self {
        let (view, corners) = (self.view, points(corners));
        let size = vec2(picture.width() as f32, picture.height() as f32);
        self.wash(|spot| {
            let at = (view.flatten(spot) - corners[0]) / (corners[1] - corners[0]) * size;
            let within = view.sees(spot) && at.cmpge(Vec2::ZERO).all() && at.cmplt(size).all();
            if within { picture.get(at.x as usize, at.y as usize) } else { Colour::BLACK.alpha(0.0) }
        })
    }

    /// Blends `colour(spot, texel size)` into each row of texels that `touches` does not rule out.
    fn apply(
        &mut self,
        touches: impl Fn(&[Spot], f32) -> bool,
        colour: impl Fn(&Spot, f32) -> Colour,
    ) -> &mut Self {
        let Coat { atlas, paint, glowing } = &mut *self.coat;
        for tile in self.tiles.iter().map(|&tile| &atlas.tiles[tile]) {
            let width = tile.chart.size[0];
            let rows = tile.texels.clone().step_by(width).map(|start| start..start + width);
            for row in rows.filter(|row| touches(&atlas.spots[row.clone()], tile.texel_size)) {
                for texel in row {
                    let over = colour(&atlas.spots[texel], tile.texel_size);
                    if over.a > 0.0 {
                        paint[texel] = paint[texel].mix(over.alpha(paint[texel].a), over.a);
                        glowing[texel] |= self.glows && over.a > 0.5;
                    }
                }
            }
        }
        self
    }
}
