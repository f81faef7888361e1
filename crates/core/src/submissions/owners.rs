//! Whose each file is, by the names that course sites give.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::is_code;
use super::{HandedIn, Owner};
use crate::grade::stem_and_ending;

/// What a teacher keeps beside the submissions, or a course site adds to them.
const NOBODYS: [&str; 9] = ["txt", "md", "csv", "tsv", "xlsx", "xls", "json", "html", "ini"];

/// What a name at the top of the class says.
struct Claim {
    owner: Owner,
    /// The student's own name for the file. Empty for a folder that the site has made.
    file: String,
    /// Canvas's id of the file, which is greater for a later one.
    number: u64,
}

/// Each student's files, by the student's own paths.
pub fn by_owner(mut files: Vec<HandedIn>) -> Vec<(Owner, Vec<HandedIn>)> {
    files.sort_by(|a, b| a.path.cmp(&b.path));
    while let Some(length) = wrapper_of(&files) {
        files.iter_mut().for_each(|it| drop(it.path.drain(..length)));
    }
    let mut tops: BTreeMap<String, Vec<HandedIn>> = BTreeMap::new();
    for file in files {
        tops.entry(top_of(&file.path).into()).or_default().push(file);
    }
    let is_canvas = is_canvas(tops.keys());
    let mut claims: Vec<(Claim, Vec<HandedIn>)> = Vec::new();
    let mut loose = BTreeMap::new();
    for (top, files) in tops {
        // On Canvas a student chooses the end of the name, and could make that look like another's on Moodle.
        let claim = canvas(&top).map_or_else(|| moodle(&top), |claim| is_canvas.then_some(claim));
        match claim {
            Some(claim) => claims.push((claim, files)),
            None => drop(loose.insert(top, files)),
        }
    }
    // A file that was sent again replaces the earlier one.
    claims.sort_by_key(|it| it.0.number);
    let mut students: BTreeMap<String, (Owner, BTreeMap<String, Vec<HandedIn>>)> = BTreeMap::new();
    for (Claim { owner, file, .. }, mut files) in claims {
        let key = if file.is_empty() { top_of(&files[0].path).into() } else { file.clone() };
        for it in &mut files {
            let rest = &it.path[top_of(&it.path).len()..];
            it.path = [&file, rest].concat().trim_start_matches('/').into();
        }
        let student = students.entry(owner.id.clone()).or_default();
        student.0 = Owner { is_late: owner.is_late || student.0.is_late, ..owner };
        student.1.insert(key, files);
    }
    let mut all: Vec<(Owner, Vec<HandedIn>)> = Vec::new();
    all.extend(students.into_values().map(|it| (it.0, it.1.into_values().flatten().collect())));
    all.sort_by(|a, b| a.0.name.cmp(&b.0.name));
    all.extend(by_their_own_names(loose));
    all
}

fn top_of(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// The length of the name of a folder or zip that holds the whole class, with its slash.
fn wrapper_of(files: &[HandedIn]) -> Option<usize> {
    let (top, _) = files.first()?.path.split_once('/')?;
    let holds_all = files.iter().all(|it| it.path.split_once('/').is_some_and(|it| it.0 == top));
    (holds_all && moodle(top).or_else(|| canvas(top)).is_none()).then_some(top.len() + 1)
}

/// `Ann Lee_1234_assignsubmission_file_`, with or without the file's name after it.
fn moodle(top: &str) -> Option<Claim> {
    let (who, rest) = top.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|it| is_number(it.1))?;
    let owner = Owner { id: id.into(), name: name.into(), is_late: false };
    // The first word is the kind of submission, such as `file` or `onlinetext`.
    Some(Claim { owner, file: rest.split_once('_').map_or("", |it| it.1).into(), number: 0 })
}

/// `leeann_LATE_1234_56789_astar-2.py`, or `leeann_1234_text.html` for what was typed into the site.
fn canvas(top: &str) -> Option<Claim> {
    let words: Vec<&str> = top.split('_').collect();
    let at = (1..words.len()).find(|&at| is_number(words[at]))?;
    let (number, file) = match &words[at + 1..] {
        [page @ ("text.html" | "link.html")] => (0, page.to_string()),
        [number, file @ ..] if is_number(number) && !file.is_empty() => {
            (number.parse().ok()?, without_copy_number(&file.join("_")))
        }
        _ => return None,
    };
    let is_late = at > 1 && words[at - 1].eq_ignore_ascii_case("late");
    let name = words[..at - usize::from(is_late)].join("_");
    let name = if name.is_empty() { words[at].into() } else { name };
    Some(Claim { owner: Owner { id: words[at].into(), name, is_late }, file, number })
}

/// `lab_1_2024_ann.py` looks like Canvas's too. But there an id has one name, a file has its own id, and a
/// class has more than one name.
fn is_canvas<'a>(tops: impl Iterator<Item = &'a String>) -> bool {
    let claims: Vec<Claim> = tops.filter_map(|it| canvas(it)).collect();
    let (mut names, mut numbers) = (BTreeMap::new(), BTreeSet::new());
    let is_consistent = claims.iter().all(|Claim { owner, number, .. }| {
        let is_new = *number == 0 || numbers.insert((&owner.id, number));
        is_new && *names.entry(&owner.id).or_insert(&owner.name) == &owner.name
    });
    let different: BTreeSet<String> = names.values().map(|it| it.to_lowercase()).collect();
    let is_one_for_all =
        different.len() == 1 && (claims.len() > 3 || names.keys().all(|it| it.len() <= 2));
    is_consistent && !is_one_for_all
}

fn without_copy_number(file: &str) -> String {
    let (stem, ending) = file.rsplit_once('.').unwrap_or((file, ""));
    match stem.rsplit_once('-') {
        Some((own, copy)) if is_number(copy) && copy.len() <= 2 && !own.is_empty() => {
            format!("{own}.{ending}")
        }
        _ => file.into(),
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

/// Each folder, archive and program is a student's. Another file goes with the program of the same stem.
fn by_their_own_names(tops: BTreeMap<String, Vec<HandedIn>>) -> Vec<(Owner, Vec<HandedIn>)> {
    let mut by_stem: BTreeMap<String, Vec<(String, Vec<HandedIn>)>> = BTreeMap::new();
    for (top, files) in tops {
        let (stem, ending) = stem_and_ending(&top);
        let is_folder = files[0].path != top && ending != "zip";
        by_stem.entry(if is_folder { &top } else { stem }.into()).or_default().push((top, files));
    }
    let mut all = Vec::new();
    for (stem, tops) in by_stem {
        let (mut programs, rest): (Vec<_>, Vec<_>) =
            tops.into_iter().partition(|(top, files)| files[0].path != *top || is_code(&files[0]));
        let rest: Vec<HandedIn> = rest.into_iter().flat_map(|it| it.1).collect();
        let is_nobodys = |it: &HandedIn| NOBODYS.contains(&stem_and_ending(&it.path).1.as_str());
        if programs.is_empty() && !rest.iter().all(is_nobodys) {
            programs.push((stem.clone(), Vec::new()));
        }
        let is_alone = programs.len() == 1;
        for (top, mut files) in programs {
            for file in files.iter_mut().filter(|it| it.path != top) {
                file.path.drain(..=top.len());
            }
            files.extend(rest.iter().cloned());
            all.push((
                Owner { id: if is_alone { stem.clone() } else { top }, ..Owner::default() },
                files,
            ));
        }
    }
    all
}
