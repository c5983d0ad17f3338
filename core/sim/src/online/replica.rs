//! A client's copy of the part of a world that it has been told of.

use glam::Vec3;
use oxops_formats::pd1::PointId;
use oxops_tables::{NO_WEAPON, Nature};

use super::groups::Tracks;
use crate::event_line::EventLine;
use crate::movement::{Predictor, animation, crouch};
use crate::world::Recruit;
use crate::{
    Buttons, Cause, Command, GameEvent, HumanId, Inputs, Orders, Play, PlayerId, Plugins, Scenario,
    ScenarioError, Setup, SoundKind, Status, World, Zone,
};

/// The height of the chest, where a wound is shown.
const CHEST: f32 = 14.0;
/// More ticks than a body takes to fall over.
const MAX_FALL: usize = 100;
/// No move that is taken over from the server carries on faster than this.
const FASTEST_STRIDE: f32 = 3.0;
/// The most drops of blood from one loss of hit points.
const MAX_DROPS: u32 = 12;

/// What can be seen of somebody else, apart from where they stand and look.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figure {
    /// The team.
    pub team: i8,
    /// The hit points. A loss bleeds, and the last one topples.
    pub hp: i32,
    /// The yaw towards the source of the last hit.
    pub hit_yaw: f32,
    /// Those of [`Buttons::STANCE`] that are in force.
    pub keys: Buttons,
    /// The kind of weapon in hand.
    pub weapon: u8,
    /// Whether it is being reloaded.
    pub is_reloading: bool,
}

/// A world that decides nothing, and that can be drawn and heard like any other.
///
/// Its owner tells it, between [`begin_tick`](Self::begin_tick) and [`end_tick`](Self::end_tick), what the
/// server said. It adds what is only for show: strides, falls, tracers and sounds. Its bullets hurt nobody.
/// Whoever is played or watched here is [`PlayerId::FIRST`], and the handles are its own, not the server's.
pub struct Replica {
    pub(super) world: World,
    predictor: Predictor,
    /// Where the player's own human really is, while the world holds it where it is to be drawn.
    pub(super) predicted: Option<(HumanId, Vec3)>,
    /// The ticks that the server's world will have run before the next input, if operators need to know.
    pub(super) server_tick: Option<u32>,
    pub(super) tracks: Tracks,
}

impl Replica {
    /// A scenario's map and script, with nobody and nothing in it. Of the plugins it runs only the operators.
    pub fn new(scenario: &Scenario, plugins: &Plugins) -> Result<Self, ScenarioError> {
        let plugins = Plugins { operators: plugins.operators.clone(), ..Plugins::default() };
        let mut world =
            World::with_plugins(scenario, Setup { ai: false, players: 0, ..Setup::default() }, plugins)?;
        world.become_large();
        let state = &mut world.state;
        for slot in 0..state.humans.slots().max(state.weapons.slots()).max(state.props.slots()) {
            state.humans.remove_at(slot);
            state.weapons.remove_at(slot);
            state.props.remove_at(slot);
        }
        world.index_humans();
        world.scratch.groups.is_replica = true;
        let tracks = Tracks::new(world.groups());
        Ok(Self { world, predictor: Predictor::default(), predicted: None, server_tick: None, tracks })
    }

    /// Makes it the copy of a match, in which the mission's own objectives do not count.
    pub fn become_match(&mut self) {
        self.world.state.play = Play::Match;
    }

    /// The world as it stands.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Forgets the last tick's sounds and events.
    pub fn begin_tick(&mut self) {
        self.return_to_prediction();
        self.return_groups();
        self.world.begin_tick(&Inputs::default());
        self.world.state.players.iter_mut().flatten().for_each(|player| player.hurt = false);
    }

