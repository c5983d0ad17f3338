//! Showing a world to a plugin.

use std::ffi::c_void;

use glam::Vec3;
use oxops_plugin_abi::{self as abi, Bytes, NOBODY};
use oxops_sim::ai::{Agent, Mode, Task};
use oxops_sim::{
    Bullet, Cause, GameEvent, Human, HumanId, PlayerId, SPREAD_STEP, Status, Weapon, World, Zone,
};
use oxops_tables::{GRENADE, Nature};

/// Something that leads to a world. It is asked anew in each callback, as an agent changes its world between them.
pub(super) trait HasWorld {
    fn world(&self) -> &World;
}

impl HasWorld for World {
    fn world(&self) -> &World {
        self
    }
}

impl HasWorld for Agent<'_> {
    fn world(&self) -> &World {
        Agent::world(self)
    }
}

/// The callbacks for a world.
///
/// # Safety
///
/// `source` is live until their last call, and is not changed during any.
pub(super) unsafe fn show<S: HasWorld>(source: *const S) -> abi::World {
    // SAFETY: as the caller promises.
    let world = unsafe { (*source).world() };
    abi::World {
        context: source.cast_mut().cast(),
        tick: world.tick(),
        status: match world.status() {
            Status::Playing => abi::STATUS_PLAYING,
            Status::Complete => abi::STATUS_COMPLETE,
            Status::Failed => abi::STATUS_FAILED,
        },
        human_slots: world.humans().slots() as u32,
        human: look_up::<S, _>,
        player: look_up::<S, _>,
        event: look_up::<S, _>,
        weapon_kind: look_up::<S, _>,
        cast: cast::<S>,
        is_solid: is_solid::<S>,
        sin,
        cos,
        atan2,
    }
}

pub(super) fn inward(abi::Vec3 { x, y, z }: abi::Vec3) -> Vec3 {
    Vec3::new(x, y, z)
}

pub(super) fn outward(vector: Vec3) -> abi::Vec3 {
    abi::Vec3::new(vector.x, vector.y, vector.z)
}

pub(super) extern "C" fn sin(angle: f32) -> f32 {
    libm::sinf(angle)
}

pub(super) extern "C" fn cos(angle: f32) -> f32 {
    libm::cosf(angle)
}

pub(super) extern "C" fn atan2(y: f32, x: f32) -> f32 {
    libm::atan2f(y, x)
}

unsafe extern "C" fn cast<S: HasWorld>(
    context: *mut c_void,
    from: abi::Vec3,
    to: abi::Vec3,
    room: *mut abi::Hit,
) -> bool {
    let (from, offset) = (inward(from), inward(to - from));
    let Some(direction) = offset.try_normalize() else { return false };
    // SAFETY: the context is the source of `show`, and the plugin passes room for a hit.
    unsafe {
        let hit = (*context.cast::<S>()).world().map().cast(from, direction, offset.length());
        hit.map(|hit| room.write(abi::Hit { distance: hit.distance, normal: outward(hit.normal) })).is_some()
    }
}

unsafe extern "C" fn is_solid<S: HasWorld>(context: *mut c_void, point: abi::Vec3) -> bool {
    // SAFETY: the context is the source of `show`.
    inward(point).is_finite() && unsafe { (*context.cast::<S>()).world() }.map().contains(inward(point))
}

/// What a plugin looks up by number.
trait Numbered: Sized {
    fn find(world: &World, number: u32) -> Option<Self>;
}

unsafe extern "C" fn look_up<S: HasWorld, T: Numbered>(
    context: *mut c_void,
    number: u32,
    room: *mut T,
) -> bool {
    // SAFETY: the context is the source of `show`, and the plugin passes room for the answer.
    unsafe { T::find((*context.cast::<S>()).world(), number).map(|found| room.write(found)).is_some() }
}

impl Numbered for abi::Human {
    fn find(world: &World, slot: u32) -> Option<Self> {
        let human = world.humans().at(slot as usize)?;
        let carried =
            |weapon: Option<&Weapon>| {
                weapon.map_or_else(abi::Weapon::default, |&Weapon { kind, loaded, reserve, .. }| {
                    abi::Weapon { kind: kind.into(), loaded, reserve }
                })
            };
        let in_hand = world.weapon_in_hand(human);
        let least_spread = in_hand.map_or(0, |weapon| world.tables().weapon(weapon.kind).spread_min);
        Some(Self {
            slot,
            player: human.player.map_or(NOBODY, |player| player.0.into()),
            kind: human.kind.into(),
            team: human.team.into(),
            hp: human.hp,
            full_hp: world.tables().humans.get(human.kind).map_or(0, |row| row.hp),
            flags: flags(human),
            ai_level: human.mind.level.into(),
            position: outward(human.position),
            velocity: outward(human.velocity),
            yaw: human.yaw,
            pitch: human.pitch,
            spread: SPREAD_STEP
                * human.arms.stance_spread.saturating_add(human.arms.recoil).max(least_spread) as f32,
            weapon: carried(in_hand),
            spare: carried(world.spare_weapon(human)),
        })
    }
}

