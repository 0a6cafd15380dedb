/* game.c: the clock, the game's mode and settings, the level's names, and leaving it. */
#include "base/text.h"
#include "base/trig.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/script/play/players.h"
#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/match/match.h"

#include <string.h>

/* Every level starts as the year 2020 does, since a script may reach no real clock. */
enum { FIRST_UNIX_SECOND = 1577836800, MS_PER_SECOND = 1000 };
enum { GAME_STOPPED, GAME_STARTED };
enum { CONNECTION_LOCAL, CONNECTION_LAN = 2 };
enum { MODE_ALONE = 0 };

MEMBER_ACCESSORS(own, host_of(call)->state, host_of(call)->state)

#define OWN(member) get_own, set_own, MEMBER(ScriptState, member)

/* ---- Time and chance ---- */

static void get_ticks(AsCall *call)
{
    call->result.u = world_of(call)->state->tick;
}

static void unix_ms(AsCall *call)
{
    call->result.bits =
        (uint64_t)FIRST_UNIX_SECOND * MS_PER_SECOND +
        (uint64_t)world_of(call)->state->tick * MS_PER_SECOND / JJ2_TICKS_PER_SECOND;
}

static void unix_seconds(AsCall *call)
{
    unix_ms(call);
    call->result.bits /= MS_PER_SECOND;
}

static void random_number(AsCall *call)
{
    call->result.u = random_next(&world_of(call)->state->seed);
}

/* `data` is added to the angle. */
static void sine(AsCall *call)
{
    call->result.f =
        float_of_fix(trig_sin((int32_t)((call->args[0].u + call->binding->data) % ANGLE_TURN)));
}

/* ---- The game ---- */

static void get_mode(AsCall *call)
{
    static const uint8_t modes[] = {[GAME_MODE_COOP] = 1,
                                    [GAME_MODE_BATTLE] = 2,
                                    [GAME_MODE_FLAG] = 3,
                                    [GAME_MODE_TREASURE] = 4,
                                    [GAME_MODE_RACE] = 5};
    const World *world = world_of(call);
    call->result.i = plays_alone(world) ? MODE_ALONE : modes[game_mode_of(world)];
}

/* Several players are all a server's own, so that a script does the server's work for them. */
static void get_is_server(AsCall *call)
{
    call->result.i = !plays_alone(world_of(call));
}

static void get_connection(AsCall *call)
{
    call->result.i = plays_alone(world_of(call)) ? CONNECTION_LOCAL : CONNECTION_LAN;
}

static void get_game_state(AsCall *call)
{
    const World *world = world_of(call);
    bool is_over = game_mode_of(world) != GAME_MODE_COOP && world->state->exit.taken;
    call->result.i = is_over ? GAME_STOPPED : GAME_STARTED;
}

static void get_full_health(AsCall *call)
{
    call->result.i = full_hearts(world_of(call));
}

static void get_goal(AsCall *call)
{
    call->result.i = world_of(call)->assets->match_rules.goal;
}

static void get_team_is_enabled(AsCall *call)
{
    call->result.i = world_of(call)->assets->match_rules.teams && call->args[0].u < TEAM_COUNT;
}

static void get_team_score(AsCall *call)
{
    const World *world = world_of(call);
    if (world->assets->match_rules.teams && call->args[0].u < TEAM_COUNT) {
        call->result.i =
            jj2_points_of_side(&world->assets->match_rules, world->state, call->args[0].i);
    }
}

static void set_difficulty(AsCall *call)
{
    set_own(call);
    world_of(call)->state->difficulty =
        (uint8_t)int_clamp(call->args[0].i, 0, DIFFICULTY_COUNT - 1);
}

static void get_module(AsCall *call)
{
    call->result.i = as_current_module(call->vm);
}

/* Only the first player's buttons are recorded, so they stand in for the keys that they are on in
 * the original. The numbers are Windows' virtual keys. */
