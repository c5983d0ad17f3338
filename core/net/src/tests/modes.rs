//! A game mode and a mission's script, which only the server has.

use std::sync::Arc;

use glam::Vec3;
use oxops_port::files::{MemoryFiles, Storage};
use oxops_sim::battle::Lineup;
use oxops_sim::math::{bearing, elevation};
use oxops_sim::rules::{Lives, Mode, Versus};
use oxops_sim::script::GameMode;
use oxops_sim::show::{Holder, Kind};
use oxops_sim::{Buttons, PlayerId, PlayerInput, Status};

use super::rig::{BAD_LINE, FAR_OFF, Rig, User, library_on, write_mission};
use crate::wire::message::MAX_LISTED_BOTS;

pub(super) fn no_bots() -> Lineup {
    Lineup { keeps_starts: true, ..Lineup::of(0) }
}

pub(super) fn versus(name: &str, lives: Lives, lineup: Lineup) -> Arc<dyn Mode> {
    let mode = library_on(&MemoryFiles::default()).mode(name).unwrap();
    Arc::new(Versus { lives, mode: GameMode { lineup: Some(lineup), ..mode } })
}

fn join_with_nothing(rig: &mut Rig) {
    rig.network.set_conditions(BAD_LINE);
    for name in ["Ann", "Bo"] {
        rig.join_with_nothing(name, library_on(&MemoryFiles::default()));
    }
    assert!(rig.users.iter().map(User::world).all(|it| it.script().is_none() && it.mode().is_none()));
}

impl User {
    fn reads(&self, kind: Kind, words: &str) -> bool {
        self.world().shown_as(PlayerId::FIRST, kind).any(|entry| entry.text.starts_with(words))
    }

    /// Runs to a marker, and holds Use for as long as the screen prompts it.
    fn work_at(&mut self, marker: &str) {
        let anchor = self.world().show().get(Kind::Marker, marker).and_then(|it| it.element.anchors().next());
        let Some(place) = anchor.and_then(|anchor| self.world().anchor(anchor)) else { return };
        let offset: Vec3 = place - self.human().eye();
        self.input = PlayerInput { yaw: Some(bearing(offset)), pitch: Some(elevation(offset)), ..self.input };
        self.input.buttons.set(Buttons::FORWARD, offset.with_y(0.0).length() > 16.0);
        self.input.buttons.set(Buttons::USE, self.reads(Kind::Prompt, ""));
    }

    fn scores(&self) -> [i32; 2] {
        [0, 1].map(|team| self.world().show().score(Holder::Team(team)))
    }
}

#[test]
fn a_client_works_out_the_missions_objectives_in_co_op_and_not_in_a_mode() {
    let disk = MemoryFiles::default();
    write_mission(&disk, "Field", &[[0.0, 300.0]], &[]);
    let coop = Rig::on(&disk, &["Field"], |_| {});
    let teams = Rig::on(&disk, &["Field"], |it| it.mode = versus("teams", Lives::default(), no_bots()));
    let objectives = [coop, teams].map(|mut rig| {
        join_with_nothing(&mut rig);
        rig.users[0].world().objectives().len()
    });
    assert_eq!(objectives, [1, 0]);
}

#[test]
fn two_clients_play_defuse_by_what_their_screens_show() {
    let disk = MemoryFiles::default();
    write_mission(&disk, "Field", &[[0.0, 300.0]], &[]);
    let mut rig = Rig::on(&disk, &["Field"], |it| it.mode = versus("defuse", Lives::default(), no_bots()));
    join_with_nothing(&mut rig);

    // Each plants when told to, but only Bo defuses.
    for (round, reason) in
        (1..).zip(["The bomb has been defused", "The bomb has exploded", "The bomb has been defused"])
    {
        let mut has_seen_the_fuse = false;
        rig.until(reason, |rig| {
            for (user, defuses) in rig.users.iter_mut().zip([false, true]) {
                user.input = PlayerInput::default();
                if user.reads(Kind::Objective, "Plant") {
                    user.work_at("A");
                } else if defuses && user.reads(Kind::Objective, "Defuse") {
                    user.work_at("bomb");
                }
            }
            has_seen_the_fuse |= rig.users.iter().all(|user| user.reads(Kind::Countdown, "Bomb"));
            let is_told = |user: &User| user.reads(Kind::Text, reason) || user.reads(Kind::Reason, reason);
            rig.users.iter().all(|user| user.scores() == [0, round] && is_told(user))
        });
        assert!(has_seen_the_fuse);
    }
    rig.run(20);
    assert_eq!([0, 1].map(|user| rig.users[user].world().status()), [Status::Failed, Status::Complete]);
    assert_eq!(rig.server.world().script_faults().count(), 0);
}

#[test]
fn clients_get_a_scripts_words_and_sounds_but_not_the_script() {
    let (disk, wave) = (MemoryFiles::default(), b"RIFF\x24\0\0\0WAVEfmt ");
    write_mission(&disk, "Field", &[FAR_OFF], &[]);
    let script = r#"fn on_start() { objective("a", "Say \"hi\""); sound("siren.wav"); }"#;
    disk.write("game/addon/Field.rhai", script.as_bytes()).unwrap();
    disk.write("game/addon/siren.wav", wave).unwrap();
    let mut rig = Rig::on(&disk, &["Field"], |_| {});
    join_with_nothing(&mut rig);
    rig.until("the objective", |rig| rig.users.iter().all(|user| user.reads(Kind::Objective, "Say")));
    assert_eq!(rig.users[1].client.mission().unwrap().layers.read("siren.wav").unwrap(), wave);
}

