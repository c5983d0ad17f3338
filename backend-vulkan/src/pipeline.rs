//! Pipelines, compiled from WGSL.

use std::rc::Rc;

use ash::vk;
use naga::back::spv;
use oxops_port::graphics::{Attribute, Blend, Cull, Depth, Format, PipelineDesc, Shader, TextureId, Vertex};

use crate::bindings;
use crate::device::{Device, Owned};
use crate::error::Result;
use crate::render_pass::RenderPasses;

pub(crate) const VERTEX_BINDING: u32 = 0;
pub(crate) const INSTANCE_BINDING: u32 = 1;

/// A pipeline's shaders and state. Vulkan ties a pipeline to the format and sample count of what it
/// draws into, so this is a recipe, and [`Self::build`] makes the pipeline for one kind of render pass.
pub(crate) struct Recipe {
    vertex: Owned<vk::ShaderModule>,
    fragment: Owned<vk::ShaderModule>,
    buffers: Vec<vk::VertexInputBindingDescription>,
    fields: Vec<vk::VertexInputAttributeDescription>,
    depth: Depth,
    /// `None` replaces what is there.
    pub(crate) blend: Option<Blend>,
    cull: Cull,
}

impl Recipe {
    pub(crate) fn new(device: &Rc<Device>, desc: &PipelineDesc) -> Result<Self> {
        let shader = Shader::parse(desc)?;
        let [vertex, fragment] = Shader::STAGES.map(|(stage, entry)| {
            let words = translate(&shader, stage, entry).map_err(|error| desc.error(error))?;
            let info = vk::ShaderModuleCreateInfo::default().code(&words);
            // SAFETY: naga wrote the code, from a module that it had validated.
            device.own(unsafe { device.raw.create_shader_module(&info, None) }, "loading a shader")
        });
        let sources = [
            (
                VERTEX_BINDING,
                &Vertex::ATTRIBUTES[..],
                size_of::<Vertex>() as u32,
                vk::VertexInputRate::VERTEX,
            ),
            (INSTANCE_BINDING, desc.instance_attributes, desc.instance_stride, vk::VertexInputRate::INSTANCE),
        ];
        let (mut buffers, mut fields) = (Vec::new(), Vec::new());
        for (binding, attributes, stride, input_rate) in sources {
            let read = attributes.iter().filter(|field| shader.reads(field.location));
            fields.extend(read.map(|attribute| field(binding, attribute)));
            if fields.last().is_some_and(|field| field.binding == binding) {
                buffers.push(vk::VertexInputBindingDescription { binding, stride, input_rate });
            }
        }
        let PipelineDesc { depth, blend, cull, .. } = *desc;
        Ok(Self { vertex: vertex?, fragment: fragment?, buffers, fields, depth, blend: Some(blend), cull })
    }

    /// Whether draws must bind instances.
    pub(crate) fn has_instances(&self) -> bool {
        self.buffers.iter().any(|buffer| buffer.binding == INSTANCE_BINDING)
    }

    pub(crate) fn build(
        &self,
        device: &Rc<Device>,
        layout: vk::PipelineLayout,
        pass: vk::RenderPass,
        samples: vk::SampleCountFlags,
    ) -> Result<Owned<vk::Pipeline>> {
        let stage = vk::PipelineShaderStageCreateInfo::default();
        let stages = [
            stage.stage(vk::ShaderStageFlags::VERTEX).module(*self.vertex).name(c"vertex"),
            stage.stage(vk::ShaderStageFlags::FRAGMENT).module(*self.fragment).name(c"fragment"),
        ];
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&self.buffers)
            .vertex_attribute_descriptions(&self.fields);
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default()
            .topology(vk::PrimitiveTopology::TRIANGLE_LIST);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let raster = vk::PipelineRasterizationStateCreateInfo::default()
            .front_face(vk::FrontFace::CLOCKWISE)
            .cull_mode(if self.cull == Cull::Back {
                vk::CullModeFlags::BACK
            } else {
                vk::CullModeFlags::NONE
            })
            .line_width(1.0);
        let multisample = vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(samples);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(self.depth != Depth::Ignore)
            .depth_write_enable(self.depth == Depth::Write)
            .depth_compare_op(vk::CompareOp::LESS_OR_EQUAL);
        let colour = [blending(self.blend)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&colour);
        let dynamic = vk::PipelineDynamicStateCreateInfo::default()
            .dynamic_states(&[vk::DynamicState::VIEWPORT, vk::DynamicState::SCISSOR]);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(&stages)
            .vertex_input_state(&input)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .rasterization_state(&raster)
            .multisample_state(&multisample)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .dynamic_state(&dynamic)
            .layout(layout)
            .render_pass(pass);
        // SAFETY: all that `info` names is alive, and `Shader::parse` matched the shaders to the layout.
        let made = unsafe { device.raw.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None) };
        device.own(made.map(|all| all[0]).map_err(|(_, code)| code), "compiling a pipeline")
    }
}

