#include "games/jj2/playground.h"

#include "base/text.h"
#include "game/field_values.h"
#include "games/jj2/jj2.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Playground only;

__attribute__((destructor)) static void close_playground(void)
{
    session_close(only.session);
    only = (Playground){0};
}

static void look_again(Playground *ground)
{
    ground->state = (Jj2State *)(void *)ground->session->current.state.data;
    ground->player = ground->state->players;
    jj2_world_open(&ground->world, session_level(ground->session)->assets, ground->state,
                   &ground->session->output);
}

Playground *playground_open_level(const char *level, const char *const *options)
{
    close_playground();
    SourceRequest request = {.game = &jj2_game};
    *(strchr(level, '/') ? &request.path : &request.level) = level;
    /* A real level may use the shareware's tilesets. */
    bool is_real =
        request.path && text_ends_with_nocase(level, ".j2l") && getenv("WARREN_TEST_DATA");
    const char *shareware = is_real ? test_data_path("jj2/shareware") : NULL;
    Search search = {.data = {&shareware, is_real}};
    Source source;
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

Playground *playground_open(const char *format, ...)
{
    char text[4096] = "ticks 1\n";
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, sizeof text - length, format, arguments);
    va_end(arguments);
    return playground_open_level(test_temp_file("test.scn", text, strlen(text)), NULL);
}

void playground_step(Playground *ground, const WarrenInput *inputs)
{
    session_step(ground->session, inputs);
    look_again(ground);
}

static void require_loadable(const Playground *ground)
{
    size_t size = ground->session->current.state.size;
    Writer saved = {0};
    fields_save(jj2_game.state_fields, ground->state, size, &saved);
    void *copy = malloc(size);
    Reader reader = reader_open(writer_bytes(&saved));
    Error error = {"out of memory"};
    bool loads = copy && fields_load(jj2_game.state_fields, &reader, copy, size, &error) &&
                 jj2_game.check_state(ground->world.assets, copy, &error);
    free(copy);
    writer_free(&saved);
    REQUIRE(loads, "the state at tick %u would not load: %s", ground->state->tick, error.message);
}

void playground_hold(Playground *ground, uint32_t buttons, int32_t ticks)
{
    playground_hold_both(ground, buttons, 0, ticks);
}

void playground_hold_both(Playground *ground, uint32_t first, uint32_t second, int32_t ticks)
{
    enum { CHECK_EVERY_TICKS = 50 };
    const WarrenInput inputs[WARREN_MAX_PLAYERS] = {{.buttons = first}, {.buttons = second}};
    for (int32_t tick = 0; tick < ticks; tick++) {
        playground_step(ground, inputs);
        if (ground->state->tick % CHECK_EVERY_TICKS == 0) {
            require_loadable(ground);
        }
    }
}

Actor *playground_find(const Playground *ground, int32_t kind)
{
    FOR_EACH_ACTOR (self, ground->state) {
        if (self->kind == kind) {
            return self;
        }
    }
    return NULL;
}

int32_t playground_count(const Playground *ground, int32_t kind)
{
    int32_t count = 0;
    FOR_EACH_ACTOR (self, ground->state) {
        count += self->kind == kind;
    }
    return count;
}

bool playground_heard(const Playground *ground, Jj2Sound sound)
{
    const StepOutput *output = &ground->session->output;
    for (size_t i = 0; i < output->cue_count; i++) {
        if (output->cues[i].sound == sound) {
            return true;
        }
    }
    return false;
}
