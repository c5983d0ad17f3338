//! How shaders reach their uniforms and texture.
//!
//! The port puts all bindings in one group. Here the uniform block is set 0 and the texture with
//! its sampler set 1, because they change at different times: so no set is written in a steady frame.
//! Extra textures are bound by their own sets too.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use ash::vk::{self, DescriptorType as Kind};
use naga::ResourceBinding;
use naga::back::spv::{BindingInfo, BindingMap};
use oxops_port::graphics::{Filter, Uniforms, Wrap};

use crate::device::{Device, Owned};
use crate::error::{Context, Result};
use crate::memory::Image;

pub(crate) const UNIFORM_SET: u32 = 0;
pub(crate) const TEXTURE_SET: u32 = 1;
pub(crate) const EXTRA_SETS: [u32; 2] = [2, 3];
/// The bindings of each set, with the numbers that they have in WGSL.
const SETS: [&[(u32, Kind)]; 2] =
    [&[(0, Kind::UNIFORM_BUFFER_DYNAMIC)], &[(1, Kind::SAMPLED_IMAGE), (2, Kind::SAMPLER)]];
const SETS_A_POOL: u32 = 128;

/// Tells naga which set each binding is in.
pub(crate) fn binding_map() -> BindingMap {
    let texture = SETS[TEXTURE_SET as usize];
    let sets = SETS.into_iter().chain(EXTRA_SETS.map(|_| texture));
    let places = (0..).zip(sets).flat_map(|(descriptor_set, bindings)| {
        bindings.iter().map(move |&(binding, _)| BindingInfo {
            descriptor_set,
            binding,
            binding_array_size: None,
            external_texture: false,
        })
    });
    (0..).map(|binding| ResourceBinding { group: 0, binding }).zip(places).collect()
}

/// How a texture is read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Sampling {
    pub(crate) filter: Filter,
    pub(crate) wrap: Wrap,
    /// 1 is off.
    pub(crate) anisotropy: u32,
}

/// A descriptor set, returned to its pool when dropped.
pub(crate) struct Set {
    pub(crate) raw: vk::DescriptorSet,
    pool: Rc<Owned<vk::DescriptorPool>>,
    device: Rc<Device>,
}

impl Drop for Set {
    fn drop(&mut self) {
        if !self.device.is_hung() {
            // SAFETY: the set is of this pool, and sets in use are retired, not dropped. It cannot fail.
            let _ = unsafe { self.device.raw.free_descriptor_sets(**self.pool, &[self.raw]) };
        }
    }
}

/// The sets of one layout. A pool's reference count tells how many of its sets are out, so that none is
/// ever asked for more than it has, which Vulkan 1.0 does not allow.
struct Sets {
    layout: Owned<vk::DescriptorSetLayout>,
    bindings: &'static [(u32, Kind)],
    pools: Vec<Rc<Owned<vk::DescriptorPool>>>,
}

impl Sets {
    fn new(device: &Rc<Device>, bindings: &'static [(u32, Kind)]) -> Result<Self> {
        let described = bindings.iter().map(|&(binding, kind)| {
            vk::DescriptorSetLayoutBinding::default()
                .binding(binding)
                .descriptor_type(kind)
                .descriptor_count(1)
                .stage_flags(vk::ShaderStageFlags::VERTEX | vk::ShaderStageFlags::FRAGMENT)
        });
        let described: Vec<_> = described.collect();
        let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&described);
        // SAFETY: all that `info` points to outlives the call.
        let made = unsafe { device.raw.create_descriptor_set_layout(&info, None) };
        Ok(Self { layout: device.own(made, "describing the bindings")?, bindings, pools: Vec::new() })
    }

    fn allocate(&mut self, device: &Rc<Device>) -> Result<Set> {
        let pool = match self.pools.iter().find(|pool| Rc::strong_count(pool) <= SETS_A_POOL as usize) {
            Some(pool) => Rc::clone(pool),
            None => self.add_pool(device)?,
        };
        let layouts = [*self.layout];
        let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(**pool).set_layouts(&layouts);
        // SAFETY: the pool has room for a set of this layout.
        let raw = unsafe { device.raw.allocate_descriptor_sets(&info) }.during("making a descriptor set")?[0];
        Ok(Set { raw, pool, device: Rc::clone(device) })
    }

    fn add_pool(&mut self, device: &Rc<Device>) -> Result<Rc<Owned<vk::DescriptorPool>>> {
        let size = |&(_, ty): &(u32, Kind)| vk::DescriptorPoolSize { ty, descriptor_count: SETS_A_POOL };
        let sizes: Vec<_> = self.bindings.iter().map(size).collect();
        let info = vk::DescriptorPoolCreateInfo::default()
            .flags(vk::DescriptorPoolCreateFlags::FREE_DESCRIPTOR_SET)
            .max_sets(SETS_A_POOL)
            .pool_sizes(&sizes);
        // SAFETY: all that `info` points to outlives the call.
        let made = unsafe { device.raw.create_descriptor_pool(&info, None) };
        let pool = Rc::new(device.own(made, "making a descriptor pool")?);
        self.pools.push(Rc::clone(&pool));
        Ok(pool)
    }
}

