//! What drawing costs.

use super::{PLAY, mission};
use crate::markdown::{count, table, time};
use crate::program::Program;

pub(super) fn frames(program: &Program) -> anyhow::Result<String> {
    let [frames, ticks, bots] = [60, 200, 2000].map(|count| program.scaled(count));
    let scenes = [
        ("`full`".to_owned(), mission("full")),
        ("`crowd`".to_owned(), mission("crowd")),
        (format!("a battle of {}", count(bots.into())), format!("canal --mode teams --bots {bots}")),
    ];
    let mut rows = Vec::new();
    for (renderer, look) in [("gl", "modern"), ("vulkan", "modern"), ("gl", "classic")] {
        let mut full = None;
        for (name, words) in &scenes {
            let settings = format!("--set graphics.renderer={renderer} --set graphics.look={look}");
            let flags = format!("--out ~/measured.png --frames {frames} --ticks {ticks} --seed 1 {PLAY}");
            let report = program.report(&format!("shot {words} {flags} {settings}"))?;
            let frame = report.seconds("/frame_ms")?;
            rows.push(vec![
                // Another stands in for one that cannot start.
                format!("`{}`", report.0["renderer"].as_str().unwrap_or_default()),
                format!("`{look}`"),
                name.clone(),
                count(report.number("/draw_calls")?),
                count(report.number("/triangles")?),
                time(report.seconds("/cpu_ms")?),
                time(frame),
                format!("{:.2}", frame / *full.get_or_insert(frame)),
            ]);
        }
    }
    Ok(table(
        "renderer | look | scene | draw calls | triangles | building | building and drawing | over `full`",
        rows,
    ))
}
