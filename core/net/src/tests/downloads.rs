//! Downloads that outlast rounds, clients and servers.

use std::time::Duration;

use oxops_formats::picture::{self, Picture};
use oxops_port::clock::Clock;
use oxops_port::files::{Files, MemoryFiles, Storage};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::link::{Line, crash};
use super::rig::{BAD_LINE, FAR_OFF, Rig, library_on, write_mission};
use crate::{Join, Phase, Progress, Role};

/// The missions "Field" and "Yard", whose picture packs into about so many bytes.
fn disk_with(bytes: u32) -> MemoryFiles {
    let (disk, side) = (MemoryFiles::default(), (bytes / 3).isqrt());
    write_mission(&disk, "Field", &[FAR_OFF], &[]);
    write_mission(&disk, "Yard", &[FAR_OFF, FAR_OFF], &[]);
    let mut rgba = vec![0; (4 * side * side) as usize];
    Pcg32::seed_from_u64(1).fill_bytes(&mut rgba);
    rgba.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = u8::MAX);
    let picture = picture::write_bmp(&Picture { width: side, height: side, rgba }).unwrap();
    disk.write("game/addon/floor.bmp", &picture).unwrap();
    disk
}

fn dial(rig: &mut Rig, storage: &MemoryFiles) {
    rig.dial(Join::new("Ann", Role::Player), library_on(&MemoryFiles::default()), storage);
}

fn progress(rig: &Rig) -> Option<Progress> {
    if let Phase::Downloading(progress) = rig.users[0].client.phase() { Some(progress) } else { None }
}

fn until_share(rig: &mut Rig, share: f32) {
    rig.until("more of it", |rig| progress(rig).is_some_and(|it| it.share() >= share));
}

fn arrives_across_restarts(bytes: u32, uplink_kbit: u32) {
    let (disk, storage) = (disk_with(bytes), MemoryFiles::default());
    let start = || Rig::on(&disk, &["Field"], |options| options.uplink_kbit = uplink_kbit);
    let mut rig = start();
    dial(&mut rig, &storage);
    until_share(&mut rig, 0.2);
    rig.server.command("restart");
    until_share(&mut rig, 0.4);
    crash(&mut rig, 0);
    dial(&mut rig, &storage);
    until_share(&mut rig, 0.7);
    let (sent, total) = (rig.server.bytes_sent(), progress(&rig).unwrap().total);
    drop(rig);

    let mut rig = start();
    dial(&mut rig, &storage);
    rig.until("a human", |rig| rig.users[0].client.has_human());
    let waste = (sent + rig.server.bytes_sent()) as f64 / f64::from(total);
    assert!(total > bytes * 9 / 10 && waste < 1.4, "{total} bytes were sent {waste} times");
    assert_eq!(storage.list("downloads").unwrap().len(), 1);
}

#[test]
fn a_mission_arrives_across_restarts_of_the_round_the_client_and_the_server() {
    arrives_across_restarts(600_000, 750);
}

#[test]
#[ignore = "slow"]
fn on_request_a_mission_of_30_mb_arrives_across_restarts() {
    arrives_across_restarts(30_000_000, 0);
}

#[test]
fn a_download_waits_for_its_mission_to_come_round_and_starts_over_if_its_file_is_damaged() {
    let (mut rig, storage) =
        (Rig::on(&disk_with(150_000), &["Field", "Yard"], |_| {}), MemoryFiles::default());
    dial(&mut rig, &storage);
    until_share(&mut rig, 0.5);
    rig.server.command("mission Yard");
    rig.until("the other download", |rig| progress(rig).is_some_and(|it| it.share() < 0.1));
    let part = format!("downloads/{}", storage.list("downloads").unwrap()[0].name);
    let length = storage.read(&part, u64::MAX).unwrap().len();
    storage.write(&part, &vec![0; length]).unwrap();
    rig.server.command("mission Field");
    rig.until("the first again", |rig| progress(rig).is_some_and(|it| it.done as usize == length));
    rig.until("a human", |rig| rig.users[0].client.has_human());
    assert_eq!(rig.users[0].client.mission().unwrap().description.short_name, "Field");
}

#[test]
fn two_copies_that_share_a_folder_both_go_on_after_a_new_round() {
    let (mut rig, storage) = (Rig::on(&disk_with(150_000), &["Field"], |_| {}), MemoryFiles::default());
    (0..2).for_each(|_| dial(&mut rig, &storage));
    until_share(&mut rig, 0.7);
    rig.server.command("restart");
    rig.until("two humans", |rig| rig.users.iter().all(|user| user.client.has_human()));
    assert!(rig.server.bytes_sent() < 380_000, "{}", rig.server.bytes_sent());
    assert_eq!(storage.list("downloads").unwrap().len(), 1);
}

#[test]
fn a_download_is_quick_in_a_busy_game_over_a_bad_line_and_quicker_on_the_local_network() {
    let mut rig = Rig::on(&disk_with(300_000), &["Field"], |_| {});
    rig.add_bots(16);
    rig.run(30);
    rig.network.set_conditions(BAD_LINE);
    dial(&mut rig, &MemoryFiles::default());
    until_share(&mut rig, 0.9);
    let seen = progress(&rig).unwrap();
    assert!(seen.per_second > 40_000 && seen.time_left() < Some(Duration::from_secs(2)), "{seen:?}");
    assert!(rig.bots.iter().all(|bot| !bot.has_dropped()));

    rig.users.clear();
    rig.network.set_conditions(Default::default());
    let (began, nothing) = (rig.clock.now(), MemoryFiles::default());
    let line = Line::new(&rig, [10, 0, 0, 2], 1232);
    rig.dial_over(line, Join::new("Bo", Role::Player), library_on(&nothing), &nothing);
    rig.until("a human", |rig| rig.users[0].client.has_human());
    assert!(rig.clock.now() - began < Duration::from_secs(1), "{:?}", rig.clock.now() - began);
}
