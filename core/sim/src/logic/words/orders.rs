//! Telling the AI what to do.

use glam::Vec3;
use oxops_formats::pd1::{kind, mode};

use crate::ai::{Mode, Task};
use crate::logic::Refusal;
use crate::logic::directions::Bidding;
use crate::logic::kinds::*;
use crate::logic::word::words;
use crate::math::bearing;
use crate::{HumanId, World};

words! { "Orders for the AI";
    /// Somebody in a team that was all calm has been alerted.
    event alert(
        /// Which.
        team: Team,
    );

    /// Whether any of some living humans is alerted, or fighting.
    query alerted(world,
        /// Who.
        who: Humans,
    ) -> Flag {
        world.any_living(who, |human| world.is_alerted(human))?
    }

    /// Sends humans along a path of points, or in a straight line to a place, where they stay.
    #[weight = 32]
    command send(world,
        /// Who.
        who: Living,
        /// The id of the path's first point.
        path: Option<PathId>,
        /// The place, if there is no path.
        to: Option<Place>,
        /// How they go to a place. Those who rush keep going under fire.
        pace: Pace = "run",
    ) {
        let path = path.map(|id| world.path_point(id)).transpose()?;
        world.direct(&who, None, 0);
        for (number, id) in who.into_iter().enumerate() {
            match (path, to) {
                (Some(point), None) => world.put_on_path(id, point),
                (None, Some(to)) => {
                    let task = match pace {
                        "walk" => Task::Wait,
                        "run" => Task::Run,
                        _ => Task::PriorityRun,
                    };
                    let yaw = bearing(to.position - world.humans()[id].position);
                    world.post(id, task, world.room_near(to.position, number), yaw);
                }
                _ => return Err("it needs either `path` or `to`".into()),
            }
        }
    }
    /// Makes humans follow another.
    #[weight = 4]
    command follow(world,
        /// Who.
        who: Living,
        /// The first of these.
        leader: Living = "players",
    ) {
        world.direct(&who, None, 0);
        for id in who {
            let &leader = leader.iter().find(|&&leader| leader != id).ok_or("there is nobody to follow")?;
            world.post(id, Task::Follow, world.humans()[leader].position, 0.0);
            world.state.humans[id].mind.leader = Some(leader);
        }
    }
    /// Lets those who wait at a path point go on, as the classic event does.
    command release(world,
        /// The point's id.
        id: PathId,
    ) {
        let point = world.path_point(id)?;
        world.state.points[point as usize].a = mode::WALK;
    }
    /// Makes humans stand and look at something, and notice nothing else.
    #[weight = 8]
    command look(world,
        /// Who.
        who: Living,
        /// At what.
        at: Sight,
        /// For how long.
        seconds: Seconds = 3,
    ) {
        world.direct(&who, Some(Bidding::Look(at)), seconds)
    }
    /// Makes humans stand and fire at something.
    #[weight = 8]
    command fire(world,
        /// Who.
        who: Living,
        /// At what.
        at: Sight,
        /// For how long.
        seconds: Seconds = 3,
    ) {
        world.direct(&who, Some(Bidding::Fire(at)), seconds)
    }
    /// Stops the AI of some humans, or lets it go on. For players there is `lock_controls`.
    #[weight = 8]
    command freeze(world,
        /// Who.
        who: Living,
        /// Whether they are stopped.
        on: Flag = true,
    ) {
        world.direct(&who, on.then_some(Bidding::Freeze), u32::MAX)
    }
    /// Alerts humans, but for those who are rushing or fighting.
    #[weight = 4]
    command alert(world,
        /// Who.
        who: Living,
    ) {
        for id in who {
            let mind = &mut world.state.humans[id].mind;
            if mind.task != Task::PriorityRun && mind.mode != Mode::Attack {
                mind.alert(None);
            }
        }
    }
    /// Tells humans not to fight, or lets them.
    #[weight = 4]
    command pacify(world,
        /// Who.
        who: Living,
        /// Whether they keep the peace.
        on: Flag = true,
    ) {
        who.into_iter().for_each(|id| world.state.humans[id].mind.peaceful = on)
    }
}

impl World {
    /// The index of the path point or the fork that has an id.
    pub(super) fn path_point(&self, id: i64) -> Result<u32, Refusal> {
        let point =
            self.point_with_id(id as _).filter(|&index| kind::is_path(self.points()[index as usize].kind));
        point.ok_or_else(|| Refusal(format!("the first point with the id {id} is no path point")))
    }

    pub(super) fn put_on_path(&mut self, id: HumanId, point: u32) {
        let position = self.humans()[id].position;
        self.post(id, Task::None, position, 0.0);
        let mind = &mut self.state.humans[id].mind;
        (mind.pinned, mind.point) = (false, Some(point));
    }

    /// Gives a human a task that no path changes. One who was only looking about sets off at once.
    pub(crate) fn post(&mut self, id: HumanId, task: Task, goal: Vec3, yaw: f32) {
        let mind = &mut self.state.humans[id].mind;
        (mind.pinned, mind.point, mind.leader, mind.pause_count) = (true, None, None, 0);
        (mind.task, mind.goal, mind.goal_yaw, mind.home) = (task, goal, yaw, goal);
        if mind.mode == Mode::Caution {
            mind.mode = Mode::Normal;
        }
    }
}