fn flags(human: &Human) -> u32 {
    let bits = [
        (abi::HUMAN_ZOMBIE, human.nature == Nature::Zombie),
        (abi::HUMAN_AIRBORNE, human.airborne),
        (abi::HUMAN_RELOADING, human.arms.is_reloading()),
        (abi::HUMAN_BUSY, human.arms.is_busy()),
        (abi::HUMAN_ZOOMED, human.arms.zoom != 0),
        (abi::HUMAN_PEACEFUL, human.mind.peaceful),
        (abi::HUMAN_ALERT, matches!(human.mind.mode, Mode::Caution | Mode::Attack)),
        (abi::HUMAN_ON_ERRAND, matches!(human.mind.task, Task::Follow | Task::Grenade | Task::PriorityRun)),
    ];
    bits.into_iter().fold(0, |flags, (bit, is_set)| if is_set { flags | bit } else { flags })
}

impl Numbered for abi::Player {
    fn find(world: &World, number: u32) -> Option<Self> {
        let player = world.player(PlayerId(number.try_into().ok()?))?;
        let oxops_sim::Statistics { shots, hits, headshots, kills, .. } = player.statistics;
        Some(Self { human: slot(player.human), shots, hits, headshots, kills })
    }
}

impl Numbered for abi::WeaponKind {
    fn find(world: &World, kind: u32) -> Option<Self> {
        let row = world.tables().weapons.get(kind)?;
        Some(Self {
            name: Bytes::text(&row.name),
            damage: row.damage,
            pellets: row.pellets,
            magazine: row.magazine,
            fire_interval: row.fire_interval,
            shots_per_press: row.shots_per_press,
            bullet_speed: Bullet::STEP * row.bullet_speed as f32,
            has_scope: row.scope != 0,
            is_grenade: row.is_thrown(),
        })
    }
}

pub(super) fn slot(human: HumanId) -> u32 {
    human.slot() as u32
}

impl Numbered for abi::Event {
    fn find(world: &World, index: u32) -> Option<Self> {
        let other = Self { kind: abi::EVENT_OTHER, human: NOBODY, by: NOBODY, ..Self::default() };
        let harm = |kind, human, by: Option<HumanId>, cause| {
            let (weapon, is_headshot) = match cause {
                Cause::Bullet { zone, weapon } => (weapon.into(), zone == Zone::Head),
                Cause::Blast => (GRENADE.into(), false),
                Cause::Claw | Cause::Fall | Cause::Crush | Cause::Command => (0, false),
            };
            Self { kind, human: slot(human), by: by.map_or(NOBODY, slot), weapon, is_headshot, ..other }
        };
        Some(match *world.game_events().get(index as usize)? {
            GameEvent::Muzzle { human, weapon, position, .. } => Self {
                kind: abi::EVENT_SHOT,
                human: slot(human),
                weapon: weapon.into(),
                position: outward(position),
                ..other
            },
            GameEvent::Wound { human, by, cause, position, damage, .. } => {
                Self { damage, position: outward(position), ..harm(abi::EVENT_WOUND, human, Some(by), cause) }
            }
            GameEvent::Killed { human, by, cause } => harm(abi::EVENT_KILL, human, by, cause),
            GameEvent::Explosion { position } => {
                Self { kind: abi::EVENT_EXPLOSION, position: outward(position), ..other }
            }
            GameEvent::PickedUp { human, weapon } => {
                let weapon = world.weapons().get(weapon).map_or(0, |weapon| weapon.kind.into());
                Self { kind: abi::EVENT_PICKUP, human: slot(human), weapon, ..other }
            }
            GameEvent::Casing { .. }
            | GameEvent::WallHit { .. }
            | GameEvent::PropHit { .. }
            | GameEvent::CameToRest { .. }
            | GameEvent::PropDestroyed { .. }
            | GameEvent::HumanAdded { .. }
            | GameEvent::Revived { .. }
            | GameEvent::PropAdded { .. }
            | GameEvent::BlockChanged { .. }
            | GameEvent::Group { .. } => other,
        })
    }
}
