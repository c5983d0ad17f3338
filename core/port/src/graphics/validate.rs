//! Checks every graphics call once, ahead of whichever back end is in use.

use std::collections::HashMap;
use std::ops::Range;

use super::frame::span;
use super::{
    Clear, Draw, Frame, Graphics, GraphicsError, GraphicsInfo, MeshDesc, MeshId, Pass, PipelineDesc,
    PipelineId, Pixels, Resource, Size, TargetDesc, TextureDesc, TextureId, TextureUpdate, Vertex,
};

/// The longest vertex record that every device takes.
const MAX_INSTANCE_STRIDE: u32 = 2048;
/// The locations that every device has, less those of the vertex.
const INSTANCE_LOCATIONS: Range<u32> = 3..16;

/// A renderer that turns every breach of the [`Graphics`] contract into [`GraphicsError::Invalid`], so
/// that all back ends refuse the same mistakes and none has to look for them.
pub struct Validated {
    inner: Box<dyn Graphics>,
    info: GraphicsInfo,
    /// The number of indices in each mesh.
    meshes: HashMap<MeshId, usize>,
    textures: HashMap<TextureId, TextureShape>,
    pipelines: HashMap<PipelineId, PipelineShape>,
    /// The size of the last frame, if it was drawn.
    rendered: Option<Size>,
}

#[derive(Clone, Copy)]
struct TextureShape {
    size: Size,
    layers: u32,
    levels: u32,
    is_target: bool,
}

#[derive(Clone, Copy)]
struct PipelineShape {
    instance_stride: u32,
    extra_textures: Option<[TextureId; 2]>,
}

fn require(holds: bool, mistake: &str) -> Result<(), GraphicsError> {
    if holds { Ok(()) } else { Err(invalid(mistake)) }
}

fn invalid(mistake: &str) -> GraphicsError {
    GraphicsError::Invalid(mistake.to_owned())
}

fn check_triangles(vertices: &[Vertex], indices: &[u32]) -> Result<(), GraphicsError> {
    require(indices.len().is_multiple_of(3), "the indices are not whole triangles")?;
    let highest = indices.iter().copied().max();
    require(highest.is_none_or(|index| (index as usize) < vertices.len()), "an index names no vertex")
}

impl Validated {
    /// Puts the checks in front of a back end that has no resources yet.
    pub fn new(inner: Box<dyn Graphics>) -> Self {
        Self {
            info: inner.info(),
            inner,
            meshes: HashMap::new(),
            textures: HashMap::new(),
            pipelines: HashMap::new(),
            rendered: None,
        }
    }

    /// How many resources have been created and not destroyed.
    pub fn live_resources(&self) -> usize {
        self.meshes.len() + self.textures.len() + self.pipelines.len()
    }

    fn check_extent(&self, size: Size, layers: u32) -> Result<(), GraphicsError> {
        require(!size.is_empty() && layers > 0, "a texture or target has no pixels")?;
        require(size.width.max(size.height) <= self.info.max_texture_size, "a texture is too large")?;
        require(layers <= self.info.max_texture_layers, "a texture has too many layers")
    }

    fn texture(&self, id: TextureId) -> Result<TextureShape, GraphicsError> {
        self.textures.get(&id).copied().ok_or_else(|| invalid("the texture does not exist"))
    }

    fn check_pass(&self, frame: &Frame, pass: &Pass) -> Result<(), GraphicsError> {
        let (size, layers) = if pass.target == TextureId::NONE {
            (frame.output.size, 1)
        } else {
            let target = self.texture(pass.target)?;
            require(target.is_target, "a pass draws into a texture that is no target")?;
            (target.size, target.layers)
        };
        require(pass.layer < layers, "a pass names a layer that its target lacks")?;
        require(Clear::ALL.contains(pass.clear), "a pass clears something unknown")?;
        require(!pass.viewport.size.is_empty(), "a viewport is empty")?;
        require(pass.viewport.fits(size), "a viewport leaves its target")?;
        let draws = frame.draws.get(span(pass.first_draw, pass.draw_count));
        for draw in draws.ok_or_else(|| invalid("a pass names draws that the frame lacks"))? {
            require(draw.scissor.fits(size), "a scissor rectangle leaves its target")?;
            require(draw.texture != pass.target || pass.target == TextureId::NONE, "a pass samples itself")?;
            self.check_draw(frame, pass, draw)?;
        }
        Ok(())
    }

