/* dialog_text.h: what the dialogs say. The original keeps its wording in its program, so this is
 * ours. */
#pragma once

#include "games/cosmo/sim/flow/screens.h"
#include "games/cosmo/view/panels.h"

typedef struct {
    const char *text;
    bool is_illustrated;
    Illustration illustration;
} Words;

/* For a story, help, hint, tip, speech or ending screen; no text for any other. */
Words cosmo_words(uint8_t episode, Screen screen);

extern const char *const cosmo_menu_labels[MENU_COUNT];
