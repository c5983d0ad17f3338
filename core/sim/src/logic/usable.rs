//! The Use action: what each player could use, its prompt, and the press or the hold that uses it.

use glam::{Vec3, Vec3A};

use super::find::{Item, is_in};
use super::run::Turn;
use super::{Type, Value};
use crate::groups::GroupId;
use crate::map::{Bounds, Ray};
use crate::math::{aim, length, raised, split};
use crate::operators::Thing;
use crate::{Buttons, Human, HumanId, PlayerId, Status, World};

/// How far from a player's body a thing may be, unless the author says otherwise.
pub(super) const USUAL_REACH: f32 = 16.0;
/// The cosine of the angle by which the aim may miss.
const FACING: f32 = 0.85;
/// What has no size is this far across. A line of sight ends as far short of what it leads to.
const SMALL: f32 = 1.0;

/// Something that can be used.
#[derive(Clone)]
pub(super) struct Offer {
    pub(super) at: Value,
    /// Who may, or nothing for every player.
    pub(super) who: Value,
    pub(super) prompt: String,
    /// The ticks for which Use must be held.
    pub(super) hold: u32,
    pub(super) reach: f32,
}

impl Offer {
    pub(super) fn is_valid(&self) -> bool {
        let is_accepted = |it: &Value| it.can_be_kept() && Type::Things.accept(it).as_ref() == Ok(it);
        is_accepted(&self.at) && (self.who == Value::None || is_accepted(&self.who))
    }
}

/// A player who is holding Use.
#[derive(Clone)]
pub(super) struct Hold {
    pub(super) player: PlayerId,
    pub(super) what: Value,
    pub(super) thing: Option<Thing>,
    pub(super) ticks: u32,
}

/// The best that a player could use.
#[derive(Clone)]
pub(super) struct Choice {
    /// Higher is better.
    score: f32,
    what: Value,
    thing: Option<Thing>,
    prompt: String,
    hold: u32,
    /// The door that it opens or closes, if no logic has offered that.
    door: Option<GroupId>,
}

impl World {
    #[inline]
    fn box_of(&self, item: Item) -> Option<(Vec3, Vec3)> {
        let around = |middle: Vec3, half: Vec3| (middle - half, middle + half);
        Some(match item {
            Item::Thing(Thing::Human(id)) => {
                let human = self.humans().get(id)?;
                let height = if human.is_alive() { 10.0 } else { 2.0 };
                around(raised(human.position, height), Vec3::new(3.0, height, 3.0))
            }
            Item::Thing(Thing::Group(id)) => self.group(id).filter(|group| group.is_present())?.bounds(),
            Item::Thing(thing) => around(self.middle_of(thing)?, Vec3::splat(2.0 * SMALL)),
            Item::Zone(zone) => zone.corners(),
            Item::Solid(min, max) => (min, max),
            Item::Spot(location) => around(location.position, Vec3::splat(SMALL)),
        })
    }

    /// How well a human is placed to use an item, if it is in reach, ahead and in sight. Being in a zone is enough,
    /// though it yields to whatever is looked at.
    #[inline]
    fn score_use(&self, human: &Human, item: Item, reach: f32) -> Option<f32> {
        let (min, max) = self.box_of(item)?;
        let (eye, nearest) = (human.eye(), |point: Vec3| point.max(min).min(max));
        let body = eye.with_y(nearest(eye).y.max(human.position.y).min(eye.y));
        let gap = length(nearest(body) - body);
        if gap > reach {
            return None;
        }
        self.score_within_reach(human, item, (min, max), gap)
    }

    /// The rest of [`Self::score_use`], which most items do not get to.
    #[inline(never)]
    fn score_within_reach(
        &self,
        human: &Human,
        item: Item,
        (min, max): (Vec3, Vec3),
        gap: f32,
    ) -> Option<f32> {
        let (eye, nearest) = (human.eye(), |point: Vec3| point.max(min).min(max));
        let ahead = aim(human.yaw, human.pitch);
        // Going to and fro between the box and the line of the aim finds where they are nearest.
        let start = min.midpoint(max);
        let spot = (0..4).fold(start, |spot, _| nearest(eye + ahead * (spot - eye).dot(ahead).max(0.0)));
        let facing = split(spot - eye).0.dot(ahead);
        let is_seen = |point: Vec3| {
            let (direction, distance) = split(point - eye);
            !self.map.blocks_ray(eye, direction, (distance - SMALL).max(0.0))
        };
        match item {
            _ if facing >= FACING && (is_seen(nearest(eye)) || is_seen(spot)) => Some(facing - gap / 1000.0),
            Item::Zone(zone) if is_in(&zone, human) => Some(0.0),
            _ => None,
        }
    }

    /// Whether a block is surely beyond the reach of every player, which is cheaper to tell than where it is.
    #[inline]
    fn is_far_from_players(&self, block: usize, reach: f32) -> bool {
        let Some(block) = self.map.blocks().get(block).filter(|block| block.is_solid()) else { return false };
        let Bounds { min, max } = block.bounds;
        let margin = reach + SMALL + min.abs().max(max.abs()).max_element() * Ray::ROUNDING;
        self.players().all(|(_, player)| {
            let feet = Vec3A::from(self.humans()[player.human].position);
            let gap = (min - feet).max(feet - max);
            gap.x > margin || gap.z > margin
        })
    }

    /// The human of a player who can use things now.
    fn user(&self, player: PlayerId) -> Option<HumanId> {
        let human = self.player(player)?.human;
        (self.status() == Status::Playing && self.humans()[human].is_alive() && !self.is_locked(player))
            .then_some(human)
    }
}

