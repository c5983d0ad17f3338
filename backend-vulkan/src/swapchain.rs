//! The window's images, and the choices that go into making them.

use std::rc::Rc;

use ash::{khr, vk};
use oxops_port::graphics::Size;

use crate::device::{Device, Owned};
use crate::error::{Context, Error, Result};
use crate::instance::Surface;
use crate::{memory, render_pass};

/// Formats that store what they are given, and formats that encode it as sRGB.
const PLAIN_FORMATS: [vk::Format; 3] =
    [vk::Format::B8G8R8A8_UNORM, vk::Format::R8G8B8A8_UNORM, vk::Format::A8B8G8R8_UNORM_PACK32];
pub(crate) const SRGB_FORMATS: [vk::Format; 3] =
    [vk::Format::B8G8R8A8_SRGB, vk::Format::R8G8B8A8_SRGB, vk::Format::A8B8G8R8_SRGB_PACK32];

/// What a swapchain is made for; when it changes, a new one is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SwapchainDesc {
    pub(crate) size: Size,
    pub(crate) pacing: Pacing,
}

/// What keeps the frames in step with the display.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pacing {
    /// Nothing: vsync is off.
    Free,
    /// The driver, which holds back the next image.
    Driver,
    /// The platform's [`FramePacer`](oxops_port::graphics::FramePacer). The driver must neither wait nor tear.
    Platform,
}

pub(crate) struct WindowImage {
    pub(crate) framebuffer: Owned<vk::Framebuffer>,
    /// Signalled when the image is drawn, and waited for by its presentation. It belongs to the image, not
    /// the frame: only getting the image back proves that the wait is over.
    pub(crate) drawn: Owned<vk::Semaphore>,
    _view: Owned<vk::ImageView>,
}

pub(crate) struct Swapchain {
    pub(crate) images: Vec<WindowImage>,
    pub(crate) raw: Owned<vk::SwapchainKHR>,
    pub(crate) size: Size,
    pub(crate) desc: SwapchainDesc,
}

impl Swapchain {
    /// Makes the successor of `old`, which the device must be done with. `None` if the window has no area.
    pub(crate) fn new(
        device: &Rc<Device>,
        surface: &Surface,
        (format, pass): (vk::SurfaceFormatKHR, vk::RenderPass),
        desc: SwapchainDesc,
        old: Option<Self>,
    ) -> Result<Option<Self>> {
        let (physical, doing) = (device.adapter.raw, "making the window's images");
        // SAFETY: these only ask, about a surface that the device can present to.
        let (modes, offer) = unsafe {
            (
                surface.api.get_physical_device_surface_present_modes(physical, surface.raw).during(doing)?,
                surface.api.get_physical_device_surface_capabilities(physical, surface.raw).during(doing)?,
            )
        };
        let extent = choose_extent(&offer, desc.size);
        let size = Size::new(extent.width, extent.height);
        if size.is_empty() {
            return Ok(None);
        }
        let mode = choose_mode(&modes, desc.pacing);
        let unturned = vk::SurfaceTransformFlagsKHR::IDENTITY;
        let info = vk::SwapchainCreateInfoKHR::default()
            .surface(surface.raw)
            .min_image_count(choose_image_count(&offer, mode))
            .image_format(format.format)
            .image_color_space(format.color_space)
            .image_extent(extent)
            .image_array_layers(1)
            .image_usage(vk::ImageUsageFlags::COLOR_ATTACHMENT)
            .pre_transform(if offer.supported_transforms.contains(unturned) {
                unturned
            } else {
                offer.current_transform
            })
            .composite_alpha(choose_alpha(offer.supported_composite_alpha))
            .present_mode(mode)
            .clipped(true)
            .old_swapchain(old.as_ref().map_or(vk::SwapchainKHR::null(), |old| *old.raw));
        let api = khr::swapchain::Device::new(&device.instance.raw, &device.raw);
        // SAFETY: every choice is among what the surface offered.
        let raw = device.own(unsafe { api.create_swapchain(&info, None) }, doing)?;
        let wrap = |image| {
            let view = memory::layer_view(device, image, format.format, 0)?;
            let framebuffer = render_pass::framebuffer(device, pass, &[*view], extent)?;
            Ok(WindowImage { framebuffer, drawn: device.semaphore()?, _view: view })
        };
        // SAFETY: the swapchain is alive.
        let images = unsafe { api.get_swapchain_images(*raw) }.during(doing)?;
        let images = images.into_iter().map(wrap).collect::<Result<_>>()?;
        Ok(Some(Self { images, raw, size, desc }))
    }
}

/// The format in which to fill the window.
pub(crate) fn format(device: &Device, surface: &Surface) -> Result<vk::SurfaceFormatKHR> {
    // SAFETY: it only asks, about a surface that the device can present to.
    let offered = unsafe { surface.api.get_physical_device_surface_formats(device.adapter.raw, surface.raw) };
    choose_format(&offered.during("listing the window's formats")?)
        .ok_or_else(|| Error::Unsupported("the window takes no sRGB picture".into()))
}

