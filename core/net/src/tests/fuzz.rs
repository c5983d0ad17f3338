//! Fuzzing what lies behind the encryption: a real server and a real client, each fed damaged copies of what the
//! other would send. `OXOPS_FUZZ_RUNS` and `OXOPS_FUZZ_SEED` make a longer or another run.

use std::sync::Arc;
use std::time::Duration;

use oxops_content::{Library, Mission};
use oxops_formats::bd1::{self, Block, BlockFile};
use oxops_formats::mif;
use oxops_formats::pd1::{self, Point, PointFile, kind};
use oxops_port::clock::{Clock, ManualClock};
use oxops_port::datagram::{MemoryNetwork, Network};
use oxops_port::files::MemoryFiles;
use oxops_sim::groups::{GroupId, GroupState};
use oxops_sim::operators::{Pose, Sway, Tie};
use oxops_sim::record::{self, Stored};
use oxops_sim::show::{Anchor, Cue, CutScene, Effect, Element, Entry, Shot};
use oxops_sim::{Buttons, PlayerId, PlayerInput, TICK};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::bundle::Bundle;
use crate::client::mirror::Mirror;
use crate::client::session::{Exchange, Incoming};
use crate::edits::{Change, Edit, Swap};
use crate::link::secrets::digest;
use crate::link::{MAX_DATAGRAM_BYTES, handshake, status};
use crate::wire::bits::{Reader, Writer};
use crate::wire::delta::Outgoing;
use crate::wire::forces::Forces;
use crate::wire::groups::Group;
use crate::wire::input::{self, Input};
use crate::wire::message::{Notice, Request};
use crate::wire::records::{Class, Key, Own, Thing};
use crate::wire::reliable::Channel;
use crate::wire::{Sequence, things};
use crate::{Client, Join, Options, Role, Server};

const CRATE: Block = Block::cuboid([20.0, 0.0, 20.0], [30.0, 9.0, 30.0], 0);

struct Fuzzer(Pcg32);

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a number"))
}

impl Fuzzer {
    fn new() -> (Self, std::ops::Range<u64>) {
        (Self(Pcg32::seed_from_u64(setting("OXOPS_FUZZ_SEED", 1))), 0..setting("OXOPS_FUZZ_RUNS", 3000))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit.max(1)
    }

    /// A copy with a few bits flipped, bytes replaced, or a stretch cut out or doubled.
    fn damage(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for _ in 0..self.below(4) {
            let at = self.below(bytes.len());
            let stretch = at..bytes.len().min(at + 1 + self.below(8));
            match self.below(5) {
                0 => drop(bytes.drain(stretch)),
                1 => drop(bytes.splice(at..at, bytes[stretch].to_vec())),
                2 => bytes[stretch].fill([0, 0x7F, 0xFF][self.below(3)]),
                3 => self.0.fill_bytes(&mut bytes[stretch]),
                _ => bytes[stretch].iter_mut().take(1).for_each(|byte| *byte ^= 1 << self.below(8)),
            }
        }
        bytes
    }

    /// One of these, damaged, if it still decodes.
    fn variant<T: Serialize + DeserializeOwned>(&mut self, seeds: &[T]) -> Option<T> {
        let seed = &seeds[self.below(seeds.len())];
        postcard::from_bytes(&self.damage(&crate::encode(seed))).ok()
    }

    /// A record with a few fields set to values that lie at some edge.
    fn strain<R: bytemuck::Pod>(&mut self, mut record: R) -> R {
        let fields: &mut [i32] = bytemuck::cast_slice_mut(std::slice::from_mut(&mut record));
        for _ in 0..self.below(4) {
            let values =
                [0, 1, -1, 13, 255, i32::MAX, i32::MIN, self.0.next_u32().cast_signed() >> self.below(32)];
            fields[self.below(fields.len())] = values[self.below(values.len())];
        }
        record
    }
}

