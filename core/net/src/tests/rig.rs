//! A server and its clients on a network in memory, where a minute passes in a moment.

use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;
use oxops_content::{Library, LibraryOptions, Mission};
use oxops_formats::bd1::{self, Block, BlockFile, TextureName};
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::pd1::{self, Point, PointFile, kind};
use oxops_formats::picture::{self, Picture};
use oxops_formats::text::Encoding;
use oxops_port::clock::{Clock, ManualClock};
use oxops_port::datagram::{Conditions, MemoryNetwork, Network};
use oxops_port::files::{MemoryFiles, Storage};
use oxops_sim::math::{bearing, elevation};
use oxops_sim::{Buttons, Human, PlayerId, PlayerInput, TICK, World};

use crate::{Bot, Client, DisconnectReason, Event, Join, Options, Role, Server};

/// Kinds of human: one with a rifle, and one who is unarmed.
pub(super) const SOLDIER: i8 = 0;
pub(super) const CIVILIAN: i8 = 19;
pub(super) const SECRET: &str = "open sesame";
/// An enemy who is out of sight, and keeps the mission from being won.
pub(super) const FAR_OFF: [f32; 2] = [0.0, 2500.0];
/// Half a centimetre: nobody sees a correction of this size.
pub(super) const INVISIBLE: f32 = 0.05;
const FRAMES_PER_TICK: u32 = 3;

/// 150 ms there and back on average, 5% lost, and enough jitter for packets to overtake each other.
pub(super) const BAD_LINE: Conditions = Conditions {
    latency: Duration::from_millis(50),
    jitter: Duration::from_millis(50),
    loss: 0.05,
    duplication: 0.02,
};

pub(super) fn floor() -> BlockFile {
    let mut blocks = BlockFile::default();
    blocks.blocks.push(Block::cuboid([-3000.0, -10.0, -3000.0], [3000.0, 0.0, 3000.0], 0));
    blocks.textures[0] = TextureName::new("../floor.bmp", Encoding::UTF_8).unwrap();
    blocks
}

/// Writes a mission into the game folder: the player at the origin of an open floor, facing +Z, and unarmed
/// enemies at these X and Z.
pub(super) fn write_mission(disk: &MemoryFiles, name: &str, enemies: &[[f32; 2]], more: &[Point]) {
    let blocks = floor();
    let mut points = vec![
        Point::new(kind::HUMAN, 1, 99, 0),
        Point::new(kind::HUMAN_INFO, SOLDIER, 0, 1),
        Point::new(kind::HUMAN_INFO, CIVILIAN, 1, 2),
    ];
    points.extend(enemies.iter().map(|&[x, z]| Point::new(kind::HUMAN, 2, 99, 5).at([x, 0.0, z], 0.0)));
    points.extend(more);
    let description =
        MissionFile::new(name, &format!("addon/{name}/map.bd1"), &format!("addon/{name}/points.pd1"));
    // Noise, so that it does not shrink on its way.
    let noise = (0..4 * 116 * 116u32).map(|at| (at.wrapping_mul(at).wrapping_mul(2_654_435_761) >> 24) as u8);
    let picture = picture::write_bmp(&Picture { width: 116, height: 116, rgba: noise.collect() }).unwrap();
    for (path, bytes) in [
        (format!("{name}/map.bd1"), bd1::write(&blocks).unwrap()),
        (format!("{name}/points.pd1"), pd1::write(&PointFile { points, ..PointFile::default() }).unwrap()),
        (format!("{name}.mif"), mif::write(&description).unwrap()),
        ("floor.bmp".to_owned(), picture),
    ] {
        disk.write(&format!("game/addon/{path}"), &bytes).unwrap();
    }
}

/// The game data on a disk, with its `tables.toml` if it has one.
pub(super) fn library_on(disk: &MemoryFiles) -> Library {
    disk.write("game/readme.txt", b"").unwrap();
    let (game_folder, tables_file) = (Some("/game".into()), Some("/tables.toml".into()));
    Library::new(Arc::new(disk.clone()), LibraryOptions { game_folder, tables_file, ..Default::default() })
        .unwrap()
}

