#include "game_api/migration.h"

#include "game_api/field_values.h"

void *stored_state_load(const StoredState *stored, const FieldList *fields, size_t size,
                        Error *error)
{
    size += stored_state_tail_room(stored);
    void *block = arena_alloc(stored->scratch, 1, size);
    if (!block) {
        error_set(error, "out of memory");
        return NULL;
    }
    Reader in = reader_open(stored->record);
    return fields_load(fields, &in, block, size, error) ? block : NULL;
}
