//! The table for renderers.

use std::ffi::c_void;

use crate::{Buffer, Bytes};

declare! {
    constants {
        /// The name of `GraphicsTable`.
        GRAPHICS_TABLE: &str = "oxops.graphics/1";

        /// Results of `GraphicsTable`: success,
        GRAPHICS_OK: u32 = 0;
        /// the renderer cannot start here,
        GRAPHICS_UNAVAILABLE: u32 = 1;
        /// it has no room,
        GRAPHICS_OUT_OF_MEMORY: u32 = 2;
        /// its device is gone, with all resources,
        GRAPHICS_DEVICE_LOST: u32 = 3;
        /// or any other failure.
        GRAPHICS_FAILED: u32 = 4;

        /// Kinds of resource: a mesh,
        RESOURCE_MESH: u32 = 0;
        /// a texture or a target,
        RESOURCE_TEXTURE: u32 = 1;
        /// a pipeline.
        RESOURCE_PIPELINE: u32 = 2;
    }

    /// The extent of a picture.
    #[derive(Default, PartialEq)]
    struct Size {
        /// Pixels across.
        width: u32,
        /// Pixels down.
        height: u32,
    }

    /// Some pixels, from the top left.
    struct Rect {
        /// The left edge.
        x: u32,
        /// The top edge.
        y: u32,
        /// Its extent.
        size: Size,
    }

    /// A corner of a triangle.
    struct Vertex {
        /// Shader location 0.
        position: [f32; 3],
        /// Shader location 1.
        uv: [f32; 2],
        /// Shader location 2: red, green, blue and alpha.
        colour: [u8; 4],
    }

    /// A list of triangles, which face the viewer when they run clockwise.
    struct Mesh {
        /// The corners.
        vertices: *const Vertex,
        /// How many they are.
        vertex_count: usize,
        /// Three for each triangle.
        indices: *const u32,
        /// How many they are.
        index_count: usize,
    }

    /// A stack of RGBA8 pictures of one size.
    struct Texture {
        /// The size of level 0.
        size: Size,
        /// The number of pictures.
        layers: u32,
        /// The number of mipmap levels.
        levels: u32,
        /// 0 for the nearest texel, 1 for linear.
        filter: u32,
        /// 0 to repeat, 1 to clamp.
        wrap: u32,
        /// All layers of level 0, then all of level 1, and so on; each top row first.
        rgba: Bytes,
    }

    /// A field of an instance.
    struct Attribute {
        /// Its location in the shader.
        location: u32,
        /// Bytes from the start of the instance.
        offset: u32,
        /// 0 to 3 for one to four floats, 4 for four bytes that are read as 0 to 1.
        format: u32,
    }

    /// A way of drawing triangles.
    struct Pipeline {
        /// A name for messages.
        label: Bytes,
        /// The shader, for renderers that run them.
        wgsl: Bytes,
        /// The fields of an instance.
        attributes: *const Attribute,
        /// How many they are.
        attribute_count: usize,
        /// Bytes from one instance to the next.
        instance_stride: u32,
        /// What a renderer without shaders draws: 0 world, 1 model, 2 overlay.
        kind: u32,
        /// 0 ignores depth, 1 tests it, 2 tests and writes it.
        depth: u32,
        /// 0 blends by alpha, 1 takes colours as multiplied by it already.
        blend: u32,
        /// 0 draws both sides, 1 only the front.
        cull: u32,
    }

    /// A run of draws into one target.
    struct Pass {
        /// A target, or 0 for the frame's own.
        target: u64,
        /// The target's layer.
        layer: u32,
        /// What is cleared first, within the viewport: 1 for colour, plus 2 for depth.
        clear: u32,
        /// Red, green, blue and alpha.
        clear_colour: [f32; 4],
        /// The part of the target that clip space covers.
        viewport: Rect,
        /// Where its draws begin.
        first_draw: u32,
        /// How many they are.
        draw_count: u32,
    }

    /// Triangles of one mesh, drawn once for each instance.
    struct Draw {
        /// How to draw.
        pipeline: u64,
        /// A mesh, or 0 for the frame's own.
        mesh: u64,
        /// The texture.
        texture: u64,
        /// The part of the target that may change.
        scissor: Rect,
        /// Which of the frame's uniform blocks it uses.
        uniforms: u32,
        /// Where its indices begin.
        first_index: u32,
        /// How many they are.
        index_count: u32,
        /// Where its instances begin, in bytes.
        instance_offset: u32,
        /// How many they are.
        instance_count: u32,
        /// Always 0.
        reserved: u32,
    }

    /// The uniform block of a draw.
    struct Uniforms {
        /// Takes a position to clip space, where Y is up and depth runs from 0 to 1. Column-major.
        view_projection: [f32; 16],
        /// The camera's position.
        eye: [f32; 4],
        /// The colour of the fog.
        fog_colour: [f32; 4],
        /// The depth at which fog begins, and how fast it grows.
        fog: [f32; 2],
        /// The viewport's size in pixels.
        viewport: [f32; 2],
        /// For pipelines that are not plain.
        extra: [f32; 36],
    }

    /// Everything needed to draw one picture. The host has checked every index and handle in it.
    struct Frame {
        /// The size of the picture.
        size: Size,
        /// The most samples a pixel that are wanted.
        samples: u32,
        /// The most anisotropic filtering that is wanted.
        anisotropy: u32,
        /// Not 0: presenting should wait for the display.
        vsync: u32,
        /// The passes, in order.
        passes: *const Pass,
        /// How many they are.
        pass_count: usize,
        /// The draws of all passes.
        draws: *const Draw,
        /// How many they are.
        draw_count: usize,
        /// The uniform blocks of all draws.
        uniforms: *const Uniforms,
        /// How many they are.
        uniform_count: usize,
        /// The instances of all draws.
        instances: Bytes,
        /// The mesh that lasts for this frame.
        mesh: Mesh,
    }

    /// A window. The plugin may copy this and keep it, on the same thread, until it releases it.
    struct Surface {
        /// The host's.
        context: *mut c_void,
        /// Shows an RGBA8 picture, stretched over the window. Returns a `GRAPHICS_` number.
        show: unsafe extern "C" fn(context: *mut c_void, size: Size, rgba: Bytes, error: *mut Buffer) -> u32,
        /// Gives it back. Call this once, even if `open` fails. It works until then, but `plugins check` fails a
        /// plugin that keeps it past `close`.
        release: unsafe extern "C" fn(context: *mut c_void),
    }

    /// What a renderer can do.
    #[derive(Default, PartialEq)]
    struct Abilities {
        /// The greatest width or height of a texture or a target.
        max_texture_size: u32,
        /// The most layers in one.
        max_texture_layers: u32,
        /// Whether it runs shaders.
        runs_shaders: bool,
        /// Whether it draws on the CPU.
        is_software: bool,
    }

    /// A renderer, for `graphics.renderer`. Functions that take `error` return a `GRAPHICS_` number. A handle
    /// is never 0, and is not given out twice. In the crate `oxops-port`, the module `graphics` gives the full
    /// contract, and `pipelines` what each plain kind of pipeline computes.
    struct GraphicsTable {
        /// The size of this struct.
        size: usize,
        /// Starts a renderer. `surface` is null if there is no window.
        open: unsafe extern "C" fn(plugin: *mut c_void, surface: *const Surface, device: *mut *mut c_void, error: *mut Buffer) -> u32,
        /// Says what it can do, and names what it draws with.
        info: unsafe extern "C" fn(device: *mut c_void, abilities: *mut Abilities, name: *mut Buffer),
        /// Copies a mesh.
        create_mesh: unsafe extern "C" fn(device: *mut c_void, mesh: *const Mesh, handle: *mut u64, error: *mut Buffer) -> u32,
        /// Copies a texture.
        create_texture: unsafe extern "C" fn(device: *mut c_void, texture: *const Texture, handle: *mut u64, error: *mut Buffer) -> u32,
        /// Makes a transparent black texture with a depth buffer, for passes to draw into.
        create_target: unsafe extern "C" fn(device: *mut c_void, size: Size, layers: u32, samples: u32, handle: *mut u64, error: *mut Buffer) -> u32,
        /// Replaces part of one layer of a texture that has one level.
        update_texture: unsafe extern "C" fn(device: *mut c_void, handle: u64, layer: u32, area: Rect, rgba: Bytes, error: *mut Buffer) -> u32,
        /// Makes a pipeline.
        create_pipeline: unsafe extern "C" fn(device: *mut c_void, pipeline: *const Pipeline, handle: *mut u64, error: *mut Buffer) -> u32,
        /// Frees a resource of a `RESOURCE_` kind.
        destroy: unsafe extern "C" fn(device: *mut c_void, kind: u32, handle: u64),
        /// Draws a frame, and shows it if there is a surface.
        render: unsafe extern "C" fn(device: *mut c_void, frame: *const Frame, error: *mut Buffer) -> u32,
        /// Gives the last frame, top row first.
        read_pixels: unsafe extern "C" fn(device: *mut c_void, size: *mut Size, rgba: *mut Buffer, error: *mut Buffer) -> u32,
        /// The last call for a device. It frees whatever resources are left.
        close: unsafe extern "C" fn(device: *mut c_void),
    }
}
