#include "games/jj2/script/store.h"

#include "games/jj2/script/program.h"

void jj2_script_store(const Jj2Assets *assets, const Jj2State *state, Writer *out)
{
    if (script_state_of(&state->script)) {
        writer_u64le(out, assets->scripts->identity);
        as_heap_store(assets->scripts->program, region_const_items(&state->script.heap), out);
    }
}

bool jj2_script_read_stored(const Jj2Assets *assets, Reader *in, Bytes *heap, Error *error)
{
    *heap = (Bytes){0};
    if (reader_remaining(in) > 0) {
        uint64_t identity = reader_u64le(in);
        if (assets->scripts && identity == assets->scripts->identity) {
            *heap = reader_bytes(in, reader_remaining(in));
        }
    }
    return !in->failed || error_fail(error, "its scripts' memory is cut short");
}

bool jj2_script_load_heap(const Jj2Assets *assets, Bytes heap, Jj2State *state, Error *error)
{
    Region *region = &state->script.heap;
    if (!script_state_of(&state->script)) {
        jj2_script_regions_clear(&state->script);
        return true;
    }
    if (heap.size == 0) {
        return error_fail(error, "its scripts' memory is missing");
    }
    if (!as_heap_load(assets->scripts->program, region_items(region), region->capacity, heap,
                      error)) {
        return error_fail_in(error, "its scripts' memory");
    }
    region->count = (uint32_t)as_heap_used(region_items(region));
    return region->count > 0 || error_fail(error, "its scripts' memory is empty");
}
