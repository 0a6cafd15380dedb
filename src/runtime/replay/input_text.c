#include "runtime/replay/input_text.h"

#include "base/lines.h"
#include "base/text.h"
#include "runtime/userdata/data_paths.h"

#include <string.h>

enum { FORM_VERSION = 1, BUTTON_BITS = 32, PAIR_TEXT_MAX_BYTES = 32 };

/* By bit. Every bit has a name, so that any recording survives the round trip. */
static const char *const button_names[BUTTON_BITS] = {
    "left",     "right", "up",    "down",     "jump",   "run",   "fire",         "next",
    "previous", "wheel", "duck",  "demo-cut", "absent", "leave", "invulnerable", "skip-level",
    "key1",     "key2",  "key3",  "key4",     "key5",   "key6",  "key7",         "key8",
    "key9",     "bit25", "bit26", "bit27",    "bit28",  "bit29", "bit30",        "bit31",
};

static void write_pair(const char *name, int x, int y, Writer *out)
{
    if (x != 0 || y != 0) {
        writer_printf(out, " %s=%d,%d", name, x, y);
    }
}

void input_text_write_words(const WarrenInput *input, Writer *out)
{
    for (int bit = 0; bit < BUTTON_BITS; bit++) {
        if (input->buttons >> bit & 1) {
            writer_printf(out, " %s", button_names[bit]);
        }
    }
    write_pair("move", input->move_x, input->move_y, out);
    write_pair("look", input->look_x, input->look_y, out);
    write_pair("mouse", input->mouse_x, input->mouse_y, out);
}

static void write_settings(const Recording *recording, Writer *out)
{
    char level[LEVEL_NAME_MAX_BYTES];
    text_copy(level, sizeof level, recording->level);
    text_make_printable(level);
    writer_printf(out, INPUT_TEXT_FORM_NAME " %d\ngame %s\nlevel \"%s\"\nplayers %d\nseed %u\n",
                  FORM_VERSION, recording->game->id, level, recording->setup.player_count,
                  recording->setup.seed);
    OptionList options = recording->game->play_options;
    for (size_t i = 0; i < options.count; i++) {
        char value[OPTION_TEXT_MAX_BYTES];
        option_format(&options.defs[i], recording->setup.options.values[i], value);
        writer_printf(out, "option %s %s\n", options.defs[i].name, value);
    }
    for (size_t i = 0; i < recording->setup.mutator_count; i++) {
        char name[MUTATOR_NAME_MAX_BYTES];
        text_copy(name, sizeof name, recording->setup.mutators[i]);
        text_make_printable(name);
        writer_printf(out, "mutator \"%s\"\n", name);
    }
    writer_printf(out, "\n# Each line is a number of ticks, then what is held during them.\n");
}

void input_text_write(const Recording *recording, Writer *out)
{
    write_settings(recording, out);
    size_t split_count = 0;
    size_t next_split = 0;
    const Split *splits = recording_splits(recording, &split_count);
    for (uint32_t tick = 1; tick <= recording->length;) {
        for (; next_split < split_count && splits[next_split].first_tick < tick; next_split++) {
            writer_printf(out, "# %s, from tick %u\n", splits[next_split].level, tick);
        }
        uint32_t last =
            next_split < split_count ? splits[next_split].first_tick : recording->length;
        uint32_t held = recording_held_ticks(recording, tick, last);
        writer_printf(out, "%u", held);
        for (size_t i = 0; i < recording->setup.player_count; i++) {
            if (i > 0) {
                writer_printf(out, "\n|");
            }
            input_text_write_words(&recording_inputs(recording, tick)[i], out);
        }
        writer_u8(out, '\n');
        tick += held;
    }
}

typedef struct {
    const Search *search;
    const Game *game;
    char level[LEVEL_NAME_MAX_BYTES];
    Setup setup;
    InputList inputs;
    uint32_t tick_count;
    /* The ticks of the last line that began with a number, and the last player it has named. */
    uint32_t held;
    size_t player;
} Parser;

static bool parse_pair(const char *word, const char *name, int32_t limit, int32_t pair[2])
{
    char text[PAIR_TEXT_MAX_BYTES];
    char *equals = text_copy(text, sizeof text, word) ? strchr(text, '=') : NULL;
    char *comma = equals ? strchr(equals, ',') : NULL;
    if (!comma) {
        return false;
    }
    *equals = '\0';
    *comma = '\0';
    return text_equal_nocase(text, name) &&
           text_parse_int(equals + 1, -limit - 1, limit, &pair[0]) &&
           text_parse_int(comma + 1, -limit - 1, limit, &pair[1]);
}

