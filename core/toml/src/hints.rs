//! Telling authors what they may have meant.

/// Serde names the Rust type that it wanted, which means nothing to an author.
const PLAIN_WORDS: [(&str, &str); 13] = [
    ("invalid type: map, expected a sequence", "expected rows, each with its heading in [[double brackets]]"),
    ("invalid type: ", "found "),
    ("invalid value: ", "found "),
    ("expected a sequence", "expected a list in [brackets]"),
    ("expected a boolean", "expected true or false"),
    ("expected i32", "expected a whole number"),
    ("expected i16", "expected a whole number from -32768 to 32767"),
    ("expected u32", "expected a whole number, 0 or more"),
    ("expected u16", "expected a whole number from 0 to 65535"),
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected i8", "expected a whole number from -128 to 127"),
    ("expected f32", "expected a number"),
    ("unknown variant", "unknown kind"),
];

/// One of serde's messages in an author's words, with the likely key or kind if it is about an unknown one.
pub fn in_plain_words(message: &str) -> String {
    let unknown = ["unknown field `", "unknown variant `"].iter().find_map(|start| message.split_once(start));
    let hint = unknown.and_then(|(_, rest)| rest.split_once("`, expected ")).map(|(found, expected)| {
        let known = expected.split(';').next().unwrap_or_default();
        did_you_mean(&found.to_lowercase(), known.split('`').skip(1).step_by(2))
    });
    let plain = PLAIN_WORDS.iter().fold(message.to_owned(), |text, (rust, plain)| text.replace(rust, plain));
    plain + &hint.unwrap_or_default()
}

/// The likely cause of a syntax error on a line, if it is one that is hard to see.
pub(crate) fn syntax_hint(line: &str) -> Option<String> {
    let is_look_alike = |found: &char| {
        !found.is_ascii() && found.is_whitespace() || matches!(found, '‘' | '’' | '“' | '”' | '！'..='～')
    };
    let line = line.split('#').next()?;
    if line.contains('\\') && line.contains('"') {
        return Some("write a path with /, or in 'single quotes'".to_owned());
    }
    let Some(found) = line.chars().find(is_look_alike) else { return comment_hint(line) };
    Some(format!("this line has \"{found}\" (U+{:04X}), which only looks like ASCII", u32::from(found)))
}

/// For a line with a comment in another language's style.
pub(crate) fn comment_hint(line: &str) -> Option<String> {
    let outside_texts: String = line.split(['"', '\'']).step_by(2).collect();
    let mut words = outside_texts.split('#').next()?.split_whitespace();
    words.any(|word| word.starts_with("//")).then(|| "a comment begins with #, not //".to_owned())
}

/// For a key that a table has already, or a heading that the file has.
pub(crate) fn twice_hint(key: &str, line: &str) -> String {
    let key: String = key.chars().take(64).collect();
    if line.trim_start().starts_with('[') {
        format!(
            "`{key}` stands above already: put these keys there, or give each row its heading in [[double brackets]]"
        )
    } else {
        format!("`{key}` is set above already")
    }
}

/// "; did you mean \`x\`?" for the candidate most like `word`, or nothing if none is close.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    const CLOSE: f64 = 0.6;
    let likeness = |candidate: &str| {
        // The right name in the wrong table is as good a clue as a slip of the finger.
        let same_name = candidate.rsplit('.').next() == word.rsplit('.').next();
        strsim::normalized_damerau_levenshtein(word, candidate) + if same_name { CLOSE } else { 0.0 }
    };
    let scored = candidates.into_iter().map(|candidate| (likeness(candidate), candidate));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((score, best)) if score >= CLOSE => format!("; did you mean `{best}`?"),
        _ => String::new(),
    }
}
