//! Names for the rows of the parameter tables that the campaign uses.

/// A kind of human. The comments give the AI level, from 0 (harmless) to 4, and the weapon.
#[derive(Debug, Clone, Copy)]
pub(super) enum Kind {
    /// 3, P90.
    Commando = 0,
    /// 3, sniper rifle.
    Marksman = 1,
    /// 2, MAC10.
    Raider = 2,
    /// 2, AK47.
    Mercenary = 3,
    /// 2, sniper rifle.
    MercenarySniper = 4,
    /// 2, UMP.
    SnowTrooper = 5,
    /// 2, sniper rifle.
    SnowSniper = 6,
    /// 3, silenced weapons.
    Infiltrator = 8,
    /// 2, MP5.
    Trooper = 9,
    /// 4, M249, and the hit points of twenty men.
    Robot = 10,
    /// 1, pistol.
    Bodyguard = 11,
    /// 1, heavy pistol.
    Enforcer = 12,
    /// Unarmed.
    Courier = 13,
    /// 1, pistol.
    Policeman = 14,
    /// 0, pistol.
    Smuggler = 16,
    /// 1, AK47.
    Militiaman = 17,
    /// Unarmed.
    Geologist = 18,
    /// Unarmed.
    Surveyor = 19,
    /// 2, M4.
    Rifleman = 26,
    /// 2, M249.
    Gunner = 27,
    /// 2, AK47 and grenades.
    Grenadier = 28,
    Zombie = 29,
    SecondZombie = 30,
    ZombieWoman = 32,
    /// 1, pistol.
    Warlord = 35,
    /// 1, MAC10.
    Thug = 38,
    /// 3, FAMAS.
    Elite = 39,
    /// 3, pistol.
    Officer = 40,
    /// 4, silenced pistol.
    Collector = 42,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Weapon {
    Mp5 = 1,
    Psg1 = 2,
    P90 = 8,
    M4 = 9,
    Aug = 11,
    M249 = 12,
    Grenade = 13,
    Mp5Silenced = 14,
    Case = 15,
    Shotgun = 19,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Prop {
    Can = 0,
    Chair = 7,
    Carton = 8,
    /// With its screen lit.
    Computer = 9,
    Cone = 11,
}
