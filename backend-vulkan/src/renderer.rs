//! The [`Graphics`] trait, in terms of the other modules.

use std::collections::HashMap;
use std::rc::Rc;

use ash::vk;
use oxops_port::graphics::{
    Filter, Frame, Graphics, GraphicsError, GraphicsInfo, MeshDesc, MeshId, Output, PipelineDesc, PipelineId,
    Pixels, Resource, Size, TargetDesc, TextureDesc, TextureId, TextureUpdate, Validated, VulkanSurface,
    Wrap,
};

use crate::adapter::Adapter;
use crate::bindings::Bindings;
use crate::device::Device;
use crate::error::{Error, Result};
use crate::frames::{Frames, IN_FLIGHT};
use crate::instance::Instance;
use crate::memory::{Image, ImageDesc};
use crate::pipeline::{Pipeline, Recipe};
use crate::present::Presenter;
use crate::record::{Recorder, Resources};
use crate::render_pass::{PassKey, RenderPasses};
use crate::stream::Stream;
use crate::target::Target;
use crate::texture::Texture;
use crate::transfer::Transfer;

type PortResult<T> = std::result::Result<T, GraphicsError>;

/// Starts the Vulkan renderer on the best device that works: discrete before integrated before software.
/// Without a `window` it needs no display. With `debug`, the validation layer runs, synchronisation checks
/// included, and each of its messages is logged as an error.
pub fn open(window: Option<Box<dyn VulkanSurface>>, debug: bool) -> PortResult<Validated> {
    let instance = Instance::new(window, debug)?;
    let mut failures = Vec::new();
    for adapter in Adapter::list(&instance)? {
        let name = adapter.name.clone();
        match Device::new(Rc::clone(&instance), adapter)
            .and_then(Renderer::new)
            .and_then(Renderer::try_window)
        {
            Ok(renderer) => {
                for failure in failures {
                    tracing::warn!("a better Vulkan device failed: {failure}");
                }
                return Ok(Validated::new(Box::new(renderer)));
            }
            Err(error) => failures.push(format!("{name}: {error}")),
        }
    }
    Err(GraphicsError::Unavailable(failures.join("; ")))
}

struct Renderer {
    /// Set once the device cannot be trusted; every later call returns it.
    failure: Option<GraphicsError>,
    frames: Frames,
    presenter: Option<Presenter>,
    /// The frame's own target.
    screen: Option<(Target, Texture)>,
    targets: HashMap<TextureId, Target>,
    resources: Resources,
    streams: [Stream; IN_FLIGHT],
    passes: RenderPasses,
    bindings: Bindings,
    device: Rc<Device>,
}

impl Renderer {
    fn new(device: Rc<Device>) -> Result<Self> {
        let bindings = Bindings::new(&device)?;
        let surface = device.instance.surface.as_ref();
        Ok(Self {
            failure: None,
            frames: Frames::new(&device)?,
            presenter: surface
                .map(|surface| Presenter::new(&device, surface, *bindings.layout))
                .transpose()?,
            screen: None,
            targets: HashMap::new(),
            resources: Resources::default(),
            streams: Default::default(),
            passes: RenderPasses::new(&device),
            bindings,
            device,
        })
    }

    /// Shows a black frame. On a laptop with two cards, one may claim to present to the window and then fail to.
    fn try_window(mut self) -> Result<Self> {
        if let Some(presenter) = &mut self.presenter {
            presenter.wait(&mut self.frames)?;
            let output = Output { size: Size::new(1, 1), vsync: 1, ..Output::default() };
            self.draw(&Frame { output, ..Frame::default() })?;
        }
        Ok(self)
    }

    /// Does `work` unless the device has been lost, and remembers if `work` loses it.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> PortResult<T> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        work(self).map_err(GraphicsError::from).inspect_err(|error| {
            if matches!(error, GraphicsError::DeviceLost(_)) {
                self.failure = Some(error.clone());
            }
        })
    }

    fn transfer(&mut self) -> Transfer<'_> {
        Transfer { device: &self.device, frames: &mut self.frames }
    }

    fn make_target(&mut self, desc: TargetDesc) -> Result<(Target, Texture)> {
        let image = Image::new(&self.device, Target::image_desc(&desc))?;
        let texture = Texture::new(&mut self.bindings, image, Filter::Linear, Wrap::Clamp)?;
        let mut transfer = Transfer { device: &self.device, frames: &mut self.frames };
        Ok((Target::new(&mut transfer, &mut self.passes, &texture.image, desc)?, texture))
    }

    /// Makes the frame's own target anew if `output` has changed.
    fn fit_screen(&mut self, output: Output) -> Result<()> {
        let desc = TargetDesc { size: output.size, layers: 1, samples: output.samples };
        if let Some(old) = self.screen.take_if(|(target, _)| target.desc != desc) {
            self.frames.retire(old);
        }
        if self.screen.is_none() {
            self.screen = Some(self.make_target(desc)?);
        }
        Ok(())
    }

    /// Makes all that the frame needs and that does not exist yet, so that recording cannot fail halfway.
    fn prepare(&mut self, frame: &Frame) -> Result<()> {
        self.fit_screen(frame.output)?;
        let own_samples = self.device.adapter.samples(frame.output.samples);
        let anisotropy = frame.output.anisotropy.clamp(1, self.device.adapter.max_anisotropy());
        for pass in frame.passes {
            let samples = self.targets.get(&pass.target).map_or(own_samples, |target| target.samples);
            self.passes.get(PassKey { samples, clear: pass.clear })?;
            for draw in frame.draws_of(pass) {
                let pipeline = &mut self.resources.pipelines[draw.pipeline.0];
                pipeline.prepare(&self.device, *self.bindings.layout, &mut self.passes, samples)?;
                let texture = &mut self.resources.textures[draw.texture.0];
                texture.follow(anisotropy, &mut self.bindings, &mut self.frames)?;
            }
        }
        Ok(())
    }

    fn draw(&mut self, frame: &Frame) -> Result<()> {
        self.prepare(frame)?;
        let (screen, picture) = self.screen.as_ref().expect("it has just been prepared");
        let commands = self.frames.commands()?;
        let placed = self.streams[self.frames.slot()].write(&self.device, &mut self.bindings, frame)?;
        let recorder = Recorder { api: &self.device.raw, commands, layout: *self.bindings.layout };
        for pass in frame.passes {
            let target = self.targets.get(&pass.target).unwrap_or(screen);
            let render_pass = self.passes.get(PassKey { samples: target.samples, clear: pass.clear })?;
            recorder.pass((frame, &placed), pass, (target, render_pass), &self.resources);
        }
        let submitted = match &mut self.presenter {
            Some(presenter) => {
                presenter.submit(&mut self.frames, &recorder, picture, frame.output.vsync != 0)
            }
            None => self.frames.submit(None),
        };
        // Commands recorded and never run leave images in unknown layouts: there is no way back.
        submitted.map_err(Error::fatal)
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        if let Err(error) = self.frames.finish() {
            tracing::debug!("closing Vulkan: {error}");
        }
    }
}

