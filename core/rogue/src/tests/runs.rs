//! The rules of a run, and its files.

use glam::Vec3;
use oxops_sim::{Buttons, Command, Inputs, PlayerInput, Setup, Status, World};
use oxops_tables::Nature;

use super::bot::{self, Legs};
use super::stored;
use crate::{
    Arm, BestRuns, Colour, Effect, FLOORS, Find, Floor, FloorMatch, News, Run, RunStage, Seed, Suspended,
    Upgrade,
};

fn wait(floor_match: &mut FloorMatch, ticks: u32) {
    (0..ticks).for_each(|_| floor_match.step(PlayerInput::default()));
}

/// The colour that has an effect in the runs of a seed.
fn colour_of(seed: Seed, effect: Effect) -> Colour {
    let mut sage = Run::new(seed, false);
    sage.upgrades.push(Upgrade::Lore);
    Colour::ALL.into_iter().find(|&colour| sage.known_effect(colour) == Some(effect)).unwrap()
}

/// A wounded player who has just used a crystal.
fn after(effect: Effect) -> FloorMatch {
    let mut run = Run::new(Seed(3), false);
    let colour = colour_of(run.seed, effect);
    (run.hp, run.pack) = (60, [(colour, 1)].into());
    let mut floor_match = FloorMatch::begin(run);
    assert_eq!(floor_match.run().known_effect(colour), None);
    assert_eq!([floor_match.use_crystal(colour), floor_match.use_crystal(colour)], [Some(effect), None]);
    assert_eq!(floor_match.run().known_effect(colour), Some(effect));
    wait(&mut floor_match, 2);
    floor_match
}

fn walk(floor_match: &mut FloorMatch, goal: Vec3) {
    let mut legs = Legs::default();
    while floor_match.run().stage == RunStage::Exploring && floor_match.player().position.distance(goal) > 5.0
    {
        assert!(floor_match.world().tick() < bot::PATIENCE_TICKS);
        floor_match.step(legs.toward(floor_match.world(), &floor_match.floor().ground, goal));
    }
}

#[test]
fn each_crystal_does_what_it_says() {
    assert_eq!(after(Effect::Mending).player().hp, 120);
    assert_eq!(after(Effect::Venom).player().hp, 40);
    assert_eq!(
        after(Effect::Plenty).run().arms.map(|arm| arm.rounds),
        [4 * 15, 60 + 60],
        "four magazines at most"
    );
    assert!(after(Effect::Alarm).world().humans().values().all(|human| human.mind.level == 5));
    let (warped, seer) = (after(Effect::Warp), after(Effect::Insight));
    assert!(warped.player().position.distance(warped.floor().start) > 140.0);
    assert!(seer.has_seen(seer.floor().exit) && !warped.has_seen(warped.floor().exit));
    assert_eq!((seer.revealed_enemies().count(), warped.revealed_enemies().count()), (5, 0));

    let in_force = |floor_match: &FloorMatch| {
        (floor_match.world().switches().invincible.is_some(), floor_match.world().switches().peace)
    };
    for (effect, switches) in [(Effect::Ward, (true, false)), (Effect::Veil, (false, true))] {
        let mut floor_match = after(effect);
        assert_eq!(in_force(&floor_match), switches);
        wait(&mut floor_match, 500);
        assert_eq!((in_force(&floor_match), floor_match.spells().count()), ((false, false), 0));
    }
}

#[test]
fn colours_mean_something_else_in_another_run() {
    let healing: Vec<_> = (0..60).map(|seed| colour_of(Seed(seed), Effect::Mending)).collect();
    assert!(Colour::ALL.iter().all(|colour| healing.contains(colour)));
}

