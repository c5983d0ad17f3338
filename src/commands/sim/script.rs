//! Input scripts: each line is a number of ticks and the buttons held during them.

use std::collections::VecDeque;

use anyhow::{Context, anyhow, bail};
use oxops_sim::{Buttons, PlayerInput};

/// The rest of a script. After its last line nothing is held.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Script(VecDeque<(u32, PlayerInput)>);

impl Script {
    pub(super) fn parse(text: &str) -> anyhow::Result<Self> {
        let mut runs = VecDeque::new();
        for (line, number) in text.split(if text.contains('\n') { '\n' } else { '\r' }).zip(1..) {
            let run = parse_line(line).with_context(|| format!("line {number}"))?;
            runs.extend(run.filter(|&(ticks, _)| ticks > 0));
        }
        Ok(Self(runs))
    }

    pub(super) fn next_input(&mut self) -> PlayerInput {
        let Some((ticks, input)) = self.0.front_mut() else { return PlayerInput::default() };
        // The view is set on a line's first tick only.
        let next = PlayerInput { yaw: input.yaw.take(), pitch: input.pitch.take(), ..*input };
        *ticks -= 1;
        if *ticks == 0 {
            self.0.pop_front();
        }
        next
    }
}

fn parse_line(line: &str) -> anyhow::Result<Option<(u32, PlayerInput)>> {
    let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
    let Some(count) = words.next() else { return Ok(None) };
    let ticks = count.parse().map_err(|_| anyhow!("expected a number of ticks, found {count:?}"))?;
    let mut input = PlayerInput::default();
    for word in words {
        let name = word.to_ascii_uppercase();
        let button = Buttons::all().iter_names().find(|&(known, _)| known == name);
        match (name.split_once('='), button) {
            (Some(("YAW", degrees)), _) => input.yaw = Some(radians(degrees, word)?),
            (Some(("PITCH", degrees)), _) => input.pitch = Some(radians(degrees, word)?),
            (_, Some((_, button))) => input.buttons |= button,
            _ => {
                let known: Vec<_> =
                    Buttons::all().iter_names().map(|(name, _)| name.to_lowercase()).collect();
                bail!("expected yaw=DEGREES, pitch=DEGREES or one of {}, found {word:?}", known.join(" "));
            }
        }
    }
    Ok(Some((ticks, input)))
}

/// Converts in 64 bits and rounds once, as the recorded traces did.
fn radians(degrees: &str, word: &str) -> anyhow::Result<f32> {
    let angle = degrees.parse::<f64>().ok().map(|degrees| degrees.to_radians() as f32);
    angle
        .filter(|angle| angle.is_finite())
        .with_context(|| format!("expected a number of degrees in {word:?}"))
}
