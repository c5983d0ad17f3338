//! Which of the mission's characters stands for which human, as admins change them.

use std::collections::BTreeMap;

use oxops_sim::rules::Character;
use oxops_sim::{Command, HumanId, World};

/// Each character, with its human if it has one.
#[derive(Debug)]
pub(super) struct Cast {
    members: Vec<(Character, Option<HumanId>)>,
    /// Those who are to be spawned in the next tick.
    entering: Vec<Character>,
}

/// How many there are of each character.
struct Tally(BTreeMap<([u32; 4], [i32; 6]), usize>);

impl Tally {
    fn key(&Character { point, kind, team }: &Character) -> ([u32; 4], [i32; 6]) {
        let [x, y, z] = point.position;
        // Adding 0 makes -0 the same as it.
        let place = [x, y, z, point.angle].map(|number| (number + 0.0).to_bits());
        (place, [point.kind.into(), point.a, point.b, point.id, kind.into(), team.into()])
    }

    fn of(characters: &[Character]) -> Self {
        let mut counts = BTreeMap::new();
        characters.iter().for_each(|character| *counts.entry(Self::key(character)).or_default() += 1);
        Self(counts)
    }

    /// Counts one less, unless none is left.
    fn take(&mut self, character: &Character) -> bool {
        let count = self.0.get_mut(&Self::key(character)).filter(|count| **count > 0);
        count.map(|count| *count -= 1).is_some()
    }
}

impl Cast {
    /// For a world that has just been made from these characters.
    pub(super) fn new(characters: &[Character], world: &World) -> Self {
        let human = |slot| world.humans().id_at(slot).filter(|_| world.battle().is_none());
        let members = characters.iter().enumerate().map(|(slot, &it)| (it, human(slot))).collect();
        Self { members, entering: Vec::new() }
    }

    pub(super) fn character_of(&self, human: HumanId) -> Option<Character> {
        self.members.iter().find(|&&(_, id)| id == Some(human)).map(|&(character, _)| character)
    }

    /// Has more characters enter.
    pub(super) fn add(&mut self, characters: Vec<Character>) {
        self.entering.extend(characters);
    }

    /// Adds the commands that make the world follow a change of the points. Whoever was only moved, or put in
    /// another team, stays the same human, on the same patrol.
    pub(super) fn follow(
        &mut self,
        [old, new]: [&[Character]; 2],
        world: &World,
        commands: &mut Vec<Command>,
    ) {
        let same = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[same..], &new[same..]);
        let same = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[..old.len() - same], &new[..new.len() - same]);

        let (mut gone, mut wanted) = (Tally::of(old), new.to_vec());
        wanted.retain(|character| !gone.take(character));
        // Of several who are alike, the last to come goes first.
        let mut leaving = Vec::new();
        for index in (0..self.entering.len()).rev() {
            if gone.take(&self.entering[index]) {
                self.entering.remove(index);
            }
        }
        for index in (0..self.members.len()).rev() {
            if gone.take(&self.members[index].0) {
                leaving.push(self.members.remove(index));
            }
        }
        leaving.reverse();
        for (old, id) in leaving {
            let Some((id, human)) = id.and_then(|id| Some((id, world.humans().get(id)?))) else { continue };
            let slot = id.slot() as u32;
            let heir = wanted.iter().position(|new| new.kind == old.kind).filter(|_| human.is_alive());
            let Some(new) = heir.map(|index| wanted.remove(index)) else {
                commands.push(Command::DeleteHuman(slot));
                continue;
            };
            commands.push(Command::SetTeam { human: slot, team: new.team });
            if new.position() != old.position() {
                commands.push(Command::Place { human: slot, position: new.position() });
            }
            self.members.push((new, Some(id)));
        }
        self.entering.extend(wanted);
    }

    /// The commands for the newcomers, which must be the last of their tick.
    pub(super) fn entrances(&self) -> impl Iterator<Item = Command> {
        self.entering.iter().map(|it| Command::Spawn {
            kind: it.kind.cast_unsigned(),
            team: it.team,
            position: it.position(),
            yaw: it.point.angle,
            player: None,
        })
    }

    /// Learns from the tick that has run which humans the newcomers have become.
    pub(super) fn welcome(&mut self, world: &World) {
        let mut added = world.game_events().iter().rev().filter_map(|event| match event {
            oxops_sim::GameEvent::HumanAdded { human } => Some(*human),
            _ => None,
        });
        for (character, &was_done) in self.entering.drain(..).rev().zip(world.command_results().iter().rev())
        {
            self.members.push((character, was_done.then(|| added.next()).flatten()));
        }
    }
}
