//! Buffers and images, with the memory behind them.

use std::rc::Rc;

use ash::vk;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation, AllocationCreateDesc, AllocationScheme};
use oxops_port::graphics::Size;

use crate::device::{Device, Owned};
use crate::error::{Context, Result};

/// The format of every texture and target. Not sRGB: colours are blended as they are stored.
pub(crate) const COLOUR_FORMAT: vk::Format = vk::Format::R8G8B8A8_UNORM;

/// A piece of device memory, returned when dropped.
struct Memory {
    allocation: Allocation,
    device: Rc<Device>,
}

impl Memory {
    fn new(
        device: &Rc<Device>,
        requirements: vk::MemoryRequirements,
        location: MemoryLocation,
        linear: bool,
    ) -> Result<Self> {
        let allocation = device.allocator.borrow_mut().allocate(&AllocationCreateDesc {
            name: if linear { "buffer" } else { "image" },
            requirements,
            location,
            linear,
            allocation_scheme: AllocationScheme::GpuAllocatorManaged,
        })?;
        Ok(Self { allocation, device: Rc::clone(device) })
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        if !self.device.is_hung()
            && let Err(error) = self.device.allocator.borrow_mut().free(std::mem::take(&mut self.allocation))
        {
            tracing::error!("Vulkan memory could not be returned: {error}");
        }
    }
}

/// A buffer. The allocator picks only coherent memory for those that the host sees, so they need no
/// flushing.
pub(crate) struct Buffer {
    pub(crate) raw: Owned<vk::Buffer>,
    pub(crate) size: usize,
    memory: Memory,
}

impl Buffer {
    pub(crate) fn new(
        device: &Rc<Device>,
        size: usize,
        usage: vk::BufferUsageFlags,
        location: MemoryLocation,
    ) -> Result<Self> {
        let info = vk::BufferCreateInfo::default().size(size.max(1) as u64).usage(usage);
        // SAFETY: the size is not zero, and the new buffer is bound once, to memory that meets its needs.
        unsafe {
            let raw = device.own(device.raw.create_buffer(&info, None), "making a buffer")?;
            let memory =
                Memory::new(device, device.raw.get_buffer_memory_requirements(*raw), location, true)?;
            let bound =
                device.raw.bind_buffer_memory(*raw, memory.allocation.memory(), memory.allocation.offset());
            bound.during("giving a buffer its memory")?;
            Ok(Self { raw, size, memory })
        }
    }

    /// The contents of a buffer that the host sees, and that the device is not using.
    pub(crate) fn bytes(&mut self) -> &mut [u8] {
        &mut self.memory.allocation.mapped_slice_mut().expect("the buffer is in host memory")[..self.size]
    }

    /// Puts `parts` end to end in such a buffer, and gives where each begins.
    pub(crate) fn write<const N: usize>(&mut self, parts: [&[u8]; N]) -> [u64; N] {
        let (bytes, mut end) = (self.bytes(), 0);
        parts.map(|part| {
            let start = end;
            end += part.len();
            bytes[start..end].copy_from_slice(part);
            start as u64
        })
    }
}

/// What [`Image::new`] makes.
#[derive(Clone, Copy)]
pub(crate) struct ImageDesc {
    pub(crate) extent: vk::Extent2D,
    pub(crate) format: vk::Format,
    pub(crate) usage: vk::ImageUsageFlags,
    pub(crate) samples: vk::SampleCountFlags,
    pub(crate) levels: u32,
    pub(crate) layers: u32,
    pub(crate) view: vk::ImageViewType,
}

impl ImageDesc {
    /// A colour image of one level, one layer and one sample, viewed as shaders read it.
    pub(crate) fn colour(size: Size, usage: vk::ImageUsageFlags) -> Self {
        let extent = vk::Extent2D { width: size.width, height: size.height };
        let (samples, view) = (vk::SampleCountFlags::TYPE_1, vk::ImageViewType::TYPE_2D_ARRAY);
        Self { extent, format: COLOUR_FORMAT, usage, samples, levels: 1, layers: 1, view }
    }
}

/// An image in device memory, with a view of all of it. It can always be copied to and cleared.
pub(crate) struct Image {
    pub(crate) view: Owned<vk::ImageView>,
    pub(crate) raw: Owned<vk::Image>,
    pub(crate) desc: ImageDesc,
    _memory: Memory,
}

impl Image {
    pub(crate) fn new(device: &Rc<Device>, desc: ImageDesc) -> Result<Self> {
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(desc.format)
            .extent(desc.extent.into())
            .mip_levels(desc.levels)
            .array_layers(desc.layers)
            .samples(desc.samples)
            .usage(desc.usage | vk::ImageUsageFlags::TRANSFER_DST);
        // SAFETY: sizes were checked against the device's limits, and the new image is bound once, to
        // memory that meets its needs.
        let (raw, memory) = unsafe {
            let raw = device.own(device.raw.create_image(&info, None), "making an image")?;
            let needs = device.raw.get_image_memory_requirements(*raw);
            let memory = Memory::new(device, needs, MemoryLocation::GpuOnly, false)?;
            let bound =
                device.raw.bind_image_memory(*raw, memory.allocation.memory(), memory.allocation.offset());
            bound.during("giving an image its memory")?;
            (raw, memory)
        };
        Ok(Self {
            view: view(device, *raw, desc.format, desc.view, whole(desc.format))?,
            raw,
            desc,
            _memory: memory,
        })
    }

    /// Every level and layer.
    pub(crate) fn whole(&self) -> vk::ImageSubresourceRange {
        whole(self.desc.format)
    }
}

/// A view of one layer of a live image, to draw into.
pub(crate) fn layer_view(
    device: &Rc<Device>,
    image: vk::Image,
    format: vk::Format,
    layer: u32,
) -> Result<Owned<vk::ImageView>> {
    view(
        device,
        image,
        format,
        vk::ImageViewType::TYPE_2D,
        whole(format).base_array_layer(layer).layer_count(1),
    )
}

fn view(
    device: &Rc<Device>,
    image: vk::Image,
    format: vk::Format,
    kind: vk::ImageViewType,
    part: vk::ImageSubresourceRange,
) -> Result<Owned<vk::ImageView>> {
    let info = vk::ImageViewCreateInfo::default()
        .image(image)
        .view_type(kind)
        .format(format)
        .subresource_range(part);
    // SAFETY: the image is alive, has memory, and is of this format.
    device.own(unsafe { device.raw.create_image_view(&info, None) }, "making an image view")
}

fn whole(format: vk::Format) -> vk::ImageSubresourceRange {
    let aspect = match format {
        vk::Format::D16_UNORM | vk::Format::X8_D24_UNORM_PACK32 | vk::Format::D32_SFLOAT => {
            vk::ImageAspectFlags::DEPTH
        }
        _ => vk::ImageAspectFlags::COLOR,
    };
    vk::ImageSubresourceRange::default()
        .aspect_mask(aspect)
        .level_count(vk::REMAINING_MIP_LEVELS)
        .layer_count(vk::REMAINING_ARRAY_LAYERS)
}
