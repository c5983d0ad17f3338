//! A page of prose, with blocks that are generated.

use anyhow::Context;

const OPENING: &str = "<!-- measure ";
const CLOSING: &str = "<!-- end -->";

/// What stands between `<!-- measure NAME ARGUMENT... -->` and `<!-- end -->`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Block {
    pub(crate) name: String,
    pub(crate) arguments: Vec<String>,
    content: std::ops::Range<usize>,
}

pub(crate) struct Page {
    text: String,
    blocks: Vec<Block>,
}

impl Page {
    pub(crate) fn parse(text: &str) -> anyhow::Result<Self> {
        let block = |(at, _)| {
            let (words, rest) =
                text[at + OPENING.len()..].split_once("-->").context("a comment has no end")?;
            let mut words = words.split_whitespace().map(str::to_owned);
            let name = words.next().context("a block has no name")?;
            let length = rest.find(CLOSING).filter(|&length| !rest[..length].contains(OPENING));
            let (start, length) =
                (text.len() - rest.len(), length.with_context(|| format!("{name} has no {CLOSING}"))?);
            Ok(Block { name, arguments: words.collect(), content: start..start + length })
        };
        let blocks = text.match_indices(OPENING).map(block).collect::<anyhow::Result<_>>()?;
        Ok(Self { text: text.to_owned(), blocks })
    }

    pub(crate) fn blocks(self) -> Vec<Block> {
        self.blocks
    }

    /// The text, with other lines in one block.
    pub(crate) fn with(mut self, name: &str, lines: &str) -> String {
        if let Some(block) = self.blocks.into_iter().find(|block| block.name == name) {
            self.text.replace_range(block.content, &format!("\n\n{}\n\n", lines.trim()));
        }
        self.text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_named_block_changes() {
        let text =
            "é\n<!-- measure a --skip x -->\nold\n<!-- end -->\nprose\n<!-- measure b --><!-- end -->\n";
        assert_eq!(Page::parse(text).unwrap().blocks()[0].arguments, ["--skip", "x"]);
        assert_eq!(Page::parse(text).unwrap().with("a", "new\n"), text.replace("\nold\n", "\n\nnew\n\n"));
        assert!(Page::parse(&text.replacen(CLOSING, "", 1)).is_err());
    }

    #[test]
    fn the_page_has_every_table_once_and_names_only_benchmarks_that_exist() {
        let blocks = Page::parse(include_str!("../../docs/performance.md")).unwrap().blocks();
        for (name, _) in crate::tables::ALL {
            assert_eq!(blocks.iter().filter(|block| block.name == name).count(), 1, "{name}");
        }
        let targets = crate::cargo::benchmarks().unwrap();
        for Block { name, .. } in &blocks {
            assert!(crate::tables::named(name).is_some() || targets.contains_key(name), "{name}");
        }
    }
}
