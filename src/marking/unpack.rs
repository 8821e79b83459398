//! Turns the picked files, and the zips among them, into programs or reasons why they are none.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use zip::read::{Config, ZipReadOptions};
use zip::unstable::read::ZipIterable;

use crate::i18n::{Phrase, t};
use crate::program_file;
use crate::ui::files::{FileKind, MAX_FILES, MAX_PICKED_BYTES, PickedFile};

/// A course site's zip, a student's zip in that, and one more.
const MAX_DEPTH: u8 = 3;
/// So much is kept of a text that is no program, in characters.
const MAX_WORDS: usize = 2_000;
/// A student's zip has a smaller allowance than the class, so that it cannot use up the class's.
const FOR_STUDENT: Amount = Amount { files: 2_000, unpacked: 150 << 20, kept: 5 << 20 };
const FOR_CLASS: Amount = Amount { files: MAX_FILES, unpacked: 1_500 << 20, kept: 100 << 20 };

#[derive(Debug)]
pub struct Upload {
    /// No two uploads have the same.
    pub path: String,
    pub contents: Contents,
    /// Tells two versions of a file apart.
    pub checksum: u32,
}

#[derive(Debug, PartialEq)]
pub enum Contents {
    Program(String),
    /// The start of a greeting, a README or an output.
    Words(String),
    /// With the reason.
    Unusable(Phrase),
}

/// Counted by the bytes that are read, since a zip's headers may lie.
#[derive(Clone, Copy, Default)]
struct Amount {
    files: usize,
    unpacked: usize,
    kept: usize,
}

struct TooMuch;

/// An error refuses the whole lot.
pub fn unpack(picked: &[PickedFile]) -> Result<Vec<Upload>, Phrase> {
    let refusal = t!(ReportTooLarge, n = MAX_PICKED_BYTES >> 20, files = MAX_FILES);
    let size: usize = picked.iter().flat_map(|file| &file.bytes).map(Vec::len).sum();
    if size > MAX_PICKED_BYTES {
        return Err(refusal);
    }
    let mut unpacker = Unpacker::new(FOR_CLASS);
    for PickedFile { path, bytes } in picked {
        let checksum = checksum(bytes.as_deref().unwrap_or_default());
        let bytes = bytes.as_deref().ok_or(t!(SubmissionUnreadable));
        let is_zip = FileKind::of(path) == FileKind::Zip;
        let added = match bytes {
            Ok(zip) if is_zip && picked.len() == 1 => unpacker.add_zip(path, "", zip, 1),
            Ok(zip) if is_zip && !path.contains('/') => unpacker.add_apart(FOR_CLASS, path, zip, 1),
            bytes => unpacker.add(path, bytes, checksum, 0),
        };
        added.map_err(|TooMuch| refusal.clone())?;
    }
    let mut copies = BTreeMap::new();
    for upload in &mut unpacker.uploads {
        let copy = copies.entry(upload.path.clone()).and_modify(|copy| *copy += 1).or_insert(1);
        if *copy > 1 {
            upload.path += &format!(" ({copy})");
        }
    }
    Ok(unpacker.uploads)
}

/// The same as a zip has for its entries.
fn checksum(bytes: &[u8]) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum()
}

struct Unpacker {
    uploads: Vec<Upload>,
    used: Amount,
    allowed: Amount,
}

impl Unpacker {
    fn new(allowed: Amount) -> Self {
        Self { uploads: Vec::new(), used: Amount::default(), allowed }
    }

    fn count_unpacked(&mut self, bytes: usize) -> Result<(), TooMuch> {
        self.used.unpacked = self.used.unpacked.saturating_add(bytes);
        if self.used.unpacked > self.allowed.unpacked { Err(TooMuch) } else { Ok(()) }
    }

    fn keep(&mut self, upload: Upload) -> Result<(), TooMuch> {
        let (used, allowed) = (&mut self.used, self.allowed);
        used.files += 1;
        used.kept += upload.path.len();
        if let Contents::Program(text) | Contents::Words(text) = &upload.contents {
            used.kept += text.len();
        }
        self.uploads.push(upload);
        if used.files > allowed.files || used.kept > allowed.kept { Err(TooMuch) } else { Ok(()) }
    }

    fn refuse(&mut self, path: &str, reason: Phrase, checksum: u32) -> Result<(), TooMuch> {
        self.keep(Upload { path: path.into(), contents: Contents::Unusable(reason), checksum })
    }

