//! Both renderers against the conformance suite, and in a real window.

use oxops_platform_sdl::{SdlWindow, WindowOptions, offscreen_gl};
use oxops_port::graphics::{
    Clear, Frame, Graphics, GraphicsError, Output, Pass, Rect, Size, Validated, VulkanSurface,
};
use oxops_port::window::Window;
use oxops_port::{conformance, pipelines};

use crate::support::child::{self, ONLY_GLES, Screen, tool};
use crate::support::eventually;

const OPTIONS: WindowOptions =
    WindowOptions { title: "picture", size: Size::new(200, 160), fullscreen: false };
/// Neither is black or white in any channel, so a stray gamma conversion would show.
const GROUND: [u8; 3] = [30, 90, 150];
const CORNER: [u8; 3] = [220, 128, 10];

fn gl_window() -> (SdlWindow, Validated) {
    let (window, surface) = SdlWindow::for_gl(&OPTIONS, true).unwrap();
    (window, oxops_backend_gl::open(surface, true).unwrap())
}

fn vulkan_window() -> (SdlWindow, Validated) {
    let (window, surface) = SdlWindow::for_vulkan(&OPTIONS).unwrap();
    (window, oxops_backend_vulkan::open(Some(surface), true).unwrap())
}

fn conforms(mut graphics: Validated) {
    let failures: Vec<_> = conformance::run(&mut graphics).iter().map(ToString::to_string).collect();
    assert!(failures.is_empty(), "{failures:#?}");
    for shaded in [pipelines::LINE, pipelines::CRYSTAL] {
        graphics.create_pipeline(&shaded).unwrap();
    }
}

/// Draws the ground, with the top left quarter in the other colour.
fn draw(graphics: &mut Validated, output: Output) {
    let fill = |viewport, [red, green, blue]: [u8; 3]| {
        let clear_colour = [red, green, blue, 255].map(|channel| f32::from(channel) / 255.0);
        Pass { viewport, clear: Clear::ALL, clear_colour, ..Pass::default() }
    };
    let corner = Rect::from(output.size.at_level(1));
    let passes = &[fill(output.size.into(), GROUND), fill(corner, CORNER)];
    graphics.render(&Frame { output, passes, ..Frame::default() }).unwrap();
}

/// Waits until the X server shows that picture, over the whole window.
fn shows(window: &mut SdlWindow, mut draw: impl FnMut()) {
    eventually("the picture in the window", || {
        while window.poll_event().is_some() {}
        draw();
        let (width, height) = (window.size().width as usize, window.size().height as usize);
        let rgb = tool("import -silent -window picture -depth 8 rgb:-");
        let corners = [0, width - 1, width * (height - 1), width * height - 1];
        rgb.len() == width * height * 3
            && corners.map(|at| &rgb[at * 3..][..3]) == [CORNER, GROUND, GROUND, GROUND]
    });
}

fn survives_resizing((mut window, mut graphics): (SdlWindow, Validated)) {
    for step in 0..100 {
        let size = Size::new(160 + step * 37 % 200, 120 + step * 53 % 150);
        if step % 5 == 0 {
            // As when a user drags the edge: the driver meets the new size before the platform knows it.
            tool(&format!("xdotool search --name ^picture$ windowsize {} {}", size.width, size.height));
        } else {
            window.set_size(size);
        }
        draw(&mut graphics, Output { size: OPTIONS.size, vsync: step / 10 % 2, ..Output::default() });
        eventually("the new size", || window.poll_event().is_none() && window.size() == size);
        draw(
            &mut graphics,
            Output { size, samples: 1 + step % 4, vsync: step / 10 % 2, ..Output::default() },
        );
    }
    shows(&mut window, || draw(&mut graphics, Output { size: Size::new(64, 64), ..Output::default() }));
}

#[test]
fn gl_conforms_with_no_display() {
    child::run_silently(Screen::None, || {
        conforms(oxops_backend_gl::open(offscreen_gl(true).unwrap(), true).unwrap())
    });
}