static void get_key(AsCall *call)
{
    enum { KEY_COUNT = 256 };
    static const uint32_t buttons[KEY_COUNT] = {
        [0x0D] = WARREN_BUTTON_NEXT,  [0x10] = WARREN_BUTTON_RUN,  [0x11] = WARREN_BUTTON_JUMP,
        [0x20] = WARREN_BUTTON_FIRE,  [0x25] = WARREN_BUTTON_LEFT, [0x26] = WARREN_BUTTON_UP,
        [0x27] = WARREN_BUTTON_RIGHT, [0x28] = WARREN_BUTTON_DOWN,
    };
    int32_t key = call->args[0].i;
    uint32_t button = buttons[(uint8_t)key];
    if (key >= '1' && key <= '9') {
        button = (uint32_t)WARREN_BUTTON_NUMBER_1 << (key - '1');
    }
    call->result.i = (host_of(call)->first_buttons & button) != 0;
}

static void get_function_is_enabled(AsCall *call)
{
    if (jj2_index_is_within(call, 0, SCRIPT_FUNCTIONS - 1)) {
        call->result.i =
            !(host_of(call)->state->silenced_functions[call->args[0].i / 8] >> call->args[0].i % 8 &
              1);
    }
}

static void set_function_is_enabled(AsCall *call)
{
    if (jj2_index_is_within(call, 0, SCRIPT_FUNCTIONS - 1)) {
        uint8_t *silenced = &host_of(call)->state->silenced_functions[call->args[0].i / 8];
        uint32_t bit = 1U << call->args[0].i % 8;
        *silenced = (uint8_t)(call->args[1].i ? *silenced & ~bit : *silenced | bit);
    }
}

static void enable_each_function(AsCall *call)
{
    ScriptState *state = host_of(call)->state;
    memset(state->silenced_functions, 0, sizeof state->silenced_functions);
}

/* ---- The level ---- */

static void give_text(AsCall *call, const char *text)
{
    call->result = as_new_string(call->vm, text, strlen(text));
}

static void give_file_name(AsCall *call, const char *name, const char *ending)
{
    char text[JJ2_FILE_NAME_BYTES];
    text_format(text, sizeof text, "%s%s", name, strchr(name, '.') ? "" : ending);
    for (char *letter = text; *letter; letter++) {
        *letter = lower_case(*letter);
    }
    give_text(call, text);
}

static void get_level_file(AsCall *call)
{
    /* A map goes by the name that it will have when it is packed. */
    const char *name = host_of(call)->scripts->level_name;
    char packed[JJ2_FILE_NAME_BYTES];
    text_format(packed, sizeof packed, "%.*s.j2l", jj2_level_stem_length(name), name);
    give_file_name(call, jj2_is_map(name) ? packed : name, ".j2l");
}

static void get_tileset_file(AsCall *call)
{
    give_file_name(call, world_of(call)->assets->stage.level.tileset, ".j2t");
}

static void get_title(AsCall *call)
{
    give_text(call, world_of(call)->assets->stage.level.title);
}

static void get_help_string(AsCall *call)
{
    if (jj2_index_is_within(call, 0, JJ2_TEXT_COUNT - 1)) {
        give_text(call, world_of(call)->assets->stage.level.texts[call->args[0].i]);
    }
}

static void next_level(AsCall *call)
{
    World *world = world_of(call);
    if (game_mode_of(world) == GAME_MODE_COOP) {
        jj2_take_exit(world, (Exit){.by_teleport = call->args[0].i, .quick = call->args[1].i});
    }
}

static void next_level_named(AsCall *call)
{
    ScriptState *state = host_of(call)->state;
    if (!world_of(call)->state->exit.taken && game_mode_of(world_of(call)) == GAME_MODE_COOP) {
        jj2_store_text(call->vm, call->args[0], state->next_level, sizeof state->next_level);
    }
    call->args++;
    next_level(call);
    call->args--;
}

