/* How the games present themselves, with built-in content and with files of our own making. */
#include "games/cosmo/game.h"
#include "games/cosmo/made_files.h"
#include "games/jj2/formats/data_library.h"
#include "games/jj2/formats/made_film.h"
#include "games/jj2/formats/samples.h"
#include "runtime/replay/verify.h"
#include "shell/presenting.h"
#include "shell/screens/screens.h"

#include <string.h>

static const char *music(void)
{
    return mixer_music_name(shell_mixer(shell));
}

TEST(the_built_in_episode_has_a_title_a_level_card_and_an_ending)
{
    launch_with_real_games();
    pass_ms(100);
    assert_string_equal(music(), "Meadow.it");
    present_episode("The Toad King");
    assert_string_equal(music(), "Clouds.it");
    assert_null(find_row("High scores"));
    assert_null(find_row("Watch the intro"));
    uint64_t sorrel = art_hash(ART_HERO, 0);
    assert_int_not_equal(art_hash(ART_HERO, 1), sorrel);
    assert_int_not_equal(art_hash(ART_BEATEN_HERO, 0), sorrel);
    assert_true(art_hash(ART_LOGO, 0) && art_hash(ART_COVER, 0) && !art_hash(ART_ENDING, 0));
    look_at_every_size("toad-title");
    select_row("Character");
    look_at_every_size("toad-hero");

    start_playing();
    pass_ms(1000);
    look_at_every_size("toad-card");
    assert_true(shows_level_card());
    pass_ms(2000);
    assert_false(shows_level_card());

    skip_to_the_end();
    assert_string_equal(title(), "The end");
    assert_contains(shell->presenter.facts.epilogue, "King Bufo");
    assert_true(art_hash(ART_ENDING, 0));
    tap(KEY_SPACE);
    assert_string_equal(title(), "The end");
    pass_ms(1000);
    look_at_every_size("toad-epilogue");
    tap(KEY_SPACE);
    assert_string_equal(title(), "You made it!");
    look_at_every_size("toad-won");
    choose("Main menu");
    pass_ms(100);
    assert_string_equal(music(), "Meadow.it");
    quit();
}

TEST(a_game_over_shows_the_level_and_sets_a_high_score)
{
    launch_with_real_games();
    for (int32_t score = 500; score <= 900; score += 400) {
        present_episode("The Toad King");
        change("Difficulty", 1);
        start_playing();
        lose_jazz_game(score);
        assert_string_equal(title(), "Game over");
        assert_string_equal(music(), "");
        assert_true(has_light(&shell->presenter.scene));
        look_at_every_size("toad-lost");
        choose("Main menu");
    }
    present_episode("The Toad King");
    choose("High scores");
    assert_int_equal(menu_page(shell) ? shell->menus.row_count : 0, 2);
    assert_string_equal(find_row("1. Sorrel, easy")->value, "900");
    assert_string_equal(find_row("2. Sorrel, hard")->value, "500");
    look_at_every_size("toad-scores");
    quit();
}

TEST(romp_has_its_tune_and_its_last_words)
{
    launch_with_real_games();
    present_episode("Pip's House");
    assert_string_equal(music(), "Playroom.it");
    look_at_every_size("romp-title");
    start_playing();
    skip_to_the_end();
    assert_string_equal(title(), "The end");
    pass_ms(1000);
    look_at_every_size("romp-epilogue");
    tap(KEY_ENTER);
    assert_true(has_light(&shell->presenter.scene));
    look_at_every_size("romp-won");
    quit();
}

enum { FILM_FRAMES = 40, CUE_FRAME = 4 };

