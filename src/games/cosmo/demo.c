#include "games/cosmo/demo.h"

#include "base/text.h"
#include "games/cosmo/formats/kinds.h"
#include "games/cosmo/formats/records.h"
#include "games/cosmo/game.h"

bool cosmo_is_demo(const char *name)
{
    EntryKind kind = cosmo_entry_kind(name);
    return kind == KIND_DEMO || (kind == KIND_UNKNOWN && text_ends_with_nocase(name, ".MNI"));
}

/* The original's demos hold no ticks for its dialogs. */
bool cosmo_demo_input_log(const FoundFile *file, Arena *arena, InputLog *script, Error *error)
{
    Bytes keys;
    if (!cosmo_demo_read(file->bytes, &keys, error)) {
        return error_fail_in(error, "%s", file->path);
    }
    WarrenInput *inputs = ARENA_NEW(arena, WarrenInput, keys.size + 1);
    if (!inputs) {
        return error_fail(error, "%s: out of memory", file->path);
    }
    for (size_t tick = 0; tick < keys.size; tick++) {
        inputs[tick] = cosmo_demo_input(keys.data[tick]);
    }
    script->is_demo = true;
    script->inputs = inputs;
    script->tick_count = (uint32_t)keys.size;
    script->setup.options.values[COSMO_OPTION_SCREENS] = 0;
    return true;
}
