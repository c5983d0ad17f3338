//! What is being pressed, and on which device.

use std::time::Duration;

use glam::Vec2;
use oxops_config::{Config, Input};
use oxops_i18n::Locale;
use oxops_port::gamepad::{Axis, Button, Family, PadEvent, PadId};
use oxops_port::window::{Event, Key, Layout};
use oxops_view::Symbol;

use super::latch::Latch;
use super::look::Look;
use super::navigation::{Navigation, STEPS};
use super::pads::{Pads, shape};
use super::rumble::RumbleState;
use super::touch::{self, Purpose, TouchControls};
use super::{Action, Binding, Device, Holder, Nav};

/// A trigger goes down at the first and comes up at the second, so that a trembling finger holds it.
const TRIGGER_DOWN: f32 = 0.3;
const TRIGGER_UP: f32 = 0.2;
/// A mouse has no button to spare for cancelling a capture, so waiting does it.
const CAPTURE_TIME: Duration = Duration::from_secs(5);
/// These cancel a capture, and pause unless they have another use.
const WAYS_OUT: [Binding; 2] = [Binding::Key(Key::Escape), Binding::Pad(Button::Start)];

/// See [`Controls::prompt_source`].
pub(crate) type PromptSource = (Option<Binding>, Layout, Family, Locale);

/// How a wait for a new binding ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Capture {
    /// This was pressed.
    Bound(Binding),
    /// Esc, the pad's start button or the screen was pressed, or nothing was for five seconds.
    Cancelled,
}

/// The keyboard, the mouse, the pads and fingers, as actions. See the [module's page](super) for the order of calls.
#[derive(Debug)]
pub(crate) struct Controls {
    pub(super) settings: Input,
    /// The keyboard's, as of this frame.
    pub(crate) layout: Layout,
    /// The language in which the mouse's buttons are named.
    pub(crate) locale: Locale,
    /// By action.
    bindings: Vec<Vec<Binding>>,
    pub(super) down: Vec<Binding>,
    /// Those of `down` that were pressed for a menu, and so do not count in play.
    pub(super) spent: Vec<Binding>,
    pressed: Vec<Binding>,
    /// The part of a notch that a smooth wheel has turned.
    wheel: f32,
    device: Option<Device>,
    pub(super) has_focus: bool,
    unplugged: bool,
    capture_left: Option<Duration>,
    capture: Option<Capture>,
    pub(super) pads: Pads,
    pub(crate) touch: TouchControls,
    pub(super) navigation: Navigation,
    pub(super) latch: Latch,
    pub(super) look: Look,
    pub(super) rumbling: RumbleState,
}

impl Controls {
    /// Controls with nothing pressed. A binding that [`check_bindings`](super::check_bindings) would refuse
    /// is left out.
    pub(crate) fn new(config: &Config) -> Self {
        Self::with(&config.input, bindings_in(config))
    }

    /// Controls with the same settings and nothing pressed, for one player's device.
    pub(super) fn only_for(&self, holder: Holder) -> Self {
        let Self { layout, locale, has_focus, .. } = *self;
        let fresh = Self { layout, locale, has_focus, ..Self::with(&self.settings, self.bindings.clone()) };
        match holder {
            Holder::Pad(pad) => Self { pads: self.pads.only(pad), device: Some(Device::Pad), ..fresh },
            Holder::Keys | Holder::Nobody => fresh,
        }
    }

    fn with(settings: &Input, bindings: Vec<Vec<Binding>>) -> Self {
        Self {
            settings: settings.clone(),
            layout: Layout::default(),
            locale: oxops_languages::english(),
            bindings,
            down: Vec::new(),
            spent: Vec::new(),
            pressed: Vec::new(),
            wheel: 0.0,
            device: None,
            has_focus: true,
            unplugged: false,
            capture_left: None,
            capture: None,
            pads: Pads::default(),
            touch: TouchControls::new(settings),
            navigation: Navigation::default(),
            latch: Latch::default(),
            look: Look::default(),
            rumbling: RumbleState::default(),
        }
    }

    /// Takes up changed settings.
    pub(crate) fn configure(&mut self, config: &Config) {
        self.settings = config.input.clone();
        self.bindings = bindings_in(config);
        self.touch.configure(&config.input);
    }

    /// Starts a frame, `elapsed` after the last.
    pub(crate) fn begin_frame(&mut self, elapsed: Duration) {
        self.pressed.clear();
        self.unplugged = false;
        if self.device() != Device::Touch {
            self.set(touch::STICKY, false);
        }
        self.pads.age(elapsed);
        self.navigation.begin_frame(elapsed);
        self.look.hold_stick(self.look_stick(), elapsed, &self.settings);
        if let Some(left) = self.capture_left {
            self.capture_left = left.checked_sub(elapsed);
            self.capture = self.capture_left.is_none().then_some(Capture::Cancelled);
        }
    }

