/* An input method for IBus. `a` composes the sentence that is its argument, and Enter commits that.
 * It says what it does, and where it is told to show its candidates, on standard error. */

#include <ibus.h>

static const char *sentence;
static gboolean is_composing;

static gboolean on_key(IBusEngine *engine, guint symbol, guint code, guint state) {
    if (state & (IBUS_RELEASE_MASK | IBUS_CONTROL_MASK)) return FALSE;
    if (symbol == IBUS_KEY_a) {
        IBusText *text = ibus_text_new_from_string(sentence);
        ibus_text_append_attribute(text, IBUS_ATTR_TYPE_BACKGROUND, 0xC8C8F0, 3, 6);
        ibus_engine_update_preedit_text(engine, text, 3, TRUE);
        return is_composing = TRUE;
    }
    if (symbol != IBUS_KEY_Return || !is_composing) return FALSE;
    ibus_engine_hide_preedit_text(engine);
    ibus_engine_commit_text(engine, ibus_text_new_from_string(sentence));
    is_composing = FALSE;
    g_printerr("committed\n");
    return TRUE;
}

static void on_cursor(IBusEngine *engine, gint x, gint y, gint width, gint height) {
    g_printerr("cursor x=%d y=%d width=%d height=%d\n", x, y, width, height);
}

static IBusEngine *create(IBusFactory *factory, const gchar *name, IBusBus *bus) {
    IBusEngine *engine = ibus_engine_new(name, "/org/freedesktop/IBus/Engine/1", ibus_bus_get_connection(bus));
    g_signal_connect(engine, "process-key-event", G_CALLBACK(on_key), NULL);
    g_signal_connect(engine, "set-cursor-location", G_CALLBACK(on_cursor), NULL);
    return engine;
}

static void on_chosen(GObject *bus, GAsyncResult *result, gpointer data) {
    if (!ibus_bus_set_global_engine_async_finish(IBUS_BUS(bus), result, NULL)) g_error("IBus refused the engine");
    g_printerr("ready\n");
}

int main(int count, char **arguments) {
    sentence = arguments[1];
    ibus_init();
    IBusBus *bus = ibus_bus_new();
    g_signal_connect(ibus_factory_new(ibus_bus_get_connection(bus)), "create-engine", G_CALLBACK(create), bus);
    IBusComponent *component = ibus_component_new("org.oxops.Test", "", "", "", "", "", "", "");
    ibus_component_add_engine(component, ibus_engine_desc_new("test", "test", "", "ja", "", "", "", "us"));
    ibus_bus_register_component(bus, component);
    ibus_bus_set_global_engine_async(bus, "test", -1, NULL, on_chosen, NULL);
    ibus_main();
}
