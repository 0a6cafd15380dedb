/* player.c: the properties of jjPLAYER, and the lists of players. */
#include "base/text.h"
#include "games/jj2/script/play/players.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/flow/boss_fight.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

#include <string.h>

enum { SLOWEST_FIRE_TICKS = 35, FASTEST_FIRE_TICKS = 6, BLASTER_AMMO = 99 };
enum { FLIGHT_AIRBOARD = -1, FLIGHT_NONE, FLIGHT_CARROT };
/* The manual has "121 and higher" for no stomp, and real scripts count on more than 121. */
enum { STOMP_PLUNGING = 41, STOMP_NONE = 122 };

MEMBER_ACCESSORS(member, player_of(call), player_of(call))
MEMBER_ACCESSORS(own, own_of(call), own_of(call))

#define UP_TO(member, max) get_member, set_member, MEMBER_UP_TO(Player, member, max)
#define FLAG(member) get_member, set_member, MEMBER(Player, member)
#define OWN(member) get_own, set_own, MEMBER(ScriptPlayer, member)

/* ---- Place and speed. `data` is an offset. ---- */

static Fix *fix_at(const AsCall *call, Player *player)
{
    return (Fix *)(void *)((uint8_t *)player + call->binding->data);
}

static void get_fix(AsCall *call)
{
    call->result.f = float_of_fix(*fix_at(call, player_of(call)));
}

/* A float has fewer bits than a position, so writing back what was read must change nothing. */
static bool store_position(const AsCall *call, Player *player)
{
    Fix *position = fix_at(call, player);
    bool changes = call->args[0].f != float_of_fix(*position);
    if (changes) {
        *position = position_of_float(call->args[0].f);
    }
    return changes;
}

static void set_position(AsCall *call)
{
    store_position(call, player_of(call));
}

static void set_y(AsCall *call)
{
    Player *player = player_of(call);
    Fix before = player->y;
    if (store_position(call, player) && player->y < before) {
        player->grounded = false;
        dismount(player);
    }
}

static void set_x_speed(AsCall *call)
{
    player_of(call)->xs = speed_of_float(call->args[0].f);
}

static void set_y_speed(AsCall *call)
{
    Player *player = player_of(call);
    player->ys = speed_of_float(call->args[0].f);
    if (player->ys < 0) {
        player->grounded = false;
        dismount(player);
    } else {
        player->push = 0;
    }
}

static void get_tile(AsCall *call)
{
    call->result.i = tile_of(player_of(call)->x) + tile_of(player_of(call)->y) * 65536;
}

static void set_direction(AsCall *call)
{
    player_of(call)->facing = call->args[0].i < 0 ? -1 : 1;
}

static void get_jump_strength(AsCall *call)
{
    call->result.f = -float_of_fix(USUAL_JUMP_STRENGTH + own_of(call)->extra_jump);
}

static void set_jump_strength(AsCall *call)
{
    Fix strength = int_clamp(speed_of_float(-call->args[0].f), -SPEED_MAX / 2, SPEED_MAX / 2);
    own_of(call)->extra_jump = strength - USUAL_JUMP_STRENGTH;
}

/* ---- Keys. `data` is a button. ---- */

static void get_key(AsCall *call)
{
    call->result.i = (own_of(call)->buttons & call->binding->data) != 0;
}

/* Set after he has moved, a key holds for the next tick, which is what older scripts count on. */
static void set_key(AsCall *call)
{
    ScriptPlayer *own = own_of(call);
    uint32_t button = (uint32_t)call->binding->data;
    own->buttons = call->args[0].i ? own->buttons | button : own->buttons & ~button;
    own->set_buttons |= button;
}

static void get_running(AsCall *call)
{
    call->result.i = player_of(call)->dash_ticks > 0;
}

static void set_running(AsCall *call)
{
    set_key(call);
    if (!call->args[0].i) {
        player_of(call)->dash_ticks = 0;
    }
}

