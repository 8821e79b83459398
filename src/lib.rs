//! Cards, and the games War and Old Maid, played one step at a time.
//!
//! A seed gives the very deal that a Python program gets after `random.seed`, so a class can compare
//! its programs with this one.
//!
//! ```
//! use kibitz::games::war::{Pack, Rules, War};
//! use kibitz::games::{Game, Outcome};
//!
//! let mut war = War::deal(Pack::CLASSROOM, Rules::CLASSROOM, 42);
//! assert_eq!(war.values(), [[2, 6, 3, 3, 4, 1], [6, 4, 5, 1, 2, 5]]);
//! assert_eq!(war.play_to_end(), Outcome::Win(1));
//! assert_eq!(war.steps(), 16);
//! ```
//!
//! [`cards`] and [`games`] are the stable interface. They know no language, clock or browser.

#![deny(missing_docs)]
// Native tests leave out `web`, the only caller of some of the page's code.
#![cfg_attr(test, allow(dead_code))]

pub mod cards;
pub mod games;

// The page. All of it but `web` also builds natively, for its tests.
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod app;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod checker;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod homework;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod i18n;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod lessons;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod listings;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod marking;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod plain_text;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod program_file;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod python;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod screens;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod setup;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod simulation;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod tasks;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod ui;

#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod web;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
pub use web::start;

// The unit tests share the helpers of `tests/`, which know this crate by its name.
#[cfg(test)]
extern crate self as kibitz;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod testing;
