#include "games/jj2/sim/enemies/paths.h"

#include "base/trig.h"
#include "games/jj2/sim/enemies/behaviours.h"

enum {
    SPEED_UNIT = FIX(0.25), /* Guess */
    SPEED_BITS = 6,
    HEADING_BITS = 3,
    HEADINGS = 1 << HEADING_BITS,
    RELATIVE_BIT = SPEED_BITS + HEADING_BITS,
    WAIT_OFFSET = RELATIVE_BIT + 2,
    WAIT_BITS = 3,
    FASTEST = SPEED_UNIT << SPEED_BITS,
};

/* Memory. */
enum { HEADING, SPEED };

static void set_course(Actor *self, int32_t heading, Fix speed)
{
    self->memory[HEADING] = int_wrap(heading, HEADINGS);
    self->memory[SPEED] = int_clamp(speed, 0, FASTEST);
    int32_t angle = self->memory[HEADING] * (ANGLE_TURN / HEADINGS);
    self->xs = fix_mul(trig_cos(angle), self->memory[SPEED]);
    self->ys = fix_mul(trig_sin(angle), self->memory[SPEED]);
    actor_face(self, self->xs);
}

void jj2_path_start(Actor *self, int offset)
{
    /* A generator's bits say what it makes and how often, which is no course. */
    Event event = event_number(self->event) == self->kind ? self->event : 0;
    set_course(
        self, event_param(event, offset + SPEED_BITS, HEADING_BITS),
        param_or(event_param(event, offset, SPEED_BITS) * SPEED_UNIT, actor_def(self)->speed));
}

/* Whether this tick's flight reaches or passes the middle of its cell. */
static bool reaches_cell_centre(const Actor *self)
{
    int64_t dx = tile_centre(tile_of(self->x)) - self->x;
    int64_t dy = tile_centre(tile_of(self->y)) - self->y;
    int64_t along = dx * self->xs + dy * self->ys;
    return along > 0 && along <= (int64_t)self->xs * self->xs + (int64_t)self->ys * self->ys;
}

void jj2_path_follow(const World *world, Actor *self)
{
    if (self->timer > 0) {
        return;
    }
    Event marker = jj2_terrain_event(&world->terrain, self->x, self->y);
    if (event_number(marker) == EVENT_PATH_MARKER && reaches_cell_centre(self)) {
        int32_t base = event_param(marker, RELATIVE_BIT, 1) ? self->memory[HEADING] : 0;
        set_course(self, base + event_param(marker, SPEED_BITS, HEADING_BITS),
                   param_or(event_param(marker, 0, SPEED_BITS) * SPEED_UNIT, self->memory[SPEED]));
        self->x = tile_centre(tile_of(self->x));
        self->y = tile_centre(tile_of(self->y));
        self->timer = (int16_t)SECONDS(event_param(marker, WAIT_OFFSET, WAIT_BITS));
    } else if (!jj2_fly_between_walls(world, self) || self->y == 0 ||
               tile_of(self->y) >= world->assets->map.rows) {
        set_course(self, self->memory[HEADING] + HEADINGS / 2, self->memory[SPEED]);
    }
}
