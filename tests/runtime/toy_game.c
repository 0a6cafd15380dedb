#include "base/random.h"
#include "base/text.h"
#include "runtime/toy.h"

#include <string.h>

enum { MAX_SIDE_TILES = 32, MAX_PIXELS = MAX_SIDE_TILES * TOY_TILE_PIXELS };

typedef struct {
    char next[LEVEL_NAME_MAX_BYTES], side[LEVEL_NAME_MAX_BYTES];
    char tiles[MAX_SIDE_TILES * MAX_SIDE_TILES]; /* 0 outside the rows, which is wall too. */
} Maze;

typedef struct {
    int16_t x, y;
    uint8_t coins;
    bool has_key;
} Walker;

typedef struct {
    uint32_t seed;
    uint8_t walker_count;
    union {
        uint8_t dropped_later, added_later;
    };
    Walker walkers[TOY_MAX_PLAYERS];
    uint8_t taken[];
} State;

static const Field walker_rows[] = {
    {FIELD_IN(Walker, x, "x", 0, MAX_PIXELS - 1)},
    {FIELD_IN(Walker, y, "y", 0, MAX_PIXELS - 1)},
    {FIELD(Walker, coins, "coins")},
    {FIELD(Walker, has_key, "has_key")},
};
static const FieldList walker_fields = FIELD_LIST(walker_rows);

static const Field state_rows[] = {
    {FIELD(State, seed, "seed")},
    {FIELD_IN(State, walker_count, "walker_count", 1, TOY_MAX_PLAYERS)},
    {FIELD(State, dropped_later, "dropped_later")},
    {FIELD_STRUCT_ARRAY(State, walkers, "walkers", walker_fields)},
    {FIELD_BYTES_TO_END(State, taken, "taken")},
};
static const FieldList state_fields = FIELD_LIST(state_rows);

static const Field corrected_rows[] = {
    {FIELD_STRUCT_ARRAY(State, walkers, "walkers", walker_fields)},
    {FIELD(State, added_later, "added_later"), .default_value = 2},
    {FIELD_IN(State, walker_count, "walker_count", 1, TOY_MAX_PLAYERS)},
    {FIELD(State, seed, "seed")},
    {FIELD_BYTES_TO_END(State, taken, "taken")},
};
static const FieldList corrected_fields = FIELD_LIST(corrected_rows);

static bool is_level(const char *name)
{
    return text_ends_with_nocase(name, ".toy");
}

static bool detect(const FileSet *files, Arena *arena, Catalogue *catalogue)
{
    static CatalogueEntry first = {"Toy", "first.toy", .is_episode = true};
    (void)arena;
    *catalogue = (Catalogue){.edition = "Toy", .entries = &first, .entry_count = 1};
    return file_set_has(files, first.level);
}

static bool load(const LoadRequest *request, Level *level, Error *error)
{
    Maze *maze = ARENA_NEW(request->arena, Maze, 1);
    FoundFile file;
    if (!maze || !game_read_dependency(request, request->level, request->arena, &file, error)) {
        return false;
    }
    char *text = arena_copy(request->arena, file.bytes.data, file.bytes.size);
    const char *next = strtok_r(text, " ", &text);
    const char *side = strtok_r(NULL, "\n", &text);
    if (!next || !side) {
        return error_fail(error, "%s: not a maze", file.path);
    }
    text_copy(maze->next, sizeof maze->next, next);
    text_copy(maze->side, sizeof maze->side, side);
    const char *row = NULL;
    for (int i = 0; i < MAX_SIDE_TILES && (row = strtok_r(NULL, "\n", &text)); i++) {
        text_copy(maze->tiles + i * MAX_SIDE_TILES, MAX_SIDE_TILES, row);
    }
    *level = (Level){.assets = maze,
                     .state_size = offsetof(State, taken) + sizeof maze->tiles,
                     .tick_numerator = 1,
                     .tick_denominator = TOY_TICKS_PER_SECOND};
    text_copy(level->name, sizeof level->name, request->level);
    text_format(level->title, sizeof level->title, "The maze of %s", request->level);
    return true;
}

static int32_t cell_at(int32_t x, int32_t y)
{
    return int_clamp(y, 0, MAX_PIXELS - 1) / TOY_TILE_PIXELS * MAX_SIDE_TILES +
           int_clamp(x, 0, MAX_PIXELS - 1) / TOY_TILE_PIXELS;
}

