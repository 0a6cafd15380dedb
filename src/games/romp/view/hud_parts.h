/* hud_parts.h: what the files that draw the HUD share. */
#pragma once

#include "games/romp/view/hud.h"
#include "games/romp/view/overlay.h"

enum { MARGIN = 8 };

typedef struct {
    Overlay overlay;
    const RompAssets *assets;
    const RompState *state;
    const Player *player;
    const ViewCamera *view_camera;
    const DrawRequest *request;
    int32_t unit, width, height;
} Hud;

static inline const char *text_of(const Hud *hud, TextRef text)
{
    return level_text(&hud->assets->level, text);
}

/* ---- prompts.c: words that name the player's own keys ---- */

/* Copies a text with {jump}, {turn} and the like replaced by what he presses for them. */
void romp_hud_name_keys(const Hud *hud, const char *text, char named[TEXT_MAX_BYTES]);
/* Such a text, wrapped, on a pill at the foot of the view. */
void romp_hud_draw_pill(const Hud *hud, const char *text, Colour colour);
/* What he can do here, or else the level's hint. */
void romp_hud_draw_advice(const Hud *hud);

/* ---- markers.c: what is drawn at places in the scene ---- */

/* Sparkles and the signs of level doors, the players' names, and the aim of a kick. */
void romp_hud_draw_markers(const Hud *hud);

/* ---- news.c ---- */

void romp_hud_draw_notice(const Hud *hud);
void romp_hud_draw_confetti(const Hud *hud, int32_t frames);
void romp_hud_draw_ending(const Hud *hud);
