//! The scoreboard.

use std::cmp::Reverse;

use oxops_sim::rules::Side;
use oxops_sim::show::Holder;
use oxops_sim::{HumanId, PlayerId, World};

use super::Server;
use super::peer::Peer;
use crate::wire::message::MAX_LISTED_BOTS;
use crate::{BotScore, Score, Scores};

impl Server {
    pub(crate) fn scores(&self) -> Scores {
        let show = self.world().show();
        let has_points = show.scores().any(|(holder, _)| matches!(holder, Holder::Player(_)));
        let has_team_points = show.scores().any(|(holder, _)| matches!(holder, Holder::Team(_)));
        let line = |(&player, peer): (&PlayerId, &Peer)| {
            let seat = self.round.game.state.seats.get(&player);
            let (kills, deaths) = seat.map_or((0, 0), |seat| (seat.kills, seat.deaths));
            let team = seat.and_then(|seat| self.round.game.state.team_of(seat));
            let points = has_points.then(|| show.score(Holder::Player(player)));
            Score { player, team, points, kills, deaths, ping_ms: peer.round_trip.as_millis() as u32 }
        };
        let mut players: Vec<_> = self.peers.iter().map(line).collect();
        players
            .sort_by_key(|score| (score.team.is_none(), Reverse((score.points, score.kills)), score.deaths));
        let standing = |side: &Side| {
            (
                side.team,
                if has_team_points { show.score(Holder::Team(side.team)) } else { side.kills.cast_signed() },
            )
        };
        let teams = self.round.game.state.sides.as_array::<2>().map(|sides| sides.each_ref().map(standing));
        Scores {
            teams,
            seconds_left: self.round.game.rules.seconds_left(self.world()),
            players,
            bots: best_bots(self.world(), &self.round.left_bodies()),
        }
    }
}

fn best_bots(world: &World, left_bodies: &[HumanId]) -> Vec<BotScore> {
    let Some(battle) = world.battle() else { return Vec::new() };
    let members = battle.members().iter().filter(|member| !left_bodies.contains(&member.human));
    let bots = members.filter_map(|member| {
        let team = world.humans().get(member.human).filter(|human| human.player.is_none())?.team;
        Some(BotScore { slot: member.human.slot() as u32, team, kills: member.kills, deaths: member.deaths })
    });
    let (mut bots, mut listed): (Vec<_>, _) = (bots.collect(), [0; 2]);
    bots.sort_by_key(|bot| (Reverse(bot.kills), bot.deaths));
    bots.retain(|bot| {
        battle.side_of(bot.team).is_some_and(|side| {
            listed[side] += 1;
            listed[side] <= MAX_LISTED_BOTS
        })
    });
    bots
}
