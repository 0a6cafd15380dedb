#include "games/jj2/sim/player/areas.h"

#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/hazards.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/flow/boss_fight.h"
#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

void jj2_areas_fade(Player *player)
{
    player->light = (uint8_t)int_approach(player->light, player->light_goal, 1);
    (void)COUNT_DOWN(player->gem_shown_ticks);
    (void)COUNT_DOWN(player->coin_shown_ticks);
    if (player->text_ticks > 0) {
        player->text_ticks--;
        COUNT_UP(player->text_age_ticks, INT16_MAX);
    }
}

static void read_sign(World *world, Player *player, Event event)
{
    Overlay *overlay = &world->state->overlay;
    int32_t column = tile_of(player->x);
    int32_t row = tile_of(player->y);
    int32_t text = event_param(event, 0, 8);
    bool shows_once = event_param(event, 8, 1);
    bool calls_script = event_param(event, 9, 1);
    if (text >= JJ2_TEXT_COUNT || calls_script ||
        jj2_cell_status(overlay, column, row) & CELL_GONE) {
        return;
    }
    jj2_show_text(world, player, text);
    if (shows_once) {
        jj2_add_cell_status(overlay, column, row, CELL_GONE);
    }
}

static void limit_scrolling(const World *world, Player *player, Event event)
{
    int32_t columns = world->assets->map.columns;
    int32_t left = int_min(param_or(event_param(event, 0, 10), tile_of(player->x)), columns - 1);
    player->limit_left = (int16_t)left;
    player->limit_width =
        (int16_t)int_min(param_or(event_param(event, 10, 10), columns), columns - left);
}

void jj2_set_water(World *world, Fix y, bool at_once)
{
    Jj2State *state = world->state;
    state->water_goal_y = y;
    if (at_once) {
        state->water_y = state->water_goal_y;
    }
    /* The first water rises from the level's bottom, not from infinity. */
    state->water_y = int_min(state->water_y,
                             int_max(tile_point(world->assets->map.rows, 0), state->water_goal_y));
}

static void set_weather(World *world, Event event)
{
    world->state->weather = (Weather){
        .strength = (uint8_t)(event_param(event, 3, 1) ? 0 : event_param(event, 0, 2) + 1),
        .outdoors_only = event_param(event, 2, 1),
        .kind = (uint8_t)event_param(event, 4, 2)};
}

static void enter_zone(Player *player, Event zone)
{
    bool *const effects[] = {[ZONE_NO_FIRE] = &player->fire_banned,
                             [ZONE_ANTI_GRAVITY] = &player->anti_gravity,
                             [ZONE_INVISIBLE] = &player->invisible};
    int32_t mode = event_param(zone, 0, 2);
    size_t effect = (size_t)event_param(zone, 2, 2);
    if (mode != ZONE_HERE_ONLY && effect < COUNT_OF(effects)) {
        *effects[effect] = mode == ZONE_TOGGLES ? !*effects[effect] : mode == ZONE_TURNS_ON;
    }
}

/* He keeps his motion through the level, which from his new side is the opposite one. */
static void follow_gravity(Player *player, Event here)
{
    bool falls_up = player->anti_gravity || event_is_zone_of(here, ZONE_ANTI_GRAVITY);
    if (falls_up != player->is_upside_down) {
        player->is_upside_down = falls_up;
        player->ys = -player->ys;
        player->push = 0;
        player->grounded = false;
        dismount(player);
    }
}

/* Areas that change the world, or the player's place in it, rather than his movement. */
static void meet_trigger(World *world, Player *player, Event event, bool entering)
{
    enum { PERCENT = 100 };
    switch (event_number(event)) {
    case EVENT_RELEASE_BOULDERS:
        jj2_release_boulders(world, event_param(event, 0, 8));
        break;
    case EVENT_SET_LIGHT:
        player->light_goal = (uint8_t)(event_param(event, 0, 8) * JJ2_FULL_LIGHT / PERCENT);
        break;
    case EVENT_RESET_LIGHT:
        player->light_goal = world->assets->stage.level.start_light;
        break;
    case EVENT_LIMIT_SCROLL:
        limit_scrolling(world, player, event);
        break;
    case EVENT_START_BOSS:
        jj2_start_boss_fight(world, event_param(event, 0, 1));
        break;
    case EVENT_TEXT:
        read_sign(world, player, event);
        if (world->script && entering && event_param(event, 9, 1)) {
            jj2_script_meet_function(world, player, event);
        }
        break;
    case EVENT_WATER_LEVEL:
        jj2_set_water(world, tile_point(event_param(event, 0, 8), 0), event_param(event, 8, 1));
        break;
    case EVENT_WEATHER:
        set_weather(world, event);
        break;
    case EVENT_NO_FIRE_ZONE:
        if (entering) {
            enter_zone(player, event);
        }
        break;
    case EVENT_SWITCH_ZONE:
        if (entering) {
            jj2_set_switch(world, event_param(event, 0, 5), event_param(event, 5, 1),
                           event_param(event, 6, 1));
        }
        break;
    default:
        break;
    }
}

void jj2_meet_area(World *world, Player *player)
{
    Event event = jj2_terrain_event(&world->terrain, player->x, player->y);
    bool entering = event != player->area;
    player->area = event;
    Character character = player->inventory.character;
    switch (event_number(event)) {
    case EVENT_VINE:
    case EVENT_HOOK:
        jj2_try_vine(world, player);
        break;
    case EVENT_POLE_SIDEWAYS:
    case EVENT_POLE_VERTICAL:
        jj2_try_pole(world, player, event_number(event) == EVENT_POLE_VERTICAL);
        break;
    case EVENT_FLY_OFF:
        jj2_end_flight(player);
        break;
    case EVENT_WARP:
        jj2_try_warp(world, player, event);
        break;
    case EVENT_EXIT:
    case EVENT_EXIT_TELEPORT:
    case EVENT_SECRET_FOR_COINS:
        jj2_meet_exit(world, player, event);
        break;
    case EVENT_UNMORPH:
        jj2_morph(world, player, FORM_RABBIT, character, MORPH_WITH_EFFECT);
        break;
    case EVENT_BECOME_FROG:
        jj2_morph(world, player, FORM_FROG, character, MORPH_WITH_EFFECT);
        break;
    default:
        meet_trigger(world, player, event, entering);
    }
    follow_gravity(player, event);
}
