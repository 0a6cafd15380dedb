/* parse.c: reads a scenario's statements. */
#include "base/lines.h"
#include "base/text.h"
#include "games/jj2/options.h"
#include "games/jj2/scenario/scenario.h"

#include "base/spelling.h"
#include "games/jj2/map/event_kinds.h"

#include <string.h>

enum {
    USUAL_COLUMNS = 256,
    USUAL_ROWS = 64,
    MAX_PIXEL = JJ2_MAX_LEVEL_TILES * TILE - 1,
    FEET_PIXELS = 20,
    ONE_WAY_THICKNESS_PIXELS = 8,
};

typedef struct {
    Scenario *scenario;
    char **words; /* After the statement's own. */
    size_t count;
    int32_t line;
    bool has_size;
    Error *error;
} Parser;

typedef enum { LOW_END, HIGH_END } End;

static bool read_int(Parser *p, size_t index, int32_t low, int32_t high, int32_t *value)
{
    return text_parse_int(p->words[index], low, high, value) ||
           error_fail(p->error, "expected a whole number from %d to %d, not \"%s\"", low, high,
                      p->words[index]);
}

static bool read_choice(Parser *p, size_t index, const char *const *choices, int32_t *value)
{
    const OptionDef def = {.name = p->words[-1], .choices = choices};
    return option_parse(&def, p->words[index], value, p->error);
}

/* Takes "px" off the word, if it has that. */
static bool is_in_pixels(char *word)
{
    bool in_pixels = text_ends_with_nocase(word, "px");
    if (in_pixels) {
        word[strlen(word) - strlen("px")] = '\0';
    }
    return in_pixels;
}

static bool read_tile(Parser *p, size_t index, End end, int32_t *pixel)
{
    bool read = read_int(p, index, 0, JJ2_MAX_LEVEL_TILES - 1, pixel);
    *pixel = read ? *pixel * TILE + (end == HIGH_END ? TILE - 1 : 0) : 0;
    return read;
}

static bool read_coordinate(Parser *p, size_t index, End end, int32_t *pixel)
{
    return is_in_pixels(p->words[index]) ? read_int(p, index, 0, MAX_PIXEL, pixel)
                                         : read_tile(p, index, end, pixel);
}

static bool read_box(Parser *p, bool (*read)(Parser *, size_t, End, int32_t *), Box *box)
{
    return read(p, 0, LOW_END, &box->left) && read(p, 1, LOW_END, &box->top) &&
           read(p, 2, HIGH_END, &box->right) && read(p, 3, HIGH_END, &box->bottom);
}

static bool add_part(Parser *p, ScenarioPart part)
{
    if (part.box.right < part.box.left || part.box.bottom < part.box.top) {
        return error_fail(p->error, "the range ends before it begins");
    }
    part.line = p->line;
    p->scenario->parts[p->scenario->part_count++] = part;
    return true;
}

static bool read_solid(Parser *p)
{
    ScenarioPart part = {.kind = PART_SOLID};
    return read_box(p, read_coordinate, &part.box) && add_part(p, part);
}

static bool read_slope(Parser *p)
{
    static const char *const ways[] = {"up", "down", NULL};
    Box box = {0};
    int32_t way = 0;
    return read_box(p, read_coordinate, &box) && read_choice(p, 4, ways, &way) &&
           add_part(p,
                    (ScenarioPart){.kind = way == 0 ? PART_SLOPE_UP : PART_SLOPE_DOWN, .box = box});
}

static bool read_one_way(Parser *p)
{
    ScenarioPart part = {.kind = PART_ONE_WAY, .event = EVENT_ONE_WAY};
    Box *box = &part.box;
    if (!read_coordinate(p, 0, LOW_END, &box->left) ||
        !read_coordinate(p, 1, HIGH_END, &box->right) ||
        !read_coordinate(p, 2, LOW_END, &box->top)) {
        return false;
    }
    box->bottom = int_min(box->top + ONE_WAY_THICKNESS_PIXELS - 1, box->top | (TILE - 1));
    return add_part(p, part);
}

