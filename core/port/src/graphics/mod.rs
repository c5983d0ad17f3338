//! The graphics boundary: resources go in once, a [`Frame`] goes in each time a picture is wanted.
//!
//! A back end knows no game. It draws each frame into an RGBA8 target of its own and then, if it has a
//! window, shows that target stretched over the window.
//!
//! # Conventions
//!
//! - Clip space is that of WGSL: X right, Y up, depth from 0 (near) to 1 (far).
//! - Pixels and texels count from the top left, in pictures, render targets and rectangles alike.
//! - A triangle faces the viewer when its corners run clockwise on screen.
//! - Colours are stored and blended as they are, with no gamma conversion.

mod frame;
mod null;
mod registry;
mod resources;
#[cfg(feature = "wgsl")]
mod shader;
mod surface;
mod validate;

pub use frame::{Clear, Draw, Frame, Output, Pass, Rect, Size, Uniforms};
pub use null::NullGraphics;
pub use registry::Registry;
pub use resources::{
    Attribute, Blend, Cull, Depth, Filter, Format, MeshDesc, MeshId, PipelineDesc, PipelineId, PipelineKind,
    Resource, TargetDesc, TextureDesc, TextureId, TextureUpdate, Vertex, Wrap,
};
#[cfg(feature = "wgsl")]
pub use shader::Shader;
pub use surface::{FramePacer, GlSurface, PixelSurface, VulkanSurface};
pub use validate::Validated;

/// A renderer. All calls come from the thread that made it.
///
/// Implementations may trust their arguments: the engine calls them only through [`Validated`]. Dropping
/// one frees whatever it still holds.
pub trait Graphics {
    /// What this renderer is and can do.
    fn info(&self) -> GraphicsInfo;

    /// Copies a mesh to where it can be drawn.
    fn create_mesh(&mut self, desc: &MeshDesc) -> Result<MeshId, GraphicsError>;

    /// Copies a stack of pictures to where they can be sampled.
    fn create_texture(&mut self, desc: &TextureDesc) -> Result<TextureId, GraphicsError>;

    /// Makes a texture that passes can draw into, with a depth buffer of its own. It starts transparent
    /// black, has one level, and is sampled with [`Filter::Linear`] and [`Wrap::Clamp`].
    fn create_target(&mut self, desc: &TargetDesc) -> Result<TextureId, GraphicsError>;

    /// Replaces part of a texture that has one level. Frames already rendered are not affected.
    fn update_texture(&mut self, id: TextureId, update: &TextureUpdate) -> Result<(), GraphicsError>;

    /// Compiles a way of drawing.
    fn create_pipeline(&mut self, desc: &PipelineDesc) -> Result<PipelineId, GraphicsError>;

    /// Whether shaders may read two more textures than their draw's own. The engine asks before it makes a
    /// pipeline that does.
    fn reads_extra_textures(&self) -> bool {
        false
    }

    /// Gives all draws of a pipeline, in the frames rendered from now on, two more textures: at bindings 3 and 5,
    /// with their samplers at 4 and 6. They are read without anisotropic filtering, so each has one level.
    fn set_extra_textures(&mut self, _: PipelineId, _: [TextureId; 2]) -> Result<(), GraphicsError> {
        Err(GraphicsError::Invalid("the renderer reads no extra textures".into()))
    }

    /// Frees a resource as soon as no frame in flight needs it. Its handle is never valid again.
    fn destroy(&mut self, resource: Resource);

    /// Waits until the last frame is drawn and the window can take the next, so that input which is read
    /// after this reaches the screen soonest. A hidden window does not hold it up for long. A caller that
    /// leaves it out waits in [`render`](Self::render) instead.
    fn wait_for_frame(&mut self) -> Result<(), GraphicsError> {
        Ok(())
    }

    /// Draws a frame and, if there is a window that is not minimised, presents it. Nothing of `frame` is
    /// kept after the call.
    fn render(&mut self, frame: &Frame) -> Result<(), GraphicsError>;

    /// Waits for the last frame rendered and returns it.
    fn read_pixels(&mut self) -> Result<Pixels, GraphicsError>;
}

/// What a renderer is and can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphicsInfo {
    /// The value of `graphics.renderer` that picks it.
    pub id: String,
    /// The device and driver, for people to read.
    pub device: String,
    /// The greatest width or height of a texture or target. The game needs 1024.
    pub max_texture_size: u32,
    /// The most layers in one texture. The game needs 4, and 72 if it runs shaders.
    pub max_texture_layers: u32,
    /// Whether it runs [`PipelineDesc::wgsl`]. If not, it draws by [`PipelineDesc::kind`].
    pub runs_shaders: bool,
    /// Whether it draws on the CPU, for want of a graphics device.
    pub is_software: bool,
}

/// A picture read back from a renderer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// Its width and height.
    pub size: Size,
    /// Four bytes a pixel, top row first.
    pub rgba: Vec<u8>,
}

/// Why a graphics call failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphicsError {
    /// The renderer cannot start on this machine.
    #[error("{0}")]
    Unavailable(String),
    /// The caller broke the contract. Nothing was done.
    #[error("invalid graphics call: {0}")]
    Invalid(String),
    /// A shader did not compile.
    #[error("the shader `{label}` did not compile: {message}")]
    Shader {
        /// The pipeline's label.
        label: String,
        /// What the compiler said.
        message: String,
    },
    /// The device has no room for the resource.
    #[error("the graphics device is out of memory")]
    OutOfMemory,
    /// The device is gone, with all its resources. Only a new renderer can draw again.
    #[error("the graphics device was lost: {0}")]
    DeviceLost(String),
    /// Any other failure of the driver.
    #[error("the graphics driver failed: {0}")]
    Driver(String),
}
