//! The arrows between the top-level modules of a crate.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::support::{User, entries, project};

const ROOTS: [&str; 13] = [
    "backend-iroh/src/lib.rs",
    "config/src/lib.rs",
    "core/content/src/lib.rs",
    "core/editor/src/lib.rs",
    "core/game/src/lib.rs",
    "core/net/src/lib.rs",
    "core/rogue/src/lib.rs",
    "core/view/src/lib.rs",
    "platform-libretro/src/lib.rs",
    "platform-sdl/src/lib.rs",
    "plugins/host/src/lib.rs",
    "plugins/software/src/lib.rs",
    "src/main.rs",
];

/// Each module, and those that it uses.
type Graph = BTreeMap<String, BTreeSet<String>>;

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() { entries(&path).into_iter().flat_map(files_under).collect() } else { vec![path] }
}

/// A file without its comments, and without the tests at its end.
fn code_of(path: &Path) -> String {
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|&line| line != "mod tests {");
    lines.map(|line| line.split_once("//").map_or(line, |(code, _)| code)).collect::<Vec<_>>().join("\n")
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The first names of the path, or of the list of paths, that some code starts with: `a` and `c` of `{a::b, c}`.
fn heads(code: &str) -> Vec<&str> {
    let (mut starts, mut depth) = (vec![0], 0);
    for (at, letter) in code.char_indices() {
        match letter {
            '{' => depth += 1,
            _ if depth == 0 => break,
            '}' => depth -= 1,
            ',' if depth == 1 => starts.push(at),
            _ => {}
        }
    }
    let entries = starts.into_iter().map(|at| &code[at..]);
    entries.filter_map(|entry| words(entry.split('}').next()?).next()).collect()
}

/// An item that is named through the crate's root counts for the module that it comes from.
fn graph_of(root: &Path) -> Graph {
    let (folder, root_code) = (root.parent().unwrap(), code_of(root));
    let mut homes = BTreeMap::new();
    for statement in root_code.split(';') {
        let mut path = words(statement).skip_while(|&word| word != "use").skip(1);
        if let Some(module) = path.find(|&word| word != "self" && word != "crate") {
            homes.extend(path.map(|item| (item, module)));
        }
    }
    let mut graph = Graph::new();
    for file in files_under(folder.to_owned()) {
        let place = file.strip_prefix(folder).unwrap().with_extension("");
        let path: Vec<_> = place.iter().filter_map(|name| name.to_str()).filter(|&it| it != "mod").collect();
        if file.extension() != Some("rs".as_ref()) || file == root || path.contains(&"tests") {
            continue;
        }
        let code = code_of(&file).replace(&"super::".repeat(path.len()), "crate::");
        let names = code.split("crate::").skip(1).flat_map(heads);
        let used = names.map(|name| homes.get(name).copied().unwrap_or(name)).filter(|&it| it != path[0]);
        graph.entry(path[0].to_owned()).or_default().extend(used.map(str::to_owned));
    }
    graph
}

/// Some modules of which each uses the next, and the last the first.
fn circle_in(graph: &Graph) -> Option<Vec<&str>> {
    let mut left: BTreeSet<_> = graph.keys().map(String::as_str).collect();
    let next = |module: &str, left: &BTreeSet<&str>| {
        graph[module].iter().map(String::as_str).find(|&used| left.contains(used))
    };
    while let Some(lowest) = left.iter().copied().find(|module| next(module, &left).is_none()) {
        left.remove(lowest);
    }
    let mut way = vec![*left.first()?];
    loop {
        let module = next(way.last()?, &left)?;
        match way.iter().position(|&earlier| earlier == module) {
            Some(start) => return Some(way.split_off(start)),
            None => way.push(module),
        }
    }
}

#[test]
fn no_modules_use_each_other() {
    for root in ROOTS {
        assert_eq!(circle_in(&graph_of(&project(root))), None, "in the crate of {root}");
    }
}

#[test]
fn a_circle_is_seen_however_its_paths_are_written() {
    let user = User::new();
    let root = user.write("src/lib.rs", "mod a;\nmod b;\nmod c;\nmod d;\npub use c::{One, Two};");
    user.write("src/a.rs", "use crate::{d::{self, X}, b};");
    user.write("src/b/inner.rs", "fn f() { crate::Two::new(); }");
    user.write("src/d.rs", "// crate::a\nmod tests {\n    use crate::a;\n}");
    user.write("src/c/mod.rs", "");
    assert_eq!(circle_in(&graph_of(&root)), None);
    user.write("src/c/mod.rs", "use super::a::Y;");
    assert_eq!(circle_in(&graph_of(&root)), Some(vec!["a", "b", "c"]));
}
