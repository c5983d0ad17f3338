//! What a script has written out for the vocabulary's words, by which its names can be checked beforehand.

use std::collections::BTreeMap;

use oxops_sim::logic::{Class, Mention, Type, Value, Word};
use rhai::{Dynamic, Expr, FnCallExpr};

use crate::bindings::names_arguments;
use crate::values;

/// The arguments of a script that can be told without running it.
#[derive(Clone, Debug, Default)]
pub struct Mentions {
    /// Each text, whole number or selector that it gives to a word, with its line. The key is the word.
    pub written: Vec<(u32, Mention)>,
    /// How often each text stands elsewhere than as an argument that only uses a name.
    texts: BTreeMap<String, i32>,
    /// Whether it gives a name that it works out as it runs.
    computes_names: bool,
}

impl Mentions {
    /// Whether it could give this name to a thing, a variable, a timer, a signal or something shown.
    pub fn may_give(&self, name: &str) -> bool {
        self.computes_names || self.texts.get(name).is_some_and(|&count| count > 0)
    }

    pub(crate) fn note_text(&mut self, text: &str) {
        *self.texts.entry(text.to_owned()).or_default() += 1;
    }

    /// The parser keeps the constant values of a map apart from its expressions.
    pub(crate) fn note_constant(&mut self, constant: &Dynamic) {
        if let Ok(text) = constant.as_immutable_string_ref() {
            self.note_text(&text);
        } else if let Ok(list) = constant.as_array_ref() {
            list.iter().for_each(|item| self.note_constant(item));
        } else if let Ok(map) = constant.as_map_ref() {
            map.values().for_each(|item| self.note_constant(item));
        }
    }

    /// Notes an entry of a map. That may become a word's named argument, wherever it is written.
    pub(crate) fn note_entry(&mut self, key: &str, value: &Expr) {
        let mut parameters = Word::all().flat_map(|word| word.parameters.iter());
        self.computes_names |= literal(value).is_none()
            && parameters.any(|it| it.name == key && matches!(it.kind, Type::NewName(_)));
    }

    pub(crate) fn note_call(&mut self, call: &FnCallExpr, is_method: bool, line: u32) {
        let find = |class| Word::find(class, &call.name);
        let Some(word) = find(Class::Command).or_else(|| find(Class::Query)) else { return };
        let Some(arguments) = arguments(word, call, is_method) else { return };
        for (parameter, argument) in word.parameters.iter().zip(arguments) {
            let kind = parameter.kind;
            match argument {
                None => self.computes_names |= matches!(kind, Type::NewName(_)),
                Some(Value::None) => {
                    parameter.preset().as_text().into_iter().for_each(|it| self.note_text(it))
                }
                Some(value) => {
                    let uses_name = kind.is_for_things() || matches!(kind, Type::Name(_));
                    if let Some(text) = value.as_text().filter(|_| uses_name) {
                        *self.texts.entry(text.to_owned()).or_default() -= 1;
                    }
                    let mention =
                        kind.accept(&value).map(|value| Mention { key: word.name.into(), kind, value });
                    self.written.extend(mention.ok().map(|mention| (line, mention)));
                }
            }
        }
    }
}

/// The `key` of a chain that ends in `.key` or `["key"]`.
pub(crate) fn last_key(chain: &Expr) -> Option<&str> {
    match chain {
        Expr::Dot(parts, ..) | Expr::Index(parts, ..) => last_key(&parts.rhs),
        Expr::Property(property, _) => Some(property.2.as_str()),
        Expr::StringConstant(text, _) => Some(text.as_str()),
        _ => None,
    }
}

/// One for each parameter: [`Value::None`] if it is left out, and `None` if only running would tell.
fn arguments(word: &Word, call: &FnCallExpr, is_method: bool) -> Option<Vec<Option<Value>>> {
    let mut arguments: Vec<_> =
        is_method.then_some(None).into_iter().chain(call.args.iter().map(literal)).collect();
    let left_out = word.parameters.len().checked_sub(arguments.len())?;
    let last = arguments.len().saturating_sub(1);
    arguments.extend(vec![Some(Value::None); left_out]);
    if let Some(Expr::Map(map, _)) = call.args.last() {
        let (computed, all) = &**map;
        let keys = all.keys().map(|key| (key.to_string(), Value::None));
        if names_arguments(word, last, &Value::Table(keys.collect())) {
            for (parameter, argument) in word.parameters.iter().zip(&mut arguments).skip(last) {
                *argument = match computed.iter().find(|(key, _)| key.name == parameter.name) {
                    Some((_, expr)) => literal(expr),
                    None => all.get(parameter.name).map_or(Some(Value::None), constant),
                };
            }
        }
    }
    Some(arguments)
}

fn literal(expr: &Expr) -> Option<Value> {
    match expr {
        Expr::Unit(_) => Some(Value::None),
        Expr::StringConstant(text, _) => Some(text.as_str().into()),
        Expr::IntegerConstant(number, _) => Some(Value::Whole(*number)),
        Expr::Map(map, _) if map.0.is_empty() => constant(&map.1.clone().into()),
        _ => None,
    }
}

fn constant(constant: &Dynamic) -> Option<Value> {
    let is_plain = |it: &Value| matches!(it, Value::None | Value::Text(_) | Value::Whole(_));
    values::inward(constant).ok().filter(|it| is_plain(it) || it.as_selector().is_some())
}