    /// `depth` is the number of zips around the file.
    fn add(
        &mut self,
        path: &str,
        bytes: Result<&[u8], Phrase>,
        checksum: u32,
        depth: u8,
    ) -> Result<(), TooMuch> {
        let kind = FileKind::of(path);
        let reason = match (kind, bytes) {
            (FileKind::Litter, _) => return Ok(()),
            (FileKind::Other, _) => t!(SubmissionNotPython),
            (_, Err(reason)) => reason,
            (FileKind::Zip, _) if depth == MAX_DEPTH => t!(SubmissionZipTooDeep),
            (FileKind::Zip, Ok(zip)) if zip.len() > kind.max_bytes() => t!(SubmissionZipTooLarge),
            (FileKind::Zip, Ok(zip)) => return self.add_apart(FOR_STUDENT, path, zip, depth + 1),
            (_, Ok(bytes)) => {
                let contents = contents(path, bytes);
                return self.keep(Upload { path: path.into(), contents, checksum });
            }
        };
        self.refuse(path, reason, checksum)
    }

    /// A zip that is past its own allowance is refused alone.
    fn add_apart(
        &mut self,
        allowed: Amount,
        path: &str,
        zip: &[u8],
        depth: u8,
    ) -> Result<(), TooMuch> {
        let mut inner = Self::new(allowed);
        let fits = inner.add_zip(path, &format!("{path}/"), zip, depth).is_ok();
        self.count_unpacked(inner.used.unpacked)?;
        if fits {
            inner.uploads.into_iter().try_for_each(|upload| self.keep(upload))
        } else {
            self.refuse(path, t!(SubmissionZipTooLarge), checksum(zip))
        }
    }

    /// The paths of its entries start with `folder`.
    fn add_zip(&mut self, path: &str, folder: &str, zip: &[u8], depth: u8) -> Result<(), TooMuch> {
        if !self.add_entries(zip, folder, depth)? {
            self.refuse(path, t!(SubmissionDamaged), checksum(zip))
        } else if self.uploads.is_empty() {
            self.refuse(path, t!(SubmissionEmptyZip), checksum(zip))
        } else {
            Ok(())
        }
    }

    /// Says whether the zip's list of files could be read to its end.
    fn add_entries(&mut self, zip: &[u8], folder: &str, depth: u8) -> Result<bool, TooMuch> {
        // Unlike `ZipArchive`, this keeps entries that have the same name.
        let mut list = ZipIterable::try_new(Cursor::new(zip), Config::default());
        let Ok(Ok(entries)) = list.as_mut().map(ZipIterable::files) else { return Ok(false) };
        for entry in entries {
            let Ok(entry) = entry else { return Ok(false) };
            let (is_encrypted, checksum) = (entry.encrypted(), entry.crc32());
            // macOS writes UTF-8 without saying so.
            let name = str::from_utf8(entry.name_raw())
                .map_or_else(|_| entry.name().unwrap_or_default(), Into::into);
            let path = format!("{folder}{}", name.replace('\\', "/"));
            if path.ends_with('/') {
                continue;
            }
            let room = FileKind::of(&path).max_bytes() as u64;
            let mut bytes = Vec::new();
            let is_read = room > 0
                && entry
                    .with_reader(&mut Cursor::new(zip), ZipReadOptions::new())
                    .is_ok_and(|entry| entry.take(room + 1).read_to_end(&mut bytes).is_ok());
            self.count_unpacked(bytes.len())?;
            let bytes = match (is_encrypted, is_read) {
                (true, _) => Err(t!(SubmissionEncrypted)),
                (_, false) => Err(t!(SubmissionDamaged)),
                (_, true) => Ok(&bytes[..]),
            };
            self.add(&path, bytes, checksum, depth)?;
        }
        Ok(true)
    }
}

fn contents(path: &str, bytes: &[u8]) -> Contents {
    let kind = FileKind::of(path);
    let may_be_words = matches!(kind, FileKind::Text | FileKind::WebPage);
    let is_readme = path.rsplit('/').next().unwrap_or(path).to_lowercase().contains("readme");
    let is_cut = kind != FileKind::Notebook && bytes.len() > kind.max_bytes();
    match if is_cut { Err(t!(ProgramTooLong)) } else { program_file::read(path, bytes) } {
        Ok(text) if may_be_words && (is_readme || !text.lines().any(is_statement)) => {
            Contents::Words(text.chars().take(MAX_WORDS).collect())
        }
        Ok(text) => Contents::Program(text),
        // Only an output is so long.
        Err(reason) if may_be_words && (is_readme || reason == t!(ProgramTooLong)) => {
            Contents::Words(String::new())
        }
        Err(reason) => Contents::Unusable(reason),
    }
}

/// Whether the line is Python that neither a letter nor an output would have.
fn is_statement(line: &str) -> bool {
    let line = line.split('#').next().unwrap_or(line).trim();
    match line.split([' ', '(']).next().unwrap_or_default() {
        "def" | "print" => line.contains('('),
        "class" | "for" | "while" | "if" => line.ends_with(':'),
        "from" => line.contains(" import "),
        "import" => line.split([' ', ',']).count() == 2,
        _ => false,
    }
}
