//! Submissions in flight: commands can be recorded for one while the device works on the one before.

use std::any::Any;
use std::rc::Rc;

use ash::vk;
use gpu_allocator::MemoryLocation;

use crate::device::{Device, Owned};
use crate::error::{Context, Error, Result};
use crate::memory::Buffer;

/// Two keep the device busy during uploads, and without a window. A window waits for each frame.
pub(crate) const IN_FLIGHT: usize = 2;
/// Uploads are submitted early when this many bytes wait, so that loading a mission does not hold a
/// second copy of all of it.
const MAX_STAGED: usize = 32 << 20;

/// What one submission uses.
struct Slot {
    commands: vk::CommandBuffer,
    pool: Owned<vk::CommandPool>,
    done: Owned<vk::Fence>,
    /// Whether `done` is on its way to being signalled.
    pending: bool,
    /// Dropped once `done` is signalled.
    retired: Vec<Box<dyn Any>>,
}

impl Slot {
    fn new(device: &Rc<Device>) -> Result<Self> {
        let doing = "making a command buffer";
        let info = vk::CommandPoolCreateInfo::default()
            .flags(vk::CommandPoolCreateFlags::TRANSIENT)
            .queue_family_index(device.adapter.family);
        // SAFETY: the family is that of the device's queue, and the pool outlives its buffer.
        unsafe {
            let pool = device.own(device.raw.create_command_pool(&info, None), doing)?;
            let info = vk::CommandBufferAllocateInfo::default().command_pool(*pool).command_buffer_count(1);
            let commands = device.raw.allocate_command_buffers(&info).during(doing)?[0];
            let done = device.fence()?;
            Ok(Self { commands, pool, done, pending: false, retired: Vec::new() })
        }
    }

    fn finish(&mut self, device: &Device) -> Result<()> {
        if self.pending {
            device.wait(&self.done)?;
            self.pending = false;
            self.retired.clear();
        }
        Ok(())
    }
}

/// The command buffers, used in turn, and the things that wait for them before they are destroyed.
pub(crate) struct Frames {
    slots: Vec<Slot>,
    current: usize,
    recording: bool,
    /// Retired since the last submission.
    retired: Vec<Box<dyn Any>>,
    staged: usize,
    device: Rc<Device>,
}

impl Frames {
    pub(crate) fn new(device: &Rc<Device>) -> Result<Self> {
        let slots = (0..IN_FLIGHT).map(|_| Slot::new(device)).collect::<Result<_>>()?;
        Ok(Self {
            slots,
            current: 0,
            recording: false,
            retired: Vec::new(),
            staged: 0,
            device: Rc::clone(device),
        })
    }

    /// The open command buffer. Opening one waits until its slot's last submission is done.
    pub(crate) fn commands(&mut self) -> Result<vk::CommandBuffer> {
        let slot = &mut self.slots[self.current];
        if !self.recording {
            slot.finish(&self.device)?;
            let api = &self.device.raw;
            let once =
                vk::CommandBufferBeginInfo::default().flags(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
            // SAFETY: the slot's work is done, so its fence and pool are free.
            unsafe {
                api.reset_fences(&[*slot.done])
                    .and_then(|()| api.reset_command_pool(*slot.pool, Default::default()))
                    .and_then(|()| api.begin_command_buffer(slot.commands, &once))
            }
            .during("starting a frame")?;
            self.recording = true;
        }
        Ok(slot.commands)
    }

    /// Which slot [`Self::commands`] records for; below [`IN_FLIGHT`].
    pub(crate) fn slot(&self) -> usize {
        self.current
    }

    /// Drops `thing` when everything recorded so far has been done.
    pub(crate) fn retire(&mut self, thing: impl Any) {
        self.retired.push(Box::new(thing));
    }

    /// Puts `parts`, end to end, in a buffer. Gives the open command buffer, which may copy from it.
    pub(crate) fn stage<const N: usize>(
        &mut self,
        parts: [&[u8]; N],
    ) -> Result<(vk::CommandBuffer, vk::Buffer)> {
        if self.staged > MAX_STAGED {
            self.submit(None)?;
        }
        let commands = self.commands()?;
        let size = parts.iter().map(|part| part.len()).sum();
        let mut buffer =
            Buffer::new(&self.device, size, vk::BufferUsageFlags::TRANSFER_SRC, MemoryLocation::CpuToGpu)?;
        buffer.write(parts);
        let raw = *buffer.raw;
        self.staged += size;
        self.retire(buffer);
        Ok((commands, raw))
    }

    /// Submits what has been recorded. With `drawn`, it has drawn to a swapchain image, and signals that.
    pub(crate) fn submit(&mut self, drawn: Option<vk::Semaphore>) -> Result<()> {
        let commands = [self.commands()?];
        let info = vk::SubmitInfo::default().command_buffers(&commands).signal_semaphores(drawn.as_slice());
        let slot = &mut self.slots[self.current];
        let api = &self.device.raw;
        self.recording = false;
        // SAFETY: the buffer is recording, outside a render pass, and the fence was reset as it began.
        unsafe {
            api.end_command_buffer(slot.commands)
                .and_then(|()| api.queue_submit(self.device.queue, &[info], *slot.done))
        }
        .during("submitting a frame")
        .map_err(Error::fatal)?;
        slot.pending = true;
        slot.retired.append(&mut self.retired);
        self.staged = 0;
        self.current = (self.current + 1) % IN_FLIGHT;
        Ok(())
    }

    /// Waits for everything submitted.
    pub(crate) fn wait(&mut self) -> Result<()> {
        self.slots.iter_mut().try_for_each(|slot| slot.finish(&self.device))
    }

    /// The same, and for its presentation too. A steady frame never calls this.
    pub(crate) fn finish(&mut self) -> Result<()> {
        self.wait()?;
        self.device.wait_idle()
    }
}
