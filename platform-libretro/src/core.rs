//! What each call of the front end's does to the game.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use libretro_core::{
    ControllerDevice, Core, Environment, GameInfo, InputPort, PixelFormat, Runtime, SystemAvInfo, SystemInfo,
    VfsInterface, VfsInterfaceVersion, system_av_info,
};
use oxops_frontend::port::audio::PREFERRED_RATE;
use oxops_frontend::port::clock::Clock;
use oxops_frontend::port::files::spelled;
use oxops_frontend::{Frontend, Game, Next};

use crate::platform::{Devices, Libretro};
use crate::{FRAME_RATE, files, keyboard, log, options, pad, video};

/// A front end sets aside room for states once, so this must hold the largest missions that the menu may lead to.
const MIN_STATE_BYTES: usize = 2 << 20;
/// How much larger than at its start the state of a loaded mission may grow.
const STATE_GROWTH: usize = 8;
const MESSAGE_FRAMES: u32 = 10 * FRAME_RATE;
/// Whatever the settings' file says, the front end has the window and decides how it is drawn in.
const SETTINGS: [&str; 2] = ["graphics.platform=libretro", "graphics.renderer=auto"];

/// The core.
#[derive(Default)]
pub(crate) struct Oxops {
    vfs: Option<VfsInterface>,
    loaded: Option<Loaded>,
}

// SAFETY: the game and its devices are shared by nothing outside this value, so they change threads together, and
// the wrapper lets in one call at a time. The front end makes its context current wherever it calls us.
unsafe impl Send for Oxops {}

struct Loaded {
    /// `None` once the player has left, or the game has failed.
    game: Option<Game>,
    platform: Libretro,
    content: Option<String>,
    state_bytes: usize,
    wants_reset: bool,
}

impl Loaded {
    fn new(
        content: Option<String>,
        vfs: Option<VfsInterface>,
        env: &mut Environment,
    ) -> anyhow::Result<Self> {
        ensure!(env.set_pixel_format(PixelFormat::Xrgb8888), "the front end cannot show 32-bit pictures");
        pad::describe(env);
        keyboard::listen();
        let platform = Libretro::new(Rc::new(Devices::new(env)), vfs, env);
        let mut loaded = Self { game: None, platform, content, state_bytes: 0, wants_reset: false };
        let first_state = loaded.start()?.snapshot().map_or(0, |state| state.len());
        loaded.state_bytes = MIN_STATE_BYTES.max(first_state * STATE_GROWTH);
        Ok(loaded)
    }

    fn start(&mut self) -> anyhow::Result<&mut Game> {
        self.stop();
        let frontend = Frontend::new(self.platform.clone(), &SETTINGS)?;
        Ok(self.game.insert(frontend.start(self.content.as_deref())?))
    }

    fn stop(&mut self) {
        if let Some(mut game) = self.game.take() {
            game.shutdown();
        }
        self.platform.devices.pad.stop_rumble();
    }

    fn frame(&mut self) -> anyhow::Result<Next> {
        if std::mem::take(&mut self.wants_reset) {
            self.start()?;
        }
        let devices = &self.platform.devices;
        match &mut self.game {
            Some(game) if devices.video.can_draw() => {
                devices.clock.sleep(Duration::from_secs(1) / FRAME_RATE);
                Ok(game.frame()?)
            }
            _ => Ok(Next::After(Duration::ZERO)),
        }
    }

    fn reopen_video(&mut self) -> anyhow::Result<Next> {
        if let Some(game) = &mut self.game {
            game.reopen_video().context("cannot draw; set the core option Renderer to Software")?;
        }
        Ok(Next::After(Duration::ZERO))
    }

    /// Does some of the game's work, and asks to be closed if that is the end of it.
    fn work(&mut self, runtime: &mut Runtime, work: fn(&mut Self) -> anyhow::Result<Next>) {
        let devices = Rc::clone(&self.platform.devices);
        // The bindings would catch a panic too, but then call the broken game again in every frame.
        let outcome = devices.video.with_runtime(runtime, || catch_unwind(AssertUnwindSafe(|| work(self))));
        match outcome.unwrap_or_else(|panic| Err(anyhow!("the game has crashed: {}", words_of(&*panic)))) {
            Ok(Next::After(_)) => return,
            Ok(Next::Quit) => {}
            Err(error) => report(runtime, &error),
        }
        self.stop();
        runtime.environment().shutdown();
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        self.stop();
    }
}

fn words_of(panic: &dyn Any) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default()
}

fn report(runtime: &mut Runtime, error: &anyhow::Error) {
    tracing::error!("{error:#}");
    runtime.set_message(format!("oxops: {error:#}"), MESSAGE_FRAMES);
}

