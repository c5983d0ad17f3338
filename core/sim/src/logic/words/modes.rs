//! What a game mode must know to play on any map.

use crate::logic::Value;
use crate::logic::kinds::*;
use crate::logic::route::route;
use crate::logic::word::words;
use crate::rules::{Character, Side};

/// The most starts that are told of one side.
const MAX_STARTS: usize = 32;

words! { "Any map";
    /// A list of two tables: the side of the mission's player, and the largest other. Each has a `team`, the `kind` of
    /// human that a player gets, and a list of `starts`.
    #[weight = 40_000]
    query sides(world) -> Any {
        let [home, away] = world.mission_sides().ok_or("the mission has no humans")?;
        vec![describe(&home), describe(&away)]
    }
    /// A list of places that lead from one to another in straight lines, with no jump or drop. It ends as near as a
    /// short search has come. It takes half of what a script may do in a tick.
    #[weight = 1_000_000]
    query route(world,
        /// The start.
        from: Place,
        /// The goal.
        to: Place,
    ) -> Any {
        route(&world.map, from.position, to.position)
    }
}

fn describe(side: &Side) -> Value {
    let every = side.starts.len().div_ceil(MAX_STARTS);
    let starts: Vec<_> = side.starts.iter().step_by(every).map(Character::position).collect();
    let entries =
        [("kind", side.kind.cast_unsigned().into()), ("starts", starts.into()), ("team", side.team.into())];
    Value::Table(entries.map(|(key, value)| (key.to_owned(), value)).into())
}