/* ---- What he has ---- */

static void get_ammo(AsCall *call)
{
    const Player *player = player_of(call);
    Weapon weapon = weapon_numbered(player, call->args[0].i);
    call->result.i =
        jj2_counts_ammo(world_of(call), weapon) ? player->inventory.ammo[weapon] : BLASTER_AMMO;
}

static void set_ammo(AsCall *call)
{
    Inventory *inventory = &player_of(call)->inventory;
    Weapon weapon = weapon_numbered(player_of(call), call->args[0].i);
    if (jj2_counts_ammo(world_of(call), weapon)) {
        inventory->ammo[weapon] = (int16_t)int_clamp(call->args[1].i, 0, MAX_COUNT);
    }
}

static void get_power_up(AsCall *call)
{
    const Player *player = player_of(call);
    call->result.i = player->inventory.powered[weapon_numbered(player, call->args[0].i)];
}

static void set_power_up(AsCall *call)
{
    Player *player = player_of(call);
    player->inventory.powered[weapon_numbered(player, call->args[0].i)] = call->args[1].i;
}

static void get_weapon(AsCall *call)
{
    call->result.i = player_of(call)->inventory.weapon + 1;
}

static void set_weapon(AsCall *call)
{
    Player *player = player_of(call);
    player->inventory.weapon = (uint8_t)weapon_numbered(player, call->args[0].i);
}

static void get_gems(AsCall *call)
{
    if (jj2_index_is_within(call, 1, GEM_COLOURS)) {
        call->result.i = player_of(call)->inventory.gems[call->args[0].i - 1];
    }
}

static void set_gems(AsCall *call)
{
    if (!jj2_index_is_within(call, 1, GEM_COLOURS)) {
        return;
    }
    Player *player = player_of(call);
    int32_t colour = call->args[0].i - 1;
    int32_t count = int_clamp(call->args[1].i, 0, MAX_COUNT);
    int32_t gained = (count - player->inventory.gems[colour]) * jj2_gem_worth(colour);
    player->inventory.gems[colour] = (int16_t)count;
    player->gem_worth = (int16_t)int_clamp(player->gem_worth + gained, 0, MAX_COUNT);
}

static void set_score(AsCall *call)
{
    player_of(call)->inventory.score = int_clamp(call->args[0].i, 0, MAX_SCORE);
    call->result.i = player_of(call)->inventory.score;
}

static void get_fast_fire(AsCall *call)
{
    const ScriptPlayer *own = own_of(call);
    int32_t pickups = player_of(call)->inventory.rapid_fire;
    call->result.i =
        SLOWEST_FIRE_TICKS - (SLOWEST_FIRE_TICKS - FASTEST_FIRE_TICKS) * pickups / MAX_RAPID_FIRE;
    if (own->fire_ticks != 0 && own->fire_pickups == pickups) {
        call->result.i = own->fire_ticks;
    }
}

/* The exact figure holds until a pickup or a death changes his rate. */
static void set_fast_fire(AsCall *call)
{
    ScriptPlayer *own = own_of(call);
    own->fire_ticks = (uint8_t)int_clamp(call->args[0].i, 1, UINT8_MAX);
    int32_t pickups = (SLOWEST_FIRE_TICKS - own->fire_ticks) * MAX_RAPID_FIRE /
                      (SLOWEST_FIRE_TICKS - FASTEST_FIRE_TICKS);
    own->fire_pickups = (uint8_t)int_clamp(pickups, 0, MAX_RAPID_FIRE);
    player_of(call)->inventory.rapid_fire = own->fire_pickups;
}

/* ---- What he is doing ---- */

static void get_blink(AsCall *call)
{
    const Player *player = player_of(call);
    bool blinks = player->invulnerability == INVULNERABILITY_BLINKING;
    call->result.i = blinks ? player->invulnerability_ticks : 0;
}

