//! Humans: where they are, their health and their weapons.

use glam::Vec3;

use crate::console::MAX_AMOUNT;
use crate::logic::find::is_in;
use crate::logic::kinds::*;
use crate::logic::state::MAX_SPAWNED;
use crate::logic::word::words;
use crate::logic::{Refusal, Value};
use crate::math::{forward, raised};
use crate::operators::Thing;
use crate::world::Recruit;
use crate::{Command, GameEvent, Human, HumanId, World};

/// No human is spawned where so many stand within [`CROWD_RADIUS`], since each pair of them takes time.
const MAX_CROWD: usize = 256;
const CROWD_RADIUS: f32 = 32.0;

words! { "Humans";
    /// A living human has come into a zone.
    event enter(
        /// Which.
        zone: ZoneName,
        /// Who.
        who: Humans = "players",
    );
    /// A human has left a zone, or has died in it.
    event leave(
        /// Which.
        zone: ZoneName,
        /// Who.
        who: Humans = "players",
    );
    /// The first living player has come into a zone.
    event player_enters(
        /// Which.
        zone: ZoneName,
    );
    /// The last one has left it.
    event player_leaves(
        /// Which.
        zone: ZoneName,
    );
    /// A bullet, a blast or a claw has hit a human.
    event hit(
        /// Who was hit.
        who: Humans,
        /// Who did it, if anybody.
        by: Humans,
        /// Where a bullet hit.
        part: Part,
        /// What the hit was worth.
        damage: Amount,
    );
    /// A human has died.
    event death(
        /// Who.
        who: Humans,
        /// Who did it, if anybody.
        by: Humans,
        /// Of what.
        cause: Cause,
    );
    /// A human has been brought back, or made as new.
    event respawn(
        /// Who.
        who: Humans,
    );
    /// The number of the living in a team has changed.
    event head_count(
        /// Which.
        team: Team,
        /// How many there are now.
        left: Amount,
    );

    /// Whether any of some living humans is in a zone.
    query inside(world,
        /// Which.
        zone: ZoneName,
        /// Who.
        who: Humans = "players",
    ) -> Flag {
        let zone = world.program.zones.get(zone).ok_or_else(|| Refusal(format!("no zone is called {zone:?}")))?;
        world.any_living(who, |human| is_in(zone, human))?
    }
    /// Whether any of some living humans has a line of sight to a place, whichever way they face.
    #[weight = 32]
    query sees(world,
        /// Who.
        who: Humans,
        /// What.
        what: Things,
    ) -> Flag {
        match world.try_anchor_of(what)?.and_then(|anchor| world.focus(anchor)) {
            Some(place) => world.any_living(who, |human| world.map.is_clear(human.eye(), place))?,
            None => false,
        }
    }
    /// Whether any of some living humans carries a weapon.
    query carries(world,
        /// Who.
        who: Humans,
        /// Any of these, such as `{ pickup = 15 }` for the case.
        what: Things,
    ) -> Flag {
        let weapons = world.things(what)?;
        let is_meant = |id| weapons.binary_search(&Thing::Pickup(id)).is_ok();
        world.any_living(who, |human| human.arms.slots.into_iter().flatten().any(is_meant))?
    }
    /// The kind of weapon that the first of some humans has in hand, or 0.
    query weapon_of(world,
        /// Who.
        who: Humans,
    ) -> WeaponKind {
        world.first_human(who)?.and_then(|human| world.weapon_in_hand(human)).map_or(0, |weapon| weapon.kind)
    }
    /// The team of the first of some humans, or nothing.
    query team_of(world,
        /// Who.
        who: Humans,
    ) -> Team {
        world.first_human(who)?.map(|human| human.team)
    }

    /// Adds humans, with the weapons of their kind. They stand guard unless they are given a path or sent somewhere.
    #[weight = 512]
    command spawn_human(world,
        /// Their row in the table of humans.
        kind: HumanKind,
        /// Where. Several places take turns, and humans at one place stand round it.
        at: Places,
        /// Their team.
        team: Team = 1,
        /// How many.
        count: Count = 1,
        /// Which way they face, if not as the place does.
        facing: Option<Degrees>,
        /// A name for them, which others may have too.
        name: Option<NewThing>,
        /// The id of the first point of their path.
        path: Option<PathId>,
        /// Their own id, for classic events.
        id: Id = -1,
        /// Makes them bots, which set out by themselves unless they are given a path.
        skill: Option<Skill>,
    ) -> Humans {
        let path = path.map(|id| world.path_point(id)).transpose()?;
        let mut added = Vec::new();
        for (number, place) in at.iter().cycle().take(count).enumerate() {
            let (position, yaw) = (world.room_near(place.position, number / at.len()), facing.unwrap_or(place.yaw));
            let human = world.recruit(Recruit { kind: kind.cast_signed(), team, position, yaw }, id)?;
            world.tag(name, Thing::Human(human))?;
            let skill = skill.or(world.state.bots.skill);
            world.set_bot(human, skill, path.is_some());
            match path {
                Some(point) => world.put_on_path(human, point),
                None if skill.is_some() => {}
                None => world.post(human, crate::ai::Task::Wait, position, yaw),
            }
            added.push(human);
        }
        added
    }
    /// Takes hit points from the living, unless they are protected.
    #[weight = 4]
    command hurt(world,
        /// Who.
        who: Living,
        /// How many. Most humans have 100 to 120.
        damage: Amount,
    ) {
        for id in who {
            if damage > 0 && !world.is_spared(id) {
                let human = &mut world.state.humans[id];
                human.hit_mark = true;
                let hp = human.hp.saturating_sub(damage).max(0);
                world.execute(&Command::SetHp { human: id.slot() as u32, hp });
            }
        }
    }
    /// Gives hit points to the living, up to those of their kind.
    #[weight = 4]
    command heal(world,
        /// Who.
        who: Living,
        /// How many, if not all.
        amount: Option<Amount>,
    ) {
        for id in who {
            let Human { kind, hp, .. } = &mut world.state.humans[id];
            let full = world.tables.humans.get(*kind).map_or(0, |row| row.hp);
            *hp = hp.saturating_add(amount.unwrap_or(MAX_AMOUNT)).min(full).max(*hp);
        }
    }
    /// Kills humans, even protected ones.
    #[weight = 4]
    command kill(world,
        /// Who.
        who: Living,
    ) {
        who.into_iter().for_each(|id| _ = world.execute(&Command::Kill(id.slot() as u32)))
    }
    /// Makes humans, living or dead, as new: with full hit points and the weapons of their kind.
    #[weight = 64]
    command revive(world,
        /// Who.
        who: Humans,
        /// Where, if not where they are. Several places take turns.
        at: Option<Places>,
        /// Which way they face, if not as the place does.
        facing: Option<Degrees>,
    ) {
        for (number, thing) in world.things(who)?.into_iter().enumerate() {
            let Thing::Human(id) = thing else { continue };
            let Some(&Human { position, yaw, .. }) = world.humans().get(id) else { continue };
            let (position, yaw) = at.as_ref().map_or((position, yaw), |at| {
                let place = at[number % at.len()];
                (world.room_near(place.position, number / at.len()), place.yaw)
            });
            world.execute(&Command::Respawn { human: id.slot() as u32, position, yaw: facing.unwrap_or(yaw) });
        }
    }
    /// Gives the living a weapon, in the place of what they have.
    #[weight = 16]
    command arm(world,
        /// Who.
        who: Living,
        /// Its row in the table of weapons. 0 leaves the slot empty.
        kind: WeaponKind,
        /// Its rounds, if not three magazines.
        rounds: Option<Amount>,
        /// The slot, if not the one in hand.
        slot: Option<Hand>,
    ) {
        let rounds = rounds.unwrap_or(world.full_rounds(kind)) as u32;
        for id in who {
            world.make_room();
            let slot = slot.unwrap_or(world.humans()[id].arms.selected);
            world.execute(&Command::GiveWeapon { human: id.slot() as u32, slot, kind, rounds });
        }
    }
    /// Keeps the living from losing hit points, or ends that.
    #[weight = 8]
    command protect(world,
        /// Who.
        who: Living,
        /// Whether they are protected.
        on: Flag = true,
    ) {
        let (humans, protected) = (&world.state.humans, &mut world.state.logic.protected);
        let is_named = |id: HumanId| who.binary_search_by_key(&id.slot(), |id| id.slot()).is_ok();
        protected.retain(|&id| humans.get(id).is_some() && !is_named(id));
        protected.extend(who.iter().filter(|_| on));
        protected.sort_by_key(|id| id.to_bits());
    }
    /// Moves humans to another team.
    #[weight = 4]
    command set_team(world,
        /// Who.
        who: Living,
        /// Their new team.
        team: Team,
    ) {
        who.into_iter().for_each(|id| _ = world.execute(&Command::SetTeam { human: id.slot() as u32, team }))
    }
}

