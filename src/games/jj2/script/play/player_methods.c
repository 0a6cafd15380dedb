/* player_methods.c: what a jjPLAYER can be told to do, and his timer. An empty seat does nothing.
 */
#include "base/text.h"
#include "games/jj2/script/hooks.h"
#include "games/jj2/script/play/players.h"
#include "games/jj2/sim/flow/boss_fight.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/animation.h"
#include "games/jj2/sim/player/body.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum { MAP_WALK_COST = 1000, FUNCTION_NAME_BYTES = 128 };

/* NULL if he is in no state to be moved or hurt. */
static Player *in_play(const AsCall *call)
{
    Player *player = jj2_seated_player(host_of(call), call->self);
    return player && is_in_play(player) ? player : NULL;
}

/* ---- Harm ---- */

static void hurt(AsCall *call)
{
    World *world = world_of(call);
    Player *player = in_play(call);
    Player *attacker = jj2_seated_player(host_of(call), call->args[2]);
    if (!player) {
        return;
    }
    int16_t sugar_rush_ticks = player->sugar_rush_ticks;
    if (call->args[1].i) {
        jj2_set_invulnerability(player, INVULNERABILITY_NONE, 0);
        player->sugar_rush_ticks = 0;
    }
    call->result.i = jj2_hurt_player(world, player, int_max(call->args[0].i, 0));
    if (player->mode != MODE_DYING) {
        player->sugar_rush_ticks = sugar_rush_ticks;
    } else if (attacker && attacker != player) {
        jj2_script_note_roast(world, player, attacker);
        jj2_post_to_feed(world, FEED_ROASTED, attacker, player);
        jj2_score_point(world, attacker, GAME_MODE_BATTLE);
    }
}

static void kill_player(AsCall *call)
{
    if (in_play(call)) {
        jj2_kill_player(world_of(call), in_play(call));
    }
}

static void freeze(AsCall *call)
{
    if (call->args[0].i) {
        jj2_freeze_player(world_of(call), player_of(call), world_of(call)->rules->freeze_ticks);
    } else {
        player_of(call)->frozen_ticks = 0;
    }
}

static void is_enemy(AsCall *call)
{
    const MatchRules *rules = &world_of(call)->assets->match_rules;
    const Jj2State *state = world_of(call)->state;
    int32_t a = call->self.i - 1;
    int32_t b = call->args[0].i - 1;
    call->result.i = rules->game_mode != GAME_MODE_COOP && a != b &&
                     (!rules->teams || team_of(state, a) != team_of(state, b));
}

static void start_sugar_rush(AsCall *call)
{
    call->result.i = world_of(call)->state->boss_phase != BOSS_FIGHTING;
    if (call->result.i) {
        player_of(call)->sugar_rush_ticks = (int16_t)int_clamp(call->args[0].i, 0, INT16_MAX);
    }
}

static void activate_boss(AsCall *call)
{
    World *world = world_of(call);
    if (!call->args[0].i) {
        world->state->boss_phase = BOSS_WAITING;
    } else if (world->state->boss_phase == BOSS_WAITING &&
               as_charge(call->vm, world->assets->map.all_events.count)) {
        jj2_start_boss_fight(world, false);
        world->state->boss_phase = BOSS_FIGHTING;
    }
}

/* ---- Shape ---- */

static void morph_into(AsCall *call, int32_t character, bool has_effect)
{
    static const Form forms[] = {FORM_SHOOTING_BIRD, FORM_CHARGING_BIRD, FORM_FROG};
    Player *player = jj2_seated_player(host_of(call), call->self);
    MorphStyle style = has_effect ? MORPH_WITH_EFFECT : MORPH_INSTANTLY;
    if (!player || character < 0 || character > CHAR_FROG) {
        return;
    }
    if (character < CHARACTER_COUNT) {
        jj2_morph(world_of(call), player, FORM_RABBIT, (Character)character, style);
    } else {
        jj2_morph(world_of(call), player, forms[character - CHAR_BIRD], player->inventory.character,
                  style);
    }
    call->result.i = character;
}

static void morph_to(AsCall *call)
{
    morph_into(call, call->args[0].i, call->args[1].i);
}

static void revert_morph(AsCall *call)
{
    morph_into(call, player_of(call)->checkpoint.inventory.character, call->args[0].i);
}

static void morph(AsCall *call)
{
    static const uint8_t next_of[SCRIPT_CHARACTERS] = {CHARACTER_SPAZ, CHARACTER_LORI, CHAR_BIRD,
                                                       CHAR_FROG,      CHARACTER_JAZZ, CHAR_BIRD2};
    const ScriptCharacter *characters = host_of(call)->state->characters;
    bool has_lori = characters[CHARACTER_LORI].is_in_morph_cycle;
    int32_t next = char_of(player_of(call));
    for (int32_t i = 0; i < SCRIPT_CHARACTERS; i++) {
        next = next_of[next];
        if (call->args[0].i ? characters[next].is_in_morph_cycle
                            : next != CHARACTER_LORI || has_lori) {
            break;
        }
    }
    morph_into(call, next, call->args[1].i);
}

