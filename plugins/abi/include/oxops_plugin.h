// The plugin interface of oxops. Generated from the crate oxops-plugin-abi: do not edit.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// Define `const OxopsEntry oxops_entry` in a shared library. Wherever an item does not say otherwise:
// - A pointer is never null, and is good only until the call that it was passed to returns.
// - A struct with a `context` is a set of callbacks. Each takes that context first, and is called on the
//   thread that the struct was handed to.
// - Functions that take `plugin` may be called on any thread, and on several at once. Functions that take
//   `device` are called only on the thread that opened it.
// - Nothing unwinds or jumps across the boundary. A plugin that cannot go on calls the host's `fail`.
// - A function that takes `error` and does not succeed writes why there, as text for the user.
// - A table carries only the numbers and bits that were declared with it, whatever the minor version.
// Comments leave out the prefixes `Oxops` and `OXOPS_`.

#ifndef OXOPS_PLUGIN_H
#define OXOPS_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- entry ---- */

// The major version of this interface. A plugin with another is refused.
#define OXOPS_MAJOR 1u
// The minor version, which grows when tables are added. A plugin with any other loads.
#define OXOPS_MINOR 2u
// Levels for `Host::log`: something that the user should mend,
#define OXOPS_LOG_WARN 0u
// something that they may like to know,
#define OXOPS_LOG_INFO 1u
// and something for the plugin's author.
#define OXOPS_LOG_DEBUG 2u

// Borrowed bytes. Text is UTF-8, with no terminator.
typedef struct OxopsBytes OxopsBytes;
struct OxopsBytes {
    // The first byte. It may be null if there are none.
    const uint8_t *data;
    // How many they are.
    size_t len;
};

// Bytes that the host owns and the plugin may change.
typedef struct OxopsBuffer OxopsBuffer;
struct OxopsBuffer {
    // The first byte. It is not aligned, and moves when the buffer is resized.
    uint8_t *data;
    // How many they are.
    size_t len;
    // The host's.
    void *context;
    // Sets the length, adding zeros. Past the host's limit it changes nothing and returns false.
    bool (*resize)(OxopsBuffer *buffer, size_t len);
};

// The host, as one instance of a plugin sees it. It lasts until `Instance::destroy` returns, and may be
// called on any thread.
typedef struct OxopsHost OxopsHost;
struct OxopsHost {
    // The host's minor version.
    uint32_t minor;
    // The host's.
    void *context;
    // Writes a line to the log.
    void (*log)(void *context, uint32_t level, OxopsBytes text);
    // Gives item `index` of a key in `[plugin.ID]` as text, or returns false if there is none. A value
    // that is not a list is item 0. The text lasts as long as the host. Ask during `create`: the user
    // is warned of keys that were not asked for by then.
    bool (*setting)(void *context, OxopsBytes key, size_t index, OxopsBytes *value);
    // Switches the plugin off. The results of calls in progress are ignored, and the host starts no
    // others but `close` and `destroy`. A device that a call in progress says it has opened is closed.
    void (*fail)(void *context, OxopsBytes reason);
    // A table of the host's, or null if it has none of that name. None is defined yet.
    const void *(*table)(void *context, OxopsBytes name);
};

// A running plugin.
typedef struct OxopsInstance OxopsInstance;
struct OxopsInstance {
    // The plugin's own, handed to each of its functions. It may be null.
    void *plugin;
    // The table of that name, or null if it offers none. A table lasts as long as the instance, begins
    // with its own size, and has no null function.
    const void *(*table)(void *plugin, OxopsBytes name);
    // The last call, after every device is closed. It may be null.
    void (*destroy)(void *plugin);
};

// What a plugin says of itself, in static text.
typedef struct OxopsDescriptor OxopsDescriptor;
struct OxopsDescriptor {
    // 1 to 64 small letters, digits and underscores. The id `x` belongs in the library `oxops_x`.
    OxopsBytes id;
    // Its own version. Replays and servers compare it, if the plugin changes play.
    OxopsBytes version;
    // One line for the options screen.
    OxopsBytes about;
};

// The type of `oxops_entry`. The host reads the version and the size before anything else.
typedef struct OxopsEntry OxopsEntry;
struct OxopsEntry {
    // `MAJOR`.
    uint32_t major;
    // `MINOR`.
    uint32_t minor;
    // The size of this struct.
    size_t size;
    // Who it is.
    OxopsDescriptor descriptor;
    // Starts an instance, of which there may be several. `instance` begins as zeros.
    bool (*create)(const OxopsHost *host, OxopsInstance *instance, OxopsBuffer *error);
};

/* ---- world ---- */