    /// Takes in an event of the window's.
    pub(crate) fn window_event(&mut self, event: &Event) {
        match *event {
            Event::Key { key, down, repeat: false } => self.set(Binding::Key(key), down),
            Event::MouseButton { button, down } => self.set(Binding::Mouse(button), down),
            Event::MouseMoved(counts) => {
                self.device = Some(Device::Mouse);
                self.look.move_mouse(counts.into());
            }
            Event::PointerMoved(_) if self.device != Some(Device::Pad) => self.device = Some(Device::Mouse),
            Event::Wheel(notches) => self.turn_wheel(notches),
            Event::Focus(has_focus) => {
                self.has_focus = has_focus;
                if !has_focus {
                    self.lift_fingers();
                    self.release(|_| true);
                }
            }
            _ => {}
        }
    }

    /// Takes in an event of the pads'. While another window has the focus, their presses are not for us.
    pub(crate) fn pad_event(&mut self, event: PadEvent) {
        match event {
            PadEvent::Connected { pad, family } => self.pads.connect(pad, family),
            PadEvent::Disconnected { pad } => self.unplug(pad),
            PadEvent::Button { pad, button, down } if self.has_focus => {
                if down {
                    self.pick_up(pad);
                }
                if self.pads.in_hand() == Some(pad) {
                    self.set(Binding::Pad(button), down);
                }
            }
            PadEvent::Axis { pad, axis, value } => {
                let is_used = self.pads.set_axis(pad, axis, value);
                if self.has_focus {
                    if is_used {
                        self.pick_up(pad);
                    }
                    self.follow_axis(axis);
                }
            }
            _ => {}
        }
    }

    /// Whether the action was pressed in this frame. Esc and a pad's start button pause unless they have another
    /// use, so that clearing that action's bindings does not lock the player into a mission.
    pub(crate) fn pressed(&self, action: Action) -> bool {
        let is_spare = |binding| self.bindings.iter().all(|bindings| !bindings.contains(&binding));
        self.sources(action).any(|binding| self.was_pressed(binding))
            || action == Action::Pause && WAYS_OUT.into_iter().any(|it| self.was_pressed(it) && is_spare(it))
    }

    /// Whether the action is being held.
    pub(crate) fn held(&self, action: Action) -> bool {
        self.sources(action).any(|binding| self.is_down(binding))
    }

    /// The same, but for what has been down since a menu.
    pub(super) fn held_in_play(&self, action: Action) -> bool {
        let counts = |binding| action.is_continuous() || !self.spent.contains(&binding);
        self.sources(action).any(|binding| self.is_down(binding) && counts(binding))
    }

    /// Whether this very key or button went down in this frame, whatever it is bound to.
    pub(crate) fn was_pressed(&self, binding: Binding) -> bool {
        self.pressed.contains(&binding)
    }

    /// Whether this very key or button is down.
    pub(crate) fn is_down(&self, binding: Binding) -> bool {
        self.down.contains(&binding)
    }

    /// Whether the left or the right of a pair of modifier keys is down.
    pub(crate) fn holds_either(&self, keys: [Key; 2]) -> bool {
        keys.into_iter().any(|key| self.is_down(Binding::Key(key)))
    }

    /// From -1 to 1, which way a pair of opposite actions is being held.
    pub(crate) fn axis(&self, less: Action, more: Action) -> f32 {
        f32::from(self.held(more)) - f32::from(self.held(less))
    }

    /// The stick that moves, rightwards and forwards, with a length of at most 1.
    pub(crate) fn move_stick(&self) -> Vec2 {
        let pad = shape(self.stick(self.settings.swap_sticks), self.settings.move_dead_zone, 1.0);
        self.touch_stick(Purpose::Move, 1.0).unwrap_or(pad)
    }

    /// The stick that looks, rightwards and upwards, with a length of at most 1.
    pub(crate) fn look_stick(&self) -> Vec2 {
        let Input { swap_sticks, look_dead_zone, look_curve, .. } = self.settings;
        let pad = shape(self.stick(!swap_sticks), look_dead_zone, look_curve);
        self.touch_stick(Purpose::Look, look_curve).unwrap_or(pad)
    }

    /// Whether anything is held down or tilted.
    pub(crate) fn is_touched(&self) -> bool {
        !self.down.is_empty() || self.move_stick() != Vec2::ZERO || self.look_stick() != Vec2::ZERO
    }

    /// This frame's steps for a menu.
    pub(crate) fn navigation(&self) -> &[Nav] {
        &self.navigation.steps
    }

