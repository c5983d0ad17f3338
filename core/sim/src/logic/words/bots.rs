//! Making bots, and telling them what to play for.

use crate::bots::{self, Declared, Goal};
use crate::logic::kinds::*;
use crate::logic::word::words;
use crate::logic::{Refusal, state};
use crate::operators::Thing;

words! { "Bots";
    /// Makes humans, living or dead, into bots, which find their own way and play for goals. A player's human is
    /// driven only on autopilot.
    #[weight = 4]
    command bot(world,
        /// Who.
        who: Humans,
        /// How well they play.
        skill: Skill = "regular",
        /// Whether they set out by themselves. If not, they keep their post or path until they notice an enemy.
        roam: Flag = true,
    ) {
        for thing in world.things(who)? {
            if let Thing::Human(id) = thing && world.humans().get(id).is_some() {
                world.set_bot(id, Some(skill), !roam);
            }
        }
    }
    /// Gives bots something to play for, in the place of the goal of the same name. Without any they hunt their
    /// enemies.
    command goal(world,
        /// What to call it.
        name: NewThing,
        /// Where, or what. Each bot takes the nearest that is alive or whole.
        at: Things,
        /// What they do there.
        task: Aim = "reach",
        /// Whom it is for.
        who: Humans = "humans",
        /// A bot plays for the highest that is for it.
        priority: Whole = 0,
        /// Its part of the squads, among goals of the same priority.
        share: Sides = 1,
        /// How far off a guard or an escort may stand.
        radius: Distance = 40,
    ) {
        let goal = Declared { at: at.clone(), who: who.clone(), aim: task, priority, share: share as u32, radius };
        if !goal.is_valid() {
            return Err("it names too many things".into());
        }
        let bots::State { goals, .. } = &mut world.state.bots;
        if goals.len() == Goal::MAX && state::entry(goals, name).is_none() {
            return Err(Refusal(format!("there can be at most {} goals", Goal::MAX)));
        }
        state::put(goals, name, goal, "goals")?
    }
    /// Undoes `goal`.
    command drop_goal(world,
        /// Which.
        name: ThingName,
    ) {
        state::take(&mut world.state.bots.goals, name);
    }
}
