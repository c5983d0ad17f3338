//! The window's events, dealt out between the panels, the views and the shortcuts.

use std::collections::BTreeSet;
use std::time::Duration;

use egui::{ImeEvent, Modifiers, PointerButton};
use glam::{Vec2, Vec3};
use oxops_port::window::{Composition, Event, Key, MouseButton, Window};

use crate::chord::{Chord, FLYING_KEYS};
use crate::pick::Pointer;
use crate::viewport::Aspect;
use crate::workspace::{Answer, FileCommand, Workspace};

/// World units a second, and how many times that with Shift.
const FLYING_SPEED: f32 = 140.0;
const HASTE: f32 = 3.0;
/// Points that the panels scroll for a notch of the wheel.
pub(crate) const SCROLL: f32 = 60.0;

/// The state of the keyboard and the mouse.
#[derive(Default)]
pub(crate) struct InputState {
    pixel: Vec2,
    keys: BTreeSet<Key>,
    /// The button that went down in a view, and the number of that view. It has the mouse until that goes up.
    grip: Option<(MouseButton, usize)>,
    /// Whether a text field is showing an input method's unfinished text.
    pub(crate) is_composing: bool,
    /// What egui is to get in its next frame.
    pub(crate) for_panels: Vec<egui::Event>,
    /// Pixels to a point of egui's.
    pub(crate) scale: f32,
}

fn egui_key(key: Key) -> Option<egui::Key> {
    egui::Key::from_name(if key == Key::NumEnter { "Enter".to_owned() } else { format!("{key:?}") }.as_str())
}

impl InputState {
    /// Forgets what is held, for when releases will go elsewhere.
    pub(crate) fn release_all(&mut self, workspace: &mut Workspace) {
        self.keys.clear();
        self.for_panels = vec![egui::Event::ModifiersChanged(Modifiers::NONE)];
        if self.grip.take().is_some() {
            workspace.editor.settle();
        }
    }

    /// Whether the panels must take in what has been typed before this event is handled. A key such as Enter
    /// acts at once, and would otherwise overtake the letters that came before it in the same frame.
    pub(crate) fn would_overtake(&self, event: &Event) -> bool {
        use egui::Event::{Cut, Ime, Key, Paste, Text};
        let is_typed =
            |event| matches!(event, &(Text(_) | Ime(_) | Paste(_) | Cut | Key { pressed: true, .. }));
        matches!(event, Event::Key { down: true, .. }) && self.for_panels.iter().any(is_typed)
    }

    fn modifiers(&self) -> Modifiers {
        let any = |keys: &[Key]| keys.iter().any(|key| self.keys.contains(key));
        let ctrl = any(&[Key::LeftCtrl, Key::RightCtrl, Key::LeftSuper, Key::RightSuper]);
        Modifiers {
            ctrl,
            command: ctrl,
            shift: any(&[Key::LeftShift, Key::RightShift]),
            alt: any(&[Key::LeftAlt, Key::RightAlt]),
            mac_cmd: false,
        }
    }

    fn point(&self) -> egui::Pos2 {
        (self.pixel / self.scale).to_array().into()
    }

    /// The view that has the mouse.
    fn view(&self, workspace: &Workspace, panels: &egui::Context) -> Option<usize> {
        let is_covered = workspace.dialog.is_some()
            || egui::Popup::is_any_open(panels)
            || panels.egui_is_using_pointer()
            || panels.layer_id_at(self.point()).is_some_and(|layer| layer.order != egui::Order::Background);
        let is_shown = |aspect| workspace.editor.maximised.is_none_or(|only| only == aspect);
        let under = workspace
            .editor
            .views
            .iter()
            .position(|view| is_shown(view.aspect) && view.area.contains(self.pixel));
        self.grip.map(|(_, view)| view).or(under.filter(|_| !is_covered))
    }

    fn pointer(&self, workspace: &Workspace, view: usize) -> Pointer {
        let Modifiers { shift, ctrl, .. } = self.modifiers();
        Pointer { shift, ctrl, ..Pointer::new(workspace.editor.views[view], self.pixel) }
    }

    /// Tells the tool where the pointer is, if that or its view has changed.
    pub(crate) fn aim(&self, workspace: &mut Workspace, panels: &egui::Context) {
        match self.view(workspace, panels).map(|view| self.pointer(workspace, view)) {
            Some(pointer) if workspace.editor.hover != Some(pointer) => workspace.editor.point_at(pointer),
            Some(_) => {}
            None => workspace.editor.hover = None,
        }
    }