#[test]
fn what_is_found_is_carried_down_with_an_upgrade() {
    let mut run = Run::new(Seed(5), false);
    let veil = colour_of(run.seed, Effect::Veil);
    (run.hp, run.pack) = (30, [(veil, 20)].into());
    let mut floor_match = FloorMatch::begin(run);
    while floor_match.use_crystal(veil).is_some() {}
    floor_match.take_news();
    let seen_at_first = floor_match.chart().flatten().count();
    let items: Vec<_> = floor_match.items().filter(|item| !matches!(item.find, Find::Weapon(_))).collect();
    let exit = floor_match.floor().exit;
    items.iter().map(|item| item.place).chain([exit]).for_each(|place| walk(&mut floor_match, place));
    assert!(
        floor_match.take_news().contains(&News::Supplies)
            && floor_match.chart().flatten().count() > 2 * seen_at_first
    );

    let mut run = floor_match.run().clone();
    assert_eq!((run.stage, run.hp), (RunStage::Resting, 30 + 40 + 25));
    assert_eq!(run.arms, [Arm { kind: 3, rounds: 60 }, Arm { kind: 1, rounds: 90 }]);
    assert_eq!(usize::from(run.pack.values().sum::<u8>()), items.len() - 1);
    assert_eq!(run.score(), 1000 + 50 * (items.len() as u32 - 1));

    run.descend(run.offer()[1]);
    let below = FloorMatch::begin(run.clone());
    assert_eq!((below.floor().depth, below.player().hp, below.run().arms), (2, run.hp, run.arms));
    assert_eq!((&below.run().pack, below.run().known_effect(veil)), (&run.pack, Some(Effect::Veil)));
}

#[test]
fn upgrades_help_the_player_and_not_the_enemy() {
    let figures = |upgrades: &[Upgrade]| {
        let mut run = Run::new(Seed(1), false);
        (run.depth, run.upgrades) = (4, upgrades.to_vec());
        let floor_match = FloorMatch::begin(run);
        let mut armed = floor_match
            .world()
            .humans()
            .values()
            .filter_map(|human| floor_match.world().weapon_in_hand(human));
        [armed.next(), armed.next()].map(|gun| floor_match.world().tables().weapon(gun.unwrap().kind).damage)
    };
    let [own, enemy] = figures(&[]);
    assert_eq!(figures(&[Upgrade::HollowPoints]), [own * 5 / 4, enemy]);
    assert_eq!(figures(&[Upgrade::Armour]), [own, (enemy * 85 + 50) / 100]);
}

#[test]
fn death_ends_the_run_unless_it_allows_retries() {
    for allows_retries in [false, true] {
        let mut run = Run::new(Seed(2), allows_retries);
        (run.depth, run.hp) = (FLOORS, 1);
        let mut floor_match = FloorMatch::begin(run);
        let altar = floor_match.warden().unwrap().position;
        walk(&mut floor_match, altar);
        wait(&mut floor_match, 200);
        assert_eq!(floor_match.run().stage, RunStage::Dead);
        let again = floor_match.retry().map(|run| (run.stage, run.hp, run.tally.retries, run.score()));
        assert_eq!(again, allows_retries.then_some((RunStage::Exploring, 1, 1, 9000 / 2)));
    }
}

#[test]
fn the_last_exit_opens_only_over_the_wardens_body() {
    let mut run = Run::new(Seed(2), false);
    run.depth = FLOORS;
    let floor_match = FloorMatch::begin(run);
    let mut world =
        World::new(&floor_match.floor().scenario(), Setup { ai: false, ..Setup::default() }).unwrap();
    let warden =
        world.humans().iter().find(|(_, it)| it.kind == floor_match.warden().unwrap().kind).unwrap().0;
    let mut status_after = |command| {
        world.step(&Inputs { commands: vec![command], ..Inputs::default() });
        (0..60).for_each(|_| world.step(&Inputs::default()));
        world.status()
    };
    assert_eq!(
        status_after(Command::Place { human: 0, position: floor_match.floor().exit }),
        Status::Playing
    );
    assert_eq!(status_after(Command::Kill(warden.slot() as u32)), Status::Complete);
}

#[test]
fn a_keepers_death_brings_a_cloisters_reserves_into_the_court() {
    let mut world = World::new(&Floor::new(Seed(2), FLOORS).scenario(), Setup::default()).unwrap();
    let zombies_in_court = |world: &World| {
        world
            .humans()
            .values()
            .filter(|it| it.nature == Nature::Zombie && it.position.x.abs() < 190.0)
            .count()
    };
    // The player, the Warden and the eastern keeper are the first three to spawn.
    for (commands, expected) in [(vec![], 0), (vec![Command::Kill(2)], 2)] {
        world.step(&Inputs { commands, ..Inputs::default() });
        (0..900).for_each(|_| world.step(&Inputs::default()));
        assert_eq!(zombies_in_court(&world), expected);
    }
}