/// The one pipeline layout, and the source of sets for it.
pub(crate) struct Bindings {
    pub(crate) layout: Owned<vk::PipelineLayout>,
    uniform_sets: Sets,
    texture_sets: Sets,
    samplers: HashMap<Sampling, Owned<vk::Sampler>>,
    device: Rc<Device>,
}

impl Bindings {
    pub(crate) fn new(device: &Rc<Device>) -> Result<Self> {
        let uniform_sets = Sets::new(device, SETS[UNIFORM_SET as usize])?;
        let texture_sets = Sets::new(device, SETS[TEXTURE_SET as usize])?;
        let sets = [*uniform_sets.layout, *texture_sets.layout, *texture_sets.layout, *texture_sets.layout];
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets);
        // SAFETY: the set layouts are alive.
        let layout =
            device.own(unsafe { device.raw.create_pipeline_layout(&info, None) }, "making a layout")?;
        Ok(Self { layout, uniform_sets, texture_sets, samplers: HashMap::new(), device: Rc::clone(device) })
    }

    /// A set for the uniform blocks at the start of `buffer`; a dynamic offset picks among them.
    pub(crate) fn uniforms(&mut self, buffer: vk::Buffer) -> Result<Set> {
        let set = self.uniform_sets.allocate(&self.device)?;
        let block = [vk::DescriptorBufferInfo { buffer, offset: 0, range: size_of::<Uniforms>() as u64 }];
        let write = write(&set, SETS[UNIFORM_SET as usize][0]).buffer_info(&block);
        // SAFETY: the set is new, and the buffer is a uniform buffer of at least one block.
        unsafe { self.device.raw.update_descriptor_sets(&[write], &[]) };
        Ok(set)
    }

    pub(crate) fn texture(&mut self, image: &Image, sampling: Sampling) -> Result<Set> {
        let sampler = match self.samplers.entry(sampling) {
            Entry::Occupied(entry) => **entry.get(),
            Entry::Vacant(entry) => **entry.insert(sampler(&self.device, sampling)?),
        };
        let set = self.texture_sets.allocate(&self.device)?;
        let image_layout = vk::ImageLayout::SHADER_READ_ONLY_OPTIMAL;
        let both = [vk::DescriptorImageInfo { sampler, image_view: *image.view, image_layout }];
        let writes = [0, 1].map(|index| write(&set, SETS[TEXTURE_SET as usize][index]).image_info(&both));
        // SAFETY: the set is new, and the view and the sampler are alive.
        unsafe { self.device.raw.update_descriptor_sets(&writes, &[]) };
        Ok(set)
    }
}

fn write<'a>(set: &Set, (binding, kind): (u32, Kind)) -> vk::WriteDescriptorSet<'a> {
    vk::WriteDescriptorSet::default().dst_set(set.raw).dst_binding(binding).descriptor_type(kind)
}

fn sampler(device: &Rc<Device>, sampling: Sampling) -> Result<Owned<vk::Sampler>> {
    let (filter, levels) = match sampling.filter {
        Filter::Nearest => (vk::Filter::NEAREST, vk::SamplerMipmapMode::NEAREST),
        Filter::Linear => (vk::Filter::LINEAR, vk::SamplerMipmapMode::LINEAR),
    };
    let outside = match sampling.wrap {
        Wrap::Repeat => vk::SamplerAddressMode::REPEAT,
        Wrap::Clamp => vk::SamplerAddressMode::CLAMP_TO_EDGE,
    };
    let info = vk::SamplerCreateInfo::default()
        .mag_filter(filter)
        .min_filter(filter)
        .mipmap_mode(levels)
        .address_mode_u(outside)
        .address_mode_v(outside)
        .anisotropy_enable(sampling.anisotropy > 1)
        .max_anisotropy(sampling.anisotropy as f32)
        .max_lod(vk::LOD_CLAMP_NONE);
    // SAFETY: the degree of anisotropy is within what the device reported.
    device.own(unsafe { device.raw.create_sampler(&info, None) }, "making a sampler")
}