static bool read_vine(Parser *p)
{
    ScenarioPart part = {.kind = PART_VINE, .event = EVENT_VINE};
    return read_tile(p, 0, LOW_END, &part.box.left) && read_tile(p, 1, HIGH_END, &part.box.right) &&
           read_tile(p, 2, LOW_END, &part.box.top) && read_tile(p, 2, HIGH_END, &part.box.bottom) &&
           add_part(p, part);
}

static bool read_parameter(char *word, ScenarioPart *part, Error *error)
{
    char *equals = strchr(word, '=');
    if (!equals) {
        return error_fail(error, "expected NAME=VALUE, not \"%s\"", word);
    }
    *equals = '\0';
    if (text_equal_nocase(word, "frozen")) {
        return text_parse_int(equals + 1, 0, INT16_MAX, &part->frozen_ticks) ||
               error_fail(error, "frozen must be from 0 to %d ticks", INT16_MAX);
    }
    EventField field;
    return jj2_event_field_named(event_number(part->event), word, &field, error) &&
           jj2_event_field_parse(&field, equals + 1, &part->event, error);
}

/* Reads "EVENT [NAME=VALUE ...]", from the word at `index` on. */
static bool add_events(Parser *p, size_t index, ScenarioPart part)
{
    uint8_t number = 0;
    bool ok = jj2_event_parse(p->words[index], &number, p->error);
    part.event = number;
    for (size_t i = index + 1; ok && i < p->count; i++) {
        ok = read_parameter(p->words[i], &part, p->error);
    }
    return ok && add_part(p, part);
}

static bool read_event(Parser *p)
{
    ScenarioPart part = {.kind = PART_EVENTS};
    if (!read_tile(p, 0, LOW_END, &part.box.left) || !read_tile(p, 1, LOW_END, &part.box.top)) {
        return false;
    }
    part.box.right = part.box.left + TILE - 1;
    part.box.bottom = part.box.top + TILE - 1;
    return add_events(p, 2, part);
}

static bool read_events(Parser *p)
{
    ScenarioPart part = {.kind = PART_EVENTS};
    return read_box(p, read_tile, &part.box) && add_events(p, 4, part);
}

static bool read_water(Parser *p)
{
    int32_t pixel = 0;
    p->scenario->has_water = read_coordinate(p, 0, LOW_END, &pixel);
    p->scenario->water_y = position_of_pixel(pixel);
    return p->scenario->has_water;
}

static bool read_origin(Parser *p, size_t index, int32_t pixels_into_tile, Fix *position)
{
    if (is_in_pixels(p->words[index])) {
        return (text_parse_fix(p->words[index], position) && *position >= 0 &&
                *position <= POSITION_MAX) ||
               error_fail(p->error, "\"%spx\" is not a place in a level", p->words[index]);
    }
    int32_t pixel = 0;
    bool read = read_tile(p, index, LOW_END, &pixel);
    *position = position_of_pixel(pixel + pixels_into_tile);
    return read;
}

static bool read_start(Parser *p)
{
    static const char *const ways[] = {"right", "left", NULL};
    Scenario *scenario = p->scenario;
    int32_t way = 0;
    bool read = read_origin(p, 0, TILE / 2, &scenario->start_x) &&
                read_origin(p, 1, TILE - FEET_PIXELS, &scenario->start_y) &&
                (p->count < 3 || read_choice(p, 2, ways, &way));
    scenario->faces_left = way == 1;
    scenario->start_line = p->line;
    return read;
}

static bool read_size(Parser *p)
{
    p->has_size = true;
    return read_int(p, 0, 1, JJ2_MAX_LEVEL_TILES, &p->scenario->columns) &&
           read_int(p, 1, 1, JJ2_MAX_LEVEL_TILES, &p->scenario->rows);
}

static bool read_level(Parser *p)
{
    p->scenario->level = p->words[0];
    return !strpbrk(p->words[0], "/\\") ||
           error_fail(p->error,
                      "give the level's name alone; it is looked for beside the scenario, "
                      "and in each --data folder");
}

static bool read_character(Parser *p)
{
    static const char *const names[] = {"jazz", "spaz", "lori", "bird", "bird2", "frog", NULL};
    static const Form forms[] = {FORM_CHARGING_BIRD, FORM_SHOOTING_BIRD, FORM_FROG};
    int32_t choice = 0;
    if (!read_choice(p, 0, names, &choice)) {
        return false;
    }
    p->scenario->character = choice < CHARACTER_COUNT ? choice : CHARACTER_JAZZ;
    p->scenario->form = choice < CHARACTER_COUNT ? FORM_RABBIT : forms[choice - CHARACTER_COUNT];
    return true;
}

