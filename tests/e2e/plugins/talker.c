// Speaks the vocabulary, well and badly, and leaves each answer in a variable.

#include "oxops_plugin.h"

static void keep(const OxopsLogic *logic, const char *name, OxopsValue value) {
    OxopsValue arguments[] = {oxops_text_value(name), value}, answer;
    arguments[1].name = oxops_text("to");
    logic->call(logic->context, oxops_text("set"), arguments, 2, &answer);
}

static OxopsValue ask(const OxopsLogic *logic, const char *word, OxopsValue argument) {
    OxopsValue answer;
    logic->call(logic->context, oxops_text(word), &argument, 1, &answer);
    return answer;
}

static void tick(void *plugin, const OxopsWorld *world, const OxopsLogic *logic, OxopsBuffer *state) {
    (void)plugin, (void)world, (void)state;
    OxopsValue human = oxops_whole_value(1), endless = oxops_value(OXOPS_VALUE_LIST), event;
    human.kind = OXOPS_VALUE_HUMAN;
    ask(logic, "kill", human);
    keep(logic, "left", ask(logic, "count", oxops_text_value("enemies")));
    keep(logic, "unknown", ask(logic, "kil", human));
    endless.items = &endless;
    endless.len = 1;
    keep(logic, "endless", ask(logic, "count", endless));
    if (logic->event(logic->context, 0, &event)) {
        OxopsValue name = oxops_value(OXOPS_VALUE_TEXT);
        name.bytes = event.name;
        keep(logic, "first", name);
    }
}

static bool mode(void *plugin, OxopsBuffer *name) {
    (void)plugin, (void)name;
    return false;
}

static const void *table(void *plugin, OxopsBytes name) {
    static const OxopsLogicTable logic = {.size = sizeof logic, .mode = mode, .tick = tick};
    (void)plugin;
    return oxops_is(name, OXOPS_LOGIC_TABLE) ? &logic : NULL;
}

static bool create(const OxopsHost *host, OxopsInstance *instance, OxopsBuffer *error) {
    (void)host, (void)error;
    instance->table = table;
    return true;
}

const OxopsEntry oxops_entry = {
    OXOPS_MAJOR, OXOPS_MINOR, sizeof(OxopsEntry), {OXOPS_TEXT("talker"), OXOPS_TEXT("1"), {NULL, 0}}, create};
