//! The Use action: what each player or bot could use, its prompt, and the press or the hold that uses it.

use glam::{Vec3, Vec3A};

use super::find::{Item, is_in};
use super::run::{Turn, full_tank};
use super::{Expression, Type, Value};
use crate::bots::Target;
use crate::groups::GroupId;
use crate::map::{Bounds, Ray};
use crate::math::{aim, length, raised, split};
use crate::measures::USE_REACH;
use crate::operators::Thing;
use crate::{Buttons, Human, HumanId, PlayerId, Status, World};

/// The cosine of the angle by which the aim may miss.
const FACING: f32 = 0.85;
/// What has no size is this far across. A line of sight ends as far short of what it leads to.
const SMALL: f32 = 1.0;
/// The most that a bot is told of.
const MAX_USABLE: usize = 256;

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

/// A player or a bot who is holding Use.
#[derive(Clone)]
pub(super) struct Hold {
    pub(super) player: PlayerId,
    /// A bot that is no player, for which `player` means nothing.
    pub(super) bot: Option<HumanId>,
    pub(super) what: Value,
    pub(super) thing: Option<Thing>,
    pub(super) ticks: u32,
}

/// Somebody who may use things: any player, and a bot while it holds Use.
#[derive(Clone, Copy)]
struct User {
    /// Their place among the choices, where the bots come after the players.
    place: usize,
    player: Option<PlayerId>,
    human: HumanId,
}

/// The best that a user could use.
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
    pub(super) fn box_of(&self, item: Item) -> Option<(Vec3, Vec3)> {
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

    /// Whether a block is surely beyond the reach of every user, which is cheaper to tell than where it is.
    #[inline]
    fn is_far_from_users(&self, block: usize, reach: f32) -> bool {
        let Some(block) = self.map.blocks().get(block).filter(|block| block.is_solid()) else { return false };
        let Bounds { min, max } = block.bounds;
        let margin = reach + SMALL + min.abs().max(max.abs()).max_element() * Ray::ROUNDING;
        self.users().all(|user| {
            let feet = Vec3A::from(self.humans()[user.human].position);
            let gap = (min - feet).max(feet - max);
            gap.x > margin || gap.z > margin
        })
    }

    #[inline]
    fn users(&self) -> impl Iterator<Item = User> {
        let players = self.players().map(|(number, it)| (usize::from(number.0), Some(number), it.human));
        let bots = (self.state.players.len()..).zip(&self.scratch.bots.users);
        let bots = bots.map(|(place, &(human, _))| (place, None, human));
        players.chain(bots).map(|(place, player, human)| User { place, player, human })
    }

    /// Whether somebody can use things now.
    fn can_use(&self, user: User) -> bool {
        self.status() == Status::Playing
            && self.humans()[user.human].is_alive()
            && user.player.is_none_or(|player| !self.is_locked(player))
    }

    /// What a value names that is alive or whole. A weapon that somebody carries is left out.
    pub(crate) fn targets(&self, value: &Value) -> Vec<Target> {
        let mut found = Vec::new();
        let _unknown = self.each(value, &mut |item| match item {
            Item::Thing(thing) => found.extend(self.target(thing)),
            _ => found.extend(self.box_of(item).map(|(min, max)| Target { thing: None, min, max })),
        });
        found
    }

    /// Whether somebody is part of the way through holding Use on something.
    pub fn is_holding_use(&self, id: HumanId) -> bool {
        let player = || self.humans().get(id)?.player;
        let is_theirs = |hold: &Hold| hold.bot.map_or_else(|| Some(hold.player) == player(), |bot| bot == id);
        self.state.logic.holds.iter().any(is_theirs)
    }

    /// A thing with the box round it, if it is alive or whole.
    pub fn target(&self, thing: Thing) -> Option<Target> {
        let (min, max) = self.is_whole(thing).then(|| self.box_of(Item::Thing(thing)))??;
        Some(Target { thing: Some(thing), min, max })
    }

    /// All that logic would let a human use now, wherever it is, each with the reach that it needs.
    pub fn usable_by(&self, id: HumanId) -> Vec<(Target, f32)> {
        let (fuel, mut found) = (full_tank(), Vec::new());
        let mut add = |offer: &Offer, condition: Option<&Expression>| {
            if offer.who != Value::None && self.names(&offer.who, &id.into()) != Ok(true) {
                return;
            }
            let _unknown = self.each(&offer.at, &mut |item| {
                let thing = if let Item::Thing(thing) = item { Some(thing) } else { None };
                let fields = [offer.at.clone(), id.into(), thing.into()];
                if found.len() < MAX_USABLE
                    && condition.is_none_or(|it| it.holds(self.scope(&fields, &fuel)) == Ok(true))
                {
                    found.extend(
                        self.box_of(item).map(|(min, max)| (Target { thing, min, max }, offer.reach)),
                    );
                }
            });
        };
        for &number in self.program.offering.iter().filter(|&&number| self.is_trigger_on(number.into())) {
            let trigger = &self.program.triggers[usize::from(number)];
            trigger.offer.iter().for_each(|(offer, _)| add(offer, Some(&trigger.condition)));
        }
        self.state.logic.offers.iter().for_each(|(_, offer)| add(offer, None));
        found
    }
}

