//! The types of version 1. They are frozen: nothing here is ever to be changed.

use Layout::*;

/// How a value lies in [postcard](https://docs.rs/postcard).
#[derive(Clone, Copy)]
pub(super) enum Layout {
    Bool,
    U8,
    I8,
    /// Any wider unsigned number, or an enum that has no fields.
    Unsigned,
    I32,
    F32,
    Text,
    Bytes,
    /// A slot and a generation.
    Handle,
    Maybe(&'static Layout),
    List(&'static Layout),
    Array(usize, &'static Layout),
    Pair(&'static [Layout; 2]),
    Struct(&'static [Layout]),
    /// The fields of each variant.
    Enum(&'static [&'static [Layout]]),
}

const VECTOR: Layout = Array(3, &F32);
const CORNERS: Layout = Array(8, &VECTOR);
pub(super) const BLOCKS: Layout = List(&CORNERS);
const NAMES: Layout = List(&Text);

#[rustfmt::skip]
pub(super) const TABLES: Layout = Struct(&[
    // Weapons.
    List(&Maybe(&Struct(&[
        U8, Text, Text, Text, F32, Unsigned, I32, I32, I32, I32,
        I32, I32, I32, I32, I32, I32, I32, U8, I32, I32,
        Text, I32, Bool, VECTOR, VECTOR, VECTOR, Array(2, &F32), F32, I32, Maybe(&U8),
    ]))),
    // Humans.
    List(&Maybe(&Struct(&[U8, Text, Unsigned, I32, U8, I32, Array(2, &U8), U8, U8]))),
    // Scopes.
    List(&Maybe(&Struct(&[U8, Text, F32, F32, U8, Bool, I32, F32, Bool, F32, F32, F32, I32, I32, F32, F32, F32, F32]))),
    // Props.
    List(&Maybe(&Struct(&[U8, Text, Text, Text, I32, I32, Text, I32]))),
    // AI levels.
    List(&Maybe(&Struct(&[U8, I32, I32, I32, I32]))),
    // Bullets.
    List(&Maybe(&Struct(&[U8, Text, Text, Text, F32]))),
    // Bodies.
    List(&Maybe(&Struct(&[U8, Text, Text]))),
    // Skins.
    List(&Maybe(&Struct(&[U8, Text]))),
    // Missions.
    List(&Maybe(&Struct(&[U8, Text, Text, Text, Text, Bool, Bool]))),
]);

const ORDERS: Layout = Struct(&[Unsigned, Array(2, &I8)]);

#[rustfmt::skip]
const ARMS: Layout = Struct(&[
    Array(2, &Maybe(&Handle)), U8, Array(2, &Array(2, &I32)), Unsigned, Unsigned, Unsigned, Unsigned, U8, I32, I32,
    I32, Bool, Bool, Maybe(&Unsigned),
]);

const ANIMATION: Layout = Struct(&[F32, Enum(&[&[], &[U8], &[U8]]), Unsigned, Unsigned, F32, Bool]);

#[rustfmt::skip]
const MIND: Layout = Struct(&[
    Unsigned, U8, Unsigned, F32, F32, Maybe(&Handle), Bool, Unsigned, Unsigned, VECTOR,
    VECTOR, Maybe(&F32), Maybe(&Unsigned), Unsigned, VECTOR, F32, Maybe(&Handle), Unsigned, Bool, Bool,
    Bool,
]);

#[rustfmt::skip]
const HUMAN: Layout = Struct(&[
    I8, Unsigned, I8, I8, Maybe(&Unsigned), I32, VECTOR, VECTOR, F32, F32,
    ORDERS, ORDERS, Bool, Bool, U8, Maybe(&Struct(&[Unsigned, U8])), Bool, F32, Unsigned, F32,
    F32, ARMS, ANIMATION, MIND, Bytes,
]);

const STATISTICS: Layout = Struct(&[Unsigned, F32, Unsigned, Unsigned]);
const PLAYER: Layout = Struct(&[Handle, F32, F32, Bool, Bool, Unsigned, STATISTICS, F32, Bool]);
const WEAPON: Layout = Struct(&[U8, I32, I32, Maybe(&Struct(&[VECTOR, VECTOR, F32, Bool]))]);
const PROP: Layout = Struct(&[U8, I8, I32, VECTOR, F32, F32, F32, I32, Struct(&[I32, VECTOR, F32, F32])]);
const BULLET: Layout =
    Struct(&[VECTOR, VECTOR, F32, F32, Handle, I8, U8, U8, U8, I32, I32, F32, Maybe(&Handle)]);
const GRENADE: Layout = Struct(&[VECTOR, VECTOR, F32, Handle, I8, U8]);
const POINT: Layout = Struct(&[VECTOR, F32, I8, I8, I8, I8]);
const DICE: Layout = Enum(&[&[Unsigned], &[], &[], &[], &[]]);

#[rustfmt::skip]
const SOUND_KIND: Layout = Enum(&[
    &[U8, Maybe(&Unsigned)], &[], &[Unsigned], &[], &[U8], &[VECTOR], &[], &[], &[Unsigned], &[], &[], &[],
]);

macro_rules! pool {
    ($item:expr) => {
        Struct(&[List(&Struct(&[Unsigned, Maybe(&$item)])), Unsigned])
    };
}

pub(super) const STATE: Layout = Struct(&[
    Unsigned,                                              // play
    Bool,                                                  // classic
    Bool,                                                  // extra collision
    Struct(&[U8, U8, U8]),                                 // add-on prop
    Struct(&[I8, I8, VECTOR, F32]),                        // start
    Unsigned,                                              // tick
    Unsigned,                                              // status
    Maybe(&Unsigned),                                      // ended at
    Struct(&[DICE, Array(2, &Unsigned), Unsigned, Bytes]), // dice
    Struct(&[Bool, Bool, Bool, Bool, Maybe(&Handle)]),     // switches
    List(&Maybe(&PLAYER)),
    pool!(HUMAN),
    pool!(WEAPON),
    pool!(PROP),
    pool!(BULLET),
    pool!(GRENADE),
    List(&POINT),
    List(&Pair(&[I8, Handle])),               // named props
    Array(3, &Struct(&[I8, Unsigned, Bool])), // event lines
    Maybe(&Struct(&[U8, U8])),                // message
    List(&Struct(&[SOUND_KIND, VECTOR, I8])), // sounds
    List(&Bytes),                             // states of game rules
]);

const PLACE: Layout = Enum(&[&[VECTOR], &[], &[], &[], &[I8], &[I8], &[Unsigned]]);
const THING: Layout = Enum(&[&[Handle], &[Handle], &[Handle], &[Handle], &[Unsigned], &[Unsigned]]);
const TARGET: Layout = Enum(&[&[], &[], &[I8], &[I8], &[], &[I8], &[], &[U8], &[], &[], &[Unsigned], &[]]);
const TRIGGER: Layout =
    Enum(&[&[], &[], &[Text], &[Text], &[Text], &[Text], &[I8], &[I8], &[I8], &[F32], &[F32], &[]]);

const OPERATOR: Layout = Enum(&[
    &[F32, F32, Bool],                     // straight
    &[PLACE, F32],                         // turn
    &[List(&VECTOR), F32, Unsigned, Bool], // path
    &[VECTOR],                             // jump pad
    &[VECTOR, F32],                        // wind
    &[VECTOR],                             // gravity
    &[PLACE, F32, F32],                    // magnet
    &[PLACE, F32, F32, F32],               // spring
    &[PLACE, Maybe(&F32)],                 // warp
    &[Text, List(&F32)],                   // plugin
]);

const ZONE: Layout = Struct(&[VECTOR, VECTOR]);
const TASK: Layout = Struct(&[Text, NAMES, List(&TARGET), Maybe(&Text), TRIGGER, TRIGGER, Bool, Bool]);
const PLAN: Layout = Struct(&[List(&Pair(&[Text, ZONE])), List(&Pair(&[Text, OPERATOR])), List(&TASK)]);
const SWITCH: Layout = Struct(&[Maybe(&Unsigned), Bool, Array(2, &Bool)]);
const BOND: Layout =
    Struct(&[THING, Unsigned, Unsigned, Unsigned, VECTOR, Bool, Array(8, &Array(4, &Unsigned))]);
const BODY: Layout = Struct(&[THING, Struct(&[VECTOR, VECTOR, F32, F32, Bool]), VECTOR, Bool]);
const CRYSTAL: Layout = Struct(&[VECTOR, VECTOR, F32]);

pub(super) const OPERATORS: Layout =
    Struct(&[PLAN, Struct(&[List(&SWITCH), List(&BOND), List(&BODY), List(&CRYSTAL), Array(4, &Unsigned)])]);

const COMMAND: Layout = Enum(&[
    &[Unsigned, Unsigned],                    // cheat
    &[Unsigned, Unsigned],                    // teleport
    &[Unsigned, Unsigned],                    // take over
    &[Unsigned],                              // kill
    &[Unsigned],                              // treat
    &[Maybe(&Unsigned)],                      // no damage
    &[],                                      // revive
    &[Unsigned],                              // delete human
    &[Unsigned],                              // delete weapon
    &[U8, VECTOR, F32],                       // new prop
    &[Unsigned],                              // break prop
    &[Unsigned],                              // delete prop
    &[],                                      // toggle friendly fire
    &[Unsigned],                              // toggle autopilot
    &[],                                      // toggle AI
    &[],                                      // toggle peace
    &[],                                      // alert
    &[Maybe(&U8)],                            // AI level
    &[],                                      // toggle events
    &[U8],                                    // skip event
    &[Unsigned],                              // join
    &[Unsigned, Bool],                        // leave
    &[U8, I8, VECTOR, F32, Maybe(&Unsigned)], // spawn
    &[Unsigned, VECTOR, F32],                 // respawn
    &[Unsigned, VECTOR],                      // place
    &[Unsigned, VECTOR],                      // push
    &[Unsigned, I32],                         // set hit points
    &[Unsigned, I8],                          // set team
    &[Unsigned, U8, U8, Unsigned],            // give weapon
    &[U8, Unsigned, VECTOR, F32],             // new pickup
    &[U8],                                    // show message
    &[Unsigned],                              // end
    &[Unsigned, CORNERS],                     // set block
    &[Unsigned],                              // remove block
    &[Text],                                  // override tables
    &[Text, Maybe(&THING)],                   // attach
    &[Text, Maybe(&THING)],                   // detach
]);

const PLAYER_INPUT: Layout = Struct(&[Unsigned, Array(2, &I8), Array(2, &F32), Maybe(&F32), Maybe(&F32)]);
pub(super) const INPUTS: Layout = Struct(&[List(&PLAYER_INPUT), List(&COMMAND)]);
pub(super) const SETUP: Layout = Struct(&[DICE, Bool, Bool, Unsigned, Unsigned]);

const RUN: Layout = Struct(&[
    Text,                                              // seed
    Bool,                                              // allows retries
    U8,                                                // depth
    Unsigned,                                          // stage
    I32,                                               // hit points
    Array(2, &Struct(&[U8, Unsigned])),                // arms
    List(&Unsigned),                                   // upgrades
    List(&Unsigned),                                   // known colours
    List(&Pair(&[Unsigned, U8])),                      // pack
    Struct(&[Unsigned, Unsigned, Unsigned, Unsigned]), // tally
]);

pub(super) const PROGRESS: Layout = Struct(&[
    RUN,
    Unsigned,               // hash of the floor
    Struct(&[List(&Bool)]), // chart
    List(&Unsigned),        // items taken
    List(&COMMAND),
    Array(2, &Unsigned), // spells
    Bool,                // has insight
]);
