//! Typed arguments. The code that reads one also says what could stand there, which is all that completion needs.

use glam::Vec3;

/// Why a line's arguments cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misuse {
    /// There are too few or too many. The answer is how the command is typed.
    Shape,
    /// One is not of its type. The answer is this, and how the command is typed.
    Type(String),
    /// One names something that is not there. The answer is this alone.
    Unknown(String),
}

/// What is left of a line.
#[derive(Debug)]
pub struct Words<'a> {
    line: &'a str,
    rest: &'a str,
    /// While completing: the whole lines that this one could become.
    completions: Option<Vec<String>>,
}

impl<'a> Words<'a> {
    pub(crate) fn new(line: &'a str) -> Self {
        Self { line, rest: line.trim_start(), completions: None }
    }

    pub(crate) fn completing(line: &'a str) -> Self {
        Self { completions: Some(Vec::new()), ..Self::new(line) }
    }

    pub(crate) fn into_completions(self) -> Vec<String> {
        self.completions.unwrap_or_default()
    }

    /// Says what could come next. They are asked for only on completing, and may hold spaces.
    pub fn offer<T: AsRef<str>, I: IntoIterator<Item = T>>(&mut self, candidates: impl FnOnce() -> I) {
        let before = &self.line[..self.line.len() - self.rest.len()];
        let is_begun = before.chars().next_back().is_none_or(|last| last.is_whitespace() || last == '=');
        if let Some(completions) = self.completions.as_mut().filter(|_| is_begun) {
            let typed = self.rest.to_lowercase();
            let fitting =
                candidates().into_iter().filter(|it| it.as_ref().to_lowercase().starts_with(&typed));
            completions.extend(fitting.map(|it| format!("{before}{}", it.as_ref())));
        }
    }

    /// All that is left, without taking it.
    pub fn peek(&self) -> &'a str {
        self.rest.trim_end()
    }

    /// Takes this many bytes of what [`peek`](Self::peek) shows, and the space after them.
    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        taken
    }

    /// Takes the next word.
    pub fn word(&mut self) -> Result<&'a str, Misuse> {
        let word = self.rest.split_whitespace().next().ok_or(Misuse::Shape)?;
        Ok(self.take(word.len()))
    }

    /// Takes all that is left, which must be something.
    pub fn rest(&mut self) -> Result<&'a str, Misuse> {
        Some(self.take(self.peek().len())).filter(|text| !text.is_empty()).ok_or(Misuse::Shape)
    }

    /// Takes one of these words, in any letter case, and gives what it stands for.
    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Result<T, Misuse> {
        self.offer(|| choices.iter().map(|&(name, _)| name));
        let word = self.word()?;
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        found.map(|&(_, choice)| choice).ok_or(Misuse::Shape)
    }
}

/// Something that a command takes. A tuple is several in a row, and an `Option` may be left out at the end.
pub trait Argument<S>: Sized {
    /// Takes it from the start of `words`, having [offered](Words::offer) what it could be.
    fn read(words: &mut Words, shell: &S) -> Result<Self, Misuse>;
}

/// Any one word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word(pub String);

impl<S> Argument<S> for Word {
    fn read(words: &mut Words, _: &S) -> Result<Self, Misuse> {
        words.word().map(|word| Self(word.to_owned()))
    }
}

/// The rest of the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rest(pub String);

impl<S> Argument<S> for Rest {
    fn read(words: &mut Words, _: &S) -> Result<Self, Misuse> {
        words.rest().map(|text| Self(text.to_owned()))
    }
}

impl<S, A: Argument<S>> Argument<S> for Option<A> {
    fn read(words: &mut Words, shell: &S) -> Result<Self, Misuse> {
        // One that is left out is read all the same, for what it offers.
        let (is_left_out, read) = (words.peek().is_empty(), A::read(words, shell));
        if is_left_out { Ok(None) } else { read.map(Some) }
    }
}

fn not_a_number(word: &str) -> Misuse {
    Misuse::Type(format!("`{word}` is not a number that fits here"))
}

macro_rules! whole_numbers {
    ($($type:ty)+) => {$(
        impl<S> Argument<S> for $type {
            fn read(words: &mut Words, _: &S) -> Result<Self, Misuse> {
                words.word().and_then(|word| word.parse().map_err(|_| not_a_number(word)))
            }
        }
    )+};
}

whole_numbers!(i8 u8 i32 u32 usize);

impl<S> Argument<S> for f32 {
    fn read(words: &mut Words, _: &S) -> Result<Self, Misuse> {
        let word = words.word()?;
        word.parse().ok().filter(|number: &Self| number.is_finite()).ok_or_else(|| not_a_number(word))
    }
}

impl<S> Argument<S> for Vec3 {
    fn read(words: &mut Words, shell: &S) -> Result<Self, Misuse> {
        <(f32, f32, f32)>::read(words, shell).map(Self::from)
    }
}

impl<S> Argument<S> for () {
    fn read(_: &mut Words, _: &S) -> Result<Self, Misuse> {
        Ok(())
    }
}

macro_rules! tuples {
    ($(($($part:ident)+))+) => {$(
        impl<S, $($part: Argument<S>),+> Argument<S> for ($($part,)+) {
            fn read(words: &mut Words, shell: &S) -> Result<Self, Misuse> {
                Ok(($($part::read(words, shell)?,)+))
            }
        }
    )+};
}

tuples!((A B) (A B C) (A B C D));