// In place of the slot of a human, or of a player's number.
#define OXOPS_NOBODY 4294967295u
// How a mission stands: undecided,
#define OXOPS_STATUS_PLAYING 0u
// won,
#define OXOPS_STATUS_COMPLETE 1u
// or lost.
#define OXOPS_STATUS_FAILED 2u
// Bits of `Human::flags`: it is a zombie,
#define OXOPS_HUMAN_ZOMBIE 1u
// it is in the air,
#define OXOPS_HUMAN_AIRBORNE 2u
// it is reloading,
#define OXOPS_HUMAN_RELOADING 4u
// it is changing weapons,
#define OXOPS_HUMAN_BUSY 8u
// it looks through a scope,
#define OXOPS_HUMAN_ZOOMED 16u
// it has been told not to fight,
#define OXOPS_HUMAN_PEACEFUL 32u
// the classic AI has it alerted or fighting,
#define OXOPS_HUMAN_ALERT 64u
// the mission has it follow someone, throw a grenade, or run on under fire.
#define OXOPS_HUMAN_ON_ERRAND 128u
// Kinds of `Event`: one that this revision cannot describe, and that should be skipped;
#define OXOPS_EVENT_OTHER 0u
// `human` fired `weapon`, standing at `position`;
#define OXOPS_EVENT_SHOT 1u
// `human` took `damage` at `position` from `by`, with `weapon`;
#define OXOPS_EVENT_WOUND 2u
// `human` lost its last hit point to `by`, with `weapon`;
#define OXOPS_EVENT_KILL 3u
// a grenade went off at `position`;
#define OXOPS_EVENT_EXPLOSION 4u
// `human` picked up `weapon`.
#define OXOPS_EVENT_PICKUP 5u
// Kinds of `Command`: give `human` `amount` hit points in all, or kill it if that is not positive;
#define OXOPS_COMMAND_SET_HP 0u
// move `human` to the team `team`;
#define OXOPS_COMMAND_SET_TEAM 1u
// replace what `human` has in hand with the weapon `row` and `amount` rounds;
#define OXOPS_COMMAND_GIVE_WEAPON 2u
// the same for its other slot;
#define OXOPS_COMMAND_GIVE_SPARE 3u
// move `human` to `vector`, without regard to walls;
#define OXOPS_COMMAND_PLACE 4u
// add `vector` to the velocity of `human`;
#define OXOPS_COMMAND_PUSH 5u
// make `human` as new, at `vector` and `yaw`;
#define OXOPS_COMMAND_RESPAWN 6u
// add a human of the kind `row` to `team`, at `vector` and `yaw`;
#define OXOPS_COMMAND_SPAWN 7u
// drop the weapon `row` with `amount` rounds, from `vector` and `yaw`;
#define OXOPS_COMMAND_DROP_PICKUP 8u
// show the mission's message `row`;
#define OXOPS_COMMAND_SHOW_MESSAGE 9u
// win the mission;
#define OXOPS_COMMAND_COMPLETE 10u
// lose it;
#define OXOPS_COMMAND_FAIL 11u
// attach the mission's task `name` to `human`, or with `NOBODY` to the task's own targets;
#define OXOPS_COMMAND_ATTACH 12u
// detach it likewise.
#define OXOPS_COMMAND_DETACH 13u

// A place or a direction. Y is up, and a human is 20 units tall. Angles are radians: yaw 0 faces +Z and
// grows towards +X, and positive pitch looks up.
typedef struct OxopsVec3 OxopsVec3;
struct OxopsVec3 {
    // East.
    float x;
    // Up.
    float y;
    // North.
    float z;
};

// What is in one of a human's two slots.
typedef struct OxopsWeapon OxopsWeapon;
struct OxopsWeapon {
    // Its row in the table of weapons; 0 for none.
    uint32_t kind;
    // Rounds in the magazine.
    int32_t loaded;
    // Rounds besides those.
    int32_t reserve;
};

// A row of the table of weapons.
typedef struct OxopsWeaponKind OxopsWeaponKind;
struct OxopsWeaponKind {
    // As on the HUD. It lasts as long as the `World`.
    OxopsBytes name;
    // Hit points that one bullet takes.
    int32_t damage;
    // Bullets in a shot.
    int32_t pellets;
    // Rounds in a full magazine; 0 for what is only carried, such as the case.
    int32_t magazine;
    // Ticks from shot to shot.
    int32_t fire_interval;
    // The most shots for one pull of the trigger; 0 for no limit.
    int32_t shots_per_press;
    // Units a tick.
    float bullet_speed;
    // Whether it has a scope.
    bool has_scope;
    // Whether it is thrown.
    bool is_grenade;
};

// A human, living or dead.
typedef struct OxopsHuman OxopsHuman;
struct OxopsHuman {
    // Where it is in the world's pool, which is how everything here names it.
    uint32_t slot;
    // The number of its player, or `NOBODY`.
    uint32_t player;
    // Its row in the table of humans.
    int32_t kind;
    // The same number is a friend, any other an enemy.
    int32_t team;
    // Hit points. It is alive while they are above 0.
    int32_t hp;
    // Those that its kind starts with.
    int32_t full_hp;
    // `HUMAN_` bits.
    uint32_t flags;
    // Its row in the table of AI levels. Higher is better.
    uint32_t ai_level;
    // The point between the feet. The eyes are 19 above.
    OxopsVec3 position;
    // Units a tick.
    OxopsVec3 velocity;
    // The way it faces. It is never wrapped.
    float yaw;
    // The elevation of its aim.
    float pitch;
    // How far to either side movement, wounds and recoil may throw its next shot.
    float spread;
    // The weapon in hand.
    OxopsWeapon weapon;
    // The other one.
    OxopsWeapon spare;
};

