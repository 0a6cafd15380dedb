#include "compiler/plan.h"

#include "base/text.h"

#include <string.h>

enum { MAX_SECTIONS = 64, MAX_SECTION_ROWS = 64, FIRST_PARAMETER_BIT = 12 };

/* A stretch of the map. Its first and last rows go on to the level's top and bottom. */
typedef struct {
    int32_t top, width, row_count;
    const char *rows[MAX_SECTION_ROWS];
} Section;

typedef struct {
    Plan *plan;
    const char *theme;
    Section sections[MAX_SECTIONS];
    size_t section_count;
} PlanReader;

/* Packs "VALUE:BITS" above the parameters already there. */
static void add_parameter(Key *key, char *word, int32_t *next_bit)
{
    char *colon = strchr(word, ':');
    int32_t value = 0;
    int32_t bits = 0;
    *colon = '\0';
    if (!text_parse_int(colon + 1, 1, 32 - *next_bit, &bits) ||
        !text_parse_int(word, -(1 << (bits - 1)), (1 << bits) - 1, &value)) {
        build_fail("'%s:%s' is not a value and a number of bits that it fits", word, colon + 1);
    }
    key->event |= ((uint32_t)value & ((1U << bits) - 1)) << *next_bit;
    *next_bit += bits;
}

/* Reads the option that starts at word `at`, and returns how many words it has. */
static size_t read_prop_option(Prop *prop, const Lines *lines, size_t at)
{
    const char *word = lines->words[at];
    if (strcmp(word, "prop") == 0) {
        prop->part = build_word(lines, at + 1);
        return 2;
    }
    if (strcmp(word, "variants") == 0) {
        prop->variants = build_int(lines, at + 1, 1, PROP_MAX_LOOKS);
        return 2;
    }
    if (strcmp(word, "frames") == 0) {
        prop->frame_count = build_int(lines, at + 1, 1, CELL_MAX_FRAMES);
        prop->steps_per_second = build_int(lines, at + 2, 0, JJ2_TICKS_PER_SECOND);
        return 3;
    }
    if (strcmp(word, "gone") == 0) {
        prop->gone_frames |= 1U << build_int(lines, at + 1, 0, CELL_MAX_FRAMES - 1);
        return 2;
    }
    if (strcmp(word, "solid") == 0) {
        int32_t *edges[] = {&prop->left, &prop->top, &prop->right, &prop->bottom};
        for (size_t i = 0; i < COUNT_OF(edges); i++) {
            *edges[i] = build_int(lines, at + 1 + i, 0, JJ2_TILE_PIXELS);
        }
        return 1 + COUNT_OF(edges);
    }
    if (strcmp(word, "joins") == 0) {
        prop->joins = true;
    } else if (strcmp(word, "front") == 0) {
        prop->in_front = true;
    } else {
        build_fail("a key has no '%s'", word);
    }
    return 1;
}

static void read_key(Plan *plan, const Lines *lines)
{
    enum { EASY_ONLY = 1 << 8, HARD_ONLY = 2 << 8, LIGHTS_UP = 1 << 10 };
    const char *letter = build_word(lines, 1);
    if (strlen(letter) != 1 || strchr(" ./\\%", letter[0])) {
        build_fail("'%s' cannot be a key", letter);
    }
    Key *key = &plan->legend[(uint8_t)letter[0] % LEGEND_SIZE];
    *key = (Key){.defined = true};
    int32_t next_bit = FIRST_PARAMETER_BIT;
    for (size_t at = 2; at < lines->word_count; at++) {
        const char *word = build_word(lines, at);
        if (strcmp(word, "event") == 0) {
            key->event |= (uint32_t)build_int(lines, ++at, 1, UINT8_MAX);
        } else if (strchr(word, ':')) {
            add_parameter(key, lines->words[at], &next_bit);
        } else if (strcmp(word, "tall") == 0) {
            key->reach_up = build_int(lines, ++at, 1, MAX_SECTION_ROWS) - 1;
        } else if (strcmp(word, "easy") == 0 || strcmp(word, "hard") == 0) {
            key->event |= word[0] == 'e' ? EASY_ONLY : HARD_ONLY;
        } else if (strcmp(word, "lit") == 0) {
            key->event |= LIGHTS_UP;
        } else if (strcmp(word, "ground") == 0) {
            key->ground = true;
        } else {
            at += read_prop_option(&key->prop, lines, at) - 1;
        }
    }
}

static char *name_field(Jj2Level *level, const char *word)
{
    static const char *const names[] = {"title", "next", "secret", "music"};
    char *fields[] = {level->title, level->next_level, level->secret_level, level->music};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(word, names[i]) == 0) {
            return fields[i];
        }
    }
    build_fail("a level has no '%s'", word);
}