static bool parse_control(const char *word, WarrenInput *input, Error *error)
{
    for (int bit = 0; bit < BUTTON_BITS; bit++) {
        /* A text may be older than the bit's name. */
        char numbered[sizeof "bit31"];
        text_format(numbered, sizeof numbered, "bit%d", bit);
        if (text_equal_nocase(word, button_names[bit]) || text_equal_nocase(word, numbered)) {
            input->buttons |= UINT32_C(1) << bit;
            return true;
        }
    }
    int32_t pair[2];
    if (parse_pair(word, "move", INT8_MAX, pair)) {
        input->move_x = (int8_t)pair[0];
        input->move_y = (int8_t)pair[1];
    } else if (parse_pair(word, "look", INT8_MAX, pair)) {
        input->look_x = (int8_t)pair[0];
        input->look_y = (int8_t)pair[1];
    } else if (parse_pair(word, "mouse", INT16_MAX, pair)) {
        input->mouse_x = (int16_t)pair[0];
        input->mouse_y = (int16_t)pair[1];
    } else {
        return error_fail(
            error, "'%s' is not a button, nor move=X,Y, look=X,Y or mouse=X,Y in range", word);
    }
    return true;
}

static bool parse_controls(const Lines *lines, size_t first_word, WarrenInput *input, Error *error)
{
    for (size_t i = first_word; i < lines->word_count && i < LINE_MAX_WORDS; i++) {
        if (!parse_control(lines->words[i], input, error)) {
            return false;
        }
    }
    return true;
}

bool input_text_parse_words(const char *words, WarrenInput *input, Error *error)
{
    Arena arena = {0};
    Lines lines;
    *input = (WarrenInput){0};
    bool parsed =
        lines_open(&lines, (Bytes){(const uint8_t *)words, strlen(words)}, &arena, error) &&
        (!lines_next(&lines) || parse_controls(&lines, 0, input, error));
    arena_free(&arena);
    return parsed;
}

static bool begin_ticks(Parser *parser, const char *word, Error *error)
{
    int32_t held = 0;
    if (!text_parse_int(word, 1, RECORDING_MAX_TICKS, &held)) {
        return error_fail(error, "expected a setting, or 1 to %d ticks, not '%s'",
                          RECORDING_MAX_TICKS, word);
    }
    if ((uint32_t)held > RECORDING_MAX_TICKS - parser->tick_count) {
        return error_fail(error, "more than %d ticks in all", RECORDING_MAX_TICKS);
    }
    parser->held = (uint32_t)held;
    parser->tick_count += parser->held;
    parser->player = 0;
    size_t count = (size_t)parser->held * parser->setup.player_count;
    return ARRAY_APPEND(&parser->inputs, NULL, count) || error_fail(error, "out of memory");
}

static bool parse_ticks(Parser *parser, const Lines *lines, Error *error)
{
    size_t players = parser->setup.player_count;
    if (strcmp(lines->words[0], "|") != 0) {
        if (!begin_ticks(parser, lines->words[0], error)) {
            return false;
        }
    } else if (parser->held == 0 || ++parser->player == players) {
        return error_fail(error, "'|' is for the next player, and there is none");
    }
    WarrenInput input = {0};
    if (!parse_controls(lines, 1, &input, error)) {
        return false;
    }
    for (size_t tick = parser->tick_count - parser->held; tick < parser->tick_count; tick++) {
        parser->inputs.items[tick * players + parser->player] = input;
    }
    return true;
}

static bool parse_setting(Parser *parser, const Lines *lines, Error *error)
{
    bool is_option = text_equal_nocase(lines->words[0], "option");
    if (parser->tick_count > 0) {
        return error_fail(error, "settings come before the first tick");
    }
    if (lines->word_count != (is_option ? 3U : 2U)) {
        return error_fail(error, "expected '%s %s'", lines->words[0],
                          is_option ? "NAME VALUE" : "VALUE");
    }
    const char *name = lines->words[is_option];
    const char *value = lines->words[is_option + 1];
    if (!is_option && text_equal_nocase(name, "level")) {
        return text_copy(parser->level, sizeof parser->level, value) ||
               error_fail(error, "the level's name is too long");
    }
    return setup_set(&parser->setup, parser->game, name, value, error);
}

