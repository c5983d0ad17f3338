//! rhai's errors, in an author's words.

use oxops_sim::script::Fault;
use rhai::{EvalAltResult, LexError, ParseError, ParseErrorType, Position};

use crate::limits::{CALLS, FUNCTIONS, NESTING, VARIABLES};
use crate::meter;

/// A fault with no position has line 0.
pub(crate) fn at(position: Position, message: &str) -> Fault {
    Fault::new(position.line().unwrap_or(0) as u32, message)
}

pub(crate) fn too_deep() -> String {
    format!("statements and expressions lie more than {NESTING} deep here; move a part into a function")
}

fn too_many_variables() -> String {
    format!("there are more than {VARIABLES} variables")
}

pub(crate) fn of_parsing(ParseError(error, position): ParseError, source: &str) -> Fault {
    let message = match *error {
        ParseErrorType::ExprTooDeep => too_deep(),
        ParseErrorType::TooManyFunctions => format!("there are more than {FUNCTIONS} functions"),
        ParseErrorType::ForbiddenVariable(_) => too_many_variables(),
        ParseErrorType::BadInput(LexError::UnexpectedInput(found)) if matches!(&*found, "|" | "||") => {
            format!("unexpected `{found}`; there are no closures")
        }
        ParseErrorType::BadInput(LexError::UnexpectedInput(found))
            if let Some(odd) = found.chars().find(|letter| !letter.is_ascii()) =>
        {
            format!(
                "\"{odd}\" (U+{:04X}) is not ASCII, so it may stand only in a text or a comment",
                odd as u32
            )
        }
        error => {
            let line = position.line().and_then(|number| source.lines().nth(number - 1));
            let hint = match error {
                ParseErrorType::BadInput(LexError::MalformedEscapeSequence(_)) => Some("write a path with /"),
                ParseErrorType::BadInput(LexError::MalformedChar(_)) => {
                    Some("a text goes in \"double quotes\"")
                }
                ParseErrorType::WrongFnDefinition => Some("is a `}` missing above?"),
                _ => line.and_then(foreign_habit),
            };
            plain(&error.to_string()) + hint.map(|hint| format!("; {hint}")).unwrap_or_default().as_str()
        }
    };
    at(position, &message)
}

/// What Rhai has in the place of another language's ways, on a line that does not parse.
fn foreign_habit(line: &str) -> Option<&'static str> {
    let outside_texts: String = line.split(['"', '`']).step_by(2).collect();
    let code = outside_texts.split("//").next()?;
    let is_of_a_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let has = |words: &[&str]| code.split(|letter| !is_of_a_word(letter)).any(|word| words.contains(&word));
    let begins_map =
        |at: usize| code[at + 1..].trim_start().trim_start_matches(is_of_a_word).starts_with(':');
    Some(match () {
        () if code.replace("#{", "").contains('#') || code.trim_start().starts_with("--") => {
            "a comment begins with `//`"
        }
        () if has(&["function", "def", "func"]) => "a function begins with `fn`",
        () if has(&["var", "local"]) => "a variable is made with `let`",
        () if has(&["and", "or", "not"]) => "write `&&` for and, `||` for or, and `!` for not",
        () if has(&["elif", "elseif"]) => "write `else if`",
        () if code.contains("++") || code.contains("--") => "write `+= 1` or `-= 1`",
        () if code.match_indices('{').any(|(at, _)| !code[..at].ends_with('#') && begins_map(at)) => {
            "a map begins with `#{`"
        }
        () => return None,
    })
}

/// `fallback` is where the statement or the handler begins, for the errors to which rhai gives no position.
pub(crate) fn of_running(mut error: EvalAltResult, mut fallback: Position) -> Fault {
    while let EvalAltResult::ErrorInFunctionCall(_, _, inner, call) = error {
        (error, fallback) = (*inner, call.or_else(fallback));
    }
    let position = error.take_position().or_else(fallback);
    let message = match error {
        EvalAltResult::ErrorTerminated(..) => meter::exhausted(),
        EvalAltResult::ErrorStackOverflow(_) => {
            format!("calls lie more than {CALLS} deep; does a function call itself for ever?")
        }
        EvalAltResult::ErrorTooManyVariables(_) => too_many_variables(),
        EvalAltResult::ErrorRuntime(thrown, _) if !thrown.is_unit() => thrown.to_string(),
        EvalAltResult::ErrorFunctionNotFound(call, _) => match call.split_once(" (") {
            Some((name, kinds)) => format!("`{name}` cannot take ({}", with_our_types(kinds)),
            None => call,
        },
        EvalAltResult::ErrorDotExpr(ref text, _) if let [_, name, _, kind, ..] = split_quotes(text)[..] => {
            let verb = if text.contains("setter") { "change" } else { "read" };
            format!("cannot {verb} `.{name}` of {}", with_our_types(kind))
        }
        error => with_our_types(&plain(&error.to_string())),
    };
    at(position, &message)
}

fn split_quotes(text: &str) -> Vec<&str> {
    text.split('\'').collect()
}

/// Begins a sentence of rhai's with a small letter, as it follows a colon.
fn plain(message: &str) -> String {
    let mut message = message.to_owned();
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    message
}

fn with_our_types(text: &str) -> String {
    let names = [
        ("&str | ImmutableString | String", "text"),
        ("i64", "whole number"),
        ("f32", "number"),
        ("bool", "true or false"),
        ("()", "nothing"),
    ];
    names.iter().fold(text.to_owned(), |text, (rust, ours)| text.replace(rust, ours))
}
