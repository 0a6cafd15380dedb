#include "games/romp/game.h"

#include "games/romp/formats/disc/disc.h"
#include "games/romp/levels.h"
#include "games/romp/route/route.h"
#include "games/romp/senses.h"
#include "games/romp/sim/migrate.h"
#include "games/romp/sim/play.h"
#include "games/romp/sim/players.h"
#include "games/romp/view/ghost.h"
#include "games/romp/view/presenter.h"
#include "games/romp/view/view.h"

static void start(const void *assets, const Setup *setup, const void *carry, void *state)
{
    romp_play_start(assets, setup, carry, state);
}

static void step(const void *assets, void *state, const WarrenInput *inputs, StepOutput *output)
{
    romp_play_step(&(World){assets, state, output}, inputs);
}

static void take_carry(const void *state, void *carry)
{
    romp_play_take_carry(state, carry);
}

static void keep_players(const void *assets, const void *old_state, void *state)
{
    StepOutput unheard = {0};
    romp_players_keep(&(World){assets, state, &unheard}, old_state);
}

static bool check_state(const void *assets, const void *state, Error *error)
{
    return romp_state_check(assets, state, error);
}

static void trace_row(const void *assets, const void *opaque, Writer *out)
{
    (void)assets;
    const RompState *state = opaque;
    const Player *p = &state->players[0];
    const Floater *f = &p->floater;
    const int32_t columns[] = {
        p->position.x,
        p->position.y,
        p->position.z,
        p->heading,
        p->toddler.speed,
        p->toddler.action,
        p->animator.base.pose,
        p->camera.eye.x,
        p->camera.eye.y,
        p->camera.eye.z,
        p->camera.look.x,
        p->camera.look.y,
        p->camera.look.z,
        f->feet.x,
        f->feet.y,
        f->feet.z,
        f->velocity.x,
        f->velocity.y,
        f->velocity.z,
        f->on_ground,
        p->health,
        state->stars,
        state->phase,
    };
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        writer_printf(out, i == 0 ? "%d" : ",%d", columns[i]);
    }
}

static const ControlDef controls[] = {
    {WARREN_BUTTON_UP | WARREN_BUTTON_LEFT | WARREN_BUTTON_DOWN | WARREN_BUTTON_RIGHT, "Move"},
    {BUTTON_JUMP, "Jump"},
    {BUTTON_USE, "Use, throw"},
    {BUTTON_GRAB, "Grab (float: duck)"},
    {BUTTON_WALK, "Walk (float: sprint)"},
    {BUTTON_GLANCE_LEFT | BUTTON_GLANCE_RIGHT, "Glance"},
    {BUTTON_CAMERA_BEHIND, "Camera behind"},
    {BUTTON_MENU, "Level menu"},
    {0},
};

static const GameTools tools = {
    .route = {.prepare = romp_route_prepare,
              .locate = romp_route_locate,
              .choose = romp_route_choose},
};

const Game romp_game = {
    .id = "romp",
    .title = "Romp",
    .rules_version = 2,
    .max_players = ROMP_MAX_PLAYERS,
    .has_first_person = true,
    .play_options = {romp_options, ROMP_OPTION_COUNT},
    .controls = controls,
    .layout = {.endings = "romp|bin|iso", .level_ending = ".romp"},
    .detect = romp_detect,
    .is_level = romp_is_level,
    .load = romp_load,
    .read_disc_file = romp_disc_read_named,
    .start = start,
    .step = step,
    .take_carry = take_carry,
    .carry_size = sizeof(RompCarry),
    .keep_players = keep_players,
    .state_fields = &romp_state_fields,
    .check_state = check_state,
    .write_anchors = romp_write_anchors,
    .migrate = romp_migrate,
    .pose = romp_pose,
    .observe = romp_observe,
    .trace_header =
        "x,y,z,heading,speed,action,pose,eye_x,eye_y,eye_z,look_x,look_y,look_z,"
        "feet_x,feet_y,feet_z,velocity_x,velocity_y,velocity_z,on_ground,health,stars,phase",
    .trace_row = trace_row,
    .view = &romp_view,
    .presentation = &romp_presentation,
    .tools = &tools,
    .senses = &romp_senses,
};
