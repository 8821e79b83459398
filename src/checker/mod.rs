//! Decides whether a student's work is right.

pub mod classes;
pub mod mistakes;
pub mod output;
pub mod war;
