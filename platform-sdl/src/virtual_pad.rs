//! A pad worked by a script. SDL treats it as hardware, so it tests everything above SDL's drivers.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use oxops_port::gamepad::{Axis, Button};
use sdl2::joystick::Joystick;
use sdl2::{JoystickSubsystem, sys};

use crate::pad_controls::{AXES, BUTTONS};

/// How many steps are read ahead of the game.
const READ_AHEAD: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Plug,
    Unplug,
    Button(Button, bool),
    Axis(Axis, f32),
}

pub(crate) struct VirtualPad {
    steps: Receiver<Step>,
    plugged: Option<Joystick>,
    joysticks: JoystickSubsystem,
}

impl VirtualPad {
    pub(crate) fn new(script: PathBuf) -> Result<Self, String> {
        let joysticks = sdl2::init()?.joystick()?;
        let (sender, steps) = sync_channel(READ_AHEAD);
        // Opening or reading a pipe waits for its writer, and the game must not.
        std::thread::spawn(move || {
            if let Err(problem) = read(&script, &sender) {
                tracing::warn!("pad script {}: {problem}", script.display());
            }
        });
        Ok(Self { steps, plugged: None, joysticks })
    }

    /// Takes the script's next step, if it has come.
    pub(crate) fn step(&mut self) {
        let Ok(step) = self.steps.try_recv() else { return };
        match step {
            Step::Plug => self.plug(),
            Step::Unplug => self.unplug(),
            Step::Button(button, down) => self.set_button(button, down),
            Step::Axis(axis, value) => self.set_axis(axis, value),
        }
        tracing::debug!("virtual pad: {step:?}");
    }

    fn plug(&mut self) {
        self.unplug();
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: the joystick subsystem is running on this thread.
        let index = unsafe { sys::SDL_JoystickAttachVirtual(kind, AXES.len() as _, BUTTONS.len() as _, 0) };
        self.plugged = u32::try_from(index).ok().and_then(|index| self.joysticks.open(index).ok());
        if self.plugged.is_none() {
            tracing::warn!("cannot plug in the virtual pad: {}", sdl2::get_error());
        }
        self.set_axis(Axis::LeftTrigger, 0.0);
        self.set_axis(Axis::RightTrigger, 0.0);
    }

    fn unplug(&mut self) {
        let Some(id) = self.plugged.take().map(|joystick| joystick.instance_id() as i32) else { return };
        // SAFETY: the joystick subsystem is running on this thread, and SDL checks each index.
        unsafe {
            // Its index moves as real pads come and go.
            let mut indices = 0..sys::SDL_NumJoysticks();
            if let Some(index) = indices.find(|&index| sys::SDL_JoystickGetDeviceInstanceID(index) == id) {
                sys::SDL_JoystickDetachVirtual(index);
            }
        }
    }

    fn set_button(&self, button: Button, down: bool) {
        if let Some(&(raw, _)) = BUTTONS.iter().find(|(_, known)| *known == button)
            && let Some(joystick) = self.raw()
        {
            // SAFETY: `plugged` keeps the joystick open, and SDL checks the button's number.
            unsafe { sys::SDL_JoystickSetVirtualButton(joystick, raw as _, down.into()) };
        }
    }

    fn set_axis(&self, axis: Axis, value: f32) {
        // Below the controller API, a trigger travels the whole range of a stick.
        let is_trigger = matches!(axis, Axis::LeftTrigger | Axis::RightTrigger);
        let value = if is_trigger { value * 2.0 - 1.0 } else { value };
        if let Some(&(raw, _, sign)) = AXES.iter().find(|(_, known, _)| *known == axis)
            && let Some(joystick) = self.raw()
        {
            let position = (sign * value * -f32::from(i16::MIN)) as i16;
            // SAFETY: `plugged` keeps the joystick open, and SDL checks the axis's number.
            unsafe { sys::SDL_JoystickSetVirtualAxis(joystick, raw as _, position) };
        }
    }

    fn raw(&self) -> Option<*mut sys::SDL_Joystick> {
        let id = self.plugged.as_ref()?.instance_id();
        // SAFETY: the joystick subsystem is running on this thread.
        Some(unsafe { sys::SDL_JoystickFromInstanceID(id as _) })
    }
}

fn read(script: &Path, sender: &SyncSender<Step>) -> Result<(), String> {
    let file = File::open(script).map_err(|error| error.to_string())?;
    for (number, line) in (1..).zip(BufReader::new(file).lines()) {
        let line = line.map_err(|error| error.to_string())?;
        let steps = parse(&line).ok_or_else(|| {
            format!(
                "line {number}: expected `plug`, `unplug`, `tap BUTTON`, `press BUTTON`, `release BUTTON` \
                 or `axis AXIS VALUE`, found `{line}`"
            )
        })?;
        if steps.into_iter().any(|step| sender.send(step).is_err()) {
            break;
        }
    }
    Ok(())
}

fn parse(line: &str) -> Option<Vec<Step>> {
    let words: Vec<_> = line.split('#').next()?.split_whitespace().collect();
    let button = |name: &str, down| Some(Step::Button(name.parse().ok()?, down));
    Some(match words[..] {
        [] => vec![],
        ["plug"] => vec![Step::Plug],
        ["unplug"] => vec![Step::Unplug],
        ["press", name] => vec![button(name, true)?],
        ["release", name] => vec![button(name, false)?],
        ["tap", name] => vec![button(name, true)?, button(name, false)?],
        ["axis", name, value] => vec![Step::Axis(name.parse().ok()?, value.parse().ok()?)],
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_become_steps() {
        let tap = vec![Step::Button(Button::South, true), Step::Button(Button::South, false)];
        assert_eq!(parse("  tap south # jump\r"), Some(tap));
        assert_eq!(parse("axis left_y -0.5"), Some(vec![Step::Axis(Axis::LeftY, -0.5)]));
        assert_eq!(parse("# nothing"), Some(vec![]));
        assert_eq!(parse("tap nose"), None);
    }
}