/// A client with a hand on its controls.
pub(super) struct User {
    pub(super) client: Client,
    pub(super) input: PlayerInput,
    pub(super) events: Vec<Event>,
    pub(super) largest_correction: f32,
    /// How many ticks it runs in the time of one.
    pub(super) pace: u32,
}

impl User {
    pub(super) fn world(&self) -> &World {
        self.client.world().expect("a round has begun")
    }

    pub(super) fn human(&self) -> &Human {
        self.world().player_human(PlayerId::FIRST).expect("somebody is played or watched")
    }

    pub(super) fn disconnect_reason(&self) -> Option<&DisconnectReason> {
        self.events.iter().find_map(|event| if let Event::Closed(why) = event { Some(why) } else { None })
    }

    pub(super) fn rounds(&self) -> usize {
        self.events.iter().filter(|event| **event == Event::Round).count()
    }

    pub(super) fn enemies(&self) -> impl Iterator<Item = &Human> {
        self.world().humans().values().filter(|other| other.is_alive() && other.team != self.human().team)
    }

    /// Aims at the chest of the nearest enemy as it is shown, and works the trigger.
    pub(super) fn fight(&mut self) {
        let offsets = self.enemies().map(|enemy| enemy.position + Vec3::Y * 14.0 - self.human().eye());
        let Some(offset) = offsets.min_by_key(|offset| offset.length() as u32) else {
            self.input = PlayerInput::default();
            return;
        };
        let is_empty = self.world().weapon_in_hand(self.human()).is_some_and(|weapon| weapon.loaded == 0);
        let action = if is_empty { Buttons::RELOAD } else { Buttons::FIRE };
        let buttons = if self.world().tick().is_multiple_of(6) { action } else { Buttons::empty() };
        self.input =
            PlayerInput { buttons, yaw: Some(bearing(offset)), pitch: Some(elevation(offset)), ..self.input };
    }
}

pub(super) struct Rig {
    pub(super) clock: ManualClock,
    pub(super) network: MemoryNetwork,
    pub(super) library: Library,
    /// The server's user folder.
    pub(super) storage: MemoryFiles,
    pub(super) server: Server,
    /// Whether the server has hung.
    pub(super) is_frozen: bool,
    pub(super) users: Vec<User>,
    pub(super) bots: Vec<Bot>,
}

impl Rig {
    /// A server on the mission "Field", with enemies at these places.
    pub(super) fn new(enemies: &[[f32; 2]], tune: impl FnOnce(&mut Options)) -> Self {
        let disk = MemoryFiles::default();
        write_mission(&disk, "Field", enemies, &[]);
        Self::on(&disk, &["Field"], tune)
    }

    pub(super) fn on(disk: &MemoryFiles, rotation: &[&str], tune: impl FnOnce(&mut Options)) -> Self {
        let (clock, library, storage) = (ManualClock::default(), library_on(disk), MemoryFiles::default());
        let (network, mut options) = (MemoryNetwork::new(clock.clone(), 7), Options::default());
        options.admin_secret = SECRET.into();
        tune(&mut options);
        let missions: Vec<Arc<Mission>> =
            rotation.iter().map(|name| library.load(name).unwrap().into()).collect();
        let socket = network.bind(([127, 0, 0, 1], 7460).into()).unwrap();
        let server =
            Server::new(socket, missions, options, library.clone(), Arc::new(storage.clone()), clock.now());
        let (users, bots) = Default::default();
        Self { clock, network, library, storage, server: server.unwrap(), is_frozen: false, users, bots }
    }

    /// Starts a client with its own data, and gives its place in `users`.
    pub(super) fn dial(&mut self, join: Join, library: Library, storage: &MemoryFiles) -> usize {
        self.dial_over(Arc::new(self.network.clone()), join, library, storage)
    }

