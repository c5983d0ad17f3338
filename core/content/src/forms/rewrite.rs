//! Writing an edited map or points over the TOML that their author wrote.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::readable::ROW_HEADINGS;

/// What comes before the first row, and then each row from its heading on.
fn sections(text: &str) -> Vec<&str> {
    let (mut sections, mut start, mut end) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        if ROW_HEADINGS.iter().any(|heading| line.trim_start().starts_with(heading)) {
            sections.push(&text[std::mem::replace(&mut start, end)..end]);
        }
        end += line.len();
    }
    sections.push(&text[start..]);
    sections
}

/// A section's first line, and the rest.
fn split(section: &str) -> (&str, &str) {
    section.split_once('\n').unwrap_or((section, ""))
}

/// Whether a heading has no comment but the row's number.
fn is_numbered(heading: &str) -> bool {
    heading.split_once("]] # ").is_some_and(|(_, number)| number.trim().parse::<usize>().is_ok())
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().filter(|line| !is_numbered(line));
    lines.filter_map(|line| {
        let is_outside_strings =
            |&at: &usize| ['"', '\''].iter().all(|&quote| line[..at].matches(quote).count() % 2 == 0);
        line.match_indices('#').map(|(at, _)| at).find(is_outside_strings).map(|at| line[at..].trim_end())
    })
}

/// The text `new`, in which each section that was there before is as it is in `written`, and to which the comments of
/// the others are added. `plain` is `written` as we would have written it.
pub(super) fn rewrite(written: &str, plain: &str, new: &str) -> String {
    if plain == new {
        return written.to_owned();
    }
    let (old, plain, new) = (sections(written), sections(plain), sections(new));
    let key = |section| split(section).1.trim_end();
    let mut unused = BTreeMap::<_, VecDeque<_>>::new();
    for (index, section) in plain.iter().enumerate().filter(|_| old.len() == plain.len()) {
        unused.entry(key(section)).or_default().push_back(index);
    }
    let sources: Vec<_> = new.iter().map(|section| unused.get_mut(key(section))?.pop_front()).collect();
    let kept: BTreeSet<_> = sources.iter().flatten().collect();
    let lost = |index: usize| {
        let ours = plain.get(index).copied().unwrap_or_default();
        let theirs = comments(old[index]).filter(|comment| !kept.contains(&index) && !ours.contains(comment));
        theirs.flat_map(|comment| [comment, "\n"]).collect::<String>()
    };
    let mut text = String::new();
    for (index, (section, source)) in new.iter().zip(&sources).enumerate() {
        match source.map(|source| (old[source], split(old[source]))) {
            Some((_, (heading, rest))) if is_numbered(heading) => text.extend([split(section).0, "\n", rest]),
            Some((as_written, _)) => text += as_written,
            None => text += section,
        }
        if !text.ends_with('\n') {
            text.push('\n');
        }
        text.extend((index < old.len()).then(|| lost(index)));
    }
    text.extend((new.len()..old.len()).map(lost));
    let text = text.replace("\r\n", "\n");
    if written.contains("\r\n") { text.replace('\n', "\r\n") } else { text }
}
