// An oxops plugin in C: a player who has not been hurt for a while heals.
//
//     cc -shared -fPIC -I ../abi/include regen.c -o liboxops_regen.so
//
// On Windows the library is oxops_regen.dll, and the header exports the entry.
//
//     [plugin.regen]
//     delay = 5  # the seconds without a wound before healing starts

#include <stdlib.h>

#include "oxops_plugin.h"

enum { TICK_MS = 30, TICKS_A_HIT_POINT = 4, USUAL_DELAY = 5, MAX_DELAY = 600 };

typedef struct {
    uint32_t delay_ticks;
} Regen;

// The state holds two bytes for each slot, lowest first: the ticks since that human was hurt.
static uint32_t calm_ticks(const OxopsBuffer *state, size_t slot) {
    return state->data[2 * slot] | (uint32_t)state->data[2 * slot + 1] << 8;
}

static void set_calm_ticks(OxopsBuffer *state, size_t slot, uint32_t ticks) {
    state->data[2 * slot] = (uint8_t)ticks;
    state->data[2 * slot + 1] = (uint8_t)(ticks >> 8);
}

static void tick(void *plugin, const OxopsWorld *world, OxopsBuffer *state, const OxopsCommands *commands) {
    const Regen *regen = plugin;
    if (!state->resize(state, 2 * (size_t)world->human_slots)) return;

    OxopsEvent event;
    for (uint32_t index = 0; world->event(world->context, index, &event); index++) {
        if (event.kind == OXOPS_EVENT_WOUND && event.human < world->human_slots) {
            set_calm_ticks(state, event.human, 0);
        }
    }
    bool is_due = world->status == OXOPS_STATUS_PLAYING && world->tick % TICKS_A_HIT_POINT == 0;
    OxopsHuman human;
    for (uint32_t slot = 0; slot < world->human_slots; slot++) {
        if (!world->human(world->context, slot, &human) || human.player == OXOPS_NOBODY) continue;
        if (calm_ticks(state, slot) < regen->delay_ticks) {
            set_calm_ticks(state, slot, calm_ticks(state, slot) + 1);
        } else if (is_due && human.hp > 0 && human.hp < human.full_hp) {
            OxopsCommand heal = {.kind = OXOPS_COMMAND_SET_HP, .human = slot, .amount = human.hp + 1};
            commands->push(commands->context, &heal);
        }
    }
}

static const void *table(void *plugin, OxopsBytes name) {
    static const OxopsRulesTable rules = {.size = sizeof rules, .tick = tick};
    (void)plugin;
    return oxops_is(name, OXOPS_RULES_TABLE) ? &rules : NULL;
}

static bool read_seconds(OxopsBytes text, uint32_t *seconds) {
    *seconds = 0;
    for (size_t at = 0; at < text.len; at++) {
        if (text.data[at] < '0' || text.data[at] > '9' || *seconds > MAX_DELAY) return false;
        *seconds = *seconds * 10 + (uint32_t)(text.data[at] - '0');
    }
    return text.len > 0 && *seconds <= MAX_DELAY;
}

static bool create(const OxopsHost *host, OxopsInstance *instance, OxopsBuffer *error) {
    uint32_t seconds = USUAL_DELAY;
    OxopsBytes text;
    if (host->setting(host->context, oxops_text("delay"), 0, &text) && !read_seconds(text, &seconds)) {
        oxops_append(error, oxops_text("`delay` takes a whole number of seconds, up to 600"));
        return false;
    }
    Regen *regen = malloc(sizeof *regen);
    if (!regen) return false;
    regen->delay_ticks = seconds * 1000 / TICK_MS;
    *instance = (OxopsInstance){.plugin = regen, .table = table, .destroy = free};
    return true;
}

const OxopsEntry oxops_entry = {
    .major = OXOPS_MAJOR,
    .minor = OXOPS_MINOR,
    .size = sizeof(OxopsEntry),
    .descriptor = {OXOPS_TEXT("regen"), OXOPS_TEXT("1.0"), OXOPS_TEXT("Players heal when they are left in peace")},
    .create = create,
};