// A player and their score.
typedef struct OxopsPlayer OxopsPlayer;
struct OxopsPlayer {
    // The slot of their human.
    uint32_t human;
    // Shots fired.
    uint32_t shots;
    // Shots that hit. Pellets count in part.
    float hits;
    // Hits to the head.
    uint32_t headshots;
    // Kills.
    uint32_t kills;
};

// Something that happened in this tick.
typedef struct OxopsEvent OxopsEvent;
struct OxopsEvent {
    // An `EVENT_` number, which says what the rest means.
    uint32_t kind;
    // A slot, or `NOBODY`.
    uint32_t human;
    // Likewise.
    uint32_t by;
    // A kind of weapon; 0 for none.
    uint32_t weapon;
    // Hit points.
    int32_t damage;
    // Whether a bullet hit the head.
    bool is_headshot;
    // Where.
    OxopsVec3 position;
};

// Where a ray met a wall.
typedef struct OxopsHit OxopsHit;
struct OxopsHit {
    // How far along the ray.
    float distance;
    // The wall's outward unit normal.
    OxopsVec3 normal;
};

// A world, to read. The functions that fill something in return false, and leave it, if there is none.
typedef struct OxopsWorld OxopsWorld;
struct OxopsWorld {
    // The host's.
    void *context;
    // The number of ticks of 30 ms that have run to their end.
    uint32_t tick;
    // A `STATUS_` number.
    uint32_t status;
    // Every human's slot is below this.
    uint32_t human_slots;
    // The human in a slot.
    bool (*human)(void *context, uint32_t slot, OxopsHuman *human);
    // A player by number, from 0.
    bool (*player)(void *context, uint32_t number, OxopsPlayer *player);
    // The events of the latest tick so far, in order, from 0.
    bool (*event)(void *context, uint32_t index, OxopsEvent *event);
    // A row of the table of weapons.
    bool (*weapon_kind)(void *context, uint32_t kind, OxopsWeaponKind *row);
    // The first wall between two points.
    bool (*cast)(void *context, OxopsVec3 from, OxopsVec3 to, OxopsHit *hit);
    // Whether a point is inside a block.
    bool (*is_solid)(void *context, OxopsVec3 point);
    // The sine. Unlike the platform's it is the same everywhere, as replays and servers need.
    float (*sin)(float angle);
    // The cosine, likewise.
    float (*cos)(float angle);
    // The angle of the point (x, y), likewise.
    float (*atan2)(float y, float x);
};

// A change to a world. One that cannot be carried out does nothing.
typedef struct OxopsCommand OxopsCommand;
struct OxopsCommand {
    // A `COMMAND_` number, which says what the rest means.
    uint32_t kind;
    // A slot.
    uint32_t human;
    // A row of some table.
    uint32_t row;
    // A team, from -128 to 127.
    int32_t team;
    // Hit points or rounds.
    int32_t amount;
    // A place or a velocity.
    OxopsVec3 vector;
    // A way to face.
    float yaw;
    // The name of a task. Only the kinds that speak of it read it.
    OxopsBytes name;
};

// Takes commands, which run in order after the call has returned.
typedef struct OxopsCommands OxopsCommands;
struct OxopsCommands {
    // The host's.
    void *context;
    // Adds one. Giving more than 65536 in a tick, or 1000 for a console command, switches the plugin off.
    void (*push)(void *context, const OxopsCommand *command);
};

/* ---- play ---- */

// The name of `RulesTable`.
#define OXOPS_RULES_TABLE "oxops.rules/1"
// The name of `AiTable`.
#define OXOPS_AI_TABLE "oxops.ai/1"
// The name of `DiceTable`.
#define OXOPS_DICE_TABLE "oxops.dice/1"
// Bits for `Agent::press`: run forward,
#define OXOPS_KEY_FORWARD 1u
// backward,
#define OXOPS_KEY_BACK 2u
// to the left,
#define OXOPS_KEY_LEFT 4u
// to the right;
#define OXOPS_KEY_RIGHT 8u
// walk forward, unheard;
#define OXOPS_KEY_WALK 16u
// jump.
#define OXOPS_KEY_JUMP 32u
// Actions for `Agent::act`: pull the trigger,
#define OXOPS_ACTION_FIRE 0u
// reload,
#define OXOPS_ACTION_RELOAD 1u
// take the other slot in hand,
#define OXOPS_ACTION_SWITCH 2u
// change the fire mode,
#define OXOPS_ACTION_CHANGE_MODE 3u
// drop the weapon in hand,
#define OXOPS_ACTION_DROP 4u
// zoom in or out.
#define OXOPS_ACTION_ZOOM 5u

// A game rule.
//
// Whatever changes play must act on its arguments and its settings alone, or replays and servers will
// disagree. What it must remember goes in `state`: at most 1 MiB, which the world keeps, saves and hashes.
// It may come from somebody else's file, so check what you read from it.
typedef struct OxopsRulesTable OxopsRulesTable;
struct OxopsRulesTable {
    // The size of this struct.
    size_t size;
    // Called near the end of every tick. `state` starts empty.
    void (*tick)(void *plugin, const OxopsWorld *world, OxopsBuffer *state, const OxopsCommands *commands);
};

