//! A client that plays by itself, to put a server under load.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;
use oxops_content::Library;
use oxops_port::datagram::Network;
use oxops_sim::math::{bearing, elevation};
use oxops_sim::{Buttons, TICK};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::client::mirror::{ClientSnapshot, News};
use crate::client::session::{Incoming, Session};
use crate::wire::input::Input;
use crate::wire::message::{Notice, Request};
use crate::wire::records::{Key, Own, Thing};
use crate::{DisconnectReason, Join};

/// A bot makes a new plan this often, in ticks, and in between pulls the trigger in bursts.
const PLAN_TICKS: u32 = 33;
const BURST_TICKS: u32 = 8;
/// One that has come less far than this since its last plan has run into something.
const HEADWAY: f32 = 15.0;
/// Within this distance it turns to an enemy, whom it has no way of knowing to be behind a wall.
const RANGE: f32 = 400.0;
/// How far below its eyes a chest is.
const CHEST: f32 = 5.0;
/// The ticks by which a real client's picture is behind its newest snapshot, about.
const DELAY: i64 = 8;
/// The most ticks that are made up for after a stall.
const MAX_STALL: u32 = 8;

/// It speaks the whole protocol and decodes all that it is sent, but has no map: it runs until it meets
/// something, and shoots at the nearest enemy that it has heard of, or else ahead.
pub struct Bot {
    session: Session,
    own: Own,
    /// The living enemies.
    enemies: BTreeMap<Key, Vec3>,
    server_tick: i64,
    connections: u32,
    next_tick: Duration,
    age: u32,
    heading: f32,
    keys: Buttons,
    is_fighting: bool,
    last_place: Vec3,
    dice: Pcg32,
}

impl Bot {
    /// Starts to connect. Of `library` it uses only the tables, which must be the server's.
    pub fn connect(
        network: Arc<dyn Network>,
        server: SocketAddr,
        join: &Join,
        library: &Library,
        seed: u64,
        now: Duration,
    ) -> std::io::Result<Self> {
        let mut dice = Pcg32::seed_from_u64(seed);
        Ok(Self {
            session: Session::open(network, server, join, library, now)?,
            own: Own::default(),
            enemies: BTreeMap::new(),
            server_tick: 0,
            connections: 0,
            next_tick: now + TICK * (dice.next_u32() % 16) / 16,
            age: dice.next_u32() % PLAN_TICKS,
            heading: 0.0,
            keys: Buttons::FORWARD,
            is_fighting: false,
            last_place: Vec3::ZERO,
            dice,
        })
    }

    /// Whether it was ever let in.
    pub fn has_connected(&self) -> bool {
        self.connections > 0
    }

    /// Whether it has lost its connection since, even if it has got another.
    pub fn has_dropped(&self) -> bool {
        let is_connected = self.session.admission.is_some() && self.session.disconnect_reason.is_none();
        self.connections > is_connected.into()
    }

    /// Why it was refused or has been cut off.
    pub fn disconnect_reason(&self) -> Option<&DisconnectReason> {
        self.session.disconnect_reason.as_ref()
    }

    /// All bytes that it has received, with their UDP and IP headers.
    pub fn bytes_received(&self) -> u64 {
        self.session.bytes_received()
    }

    /// Does what is due. Call it more often than every 30 ms.
    pub fn update(&mut self, now: Duration) {
        if now < self.next_tick {
            return;
        }
        self.session.update(now);
        while let Some(incoming) = self.session.incoming.pop_front() {
            match incoming {
                Incoming::Connected => self.connections += 1,
                Incoming::Snapshot(snapshot) => self.hear(snapshot),
                Incoming::Notice(Notice::Round(round)) => {
                    (self.own, self.enemies) = Default::default();
                    self.session.request(&Request::Ready(round.number));
                }
                Incoming::Notice(_) => {}
            }
        }
        self.next_tick = self.next_tick.max(now.saturating_sub(TICK * MAX_STALL));
        while self.next_tick <= now {
            self.next_tick += TICK;
            self.server_tick += 1;
            let input = self.decide();
            self.session.play(input, self.server_tick - DELAY);
        }
    }

    fn hear(&mut self, ClientSnapshot { tick, own, news, .. }: ClientSnapshot) {
        (self.server_tick, self.own) = (tick, own);
        let is_enemy = |thing: &Thing| thing.is_alive() && thing.team != own.team;
        for (key, news) in news {
            match news {
                News::Is(thing) if is_enemy(&thing) => self.enemies.insert(key, thing.position()),
                _ => self.enemies.remove(&key),
            };
        }
    }

    fn plan(&mut self) {
        let here = self.own.position();
        let is_stuck = here.distance(std::mem::replace(&mut self.last_place, here)) < HEADWAY;
        let turn = self.dice.next_u32() as f32 / u32::MAX as f32 - 0.5;
        self.heading += turn * if is_stuck { TAU } else { 1.0 };
        self.is_fighting = self.dice.next_u32().is_multiple_of(2);
        let sidesteps = [Buttons::LEFT, Buttons::RIGHT, Buttons::empty(), Buttons::empty()];
        self.keys = Buttons::FORWARD | sidesteps[self.dice.next_u32() as usize % sidesteps.len()];
    }

    fn decide(&mut self) -> Input {
        self.age += 1;
        if self.age.is_multiple_of(PLAN_TICKS) {
            self.plan();
        }
        let offsets = self.enemies.values().map(|&enemy| enemy - self.own.position() - Vec3::Y * CHEST);
        let target = offsets
            .min_by_key(|offset| offset.length() as u32)
            .filter(|it| self.is_fighting && it.length() < RANGE);
        let (yaw, pitch) = target.map_or((self.heading, 0.0), |offset| (bearing(offset), elevation(offset)));

        let body = self.own.body();
        let in_hand = body.slots[usize::from(body.selected & 1)];
        let action = match (in_hand.loaded, in_hand.reserve) {
            (0, 0) => Buttons::SWITCH,
            (0, _) => Buttons::RELOAD,
            _ => Buttons::FIRE,
        };
        // Letting go in between makes single-shot weapons fire too.
        let is_pressing = self.age % PLAN_TICKS < BURST_TICKS && self.age.is_multiple_of(2);
        let buttons = self.keys | if is_pressing { action } else { Buttons::empty() };
        Input { life: self.own.life, ..Input::new(buttons, [0, 0], yaw, pitch) }
    }
}
