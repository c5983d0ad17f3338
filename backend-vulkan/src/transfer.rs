//! Moving bytes to and from the device, with the barriers that go around each move.

use std::rc::Rc;

use ash::vk::{self, AccessFlags as Access, ImageLayout as Layout, PipelineStageFlags as Stage};
use gpu_allocator::MemoryLocation;
use oxops_port::graphics::{MeshDesc, Pixels, Rect, Size, TextureDesc, TextureUpdate};

use crate::device::Device;
use crate::error::Result;
use crate::frames::Frames;
use crate::memory::{Buffer, Image};
use crate::render_pass::SAMPLING;

/// One way of using an image: one side of a barrier.
#[derive(Clone, Copy)]
pub(crate) struct Use(Layout, Stage, Access);

impl Use {
    /// Its memory may have been another image's, so this follows all earlier work.
    const NEW: Self = Self(Layout::UNDEFINED, Stage::ALL_COMMANDS, Access::MEMORY_WRITE);
    const WRITTEN: Self = Self(Layout::TRANSFER_DST_OPTIMAL, Stage::TRANSFER, Access::TRANSFER_WRITE);
    const READ: Self = Self(Layout::TRANSFER_SRC_OPTIMAL, Stage::TRANSFER, Access::TRANSFER_READ);
    pub(crate) const SAMPLED: Self = Self(Layout::SHADER_READ_ONLY_OPTIMAL, SAMPLING, Access::SHADER_READ);
    pub(crate) const COLOUR: Self = Self(
        Layout::COLOR_ATTACHMENT_OPTIMAL,
        Stage::COLOR_ATTACHMENT_OUTPUT,
        Access::COLOR_ATTACHMENT_WRITE,
    );
    pub(crate) const DEPTH: Self = Self(
        Layout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
        Stage::EARLY_FRAGMENT_TESTS,
        Access::DEPTH_STENCIL_ATTACHMENT_WRITE,
    );
}

/// Vertices and then indices, in device memory.
pub(crate) struct Mesh {
    pub(crate) buffer: Buffer,
    pub(crate) indices_at: u64,
}

/// Records copies into the open command buffer, ahead of the next frame's passes. Nothing here waits for
/// the device, but for [`Self::read`].
pub(crate) struct Transfer<'a> {
    pub(crate) device: &'a Rc<Device>,
    pub(crate) frames: &'a mut Frames,
}

