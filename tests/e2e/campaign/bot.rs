//! A player of modest reflexes that follows a route and shoots what it sees. It reads the world, and acts
//! only through the buttons and the view, as a person does.

use glam::{Vec3, vec3};
use oxops_sim::logic::Value;
use oxops_sim::math::{deg, elevation, yaw_error};
use oxops_sim::{Buttons, Human, HumanId, PlayerId, PlayerInput, SPREAD_STEP, Weapon, World};
use oxops_tables::{CASE, GRENADE, Nature};

/// From seeing an enemy to starting to turn toward it: a third of a second.
const REACTION_TICKS: u32 = 11;
/// The fastest turn, in one tick.
const TURN_RATE: f32 = deg(7.0);
/// How far to either side it notices an enemy who is not yet attacking.
const HALF_VIEW: f32 = deg(50.0);
/// It takes on enemies within this range, or twice as far with a sniper scope.
const RANGE: f32 = 230.0;
const SNIPER_SCOPE: u8 = 2;
/// It backs away from a zombie that is nearer than this.
const ARMS_LENGTH: f32 = 40.0;
/// It lets the recoil settle until its shots would land within this distance of where it aims.
const SCATTER: f32 = 4.0;
/// After so many ticks it lets go of Use, and presses again.
const LONGEST_HOLD: u32 = 100;

/// One step of a route.
#[derive(Debug, Clone, Copy)]
pub(super) enum Step {
    /// Run straight to this X and Z, jumping whatever is in the way.
    Go(i32, i32),
    /// Destroy the prop at this X and Z.
    Wreck(i32, i32),
    /// Pick up the nearest weapon of this kind.
    Take(u8),
    /// Stay at this X and Z, looking along a bearing in degrees, until this message has been shown.
    Hold((i32, i32), i32, u8),
    /// Look at this place and hold Use, until a query of logic holds for a name.
    Use([i32; 3], &'static str, &'static str),
    /// Stand and look at this place until then.
    Await([i32; 3], &'static str, &'static str),
}

pub(super) struct Bot<'route> {
    route: &'route [Step],
    /// The enemy that it has noticed, and for how many ticks.
    noticed: Option<(HumanId, u32)>,
    /// A bit for each message that has been shown.
    messages: u32,
    last_position: Vec3,
    /// For how many ticks it has run without getting anywhere.
    stuck: u32,
    /// For how many ticks it has held Use.
    using: u32,
}

impl<'route> Bot<'route> {
    pub(super) fn new(route: &'route [Step]) -> Self {
        Self { route, noticed: None, messages: 0, last_position: Vec3::ZERO, stuck: 0, using: 0 }
    }

    /// What it does in the next tick.
    pub(super) fn play(&mut self, world: &World) -> PlayerInput {
        let me = Body { world, human: world.player_human(PlayerId::FIRST).expect("a mission has a player") };
        self.messages |= world.message().map_or(0, |message| 1 << message.number);
        self.noticed = me.threat().map(|enemy| match self.noticed {
            Some((known, ticks)) if known == enemy => (enemy, ticks + 1),
            _ => (enemy, 0),
        });
        let target = self
            .noticed
            .filter(|&(_, ticks)| ticks >= REACTION_TICKS)
            .and_then(|(id, _)| world.humans().get(id));
        let mut input = match target {
            _ if me.is_out_of_rounds()
                && !matches!(self.route.first(), Some(Step::Go(..) | Step::Take(_))) =>
            {
                me.fetch(is_loaded_gun)
            }
            Some(enemy) if !me.is_out_of_rounds() => me.fight(enemy),
            _ => self.follow_route(&me),
        };
        let is_stuck =
            input.buttons.contains(Buttons::FORWARD) && me.human.position.distance(self.last_position) < 0.3;
        input.buttons |= me.tend_weapon(target.is_none());
        self.stuck = if is_stuck { self.stuck + 1 } else { 0 };
        input.buttons.set(Buttons::JUMP, self.stuck % 8 == 3);
        self.last_position = me.human.position;
        input
    }

    fn follow_route(&mut self, me: &Body<'_>) -> PlayerInput {
        while let Some((&step, rest)) = self.route.split_first() {
            let input = match step {
                Step::Go(x, z) => me.run_to(ground(x, z), 5.0),
                Step::Wreck(x, z) => {
                    let mut props = me.world.props().values();
                    let prop = props
                        .find(|prop| prop.hp > 0 && prop.position.with_y(0.0).distance(ground(x, z)) < 5.0);
                    prop.map(|prop| me.shoot_at(prop.position))
                }
                Step::Take(kind) => me
                    .weapons()
                    .all(|weapon| weapon.kind != kind)
                    .then(|| me.fetch(|weapon| weapon.kind == kind)),
                Step::Hold((x, z), bearing, message) => (self.messages & 1 << message == 0).then(|| {
                    let view = me.human.eye() + oxops_sim::math::forward(deg(bearing as f32));
                    me.run_to(ground(x, z), 8.0).unwrap_or_else(|| me.look_at(view).0)
                }),
                Step::Use(place, query, name) | Step::Await(place, query, name) => {
                    let answer = me.world.answer(&Value::keyed(query, name)).expect("a query of the mission");
                    let (mut input, error) = me.look_at(Vec3::from(place.map(|it| it as f32)));
                    let is_ready = matches!(step, Step::Use(..)) && error == 0.0 && self.using < LONGEST_HOLD;
                    self.using = if is_ready { self.using + 1 } else { 0 };
                    input.buttons.set(Buttons::USE, is_ready);
                    (!answer.is_true()).then_some(input)
                }
            };
            match input {
                Some(input) => return input,
                None => self.route = rest,
            }
        }
        PlayerInput::default()
    }
}

