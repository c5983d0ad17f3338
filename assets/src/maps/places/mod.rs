//! The ten maps of the first act, and the two for battles. X runs east and Z north; an area is `[west, south, east, north]`.

mod camp;
mod canal;
mod churchyard;
mod city;
mod course;
mod fort;
mod harbour;
mod pass;
mod relay;
mod temple;
mod town;
mod villa;

use super::Map;

/// A map of the free pack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Camp,
    Town,
    Harbour,
    Pass,
    Villa,
    City,
    Churchyard,
    Temple,
    Course,
    Relay,
    Canal,
    Fort,
}

impl Place {
    pub(crate) const BATTLEFIELDS: [Self; 2] = [Self::Canal, Self::Fort];
    pub(crate) const CLASSIC: [Self; 10] = [
        Self::Camp,
        Self::Town,
        Self::Harbour,
        Self::Pass,
        Self::Villa,
        Self::City,
        Self::Churchyard,
        Self::Temple,
        Self::Course,
        Self::Relay,
    ];

    pub(crate) fn build(self) -> Map {
        match self {
            Self::Camp => camp::build(),
            Self::Town => town::build(),
            Self::Harbour => harbour::build(),
            Self::Pass => pass::build(),
            Self::Villa => villa::build(),
            Self::City => city::build(),
            Self::Churchyard => churchyard::build(),
            Self::Temple => temple::build(),
            Self::Course => course::build(),
            Self::Relay => relay::build(),
            Self::Canal => canal::build(),
            Self::Fort => fort::build(),
        }
    }
}