/* Its centre, or that of the first tile if there is none. */
static Walker find_tile(const Maze *maze, char tile)
{
    const char *found = memchr(maze->tiles, tile, sizeof maze->tiles);
    int32_t cell = found ? (int32_t)(found - maze->tiles) : 0;
    return (Walker){.x = (int16_t)(cell % MAX_SIDE_TILES * TOY_TILE_PIXELS + TOY_TILE_PIXELS / 2),
                    .y = (int16_t)(cell / MAX_SIDE_TILES * TOY_TILE_PIXELS + TOY_TILE_PIXELS / 2)};
}

static void take_carry(const void *state, void *carry)
{
    *(uint8_t *)carry = ((const State *)state)->walkers[0].coins;
}

static void resume(const void *assets, const void *carry, void *state)
{
    (void)assets;
    ((State *)state)->walkers[0].coins = *(const uint8_t *)carry;
}

static void start_walkers(const void *assets, const Setup *setup, const void *carry, State *state)
{
    state->seed = setup->seed;
    state->walker_count = setup->player_count;
    for (size_t i = 0; i < state->walker_count; i++) {
        state->walkers[i] = find_tile(assets, 'P');
    }
    resume(assets, carry ? carry : &(uint8_t){(uint8_t)setup->options.values[0]}, state);
}

static void start(const void *assets, const Setup *setup, const void *carry, void *state)
{
    start_walkers(assets, setup, carry, state);
    ((State *)state)->dropped_later = (uint8_t)setup->seed;
}

static void start_corrected(const void *assets, const Setup *setup, const void *carry, void *state)
{
    start_walkers(assets, setup, carry, state);
    ((State *)state)->added_later = 2;
}

static void keep_players(const void *assets, const void *old_state, void *state)
{
    (void)assets;
    ((State *)state)->walkers[0] = ((const State *)old_state)->walkers[0];
}

/* Tiles act on whoever stands at their centre. */
static void meet_tile(const Maze *maze, State *state, Walker *walker, StepOutput *output)
{
    int32_t cell = cell_at(walker->x, walker->y);
    char tile = maze->tiles[cell];
    if (walker->x % TOY_TILE_PIXELS != TOY_TILE_PIXELS / 2 ||
        walker->y % TOY_TILE_PIXELS != TOY_TILE_PIXELS / 2 || state->taken[cell]) {
        return;
    }
    state->taken[cell] = tile == 'o' || tile == 'k' || tile == 'S';
    walker->has_key |= tile == 'k';
    if (tile == 'o') {
        walker->coins++;
        step_output_cue(output, (SoundCue){.volume = CUE_FULL_VOLUME, .pitch = CUE_NORMAL_PITCH});
    } else if (tile == 'x') {
        output->request = REQUEST_LOST;
    } else if (tile == 'S') {
        output->request = REQUEST_SIDE_LEVEL;
        text_copy(output->level, sizeof output->level, maze->side);
    } else if (tile == 'E') {
        output->request = is_level(maze->next) ? REQUEST_LEVEL : REQUEST_WON;
        text_copy(output->level, sizeof output->level, maze->next);
    }
}

static int32_t axis(uint32_t buttons, uint32_t less, uint32_t more)
{
    return !!(buttons & more) - !!(buttons & less);
}

static void move_all(const Maze *maze, State *state, const WarrenInput *inputs, int32_t run_factor,
                     StepOutput *output)
{
    random_next(&state->seed);
    for (size_t i = 0; i < state->walker_count; i++) {
        Walker *walker = &state->walkers[i];
        uint32_t buttons = inputs[i].buttons;
        int32_t speed = TOY_SPEED_PIXELS * (buttons & WARREN_BUTTON_RUN ? run_factor : 1);
        int32_t x = walker->x + speed * axis(buttons, WARREN_BUTTON_LEFT, WARREN_BUTTON_RIGHT);
        int32_t y = walker->y + speed * axis(buttons, WARREN_BUTTON_UP, WARREN_BUTTON_DOWN);
        char tile = maze->tiles[cell_at(x, y)];
        if (tile && tile != '#' && (tile != 'D' || walker->has_key)) {
            walker->x = (int16_t)x;
            walker->y = (int16_t)y;
        }
        meet_tile(maze, state, walker, output);
    }
}

static void step(const void *assets, void *state, const WarrenInput *inputs, StepOutput *output)
{
    move_all(assets, state, inputs, 1, output);
}

static void step_corrected(const void *assets, void *state, const WarrenInput *inputs,
                           StepOutput *output)
{
    move_all(assets, state, inputs, ((State *)state)->added_later, output);
}

static bool check_state(const void *assets, const void *state, Error *error)
{
    const Walker *walker = ((const State *)state)->walkers;
    return ((const Maze *)assets)->tiles[cell_at(walker->x, walker->y)] != '#' ||
           error_fail(error, "a walker is in a wall");
}

