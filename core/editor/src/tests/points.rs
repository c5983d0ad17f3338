use oxops_content::Place;
use oxops_sim::{Dice, Inputs, PlayerInput, Setup, Status, World};

use super::*;
use crate::document::Item;
use crate::ids::{Class, Ids, Link};

fn play(author: &Author, ticks: u32, mut watch: impl FnMut(&World)) -> World {
    let mut world =
        World::new(&author.mission().scenario(), Setup { dice: Dice::Mid, ..Setup::default() }).unwrap();
    for _ in 0..ticks {
        world.step(&Inputs::single(PlayerInput::default()));
        watch(&world);
    }
    world
}

/// A player, and behind a wall a guard who patrols three points.
fn with_a_patrol() -> Author {
    let mut author = Author::in_a_room();
    author.set_tool("Block", "Block").drag([-100.0, -50.0], [100.0, -50.0]);
    author.place("Player", [0.0, -80.0]).place("Human", [0.0, 0.0]).take(ToolKind::Path);
    author.click([40.0, 20.0]).click([0.0, 60.0]).click([-40.0, 20.0]);
    author
}

/// The X of each stop on a human's path, for six stops.
fn route(author: &Author, human: usize) -> Vec<f32> {
    let ids = Ids::new(&author.mission().points.points);
    let stops = std::iter::successors(Some(human), |&stop| ids.follow(stop, Link::NEXT_STOP));
    stops.skip(1).take(6).map(|stop| ids.points[stop].position[0]).collect()
}

fn humans(author: &Author) -> Vec<usize> {
    let points = &author.mission().points.points;
    (0..points.len()).filter(|&index| Class::of(&points[index]) == Class::Human).collect()
}

#[test]
fn a_guard_walks_the_loop_that_was_drawn() {
    let mut author = with_a_patrol();
    assert_eq!(author.problems(), [""; 0]);
    let (stops, mut visits) =
        ([vec3(40.0, 0.0, 20.0), vec3(0.0, 0.0, 60.0), vec3(-40.0, 0.0, 20.0)], Vec::new());
    play(&author, 1200, |world| {
        let guard = world.humans().values().last().unwrap().position;
        visits.extend(stops.iter().position(|stop| stop.distance(guard) < 8.0));
    });
    visits.dedup();
    assert_eq!(visits[..4], [0, 1, 2, 0]);
}

#[test]
fn removing_a_stop_closes_the_gap_and_a_copy_has_its_own_path() {
    let mut author = with_a_patrol();
    author.take(ToolKind::Select).click([40.0, 20.0]).act(Action::Delete);
    assert_eq!(route(&author, humans(&author)[1]), [0.0, -40.0, 0.0, -40.0, 0.0, -40.0]);
    author.drag([-60.0, -20.0], [60.0, 80.0]).act(Action::Duplicate);
    assert_eq!(route(&author, humans(&author)[2]), [10.0, -30.0, 10.0, -30.0, 10.0, -30.0]);
    assert_eq!(route(&author, humans(&author)[1])[0], 0.0);
    assert_eq!(author.problems(), [""; 0]);
}

#[test]
fn a_mission_that_is_cut_and_pasted_keeps_its_player_and_its_events() {
    let mut author = Author::from_template(&disk(), "Reach the exit");
    author.act(Action::SelectAll).act(Action::Cut);
    assert_eq!(author.mission().points.points, []);
    assert_eq!(author.act(Action::Paste).problems(), [""; 0]);
    assert!(play(&author, 2, |_| {}).message().is_some());
}

#[test]
fn one_human_changes_kind_and_team_alone_and_leaves_no_litter() {
    let mut author = with_a_patrol();
    let count = author.place("Human", [60.0, 80.0]).mission().points.points.len();
    author.choose("Kind", "commando in white, sniper").enter("Team", Value::Number(2.0));
    let roles: Vec<_> =
        play(&author, 0, |_| {}).humans().values().map(|human| (human.kind, human.team)).collect();
    assert_eq!(roles, [(0, 0), (12, 1), (6, 2)]);
    assert_eq!(author.mission().points.points.len(), count + 1);
    assert_eq!(
        author.editor().page_form()[0].control,
        Control::Heading(format!("commando in white, sniper, team 2 #{}", count - 1))
    );
    assert_eq!(author.act(Action::Delete).mission().points.points.len(), count - 1);
}

