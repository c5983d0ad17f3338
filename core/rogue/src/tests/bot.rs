//! A player of middling skill. It knows the floor's plan but not where its enemies are, and it acts only as
//! a person can: by buttons, the view, and the choice of a crystal or an upgrade.

use glam::{Vec2, Vec3, Vec3Swizzles};
use oxops_sim::math::{deg, elevation, yaw_error};
use oxops_sim::{Buttons, Human, HumanId, PlayerId, PlayerInput, SPREAD_STEP, Weapon, World};
use oxops_tables::GRENADE;

use crate::{Effect, Find, FloorMatch, Ground, Run, RunStage, Upgrade};

/// It needs 0.36 seconds to react, and turns by at most 270 degrees a second.
const REACTION_TICKS: u32 = 12;
const FASTEST_TURN: f32 = deg(8.0);
/// Its aim wanders by this much.
const TREMOR: f32 = deg(1.1);
const FIELD_OF_VIEW: f32 = deg(48.0);
const SIGHT: f32 = 330.0;
/// After this long it gives up looting, and after twice as long the floor counts as lost.
pub(super) const PATIENCE_TICKS: u32 = 9000;

/// Walks the floor's own route to a place.
#[derive(Default)]
pub(super) struct Legs {
    goal: Vec3,
    /// The corners ahead, last first.
    corners: Vec<Vec3>,
    planned_at: u32,
}

impl Legs {
    pub(super) fn toward(&mut self, world: &World, ground: &Ground, goal: Vec3) -> PlayerInput {
        let (me, tick) = (world.player_human(PlayerId::FIRST).expect("a floor has a player"), world.tick());
        // A push, a warp or a fight takes it off its route, so it plans anew every few seconds.
        if goal != self.goal || tick > self.planned_at + 150 {
            let route = ground.route(me.position, goal).unwrap_or_default();
            *self = Self { goal, corners: route.into_iter().rev().collect(), planned_at: tick };
        }
        while self.corners.pop_if(|corner| corner.xz().distance(me.position.xz()) < 3.0).is_some() {}
        let (mut input, miss) = turn(me, (*self.corners.last().unwrap_or(&goal) - me.position).with_y(0.0));
        input.buttons.set(Buttons::FORWARD, miss < deg(12.0));
        input
    }
}

/// A turn toward a direction, and the angle that is left after it.
fn turn(me: &Human, direction: Vec3) -> (PlayerInput, f32) {
    let error = Vec2::new(yaw_error(me.yaw, direction), elevation(direction) - me.pitch);
    let step = error.clamp_length_max(FASTEST_TURN);
    let input =
        PlayerInput { yaw: Some(me.yaw + step.x), pitch: Some(me.pitch + step.y), ..Default::default() };
    (input, error.distance(step))
}

#[derive(Default)]
struct Bot {
    legs: Legs,
    /// The enemy that it has noticed, and when.
    foe: Option<(HumanId, u32)>,
    /// The places of the things that it has been to already.
    visited: Vec<Vec3>,
}

impl Bot {
    fn act(&mut self, floor_match: &mut FloorMatch) -> PlayerInput {
        let tick = floor_match.world().tick();
        self.notice(floor_match);
        use_crystals(floor_match, self.foe.is_some());
        let foe = self.foe.filter(|&(_, since)| tick >= since + REACTION_TICKS);
        let mut input = match foe.filter(|_| guns(floor_match).any(|gun| gun.has_rounds())) {
            Some((foe, _)) => shoot(floor_match, &floor_match.world().humans()[foe]),
            None => self.explore(floor_match),
        };
        input.buttons |= handle_guns(floor_match, self.foe.is_none());
        // The world acts on presses, so all but the moves are let go in every other tick.
        input.buttons &= if tick.is_multiple_of(2) { Buttons::all() } else { Buttons::MOVES };
        input
    }

    /// It sees whoever is ahead of it, and hears whoever fires or is at its back.
    fn notice(&mut self, floor_match: &FloorMatch) {
        let (world, me) = (floor_match.world(), floor_match.player());
        let is_exposed =
            |it: &Human| it.is_alive() && it.team != me.team && world.map().is_clear(me.eye(), it.eye());
        self.foe = self.foe.filter(|&(foe, _)| is_exposed(&world.humans()[foe])).or_else(|| {
            let noticed = world.humans().iter().filter(|(_, it)| {
                let offset = it.position - me.position;
                let is_ahead = offset.length() < SIGHT && yaw_error(me.yaw, offset).abs() < FIELD_OF_VIEW;
                (is_ahead || it.arms.fire_timer > 0 || offset.length() < 15.0) && is_exposed(it)
            });
            let nearest = noticed.min_by_key(|(_, it)| it.position.distance(me.position) as u32);
            nearest.map(|(foe, _)| (foe, world.tick()))
        });
    }

