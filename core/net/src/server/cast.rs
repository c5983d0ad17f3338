//! Which of the mission's characters stands for which human, as admins change them.

use oxops_sim::rules::Character;
use oxops_sim::{Command, HumanId, World};

/// Each character, with its human if it has one.
#[derive(Debug)]
pub(super) struct Cast {
    members: Vec<(Character, Option<HumanId>)>,
    /// Those who are to be spawned in the next tick.
    entering: Vec<Character>,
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

    /// Adds the commands that make the world follow a change of the points. Whoever was only moved, or put in
    /// another team, stays the same human, on the same patrol.
    pub(super) fn follow(&mut self, mut wanted: Vec<Character>, world: &World, commands: &mut Vec<Command>) {
        let mut is_unwanted = |character: &Character| {
            wanted.iter().position(|it| it == character).map(|index| wanted.remove(index)).is_none()
        };
        let leaving: Vec<_> = self.members.extract_if(.., |(character, _)| is_unwanted(character)).collect();
        self.entering.retain(|character| !is_unwanted(character));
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
