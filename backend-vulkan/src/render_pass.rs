//! Render passes, which also carry the barriers between one pass and the next.
//!
//! Between passes every image rests in one layout: textures and targets ready to be sampled, depth and
//! multisample buffers ready to be drawn to. So nothing has to track layouts.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use ash::vk::{
    self, AccessFlags as Access, AttachmentLoadOp as Load, ImageLayout as Layout, PipelineStageFlags as Stage,
};
use oxops_port::graphics::Clear;

use crate::device::{Device, Owned};
use crate::error::Result;
use crate::memory::COLOUR_FORMAT;

/// The stages that may sample a texture.
pub(crate) const SAMPLING: Stage =
    Stage::from_raw(Stage::VERTEX_SHADER.as_raw() | Stage::FRAGMENT_SHADER.as_raw());

/// What tells one render pass from another. Those with equal `samples` are compatible: they share
/// pipelines and framebuffers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PassKey {
    pub(crate) samples: vk::SampleCountFlags,
    pub(crate) clear: Clear,
}

/// The render passes that draw to targets, each made when first needed. Attachments are colour, depth
/// and, with several samples, the texture that the colour is resolved to.
pub(crate) struct RenderPasses {
    made: HashMap<PassKey, Owned<vk::RenderPass>>,
    device: Rc<Device>,
}

impl RenderPasses {
    pub(crate) fn new(device: &Rc<Device>) -> Self {
        Self { made: HashMap::new(), device: Rc::clone(device) }
    }

    pub(crate) fn get(&mut self, key: PassKey) -> Result<vk::RenderPass> {
        Ok(match self.made.entry(key) {
            Entry::Occupied(entry) => **entry.get(),
            Entry::Vacant(entry) => **entry.insert(for_target(&self.device, key)?),
        })
    }

    /// A pass to make pipelines and framebuffers with.
    pub(crate) fn compatible(&mut self, samples: vk::SampleCountFlags) -> Result<vk::RenderPass> {
        self.get(PassKey { samples, clear: Clear::ALL })
    }
}

fn for_target(device: &Rc<Device>, key: PassKey) -> Result<Owned<vk::RenderPass>> {
    let load = |part| if key.clear.contains(part) { Load::CLEAR } else { Load::LOAD };
    let resolves = key.samples != vk::SampleCountFlags::TYPE_1;
    let colour_rests =
        if resolves { Layout::COLOR_ATTACHMENT_OPTIMAL } else { Layout::SHADER_READ_ONLY_OPTIMAL };
    let depth_rests = Layout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
    let attachments = [
        attachment(COLOUR_FORMAT, load(Clear::COLOUR), colour_rests).samples(key.samples),
        attachment(device.adapter.depth_format, load(Clear::DEPTH), depth_rests).samples(key.samples),
        attachment(COLOUR_FORMAT, Load::DONT_CARE, Layout::SHADER_READ_ONLY_OPTIMAL),
    ];
    let colour = [vk::AttachmentReference { attachment: 0, layout: Layout::COLOR_ATTACHMENT_OPTIMAL }];
    let depth = vk::AttachmentReference { attachment: 1, layout: depth_rests };
    let resolve = [vk::AttachmentReference { attachment: 2, layout: Layout::COLOR_ATTACHMENT_OPTIMAL }];
    let mut subpass = vk::SubpassDescription::default();
    if resolves {
        subpass = subpass.resolve_attachments(&resolve);
    }
    let subpass = subpass.color_attachments(&colour).depth_stencil_attachment(&depth);

    let drawing = Stage::EARLY_FRAGMENT_TESTS | Stage::LATE_FRAGMENT_TESTS | Stage::COLOR_ATTACHMENT_OUTPUT;
    let writes = Access::COLOR_ATTACHMENT_WRITE | Access::DEPTH_STENCIL_ATTACHMENT_WRITE;
    let uses = writes | Access::COLOR_ATTACHMENT_READ | Access::DEPTH_STENCIL_ATTACHMENT_READ;
    // Earlier passes, of this frame or the last, may still be drawing to the target or sampling it.
    let before = vk::SubpassDependency::default()
        .src_subpass(vk::SUBPASS_EXTERNAL)
        .src_stage_mask(drawing | SAMPLING)
        .src_access_mask(writes)
        .dst_stage_mask(drawing)
        .dst_access_mask(uses);
    let after = vk::SubpassDependency::default()
        .dst_subpass(vk::SUBPASS_EXTERNAL)
        .src_stage_mask(drawing)
        .src_access_mask(writes)
        .dst_stage_mask(drawing | SAMPLING)
        .dst_access_mask(uses | Access::SHADER_READ);
    create(device, &attachments[..2 + usize::from(resolves)], subpass, &[before, after])
}

/// The pass that fills a swapchain image.
pub(crate) fn for_window(device: &Rc<Device>, format: vk::Format) -> Result<Owned<vk::RenderPass>> {
    let colour = [vk::AttachmentReference { attachment: 0, layout: Layout::COLOR_ATTACHMENT_OPTIMAL }];
    let subpass = vk::SubpassDescription::default().color_attachments(&colour);
    let image =
        attachment(format, Load::DONT_CARE, Layout::PRESENT_SRC_KHR).initial_layout(Layout::UNDEFINED);
    create(device, &[image], subpass, &[])
}

fn attachment(format: vk::Format, load: Load, rests: Layout) -> vk::AttachmentDescription {
    vk::AttachmentDescription::default()
        .format(format)
        .samples(vk::SampleCountFlags::TYPE_1)
        .load_op(load)
        .store_op(vk::AttachmentStoreOp::STORE)
        .stencil_load_op(Load::DONT_CARE)
        .stencil_store_op(vk::AttachmentStoreOp::DONT_CARE)
        // Never undefined, which would give up the pixels outside the render area.
        .initial_layout(rests)
        .final_layout(rests)
}

fn create(
    device: &Rc<Device>,
    attachments: &[vk::AttachmentDescription],
    subpass: vk::SubpassDescription,
    dependencies: &[vk::SubpassDependency],
) -> Result<Owned<vk::RenderPass>> {
    let subpasses = [subpass];
    let info = vk::RenderPassCreateInfo::default()
        .attachments(attachments)
        .subpasses(&subpasses)
        .dependencies(dependencies);
    // SAFETY: the subpass names only attachments that are given, in formats that the device draws to.
    device.own(unsafe { device.raw.create_render_pass(&info, None) }, "making a render pass")
}

/// Joins `views`, all of size `extent`, as the attachments of `pass`.
pub(crate) fn framebuffer(
    device: &Rc<Device>,
    pass: vk::RenderPass,
    views: &[vk::ImageView],
    extent: vk::Extent2D,
) -> Result<Owned<vk::Framebuffer>> {
    let info = vk::FramebufferCreateInfo::default()
        .render_pass(pass)
        .attachments(views)
        .width(extent.width)
        .height(extent.height)
        .layers(1);
    // SAFETY: the views are alive and match the pass's attachments.
    device.own(unsafe { device.raw.create_framebuffer(&info, None) }, "making a framebuffer")
}