static void set_blink(AsCall *call)
{
    Player *player = player_of(call);
    if (call->args[0].i > 0 || player->invulnerability == INVULNERABILITY_BLINKING) {
        jj2_set_invulnerability(player, INVULNERABILITY_BLINKING,
                                int_min(call->args[0].i, INT16_MAX));
    }
}

/* It is negative while it does not show. */
static void get_invincibility(AsCall *call)
{
    const Player *player = player_of(call);
    if (player->invulnerability == INVULNERABILITY_SHIELDED) {
        call->result.i = player->invulnerability_ticks;
    } else if (player->invulnerability == INVULNERABILITY_TRANSIENT) {
        call->result.i = -player->invulnerability_ticks;
    }
}

static void set_invincibility(AsCall *call)
{
    Player *player = player_of(call);
    int32_t ticks = int_clamp(call->args[0].i, -INT16_MAX, INT16_MAX);
    if (ticks != 0 || player->invulnerability != INVULNERABILITY_BLINKING) {
        jj2_set_invulnerability(player,
                                ticks > 0 ? INVULNERABILITY_SHIELDED : INVULNERABILITY_TRANSIENT,
                                int_abs(ticks));
    }
}

static void extend_invincibility(AsCall *call)
{
    int32_t more = int_clamp(call->args[0].i, -INT16_MAX, INT16_MAX);
    get_invincibility(call);
    int32_t ticks = int_min(int_abs(call->result.i) + int_abs(more), INT16_MAX);
    call->result.i = call->args[0].i = more > 0 || call->result.i > 0 ? ticks : -ticks;
    set_invincibility(call);
}

static void set_frozen(AsCall *call)
{
    if (call->args[0].i != 0) {
        jj2_freeze_player(world_of(call), player_of(call), (uint8_t)call->args[0].u);
    } else {
        player_of(call)->frozen_ticks = 0;
    }
}

static void get_fly(AsCall *call)
{
    static const int8_t flights[VEHICLE_COUNT] = {FLIGHT_NONE, FLIGHT_CARROT, FLIGHT_CARROT + 1,
                                                  FLIGHT_AIRBOARD, FLIGHT_CARROT + 1};
    call->result = as_int(flights[player_of(call)->vehicle]);
}

static void set_fly(AsCall *call)
{
    Player *player = player_of(call);
    Vehicle vehicle = call->args[0].i == FLIGHT_AIRBOARD ? VEHICLE_BOARD : VEHICLE_CARROT;
    if (call->args[0].i == FLIGHT_NONE) {
        jj2_end_flight(player);
    } else if (call->args[0].i <= FLIGHT_CARROT && player->vehicle != vehicle) {
        jj2_end_flight(player);
        jj2_try_flight(world_of(call), player, vehicle, 0);
    }
}

static void leave_mode(Player *player, Mode mode)
{
    if (player->mode == mode) {
        jj2_player_resume(player);
    }
}

static void set_helicopter(AsCall *call)
{
    Player *player = player_of(call);
    set_member(call);
    if (player->mode == MODE_NORMAL || player->mode == MODE_COPTER) {
        jj2_player_resume(player);
    }
}

static void get_stomp(AsCall *call)
{
    const Player *player = player_of(call);
    call->result.i = STOMP_NONE;
    if (player->mode == MODE_STOMP) {
        call->result.i = jj2_stomp_is_plunging(player) ? STOMP_PLUNGING : player->mode_ticks;
    }
}

static void set_stomp(AsCall *call)
{
    if (call->args[0].i > STOMP_PLUNGING) {
        leave_mode(player_of(call), MODE_STOMP);
    }
}

static void get_special_move(AsCall *call)
{
    const Player *player = player_of(call);
    bool is_moving = player->mode == MODE_UPPERCUT || player->mode == MODE_SIDEKICK;
    call->result.i = is_moving ? player->mode_ticks + 1 : 0;
}

static void set_special_move(AsCall *call)
{
    if (call->args[0].i == 0) {
        leave_mode(player_of(call), MODE_UPPERCUT);
        leave_mode(player_of(call), MODE_SIDEKICK);
    }
}

