//! Players: coming and going, their buttons, what they can use, and their scores.

use crate::World;
use crate::logic::kinds::*;
use crate::logic::usable::Offer;
use crate::logic::word::words;
use crate::logic::{Refusal, Respawns, Value, state};
use crate::show::Holder;

words! { "Players";
    /// A player or a bot has used something. A trigger that names `what` makes that usable while it is enabled, and shows
    /// its `prompt`.
    event use(
        /// What, as the trigger or the command `usable` named it.
        what: Things,
        /// Who has used it.
        who: Humans,
        /// The very human, prop or weapon, if it is one.
        thing: Things,
    );
    /// A player has pressed a button.
    event press(
        /// Which.
        button: Button,
        /// The player's human.
        who: Humans,
    );
    /// A player has got a human: at the start, or on joining.
    event join(
        /// That human.
        who: Humans,
        /// The player's number.
        number: Amount,
    );
    /// A player has left, or only watches now.
    event quit(
        /// The player's number.
        number: Amount,
    );

    /// Whether a living player or bot holds a button down.
    query holds(world,
        /// Which.
        button: Button,
        /// Any of these.
        who: Humans = "players",
    ) -> Flag {
        let held = |human: &crate::Human| {
            human.player.and_then(|it| world.player(it)).map(|it| it.held).or(human.bot.map(|it| it.held))
        };
        world.any_living(who, |human| held(human).is_some_and(|held| held.contains(button)))?
    }
    /// Whether a player has the first of some humans.
    query is_player(world,
        /// Who.
        who: Humans,
    ) -> Flag {
        world.first_human(who)?.is_some_and(|human| human.player.is_some())
    }
    /// The number of that player, counted from 0, or nothing.
    query player_number(world,
        /// Who.
        who: Humans,
    ) -> Amount {
        world.first_human(who)?.and_then(|human| human.player).map(|player| player.0)
    }
    /// A score, which is 0 until it is set.
    #[weight = 16]
    query score(world,
        /// `{ team = N }`, or a player's human.
        who: Humans,
    ) -> Whole {
        world.holders(who)?.first().map_or(0, |&holder| world.show().score(holder))
    }

    /// Makes something usable, or changes how. The event `use` then gives its name as `what`.
    command usable(world,
        /// What to call it.
        name: NewThing,
        /// What is to be used.
        at: Things,
        /// What players are told that it does.
        prompt: Text = "",
        /// For how long Use must be held.
        hold: Seconds = 0,
        /// From how far it works.
        reach: Distance = 16,
        /// Who may use it. Every player and bot may if this is left out.
        who: Option<Humans>,
    ) {
        let offer = Offer { at: at.clone(), who: who.cloned().into(), prompt: prompt.to_owned(), hold, reach };
        if !offer.is_valid() {
            return Err("it names too many things".into());
        }
        state::put(&mut world.state.logic.offers, name, offer, "usable things")?
    }
    /// Undoes `usable`.
    command unusable(world,
        /// Which.
        name: ThingName,
    ) {
        state::take(&mut world.state.logic.offers, name);
    }
    /// Sets a score, which everybody sees.
    #[weight = 16]
    command set_score(world,
        /// `{ team = N }`, or players' humans.
        who: Humans,
        /// The new score.
        to: Whole,
    ) {
        for holder in world.holders(who)? {
            world.set_score(holder, to)?;
        }
    }
    /// Adds to a score.
    #[weight = 16]
    command add_score(world,
        /// `{ team = N }`, or players' humans.
        who: Humans,
        /// How much.
        amount: Whole = 1,
    ) {
        for holder in world.holders(who)? {
            world.set_score(holder, world.show().score(holder).saturating_add(amount))?;
        }
    }
    /// Says whether dead players come back, whatever a server's settings say. While they do, their deaths do not
    /// lose the mission.
    command respawns(world,
        /// Whether they do.
        on: Flag,
        /// After how long.
        seconds: Seconds = 5,
        /// Where, if not at their start.
        at: Option<Place>,
    ) {
        let (at, yaw) = (at.map(|at| at.position), at.map_or(0.0, |at| at.yaw));
        world.state.logic.respawns = Some(Respawns { are_on: on, ticks: seconds, at, yaw });
    }
}

impl World {
    fn holders(&self, who: &Value) -> Result<Vec<Holder>, Refusal> {
        let holders = |audience| match audience {
            crate::show::Audience::Team(team) => vec![Holder::Team(team)],
            crate::show::Audience::Player(player) => vec![Holder::Player(player)],
            crate::show::Audience::All => self.players().map(|(player, _)| Holder::Player(player)).collect(),
        };
        Ok(self.audiences(who)?.into_iter().flat_map(holders).collect())
    }
}