static bool parse_line(Parser *parser, const Lines *lines, Error *error)
{
    static const char *const settings[] = {"level", "players", "seed", "option", "mutator"};
    if (lines->word_count > LINE_MAX_WORDS) {
        return error_fail(error, "more than %d words", LINE_MAX_WORDS);
    }
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (text_equal_nocase(lines->words[0], settings[i])) {
            return parse_setting(parser, lines, error);
        }
    }
    return parse_ticks(parser, lines, error);
}

static bool next_line_is(Lines *lines, const char *keyword)
{
    return lines_next(lines) && lines->word_count == 2 &&
           text_equal_nocase(lines->words[0], keyword);
}

static bool parse(Parser *parser, Lines *lines, Error *error)
{
    int32_t version = 0;
    if (!next_line_is(lines, INPUT_TEXT_FORM_NAME) ||
        !text_parse_int(lines->words[1], 1, INT32_MAX, &version)) {
        return error_fail(error, "a text of inputs starts with '" INPUT_TEXT_FORM_NAME " %d'",
                          FORM_VERSION);
    }
    if (version > FORM_VERSION) {
        return error_fail(error, "version %d needs a newer Warren", version);
    }
    if (!next_line_is(lines, "game")) {
        return error_fail(error, "expected 'game ID'");
    }
    parser->game = search_find_game(parser->search, lines->words[1]);
    if (!parser->game) {
        return error_fail(error, "there is no game '%s'", lines->words[1]);
    }
    parser->setup = game_default_setup(parser->game);
    while (lines_next(lines)) {
        if (!parse_line(parser, lines, error)) {
            return false;
        }
    }
    return parser->level[0] || error_fail(error, "there is no 'level NAME' line");
}

static bool open_parsed(GameSource *source, const Parser *parser, const char *path, Arena *arena,
                        Error *error)
{
    SourceRequest request = {.game = parser->game,
                             .level = parser->level,
                             .beside = path,
                             .hints = data_paths_read(parser->game, parser->level, NULL, arena)};
    if (!source_open(source, &request, parser->search, error)) {
        return false;
    }
    source->setup = parser->setup;
    source->has_input_log = true;
    source->tick_count = parser->tick_count;
    if (parser->tick_count > 0) {
        source->inputs =
            arena_copy(&source->arena, parser->inputs.items, ARRAY_BYTES(&parser->inputs));
    }
    if (parser->tick_count > 0 && !source->inputs) {
        source_close(source);
        return error_fail(error, "%s: out of memory", path);
    }
    return true;
}

static bool parse_file(Parser *parser, const char *path, Arena *arena, Error *error)
{
    Bytes file;
    Lines lines;
    return file_read(path, FILE_MAX_BYTES, arena, &file, error) &&
           (lines_open(&lines, file, arena, error) || error_fail_in(error, "%s", path)) &&
           (parse(parser, &lines, error) ||
            error_fail_in(error, "%s:%d", path, int_max(lines.number, 1)));
}

bool input_text_open(GameSource *source, const char *path, const Search *search, Error *error)
{
    Arena arena = {0};
    Parser parser = {.search = search};
    bool opened = parse_file(&parser, path, &arena, error) &&
                  open_parsed(source, &parser, path, &arena, error);
    ARRAY_FREE(&parser.inputs);
    arena_free(&arena);
    return opened;
}

static bool starts_like(const Parser *parser, const Recording *recording)
{
    return parser->game == recording->game && text_equal_nocase(parser->level, recording->level) &&
           parser->setup.seed == recording->setup.seed &&
           setups_play_alike(&parser->setup, &recording->setup, recording->game);
}

bool input_text_read_for(const Recording *recording, const char *path, const Search *search,
                         InputList *inputs, Error *error)
{
    Arena arena = {0};
    Parser parser = {.search = search};
    bool is_read = parse_file(&parser, path, &arena, error) &&
                   (starts_like(&parser, recording) ||
                    error_fail(error, "%s: its level or settings are not those of this run", path));
    *inputs = parser.inputs;
    arena_free(&arena);
    return is_read;
}