// One human's controls, for one tick. It can do only what a player could.
typedef struct OxopsAgent OxopsAgent;
struct OxopsAgent {
    // The host's.
    void *context;
    // The slot of the human.
    uint32_t slot;
    // Holds `KEY_` bits in the next move.
    void (*press)(void *context, uint32_t keys);
    // Turns right and up, at once.
    void (*turn)(void *context, float yaw, float pitch);
    // Tries an `ACTION_`, and tells whether it was carried out.
    bool (*act)(void *context, uint32_t action);
    // A number below `n` by the world's dice, or 0 if there is none.
    uint32_t (*roll)(void *context, uint32_t n);
    // Gives the yaw that the last unnoticed hit came from, if there is one. Asking counts as noticing.
    bool (*take_hit)(void *context, float *yaw);
    // Whether an alarming sound of the last tick reaches the human.
    bool (*hears)(void *context);
    // Lets the classic AI play this tick, which is how to follow the mission's paths.
    void (*classic)(void *context);
};

// Drives the humans that no player does. What `RulesTable` says of determinism holds here too.
typedef struct OxopsAiTable OxopsAiTable;
struct OxopsAiTable {
    // The size of this struct.
    size_t size;
    // Whether it wants a team. The first plugin that does gets it. The answer never changes.
    bool (*drives)(void *plugin, int32_t team);
    // Decides one tick of one living human. `state` is that human's, and starts empty.
    void (*think)(void *plugin, const OxopsWorld *world, const OxopsAgent *agent, OxopsBuffer *state);
};

// Replaces the world's dice. What `RulesTable` says of determinism holds here too.
typedef struct OxopsDiceTable OxopsDiceTable;
struct OxopsDiceTable {
    // The size of this struct.
    size_t size;
    // Draws a number below `n`, which is at least 1. `state` starts as the seed: 8 bytes, lowest first.
    uint32_t (*roll)(void *plugin, OxopsBuffer *state, uint32_t tick, uint32_t n);
};

/* ---- interface ---- */

// The name of `HudTable`.
#define OXOPS_HUD_TABLE "oxops.hud/1"
// The name of `ConsoleTable`.
#define OXOPS_CONSOLE_TABLE "oxops.console/1"
// What a text's x stands for: its left edge,
#define OXOPS_ALIGN_LEFT 0u
// its centre,
#define OXOPS_ALIGN_CENTRE 1u
// or its right edge.
#define OXOPS_ALIGN_RIGHT 2u

// The screen, in pixels from the top left. Colours are 0xRRGGBBAA. Drawing more than 65536 shapes and
// bytes of text in a frame switches the plugin off.
typedef struct OxopsCanvas OxopsCanvas;
struct OxopsCanvas {
    // The host's.
    void *context;
    // Pixels across.
    float width;
    // Pixels down.
    float height;
    // Fills a rectangle.
    void (*fill)(void *context, float x, float y, float width, float height, uint32_t colour);
    // Draws a line.
    void (*line)(void *context, float x0, float y0, float x1, float y1, float width, uint32_t colour);
    // Fills a circle.
    void (*disc)(void *context, float x, float y, float radius, uint32_t colour);
    // Writes text, `size` pixels high, with its top at y. Returns its width.
    float (*text)(void *context, float x, float y, float size, uint32_t align, uint32_t colour, OxopsBytes text);
};

// Draws over the HUD.
typedef struct OxopsHudTable OxopsHudTable;
struct OxopsHudTable {
    // The size of this struct.
    size_t size;
    // Called once a frame, which may be several times in a tick or not at all.
    void (*draw)(void *plugin, const OxopsWorld *world, uint32_t player, const OxopsCanvas *canvas);
};

// Adds commands to the console.
typedef struct OxopsConsoleTable OxopsConsoleTable;
struct OxopsConsoleTable {
    // The size of this struct.
    size_t size;
    // Writes the name of command `index`, or returns false if there are no more. A name is formed like an
    // id, and a plugin has at most 256.
    bool (*name)(void *plugin, uint32_t index, OxopsBuffer *name);
    // Runs one, with the rest of the line. What it writes to `answer` is shown.
    void (*run)(void *plugin, OxopsBytes name, OxopsBytes arguments, const OxopsWorld *world, const OxopsCommands *commands, OxopsBuffer *answer);
};

/* ---- devices ---- */

// The name of `AudioTable`.
#define OXOPS_AUDIO_TABLE "oxops.audio/1"
// The name of `InputTable`.
#define OXOPS_INPUT_TABLE "oxops.input/1"
// The name of `FilesTable`.
#define OXOPS_FILES_TABLE "oxops.files/1"
// Kinds of `PadEvent`: it was plugged in, and `code` is its lettering: Xbox, PlayStation or Nintendo,
// from 0;
#define OXOPS_PAD_CONNECTED 0u
// it was unplugged;
#define OXOPS_PAD_DISCONNECTED 1u
// the button `code` went down (`value` is 1) or up (0). From 0: south, east, west, north, left and
// right shoulder, left and right stick, select, start, guide, and the cross's up, down, left and right;
#define OXOPS_PAD_BUTTON 2u
// the axis `code` moved to `value`. From 0: the left stick's X and Y, the right's (-1 to 1, growing
// rightwards and upwards), and the left and right trigger (0 to 1).
#define OXOPS_PAD_AXIS 3u
// Results of `FilesTable`: success,
#define OXOPS_FILE_OK 0u
// nothing has that name,
#define OXOPS_FILE_NOT_FOUND 1u
// a file was wanted and it is a folder,
#define OXOPS_FILE_NOT_A_FILE 2u
// it is longer than the limit,
#define OXOPS_FILE_TOO_LARGE 3u
// or any other failure.
#define OXOPS_FILE_FAILED 4u