/* ---- Moving him ---- */

static void warp(AsCall *call, TilePos target, bool is_fast)
{
    World *world = world_of(call);
    Player *player = player_of(call);
    if (!in_play(call) && player->mode != MODE_WARP) {
        return;
    }
    jj2_warp_to(world, player, target, is_fast);
    if (is_fast) {
        jj2_body_place(world, player, player->goal_x, player->goal_y);
        jj2_camera_reset(player);
        player->limit_width = 0;
        jj2_player_resume(player);
    }
    call->result.i = true;
}

static void warp_to_id(AsCall *call)
{
    TilePos target = {0};
    if (as_charge(call->vm, MAP_WALK_COST) &&
        jj2_take_warp_target(world_of(call), call->args[0].i, &target)) {
        warp(call, target, call->args[1].i);
    }
}

static void warp_to_tile(AsCall *call)
{
    int32_t column = call->args[0].i;
    int32_t row = call->args[1].i;
    if (jj2_in_map(&world_of(call)->assets->map, column, row)) {
        warp(call, (TilePos){(int16_t)column, (int16_t)row}, call->args[2].i);
    }
}

static Fix offset_by(Fix position, int32_t pixels)
{
    return position_clamped(position + (int64_t)pixels * FIX_ONE);
}

static void offset_position(AsCall *call)
{
    Player *player = player_of(call);
    player->x = offset_by(player->x, call->args[0].i);
    player->y = offset_by(player->y, call->args[1].i);
    player->camera.x = offset_by(player->camera.x, call->args[0].i);
    player->camera.y = offset_by(player->camera.y, call->args[1].i);
    player->camera.eased_y = offset_by(player->camera.eased_y, call->args[1].i);
    dismount(player);
    call->result.i = true;
}

static void limit_scrolling(AsCall *call)
{
    int32_t columns = world_of(call)->assets->map.columns;
    Player *player = player_of(call);
    player->limit_left = (int16_t)int_min(call->args[0].i, columns - 1);
    player->limit_width = (int16_t)int_min(call->args[1].i, columns - player->limit_left);
}

static void spring(AsCall *call)
{
    World *world = world_of(call);
    Player *player = player_of(call);
    Fix xs = speed_of_float(call->args[0].f);
    Fix ys = speed_of_float(call->args[1].f);
    if (!is_free_to_throw(player)) {
        return;
    }
    if (!call->args[2].i) {
        jj2_player_halt(player);
    }
    if (ys != 0) {
        jj2_player_launch(player, (Launch){.speed = -ys}, BRAKE_LIGHT);
        player->weightless_ticks = (uint8_t)world->rules->spring_weightless_ticks;
        player->double_jump_spent = false;
        jj2_show_anim(player, ANIM_SPRING);
    }
    if (xs != 0) {
        jj2_player_force_speed(player, FORCED_SPRING, xs, world->rules->wall_spring_ticks);
    }
    if (call->args[3].i) {
        jj2_sound(world, JJ2_SOUND_SPRING_BOING, player->x, player->y);
    }
}

static void sucker_tube(AsCall *call)
{
    enum { FASTEST = 127 };
    Player *player = player_of(call);
    if (is_free_to_throw(player)) {
        jj2_enter_tube(world_of(call), player,
                       (Tube){fix_from_int(int_clamp(call->args[0].i, -FASTEST, FASTEST)),
                              fix_from_int(int_clamp(call->args[1].i, -FASTEST, FASTEST)),
                              .centres = call->args[2].i, .pops = call->args[4].i});
    }
}

/* ---- Prices ---- */

static void test_for_coins(AsCall *call)
{
    Player *player = player_of(call);
    int32_t price = int_clamp(call->args[0].i, 0, MAX_COUNT);
    call->result.i = player->coins >= price;
    if (call->result.i) {
        player->coins = (int16_t)(player->coins - price);
        player->coin_shown_ticks = COUNT_SHOWN_TICKS;
    } else {
        jj2_pay_coins(world_of(call), player, price);
    }
}

static void test_for_gems(AsCall *call)
{
    Player *player = player_of(call);
    int32_t price = int_clamp(call->args[0].i, 0, MAX_COUNT);
    int32_t colour = int_clamp(call->args[1].i, 1, GEM_COLOURS) - 1;
    int16_t *gems = &player->inventory.gems[colour];
    player->gem_colour = (uint8_t)colour;
    player->gem_shown_ticks = COUNT_SHOWN_TICKS;
    call->result.i = *gems >= price;
    if (call->result.i) {
        *gems = (int16_t)(*gems - price);
        return;
    }
    char text[CONSOLE_LINE_BYTES];
    text_format(text, sizeof text, "You need %d more gems", price - *gems);
    jj2_script_show(host_of(call), LINE_ALERT, bytes_of_text(text));
}

