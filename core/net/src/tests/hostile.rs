//! Packets and clients that break the rules. Each case is set beside the same game without them.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use oxops_port::datagram::Conditions;
use oxops_sim::{Buttons, TICK};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::rig::{FAR_OFF, Rig};
use crate::{DisconnectReason, Event, Join, Role};

const TICKS: u32 = 200;

/// Ann runs and fires while `meddle` has its way in each tick. Gives the world's hash and the bytes sent.
fn game(mut meddle: impl FnMut(&mut Rig, &[(SocketAddr, Vec<u8>)])) -> (u64, u64) {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.dial(Join::new("Ann", Role::Player), rig.library.clone(), &Default::default());
    let mut overheard = Vec::new();
    for tick in 0..TICKS {
        rig.users[0].input.buttons = if tick % 40 < 30 { Buttons::FORWARD } else { Buttons::FIRE };
        rig.run(1);
        overheard.extend(rig.network.in_flight(rig.server.address()));
        if rig.users[0].client.has_human() {
            meddle(&mut rig, &overheard);
        }
    }
    assert!(
        rig.users[0].disconnect_reason().is_none()
            && rig.users[0].rounds() == 1
            && rig.truth(0).position.z > 100.0
    );
    (rig.server.world().hash(), rig.server.bytes_sent())
}

#[test]
fn malformed_and_oversized_packets_change_nothing_and_get_no_answer() {
    let mut dice = Pcg32::seed_from_u64(1);
    let meddled = game(|rig, overheard| {
        let ((ann, real), server) = (overheard.last().unwrap(), rig.server.address());
        for first in 0..=u8::MAX {
            let mut junk =
                vec![0; [0, 1, 17, 18, 23, 40, 1078, 1400, 1401, 9000][dice.next_u32() as usize % 10]];
            dice.fill_bytes(&mut junk);
            junk.iter_mut().take(1).for_each(|byte| *byte = first);
            let mut forged = real.clone();
            forged[dice.next_u32() as usize % real.len()] ^= first.max(1);
            for (from, to) in [(*ann, server), (([127, 0, 0, 1], 9).into(), server), (server, *ann)] {
                rig.network.send(from, to, &junk);
            }
            rig.network.send(*ann, server, &forged);
        }
    });
    assert_eq!(meddled, game(|_, _| {}));
}

#[test]
fn replayed_packets_change_nothing() {
    let (hash, _) = game(|rig, overheard| {
        for (ann, datagram) in overheard.iter().filter(|_| rig.users[0].world().tick().is_multiple_of(20)) {
            rig.network.send(*ann, rig.server.address(), datagram);
            rig.network.send(([127, 0, 0, 1], 9).into(), rig.server.address(), datagram);
        }
    });
    assert_eq!(hash, game(|_, _| {}).0);
}

#[test]
fn a_flood_of_connect_requests_is_answered_with_less_and_then_hardly_at_all() {
    let mut rig = Rig::new(&[FAR_OFF], |options| options.max_players = 8);
    rig.dial(Join::new("Eve", Role::Player), rig.library.clone(), &Default::default());
    rig.users[0].client.update(Default::default());
    let (_, request) = rig.network.in_flight(rig.server.address()).remove(0);
    rig.users.clear();
    rig.run(1);
    assert!((1..=request.len() as u64 + 28).contains(&rig.server.bytes_sent()));

    rig.join("Ann");
    rig.run(20);
    rig.users[0].input.buttons = Buttons::FORWARD;
    let flood = |rig: &mut Rig| {
        let before = rig.server.bytes_sent();
        for tick in 0..TICKS as u16 {
            for port in 0..100 {
                rig.network.send(
                    ([127, 0, 0, 2], 1 + tick * 100 + port).into(),
                    rig.server.address(),
                    &request,
                );
            }
            rig.run(1);
        }
        rig.server.bytes_sent() - before
    };
    flood(&mut rig);
    assert!(flood(&mut rig) < 30_000, "six answers, beside what Ann gets");
    assert!(rig.users[0].largest_correction < 0.05 && rig.server.clients() == 1);
    rig.join("Bo");
}

#[test]
fn inputs_that_come_too_fast_make_nobody_faster() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    let [ann, eve] = [rig.join("Ann"), rig.join("Eve")];
    rig.server.command(&format!("movehuman {} 50 0 0", rig.slot(eve)));
    rig.run(60);
    (rig.users[eve].pace, rig.users[ann].largest_correction) = (10, 0.0);
    rig.users.iter_mut().for_each(|user| user.input.buttons = Buttons::FORWARD);
    rig.run(TICKS);
    let [honest, hasty] = [ann, eve].map(|user| rig.truth(user).position.z);
    assert!(honest > 270.0 && hasty <= 1.4 * TICKS as f32, "{honest} {hasty}");
    assert!(rig.users[ann].largest_correction < 0.05);
}

#[test]
fn only_an_admin_can_command_and_guessing_ends_the_visit() {
    let (hash, _) = game(|rig, _| {
        let client = &mut rig.users[0].client;
        if client.world().unwrap().tick().is_multiple_of(20) {
            ["wall", "kick Ann", "restart", "table weapon 1 damage 1"]
                .into_iter()
                .for_each(|it| client.command(it));
            client.submit(&[], &client.mission().unwrap().points.points.clone()[..1]);
        }
    });
    assert_eq!(hash, game(|_, _| {}).0);

    let mut rig = Rig::new(&[FAR_OFF], |options| options.admin_secret.clear());
    rig.join("Eve");
    assert!(rig.command(0, "players").contains("only an admin"));
    ["", "admin", "secret"].into_iter().for_each(|guess| rig.users[0].client.log_in(guess));
    rig.run(10);
    assert_eq!(
        (rig.users[0].client.is_admin(), rig.users[0].disconnect_reason()),
        (false, Some(&DisconnectReason::Secret))
    );
}

#[test]
fn a_flood_of_chat_is_cut_down() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    let [ann, eve] = [rig.join("Ann"), rig.join("Eve")];
    (0..500).for_each(|_| rig.users[eve].client.chat("spam"));
    rig.run(TICKS);
    let heard = rig.users[ann].events.iter().filter(|event| matches!(event, Event::Chat { .. })).count();
    assert!((4..=8).contains(&heard), "{heard}");
}

#[test]
fn no_two_packets_to_a_client_share_a_nonce() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    // Slow enough for every datagram to be seen on its way.
    rig.network.set_conditions(Conditions { latency: TICK * 5, ..Default::default() });
    let (mut clients, mut overheard) = (BTreeSet::new(), BTreeSet::new());
    for tick in 0..TICKS {
        if matches!(tick, 0 | 20 | 40) {
            rig.dial(Join::new("Ann", Role::Player), rig.library.clone(), &Default::default());
        }
        rig.run(1);
        clients.extend(rig.network.in_flight(rig.server.address()).into_iter().map(|(from, _)| from));
        for &client in &clients {
            overheard
                .extend(rig.network.in_flight(client).into_iter().map(|(_, datagram)| (client, datagram)));
        }
    }
    overheard.retain(|(_, datagram)| !datagram.starts_with(b"\xFFox"));
    let used: BTreeSet<_> = overheard.iter().map(|(to, datagram)| (to, &datagram[..4])).collect();
    assert!(rig.users.iter().all(|user| user.client.has_human()) && overheard.len() > 300);
    assert_eq!(used.len(), overheard.len());
}
