#include "games/cosmo/sim/flow/flow.h"

#include "games/cosmo/sim/flow/screens.h"
#include "games/cosmo/sim/level.h"

enum {
    SMALL_BONUS_STARS = 25,
    BIG_BONUS_STARS = 50,
    FIRST_REPEATING_LEVEL = LEVEL_COUNT / SECTION_LEVELS * SECTION_LEVELS,
    LAST_ANNOUNCED_MAP = 10,
    SPEAKER_CHANNEL = 1,
};

uint8_t cosmo_next_level(uint8_t level, uint16_t stars)
{
    if (level >= FIRST_REPEATING_LEVEL) {
        return level;
    }
    int32_t section = level - (int32_t)level_role(level);
    if (level_role(level) == LEVEL_OPENING) {
        return (uint8_t)(section + LEVEL_CLOSING);
    }
    if (level_role(level) == LEVEL_CLOSING && stars >= SMALL_BONUS_STARS) {
        return (uint8_t)(section +
                         (stars >= BIG_BONUS_STARS ? LEVEL_BIG_BONUS : LEVEL_SMALL_BONUS));
    }
    return (uint8_t)(section + SECTION_LEVELS);
}

static void announce_level(World *world)
{
    uint8_t level = world->state->level;
    if (!level_is_bonus(level) && level_map_number(level) <= LAST_ANNOUNCED_MAP) {
        cosmo_open_screen(world, SCREEN_LEVEL_INTRO, 0);
    }
    cosmo_open_screen(world, SCREEN_FADE_IN, 0);
}

/* Resets the state to that of a program just started, so that neither the demo nor a game depends
 * on what ran before. */
static void start_afresh(World *world)
{
    State *state = world->state;
    bool is_restored = world->assets->opening == OPENING_SAVED_GAME;
    state->flow = (Flow){.shows_screens = state->flow.shows_screens,
                         .held_buttons = state->flow.held_buttons,
                         .spent_buttons = state->flow.spent_buttons};
    state->progress = world->assets->start.progress;
    state->persistent =
        (Persistent){.random = 1, .tips_known = is_restored ? (1 << TIP_COUNT) - 1 : 0};
    world->level_state->view = world->player->at = (Spot){0};
    cosmo_enter_level(world, world->assets->start.level);
}

static void show_title(World *world, bool from_the_top)
{
    start_afresh(world);
    world->state->flow.at_title = true;
    if (from_the_top) {
        cosmo_open_screen(world, SCREEN_PUBLISHER, 0);
    }
    cosmo_open_screen(world, SCREEN_TITLE, 0);
}

static void start_demo(World *world)
{
    if (world->assets->demo.size == 0) {
        show_title(world, false);
        return;
    }
    start_afresh(world);
    world->state->flow.in_demo = true;
}

void cosmo_begin(const Assets *assets, bool shows_screens, const Carry *carry, State *state)
{
    state->level = assets->start.level;
    state->flow.shows_screens = shows_screens;
    World world = cosmo_world(assets, state);
    if (carry) {
        state->progress = carry->progress;
        state->persistent = carry->persistent;
        state->level_state.player.at = carry->player;
        state->level_state.view = carry->view;
        state->flow.held_buttons = UINT32_MAX; /* Only a new press skips the announcement. */
        cosmo_enter_level(&world, state->level);
        announce_level(&world);
    } else if (assets->opening == OPENING_DEMO) {
        start_demo(&world);
    } else if (assets->opening == OPENING_TITLE && shows_screens) {
        show_title(&world, true);
    } else {
        start_afresh(&world);
    }
}

static void end_stay(World *world, Outcome outcome)
{
    cosmo_open_screen(world, SCREEN_FADE_OUT, 0);
    world->state->flow.outcome = (uint8_t)outcome;
}

static void win_level(World *world, bool is_demo_cut)
{
    State *state = world->state;
    end_stay(world, OUTCOME_NEXT_LEVEL);
    cosmo_play(world, SOUND_LEVEL_WON);
    if (is_demo_cut || state->flow.in_demo) {
        state->flow.next_level = cosmo_next_demo_level(state->level);
        return;
    }
    state->flow.next_level = cosmo_next_level(state->level, state->progress.stars);
    if (level_role(state->level) != LEVEL_OPENING && state->level < FIRST_REPEATING_LEVEL) {
        cosmo_tally_stars(world);
    }
    if (level_is_bonus(state->flow.next_level)) {
        cosmo_open_screen(world, SCREEN_BONUS, 0);
    }
}

/* Without screens, play ends as a trace of the original does: before the last tally. */
static void win_episode(World *world)
{
    end_stay(world, OUTCOME_EPISODE_WON);
    cosmo_open_pages(world, SCREEN_ENDING, ENDING_PAGES);
    cosmo_open_screen(world, SCREEN_TALLY, 0);
    cosmo_open_screen(world, SCREEN_SCORES, 0);
}

