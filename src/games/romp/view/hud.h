/* hud.h: everything drawn over the scene: meters, signs, prompts, cards and the level menu. */
#pragma once

#include "game_api/view.h"
#include "games/romp/view/view_camera.h"

/* The colour of a liquid that the camera is in. */
void romp_hud_draw_tints(const RompAssets *assets, const ViewCamera *view_camera, Canvas *canvas);
/* Into and out of a level. */
void romp_hud_draw_fades(const RompAssets *assets, Instant when, int32_t player, Canvas *canvas);
void romp_hud_draw(const RompAssets *assets, const DrawRequest *request,
                   const ViewCamera *view_camera, uint8_t player, Canvas *canvas);
/* The props' boxes, and the player's numbers. */
void romp_hud_draw_debug(const RompAssets *assets, const RompState *state,
                         const ViewCamera *view_camera, uint8_t player, Canvas *canvas);