    fn check_draw(&self, frame: &Frame, pass: &Pass, draw: &Draw) -> Result<(), GraphicsError> {
        self.texture(draw.texture)?;
        require(draw.reserved == 0, "a draw's reserved field is not 0")?;
        require((draw.uniforms as usize) < frame.uniforms.len(), "a draw names missing uniforms")?;

        let indices = if draw.mesh == MeshId::NONE {
            frame.indices.len()
        } else {
            *self.meshes.get(&draw.mesh).ok_or_else(|| invalid("the mesh does not exist"))?
        };
        require(draw.index_count.is_multiple_of(3), "a draw is not of whole triangles")?;
        require(span(draw.first_index, draw.index_count).end <= indices, "a draw overruns its mesh")?;

        let PipelineShape { instance_stride: stride, extra_textures } =
            self.pipelines.get(&draw.pipeline).ok_or_else(|| invalid("the pipeline does not exist"))?;
        for &extra in extra_textures.iter().flatten() {
            self.texture(extra)?;
            require(extra != pass.target, "a pass samples itself")?;
        }
        let end = u64::from(draw.instance_offset) + u64::from(*stride) * u64::from(draw.instance_count);
        require(draw.instance_offset.is_multiple_of(4), "a draw's instances are not aligned")?;
        require(end <= frame.instances.len() as u64, "a draw overruns the instances")
    }
}

impl Graphics for Validated {
    fn info(&self) -> GraphicsInfo {
        self.info.clone()
    }

    fn create_mesh(&mut self, desc: &MeshDesc) -> Result<MeshId, GraphicsError> {
        require(!desc.indices.is_empty(), "a mesh has no triangles")?;
        check_triangles(desc.vertices, desc.indices)?;
        let id = self.inner.create_mesh(desc)?;
        self.meshes.insert(id, desc.indices.len());
        Ok(id)
    }

    fn create_texture(&mut self, desc: &TextureDesc) -> Result<TextureId, GraphicsError> {
        let TextureDesc { size, layers, levels, .. } = *desc;
        self.check_extent(size, layers)?;
        let most_levels = size.width.max(size.height).ilog2() + 1;
        require((1..=most_levels).contains(&levels), "a texture has more levels than its size allows")?;
        let layer_bytes: usize = (0..levels).map(|level| size.at_level(level).rgba_len()).sum();
        require(desc.rgba.len() == layer_bytes * layers as usize, "a texture's bytes do not fit its size")?;
        let id = self.inner.create_texture(desc)?;
        self.textures.insert(id, TextureShape { size, layers, levels, is_target: false });
        Ok(id)
    }

    fn create_target(&mut self, desc: &TargetDesc) -> Result<TextureId, GraphicsError> {
        let TargetDesc { size, layers, samples } = *desc;
        self.check_extent(size, layers)?;
        require(samples <= 1 || layers == 1, "a multisampled target has several layers")?;
        let id = self.inner.create_target(desc)?;
        self.textures.insert(id, TextureShape { size, layers, levels: 1, is_target: true });
        Ok(id)
    }

    fn update_texture(&mut self, id: TextureId, update: &TextureUpdate) -> Result<(), GraphicsError> {
        let texture = self.texture(id)?;
        require(texture.levels == 1 && !texture.is_target, "only plain textures of one level can change")?;
        require(
            update.layer < texture.layers && update.area.fits(texture.size),
            "an update leaves its texture",
        )?;
        require(update.rgba.len() == update.area.size.rgba_len(), "an update's bytes do not fit its area")?;
        if update.area.size.is_empty() { Ok(()) } else { self.inner.update_texture(id, update) }
    }

    fn create_pipeline(&mut self, desc: &PipelineDesc) -> Result<PipelineId, GraphicsError> {
        let stride = desc.instance_stride;
        require(stride.is_multiple_of(4), "an instance stride is not a multiple of 4")?;
        require(stride >= desc.kind.instance_size(), "an instance is shorter than that of its kind")?;
        require(stride <= MAX_INSTANCE_STRIDE, "an instance is longer than 2048 bytes")?;
        for (index, field) in desc.instance_attributes.iter().enumerate() {
            let is_first =
                desc.instance_attributes[..index].iter().all(|other| other.location != field.location);
            require(is_first, "two instance fields have one location")?;
            require(field.offset.is_multiple_of(4), "an instance field is not aligned")?;
            let is_placed = INSTANCE_LOCATIONS.contains(&field.location);
            require(is_placed, "an instance field's location is not from 3 to 15")?;
            require(
                field.offset.saturating_add(field.format.size()) <= stride,
                "a field leaves its instance",
            )?;
        }
        let id = self.inner.create_pipeline(desc)?;
        self.pipelines.insert(id, PipelineShape { instance_stride: stride, extra_textures: None });
        Ok(id)
    }

    fn reads_extra_textures(&self) -> bool {
        self.inner.reads_extra_textures()
    }

    fn set_extra_textures(&mut self, id: PipelineId, textures: [TextureId; 2]) -> Result<(), GraphicsError> {
        for texture in textures {
            require(self.texture(texture)?.levels == 1, "an extra texture has several levels")?;
        }
        let pipeline = self.pipelines.get_mut(&id).ok_or_else(|| invalid("the pipeline does not exist"))?;
        self.inner.set_extra_textures(id, textures)?;
        pipeline.extra_textures = Some(textures);
        Ok(())
    }

    fn destroy(&mut self, resource: Resource) {
        let was_live = match resource {
            Resource::Mesh(id) => self.meshes.remove(&id).is_some(),
            Resource::Texture(id) => self.textures.remove(&id).is_some(),
            Resource::Pipeline(id) => self.pipelines.remove(&id).is_some(),
        };
        if was_live {
            self.inner.destroy(resource);
        }
    }

