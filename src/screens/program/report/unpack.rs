//! Turns the picked files, and the zips among them, into programs or reasons why they are none.

use std::io::{Cursor, Read};

use zip::read::{Config, ZipReadOptions};
use zip::unstable::read::ZipIterable;

use crate::i18n::{Phrase, t};
use crate::program_file;
use crate::ui::files::{
    FileKind, MAX_FILES, MAX_PROGRAMS, MAX_SOURCE_BYTES, MAX_ZIP_BYTES, PickedFile,
};

/// A course site's zip, a student's zip in that, and one more.
const MAX_DEPTH: u8 = 3;
/// A student's own zip that is larger gets a row, so that it does not use up the class's limit.
const MAX_INNER_ZIP_BYTES: usize = 20 << 20;

pub struct Unpacked {
    pub path: String,
    /// Or why there is none.
    pub source: Result<String, Phrase>,
}

/// An error refuses the whole lot.
pub fn unpack(picked: &[PickedFile]) -> Result<Vec<Unpacked>, Phrase> {
    let mut unpacker = Unpacker::default();
    for PickedFile { path, bytes } in picked {
        unpacker.count(FileKind::of(path), bytes.as_ref().map_or(0, Vec::len))?;
        let folder = if picked.len() == 1 { String::new() } else { format!("{path}/") };
        unpacker.add(path, &folder, bytes.as_deref().ok_or(t!(SubmissionUnreadable)), 0)?;
    }
    if unpacker.files.is_empty() { Err(t!(ReportNoFiles)) } else { Ok(unpacker.files) }
}

#[derive(Default)]
struct Unpacker {
    files: Vec<Unpacked>,
    file_count: usize,
    program_count: usize,
    source_bytes: usize,
    zip_bytes: usize,
}

impl Unpacker {
    /// By the bytes that were read, since a zip's headers may lie.
    fn count(&mut self, kind: FileKind, bytes: usize) -> Result<(), Phrase> {
        self.file_count += usize::from(kind != FileKind::Litter);
        if kind == FileKind::Program {
            self.program_count += 1;
            self.source_bytes += bytes;
        } else if kind == FileKind::Zip {
            self.zip_bytes += bytes;
        }
        if self.program_count > MAX_PROGRAMS || self.file_count > MAX_FILES {
            Err(t!(ReportTooMany, programs = MAX_PROGRAMS, files = MAX_FILES))
        } else if self.source_bytes > MAX_SOURCE_BYTES || self.zip_bytes > MAX_ZIP_BYTES {
            Err(t!(ReportTooLarge, programs = MAX_SOURCE_BYTES >> 20, zips = MAX_ZIP_BYTES >> 20))
        } else {
            Ok(())
        }
    }

    /// If the file is a zip, its entries' paths start with `folder`.
    fn add(
        &mut self,
        path: &str,
        folder: &str,
        bytes: Result<&[u8], Phrase>,
        depth: u8,
    ) -> Result<(), Phrase> {
        let source = match (FileKind::of(path), bytes) {
            (FileKind::Litter, _) => return Ok(()),
            (FileKind::Notebook, _) => Err(t!(SubmissionNotebook)),
            (FileKind::WebPage, _) => Err(t!(SubmissionWebPage)),
            (FileKind::Other, _) => Err(t!(SubmissionNotPython)),
            (_, Err(reason)) => Err(reason),
            (FileKind::Program, Ok(bytes)) => program_file::read(path, bytes),
            (FileKind::Zip, Ok(_)) if depth == MAX_DEPTH => Err(t!(SubmissionZipTooDeep)),
            (FileKind::Zip, Ok(bytes)) => {
                let before = self.files.len();
                if !self.add_entries(bytes, folder, depth + 1)? {
                    Err(t!(SubmissionDamaged))
                } else if self.files.len() == before {
                    Err(t!(SubmissionEmptyZip))
                } else {
                    return Ok(());
                }
            }
        };
        self.files.push(Unpacked { path: path.into(), source });
        Ok(())
    }

    /// Says whether the zip's list of files could be read to its end.
    fn add_entries(&mut self, zip: &[u8], folder: &str, depth: u8) -> Result<bool, Phrase> {
        // Unlike `ZipArchive`, this keeps entries that have the same name.
        let mut list = ZipIterable::try_new(Cursor::new(zip), Config::default());
        let Ok(Ok(entries)) = list.as_mut().map(ZipIterable::files) else { return Ok(false) };
        for entry in entries {
            let Ok(entry) = entry else { return Ok(false) };
            let is_encrypted = entry.encrypted();
            // macOS writes UTF-8 without saying so.
            let name = str::from_utf8(entry.name_raw())
                .map_or_else(|_| entry.name().unwrap_or_default(), Into::into);
            let path = format!("{folder}{}", name.replace('\\', "/"));
            if path.ends_with('/') {
                continue;
            }
            let kind = FileKind::of(&path);
            let room = match kind {
                FileKind::Program => MAX_SOURCE_BYTES - self.source_bytes,
                FileKind::Zip => MAX_INNER_ZIP_BYTES,
                _ => 0,
            };
            let mut bytes = Vec::new();
            let is_read = matches!(kind, FileKind::Program | FileKind::Zip)
                && entry
                    .with_reader(&mut Cursor::new(zip), ZipReadOptions::new())
                    .is_ok_and(|entry| entry.take(room as u64 + 1).read_to_end(&mut bytes).is_ok());
            self.count(kind, bytes.len())?;
            let contents = if is_encrypted {
                Err(t!(SubmissionEncrypted))
            } else if !is_read {
                Err(t!(SubmissionDamaged))
            } else if bytes.len() > room {
                Err(t!(SubmissionZipTooLarge, n = MAX_INNER_ZIP_BYTES >> 20))
            } else {
                Ok(&bytes[..])
            };
            self.add(&path, &format!("{path}/"), contents, depth)?;
        }
        Ok(true)
    }
}