    pub(crate) fn handle(
        &mut self,
        event: &Event,
        workspace: &mut Workspace,
        panels: &egui::Context,
        window: &dyn Window,
    ) {
        match *event {
            Event::PointerMoved(pixel) => {
                let moved = Vec2::from(pixel) - std::mem::replace(&mut self.pixel, pixel.into());
                match self.grip {
                    Some((MouseButton::Right, view)) => workspace.editor.views[view].look(moved),
                    Some((MouseButton::Middle, view)) => workspace.editor.views[view].pan(moved),
                    _ => {}
                }
                self.for_panels.push(egui::Event::PointerMoved(self.point()));
            }
            Event::MouseButton { button, down } => self.button(button, down, workspace, panels),
            Event::Wheel(notches) => match self.view(workspace, panels) {
                Some(view) if !workspace.editor.is_dragging() => {
                    workspace.editor.views[view].zoom(self.pixel, notches)
                }
                Some(_) => {}
                None => self.for_panels.push(egui::Event::MouseWheel {
                    unit: egui::MouseWheelUnit::Point,
                    delta: egui::vec2(0.0, notches * SCROLL),
                    phase: egui::TouchPhase::Move,
                    source: egui::MouseWheelSource::Wheel,
                    modifiers: Modifiers::NONE,
                }),
            },
            Event::Key { key, down, repeat } => {
                let _ = if down { self.keys.insert(key) } else { self.keys.remove(&key) };
                self.for_panels.push(egui::Event::ModifiersChanged(self.modifiers()));
                self.key(key, (down, repeat), workspace, panels, window);
            }
            Event::Text(ref text) => {
                if self.is_composing {
                    self.compose(&Composition::default());
                }
                self.for_panels.push(egui::Event::Text(text.clone()));
            }
            Event::Composition(ref composition) => self.compose(composition),
            Event::Focus(false) => self.release_all(workspace),
            Event::FileDropped(ref path) => workspace.take_file(path),
            _ => {}
        }
    }

    fn compose(&mut self, Composition { text, selection }: &Composition) {
        self.is_composing = !text.is_empty();
        let preedit = ImeEvent::Preedit { text: text.clone(), active_range_chars: Some(selection.clone()) };
        self.for_panels.push(egui::Event::Ime(preedit));
    }

    fn button(
        &mut self,
        button: MouseButton,
        is_down: bool,
        workspace: &mut Workspace,
        panels: &egui::Context,
    ) {
        match (self.grip, self.view(workspace, panels).filter(|_| is_down)) {
            (Some((held, _)), _) if held == button && !is_down => {
                self.aim(workspace, panels);
                workspace.editor.release();
                self.grip = None;
            }
            (Some(_), _) => {}
            (None, Some(view)) => {
                panels.memory_mut(egui::Memory::stop_text_input);
                self.grip = Some((button, view));
                if button == MouseButton::Left {
                    workspace.editor.press(self.pointer(workspace, view));
                }
            }
            (None, None) => {
                let button = if button == MouseButton::Left {
                    PointerButton::Primary
                } else {
                    PointerButton::Secondary
                };
                self.for_panels.push(egui::Event::PointerButton {
                    pos: self.point(),
                    button,
                    pressed: is_down,
                    modifiers: self.modifiers(),
                });
            }
        }
    }

    fn key(
        &mut self,
        key: Key,
        (is_down, repeat): (bool, bool),
        workspace: &mut Workspace,
        panels: &egui::Context,
        window: &dyn Window,
    ) {
        let modifiers = self.modifiers();
        let chord = Chord { key, ctrl: modifiers.ctrl, shift: modifiers.shift };
        let is_typing = panels.egui_wants_keyboard_input() || egui::Popup::is_any_open(panels);
        let answer = match key {
            Key::Enter | Key::NumEnter if panels.text_edit_focused() || !is_typing => Some(Answer::Yes),
            Key::Escape if !egui::Popup::is_any_open(panels) => Some(Answer::Cancel),
            _ => None,
        };
        if let Some(answer) = answer.filter(|_| workspace.dialog.is_some() && is_down && !modifiers.alt) {
            if !repeat {
                workspace.answer(answer);
            }
        } else if is_down
            && workspace.dialog.is_none()
            && (!is_typing || FileCommand::of_press(chord, &workspace.editor.keyboard).is_some())
        {
            self.aim(workspace, panels);
            workspace.key(chord, repeat);
        } else if let Some(key) = workspace.editor.keyboard.key_at(key) {
            self.for_panels.extend(match key {
                Key::C if is_down && chord.ctrl => Some(egui::Event::Copy),
                Key::X if is_down && chord.ctrl => Some(egui::Event::Cut),
                Key::V if is_down && chord.ctrl => window.clipboard().map(egui::Event::Paste),
                _ => egui_key(key).map(|key| egui::Event::Key {
                    key,
                    physical_key: None,
                    pressed: is_down,
                    repeat,
                    modifiers,
                }),
            });
        }
    }

    /// Moves the view under the pointer, or else the 3D one, by the keys that are held.
    pub(crate) fn fly(&self, workspace: &mut Workspace, panels: &egui::Context, time: Duration) {
        let modifiers = self.modifiers();
        if modifiers.ctrl || workspace.dialog.is_some() || panels.egui_wants_keyboard_input() {
            return;
        }
        let axis = |less, more| f32::from(self.keys.contains(&more)) - f32::from(self.keys.contains(&less));
        let [forward, left, back, right, down, up] = FLYING_KEYS;
        let (across, along, upward) = (axis(left, right), axis(back, forward), axis(down, up));
        let view = self.view(workspace, panels).unwrap_or(Aspect::Perspective as usize);
        let view = &mut workspace.editor.views[view];
        let [right, up, ahead] = view.axes();
        let way = match view.scale() {
            Some(scale) => (right * across + up * along) * 2.0 / scale,
            None => right * across + ahead * along + Vec3::Y * upward,
        };
        view.shift(
            way * FLYING_SPEED * if modifiers.shift { HASTE } else { 1.0 } * time.as_secs_f32().min(0.1),
        );
    }
}