    /// Whether the pad being played with was unplugged in this frame.
    pub(crate) fn pad_was_unplugged(&self) -> bool {
        self.unplugged
    }

    /// The device last used.
    pub(crate) fn device(&self) -> Device {
        self.device.unwrap_or(Device::Keyboard)
    }

    /// What the action is bound to.
    pub(crate) fn bindings(&self, action: Action) -> &[Binding] {
        &self.bindings[action as usize]
    }

    /// A binding's name, as printed on the keyboard or on the pad in hand.
    pub(crate) fn label(&self, binding: Binding) -> String {
        binding.label(&self.layout, self.pads.family(), self.locale)
    }

    /// What to press for an action, on the device last used if it is bound there; `-` if it is not bound.
    /// What a touch screen has no button for is in the pause menu.
    pub(crate) fn prompt(&self, action: Action) -> String {
        let is_right = match action {
            _ if self.device() == Device::Touch => return self.label(Binding::Touch(action)),
            _ if self.device() != Device::Pad || self.is_on_device(action) => None,
            Action::Forward | Action::Back | Action::Left | Action::Right => Some(self.settings.swap_sticks),
            Action::TurnUp | Action::TurnDown | Action::TurnLeft | Action::TurnRight => {
                Some(!self.settings.swap_sticks)
            }
            _ => None,
        };
        match is_right {
            Some(is_right) => {
                if is_right { Symbol::RightStick } else { Symbol::LeftStick }.character().into()
            }
            None => self.prompt_among(self.bindings(action).iter().copied()),
        }
    }

    /// The [prompt](Self::prompt) for each action. A pad has no button for the objectives, which are in the pause menu.
    pub(crate) fn key_names(&self) -> oxops_view::KeyNames {
        let is_in_the_menu = |action| action == Action::Objectives && !self.is_on_device(action);
        let prompt = |action| self.prompt(if is_in_the_menu(action) { Action::Pause } else { action });
        Action::all().map(|action| (<&str>::from(action), prompt(action))).collect()
    }

    /// Whether the device last used has a button for an action.
    pub(crate) fn is_on_device(&self, action: Action) -> bool {
        match self.device() {
            Device::Touch => touch::symbol_of(action).is_some(),
            _ => self.bindings(action).iter().any(|binding| !self.is_elsewhere(*binding)),
        }
    }

    /// All that decides the [prompt](Self::prompt) for an action, so that the text need not be made in every frame.
    pub(crate) fn prompt_source(&self, action: Action) -> PromptSource {
        let touched = (self.device() == Device::Touch).then_some(Binding::Touch(action));
        let binding = touched.or_else(|| self.nearest(self.bindings(action).iter().copied()));
        (binding, self.layout, self.pads.family(), self.locale)
    }

    /// What to press for a step in a menu, on the device last used.
    pub(crate) fn nav_prompt(&self, step: Nav) -> String {
        self.prompt_among(STEPS.into_iter().filter(|(_, known)| *known == step).map(|(binding, _)| binding))
    }

    /// Keeps the next press for [`Controls::take_capture`]. It does nothing else.
    pub(crate) fn start_capture(&mut self) {
        self.navigation.stop_repeating();
        self.capture = None;
        self.capture_left = Some(CAPTURE_TIME);
    }

    /// How the capture ended, once it has.
    pub(crate) fn take_capture(&mut self) -> Option<Capture> {
        self.capture.take()
    }

    /// Drops what has been gathered for the simulation. Call it after the events of each frame that begins
    /// without the player in control, so that the click that closes a menu does not also fire.
    pub(crate) fn discard(&mut self) {
        self.spent.clone_from(&self.down);
        self.latch.forget();
        self.look = Look::default();
    }

    /// Whether it zooms for as long as it is held, where the simulation's own button toggles.
    fn holds_zoom(&self, binding: Binding) -> bool {
        let is_held = match binding {
            Binding::LeftTrigger | Binding::RightTrigger => self.settings.hold_to_zoom,
            Binding::Key(_) | Binding::Mouse(_) => self.settings.hold_mouse_to_zoom,
            _ => false,
        };
        is_held && self.bindings(Action::Zoom).contains(&binding)
    }

    /// The keyboard and the mouse are used together, so they count as one device here.
    pub(crate) fn is_elsewhere(&self, binding: Binding) -> bool {
        (binding.device() == Device::Pad) != (self.device() == Device::Pad)
    }

    fn prompt_among(&self, bindings: impl Iterator<Item = Binding>) -> String {
        self.nearest(bindings).map_or_else(|| "-".to_owned(), |binding| self.label(binding))
    }

