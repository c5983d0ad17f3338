//! How fresh a hundred clients' news is on the default budget, in the scene that the manual measures.

use std::path::Path;

use oxops_port::files::{MemoryFiles, Storage};

use super::rig::Rig;

/// The mean staleness in milliseconds, and the kbit/s.
fn measure(seconds: u32) -> (u128, u64) {
    let disk = MemoryFiles::default();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/conformance/bench/crowd");
    for file in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let path = format!("game/addon/crowd/{}", file.file_name().display());
        disk.write(&path, &std::fs::read(file.path()).unwrap()).unwrap();
    }
    let mut rig = Rig::on(&disk, &["/game/addon/crowd/mission.mif"], |_| {});
    rig.add_bots(100);
    rig.run(seconds * 100 / 3);
    assert!(rig.bots.iter().all(|bot| bot.has_connected() && !bot.has_dropped()));
    (rig.server.take_staleness().mean().as_millis(), rig.server.bytes_sent() / 125 / u64::from(seconds))
}

/// The start is the worst: all join at once, and all 1,800 characters are alive.
#[test]
fn an_enemys_place_is_fresh_even_at_the_start() {
    let (stale_ms, kbit) = measure(9);
    assert!((60..=200).contains(&stale_ms) && kbit <= 750, "{stale_ms} ms, {kbit} kbit/s");
}

#[test]
#[ignore = "slow"]
fn on_request_an_enemys_place_is_fresh_over_five_minutes() {
    let (stale_ms, kbit) = measure(300);
    println!("{stale_ms} ms, {kbit} kbit/s");
    assert!(stale_ms <= 200 && kbit <= 750);
}
