//! What the tests of marking and of the report share.

mod files;
mod returning;
mod stand_ins;

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Class;
use crate::ui::files::PickedFile;

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn picked(path: &str, bytes: impl Into<Vec<u8>>) -> PickedFile {
    PickedFile { path: path.into(), bytes: Some(bytes.into()) }
}

/// A download from a real Moodle, which is not part of the repository.
pub fn real_download(name: &str) -> Option<PickedFile> {
    let bytes = std::fs::read(format!("../shared/cases/moodle/{name}"));
    let bytes = bytes.inspect_err(|_| println!("skipped: there is no {name}")).ok()?;
    Some(picked(name, bytes))
}

/// Each path holds a program of its own.
fn class_of(paths: &[&str]) -> Class {
    let files = paths.iter().map(|path| picked(path, format!("print({})", path.len())));
    Class::open(&files.collect::<Vec<_>>()).unwrap()
}