impl Transfer<'_> {
    pub(crate) fn mesh(&mut self, desc: &MeshDesc) -> Result<Mesh> {
        use vk::BufferUsageFlags as Usage;
        let parts: [&[u8]; 2] = [bytemuck::cast_slice(desc.vertices), bytemuck::cast_slice(desc.indices)];
        let size = parts[0].len() + parts[1].len();
        let usage = Usage::VERTEX_BUFFER | Usage::INDEX_BUFFER | Usage::TRANSFER_DST;
        let buffer = Buffer::new(self.device, size, usage, MemoryLocation::GpuOnly)?;
        let (commands, staged) = self.frames.stage(parts)?;
        let all = vk::BufferCopy::default().size(size as u64);
        // SAFETY: the command buffer is recording, and both buffers are of this size.
        unsafe { self.device.raw.cmd_copy_buffer(commands, staged, *buffer.raw, &[all]) };
        self.publish(commands, Stage::VERTEX_INPUT, Access::VERTEX_ATTRIBUTE_READ | Access::INDEX_READ);
        Ok(Mesh { buffer, indices_at: parts[0].len() as u64 })
    }

    /// Fills a new image of the description's shape.
    pub(crate) fn texture(&mut self, image: &Image, desc: &TextureDesc) -> Result<()> {
        let mut regions = Vec::new();
        let mut offset = 0;
        for (level, (size, texels)) in (0..).zip(desc.level_data()) {
            regions.push(region(size.into(), level, 0, desc.layers).buffer_offset(offset));
            offset += texels.len() as u64;
        }
        self.write(image, Use::NEW, desc.rgba, &regions)
    }

    pub(crate) fn update(&mut self, image: &Image, update: &TextureUpdate) -> Result<()> {
        self.write(image, Use::SAMPLED, update.rgba, &[region(update.area, 0, update.layer, 1)])
    }

    fn write(&mut self, image: &Image, was: Use, rgba: &[u8], regions: &[vk::BufferImageCopy]) -> Result<()> {
        let (commands, staged) = self.frames.stage([rgba])?;
        self.change(commands, image, was, Use::WRITTEN);
        // SAFETY: the command buffer is recording, and the regions lie within both the bytes and the image.
        unsafe {
            self.device.raw.cmd_copy_buffer_to_image(commands, staged, *image.raw, Use::WRITTEN.0, regions)
        };
        self.change(commands, image, Use::WRITTEN, Use::SAMPLED);
        Ok(())
    }

    /// Makes a new image transparent black, or as far as can be, and ready for `rests`.
    pub(crate) fn clear(&self, commands: vk::CommandBuffer, image: &Image, rests: Use) {
        let (api, layout, all) = (&self.device.raw, Use::WRITTEN.0, [image.whole()]);
        self.change(commands, image, Use::NEW, Use::WRITTEN);
        // SAFETY: the command buffer is recording, and the image is a transfer destination.
        unsafe {
            if all[0].aspect_mask == vk::ImageAspectFlags::DEPTH {
                let far = vk::ClearDepthStencilValue { depth: 1.0, stencil: 0 };
                api.cmd_clear_depth_stencil_image(commands, *image.raw, layout, &far, &all);
            } else {
                api.cmd_clear_color_image(commands, *image.raw, layout, &Default::default(), &all);
            }
        }
        self.change(commands, image, Use::WRITTEN, rests);
    }

    /// Waits for everything recorded so far, and returns the first layer of a target's texture.
    pub(crate) fn read(&mut self, image: &Image) -> Result<Pixels> {
        let size = Size::new(image.desc.extent.width, image.desc.extent.height);
        let usage = vk::BufferUsageFlags::TRANSFER_DST;
        let mut buffer = Buffer::new(self.device, size.rgba_len(), usage, MemoryLocation::GpuToCpu)?;
        let commands = self.frames.commands()?;
        self.change(commands, image, Use::SAMPLED, Use::READ);
        let all = [region(size.into(), 0, 0, 1)];
        // SAFETY: the command buffer is recording, and the buffer has room for the layer.
        unsafe {
            self.device.raw.cmd_copy_image_to_buffer(commands, *image.raw, Use::READ.0, *buffer.raw, &all)
        };
        self.change(commands, image, Use::READ, Use::SAMPLED);
        self.publish(commands, Stage::HOST, Access::HOST_READ);
        self.frames.submit(None)?;
        self.frames.finish()?;
        Ok(Pixels { size, rgba: buffer.bytes().to_vec() })
    }

    /// Lets `stage` see what copies have written to buffers.
    fn publish(&self, commands: vk::CommandBuffer, stage: Stage, access: Access) {
        let barrier =
            [vk::MemoryBarrier::default().src_access_mask(Access::TRANSFER_WRITE).dst_access_mask(access)];
        let flags = vk::DependencyFlags::empty();
        // SAFETY: the command buffer is recording, outside a render pass.
        unsafe {
            self.device.raw.cmd_pipeline_barrier(commands, Stage::TRANSFER, stage, flags, &barrier, &[], &[])
        }
    }

    fn change(&self, commands: vk::CommandBuffer, image: &Image, from: Use, to: Use) {
        let barrier = [vk::ImageMemoryBarrier::default()
            .image(*image.raw)
            .subresource_range(image.whole())
            .src_queue_family_index(vk::QUEUE_FAMILY_IGNORED)
            .dst_queue_family_index(vk::QUEUE_FAMILY_IGNORED)
            .old_layout(from.0)
            .new_layout(to.0)
            .src_access_mask(from.2)
            .dst_access_mask(to.2)];
        let flags = vk::DependencyFlags::empty();
        // SAFETY: the command buffer is recording, outside a render pass, and the image is as `from` says.
        unsafe { self.device.raw.cmd_pipeline_barrier(commands, from.1, to.1, flags, &[], &[], &barrier) }
    }
}

fn region(area: Rect, mip_level: u32, base_array_layer: u32, layer_count: u32) -> vk::BufferImageCopy {
    let aspect_mask = vk::ImageAspectFlags::COLOR;
    vk::BufferImageCopy::default()
        .image_subresource(vk::ImageSubresourceLayers {
            aspect_mask,
            mip_level,
            base_array_layer,
            layer_count,
        })
        .image_offset(vk::Offset3D { x: area.x as i32, y: area.y as i32, z: 0 })
        .image_extent(vk::Extent3D { width: area.size.width, height: area.size.height, depth: 1 })
}