static void get_double_jumps(AsCall *call)
{
    call->result.i =
        player_of(call)->double_jump_spent ? int_max(own_of(call)->double_jumps, 1) : 0;
}

static void set_double_jumps(AsCall *call)
{
    own_of(call)->double_jumps = (uint8_t)int_clamp(call->args[0].i, 0, UINT8_MAX);
    player_of(call)->double_jump_spent = call->args[0].i > 0;
}

static void get_idle(AsCall *call)
{
    const Animation *anim = &player_of(call)->anim;
    call->result.i = anim->id == ANIM_IDLE || anim->id == ANIM_BORED ? anim->age_ticks : 0;
}

static void set_idle(AsCall *call)
{
    Animation *anim = &player_of(call)->anim;
    if (anim->id == ANIM_IDLE) {
        anim->age_ticks = (uint16_t)int_clamp(call->args[0].i, 0, UINT16_MAX);
    }
}

static void get_warp_id(AsCall *call)
{
    const Player *player = player_of(call);
    if (player->mode == MODE_WARP) {
        Event target = jj2_terrain_event(&world_of(call)->terrain, player->goal_x, player->goal_y);
        call->result.i = event_param(target, 0, 8) + 1;
    }
}

/* Until a script names one, it is the game's own boss whose gauge shows. */
static void get_boss(AsCall *call)
{
    const Jj2State *state = world_of(call)->state;
    get_own(call);
    if (call->result.i == 0 && state->boss_phase == BOSS_FIGHTING && jj2_find_boss(state)) {
        call->result.i = (int32_t)(jj2_find_boss(state) - state->actors) + 1;
    }
}

static void get_boss_activated(AsCall *call)
{
    call->result.i = world_of(call)->state->boss_phase == BOSS_FIGHTING;
}

static void set_boss_activated(AsCall *call)
{
    world_of(call)->state->boss_phase = call->args[0].i ? BOSS_FIGHTING : BOSS_WAITING;
}

/* ---- Who he is ---- */

static void get_char(AsCall *call)
{
    call->result.i = char_of(player_of(call));
}

static void get_id(AsCall *call)
{
    call->result.u = call->self.u - 1;
}

static void get_is_active(AsCall *call)
{
    call->result.i = !is_absent(player_of(call));
}

static void get_is_out(AsCall *call)
{
    call->result.i = player_of(call)->mode == MODE_OUT;
}

static void get_is_in_game(AsCall *call)
{
    call->result.i = !is_absent(player_of(call)) && player_of(call)->mode != MODE_OUT;
}

static void get_team(AsCall *call)
{
    bool has_teams = world_of(call)->assets->match_rules.teams;
    call->result.i =
        has_teams ? (int32_t)team_of(world_of(call)->state, call->self.i - 1) : TEAM_BLUE;
}

static void get_name(AsCall *call)
{
    char name[SCRIPT_NAME_BYTES];
    text_format(name, sizeof name, "%.*s", SCRIPT_NAME_BYTES - 1, own_of(call)->name);
    if (!name[0] && !is_absent(player_of(call))) {
        text_format(name, sizeof name, "Player %u", call->self.u);
    }
    call->result = as_new_string(call->vm, name, strlen(name));
}

static void set_name(AsCall *call)
{
    jj2_store_text(call->vm, call->args[0], own_of(call)->name, SCRIPT_NAME_BYTES);
    call->result.i = true;
}

/* `data` is the mode in which his points are these. */
static void get_points(AsCall *call)
{
    const World *world = world_of(call);
    if (jj2_seated_player(host_of(call), call->self) &&
        game_mode_of(world) == call->binding->data) {
        call->result.i = world->state->match.points[call->self.u - 1];
    }
}

static void get_deaths(AsCall *call)
{
    if (jj2_seated_player(host_of(call), call->self)) {
        call->result.i = world_of(call)->state->match.deaths[call->self.u - 1];
    }
}

