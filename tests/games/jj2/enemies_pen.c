#include "games/jj2/enemies_pen.h"

#include "games/jj2/actors/combat.h"
#include "games/jj2/player/health.h"

#include <stdio.h>

enum { SCENARIO_MAX_BYTES = 1024, STRIKE_SPEED = FIX(10) };

Playground *pen_open(int hero_column, const char *format, ...)
{
    char more[SCENARIO_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(more, sizeof more, format, arguments);
    va_end(arguments);
    return playground_open("size %d %d\nsolid 0 %d %d %d\nstart %d %d\n%s\n", PEN_COLUMNS,
                           PEN_GROUND_ROW + 2, PEN_GROUND_ROW + 1, PEN_COLUMNS - 1,
                           PEN_GROUND_ROW + 1, hero_column, PEN_GROUND_ROW, more);
}

Playground *pen_with(int kind, int height_tiles, int hero_column, Actor **creature)
{
    Playground *pen =
        pen_open(hero_column, "event %d %d %d", PEN_MIDDLE, PEN_GROUND_ROW - height_tiles, kind);
    *creature = pen_await(pen, kind, 0, 0);
    (*creature)->facing = -1;
    return pen;
}

static bool is_in_range(const Actor *self)
{
    bool fits = self->pose < int_max(actor_def(self)->pose_count, 1) && self->timer >= 0 &&
                self->x >= 0 && self->x <= POSITION_MAX && self->y >= 0 &&
                self->y <= POSITION_MAX && int_abs(self->xs) <= SPEED_MAX &&
                int_abs(self->ys) <= SPEED_MAX && int_abs(self->facing) <= 1;
    for (size_t i = 0; i < COUNT_OF(self->memory); i++) {
        fits &= int_abs(self->memory[i]) <= ACTOR_MEMORY_MAX;
    }
    return fits;
}

void pen_run(Playground *pen, int ticks, uint32_t buttons)
{
    for (int i = 0; i < ticks; i++) {
        if (buttons & SAFE) {
            jj2_grant_safety(pen->player, SAFETY_TRANSIENT, 2);
        }
        playground_step(pen, &(WarrenInput){.buttons = buttons & ~(uint32_t)SAFE});
        FOR_EACH_ACTOR (self, pen->state) {
            REQUIRE(is_in_range(self), "%s has left its fields' ranges", actor_def(self)->name);
        }
    }
}

Actor *pen_await(Playground *pen, int kind, int most_ticks, uint32_t buttons)
{
    for (int waited = 0;; waited++) {
        Actor *found = playground_find(pen, kind);
        if (found) {
            return found;
        }
        REQUIRE(waited < most_ticks, "no %s came", jj2_actor_defs[kind]->name);
        pen_run(pen, 1, buttons);
    }
}

void pen_mark(Playground *pen, int column, int row, int number, uint32_t parameters)
{
    pen->world.assets->events[row * PEN_COLUMNS + column] =
        (Event)number | parameters << EVENT_PARAMS_SHIFT;
}

HitResult pen_strike(Playground *pen, Actor *target, HitKind kind, int damage)
{
    Hit hit = {.kind = kind, .damage = damage, .xs = STRIKE_SPEED, .by = pen->player};
    return jj2_actor_hit(&pen->world, target, &hit);
}

Jj2Sprite pen_sprite(const Actor *actor)
{
    return actor_def(actor)->poses[actor->pose].sprite;
}
