/* hud.h: everything drawn over the scene: meters, signs, prompts, cards and the level menu. */
#pragma once

#include "games/romp/view/lens.h"

/* Liquids' tints, and the fades into and out of a level. */
void hud_draw_veils(const Stage *stage, Instant when, const Lens *lens, uint8_t player,
                    Canvas *canvas);
void hud_draw(const Stage *stage, Instant when, const Lens *lens, uint8_t player, Canvas *canvas);
/* The props' boxes, and the player's numbers. */
void hud_draw_debug(const Stage *stage, const RompState *state, const Lens *lens, uint8_t player,
                    Canvas *canvas);
