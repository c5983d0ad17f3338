//! Telling the user what is wrong with a setting, and what they may have meant.

/// A setting that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct ConfigError {
    /// The file and line, or the flag.
    pub(crate) place: String,
    /// What was found, and what was expected.
    pub(crate) problem: String,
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