// The mixer. The plugin may copy this, keep it and use it on any one thread at a time, until it releases it.
typedef struct OxopsSource OxopsSource;
struct OxopsSource {
    // The host's.
    void *context;
    // Writes the next `frames` pairs of samples, left then right, from -1 to 1. It never waits.
    void (*fill)(void *context, float *samples, size_t frames);
    // Gives it back. Call this once, even if `open` fails. It works until then, but `plugins check` fails a
    // plugin that keeps it past `close`.
    void (*release)(void *context);
};

// A sound output, for `audio.backend`.
typedef struct OxopsAudioTable OxopsAudioTable;
struct OxopsAudioTable {
    // The size of this struct.
    size_t size;
    // Starts to pull from `source`. `rate` holds the frames a second that the host would like, and gets
    // those that it will have: 8000 to 384000.
    bool (*open)(void *plugin, const OxopsSource *source, void **device, uint32_t *rate, OxopsBuffer *error);
    // Whether the device has gone. The host then closes it and opens another.
    bool (*is_lost)(void *device);
    // The last call for a device.
    void (*close)(void *device);
};

// Something that happened to a pad.
typedef struct OxopsPadEvent OxopsPadEvent;
struct OxopsPadEvent {
    // A `PAD_` number, which says what the rest means.
    uint32_t kind;
    // Which pad. The plugin chooses the number, below 65536.
    uint32_t pad;
    // A lettering, a button or an axis.
    uint32_t code;
    // Its position.
    float value;
};

// Gamepads, or anything that can pose as one. They join those of `input.gamepad`.
typedef struct OxopsInputTable OxopsInputTable;
struct OxopsInputTable {
    // The size of this struct.
    size_t size;
    // Starts to watch for pads.
    bool (*open)(void *plugin, void **device, OxopsBuffer *error);
    // Gives the next event, or returns false if there is none just now. It never waits. Giving more than
    // 4096 without a pause switches the plugin off.
    bool (*poll)(void *device, OxopsPadEvent *event);
    // Runs a pad's heavy and light motor, from 0 to 1, in place of any rumble in progress.
    void (*rumble)(void *device, uint32_t pad, float heavy, float light, uint32_t milliseconds);
    // The last call for a device.
    void (*close)(void *device);
};

// Takes the names in a folder.
typedef struct OxopsListing OxopsListing;
struct OxopsListing {
    // The host's.
    void *context;
    // Adds one, in any order.
    void (*add)(void *context, OxopsBytes name, bool is_folder);
};

// Game data, laid out like a game folder, which is searched before the game's own. Paths are relative,
// separated by `/` and spelt as `list` gave them. The empty path is the top.
typedef struct OxopsFilesTable OxopsFilesTable;
struct OxopsFilesTable {
    // The size of this struct.
    size_t size;
    // Writes a whole file of at most `limit` bytes to `content`. Returns a `FILE_` number.
    uint32_t (*read)(void *plugin, OxopsBytes path, uint64_t limit, OxopsBuffer *content, OxopsBuffer *error);
    // Names what lies directly in a folder. Returns a `FILE_` number.
    uint32_t (*list)(void *plugin, OxopsBytes folder, const OxopsListing *listing, OxopsBuffer *error);
};

/* ---- graphics ---- */

// The name of `GraphicsTable`.
#define OXOPS_GRAPHICS_TABLE "oxops.graphics/1"
// Results of `GraphicsTable`: success,
#define OXOPS_GRAPHICS_OK 0u
// the renderer cannot start here,
#define OXOPS_GRAPHICS_UNAVAILABLE 1u
// it has no room,
#define OXOPS_GRAPHICS_OUT_OF_MEMORY 2u
// its device is gone, with all resources,
#define OXOPS_GRAPHICS_DEVICE_LOST 3u
// or any other failure.
#define OXOPS_GRAPHICS_FAILED 4u
// Kinds of resource: a mesh,
#define OXOPS_RESOURCE_MESH 0u
// a texture or a target,
#define OXOPS_RESOURCE_TEXTURE 1u
// a pipeline.
#define OXOPS_RESOURCE_PIPELINE 2u

// The extent of a picture.
typedef struct OxopsSize OxopsSize;
struct OxopsSize {
    // Pixels across.
    uint32_t width;
    // Pixels down.
    uint32_t height;
};

// Some pixels, from the top left.
typedef struct OxopsRect OxopsRect;
struct OxopsRect {
    // The left edge.
    uint32_t x;
    // The top edge.
    uint32_t y;
    // Its extent.
    OxopsSize size;
};

// A corner of a triangle.
typedef struct OxopsVertex OxopsVertex;
struct OxopsVertex {
    // Shader location 0.
    float position[3];
    // Shader location 1.
    float uv[2];
    // Shader location 2: red, green, blue and alpha.
    uint8_t colour[4];
};