    pub(super) fn dial_over(
        &mut self,
        network: Arc<dyn Network>,
        join: Join,
        library: Library,
        storage: &MemoryFiles,
    ) -> usize {
        let storage = Arc::new(storage.clone());
        let client =
            Client::connect(network, self.server.address(), join, library, storage, self.clock.now())
                .unwrap();
        self.users.push(User {
            client,
            input: PlayerInput::default(),
            events: Vec::new(),
            largest_correction: 0.0,
            pace: 1,
        });
        self.users.len() - 1
    }

    /// Lets a client with the server's own data get as far as it can.
    pub(super) fn try_to(&mut self, join: Join) -> usize {
        let (role, user) = (join.role, self.dial(join, self.library.clone(), &MemoryFiles::default()));
        self.until("an answer", |rig| {
            let user = &rig.users[user];
            let is_seated = user.client.world().is_some_and(|world| world.player(PlayerId::FIRST).is_some());
            is_seated || user.disconnect_reason().is_some() || role == Role::Editor && user.client.is_admin()
        });
        user
    }

    pub(super) fn join(&mut self, name: &str) -> usize {
        let user = self.try_to(Join::new(name, Role::Player));
        assert_eq!(self.users[user].disconnect_reason(), None);
        user
    }

    /// Seats a player who has this game data, and has downloaded nothing before.
    pub(super) fn join_with_nothing(&mut self, name: &str, library: Library) -> usize {
        let user = self.dial(Join::new(name, Role::Player), library, &MemoryFiles::default());
        self.until("a human", |rig| rig.users[user].client.has_human());
        user
    }

    pub(super) fn add_bots(&mut self, count: u64) {
        let mut join = Join::new("bot", Role::Player);
        join.timeout = Duration::MAX;
        for seed in 0..count {
            let (network, address) = (Arc::new(self.network.clone()), self.server.address());
            self.bots
                .push(Bot::connect(network, address, &join, &self.library, seed, self.clock.now()).unwrap());
        }
    }

    pub(super) fn run(&mut self, ticks: u32) {
        for frame in 0..ticks * FRAMES_PER_TICK {
            self.clock.sleep(TICK / FRAMES_PER_TICK);
            let now = self.clock.now();
            while !self.is_frozen && self.server.update(now) {}
            self.bots.iter_mut().for_each(|bot| bot.update(now));
            for user in &mut self.users {
                user.client.update(now);
                user.events.extend(std::iter::from_fn(|| user.client.poll_event()));
                if frame % FRAMES_PER_TICK == FRAMES_PER_TICK - 1 {
                    (0..user.pace).for_each(|_| user.client.tick(&user.input));
                    user.largest_correction = user.largest_correction.max(user.client.correction());
                }
            }
        }
    }

    /// Runs until something is so, for a minute and a half at most.
    #[track_caller]
    pub(super) fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        for _ in 0..3000 {
            if is_so(self) {
                return;
            }
            self.run(1);
        }
        panic!(
            "never saw {what}; events: {:?}",
            self.users.iter().map(|user| &user.events).collect::<Vec<_>>()
        );
    }

    /// A user's human in the real world.
    pub(super) fn truth(&self, user: usize) -> &Human {
        self.server.world().player_human(self.users[user].client.player().unwrap()).unwrap()
    }

    /// The slot of that human.
    pub(super) fn slot(&self, user: usize) -> usize {
        self.server.world().player(self.users[user].client.player().unwrap()).unwrap().human.slot()
    }

    /// Has a user type a command, and gives the answer.
    pub(super) fn command(&mut self, user: usize, line: &str) -> String {
        self.users[user].events.clear();
        self.users[user].client.command(line);
        let reply = |rig: &Self| {
            rig.users[user]
                .events
                .iter()
                .find_map(|it| if let Event::Reply(text) = it { Some(text.clone()) } else { None })
        };
        self.until(line, |rig| reply(rig).is_some());
        reply(self).unwrap()
    }
}