const SIDECAR: &str = r#"
version = 1
crystal = [{ position = [0, 20, 50], size = [9, 9, 9] }]
group.lift = { blocks = [1], slide = [0, 9, 0], open_after = 0.1, close_after = 0.1 }
operator.tour.path = { points = [[0, 9, 0], [30, 9, 0]], speed = 1, repeat = "bounce" }
operator.tether.spring = { anchor = "home", stiffness = 0.1 }
task = [
    { name = "tour", operators = ["tour"], targets = ["camera", "crystals"] },
    { name = "tether", operators = ["tether"], targets = ["players"], detach = { after = 9 } },
]
"#;

fn mission(library: &Library) -> Mission {
    let blocks = vec![Block::cuboid([-900.0, -10.0, -900.0], [900.0, 0.0, 900.0], 0), CRATE];
    let points = vec![
        Point::new(kind::HUMAN, 1, 99, 0),
        Point::new(kind::HUMAN, 2, 99, 5).at([0.0, 0.0, 880.0], 0.0),
        Point::new(kind::HUMAN_INFO, 0, 0, 1),
        Point::new(kind::HUMAN_INFO, 19, 1, 2),
    ];
    let files = MemoryFiles::from_iter([
        ("a.bd1", bd1::write(&BlockFile { blocks, ..Default::default() }).unwrap()),
        ("a.pd1", pd1::write(&PointFile { points, ..Default::default() }).unwrap()),
        ("a.toml", SIDECAR.into()),
        ("a.mif", mif::write(&mif::MissionFile::new("a", "a.bd1", "a.pd1")).unwrap()),
    ]);
    library.load_from(Arc::new(files), "a.mif").unwrap()
}

fn library() -> Library {
    Library::new(Arc::new(MemoryFiles::default()), Default::default()).unwrap()
}

/// A server, and a client that is playing on it as an admin.
struct Pair(ManualClock, Server, Client);

impl Pair {
    fn new() -> Self {
        let (clock, library, storage) = (ManualClock::default(), library(), Arc::new(MemoryFiles::default()));
        let (network, missions) = (MemoryNetwork::new(clock.clone(), 0), vec![Arc::new(mission(&library))]);
        let socket = network.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let mut server =
            Server::new(socket, missions, Options::default(), library.clone(), storage.clone(), clock.now())
                .unwrap();
        let join = Join::new("a", Role::Player);
        let client =
            Client::connect(Arc::new(network), server.address(), join, library, storage, clock.now())
                .unwrap();
        server.trust(&client);
        let mut pair = Self(clock, server, client);
        (0..30).for_each(|_| pair.tick());
        assert!(pair.2.has_human() && pair.2.is_admin());
        pair
    }

    fn tick(&mut self) {
        let Self(clock, server, client) = self;
        clock.sleep(TICK);
        while server.update(clock.now()) {}
        client.update(clock.now());
        client.tick(&PlayerInput { buttons: Buttons::FORWARD | Buttons::FIRE, ..Default::default() });
        while client.poll_event().is_some() {}
    }

    /// A pair that has been driven far from the start reaches less, so it is replaced now and then.
    fn refresh(&mut self, run: u64) {
        if run % 200 == 199 || self.2.session.disconnect_reason.is_some() {
            *self = Self::new();
        }
    }
}

fn snapshot(fuzzer: &mut Fuzzer, out: &mut Writer, tick: u64) {
    out.serial(Sequence(tick as u16));
    let own = Own { life: 1, hp: 50, weapon_1: 1, loaded_1: 9, selected: 1, ..Own::default() };
    Outgoing::default().write(out, &Own { has_forces: 1, ..fuzzer.strain(own) });
    let sway = Sway {
        switches: [u32::MAX; _],
        ties: std::array::from_fn(|it| {
            Some(Tie { task: it as u16 / 2, is_camera: it % 2 == 0, age: Some(1), ..Tie::default() })
                .filter(|_| it < 3)
        }),
        drift: Some(glam::Vec3::X),
        camera: Some(Pose::default()),
        ..Sway::default()
    };
    Outgoing::default().write(out, &fuzzer.strain(Forces::of(&sway)));
    out.flag(true);
    let lift =
        GroupState { opens: true, is_present: true, progress: tick as u32 % 9, ..GroupState::default() };
    fuzzer.strain(Group::of(lift)).write(out, GroupId(fuzzer.below(2) as u16));
    out.flag(false);
    let keys = Class::ALL.map(|class| (Key::new(class, fuzzer.below(3)), fuzzer.below(8) == 0));
    let those = |are_gone: bool| keys.iter().filter(move |it| it.1 == are_gone).map(|it| it.0);
    things::write_keys(out, those(true));
    those(true).for_each(|_| _ = out.flag(true));
    things::write_keys(out, those(false));
    for _ in those(false) {
        let thing = Thing { hp: 50, weapon: 1, kind: 1, keys: 1, shots: tick as i32, ..Thing::default() };
        let thing = Thing { ride: fuzzer.below(2) as i32, ..thing };
        let baseline = Outgoing::default().write_head(out);
        things::write(out, baseline, &own.blank(), &fuzzer.strain(thing), tick.is_multiple_of(2));
    }
}