/* ---- His timer ---- */

static void start_timer(AsCall *call)
{
    ScriptPlayer *own = own_of(call);
    own->timer_ticks = call->args[0].i;
    own->timer_state = call->args[1].i ? TIMER_PAUSED : TIMER_STARTED;
    call->result.i = own->timer_state;
}

static void set_timer_state(AsCall *call)
{
    own_of(call)->timer_state = (uint8_t)call->binding->data;
    jj2_get_constant(call);
}

static void set_timer_function(AsCall *call)
{
    own_of(call)->timer_function = call->args[0].ref;
}

static void name_timer_function(AsCall *call)
{
    char name[FUNCTION_NAME_BYTES];
    jj2_store_text(call->vm, call->args[0], name, sizeof name);
    const AsFunction *function =
        as_function_named(host_of(call)->scripts->program, as_current_module(call->vm), name);
    if (!function || as_parameter_count(function) > 1) {
        as_raise(call->vm, "there is no function '%s' for a timer to call", name);
        return;
    }
    AsRef handle = as_new_handle(call->vm, function);
    own_of(call)->timer_function = handle;
}

void jj2_script_run_timer(ScriptHost *host, const Player *player)
{
    AsValue handle = player_handle(host, player);
    ScriptPlayer *own = jj2_script_player_of(host, handle);
    if (own->timer_state != TIMER_STARTED || (own->timer_ticks > 0 && --own->timer_ticks > 0)) {
        return;
    }
    own->timer_state = TIMER_STOPPED;
    const AsFunction *usual = host->scripts->modules[0].hooks[HOOK_PLAYER_TIMER_END];
    uint32_t outer = host->player;
    host->player = handle.u;
    if (own->timer_function != 0) {
        jj2_script_call_handle(host, own->timer_function, &handle, 1);
    } else if (usual) {
        jj2_script_call(host, usual, &handle, 1, NULL);
    }
    host->player = outer;
}

static void mark_roots(ScriptHost *host)
{
    FOR_EACH_PLAYER (player, host->world->state) {
        as_mark(host->vm, script_player(host->world, player)->timer_function);
    }
}

static const AsBinding player_rows[] = {
    {"bool hurt(int8 damage = 1, bool forceHurt = false, jjPLAYER@ attacker = null)", hurt},
    {"void kill()", kill_player},
    {"void freeze(bool frozen = true)", freeze},
    {"bool isEnemy(const jjPLAYER &in victim) const", is_enemy},
    {"bool startSugarRush(int time = 1400)", start_sugar_rush},
    {"void activateBoss(bool activate = true)", activate_boss},
    {"CHAR::Char morph(bool rabbitsOnly = false, bool morphEffect = true)", morph},
    {"CHAR::Char morphTo(CHAR::Char charNew, bool morphEffect = true)", morph_to},
    {"CHAR::Char revertMorph(bool morphEffect = true)", revert_morph},
    {"bool warpToID(uint8 warpID, bool fast = false)", warp_to_id},
    {"bool warpToTile(int xTile, int yTile, bool fast = false)", warp_to_tile},
    {"bool offsetPosition(int xPixels, int yPixels)", offset_position},
    {"void limitXScroll(uint16 left, uint16 width)", limit_scrolling},
    {"void spring(float xSpeed, float ySpeed, bool keepZeroSpeeds, bool sample)", spring},
    {"void suckerTube(int xSpeed, int ySpeed, bool center, bool noclip = false, bool trigSample = "
     "false)",
     sucker_tube},
    {"void poleSpin(float xSpeed, float ySpeed, uint delay = 70)"},
    {"bool testForCoins(int numberOfCoins)", test_for_coins},
    {"bool testForGems(int numberOfGems, GEM::Color type)", test_for_gems},
    {"TIMER::State timerStart(int ticks, bool startPaused = false)", start_timer},
    {"TIMER::State timerStop()", set_timer_state, .data = TIMER_STOPPED},
    {"TIMER::State timerPause()", set_timer_state, .data = TIMER_PAUSED},
    {"TIMER::State timerResume()", set_timer_state, .data = TIMER_STARTED},
    {"void timerFunction(const string &in functionName)", name_timer_function},
    {"void timerFunction(jjVOIDFUNC@ function)", set_timer_function},
    {"void timerFunction(jjVOIDFUNCPLAYER@ function)", set_timer_function},
};

static const AsTable tables[] = {TABLE("jjPLAYER", player_rows)};

const ScriptPart jj2_script_player_methods_part = {PART_TABLES(tables), .mark_roots = mark_roots};
