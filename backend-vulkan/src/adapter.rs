//! Choosing among the machine's graphics devices.

use ash::{khr, vk};

use crate::error::{Context, Error, Result};
use crate::instance::Instance;

/// Depth formats, best first. Every device has the last, and one of the first two. 24 bits lead
/// because OpenGL uses them, so that surfaces which nearly touch are settled alike.
const DEPTH_FORMATS: [vk::Format; 3] =
    [vk::Format::X8_D24_UNORM_PACK32, vk::Format::D32_SFLOAT, vk::Format::D16_UNORM];

/// A physical device that can draw, and show the window if there is one.
pub(crate) struct Adapter {
    pub(crate) raw: vk::PhysicalDevice,
    pub(crate) name: String,
    pub(crate) properties: vk::PhysicalDeviceProperties,
    pub(crate) features: vk::PhysicalDeviceFeatures,
    /// The queue family that does all the work.
    pub(crate) family: u32,
    pub(crate) depth_format: vk::Format,
    /// Whether this is a partial Vulkan on top of another interface, such as Metal.
    pub(crate) portability_subset: bool,
}

impl Adapter {
    /// Every usable device, best first; never empty.
    pub(crate) fn list(instance: &Instance) -> Result<Vec<Self>> {
        // SAFETY: the instance is alive.
        let devices = unsafe { instance.raw.enumerate_physical_devices() }.during("listing the devices")?;
        let mut usable = Vec::new();
        let mut reasons = Vec::new();
        for device in devices {
            match Self::examine(instance, device) {
                Ok(adapter) => usable.push(adapter),
                Err(reason) => reasons.push(reason.to_string()),
            }
        }
        if usable.is_empty() {
            let reason = if reasons.is_empty() { "no device was found".into() } else { reasons.join("; ") };
            return Err(Error::Unsupported(reason));
        }
        usable.sort_by_key(|adapter| rank(adapter.properties.device_type));
        Ok(usable)
    }

    fn examine(instance: &Instance, raw: vk::PhysicalDevice) -> Result<Self> {
        let api = &instance.raw;
        // SAFETY: these only ask about a device that this instance listed.
        let (properties, features, families, extensions) = unsafe {
            (
                api.get_physical_device_properties(raw),
                api.get_physical_device_features(raw),
                api.get_physical_device_queue_family_properties(raw),
                api.enumerate_device_extension_properties(raw).during("listing a device's extensions")?,
            )
        };
        let name = properties.device_name_as_c_str().unwrap_or(c"a device").to_string_lossy().into_owned();
        let lacks = |what| Error::Unsupported(format!("{name} {what}"));
        let has = |wanted| extensions.iter().any(|found| found.extension_name_as_c_str() == Ok(wanted));

        let presents = |family| {
            instance
                .surface
                .as_ref()
                .is_none_or(|surface| has(khr::swapchain::NAME) && surface.takes(raw, family))
        };
        let (family, _) = (0..)
            .zip(&families)
            .find(|(index, family)| family.queue_flags.contains(vk::QueueFlags::GRAPHICS) && presents(*index))
            .ok_or_else(|| lacks("cannot draw to this display"))?;
        let depth_format = DEPTH_FORMATS
            .into_iter()
            .find(|&format| {
                // SAFETY: as above.
                let support = unsafe { api.get_physical_device_format_properties(raw, format) };
                support.optimal_tiling_features.contains(vk::FormatFeatureFlags::DEPTH_STENCIL_ATTACHMENT)
            })
            .ok_or_else(|| lacks("has no depth buffer"))?;
        let portability_subset = has(khr::portability_subset::NAME);
        Ok(Self { raw, name, properties, features, family, depth_format, portability_subset })
    }

    /// Whether it draws on the CPU.
    pub(crate) fn is_software(&self) -> bool {
        self.properties.device_type == vk::PhysicalDeviceType::CPU
    }

    /// The most samples a pixel, up to `wanted`, that both colour and depth buffers can have.
    pub(crate) fn samples(&self, wanted: u32) -> vk::SampleCountFlags {
        let limits = &self.properties.limits;
        most_samples(limits.framebuffer_color_sample_counts & limits.framebuffer_depth_sample_counts, wanted)
    }

    /// The highest degree of anisotropic filtering; 1 if there is none.
    pub(crate) fn max_anisotropy(&self) -> u32 {
        if self.features.sampler_anisotropy == vk::TRUE {
            self.properties.limits.max_sampler_anisotropy as u32
        } else {
            1
        }
    }
}

/// Lower is better.
fn rank(kind: vk::PhysicalDeviceType) -> u8 {
    match kind {
        vk::PhysicalDeviceType::DISCRETE_GPU => 0,
        vk::PhysicalDeviceType::INTEGRATED_GPU => 1,
        vk::PhysicalDeviceType::VIRTUAL_GPU => 2,
        vk::PhysicalDeviceType::CPU => 4,
        _ => 3,
    }
}

fn most_samples(supported: vk::SampleCountFlags, wanted: u32) -> vk::SampleCountFlags {
    (1..=wanted.max(1).ilog2())
        .rev()
        .map(|power| vk::SampleCountFlags::from_raw(1 << power))
        .find(|&count| supported.contains(count))
        .unwrap_or(vk::SampleCountFlags::TYPE_1)
}

#[cfg(test)]
mod tests {
    use ash::vk::{PhysicalDeviceType as Kind, SampleCountFlags as Count};

    use super::*;

    #[test]
    fn discrete_devices_come_first_and_software_last() {
        let mut kinds = [Kind::CPU, Kind::INTEGRATED_GPU, Kind::OTHER, Kind::DISCRETE_GPU];
        kinds.sort_by_key(|&kind| rank(kind));
        assert_eq!(kinds, [Kind::DISCRETE_GPU, Kind::INTEGRATED_GPU, Kind::OTHER, Kind::CPU]);
    }

    #[test]
    fn sample_counts_round_down_to_one_that_is_supported() {
        let supported = Count::TYPE_1 | Count::TYPE_4;
        let counts = [0, 1, 2, 4, 6, 16].map(|wanted| most_samples(supported, wanted).as_raw());
        assert_eq!(counts, [1, 1, 1, 4, 4, 4]);
    }
}
