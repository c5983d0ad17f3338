//! The program as a whole: what it runs on, its size, starting it and building it.

use std::io::Write;
use std::process::Command;
use std::time::Instant;

use super::mission;
use crate::cargo;
use crate::markdown::{table, time};
use crate::program::{Program, finish, processor_time};

pub(super) fn machine(program: &Program) -> anyhow::Result<String> {
    let about = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model =
        about.lines().find_map(|line| Some(line.strip_prefix("model name")?.split_once(':')?.1.trim()));
    let [compiler, _] = finish(Command::new("rustc").arg("--version").current_dir(cargo::root()))?;
    let row = vec![
        std::env::consts::OS.to_owned(),
        model.unwrap_or(std::env::consts::ARCH).to_owned(),
        std::thread::available_parallelism()?.to_string(),
        compiler.split_whitespace().take(2).collect::<Vec<_>>().join(" "),
        format!("{:.1} MB", std::fs::metadata(program.path())?.len() as f64 / 1e6),
    ];
    Ok(table("system | processor | cores | compiler | the program, with the free pack", [row]))
}

pub(super) fn starting(program: &Program) -> anyhow::Result<String> {
    let mut rows = Vec::new();
    for scene in ["full", "tenfold", "crowd"] {
        let mut row = vec![format!("`{scene}`")];
        for (verb, flags) in [("sim", "--ticks 0"), ("sim", "--ticks 0 --record /dev/null"), ("check", "")] {
            let words = format!("{verb} {} {flags}", mission(scene));
            row.push(time(program.best_of(5, || processor_time(|| finish(&mut program.command(&words))))?));
        }
        rows.push(row);
    }
    Ok(table("scene | `sim --ticks 0` | with `--record` | `check`", rows))
}

/// It works in a clone, so it measures what has been committed, and changes nobody's files.
pub(super) fn builds(_: &Program) -> anyhow::Result<String> {
    let clone = tempfile::tempdir()?;
    finish(Command::new("git").args(["clone", "--quiet"]).arg(cargo::root()).arg(clone.path()))?;
    let run = |what: &str| {
        let (mut dev, start) = (cargo::command(clone.path().join("dev")), Instant::now());
        for name in ["CARGO_TARGET_DIR", "OXOPS_PACK_CACHE"] {
            dev.env_remove(name);
        }
        finish(dev.args(["run", "--version"]).current_dir(clone.path()))?;
        anyhow::Ok(vec![what.to_owned(), time(start.elapsed().as_secs_f64())])
    };
    let (first, again) = (run("in a fresh clone")?, run("with nothing changed")?);
    let mut source = std::fs::File::options().append(true).open(clone.path().join("core/game/src/lib.rs"))?;
    source.write_all(b"#[used] static ONE_MORE_LINE: u8 = 1;\n")?;
    Ok(table("`./dev run --version` | time", [first, again, run("after a line is added to `core/game`")?]))
}
