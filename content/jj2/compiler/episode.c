#include "compiler/episode.h"

#include "base/text.h"
#include "compiler/build.h"
#include "compiler/script.h"
#include "compiler/shapes.h"
#include "compiler/theme.h"
#include "games/jj2/formats/data_library.h"
#include "games/jj2/formats/episode.h"

/* The sizes that the original's menu has room for. */
enum { ILLUSTRATION_WIDTH = 304, ILLUSTRATION_HEIGHT = 354, TITLE_WIDTH = 220, TITLE_HEIGHT = 78 };

enum { MAX_PICTURE_SIDE = 1024 };

static Jj2DataWriter data_library;

static Jj2Picture drawn(const char *part, int32_t width, int32_t height, int darker)
{
    Picture sheet = picture_new(width, height);
    size_t scope = scope_open();
    shapes_set_frame(0, 1);
    shapes_draw_on(&sheet, 0, 0);
    script_call(part);
    shapes_draw_on(NULL, 0, 0);
    scope_close(scope);
    uint8_t *indices = BUILD_NEW(uint8_t, width * height);
    for (int32_t i = 0; i < width * height; i++) {
        indices[i] = dot_index(sheet.dots[i], darker);
    }
    return (Jj2Picture){(uint32_t)width, (uint32_t)height, indices};
}

/* episode NAME TITLE FIRST_LEVEL ILLUSTRATION_PART TITLE_PART */
static void verb_episode(const Call *call)
{
    enum { DIM_SHADES = 3 };
    const char **words = call->statement->words;
    Jj2Episode episode = {.position = 1,
                          .pictures = {drawn(words[3], ILLUSTRATION_WIDTH, ILLUSTRATION_HEIGHT, 0),
                                       drawn(words[4], TITLE_WIDTH, TITLE_HEIGHT, 0),
                                       drawn(words[4], TITLE_WIDTH, TITLE_HEIGHT, DIM_SHADES)}};
    text_copy(episode.title, sizeof episode.title, words[1]);
    text_format(episode.first_level, sizeof episode.first_level, "%s.j2l", words[2]);
    Writer out = {0};
    Error error;
    if (!jj2_episode_write(&episode, &out, &error)) {
        build_fail("%s", error.message);
    }
    build_write(words[0], ".j2e", &out);
}

/* picture ITEM PART WIDTH HEIGHT */
static void verb_picture(const Call *call)
{
    const char **words = call->statement->words;
    int32_t width = int_clamp((int32_t)call->numbers[0], 1, MAX_PICTURE_SIDE);
    int32_t height = int_clamp((int32_t)call->numbers[1], 1, MAX_PICTURE_SIDE);
    jj2_data_add_picture(&data_library, words[0], drawn(words[1], width, height, 0),
                         theme_shared_palette());
}

/* text ITEM WORDS...: they are joined with spaces. */
static void verb_text(const Call *call)
{
    const Statement *statement = call->statement;
    Writer text = {0};
    for (size_t i = 1; i < statement->word_count; i++) {
        writer_printf(&text, "%s%s", i > 1 ? " " : "", statement->words[i]);
    }
    jj2_data_add(&data_library, statement->words[0], (Bytes){text.data, text.size});
    writer_free(&text);
}

void episode_write_data_library(void)
{
    Writer palette = {0};
    jj2_palette_write(theme_shared_palette(), &palette);
    jj2_data_add(&data_library, JJ2_MENU_PALETTE, (Bytes){palette.data, palette.size});
    writer_free(&palette);
    Writer out = {0};
    jj2_data_write(&data_library, &out);
    build_write(JJ2_BUILTIN_DATA_FILE, "", &out);
}

void episode_register_verbs(void)
{
    static const Verb verbs[] = {
        {"episode", verb_episode, 5, 5, VERB_PLAIN, 0, VERB_ALL_WORDS},
        {"picture", verb_picture, 4, 4, VERB_PLAIN, 0, 2},
        {"text", verb_text, 2, VERB_ALL_WORDS, VERB_PLAIN, 0, VERB_ALL_WORDS},
    };
    script_register_verbs(verbs, COUNT_OF(verbs));
}
