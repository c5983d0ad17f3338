//! What a mission declares: names, variables and triggers. These types are the sidecar's TOML.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Value;
use crate::record;

/// All of a mission's logic that needs no code. The default has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Logic {
    /// Names for things and places.
    pub names: BTreeMap<String, Value>,
    /// The variables that have a value at the start.
    pub variables: BTreeMap<String, Value>,
    /// The triggers. Those that one event fires run in this order.
    pub triggers: Vec<Trigger>,
}

/// When this happens, if that holds, do these. Its parts are kept as they were written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// What `enable`, `disable` and messages call it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// An event with filters on its fields, or a condition that becomes true.
    pub when: Value,
    /// For the event `use`: what the player is told that it does.
    #[serde(default, skip_serializing_if = "is_none")]
    pub prompt: Value,
    /// For the event `use`: the seconds for which the key must be held.
    #[serde(default, skip_serializing_if = "is_none")]
    pub hold: Value,
    /// For the event `use`: from how far it works.
    #[serde(default, skip_serializing_if = "is_none")]
    pub reach: Value,
    /// A condition, or a list of which all must hold.
    #[serde(default, rename = "if", skip_serializing_if = "is_none")]
    pub conditions: Value,
    /// A command, or a list of commands and waits.
    #[serde(rename = "do")]
    pub steps: Value,
    /// The same, for when the conditions do not hold.
    #[serde(default, rename = "else", skip_serializing_if = "is_none")]
    pub other_steps: Value,
    /// Whether it is disabled once its conditions have held.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub once: bool,
    /// Whether it waits for the command `enable`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub disabled: bool,
}

fn is_none(value: &Value) -> bool {
    *value == Value::None
}

record!(Logic { 0 names: BTreeMap<String, Value>, 1 variables: BTreeMap<String, Value>, 2 triggers: Vec<Trigger> });

record! {
    Trigger {
        0 name: String,
        1 when: Value,
        2 prompt: Value,
        3 hold: Value,
        4 reach: Value,
        5 conditions: Value,
        6 steps: Value,
        7 other_steps: Value,
        8 once: bool,
        9 disabled: bool,
    }
}
