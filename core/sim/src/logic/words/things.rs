//! Things of every kind: finding, counting, moving and removing them.

use glam::Vec3;

use crate::logic::kinds::*;
use crate::logic::state::{self, MAX_SPAWNED};
use crate::logic::word::words;
use crate::logic::{Refusal, Value};
use crate::math::{length, raised, wrap};
use crate::operators::Thing;
use crate::{Command, GameEvent, World};

/// How far down `ground` looks.
const DEPTH: f32 = 10_000.0;

words! { "Things and places";
    /// A human has taken a weapon.
    event pickup(
        /// The weapon.
        what: Things,
        /// Who.
        who: Humans,
        /// Its row in the table of weapons.
        kind: WeaponKind,
    );
    /// A bullet has hit a whole prop.
    event prop_hit(
        /// Which.
        what: Props,
    );
    /// A prop has been destroyed.
    event destroyed(
        /// Which.
        what: Props,
    );

    /// How many of some things are alive, or whole.
    query count(world,
        /// Which. A zone stands for the humans in it.
        what: Things,
    ) -> Amount {
        let mut count = 0;
        match what {
            _ if let Some(crowd) = world.crowd(what) => count = crowd.count(world) as u32,
            Value::Text(name) if name == "props" => {
                count = world.props().values().filter(|prop| prop.hp > 0).count() as u32;
            }
            // Only in a list can one come up twice.
            Value::List(_) => count = world.things(what)?.into_iter().filter(|&it| world.is_whole(it)).count() as u32,
            _ => world.each_thing(what, |thing| count += u32::from(world.is_whole(thing)))?,
        }
        count
    }
    /// Whether any of some things is alive, or whole.
    query alive(world,
        /// Which.
        what: Humans,
    ) -> Flag {
        world.first_thing(what)?.is_some_and(|thing| world.is_whole(thing))
    }
    /// Whether there have been some things, and all are dead or destroyed.
    query dead(world,
        /// Which.
        what: Humans,
        /// Whether only the first of them counts.
        first: Flag = false,
    ) -> Flag {
        let mut are_dead = None;
        world.each_thing(what, |thing| {
            if are_dead.is_none_or(|are_dead| are_dead && !first) {
                are_dead = Some(!world.is_whole(thing));
            }
        })?;
        are_dead == Some(true)
    }
    /// A list of things, for a script to go through.
    #[weight = 4]
    query find(world,
        /// Which.
        what: Each,
        /// Whether the dead and the destroyed are in it too.
        all: Flag = false,
    ) -> Things {
        what.into_iter().filter(|&thing| all || world.is_whole(thing)).collect::<Vec<_>>()
    }
    /// Where the first of some things is, or nothing: a human's feet, the middle of a zone's floor, or the middle.
    query position(world,
        /// Which.
        what: Things,
    ) -> Place {
        world.try_location(what)?.map(|location| location.position)
    }
    /// Which way it faces, from -180 to 180. 0 is along +Z, and 90 along +X.
    query yaw(world,
        /// Which.
        what: Things,
    ) -> Degrees {
        world.try_location(what)?.map(|location| wrap(location.yaw).to_degrees())
    }
    /// The hit points of the first of some humans, props or groups, or 0.
    query hp(world,
        /// Which.
        what: Humans,
    ) -> Amount {
        let hp = match world.first_thing(what)? {
            Some(Thing::Human(id)) => world.humans().get(id).map(|human| human.hp),
            Some(Thing::Prop(id)) => world.props().get(id).map(|prop| prop.hp),
            Some(Thing::Group(id)) => world.group(id).and_then(|group| group.hp()),
            _ => None,
        };
        hp.unwrap_or(0).max(0)
    }
    /// Its row in the table of humans, props or weapons, or nothing.
    query kind_of(world,
        /// Which.
        what: Things,
    ) -> Amount {
        match world.first_thing(what)? {
            Some(Thing::Human(id)) => world.humans().get(id).map(|human| human.kind.cast_unsigned()),
            Some(Thing::Prop(id)) => world.props().get(id).map(|prop| prop.kind),
            Some(Thing::Pickup(id)) => world.weapons().get(id).map(|weapon| weapon.kind),
            _ => None,
        }
    }
    /// How far the nearest of some places is from another. A human is 20 tall.
    #[weight = 2]
    query distance(_world,
        /// These.
        from: Places,
        /// That one.
        to: Place,
    ) -> Number {
        from.iter().map(|from| length(from.position - to.position)).fold(f32::MAX, f32::min)
    }
    /// Whether no block hides one place from another.
    #[weight = 32]
    query is_clear(world,
        /// One.
        from: Place,
        /// The other.
        to: Place,
    ) -> Flag {
        world.map.is_clear(from.position, to.position)
    }
    /// The ground below a place, or nothing.
    #[weight = 32]
    query ground(world,
        /// The place.
        under: Place,
    ) -> Place {
        let start = raised(under.position, 1.0);
        world.map.cast(start, Vec3::NEG_Y, DEPTH).map(|hit| raised(start, -hit.distance))
    }

    /// Adds a prop, on the ground below a place.
    #[weight = 256]
    command spawn_prop(world,
        /// Its row in the table of props.
        kind: PropKind,
        /// Where.
        at: Place,
        /// Which way it faces, if not as the place does.
        facing: Option<Degrees>,
        /// A name for it.
        name: Option<NewThing>,
    ) -> Props {
        has_room(world.props().values().count(), MAX_SPAWNED, "props")?;
        world.make_room();
        let prop = world.add_prop(kind, -1, raised(at.position, 1.0), facing.unwrap_or(at.yaw), true);
        let prop = prop.ok_or_else(|| Refusal(format!("there is no kind {kind}")))?;
        world.report(GameEvent::PropAdded { prop });
        world.tag(name, Thing::Prop(prop))?;
        Thing::Prop(prop)
    }
    /// Adds a weapon, which falls to the ground.
    #[weight = 256]
    command spawn_weapon(world,
        /// Its row in the table of weapons.
        kind: WeaponKind,
        /// Where.
        at: Place,
        /// Its rounds, if not three magazines.
        rounds: Option<Amount>,
        /// A name for it.
        name: Option<NewThing>,
    ) -> Things {
        has_room(world.weapons().values().count(), 4 * MAX_SPAWNED, "weapons")?;
        world.make_room();
        let rounds = rounds.unwrap_or(world.full_rounds(kind));
        let weapon = world.add_pickup(kind, rounds, raised(at.position, 1.0), at.yaw).ok_or("kind 0 is no weapon")?;
        world.tag(name, Thing::Pickup(weapon))?;
        Thing::Pickup(weapon)
    }
    /// Moves humans, props or lying weapons at once, through any walls.
    #[weight = 32]
    command place(world,
        /// Which.
        what: Each,
        /// Where to. Several places take turns.
        at: Places,
        /// Which way they face, if that is to change.
        facing: Option<Degrees>,
    ) {
        for (number, thing) in what.into_iter().enumerate() {
            world.put(thing, world.room_near(at[number % at.len()].position, number / at.len()), facing);
        }
    }
    /// Adds to the velocity of humans.
    #[weight = 4]
    command shove(world,
        /// Who.
        who: Living,
        /// Units a tick, of which at most 7 count. A jump is 2.2 upward.
        velocity: Velocity,
    ) {
        for id in who {
            let old = &mut world.state.humans[id].velocity;
            *old = (*old + velocity).clamp_length_max(2.0 * crate::operators::MAX_SPEED);
        }
    }
    /// Destroys props, as bullets would.
    #[weight = 16]
    command destroy(world,
        /// Which.
        what: Props,
    ) {
        for thing in what {
            if let Thing::Prop(prop) = thing && world.is_whole(thing) {
                world.destroy_prop(prop);
                world.report(GameEvent::PropDestroyed { prop });
            }
        }
    }
    /// Sets off a blast like a grenade's, which hurts within 80 units. For one that does no harm there is `effect`.
    #[weight = 4096]
    command explode(world,
        /// Where. Each of several places has its own.
        at: Places,
        /// Whose doing it is, if anybody's.
        by: Option<Humans>,
    ) {
        let by = by.map(|by| world.first_thing(by)).transpose()?.flatten();
        let by = if let Some(Thing::Human(id)) = by { Some(id) } else { None };
        // A little way up, so that the floor hides nobody.
        world.blast_at(at.into_iter().map(|at| raised(at.position, 1.0)), by)
    }
    /// Takes humans, props or weapons out of the world, but for the players.
    #[weight = 256]
    command remove(world,
        /// Which.
        what: Each,
    ) {
        for thing in what {
            world.execute(&match thing {
                Thing::Human(id) if world.humans().get(id).is_some() => Command::DeleteHuman(id.slot() as u32),
                Thing::Prop(id) if world.props().get(id).is_some() => Command::DeleteProp(id.slot() as u32),
                Thing::Pickup(id) if world.weapons().get(id).is_some() => Command::DeleteWeapon(id.slot() as u32),
                _ => continue,
            });
        }
    }
    /// Switches a [task](operators.md#tasks) on, or attaches it to some things.
    #[weight = 64]
    command attach(world,
        /// Which.
        task: TaskName,
        /// The things, if not its own targets.
        to: Option<Each>,
    ) {
        world.for_task(task, to, World::attach_task)?
    }
    /// Switches a task off, or frees some things of it.
    #[weight = 64]
    command detach(world,
        /// Which.
        task: TaskName,
        /// The things, if not all.
        from: Option<Each>,
    ) {
        world.for_task(task, from, World::detach_task)?
    }
}

