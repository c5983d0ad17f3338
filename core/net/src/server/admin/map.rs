//! Building while people play.

use glam::Vec3;
use oxops_console::{Argument, Misuse, Permission, Words};
use oxops_formats::bd1::Block;
use oxops_sim::{Hit, Human, Map, math};

use super::{Admin, Commands, Outcome};
use crate::Server;
use crate::edits::{Change, Edit, HOLE, Swap, is_hole, within_reach};

const AIM_RANGE: f32 = 2000.0;
/// A wall's distance unless one is given, and its width, height and thickness.
const WALL_DISTANCE: f32 = 30.0;
const WALL_SIZE: Vec3 = Vec3::new(60.0, 30.0, 4.0);

pub(super) fn add(commands: &mut Commands) {
    use Permission::Admin;
    commands.add(Admin, "look", "tells where you are, and which block you aim at", look);
    commands.add(Admin, "wall [DISTANCE]", "puts a wall in front of you", wall);
    commands.add(Admin, "addblock X Y Z X Y Z [TEXTURE]", "adds a box between two corners", add_box);
    commands.add(Admin, "moveblock N DX DY DZ", "moves a block", shift);
    commands.add(Admin, "delblock N", "removes a block", remove);
}

/// Three coordinates that an edit may have.
pub(super) struct Vector(pub(super) Vec3);

impl<S> Argument<S> for Vector {
    fn read(words: &mut Words, shell: &S) -> Result<Self, Misuse> {
        let vector = Vec3::read(words, shell)?;
        within_reach(&vector.to_array())
            .map(|()| Self(vector))
            .map_err(|error| Misuse::Type(error.to_string()))
    }
}

/// A block that has not been removed, and its number.
struct Numbered(usize, Block);

impl Argument<Admin<'_>> for Numbered {
    fn read(words: &mut Words, admin: &Admin) -> Result<Self, Misuse> {
        let number = usize::read(words, admin)?;
        let block = admin.server.mission().blocks.blocks.get(number).filter(|block| !is_hole(block));
        let unknown = || Misuse::Unknown(format!("there is no block {number}; try look"));
        block.map(|&block| Self(number, block)).ok_or_else(unknown)
    }
}

/// What a human aims at, and the point just before it.
pub(super) fn aimed_at(map: &Map, human: &Human) -> Option<(Hit, Vec3)> {
    let aim = math::aim(human.yaw, human.pitch);
    map.cast(human.eye(), aim, AIM_RANGE)
        .map(|hit| (hit, human.eye() + aim * hit.distance + hit.normal * 0.5))
}

pub(super) fn coordinates(point: Vec3) -> String {
    format!("{:.1} {:.1} {:.1}", point.x, point.y, point.z)
}

fn look(admin: &mut Admin, (): ()) -> Outcome {
    let human = admin.body()?;
    let aim = aimed_at(admin.server.world().map(), human)
        .map(|(hit, at)| format!("block {} at {}", hit.block, coordinates(at)));
    Ok(format!(
        "you are at {}, and aim at {}",
        coordinates(human.position),
        aim.as_deref().unwrap_or("the sky")
    ))
}

/// It stands across the way that the admin faces, in the texture of the ground underfoot.
fn wall(admin: &mut Admin, distance: Option<f32>) -> Outcome {
    let (human, distance) = (admin.body()?, distance.unwrap_or(WALL_DISTANCE));
    let ground = human.ground.and_then(|it| {
        Some(admin.server.mission().blocks.blocks.get(it.block as usize)?.faces[usize::from(it.face)])
    });
    let half = WALL_SIZE / 2.0;
    let (low, high) = ([-half.x, -1.0, distance - half.z], [half.x, WALL_SIZE.y, distance + half.z]);
    let mut block = Block::cuboid(low, high, ground.map_or(0, |face| face.texture));
    let ahead = math::forward(human.yaw);
    let right = Vec3::new(ahead.z, 0.0, -ahead.x);
    block.vertices =
        block.vertices.map(|[x, y, z]| (human.position + right * x + Vec3::Y * y + ahead * z).into());
    insert(admin.server, block)
}

fn add_box(admin: &mut Admin, (Vector(a), Vector(b), texture): (Vector, Vector, Option<i32>)) -> Outcome {
    if a.cmpeq(b).any() {
        return Err("the corners must differ in X, in Y and in Z".into());
    }
    insert(admin.server, Block::cuboid(a.min(b).into(), a.max(b).into(), texture.unwrap_or(0)))
}

fn insert(server: &mut Server, block: Block) -> Outcome {
    server.edit(None, Edit::Blocks(Swap { remove: Vec::new(), add: vec![block] }))?;
    let number = server.mission().blocks.blocks.iter().rposition(|other| *other == block);
    Ok(format!("added block {}", number.unwrap_or_default()))
}

fn shift(Admin { server, .. }: &mut Admin, arguments: (Numbered, Vector)) -> Outcome {
    let (Numbered(number, mut block), Vector(offset)) = arguments;
    block.vertices = block.vertices.map(|vertex| (Vec3::from(vertex) + offset).into());
    server.change(None, Change::block(number, block))?;
    Ok(format!("moved block {number}"))
}

fn remove(Admin { server, .. }: &mut Admin, Numbered(number, _): Numbered) -> Outcome {
    server.change(None, Change::block(number, HOLE))?;
    Ok(format!("removed block {number}"))
}