impl Turn<'_> {
    /// Sets every player's prompt, and raises `use` for those who have pressed or held long enough.
    pub(super) fn offer_uses(&mut self) {
        let mut choices = std::mem::take(&mut self.world.scratch.logic.choices);
        choices.resize(self.world.state.players.len() + self.world.scratch.bots.users.len(), None);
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
        for (place, choice) in choices.drain(..).enumerate() {
            self.world.use_choice(place, choice, &holds);
        }
        self.world.scratch.logic.choices = choices;
    }

    /// Each user who could take up an offer: their place, their human, a score, and the thing.
    fn candidates(&self, offer: &Offer) -> Vec<(usize, HumanId, f32, Option<Thing>)> {
        let (world, mut found) = (&*self.world, Vec::new());
        let (scope, seats) = (world.scope(&[], &self.fuel), world.state.players.len() as u32);
        if let Some(("block", block)) = offer.at.as_selector()
            && world.is_far_from_users(block as usize, offer.reach)
        {
            let _spent = scope.spend(4 * world.players().count() as u32);
            return found;
        }
        // `check` tells of a name that leads nowhere, and what is gone simply cannot be used.
        let _unknown = world.each(&offer.at, &mut |item| {
            let thing = if let Item::Thing(thing) = item { Some(thing) } else { None };
            for user in world.users().take_while(|_| scope.spend(4).is_ok()) {
                if let Some(score) = world.score_use(&world.humans()[user.human], item, offer.reach)
                    && scope.spend(seats + 50).is_ok()
                    && thing != Some(Thing::Human(user.human))
                    && world.can_use(user)
                    && (offer.who == Value::None || world.names(&offer.who, &user.human.into()) == Ok(true))
                {
                    found.push((user.place, user.human, score, thing));
                }
            }
        });
        found
    }
}

impl World {
    /// Makes a door the choice of each user who is better placed for it than for anything that logic offers.
    fn offer_doors(&self, choices: &mut [Option<Choice>]) {
        for door in self.groups().iter().filter(|group| group.plan().door) {
            let thing = Thing::Group(door.id());
            for user in self.users() {
                let choice = &mut choices[user.place];
                if let Some(score) = self.score_use(&self.humans()[user.human], Item::Thing(thing), USE_REACH)
                    && choice.as_ref().is_none_or(|best| score > best.score)
                    && self.can_use(user)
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

    fn use_choice(&mut self, place: usize, choice: Option<Choice>, holds: &[Hold]) {
        let Some(bot) = place.checked_sub(self.state.players.len()) else {
            let player = PlayerId(place as u16);
            let (Some(choice), Some(&seat)) = (choice, self.player(player)) else {
                return self.set_use_prompt(player, None, None);
            };
            let before = self.state.logic.seen.players.get(place).copied().flatten();
            let is_new = before.is_none_or(|held| !held.contains(Buttons::USE));
            let hold = holds.iter().find(|hold| hold.bot.is_none() && hold.player == player);
            let ticks = choice.ticks_held(hold, is_new).filter(|_| seat.held.contains(Buttons::USE));
            let progress = ticks.filter(|&ticks| ticks < choice.hold).map(|ticks| (ticks, choice.hold));
            self.set_use_prompt(player, Some(&choice.prompt), progress);
            return self.hold_use(User { place, player: Some(player), human: seat.human }, choice, ticks);
        };
        if let (Some(choice), (human, is_new)) = (choice, self.scratch.bots.users[bot]) {
            let ticks = choice.ticks_held(holds.iter().find(|hold| hold.bot == Some(human)), is_new);
            self.hold_use(User { place, player: None, human }, choice, ticks);
        }
    }

    fn hold_use(&mut self, user: User, choice: Choice, ticks: Option<u32>) {
        match ticks {
            Some(ticks) if ticks < choice.hold => {
                let (player, bot) = user.player.map_or((PlayerId::FIRST, Some(user.human)), |it| (it, None));
                self.state.logic.holds.push(Hold {
                    player,
                    bot,
                    what: choice.what,
                    thing: choice.thing,
                    ticks,
                });
            }
            Some(_) if choice.door.is_some_and(|door| !self.use_door(door)) => {
                self.raise("refused", [choice.what, user.human.into()]);
            }
            Some(_) => self.raise("use", [choice.what, user.human.into(), choice.thing.into()]),
            None => {}
        }
    }
}

impl Choice {
    /// For how long somebody who holds Use has held it on this, unless that began on something else.
    fn ticks_held(&self, hold: Option<&Hold>, is_new_press: bool) -> Option<u32> {
        match hold.filter(|hold| (&hold.what, hold.thing) == (&self.what, self.thing)) {
            Some(hold) => Some(hold.ticks.saturating_add(1)),
            None => is_new_press.then_some(0),
        }
    }
}