/* An episode of one level, which leads to the ending film. Its intro has one sound. */
static void install_game_with_films(Bytes intro)
{
    Jj2Level *level = sample_level();
    strcpy(level->next_level, "ending");
    level->music[0] = '\0';
    sample_save("game/a.j2l", sample_level_file(level));
    sample_save("game/Tiles.j2t", sample_tileset_file(sample_tileset()));
    sample_save("game/a.j2e", sample_episode_file("Made", "a.j2l", 1));
    sample_save("game/Intro.j2v", intro);
    sample_save("game/Endinglq.j2v", made_film(FILM_FRAMES));
    Arena *arena = test_arena();
    FileSet builtin = {0};
    FoundFile tune;
    Error error;
    REQUIRE_OK(search_add_builtin(&builtin, &error) &&
                   file_set_read(&builtin, "Keep.it", arena, &tune, &error),
               error);
    sample_save("game/Ending.j2b", tune.bytes);
    file_set_free(&builtin);

    static const int8_t points[4000] = {100, 100, 100, 100, 100, 100, 100, 100};
    const Sample samples[] = {{points + 8, 100, 8000, .bits = 8}, {points, 4000, 8000, .bits = 8}};
    Jj2Set set = {true, .samples = samples, .sample_count = 2, .first_sample_number = 70};
    sample_save("game/Anims.j2a", sample_library_file(&set, 1));
    Writer cues = {0};
    const uint32_t words[] = {1, 9999, 64, 32, CUE_FRAME, 71, 64, 0, UINT32_MAX, 0, 0, 0};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        writer_u32le(&cues, words[i]);
    }
    Jj2DataWriter data = {0};
    jj2_data_add(&data, "SoundFXList.Intro", sample_keep(&cues));
    Writer out = {0};
    jj2_data_write(&data, &out);
    sample_save("game/Data.j2d", sample_keep(&out));
    launch_with_real_games();
    shell_remember(shell, test_temp_path("game"));
}

/* The loudest point on one side in the next 50 ms. */
static int32_t peak(size_t side)
{
    int16_t frames[AUDIO_RATE_HZ / 20][2];
    mixer_render(shell_mixer(shell), (int16_t *)frames, COUNT_OF(frames));
    int32_t most = 0;
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        most = int_max(most, int_abs(frames[i][side]));
    }
    return most;
}

TEST(the_intro_plays_once_by_itself_in_time_with_its_cues)
{
    install_game_with_films(made_film(FILM_FRAMES));
    choose("Play");
    choose("Made");
    pass_ms(20);
    assert_string_equal(title(), "Film");
    peak(0);
    for (uint32_t frame = 0; frame < FILM_FRAMES; frame++) {
        assert_int_equal(shell->presenter.film_frame.picture.pixels[MADE_FILM_WIDTH],
                         made_film_colour(frame, made_film_index(frame, 0, 1)));
        assert_int_equal(peak(0) > 0, frame == CUE_FRAME);
        pass_ms(MADE_FILM_FRAME_MS);
    }
    assert_string_equal(title(), "Made");
    quit();

    launch_with_real_games();
    present_episode("Made");
    assert_string_equal(title(), "Made");
    choose("Watch the intro");
    pass_ms(1000);
    look_at_every_size("film");
    tap(PAD_A);
    assert_string_equal(title(), "Made");
    quit();
}

TEST(the_ending_film_has_its_tune_and_costs_no_tick)
{
    install_game_with_films(made_film(1));
    present_episode("Made");
    start_playing();
    skip_to_the_end();
    uint32_t length = run_length(shell_run(shell));
    pass_ms(1000);
    assert_string_equal(title(), "Film");
    assert_true(peak(0) > 0);
    tap(KEY_ESCAPE);
    assert_string_equal(title(), "You made it!");
    assert_int_equal(run_length(shell_run(shell)), length);
    quit();
}

TEST(a_damaged_film_ends_with_a_warning)
{
    Bytes film = made_film(2);
    const Bytes bad_films[] = {sample_patched(film, 28, "\7", 1), {film.data, 100}};
    for (size_t i = 0; i < COUNT_OF(bad_films); i++) {
        install_game_with_films(bad_films[i]);
        present_episode("Made");
        choose("Watch the intro");
        pass_ms(500);
        assert_string_equal(title(), "Made");
        assert_contains(last_notice(), "Intro.j2v");
        quit();
    }
}

static Observation cosmo(void)
{
    return cosmo_game.observe(session_state(session()), 0);
}

