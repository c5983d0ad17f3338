//! The JSON that describes a world: a line of the trace, and the summary.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::Vec3;
use oxops_sim::ai::Mode;
use oxops_sim::show::{Holder, Kind};
use oxops_sim::{Human, PlayerId, Status, World};
use serde::Serialize;

/// The last line of a run.
#[derive(Serialize)]
pub(crate) struct Summary {
    ticks: u32,
    status: Status,
    /// What logic gave as the reason for a win or a loss.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The living, by team.
    alive: BTreeMap<i8, u32>,
    /// Those that logic has set, and those of a battle's sides, by team.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    scores: BTreeMap<i8, i32>,
    us_per_tick: f64,
    hash: String,
}

impl Summary {
    /// Describes a world after `ticks` ticks that took `busy` in all.
    pub(crate) fn new(world: &World, ticks: u32, busy: Duration) -> Self {
        let mut alive = BTreeMap::new();
        for human in world.humans().values() {
            *alive.entry(human.team).or_default() += u32::from(human.is_alive());
        }
        let us_per_tick = (busy.as_secs_f64() * 1e7 / f64::from(ticks.max(1))).round() / 10.0;
        let of_team =
            |(holder, score)| if let Holder::Team(team) = holder { Some((team, score)) } else { None };
        let mut scores: BTreeMap<_, _> = world.show().scores().filter_map(of_team).collect();
        for army in world.battle().iter().flat_map(|battle| battle.sides) {
            alive.entry(army.team).or_default();
            scores.entry(army.team).or_default();
        }
        Self {
            ticks,
            status: world.status(),
            reason: world.newest(PlayerId(0), Kind::Reason).map(|reason| reason.text.to_string()),
            alive,
            scores,
            us_per_tick,
            hash: format!("{:016x}", world.hash()),
        }
    }
}

/// One line of the trace. Angles are degrees.
#[derive(Serialize)]
pub(super) struct TraceLine {
    tick: u32,
    status: Status,
    message: Option<u8>,
    humans: Vec<TracedHuman>,
    pickups: Vec<TracedPickup>,
    props: Vec<TracedProp>,
    grenades: Vec<Vec3>,
}

#[derive(Serialize)]
struct TracedHuman {
    pos: Vec3,
    yaw: f32,
    pitch: f32,
    hp: i32,
    team: i8,
    weapon: u8,
    loaded: i32,
    reserve: i32,
    ai: Option<&'static str>,
}

#[derive(Serialize)]
struct TracedPickup {
    weapon: u8,
    pos: Vec3,
}

#[derive(Serialize)]
struct TracedProp {
    pos: Vec3,
    hp: i32,
}

impl TraceLine {
    pub(super) fn new(world: &World) -> Self {
        let lying =
            world.weapons().values().filter_map(|weapon| Some((weapon.kind, weapon.pickup?.position)));
        let whole = world.props().values().filter(|prop| prop.hp > 0);
        Self {
            tick: world.tick(),
            status: world.status(),
            message: world.message().map(|message| message.number),
            humans: world.humans().values().map(|human| TracedHuman::new(world, human)).collect(),
            pickups: lying.map(|(weapon, pos)| TracedPickup { weapon, pos }).collect(),
            props: whole.map(|prop| TracedProp { pos: prop.position, hp: prop.hp }).collect(),
            grenades: world.grenades().values().map(|grenade| grenade.position).collect(),
        }
    }
}

impl TracedHuman {
    fn new(world: &World, human: &Human) -> Self {
        let in_hand = world.weapon_in_hand(human);
        let (weapon, loaded, reserve) =
            in_hand.map_or((0, 0, 0), |weapon| (weapon.kind, weapon.loaded, weapon.reserve));
        let ai = match human.mind.mode {
            _ if !human.is_alive() || !world.is_ai_driven(human) => None,
            Mode::Normal => Some("normal"),
            Mode::Caution => Some("caution"),
            Mode::Attack => Some("attack"),
            Mode::Dead => None,
        };
        let (yaw, pitch) = (human.yaw.to_degrees(), human.pitch.to_degrees());
        Self {
            pos: human.position,
            yaw,
            pitch,
            hp: human.hp.max(0),
            team: human.team,
            weapon,
            loaded,
            reserve,
            ai,
        }
    }
}
