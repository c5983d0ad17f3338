//! The two sides of a game mode, and the places that they fight for.

use glam::Vec3;

use crate::World;
use crate::battle::{Battle, Lineup};
use crate::logic::kinds::*;
use crate::logic::word::words;
use crate::logic::{Refusal, Value};

words! { super::BATTLES;
    /// The place for an objective, which both sides can walk to. Where the mission has a zone or a name that is
    /// called so, it is there.
    #[weight = 20_000]
    query site(world,
        /// What a mission calls it.
        name: Text,
        /// How far it is on the way from the first side's first start to the other's.
        along: Share = 0.5,
        /// Places from which it is to be far.
        apart: Option<Places>,
    ) -> Place {
        let others: Vec<Vec3> = apart.iter().flatten().take(16).map(|it| it.position).collect();
        let chosen = world.the_battle()?.layout.site(along, &others);
        let is_declared = world.program.names.contains_key(name) || world.program.zones.contains_key(name);
        let declared = is_declared.then(|| world.location(&name.into()).ok()).flatten();
        declared.map_or(chosen, |it| it.position)
    }
    /// Those of some living humans who are near a place, the nearest first.
    query near(world,
        /// Who.
        who: Living,
        /// The place.
        at: Place,
        /// How near.
        radius: Distance = 16,
    ) -> Humans {
        let distance = |id: &crate::HumanId| world.humans()[*id].position.distance_squared(at.position);
        let mut near: Vec<_> = who.into_iter().filter(|id| distance(id) <= radius * radius).collect();
        near.sort_by_key(|id| distance(id).to_bits());
        near
    }

    /// Puts two sides of bots and players in the place of the mission's humans, unless that has been done. It tells of
    /// them in a table: the lists `teams`, `sizes` and `bases`, and the `kills` and `minutes` if those have been chosen.
    /// Only in a game mode.
    #[weight = 100_000]
    command muster(world) -> Any {
        if world.mode_name().is_some() {
            world.begin_battle(Lineup::default());
        }
        describe(world.the_battle()?)
    }
    /// Makes everybody on a side as new, at its starts. For both sides, dropped weapons are cleared away too.
    #[weight = 400_000]
    command deploy(world,
        /// The side, if not both.
        team: Option<Team>,
        /// Whether the sides change ends first.
        swap: Flag = false,
    ) {
        let side = team.map(|team| world.side_of(team)).transpose()?;
        world.the_battle_mut()?.is_swapped ^= swap;
        world.deploy(side);
    }
    /// Changes a side. Bots come or go at once.
    #[weight = 200_000]
    command set_side(world,
        /// Its team.
        team: Team,
        /// How many it is to have, up to 1,000.
        size: Option<Amount>,
        /// Whether its dead come back.
        respawns: Option<Flag>,
    ) {
        let side = world.side_of(team)?;
        let army = &mut world.the_battle_mut()?.sides[side];
        army.size = size.map_or(army.size, |size| size.min(Lineup::MAX_SIZE.into()) as u16);
        army.respawns = respawns.unwrap_or(army.respawns);
        world.fill_up(side);
    }
    /// Puts every player on the first side, and those who come later too.
    #[weight = 200_000]
    command ally_players(world) {
        let battle = world.the_battle_mut()?;
        battle.is_coop = true;
        let team = battle.sides[0].team;
        let others = world.players().filter(|(_, player)| world.humans()[player.human].team != team);
        for player in others.map(|(player, _)| player).collect::<Vec<_>>() {
            world.enlist(player, team);
        }
    }
}

const NO_BATTLE: &str = "there is no battle; a game mode begins one with `muster`";

impl World {
    fn the_battle(&self) -> Result<&Battle, Refusal> {
        Ok(self.battle().ok_or(NO_BATTLE)?)
    }

    fn the_battle_mut(&mut self) -> Result<&mut Battle, Refusal> {
        Ok(self.state.battle.as_deref_mut().ok_or(NO_BATTLE)?)
    }

    fn side_of(&self, team: i8) -> Result<usize, Refusal> {
        self.the_battle()?
            .side_of(team)
            .ok_or_else(|| Refusal(format!("team {team} is neither of the sides")))
    }
}

fn describe(battle: &Battle) -> Value {
    let entries = [
        ("bases", vec![battle.base(0), battle.base(1)].into()),
        ("kills", battle.lineup.kills.into()),
        ("minutes", battle.lineup.minutes.into()),
        ("sizes", battle.sides.map(|army| army.size).to_vec().into()),
        ("teams", battle.sides.map(|army| army.team).to_vec().into()),
    ];
    Value::Table(entries.map(|(key, value)| (key.to_owned(), value)).into())
}