// A list of triangles, which face the viewer when they run clockwise.
typedef struct OxopsMesh OxopsMesh;
struct OxopsMesh {
    // The corners.
    const OxopsVertex *vertices;
    // How many they are.
    size_t vertex_count;
    // Three for each triangle.
    const uint32_t *indices;
    // How many they are.
    size_t index_count;
};

// A stack of RGBA8 pictures of one size.
typedef struct OxopsTexture OxopsTexture;
struct OxopsTexture {
    // The size of level 0.
    OxopsSize size;
    // The number of pictures.
    uint32_t layers;
    // The number of mipmap levels.
    uint32_t levels;
    // 0 for the nearest texel, 1 for linear.
    uint32_t filter;
    // 0 to repeat, 1 to clamp.
    uint32_t wrap;
    // All layers of level 0, then all of level 1, and so on; each top row first.
    OxopsBytes rgba;
};

// A field of an instance.
typedef struct OxopsAttribute OxopsAttribute;
struct OxopsAttribute {
    // Its location in the shader.
    uint32_t location;
    // Bytes from the start of the instance.
    uint32_t offset;
    // 0 to 3 for one to four floats, 4 for four bytes that are read as 0 to 1.
    uint32_t format;
};

// A way of drawing triangles.
typedef struct OxopsPipeline OxopsPipeline;
struct OxopsPipeline {
    // A name for messages.
    OxopsBytes label;
    // The shader, for renderers that run them.
    OxopsBytes wgsl;
    // The fields of an instance.
    const OxopsAttribute *attributes;
    // How many they are.
    size_t attribute_count;
    // Bytes from one instance to the next.
    uint32_t instance_stride;
    // What a renderer without shaders draws: 0 world, 1 model, 2 overlay.
    uint32_t kind;
    // 0 ignores depth, 1 tests it, 2 tests and writes it.
    uint32_t depth;
    // 0 blends by alpha, 1 takes colours as multiplied by it already.
    uint32_t blend;
    // 0 draws both sides, 1 only the front.
    uint32_t cull;
};

// A run of draws into one target.
typedef struct OxopsPass OxopsPass;
struct OxopsPass {
    // A target, or 0 for the frame's own.
    uint64_t target;
    // The target's layer.
    uint32_t layer;
    // What is cleared first, within the viewport: 1 for colour, plus 2 for depth.
    uint32_t clear;
    // Red, green, blue and alpha.
    float clear_colour[4];
    // The part of the target that clip space covers.
    OxopsRect viewport;
    // Where its draws begin.
    uint32_t first_draw;
    // How many they are.
    uint32_t draw_count;
};

// Triangles of one mesh, drawn once for each instance.
typedef struct OxopsDraw OxopsDraw;
struct OxopsDraw {
    // How to draw.
    uint64_t pipeline;
    // A mesh, or 0 for the frame's own.
    uint64_t mesh;
    // The texture.
    uint64_t texture;
    // The part of the target that may change.
    OxopsRect scissor;
    // Which of the frame's uniform blocks it uses.
    uint32_t uniforms;
    // Where its indices begin.
    uint32_t first_index;
    // How many they are.
    uint32_t index_count;
    // Where its instances begin, in bytes.
    uint32_t instance_offset;
    // How many they are.
    uint32_t instance_count;
    // Always 0.
    uint32_t reserved;
};

// The uniform block of a draw.
typedef struct OxopsUniforms OxopsUniforms;
struct OxopsUniforms {
    // Takes a position to clip space, where Y is up and depth runs from 0 to 1. Column-major.
    float view_projection[16];
    // The camera's position.
    float eye[4];
    // The colour of the fog.
    float fog_colour[4];
    // The depth at which fog begins, and how fast it grows.
    float fog[2];
    // The viewport's size in pixels.
    float viewport[2];
    // For pipelines that are not plain.
    float extra[36];
};

// Everything needed to draw one picture. The host has checked every index and handle in it.
typedef struct OxopsFrame OxopsFrame;
struct OxopsFrame {
    // The size of the picture.
    OxopsSize size;
    // The most samples a pixel that are wanted.
    uint32_t samples;
    // The most anisotropic filtering that is wanted.
    uint32_t anisotropy;
    // Not 0: presenting should wait for the display.
    uint32_t vsync;
    // The passes, in order.
    const OxopsPass *passes;
    // How many they are.
    size_t pass_count;
    // The draws of all passes.
    const OxopsDraw *draws;
    // How many they are.
    size_t draw_count;
    // The uniform blocks of all draws.
    const OxopsUniforms *uniforms;
    // How many they are.
    size_t uniform_count;
    // The instances of all draws.
    OxopsBytes instances;
    // The mesh that lasts for this frame.
    OxopsMesh mesh;
};

// A window. The plugin may copy this and keep it, on the same thread, until it releases it.
typedef struct OxopsSurface OxopsSurface;
struct OxopsSurface {
    // The host's.
    void *context;
    // Shows an RGBA8 picture, stretched over the window. Returns a `GRAPHICS_` number.
    uint32_t (*show)(void *context, OxopsSize size, OxopsBytes rgba, OxopsBuffer *error);
    // Gives it back. Call this once, even if `open` fails. It works until then, but `plugins check` fails a
    // plugin that keeps it past `close`.
    void (*release)(void *context);
};

