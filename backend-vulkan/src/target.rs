//! What passes draw into: a texture's layers, with a depth buffer and perhaps a multisample buffer.

use ash::vk::{self, ImageUsageFlags as Usage};
use oxops_port::graphics::TargetDesc;

use crate::device::Owned;
use crate::error::Result;
use crate::memory::{self, COLOUR_FORMAT, Image, ImageDesc};
use crate::render_pass::{self, RenderPasses};
use crate::transfer::{Transfer, Use};

pub(crate) struct Target {
    /// What was asked for.
    pub(crate) desc: TargetDesc,
    /// What the device could give.
    pub(crate) samples: vk::SampleCountFlags,
    layers: Vec<(Owned<vk::Framebuffer>, Owned<vk::ImageView>)>,
    depth: Image,
    multisampled: Option<Image>,
}

impl Target {
    /// The image that a target of this description resolves or draws to.
    pub(crate) fn image_desc(desc: &TargetDesc) -> ImageDesc {
        let usage = Usage::COLOR_ATTACHMENT | Usage::SAMPLED | Usage::TRANSFER_SRC;
        ImageDesc { layers: desc.layers, ..ImageDesc::colour(desc.size, usage) }
    }

    /// Makes a target of a new image, and clears it.
    pub(crate) fn new(
        transfer: &mut Transfer,
        passes: &mut RenderPasses,
        image: &Image,
        desc: TargetDesc,
    ) -> Result<Self> {
        let device = transfer.device;
        let samples = device.adapter.samples(desc.samples);
        let buffer = |format, usage| {
            let view = vk::ImageViewType::TYPE_2D;
            Image::new(device, ImageDesc { format, samples, view, ..ImageDesc::colour(desc.size, usage) })
        };
        let depth = buffer(device.adapter.depth_format, Usage::DEPTH_STENCIL_ATTACHMENT)?;
        let resolves = samples != vk::SampleCountFlags::TYPE_1;
        let multisampled = resolves.then(|| buffer(COLOUR_FORMAT, Usage::COLOR_ATTACHMENT)).transpose()?;

        let pass = passes.compatible(samples)?;
        let layer = |layer| {
            let view = memory::layer_view(device, *image.raw, COLOUR_FORMAT, layer)?;
            let views = match &multisampled {
                Some(drawn) => vec![*drawn.view, *depth.view, *view],
                None => vec![*view, *depth.view],
            };
            Ok((render_pass::framebuffer(device, pass, &views, image.desc.extent)?, view))
        };
        let layers = (0..desc.layers).map(layer).collect::<Result<_>>()?;

        // Last, so that a failure above drops nothing that a command names.
        let this = Self { desc, samples, layers, depth, multisampled };
        let commands = transfer.frames.commands()?;
        transfer.clear(commands, image, Use::SAMPLED);
        transfer.clear(commands, &this.depth, Use::DEPTH);
        if let Some(drawn) = &this.multisampled {
            transfer.clear(commands, drawn, Use::COLOUR);
        }
        Ok(this)
    }

    pub(crate) fn framebuffer(&self, layer: u32) -> vk::Framebuffer {
        *self.layers[layer as usize].0
    }
}
