#include "games/jj2/enemies_pen.h"

#include "base/text.h"
#include "games/jj2/actors/combat.h"
#include "games/jj2/jj2.h"
#include "games/jj2/player/health.h"

#include <stdio.h>
#include <string.h>

enum { SCENARIO_MAX_BYTES = 1024, STRIKE_SPEED = FIX(10) };

static Level load(const char *text, const Setup *setup)
{
    MemoryFile file = {"pen.scn", {(const uint8_t *)text, strlen(text)}};
    FileSet files = {0};
    Error error;
    Level level;
    REQUIRE_OK(file_set_add_memory(&files, "test", &file, 1, &error), error);
    LoadRequest request = {
        .files = &files, .level = file.name, .setup = setup, .arena = test_arena()};
    bool loaded = jj2_game.load(&request, &level, &error);
    file_set_free(&files);
    REQUIRE_OK(loaded, error);
    return level;
}

Pen *pen_open(int hero_column, const char *format, ...)
{
    char more[SCENARIO_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(more, sizeof more, format, arguments);
    va_end(arguments);
    char text[2 * SCENARIO_MAX_BYTES];
    text_format(text, sizeof text, "size %d %d\nsolid 0 %d %d %d\nstart %d %d\nticks 1\n%s\n",
                PEN_COLUMNS, PEN_GROUND_ROW + 2, PEN_GROUND_ROW + 1, PEN_COLUMNS - 1,
                PEN_GROUND_ROW + 1, hero_column, PEN_GROUND_ROW, more);
    Setup setup = game_default_setup(&jj2_game);
    Level level = load(text, &setup);
    Pen *pen = ARENA_NEW(test_arena(), Pen, 1);
    pen->state_size = level.state_size;
    pen->state = arena_alloc(test_arena(), 1, sizeof(Jj2State) + level.state_size);
    pen->hero = &pen->state->players[0];
    jj2_game.start(level.assets, &setup, NULL, pen->state);
    jj2_world_open(&pen->world, level.assets, pen->state, &pen->output);
    return pen;
}

Pen *pen_with(int kind, int height_tiles, int hero_column, Actor **creature)
{
    Pen *pen =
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

void pen_run(Pen *pen, int ticks, uint32_t buttons)
{
    for (int i = 0; i < ticks; i++) {
        if (buttons & KEY_SAFE) {
            jj2_grant_safety(pen->hero, SAFETY_TRANSIENT, 2);
        }
        step_output_reset(&pen->output);
        jj2_game.step(pen->world.assets, pen->state,
                      &(WarrenInput){.buttons = buttons & ~(uint32_t)KEY_SAFE}, &pen->output);
        FOR_EACH_ACTOR (self, pen->state) {
            REQUIRE(is_in_range(self), "%s has left its fields' ranges", actor_def(self)->name);
        }
    }
}

Actor *pen_await(Pen *pen, int kind, int most_ticks, uint32_t buttons)
{
    for (int waited = 0;; waited++) {
        Actor *found = pen_find(pen, kind);
        if (found) {
            return found;
        }
        REQUIRE(waited < most_ticks, "no %s came", jj2_actor_defs[kind]->name);
        pen_run(pen, 1, buttons);
    }
}

Actor *pen_find(const Pen *pen, int kind)
{
    FOR_EACH_ACTOR (self, pen->state) {
        if (self->kind == kind) {
            return self;
        }
    }
    return NULL;
}

int pen_count(const Pen *pen, int kind)
{
    int count = 0;
    FOR_EACH_ACTOR (self, pen->state) {
        count += self->kind == kind;
    }
    return count;
}

void pen_mark(Pen *pen, int column, int row, int number, uint32_t parameters)
{
    pen->world.assets->events[row * PEN_COLUMNS + column] =
        (Event)number | parameters << EVENT_PARAMS_SHIFT;
}

HitResult pen_strike(Pen *pen, Actor *target, HitKind kind, int damage)
{
    Hit hit = {.kind = kind, .damage = damage, .xs = STRIKE_SPEED, .by = pen->hero};
    return jj2_actor_hit(&pen->world, target, &hit);
}

Jj2Sprite pen_sprite(const Actor *actor)
{
    return actor_def(actor)->poses[actor->pose].sprite;
}
