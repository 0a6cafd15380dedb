/* watch.c: the figures behind the picture: the player, what he has, and the objects near him. */
#include "shell/state.h"

#include "base/text.h"
#include "game_api/senses.h"

#include <math.h>
#include <stdarg.h>

enum { PADDING = 5, GAP = 10, LINE = FONT_LINE_HEIGHT, LINES = (WATCH_HEIGHT - PADDING) / LINE };
enum { REACH_TILES = 24, PANEL_OPACITY = 225 };

typedef struct {
    const Ui *ui;
    Rect rest;
} Column;

static void add_line(Column *column, const char *name, const char *format, ...) PRINTF_LIKE(3);

static void add_line(Column *column, const char *name, const char *format, ...)
{
    Rect *rest = &column->rest;
    if (rest->height < LINE) {
        return;
    }
    char value[UI_TEXT_MAX_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(value, sizeof value, format, values);
    va_end(values);
    int32_t middle = rest->y + LINE / 2;
    int32_t used = ui_text(column->ui, rest->x + rest->width, middle, value,
                           (TextFormat){THEME_TEXT, .align = ALIGN_RIGHT});
    ui_text(column->ui, rest->x, middle, name,
            (TextFormat){THEME_SOFT, .max_width = int_max(rest->width - used - PADDING, 1)});
    rest->y += LINE;
    rest->height -= LINE;
}

static void add_motion(Column *column, const Session *session, const WarrenMotion *motion)
{
    const GameSenses *senses = session_game(session)->senses;
    const struct {
        const char *name, *speed_name;
        double place, speed;
    } axes[] = {{"x", "x speed", motion->x, motion->speed_x},
                {"y", "y speed", motion->y, motion->speed_y},
                {"z", "z speed", motion->z, motion->speed_z}};
    size_t count = motion->z != 0 ? 3 : 2;
    for (size_t i = 0; i < count; i++) {
        add_line(column, axes[i].name, "%.4f", axes[i].place);
    }
    for (size_t i = 0; senses->has_speeds && i < count; i++) {
        add_line(column, axes[i].speed_name, "%.4f", axes[i].speed);
    }
    add_line(column, "action", "%s", motion->action);
    add_line(column, "on ground", "%s", motion->on_ground ? "yes" : "no");
    uint32_t states[SENSES_MAX_RANDOM_SOURCES];
    size_t sources =
        senses->random_states ? senses->random_states(session_state(session), states) : 0;
    for (size_t i = 0; i < sources; i++) {
        add_line(column, "random", "%08X", states[i]);
    }
    add_line(column, "level tick", "%u", session->progress.level_tick);
}

static void add_items(Column *column, const Session *session, uint8_t player)
{
    const GameSenses *senses = session_game(session)->senses;
    int32_t counts[SENSES_MAX_ITEMS] = {0};
    senses->items(session_state(session), player, counts);
    for (size_t i = 0; i < senses->item_count; i++) {
        if (i <= ITEM_SCORE || counts[i] != 0) {
            add_line(column, senses->item_names[i], "%d", counts[i]);
        }
    }
}

/* Pickups are many and stand still, so they get only the lines that are left. */
static void add_objects(Column *column, const Session *session, const WarrenMotion *motion)
{
    const GameSenses *senses = session_game(session)->senses;
    WarrenObject objects[16 * LINES];
    NearestObjects nearest = {(int32_t)floor(motion->x),
                              (int32_t)floor(motion->y),
                              (int32_t)floor(motion->z),
                              REACH_TILES * senses->tile_size,
                              objects,
                              .capacity = COUNT_OF(objects)};
    senses->objects(session_level(session)->assets, session_state(session), &nearest);
    add_line(column, "nearest", "%s", "from him, health");
    for (int pass = 0; pass < 2; pass++) {
        for (const WarrenObject *object = objects; object < objects + nearest.count; object++) {
            if ((object->role == WARREN_OBJECT_PICKUP) != (pass == 1)) {
                continue;
            }
            char name[UI_TEXT_MAX_BYTES];
            text_format(name, sizeof name, "%s %d", object->name, object->kind);
            if (motion->z != 0) {
                add_line(column, name, "%+d %+d %+d, %d", object->dx, object->dy, object->dz,
                         object->health);
            } else {
                add_line(column, name, "%+d %+d, %d", object->dx, object->dy, object->health);
            }
        }
    }
}

void watch_draw(const Session *session, uint8_t player, const Ui *ui, Rect area)
{
    const GameSenses *senses = session_game(session)->senses;
    ui_panel(ui, area, 4, THEME_PANEL, PANEL_OPACITY);
    int32_t room = area.width - 2 * PADDING - 2 * GAP;
    Column first = {ui, {area.x + PADDING, area.y + PADDING / 2, room * 3 / 10, LINES * LINE}};
    Column second = first;
    second.rest.x += first.rest.width + GAP;
    second.rest.width = room / 4;
    Column third = second;
    third.rest.x += second.rest.width + GAP;
    third.rest.width = room - first.rest.width - second.rest.width;
    if (!senses) {
        Observation seen = session_game(session)->observe(session_state(session), player);
        add_line(&first, "x", "%d", seen.x);
        add_line(&first, "y", "%d", seen.y);
        return;
    }
    WarrenMotion motion = {0};
    senses->motion(session_state(session), player, &motion);
    add_motion(&first, session, &motion);
    add_items(&second, session, player);
    add_objects(&third, session, &motion);
}
