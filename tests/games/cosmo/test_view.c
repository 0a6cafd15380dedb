#include "base/random.h"
#include "game_api/field_values.h"
#include "games/cosmo/fixture.h"
#include "games/cosmo/sim/flow/screens.h"
#include "games/cosmo/sim/level.h"
#include "games/cosmo/view/view.h"

#include <string.h>

typedef struct {
    void *viewer;
    Canvas canvas;
    DrawRequest request;
} Painter;

static Painter open_painter(Fixture *fixture, int32_t width, int32_t height)
{
    Error error;
    Painter painter = {
        .viewer = cosmo_view.open(fixture->assets, &fixture->files, NULL, &error),
        .canvas = {ARENA_NEW(test_arena(), Colour, (size_t)(width * height)), width, height, width},
        .request = {.previous = &fixture->state,
                    .current = &fixture->state,
                    .fraction = FIX_ONE,
                    .options = options_default(cosmo_view.options)},
    };
    REQUIRE_OK(painter.viewer, error);
    return painter;
}

static void draw(Painter *painter)
{
    cosmo_view.draw(painter->viewer, &painter->request, &painter->canvas);
}

/* Of the top-left pixel of a cell, counted from the start, moved by `nudge` pixels to the right. */
static bool shows(const Painter *painter, int32_t dx, int32_t dy, int32_t nudge, int colour)
{
    Spot view = ((const State *)painter->request.current)->level_state.draw_list.view;
    const Colour *row = canvas_row(&painter->canvas, (1 + START_Y + dy - view.y) * TILE_PIXELS);
    return row[(1 + START_X + dx - view.x) * TILE_PIXELS + nudge] == cosmo_ega_colours[colour];
}

TEST(sprites_go_over_cells_except_those_in_front_and_lights_brighten_both)
{
    Fixture *fixture = cosmo_fixture_open();
    const Placement places[] = {{PLACE_START, START_X, START_Y},
                                {PLACE_LIGHT_MIDDLE, START_X + 2, START_Y - 6}};
    Map *map = (Map *)fixture->assets->maps[0];
    map->placements = places;
    map->placement_count = COUNT_OF(places);
    cosmo_fixture_fill(fixture, 1, -1, 1, 1, CURTAIN);
    cosmo_fixture_add(fixture, ACTOR_FLAME, 6, 0);
    cosmo_fixture_run(fixture, 1, 0);
    Painter painter = open_painter(fixture, PICTURE_WIDTH, PICTURE_HEIGHT);
    draw(&painter);
    assert_true(shows(&painter, 0, -4, 0, MADE_GREEN) && shows(&painter, 0, -5, 0, MADE_BLUE));
    assert_true(shows(&painter, 8, -2, 0, MADE_RED) && shows(&painter, 9, -2, 0, MADE_BLUE));
    assert_true(shows(&painter, 1, -1, 0, CURTAIN / 8 % COLOURS));
    assert_true(shows(&painter, 2, -6, 0, MADE_BLUE + 8) &&
                shows(&painter, 2, 0, 0, MADE_GREEN + 8));
    assert_true(shows(&painter, 2, 1, 0, ROCK / 8 % COLOURS));
    cosmo_view.close(painter.viewer);
}

TEST(smooth_motion_puts_him_between_two_cells_and_can_be_turned_off)
{
    Fixture *fixture = cosmo_fixture_open();
    Painter painter = open_painter(fixture, PICTURE_WIDTH, PICTURE_HEIGHT);
    painter.request.previous = arena_copy(test_arena(), &fixture->state, sizeof fixture->state);
    cosmo_fixture_run(fixture, 1, RIGHT);
    draw(&painter);
    uint64_t at_the_tick = canvas_hash(&painter.canvas);
    painter.request.fraction = FIX_ONE / 4;
    draw(&painter);
    assert_true(shows(&painter, 0, 0, 1, MADE_BLUE) && shows(&painter, 0, 0, 2, MADE_GREEN));
    painter.request.options.values[COSMO_VIEW_OPTION_SMOOTH] = 0;
    draw(&painter);
    assert_int_equal(canvas_hash(&painter.canvas), at_the_tick);
    cosmo_view.close(painter.viewer);
}