static bool read_weapon(Parser *p)
{
    static const char *const names[] = {"blaster", "bouncer", "freezer", "seeker",  "rf",
                                        "toaster", "tnt",     "pepper",  "electro", NULL};
    int32_t choice = WEAPON_ICE;
    bool read = text_equal_nocase(p->words[0], "ice") || read_choice(p, 0, names, &choice);
    p->scenario->weapon = (Weapon)choice;
    return read;
}

static bool read_rules(Parser *p)
{
    return read_choice(p, 0, jj2_play_options[OPTION_RULES].choices, &p->scenario->rule_set);
}

static bool read_difficulty(Parser *p)
{
    return read_choice(p, 0, jj2_play_options[OPTION_DIFFICULTY].choices, &p->scenario->difficulty);
}

static bool read_key(Parser *p)
{
    static const char *const names[] = {"left", "right", "up",   "down", "jump",
                                        "run",  "fire",  "next", NULL};
    static const uint32_t buttons[] = {WARREN_BUTTON_LEFT, WARREN_BUTTON_RIGHT, WARREN_BUTTON_UP,
                                       WARREN_BUTTON_DOWN, WARREN_BUTTON_JUMP,  WARREN_BUTTON_RUN,
                                       WARREN_BUTTON_FIRE, WARREN_BUTTON_NEXT};
    ScenarioKey key = {.from = 1, .to = SCENARIO_MAX_TICKS, .period = 1, .length = 1};
    int32_t *const figures[] = {&key.from, &key.to, &key.period, &key.length};
    int32_t choice = 0;
    if (!read_choice(p, 0, names, &choice)) {
        return false;
    }
    for (size_t i = 1; i < p->count && i <= COUNT_OF(figures); i++) {
        if (!read_int(p, i, 1, SCENARIO_MAX_TICKS, figures[i - 1])) {
            return false;
        }
    }
    key.button = buttons[choice];
    p->scenario->keys[p->scenario->key_count++] = key;
    return key.from <= key.to || error_fail(p->error, "the range ends before it begins");
}

static bool read_freeze(Parser *p)
{
    TimedFreeze *freeze = &p->scenario->freezes[p->scenario->freeze_count++];
    return read_int(p, 0, 1, SCENARIO_MAX_TICKS, &freeze->tick) &&
           read_int(p, 1, 1, INT16_MAX, &freeze->ticks);
}

static bool read_ticks(Parser *p)
{
    return read_int(p, 0, 0, SCENARIO_MAX_TICKS, &p->scenario->tick_count);
}

typedef enum { ANY_NUMBER, AT_MOST_ONCE, EXACTLY_ONCE } Times;

typedef struct {
    const char *name, *operands;
    size_t fewest, most;
    Times times;
    bool (*read)(Parser *p);
} Statement;

static const Statement statements[] = {
    {"character", "NAME", 1, 1, AT_MOST_ONCE, read_character},
    {"weapon", "NAME", 1, 1, AT_MOST_ONCE, read_weapon},
    {"rules", "classic|reforged", 1, 1, AT_MOST_ONCE, read_rules},
    {"difficulty", "easy|normal|hard", 1, 1, AT_MOST_ONCE, read_difficulty},
    {"level", "FILE.j2l", 1, 1, AT_MOST_ONCE, read_level},
    {"size", "W H", 2, 2, AT_MOST_ONCE, read_size},
    {"solid", "X0 Y0 X1 Y1", 4, 4, ANY_NUMBER, read_solid},
    {"slope", "X0 Y0 X1 Y1 up|down", 5, 5, ANY_NUMBER, read_slope},
    {"oneway", "X0 X1 Y", 3, 3, ANY_NUMBER, read_one_way},
    {"vine", "X0 X1 Y", 3, 3, ANY_NUMBER, read_vine},
    {"water", "Y", 1, 1, AT_MOST_ONCE, read_water},
    {"event", "X Y EVENT [NAME=VALUE ...]", 3, LINE_MAX_WORDS - 1, ANY_NUMBER, read_event},
    {"events", "X0 Y0 X1 Y1 EVENT [NAME=VALUE ...]", 5, LINE_MAX_WORDS - 1, ANY_NUMBER,
     read_events},
    {"start", "X Y [left]", 2, 3, EXACTLY_ONCE, read_start},
    {"hold", "KEY [FROM [TO]]", 1, 3, ANY_NUMBER, read_key},
    {"tap", "KEY FROM TO EVERY LENGTH", 5, 5, ANY_NUMBER, read_key},
    {"freeze", "TICK LENGTH", 2, 2, ANY_NUMBER, read_freeze},
    {"ticks", "N", 1, 1, EXACTLY_ONCE, read_ticks},
};