#[test]
fn a_crowd_changes_team_at_once_and_each_keeps_its_kind() {
    let mut author = Author::in_a_room();
    author.place("Human", [0.0, 0.0]).place("Human", [40.0, 0.0]).choose("Kind", "commando in white, sniper");
    for _ in 0..6 {
        author.act(Action::SelectAll).act(Action::Duplicate);
    }
    author.act(Action::SelectAll).enter("Team", Value::Number(3.0));
    let ids = Ids::new(&author.mission().points.points);
    let roles: Vec<_> = humans(&author).into_iter().map(|human| ids.role(human)).collect();
    assert_eq!(roles, [(12, 3), (6, 3)].repeat(64));
    assert_eq!(ids.points.len(), roles.len() + 2, "they share two infos");
}

#[test]
fn events_chain_as_they_are_placed_and_linked() {
    let mut author = with_a_patrol();
    author.place("Event", [10.0, -80.0]).set_tool("Kind", "Show a message").click([40.0, -80.0]);
    author.enter("Text", Value::Text("やあ".repeat(40)));
    assert_eq!(author.mission().messages[0].chars().count(), 35, "it is cut where it would spill over");
    author.act(Action::Deselect).set_tool("Kind", "Wait some").click([70.0, -80.0]);
    author.set_tool("Kind", "Mission complete").click([90.0, -60.0]);
    author.take(ToolKind::Link).drag([40.0, -80.0], [70.0, -80.0]);
    assert_eq!(author.problems(), [""; 0]);
    let world = play(&author, 200, |_| {});
    assert_eq!((world.status(), world.ended_at()), (Status::Complete, Some(166)));

    author.take(ToolKind::Select).click([10.0, -80.0]).choose("Who", "man in a black suit");
    assert_eq!(play(&author, 200, |_| {}).status(), Status::Playing, "the guard never comes");
    author.act(Action::Delete);
    assert_eq!(play(&author, 200, |_| {}).ended_at(), Some(166), "the next event starts the line");
}

#[test]
fn a_problem_appears_at_once_and_leads_to_its_culprit() {
    let mut author = with_a_patrol();
    author.place("Human", [150.0, 0.0]).act(Action::Deselect);
    let culprit = humans(&author)[2];
    let problem = author.editor().review().problems[0].clone();
    assert_eq!((problem.place, problem.message.contains("no ground")), (Place::Point(culprit), true));
    author.editor().show_culprit(problem.place);
    assert_eq!(author.editor().document().only_selected(), Some(Item::Point(culprit)));
}

#[test]
fn running_out_of_ids_is_refused_whole() {
    let mut author = with_a_patrol();
    author.act(Action::SelectAll).act(Action::Copy);
    for _ in 0..100 {
        author.act(Action::Paste);
    }
    let before = bytes(author.mission());
    assert!(author.act(Action::Paste).editor().refusal.unwrap().0.0.contains("ids"));
    assert_eq!(bytes(author.mission()), before);
}

#[test]
fn a_zone_throws_whoever_stands_in_it_and_goes_with_its_operator() {
    let mut author = with_a_patrol();
    author.place("Zone", [0.0, -80.0]).act(Action::Duplicate).choose("Effect", "warp");
    assert_eq!(author.mission().sidecar.tasks.len(), 2);
    author.act(Action::Delete);
    let mut highest = 0.0_f32;
    play(&author, 30, |world| highest = highest.max(world.humans().values().next().unwrap().position.y));
    assert!(highest > 20.0, "{highest}");

    author.place("Crystal", [50.0, 50.0]).place("Crystal", [80.0, 50.0]).choose("Effect", "drift and spin");
    author.take(ToolKind::Select).click([50.0, 50.0]).act(Action::Delete).click([80.0, 50.0]);
    assert_eq!(author.editor().page_form()[0].control, Control::Heading("Crystal: drift and spin".into()));
    author.act(Action::SelectAll).act(Action::Delete);
    assert_eq!(author.mission().sidecar, oxops_content::Sidecar::default());
}
