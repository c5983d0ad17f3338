//! Showing the finished frame in the window.
//!
//! It is drawn there, not copied: drawing is the one use of its images that every window allows, and a
//! shader can cope with a format that encodes sRGB.

use std::rc::Rc;
use std::time::Duration;

use ash::{khr, vk};
use oxops_port::graphics::{FramePacer, PipelineDesc};
use oxops_port::pipelines::OVERLAY;

use crate::device::{Device, Owned};
use crate::error::{Context, Error, Result};
use crate::frames::Frames;
use crate::instance::Surface;
use crate::pipeline::Recipe;
use crate::record::Recorder;
use crate::render_pass;
use crate::swapchain::{self, Pacing, SRGB_FORMATS, Swapchain, SwapchainDesc};
use crate::texture::Texture;

/// A desktop may give a hidden window no image at all. The frame then goes unseen, and the game goes on.
const ACQUIRE_PATIENCE: Duration = Duration::from_millis(100);

/// How far the next frame has come in getting an image.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    /// It has not waited yet.
    Due,
    /// It has this one, which the display is done with.
    Image(u32),
    /// It has waited in vain, and will not be seen.
    Missed,
}

pub(crate) struct Presenter {
    swapchain: Option<Swapchain>,
    turn: Turn,
    acquired: Owned<vk::Fence>,
    pacer: Option<Box<dyn FramePacer>>,
    /// What the last frame asked for.
    vsync: bool,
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
        Ok(Self {
            swapchain: None,
            turn: Turn::Due,
            acquired: device.fence()?,
            pacer: surface.window.pacer(),
            vsync: true,
            is_stale: false,
            format,
            pipeline,
            pass,
            api,
            device: Rc::clone(device),
        })
    }

    /// Waits for the last frame, and for an image for the next, unless that has been done.
    pub(crate) fn wait(&mut self, frames: &mut Frames) -> Result<()> {
        if self.turn == Turn::Due {
            frames.wait()?;
            if let Some(pacer) = self.pacer.as_mut().filter(|_| self.vsync) {
                pacer.wait();
            }
            self.turn = self.acquire(frames)?;
        }
        Ok(())
    }

    /// Submits the open command buffer, and shows `picture` if the window can take it just now.
    pub(crate) fn submit(
        &mut self,
        frames: &mut Frames,
        recorder: &Recorder,
        picture: &Texture,
        vsync: bool,
    ) -> Result<()> {
        self.vsync = vsync;
        self.wait(frames)?;
        // The events that were read since the wait may have resized the window.
        if !self.fits(self.desc()) {
            self.turn = self.acquire(frames)?;
        }
        let turn = std::mem::replace(&mut self.turn, Turn::Due);
        let (Turn::Image(index), Some(swapchain)) = (turn, &self.swapchain) else {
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

    /// Gets an image, and waits until it is free. Some drivers hand it over long before that, so a semaphore
    /// would leave the waiting to the device, behind input that has been read already.
    fn acquire(&mut self, frames: &mut Frames) -> Result<Turn> {
        self.refresh(frames)?;
        let Some(swapchain) = &self.swapchain else { return Ok(Turn::Missed) };
        let (timeout, doing) = (ACQUIRE_PATIENCE.as_nanos() as u64, "asking the window for an image");
        let (no_semaphore, fence) = (vk::Semaphore::null(), *self.acquired);
        // SAFETY: the fence was waited for and reset after its last use.
        match unsafe { self.api.acquire_next_image(*swapchain.raw, timeout, no_semaphore, fence) } {
            Ok((index, suboptimal)) => {
                self.is_stale = suboptimal;
                self.device.wait(&self.acquired)?;
                // SAFETY: it has just been signalled.
                unsafe { self.device.raw.reset_fences(&[fence]) }.during(doing)?;
                Ok(Turn::Image(index))
            }
            Err(vk::Result::ERROR_OUT_OF_DATE_KHR) => {
                self.is_stale = true;
                Ok(Turn::Missed)
            }
            Err(vk::Result::TIMEOUT | vk::Result::NOT_READY) => Ok(Turn::Missed),
            Err(code) => Err(Error::Call { doing, code }),
        }
    }

    /// The swapchain that the window needs now. A minimised one needs none.
    fn desc(&self) -> Option<SwapchainDesc> {
        let pacing = match (self.vsync, &self.pacer) {
            (false, _) => Pacing::Free,
            (true, None) => Pacing::Driver,
            (true, Some(_)) => Pacing::Platform,
        };
        Some(SwapchainDesc { size: self.device.instance.surface.as_ref()?.window.size()?, pacing })
    }

    fn fits(&self, desc: Option<SwapchainDesc>) -> bool {
        desc == self.swapchain.as_ref().map(|made| made.desc)
    }

    /// Makes the swapchain match the window.
    fn refresh(&mut self, frames: &mut Frames) -> Result<()> {
        let Some(surface) = &self.device.instance.surface else { return Ok(()) };
        let desc = self.desc();
        if !std::mem::take(&mut self.is_stale) && self.fits(desc) {
            return Ok(());
        }
        if self.swapchain.is_some() {
            frames.finish()?;
        }
        let old = self.swapchain.take();
        if let Some(desc) = desc {
            self.swapchain = match Swapchain::new(&self.device, surface, (self.format, *self.pass), desc, old)
            {
                // The window changed again meanwhile; the next frame tries anew.
                Err(Error::Call { code: vk::Result::ERROR_OUT_OF_DATE_KHR, .. }) => None,
                made => made?,
            };
        }
        Ok(())
    }
}
