//! Gamepads for oxops, through gilrs.
//!
//! [`GilrsGamepads`] implements the port's [`Gamepads`]. gilrs's own dead zones are off, because the game
//! has its own and the two would add up.

#![forbid(unsafe_code)]

mod layout;
mod translate;

use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Event, EventType, Filter, Gamepad, GamepadId, Gilrs, GilrsBuilder};
use oxops_port::gamepad::{Family, GamepadError, Gamepads, PadEvent, PadId, Rumble};

use crate::layout::Layout;

/// gilrs changes the motors only this often.
const FF_TICK_MS: u32 = 50;

/// Every pad that gilrs can see.
pub struct GilrsGamepads {
    /// The rumble in progress, which stops when it is dropped.
    effect: Option<Effect>,
    gilrs: Gilrs,
}

impl GilrsGamepads {
    /// Starts to watch for pads.
    pub fn new() -> Result<Self, GamepadError> {
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        let mut gilrs = builder.build().map_err(|error| GamepadError::Unavailable(error.to_string()))?;
        let present: Vec<_> = gilrs.gamepads().map(|(id, _)| id).collect();
        for id in present {
            gilrs.insert_event(Event::new(id, EventType::Connected));
        }
        Ok(Self { effect: None, gilrs })
    }
}

impl Gamepads for GilrsGamepads {
    fn poll_event(&mut self) -> Option<PadEvent> {
        loop {
            let filtered = self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs)?;
            // The filter releases only what gilrs's state says is pressed.
            self.gilrs.update(&filtered);
            let gamepad = self.gilrs.gamepad(filtered.id);
            let event = Layout::of(&gamepad).correct(filtered.event);
            let translated = translate::translate(pad_id(filtered.id), event, || greet(gamepad));
            if translated.is_some() {
                return translated;
            }
        }
    }

    fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        self.effect = None;
        let found =
            self.gilrs.gamepads().find(|(id, gamepad)| pad_id(*id) == pad && gamepad.is_ff_supported());
        let Some((id, _)) = found.filter(|_| rumble.milliseconds > 0) else { return };

        let ticks = (rumble.milliseconds.min(u16::MAX.into()) + FF_TICK_MS / 2) / FF_TICK_MS;
        let play_for = Ticks::from_ms(ticks.max(1) * FF_TICK_MS);
        // gilrs plays an effect for two ticks past its end, in which it would begin again.
        let with_delay = Ticks::from_ms(2 * FF_TICK_MS);
        let magnitude = |strength: f32| (strength * f32::from(u16::MAX)) as u16;
        let motor = |kind| BaseEffect {
            kind,
            scheduling: Replay { play_for, with_delay, ..Replay::default() },
            ..Default::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude: magnitude(rumble.heavy) }))
            .add_effect(motor(BaseEffectType::Weak { magnitude: magnitude(rumble.light) }))
            .repeat(Repeat::For(play_for))
            .gamepads(&[id])
            .finish(&mut self.gilrs);
        // It fails only if the pad has just gone, which an event will say.
        self.effect = effect.and_then(|effect| effect.play().map(|()| effect)).ok();
    }
}

fn pad_id(id: GamepadId) -> PadId {
    PadId(usize::from(id) as u32)
}

/// Logs a new pad, and tells its family.
fn greet(gamepad: Gamepad<'_>) -> Family {
    tracing::info!("gamepad plugged in: {}", gamepad.name());
    gamepad.vendor_id().map(Family::of_vendor).unwrap_or_default()
}