#[test]
fn a_client_survives_any_snapshot_and_any_notice() {
    let ((mut fuzzer, runs), mut pair, mut accepted) = (Fuzzer::new(), Pair::new(), 0);
    let change = |change| Notice::Change { change, is_own: false };
    let entry = |element| record::encode(&Entry { element, until: Some(9), ..Stored::blank() });
    let at = Anchor::Thing(oxops_sim::operators::Thing::Crystal(0));
    let marker = Element::Marker { at, shape: Default::default(), colour: Default::default() };
    let scene = CutScene { shots: vec![Shot { ticks: 9, ..Shot::default() }], skippable: true, locks: true };
    let fighter = crate::Fighter { player: Some(PlayerId(0)), slot: 1, team: 1 };
    let notices = [
        change(Change::block(1, CRATE)),
        change(Change::Tables("[[weapon]]\nid = 1\npellets = 3".into())),
        change(Change::Points(Swap { remove: vec![Point::new(kind::HUMAN, 1, 99, 0)], add: vec![] })),
        Notice::Joined { player: PlayerId(1), name: "name".into(), is_new: true },
        Notice::Chat { from: Some(PlayerId(1)), text: "text".into() },
        Notice::Scores(pair.1.scores()),
        Notice::Show {
            gone: [1].into(),
            changed: vec![(2, entry(marker)), (3, entry(Element::Scene(scene)))],
        },
        Notice::Cue(record::encode(&Cue::Effect { effect: Effect::Smoke, at: glam::Vec3::X })),
        Notice::Lobby(crate::Lobby { rotation: vec!["a".into()], starts_in: Some(3), ..pair.1.lobby() }),
        Notice::TeamChat { from: PlayerId(1), text: "text".into() },
        Notice::Ping { from: PlayerId(0), at: [1, 2, 3] },
        Notice::Kill(crate::Kill {
            killer: Some(fighter),
            victim: fighter,
            weapon: Some(1),
            is_head_shot: true,
        }),
        Notice::Explosion { tick: 9, at: [1, 2, 3] },
        Notice::Files(vec![1; 9]),
        Notice::Removed { player: PlayerId(1), is_banned: true },
        Notice::Completions { line: "ki".into(), lines: vec!["kick".into()] },
    ];
    for run in runs.clone() {
        let mut out = Writer::default();
        snapshot(&mut fuzzer, &mut out, run % 200);
        let decoded = Mirror::default().read(&mut Reader::new(&fuzzer.damage(out.as_bytes())));
        accepted += u64::from(decoded.is_some());
        pair.2.session.incoming.extend(decoded.map(Incoming::Snapshot));
        pair.2
            .session
            .incoming
            .extend(fuzzer.variant(&notices).filter(|_| run % 10 == 0).map(Incoming::Notice));
        pair.2.update(pair.0.now());
        pair.2.tick(&PlayerInput {
            buttons: Buttons::from_bits_truncate(fuzzer.below(1 << 14) as u16),
            ..Default::default()
        });
        pair.refresh(run);
    }
    assert!((runs.end / 4..runs.end).contains(&accepted), "{accepted} snapshots were decoded");
}