static void get_flag(AsCall *call)
{
    Jj2State *state = world_of(call)->state;
    FOR_EACH_ACTOR (base, state) {
        if (base->kind == EVENT_FLAG_BASE &&
            state->match.flag_carriers[team_of_base(base->event)] == call->self.u) {
            call->result.i = actor_number(world_of(call), base);
        }
    }
}

static const AsBinding player_rows[] = {
    {"float xPos", get_fix, set_position, offsetof(Player, x)},
    {"float yPos", get_fix, set_y, offsetof(Player, y)},
    {"float xOrg", get_fix, set_position, offsetof(Player, checkpoint.x)},
    {"float yOrg", get_fix, set_position, offsetof(Player, checkpoint.y)},
    {"float xSpeed", get_fix, set_x_speed, offsetof(Player, xs)},
    {"float ySpeed", get_fix, set_y_speed, offsetof(Player, ys)},
    {"const int currTile", get_tile},
    {"int8 direction", get_member, set_direction, MEMBER(Player, facing)},
    {"float jumpStrength", get_jump_strength, set_jump_strength},
    {"bool keyDown", get_key, set_key, WARREN_BUTTON_DOWN},
    {"bool keyFire", get_key, set_key, WARREN_BUTTON_FIRE},
    {"bool keyJump", get_key, set_key, WARREN_BUTTON_JUMP},
    {"bool keyLeft", get_key, set_key, WARREN_BUTTON_LEFT},
    {"bool keyRight", get_key, set_key, WARREN_BUTTON_RIGHT},
    {"bool keyRun", get_key, set_key, WARREN_BUTTON_RUN},
    {"bool keySelect", get_key, set_key, WARREN_BUTTON_NEXT},
    {"bool keyUp", get_key, set_key, WARREN_BUTTON_UP},
    {"bool running", get_running, set_running, WARREN_BUTTON_RUN},
    {"int ammo[int]", get_ammo, set_ammo},
    {"bool powerup[int]", get_power_up, set_power_up},
    {"uint8 currWeapon", get_weapon, set_weapon},
    {"int fastfire", get_fast_fire, set_fast_fire},
    {"bool antiGrav", FLAG(anti_gravity)},
    {"bool noFire", FLAG(fire_banned)},
    {"int gems[int]", get_gems, set_gems},
    {"int coins", UP_TO(coins, MAX_COUNT)},
    {"int food", UP_TO(inventory.food, UINT8_MAX)},
    {"int lives", UP_TO(inventory.lives, MAX_LIVES)},
    {"int score", get_member, set_score, MEMBER(Player, inventory.score)},
    {"int setScore(int score)", set_score},
    {"uint8 health", UP_TO(hearts, FULL_HEARTS)},
    {"int shieldTime", UP_TO(shield_ticks, INT16_MAX)},
    {"int shieldType", UP_TO(shield, SHIELD_COUNT - 1)},
    {"int stoned", UP_TO(dazed_ticks, INT16_MAX)},
    {"int ballTime", UP_TO(ball_ticks, UINT8_MAX)},
    {"int blink", get_blink, set_blink},
    {"int invincibility", get_invincibility, set_invincibility},
    {"int extendInvincibility(int duration)", extend_invincibility},
    {"int8 frozen", get_member, set_frozen, MEMBER(Player, frozen_ticks)},
    {"int fly", get_fly, set_fly},
    {"int helicopter", get_member, set_helicopter, MEMBER_UP_TO(Player, copter_ticks, UINT8_MAX)},
    {"int buttstomp", get_stomp, set_stomp},
    {"int specialMove", get_special_move, set_special_move},
    {"bool alreadyDoubleJumped", FLAG(double_jump_spent)},
    {"int doubleJumpCount", get_double_jumps, set_double_jumps},
    {"int idle", get_idle, set_idle},
    {"int platform", UP_TO(riding, MAX_ACTORS)},
    {"const int warpID", get_warp_id},
    {"int boss", get_boss, set_own, MEMBER(ScriptPlayer, boss)},
    {"bool bossActivated", get_boss_activated, set_boss_activated},
    {"bool timerPersists", OWN(timer_persists)},
    {"int timerTime", OWN(timer_ticks)},
    {"const TIMER::State timerState", get_own, .data = MEMBER(ScriptPlayer, timer_state)},
    {"const CHAR::Char charCurr", get_char},
    {"CHAR::Char charOrig", UP_TO(checkpoint.inventory.character, CHARACTER_COUNT - 1)},
    {"const int8 playerID", get_id},
    {"const int localPlayerID", get_id},
    {"const bool isActive", get_is_active},
    {"const bool isLocal", get_is_active},
    {"const bool isInGame", get_is_in_game},
    {"const bool isOut", get_is_out},
    {"const TEAM::Color team", get_team},
    {"const bool teamRed", get_team},
    {"const string name", get_name},
    {"const string nameUnformatted", get_name},
    {"bool setName(const string &in name)", set_name},
    {"const int roasts", get_points, .data = GAME_MODE_BATTLE},
    {"const int laps", get_points, .data = GAME_MODE_RACE},
    {"const int deaths", get_deaths},
    {"const int flag", get_flag},
    /* Every player is the host's own, and none of JJ2+'s own game modes is played. */
    {"const int clientID", jj2_get_constant},
    {"const bool isAdmin", jj2_get_constant},
    {"const bool isConnecting", jj2_get_constant},
    {"const bool isIdle", jj2_get_constant},
    {"const bool isJailed", jj2_get_constant},
    {"const bool isSpectating", jj2_get_constant},
    {"const bool isZombie", jj2_get_constant},
    {"const int lrsLives", jj2_get_constant, .data = UINT32_MAX},
    {"bool hasPrivilege(const string &in privilege, uint moduleID = jjScriptModuleID) const",
     jj2_get_constant, .data = true},
    {"int helicopterElapsed"},
    {"const int lapTimeBest"},
    {"const int lapTimeCurrent"},
    {"const int lapTimes[int]"},
    {"bool noclipMode"},
    {"float xAcc"},
    {"float yAcc"},
};