    /// Moves the dying, the bullets and the wrecks. The player's own human is shown `offset` from where it is.
    pub fn end_tick(&mut self, offset: Vec3) {
        let (offset, world) = (offset + self.ride_offset(), &mut self.world);
        for slot in 0..world.state.humans.slots() {
            let is_falling =
                |&id: &HumanId| !world.state.humans[id].is_alive() && !world.state.humans[id].is_corpse();
            if let Some(id) = world.state.humans.id_at(slot).filter(is_falling) {
                world.update_dying(id);
            }
        }
        world.update_props();
        world.scratch.prop_grid.reset(0);
        world.update_bullets();
        world.report_muzzles();
        world.scratch.early_events = world.scratch.game_events.len();
        world.age_message();
        world.state.tick = world.state.dice.tick;

        let Some(player) = world.state.players.iter_mut().flatten().next() else { return };
        let human = &mut world.state.humans[player.human];
        if player.autopilot {
            (player.view_yaw, player.view_pitch) = (human.yaw, human.pitch);
        } else {
            self.predicted = Some((player.human, human.position));
            human.position += offset;
        }
    }

    /// Carries out a change of the blocks or the tables, or shows a message, even once the mission is decided.
    pub fn execute(&mut self, command: &Command) {
        let status = std::mem::take(&mut self.world.state.status);
        self.world.execute(command);
        self.world.state.status = status;
    }

    /// Decides the mission, and puts the script's lines at the points with these ids, for the radar.
    pub fn set_progress(&mut self, status: Status, lines: [PointId; 3]) {
        self.world.end(status);
        self.world.state.lines = lines.map(EventLine::at);
    }

    /// Adds somebody. One who is dead lies there already.
    pub fn add_human(&mut self, kind: i8, position: Vec3, yaw: f32, figure: &Figure) -> Option<HumanId> {
        let world = &mut self.world;
        let id = world.add_human(Recruit { kind, team: figure.team, position, yaw }, -1, [NO_WEAPON; 2])?;
        let human = &mut world.state.humans[id];
        (human.hp, human.hit_yaw) = (figure.hp, figure.hit_yaw);
        let reported = world.scratch.game_events.len();
        for _ in 0..MAX_FALL {
            if figure.hp > 0 || world.state.humans[id].is_corpse() {
                break;
            }
            world.update_dying(id);
        }
        world.scratch.game_events.truncate(reported);
        self.show(id, figure);
        Some(id)
    }

    /// Removes somebody, and the player's seat if it is there.
    pub fn remove_human(&mut self, id: HumanId) {
        let Some(human) = self.world.state.humans.get(id) else { return };
        if human.player.is_some() {
            self.world.leave(PlayerId::FIRST, true);
        }
        self.world.disarm(id);
        self.world.state.humans.remove(id);
    }

    /// Seats the player in a human, to steer it or only to watch.
    pub fn seat(&mut self, id: HumanId, steers: bool) {
        if self.world.state.humans.get(id).is_some() {
            self.world.take_over(PlayerId::FIRST, id);
            self.world.state.players.iter_mut().flatten().for_each(|player| player.autopilot = !steers);
        }
    }

    /// Makes somebody else look like this.
    pub fn show(&mut self, id: HumanId, figure: &Figure) {
        self.set_hp(id, figure.hp, figure.hit_yaw);
        let world = &mut self.world;
        let Some(human) = world.state.humans.get_mut(id).filter(|human| human.is_alive()) else { return };
        (human.team, human.last_orders.keys) = (figure.team, figure.keys & Buttons::STANCE);
        if world.weapon_in_hand(&world.state.humans[id]).map_or(NO_WEAPON, |held| held.kind) != figure.weapon
        {
            world.disarm(id);
            world.arm(id, [NO_WEAPON, figure.weapon]);
            world.state.humans[id].animation.lower_arms();
        }
        if !figure.is_reloading {
            world.state.humans[id].arms.reload_timer = 0;
        } else if self.fill_weapon(id).is_some() {
            // Their magazine is never too full for it.
            let keep_rounds = std::mem::take(&mut self.world.state.keep_rounds);
            self.world.reload(id);
            self.world.state.keep_rounds = keep_rounds;
        }
    }

