//! How hard each floor is, and the table overrides that make it so.
//!
//! The tables know no sides, so enemies get copies of the guns. Depth and armour scale the copies, and
//! the player's upgrades the originals.

use oxops_tables::{CASE, GRENADE, NO_WEAPON, Tables};
use toml::{Table, Value, toml};

use crate::upgrade::max_hp;
use crate::{FLOORS, Upgrade};

/// Kinds of human.
pub(crate) const PLAYER: u8 = 9;
pub(crate) const WARDEN: u8 = 10;
pub(crate) const KEEPER: u8 = 8;
pub(crate) const ZOMBIES: [u8; 2] = [29, 32];

/// What the kind of an enemy's gun is above that of the original.
const COPY: u8 = 64;
const LAST_GUN: u8 = 22;
const WARDEN_HP: i32 = 1500;
const ZOMBIE_HP: i32 = 260;

/// The enemies of one floor.
pub(crate) struct Threat {
    pub(crate) enemies: usize,
    pub(crate) kinds: &'static [u8],
    ai_level: u8,
    /// The damage of their bullets, in per cent of the usual.
    damage: i32,
}

const THREATS: [Threat; FLOORS as usize] = [
    Threat { enemies: 5, kinds: &[34, 37, 14], ai_level: 1, damage: 30 },
    Threat { enemies: 6, kinds: &[37, 14, 38], ai_level: 1, damage: 33 },
    Threat { enemies: 7, kinds: &[38, 12, 2], ai_level: 1, damage: 42 },
    Threat { enemies: 8, kinds: &[2, 17, 5], ai_level: 1, damage: 50 },
    Threat { enemies: 9, kinds: &[5, 17, 2], ai_level: 2, damage: 48 },
    Threat { enemies: 10, kinds: &[3, 5, 26], ai_level: 2, damage: 56 },
    Threat { enemies: 12, kinds: &[26, 3, 5, 4], ai_level: 3, damage: 67 },
    Threat { enemies: 13, kinds: &[26, 27, 0, 6], ai_level: 3, damage: 75 },
    Threat { enemies: 14, kinds: &[0, 39, 27, 1], ai_level: 4, damage: 80 },
    Threat { enemies: 5, kinds: &[0, 39], ai_level: 3, damage: 42 },
];

pub(crate) fn threat(depth: u8) -> &'static Threat {
    &THREATS[usize::from(depth - 1)]
}

/// The kind of gun that the player gets from one that may be an enemy's copy.
pub(crate) fn original(weapon: u8) -> u8 {
    weapon % COPY
}

pub(crate) fn is_gun(weapon: u8) -> bool {
    weapon <= LAST_GUN && ![NO_WEAPON, GRENADE, CASE].contains(&weapon)
}

/// The rows that a floor changes, as a sidecar gives them.
pub(crate) fn overrides(depth: u8, upgrades: &[Upgrade]) -> Table {
    let (tables, threat) = (Tables::builtin(), threat(depth));
    // Each upgrade of a kind multiplies a figure by the same percentage.
    let scaled = |figure: i32, upgrade: Upgrade, percent: i32| {
        (0..upgrade.count_in(upgrades)).fold(figure, |figure, _| (figure * percent + 50) / 100)
    };
    let finale: &[u8] = if depth == FLOORS { &[KEEPER, WARDEN] } else { &[] };
    let (mut humans, mut weapons, mut copied) = (Vec::new(), Vec::new(), Vec::new());
    for row in threat.kinds.iter().chain(finale).filter_map(|&kind| tables.humans.get(kind)) {
        let arms = Vec::from(row.weapons.map(|weapon| if is_gun(weapon) { weapon + COPY } else { weapon }));
        let (id, level, hp) = (row.id, threat.ai_level, if row.id == WARDEN { WARDEN_HP } else { row.hp });
        humans.push(toml! { id = id weapons = arms ai_level = level hp = hp });
        copied.extend(row.weapons);
    }
    humans.extend(ZOMBIES.map(|id| toml! { id = id hp = ZOMBIE_HP }));
    let hp = max_hp(upgrades);
    humans.push(toml! { id = PLAYER hp = hp });

    let guns = || tables.weapons.iter().filter(|row| is_gun(row.id));
    for row in guns().filter(|row| copied.contains(&row.id)) {
        let (id, like) = (row.id + COPY, row.id);
        let damage = scaled(row.damage * threat.damage / 100, Upgrade::Armour, 85);
        weapons.push(toml! { id = id like = like damage = damage });
    }
    for row in guns().filter(|_| !upgrades.is_empty()) {
        let (id, silenced) = (row.id, row.silenced || upgrades.contains(&Upgrade::Silencers));
        let damage = scaled(row.damage, Upgrade::HollowPoints, 125);
        let magazine = scaled(row.magazine, Upgrade::DeepMagazines, 150);
        let (reload, recoil) =
            (scaled(row.reload_ticks, Upgrade::QuickHands, 60), scaled(row.recoil, Upgrade::SteadyAim, 70));
        weapons.push(toml! {
            id = id damage = damage magazine = magazine reload_ticks = reload recoil = recoil silenced = silenced
        });
    }
    Table::from_iter(
        [("human", humans), ("weapon", weapons)].map(|(name, rows)| (name.to_owned(), Value::from(rows))),
    )
}