/* Real scripts ask for player -1, and go on with the empty seat that they get. */
static void get_player(AsCall *call)
{
    call->result.u = call->args[0].u < PLAYER_HANDLES ? call->args[0].u + 1 : PLAYER_HANDLES;
}

static void get_current_player(AsCall *call)
{
    call->result.u = host_of(call)->player;
}

static void get_player_count(AsCall *call)
{
    call->result.i = world_of(call)->state->player_count;
}

static void players_of_client(AsCall *call)
{
    call->result.ref = as_new_object(call->vm, as_result_type(call));
    FOR_EACH_PLAYER (player, world_of(call)->state) {
        if (call->args[0].i == 0 && !is_absent(player)) {
            as_array_append(call->vm, call->result.ref, player_handle(host_of(call), player));
        }
    }
}

static const AsBinding global_rows[] = {
    {"jjPLAYER@ p", get_current_player},
    {"jjPLAYER@ jjP", get_current_player},
    {"jjPLAYER@ jjPlayers[int]", get_player},
    {"jjPLAYER@ jjLocalPlayers[int]", get_player},
    {"const int jjPlayerCount", get_player_count},
    {"const int jjLocalPlayerCount", get_player_count},
    {"array<jjPLAYER@>@ jjPlayersWithClientID(int clientID)", players_of_client},
};

static const AsHostType types[] = {{"jjPLAYER", AS_INDEX, .count = PLAYER_HANDLES}};
static const AsTable tables[] = {TABLE("jjPLAYER", player_rows), TABLE(NULL, global_rows)};

const ScriptPart jj2_script_player_part = {PART_TABLES(tables), PART_TYPES(types)};
