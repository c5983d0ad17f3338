//! The front end, as `oxops-frontend` sees it.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use libretro_core::{Environment, Language, VfsInterface};
use oxops_backend_std::{Disk, SystemClock, SystemFonts, Udp};
use oxops_frontend::port::audio::Output;
use oxops_frontend::port::clock::{Clock, ManualClock};
use oxops_frontend::port::datagram::Network;
use oxops_frontend::port::files::{FileSystem, UserFolders};
use oxops_frontend::port::fonts::Fonts;
use oxops_frontend::port::gamepad::{GamepadError, Gamepads};
use oxops_frontend::{Display, GamepadBackend, Linked, Platform, Renderer, bundle};

use crate::audio::Speaker;
use crate::files::{self, Vfs};
use crate::pad::Pads;
use crate::video::{Surface, Video};
use crate::window::{Input, RetroWindow};

/// What passes between the front end's callbacks and the game in each frame.
pub(crate) struct Devices {
    pub(crate) video: Rc<Video>,
    pub(crate) input: Rc<Input>,
    pub(crate) pad: Pads,
    pub(crate) speaker: Speaker,
    pub(crate) clock: FrameClock,
}

impl Devices {
    pub(crate) fn new(env: &mut Environment) -> Self {
        Self {
            video: Rc::new(Video::negotiate(env)),
            input: Rc::default(),
            pad: Pads::new(env),
            speaker: Speaker::default(),
            clock: FrameClock::default(),
        }
    }

    /// A front end that has granted a context takes no pixels, so the display has one kind of surface.
    fn display(&self) -> Display {
        let (display, input, video) =
            (Display::new("libretro"), Rc::clone(&self.input), Rc::clone(&self.video));
        let open = move || {
            let window = RetroWindow::new(Rc::clone(&input), Rc::clone(&video));
            (Box::new(window), Box::new(Surface::new(Rc::clone(&video))))
        };
        if self.video.is_software() {
            display.with_pixels(move |_| Ok(open()).map(|(window, surface)| (window as _, surface as _)))
        } else {
            display.with_gl(move |_| Ok(open()).map(|(window, surface)| (window as _, surface as _)))
        }
    }
}

/// Time that passes only with frames, beside the real calendar.
#[derive(Clone, Default)]
pub(crate) struct FrameClock {
    frames: ManualClock,
    calendar: SystemClock,
}

impl Clock for FrameClock {
    fn now(&self) -> Duration {
        self.frames.now()
    }

    fn sleep(&self, duration: Duration) {
        self.frames.sleep(duration);
    }

    fn wall_time(&self) -> SystemTime {
        self.calendar.wall_time()
    }

    fn utc_offset(&self) -> i32 {
        self.calendar.utc_offset()
    }
}

/// It has no background tasks: the front end's file interface is promised only to the thread that it calls on.
#[derive(Clone)]
pub(crate) struct Libretro {
    pub(crate) devices: Rc<Devices>,
    files: Arc<dyn FileSystem>,
    folders: Option<UserFolders>,
    language: Option<&'static str>,
}

impl Libretro {
    pub(crate) fn new(devices: Rc<Devices>, vfs: Option<VfsInterface>, env: &mut Environment) -> Self {
        let saves =
            [env.save_directory(), env.system_directory()].into_iter().flatten().find(|it| !it.is_empty());
        let own = saves.map(|saves| files::absolute(Path::new(&saves)).join("oxops"));
        Self {
            devices,
            files: vfs.map_or_else(|| Arc::new(Disk) as Arc<dyn FileSystem>, |vfs| Arc::new(Vfs(vfs))),
            folders: own.map(|own| UserFolders { settings: own.clone(), data: own }),
            language: match env.language() {
                Some(Language::Japanese) => Some("ja"),
                Some(Language::Korean) => Some("ko"),
                _ => None,
            },
        }
    }
}

impl Platform for Libretro {
    fn displays(&self) -> Vec<Display> {
        vec![self.devices.display()]
    }

    fn clock(&self) -> Box<dyn Clock> {
        Box::new(self.devices.clock.clone())
    }

    fn renderers(&self) -> Vec<(&'static str, Renderer)> {
        self.devices.video.renderer().map(|renderer| ("gl", renderer)).into_iter().collect()
    }

    fn output(&self, _: &str) -> Option<Box<dyn Output>> {
        Some(Box::new(self.devices.speaker.clone()))
    }

    fn gamepads(&self, _: GamepadBackend) -> Result<Box<dyn Gamepads>, GamepadError> {
        Ok(Box::new(self.devices.pad.plug_in()))
    }

    fn file_system(&self) -> Arc<dyn FileSystem> {
        Arc::clone(&self.files)
    }

    fn user_folders(&self) -> Option<UserFolders> {
        self.folders.clone()
    }

    fn home(&self) -> Option<std::path::PathBuf> {
        std::env::home_dir()
    }

    fn network(&self) -> Arc<dyn Network> {
        Arc::new(Udp)
    }

    fn fonts(&self) -> Arc<dyn Fonts> {
        Arc::new(SystemFonts)
    }

    fn languages(&self) -> Vec<String> {
        self.language.into_iter().map(String::from).collect()
    }

    fn linked_plugins(&self) -> Vec<Linked> {
        vec![bundle::SOFTWARE, bundle::COMPASS, bundle::LADDER, bundle::TACTICS]
    }
}
