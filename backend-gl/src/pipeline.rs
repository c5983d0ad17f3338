//! Programs, compiled from WGSL, with the fixed state that goes with each.

use std::rc::Rc;

use glow::HasContext;
use naga::back::glsl;
use oxops_port::graphics::{Attribute, Blend, Cull, Depth, GraphicsError, PipelineDesc, Shader, TextureId};

use crate::context::{Gl, Object};

/// Where the uniform block is bound.
pub(crate) const UNIFORM_BINDING: u32 = 0;

pub(crate) struct Pipeline {
    program: Object<glow::Program>,
    pub(crate) instance_fields: Vec<Attribute>,
    pub(crate) instance_stride: u32,
    /// For the texture units from 1 on.
    pub(crate) extra_textures: Option<[TextureId; 2]>,
    depth: Depth,
    blend: Blend,
    cull: Cull,
}

impl Pipeline {
    pub(crate) fn new(gl: &Rc<Gl>, desc: &PipelineDesc) -> Result<Self, GraphicsError> {
        let program = gl.make()?;
        link(gl, *program, &Shader::parse(desc)?).map_err(|message| desc.error(message))?;
        let PipelineDesc { instance_stride, depth, blend, cull, .. } = *desc;
        Ok(Self {
            program,
            instance_fields: desc.instance_attributes.to_vec(),
            instance_stride,
            extra_textures: None,
            depth,
            blend,
            cull,
        })
    }

    pub(crate) fn bind(&self, gl: &Gl) {
        let source = match self.blend {
            Blend::Alpha => glow::SRC_ALPHA,
            Blend::Premultiplied => glow::ONE,
        };
        // SAFETY: the context is current, and the program is linked.
        unsafe {
            let switch = |feature, on| if on { gl.enable(feature) } else { gl.disable(feature) };
            gl.use_program(Some(*self.program));
            switch(glow::DEPTH_TEST, self.depth != Depth::Ignore);
            switch(glow::CULL_FACE, self.cull == Cull::Back);
            gl.depth_mask(self.depth == Depth::Write);
            gl.blend_func_separate(source, glow::ONE_MINUS_SRC_ALPHA, glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
        }
    }
}

fn link(gl: &Gl, program: glow::Program, shader: &Shader) -> Result<(), String> {
    let (mut blocks, mut samplers) = (Vec::new(), Vec::new());
    let version =
        if gl.version().is_embedded { glsl::Version::new_gles(300) } else { glsl::Version::Desktop(330) };
    for ((stage, entry), kind) in Shader::STAGES.into_iter().zip([glow::VERTEX_SHADER, glow::FRAGMENT_SHADER])
    {
        let (source, reflection) =
            translate(shader, version, stage, entry).map_err(|error| error.to_string())?;
        attach(gl, program, kind, &source)?;
        blocks.extend(reflection.uniforms.into_values());
        samplers.extend(reflection.texture_mapping.into_iter().filter_map(|(name, pair)| {
            Some((name, shader.module.global_variables[pair.texture].binding.as_ref()?.binding / 2))
        }));
    }
    // SAFETY: the context is current.
    unsafe {
        gl.link_program(program);
        if !gl.get_program_link_status(program) {
            return Err(gl.get_program_info_log(program));
        }
        // Neither dialect has binding numbers, and each stage has its own name for the block.
        for index in blocks.iter().filter_map(|name| gl.get_uniform_block_index(program, name)) {
            gl.uniform_block_binding(program, index, UNIFORM_BINDING);
        }
        gl.use_program(Some(program));
        for (name, unit) in samplers {
            gl.uniform_1_i32(gl.get_uniform_location(program, &name).as_ref(), unit as i32);
        }
    }
    Ok(())
}

fn translate(
    shader: &Shader,
    version: glsl::Version,
    shader_stage: naga::ShaderStage,
    entry: &str,
) -> Result<(String, glsl::ReflectionInfo), glsl::Error> {
    let options = glsl::Options {
        version,
        writer_flags: glsl::WriterFlags::ADJUST_COORDINATE_SPACE,
        ..Default::default()
    };
    let entry = glsl::PipelineOptions { shader_stage, entry_point: entry.into(), multiview: None };
    let mut source = String::new();
    let reflection =
        glsl::Writer::new(&mut source, &shader.module, &shader.info, &options, &entry, Default::default())?
            .write()?;
    Ok((source, reflection))
}

fn attach(gl: &Gl, program: glow::Program, kind: u32, source: &str) -> Result<(), String> {
    // SAFETY: the context is current. A shader deleted while attached lasts as long as its program.
    unsafe {
        let stage = gl.create_shader(kind)?;
        gl.attach_shader(program, stage);
        gl.shader_source(stage, source);
        gl.compile_shader(stage);
        let outcome =
            if gl.get_shader_compile_status(stage) { Ok(()) } else { Err(gl.get_shader_info_log(stage)) };
        gl.delete_shader(stage);
        outcome
    }
}