fn ground(x: i32, z: i32) -> Vec3 {
    vec3(x as f32, 0.0, z as f32)
}

fn is_loaded_gun(weapon: &Weapon) -> bool {
    weapon.has_rounds() && ![CASE, GRENADE].contains(&weapon.kind)
}

/// The player's human in this tick.
struct Body<'world> {
    world: &'world World,
    human: &'world Human,
}

impl Body<'_> {
    fn weapons(&self) -> impl Iterator<Item = &Weapon> {
        self.world.weapon_in_hand(self.human).into_iter().chain(self.world.spare_weapon(self.human))
    }

    fn is_out_of_rounds(&self) -> bool {
        !self.weapons().any(is_loaded_gun)
    }

    /// Buttons act on a press, so they are let go every other tick.
    fn tap(&self, button: Buttons) -> Buttons {
        if self.world.tick().is_multiple_of(2) { button } else { Buttons::empty() }
    }

    /// The nearest enemy in sight. Unarmed people are hostages, and robots are not worth the rounds.
    fn threat(&self) -> Option<HumanId> {
        let (me, world) = (self.human, self.world);
        let is_sniping =
            self.weapons().any(|weapon| world.tables().weapon(weapon.kind).scope == SNIPER_SCOPE);
        let range = if is_sniping { RANGE * 2.0 } else { RANGE };
        let distance = |other: &Human| other.position.distance(me.position);
        let threats = world.humans().iter().filter(|(_, other)| {
            let is_armed = other.nature == Nature::Person && other.arms.slots.iter().any(Option::is_some);
            let is_in_view =
                yaw_error(me.yaw, other.position - me.position).abs() < HALF_VIEW && distance(other) < range;
            let is_attacking = other.mind.mode == oxops_sim::ai::Mode::Attack;
            other.is_alive()
                && other.team != me.team
                && (is_armed || other.nature == Nature::Zombie)
                && (is_in_view || is_attacking)
                && world.map().is_clear(me.eye(), other.eye())
        });
        threats.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(id, _)| id)
    }

    fn fight(&self, enemy: &Human) -> PlayerInput {
        let (eye, chest) = (self.human.eye(), enemy.position + Vec3::Y * 15.5);
        let is_zombie = enemy.nature == Nature::Zombie;
        let point = if is_zombie || !self.world.map().is_clear(eye, chest) { enemy.eye() } else { chest };
        // The stored velocity is half of a tick's step, and a bullet flies about 28 units a tick.
        let lead = enemy.velocity.with_y(0.0) * 2.0 * eye.distance(point) / 28.0;
        let mut input = self.shoot_at(point + lead);
        input.buttons.set(Buttons::BACK, is_zombie && eye.distance(point) < ARMS_LENGTH);
        input
    }

    /// A turn toward a point, and the angle by which it will still be off.
    fn look_at(&self, point: Vec3) -> (PlayerInput, f32) {
        let offset = point - self.human.eye();
        let wanted = [yaw_error(self.human.yaw, offset), elevation(offset) - self.human.pitch];
        let look = wanted.map(|angle| angle.clamp(-TURN_RATE, TURN_RATE));
        let input = PlayerInput {
            look,
            yaw: Some(self.human.yaw),
            pitch: Some(self.human.pitch),
            ..PlayerInput::default()
        };
        (input, (wanted[0] - look[0]).abs() + (wanted[1] - look[1]).abs())
    }

    fn shoot_at(&self, point: Vec3) -> PlayerInput {
        let (mut input, error) = self.look_at(point);
        let scatter = self.human.arms.recoil as f32 * SPREAD_STEP * self.human.eye().distance(point);
        if error == 0.0 && scatter < SCATTER {
            input.buttons = self.tap(Buttons::FIRE);
        }
        input
    }

    /// `None` once it is within `reach`.
    fn run_to(&self, place: Vec3, reach: f32) -> Option<PlayerInput> {
        let level = place.with_y(self.human.eye().y);
        let (mut input, error) = self.look_at(level);
        input.buttons.set(Buttons::FORWARD, error < deg(10.0));
        (level.distance(self.human.eye()) > reach).then_some(input)
    }

    /// Runs to the nearest such pickup, and frees a hand for it on arriving.
    fn fetch(&self, wanted: impl Fn(&Weapon) -> bool) -> PlayerInput {
        let lying =
            self.world.weapons().values().filter(|weapon| wanted(weapon)).filter_map(|weapon| weapon.pickup);
        let distance = |place: &Vec3| place.distance(self.human.position);
        let nearest = lying.map(|pickup| pickup.position).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let arrived = PlayerInput { buttons: self.tap(Buttons::DROP), ..PlayerInput::default() };
        nearest.map_or_else(PlayerInput::default, |place| self.run_to(place, 3.4).unwrap_or(arrived))
    }

    /// Changes to a gun that can shoot, and reloads it when it is empty or, in a lull, low.
    fn tend_weapon(&self, is_lull: bool) -> Buttons {
        let has_spare = self.world.spare_weapon(self.human).is_some_and(is_loaded_gun);
        match self.world.weapon_in_hand(self.human) {
            Some(gun) if is_loaded_gun(gun) => {
                let low = if is_lull { self.world.tables().weapon(gun.kind).magazine / 5 } else { 0 };
                if gun.loaded <= low { self.tap(Buttons::RELOAD) } else { Buttons::empty() }
            }
            Some(_) if has_spare => self.tap(Buttons::SWITCH),
            _ => Buttons::empty(),
        }
    }
}