    /// Goes to the nearest thing worth having, then for the Warden, and then to the exit.
    fn explore(&mut self, floor_match: &FloorMatch) -> PlayerInput {
        let (world, feet) = (floor_match.world(), floor_match.player().position);
        let items = floor_match
            .items()
            .filter(|item| !matches!(item.find, Find::Weapon(_)))
            .map(|item| (item.place, false));
        let weakest = guns(floor_match)
            .map(|gun| worth(floor_match, gun))
            .min()
            .filter(|_| guns(floor_match).count() == 2)
            .unwrap_or(0);
        let lying = world.weapons().values().filter_map(|weapon| {
            let place = weapon.pickup.filter(|pickup| !pickup.moving)?.position;
            let is_same = guns(floor_match).any(|gun| gun.kind == weapon.kind);
            (weapon.has_rounds() && (is_same || worth(floor_match, weapon) > weakest + 100))
                .then_some((place, !is_same))
        });
        let wanted = items
            .chain(lying)
            .filter(|(place, _)| world.tick() < PATIENCE_TICKS && !self.visited.contains(place));
        let nearest = wanted.min_by_key(|&(place, _)| (place != self.legs.goal, place.distance(feet) as u32));
        let Some((place, is_swap)) = nearest else {
            let warden = floor_match.warden().filter(|warden| warden.is_alive());
            return self.legs.toward(
                world,
                &floor_match.floor().ground,
                warden.map_or(floor_match.floor().exit, |it| it.position.round()),
            );
        };
        let mut input = self.legs.toward(world, &floor_match.floor().ground, place);
        let is_there = place.xz().distance(feet.xz()) < 3.0;
        if is_there && is_swap {
            let in_hand = world.weapon_in_hand(floor_match.player()).map(|gun| worth(floor_match, gun));
            input.buttons = in_hand
                .map_or(Buttons::empty(), |it| if it > weakest { Buttons::SWITCH } else { Buttons::DROP });
        }
        if self.legs.corners.is_empty() && world.tick() > self.legs.planned_at + 145 || is_there && !is_swap {
            self.visited.push(place);
        }
        input
    }
}

fn guns(floor_match: &FloorMatch) -> impl Iterator<Item = &Weapon> {
    floor_match.player().arms.slots.into_iter().filter_map(|slot| floor_match.world().weapons().get(slot?))
}

/// The damage that is left in a gun.
fn worth(floor_match: &FloorMatch, gun: &Weapon) -> i32 {
    (gun.loaded + gun.reserve) * floor_match.world().tables().weapon(gun.kind).damage
}

fn shoot(floor_match: &FloorMatch, foe: &Human) -> PlayerInput {
    let (world, me) = (floor_match.world(), floor_match.player());
    let chest = foe.position + Vec3::Y * 14.0;
    let mark = if world.map().is_clear(me.eye(), chest) { chest } else { foe.eye() };
    let (range, phase) = (mark.distance(me.eye()), world.tick() as f32);
    let tremor = Vec3::new(
        Vec2::from_angle(phase * 0.23).x,
        Vec2::from_angle(phase * 0.31).x,
        Vec2::from_angle(phase * 0.17).y,
    );
    let (mut input, miss) = turn(me, mark - me.eye() + tremor * TREMOR * range);
    let is_steady = me.arms.recoil as f32 * SPREAD_STEP * range < 4.5;
    input.buttons.set(Buttons::FIRE, miss < deg(1.0) && is_steady);
    input.buttons.set(Buttons::BACK, range < 30.0);
    input
}

fn handle_guns(floor_match: &FloorMatch, is_calm: bool) -> Buttons {
    let (world, me) = (floor_match.world(), floor_match.player());
    let rate = |gun: Option<&Weapon>| {
        let row = world.tables().weapon(gun.filter(|it| it.has_rounds() && it.kind != GRENADE)?.kind);
        Some(row.damage + if row.shots_per_press == 0 { 20 } else { 0 })
    };
    let is_by_a_pickup =
        world.weapons().values().filter_map(|it| it.pickup).any(|it| it.position.distance(me.position) < 5.0);
    match world.weapon_in_hand(me) {
        gun if rate(world.spare_weapon(me)) > rate(gun) && !(is_calm && is_by_a_pickup) => Buttons::SWITCH,
        Some(gun) if gun.loaded <= i32::from(is_calm) * world.tables().weapon(gun.kind).magazine / 2 => {
            Buttons::RELOAD
        }
        _ => Buttons::empty(),
    }
}

/// It tries unknown crystals when it is safe, and keeps known ones for when they help.
fn use_crystals(floor_match: &mut FloorMatch, is_fighting: bool) {
    let run = floor_match.run();
    let is_due = |effect| match effect {
        None => !is_fighting && run.hp > 60 && floor_match.world().tick() > 300,
        Some(Effect::Mending) => run.hp <= run.max_hp() - 60,
        Some(Effect::Plenty) => run.arms.iter().map(|arm| arm.rounds).sum::<u16>() < 50,
        Some(Effect::Ward | Effect::Veil) => {
            is_fighting && run.hp < 70 && floor_match.spells().next().is_none()
        }
        Some(_) => false,
    };
    let due = run.pack.keys().copied().find(|&colour| is_due(run.known_effect(colour)));
    if let Some(colour) = due.filter(|_| floor_match.world().tick().is_multiple_of(REACTION_TICKS)) {
        floor_match.use_crystal(colour);
    }
}

fn choose(run: &Run) -> Upgrade {
    let rank = |upgrade: &Upgrade| match upgrade {
        Upgrade::Surgery => run.max_hp() - run.hp,
        Upgrade::Vitality => 70,
        Upgrade::Armour => 60,
        Upgrade::Scavenger | Upgrade::HollowPoints => 50,
        _ => 30,
    };
    run.offer().into_iter().max_by_key(rank).expect("there are three")
}

/// Plays until the run is won or lost, or has cleared `last_floor`. If it ends while exploring, the bot was stuck.
pub(super) fn play(mut run: Run, last_floor: u8) -> Run {
    loop {
        let (mut floor_match, mut bot) = (FloorMatch::begin(run), Bot::default());
        while floor_match.run().stage == RunStage::Exploring
            && floor_match.world().tick() < 2 * PATIENCE_TICKS
        {
            let input = bot.act(&mut floor_match);
            floor_match.step(input);
        }
        run = floor_match.run().clone();
        if run.stage != RunStage::Resting || run.depth == last_floor {
            return run;
        }
        run.descend(choose(&run));
    }
}
