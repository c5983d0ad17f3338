//! One message or term of a file, checked so that it is safe to parse and to format.
//!
//! Fluent's parser and resolver recurse without a limit, and panic on some expressions that no translation
//! needs. Reading a file an entry at a time also keeps one mistake from costing any other message.

use std::collections::BTreeSet;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};

use crate::{Msg, Text};

/// Bytes in an entry, and in a message with its arguments filled in.
pub(crate) const MAX_BYTES: usize = 16 << 10;
/// Opening braces and parentheses in an entry, which bounds how deep the parser goes.
const MAX_BRACKETS: usize = 50;
/// Selections within selections.
const MAX_DEPTH: usize = 4;
/// Characters in a number.
const MAX_DIGITS: usize = 9;

/// The text of an entry, up to the next one.
pub(crate) struct Entry<'a> {
    /// Its first line in the file, from 1.
    pub(crate) line: usize,
    text: &'a str,
}

/// What an entry defines.
pub(crate) struct Parsed {
    pub(crate) resource: FluentResource,
    /// A message's id and the arguments that it names; nothing for a term.
    pub(crate) message: Option<(String, BTreeSet<String>)>,
}

/// Cuts a file before each line that begins `ID =` or `#`, as no line within an entry can.
pub(crate) fn split(file: &str) -> impl Iterator<Item = Entry<'_>> {
    let begins_one = |line: &str| {
        let rest = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
        line.starts_with('#') || rest.len() < line.len() && rest.trim_start_matches(' ').starts_with('=')
    };
    let (mut lines, mut start) = (file.split_inclusive('\n').zip(1..).peekable(), 0);
    std::iter::from_fn(move || {
        let (first, line) = lines.next()?;
        let mut end = start + first.len();
        while let Some((more, _)) = lines.next_if(|(more, _)| !begins_one(more)) {
            end += more.len();
        }
        Some(Entry { line, text: &file[std::mem::replace(&mut start, end)..end] })
    })
}

impl Entry<'_> {
    /// What it defines, or a line of the file and what is wrong there.
    pub(crate) fn parse(&self) -> Result<Parsed, (usize, Text)> {
        if self.text.len() > MAX_BYTES || self.text.matches(['{', '(']).count() > MAX_BRACKETS {
            let problem = Msg("catalogue-too-long").with("bytes", MAX_BYTES).with("brackets", MAX_BRACKETS);
            return Err((self.line, problem));
        }
        if has_cut_escape(self.text) {
            return Err((self.line, Msg("catalogue-syntax").with("detail", "\\u")));
        }
        let resource = FluentResource::try_new(self.text.to_owned()).map_err(|(_, errors)| {
            let before = self.text.trim_end().bytes().take(errors[0].pos.start);
            let line = self.line + before.filter(|&byte| byte == b'\n').count();
            (line, Msg("catalogue-syntax").with("detail", &errors[0]))
        })?;
        let mut message = None;
        for entry in resource.entries() {
            let (id, value, attributes) = match entry {
                ast::Entry::Message(it) => (Some(it.id.name), it.value.as_ref(), &it.attributes),
                ast::Entry::Term(it) => (None, Some(&it.value), &it.attributes),
                _ => continue,
            };
            let mut arguments = BTreeSet::new();
            let mut patterns = value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value));
            if !patterns.all(|pattern| is_plain(pattern, 0, &mut arguments)) {
                return Err((self.line, Msg("catalogue-unsupported").with("depth", MAX_DEPTH)));
            }
            message = id.map(|id| (id.to_owned(), arguments));
        }
        Ok(Parsed { resource, message })
    }
}

/// Whether the digits of an escape such as `\u00e9` are cut short by a character beyond ASCII, inside which
/// the parser would slice its text.
fn has_cut_escape(text: &str) -> bool {
    [("\\u", 4), ("\\U", 6)].into_iter().any(|(mark, digits)| {
        let is_cut = |rest: &str| rest.bytes().take(digits).find(|it| !it.is_ascii_hexdigit()) > Some(0x7f);
        text.split(mark).skip(1).any(is_cut)
    })
}

/// Whether a pattern holds only what we support. Its variables are added to `arguments`.
fn is_plain(pattern: &Pattern<&str>, depth: usize, arguments: &mut BTreeSet<String>) -> bool {
    use InlineExpression::{TermReference, VariableReference};
    pattern.elements.iter().all(|element| match element {
        PatternElement::TextElement { .. } => true,
        PatternElement::Placeable { expression: Expression::Inline(value) } => is_simple(value, arguments),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            depth < MAX_DEPTH
                && matches!(selector, VariableReference { .. } | TermReference { .. })
                && is_simple(selector, arguments)
                && variants.iter().all(|variant| is_plain(&variant.value, depth + 1, arguments))
        }
    })
}

fn is_simple(value: &InlineExpression<&str>, arguments: &mut BTreeSet<String>) -> bool {
    match value {
        InlineExpression::StringLiteral { .. } | InlineExpression::MessageReference { .. } => true,
        InlineExpression::NumberLiteral { value } => value.len() <= MAX_DIGITS,
        InlineExpression::VariableReference { id } => {
            arguments.insert(id.name.to_owned());
            true
        }
        InlineExpression::TermReference { arguments: call, .. } => call.iter().all(|call| {
            call.positional.is_empty() && call.named.iter().all(|named| is_simple(&named.value, arguments))
        }),
        InlineExpression::FunctionReference { .. } | InlineExpression::Placeable { .. } => false,
    }
}