/// A recipe, with what has been built from it for each sample count met so far.
pub(crate) struct Pipeline {
    pub(crate) recipe: Recipe,
    pub(crate) extra_textures: Option<[TextureId; 2]>,
    built: Vec<(vk::SampleCountFlags, Owned<vk::Pipeline>)>,
}

impl Pipeline {
    pub(crate) fn new(recipe: Recipe) -> Self {
        Self { recipe, extra_textures: None, built: Vec::new() }
    }

    /// Builds it for targets with so many samples, unless that has been done.
    pub(crate) fn prepare(
        &mut self,
        device: &Rc<Device>,
        layout: vk::PipelineLayout,
        passes: &mut RenderPasses,
        samples: vk::SampleCountFlags,
    ) -> Result<()> {
        if self.get(samples).is_none() {
            self.built
                .push((samples, self.recipe.build(device, layout, passes.compatible(samples)?, samples)?));
        }
        Ok(())
    }

    pub(crate) fn get(&self, samples: vk::SampleCountFlags) -> Option<vk::Pipeline> {
        self.built.iter().find(|(count, _)| *count == samples).map(|(_, pipeline)| **pipeline)
    }
}

fn translate(
    shader: &Shader,
    shader_stage: naga::ShaderStage,
    entry: &str,
) -> std::result::Result<Vec<u32>, spv::Error> {
    let options = spv::Options {
        lang_version: (1, 0),
        flags: spv::WriterFlags::ADJUST_COORDINATE_SPACE | spv::WriterFlags::CLAMP_FRAG_DEPTH,
        binding_map: bindings::binding_map(),
        fake_missing_bindings: false,
        // Shaders are the engine's own; a counter in each loop would only stop drivers unrolling it.
        force_loop_bounding: false,
        ..Default::default()
    };
    let entry = spv::PipelineOptions { shader_stage, entry_point: entry.into() };
    spv::write_vec(&shader.module, &shader.info, &options, Some(&entry))
}

fn field(binding: u32, attribute: &Attribute) -> vk::VertexInputAttributeDescription {
    let format = match attribute.format {
        Format::Float => vk::Format::R32_SFLOAT,
        Format::Float2 => vk::Format::R32G32_SFLOAT,
        Format::Float3 => vk::Format::R32G32B32_SFLOAT,
        Format::Float4 => vk::Format::R32G32B32A32_SFLOAT,
        Format::Unorm4 => vk::Format::R8G8B8A8_UNORM,
    };
    vk::VertexInputAttributeDescription {
        location: attribute.location,
        binding,
        format,
        offset: attribute.offset,
    }
}

fn blending(blend: Option<Blend>) -> vk::PipelineColorBlendAttachmentState {
    use vk::BlendFactor as Factor;
    vk::PipelineColorBlendAttachmentState::default()
        .color_write_mask(vk::ColorComponentFlags::RGBA)
        .blend_enable(blend.is_some())
        .src_color_blend_factor(match blend {
            Some(Blend::Alpha) => Factor::SRC_ALPHA,
            Some(Blend::Premultiplied) | None => Factor::ONE,
        })
        .dst_color_blend_factor(Factor::ONE_MINUS_SRC_ALPHA)
        .src_alpha_blend_factor(Factor::ONE)
        .dst_alpha_blend_factor(Factor::ONE_MINUS_SRC_ALPHA)
}