#[test]
fn a_server_survives_any_input_and_any_request_even_from_an_admin() {
    let ((mut fuzzer, runs), mut pair, mut accepted) = (Fuzzer::new(), Pair::new(), 0);
    let lines = [
        "moveblock 1 0 5 0",
        "spawn 3 1 10 0 10",
        "human 1 weapon 4",
        "movehuman 0 1 2 3",
        "table human 0 hp 90",
        "wall 9",
        "do hurt = 'players', damage = 2",
        "ask position = 'players'",
        "attach lift human 1",
        "set server.lives = 3",
    ];
    let mut requests = lines.map(|line| Request::Command(line.into())).to_vec();
    let buttons = ["start", "start", "start", "lobby", "queue a", "unqueue a", "unban a", "next"];
    requests.extend(buttons.map(|line| Request::Press(line.into())));
    requests.extend([
        Request::Edit(Edit::Blocks(Swap { remove: vec![CRATE], add: vec![CRATE] })),
        Request::Edit(Edit::Points(Swap { remove: vec![], add: vec![Point::new(kind::HUMAN, 2, 3, 4)] })),
        Request::Chat("text".into()),
        Request::Spectate(false),
        Request::Download { round: 0, from: 100 },
        Request::Scores,
        Request::TeamChat("text".into()),
        Request::Ping([1, 2, 3]),
        Request::Lobby,
        Request::Side(1),
        Request::SetReady(true),
        Request::Complete("kick a".into()),
    ]);
    for run in runs.clone() {
        let request = fuzzer.variant(&requests);
        accepted += u64::from(request.is_some());
        request.iter().for_each(|request| pair.2.session.request(request));
        pair.2
            .session
            .play(fuzzer.strain(Input { life: 1, ..Input::default() }), fuzzer.below(1 << 16) as i64);
        pair.tick();
        pair.refresh(run);
    }
    assert!((runs.end / 4..runs.end).contains(&accepted), "{accepted} requests were decoded");
}

#[test]
fn packets_bundles_statuses_and_connect_requests_decode_or_are_refused() {
    let (mut fuzzer, runs) = Fuzzer::new();
    let (mut channel, mut down, mut up) = (Channel::default(), Writer::default(), Writer::default());
    channel.send(&Notice::Reply("reply".repeat(20)));
    down.flag(false);
    down.serial(Sequence(1));
    channel.write(&mut down, Sequence(1), 2000, Duration::ZERO);
    down.flag(true);
    snapshot(&mut fuzzer, &mut down, 1);
    input::write(&mut up, Sequence(1), [Input::new(Buttons::FIRE, [3, 4], 1.0, 0.5); 5].iter());
    let (library, mut accepted) = (library(), [0; 4]);
    let status = status::reply([1; 8], Pair::new().1.status());
    let files = crate::encode(&Bundle::of(&mission(&library)).unwrap().0);

    for run in runs.clone() {
        let mut incoming = Default::default();
        let is_read = Exchange::default().read(&fuzzer.damage(down.as_bytes()), &mut incoming).is_ok();
        accepted[0] += u64::from(is_read && incoming.len() == 2);
        accepted[1] += u64::from(
            input::read(&mut Reader::new(&fuzzer.damage(up.as_bytes())), &mut Vec::new()).is_some(),
        );
        let packed = miniz_oxide::deflate::compress_to_vec(&fuzzer.damage(&files), 0);
        accepted[2] +=
            u64::from(Bundle::unpack(&packed, &digest(&packed)).and_then(|it| it.load(&library)).is_ok());
        accepted[3] += u64::from(status::read_reply(&fuzzer.damage(&status)).is_some());
        if run % 100 == 0 {
            let mut request = [0; MAX_DATAGRAM_BYTES];
            fuzzer.0.fill_bytes(&mut request);
            request[..4].copy_from_slice(&[0xFF, b'o', b'x', handshake::PROTOCOL]);
            assert!(
                handshake::read_request("", &request).is_none() && handshake::rebuff(&request).len() < 32
            );
        }
    }
    assert!(accepted.iter().all(|count| (runs.end / 5..runs.end).contains(count)), "{accepted:?}");
}
