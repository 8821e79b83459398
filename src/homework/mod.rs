//! Homework that is handed out: the zip for a course site, and what that site keeps of a student's work.

mod package;
mod site;
#[cfg(test)]
mod tests;

pub use package::Package;
#[cfg(target_arch = "wasm32")]
pub use site::SiteState;
pub use site::{CourseWork, Delivery, Outcome, Sending, SiteRecord};

/// What a homework file holds beside the page itself.
#[derive(Clone, Debug, PartialEq)]
pub struct HomeworkFile {
    /// Without its ending.
    pub name: String,
    /// The parameters that it opens on.
    pub link: String,
    /// A teacher's exercise without its solution, as JSON. It is empty for a built-in task.
    pub exercise: String,
    /// With this, the file is a SCORM package.
    pub package: Option<Package>,
}
