//! Turning snapshots into a world that moves in every tick: oneself ahead of the server, the others behind it.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec3;
use oxops_content::Mission;
use oxops_sim::online::{Body, Figure, Replica};
use oxops_sim::operators::Thing;
use oxops_sim::{Buttons, Command, HumanId, MAX_PITCH, PlayerId, PlayerInput, Plugins, ScenarioError};

use super::actor::Actor;
use super::bulletin::Bulletin;
use super::mirror::{ClientSnapshot, MAX_THINGS};
use super::session::{KEPT_INPUTS, Session};
use crate::wire::Sequence;
use crate::wire::forces::Forces;
use crate::wire::input::Input;
use crate::wire::records::{Key, Own};

/// The picture is behind the newest snapshot by the time between two of them and this many ticks, up to a limit.
const MARGIN: f64 = 2.0;
const MAX_DELAY: f64 = 12.0;
/// The share by which each snapshot moves the estimates of the server's time and of the time between them.
const LEARNING: f64 = 0.1;
/// The most by which the picture runs fast or slow to get where it should be; and beyond how many ticks it jumps.
const DRIFT: f64 = 0.1;
const OUT_OF_STEP: f64 = 20.0;
/// What is left of a correction after a tick. One larger than this many units is not smoothed.
const FADE: f32 = 0.8;
const MAX_SMOOTHED: f32 = 30.0;

/// The server's time, in its ticks.
#[derive(Debug)]
struct Clock {
    newest: i64,
    /// The tick that a snapshot would have if it came now.
    arriving: f64,
    interval: f64,
    /// The tick at which the others are shown.
    picture: f64,
}

impl Clock {
    fn new(tick: i64) -> Self {
        Self { newest: tick, arriving: tick as f64, interval: 1.0, picture: tick as f64 - MARGIN }
    }

    fn hear(&mut self, tick: i64) {
        let gap = (tick - std::mem::replace(&mut self.newest, tick)) as f64;
        self.interval += (gap.clamp(0.0, MAX_DELAY) - self.interval) * LEARNING;
        let error = tick as f64 - self.arriving;
        self.arriving += if error.abs() > OUT_OF_STEP { error } else { error * LEARNING };
    }

    fn advance(&mut self) {
        let error = self.arriving - (self.interval + MARGIN).min(MAX_DELAY) - self.picture;
        self.picture +=
            1.0 + if error.abs() > OUT_OF_STEP { error } else { (error * DRIFT).clamp(-DRIFT, DRIFT) };
        self.arriving += 1.0;
    }
}

pub(super) struct Playout {
    pub(super) replica: Replica,
    actors: BTreeMap<Key, Actor>,
    pub(super) bulletin: Bulletin,
    clock: Option<Clock>,
    /// How far the ticks of the server's world are ahead of the server's.
    world_lead: i64,
    /// The own record that is in force, and a newer one that is not yet.
    pub(super) own: Own,
    newer: Option<(Own, Option<Box<Forces>>)>,
    body: Option<HumanId>,
    /// Whether that human is new. It then looks ahead, and not at the floor as at the start of a mission.
    is_newborn: bool,
    /// Its position and velocity after each of the last inputs.
    predictions: VecDeque<(Sequence, [Vec3; 2])>,
    /// From where the own human is predicted to where it is drawn.
    pub(super) offset: Vec3,
    /// Changes to the world, for the next tick.
    pub(super) commands: Vec<Command>,
}

impl Playout {
    pub(super) fn new(mission: &Mission, plugins: &Plugins) -> Result<Self, ScenarioError> {
        Ok(Self {
            replica: Replica::new(&mission.scenario(), plugins)?,
            actors: BTreeMap::new(),
            bulletin: Bulletin::default(),
            clock: None,
            world_lead: 0,
            own: Own::default(),
            newer: None,
            body: None,
            is_newborn: false,
            predictions: VecDeque::new(),
            offset: Vec3::ZERO,
            commands: Vec::new(),
        })
    }

    pub(super) fn hear(&mut self, ClientSnapshot { tick, own, forces, groups, news }: ClientSnapshot) {
        self.clock.get_or_insert(Clock::new(tick)).hear(tick);
        self.world_lead = i64::from(own.world_tick(tick)) - tick;
        self.replica.hear_groups(own.world_tick(tick), &groups);
        self.newer = Some((own, forces));
        for (key, news) in news {
            if self.actors.len() < MAX_THINGS || self.actors.contains_key(&key) {
                self.actors.entry(key).or_default().hear(tick, news);
            }
        }
    }

    /// The other players that are in the replica.
    pub(super) fn players(&self) -> impl Iterator<Item = (PlayerId, HumanId)> {
        self.actors.values().filter_map(Actor::human).filter_map(|(id, thing)| Some((thing.player()?, id)))
    }

