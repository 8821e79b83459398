//! What the screens are made of: the [`Screen`] trait, patches, and the parts that several share.

pub mod card;
mod context;
pub mod fields;
pub mod files;
mod input;
mod options;
pub mod patch;
pub mod python_panel;
mod screen;
#[cfg(test)]
pub mod testing;
pub mod timeline;

pub use context::{Context, Effect, PythonState, Request};
pub use input::{Input, Key};
pub use options::{Control, Hints, Method, Options, Speed, Theme};
pub use screen::{Assets, Dialog, GameStatus, Homework, Screen, ScreenInfo, Signal, Status};

/// The templates and styles of the shared parts.
pub const ASSETS: Assets = Assets {
    markup: &[
        include_str!("elements.html"),
        include_str!("card.html"),
        include_str!("fields.html"),
        include_str!("python_panel.html"),
    ],
    styles: &[
        include_str!("buttons.css"),
        include_str!("card.css"),
        include_str!("table.css"),
        include_str!("timeline.css"),
        include_str!("panels.css"),
        include_str!("python_panel.css"),
        include_str!("listing_focus.css"),
        include_str!("fields.css"),
        include_str!("summary.css"),
    ],
};
