//! A client's own human, which runs ahead of the server by the same rules.

use glam::Vec3;
use oxops_tables::{NO_WEAPON, Nature};

use super::Replica;
use crate::console::MAX_AMOUNT;
use crate::operators::Sway;
use crate::{
    Buttons, GameEvent, Human, HumanId, PlayerId, PlayerInput, SoundKind, Statistics, Weapon, World,
};

/// What is in a weapon slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Carried {
    /// The kind of weapon; 0 for none.
    pub kind: u8,
    /// Rounds in the magazine.
    pub loaded: i32,
    /// The other rounds.
    pub reserve: i32,
}

/// All that decides what a player's inputs do to its human.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the fields are those of `Human`, `Arms` and `Player`")]
pub struct Body {
    pub position: Vec3,
    pub velocity: Vec3,
    pub airborne: bool,
    pub slide_lock: u8,
    pub crouch: u8,
    pub team: i8,
    pub hp: i32,
    pub hit_yaw: f32,
    pub held: Buttons,
    pub slots: [Carried; 2],
    pub selected: u8,
    /// The switch, mode, fire and reload timers.
    pub timers: [u16; 4],
    pub zoom: u8,
    pub recoil: u16,
    pub burst: u16,
}

impl Body {
    /// A player's body after the last tick.
    pub fn of(world: &World, player: PlayerId) -> Option<Self> {
        let (human, held) = (world.player_human(player)?, world.player(player)?.held);
        let arms = &human.arms;
        let carried = |id| {
            let Weapon { kind, loaded, reserve, .. } = world.weapons()[id];
            Carried { kind, loaded, reserve }
        };
        let short = |count: u32| u16::try_from(count).unwrap_or(u16::MAX);
        Some(Self {
            position: human.position,
            velocity: human.velocity,
            airborne: human.airborne,
            slide_lock: human.slide_lock,
            crouch: human.crouch,
            team: human.team,
            hp: human.hp,
            hit_yaw: human.hit_yaw,
            held,
            slots: arms.slots.map(|slot| slot.map(carried).unwrap_or_default()),
            selected: arms.selected,
            timers: [arms.switch_timer, arms.mode_timer, arms.fire_timer, arms.reload_timer].map(short),
            zoom: arms.zoom,
            recoil: short(arms.recoil.unsigned_abs()),
            burst: short(arms.burst.unsigned_abs()),
        })
    }
}

impl Replica {
    /// The human that the player steers, while it lives.
    pub(super) fn own(&self) -> Option<HumanId> {
        let player = self.world.player(PlayerId::FIRST).filter(|player| !player.autopilot)?;
        self.world.state.humans[player.human].is_alive().then_some(player.human)
    }

    pub(super) fn return_to_prediction(&mut self) {
        if let Some((id, position)) = self.predicted.take()
            && let Some(human) = self.world.state.humans.get_mut(id)
        {
            human.position = position;
        }
    }

    /// Moves, aims and fires the player's own human for one tick, as the server will.
    pub fn steer(&mut self, input: &PlayerInput) {
        let Some(id) = self.own() else { return };
        let (world, mut input) = (&mut self.world, *input);
        if world.state.humans[id].nature == Nature::Zombie {
            input.buttons -= Buttons::FIRE;
        }
        let carried = world.state.humans[id].arms.slots;
        world.control(PlayerId::FIRST, &input);
        // What leaves the hands comes back as the server's.
        for weapon in carried.into_iter().flatten() {
            if world.state.weapons.get(weapon).is_some_and(|weapon| weapon.pickup.is_some()) {
                world.state.weapons.remove(weapon);
            }
        }
        self.recall_grenade(id);

        let world = &mut self.world;
        world.move_groups();
        if let Some(tick) = &mut self.server_tick {
            world.predict_operators(id, *tick);
            *tick = tick.wrapping_add(1);
        }
        world.keep_up_arms(id);
        let orders = world.state.humans[id].orders;
        self.advance(id, orders);
        self.world.settle_prediction();
        let human = &self.world.state.humans[id];
        if human.landed {
            self.world.sound(SoundKind::Landing, human.position, human.team);
        }
    }

