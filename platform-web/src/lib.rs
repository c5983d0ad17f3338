//! oxops in a browser.
//!
//! The scripts in `page` have the loop and speak to the browser. This half turns what they say into the port's
//! traits. Each module here and the script of the same name call one another.
//!
//! | module | job |
//! | --- | --- |
//! | `game`, `platform` | starting and running the game; the browser, as `oxops-frontend` sees it |
//! | `input`, `pads`, `sound`, `video` | one kind of device each |
//! | `store`, `load` | the user's files; the pack and the fonts, as they arrive |
//! | `invites` | joining a game, by the module of the crate in `invites/` |
//! | `checks` | what the desktop's commands can prove of a build, for tests and benchmarks |

#![cfg(target_family = "wasm")]
#![allow(unreachable_pub, reason = "what the page calls must be public")]

mod checks;
mod game;
mod input;
mod invites;
mod load;
mod pads;
mod platform;
mod sound;
mod store;
mod video;
