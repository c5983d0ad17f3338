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

DECLARATIONS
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
