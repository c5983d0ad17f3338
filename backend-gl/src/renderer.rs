//! The [`Graphics`] trait, in terms of the other modules.

use std::collections::HashMap;
use std::rc::Rc;

use glow::HasContext;
use oxops_port::graphics::{
    Frame, Graphics, GraphicsError, GraphicsInfo, MeshDesc, MeshId, Output, PipelineDesc, PipelineId, Pixels,
    Resource, TargetDesc, TextureDesc, TextureId, TextureUpdate, Validated,
};

use crate::context::Gl;
use crate::draw::Painter;
use crate::mesh::Mesh;
use crate::pipeline::Pipeline;
use crate::present::Presenter;
use crate::state::OwnState;
use crate::target::Target;
use crate::texture::Texture;

/// Parts of the names by which drivers that draw on the CPU are known.
const SOFTWARE_DRIVERS: [&str; 5] = ["llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"];

pub(crate) fn start(gl: Rc<Gl>) -> Result<Validated, GraphicsError> {
    let painter = gl.checked(|| Painter::new(&gl))?;
    let presenter = Presenter::new(&gl);
    Ok(Validated::new(Box::new(Renderer { painter, targets: HashMap::new(), screen: None, presenter, gl })))
}

struct Renderer {
    painter: Painter,
    targets: HashMap<TextureId, Target>,
    /// The frame's own target.
    screen: Option<(Target, Texture)>,
    presenter: Presenter,
    gl: Rc<Gl>,
}

impl Renderer {
    /// Each call that uses the context begins with this.
    fn enter(&self) -> Result<OwnState, GraphicsError> {
        if self.gl.is_lost() {
            return Err(GraphicsError::DeviceLost("the OpenGL context has gone".into()));
        }
        Ok(OwnState::enter(&self.gl, *self.painter.vertex_array))
    }

    /// Takes the frame's own target, made anew if `output` has changed.
    fn take_screen(&mut self, output: Output) -> Result<(Target, Texture), GraphicsError> {
        let desc = TargetDesc { size: output.size, layers: 1, samples: output.samples };
        self.screen
            .take()
            .filter(|(target, _)| target.desc == desc)
            .map_or_else(|| self.gl.checked(|| Target::new(&self.gl, desc)), Ok)
    }
}

impl Graphics for Renderer {
    fn info(&self) -> GraphicsInfo {
        let gl = &self.gl;
        // SAFETY: the context is current, and both names are of strings.
        let [name, version] = [crate::entry::device_name(gl), glow::VERSION]
            .map(|name| unsafe { gl.get_parameter_string(name) });
        GraphicsInfo {
            id: "gl".into(),
            device: format!("{name}, OpenGL {}", version.trim_start_matches("OpenGL ")),
            max_texture_size: gl.limit(glow::MAX_TEXTURE_SIZE).min(gl.limit(glow::MAX_RENDERBUFFER_SIZE)),
            max_texture_layers: gl.limit(glow::MAX_ARRAY_TEXTURE_LAYERS),
            runs_shaders: true,
            is_software: SOFTWARE_DRIVERS.iter().any(|driver| name.contains(driver)),
        }
    }

    fn create_mesh(&mut self, desc: &MeshDesc) -> Result<MeshId, GraphicsError> {
        let _state = self.enter()?;
        let mesh = Mesh::empty(&self.gl)?;
        self.gl.checked(|| {
            mesh.fill(&self.gl, desc, glow::STATIC_DRAW);
            Ok(())
        })?;
        Ok(MeshId(self.painter.meshes.insert(mesh)))
    }

    fn create_texture(&mut self, desc: &TextureDesc) -> Result<TextureId, GraphicsError> {
        let _state = self.enter()?;
        let texture = self.gl.checked(|| Texture::new(&self.gl, desc))?;
        Ok(TextureId(self.painter.textures.insert(texture)))
    }

    fn create_target(&mut self, desc: &TargetDesc) -> Result<TextureId, GraphicsError> {
        let _state = self.enter()?;
        let (target, texture) = self.gl.checked(|| Target::new(&self.gl, *desc))?;
        let id = TextureId(self.painter.textures.insert(texture));
        self.targets.insert(id, target);
        Ok(id)
    }

    fn update_texture(&mut self, id: TextureId, update: &TextureUpdate) -> Result<(), GraphicsError> {
        let _state = self.enter()?;
        self.painter.textures[id.0].update(&self.gl, update);
        Ok(())
    }

    fn create_pipeline(&mut self, desc: &PipelineDesc) -> Result<PipelineId, GraphicsError> {
        let _state = self.enter()?;
        Ok(PipelineId(self.painter.pipelines.insert(Pipeline::new(&self.gl, desc)?)))
    }

    fn reads_extra_textures(&self) -> bool {
        true
    }

    fn set_extra_textures(&mut self, id: PipelineId, textures: [TextureId; 2]) -> Result<(), GraphicsError> {
        self.painter.pipelines[id.0].extra_textures = Some(textures);
        Ok(())
    }

    fn destroy(&mut self, resource: Resource) {
        match resource {
            Resource::Mesh(id) => drop(self.painter.meshes.remove(id.0)),
            Resource::Texture(id) => drop((self.targets.remove(&id), self.painter.textures.remove(id.0))),
            Resource::Pipeline(id) => drop(self.painter.pipelines.remove(id.0)),
        }
    }

    fn wait_for_frame(&mut self) -> Result<(), GraphicsError> {
        let _state = self.enter()?;
        self.presenter.wait(&self.gl);
        Ok(())
    }

    fn render(&mut self, frame: &Frame) -> Result<(), GraphicsError> {
        let _state = self.enter()?;
        self.presenter.wait(&self.gl);
        let (screen, texture) = self.take_screen(frame.output)?;
        self.painter.upload(&self.gl, frame);
        for pass in frame.passes {
            let target = self.targets.get(&pass.target).unwrap_or(&screen);
            target.begin(&self.gl, pass);
            self.painter.draw(&self.gl, frame, pass);
            target.end(&self.gl, pass);
        }
        self.presenter.show(&self.gl, &screen, frame.output.vsync != 0);
        self.screen = Some((screen, texture));
        Ok(())
    }

    fn read_pixels(&mut self) -> Result<Pixels, GraphicsError> {
        let _state = self.enter()?;
        let (screen, _) = self.screen.as_ref().expect("`Validated` has seen a frame drawn");
        self.gl.checked(|| Ok(screen.read(&self.gl)))
    }
}