TEST(enter_works_cosmos_menu_and_the_rewind_key_restores_a_game)
{
    launch_with_real_games();
    shell_remember(shell, made_install(1));
    present_episode("Episode 1");
    start_playing();
    for (int i = 0; i < 2; i++) {
        tap(KEY_ENTER);
        pass_ms(300);
    }
    tap(KEY_LETTER('R'));
    assert_ptr_equal(menu_page(shell)->screen, &screen_load);
    go_back();
    pass_ms(6000);
    assert_true(cosmo().is_at_title);
    tap(KEY_ENTER);
    pass_ms(6000);
    assert_false(cosmo().is_at_title || cosmo().is_in_menu);

    /* In play, neither key does any such thing. */
    int32_t y = cosmo().y;
    tap(KEY_ENTER);
    tap(KEY_LETTER('R'));
    for (int i = 0; i < 4; i++) {
        pass_ms(100);
        assert_int_equal(cosmo().y, y);
    }
    assert_string_equal(title(), "");
    quit();
}

static void start_cosmo(void)
{
    launch_with_real_games();
    shell_remember(shell, made_install(1));
    present_episode("Episode 1");
    start_playing();
}

static void leave_cosmos_menu(void)
{
    while (cosmo().is_at_title) {
        tap(KEY_ENTER);
        pass_ms(300);
    }
}

TEST(the_clock_starts_when_cosmos_menu_is_left)
{
    start_cosmo();
    pass_ms(8000);
    assert_int_equal(run_time_us(shell_run(shell)), 0);
    leave_cosmos_menu();
    pass_ms(3000);
    uint64_t time_us = run_time_us(shell_run(shell));
    assert_in_range(time_us, 2800000, 3400000);

    tap(KEY_FUNCTION(5));
    const char *path = user_file("saves/quick-cosmo.wsv");
    assert_int_equal(save_describe(path, test_arena())->time_us, time_us);
    assert_true(shell_load(shell, path));
    assert_int_equal(run_time_us(shell_run(shell)), time_us);
    size_t count = 0;
    assert_in_range(run_splits(shell_run(shell), &count)->end_us, time_us - 1, time_us + 1);
    Verdict verdict;
    Error error;
    REQUIRE_OK(verify_replay(path, &shell->search, &verdict, &error), error);
    assert_int_equal(run_time_us(verdict.run), time_us);
    verdict_free(&verdict);

    /* Going back into the menu and lingering there costs nothing either. */
    play_seek_ticks(shell, 5 - (int64_t)session()->progress.tick);
    tap(KEY_LETTER('J'));
    pass_ms(20000);
    assert_int_equal(run_time_us(shell_run(shell)), 0);
    quit();
}

TEST(saves_name_their_game_and_players_and_a_game_restores_only_its_own)
{
    launch_with_real_games();
    present_episode("The Toad King");
    choose("Players");
    tap(KEY_SPACE);
    tap(KEY_SLASH);
    choose("Done");
    start_playing();
    tap(KEY_FUNCTION(5));
    quit();

    start_cosmo();
    tap(KEY_LETTER('R'));
    assert_null(find_row("Quick save"));
    go_back();
    leave_cosmos_menu();
    tap(KEY_FUNCTION(5));
    shell_go_home(shell);
    choose("Saves");
    assert_string_equal(title(), "Saves");
    assert_int_equal(shell->menus.row_count, 4);
    for (const Row *heading = shell->menus.rows; heading < shell->menus.rows + 4; heading += 2) {
        bool is_cosmo = strcmp(heading->label, cosmo_game.title) == 0;
        assert_true(is_cosmo || strcmp(heading->label, "Jazz Jackrabbit 2") == 0);
        assert_int_equal(strstr(heading[1].value, "2 players") == NULL, is_cosmo);
    }
    look_at_every_size("saves-of-two-games");
    quit();
}

TEST(a_romp_level_is_left_from_the_pause_menu_and_the_house_is_not)
{
    launch_with_real_games();
    assert_true(shell_start(shell, &(SourceRequest){.path = "romp", .level = "farm"}));
    menu_close_all(shell);
    tap(KEY_ESCAPE);
    look_at_every_size("romp-pause");
    choose("Leave the level");
    pass_ms(1000);
    assert_string_equal(session_level(session())->name, "hub.romp");
    tap(KEY_ESCAPE);
    assert_string_equal(title(), "Paused");
    assert_null(find_row("Leave the level"));
    quit();
}