impl World {
    /// The place for one of several who are put at one spot: on a spiral round it, as far as the walls allow.
    pub(crate) fn room_near(&self, centre: Vec3, number: usize) -> Vec3 {
        const GOLDEN_ANGLE: f32 = 2.4;
        const SPACING: f32 = 6.0;
        const ELBOW: f32 = 4.0;
        let (way, far) = (forward(GOLDEN_ANGLE * number as f32), SPACING * (number as f32).sqrt());
        let wall = self.map.cast(raised(centre, 10.0), way, far + ELBOW);
        centre + way * wall.map_or(far, |wall| (wall.distance - ELBOW).max(0.0))
    }

    /// Lifts the classic pool sizes where logic would run into them.
    pub(super) fn make_room(&mut self) {
        let state = &self.state;
        if state.classic
            && (state.humans.slots() >= state.humans.limit()
                || state.props.slots() >= state.props.limit()
                || state.weapons.slots() + 2 > state.weapons.limit())
        {
            self.become_large();
        }
    }

    fn recruit(&mut self, recruit: Recruit, id: i64) -> Result<HumanId, Refusal> {
        let is_near =
            |human: &&Human| human.position.distance_squared(recruit.position) < CROWD_RADIUS * CROWD_RADIUS;
        if self.humans().values().filter(|human| !human.is_corpse()).filter(is_near).count() >= MAX_CROWD {
            return Err(Refusal(format!(
                "{MAX_CROWD} humans stand at {} already",
                Value::from(recruit.position)
            )));
        }
        if self.humans().values().count() >= MAX_SPAWNED {
            let corpse = self.humans().iter().find(|(_, human)| human.is_corpse() && human.player.is_none());
            let corpse = corpse.ok_or_else(|| Refusal(format!("there are {MAX_SPAWNED} humans already")))?.0;
            self.execute(&Command::DeleteHuman(corpse.slot() as u32));
        }
        self.make_room();
        let has_room = self.weapons().slots() < 4 * MAX_SPAWNED;
        let weapons = if has_room { self.usual_weapons(recruit.kind) } else { [oxops_tables::NO_WEAPON; 2] };
        let human = self.add_human(recruit, id as _, weapons).ok_or("there is no room for another human")?;
        self.report(GameEvent::HumanAdded { human });
        Ok(human)
    }
}