impl Turn<'_> {
    /// Sets every player's prompt, and raises `use` for those who have pressed or held long enough.
    pub(super) fn offer_uses(&mut self) {
        let mut choices = std::mem::take(&mut self.world.scratch.logic.choices);
        choices.resize(self.world.state.players.len(), None);
        let program = self.program;
        for &number in &program.offering {
            let Some((offer, prompt)) = &program.triggers[usize::from(number)].offer else { continue };
            for (player, human, score, thing) in
                if self.is_on(number) { self.candidates(offer) } else { Vec::new() }
            {
                let (fields, choice) = ([offer.at.clone(), human.into(), thing.into()], &mut choices[player]);
                if choice.as_ref().is_none_or(|best| score > best.score)
                    && self.branch(number, &fields).is_some()
                {
                    let prompt = prompt.value(self.world.scope(&fields, &self.fuel)).map(|it| it.to_words());
                    let (what, prompt) = (offer.at.clone(), prompt.unwrap_or_default());
                    *choice = Some(Choice { score, what, thing, prompt, hold: offer.hold, door: None });
                }
            }
        }
        for (name, offer) in &self.world.state.logic.offers {
            for (player, _, score, thing) in self.candidates(offer) {
                if choices[player].as_ref().is_none_or(|best| score > best.score) {
                    let (what, prompt) = (name.as_str().into(), offer.prompt.clone());
                    choices[player] =
                        Some(Choice { score, what, thing, prompt, hold: offer.hold, door: None });
                }
            }
        }
        self.world.offer_doors(&mut choices);
        let holds = std::mem::take(&mut self.world.state.logic.holds);
        for (player, choice) in (0..).map(PlayerId).zip(choices.drain(..)) {
            self.world.use_choice(player, choice, holds.iter().find(|hold| hold.player == player));
        }
        self.world.scratch.logic.choices = choices;
    }

    /// Each player who could take up an offer: their number, their human, a score, and the thing.
    fn candidates(&self, offer: &Offer) -> Vec<(usize, HumanId, f32, Option<Thing>)> {
        let (world, mut found) = (&*self.world, Vec::new());
        let (scope, seats) = (world.scope(&[], &self.fuel), world.state.players.len() as u32);
        if let Some(("block", block)) = offer.at.as_selector()
            && world.is_far_from_players(block as usize, offer.reach)
        {
            let _spent = scope.spend(4 * world.players().count() as u32);
            return found;
        }
        // `check` tells of a name that leads nowhere, and what is gone simply cannot be used.
        let _unknown = world.each(&offer.at, &mut |item| {
            let thing = if let Item::Thing(thing) = item { Some(thing) } else { None };
            for (number, player) in world.players().take_while(|_| scope.spend(4).is_ok()) {
                if let Some(score) = world.score_use(&world.humans()[player.human], item, offer.reach)
                    && scope.spend(seats + 50).is_ok()
                    && thing != Some(Thing::Human(player.human))
                    && world.user(number).is_some()
                    && (offer.who == Value::None || world.names(&offer.who, &player.human.into()) == Ok(true))
                {
                    found.push((usize::from(number.0), player.human, score, thing));
                }
            }
        });
        found
    }
}

impl World {
    /// Makes a door the choice of each player who is better placed for it than for anything that logic offers.
    fn offer_doors(&self, choices: &mut [Option<Choice>]) {
        for door in self.groups().iter().filter(|group| group.plan().door) {
            let thing = Thing::Group(door.id());
            for (number, player) in self.players() {
                let choice = &mut choices[usize::from(number.0)];
                if let Some(score) =
                    self.score_use(&self.humans()[player.human], Item::Thing(thing), USUAL_REACH)
                    && choice.as_ref().is_none_or(|best| score > best.score)
                    && self.user(number).is_some()
                {
                    let (what, prompt) = (door.name().into(), door.prompt().to_owned());
                    *choice = Some(Choice {
                        score,
                        what,
                        thing: Some(thing),
                        prompt,
                        hold: 0,
                        door: Some(door.id()),
                    });
                }
            }
        }
    }

    fn use_choice(&mut self, player: PlayerId, choice: Option<Choice>, hold: Option<&Hold>) {
        let (Some(choice), Some(&seat)) = (choice, self.player(player)) else {
            return self.set_use_prompt(player, None, None);
        };
        let before = self.state.logic.seen.players.get(usize::from(player.0)).copied().flatten();
        let ticks = match hold.filter(|hold| (&hold.what, hold.thing) == (&choice.what, choice.thing)) {
            _ if !seat.held.contains(Buttons::USE) => None,
            Some(hold) => Some(hold.ticks.saturating_add(1)),
            None => before.is_none_or(|held| !held.contains(Buttons::USE)).then_some(0),
        };
        let progress = ticks.filter(|&ticks| ticks < choice.hold).map(|ticks| (ticks, choice.hold));
        self.set_use_prompt(player, Some(&choice.prompt), progress);
        match ticks {
            Some(ticks) if ticks < choice.hold => {
                self.state.logic.holds.push(Hold { player, what: choice.what, thing: choice.thing, ticks });
            }
            Some(_) if choice.door.is_some_and(|door| !self.use_door(door)) => {
                self.raise("refused", [choice.what, seat.human.into()]);
            }
            Some(_) => self.raise("use", [choice.what, seat.human.into(), choice.thing.into()]),
            None => {}
        }
    }
}
