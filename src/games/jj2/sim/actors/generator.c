#include "games/jj2/sim/actors/generator.h"

#include "games/jj2/sim/actors/presets.h"
#include "games/jj2/sim/belts.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/effects.h"

static bool is_generator(int32_t kind)
{
    return kind == EVENT_GENERATOR;
}

int32_t jj2_preset_shown(const Jj2State *state, Event event)
{
    int32_t kind = event_product(event);
    bool can_be_made =
        jj2_has_preset(state, kind) && !is_generator(kind) && !jj2_is_block((uint8_t)kind);
    return can_be_made ? kind : KIND_NONE;
}

static int16_t delay_ticks(Event event)
{
    enum { USUAL_DELAY_SECONDS = 5 }; /* The Jazz2Online wiki's. */
    return (int16_t)SECONDS(param_or(event_param(event, 8, 8), USUAL_DELAY_SECONDS));
}

static void generator_tick(World *world, Actor *self)
{
    int32_t kind = jj2_preset_shown(world->state, self->event);
    if (self->timer > 0 || kind == KIND_NONE) {
        return;
    }
    if (self->pose_ticks > 1) {
        jj2_effect(world, EFFECT_TWINKLE, self->x, self->y);
    }
    /* What it makes has default parameters, and keeps only the glow. */
    self->event = event_without_parameters(self->event);
    jj2_actor_become(world, self, kind);
}

static void generator_wake(World *world, Actor *self)
{
    (void)world;
    bool waits_first = event_param(self->event, 16, 1);
    self->timer = (int16_t)(waits_first ? delay_ticks(self->event) : 0);
}

bool jj2_generator_resume(World *world, Actor *self)
{
    TilePos cell = actor_cell(self);
    Event event = jj2_event_at(&world->terrain, cell.column, cell.row);
    if (!is_generator(event_number(event))) {
        return false;
    }
    self->x = jj2_x_past_belt(&world->terrain, cell);
    self->y = tile_centre(cell.row);
    self->event = event;
    jj2_actor_become(world, self, EVENT_GENERATOR);
    self->timer = delay_ticks(event);
    return true;
}

const ActorDef jj2_generator = {.name = "generator",
                                .makes_its_parameter = true,
                                .wake = generator_wake,
                                .tick = generator_tick};
