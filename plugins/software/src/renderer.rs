//! The port's graphics trait: keeping resources, and running a frame's passes.

use bytemuck::cast_slice;
use oxops_plugin_sdk::port::graphics::{
    Frame, Graphics, GraphicsError, GraphicsInfo, MeshDesc, MeshId, PipelineDesc, PipelineId, PixelSurface,
    Pixels, Resource, Size, TargetDesc, TextureDesc, TextureId, TextureUpdate,
};

use super::pass::Painter;
use super::resources::{Mesh, Pipeline, Resources};
use super::texture::{Canvas, Rgba, Texture};

pub(crate) struct SoftwareRenderer {
    resources: Resources,
    painter: Painter,
    /// The frame's own target.
    size: Size,
    colour: Vec<Rgba>,
    depth: Vec<f32>,
    surface: Option<Box<dyn PixelSurface>>,
}

impl SoftwareRenderer {
    pub(crate) fn new(threads: usize, surface: Option<Box<dyn PixelSurface>>) -> Self {
        let (resources, size, colour, depth) = Default::default();
        Self { resources, painter: Painter::new(threads), size, colour, depth, surface }
    }
}

impl Graphics for SoftwareRenderer {
    fn info(&self) -> GraphicsInfo {
        GraphicsInfo {
            id: "software".into(),
            device: format!("{} threads of the CPU", self.painter.threads),
            max_texture_size: 8192,
            max_texture_layers: 256,
            runs_shaders: false,
            is_software: true,
        }
    }

    fn create_mesh(&mut self, desc: &MeshDesc) -> Result<MeshId, GraphicsError> {
        let mesh = Mesh { vertices: desc.vertices.to_vec(), indices: desc.indices.to_vec() };
        Ok(MeshId(self.resources.meshes.insert(mesh)))
    }

    fn create_texture(&mut self, desc: &TextureDesc) -> Result<TextureId, GraphicsError> {
        Ok(TextureId(self.resources.textures.insert(Texture::new(desc))))
    }

    fn create_target(&mut self, desc: &TargetDesc) -> Result<TextureId, GraphicsError> {
        Ok(TextureId(self.resources.textures.insert(Texture::target(desc))))
    }

    fn update_texture(&mut self, id: TextureId, update: &TextureUpdate) -> Result<(), GraphicsError> {
        self.resources.textures[id.0].update(update);
        Ok(())
    }

    fn create_pipeline(&mut self, desc: &PipelineDesc) -> Result<PipelineId, GraphicsError> {
        let PipelineDesc { kind, depth, blend, cull, .. } = *desc;
        let pipeline = Pipeline { kind, instance_stride: desc.instance_stride as usize, depth, blend, cull };
        Ok(PipelineId(self.resources.pipelines.insert(pipeline)))
    }

    fn destroy(&mut self, resource: Resource) {
        match resource {
            Resource::Mesh(id) => drop(self.resources.meshes.remove(id.0)),
            Resource::Texture(id) => drop(self.resources.textures.remove(id.0)),
            Resource::Pipeline(id) => drop(self.resources.pipelines.remove(id.0)),
        }
    }

    fn render(&mut self, frame: &Frame) -> Result<(), GraphicsError> {
        self.size = frame.output.size;
        self.colour.resize(self.size.rgba_len() / 4, Rgba::default());
        self.depth.resize(self.colour.len(), 1.0);
        for pass in frame.passes {
            if pass.target == TextureId::NONE {
                let canvas = Canvas { size: self.size, colour: &mut self.colour, depth: &mut self.depth };
                self.painter.paint(canvas, frame, pass, &self.resources);
            } else {
                // A pass never samples its own target, so that can be lent out for the while.
                let mut target = std::mem::take(&mut self.resources.textures[pass.target.0]);
                self.painter.paint(target.canvas(pass.layer), frame, pass, &self.resources);
                self.resources.textures[pass.target.0] = target;
            }
        }
        self.surface.as_mut().map_or(Ok(()), |surface| surface.show(self.size, cast_slice(&self.colour)))
    }

    fn read_pixels(&mut self) -> Result<Pixels, GraphicsError> {
        Ok(Pixels { size: self.size, rgba: self.colour.as_flattened().to_vec() })
    }
}
