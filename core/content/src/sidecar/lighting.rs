//! What a sidecar can say of its mission's light. It is only drawn, and only in the modern look.

use serde::{Deserialize, Deserializer, Serialize};

use super::{position, tint, within, yaw};

/// The sun or the moon. What is left out stays as the sky has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sun {
    /// Where it stands, in degrees: 0 is toward +Z, and 90 toward +X.
    #[serde(rename = "yaw", deserialize_with = "some_yaw", skip_serializing_if = "Option::is_none")]
    pub yaw_deg: Option<f32>,
    /// Its height above the horizon, in degrees.
    #[serde(rename = "pitch", deserialize_with = "some_pitch", skip_serializing_if = "Option::is_none")]
    pub pitch_deg: Option<f32>,
    /// Red, green and blue, each from 0 to 1.
    #[serde(deserialize_with = "some_colour", skip_serializing_if = "Option::is_none")]
    pub colour: Option<[f32; 3]>,
    /// 1 is the sun of a fair day, and 0 is none.
    #[serde(deserialize_with = "some_strength", skip_serializing_if = "Option::is_none")]
    pub strength: Option<f32>,
}

impl Sun {
    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// The fog. What is left out stays as the sky has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fog {
    /// Red, green and blue, each from 0 to 1.
    #[serde(deserialize_with = "some_colour", skip_serializing_if = "Option::is_none")]
    pub colour: Option<[f32; 3]>,
    /// The depth at which it begins.
    #[serde(deserialize_with = "some_depth", skip_serializing_if = "Option::is_none")]
    pub start: Option<f32>,
    /// The depth at which it hides everything.
    #[serde(deserialize_with = "some_depth", skip_serializing_if = "Option::is_none")]
    pub end: Option<f32>,
}

impl Fog {
    /// Nothing is drawn beyond this depth, so all fog is complete by then.
    pub const MAX_DISTANCE: f32 = 800.0;

    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// The depths at which it begins and is complete.
    pub fn depths(&self) -> (f32, f32) {
        let end = self.end.unwrap_or(Self::MAX_DISTANCE);
        (self.start.unwrap_or(end / 4.0), end)
    }

    /// Tests that it ends beyond where it begins.
    pub fn check(&self) -> Result<(), String> {
        let (start, end) = self.depths();
        if end - start >= 1.0 {
            return Ok(());
        }
        Err(format!("fog: expected `end` to be at least 1 beyond `start`, found {end} and {start}"))
    }
}

/// A light that stands still, and shines every way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    /// Where it is. A small block round this point glows, and lets its light out.
    #[serde(deserialize_with = "position")]
    pub position: [f32; 3],
    /// Red, green and blue, each from 0 to 1.
    #[serde(default = "Lamp::default_colour", deserialize_with = "tint")]
    pub colour: [f32; 3],
    /// The distance at which its light ends.
    #[serde(default = "Lamp::default_reach", deserialize_with = "reach")]
    pub reach: f32,
    /// At 1, what is beside it is about as bright as in the sun.
    #[serde(default = "Lamp::default_strength", deserialize_with = "strength")]
    pub strength: f32,
}

impl Lamp {
    /// The most lamps that a sidecar may have.
    pub const MAX_COUNT: usize = 1024;

    /// A warm lamp that lights a room.
    pub fn new(position: [f32; 3]) -> Self {
        let (colour, reach, strength) =
            (Self::default_colour(), Self::default_reach(), Self::default_strength());
        Self { position, colour, reach, strength }
    }

    fn default_colour() -> [f32; 3] {
        [1.0, 0.8125, 0.59375]
    }

    fn default_reach() -> f32 {
        120.0
    }

    fn default_strength() -> f32 {
        1.0
    }
}

fn reach<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    within(f32::deserialize(from)?, &(1.0..=Fog::MAX_DISTANCE))
}

fn strength<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    within(f32::deserialize(from)?, &(0.0..=4.0))
}

fn some_strength<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f32>, D::Error> {
    strength(from).map(Some)
}

fn some_yaw<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f32>, D::Error> {
    yaw(from).map(Some)
}

fn some_pitch<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f32>, D::Error> {
    within(f32::deserialize(from)?, &(5.0..=90.0)).map(Some)
}

fn some_colour<'de, D: Deserializer<'de>>(from: D) -> Result<Option<[f32; 3]>, D::Error> {
    tint(from).map(Some)
}

fn some_depth<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f32>, D::Error> {
    within(f32::deserialize(from)?, &(0.0..=Fog::MAX_DISTANCE)).map(Some)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Sidecar;

    #[test]
    fn light_is_read_and_written_back() {
        let text = "[sun]\nyaw = 90\nstrength = 0\n[fog]\nend = 400\n[[lamp]]\nposition = [1, 2, 3]";
        let sidecar = Sidecar::read("a.toml", text.as_bytes()).unwrap();
        assert_eq!(sidecar.sun, Sun { yaw_deg: Some(90.0), strength: Some(0.0), ..Sun::default() });
        assert_eq!(
            (sidecar.fog.depths(), &*sidecar.lamps),
            ((100.0, 400.0), &[Lamp::new([1.0, 2.0, 3.0])][..])
        );
        assert_eq!(Sidecar::read("a.toml", sidecar.write().as_bytes()).unwrap(), sidecar);
    }

    #[test]
    fn impossible_light_is_refused() {
        let crowded = "[[lamp]]\nposition = [0, 0, 0]\n".repeat(Lamp::MAX_COUNT + 1);
        for (text, complaint) in [
            ("[sun]\npitch = -10", "from 5 to 90"),
            ("[sun]\ncolour = [255, 200, 100]", "from 0 to 1"),
            ("[fog]\nstart = 500\nend = 300", "beyond `start`"),
            ("[[lamp]]\nposition = [0, 0, 0]\nreach = nan", "from 1 to 800"),
            (&crowded, "the limit is 1024"),
        ] {
            let problem = format!("{:?}", Sidecar::read("a.toml", text.as_bytes()).unwrap_err());
            assert!(problem.contains(complaint), "{problem}");
        }
    }
}
