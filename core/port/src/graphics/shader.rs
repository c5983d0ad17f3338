//! The half of shader compilation that back ends share: from WGSL to a checked naga module.

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{AddressSpace, Binding, ImageClass, ImageDimension, Module, ScalarKind, ShaderStage, TypeInner};

use super::{GraphicsError, PipelineDesc, Uniforms, Vertex};

/// A pipeline's shader, ready for one of naga's writers. The back end must use the same naga as this crate.
#[derive(Debug)]
#[non_exhaustive]
pub struct Shader {
    /// The code.
    pub module: Module,
    /// What validation learnt of it.
    pub info: ModuleInfo,
}

impl Shader {
    /// The stages, and the names of their entry points.
    pub const STAGES: [(ShaderStage, &str); 2] =
        [(ShaderStage::Vertex, "vertex"), (ShaderStage::Fragment, "fragment")];

    /// Parses a pipeline's shader, and checks that it asks only for what the pipeline supplies. Drivers
    /// do not check that: they crash, or read rubbish.
    pub fn parse(desc: &PipelineDesc) -> Result<Self, GraphicsError> {
        let source = desc.wgsl;
        let module =
            naga::front::wgsl::parse_str(source).map_err(|error| desc.error(error.emit_to_string(source)))?;
        let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
            .validate(&module)
            .map_err(|error| desc.error(error.emit_to_string(source)))?;
        check_bindings(&module).and_then(|()| check_stages(&module, desc)).map_err(|why| desc.error(why))?;
        Ok(Self { module, info })
    }

    /// Whether the vertex stage takes the vertex or instance field at this location.
    pub fn reads(&self, location: u32) -> bool {
        let stages =
            self.module.entry_points.iter().filter(|entry| (entry.stage, &*entry.name) == Self::STAGES[0]);
        let mut inputs = stages.flat_map(|entry| &entry.function.arguments);
        inputs.any(|input| locations(&self.module, input.ty, &input.binding).contains(&location))
    }
}

fn check_bindings(module: &Module) -> Result<(), String> {
    for (_, global) in module.global_variables.iter() {
        let Some(place) = &global.binding else { continue };
        let supplied = match (place.group, place.binding, &module.types[global.ty].inner) {
            (0, 0, block) => {
                global.space == AddressSpace::Uniform
                    && block.size(module.to_ctx()) as usize <= size_of::<Uniforms>()
            }
            (0, 1 | 3 | 5, TypeInner::Image { dim: ImageDimension::D2, arrayed: true, class }) => {
                *class == ImageClass::Sampled { kind: ScalarKind::Float, multi: false }
            }
            (0, 2 | 4 | 6, TypeInner::Sampler { comparison: false }) => true,
            _ => false,
        };
        if !supplied {
            return Err(format!(
                "group {} has nothing of that type at binding {}",
                place.group, place.binding
            ));
        }
    }
    Ok(())
}

fn check_stages(module: &Module, desc: &PipelineDesc) -> Result<(), String> {
    let [vertex, fragment] = Shader::STAGES.map(|(stage, name)| {
        let entry = module.entry_points.iter().find(|entry| entry.stage == stage && entry.name == name);
        entry.map(|entry| &entry.function).ok_or_else(|| format!("it has no entry point `{name}`"))
    });
    let (vertex, fragment) = (vertex?, fragment?);
    let fields =
        Vertex::ATTRIBUTES.iter().chain(desc.instance_attributes).map(|field| field.location).collect();
    let varyings = vertex.result.iter().flat_map(|out| locations(module, out.ty, &out.binding)).collect();
    let stages: [(_, Vec<u32>); 2] = [(vertex, fields), (fragment, varyings)];
    for (function, given) in stages {
        let mut read =
            function.arguments.iter().flat_map(|input| locations(module, input.ty, &input.binding));
        if let Some(location) = read.find(|location| !given.contains(location)) {
            let name = function.name.as_deref().unwrap_or_default();
            return Err(format!("`{name}` reads location {location}, which nothing supplies"));
        }
    }
    Ok(())
}

/// The `@location`s of an argument or result, or of its members.
fn locations(module: &Module, ty: naga::Handle<naga::Type>, binding: &Option<Binding>) -> Vec<u32> {
    match (binding, &module.types[ty].inner) {
        (Some(Binding::Location { location, .. }), _) => vec![*location],
        (None, TypeInner::Struct { members, .. }) => {
            members.iter().flat_map(|member| locations(module, member.ty, &member.binding)).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pipelines::MODEL;

    #[test]
    fn refuses_a_shader_that_asks_for_what_is_not_there() {
        Shader::parse(&MODEL).unwrap();
        let refusal = |desc| Shader::parse(&desc).unwrap_err().to_string();
        assert!(refusal(PipelineDesc { instance_attributes: &[], ..MODEL }).contains("reads location 3"));
        assert!(refusal(PipelineDesc { wgsl: "", ..MODEL }).contains("no entry point `vertex`"));
        let wgsl = "@group(1) @binding(0) var<uniform> other: vec4f;";
        assert!(refusal(PipelineDesc { wgsl, ..MODEL }).contains("group 1"));
    }
}
