//! Playing for a long time uses no more memory, handles or GPU objects than playing for a short one.
//!
//! Each test is a process of its own, so that what the process holds is what the game holds. It plays the
//! same tour several times on a manual clock, and takes stock at the main menu after each.

mod player;
mod stock;

use std::time::Duration;

use self::player::{Player, Video};
use self::stock::Stock;
use crate::support::child::{Screen, run_silently, run_silently_with};

const TOURS: u32 = 4;

/// Gives the stock after each tour. Together they spend `time` in these missions.
fn soak(video: Video, missions: &[&str], time: Duration) -> Vec<Stock> {
    let mut player = Player::new(video);
    let tour = |number: u32| {
        for (index, mission) in missions.iter().enumerate() {
            // A new renderer starts with no objects, so a leak of those shows only in the tours without one.
            let changes_renderer = index == 0 && number.is_multiple_of(2);
            player.play(mission, time / TOURS / missions.len() as u32, changes_renderer);
        }
        player.visit_every_screen();
        Stock::take(&mut player)
    };
    (0..TOURS).map(tour).collect()
}

/// The first tours fill caches, so memory is compared over the second half.
#[track_caller]
fn assert_flat(stocks: &[Stock], spare_bytes: usize) {
    eprintln!("{stocks:#?}");
    let [_, halfway, .., last] = stocks else { panic!("too few tours") };
    assert!(stocks.iter().all(|stock| stock.gpu_objects == last.gpu_objects));
    assert!(last.open_files <= halfway.open_files && last.threads <= halfway.threads);
    assert!(last.heap_bytes <= halfway.heap_bytes + spare_bytes);
}

#[test]
fn an_hour_of_play_leaks_nothing() {
    run_silently(Screen::None, || {
        let missions = ["First Day", "Market Day", "Glasswork"];
        assert_flat(&soak(Video::Null, &missions, Duration::from_secs(3600)), 128 << 10);
    });
}

#[test]
fn a_short_round_on_the_real_renderers_leaks_nothing() {
    // With threads, how many old frames and their textures Mesa still holds depends on how busy the machine is.
    run_silently_with(&[("LP_NUM_THREADS", "0")], Screen::Xvfb, || {
        assert_flat(&soak(Video::Real, &["First Day"], Duration::from_secs(16)), 1 << 20);
    });
}
