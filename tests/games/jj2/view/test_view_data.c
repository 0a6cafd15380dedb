/* The view on real files. */
#include "base/text.h"
#include "gfx/cpu.h"
#include "runtime/session/session.h"
#include "support/test.h"

#include <string.h>

enum { WIDTH = 400, HEIGHT = 225 };

/* NULL if its tileset is missing. */
static Session *open_level(const char *path)
{
    const char *shareware = test_data_path("jj2/shareware");
    Search search = {.data = {&shareware, 1}};
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &(SourceRequest){.path = path}, &search, &error), error);
    Session *session = session_open(&source, &error);
    REQUIRE(session || strstr(error.message, "its tileset"), "%s", error.message);
    return session;
}

static void expect_same_picture_on_every_path(Session *session, Canvas *canvas)
{
    DrawRequest request = session_draw_request(session);
    uint64_t hashes[CPU_PATH_COUNT];
    for (CpuPath path = 0; path < CPU_PATH_COUNT; path++) {
        Error error;
        cpu_limit_path(path);
        canvas_fill(canvas, (Rect){0, 0, WIDTH, HEIGHT}, (Colour)path, OPAQUE);
        uint64_t blank = canvas_hash(canvas);
        REQUIRE_OK(session_draw(session, &request, canvas, &error), error);
        hashes[path] = canvas_hash(canvas);
        REQUIRE(hashes[path] != blank && hashes[path] == hashes[0], "%s differs on %s",
                session_level(session)->name, cpu_path_name(path));
    }
    cpu_limit_path(CPU_PATH_COUNT);
}

static size_t draw_levels_in(const char *folder, Canvas *canvas)
{
    NameList names;
    Error error;
    REQUIRE_OK(file_list(folder, test_arena(), &names, &error), error);
    size_t count = 0;
    for (size_t i = 0; i < names.count; i++) {
        char path[PATH_MAX_BYTES];
        path_join(path, folder, names.names[i]);
        Session *session = text_ends_with_nocase(path, ".j2l") ? open_level(path) : NULL;
        if (session) {
            expect_same_picture_on_every_path(session, canvas);
            count++;
        }
        session_close(session);
    }
    return count;
}

TEST(every_level_that_has_its_tileset_is_drawn_alike_on_every_path)
{
    const char *community = test_data_path("jj2/community");
    Canvas canvas = {arena_alloc(test_arena(), WIDTH, HEIGHT * sizeof(Colour)), WIDTH, HEIGHT,
                     WIDTH};
    NameList authors;
    Error error;
    REQUIRE_OK(file_list(community, test_arena(), &authors, &error), error);
    size_t count = draw_levels_in(test_data_path("jj2/shareware"), &canvas);
    for (size_t i = 0; i < authors.count; i++) {
        char folder[PATH_MAX_BYTES];
        path_join(folder, community, authors.names[i]);
        count += draw_levels_in(folder, &canvas);
    }
    assert_true(count >= 14);
}

static bool is_audible(const GameView *view, void *viewer, const char *name)
{
    Music music = {0};
    int16_t points[2 * AUDIO_RATE_HZ / 4] = {0};
    if (view->open_music(viewer, name, &music)) {
        music.render(music.player, points, COUNT_OF(points) / 2);
        music.close(music.player);
    }
    bool audible = false;
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        audible |= points[i] != 0;
    }
    return audible;
}

TEST(music_is_found_in_any_case_and_a_boss_always_has_some)
{
    Session *session = open_level(test_data_path("jj2/shareware/Share2.j2l"));
    const GameView *view = session_game(session)->view;
    Error error;
    void *viewer = session_viewer(session, &error);
    assert_true(is_audible(
        view, viewer, view->music_name(session_level(session)->assets, session_state(session))));
    assert_true(is_audible(view, viewer, "boss1.j2b"));
    assert_false(is_audible(view, viewer, "absent"));
    session_close(session);
}
