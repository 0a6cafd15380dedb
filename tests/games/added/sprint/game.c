/* The least game there can be: hold Right to run down a track. A level is one byte, its length. */
#include "game_api/game.h"

#include "base/text.h"

typedef struct {
    uint8_t x;
} State;

static const Field state_rows[] = {{FIELD(State, x, "x")}};
static const FieldList state_fields = FIELD_LIST(state_rows);

static bool is_level(const char *name)
{
    return text_ends_with_nocase(name, ".track");
}

static bool detect(const FileSet *files, Arena *arena, Catalogue *catalogue)
{
    static CatalogueEntry first = {"First", "first.track", .is_episode = true};
    (void)arena;
    *catalogue = (Catalogue){.edition = "Sprint", .entries = &first, .entry_count = 1};
    return file_set_has(files, first.level);
}

static bool load(const LoadRequest *request, Level *level, Error *error)
{
    FoundFile file;
    if (!game_read_dependency(request, request->level, request->arena, &file, error)) {
        return false;
    }
    if (file.bytes.size != 1) {
        return error_fail(error, "%s: not a track", file.path);
    }
    *level = (Level){.assets = file.bytes.data,
                     .state_size = sizeof(State),
                     .tick_numerator = 1,
                     .tick_denominator = 50};
    text_copy(level->name, sizeof level->name, request->level);
    return true;
}

static void start(const void *assets, const Setup *setup, const void *carry, void *state)
{
    (void)assets, (void)setup, (void)carry, (void)state;
}

static void step(const void *assets, void *block, const WarrenInput *inputs, StepOutput *output)
{
    (void)output;
    const uint8_t *length = assets;
    State *state = block;
    if (inputs[0].buttons & WARREN_BUTTON_RIGHT && state->x < *length) {
        state->x++;
    }
}

static bool check_state(const void *assets, const void *state, Error *error)
{
    return ((const State *)state)->x <= *(const uint8_t *)assets ||
           error_fail(error, "the runner is off the track");
}

static Observation observe(const void *state, uint8_t player)
{
    (void)player;
    return (Observation){.x = ((const State *)state)->x};
}

static void trace_row(const void *assets, const void *state, Writer *out)
{
    (void)assets;
    writer_printf(out, "%d", ((const State *)state)->x);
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

static void draw(void *viewer, const DrawRequest *request, Canvas *canvas)
{
    (void)viewer;
    canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, 0, OPAQUE);
    canvas_fill(canvas, (Rect){((const State *)request->current)->x, 0, 1, 1}, 0xFFFFFF, OPAQUE);
}

static const GameView view = {
    .shape = shape, .open = open_viewer, .close = close_viewer, .draw = draw};

static const ControlDef controls[] = {{WARREN_BUTTON_RIGHT, "Run"}, {0}};
static const char *const usual_places[] = {"Stadium/sprint", NULL};

const Game sprint_game = {
    .id = "sprint",
    .title = "Sprint",
    .rules_version = 1,
    .max_players = 1,
    .controls = controls,
    .layout = {.endings = "track", .usual_places = usual_places},
    .detect = detect,
    .is_level = is_level,
    .load = load,
    .start = start,
    .step = step,
    .state_fields = &state_fields,
    .check_state = check_state,
    .observe = observe,
    .trace_header = "x",
    .trace_row = trace_row,
    .view = &view,
};
