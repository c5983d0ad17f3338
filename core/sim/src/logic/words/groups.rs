//! Groups of blocks.

use crate::groups::Group;
use crate::logic::kinds::*;
use crate::logic::word::words;

words! { "Groups of blocks";
    /// A [group](groups.md) is fully open.
    event opened(
        /// Which.
        group: GroupName,
    );
    /// A group is fully closed.
    event closed(
        /// Which.
        group: GroupName,
    );
    /// Somebody has stopped a group by being in its way.
    event blocked(
        /// Which.
        group: GroupName,
    );
    /// A group has broken.
    event broken(
        /// Which.
        group: GroupName,
    );
    /// A player has tried a door that is locked.
    event refused(
        /// Which.
        group: GroupName,
        /// Who.
        who: Humans,
    );

    /// Whether a group is fully open.
    query is_open(world,
        /// Which.
        group: GroupName,
    ) -> Flag {
        world.group(group).is_some_and(Group::is_open)
    }
    /// Whether a group is fully closed.
    query is_closed(world,
        /// Which.
        group: GroupName,
    ) -> Flag {
        world.group(group).is_some_and(Group::is_closed)
    }
    /// Whether a group has moved in this tick.
    query is_moving(world,
        /// Which.
        group: GroupName,
    ) -> Flag {
        world.group(group).is_some_and(Group::is_moving)
    }
    /// Whether a door is locked.
    query is_locked(world,
        /// Which.
        group: GroupName,
    ) -> Flag {
        world.group(group).is_some_and(|group| group.state().is_locked)
    }
    /// Whether a group is there: neither vanished nor broken.
    query is_present(world,
        /// Which.
        group: GroupName,
    ) -> Flag {
        world.group(group).is_some_and(Group::is_present)
    }
    /// Whether any of some humans stands on a group, or is jumping on it.
    #[weight = 32]
    query rides(world,
        /// Which.
        group: GroupName,
        /// Who.
        who: Humans = "players",
    ) -> Flag {
        world.any_living(who, |human| world.group_under(human).is_some_and(|under| under.id() == group))?
    }

    /// Opens a group, even if it is locked.
    command open(world,
        /// Which.
        group: GroupName,
    ) {
        _ = world.open_group(group, true)
    }
    /// Closes a group, even if it is locked.
    command close(world,
        /// Which.
        group: GroupName,
    ) {
        _ = world.open_group(group, false)
    }
    /// Closes a group that is open or opening, and opens any other.
    command toggle(world,
        /// Which.
        group: GroupName,
    ) {
        _ = world.open_group(group, world.group(group).is_some_and(|group| !group.state().opens))
    }
    /// Keeps players and the AI from opening or closing a door.
    command lock(world,
        /// Which.
        group: GroupName,
    ) {
        _ = world.lock_group(group, true)
    }
    /// Lets them again.
    command unlock(world,
        /// Which.
        group: GroupName,
    ) {
        _ = world.lock_group(group, false)
    }
    /// Brings back a group that has vanished or broken, as soon as nobody is where it would be.
    command appear(world,
        /// Which.
        group: GroupName,
    ) {
        _ = world.bring_group(group)
    }
    /// Takes a group away, in silence.
    #[weight = 4096]
    command vanish(world,
        /// Which.
        group: GroupName,
    ) {
        _ = world.remove_group(group, false)
    }
    /// Breaks a group, whatever its hit points.
    #[weight = 4096]
    command shatter(world,
        /// Which.
        group: GroupName,
    ) {
        _ = world.remove_group(group, true)
    }
}
