#include "games/jj2/enemy_fixture.h"

#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/player/health.h"

#include <stdio.h>

enum { SCENARIO_MAX_BYTES = 1024, STRIKE_SPEED = FIX(10) };

Fixture *enemy_fixture_open(int hero_column, const char *format, ...)
{
    char more[SCENARIO_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(more, sizeof more, format, arguments);
    va_end(arguments);
    return fixture_open("size %d %d\nsolid 0 %d %d %d\nstart %d %d\n%s\n", ARENA_COLUMNS,
                        ARENA_GROUND_ROW + 2, ARENA_GROUND_ROW + 1, ARENA_COLUMNS - 1,
                        ARENA_GROUND_ROW + 1, hero_column, ARENA_GROUND_ROW, more);
}

Fixture *enemy_fixture_with(int kind, int height_tiles, int hero_column, Actor **creature)
{
    Fixture *fixture = enemy_fixture_open(hero_column, "event %d %d %d", ARENA_MIDDLE,
                                          ARENA_GROUND_ROW - height_tiles, kind);
    *creature = enemy_fixture_await(fixture, kind, 0, 0);
    (*creature)->facing = -1;
    return fixture;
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

void enemy_fixture_run(Fixture *fixture, int ticks, uint32_t buttons)
{
    for (int i = 0; i < ticks; i++) {
        if (buttons & SAFE) {
            jj2_grant_invulnerability(fixture->player, INVULNERABILITY_TRANSIENT, 2);
        }
        fixture_step(fixture, &(WarrenInput){.buttons = buttons & ~(uint32_t)SAFE});
        FOR_EACH_ACTOR (self, fixture->state) {
            REQUIRE(is_in_range(self), "%s has left its fields' ranges", actor_def(self)->name);
        }
    }
}

Actor *enemy_fixture_await(Fixture *fixture, int kind, int most_ticks, uint32_t buttons)
{
    for (int waited = 0;; waited++) {
        Actor *found = fixture_find(fixture, kind);
        if (found) {
            return found;
        }
        REQUIRE(waited < most_ticks, "no %s came", jj2_actor_defs[kind]->name);
        enemy_fixture_run(fixture, 1, buttons);
    }
}

void enemy_fixture_mark(Fixture *fixture, int column, int row, int number, uint32_t parameters)
{
    Event event = (Event)number | parameters << EVENT_PARAMS_SHIFT;
    assert_true(
        jj2_set_event(&fixture->world.assets->map, &fixture->state->overlay, column, row, event));
}

HitResult enemy_fixture_strike(Fixture *fixture, Actor *target, HitKind kind, int damage)
{
    Hit hit = {.kind = kind, .damage = damage, .xs = STRIKE_SPEED, .by = fixture->player};
    return jj2_actor_hit(&fixture->world, target, &hit);
}

Jj2Sprite enemy_fixture_sprite(const Actor *actor)
{
    return actor->sprite;
}

Range range_over(Fixture *fixture, const Actor *actor, int ticks)
{
    Range range = {actor->x, actor->x, actor->y, actor->y};
    for (int i = 0; i < ticks; i++) {
        enemy_fixture_run(fixture, 1, SAFE);
        range = (Range){int_min(range.left, actor->x), int_max(range.right, actor->x),
                        int_min(range.top, actor->y), int_max(range.bottom, actor->y)};
    }
    return range;
}

int pixels_moved(Fixture *fixture, const Actor *actor, int ticks)
{
    Fix x = actor->x;
    enemy_fixture_run(fixture, ticks, SAFE);
    return pixels_apart(actor->x, x);
}

int ticks_in_sprite(Fixture *fixture, const Actor *actor, Jj2Sprite sprite)
{
    uint32_t start = fixture->state->tick;
    RUN_UNTIL(fixture, actor->sprite != sprite, 1000, SAFE);
    return (int)(fixture->state->tick - start);
}
