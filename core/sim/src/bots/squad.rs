//! A player's squad: who is in it, its orders, and what the player is shown of it.
//!
//! An order is the task that `send` or `follow` would give. What is shown is part of the [`Show`](crate::show::Show), so
//! a client of a server sees the same.

use std::collections::BTreeSet;

use glam::Vec3;

use crate::ai::Task;
use crate::math::{aim, bearing, raised};
use crate::show::{Anchor, Audience, Element, Kind, Shape, Spot, Tint};
use crate::{Human, HumanId, PlayerId, World, variants};

/// The name of all that is shown of a squad.
pub const SQUAD: &str = "squad orders";
/// The most bots in a player's squad.
pub const SQUAD_SIZE: usize = 4;
/// What a player is told, which is shown in their language: for each [`SquadOrder`], and then two more.
pub const SQUAD_TEXTS: [&str; 6] =
    ["Squad follows", "Squad holds", "Squad moves", "Squad dismissed", UNHEARD, INTRODUCTION];

const UNHEARD: &str = "No squad in earshot";
const INTRODUCTION: &str = "Press [key:squad_follow] to call your squad, [key:squad_go] to send it";

/// How far an order carries to bots that are not in the squad yet.
const EARSHOT: f32 = 400.0;
/// How far off a place can be pointed at.
const SIGHT: f32 = 2000.0;
const NOTICE_TICKS: u32 = 66;
/// How often it is looked up whether players have bots on their side.
const ROLL_CALL_TICKS: u32 = 64;

/// What a player tells their squad. The nearest bots of their team join it, until it is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquadOrder {
    /// Keep near the player.
    Follow,
    /// Stay where you are.
    Hold,
    /// Go to the place under the crosshair, and stay there.
    Go,
    /// Play by yourselves again.
    Dismiss,
}

variants!(SquadOrder { 0 Follow, 1 Hold, 2 Go, 3 Dismiss });

impl SquadOrder {
    /// Every order.
    pub const ALL: [Self; 4] = [Self::Follow, Self::Hold, Self::Go, Self::Dismiss];
}

impl World {
    /// Whether a player has bots on their side, to give orders to. It is known to a client too.
    pub fn can_order_squad(&self, player: PlayerId) -> bool {
        self.shown_as(player, Kind::Public).any(|entry| entry.name == SQUAD)
    }

    /// Tells the teams of players whether they have bots, and at first how to command them.
    pub(super) fn offer_squads(&mut self) {
        if self.state.tick % ROLL_CALL_TICKS != 1 {
            return;
        }
        let manual = self.players().filter(|(_, player)| !player.autopilot);
        let teams: BTreeSet<i8> = manual.map(|(_, player)| self.humans()[player.human].team).collect();
        for team in teams {
            let is_recruit =
                |it: &Human| it.team == team && it.bot.is_some() && it.player.is_none() && !it.mind.peaceful;
            let (to, has_bots) = (Audience::Team(team), self.humans().values().any(is_recruit));
            let is_offered =
                self.show().of_kind(Kind::Public).iter().any(|it| it.name == SQUAD && it.audience == to);
            if has_bots && !is_offered {
                _ = self.present(to, SQUAD, "", Element::Public, None);
                _ = self.present(
                    to,
                    SQUAD,
                    INTRODUCTION,
                    Element::Text(Spot::Bottom),
                    Some(4 * NOTICE_TICKS),
                );
            } else if !has_bots {
                self.withdraw(None, SQUAD, Some(to));
            }
        }
    }

    /// The order that a player's squad is carrying out, if they have one. It is known to a client too.
    pub fn squad_order(&self, player: PlayerId) -> Option<SquadOrder> {
        let counter = self.shown_as(player, Kind::Counter).find(|entry| entry.name == SQUAD)?;
        SquadOrder::ALL.into_iter().find(|&order| SQUAD_TEXTS[order as usize] == counter.text)
    }

