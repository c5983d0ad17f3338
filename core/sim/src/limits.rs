//! The limits that operators, groups and logic all put on what a mission says.

/// The furthest from the origin that anything is put.
pub const MAX_COORDINATE: f32 = 1e6;
/// The longest time: a day.
pub const MAX_SECONDS: f32 = 86_400.0;
/// The longest name.
pub const MAX_NAME_BYTES: usize = 32;

/// Names are typed on the console, and so hold no spaces.
pub(crate) fn is_name(name: &str) -> bool {
    (1..=MAX_NAME_BYTES).contains(&name.len())
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
}