TEST(every_screen_sets_every_pixel_of_any_canvas)
{
    enum { UNSET = 0xAB };
    const int32_t sizes[][2] = {{320, 200}, {64, 250}, {650, 401}};
    Fixture *fixture = cosmo_fixture_start("0", true);
    for (int kind = 0; kind <= SCREEN_LAST; kind++) {
        const int32_t *size = sizes[(size_t)kind % COUNT_OF(sizes)];
        size_t count = (size_t)size[0] * (size_t)size[1];
        Painter painter = open_painter(fixture, size[0], size[1]);
        fixture->state.flow =
            (Flow){.screen_count = 1, .screens = {{(uint8_t)kind, 1}}, .periods = 99};
        memset(painter.canvas.pixels, UNSET, count * sizeof(Colour));
        draw(&painter);
        assert_null(memchr(painter.canvas.pixels, UNSET, count * sizeof(Colour)));
        cosmo_view.close(painter.viewer);
    }
}

TEST(an_effect_has_its_pitch_and_length)
{
    Painter painter = open_painter(cosmo_fixture_open(), 1, 1);
    const Sample *sample = cosmo_view.sample(painter.viewer, 35);
    assert_int_equal(sample->length, sample->rate_hz / 4);
    int rises = 0;
    for (uint32_t i = 1; i < sample->length; i++) {
        rises += sample_point(sample, i - 1) < 0 && sample_point(sample, i) >= 0;
    }
    assert_int_equal(rises, 250);
    assert_null(cosmo_view.sample(painter.viewer, SOUND_LAST + 1));
    cosmo_view.close(painter.viewer);
}

static uint16_t wild_coordinate(uint32_t *seed, int32_t near)
{
    uint32_t bits = random_next(seed);
    return wrap(bits % 8 == 0 ? (int32_t)(bits >> 16) : near + random_between(seed, -20, 20));
}

static void make_wild(Map *map, Placement *places, size_t count, uint32_t *seed)
{
    map->width = (uint16_t)(32 << random_between(seed, 0, 6));
    map->height = (uint16_t)(MAP_CELLS / map->width);
    map->rain = true;
    map->palette_animation = (uint8_t)random_between(seed, 0, 7);
    map->backdrop = (uint8_t)random_between(seed, 0, 31);
    for (size_t i = 0; i < MAP_CELLS; i++) {
        uint32_t bits = random_next(seed);
        uint16_t cell = (uint16_t)(bits >> (bits % 2 ? 24 : 16));
        map->cells[i] = bits % 32 < 2 ? cell : CELL_EMPTY;
    }
    for (size_t i = 0; i < count; i++) {
        int32_t code = i == 9 ? PLACE_START : random_between(seed, 1, i % 8 ? 300 : 9);
        places[i] =
            (Placement){(uint16_t)code, wild_coordinate(seed, 10), wild_coordinate(seed, 10)};
    }
    map->placements = places;
    map->placement_count = count;
}

/* The sanitizers are the judges of reading out of bounds. */
TEST(a_wild_map_keeps_the_state_valid_and_can_be_drawn)
{
    static Placement places[700];
    Fixture *fixture = cosmo_fixture_of_episode(3);
    Painter painter = open_painter(fixture, PICTURE_WIDTH, PICTURE_HEIGHT);
    State *previous = ARENA_NEW(test_arena(), State, 1);
    painter.request.previous = previous;
    for (uint32_t round = 0; round < 10; round++) {
        uint32_t seed = round;
        make_wild((Map *)fixture->assets->maps[0], places, COUNT_OF(places), &seed);
        fixture->progress->bombs = MAX_BOMBS;
        fixture->state.persistent.invulnerable = round % 2;
        cosmo_enter_level(&fixture->world, 0);
        for (int tick = 0; tick < 120; tick++) {
            if (tick % 30 == 29) {
                *previous = fixture->state;
            }
            step_output_reset(&fixture->output);
            cosmo_fixture_run(fixture, 1,
                              random_next(&seed) & (LEFT | RIGHT | UP | DOWN | JUMP | BOMB));
            if (tick % 30 == 29) {
                painter.request.fraction = random_between(&seed, 0, FIX_ONE);
                painter.request.free_camera = tick > 100;
                draw(&painter);
            }
        }
        Writer saved = {0};
        Error error;
        fields_save(cosmo_game.state_fields, &fixture->state, sizeof(State), &saved);
        Reader reader = reader_open(writer_bytes(&saved));
        REQUIRE_OK(fields_load(cosmo_game.state_fields, &reader, previous, sizeof(State), &error) &&
                       cosmo_game.check_state(fixture->assets, previous, &error),
                   error);
        writer_free(&saved);
    }
    cosmo_view.close(painter.viewer);
}