    /// Turns the player's own human and view.
    pub fn face(&mut self, yaw: f32) {
        let Some(id) = self.own() else { return };
        self.world.state.humans[id].yaw = yaw;
        self.world.state.player_of(id).into_iter().for_each(|player| player.view_yaw = yaw);
    }

    /// Takes the server's word on the player's hits, head shots and kills.
    pub fn set_score(&mut self, score: Statistics) {
        for player in self.world.state.players.iter_mut().flatten() {
            player.statistics = Statistics { shots: player.statistics.shots, ..score };
        }
    }

    /// Takes the server's word on the operators. Call it just before [`correct`](Self::correct).
    pub fn set_sway(&mut self, sway: &Sway) {
        self.world.restore_sway(sway, self.own());
        self.server_tick = Some(sway.tick);
    }

    /// Takes the server's word on the player's own human, and repeats, unseen and unheard, the inputs that the
    /// server had not run yet. Gives how far that would be seen to move the human.
    pub fn correct(&mut self, body: &Body, since: impl Iterator<Item = PlayerInput>) -> Vec3 {
        self.with_groups_rewound(|replica| replica.replay(body, since))
    }

    fn replay(&mut self, body: &Body, since: impl Iterator<Item = PlayerInput>) -> Vec3 {
        let Some(id) = self.own() else { return Vec3::ZERO };
        self.set_hp(id, body.hp, body.hit_yaw);
        if self.own().is_none() {
            return Vec3::ZERO;
        }
        let (before, seat) = (self.world.state.humans[id].clone(), self.world.state.players[0]);
        let reported = (self.world.state.sounds.len(), self.world.scratch.game_events.len());
        self.restore(id, body);
        since.for_each(|input| self.steer(&input));

        let world = &mut self.world;
        world.state.sounds.truncate(reported.0);
        world.scratch.game_events.truncate(reported.1);
        for slot in 0..world.state.bullets.slots() {
            if world.state.bullets.at(slot).is_some_and(|bullet| bullet.shooter == id && bullet.age == 0) {
                world.state.bullets.remove_at(slot);
            }
        }
        world.state.players[0] = seat;
        let human = &mut world.state.humans[id];
        (human.yaw, human.pitch, human.animation) = (before.yaw, before.pitch, before.animation);
        (human.arms.flash_due, human.arms.casing_due) = (false, before.arms.casing_due);
        let moved = human.position - before.position;
        if let Some(weapon) = human.arms.in_hand().filter(|_| before.arms.in_hand().is_none()) {
            human.animation.lower_arms();
            world.report(GameEvent::PickedUp { human: id, weapon });
        }
        moved
    }

    fn restore(&mut self, id: HumanId, body: &Body) {
        let world = &mut self.world;
        world.disarm(id);
        let slots = body.slots.map(|Carried { kind, loaded, reserve }| {
            world.tables.weapons.get(kind).filter(|_| kind != NO_WEAPON)?;
            let [loaded, reserve] = [loaded, reserve].map(|rounds| rounds.clamp(0, MAX_AMOUNT));
            world.state.weapons.insert(Weapon { kind, loaded, reserve, pickup: None })
        });
        let human = &mut world.state.humans[id];
        (human.position, human.velocity, human.team) = (body.position, body.velocity, body.team);
        (human.airborne, human.slide_lock) = (body.airborne, body.slide_lock);
        human.crouch = body.crouch.min(Human::CROUCH_TICKS);
        let arms = &mut human.arms;
        (arms.slots, arms.selected, arms.zoom) = (slots, body.selected & 1, body.zoom);
        [arms.switch_timer, arms.mode_timer, arms.fire_timer, arms.reload_timer] = body.timers.map(u32::from);
        (arms.recoil, arms.burst) = (body.recoil.into(), body.burst.into());
        if let Some(player) = world.state.player_of(id) {
            player.held = body.held;
        }
    }
}
