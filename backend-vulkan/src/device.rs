//! The logical device, and handles that destroy themselves.

use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::rc::Rc;
use std::time::Duration;

use ash::prelude::VkResult;
use ash::{khr, vk};
use gpu_allocator::AllocationSizes;
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};

use crate::adapter::Adapter;
use crate::error::{Context, Error, Result};
use crate::instance::Instance;

/// Work that takes a graphics card this many seconds will never end.
const PATIENCE_SECONDS: u32 = 30;
/// Memory is taken from the driver in blocks that double from the first size to the second.
const MEMORY_BLOCKS: (u64, u64) = (8 << 20, 64 << 20);

/// A device with its one queue and its memory. Everything made on it holds it alive.
pub(crate) struct Device {
    pub(crate) raw: ash::Device,
    pub(crate) queue: vk::Queue,
    pub(crate) adapter: Adapter,
    pub(crate) allocator: ManuallyDrop<RefCell<Allocator>>,
    pub(crate) instance: Rc<Instance>,
    hung: Cell<bool>,
}

impl Device {
    pub(crate) fn new(instance: Rc<Instance>, adapter: Adapter) -> Result<Rc<Self>> {
        let mut extensions = Vec::new();
        if instance.surface.is_some() {
            extensions.push(khr::swapchain::NAME.as_ptr());
        }
        if adapter.portability_subset {
            extensions.push(khr::portability_subset::NAME.as_ptr());
        }
        // Robust access makes a stray index read zeros where it could otherwise lose the device.
        let features = vk::PhysicalDeviceFeatures::default()
            .sampler_anisotropy(adapter.features.sampler_anisotropy == vk::TRUE)
            .robust_buffer_access(adapter.features.robust_buffer_access == vk::TRUE);
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(adapter.family)
            .queue_priorities(&[1.0])];
        let info = vk::DeviceCreateInfo::default()
            .queue_create_infos(&queues)
            .enabled_extension_names(&extensions)
            .enabled_features(&features);
        // SAFETY: the adapter is this instance's, and reported the queue, extensions and features.
        let raw =
            unsafe { instance.raw.create_device(adapter.raw, &info, None) }.during("opening the device")?;

        let (least, most) = MEMORY_BLOCKS;
        let allocator = Allocator::new(&AllocatorCreateDesc {
            instance: instance.raw.clone(),
            device: raw.clone(),
            physical_device: adapter.raw,
            debug_settings: Default::default(),
            buffer_device_address: false,
            allocation_sizes: AllocationSizes::new(least, least)
                .with_max_device_memblock_size(most)
                .with_max_host_memblock_size(most),
        })
        // SAFETY: nothing has been made on the device, and it is not used again.
        .inspect_err(|_| unsafe { raw.destroy_device(None) })?;
        // SAFETY: this queue was asked for above.
        let queue = unsafe { raw.get_device_queue(adapter.family, 0) };
        let allocator = ManuallyDrop::new(RefCell::new(allocator));
        Ok(Rc::new(Self { raw, queue, adapter, allocator, instance, hung: Cell::new(false) }))
    }

    /// Takes charge of a handle just made on this device.
    pub(crate) fn own<T: Handle>(
        self: &Rc<Self>,
        made: VkResult<T>,
        doing: &'static str,
    ) -> Result<Owned<T>> {
        Ok(Owned { raw: made.during(doing)?, device: Rc::clone(self) })
    }

    pub(crate) fn semaphore(self: &Rc<Self>) -> Result<Owned<vk::Semaphore>> {
        // SAFETY: the default description is a valid one.
        self.own(unsafe { self.raw.create_semaphore(&Default::default(), None) }, "making a semaphore")
    }

    pub(crate) fn fence(self: &Rc<Self>) -> Result<Owned<vk::Fence>> {
        // SAFETY: the default description is a valid one.
        self.own(unsafe { self.raw.create_fence(&Default::default(), None) }, "making a fence")
    }

    /// Waits for submitted work, unless the device hangs.
    pub(crate) fn wait(&self, fence: &Owned<vk::Fence>) -> Result<()> {
        let second = Duration::from_secs(1).as_nanos() as u64;
        // SAFETY: the fence is alive and is this device's.
        let wait_a_second = || unsafe { self.raw.wait_for_fences(&[**fence], true, second) };
        if !self.is_hung() {
            match wait_patiently(self.adapter.is_software(), wait_a_second) {
                Err(vk::Result::TIMEOUT) => self.hung.set(true),
                waited => return waited.during("waiting for a frame"),
            }
        }
        Err(Error::Hung { seconds: PATIENCE_SECONDS })
    }

    /// Waits for the queue, presentation included. It has no time limit, so [`Self::wait`] for every
    /// submission first.
    pub(crate) fn wait_idle(&self) -> Result<()> {
        // SAFETY: the queue is used by this thread alone.
        unsafe { self.raw.device_wait_idle() }.during("waiting for the device")
    }

    /// Whether work never ended. Such a device may still be using anything, and drivers block in
    /// calls that destroy it, so everything is left for the end of the process.
    pub(crate) fn is_hung(&self) -> bool {
        self.hung.get()
    }
}