#[test]
fn a_client_orders_a_squad_of_the_servers_bots() {
    use oxops_sim::bots::SquadOrder;
    let disk = MemoryFiles::default();
    write_mission(&disk, "Field", &[FAR_OFF], &[]);
    let lineup = Lineup { sizes: [3, 1], ..no_bots() };
    let mut rig = Rig::on(&disk, &["Field"], |it| it.mode = versus("teams", Lives::default(), lineup));
    rig.network.set_conditions(BAD_LINE);
    rig.join_with_nothing("Ann", library_on(&MemoryFiles::default()));
    rig.until("the offer of a squad", |rig| rig.users[0].world().can_order_squad(PlayerId::FIRST));
    rig.run(30);
    for order in [SquadOrder::Follow, SquadOrder::Go] {
        rig.users[0].input.order = Some(order);
        rig.run(1);
        rig.users[0].input.order = None;
        rig.until("the order's echo", |rig| rig.users[0].world().squad_order(PlayerId::FIRST) == Some(order));
    }
    let is_commanded = |it: &&oxops_sim::Human| it.bot.is_some_and(|bot| bot.commander.is_some());
    assert_eq!(rig.server.world().humans().values().filter(is_commanded).count(), 2);
}

/// How many bots and how many players a team has.
fn members(rig: &Rig, team: i8) -> [usize; 2] {
    let humans = rig.server.world().humans().values().filter(|human| human.team == team);
    [false, true].map(|is_player| humans.clone().filter(|it| it.player.is_some() == is_player).count())
}

#[test]
fn bots_fill_the_sides_and_give_way_to_players() {
    let mut rig = Rig::new(&[[0.0, 600.0]], |it| it.mode = versus("flag", Lives::default(), Lineup::of(3)));
    let [_, bo, _, di] = ["Ann", "Bo", "Cy", "Di"].map(|name| rig.join(name));
    assert_eq!([members(&rig, 0), members(&rig, 1)], [[0, 2], [0, 2]], "a full side takes another player");
    for (user, left) in [(di, [0, 1]), (bo, [1, 0])] {
        rig.users[user].client.spectate(true);
        rig.until("the side's size", |rig| members(rig, 1) == left);
    }
}

#[test]
fn the_scoreboard_lists_the_best_bots_of_each_side() {
    let lineup = Lineup { sizes: [3, 20], ..Lineup::default() };
    let mut rig = Rig::new(&[[0.0, 600.0]], |it| it.mode = versus("teams", Lives::default(), lineup));
    let ann = rig.join("Ann");
    rig.users[ann].client.ask_for_scores();
    rig.until("the scores", |rig| !rig.users[ann].client.scores().players.is_empty());
    let scores = rig.users[ann].client.scores();
    let listed = [0, 1].map(|team| scores.bots.iter().filter(|bot| bot.team == team).count());
    assert_eq!((scores.players.len(), listed), (1, [members(&rig, 0)[0], MAX_LISTED_BOTS]));
    assert!(scores.bots.iter().all(|bot| bot.slot as usize != rig.slot(ann)));
}

#[test]
fn a_player_who_is_out_of_a_round_watches_and_is_back_in_the_next() {
    let mut rig =
        Rig::new(&[[0.0, 600.0]], |it| it.mode = versus("elimination", Lives::default(), no_bots()));
    let ann = rig.join("Ann");
    rig.until("the wait", |rig| rig.users[ann].reads(Kind::Text, "Waiting"));
    let [bo, cy] = ["Bo", "Cy"].map(|name| rig.join(name));
    rig.run(110);
    rig.server.command(&format!("human {} hp 0", rig.slot(ann)));
    rig.until("Ann to watch", |rig| !rig.users[ann].client.has_human());
    rig.run(200);
    assert!(!rig.users[ann].client.has_human());
    rig.server.command(&format!("human {} hp 0", rig.slot(cy)));
    rig.until("the next round", |rig| rig.users[ann].client.has_human() && rig.truth(cy).is_alive());
    assert_eq!((rig.users[bo].scores(), members(&rig, 0)), ([0, 1], [0, 2]));
}

#[test]
fn bots_fight_a_round_to_its_end_after_all_players_are_out() {
    let mut rig =
        Rig::new(&[[0.0, 600.0]], |it| it.mode = versus("elimination", Lives::default(), Lineup::of(6)));
    let ann = rig.join("Ann");
    rig.run(110);
    rig.server.command("stop");
    let slot = rig.slot(ann);
    rig.server.command(&format!("human {slot} hp 0"));
    rig.until("Ann to watch", |rig| rig.users[ann].client.watched_slot().is_some());
    let listed: Vec<_> = rig.server.scores().bots.iter().map(|bot| bot.slot as usize).collect();
    assert!(listed.len() == 5 && !listed.contains(&slot), "her body is no bot: {listed:?}");
    assert!(listed.contains(&rig.users[ann].client.watched_slot().unwrap()));

    let humans = rig.server.world().humans().iter();
    let enemies: Vec<_> = humans.filter(|(_, it)| it.team == 1).map(|(id, _)| id.slot()).collect();
    enemies.iter().for_each(|slot| drop(rig.server.command(&format!("kill {slot}"))));
    rig.until("the next round", |rig| rig.users[ann].client.has_human());
}
