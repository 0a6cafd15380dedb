#include "games/jj2/sim/flow/exits.h"

#include "base/text.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/body.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

#include <string.h>

void jj2_take_exit(World *world, Exit exit)
{
    static const Jj2Sound jingles[CHARACTER_COUNT] = {JJ2_SOUND_JAZZ_JINGLE_LEVEL_DONE,
                                                      JJ2_SOUND_SPAZ_JINGLE_LEVEL_DONE,
                                                      JJ2_SOUND_LORI_JINGLE_LEVEL_DONE};
    Jj2State *state = world->state;
    if (state->exit.taken) {
        return;
    }
    state->exit = exit;
    state->exit.taken = true;
    FOR_EACH_PLAYER (player, state) {
        jj2_end_flight(player);
        jj2_player_halt(player);
        jj2_player_set_mode(player, is_absent(player) ? MODE_ABSENT : MODE_LEAVING);
        player->goal_x = player->x;
        player->goal_y = player->y;
        player->sugar_rush_ticks = 0;
    }
    if (!exit.quick) {
        jj2_sound_everywhere(world, jingles[state->players[0].inventory.character]);
    }
}

void jj2_touch_exit(World *world, Player *player, Exit exit)
{
    player->on_exit = true;
    if (game_mode_of(world) != GAME_MODE_COOP) {
        jj2_reach_finish(world, player);
    } else if (!player->exit_ignored) {
        jj2_take_exit(world, exit);
    }
}

void jj2_meet_exit(World *world, Player *player, Event event)
{
    bool costs_coins = event_number(event) == EVENT_SECRET_FOR_COINS;
    int text_offset = costs_coins ? 10 : 2;
    Exit exit = {.secret =
                     costs_coins || (event_number(event) == EVENT_EXIT && event_param(event, 0, 1)),
                 .by_teleport = event_number(event) != EVENT_EXIT,
                 .quick = !costs_coins && event_param(event, 1, 1),
                 .text = (uint8_t)event_param(event, text_offset, 4),
                 .text_part = (uint8_t)event_param(event, text_offset + 4, 4)};
    if (!costs_coins || player->exit_ignored ||
        jj2_pay_coins(world, player, event_param(event, 0, 10))) {
        jj2_touch_exit(world, player, exit);
    }
}

bool jj2_leaving_tick(World *world, Player *player)
{
    if (!world->state->exit.by_teleport) {
        jj2_fall(world, player);
        jj2_body_move(world, player, (BodyMove){.dy = player->ys});
    }
    return true;
}

/* The part of a text that an exit names, or nothing. */
static void name_from_text(const Jj2Level *level, const Exit *exit, char name[JJ2_FILE_NAME_BYTES])
{
    const char *part = exit->text != 0 || exit->text_part != 0 ? level->texts[exit->text] : NULL;
    for (int32_t i = 0; part && i < exit->text_part; i++) {
        part = strchr(part, '|');
        part = part ? part + 1 : NULL;
    }
    size_t length = part ? strcspn(part, "|") : 0;
    length = length < JJ2_FILE_NAME_BYTES ? length : 0;
    memcpy(name, part ? part : "", length);
    name[length] = '\0';
}

static void request_next_level(World *world)
{
    const Jj2Level *level = &world->assets->stage.level;
    const Exit *exit = &world->state->exit;
    StepOutput *output = world->output;
    bool secret = exit->secret && level->secret_level[0] != '\0';
    name_from_text(level, exit, output->level);
    /* Old levels have junk in those bits, and their texts are sentences. */
    if (!text_ends_with_nocase(output->level, ".j2l")) {
        text_copy(output->level, sizeof output->level,
                  secret ? level->secret_level : level->next_level);
    }
    const ScriptState *script = script_state_of(&world->state->script);
    if (script && script->next_level[0]) {
        text_format(output->level, sizeof output->level, "%.*s", (int)sizeof script->next_level,
                    script->next_level);
    }
    output->request = secret ? REQUEST_SIDE_LEVEL : REQUEST_LEVEL;
    if (world->assets->extras.stands_alone || output->level[0] == '\0' ||
        jj2_level_name_is_ending(output->level)) {
        output->request = REQUEST_WON;
    }
}

/* A rotation that runs out plays its last level again. */
static void request_next_match(World *world)
{
    Rotation rotation = world->assets->match_rules.rotation;
    StepOutput *output = world->output;
    request_next_level(world);
    if (rotation == ROTATION_OFF) {
        output->request = REQUEST_WON;
    } else if (rotation == ROTATION_SAME || output->request == REQUEST_WON) {
        output->request = REQUEST_RESTART;
    }
}

void jj2_exit_tick(World *world)
{
    Exit *exit = &world->state->exit;
    if (!exit->taken) {
        return;
    }
    COUNT_UP(exit->age_ticks, EXIT_TICKS);
    bool is_over = exit->quick || exit->age_ticks >= EXIT_TICKS;
    if (game_mode_of(world) != GAME_MODE_COOP) {
        /* Nobody may cut short the others' look at the result. */
        if (is_over) {
            request_next_match(world);
        }
        return;
    }
    FOR_EACH_PLAYER (player, world->state) {
        is_over |= exit->age_ticks > EXIT_VANISH_TICKS &&
                   presses(player, WARREN_BUTTON_JUMP | WARREN_BUTTON_FIRE);
    }
    if (is_over) {
        FOR_EACH_PLAYER (player, world->state) {
            jj2_tally_gems(player);
        }
        request_next_level(world);
    }
}

void jj2_return_from_secret(World *world, const Jj2Carry *carry)
{
    world->state->exit = (Exit){0};
    FOR_EACH_PLAYER (player, world->state) {
        player->inventory = carry->players[player_index(world->state, player)];
        /* A death must not undo what he did there. */
        player->checkpoint.inventory = player->inventory;
        player->checkpoint.gem_worth = 0;
        player->hearts = (uint8_t)int_max(player->hearts, 1);
        player->exit_ignored = true;
        jj2_player_halt(player);
        jj2_player_set_mode(player, is_absent(player) ? MODE_ABSENT : MODE_NORMAL);
        jj2_body_place(world, player, player->goal_x, player->goal_y);
        jj2_camera_reset(player);
    }
}
