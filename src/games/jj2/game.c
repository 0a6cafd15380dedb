#include "games/jj2/game.h"

#include "games/jj2/detect.h"
#include "games/jj2/load.h"
#include "games/jj2/options.h"
#include "games/jj2/route/route.h"
#include "games/jj2/scenario/demo.h"
#include "games/jj2/scenario/scenario.h"
#include "games/jj2/senses.h"
#include "games/jj2/sharing.h"
#include "games/jj2/sim/actors/kinds.h"
#include "games/jj2/sim/fields.h"
#include "games/jj2/sim/flow/level_start.h"
#include "games/jj2/sim/flow/migrate.h"
#include "games/jj2/sim/player/animation.h"
#include "games/jj2/sim/player/player.h"
#include "games/jj2/sim/step.h"
#include "games/jj2/tiled/map_file.h"
#include "games/jj2/view/build/build.h"
#include "games/jj2/view/present/presenter.h"
#include "games/jj2/view/view.h"

enum { RULES_VERSION = 2 };

static int32_t count_actors(const Jj2State *state)
{
    int32_t count = 0;
    for (uint32_t i = 0; i < state->pool.count; i++) {
        if (state->actors[i].kind != KIND_NONE) {
            count++;
        }
    }
    return count;
}

static Observation observe(const void *state, uint8_t index)
{
    const Player *player = &((const Jj2State *)state)->players[index];
    bool is_held_up = player->mode == MODE_VINE || player->mode == MODE_SWIM ||
                      player->mode == MODE_FLY || player->mode == MODE_PERCH ||
                      player->mode == MODE_HELD;
    bool is_out = player->mode == MODE_OUT;
    return (Observation){.x = fix_floor(player->x),
                         .y = fix_floor(player->y),
                         .health = player->hearts,
                         .lives = player->inventory.lives,
                         .score = player->inventory.score,
                         .live_objects = count_actors(state),
                         .is_in_menu = is_out || player->mode == MODE_LEAVING,
                         .is_falling = !player->grounded && !is_held_up,
                         .is_dead = is_out || player->mode == MODE_DYING,
                         .continues_offered = is_out ? player->inventory.continues : 0};
}

/* Six decimals tell any two values apart. */
static void write_fix(Writer *out, Fix value)
{
    enum { MILLION = 1000000 };
    int64_t size = value < 0 ? -(int64_t)value : value;
    int64_t millionths = (size * MILLION + FIX_HALF) / FIX_ONE;
    writer_printf(out, "%s%d.%06d,", value < 0 ? "-" : "", (int)(millionths / MILLION),
                  (int)(millionths % MILLION));
}

static void trace_row(const void *assets, const void *state, Writer *out)
{
    (void)assets;
    const Player *player = &((const Jj2State *)state)->players[0];
    write_fix(out, player->x);
    write_fix(out, player->y);
    write_fix(out, player->xs);
    write_fix(out, player->ys);
    writer_printf(out, "%d,%s,", player->grounded, jj2_player_state_name(player));
    write_fix(out, player->camera.x);
    write_fix(out, player->camera.y);
    writer_printf(out, "%s,%u,%d,%d", jj2_anim_name(player), player->anim.frame, player->hearts,
                  player->inventory.score);
}

static bool is_input_log(const char *name)
{
    return jj2_is_scenario(name) || jj2_is_demo(name);
}

static bool read_input_log(const FoundFile *file, Arena *arena, InputLog *script, Error *error)
{
    script->is_demo = jj2_is_demo(file->path);
    if (script->is_demo) {
        return jj2_demo_input_log(file, arena, script, error);
    }
    return jj2_scenario_input_log(file, arena, script, error);
}

static const GameTools tools = {
    .is_input_log = is_input_log,
    .read_input_log = read_input_log,
    .route = {jj2_route_prepare, jj2_route_locate, jj2_route_choose, jj2_route_reconsider},
};

static const ControlDef controls[] = {
    {WARREN_BUTTON_LEFT | WARREN_BUTTON_RIGHT, "Walk"},
    {WARREN_BUTTON_RUN, "Run"},
    {WARREN_BUTTON_JUMP, "Jump; again in the air to hover or leap"},
    {WARREN_BUTTON_DOWN, "Crouch; in the air, stomp"},
    {WARREN_BUTTON_UP, "Aim up"},
    {WARREN_BUTTON_FIRE, "Fire"},
    {WARREN_BUTTON_PREVIOUS | WARREN_BUTTON_NEXT, "Change weapon"},
    {WARREN_BUTTON_WHEEL, "Weapon wheel"},
    {0},
};

static const OriginalKeys original_keys[] = {
    {WARREN_BUTTON_JUMP, "Left Ctrl, Right Ctrl"},
    {WARREN_BUTTON_FIRE, "Space"},
    {WARREN_BUTTON_RUN, "Left Shift, Right Shift"},
    {WARREN_BUTTON_NEXT, "Enter"},
    {0},
};

/* Jazz² Resurrection keeps the original files in a folder of its own. */
static const char *const usual_places[] = {
    ".local/share/jazz2/Source",
    ".local/share/Jazz\u00B2 Resurrection/Source",
    ".var/app/tk.deat.Jazz2Resurrection/data/Source",
    ".var/app/tk.deat.Jazz2Resurrection/data/Jazz\u00B2 Resurrection/Source",
    "Library/Application Support/Jazz\u00B2 Resurrection/Source",
    NULL,
};

static const CompanionFolder companions[] = {
    /* JJ2+ keeps what it downloads from servers here. Beside `Source`, it is Resurrection's. */
    {"cache", .not_with = "Source"},
    {"..", .only_in = "cache"},
    /* The Mac edition has the folders Data, Music and Tiles. */
    {.path = "Music"},
    {.path = "Tiles"},
    {.path = "../Music"},
    {"../Tiles", .only_in = "Data"},
    {0},
};

/* The folders in Resurrection's cache hold its conversions, under the original names. */
static const char *const ignored_folders[] = {"Cache", NULL};

const Game jj2_game = {
    .id = "jj2",
    .title = "Jazz Jackrabbit 2",
    .rules_version = RULES_VERSION,
    .max_players = WARREN_MAX_PLAYERS,
    .play_options = {jj2_play_options, PLAY_OPTION_COUNT},
    .team_names = jj2_team_names,
    .controls = controls,
    .stick_buttons = WARREN_BUTTON_WHEEL,
    .original_keys = original_keys,
    .layout = {"j2l|j2e|j2a", ".j2l", usual_places, companions, ignored_folders, ".mut", ".j2b",
               jj2_may_share},
    .detect = jj2_detect,
    .is_level = jj2_is_level,
    .linked_folders = jj2_tiled_linked_folders,
    .load = jj2_load,
    .start = jj2_start,
    .step = jj2_step,
    .take_carry = jj2_take_carry,
    .resume = jj2_resume,
    .carry_size = sizeof(Jj2Carry),
    .keep_players = jj2_keep_players,

    .state_fields = &jj2_state_fields,
    .check_state = jj2_check_state,
    .write_anchors = jj2_write_anchors,
    .read_anchors = jj2_read_anchors,
    .migrate = jj2_migrate,
    .pose = jj2_pose,
    .observe = observe,
    .trace_header = "x,y,xs,ys,grounded,state,cam_x,cam_y,anim,frame,hearts,score",
    .trace_row = trace_row,
    .view = &jj2_view,
    .presentation = &jj2_presentation,
    .tools = &tools,
    .senses = &jj2_senses,
};
