//! Writing figures and tables.

/// A table with these headings, which `|` parts.
pub(crate) fn table(headings: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rule = " --- |".repeat(headings.split('|').count());
    let rows: String = rows.into_iter().map(|cells| format!("| {} |\n", cells.join(" | "))).collect();
    format!("| {headings} |\n|{rule}\n{rows}")
}

/// A whole number, with its thousands parted.
pub(crate) fn count(number: f64) -> String {
    let digits = format!("{:.0}", number.abs());
    let mut text = String::from(if number <= -1.0 { "-" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        text.extend((index > 0 && (digits.len() - index).is_multiple_of(3)).then_some(','));
        text.push(digit);
    }
    text
}

/// A number to three significant digits.
pub(crate) fn figure(number: f64) -> String {
    if !number.is_normal() {
        return if number == 0.0 { "0".into() } else { "?".into() };
    }
    let decimals = 2 - number.abs().log10().floor() as i32;
    match usize::try_from(decimals) {
        Ok(decimals) => format!("{number:.decimals$}"),
        Err(_) => count((number * 10f64.powi(decimals)).round() / 10f64.powi(decimals)),
    }
}

/// A time that is given in seconds, in the unit that suits it.
pub(crate) fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| seconds.abs() >= unit).unwrap_or((1e-9, "ns"));
    format!("{} {name}", figure(seconds / unit))
}

/// A share of 1.
pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_have_three_digits_and_a_unit_that_suits_them() {
        assert_eq!(
            [0.04567, 1.0, 289_644.0, 1_234_567.0].map(figure),
            ["0.0457", "1.00", "290,000", "1,230,000"]
        );
        assert_eq!([14e-9, 4.6e-5, 0.0301, 540.0].map(time), ["14.0 ns", "46.0 µs", "30.1 ms", "540 s"]);
        assert_eq!(table("a | b", [vec!["1".into(), "2".into()]]), "| a | b |\n| --- | --- |\n| 1 | 2 |\n");
    }
}
