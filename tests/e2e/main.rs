//! End-to-end tests: the real binary, used as a player or a script would use it.

mod add_ons;
mod battles;
mod bench;
mod building;
mod campaign;
mod circles;
mod command_line;
mod conformance;
mod convert;
mod crash;
mod devices;
mod editor;
mod first_act;
mod graphics;
#[cfg(all(target_os = "linux", feature = "iroh"))]
mod homes;
mod inputs;
mod languages;
mod layers;
#[cfg(target_os = "linux")]
mod libretro;
#[cfg(target_os = "linux")]
mod manual;
mod navigation;
mod online;
mod outputs;
mod pictures;
mod playing;
mod plugins;
mod released;
mod replays;
mod rogue;
mod scripts;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod soak;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