// What a renderer can do.
typedef struct OxopsAbilities OxopsAbilities;
struct OxopsAbilities {
    // The greatest width or height of a texture or a target.
    uint32_t max_texture_size;
    // The most layers in one.
    uint32_t max_texture_layers;
    // Whether it runs shaders.
    bool runs_shaders;
    // Whether it draws on the CPU.
    bool is_software;
};

// A renderer, for `graphics.renderer`. Functions that take `error` return a `GRAPHICS_` number. A handle
// is never 0, and is not given out twice. In the crate `oxops-port`, the module `graphics` gives the full
// contract, and `pipelines` what each plain kind of pipeline computes.
typedef struct OxopsGraphicsTable OxopsGraphicsTable;
struct OxopsGraphicsTable {
    // The size of this struct.
    size_t size;
    // Starts a renderer. `surface` is null if there is no window.
    uint32_t (*open)(void *plugin, const OxopsSurface *surface, void **device, OxopsBuffer *error);
    // Says what it can do, and names what it draws with.
    void (*info)(void *device, OxopsAbilities *abilities, OxopsBuffer *name);
    // Copies a mesh.
    uint32_t (*create_mesh)(void *device, const OxopsMesh *mesh, uint64_t *handle, OxopsBuffer *error);
    // Copies a texture.
    uint32_t (*create_texture)(void *device, const OxopsTexture *texture, uint64_t *handle, OxopsBuffer *error);
    // Makes a transparent black texture with a depth buffer, for passes to draw into.
    uint32_t (*create_target)(void *device, OxopsSize size, uint32_t layers, uint32_t samples, uint64_t *handle, OxopsBuffer *error);
    // Replaces part of one layer of a texture that has one level.
    uint32_t (*update_texture)(void *device, uint64_t handle, uint32_t layer, OxopsRect area, OxopsBytes rgba, OxopsBuffer *error);
    // Makes a pipeline.
    uint32_t (*create_pipeline)(void *device, const OxopsPipeline *pipeline, uint64_t *handle, OxopsBuffer *error);
    // Frees a resource of a `RESOURCE_` kind.
    void (*destroy)(void *device, uint32_t kind, uint64_t handle);
    // Draws a frame, and shows it if there is a surface.
    uint32_t (*render)(void *device, const OxopsFrame *frame, OxopsBuffer *error);
    // Gives the last frame, top row first.
    uint32_t (*read_pixels)(void *device, OxopsSize *size, OxopsBuffer *rgba, OxopsBuffer *error);
    // The last call for a device. It frees whatever resources are left.
    void (*close)(void *device);
};

/* ---- operator ---- */

// The name of `OperatorTable`.
#define OXOPS_OPERATOR_TABLE "oxops.operator/1"

// Where something is and how it moves. It says nothing of what that something is.
typedef struct OxopsPose OxopsPose;
struct OxopsPose {
    // A change is a move within this tick, which walls stop.
    OxopsVec3 position;
    // Units a tick. A change lasts, even after the operator is detached.
    OxopsVec3 velocity;
    // The way it faces.
    float yaw;
    // How far it looks up.
    float pitch;
    // Set this to arrive at `position` without crossing the space between.
    bool warped;
};

// One operator's work on one pose.
typedef struct OxopsOperation OxopsOperation;
struct OxopsOperation {
    // The numbers that the mission gave it.
    const float *parameters;
    // How many they are.
    size_t parameter_count;
    // The ticks since it was attached to this pose, from 0.
    uint32_t age;
    // Where the pose was then.
    OxopsVec3 home;
    // Its own to change. It begins as zeros, and the world keeps it.
    uint32_t memory[4];
    // As in `World`.
    float (*sin)(float angle);
    // Likewise.
    float (*cos)(float angle);
    // Likewise.
    float (*atan2)(float y, float x);
};

// An operator, which missions name by the plugin's id. What `RulesTable` says of determinism holds here too.
typedef struct OxopsOperatorTable OxopsOperatorTable;
struct OxopsOperatorTable {
    // The size of this struct.
    size_t size;
    // Changes a pose for one tick, and returns whether its work is finished.
    bool (*apply)(void *plugin, OxopsPose *pose, OxopsOperation *operation);
};

/* ---- logic ---- */

// The name of `LogicTable`.
#define OXOPS_LOGIC_TABLE "oxops.logic/1"
// The name of `WidgetTable`.
#define OXOPS_WIDGET_TABLE "oxops.widget/1"
// What a `Value` is: nothing,
#define OXOPS_VALUE_NONE 0u
// true or false, as 1 or 0 in `whole`,
#define OXOPS_VALUE_FLAG 1u
// `whole`,
#define OXOPS_VALUE_WHOLE 2u
// `number`,
#define OXOPS_VALUE_NUMBER 3u
// the text in `bytes`,
#define OXOPS_VALUE_TEXT 4u
// `point`,
#define OXOPS_VALUE_POINT 5u
// the human in slot `whole`,
#define OXOPS_VALUE_HUMAN 6u
// any other thing, for which `bytes` is a handle that may be compared, kept in a state and given back,
#define OXOPS_VALUE_THING 7u
// `items`,
#define OXOPS_VALUE_LIST 8u
// or `items` that each have a `name`.
#define OXOPS_VALUE_TABLE 9u

