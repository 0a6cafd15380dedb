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
    for (uint32_t i = 0; stage->layer_names && i < stage->layer_count; i++) {
        if (strcmp(stage->layer_names[i], name) == 0) {
            call->result.u = i + 1;
        }
    }
}

static const AsBinding mlle_rows[] = {
    {"bool Setup()", jj2_get_constant, NULL, true},
    {"void ReapplyPalette()", reapply_palette, NULL, PALETTE_MLLE},
    {"jjPAL@ Palette", jj2_get_global_palette, NULL, PALETTE_MLLE},
    {"void SpawnOffgrids()", spawn_off_grid},
    {"void SpawnOffgridsLocal()", spawn_off_grid},
    {"jjLAYER@ GetLayer(const string &in name)", get_layer},
    {"jjPAL@ GetPalette(const string &in name)"},
};

static const AsTable tables[] = {
    TABLE("MLLE", mlle_rows),
};

const ScriptPart jj2_script_mlle_part = {PART_TABLES(tables)};
