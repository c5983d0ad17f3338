//! The levels of difficulty, and the journal.

use super::support::*;
use crate::show::{Audience, Element, Spot};
use crate::*;

/// A rifleman who looks at the player's back.
fn ambush(difficulty: Difficulty, seed: u64) -> World {
    let arena = Arena::new(SOLDIER).human(SOLDIER, 1, [0.0, 0.0, -90.0]);
    World::new(&arena.0, Setup { dice: Dice::Seeded(seed), difficulty, ..Setup::default() }).unwrap()
}

fn play_out(mut world: World) -> World {
    while world.status() == Status::Playing && world.tick() < 4000 {
        world.step(&Inputs::default());
    }
    world
}

#[test]
fn an_idle_player_lasts_less_long_at_each_level() {
    let lasts = |level| (0..12).map(|seed| play_out(ambush(level, seed)).tick()).sum::<u32>();
    let ticks = Difficulty::ALL.map(lasts);
    assert!(ticks.is_sorted_by(|easier, harder| easier > harder), "{ticks:?}");
}

#[test]
fn the_level_is_saved_and_only_the_usual_one_leaves_the_hash_alone() {
    let hashes = Difficulty::ALL.map(|level| {
        let loaded = World::load(&ambush(level, 0).save(), Plugins::default()).unwrap();
        assert_eq!(loaded.difficulty(), level);
        loaded.hash()
    });
    let plain = Arena::new(SOLDIER).human(SOLDIER, 1, [0.0, 0.0, -90.0]).lively(Dice::Seeded(0)).hash();
    assert_eq!(hashes.map(|hash| hash == plain), [false, true, false, false]);
}

#[test]
fn the_journal_knows_who_killed_the_player_and_from_where_even_after_a_save() {
    let world = World::load(&play_out(ambush(Difficulty::Normal, 1)).save(), Plugins::default()).unwrap();
    let [death] = world.deaths() else { panic!("{:?}", world.deaths()) };
    assert_eq!((death.human, death.by), (world.player(ME).unwrap().human, world.human_with_id(2)));
    assert!(matches!(death.cause, Cause::Bullet { .. }) && death.offset.z < -20.0, "{death:?}");
    assert!(world.alerts() >= 1);
}

#[test]
fn the_journal_keeps_what_each_player_was_told_and_one_reading_of_a_display() {
    let mut world = Arena::new(SOLDIER).still();
    let hash = world.hash();
    world.state.journal.note_message(0, 3);
    assert_eq!(world.hash(), hash);
    let mut say = |to, text: &str, ticks| {
        world.present(to, "it", text, Element::Text(Spot::Top), Some(9)).unwrap();
        (0..ticks).for_each(|_| world.step(&Inputs::default()));
    };
    say(Audience::All, "Go", 40);
    say(Audience::Team(1), "Secret", 40);
    (1..=200).for_each(|count| say(Audience::All, &format!("{count} down"), 1));
    let notes: Vec<_> = world.notes(ME).map(|note| (note.message, note.text.as_str())).collect();
    assert_eq!(notes, [(Some(3), ""), (None, "Go"), (None, "200 down")]);
}
