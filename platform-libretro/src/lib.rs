//! oxops as a libretro core.
//!
//! The front end has the loop. Each `retro_run` is a sixtieth of a second to the game, whatever the real time, so
//! fast-forward, slow motion and frame advance all work, and a loaded state goes on as the saved one did.
//!
//! | module | job |
//! | --- | --- |
//! | `exports`, `core` | the C functions, and what each does |
//! | `options` | the core options |
//! | `platform` | the front end, as `oxops-frontend` sees it |
//! | `video`, `audio`, `pad`, `window`, `keyboard`, `keys`, `files`, `log` | one of the front end's services each |

#![allow(unsafe_code, reason = "libretro is a C interface")]

mod audio;
mod core;
mod exports;
mod files;
mod keyboard;
mod keys;
mod log;
mod options;
mod pad;
mod platform;
mod video;
mod window;

const FRAME_RATE: u32 = 60;
