//! `./dev measure`: measures oxops, and writes the tables of `docs/performance.md`.
//!
//! The page says what is measured. Each of its blocks names one of [`tables::ALL`], or else a crate's benchmark.

mod benchmarks;
mod cargo;
mod markdown;
mod page;
mod program;
mod tables;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use clap::Parser;

use crate::page::Page;
use crate::program::Program;

/// Measure oxops, and write the tables of docs/performance.md
#[derive(Parser)]
#[command(bin_name = "./dev measure")]
struct Args {
    /// Only these tables; `--list` names them. Without any, all but `builds`
    tables: Vec<String>,
    /// Measure this program, in place of building a release
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// Try the methods on small sizes and an unoptimised build, and leave the page as it is
    #[arg(long)]
    trial: bool,
    /// Name the tables
    #[arg(long)]
    list: bool,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let path = cargo::root().join("docs/performance.md");
    let read = || Page::parse(&std::fs::read_to_string(&path)?);
    let mut blocks = read().with_context(|| path.display().to_string())?.blocks();
    if args.list {
        blocks.iter().for_each(|block| println!("{}", block.name));
        return Ok(());
    }
    if let Some(name) = args.tables.iter().find(|&name| blocks.iter().all(|block| block.name != *name)) {
        bail!("there is no table called {name:?}; --list names them");
    }
    blocks.retain(|it| {
        args.tables.contains(&it.name) || args.tables.is_empty() && it.name != tables::ON_REQUEST
    });

    // All is built first, so that no compiler runs beside a measurement.
    let (own, benchmarks): (Vec<_>, Vec<_>) =
        blocks.iter().map(|block| block.name.as_str()).partition(|name| tables::named(name).is_some());
    let mut built = cargo::build(!own.is_empty() && args.program.is_none(), &benchmarks, args.trial)?;
    let executable = match args.program {
        Some(path) => Some(path.canonicalize().with_context(|| path.display().to_string())?),
        None => built.remove("oxops"),
    };
    let program = executable.map(|path| Program::new(path, args.trial)).transpose()?;

    let mut failed = Vec::new();
    for block in &blocks {
        let start = Instant::now();
        let measured = match tables::named(&block.name).zip(program.as_ref()) {
            Some((table, program)) => table(program),
            None => benchmarks::run(&built[&block.name], &block.arguments, args.trial),
        };
        match measured {
            Ok(text) => {
                println!("{}, in {:.0} s:\n\n{text}", block.name, start.elapsed().as_secs_f32());
                if !args.trial {
                    // It is read again, since its prose may have been edited meanwhile.
                    std::fs::write(&path, read()?.with(&block.name, &text))?;
                }
            }
            Err(error) => {
                eprintln!("{}: {error:#}\n", block.name);
                failed.push(block.name.as_str());
            }
        }
    }
    ensure!(failed.is_empty(), "these tables are left as they were: {}", failed.join(" "));
    Ok(())
}
