//! What the pages link to and name is there.

use serde_json::Value;

use super::page::Page;
use super::{help, home, subcommands};
use crate::support::{Running, project, read_trace};

/// Asserts that `is_sound` holds for each of a page's `items`, and names all for which it does not.
#[track_caller]
fn check_all(items: impl Fn(&Page) -> &[String], is_sound: impl Fn(&Page, &str) -> bool) {
    let mut faults = Vec::new();
    for page in Page::all() {
        let unsound = items(&page).iter().filter(|item| !is_sound(&page, item));
        faults.extend(unsound.map(|item| format!("{}: {item}", page.path.display())));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_link_and_image_leads_somewhere() {
    check_all(
        |page| &page.links,
        |page, link| {
            let (file, anchor) = link.split_once('#').map_or((link, None), |(file, it)| (file, Some(it)));
            let target = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let has = |anchor| Page::read(&target).anchors.iter().any(|it| it == anchor);
            link.starts_with("https://") || (target.exists() && anchor.is_none_or(has))
        },
    );
}

#[test]
fn the_readme_leads_to_every_page_of_the_manual() {
    let links = Page::read("README.md").links;
    for page in Page::all().iter().filter(|page| page.path.starts_with(project("docs"))) {
        assert!(links.iter().any(|link| project(link) == page.path), "{}", page.path.display());
    }
}

#[test]
fn every_source_file_that_is_named_exists() {
    // The guide's reader writes that one.
    let is_ours = |span: &str| {
        let is_in_a_folder =
            |(folder, _)| !["", ".", "..", "target"].contains(&folder) && project(folder).is_dir();
        span.split_once('/').is_some_and(is_in_a_folder) && span != "src/lib.rs"
    };
    check_all(|page| &page.spans, |_, span| !is_ours(span) || project(span.trim_end_matches('*')).exists());
}

#[test]
fn every_setting_that_is_named_exists() {
    let reference = oxops_config::reference();
    let is_sound = |span: &str| {
        let (table, key) = span.trim_start_matches("--set ").split(['=', ' ']).next()?.split_once('.')?;
        let rows = reference.split("### ").find(|rows| rows.starts_with(&format!("`[{table}]`")))?;
        Some(["rs", "txt", "toml"].contains(&key) || rows.contains(&format!("| `{key}` |")))
    };
    assert_eq!([is_sound("graphics.fov"), is_sound("graphics.fog=1")], [Some(true), Some(false)]);
    check_all(|page| &page.spans, |_, span| is_sound(span) != Some(false));
}

#[test]
fn every_flag_that_is_named_exists() {
    let top = help("");
    let everything: String = subcommands(&top).chain(["plugins check"]).map(help).collect();
    check_all(
        |page| &page.spans,
        |_, span| {
            let mut flags = span.split([' ', '=']).filter(|word| word.starts_with("--"));
            let is_ours = span.starts_with("oxops ") || span.starts_with("--");
            !is_ours || flags.all(|flag| everything.split_whitespace().any(|word| word == flag))
        },
    );
}

#[test]
fn every_field_that_a_command_prints_is_explained() {
    let user = home::furnished();
    let printed = |arguments: &str| user.run(arguments.split(' ')).succeeds().summary();
    let summary = printed("sim 01-training --ticks 1 --trace trace.jsonl");
    let state = read_trace(user.path("trace.jsonl")).remove(0);
    let outputs: [(&str, &Value); 7] = [
        ("replays", &summary),
        ("replays", &state),
        ("replays", &state["humans"][0]),
        ("rendering", &printed("shot raid.mif --size 32x24 --out shot.png")),
        ("performance", &printed("bench raid.mif --ticks 1 --json")),
        ("missions", &printed("missions --json")),
        ("missions", &printed("check map.bd1 --json")),
    ];
    for (name, output) in outputs {
        let spans = Page::read(format!("docs/{name}.md")).spans;
        for field in output.as_object().unwrap().keys() {
            assert!(spans.contains(field), "docs/{name}.md does not explain `{field}` of {output}");
        }
    }
}

#[test]
fn every_figure_that_a_server_logs_is_explained() {
    let user = home::furnished();
    let mut server = Running::start(&mut user.command(["serve", "raid.mif", "--listen", "127.0.0.1:0"]));
    server.wait_for_address();
    server.signal("TERM");
    let (line, spans) = (server.wait_for("players="), Page::read("docs/server.md").spans);
    for (name, _) in line.split(' ').filter_map(|word| word.split_once('=')) {
        assert!(spans.iter().any(|span| span == name), "docs/server.md does not explain `{name}`");
    }
}