static Keys keys_of(uint32_t buttons)
{
    return (Keys){.left = (buttons & WARREN_BUTTON_LEFT) != 0,
                  .right = (buttons & WARREN_BUTTON_RIGHT) != 0,
                  .up = (buttons & WARREN_BUTTON_UP) != 0,
                  .down = (buttons & WARREN_BUTTON_DOWN) != 0,
                  .jump = (buttons & WARREN_BUTTON_JUMP) != 0,
                  .bomb = (buttons & WARREN_BUTTON_FIRE) != 0};
}

static void play(World *world, uint32_t buttons)
{
    bool is_demo_cut = (buttons & WARREN_BUTTON_DEMO_CUT) != 0;
    if (!cosmo_play_tick(world, keys_of(buttons))) {
        end_stay(world, OUTCOME_RESPAWN);
    } else if (world->level_won || is_demo_cut || (buttons & WARREN_BUTTON_CHEAT_SKIP_LEVEL)) {
        win_level(world, is_demo_cut);
    } else if (world->episode_won) {
        win_episode(world);
    }
}

/* A demo that the title started ends at any button. One asked for by name repeats for ever. */
static void play_demo(World *world, uint32_t pressed)
{
    Flow *flow = &world->state->flow;
    Bytes keys = world->assets->demo;
    bool is_over = flow->demo_tick >= keys.size || flow->outcome != OUTCOME_NONE;
    if (world->assets->opening == OPENING_TITLE && (is_over || pressed)) {
        show_title(world, false);
    } else if (is_over) {
        start_demo(world);
    } else {
        play(world, cosmo_demo_input(keys.data[flow->demo_tick++]).buttons);
    }
}

static void go_to_next_level(World *world, StepOutput *output)
{
    const Flow *flow = &world->state->flow;
    if (flow->in_demo) {
        /* The demo's maps are all loaded, and it must not count as finishing them. */
        cosmo_enter_level(world, cosmo_next_demo_level(world->state->level));
        return;
    }
    output->request = REQUEST_LEVEL;
    cosmo_level_name((LevelChoice){.episode = world->assets->episode, .level = flow->next_level},
                     output->level);
}

static void settle_outcome(World *world, StepOutput *output)
{
    State *state = world->state;
    Outcome outcome = state->flow.outcome;
    state->flow.outcome = OUTCOME_NONE;
    switch (outcome) {
    case OUTCOME_NONE:
        break;
    case OUTCOME_RESPAWN:
        state->progress = state->checkpoint;
        cosmo_enter_level(world, state->level);
        announce_level(world);
        break;
    case OUTCOME_NEXT_LEVEL:
        go_to_next_level(world, output);
        break;
    case OUTCOME_EPISODE_WON:
        /* This outcome stays set. The view goes on showing the ending by it, and play_demo takes it
         * for the end of the demo. */
        state->flow.outcome = OUTCOME_EPISODE_WON;
        output->request = state->flow.in_demo ? REQUEST_NONE : REQUEST_WON;
        break;
    case OUTCOME_NEW_GAME:
        start_afresh(world);
        announce_level(world);
        break;
    case OUTCOME_DEMO:
        start_demo(world);
        break;
    }
}

static void cue_speaker(const World *world, StepOutput *output)
{
    bool rumbles = !world->state->flow.in_demo &&
                   (world->sound == SOUND_HURT || world->sound == SOUND_EXPLOSION);
    step_output_cue(output, (SoundCue){.sound = (uint16_t)world->sound,
                                       .volume = CUE_FULL_VOLUME,
                                       .pitch = CUE_NORMAL_PITCH,
                                       .channel = SPEAKER_CHANNEL,
                                       .rumble_players = rumbles ? 1 : 0});
}

void cosmo_tick(const Assets *assets, State *state, uint32_t buttons, StepOutput *output)
{
    World world = cosmo_world(assets, state);
    Flow *flow = &state->flow;
    uint32_t pressed = buttons & ~flow->held_buttons;
    flow->held_buttons = buttons;
    flow->spent_buttons &= buttons;
    if (pressed & WARREN_BUTTON_CHEAT_INVULNERABLE) {
        state->persistent.invulnerable = !state->persistent.invulnerable;
    }
    state->speaker.periods_left = wrap(int_max(state->speaker.periods_left - TICK_PERIODS, 0));
    if (flow->screen_count > 0) {
        cosmo_run_screen(&world, pressed);
    } else if (flow->in_demo) {
        play_demo(&world, pressed);
    } else {
        play(&world, buttons & ~flow->spent_buttons);
    }
    if (flow->screen_count == 0) {
        settle_outcome(&world, output);
    }
    if (world.sound != SOUND_NONE) {
        cue_speaker(&world, output);
    }
}