/* `first_lines` has the line on which each kind of statement was first seen. */
static bool read_statement(Parser *p, const char *name, int32_t *first_lines)
{
    Suggestion suggestion = {name};
    for (size_t i = 0; i < COUNT_OF(statements); i++) {
        const Statement *statement = &statements[i];
        if (!names_match(name, statement->name)) {
            suggestion_offer(&suggestion, statement->name);
            continue;
        }
        if (p->count < statement->fewest || p->count > statement->most) {
            return error_fail(p->error, "expected \"%s %s\"", statement->name, statement->operands);
        }
        if (statement->times != ANY_NUMBER && first_lines[i] != 0) {
            return error_fail(p->error, "\"%s\" was given on line %d already", statement->name,
                              first_lines[i]);
        }
        first_lines[i] = p->line;
        return statement->read(p);
    }
    if (suggestion.nearest) {
        return error_fail(p->error, "\"%s\" is not a statement; did you mean \"%s\"?", name,
                          suggestion.nearest);
    }
    return error_fail(p->error, "\"%s\" is not a statement", name);
}

static bool read_statements(Parser *p, Lines *lines)
{
    int32_t first_lines[COUNT_OF(statements)] = {0};
    for (int32_t count = 0; lines_next(lines);) {
        const char *name = lines->words[0];
        p->line = lines->number;
        p->words = lines->words + 1;
        p->count = lines->word_count - 1;
        /* These two are for the conformance runner. */
        if (text_equal_nocase(name, "let") || text_equal_nocase(name, "expect")) {
            continue;
        }
        if (++count > SCENARIO_MAX_STATEMENTS) {
            return error_fail(p->error, "more than %d statements", SCENARIO_MAX_STATEMENTS);
        }
        if (!read_statement(p, name, first_lines)) {
            return false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(statements); i++) {
        if (statements[i].times == EXACTLY_ONCE && first_lines[i] == 0) {
            return error_fail(p->error, "the scenario ends without \"%s %s\"", statements[i].name,
                              statements[i].operands);
        }
    }
    return !(p->has_size && p->scenario->level) ||
           error_fail(p->error, "\"size\" and \"level\" cannot both be given");
}

bool jj2_scenario_parse(const FoundFile *file, Arena *arena, Scenario *scenario, Error *error)
{
    *scenario = (Scenario){.path = arena_copy_text(arena, file->path),
                           .columns = USUAL_COLUMNS,
                           .rows = USUAL_ROWS,
                           .character = SCENARIO_UNSET,
                           .rule_set = SCENARIO_UNSET,
                           .difficulty = SCENARIO_UNSET,
                           .parts = ARENA_NEW(arena, ScenarioPart, SCENARIO_MAX_STATEMENTS),
                           .keys = ARENA_NEW(arena, ScenarioKey, SCENARIO_MAX_STATEMENTS),
                           .freezes = ARENA_NEW(arena, TimedFreeze, SCENARIO_MAX_STATEMENTS)};
    if (!scenario->path || !scenario->parts || !scenario->keys || !scenario->freezes) {
        return error_fail(error, "%s: out of memory", file->path);
    }
    Lines lines;
    if (!lines_open(&lines, file->bytes, arena, error)) {
        return error_fail_in(error, "%s", file->path);
    }
    Parser parser = {.scenario = scenario, .line = 1, .error = error};
    return read_statements(&parser, &lines) ||
           error_fail_in(error, "%s:%d", file->path, parser.line);
}