impl Graphics for Renderer {
    fn info(&self) -> GraphicsInfo {
        let Adapter { name, properties, .. } = &self.device.adapter;
        let (version, limits) = (properties.api_version, &properties.limits);
        GraphicsInfo {
            id: "vulkan".into(),
            device: format!(
                "{name}, Vulkan {}.{}",
                vk::api_version_major(version),
                vk::api_version_minor(version)
            ),
            max_texture_size: limits
                .max_image_dimension2_d
                .min(limits.max_framebuffer_width)
                .min(limits.max_framebuffer_height),
            max_texture_layers: limits.max_image_array_layers,
            runs_shaders: true,
            is_software: self.device.adapter.is_software(),
        }
    }

    fn create_mesh(&mut self, desc: &MeshDesc) -> PortResult<MeshId> {
        let mesh = self.attempt(|this| this.transfer().mesh(desc))?;
        Ok(MeshId(self.resources.meshes.insert(mesh)))
    }

    fn create_texture(&mut self, desc: &TextureDesc) -> PortResult<TextureId> {
        let TextureDesc { size, layers, levels, filter, wrap, .. } = *desc;
        self.attempt(|this| {
            let shape = ImageDesc { layers, levels, ..ImageDesc::colour(size, vk::ImageUsageFlags::SAMPLED) };
            let texture = Texture::new(&mut this.bindings, Image::new(&this.device, shape)?, filter, wrap)?;
            this.transfer().texture(&texture.image, desc)?;
            Ok(TextureId(this.resources.textures.insert(texture)))
        })
    }

    fn create_target(&mut self, desc: &TargetDesc) -> PortResult<TextureId> {
        let (target, texture) = self.attempt(|this| this.make_target(*desc))?;
        let id = TextureId(self.resources.textures.insert(texture));
        self.targets.insert(id, target);
        Ok(id)
    }

    fn update_texture(&mut self, id: TextureId, update: &TextureUpdate) -> PortResult<()> {
        self.attempt(|Self { device, frames, resources, .. }| {
            Transfer { device, frames }.update(&resources.textures[id.0].image, update)
        })
    }

    fn create_pipeline(&mut self, desc: &PipelineDesc) -> PortResult<PipelineId> {
        self.attempt(|this| {
            // Built now for the likeliest target, so that its first draw does not stutter.
            let samples =
                this.screen.as_ref().map_or(vk::SampleCountFlags::TYPE_1, |(screen, _)| screen.samples);
            let mut pipeline = Pipeline::new(Recipe::new(&this.device, desc)?);
            pipeline.prepare(&this.device, *this.bindings.layout, &mut this.passes, samples)?;
            Ok(PipelineId(this.resources.pipelines.insert(pipeline)))
        })
    }

    fn reads_extra_textures(&self) -> bool {
        true
    }

    fn set_extra_textures(&mut self, id: PipelineId, textures: [TextureId; 2]) -> PortResult<()> {
        self.resources.pipelines[id.0].extra_textures = Some(textures);
        Ok(())
    }

    fn destroy(&mut self, resource: Resource) {
        let Self { frames, resources, targets, .. } = self;
        match resource {
            Resource::Mesh(id) => frames.retire(resources.meshes.remove(id.0)),
            Resource::Texture(id) => frames.retire((targets.remove(&id), resources.textures.remove(id.0))),
            Resource::Pipeline(id) => frames.retire(resources.pipelines.remove(id.0)),
        }
    }

    fn wait_for_frame(&mut self) -> PortResult<()> {
        self.attempt(|Self { presenter, frames, .. }| {
            presenter.as_mut().map_or(Ok(()), |presenter| presenter.wait(frames).map_err(Error::fatal))
        })
    }

    fn render(&mut self, frame: &Frame) -> PortResult<()> {
        self.attempt(|this| this.draw(frame))
    }

    fn read_pixels(&mut self) -> PortResult<Pixels> {
        self.attempt(|Self { device, frames, screen, .. }| {
            let (_, picture) = screen.as_ref().expect("`Validated` has seen a frame drawn");
            Transfer { device, frames }.read(&picture.image)
        })
    }
}