static Observation observe(const void *state, uint8_t player)
{
    const Walker *walker = &((const State *)state)->walkers[player];
    return (Observation){.x = walker->x, .y = walker->y, .score = walker->coins};
}

static ViewShape shape(const void *assets, int32_t screen_width, int32_t screen_height)
{
    (void)assets;
    return (ViewShape){screen_width, screen_height, 1, 1};
}

static void *open_viewer(const void *assets, const FileSet *files, const Warnings *warnings,
                         Error *error)
{
    (void)files, (void)warnings, (void)error;
    return (void *)assets;
}

static void close_viewer(void *viewer)
{
    (void)viewer;
}

static void pose(const void *assets, const void *state, uint8_t player, PlayerPose *posed)
{
    const Walker *walker = &((const State *)state)->walkers[player];
    (void)assets;
    *posed = (PlayerPose){.is_shown = true, .x = walker->x, .y = walker->y};
}

static void draw(void *viewer, const DrawRequest *request, Canvas *canvas)
{
    (void)viewer;
    canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, TOY_GROUND_COLOUR, OPAQUE);
    if (request->ghost_current) {
        const PlayerPose *ghost = request->ghost_current;
        canvas_fill(canvas, (Rect){ghost->x, ghost->y, 1, 1}, TOY_GHOST_COLOUR, OPAQUE);
    }
    const Walker *walker = ((const State *)request->current)->walkers;
    canvas_fill(canvas, (Rect){walker->x, walker->y, 1, 1}, TOY_WALKER_COLOUR, OPAQUE);
}

static const Sample *sample(void *viewer, uint16_t sound)
{
    static const int8_t points[] = {100, -100, 100, -100, 100, -100, 100, -100};
    static const Sample chink = {points, COUNT_OF(points), 1000, 8, 0, 0};
    (void)viewer, (void)sound;
    return &chink;
}

static const GameView view = {
    .shape = shape, .open = open_viewer, .close = close_viewer, .draw = draw, .sample = sample};

static const void *prepare(const void *assets, const void *start_state, Arena *arena)
{
    (void)start_state, (void)arena;
    return assets;
}

/* As the crow flies, which in a maze misleads. */
static RouteSpot locate(const void *guide, const void *assets, const void *state)
{
    (void)assets;
    const Walker *walker = ((const State *)state)->walkers;
    Walker exit = find_tile(guide, 'E');
    return (RouteSpot){.cell = (uint64_t)(cell_at(walker->x, walker->y) * 2 + walker->has_key),
                       .distance =
                           (uint32_t)(int_abs(exit.x - walker->x) + int_abs(exit.y - walker->y)),
                       .x = walker->x,
                       .y = walker->y};
}

static WarrenInput choose(const void *guide, const void *state, uint32_t *seed, uint32_t *ticks)
{
    (void)guide, (void)state;
    *ticks = (uint32_t)random_between(seed, 1, TOY_TICKS_PER_TILE);
    return (WarrenInput){.buttons = 1U << random_between(seed, 0, 3)};
}

static bool is_input_log(const char *name)
{
    return text_ends_with_nocase(name, ".demo");
}

/* A byte of buttons for each tick of first.toy. */
static bool read_input_log(const FoundFile *file, Arena *arena, InputLog *script, Error *error)
{
    WarrenInput *inputs = ARENA_NEW(arena, WarrenInput, file->bytes.size);
    for (size_t i = 0; inputs && i < file->bytes.size; i++) {
        inputs[i].buttons = file->bytes.data[i];
    }
    text_copy(script->level, sizeof script->level, "first.toy");
    script->inputs = inputs;
    script->tick_count = (uint32_t)file->bytes.size;
    return inputs || error_fail(error, "out of memory");
}

static const GameTools tools = {.is_input_log = is_input_log,
                                .read_input_log = read_input_log,
                                .route = {.prepare = prepare, .locate = locate, .choose = choose}};

static const OptionDef options[] = {{.name = "purse", .min = 0, .max = 9}};

#define WHAT_STAYS                                                                                 \
    .id = "toy", .title = "Toy", .max_players = TOY_MAX_PLAYERS, .play_options = {options, 1},     \
    .detect = detect, .is_level = is_level, .load = load, .take_carry = take_carry,                \
    .resume = resume, .carry_size = 1, .keep_players = keep_players, .check_state = check_state,   \
    .observe = observe, .pose = pose, .view = &view, .tools = &tools

const Game toy_game = {WHAT_STAYS, .rules_version = 1, .start = start, .step = step,
                       .state_fields = &state_fields};
const Game toy_game_corrected = {WHAT_STAYS, .rules_version = 2, .start = start_corrected,
                                 .step = step_corrected, .state_fields = &corrected_fields};
