//! Showing the finished frame in the window.
//!
//! It is drawn there, not copied: drawing is the one use of its images that every window allows, and a
//! shader can cope with a format that encodes sRGB.

use std::rc::Rc;
use std::time::Duration;

use ash::{khr, vk};
use oxops_port::graphics::PipelineDesc;
use oxops_port::pipelines::OVERLAY;

use crate::device::{Device, Owned};
use crate::error::{Context, Error, Result};
use crate::frames::Frames;
use crate::instance::Surface;
use crate::pipeline::Recipe;
use crate::record::Recorder;
use crate::render_pass;
use crate::swapchain::{self, SRGB_FORMATS, Swapchain, Wish};
use crate::texture::Texture;

/// A desktop may give a hidden window no image at all. The frame then goes unseen, and the game goes on.
const ACQUIRE_PATIENCE: Duration = Duration::from_millis(250);

pub(crate) struct Presenter {
    swapchain: Option<Swapchain>,
    /// Whether the window system has asked for a new swapchain.
    is_stale: bool,
    format: vk::SurfaceFormatKHR,
    pipeline: Owned<vk::Pipeline>,
    pass: Owned<vk::RenderPass>,
    api: khr::swapchain::Device,
    device: Rc<Device>,
}

impl Presenter {
    pub(crate) fn new(device: &Rc<Device>, surface: &Surface, layout: vk::PipelineLayout) -> Result<Self> {
        let format = swapchain::format(device, surface)?;
        let pass = render_pass::for_window(device, format.format)?;
        let wgsl = format!(
            "const ENCODES = {};\n{}",
            SRGB_FORMATS.contains(&format.format),
            include_str!("present.wgsl")
        );
        let mut recipe = Recipe::new(device, &PipelineDesc { label: "present", wgsl: &wgsl, ..OVERLAY })?;
        recipe.blend = None;
        let pipeline = recipe.build(device, layout, *pass, vk::SampleCountFlags::TYPE_1)?;
        let api = khr::swapchain::Device::new(&device.instance.raw, &device.raw);
        Ok(Self { swapchain: None, is_stale: false, format, pipeline, pass, api, device: Rc::clone(device) })
    }

    /// Submits the open command buffer, and shows `picture` if the window can take it just now.
    pub(crate) fn submit(
        &mut self,
        frames: &mut Frames,
        recorder: &Recorder,
        picture: &Texture,
        vsync: bool,
    ) -> Result<()> {
        let Some((index, swapchain)) = self.acquire(frames, vsync)?.zip(self.swapchain.as_ref()) else {
            return frames.submit(None);
        };
        let image = &swapchain.images[index as usize];
        recorder.cover((*self.pass, *image.framebuffer), swapchain.size.into(), *self.pipeline, picture);
        frames.submit(Some(*image.drawn))?;

        let (drawn, swapchains, indices) = ([*image.drawn], [*swapchain.raw], [index]);
        let info = vk::PresentInfoKHR::default()
            .wait_semaphores(&drawn)
            .swapchains(&swapchains)
            .image_indices(&indices);
        // SAFETY: the image was acquired, and the submission that signals `drawn` leaves it ready to show.
        self.is_stale |= match unsafe { self.api.queue_present(self.device.queue, &info) } {
            Err(vk::Result::ERROR_OUT_OF_DATE_KHR) => true,
            suboptimal => suboptimal.during("presenting a frame")?,
        };
        Ok(())
    }

    /// The index of an image to draw to, on its way to signalling [`Frames::acquired`].
    fn acquire(&mut self, frames: &mut Frames, vsync: bool) -> Result<Option<u32>> {
        self.refresh(frames, vsync)?;
        let Some(swapchain) = &self.swapchain else { return Ok(None) };
        let (timeout, semaphore) = (ACQUIRE_PATIENCE.as_nanos() as u64, frames.acquired());
        // SAFETY: the last submission that waited for this semaphore is done.
        match unsafe { self.api.acquire_next_image(*swapchain.raw, timeout, semaphore, vk::Fence::null()) } {
            Ok((index, suboptimal)) => {
                self.is_stale = suboptimal;
                Ok(Some(index))
            }
            Err(vk::Result::ERROR_OUT_OF_DATE_KHR) => {
                self.is_stale = true;
                Ok(None)
            }
            Err(vk::Result::TIMEOUT | vk::Result::NOT_READY) => Ok(None),
            Err(code) => Err(Error::Call { doing: "asking the window for an image", code }),
        }
    }

    /// Makes the swapchain match the window. A minimised window has none.
    fn refresh(&mut self, frames: &mut Frames, vsync: bool) -> Result<()> {
        let Some(surface) = &self.device.instance.surface else { return Ok(()) };
        let wish = surface.window.size().map(|size| Wish { size, vsync });
        if !std::mem::take(&mut self.is_stale) && wish == self.swapchain.as_ref().map(|made| made.wish) {
            return Ok(());
        }
        if self.swapchain.is_some() {
            frames.finish()?;
        }
        let old = self.swapchain.take();
        if let Some(wish) = wish {
            self.swapchain = match Swapchain::new(&self.device, surface, (self.format, *self.pass), wish, old)
            {
                // The window changed again meanwhile; the next frame tries anew.
                Err(Error::Call { code: vk::Result::ERROR_OUT_OF_DATE_KHR, .. }) => None,
                made => made?,
            };
        }
        Ok(())
    }
}
