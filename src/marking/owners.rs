//! Whose a file is, by the names that course sites give to what they download.

use std::collections::BTreeMap;

use itertools::Itertools;

/// Stands between a student's number and their files in Moodle's zips.
pub const MOODLE_MARK: &str = "_assignsubmission_";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Moodle,
    Canvas,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    /// As the site writes it, or else the path of the file or the folder.
    pub name: String,
    /// The number by which the site knows the student in this assignment.
    pub id: Option<(Site, u64)>,
}

/// For each path its owner, and its path among the owner's files.
pub fn owners<'a>(paths: &[&'a str], by_folder: bool) -> Vec<(Owner, &'a str)> {
    let is_canvas = are_from_canvas(paths);
    let of_site = |path| {
        in_moodle(path).or_else(|| in_canvas(path).filter(|_| is_canvas).map(|found| found.0))
    };
    let root = common_folder(paths.iter().copied().filter(|path| of_site(path).is_none()));
    let plain = |path: &'a str| {
        let (name, file) = match path[root..].split_once('/') {
            Some(parts) if by_folder => parts,
            _ => (path, path.rsplit('/').next().unwrap_or(path)),
        };
        (Owner { name: name.into(), id: None }, file)
    };
    paths.iter().map(|path| of_site(path).unwrap_or_else(|| plain(path))).collect()
}

/// The length of the folders that all the paths start with.
fn common_folder<'a>(mut paths: impl Iterator<Item = &'a str>) -> usize {
    let folder_of = |path: &'a str| &path[..path.rfind('/').map_or(0, |end| end + 1)];
    let mut folder = folder_of(paths.next().unwrap_or_default());
    for path in paths {
        while !path.starts_with(folder) {
            folder = folder_of(&folder[..folder.len() - 1]);
        }
    }
    folder.len()
}

fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// `Name_4_assignsubmission_file/war.py`, with `_` or `_/` in the place of `/` in other downloads.
fn in_moodle(path: &str) -> Option<(Owner, &str)> {
    let (before, after) = path.split_once(MOODLE_MARK)?;
    let (name, id) = before.rsplit('/').next()?.rsplit_once('_')?;
    let file = after.split_once(['/', '_'])?.1.trim_start_matches('/');
    Some((Owner { name: name.into(), id: Some((Site::Moodle, number(id)?)) }, file))
}

/// `lastfirst_LATE_userId_attachmentId_war.py`, or `lastfirst_userId_text.html` for online text.
/// It also gives the attachment's id.
fn in_canvas(path: &str) -> Option<((Owner, &str), Option<u64>)> {
    let starts = [0].into_iter().chain(path.match_indices('/').map(|(end, _)| end + 1));
    starts.into_iter().find_map(|start| {
        let (name, rest) = path[start..].split_once('_')?;
        let (user, rest) = rest.strip_prefix("LATE_").unwrap_or(rest).split_once('_')?;
        let (attachment, file) = match rest.split_once('_') {
            Some((attachment, file)) => (Some(number(attachment)?), file),
            None => (None, Some(rest).filter(|&file| file == "text.html")?),
        };
        let owner = Owner { name: name.into(), id: Some((Site::Canvas, number(user)?)) };
        (!name.contains(|c: char| c == '/' || c.is_uppercase()))
            .then_some(((owner, file), attachment))
    })
}

/// Plain files such as `task_2_1_ana.py` have Canvas's form too. In Canvas, though, a user's id has
/// one name and an attachment's id has one file.
fn are_from_canvas(paths: &[&str]) -> bool {
    let (mut names, mut files) = (BTreeMap::new(), BTreeMap::new());
    paths.iter().filter_map(|path| in_canvas(path)).all(|((owner, file), attachment)| {
        let file = (owner.id, file.split('/').take(1).join(""));
        *names.entry(owner.id).or_insert(owner.name.clone()) == owner.name
            && attachment.is_none_or(|id| *files.entry(id).or_insert(file.clone()) == file)
    })
}