fn choose_format(offered: &[vk::SurfaceFormatKHR]) -> Option<vk::SurfaceFormatKHR> {
    let rank = |offer: &&vk::SurfaceFormatKHR| {
        PLAIN_FORMATS
            .iter()
            .chain(&SRGB_FORMATS)
            .position(|&known| known == offer.format)
            .unwrap_or(usize::MAX)
    };
    let mut best = *offered
        .iter()
        .filter(|offer| offer.color_space == vk::ColorSpaceKHR::SRGB_NONLINEAR)
        .min_by_key(rank)?;
    // Early drivers say so when any format will do.
    if best.format == vk::Format::UNDEFINED {
        best.format = PLAIN_FORMATS[0];
    }
    Some(best)
}

fn choose_extent(offer: &vk::SurfaceCapabilitiesKHR, window: Size) -> vk::Extent2D {
    // On Wayland the images decide the window's size, and not the other way round.
    if offer.current_extent.width != u32::MAX {
        return offer.current_extent;
    }
    let (least, most) = (offer.min_image_extent, offer.max_image_extent);
    vk::Extent2D {
        width: window.width.max(least.width).min(most.width),
        height: window.height.max(least.height).min(most.height),
    }
}

/// One image is drawn while one is shown. In a queue each one more is a refresh of lag; the other modes
/// need a third so as not to wait.
fn choose_image_count(offer: &vk::SurfaceCapabilitiesKHR, mode: vk::PresentModeKHR) -> u32 {
    let wanted = if mode == vk::PresentModeKHR::FIFO { 2 } else { 3 };
    let most = if offer.max_image_count == 0 { u32::MAX } else { offer.max_image_count };
    offer.min_image_count.max(wanted).min(most)
}

/// Opaque, which is the lowest bit, if possible. The others look the same, as we write an alpha of 1.
fn choose_alpha(offered: vk::CompositeAlphaFlagsKHR) -> vk::CompositeAlphaFlagsKHR {
    vk::CompositeAlphaFlagsKHR::from_raw(offered.as_raw() & offered.as_raw().wrapping_neg())
}

fn choose_mode(offered: &[vk::PresentModeKHR], pacing: Pacing) -> vk::PresentModeKHR {
    let wanted: &[_] = match pacing {
        Pacing::Free => &[vk::PresentModeKHR::IMMEDIATE, vk::PresentModeKHR::MAILBOX],
        Pacing::Platform => &[vk::PresentModeKHR::MAILBOX],
        Pacing::Driver => &[],
    };
    wanted.iter().copied().find(|mode| offered.contains(mode)).unwrap_or(vk::PresentModeKHR::FIFO)
}

#[cfg(test)]
mod tests {
    use ash::vk::{
        ColorSpaceKHR as Space, Extent2D, Format, PresentModeKHR as Mode, SurfaceCapabilitiesKHR as Offer,
    };

    use super::*;

    #[test]
    fn a_plain_format_is_preferred_and_an_srgb_one_accepted() {
        let chosen = |formats: &[(Format, Space)]| {
            let offered =
                formats.iter().map(|&(format, color_space)| vk::SurfaceFormatKHR { format, color_space });
            choose_format(&offered.collect::<Vec<_>>()).map(|best| best.format)
        };
        let hdr = (Format::B8G8R8A8_UNORM, Space::HDR10_ST2084_EXT);
        let srgb = (Format::B8G8R8A8_SRGB, Space::SRGB_NONLINEAR);
        let plain = (Format::R8G8B8A8_UNORM, Space::SRGB_NONLINEAR);
        assert_eq!(chosen(&[hdr, srgb, plain]), Some(plain.0));
        assert_eq!(chosen(&[hdr, srgb]), Some(srgb.0));
        assert_eq!(chosen(&[hdr]), None);
    }

    #[test]
    fn a_queue_has_the_fewest_images_that_are_offered() {
        let counts = |mode| {
            [(2, 0), (2, 2), (4, 8)].map(|(min_image_count, max_image_count)| {
                choose_image_count(&Offer { min_image_count, max_image_count, ..Offer::default() }, mode)
            })
        };
        assert_eq!(counts(Mode::FIFO), [2, 2, 4]);
        assert_eq!(counts(Mode::MAILBOX), [3, 2, 4]);
    }

    #[test]
    fn the_window_decides_the_size_only_where_the_surface_leaves_it_open() {
        let square = |side| Extent2D { width: side, height: side };
        let fixed = Offer { current_extent: square(100), max_image_extent: square(700), ..Offer::default() };
        assert_eq!(choose_extent(&fixed, Size::new(800, 600)), square(100));
        let open = Offer { current_extent: square(u32::MAX), ..fixed };
        assert_eq!(choose_extent(&open, Size::new(800, 600)), Extent2D { width: 700, height: 600 });
    }

    #[test]
    fn without_vsync_the_freest_mode_is_taken() {
        assert_eq!(choose_mode(&[Mode::FIFO, Mode::MAILBOX, Mode::IMMEDIATE], Pacing::Driver), Mode::FIFO);
        assert_eq!(
            choose_mode(&[Mode::FIFO, Mode::IMMEDIATE, Mode::MAILBOX], Pacing::Platform),
            Mode::MAILBOX
        );
        assert_eq!(choose_mode(&[Mode::FIFO, Mode::MAILBOX, Mode::IMMEDIATE], Pacing::Free), Mode::IMMEDIATE);
        assert_eq!(choose_mode(&[Mode::FIFO, Mode::MAILBOX], Pacing::Free), Mode::MAILBOX);
        assert_eq!(choose_mode(&[Mode::FIFO], Pacing::Free), Mode::FIFO);
    }
}
