//! The lessons' Python.

pub mod literal;
