//! A player's inputs. Each packet repeats the last few, so a lost packet loses none.

use std::f32::consts::TAU;

use oxops_sim::bots::SquadOrder;
use oxops_sim::math::wrap;
use oxops_sim::{Buttons, PlayerInput};

use super::Sequence;
use super::bits::{Reader, Writer};
use super::delta::{self, record};

/// The most inputs in a packet.
pub(crate) const REPEATED: usize = 12;
/// Steps in a whole turn. One is a fifth of a pixel through the strongest scope.
const TURN: f32 = 131_072.0;

record! {
    /// What a player does in one tick.
    Input {
        [yaw: 9, pitch: 8]
        [buttons: 5, stick_x: 4, stick_y: 4]
        [
        /// The tick at which the others were shown, less the input's own number, which makes it steady.
        picture: 2,
        /// The life for which it is meant.
        life: 1,
        /// One more than the number of a squad order, or 0 for none.
        order: 1]
    }
}

impl Input {
    pub(crate) fn new(buttons: Buttons, stick: [i8; 2], yaw: f32, pitch: f32) -> Self {
        let [yaw, pitch] = [yaw, pitch].map(|angle| (wrap(angle) * (TURN / TAU)).round() as i32);
        let [stick_x, stick_y] = stick.map(i32::from);
        Self { yaw, pitch, buttons: buttons.bits().into(), stick_x, stick_y, ..Self::default() }
    }

    pub(crate) fn with_order(self, order: Option<SquadOrder>) -> Self {
        Self { order: order.map_or(0, |order| order as i32 + 1), ..self }
    }

    pub(crate) fn to_sim(self) -> PlayerInput {
        let [yaw, pitch] = [self.yaw, self.pitch].map(|steps| Some(wrap(steps as f32 * (TAU / TURN))));
        let buttons = Buttons::from_bits_truncate(self.buttons as u16);
        PlayerInput {
            buttons,
            stick: [self.stick_x as i8, self.stick_y as i8],
            yaw,
            pitch,
            order: SquadOrder::ALL.into_iter().find(|&order| order as i32 + 1 == self.order),
            ..PlayerInput::default()
        }
    }

    pub(crate) fn is_idle(&self) -> bool {
        [self.buttons, self.stick_x, self.stick_y, self.order] == [0; 4]
    }

    /// The same aim, with the hands off the controls.
    pub(crate) fn released(self) -> Self {
        Self { buttons: 0, stick_x: 0, stick_y: 0, order: 0, ..self }
    }
}

/// Writes up to [`REPEATED`] inputs, the oldest first, of which the last has the number `newest`.
pub(crate) fn write<'a>(
    out: &mut Writer,
    newest: Sequence,
    inputs: impl ExactSizeIterator<Item = &'a Input>,
) {
    out.serial(newest);
    out.number(inputs.len() as u32, 3);
    let mut last = Input::default();
    for input in inputs {
        delta::write(out, &last, input);
        last = *input;
    }
}

/// Undoes [`write()`], and gives each input with its number.
pub(crate) fn read(packet: &mut Reader, inputs: &mut Vec<(Sequence, Input)>) -> Option<()> {
    let newest = packet.serial()?;
    let count = packet.number(3).filter(|&count| count as usize <= REPEATED)?;
    inputs.clear();
    for age in (0..count.cast_signed()).rev() {
        let last = inputs.last().map(|&(_, input)| input).unwrap_or_default();
        inputs.push((newest.plus(-age), delta::read(packet, last)?));
    }
    Some(())
}