    /// The first on the device last used.
    fn nearest(&self, bindings: impl Iterator<Item = Binding>) -> Option<Binding> {
        bindings.min_by_key(|binding| self.is_elsewhere(*binding))
    }

    /// All that works an action.
    fn sources(&self, action: Action) -> impl Iterator<Item = Binding> {
        self.bindings(action).iter().copied().chain([Binding::Touch(action.on_touch())])
    }

    fn touch_stick(&self, stick: Purpose, curve: f32) -> Option<Vec2> {
        Some(shape(self.touch.tilt(stick), touch::DEAD_ZONE, curve)).filter(|tilt| *tilt != Vec2::ZERO)
    }

    pub(super) fn pick_up_touch(&mut self) {
        self.device = Some(Device::Touch);
        if self.capture_left.take().is_some() {
            self.capture = Some(Capture::Cancelled);
        }
    }

    fn stick(&self, right: bool) -> Vec2 {
        if self.has_focus { self.pads.sticks()[usize::from(right)] } else { Vec2::ZERO }
    }

    pub(super) fn set(&mut self, binding: Binding, down: bool) {
        if down == self.is_down(binding) {
            return;
        }
        if down {
            self.down.push(binding);
            self.device = Some(binding.device());
        } else {
            self.down.retain(|other| *other != binding);
            self.spent.retain(|other| *other != binding);
        }
        if down && self.capture_left.take().is_some() {
            let cancels = WAYS_OUT.contains(&binding);
            self.capture = Some(if cancels { Capture::Cancelled } else { Capture::Bound(binding) });
            self.spent.push(binding);
            return;
        }
        self.navigation.set(binding, down);
        self.pressed.extend(down.then_some(binding));
        self.tell_latch(binding, down);
    }

    /// Keeps a press or a release for the simulation.
    pub(super) fn tell_latch(&mut self, binding: Binding, down: bool) {
        let holds_zoom = self.holds_zoom(binding);
        if holds_zoom {
            self.latch.zoom_wanted = Some(down);
        }
        if down {
            for action in Action::all() {
                if self.sources(action).any(|source| source == binding)
                    && !(holds_zoom && action == Action::Zoom)
                {
                    self.latch.press(action);
                }
            }
        }
    }

    fn release(&mut self, which: impl Fn(Binding) -> bool) {
        while let Some(binding) = self.down.iter().copied().find(|binding| which(*binding)) {
            self.set(binding, false);
        }
        self.navigation.stop_repeating();
    }

    fn turn_wheel(&mut self, notches: f32) {
        self.wheel += notches;
        if self.wheel.abs() >= 1.0 {
            let binding = if self.wheel > 0.0 { Binding::WheelUp } else { Binding::WheelDown };
            self.wheel = 0.0;
            self.set(binding, true);
            self.set(binding, false);
        }
    }

    fn unplug(&mut self, pad: PadId) {
        if self.pads.disconnect(pad) {
            self.unplugged |= self.device == Some(Device::Pad);
            self.release(|binding| binding.device() == Device::Pad);
            self.navigation.set_stick(Vec2::ZERO);
        }
    }

    fn pick_up(&mut self, pad: PadId) {
        self.device = Some(Device::Pad);
        if self.pads.pick_up(pad) {
            self.release(|binding| binding.device() == Device::Pad);
        }
    }

    fn follow_axis(&mut self, axis: Axis) {
        let trigger = match axis {
            Axis::LeftTrigger => Binding::LeftTrigger,
            Axis::RightTrigger => Binding::RightTrigger,
            _ if self.capture_left.is_some() => return,
            _ => return self.navigation.set_stick(self.stick(self.settings.swap_sticks)),
        };
        let threshold = if self.is_down(trigger) { TRIGGER_UP } else { TRIGGER_DOWN };
        self.set(trigger, self.pads.axis(axis) > threshold);
    }
}

fn bindings_in(config: &Config) -> Vec<Vec<Binding>> {
    let mut all: Vec<Vec<_>> =
        Action::all().map(|action| action.bindings(config).flatten().collect()).collect();
    // Settings that are older than these actions may have given their keys to something else.
    let spares = [Key::V, Key::B, Key::H, Key::N, Key::J].map(Binding::Key);
    for (action, usual) in [(Action::Use, Binding::Key(Key::F)), (Action::Crouch, Binding::Key(Key::C))] {
        let users = |binding: &Binding| all.iter().filter(|bindings| bindings.contains(binding)).count();
        if let Some(spare) = spares.into_iter().find(|spare| users(&usual) > 1 && users(spare) == 0) {
            all[action as usize].iter_mut().filter(|it| **it == usual).for_each(|it| *it = spare);
        }
    }
    all
}
