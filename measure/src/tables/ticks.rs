//! What a tick costs, and recording it.

use anyhow::{Context, ensure};

use super::{PLAY, SCENES, mission};
use crate::markdown::{count, figure, percent, table, time};
use crate::program::{Program, Report};

const RECORD: &str = "--record ~/measured.oxr";

pub(super) fn instructions(program: &Program) -> anyhow::Result<String> {
    let reference = std::fs::read(crate::cargo::root().join(SCENES).join("reference.json"))?;
    let reference = Report(serde_json::from_slice(&reference)?).number("/full/instructions_per_tick")?;
    let (full, ticks) = (mission("full"), program.scaled(1000));
    let (mut rows, mut plain) = (Vec::new(), None);
    for (name, words) in [
        ("`full`", full.clone()),
        ("`full` with `--record`", format!("{full} --record /dev/null")),
        ("`full` with logic", format!("{SCENES}/full/logic.mif")),
    ] {
        let run =
            |seed, ticks| program.instructions(&format!("sim {words} {PLAY} --seed {seed} --ticks {ticks}"));
        let start = run(1, 0)?;
        let each = (1..=3).map(|seed| Ok((run(seed, ticks)? - start) / f64::from(ticks)));
        let each = each.collect::<anyhow::Result<Vec<_>>>()?;
        let mean = each.iter().sum::<f64>() / 3.0;
        let more = plain.map(|plain| percent(mean / plain - 1.0)).unwrap_or_default();
        plain.get_or_insert(mean);
        let ratios = [more, format!("1/{:.1}", reference / mean)];
        rows.push([name.to_owned()].into_iter().chain(each.into_iter().map(figure)).chain(ratios).collect());
    }
    rows.push(["OpenXOPS on `full`", &figure(reference), "", "", "", ""].map(str::to_owned).into());
    Ok(table("scene | seed 1 | seed 2 | seed 3 | more than `full` | of OpenXOPS's", rows))
}

/// A name for the table, and what makes `bench` play it.
fn stored(scene: &str) -> (String, String) {
    (format!("`{scene}`"), mission(scene))
}

fn town(program: &Program, humans: u32) -> (String, String) {
    let humans = program.scaled(humans);
    (format!("`--humans {humans}`"), format!("--humans {humans}"))
}

fn bench(program: &Program, words: &str, ticks: u32) -> anyhow::Result<Report> {
    program.report(&format!("bench {words} --ticks {} --json", program.scaled(ticks)))
}

pub(super) fn scenes(program: &Program) -> anyhow::Result<String> {
    let small = ["full", "tenfold", "crowd"].map(|scene| (stored(scene), 1000));
    let (mut ticks, mut phases, mut loads, mut headings) =
        (Vec::new(), Vec::new(), Vec::new(), String::new());
    for ((name, words), length) in
        small.into_iter().chain([(town(program, 18_000), 1000), (town(program, 100_000), 500)])
    {
        let alone = bench(program, &format!("{words} --threads 1 --set graphics.look=classic"), length)?;
        let shared = bench(program, &words, length)?;
        ensure!(alone.0["hash"] == shared.0["hash"], "{name} ends otherwise on one thread than on all");
        let (one, all) = (alone.seconds("/tick/mean_ms")?, shared.seconds("/tick/mean_ms")?);
        let size = |pointer| shared.number(pointer).map(count);
        let took = |pointer| shared.seconds(pointer).map(time);
        ticks.push(vec![
            name.clone(),
            size("/humans")?,
            size("/ticks")?,
            time(one),
            time(all),
            format!("{:.2}", one / all),
            took("/tick/p99_ms")?,
            time(all / shared.number("/humans")?),
        ]);

        let mut names: Vec<_> = alone.0["phases"].as_object().context("no phases")?.keys().cloned().collect();
        names.sort();
        headings = format!("scene | {}", names.join(" | "));
        let shares =
            names.iter().map(|it| Ok(percent(alone.seconds(&format!("/phases/{it}/mean_ms"))? / one)));
        phases.push([Ok(name.clone())].into_iter().chain(shares).collect::<anyhow::Result<_>>()?);

        let look = format!("`{}`", shared.0["look"].as_str().context("no look")?);
        let memory = format!("{} MB", size("/peak_memory_mb")?);
        let [load, art, light] = ["/load_ms", "/art_ms", "/light_ms"].map(took);
        loads.push(vec![name, size("/blocks")?, look, load?, art?, light?, took("/frame/mean_ms")?, memory]);
    }
    Ok([
        table("scene | humans | ticks | a tick on one thread | on all | times as fast | 99th percentile | for each human", ticks),
        table(&headings, phases),
        table("scene | blocks | look | loading | art | light | building a frame | peak memory", loads),
    ]
    .join("\n"))
}

pub(super) fn recording(program: &Program) -> anyhow::Result<String> {
    let mut rows = Vec::new();
    for ((name, words), ticks) in [
        (stored("full"), 1000),
        (stored("full"), 20_000),
        (stored("crowd"), 1000),
        (town(program, 18_000), 1000),
    ] {
        let report =
            bench(program, &format!("{words} {RECORD} --threads 1 --set graphics.look=classic"), ticks)?;
        let (tick, record) = (report.seconds("/tick/mean_ms")?, report.seconds("/record/mean_ms")?);
        rows.push(vec![
            name,
            count(report.number("/ticks")?),
            time(tick),
            time(record),
            percent(record / tick),
        ]);
    }
    Ok(table("scene | ticks | a tick | recording it | share", rows))
}
