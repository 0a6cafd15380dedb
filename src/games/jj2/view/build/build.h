/* build.h: what a state looks and sounds like. It only reads the state. */
#pragma once

#include "games/jj2/draw_list.h"
#include "games/jj2/sim/assets.h"
#include "games/jj2/sim/state.h"

/* `stage` is the level's, with the palette and layer settings of the state; see restyle.h. */
void jj2_draw_list_build(const Jj2Assets *assets, const Jj2Stage *stage, const DrawRequest *request,
                         int32_t width, int32_t height, Jj2DrawList *list);

/* A part of the flat map, with no HUD. */
void jj2_draw_list_build_map(const Jj2Assets *assets, const Jj2Stage *stage, const Jj2State *state,
                             int32_t left, int32_t top, int32_t width, int32_t height,
                             Jj2DrawList *list);

/* What a ghost of this player is drawn from. */
void jj2_pose(const void *assets, const void *state, uint8_t index, PlayerPose *pose);

void jj2_listener(const void *state, uint8_t player, int32_t *x, int32_t *y);
const char *jj2_music_name(const void *assets, const void *state);