static const AsBinding global_rows[] = {
    {"const int jjGameTicks", get_ticks},
    {"const uint jjActiveGameTicks", get_ticks},
    {"const int jjRenderFrame", get_ticks},
    {"const int jjFPS", jj2_get_constant, .data = JJ2_TICKS_PER_SECOND},
    {"uint64 jjUnixTimeMs()", unix_ms},
    {"uint64 jjUnixTimeSec()", unix_seconds},
    {"uint jjRandom()", random_number},
    {"float jjSin(uint angle)", sine},
    {"float jjCos(uint angle)", sine, .data = ANGLE_QUARTER},
    {"const GAME::Mode jjGameMode", get_mode},
    {"const GAME::State jjGameState", get_game_state},
    {"const GAME::Connection jjGameConnection", get_connection},
    {"const bool jjIsServer", get_is_server},
    {"const int jjMaxHealth", get_full_health},
    {"const int jjStartHealth", get_full_health},
    {"const int jjMaxScore", get_goal},
    {"const bool jjEnabledTeams[int]", get_team_is_enabled},
    {"const int jjTeamScore[int]", get_team_score},
    {"int jjDifficulty", get_own, set_difficulty, MEMBER(ScriptState, difficulty)},
    {"const int jjDifficultyOrig", get_own, .data = MEMBER(ScriptState, first_difficulty)},
    {"int jjDifficultyNext", get_own, .data = MEMBER(ScriptState, first_difficulty)},
    {"bool jjSugarRushAllowed", OWN(allows_sugar_rush)},
    {"const uint jjScriptModuleID", get_module},
    {"const bool jjKey[int]", get_key},
    {"bool jjEnabledASFunctions[int]", get_function_is_enabled, set_function_is_enabled},
    {"void jjEnableEachASFunction()", enable_each_function},
    {"const string jjLevelFileName", get_level_file},
    {"const string jjTilesetFileName", get_tileset_file},
    {"string jjLevelName", get_title},
    {"string jjHelpStrings[int]", get_help_string},
    /* Scripts ask this to choose between the numbers of animations, and ours are 1.24's. */
    {"const bool jjIsTSF", jj2_get_constant, NULL, true},
    {"void jjNxt(bool warp, bool fast = false)", next_level},
    {"void jjNxt(const string &in filename = \"\", bool warp = false, bool fast = false)",
     next_level_named},
    /* JJ2+'s own modes and settings, as they are when nobody has changed them. */
    {"const GAME::Custom jjGameCustom", jj2_get_constant},
    {"jjPLAYER@ jjBottomFeeder", jj2_get_constant},
    {"jjPLAYER@ jjTokenOwner", jj2_get_constant},
    {"const bool jjDoZombiesAlreadyExist", jj2_get_constant},
    {"const bool jjAllowsFireball", jj2_get_constant},
    {"const bool jjAllowsMouseAim", jj2_get_constant},
    {"const bool jjAllowsReady", jj2_get_constant},
    {"const bool jjAllowsWalljump", jj2_get_constant},
    {"const bool jjAlwaysRunning", jj2_get_constant},
    {"const bool jjAutoWeaponChange", jj2_get_constant, .data = true},
    {"const bool jjDebugF10", jj2_get_constant},
    {"const bool jjFriendlyFire", jj2_get_constant},
    {"const bool jjIsAdmin", jj2_get_constant},
    {"const bool jjMouseAim", jj2_get_constant},
    {"const bool jjNoBlink", jj2_get_constant},
    {"const bool jjNoMovement", jj2_get_constant},
    {"const bool jjQuirks", jj2_get_constant},
    {"const bool jjShowMaxHealth", jj2_get_constant},
    {"const bool jjStrongPowerups", jj2_get_constant},
    {"bool jjDelayGeneratedCrateOrigins"},
    {"uint8 jjKeyChat", jj2_get_constant, NULL, 'T'},
    {"const int jjMouseX"},
    {"const int jjMouseY"},
    {"const jjCONTROLPOINT@ jjControlPoints[int]"},
};

static const AsBinding control_point_rows[] = {
    {"const TEAM::Color controlTeam"},
    {"const int direction"},
    {"const string name"},
    {"const float xPos"},
    {"const int xTile"},
    {"const float yPos"},
    {"const int yTile"},
};

static const AsHostType types[] = {{"jjCONTROLPOINT", AS_INDEX, .count = 1}};
static const AsTable tables[] = {TABLE(NULL, global_rows),
                                 TABLE("jjCONTROLPOINT", control_point_rows)};

const ScriptPart jj2_script_game_part = {PART_TABLES(tables), PART_TYPES(types)};