/// The mission that the front end's path stands for. One that it has picked in an archive is `ARCHIVE#FILE`.
fn mission_at(game: GameInfo) -> Option<String> {
    let path = game.path.filter(|path| !path.is_empty())?;
    #[cfg(unix)]
    let path = PathBuf::from(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(path.to_bytes()));
    #[cfg(not(unix))]
    let path = PathBuf::from(&*path.to_string_lossy());
    let mut path = spelled(files::absolute(Path::new(&path)));
    let folded = path.to_ascii_lowercase();
    if let Some(end) = [".zip#", ".7z#"].iter().find_map(|mark| Some(folded.find(mark)? + mark.len())) {
        path.replace_range(end - 1..end, "/");
    }
    Some(path)
}

impl Core for Oxops {
    fn system_info(&self) -> SystemInfo {
        unreachable!("`exports` answers this itself")
    }

    fn av_info(&self) -> SystemAvInfo {
        let size = self.loaded.as_ref().map(|loaded| loaded.platform.devices.video.size.get());
        system_av_info(
            video::geometry(size.unwrap_or(options::USUAL_SIZE)),
            FRAME_RATE.into(),
            PREFERRED_RATE.into(),
        )
    }

    fn on_set_environment(&mut self, env: &mut Environment) {
        env.set_support_no_game(true);
        options::declare(env);
        // A front end may call again with a callback that answers less.
        self.vfs = env.vfs_interface(VfsInterfaceVersion::new(files::VERSION)).or(self.vfs);
    }

    fn init(&mut self, env: &mut Environment) {
        log::send_to(Some(env.logger()));
    }

    fn deinit(&mut self) {
        self.loaded = None;
        log::send_to(None);
    }

    fn load_game(&mut self, game: Option<GameInfo>, runtime: &mut Runtime) -> bool {
        self.loaded = None;
        let loaded = Loaded::new(game.and_then(mission_at), self.vfs, &mut runtime.environment());
        self.loaded = loaded.inspect_err(|error| report(runtime, error)).ok();
        self.loaded.is_some()
    }

    fn unload_game(&mut self) {
        self.loaded = None;
    }

    fn set_controller_port_device(&mut self, port: InputPort, device: ControllerDevice) {
        if let Some(loaded) = &self.loaded {
            loaded.platform.devices.pad.set_present(port.as_raw(), device != ControllerDevice::None);
        }
    }

    fn reset(&mut self) {
        if let Some(loaded) = &mut self.loaded {
            loaded.wants_reset = true;
        }
    }

    fn run(&mut self, runtime: &mut Runtime) {
        runtime.poll_input();
        let Some(loaded) = &mut self.loaded else { return };
        let devices = Rc::clone(&loaded.platform.devices);
        if runtime.environment().variables_updated() {
            let size = options::size(&mut runtime.environment());
            if devices.video.size.replace(size) != size {
                runtime.set_geometry(video::geometry(size));
            }
        }
        devices.input.poll(runtime, devices.video.size.get());
        devices.pad.poll(runtime);
        loaded.work(runtime, Loaded::frame);
        devices.video.present(runtime);
        devices.speaker.play(runtime);
    }

    fn hw_context_reset(&mut self, runtime: &mut Runtime) {
        if let Some(loaded) = &mut self.loaded {
            loaded.platform.devices.video.begin_context();
            loaded.work(runtime, Loaded::reopen_video);
        }
    }

    fn hw_context_destroy(&mut self, runtime: &mut Runtime) {
        if let Some(loaded) = &mut self.loaded {
            loaded.platform.devices.video.end_context();
            loaded.work(runtime, Loaded::reopen_video);
        }
    }

    fn serialize_size(&self) -> usize {
        self.loaded.as_ref().map_or(0, |loaded| loaded.state_bytes)
    }

    fn serialize(&self, data: &mut [u8]) -> bool {
        // Even on failure: a front end that rewinds keeps the buffer whatever the answer.
        data.fill(0);
        let state = self.loaded.as_ref().and_then(|loaded| loaded.game.as_ref()?.snapshot());
        state.and_then(|state| data.get_mut(..state.len()).map(|room| room.copy_from_slice(&state))).is_some()
    }

    fn unserialize(&mut self, data: &[u8]) -> bool {
        let Some(Loaded { game: Some(game), wants_reset, .. }) = &mut self.loaded else { return false };
        let restored =
            game.restore(data).inspect_err(|error| tracing::warn!("cannot load the state: {error}"));
        *wants_reset &= restored.is_err();
        restored.is_ok()
    }
}
