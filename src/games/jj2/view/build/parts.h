/* parts.h: the pieces that build.c puts a draw list together from. */
#pragma once

#include "games/jj2/sim/draw_context.h"

/* What scripts have made of his picture and his HUD; all zero without any. */
static inline const MediaPlayer *jj2_player_looks(const Jj2State *state, int32_t index)
{
    static const MediaPlayer usual;
    const MediaState *media = media_state_of(&state->script.media);
    return media ? &media->players[index] : &usual;
}

/* cells.c: pickups that hover, sleepers, and the map's own lights. */
void jj2_draw_cells(DrawContext *context);

/* effects.c */
void jj2_draw_effects(DrawContext *context);

/* player.c. `fur` is NULL for his own colours. */
void jj2_draw_player(DrawContext *context, const Player *player, const uint8_t *fur, bool steady);
void jj2_draw_ghost(DrawContext *context, const PlayerPose *pose);

/* hud.c */
void jj2_fill_hud(const World *world, const Player *player, Jj2Hud *hud);

/* scores.c */
void jj2_player_name(const DrawRequest *request, int32_t player, char name[JJ2_PLAYER_NAME_BYTES]);
void jj2_fill_scores(const World *world, const DrawRequest *request, Jj2Hud *hud);

/* debug.c */
void jj2_draw_event_marks(DrawContext *context);
void jj2_draw_bodies(DrawContext *context);
