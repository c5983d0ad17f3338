//! The buffer that carries one frame's own data to the device.

use std::rc::Rc;

use ash::vk::{self, BufferUsageFlags as Usage};
use gpu_allocator::MemoryLocation;
use oxops_port::graphics::Frame;

use crate::bindings::{Bindings, Set};
use crate::device::Device;
use crate::error::Result;
use crate::memory::Buffer;

const MIN_BYTES: usize = 256 << 10;

/// Where a frame's data lies. Its uniform blocks come first, which aligns them for every device.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub(crate) buffer: vk::Buffer,
    pub(crate) uniforms: vk::DescriptorSet,
    pub(crate) vertices_at: u64,
    pub(crate) indices_at: u64,
    pub(crate) instances_at: u64,
}

/// Each frame in flight has one, which grows to the largest frame seen.
#[derive(Default)]
pub(crate) struct Stream(Option<(Set, Buffer)>);

impl Stream {
    /// Copies a frame's data in. The device must have finished with the last frame written here.
    pub(crate) fn write(
        &mut self,
        device: &Rc<Device>,
        bindings: &mut Bindings,
        frame: &Frame,
    ) -> Result<Placed> {
        use bytemuck::cast_slice;
        let parts = [
            cast_slice(frame.uniforms),
            cast_slice(frame.vertices),
            cast_slice(frame.indices),
            frame.instances,
        ];
        let size: usize = parts.iter().map(|part| part.len()).sum();
        let kept = match self.0.take().filter(|(_, buffer)| buffer.size >= size) {
            Some(kept) => kept,
            None => {
                let usage = Usage::UNIFORM_BUFFER | Usage::VERTEX_BUFFER | Usage::INDEX_BUFFER;
                let buffer = Buffer::new(
                    device,
                    size.max(MIN_BYTES).next_power_of_two(),
                    usage,
                    MemoryLocation::CpuToGpu,
                )?;
                (bindings.uniforms(*buffer.raw)?, buffer)
            }
        };
        let (set, buffer) = self.0.insert(kept);
        let [_, vertices_at, indices_at, instances_at] = buffer.write(parts);
        Ok(Placed { buffer: *buffer.raw, uniforms: set.raw, vertices_at, indices_at, instances_at })
    }
}