static void read_setting(PlanReader *reader, const Lines *lines)
{
    Plan *plan = reader->plan;
    Jj2Level *level = &plan->level;
    const char *word = lines->words[0];
    bool fits = true;
    if (strcmp(word, "key") == 0) {
        read_key(plan, lines);
    } else if (strcmp(word, "section") == 0) {
        fits = reader->section_count < MAX_SECTIONS;
        if (fits) {
            reader->section_count++;
        }
        reader->sections[reader->section_count - 1].top = build_int(lines, 1, 0, 128);
    } else if (strcmp(word, "theme") == 0) {
        reader->theme = build_word(lines, 1);
    } else if (strcmp(word, "horizon") == 0) {
        plan->horizon_row = build_int(lines, 1, 0, JJ2_MAX_LEVEL_TILES);
    } else if (strcmp(word, "light") == 0) {
        level->start_light = (uint8_t)(build_int(lines, 1, 0, 100) * JJ2_FULL_LIGHT / 100);
    } else if (strcmp(word, "multiplayer") == 0) {
        level->multiplayer = true;
    } else if (strcmp(word, "hidden") == 0) {
        level->hidden = true;
    } else if (strcmp(word, "text") == 0) {
        char *text = level->texts[build_int(lines, 1, 0, JJ2_TEXT_COUNT - 1)];
        fits = text_copy(text, JJ2_TEXT_BYTES, build_word(lines, 2));
    } else {
        fits = text_copy(name_field(level, word), JJ2_NAME_BYTES, build_word(lines, 1));
    }
    if (!fits) {
        build_fail("this '%s' does not fit", word);
    }
}

/* A row is the letters between its first and last bar. */
static void read_row(PlanReader *reader, const char *line)
{
    if (reader->section_count == 0) {
        build_fail("a 'section' must come first");
    }
    Section *section = &reader->sections[reader->section_count - 1];
    int32_t width = (int32_t)(strrchr(line, '|') - line) - 1;
    if (width < 1 || (section->row_count > 0 && width != section->width)) {
        build_fail("this row is %d wide, not %d", width, section->width);
    }
    if (section->row_count == MAX_SECTION_ROWS) {
        build_fail("a section has at most %d rows", MAX_SECTION_ROWS);
    }
    for (int32_t i = 1; i <= width; i++) {
        uint8_t letter = (uint8_t)line[i];
        if (letter >= LEGEND_SIZE ||
            (!strchr(" .#/\\%", letter) && !reader->plan->legend[letter].defined)) {
            build_fail("no key says what column %d holds", i + 1);
        }
    }
    section->width = width;
    section->rows[section->row_count++] = line + 1;
}

static void read_file(PlanReader *reader, const char *file)
{
    char *line = build_read(file);
    for (int32_t number = 1; *line != '\0'; number++) {
        char *end = line + strcspn(line, "\n");
        char *next = *end == '\n' ? end + 1 : end;
        *end = '\0';
        build_blame(file, number);
        if (line[0] == '|') {
            read_row(reader, line);
        } else {
            Lines lines;
            build_lines(line, &lines);
            if (lines_next(&lines)) {
                read_setting(reader, &lines);
            }
        }
        line = next;
    }
}

static void join_sections(const PlanReader *reader, Plan *plan)
{
    enum { ROWS_BELOW = 4 };
    for (size_t i = 0; i < reader->section_count; i++) {
        const Section *section = &reader->sections[i];
        plan->width += section->width;
        plan->height = int_max(plan->height, section->top + section->row_count + ROWS_BELOW);
    }
    plan->letters = BUILD_NEW(char, plan->width * plan->height);
    char *out = plan->letters;
    for (int32_t row = 0; row < plan->height; row++) {
        for (size_t i = 0; i < reader->section_count; i++) {
            const Section *section = &reader->sections[i];
            if (section->row_count > 0) {
                int32_t own_row = int_clamp(row - section->top, 0, section->row_count - 1);
                memcpy(out, section->rows[own_row], (size_t)section->width);
                out += section->width;
            }
        }
    }
}

Plan *plan_read(const char *file)
{
    PlanReader *reader = BUILD_NEW(PlanReader, 1);
    Plan *plan = reader->plan = BUILD_NEW(Plan, 1);
    plan->level.version = JJ2_LEVEL_124;
    plan->level.start_light = JJ2_FULL_LIGHT;
    read_file(reader, "levels/legend.txt");
    read_file(reader, file);
    join_sections(reader, plan);
    build_blame(file, 0);
    if (!reader->theme || plan->width == 0) {
        build_fail("a level needs a theme and a map");
    }
    plan->theme = theme_named(reader->theme);
    text_format(plan->level.tileset, sizeof plan->level.tileset, "%s.j2t", reader->theme);
    return plan;
}

char plan_letter(const Plan *plan, int32_t column, int32_t row)
{
    column = int_clamp(column, 0, plan->width - 1);
    return plan->letters[int_clamp(row, 0, plan->height - 1) * plan->width + column];
}
