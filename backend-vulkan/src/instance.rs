//! The library, the instance, its window surface and the validation layer.

use std::ffi::{CStr, CString, c_void};
use std::rc::Rc;

use ash::vk::{self, Handle};
use ash::{ext, khr};
use oxops_port::graphics::VulkanSurface;

use crate::error::{Context, Error, Result};

const VALIDATION_LAYER: &CStr = c"VK_LAYER_KHRONOS_validation";

pub(crate) struct Instance {
    pub(crate) raw: ash::Instance,
    pub(crate) surface: Option<Surface>,
    messenger: Option<vk::DebugUtilsMessengerEXT>,
    /// Keeps the library loaded.
    entry: ash::Entry,
}

/// A window, as Vulkan knows it.
pub(crate) struct Surface {
    pub(crate) raw: vk::SurfaceKHR,
    pub(crate) api: khr::surface::Instance,
    pub(crate) window: Box<dyn VulkanSurface>,
}

impl Surface {
    /// Whether a queue family of one of the instance's devices can present here.
    pub(crate) fn takes(&self, device: vk::PhysicalDevice, family: u32) -> bool {
        // SAFETY: it only asks, about a family that the device listed.
        unsafe { self.api.get_physical_device_surface_support(device, family, self.raw) }.unwrap_or(false)
    }
}

impl Instance {
    pub(crate) fn new(window: Option<Box<dyn VulkanSurface>>, debug: bool) -> Result<Rc<Self>> {
        // SAFETY: this is the system's Vulkan loader, and it stays loaded for as long as the instance lives.
        let entry = unsafe { ash::Entry::load() }
            .map_err(|error| Error::Unsupported(format!("the Vulkan library cannot be loaded: {error}")))?;
        let for_window = window.as_ref().map(|window| window.instance_extensions()).transpose()?;
        let for_window: Vec<_> = for_window.into_iter().flatten().flat_map(CString::new).collect();
        let raw = create(&entry, &for_window, debug)?;

        let mut this = Self { raw, surface: None, messenger: None, entry };
        if debug {
            // SAFETY: the extension is on, and the callback is a plain function.
            let messenger = unsafe { this.debug_api().create_debug_utils_messenger(&messenger_info(), None) };
            this.messenger = Some(messenger.during("listening to the validation layer")?);
        }
        if let Some(window) = window {
            let raw = vk::SurfaceKHR::from_raw(window.create(this.raw.handle().as_raw())?);
            this.surface =
                Some(Surface { raw, api: khr::surface::Instance::new(&this.entry, &this.raw), window });
        }
        Ok(Rc::new(this))
    }

    fn debug_api(&self) -> ext::debug_utils::Instance {
        ext::debug_utils::Instance::new(&self.entry, &self.raw)
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: every device held the instance alive, so they are gone, and their swapchains too.
        unsafe {
            if let Some(surface) = &self.surface {
                surface.api.destroy_surface(surface.raw, None);
            }
            if let Some(messenger) = self.messenger {
                self.debug_api().destroy_debug_utils_messenger(messenger, None);
            }
            self.raw.destroy_instance(None);
        }
    }
}

fn create(entry: &ash::Entry, for_window: &[CString], debug: bool) -> Result<ash::Instance> {
    // SAFETY: it only asks.
    let offered =
        unsafe { entry.enumerate_instance_extension_properties(None) }.during("listing extensions")?;
    let is_offered = |name| offered.iter().any(|found| found.extension_name_as_c_str() == Ok(name));
    // With these two, drivers on top of Metal and the like are listed and can be opened.
    let portability = [khr::portability_enumeration::NAME, khr::get_physical_device_properties2::NAME];
    let mut extensions: Vec<&CStr> = for_window.iter().map(CString::as_c_str).collect();
    extensions.extend(portability.into_iter().filter(|&name| is_offered(name)));
    if debug {
        extensions.extend([ext::debug_utils::NAME, ext::validation_features::NAME]);
    }
    extensions.sort_unstable();
    extensions.dedup();
    let extensions: Vec<_> = extensions.into_iter().map(CStr::as_ptr).collect();

    let application =
        vk::ApplicationInfo::default().application_name(c"oxops").api_version(vk::API_VERSION_1_0);
    let mut info =
        vk::InstanceCreateInfo::default().application_info(&application).enabled_extension_names(&extensions);
    if is_offered(khr::portability_enumeration::NAME) {
        info = info.flags(vk::InstanceCreateFlags::ENUMERATE_PORTABILITY_KHR);
    }
    let layers = [VALIDATION_LAYER.as_ptr()];
    let mut checks = vk::ValidationFeaturesEXT::default()
        .enabled_validation_features(&[vk::ValidationFeatureEnableEXT::SYNCHRONIZATION_VALIDATION]);
    // This one hears of leaks, which come to light only as the instance is destroyed.
    let mut messenger = messenger_info();
    if debug {
        info = info.enabled_layer_names(&layers).push_next(&mut checks).push_next(&mut messenger);
    }
    // SAFETY: all that `info` points to outlives the call.
    match unsafe { entry.create_instance(&info, None) } {
        Err(vk::Result::ERROR_INCOMPATIBLE_DRIVER) => {
            Err(Error::Unsupported("no Vulkan driver is installed".into()))
        }
        Err(vk::Result::ERROR_LAYER_NOT_PRESENT) => Err(Error::Unsupported(
            "debugging was asked for, and Vulkan's validation layer is not installed".into(),
        )),
        made => made.during("starting Vulkan"),
    }
}

fn messenger_info() -> vk::DebugUtilsMessengerCreateInfoEXT<'static> {
    use vk::{DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Kind};
    vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(Severity::WARNING | Severity::ERROR)
        .message_type(Kind::VALIDATION | Kind::PERFORMANCE)
        .pfn_user_callback(Some(log_message))
}

unsafe extern "system" fn log_message(
    _severity: vk::DebugUtilsMessageSeverityFlagsEXT,
    _kind: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    _user: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: the layer's data, and the text in it, last for this call.
    if let Some(message) = unsafe { data.as_ref().and_then(|data| data.message_as_c_str()) } {
        tracing::error!("Vulkan validation: {}", message.to_string_lossy());
    }
    vk::FALSE
}