#[test]
fn the_bot_fights_its_way_through_the_first_floors() {
    let runs: Vec<_> = (1..=4).map(|seed| bot::play(Run::new(Seed(seed), false), 2)).collect();
    assert!(
        runs.iter().filter(|run| run.stage == RunStage::Resting && run.tally.kills > 3).count() >= 3,
        "{runs:?}"
    );
}

/// Changes a letter in the middle of a run file's snapshot.
fn damage(text: &str) -> String {
    let (start, rest) = text.split_at(text.len() / 2);
    format!("{start}{}{}", if rest.starts_with('A') { 'B' } else { 'A' }, &rest[1..])
}

#[test]
fn a_suspended_floor_goes_on_exactly_as_it_would_have() {
    let mut floor_match = after(Effect::Ward);
    let busy =
        PlayerInput { buttons: Buttons::FORWARD | Buttons::FIRE, look: [0.01, 0.0], ..Default::default() };
    (0..100).for_each(|_| floor_match.step(busy));
    let text = Suspended::during(&floor_match).write();
    let (mut resumed, begins_again) = Suspended::read("run.toml", text.as_bytes()).unwrap().resume();
    (0..400).for_each(|_| [&mut floor_match, &mut resumed].into_iter().for_each(|it| it.step(busy)));
    assert_eq!(
        (resumed.world().hash(), resumed.run(), begins_again),
        (floor_match.world().hash(), floor_match.run(), false)
    );
    assert!(resumed.chart().eq(floor_match.chart()));

    let (damaged, begins_again) = Suspended::read("run.toml", damage(&text).as_bytes()).unwrap().resume();
    assert_eq!((damaged.world().tick(), begins_again), (1, true));
}

#[test]
fn a_run_file_of_version_1_is_read_and_a_wrong_one_is_refused() {
    let text = std::fs::read_to_string(stored("run-1.toml")).unwrap();
    let as_on_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let (floor_match, begins_again) = Suspended::read("run.toml", as_on_windows.as_bytes()).unwrap().resume();
    let run = floor_match.run();
    assert_eq!((run.seed, run.depth, floor_match.player().hp, run.max_hp()), (Seed(u64::MAX), 3, 171, 190));
    assert!(begins_again && run.known_effect(Colour::Pink).is_some() && run.pack[&Colour::Blue] == 2);

    let refusal =
        |from, to| Suspended::read("run.toml", text.replace(from, to).as_bytes()).unwrap_err().to_string();
    assert!(refusal("version = 1", "version = 3\nnovelty = 1").ends_with("up to `version` 2, not 3"));
    let depth_line = text.lines().position(|line| line == "depth = 3").unwrap() + 1;
    assert_eq!(
        refusal("depth = 3", "depth = 0"),
        format!("run.toml: line {depth_line}: run.depth: expected a floor from 1 to 10")
    );
    assert!(refusal("hp = 171", "hp = 999").contains("run.hp"));
    assert!(refusal("kind = 9", "kind = 200").contains("run.arms"));
    assert!(refusal("\"armour\"", "\"armor\"").ends_with("did you mean `armour`?"));
}

#[test]
fn the_ten_best_runs_are_kept_in_order() {
    let mut best = BestRuns::read("best.toml", &std::fs::read(stored("best-1.toml")).unwrap()).unwrap();
    let mut run = Run::new(Seed(1), false);
    run.depth = 2;
    let places: Vec<_> = (0..10).map(|_| best.submit(&run, "2026-02-01")).collect();
    assert_eq!((places[0], places[8], places[9]), (Some(1), Some(9), None));
    run.depth = 9;
    assert_eq!((best.submit(&run, "2026-02-02"), best.entries().len()), (Some(0), 10));
    assert_eq!(BestRuns::read("best.toml", best.write().as_bytes()), Ok(best));
}

#[test]
fn two_tables_of_best_runs_that_were_pasted_together_give_the_ten_best() {
    let table = |depths: std::ops::RangeInclusive<u8>| {
        let (mut best, mut run) = (BestRuns::default(), Run::new(Seed(1), false));
        for depth in depths {
            run.depth = depth;
            best.submit(&run, "2026-02-01");
        }
        best.write()
    };
    let pasted = table(1..=6) + table(5..=10).replace("version = 1", "").as_str();
    let best = BestRuns::read("best.toml", pasted.as_bytes()).unwrap();
    let depths: Vec<_> = best.entries().iter().map(|entry| entry.depth).collect();
    assert_eq!(depths, [10, 9, 8, 7, 6, 6, 5, 5, 4, 3]);
}
