//! The project's Markdown pages, taken apart.

use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::support::{entries, project};

/// A block of code.
pub(super) struct Example {
    /// What follows the opening fence: a language, and then what the text is for.
    pub(super) kind: String,
    pub(super) text: String,
}

#[derive(Default)]
pub(super) struct Page {
    pub(super) path: PathBuf,
    pub(super) examples: Vec<Example>,
    /// The code within its sentences and tables.
    pub(super) spans: Vec<String>,
    /// Where its links and images lead.
    pub(super) links: Vec<String>,
    /// What a link can name after a `#`.
    pub(super) anchors: Vec<String>,
}

impl Page {
    /// The manual, and the pages that stand beside what they describe.
    pub(super) fn all() -> Vec<Self> {
        let folders = ["", "docs", "assets"].map(project).into_iter().chain(entries(&project("tests")));
        let files = folders.filter(|folder| folder.is_dir()).flat_map(|folder| entries(&folder));
        files.filter(|file| file.extension().is_some_and(|it| it == "md")).map(Self::read).collect()
    }

    pub(super) fn read(path: impl AsRef<Path>) -> Self {
        let mut page = Self { path: project(path), ..Self::default() };
        let source = std::fs::read_to_string(&page.path).unwrap();
        let (mut kind, mut text) = (String::new(), String::new());
        for event in Parser::new_ext(&source, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(words))) => {
                    (kind, text) = (words.into_string(), String::new());
                }
                Event::Start(Tag::CodeBlock(_) | Tag::Heading { .. }) => text.clear(),
                Event::Text(more) => text += &more,
                Event::Code(span) => {
                    text += &span;
                    page.spans.push(span.into_string());
                }
                Event::End(TagEnd::CodeBlock) => {
                    page.examples.push(Example { kind: std::mem::take(&mut kind), text: text.clone() });
                }
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
                _ => {}
            }
        }
        page
    }
}

/// The anchor that the common code hosts give a heading.
fn anchor(heading: &str) -> String {
    heading
        .to_lowercase()
        .replace(' ', "-")
        .replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), "")
}