    fn wait_for_frame(&mut self) -> Result<(), GraphicsError> {
        self.inner.wait_for_frame()
    }

    fn render(&mut self, frame: &Frame) -> Result<(), GraphicsError> {
        self.check_extent(frame.output.size, 1)?;
        check_triangles(frame.vertices, frame.indices)?;
        frame.passes.iter().try_for_each(|pass| self.check_pass(frame, pass))?;
        self.rendered = None;
        self.inner.render(frame)?;
        self.rendered = Some(frame.output.size);
        Ok(())
    }

    fn read_pixels(&mut self) -> Result<Pixels, GraphicsError> {
        require(self.rendered.is_some(), "no frame has been rendered")?;
        let pixels = self.inner.read_pixels()?;
        if self.rendered != Some(pixels.size) || pixels.rgba.len() != pixels.size.rgba_len() {
            return Err(GraphicsError::Driver("the picture that came back is not the frame's size".into()));
        }
        Ok(pixels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::{Filter, NullGraphics, Output, Rect, Uniforms, Wrap};
    use crate::pipelines;

    const SIZE: Size = Size::new(8, 8);

    fn white(levels: u32, rgba: &[u8]) -> TextureDesc<'_> {
        TextureDesc {
            size: Size::new(2, 2),
            layers: 1,
            levels,
            filter: Filter::Linear,
            wrap: Wrap::Repeat,
            rgba,
        }
    }

    fn one_triangle() -> (Validated, Pass, Draw) {
        let mut graphics = Validated::new(Box::new(NullGraphics::default()));
        let draw = Draw {
            pipeline: graphics.create_pipeline(&pipelines::MODEL).unwrap(),
            texture: graphics.create_texture(&white(1, &[255; 16])).unwrap(),
            scissor: SIZE.into(),
            index_count: 3,
            instance_count: 1,
            ..Draw::default()
        };
        (graphics, Pass { viewport: SIZE.into(), draw_count: 1, ..Pass::default() }, draw)
    }

    fn render(graphics: &mut Validated, pass: Pass, draw: Draw) -> Result<(), GraphicsError> {
        graphics.render(&Frame {
            output: Output { size: SIZE, ..Output::default() },
            passes: &[pass],
            draws: &[draw],
            uniforms: &[Uniforms::default()],
            instances: &[0; size_of::<pipelines::ModelInstance>()],
            vertices: &[Vertex::default(); 3],
            indices: &[0, 1, 2],
        })
    }

    #[test]
    fn refuses_a_frame_that_reaches_outside_its_data_or_sets_spare_bits() {
        let (mut graphics, pass, draw) = one_triangle();
        assert_eq!(render(&mut graphics, pass, draw), Ok(()));
        let too_wide = Rect::new(1, 0, 8, 8);
        for (pass, draw) in [
            (Pass { draw_count: 2, ..pass }, draw),
            (Pass { viewport: too_wide, ..pass }, draw),
            (Pass { layer: 1, ..pass }, draw),
            (Pass { target: draw.texture, ..pass }, draw),
            (pass, Draw { scissor: too_wide, ..draw }),
            (pass, Draw { first_index: 3, ..draw }),
            (pass, Draw { instance_count: 2, ..draw }),
            (pass, Draw { uniforms: 1, ..draw }),
            (Pass { clear: Clear(4), ..pass }, draw),
            (pass, Draw { reserved: 1, ..draw }),
            (pass, Draw { mesh: MeshId(99), ..draw }),
        ] {
            let result = render(&mut graphics, pass, draw);
            assert!(matches!(result, Err(GraphicsError::Invalid(_))), "accepted {pass:?} with {draw:?}");
        }
    }

    #[test]
    fn a_destroyed_handle_is_stale() {
        let (mut graphics, pass, draw) = one_triangle();
        graphics.destroy(Resource::Texture(draw.texture));
        assert_eq!(graphics.live_resources(), 1);
        assert_eq!(render(&mut graphics, pass, draw), Err(invalid("the texture does not exist")));
    }

    #[test]
    fn a_texture_must_bring_all_its_levels() {
        let (mut graphics, ..) = one_triangle();
        assert!(graphics.create_texture(&white(2, &[255; 20])).is_ok());
        assert!(graphics.create_texture(&white(2, &[255; 16])).is_err());
        assert!(graphics.create_texture(&white(3, &[255; 24])).is_err());
    }

    #[test]
    fn only_a_picture_of_the_last_frame_is_read_back() {
        let (mut graphics, pass, draw) = one_triangle();
        assert_eq!(graphics.read_pixels(), Err(invalid("no frame has been rendered")));
        render(&mut graphics, pass, draw).unwrap();
        assert_eq!(graphics.read_pixels().map(|pixels| pixels.size), Ok(SIZE));
        // This one has drawn nothing, and answers with an empty picture.
        graphics.inner = Box::new(NullGraphics::default());
        assert!(matches!(graphics.read_pixels(), Err(GraphicsError::Driver(_))));
    }
}
