//! What must not grow faster than its job.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use anyhow::{Context, ensure};

use super::mission;
use crate::markdown::{count, table, time};
use crate::program::{Program, processor_time};

/// A row of times at a size, twice that and four times, and the ratio of the last to the first.
fn row(name: &str, least: u32, measure: impl Fn(u32) -> anyhow::Result<f64>) -> anyhow::Result<Vec<String>> {
    let [one, two, four] = [measure(least)?, measure(2 * least)?, measure(4 * least)?];
    Ok(vec![name.to_owned(), time(one), time(two), time(four), format!("{:.1}", four / one)])
}

fn headings(first: &str, least: u32) -> String {
    let [one, two, four] = [1, 2, 4].map(|times| count(f64::from(times * least)));
    format!("{first} | {one} | {two} | {four} | the last over the first")
}

/// The seconds of all the ticks of a generated scene.
fn ticks_of(program: &Program, layout: &str, humans: u32, ticks: u32) -> anyhow::Result<f64> {
    let flags = "--threads 1 --json --set graphics.look=classic";
    let words = format!("bench --layout {layout} --humans {humans} --ticks {ticks} {flags}");
    program.best_of(3, || Ok(program.report(&words)?.seconds("/tick/mean_ms")? * f64::from(ticks)))
}

pub(super) fn heaps(program: &Program) -> anyhow::Result<String> {
    let (least, ticks) = (program.scaled(2000), program.scaled(100));
    let heap = row(&format!("{ticks} ticks"), least, |humans| ticks_of(program, "heap", humans, ticks))?;
    Ok(table(&headings("humans", least), [heap]))
}

pub(super) fn far(program: &Program) -> anyhow::Result<String> {
    let (mut rows, ticks) = (Vec::new(), program.scaled(300));
    for humans in [1920, 7200].map(|humans| program.scaled(humans)) {
        let tick = |layout| ticks_of(program, layout, humans, ticks).map(|all| all / f64::from(ticks));
        let (near, far) = (tick("neighbours")?, tick("far")?);
        rows.push(vec![count(humans.into()), time(near), time(far), format!("{:.2}", far / near)]);
    }
    Ok(table("humans in both | a tick as neighbours | far apart | ratio", rows))
}

/// Gives a server lines that each have an answer of one line, which must begin with a word.
fn serve(program: &Program, lines: impl Iterator<Item = String>, answer: &str) -> anyhow::Result<()> {
    // The last is answered only once the server is up.
    let lines: Vec<_> = lines.chain(["human".to_owned()]).collect();
    let mut command = program.command(&format!("serve {} --console --listen 127.0.0.1:0", mission("full")));
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let (mut input, output) = server.stdin.take().zip(server.stdout.take()).context("no pipes")?;
    let answers: Vec<_> = std::thread::scope(|scope| {
        scope.spawn(|| input.write_all((lines.join("\n") + "\n").as_bytes()));
        BufReader::new(output).lines().map_while(Result::ok).take(lines.len()).collect()
    });
    server.kill()?;
    server.wait()?;
    let done = answers.iter().filter(|line| line.starts_with(answer)).count();
    ensure!(
        answers.len() == lines.len() && done + 1 == lines.len(),
        "the server answered {:?}",
        answers.last()
    );
    Ok(())
}

pub(super) fn commands(program: &Program) -> anyhow::Result<String> {
    type Line = fn([u32; 2]) -> String;
    let commands: [(&str, &str, Line); 3] = [
        ("`spawn`", "added", |[x, z]| format!("spawn 1 1 {x} 1 {z}")),
        ("`addblock`", "added", |[x, z]| format!("addblock {x} 200 {z} {} 205 {}", x + 5, z + 5)),
        ("`moveblock`", "moved", |[x, _]| format!("moveblock {} 0 0.01 0", x / 10)),
    ];
    let (least, mut rows) = (program.scaled(1000), Vec::new());
    for (name, answer, line) in commands {
        let lines = |count| (0..count).map(|number| line([number % 64 * 10, number / 64 * 10]));
        let took = |count| program.best_of(5, || processor_time(|| serve(program, lines(count), answer)));
        let idle = took(0)?;
        rows.push(row(name, least, |count| Ok(took(count)? - idle))?);
    }
    Ok(table(&headings("commands", least), rows))
}
