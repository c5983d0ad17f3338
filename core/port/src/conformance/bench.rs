//! The renderer under test, with the resources that most cases need.

use super::sketch::{Colour, Sketch, WHITE};
use crate::graphics::{
    Draw, Filter, Graphics, MeshDesc, MeshId, PipelineDesc, PipelineId, Rect, Resource, Size, TargetDesc,
    TextureDesc, TextureId, Validated, Wrap,
};
use crate::pipelines;

/// How far a channel may be from the exact value: devices round differently.
const TOLERANCE: u8 = 2;

pub(super) type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub(super) struct Bench<'a> {
    pub(super) graphics: &'a mut Validated,
    /// Plain white draws of each pipeline, for a [`Sketch`] to complete.
    pub(super) world: Draw,
    pub(super) model: Draw,
    pub(super) overlay: Draw,
    made: Vec<Resource>,
}

impl<'a> Bench<'a> {
    pub(super) fn new(graphics: &'a mut Validated) -> Outcome<Self> {
        let blank = Draw::default();
        let mut this = Self { graphics, world: blank, model: blank, overlay: blank, made: Vec::new() };
        let texture = this.texture(&texels(Size::new(1, 1), &[WHITE]))?;
        let white = Draw { texture, instance_count: 1, ..blank };
        this.world = Draw { pipeline: this.pipeline(&pipelines::WORLD)?, ..white };
        this.model = Draw { pipeline: this.pipeline(&pipelines::MODEL)?, ..white };
        this.overlay = Draw { pipeline: this.pipeline(&pipelines::OVERLAY)?, ..white };
        Ok(this)
    }

    pub(super) fn pipeline(&mut self, desc: &PipelineDesc) -> Outcome<PipelineId> {
        Ok(self.graphics.create_pipeline(desc).inspect(|&id| self.made.push(Resource::Pipeline(id)))?)
    }

    pub(super) fn mesh(&mut self, desc: &MeshDesc) -> Outcome<MeshId> {
        Ok(self.graphics.create_mesh(desc).inspect(|&id| self.made.push(Resource::Mesh(id)))?)
    }

    pub(super) fn texture(&mut self, desc: &TextureDesc) -> Outcome<TextureId> {
        Ok(self.graphics.create_texture(desc).inspect(|&id| self.made.push(Resource::Texture(id)))?)
    }

    pub(super) fn target(&mut self, size: Size, layers: u32, samples: u32) -> Outcome<TextureId> {
        let desc = TargetDesc { size, layers, samples };
        Ok(self.graphics.create_target(&desc).inspect(|&id| self.made.push(Resource::Texture(id)))?)
    }

    /// Renders without waiting for the result.
    pub(super) fn render(&mut self, sketch: &Sketch) -> Outcome {
        Ok(self.graphics.render(&sketch.frame())?)
    }

    /// Renders, and checks that each pixel has the colour of the last of `areas` that holds it.
    pub(super) fn expect(&mut self, sketch: &Sketch, areas: &[(Rect, Colour)]) -> Outcome {
        self.expect_each(sketch, |x, y| {
            let holds = |area: Rect| !area.intersection(Rect::new(x, y, 1, 1)).size.is_empty();
            areas.iter().rfind(|(area, _)| holds(*area)).map_or(Sketch::BACKGROUND, |&(_, colour)| colour)
        })
    }

    /// Renders, and checks each pixel.
    pub(super) fn expect_each(&mut self, sketch: &Sketch, expected: impl Fn(u32, u32) -> Colour) -> Outcome {
        self.render(sketch)?;
        let (pixels, size) = (self.graphics.read_pixels()?, sketch.output.size);
        for (index, found) in (0..).zip(pixels.rgba.chunks_exact(4)) {
            let (x, y) = (index % size.width, index / size.width);
            let wanted = expected(x, y);
            if found.iter().zip(wanted).any(|(found, wanted)| found.abs_diff(wanted) > TOLERANCE) {
                return Err(format!("the pixel at {x}, {y} is {found:?} and should be {wanted:?}").into());
            }
        }
        Ok(())
    }
}

impl Drop for Bench<'_> {
    fn drop(&mut self) {
        self.made.drain(..).for_each(|resource| self.graphics.destroy(resource));
    }
}

/// An unfiltered, clamped texture of one layer and one level.
pub(super) fn texels(size: Size, colours: &[Colour]) -> TextureDesc<'_> {
    let rgba = colours.as_flattened();
    TextureDesc { size, layers: 1, levels: 1, filter: Filter::Nearest, wrap: Wrap::Clamp, rgba }
}