    /// Carries out the order of a living player. It does nothing in a world without bots.
    #[cold]
    pub(crate) fn command_squad(&mut self, player: PlayerId, leader: HumanId, order: SquadOrder) {
        if self.is_replica() || self.humans().values().all(|human| human.bot.is_none()) {
            return;
        }
        let (to, &Human { position, yaw, .. }) = (Audience::Player(player), &self.humans()[leader]);
        let members = if order == SquadOrder::Dismiss { self.squad_of(leader) } else { self.muster(leader) };
        let there = self.place_in_sights(leader);
        self.withdraw(None, SQUAD, Some(to));
        for (number, &id) in members.iter().enumerate() {
            self.set_commander(id, Some(leader).filter(|_| order != SquadOrder::Dismiss));
            match order {
                SquadOrder::Follow => {
                    self.post(id, Task::Follow, position, 0.0);
                    self.state.humans[id].mind.leader = Some(leader);
                }
                SquadOrder::Hold => self.post(id, Task::Run, self.humans()[id].position, yaw),
                SquadOrder::Go => {
                    self.post(id, Task::Run, self.room_near(there, 2 * number), bearing(there - position));
                }
                SquadOrder::Dismiss => self.relieve(id),
            }
        }
        // The squad obeys even if there is no room to show that.
        let text = if members.is_empty() { UNHEARD } else { SQUAD_TEXTS[order as usize] };
        if members.is_empty() || order == SquadOrder::Dismiss {
            _ = self.present(to, SQUAD, text, Element::Text(Spot::Bottom), Some(NOTICE_TICKS));
            return;
        }
        _ = self.present(to, SQUAD, text, strength(members.len()), None);
        let at = match order {
            SquadOrder::Go => there,
            SquadOrder::Hold => self.humans()[members[0]].position,
            _ => return,
        };
        let at = Anchor::Place(raised(at, 4.0));
        _ = self.present(
            to,
            SQUAD,
            "",
            Element::Marker { at, shape: Shape::Circle, colour: Tint::Green },
            None,
        );
    }

    /// Lets go of the members who have fallen and of the squads whose leader has, and shows how many are left.
    #[inline]
    pub(super) fn keep_squads(&mut self) {
        if self.show().get(Kind::Counter, SQUAD).is_some() {
            self.count_squads();
        }
    }

    fn count_squads(&mut self) {
        let commanded = |(id, human): (HumanId, &Human)| Some((id, human.bot?.commander?));
        let mut leaders = Vec::new();
        for (id, leader) in self.humans().iter().filter_map(commanded).collect::<Vec<_>>() {
            let member = &self.humans()[id];
            let leader = self.humans().get(leader).filter(|it| it.is_alive() && it.team == member.team);
            match leader.and_then(|it| it.player).filter(|_| member.is_alive() && member.player.is_none()) {
                Some(player) => leaders.push(player),
                None => {
                    self.set_commander(id, None);
                    self.relieve(id);
                }
            }
        }
        let counters = self.show().of_kind(Kind::Counter).iter().filter(|entry| entry.name == SQUAD);
        for (to, text) in counters.map(|entry| (entry.audience, entry.text.clone())).collect::<Vec<_>>() {
            match leaders.iter().filter(|&&player| to == Audience::Player(player)).count() {
                0 => _ = self.withdraw(None, SQUAD, Some(to)),
                left => _ = self.present(to, SQUAD, &text, strength(left), None),
            }
        }
    }

    fn set_commander(&mut self, id: HumanId, commander: Option<HumanId>) {
        if let Some(bot) = &mut self.state.humans[id].bot {
            bot.commander = commander;
        }
    }

    fn squad_of(&self, leader: HumanId) -> Vec<HumanId> {
        let is_member =
            |human: &Human| human.is_alive() && human.bot.is_some_and(|it| it.commander == Some(leader));
        self.humans().iter().filter(|(_, human)| is_member(human)).map(|(id, _)| id).collect()
    }

    /// A squad, filled up with the nearest bots that are free to join it.
    fn muster(&self, leader: HumanId) -> Vec<HumanId> {
        let (mut members, me) = (self.squad_of(leader), &self.humans()[leader]);
        let distance = |human: &Human| human.position.distance(me.position);
        let is_free = |human: &Human| {
            human.bot.is_some_and(|bot| bot.commander.is_none())
                && (human.is_alive() && human.player.is_none() && !human.mind.peaceful)
                && (human.team == me.team && distance(human) < EARSHOT)
        };
        let mut free: Vec<_> = self.humans().iter().filter(|(_, human)| is_free(human)).collect();
        free.sort_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        members.extend(free.iter().map(|&(id, _)| id).take(SQUAD_SIZE.saturating_sub(members.len())));
        members
    }

    /// The ground at what a human aims at, or under the end of its line of sight.
    fn place_in_sights(&self, id: HumanId) -> Vec3 {
        const OFF_THE_WALL: f32 = 6.0;
        const OVER_THE_SKYLINE: f32 = 200.0;
        let human = &self.humans()[id];
        let (eye, way) = (human.eye(), aim(human.yaw, human.pitch));
        let spot = match self.map.cast(eye, way, SIGHT) {
            Some(hit) => eye + way * hit.distance + hit.normal * OFF_THE_WALL,
            None => eye + way.with_y(0.0) * OVER_THE_SKYLINE,
        };
        self.map.cast(spot, Vec3::NEG_Y, SIGHT).map_or(human.position, |hit| raised(spot, -hit.distance))
    }
}

fn strength(members: usize) -> Element {
    Element::Counter { value: members as i32, of: None }
}
