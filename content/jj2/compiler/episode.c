#include "compiler/episode.h"

#include "base/text.h"
#include "compiler/build.h"
#include "compiler/script.h"
#include "compiler/shapes.h"
#include "games/jj2/formats/episode.h"

/* The sizes that the original's menu has room for. */
enum { ILLUSTRATION_WIDTH = 304, ILLUSTRATION_HEIGHT = 354, TITLE_WIDTH = 220, TITLE_HEIGHT = 78 };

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

void episode_register_verbs(void)
{
    static const Verb verbs[] = {{"episode", verb_episode, 5, 5, VERB_PLAIN, 0, VERB_ALL_WORDS}};
    script_register_verbs(verbs, COUNT_OF(verbs));
}
