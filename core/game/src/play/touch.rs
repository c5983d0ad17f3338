//! Which of the controls on a touch screen mean something at a moment of play.

use oxops_sim::World;
use oxops_sim::show::Kind;
use oxops_tables::NO_WEAPON;

use crate::PLAYER;
use crate::input::Action;

/// Whether an action would do anything for the player's human.
pub(super) fn applies(action: Action, world: &World) -> bool {
    if action == Action::Use {
        let can_skip =
            world.newest(PLAYER, Kind::Scene).is_some_and(|it| it.can_be_skipped(world.show_tick()));
        // Logic can ask for the button with no prompt. A client has no logic, and goes by what it is shown.
        return world.has_logic() || can_skip || world.newest(PLAYER, Kind::Prompt).is_some();
    }
    let Some(human) = world.player_human(PLAYER).filter(|human| human.is_alive() && !world.is_locked(PLAYER))
    else {
        return false;
    };
    let weapon = world.weapon_in_hand(human);
    let row = world.tables().weapon(weapon.map_or(NO_WEAPON, |weapon| weapon.kind));
    match action {
        Action::Forward | Action::Fire | Action::Jump | Action::Switch | Action::ThirdPerson => true,
        Action::Crouch => world.allows_crouching(),
        Action::SquadFollow | Action::SquadGo => world.can_order_squad(PLAYER),
        Action::Zoom => row.scope != 0,
        Action::Reload => weapon.is_some_and(|weapon| weapon.reserve > 0),
        Action::Mode => weapon.is_some() && row.mode_switch_to >= 0,
        Action::Drop => weapon.is_some(),
        _ => false,
    }
}
