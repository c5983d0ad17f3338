//! The renderer that draws nothing.

use super::{
    Frame, Graphics, GraphicsError, GraphicsInfo, MeshDesc, MeshId, PipelineDesc, PipelineId, Pixels,
    Resource, Size, TargetDesc, TextureDesc, TextureId, TextureUpdate,
};

/// Accepts everything, and shows black. Behind [`Validated`](super::Validated) it still catches every
/// mistake of its caller, which makes it the stand-in for tests.
#[derive(Debug, Default)]
pub struct NullGraphics {
    last_handle: u64,
    size: Size,
}

impl NullGraphics {
    fn handle(&mut self) -> u64 {
        self.last_handle += 1;
        self.last_handle
    }
}

impl Graphics for NullGraphics {
    fn info(&self) -> GraphicsInfo {
        GraphicsInfo {
            id: "null".into(),
            device: "none".into(),
            max_texture_size: 16384,
            max_texture_layers: 256,
            runs_shaders: true,
            is_software: true,
        }
    }

    fn create_mesh(&mut self, _: &MeshDesc) -> Result<MeshId, GraphicsError> {
        Ok(MeshId(self.handle()))
    }

    fn create_texture(&mut self, _: &TextureDesc) -> Result<TextureId, GraphicsError> {
        Ok(TextureId(self.handle()))
    }

    fn create_target(&mut self, _: &TargetDesc) -> Result<TextureId, GraphicsError> {
        Ok(TextureId(self.handle()))
    }

    fn update_texture(&mut self, _: TextureId, _: &TextureUpdate) -> Result<(), GraphicsError> {
        Ok(())
    }

    fn create_pipeline(&mut self, _: &PipelineDesc) -> Result<PipelineId, GraphicsError> {
        Ok(PipelineId(self.handle()))
    }

    fn reads_extra_textures(&self) -> bool {
        true
    }

    fn set_extra_textures(&mut self, _: PipelineId, _: [TextureId; 2]) -> Result<(), GraphicsError> {
        Ok(())
    }

    fn destroy(&mut self, _: Resource) {}

    fn render(&mut self, frame: &Frame) -> Result<(), GraphicsError> {
        self.size = frame.output.size;
        Ok(())
    }

    fn read_pixels(&mut self) -> Result<Pixels, GraphicsError> {
        Ok(Pixels { size: self.size, rgba: [0, 0, 0, 255].repeat(self.size.rgba_len() / 4) })
    }
}
