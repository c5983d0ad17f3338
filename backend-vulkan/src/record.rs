//! Turning a frame's passes into commands. Nothing here can fail: all that is needed has been made.

use ash::vk;
use oxops_port::graphics::{Draw, Frame, MeshId, Pass, Rect, Registry, Uniforms};

use crate::bindings::{EXTRA_SETS, TEXTURE_SET, UNIFORM_SET};
use crate::pipeline::{INSTANCE_BINDING, Pipeline, VERTEX_BINDING};
use crate::stream::Placed;
use crate::target::Target;
use crate::texture::Texture;
use crate::transfer::Mesh;

const GRAPHICS: vk::PipelineBindPoint = vk::PipelineBindPoint::GRAPHICS;

/// Everything that draws can name.
#[derive(Default)]
pub(crate) struct Resources {
    pub(crate) meshes: Registry<Mesh>,
    pub(crate) textures: Registry<Texture>,
    pub(crate) pipelines: Registry<Pipeline>,
}

/// A command buffer that is recording. Whatever its methods are given must stay alive, or be retired,
/// until it has run.
pub(crate) struct Recorder<'a> {
    pub(crate) api: &'a ash::Device,
    pub(crate) commands: vk::CommandBuffer,
    pub(crate) layout: vk::PipelineLayout,
}

impl Recorder<'_> {
    /// Records one pass, setting only the state that changes from draw to draw.
    pub(crate) fn pass(
        &self,
        (frame, placed): (&Frame, &Placed),
        pass: &Pass,
        (target, render_pass): (&Target, vk::RenderPass),
        resources: &Resources,
    ) {
        self.begin(render_pass, target.framebuffer(pass.layer), pass.viewport, pass.clear_colour);
        let mut last: Option<&Draw> = None;
        for draw in frame.draws_of(pass) {
            let Some(area) = draw.area_in(pass) else { continue };
            let pipeline = &resources.pipelines[draw.pipeline.0];
            if last.is_none_or(|last| last.pipeline != draw.pipeline) {
                self.pipeline(pipeline.get(target.samples).expect("it was built before recording began"));
                // No set that a shader may read is left unbound.
                for (set, extra) in
                    EXTRA_SETS.into_iter().zip(pipeline.extra_textures.unwrap_or([draw.texture; 2]))
                {
                    self.set(set, resources.textures[extra.0].set(), &[]);
                }
            }
            if last.is_none_or(|last| last.mesh != draw.mesh) {
                if draw.mesh == MeshId::NONE {
                    self.mesh(placed.buffer, placed.vertices_at, placed.indices_at);
                } else {
                    let mesh = &resources.meshes[draw.mesh.0];
                    self.mesh(*mesh.buffer.raw, 0, mesh.indices_at);
                }
            }
            if last.is_none_or(|last| last.uniforms != draw.uniforms) {
                self.set(UNIFORM_SET, placed.uniforms, &[draw.uniforms * size_of::<Uniforms>() as u32]);
            }
            if last.is_none_or(|last| last.texture != draw.texture) {
                self.set(TEXTURE_SET, resources.textures[draw.texture.0].set(), &[]);
            }
            if last.is_none_or(|last| last.scissor != draw.scissor) {
                self.scissor(area);
            }
            if pipeline.recipe.has_instances() {
                self.source(
                    INSTANCE_BINDING,
                    placed.buffer,
                    placed.instances_at + u64::from(draw.instance_offset),
                );
            }
            // SAFETY: all state is bound, and the indices and instances lie in their buffers.
            unsafe {
                self.api.cmd_draw_indexed(
                    self.commands,
                    draw.index_count,
                    draw.instance_count,
                    draw.first_index,
                    0,
                    0,
                )
            };
            last = Some(draw);
        }
        self.end();
    }

    /// Records a pass that covers `area` with one triangle, whose corners the shader knows.
    pub(crate) fn cover(
        &self,
        (render_pass, framebuffer): (vk::RenderPass, vk::Framebuffer),
        area: Rect,
        pipeline: vk::Pipeline,
        texture: &Texture,
    ) {
        self.begin(render_pass, framebuffer, area, [0.0; 4]);
        self.scissor(area);
        self.pipeline(pipeline);
        self.set(TEXTURE_SET, texture.set(), &[]);
        // SAFETY: the pipeline reads no vertex buffer and no uniform.
        unsafe { self.api.cmd_draw(self.commands, 3, 1, 0, 0) };
        self.end();
    }

    /// The render area is the viewport, so that clearing and resolving keep within it too.
    fn begin(&self, render_pass: vk::RenderPass, framebuffer: vk::Framebuffer, area: Rect, colour: [f32; 4]) {
        let clear = [
            vk::ClearValue { color: vk::ClearColorValue { float32: colour } },
            vk::ClearValue { depth_stencil: vk::ClearDepthStencilValue { depth: 1.0, stencil: 0 } },
        ];
        let info = vk::RenderPassBeginInfo::default()
            .render_pass(render_pass)
            .framebuffer(framebuffer)
            .render_area(rect(area))
            .clear_values(&clear);
        let [x, y, width, height] =
            [area.x, area.y, area.size.width, area.size.height].map(|length| length as f32);
        let viewport = vk::Viewport { x, y, width, height, min_depth: 0.0, max_depth: 1.0 };
        // SAFETY: no pass is open, the framebuffer suits this one, and the area lies within it.
        unsafe {
            self.api.cmd_begin_render_pass(self.commands, &info, vk::SubpassContents::INLINE);
            self.api.cmd_set_viewport(self.commands, 0, &[viewport]);
        }
    }

    fn end(&self) {
        // SAFETY: a pass is open.
        unsafe { self.api.cmd_end_render_pass(self.commands) }
    }

    fn pipeline(&self, pipeline: vk::Pipeline) {
        // SAFETY: it was built for the open pass.
        unsafe { self.api.cmd_bind_pipeline(self.commands, GRAPHICS, pipeline) }
    }

    fn mesh(&self, buffer: vk::Buffer, vertices_at: u64, indices_at: u64) {
        self.source(VERTEX_BINDING, buffer, vertices_at);
        // SAFETY: the offset is a multiple of 4 within an index buffer.
        unsafe { self.api.cmd_bind_index_buffer(self.commands, buffer, indices_at, vk::IndexType::UINT32) }
    }

    fn source(&self, binding: u32, buffer: vk::Buffer, offset: u64) {
        // SAFETY: the offset is a multiple of 4 within a vertex buffer.
        unsafe { self.api.cmd_bind_vertex_buffers(self.commands, binding, &[buffer], &[offset]) }
    }

    fn set(&self, index: u32, set: vk::DescriptorSet, offsets: &[u32]) {
        // SAFETY: the set has the layout of this index, and the offset is that of a whole block.
        unsafe {
            self.api.cmd_bind_descriptor_sets(self.commands, GRAPHICS, self.layout, index, &[set], offsets)
        }
    }

    fn scissor(&self, area: Rect) {
        // SAFETY: the area lies within the render area.
        unsafe { self.api.cmd_set_scissor(self.commands, 0, &[rect(area)]) }
    }
}

fn rect(area: Rect) -> vk::Rect2D {
    vk::Rect2D {
        offset: vk::Offset2D { x: area.x as i32, y: area.y as i32 },
        extent: vk::Extent2D { width: area.size.width, height: area.size.height },
    }
}