    pub(super) fn tick(&mut self, input: &PlayerInput, session: &mut Session) {
        self.replica.begin_tick();
        self.commands.drain(..).for_each(|command| self.replica.execute(&command));
        if let Some((own, forces)) = self.newer.take() {
            self.reconcile(own, forces.as_deref(), session);
        }
        let seen = self.clock.as_ref().map(|clock| clock.picture.round() as i64);
        seen.into_iter().for_each(|seen| self.steer(input, seen, session));
        self.offset -= self.replica.show_groups();
        if let Some((clock, seen)) = self.clock.as_mut().zip(seen) {
            clock.advance();
            self.actors.retain(|&key, actor| actor.act(key, clock.picture, &mut self.replica));
            self.replica.set_show_tick((clock.arriving as i64 + self.world_lead - 1) as u32);
            self.bulletin.show(&mut self.replica, Sequence(seen as u16), |key| match key {
                Some(key) => self.actors.get(&key)?.thing(),
                None => self.body.map(Thing::Human),
            });
        }
        self.offset *= FADE;
        self.replica.end_tick(self.offset);
    }

    fn steer(&mut self, input: &PlayerInput, picture: i64, session: &mut Session) {
        let Some(player) = self.body.and(self.replica.world().player(PlayerId::FIRST)) else {
            if let Some((id, _)) = self.own.watched().and_then(|key| self.actors.get(&key)?.human()) {
                self.replica.seat(id, false);
            }
            return;
        };
        // The server lets go of a lock a round trip before we hear of it, and must find no keys held meanwhile.
        let skip =
            PlayerInput { buttons: input.buttons & (Buttons::USE | Buttons::JUMP), ..Default::default() };
        let input = if self.replica.world().is_locked(PlayerId::FIRST) { &skip } else { input };
        let last_pitch = if std::mem::take(&mut self.is_newborn) { 0.0 } else { player.view_pitch };
        let yaw = input.yaw.unwrap_or(player.view_yaw) + input.look[0];
        let pitch = (input.pitch.unwrap_or(last_pitch) + input.look[1]).clamp(-MAX_PITCH, MAX_PITCH);
        let input = Input::new(input.buttons, input.stick, yaw, pitch).with_order(input.order);
        let input = Input { life: self.own.life, ..input };
        self.replica.steer(&input.to_sim());
        let number = session.play(input, picture);
        let human = self.replica.world().player_human(PlayerId::FIRST);
        self.predictions.extend(human.map(|human| (number, [human.position, human.velocity])));
        self.predictions.drain(..self.predictions.len().saturating_sub(KEPT_INPUTS));
    }

    /// The body that the server means. Where it only confirms a prediction, the prediction has the digits that the
    /// packet lacks, and without those a jump could end a tick early.
    fn exact_body(&self, own: &Own) -> Body {
        let mut body = own.body();
        let predicted = self.predictions.iter().rfind(|(number, _)| i32::from(number.0) == own.input);
        for (told, &exact) in
            [&mut body.position, &mut body.velocity].into_iter().zip(predicted.iter().flat_map(|it| &it.1))
        {
            *told = Vec3::select((*told - exact).abs().cmple(Vec3::splat(Own::PRECISION)), exact, *told);
        }
        body
    }

    /// Takes the server's word on the own human and on the round.
    fn reconcile(&mut self, own: Own, forces: Option<&Forces>, session: &Session) {
        let old = std::mem::replace(&mut self.own, own);
        let is_new_life = own.life != old.life;
        if is_new_life {
            self.is_newborn = true;
            self.body.take().into_iter().for_each(|id| self.replica.remove_human(id));
            let figure = Figure { team: own.team as i8, hp: own.hp, ..Figure::default() };
            if own.life != 0 {
                self.body = self.replica.add_human(own.kind as i8, own.position(), own.first_yaw(), &figure);
            }
            self.body.into_iter().for_each(|id| self.replica.seat(id, true));
        }
        if own.turns != old.turns && !is_new_life {
            self.replica.face(own.first_yaw());
        }
        self.replica.set_score(own.score());
        if let Some(forces) = forces {
            self.replica.set_sway(&forces.sway());
        }
        let unconfirmed =
            session.inputs_after(Sequence(own.input as u16)).filter(|input| input.life == own.life);
        self.offset -= self.replica.correct(&self.exact_body(&own), unconfirmed.map(|input| input.to_sim()));
        if is_new_life || self.offset.length() > MAX_SMOOTHED {
            self.offset = Vec3::ZERO;
        }
        if own.messages != old.messages && own.message > 0 {
            self.replica.execute(&Command::ShowMessage((own.message - 1) as u8));
        }
        self.replica.set_progress(own.status(), [own.line_0, own.line_1, own.line_2]);
    }
}