/// Waits a second at a time, so that being suspended, for however long, uses up only one of them.
///
/// A software driver has no limit. It is slow rather than hung: with anisotropic filtering one frame takes
/// seconds, and on a busy machine many times that.
fn wait_patiently(is_software: bool, mut wait_a_second: impl FnMut() -> VkResult<()>) -> VkResult<()> {
    let seconds = if is_software { u32::MAX } else { PATIENCE_SECONDS };
    let timeout = Err(vk::Result::TIMEOUT);
    (0..seconds).map(|_| wait_a_second()).find(|waited| *waited != timeout).unwrap_or(timeout)
}

impl Drop for Device {
    fn drop(&mut self) {
        if self.is_hung() {
            std::mem::forget(Rc::clone(&self.instance));
            return;
        }
        // SAFETY: everything made on the device held it alive, so all of that is gone.
        unsafe {
            ManuallyDrop::drop(&mut self.allocator);
            self.raw.destroy_device(None);
        }
    }
}

/// A Vulkan handle that its device destroys.
pub(crate) trait Handle: Copy {
    /// # Safety
    /// The handle is `device`'s, and no pending or later work uses it.
    unsafe fn destroy(self, device: &Device);
}

macro_rules! handles {
    ($($handle:ident => $destroy:ident,)*) => {$(
        impl Handle for vk::$handle {
            unsafe fn destroy(self, device: &Device) {
                // SAFETY: the caller's promise.
                unsafe { device.raw.$destroy(self, None) }
            }
        }
    )*};
}

handles! {
    Buffer => destroy_buffer,
    CommandPool => destroy_command_pool,
    DescriptorPool => destroy_descriptor_pool,
    DescriptorSetLayout => destroy_descriptor_set_layout,
    Fence => destroy_fence,
    Framebuffer => destroy_framebuffer,
    Image => destroy_image,
    ImageView => destroy_image_view,
    Pipeline => destroy_pipeline,
    PipelineLayout => destroy_pipeline_layout,
    RenderPass => destroy_render_pass,
    Sampler => destroy_sampler,
    Semaphore => destroy_semaphore,
    ShaderModule => destroy_shader_module,
}

impl Handle for vk::SwapchainKHR {
    unsafe fn destroy(self, device: &Device) {
        // SAFETY: the caller's promise.
        unsafe {
            khr::swapchain::Device::new(&device.instance.raw, &device.raw).destroy_swapchain(self, None)
        }
    }
}

/// A handle that is destroyed when dropped. One that recorded commands may name is not dropped but
/// given to [`Frames::retire`](crate::frames::Frames::retire).
pub(crate) struct Owned<T: Handle> {
    raw: T,
    device: Rc<Device>,
}

impl<T: Handle> Deref for Owned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.raw
    }
}

impl<T: Handle> Drop for Owned<T> {
    fn drop(&mut self) {
        if !self.device.is_hung() {
            // SAFETY: this is the handle's one owner, and handles in use are retired, not dropped.
            unsafe { self.raw.destroy(&self.device) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_frame_is_a_hang_only_on_a_graphics_card() {
        let wait = |is_software, slow: u32, end: VkResult<()>| {
            let mut timeouts = (0..slow).map(|_| Err(vk::Result::TIMEOUT));
            wait_patiently(is_software, || timeouts.next().unwrap_or(end))
        };
        let lost = Err(vk::Result::ERROR_DEVICE_LOST);
        assert_eq!(wait(false, PATIENCE_SECONDS - 1, Ok(())), Ok(()));
        assert_eq!(wait(false, PATIENCE_SECONDS, Ok(())), Err(vk::Result::TIMEOUT));
        assert_eq!(wait(true, 100 * PATIENCE_SECONDS, Ok(())), Ok(()));
        assert_eq!(wait(true, 1, lost), lost);
    }
}
