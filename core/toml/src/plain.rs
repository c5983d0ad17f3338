//! One form for the settings of a plugin, which reads each value as a list of texts.

use toml::{Table, Value};

/// Settings in which `10`, `10.0`, `"10"` and `[10]` have all become the first.
pub fn plain_settings(settings: &Table) -> Table {
    let plain = |value: &Value| match value.as_array().map(Vec::as_slice) {
        Some([only]) if !only.is_array() => plain_item(only),
        _ => plain_item(value),
    };
    settings.iter().map(|(key, value)| (key.clone(), plain(value))).collect()
}

/// The text that is the same for settings that are equal, such as ` pace=2 teams=[1, 2]`.
pub fn spell_settings(settings: &Table) -> String {
    let mut entries: Vec<_> =
        plain_settings(settings).iter().map(|(key, value)| format!(" {key}={value}")).collect();
    entries.sort();
    entries.concat()
}

fn plain_item(value: &Value) -> Value {
    /// Up to here, every whole number is exact.
    const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    match value {
        &Value::Float(number) if number.fract() == 0.0 && number.abs() <= EXACT => (number as i64).into(),
        Value::String(text) => {
            let meant =
                text.parse().ok().filter(|it: &Value| it.is_integer() || it.is_float() || it.is_bool());
            meant.map(|it| plain_item(&it)).filter(|it| it.to_string() == *text).unwrap_or(value.clone())
        }
        Value::Array(items) => Value::Array(items.iter().map(plain_item).collect()),
        Value::Table(table) => {
            Value::Table(table.iter().map(|(key, it)| (key.clone(), plain_item(it))).collect())
        }
        _ => value.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelled(value: &str) -> String {
        spell_settings(&format!("x = {value}").parse().unwrap())
    }

    #[test]
    fn settings_match_if_a_plugin_cannot_tell_them_apart() {
        for same in ["10.0", "1e1", "0xA", "'10'", "[10]", "[10.0]"] {
            assert_eq!(spelled(same), " x=10", "{same}");
        }
        assert_eq!(spelled("[1.0, { a = -0.0 }, '2.5', 'true']"), " x=[1, { a = 0 }, 2.5, true]");
        // A text is handed over as it stands, and may be a version or a password.
        for other in ["10.5", "'10.0'", "'0xA'", "' 10'", "[[10]]", "[10, 10]"] {
            assert_ne!(spelled(other), " x=10", "{other}");
        }
    }
}
