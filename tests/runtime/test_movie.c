/* However a movie is edited, it is what playing its inputs from the start would give. */
#include "runtime/replay/movie.h"

#include "base/random.h"
#include "runtime/replay/verify.h"
#include "support/test.h"

#include <string.h>

static const Search search = {0};

static Run *start(uint8_t players)
{
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &(SourceRequest){.path = "jj2"}, &search, &error), error);
    source.setup.player_count = players;
    Session *session = session_open(&source, &error);
    Run *run = session ? run_start(session, &error) : NULL;
    REQUIRE_OK(run, error);
    return run;
}

static Movie open_movie(Run *run)
{
    Movie movie;
    Error error;
    REQUIRE_OK(movie_open(&movie, run, &error), error);
    return movie;
}

static void close_movie(Movie *movie)
{
    Run *run = movie->run;
    movie_free(movie);
    run_close(run);
}

static void assert_shows_its_inputs(const Movie *movie, Session *plain)
{
    Error error;
    REQUIRE_OK(session_restart(plain, &error), error);
    for (uint32_t tick = 1; tick <= movie_playhead(movie); tick++) {
        session_step(plain, movie_inputs(movie, tick));
    }
    assert_int_equal(warren_hash(run_session(movie->run)), warren_hash(plain));
}

static Bytes copy_of_inputs(const Movie *movie)
{
    size_t size = ARRAY_BYTES(&movie->inputs);
    return (Bytes){size > 0 ? arena_copy(test_arena(), movie->inputs.items, size) : NULL, size};
}

static void assert_inputs_are(const Movie *movie, Bytes expected)
{
    assert_int_equal(ARRAY_BYTES(&movie->inputs), expected.size);
    assert_true(expected.size == 0 ||
                memcmp(movie->inputs.items, expected.data, expected.size) == 0);
}

static void splice_at_random(Movie *movie, uint32_t *seed, bool joins_last)
{
    enum { MOST_TICKS = 60 };
    WarrenInput inputs[2 * MOST_TICKS];
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        inputs[i] = (WarrenInput){(random_next(seed) & 0x7C) | WARREN_BUTTON_RIGHT};
    }
    Splice splice = {(uint32_t)random_between(seed, 1, (int32_t)movie_length(movie) + 20),
                     .inputs = inputs, .joins_last = joins_last};
    splice.removed = (uint32_t)random_between(seed, 0, MOST_TICKS);
    splice.added = (uint32_t)random_between(seed, 1, MOST_TICKS);
    Error error;
    REQUIRE_OK(movie_splice(movie, splice, &error), error);
}

TEST(random_edits_show_the_true_course_and_can_all_be_undone_and_redone)
{
    enum { EDITS = 40 };
    uint32_t seed = 7;
    Run *plain = start(2);
    Movie movie = open_movie(start(2));
    Bytes versions[EDITS + 1] = {{0}};
    Error error;
    uint32_t tick = 0;
    for (size_t i = 1; i <= EDITS; i++) {
        splice_at_random(&movie, &seed, false);
        if (i % 3 == 0) {
            splice_at_random(&movie, &seed, true);
        }
        versions[i] = copy_of_inputs(&movie);
        assert_shows_its_inputs(&movie, run_session(plain));
        REQUIRE_OK(movie_simulate(&movie, 50, &error), error);
        REQUIRE_OK(movie_seek(&movie, random_next(&seed) % movie_length(&movie), &error), error);
        assert_true(movie_step(&movie));
        assert_shows_its_inputs(&movie, run_session(plain));
    }
    for (size_t i = EDITS; i > 0; i--) {
        REQUIRE_OK(movie_undo(&movie, &tick, &error), error);
        assert_inputs_are(&movie, versions[i - 1]);
    }
    REQUIRE_OK(movie_undo(&movie, &tick, &error), error);
    assert_int_equal(tick, 0);
    for (size_t i = 1; i <= EDITS; i++) {
        REQUIRE_OK(movie_redo(&movie, &tick, &error), error);
        assert_inputs_are(&movie, versions[i]);
    }

    Verdict verdict;
    REQUIRE_OK(movie_write_replay(&movie, test_temp_path("run.wrn"), &error), error);
    REQUIRE_OK(verify_replay(test_temp_path("run.wrn"), &search, &verdict, &error), error);
    assert_false(verdict.differs);
    assert_int_equal(run_length(verdict.run), movie_length(&movie));
    assert_true(run_marks(verdict.run) & MARK_TOOLS);
    assert_in_range(run_recording(verdict.run)->rerecords, EDITS / 2, EDITS);
    verdict_free(&verdict);
    close_movie(&movie);
    run_close(plain);
}

TEST(an_episode_s_finishes_go_with_its_inputs_and_come_back_with_them)
{
    Error error;
    Run *run =
        run_open_replay(test_source_path("tests/games/jj2/replays/toad-jazz.wrn"), &search, &error);
    REQUIRE_OK(run, error);
    Movie movie = open_movie(run);
    size_t levels = movie.finishes.count;
    assert_true(levels > 1 && movie.game_ends && run_marks(run) & MARK_SOLVED);

    uint32_t first = movie.finishes.items[0];
    uint32_t tick = 0;
    REQUIRE_OK(movie_seek(&movie, MOVIE_MAX_TICKS, &error), error);
    REQUIRE_OK(movie_splice(&movie, (Splice){first / 2, .removed = UINT32_MAX}, &error), error);
    assert_int_equal(movie.finishes.count, 0);
    assert_int_equal(movie_playhead(&movie), first / 2 - 1);
    REQUIRE_OK(movie_undo(&movie, &tick, &error), error);
    REQUIRE_OK(movie_simulate(&movie, MOVIE_MAX_TICKS, &error), error);
    assert_int_equal(movie.finishes.count, levels);
    assert_memory_equal(movie.finishes.items, movie.original_finishes.items,
                        ARRAY_BYTES(&movie.finishes));
    close_movie(&movie);
}

TEST(what_cannot_be_edited_is_refused)
{
    Movie movie = open_movie(start(1));
    Error error;
    assert_false(movie_splice(&movie, (Splice){MOVIE_MAX_TICKS, .added = 2}, &error));
    assert_contains(error.message, "at most");
    assert_int_equal(movie_length(&movie), 0);
    Run *run = movie.run;
    movie_free(&movie);
    run_mark(run, MARK_JOINED);
    assert_false(movie_open(&movie, run, &error));
    assert_contains(error.message, "stored state");
    close_movie(&movie);
}
