//! The commands that change the world. Humans, weapons and props go by slot.

use oxops_sim::Command;

use crate::Permission::Admin;
use crate::{Registry, Reply, Shell};

pub(super) fn add<'a, S: Shell + 'a>(registry: &mut Registry<'a, S>) {
    registry.add(Admin, "teleport N", "puts you next to human N", |shell, to| {
        let player = shell.player().ok_or_else(|| "you have no human".to_owned());
        player.map(|player| Command::Teleport { player, to })
    });
    registry.add(Admin, "kill N", "kills human N", |_, human| Command::Kill(human));
    registry.add(Admin, "treat N", "heals human N", |_, human| Command::Treat(human));
    registry.add(Admin, "nodamage [N]", "makes human N invincible, or nobody", |_, human| {
        Reply::toggle(Command::NoDamage(human), |world| world.switches().invincible.is_some())
    });
    registry.add(Admin, "revive", "raises the dead, unarmed", |_, ()| Command::Revive);
    registry.add(Admin, "delhuman N", "removes human N", |_, human| Command::DeleteHuman(human));
    registry.add(Admin, "delweapon N", "removes weapon N", |_, weapon| Command::DeleteWeapon(weapon));
    registry.add(Admin, "break N", "destroys prop N", |_, prop| Command::BreakProp(prop));
    registry.add(Admin, "delobj N", "removes prop N", |_, prop| Command::DeleteProp(prop));
    registry.add(Admin, "ff", "lets bullets hit their own team", |_, ()| {
        Reply::toggle(Command::ToggleFriendlyFire, |world| world.switches().friendly_fire)
    });

    registry.add(Admin, "stop", "stops all AI", |_, ()| {
        Reply::toggle(Command::ToggleAi, |world| world.switches().ai_stopped)
    });
    registry.add(Admin, "nofight", "makes peace", |_, ()| {
        Reply::toggle(Command::TogglePeace, |world| world.switches().peace)
    });
    registry.add(Admin, "caution", "alerts every AI", |_, ()| Command::Alert);
    registry.add(Admin, "ailevel [N]", "gives everyone AI level N, or their own", |_, level| {
        Command::AiLevel(level)
    });
    registry.add(Admin, "estop", "stops the event lines", |_, ()| {
        Reply::toggle(Command::ToggleEvents, |world| world.switches().events_stopped)
    });
    registry.add(Admin, "skip N", "makes event line N pass its point", |_, line| Command::SkipEvent(line));
}
