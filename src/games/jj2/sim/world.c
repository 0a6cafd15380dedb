#include "games/jj2/sim/world.h"

#include <string.h>

/* Sounds further than this from every player are not worth a cue. */
enum { EARSHOT_PIXELS = 640 };

const Rules *jj2_current_rules(const Jj2State *state)
{
    if (state->rules.count > 0) {
        return region_const_items(&state->rules);
    }
    return jj2_rules[state->rule_set];
}

Rules *jj2_edit_rules(World *world)
{
    Rules *edited = region_items(&world->state->rules);
    if (world->state->rules.count == 0) {
        *edited = *world->rules;
        world->state->rules.count = 1;
    }
    world->rules = edited;
    return edited;
}

void jj2_reset_rules(World *world)
{
    const Jj2PlusSettings *plus = &world->assets->stage.plus;
    world->state->rules.count = 0;
    world->rules = jj2_current_rules(world->state);
    if (plus->has_weapons) {
        memcpy(jj2_edit_rules(world)->weapons, plus->weapons, sizeof plus->weapons);
    }
}

void jj2_world_open(World *world, const Jj2Assets *assets, Jj2State *state, StepOutput *output)
{
    world->assets = assets;
    world->state = state;
    world->rules = jj2_current_rules(state);
    world->terrain = (Terrain){&assets->map, &state->overlay, state->tick};
    world->output = output;
    world->script = NULL;
    world->solid_count = 0;
    world->first_free_slot = 0;
}

void jj2_world_open_to_read(World *world, const Jj2Assets *assets, const Jj2State *state)
{
    /* One World type serves readers and writers, so the const is set aside here alone. */
    union {
        const Jj2State *to_read;
        Jj2State *to_hold;
    } same = {.to_read = state};
    jj2_world_open(world, assets, same.to_hold, NULL);
}

static bool is_heard(World *world, Fix x, Fix y)
{
    FOR_EACH_PLAYER (player, world->state) {
        if (within_pixels(player->x - x, player->y - y, EARSHOT_PIXELS)) {
            return true;
        }
    }
    return false;
}

SoundCue *jj2_sound(World *world, Jj2Sound sound, Fix x, Fix y)
{
    StepOutput *output = world->output;
    if (!output || output->cue_count == STEP_MAX_CUES || sound == JJ2_SOUND_NONE ||
        !is_heard(world, x, y)) {
        return NULL;
    }
    step_output_cue(output, (SoundCue){.sound = (uint16_t)sound,
                                       .volume = CUE_FULL_VOLUME,
                                       .pitch = CUE_NORMAL_PITCH,
                                       .positional = true,
                                       .x = fix_floor(x),
                                       .y = fix_floor(y)});
    return &output->cues[output->cue_count - 1];
}

void jj2_sound_everywhere(World *world, Jj2Sound sound)
{
    if (world->output) {
        step_output_cue(world->output, (SoundCue){.sound = (uint16_t)sound,
                                                  .volume = CUE_FULL_VOLUME,
                                                  .pitch = CUE_NORMAL_PITCH});
    }
}

void jj2_sound_among(World *world, Jj2Sound first, uint32_t count, Fix x, Fix y)
{
    jj2_sound(world, (Jj2Sound)(first + random_mix(world->state->tick) % count), x, y);
}

static int32_t pixels_from_first_player(const World *world, int32_t x, int32_t y)
{
    const Player *player = &world->state->players[0];
    return int_abs(fix_floor(player->x) - x) + int_abs(fix_floor(player->y) - y);
}

SoundCue *jj2_sound_loop(World *world, Jj2Sound sound, Fix x, Fix y)
{
    for (size_t i = 0; world->output && i < world->output->cue_count; i++) {
        SoundCue *cue = &world->output->cues[i];
        if (cue->channel != sound) {
            continue;
        }
        /* The nearest source speaks for them all. */
        if (pixels_from_first_player(world, fix_floor(x), fix_floor(y)) <
            pixels_from_first_player(world, cue->x, cue->y)) {
            cue->x = fix_floor(x);
            cue->y = fix_floor(y);
            return cue;
        }
        return NULL;
    }
    SoundCue *cue = jj2_sound(world, sound, x, y);
    if (cue) {
        cue->channel = (uint16_t)sound;
        cue->sustained = true;
    }
    return cue;
}
