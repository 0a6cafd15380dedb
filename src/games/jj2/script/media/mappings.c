/* mappings.c: the recolourings that SPRITE::MAPPING draws with. */
#include "games/jj2/script/media/media.h"

#include <string.h>

enum { MAPPING_COUNT = 256 };

static const ColourMapping *mapping_of(const AsCall *call, uint32_t index)
{
    return jj2_blob_of_size(regions_of(host_of(call)), BLOB_MAPPING, index, sizeof(ColourMapping));
}

static void first_free(AsCall *call)
{
    call->result.i = -1;
    for (int32_t i = MAPPING_COUNT - 1; i >= 0; i--) {
        if (!mapping_of(call, (uint32_t)i)) {
            call->result.i = i;
        }
    }
    as_charge(call->vm, MAPPING_COUNT);
}

static void is_used(AsCall *call)
{
    call->result.i = mapping_of(call, call->args[0].u) != NULL;
}

void jj2_give_mapping_colours(AsCall *call, uint32_t index)
{
    const World *world = world_of(call);
    const ColourMapping *mapping = mapping_of(call, index);
    const uint32_t *palette = jj2_current_palette(&world->assets->map, &world->state->overlay);
    call->result.ref = as_new_object(call->vm, as_result_type(call));
    for (size_t i = 0; mapping && call->result.ref && i < JJ2_PALETTE_SIZE; i++) {
        jj2_palette_colours(call, call->result)[i] =
            mapping->has_colours ? mapping->colours[i] : palette[mapping->indices[i]];
    }
}

static void get_colours(AsCall *call)
{
    jj2_give_mapping_colours(call, call->args[0].u);
}

static void get_indices(AsCall *call)
{
    const ColourMapping *mapping = mapping_of(call, call->args[0].u);
    call->result.ref = as_new_object(call->vm, as_result_type(call));
    for (size_t i = 0; call->result.ref && i < JJ2_PALETTE_SIZE; i++) {
        as_array_append(call->vm, call->result.ref, as_uint(mapping ? mapping->indices[i] : 0));
    }
}

/* The row's `data` is whether it takes colours too. */
static void set_mapping(AsCall *call)
{
    uint32_t given = as_array_length(call->vm, call->args[1].ref);
    ColourMapping *mapping = jj2_script_put(call, BLOB_MAPPING, call->args[0].u, sizeof *mapping);
    if (!mapping) {
        return;
    }
    for (uint32_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
        mapping->indices[i] =
            (uint8_t)(i < given ? as_array_get(call->vm, call->args[1].ref, i).u : i);
    }
    mapping->has_colours = (uint32_t)call->binding->data;
    if (mapping->has_colours) {
        memcpy(mapping->colours, jj2_palette_colours(call, call->args[2]), sizeof mapping->colours);
    }
}

static const AsBinding global_rows[] = {
    {"int jjSpriteModeFirstFreeMapping()", first_free},
    {"jjPAL@ jjSpriteModeGetColorMapping(uint8 index)", get_colours},
    {"array<uint8>@ jjSpriteModeGetIndexMapping(uint8 index)", get_indices},
    {"bool jjSpriteModeIsMappingUsed(uint8 index)", is_used},
    {"void jjSpriteModeSetMapping(uint8 index, const array<uint8> &in indexMapping, const jjPAL "
     "&in rgbMapping)",
     set_mapping, NULL, true},
    {"void jjSpriteModeSetMapping(uint8 index, const array<uint8> &in indexMapping)", set_mapping,
     NULL, false},
};

static const AsTable tables[] = {
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_mappings_part = {PART_TABLES(tables)};
