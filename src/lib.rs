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

pub mod cards;
pub mod games;

// The page's own, and free to change in any release.
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod lab;
