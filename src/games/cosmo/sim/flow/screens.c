#include "games/cosmo/sim/flow/screens.h"

#include <string.h>

enum {
    CONFIRM = WARREN_BUTTON_JUMP | WARREN_BUTTON_FIRE,
    /* A dialog that interrupts play ignores buttons at first, lest a jump dismiss it unread. */
    READING_PERIODS = 3 * TICK_PERIODS,
    STAR_PERIODS = 15,
    TITLE_IDLE_PERIODS = 1800,
};

typedef struct {
    uint16_t periods;      /* After which it closes by itself; 0 for never. */
    uint16_t deaf_periods; /* For which it ignores buttons. */
    Sound sound;
} ScreenRule;

static const ScreenRule rules[SCREEN_LAST + 1] = {
    [SCREEN_PUBLISHER] = {.periods = 200 + FADE_PERIODS},
    [SCREEN_TITLE] = {.periods = TITLE_IDLE_PERIODS},
    [SCREEN_CREDITS] = {.periods = TITLE_IDLE_PERIODS},
    [SCREEN_SCORES] = {.sound = SOUND_SCORE_TABLE},
    [SCREEN_NEW_GAME] = {.periods = 300},
    [SCREEN_LEVEL_INTRO] = {.periods = 150, .sound = SOUND_LEVEL_INTRO},
    [SCREEN_FADE_IN] = {.periods = FADE_PERIODS, .deaf_periods = FADE_PERIODS},
    [SCREEN_FADE_OUT] = {.periods = FADE_PERIODS, .deaf_periods = FADE_PERIODS},
    [SCREEN_PAUSE] = {.periods = 20, .deaf_periods = 20},
    [SCREEN_HINT] = {.deaf_periods = READING_PERIODS, .sound = SOUND_HINT},
    [SCREEN_TIP] = {.deaf_periods = READING_PERIODS, .sound = SOUND_HINT},
    [SCREEN_SPEECH] = {.deaf_periods = READING_PERIODS},
    [SCREEN_TALLY] = {.deaf_periods = READING_PERIODS},
    [SCREEN_BONUS] = {.periods = 300, .sound = SOUND_BONUS_STAGE},
    [SCREEN_ENDING] = {.deaf_periods = FADE_PERIODS},
};

void cosmo_open_screen(World *world, ScreenKind kind, uint8_t argument)
{
    Flow *flow = &world->state->flow;
    if (flow->shows_screens && !flow->in_demo && flow->screen_count < MAX_SCREENS) {
        flow->screens[flow->screen_count++] = (Screen){(uint8_t)kind, argument};
    }
}

void cosmo_open_pages(World *world, ScreenKind kind, uint8_t count)
{
    for (uint8_t page = 0; page < count; page++) {
        cosmo_open_screen(world, kind, page);
    }
}

static void close_screen(Flow *flow)
{
    memmove(flow->screens, flow->screens + 1, --flow->screen_count * sizeof(Screen));
    flow->screens[flow->screen_count] = (Screen){0};
    flow->periods = 0;
    flow->stars_counted = 0;
}

static void count_stars(World *world, uint16_t count)
{
    world->state->progress.stars = wrap(world->state->progress.stars - count);
    add_score(world, (uint32_t)count * STAR_TALLY_POINTS);
}

void cosmo_tally_stars(World *world)
{
    uint8_t waiting = world->state->flow.screen_count;
    cosmo_open_screen(world, SCREEN_TALLY, 0);
    if (world->state->flow.screen_count == waiting) {
        count_stars(world, world->state->progress.stars);
    }
}

void cosmo_retire_tip(World *world, Tip tip)
{
    world->state->persistent.tips_known |= (uint8_t)(1U << tip);
}

void cosmo_offer_tip(World *world, Tip tip)
{
    if (!(world->state->persistent.tips_known & (1U << tip))) {
        cosmo_retire_tip(world, tip);
        cosmo_open_screen(world, SCREEN_TIP, (uint8_t)tip);
    }
}

static void run_tally(World *world, bool hurries)
{
    Flow *flow = &world->state->flow;
    uint16_t left = world->state->progress.stars;
    uint16_t count = 0;
    if (hurries) {
        count = left;
    } else if (flow->periods / STAR_PERIODS > flow->stars_counted) {
        count = 1;
    }
    if (count > 0) {
        count_stars(world, count);
        flow->stars_counted = wrap(flow->stars_counted + count);
        cosmo_play(world, SOUND_BIG_PRIZE);
    }
}

static void choose_from_menu(World *world)
{
    Flow *flow = &world->state->flow;
    switch ((MenuItem)flow->menu_item) {
    case MENU_BEGIN:
        cosmo_open_screen(world, SCREEN_NEW_GAME, 0);
        flow->outcome = OUTCOME_NEW_GAME;
        return;
    case MENU_DEMO:
        flow->outcome = OUTCOME_DEMO;
        return;
    case MENU_STORY:
        cosmo_open_pages(world, SCREEN_STORY, STORY_PAGES);
        break;
    case MENU_HELP:
        cosmo_open_pages(world, SCREEN_HELP, HELP_PAGES);
        break;
    case MENU_SCORES:
        cosmo_open_screen(world, SCREEN_SCORES, 0);
        break;
    default:
        cosmo_open_screen(world, SCREEN_CREDITS, 0);
        return;
    }
    cosmo_open_screen(world, SCREEN_MENU, 0);
}

/* Left alone, the title gives way to the credits and then the demo. */
static void follow_title_screen(World *world, ScreenKind closed, bool confirmed)
{
    if (closed == SCREEN_MENU) {
        choose_from_menu(world);
        return;
    }
    if (closed != SCREEN_TITLE && closed != SCREEN_CREDITS) {
        return;
    }
    if (confirmed) {
        cosmo_open_screen(world, SCREEN_MENU, 0);
    } else if (closed == SCREEN_TITLE) {
        cosmo_open_screen(world, SCREEN_CREDITS, 0);
    } else {
        world->state->flow.outcome = OUTCOME_DEMO;
    }
}

void cosmo_run_screen(World *world, uint32_t pressed)
{
    Flow *flow = &world->state->flow;
    ScreenKind kind = flow->screens[0].kind;
    const ScreenRule *rule = &rules[kind];
    if (flow->periods == 0 && rule->sound) {
        cosmo_play(world, rule->sound);
    }
    bool takes_any_button = flow->at_title && kind != SCREEN_MENU;
    uint32_t confirming = takes_any_button ? pressed : pressed & CONFIRM;
    bool confirmed = confirming != 0 && flow->periods >= rule->deaf_periods;
    flow->periods += TICK_PERIODS;
    if (kind == SCREEN_TALLY && world->state->progress.stars > 0) {
        run_tally(world, confirmed);
        return;
    }
    if (kind == SCREEN_MENU) {
        int32_t step = 0;
        if (pressed & WARREN_BUTTON_DOWN) {
            step++;
        }
        if (pressed & WARREN_BUTTON_UP) {
            step--;
        }
        flow->menu_item = (uint8_t)int_wrap(flow->menu_item + step, MENU_COUNT);
    }
    if (!confirmed && (rule->periods == 0 || flow->periods < rule->periods)) {
        return;
    }
    if (confirmed) {
        /* Up is among them because holding it at a globe would open the hint again. */
        flow->spent_buttons = flow->held_buttons & (CONFIRM | WARREN_BUTTON_UP);
    }
    close_screen(flow);
    follow_title_screen(world, kind, confirmed);
}
