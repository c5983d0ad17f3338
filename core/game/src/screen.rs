//! The state machine of screens: a stack, of which the top one has the input.

use std::any::Any;

use oxops_view::Renderer;
use oxops_view::sound::Focus;

use crate::Context;

/// One thing that fills the window: a menu, a mission, the editor.
pub trait Screen: Any {
    /// A word for the log.
    fn name(&self) -> &'static str;

    /// Handles a frame's input and time, while this is the top screen.
    fn update(&mut self, cx: &mut Context) -> Flow;

    /// Handles a frame's time while other screens lie over this one. `is_seen` says whether its scene is
    /// the one behind them.
    fn idle(&mut self, _cx: &mut Context, _is_seen: bool) {}

    /// Whether it has a 3D scene. The topmost scene is the backdrop of the screens above it.
    fn has_scene(&self) -> bool {
        false
    }

    /// Draws that scene.
    fn draw_scene(&mut self, _cx: &Context, _renderer: &mut Renderer) {}

    /// Draws everything else, while this is the top screen.
    fn draw(&mut self, cx: &Context, renderer: &mut Renderer);

    /// What it wants of the mouse and the keyboard just now.
    fn input_mode(&self) -> InputMode {
        InputMode::Pointer
    }

    /// What the player attends to on it, and so what they hear.
    fn focus(&self) -> Focus {
        Focus::Menu
    }

    /// Whether it deals with files that are dropped on the window, which the game otherwise opens.
    fn takes_dropped_files(&self) -> bool {
        false
    }

    /// Drops whatever it holds of the renderer and the sound device, which are about to be replaced.
    fn release_devices(&mut self, _cx: &mut Context) {}

    /// Asked when the user closes the window. A screen with unsaved work may refuse, and then asks the user.
    fn may_quit(&mut self, _cx: &mut Context) -> bool {
        true
    }

    /// Saves what [`close`](Self::close) would, as the program is put aside and may never come back.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// Called once as it leaves the stack, for whatever reason.
    fn close(&mut self, cx: &mut Context) {
        self.release_devices(cx);
    }
}

/// Where a screen leads.
#[must_use]
pub enum Flow {
    /// Nowhere yet.
    Stay,
    /// To another screen, which leads back to this one.
    Push(Box<dyn Screen>),
    /// To another screen, in place of this one.
    Replace(Box<dyn Screen>),
    /// Back. Leaving the last screen ends the program.
    Pop,
    /// Out of the program.
    Quit,
}

/// What a screen wants of the mouse and the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMode {
    /// A free pointer.
    Pointer,
    /// A free pointer, and typed text.
    Text,
    /// A captured mouse, for looking around.
    Captured,
}

/// The screens, bottom first.
#[derive(Default)]
pub(crate) struct Stack {
    screens: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub(crate) fn top(&self) -> Option<&dyn Screen> {
        self.screens.last().map(Box::as_ref)
    }

    /// The top screen, if it is of this type.
    pub(crate) fn top_as<S: Screen>(&mut self) -> Option<&mut S> {
        (self.screens.last_mut()?.as_mut() as &mut dyn Any).downcast_mut()
    }

    /// The screens of this type from the top down, each with the number of screens up to it.
    pub(crate) fn all_of<S: Screen>(&self) -> impl Iterator<Item = (usize, &S)> {
        let screens = self.screens.iter().enumerate().rev();
        screens.filter_map(|(index, screen)| Some((index + 1, (screen.as_ref() as &dyn Any).downcast_ref()?)))
    }

    pub(crate) fn update(&mut self, cx: &mut Context) {
        let seen = self.screens.iter().rposition(|screen| screen.has_scene());
        let Some((top, covered)) = self.screens.split_last_mut() else { return };
        for (index, screen) in covered.iter_mut().enumerate() {
            screen.idle(cx, seen == Some(index));
        }
        let flow = top.update(cx);
        self.follow(flow, cx);
    }

    pub(crate) fn follow(&mut self, flow: Flow, cx: &mut Context) {
        let (leaving, next) = match flow {
            Flow::Stay => return,
            Flow::Push(screen) => (0, Some(screen)),
            Flow::Replace(screen) => (1, Some(screen)),
            Flow::Pop => (1, None),
            Flow::Quit => (self.screens.len(), None),
        };
        for mut screen in self.screens.drain(self.screens.len().saturating_sub(leaving)..).rev() {
            screen.close(cx);
        }
        self.screens.extend(next);
        if let Some(top) = self.top() {
            tracing::info!("screen: {}", top.name());
        }
    }

    pub(crate) fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        if let Some(screen) = self.screens.iter_mut().rfind(|screen| screen.has_scene()) {
            screen.draw_scene(cx, renderer);
        }
        if let Some(top) = self.screens.last_mut() {
            top.draw(cx, renderer);
        }
    }

    pub(crate) fn release_devices(&mut self, cx: &mut Context) {
        self.screens.iter_mut().for_each(|screen| screen.release_devices(cx));
    }

    pub(crate) fn suspend(&mut self, cx: &mut Context) {
        self.screens.iter_mut().for_each(|screen| screen.suspend(cx));
    }

    /// Leaves screens from the top down until so many are left, and says whether none refused.
    pub(crate) fn leave_down_to(&mut self, count: usize, cx: &mut Context) -> bool {
        while self.screens.len() > count && self.screens.last_mut().is_some_and(|top| top.may_quit(cx)) {
            self.follow(Flow::Pop, cx);
        }
        self.screens.len() <= count
    }
}