    pub(super) fn set_hp(&mut self, id: HumanId, hp: i32, hit_yaw: f32) {
        let world = &mut self.world;
        let Some(human) = world.state.humans.get_mut(id).filter(|human| human.is_alive()) else { return };
        let damage = std::mem::replace(&mut human.hp, hp).saturating_sub(hp);
        if damage <= 0 {
            return;
        }
        human.hit_yaw = hit_yaw;
        let (position, team) = (human.position + Vec3::Y * (CHEST - human.crouch_depth()), human.team);
        let drops =
            if human.nature == Nature::Robot { 0 } else { (damage.unsigned_abs() / 10).min(MAX_DROPS) };
        let cause = Cause::Bullet { zone: Zone::Torso, weapon: NO_WEAPON };
        world.report(GameEvent::Wound { human: id, by: id, cause, position, damage, drops });
        world.sound(SoundKind::Hit(Zone::Torso), position, team);
        if let Some(player) = world.state.player_of(id) {
            player.hurt = true;
        }
        if hp <= 0 {
            // The server tells where the weapons land.
            world.disarm(id);
        }
    }

    /// Gives somebody else who is alive their move of this tick: to a place or, for lack of news, by their keys.
    pub fn stride(&mut self, id: HumanId, to: Option<Vec3>, yaw: f32, pitch: f32) {
        let world = &mut self.world;
        let Some(human) = world.state.humans.get_mut(id).filter(|human| human.is_alive()) else { return };
        (human.yaw, human.pitch) = (yaw, pitch);
        if let Some(to) = to {
            // Half of a tick's move is what the next one starts with.
            human.velocity = (to - human.position).with_y(0.0).clamp_length_max(FASTEST_STRIDE) * 0.5;
            (human.position, human.airborne) = (to, false);
            human.crouch = crouch::stepped(human.crouch, human.last_orders.keys.contains(Buttons::CROUCH));
            animation::update(human);
        } else {
            let keys = human.last_orders.keys;
            self.advance(id, Orders { keys, stick: [0, 0] });
        }
        self.world.keep_up_arms(id);
    }

    pub(super) fn advance(&mut self, id: HumanId, orders: Orders) {
        let mut human = std::mem::take(&mut self.world.state.humans[id]);
        self.predictor.advance(&self.world, &mut human, orders);
        self.world.state.humans[id] = human;
    }

    /// Makes somebody else fire, and says whether their weapon was ready to.
    pub fn shoot(&mut self, id: HumanId) -> bool {
        if self.fill_weapon(id).is_none_or(|kind| self.world.tables.weapon(kind).is_thrown()) {
            return true;
        }
        let human = &mut self.world.state.humans[id];
        (human.arms.burst, human.arms.reload_timer) = (0, 0);
        let (aim, player) = ((human.yaw, human.pitch), human.player.take());
        let has_fired = self.world.pull_trigger(id).is_some();
        self.recall_grenade(id);
        let human = &mut self.world.state.humans[id];
        ((human.yaw, human.pitch), human.player) = (aim, player);
        has_fired
    }

    /// Takes back what somebody has just thrown or launched, which comes back as the server's.
    pub(super) fn recall_grenade(&mut self, id: HumanId) {
        let grenades = &mut self.world.state.grenades;
        let launched = grenades.iter().find(|(_, grenade)| grenade.thrower == id).map(|(it, _)| it);
        launched.and_then(|grenade| grenades.remove(grenade));
    }

    /// Others' rounds are not counted here, so they always have some. Gives the weapon's kind.
    fn fill_weapon(&mut self, id: HumanId) -> Option<u8> {
        let weapon = self.world.state.humans.get(id)?.arms.in_hand()?;
        let weapon = self.world.state.weapons.get_mut(weapon)?;
        (weapon.loaded, weapon.reserve) = (1, 1);
        Some(weapon.kind)
    }
}
