/* character.c: jjCHARACTER. */
#include "games/jj2/script/hooks.h"
#include "games/jj2/script/play/players.h"

enum { USUAL_DOUBLE_JUMP_SPEED = FIX(-8), USUAL_COPTER_SPEED = FIX(1) };

void jj2_script_reset_characters(const World *world, ScriptState *state)
{
    for (int32_t i = 0; i < CHARACTER_COUNT; i++) {
        state->characters[i] = (ScriptCharacter){
            .air_jump = i == CHARACTER_SPAZ ? AIR_DOUBLE_JUMP : AIR_HELICOPTER,
            .ground_jump = (uint8_t)(GROUND_JAZZ + i),
            .most_double_jumps = 1,
            .can_hurt = true,
            .can_run = true,
            .is_in_morph_cycle =
                i != CHARACTER_LORI || world->assets->stage.level.version == JJ2_LEVEL_124};
    }
}

const ScriptCharacter *jj2_script_character(const World *world, const Player *player)
{
    return &world->script->state->characters[char_of(player)];
}

static ScriptCharacter *character_of(const AsCall *call)
{
    return &host_of(call)->state->characters[call->self.u - 1];
}

MEMBER_ACCESSORS(member, character_of(call), character_of(call))

#define UP_TO(member, max) get_member, set_member, MEMBER_UP_TO(ScriptCharacter, member, max)

/* Each speed is kept as what it adds to the rule set's, whose own figure is not JJ2+'s number. */
static const Fix usual_speeds[CHARACTER_SPEEDS] = {
    [DOUBLE_JUMP_Y] = USUAL_DOUBLE_JUMP_SPEED, [COPTER_Y] = USUAL_COPTER_SPEED};

static void get_speed(AsCall *call)
{
    size_t which = call->binding->data;
    call->result.f = float_of_fix(usual_speeds[which] + character_of(call)->extra_speeds[which]);
}

static void set_speed(AsCall *call)
{
    size_t which = call->binding->data;
    Fix extra = speed_of_float(call->args[0].f) - usual_speeds[which];
    character_of(call)->extra_speeds[which] = int_clamp(extra, -SPEED_MAX / 2, SPEED_MAX / 2);
}

static const AsBinding character_rows[] = {
    {"AIR::Jump airJump", UP_TO(air_jump, AIR_DOUBLE_JUMP)},
    {"GROUND::Jump groundJump", UP_TO(ground_jump, GROUND_LORI)},
    {"bool canHurt", UP_TO(can_hurt, true)},
    {"bool canRun", UP_TO(can_run, true)},
    {"bool morphBoxCycle", UP_TO(is_in_morph_cycle, true)},
    {"int doubleJumpCountMax", UP_TO(most_double_jumps, UINT8_MAX)},
    {"float doubleJumpXSpeed", get_speed, set_speed, DOUBLE_JUMP_X},
    {"float doubleJumpYSpeed", get_speed, set_speed, DOUBLE_JUMP_Y},
    {"float helicopterYSpeed", get_speed, set_speed, COPTER_Y},
    {"float helicopterXSpeed"},
    {"int helicopterDurationMax"},
};

static void get_character(AsCall *call)
{
    if (jj2_index_is_within(call, 0, SCRIPT_CHARACTERS - 1)) {
        call->result.u = call->args[0].u + 1;
    }
}

static const AsBinding global_rows[] = {{"jjCHARACTER@ jjCharacters[int]", get_character}};

static const AsHostType types[] = {{"jjCHARACTER", AS_INDEX, .count = SCRIPT_CHARACTERS}};
static const AsTable tables[] = {TABLE("jjCHARACTER", character_rows), TABLE(NULL, global_rows)};

const ScriptPart jj2_script_character_part = {PART_TABLES(tables), PART_TYPES(types)};
