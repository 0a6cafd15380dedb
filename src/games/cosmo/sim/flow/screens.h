/* screens.h: the pictures, dialogs and fades that stop play.
 *
 * They queue in the state, so they are saved, rewound and replayed like all else. With the
 * `screens` option off none opens, and what they would have done happens at once.
 */
#pragma once

#include "games/cosmo/formats/pixels.h"
#include "games/cosmo/sim/world.h"

/* Saved games store the numbers of these enums: only append. */
typedef enum {
    SCREEN_PUBLISHER,
    SCREEN_TITLE,
    SCREEN_CREDITS,
    SCREEN_MENU,
    SCREEN_STORY, /* The argument is its page. */
    SCREEN_HELP,  /* Likewise. */
    SCREEN_SCORES,
    SCREEN_NEW_GAME,
    SCREEN_LEVEL_INTRO,
    SCREEN_FADE_IN,
    SCREEN_FADE_OUT,
    SCREEN_PAUSE,
    SCREEN_HINT,   /* The globe's number. */
    SCREEN_TIP,    /* A Tip. */
    SCREEN_SPEECH, /* A Speech. */
    SCREEN_TALLY,
    SCREEN_BONUS,
    SCREEN_ENDING, /* Its page. */
    SCREEN_LAST = SCREEN_ENDING,
} ScreenKind;

typedef enum { TIP_BOMBS, TIP_POUNCING, TIP_HEALTH, TIP_COUNT } Tip;
typedef enum { SPEECH_FALLING, SPEECH_STILL_FALLING, SPEECH_HERO, SPEECH_COUNT } Speech;
typedef enum {
    MENU_BEGIN,
    MENU_STORY,
    MENU_HELP,
    MENU_SCORES,
    MENU_DEMO,
    MENU_CREDITS,
    MENU_COUNT
} MenuItem;

enum { STORY_PAGES = 4, HELP_PAGES = 3, ENDING_PAGES = 2 };
enum { FADE_STEP_PERIODS = 3, FADE_PERIODS = COLOURS * FADE_STEP_PERIODS };
enum { STAR_TALLY_POINTS = 1000 };

/* Joins the queue, unless screens are off or a demo is playing. */
void cosmo_open_screen(World *world, ScreenKind kind, uint8_t argument);
void cosmo_open_pages(World *world, ScreenKind kind, uint8_t count);
/* Turns the stars into points: at once, or one by one on a screen. */
void cosmo_tally_stars(World *world);

/* A tip shows once, and not at all if he has found out for himself. */
void cosmo_offer_tip(World *world, Tip tip);
void cosmo_retire_tip(World *world, Tip tip);

/* One tick of the open screen, with the buttons that have just gone down. */
void cosmo_run_screen(World *world, uint32_t pressed);

static inline const Screen *open_screen(const Flow *flow)
{
    return flow->screen_count > 0 ? &flow->screens[0] : NULL;
}
