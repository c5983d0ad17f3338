//! Building while people play.

use glam::Vec3;
use oxops_formats::bd1::Block;
use oxops_sim::{Hit, Human, Map, math};

use super::{Call, Outcome};
use crate::Server;
use crate::edits::{Change, Edit, HOLE, Swap, is_hole};

const AIM_RANGE: f32 = 2000.0;
/// A wall's distance unless one is given, and its width, height and thickness.
const WALL_DISTANCE: f32 = 30.0;
const WALL_SIZE: Vec3 = Vec3::new(60.0, 30.0, 4.0);

/// What a human aims at, and the point just before it.
pub(super) fn aimed_at(map: &Map, human: &Human) -> Option<(Hit, Vec3)> {
    let aim = math::aim(human.yaw, human.pitch);
    map.cast(human.eye(), aim, AIM_RANGE)
        .map(|hit| (hit, human.eye() + aim * hit.distance + hit.normal * 0.5))
}

pub(super) fn coordinates(point: Vec3) -> String {
    format!("{:.1} {:.1} {:.1}", point.x, point.y, point.z)
}

pub(super) fn look(server: &mut Server, call: &mut Call) -> Outcome {
    let human = server.body_of(call)?;
    let aim = aimed_at(server.world().map(), human)
        .map(|(hit, at)| format!("block {} at {}", hit.block, coordinates(at)));
    Ok(format!(
        "you are at {}, and aim at {}",
        coordinates(human.position),
        aim.as_deref().unwrap_or("the sky")
    ))
}

/// It stands across the way that the admin faces, in the texture of the ground underfoot.
pub(super) fn wall(server: &mut Server, call: &mut Call) -> Outcome {
    let distance = call.number_or(WALL_DISTANCE)?;
    call.end()?;
    let human = server.body_of(call)?;
    let ground = human.ground.and_then(|it| {
        Some(server.mission().blocks.blocks.get(it.block as usize)?.faces[usize::from(it.face)])
    });
    let half = WALL_SIZE / 2.0;
    let (low, high) = ([-half.x, -1.0, distance - half.z], [half.x, WALL_SIZE.y, distance + half.z]);
    let mut block = Block::cuboid(low, high, ground.map_or(0, |face| face.texture));
    let ahead = math::forward(human.yaw);
    let right = Vec3::new(ahead.z, 0.0, -ahead.x);
    block.vertices =
        block.vertices.map(|[x, y, z]| (human.position + right * x + Vec3::Y * y + ahead * z).into());
    insert(server, block)
}

pub(super) fn add(server: &mut Server, call: &mut Call) -> Outcome {
    let (a, b, texture) = (call.vector()?, call.vector()?, call.number_or(0)?);
    call.end()?;
    if a.cmpeq(b).any() {
        return Err("the corners must differ in X, in Y and in Z".into());
    }
    insert(server, Block::cuboid(a.min(b).into(), a.max(b).into(), texture))
}

fn insert(server: &mut Server, block: Block) -> Outcome {
    server.edit(None, Edit::Blocks(Swap { remove: Vec::new(), add: vec![block] }))?;
    let number = server.mission().blocks.blocks.iter().rposition(|other| *other == block);
    Ok(format!("added block {}", number.unwrap_or_default()))
}

fn numbered(server: &Server, call: &mut Call) -> Result<(usize, Block), String> {
    let number: usize = call.number()?;
    let block = server.mission().blocks.blocks.get(number).filter(|block| !is_hole(block));
    Ok((number, *block.ok_or_else(|| format!("there is no block {number}; try look"))?))
}

pub(super) fn shift(server: &mut Server, call: &mut Call) -> Outcome {
    let ((number, mut block), offset) = (numbered(server, call)?, call.vector()?);
    call.end()?;
    block.vertices = block.vertices.map(|vertex| (Vec3::from(vertex) + offset).into());
    server.change(None, Change::block(number, block))?;
    Ok(format!("moved block {number}"))
}

pub(super) fn remove(server: &mut Server, call: &mut Call) -> Outcome {
    let (number, _) = numbered(server, call)?;
    call.end()?;
    server.change(None, Change::block(number, HOLE))?;
    Ok(format!("removed block {number}"))
}
