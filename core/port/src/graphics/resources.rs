//! Descriptions of meshes, textures and pipelines, and the handles that name them afterwards.

use bytemuck::{Pod, Zeroable};

use super::{GraphicsError, Rect, Size};

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        ///
        /// The back end chooses the number. It is never 0, and is not given out twice.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
        #[repr(transparent)]
        pub struct $name(pub u64);

        impl $name {
            /// Names nothing.
            pub const NONE: Self = Self(0);
        }
    };
}

handle!(
    /// Names a mesh.
    MeshId
);
handle!(
    /// Names a texture or a render target.
    TextureId
);
handle!(
    /// Names a pipeline.
    PipelineId
);

/// Any resource, for [`Graphics::destroy`](super::Graphics::destroy).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Resource {
    /// A mesh.
    Mesh(MeshId),
    /// A texture or a render target.
    Texture(TextureId),
    /// A pipeline.
    Pipeline(PipelineId),
}

/// The one vertex layout, shared by every pipeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// Shader location 0.
    pub position: [f32; 3],
    /// Shader location 1.
    pub uv: [f32; 2],
    /// Shader location 2: red, green, blue and alpha, read as 0 to 1.
    pub colour: [u8; 4],
}

impl Vertex {
    /// Where the fields lie.
    pub const ATTRIBUTES: [Attribute; 3] = [
        Attribute { location: 0, offset: 0, format: Format::Float3 },
        Attribute { location: 1, offset: 12, format: Format::Float2 },
        Attribute { location: 2, offset: 20, format: Format::Unorm4 },
    ];
}

/// A list of triangles. Neither slice is empty.
#[derive(Clone, Copy, Debug)]
pub struct MeshDesc<'a> {
    /// The corners.
    pub vertices: &'a [Vertex],
    /// Three indices into `vertices` for each triangle.
    pub indices: &'a [u32],
}

/// How texels are read between their centres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
pub enum Filter {
    /// The nearest texel of the nearest level.
    Nearest,
    /// Bilinear; trilinear, and anisotropic if [`Output`](super::Output) asks, with several levels.
    Linear,
}

/// What lies outside texture coordinates 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
pub enum Wrap {
    /// The picture again.
    Repeat,
    /// Its edge.
    Clamp,
}

/// A stack of RGBA8 pictures of one size. Every texture is such a stack, so that one draw can dress its
/// instances differently; most have one layer.
#[derive(Clone, Copy, Debug)]
pub struct TextureDesc<'a> {
    /// The size of level 0.
    pub size: Size,
    /// The number of pictures.
    pub layers: u32,
    /// The number of mipmap levels, level 0 included.
    pub levels: u32,
    /// How it is filtered.
    pub filter: Filter,
    /// How it repeats.
    pub wrap: Wrap,
    /// All layers of level 0, then all layers of level 1, and so on; each top row first, with no padding.
    pub rgba: &'a [u8],
}

impl<'a> TextureDesc<'a> {
    /// The size and the texels (of all layers) of each level.
    pub fn level_data(&self) -> impl Iterator<Item = (Size, &'a [u8])> + use<'a> {
        let Self { size, layers, levels, mut rgba, .. } = *self;
        (0..levels).map_while(move |level| {
            let size = size.at_level(level);
            Some((size, rgba.split_off(..size.rgba_len() * layers as usize)?))
        })
    }
}

/// A texture to draw into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct TargetDesc {
    /// The size of each layer.
    pub size: Size,
    /// The number of layers. They share one depth buffer.
    pub layers: u32,
    /// Samples a pixel, resolved at the end of each pass. The back end takes the most that it has, up to
    /// this. Above 1 only with one layer.
    pub samples: u32,
}

/// New texels for part of one layer.
#[derive(Clone, Copy, Debug)]
pub struct TextureUpdate<'a> {
    /// The layer to change.
    pub layer: u32,
    /// The part to change.
    pub area: Rect,
    /// Its texels, top row first, with no padding.
    pub rgba: &'a [u8],
}

/// The plain kinds of pipeline. [`pipelines`](crate::pipelines) says what each computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
pub enum PipelineKind {
    /// Triangles in world space, with no instance data.
    World,
    /// A mesh placed and dressed by each [`ModelInstance`](crate::pipelines::ModelInstance).
    Model,
    /// Triangles on the screen, with no instance data, fog or alpha test.
    Overlay,
}

/// The type of a vertex or instance field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Format {
    /// `f32`.
    Float,
    /// `vec2f`.
    Float2,
    /// `vec3f`.
    Float3,
    /// `vec4f`.
    Float4,
    /// Four bytes, read as a `vec4f` of 0 to 1.
    Unorm4,
}

impl Format {
    /// Its size in bytes.
    pub const fn size(self) -> u32 {
        match self {
            Self::Float | Self::Unorm4 => 4,
            Self::Float2 => 8,
            Self::Float3 => 12,
            Self::Float4 => 16,
        }
    }
}

/// One field of a vertex or an instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Attribute {
    /// Its `@location` in the shader: 0 to 2 for the vertex, 3 to 15 for the instance.
    pub location: u32,
    /// Bytes from the start of the record.
    pub offset: u32,
    /// Its type.
    pub format: Format,
}

/// What a pipeline does with the depth buffer. The test passes on less or equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Depth {
    /// Neither tests nor writes.
    Ignore,
    /// Tests, and writes nothing.
    Test,
    /// Tests and writes.
    Write,
}

/// How a fragment meets the colour that is there. Alpha becomes `source + old · (1 − source)` in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Blend {
    /// `source · alpha + old · (1 − alpha)`.
    Alpha,
    /// `source + old · (1 − alpha)`.
    Premultiplied,
}

/// Which triangles are dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Cull {
    /// None.
    None,
    /// Those that run anticlockwise on screen.
    Back,
}

/// A way of drawing triangles.
#[derive(Clone, Copy, Debug)]
pub struct PipelineDesc<'a> {
    /// A name for messages.
    pub label: &'a str,
    /// What a back end without shaders draws. For a pipeline that is not plain this is its stand-in, and
    /// its instance record begins with that of the stand-in.
    pub kind: PipelineKind,
    /// The shader, with entry points `vertex` and `fragment`. Group 0 holds, at bindings 0 to 2, the
    /// [`Uniforms`](super::Uniforms), a `texture_2d_array<f32>` and its sampler; and at 3 to 6 any
    /// [extra textures](super::Graphics::set_extra_textures).
    pub wgsl: &'a str,
    /// The fields of an instance.
    pub instance_attributes: &'a [Attribute],
    /// Bytes from one instance to the next: a multiple of 4, or 0 if there is no instance data.
    pub instance_stride: u32,
    /// Its use of depth.
    pub depth: Depth,
    /// Its blending.
    pub blend: Blend,
    /// Its culling.
    pub cull: Cull,
}

impl PipelineDesc<'_> {
    /// The error for when this pipeline's shader does not compile.
    pub fn error(&self, message: impl ToString) -> GraphicsError {
        GraphicsError::Shader { label: self.label.to_owned(), message: message.to_string() }
    }
}
