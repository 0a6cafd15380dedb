/* mlle.c: the namespace of MLLE's library, whose work the level's loader has done already. */
#include "games/jj2/script/media/media.h"

#include <string.h>

static void reapply_palette(AsCall *call)
{
    jj2_get_global_palette(call);
    if (call->result.ref) {
        jj2_script_apply_palette(call, jj2_palette_colours(call, call->result));
    }
}

/* The objects between cells are events of the map here, which a death restores by itself. */
static void spawn_off_grid(AsCall *call)
{
    (void)call;
}

static void get_layer(AsCall *call)
{
    const Jj2Stage *stage = &world_of(call)->assets->stage;
    char name[JJ2_MLLE_NAME_BYTES + 1];
    jj2_store_text(call->vm, call->args[0], name, sizeof name);
    for (uint32_t i = 0; stage->layer_names && i < jj2_stage_own_layer_count(stage); i++) {
        if (strcmp(stage->layer_names[i], name) == 0) {
            call->result.u = i + 1;
        }
    }
}

/* The level's further palettes become the first mappings, in their order. */
static void set_up(AsCall *call)
{
    const Jj2Stage *stage = &world_of(call)->assets->stage;
    for (uint32_t i = 0; i < stage->plus.palette_count; i++) {
        ColourMapping *mapping = jj2_script_put(call, BLOB_MAPPING, i, sizeof *mapping);
        if (!mapping || !as_charge(call->vm, JJ2_PALETTE_SIZE * JJ2_PALETTE_SIZE)) {
            return;
        }
        const uint8_t *channels = stage->plus.palettes[i].colours;
        for (size_t j = 0; j < JJ2_PALETTE_SIZE; j++, channels += 3) {
            mapping->colours[j] = COLOUR_RGB(channels[0], channels[1], channels[2]);
            mapping->indices[j] = jj2_nearest_colour(stage->tileset.palette, mapping->colours[j]);
        }
        mapping->has_colours = true;
    }
    call->result.i = true;
}

/* A name that no palette has gives 0. */
static uint32_t mapping_named(const AsCall *call)
{
    const Jj2PlusSettings *plus = &world_of(call)->assets->stage.plus;
    for (uint32_t i = 0; i < plus->palette_count; i++) {
        if (bytes_equal(plus->palettes[i].name, as_text(call->vm, call->args[0]))) {
            return i;
        }
    }
    return 0;
}

static void get_mapping_id(AsCall *call)
{
    call->result.u = mapping_named(call);
}

static void get_palette(AsCall *call)
{
    if (bytes_equal(as_text(call->vm, call->args[0]), bytes_of_text("Level Palette"))) {
        jj2_get_global_palette(call);
    } else {
        jj2_give_mapping_colours(call, mapping_named(call));
    }
}

static const AsBinding mlle_rows[] = {
    {"bool Setup()", set_up},
    {"void ReapplyPalette()", reapply_palette, NULL, PALETTE_MLLE},
    {"jjPAL@ Palette", jj2_get_global_palette, NULL, PALETTE_MLLE},
    {"void SpawnOffgrids()", spawn_off_grid},
    {"void SpawnOffgridsLocal()", spawn_off_grid},
    {"jjLAYER@ GetLayer(const string &in name)", get_layer},
    {"jjPAL@ GetPalette(const string &in name)", get_palette, NULL, PALETTE_MLLE},
    {"uint8 GetPaletteMappingID(const string &in name)", get_mapping_id},
};

static const AsTable tables[] = {
    TABLE("MLLE", mlle_rows),
};

const ScriptPart jj2_script_mlle_part = {PART_TABLES(tables)};