#[test]
fn gles_conforms_with_no_display() {
    child::run_silently_with(&ONLY_GLES, Screen::None, || {
        let graphics = oxops_backend_gl::open(offscreen_gl(true).unwrap(), true).unwrap();
        assert!(graphics.info().device.contains(", OpenGL ES 3.0"), "{:?}", graphics.info());
        conforms(graphics);
    });
}

#[test]
fn a_window_gets_gles_where_opengl_is_too_old() {
    child::run_silently_with(&ONLY_GLES, Screen::Xvfb, || {
        let (mut window, mut graphics) = gl_window();
        assert!(graphics.info().device.contains(", OpenGL ES 3.0"), "{:?}", graphics.info());
        let output = Output { size: OPTIONS.size, samples: 4, ..Output::default() };
        shows(&mut window, || draw(&mut graphics, output));
    });
}

#[test]
fn vulkan_conforms_with_no_display() {
    child::run_silently(Screen::None, || conforms(oxops_backend_vulkan::open(None, true).unwrap()));
}

#[test]
fn a_gl_window_can_be_resized_a_hundred_times() {
    child::run_silently(Screen::Xvfb, || survives_resizing(gl_window()));
}

#[test]
fn a_vulkan_window_can_be_resized_a_hundred_times() {
    child::run_silently(Screen::Xvfb, || survives_resizing(vulkan_window()));
}

#[test]
fn the_window_can_be_reopened_for_each_kind_of_renderer() {
    child::run_silently(Screen::Xvfb, || {
        for open in [vulkan_window, gl_window, vulkan_window] {
            let (mut window, mut graphics) = open();
            shows(&mut window, || draw(&mut graphics, Output { size: OPTIONS.size, ..Output::default() }));
        }
        let (mut window, mut surface) = SdlWindow::for_pixels(&OPTIONS).unwrap();
        let rgba = [CORNER, GROUND, GROUND, GROUND].map(|[red, green, blue]| [red, green, blue, 0]);
        shows(&mut window, || surface.show(Size::new(2, 2), rgba.as_flattened()).unwrap());
    });
}

/// A window that seems to be minimised now and then, and that may leak a surface.
struct Fickle {
    real: Box<dyn VulkanSurface>,
    asked: std::cell::Cell<u32>,
    leaks: bool,
}

impl Fickle {
    fn open(leaks: bool) -> (SdlWindow, Validated) {
        let (window, real) = SdlWindow::for_vulkan(&OPTIONS).unwrap();
        let surface = Box::new(Self { real, asked: 0.into(), leaks });
        (window, oxops_backend_vulkan::open(Some(surface), true).unwrap())
    }
}

impl VulkanSurface for Fickle {
    fn instance_extensions(&self) -> Result<Vec<String>, GraphicsError> {
        self.real.instance_extensions()
    }

    fn create(&self, instance: u64) -> Result<u64, GraphicsError> {
        if self.leaks {
            self.real.create(instance)?;
        }
        self.real.create(instance)
    }

    fn size(&self) -> Option<Size> {
        let asked = self.asked.replace(self.asked.get() + 1);
        self.real.size().filter(|_| asked % 8 < 5)
    }
}

#[test]
fn vulkan_conforms_in_a_window_that_is_minimised_and_restored() {
    child::run_silently(Screen::Xvfb, || conforms(Fickle::open(false).1));
}

/// Without this, the silence of the other tests could mean that nobody is listening.
#[test]
#[expect(unsafe_code, reason = "it makes a GL call behind the renderer's back")]
fn the_drivers_complaints_are_logged() {
    let Some(log) = child::run(Screen::Xvfb, || {
        drop(Fickle::open(true));
        let surface = offscreen_gl(true).unwrap();
        // SAFETY: this is the signature of `glEnable`.
        let enable: extern "system" fn(u32) = unsafe { std::mem::transmute(surface.load("glEnable")) };
        let _graphics = oxops_backend_gl::open(surface, true).unwrap();
        enable(0);
    }) else {
        return;
    };
    assert!(
        log.contains("logged: Vulkan validation") && log.contains("logged: OpenGL debug output"),
        "{log}"
    );
}
