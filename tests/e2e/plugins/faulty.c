// A rule that sets the first human's hit points, and is broken in the way that the macros choose.

#include <signal.h>
#include <unistd.h>

#include "oxops_plugin.h"

#ifndef MAJOR
#define MAJOR OXOPS_MAJOR
#endif
#ifndef MINOR
#define MINOR OXOPS_MINOR
#endif
#ifndef ID
#define ID "faulty"
#endif
#ifndef ENTRY_SIZE
#define ENTRY_SIZE sizeof(OxopsEntry)
#endif
#ifndef TABLE_SIZE
#define TABLE_SIZE sizeof(OxopsRulesTable)
#endif
#ifndef TABLE
#define TABLE &rules
#endif
#ifndef TICK
#define TICK tick
#endif
#ifndef CREATE
#define CREATE create
#endif
#ifndef IN_TICK
#define IN_TICK
#endif
#ifndef IN_CREATE
#define IN_CREATE
#endif

int calls;
void absent_function(void);

void tick(void *plugin, const OxopsWorld *world, OxopsBuffer *state, const OxopsCommands *commands) {
    OxopsCommand command = {.kind = OXOPS_COMMAND_SET_HP, .amount = 50};
    (void)plugin, (void)world, (void)state;
    IN_TICK;
    commands->push(commands->context, &command);
}

const OxopsRulesTable rules = {TABLE_SIZE, TICK};

static const void *table(void *plugin, OxopsBytes name) {
    (void)plugin;
    return oxops_is(name, OXOPS_RULES_TABLE) ? TABLE : NULL;
}

bool create(const OxopsHost *host, OxopsInstance *instance, OxopsBuffer *error) {
    (void)host, (void)error;
    instance->table = table;
    IN_CREATE;
    return true;
}

const OxopsEntry oxops_entry = {MAJOR, MINOR, ENTRY_SIZE, {OXOPS_TEXT(ID), OXOPS_TEXT("1"), {NULL, 0}}, CREATE};
