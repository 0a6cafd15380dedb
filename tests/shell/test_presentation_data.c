/* How the games present themselves from the shareware's files, which have no Data.j2d or films. */
#include "shell/presenting.h"

TEST(jazz_jackrabbit_2_shows_its_own_art_and_plays_its_own_tune)
{
    const char *folder = test_data_path("jj2/shareware");
    launch_with_real_games();
    present_episode("The Toad King");
    uint64_t builtin_hero = art_hash(ART_HERO, 0);
    quit();

    launch_with_real_games();
    shell_remember(shell, folder);
    present_episode("Shareware");
    assert_string_equal(mixer_music_name(shell_mixer(shell)), "Menu.j2b");
    assert_true(art_hash(ART_LOGO, 0) && art_hash(ART_COVER, 0) && art_hash(ART_EPISODE_TITLE, 0));
    assert_true(art_hash(ART_HERO, 0) && art_hash(ART_HERO, 1) && !art_hash(ART_HERO, 2));
    assert_int_not_equal(art_hash(ART_HERO, 0), builtin_hero);
    look_at_every_size("share-title");
    change("Character", 1);
    look_at_every_size("share-hero");
    change("Difficulty", 1);
    look_at_every_size("share-difficulty");
    start_playing();
    pass_ms(1000);
    look_at_every_size("share-card");
    lose_jazz_game(1200);
    look_at_every_size("share-lost");
    choose("High scores");
    look_at_every_size("share-scores");
    go_back();
    choose("Play again");
    skip_to_the_end();
    assert_string_equal(title(), "You made it!");
    assert_true(has_light(&shell->presenter.scene));
    look_at_every_size("share-won");
    quit();
}

TEST(cosmo_shows_its_title_picture)
{
    const char *folder = test_data_path("cosmo");
    launch_with_real_games();
    shell_remember(shell, folder);
    present_episode("Episode 1");
    assert_string_equal(mixer_music_name(shell_mixer(shell)), "MZZTOP.MNI");
    assert_true(art_hash(ART_COVER, 0));
    look_at_every_size("cosmo-title");
    start_playing();
    for (int i = 0; i < 2; i++) {
        tap(KEY_ENTER);
        pass_ms(500);
    }
    look_at_every_size("cosmo-menu");
    /* No cheat ends this game, so its outcome is set by hand. */
    session()->progress.outcome = WARREN_WON;
    pass_ms(200);
    assert_true(art_hash(ART_ENDING, 0));
    look_at_every_size("cosmo-won");
    quit();
}
