//! The plugin of the tests. It offers every table, each with an effect that is easy to see, and panics in the
//! call that its setting `panic_in` names. Its setting `mistake` names a lesser fault.

#![forbid(unsafe_code)]

use oxops_plugin_sdk::ai::{Agent, Ai, Key};
use oxops_plugin_sdk::audio::Speaker;
use oxops_plugin_sdk::console::Console;
use oxops_plugin_sdk::dice::Dice;
use oxops_plugin_sdk::files::Data;
use oxops_plugin_sdk::graphics::Renderer;
use oxops_plugin_sdk::hud::{Canvas, Hud};
use oxops_plugin_sdk::input::Input;
use oxops_plugin_sdk::logic::{Logic, Vocabulary};
use oxops_plugin_sdk::operator::{Operation, Operator, Pose};
use oxops_plugin_sdk::port::audio::{AudioError, Output, Source};
use oxops_plugin_sdk::port::files::{Files, MemoryFiles, Storage};
use oxops_plugin_sdk::port::gamepad::{Button, Family, Gamepads, PadEvent, PadId};
use oxops_plugin_sdk::port::graphics::{
    Frame, Graphics, GraphicsError, GraphicsInfo, MeshDesc, MeshId, NullGraphics, PipelineDesc, PipelineId,
    PixelSurface, Pixels, Resource, TargetDesc, TextureDesc, TextureId, TextureUpdate,
};
use oxops_plugin_sdk::rules::Rules;
use oxops_plugin_sdk::widget::{Scene, Widget};
use oxops_plugin_sdk::{Command, Commands, Error, Host, Plugin, State, Vec3, World, call, export_plugin};

/// The name of the call to panic in.
#[derive(Clone)]
struct Trap(String);

impl Trap {
    fn pass(&self, call: &str) {
        assert!(self.0 != call, "trapped in {call}");
    }
}

struct Testbed {
    trap: Trap,
    mistake: String,
    files: MemoryFiles,
}

impl Plugin for Testbed {
    const ID: &str = "testbed";
    const ABOUT: &str = "For tests";

    fn new(host: &Host) -> Result<Self, Error> {
        let (trap, files) = (Trap(host.setting("panic_in")?.unwrap_or_default()), MemoryFiles::default());
        trap.pass("new");
        files.write("data/Note.txt", b"from the testbed")?;
        Ok(Self { trap, mistake: host.setting("mistake")?.unwrap_or_default(), files })
    }
}

impl Drop for Testbed {
    fn drop(&mut self) {
        self.trap.pass("drop");
    }
}

impl Rules for Testbed {
    fn tick(&self, _: &World, _: &mut State, commands: &mut Commands) {
        commands.push(Command::SetHp { human: 0, hp: 77 });
        self.trap.pass("tick");
    }
}

impl Logic for Testbed {
    fn tick(&self, _: &World, words: &Vocabulary, _: &mut State) -> Result<(), Error> {
        self.trap.pass("logic");
        match self.mistake.as_str() {
            "error" => Err("out of luck".into()),
            "refusal" => call!(words, shove("players", Vec3::UP * f32::NAN)).map(drop),
            _ => Ok(()),
        }
    }
}

impl Ai for Testbed {
    fn drives(&self, _: i32) -> bool {
        self.trap.pass("drives");
        true
    }

    fn think(&self, _: &World, agent: &mut Agent, _: &mut State) {
        self.trap.pass("think");
        agent.roll(2);
        agent.press(Key::Back);
        if self.mistake == "turn" {
            agent.turn(f32::NAN, 0.0);
        }
    }
}

impl Dice for Testbed {
    fn roll(&self, state: &mut State, _: u32, n: u32) -> u32 {
        self.trap.pass("roll");
        state.set(0, state.get::<u32>(0).wrapping_add(7));
        state.get::<u32>(0) % n
    }
}

impl Operator for Testbed {
    fn apply(&self, pose: &mut Pose, operation: &mut Operation) -> bool {
        self.trap.pass("apply");
        pose.position = pose.position + Vec3::UP * operation.parameters().iter().sum();
        operation.memory()[3] += 1;
        operation.age() == 9
    }
}

impl Hud for Testbed {
    fn draw(&self, _: &World, _: u32, canvas: &mut Canvas) {
        self.trap.pass("draw");
        canvas.fill([0.0; 2], [8.0; 2], 0xFF00_FFFF);
        canvas.disc([f32::NAN; 2], f32::INFINITY, 0);
    }
}

impl Widget for Testbed {
    fn draw(&self, _: &World, _: u32, _: &Vocabulary, _: &Scene, _: &mut Canvas) {
        self.trap.pass("widget");
    }
}

impl Console for Testbed {
    const COMMANDS: &[&str] = &["shout"];

    fn run(&self, _: &str, arguments: &str, _: &World, commands: &mut Commands) -> String {
        commands.push(Command::Complete);
        self.trap.pass("run");
        arguments.to_uppercase()
    }
}

impl Data for Testbed {
    fn files(&self) -> &dyn Files {
        self.trap.pass("files");
        &self.files
    }
}

/// A pad that is plugged in with one button down.
struct Pad(Trap, Vec<PadEvent>);

impl Input for Testbed {
    fn open(&self) -> Result<Box<dyn Gamepads>, Error> {
        self.trap.pass("open_input");
        let pad = PadId(3);
        let events = vec![
            PadEvent::Button { pad, button: Button::Start, down: true },
            PadEvent::Connected { pad, family: Family::Nintendo },
        ];
        Ok(Box::new(Pad(self.trap.clone(), events)))
    }
}

impl Gamepads for Pad {
    fn poll_event(&mut self) -> Option<PadEvent> {
        if self.1.is_empty() {
            self.0.pass("poll");
        }
        self.1.pop()
    }
}

impl Speaker for Testbed {
    fn output(&self) -> Box<dyn Output> {
        Box::new(self.trap.clone())
    }
}

impl Output for Trap {
    fn start(&mut self, _: Box<dyn Source>) -> Result<u32, AudioError> {
        self.pass("start");
        Ok(11_025)
    }

    fn is_lost(&mut self) -> bool {
        self.pass("is_lost");
        false
    }
}

/// A renderer that draws nothing.
struct Blind(Trap, NullGraphics);

impl Renderer for Testbed {
    fn open(&self, _: Option<Box<dyn PixelSurface>>) -> Result<Box<dyn Graphics>, GraphicsError> {
        self.trap.pass("open_graphics");
        Ok(Box::new(Blind(self.trap.clone(), NullGraphics::default())))
    }
}

macro_rules! trapped {
    ($($call:ident($($name:ident: $type:ty),*) -> $result:ty;)*) => {$(
        fn $call(&mut self, $($name: $type),*) -> Result<$result, GraphicsError> {
            self.0.pass(stringify!($call));
            self.1.$call($($name),*)
        }
    )*};
}

impl Graphics for Blind {
    fn info(&self) -> GraphicsInfo {
        self.0.pass("info");
        self.1.info()
    }

    fn destroy(&mut self, _: Resource) {
        self.0.pass("destroy");
    }

    trapped! {
        create_mesh(desc: &MeshDesc) -> MeshId;
        create_texture(desc: &TextureDesc) -> TextureId;
        create_target(desc: &TargetDesc) -> TextureId;
        update_texture(id: TextureId, update: &TextureUpdate) -> ();
        create_pipeline(desc: &PipelineDesc) -> PipelineId;
        render(frame: &Frame) -> ();
        read_pixels() -> Pixels;
    }
}

export_plugin!(Testbed: graphics, audio, input, files, rules, logic, ai, dice, operator, hud, widget, console);
