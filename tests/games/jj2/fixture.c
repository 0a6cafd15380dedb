#include "games/jj2/fixture.h"

#include "base/text.h"
#include "game_api/field_values.h"
#include "game_api/state_block.h"
#include "games/jj2/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Fixture only;

__attribute__((destructor)) static void close_fixture(void)
{
    session_close(only.session);
    only = (Fixture){0};
}

static void look_again(Fixture *fixture)
{
    fixture->state = (Jj2State *)(void *)fixture->session->current.state.data;
    fixture->player = fixture->state->players;
    jj2_world_open(&fixture->world, session_level(fixture->session)->assets, fixture->state,
                   &fixture->session->output);
}

Fixture *fixture_open_level(const char *level, const char *const *options)
{
    close_fixture();
    SourceRequest request = {.game = &jj2_game};
    *(strchr(level, '/') ? &request.path : &request.level) = level;
    /* A real level may use the shareware's tilesets. */
    bool is_real =
        request.path && text_ends_with_nocase(level, ".j2l") && getenv("WARREN_TEST_DATA");
    const char *shareware = is_real ? test_data_path("jj2/shareware") : NULL;
    Search search = {.data = {&shareware, is_real}};
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &request, &search, &error), error);
    for (; options && *options; options += 2) {
        REQUIRE_OK(setup_set(&source.setup, &jj2_game, options[0], options[1], &error), error);
    }
    only.session = session_open(&source, &error);
    REQUIRE_OK(only.session, error);
    look_again(&only);
    return &only;
}

Fixture *fixture_open(const char *format, ...)
{
    char text[4096] = "ticks 1\n";
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, sizeof text - length, format, arguments);
    va_end(arguments);
    return fixture_open_level(test_temp_file("test.scn", text, strlen(text)), NULL);
}

void fixture_step(Fixture *fixture, const WarrenInput *inputs)
{
    session_step(fixture->session, inputs);
    look_again(fixture);
}

static void require_loadable(const Fixture *fixture)
{
    size_t size = fixture->session->current.state.size;
    Writer saved = {0};
    fields_save(jj2_game.state_fields, fixture->state, size, &saved);
    void *copy = malloc(size);
    REQUIRE(copy, "out of memory");
    state_clear(session_level(fixture->session), copy);
    Reader reader = reader_open(writer_bytes(&saved));
    Error error;
    bool loads = fields_load(jj2_game.state_fields, &reader, copy, size, &error) &&
                 jj2_game.check_state(fixture->world.assets, copy, &error);
    free(copy);
    writer_free(&saved);
    REQUIRE(loads, "the state at tick %u would not load: %s", fixture->state->tick, error.message);
}

void fixture_hold(Fixture *fixture, uint32_t buttons, int32_t ticks)
{
    fixture_hold_both(fixture, buttons, 0, ticks);
}

void fixture_hold_both(Fixture *fixture, uint32_t first, uint32_t second, int32_t ticks)
{
    enum { CHECK_EVERY_TICKS = 50 };
    const WarrenInput inputs[WARREN_MAX_PLAYERS] = {{.buttons = first}, {.buttons = second}};
    for (int32_t tick = 0; tick < ticks; tick++) {
        fixture_step(fixture, inputs);
        if (fixture->state->tick % CHECK_EVERY_TICKS == 0) {
            require_loadable(fixture);
        }
    }
}

Actor *fixture_find(const Fixture *fixture, int32_t kind)
{
    FOR_EACH_ACTOR (self, fixture->state) {
        if (self->kind == kind) {
            return self;
        }
    }
    return NULL;
}

int32_t fixture_count(const Fixture *fixture, int32_t kind)
{
    int32_t count = 0;
    FOR_EACH_ACTOR (self, fixture->state) {
        count += self->kind == kind;
    }
    return count;
}

bool fixture_heard(const Fixture *fixture, Jj2Sound sound)
{
    const StepOutput *output = &fixture->session->output;
    for (size_t i = 0; i < output->cue_count; i++) {
        if (output->cues[i].sound == sound) {
            return true;
        }
    }
    return false;
}
