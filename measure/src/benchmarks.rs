//! The crates' own benchmarks, which use `divan`.

use std::path::Path;
use std::process::Command;

use anyhow::ensure;

use crate::{cargo, markdown};

/// Runs one, and gives its table.
pub(crate) fn run(benchmark: &Path, arguments: &[String], is_trial: bool) -> anyhow::Result<String> {
    let mut command = Command::new(benchmark);
    command.args(["--bench", "--color", "never", "--sort", "location"]).args(arguments);
    if is_trial {
        command.args(["--sample-count", "1", "--sample-size", "1"]);
    }
    let output = command.current_dir(cargo::root()).output()?;
    ensure!(output.status.success(), "it failed: {}", String::from_utf8_lossy(&output.stderr));
    let rows = rows(&String::from_utf8(output.stdout)?);
    ensure!(!rows.is_empty(), "it printed no times");
    Ok(markdown::table("what | size or case | median | slowest", rows))
}

/// The times in the tree that `divan` prints.
fn rows(tree: &str) -> Vec<Vec<String>> {
    let (mut rows, mut group) = (Vec::new(), String::new());
    for line in tree.lines() {
        let Some((stem, rest)) = line.split_once("─ ") else { continue };
        let columns: Vec<_> = rest.split('│').map(str::trim).collect();
        let [first, slowest, median, ..] = columns[..] else { continue };
        let times = seconds(median).zip(seconds(slowest));
        // The fastest time, a number and a unit, follows the name.
        let words: Vec<_> = first.split_whitespace().collect();
        let name = words[..words.len().saturating_sub(if times.is_some() { 2 } else { 0 })].join(" ");
        let is_case = stem.chars().count() > 1;
        if !is_case {
            group = name.replace('_', " ");
        }
        if let Some((median, slowest)) = times {
            let case = if is_case { name.parse().map_or(name, markdown::count) } else { String::new() };
            rows.push(vec![
                std::mem::take(&mut group),
                case,
                markdown::time(median),
                markdown::time(slowest),
            ]);
        }
    }
    rows
}

fn seconds(time: &str) -> Option<f64> {
    let units = [("ps", 1e-12), ("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0), ("m", 60.0)];
    let (number, unit) = time.split_once(' ')?;
    Some(number.parse::<f64>().ok()? * units.iter().find(|(name, _)| *name == unit)?.1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_tree_gives_a_row_for_each_time() {
        let tree = "\
read             fastest       │ slowest       │ median        │ mean          │ samples │ iters
├─ text_model                  │               │               │               │         │
│  ├─ 160        4.9 µs        │ 21.5 µs       │ 5.012 µs      │ 5.2 µs        │ 100     │ 100
│  ╰─ 1600       50 µs         │ 1.2 s         │ 55.1 µs       │ 56 µs         │ 100     │ 100
╰─ a_move        280 ns        │ 300 ns        │ 283 ns        │ 284 ns        │ 100     │ 96000
";
        let expected = [
            ["text model", "160", "5.01 µs", "21.5 µs"],
            ["", "1,600", "55.1 µs", "1.20 s"],
            ["a move", "", "283 ns", "300 ns"],
        ];
        assert_eq!(super::rows(tree), expected);
    }
}
