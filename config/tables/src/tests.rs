//! The built-in tables, and overriding them.

use super::*;

fn refusal(text: &str) -> String {
    Tables::builtin().with_overrides(text).unwrap_err().to_string()
}

#[test]
fn the_built_in_tables_are_valid_and_whole() {
    let tables = Tables::builtin();
    tables.validate().unwrap();
    assert_eq!(tables.weapons.iter().count(), 27);
    assert_eq!(tables.humans.iter().count(), 43);
    assert_eq!(tables.missions.iter().count(), 58);
    assert_eq!(tables.weapon(53).map_texture_slot, Some(8));
    assert!(tables.weapons.get(-1).is_none() && tables.weapons.get(25).is_none());
}

#[test]
fn an_override_changes_only_what_it_names() {
    let builtin = Tables::builtin();
    let changed = builtin.with_overrides("\u{feff}[[weapon]]\r\nid = 1\r\nscale = 3\r\n").unwrap();
    assert_eq!(*changed.weapon(1), WeaponRow { scale: 3.0, ..builtin.weapon(1).clone() });
    assert_eq!(changed.with_overrides("[[weapon]]\nid = 1\nscale = 7.5").unwrap(), *builtin);
}

#[test]
fn a_new_human_may_carry_a_new_weapon() {
    let text = "[[human]]\nid = 60\nlike = 0\nweapons = [0, 70]\n[[weapon]]\nid = 70\nlike = 2";
    let tables = Tables::builtin().with_overrides(text).unwrap();
    assert_eq!(tables.humans.get(60).unwrap().weapons, [0, 70]);
    assert_eq!((tables.weapon(70).id, tables.weapon(70).name.as_str()), (70, "PSG1"));
}

#[test]
fn a_copy_of_the_grenade_is_thrown_unless_it_says_otherwise() {
    let text = "[[weapon]]\nid = 40\nlike = 13\n[[weapon]]\nid = 41\nlike = 40\nprojectile = 'rocket'";
    let tables = Tables::builtin().with_overrides(text).unwrap();
    let projectiles = [1, GRENADE, 40, 41].map(|kind| tables.weapon(kind).projectile());
    assert_eq!(projectiles, [Projectile::Bullet, Projectile::Thrown, Projectile::Thrown, Projectile::Rocket]);
}

#[test]
fn refusals_name_the_key() {
    for (text, start) in [
        ("[[wepon]]\nid = 1", "wepon: no such table"),
        ("[weapon]\nid = 1", "weapon: expected rows"),
        ("[[weapon]]\nid = 200", "weapon.id: "),
        ("[[weapon]]\nid = 1\ndamge = 3", "weapon[1].damge: unknown field"),
        ("[[weapon]]\nid = 1\ndamage = 'x'", "weapon[1].damage: invalid type"),
        ("[[weapon]]\nid = 1\npellets = 9999", "weapon[1].pellets: found 9999, expected 0 to 64"),
        ("[[weapon]]\nid = 1\nscale = nan", "weapon[1].scale: found NaN"),
        ("[[weapon]]\nid = 40\nname = 'x'", "weapon[40]: missing field"),
        ("[[weapon]]\nid = 40\nlike = 41", "weapon[40].like: there is no weapon 41"),
        ("[[human]]\nid = 1\nweapons = [0, 99]", "human[1].weapons: there is no weapon 99"),
        ("[[prop]]\nid = 1\nmodel = \"addon\\tent.x\"", "prop[1].model: found the control character '\\t'"),
        ("[[prop]]\nid = 12\nlike = 1", "prop[12].id: "),
        (&format!("[[prop]]\nid = 1\nmodel = '{}'", "x".repeat(161)), "prop[1].model: found 161 bytes"),
    ] {
        assert!(refusal(text).starts_with(start), "{text}: {}", refusal(text));
    }
}