fn has_room(count: usize, most: usize, what: &str) -> Result<(), Refusal> {
    if count < most { Ok(()) } else { Err(Refusal(format!("there are {most} {what} already"))) }
}

impl World {
    /// Adds a thing to those that have a name. Whatever had its slot before is gone, and is forgotten.
    pub(super) fn tag(&mut self, name: Option<&str>, thing: Thing) -> Result<(), Refusal> {
        let Some(name) = name else { return Ok(()) };
        let tags = &mut self.state.logic.tags;
        let mut things = state::take(tags, name).unwrap_or_default();
        things.retain(|other| !other.shares_slot(thing));
        has_room(things.len(), 6 * MAX_SPAWNED, "things of that name")?;
        things.push(thing);
        state::put(tags, name, things, "names for what is spawned")
    }

    fn put(&mut self, thing: Thing, position: Vec3, yaw: Option<f32>) {
        let state = &mut self.state;
        match thing {
            Thing::Human(id) if let Some(human) = state.humans.get_mut(id) => {
                (human.position, human.velocity, human.yaw) =
                    (position, Vec3::ZERO, yaw.unwrap_or(human.yaw));
                (human.mind.home, human.mind.noted_position) = (position, position);
                if let (Some(player), Some(yaw)) = (state.player_of(id), yaw) {
                    player.view_yaw = yaw;
                }
            }
            Thing::Prop(id) if let Some(prop) = state.props.get_mut(id) => {
                (prop.position, prop.yaw) = (position, yaw.unwrap_or(prop.yaw));
            }
            Thing::Pickup(id)
                if let Some(pickup) = state.weapons.get_mut(id).and_then(|it| it.pickup.as_mut()) =>
            {
                (pickup.position, pickup.velocity, pickup.moving) = (raised(position, 1.0), Vec3::ZERO, true);
                pickup.yaw = yaw.unwrap_or(pickup.yaw);
            }
            _ => {}
        }
    }

    fn for_task(
        &mut self,
        task: &str,
        things: Option<Vec<Thing>>,
        act: fn(&mut Self, &str, Option<Thing>) -> Option<()>,
    ) -> Result<(), Refusal> {
        if self.tasks().all(|state| state.task.name != task) {
            return Err(Refusal(format!("no task is called {task:?}")));
        }
        match things {
            Some(things) => things.into_iter().for_each(|thing| _ = act(self, task, Some(thing))),
            None => _ = act(self, task, None),
        }
        Ok(())
    }
}
