//! What is refused as a script is read, before the parser can spend anything on it.

use std::cell::{Cell, RefCell};

use oxops_sim::script::Fault;
use rhai::{LexError, Position, Token};

use crate::fault;
use crate::limits::{LINES, NAME_BYTES, TEXT_BYTES, TOKENS};

/// How the names of the sandbox's own functions begin.
const OURS: &str = "__";

thread_local! {
    static COUNT: Cell<usize> = const { Cell::new(0) };
    static REFUSAL: RefCell<Option<Fault>> = const { RefCell::new(None) };
}

/// Runs the parser, and gives the first token that was refused in place of what the parser made of that.
pub(crate) fn filtered<T>(parse: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    COUNT.set(0);
    let parsed = parse();
    REFUSAL.take().map_or(parsed, Err)
}

pub(crate) fn filter(token: Token, position: Position) -> Token {
    COUNT.set(COUNT.get() + 1);
    let Some(why) = refusal(&token, position) else {
        return match token {
            Token::Reserved(word) if is_free(&word) => Token::Identifier(word),
            token => token,
        };
    };
    REFUSAL.with_borrow_mut(|first| _ = first.get_or_insert_with(|| fault::at(position, &why)));
    // After a `${..}` in a text, the parser panics on most other kinds.
    Token::LexError(LexError::UnterminatedString.into())
}

/// rhai keeps words such as `case` and `new` for the future. They make good names.
fn is_free(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphabetic()) && !matches!(word, "print" | "debug")
}

fn refusal(token: &Token, position: Position) -> Option<String> {
    match token {
        // rhai counts no further, and its parser passes over some mistakes unless it sees the position move.
        _ if position.line().max(position.position()) > Some(LINES) => {
            Some(format!("a script may have {LINES} lines of {LINES} letters"))
        }
        _ if COUNT.get() > TOKENS => Some(format!("a script may have {TOKENS} words, numbers and signs")),
        Token::StringConstant(text) | Token::InterpolatedString(text) if text.len() > TEXT_BYTES => {
            Some(format!("a text is longer than {TEXT_BYTES} bytes"))
        }
        Token::Identifier(name) if name.len() > NAME_BYTES => {
            Some(format!("a name is longer than {NAME_BYTES} letters"))
        }
        Token::Identifier(name) if name.starts_with(OURS) => {
            Some(format!("a name cannot begin with `{OURS}`"))
        }
        Token::Identifier(word) | Token::Reserved(word) => left_out(word),
        Token::Try => left_out("try"),
        _ => None,
    }
}

fn left_out(word: &str) -> Option<String> {
    let why = match word {
        "import" | "export" => "a script is one file, and can read no other",
        "eval" | "is_def_var" | "is_def_fn" | "is_shared" => "all of a script is checked before it runs",
        "Fn" | "call" | "curry" => "there are no function pointers or closures",
        "this" => "every function sees the variables of the top level",
        "try" => "an error always stops the script",
        "sleep" | "timestamp" => "the only clock is the game's; see `time` and `timer`",
        _ => return None,
    };
    Some(format!("`{word}` is not available: {why}"))
}