// An argument, an answer or an event. Only the fields that its kind names are read. One that the host gives
// lasts until the plugin's next call of the same `Logic`. One that the plugin gives may lie 16 deep, and have
// 65536 parts.
typedef struct OxopsValue OxopsValue;
struct OxopsValue {
    // A `VALUE_`.
    uint32_t kind;
    // A number.
    float number;
    // A whole number.
    int64_t whole;
    // A place or a velocity.
    OxopsVec3 point;
    // Its key in a table, or the parameter that an argument is for. Arguments without one come first, in order.
    OxopsBytes name;
    // A text or a handle.
    OxopsBytes bytes;
    // What a list or a table holds. It may be null if that is nothing.
    const OxopsValue *items;
    // How many they are.
    size_t len;
};

// The queries, events and commands that the manual lists, by their names. Later versions have more of them.
typedef struct OxopsLogic OxopsLogic;
struct OxopsLogic {
    // The host's.
    void *context;
    // Answers a query, or carries out a command at once. If it is refused, the answer is why, as a text.
    bool (*call)(void *context, OxopsBytes word, const OxopsValue *arguments, size_t len, OxopsValue *answer);
    // Gives event `index` of the latest tick, as a table of its fields whose own `name` is the event's, or returns
    // false if there are no more.
    bool (*event)(void *context, uint32_t index, OxopsValue *event);
    // Gives the text that the command `publish` has put under a name, or returns false if there is none.
    bool (*published)(void *context, OxopsBytes name, OxopsBytes *text);
};

// A game rule. What `RulesTable` says of determinism holds here too.
typedef struct OxopsLogicTable OxopsLogicTable;
struct OxopsLogicTable {
    // The size of this struct.
    size_t size;
    // Writes the name of the game mode that it is, which is formed like an id, or returns false if it is a rule
    // for every game. The answer never changes.
    bool (*mode)(void *plugin, OxopsBuffer *name);
    // Called near the end of every tick. `state` starts empty. The callbacks of `world` see what commands have
    // done, but its other fields do not.
    void (*tick)(void *plugin, const OxopsWorld *world, const OxopsLogic *logic, OxopsBuffer *state);
};

// What the player sees in one frame.
typedef struct OxopsScene OxopsScene;
struct OxopsScene {
    // The host's.
    void *context;
    // Where the camera is.
    OxopsVec3 position;
    // The way that it faces.
    float yaw;
    // How far up it looks.
    float pitch;
    // Its vertical field of view.
    float fov;
    // Gives the pixel at which a point appears, which may be off the screen, or returns false if the point is
    // behind the camera.
    bool (*project)(void *context, OxopsVec3 point, float *x, float *y);
    // Stretches a picture over a rectangle, multiplied by a colour, or returns false if it cannot be read. `file` is
    // a PNG or the like, which is read only the first time that its name is used. If it is empty, the name is
    // a path in the game data. A mission may have 256 names.
    bool (*picture)(void *context, OxopsBytes name, OxopsBytes file, float x, float y, float width, float height, uint32_t colour);
};

// Draws over the HUD.
typedef struct OxopsWidgetTable OxopsWidgetTable;
struct OxopsWidgetTable {
    // The size of this struct.
    size_t size;
    // Called once a frame. `logic` refuses commands. Online it knows only what the server has sent: things that
    // are near, scores and what is published, but no events or variables.
    void (*draw)(void *plugin, const OxopsWorld *world, uint32_t player, const OxopsLogic *logic, const OxopsScene *scene, const OxopsCanvas *canvas);
};

/* ---- conveniences ---- */

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
extern const OxopsEntry oxops_entry;

// Initialises `OxopsBytes` from a string literal.
#define OXOPS_TEXT(literal) {(const uint8_t *)(literal), sizeof(literal) - 1}

static inline OxopsBytes oxops_text(const char *text) {
    OxopsBytes bytes = {(const uint8_t *)text, strlen(text)};
    return bytes;
}

static inline bool oxops_is(OxopsBytes bytes, const char *text) {
    return bytes.len == strlen(text) && (bytes.len == 0 || memcmp(bytes.data, text, bytes.len) == 0);
}

// Adds to the end of a buffer, or returns false if the host will not hold that much.
static inline bool oxops_append(OxopsBuffer *buffer, OxopsBytes bytes) {
    if (!buffer->resize(buffer, buffer->len + bytes.len)) return false;
    if (bytes.len > 0) memcpy(buffer->data + buffer->len - bytes.len, bytes.data, bytes.len);
    return true;
}

// Arguments for `Logic::call`. Set `name` afterwards to give one by name.
static inline OxopsValue oxops_value(uint32_t kind) {
    OxopsValue value;
    memset(&value, 0, sizeof value);
    value.kind = kind;
    return value;
}

static inline OxopsValue oxops_whole_value(int64_t whole) {
    OxopsValue value = oxops_value(OXOPS_VALUE_WHOLE);
    value.whole = whole;
    return value;
}

static inline OxopsValue oxops_text_value(const char *text) {
    OxopsValue value = oxops_value(OXOPS_VALUE_TEXT);
    value.bytes = oxops_text(text);
    return value;
}

#ifdef __cplusplus
}
#endif
#endif
