//! Lets a bot play whole runs, and prints how many of those that reached each floor died on it:
//! `cargo run --release -p oxops-rogue --example death_curve -- 200`

#[path = "../src/tests/bot.rs"]
mod bot;

// The bot takes these from the root of whichever crate it is part of.
use oxops_rogue::{Effect, FLOORS, Find, FloorMatch, Ground, Run, RunStage, Seed, Upgrade};

fn main() -> Result<(), std::num::ParseIntError> {
    let count: u64 = std::env::args().nth(1).map_or(Ok(200), |text| text.parse())?;
    let runs: Vec<_> = (1..=count).map(|seed| bot::play(Run::new(Seed(seed), false), FLOORS)).collect();
    println!("| floor | reached | died | rate | stuck |\n| --- | --- | --- | --- | --- |");
    for depth in 1..=FLOORS {
        let reached = runs.iter().filter(|run| run.depth >= depth).count();
        let [died, stuck] = [RunStage::Dead, RunStage::Exploring]
            .map(|stage| runs.iter().filter(|run| run.depth == depth && run.stage == stage).count());
        let rate = 100.0 * died as f32 / reached.max(1) as f32;
        println!("| {depth} | {reached} | {died} | {rate:.0}% | {stuck} |");
    }
    let wins: Vec<_> =
        runs.iter().filter(|run| run.stage == RunStage::Won).map(|run| run.tally.ticks).collect();
    let mean = oxops_sim::TICK * (wins.iter().sum::<u32>() / wins.len().max(1) as u32);
    println!("\n{} of {count} runs were won, in {} minutes on average.", wins.len(), mean.as_secs() / 60);
    Ok(())
}
