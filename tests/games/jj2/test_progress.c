/* Deaths, checkpoints, exits and secret levels. */
#include "base/text.h"
#include "games/jj2/fixture.h"
#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/view/build/parts.h"

static void die(Fixture *g)
{
    jj2_kill_player(&g->world, g->player);
    fixture_hold(g, 0, DYING_TICKS);
}

/* Writes a copy of the practice level that has an exit of this kind just right of its start. */
static const char *write_level(const char *name, const char *next, const char *secret, Event exit)
{
    Fixture *g = fixture_open_level("Practice", NULL);
    Jj2Level level = g->world.assets->stage.level;
    fixture_hold(g, 0, SECONDS(1));
    level.events[tile_of(g->player->y) * g->world.assets->map.columns + tile_of(g->player->x) + 1] =
        exit;
    text_copy(level.next_level, sizeof level.next_level, next);
    text_copy(level.secret_level, sizeof level.secret_level, secret);
    Writer file = {0};
    Error error;
    REQUIRE_OK(jj2_level_write(&level, &file, &error), error);
    const char *path = test_temp_file(name, file.data, file.size);
    writer_free(&file);
    return path;
}

static void walk_to_exit(Fixture *g)
{
    fixture_hold(g, 0, SECONDS(1));
    fixture_hold(g, RIGHT, 20);
    assert_true(g->state->exit.taken);
}

TEST(a_death_goes_back_to_the_checkpoints_place_light_and_character)
{
    Fixture *g = fixture_open(FLAT "event 61 41 23 bits=50\nevent 62 41 44\nevent 64 41 83\n"
                                   "event 66 41 23 bits=25\nevent 67 41 45\nevent 72 41 71\n");
    fixture_hold(g, RIGHT, 75);
    fixture_hold(g, FIRE, 20);
    assert_true(g->player->coins == 6 && g->player->inventory.character == CHARACTER_SPAZ);
    die(g);
    assert_true(tile_of(g->player->x) == 64 && g->player->light == JJ2_FULL_LIGHT / 2);
    assert_true(g->player->inventory.character == CHARACTER_JAZZ &&
                g->player->hearts == FULL_HEARTS);
    assert_true(g->player->coins == 1 && g->player->inventory.lives == 2);
    /* The coin after the checkpoint is back, and the one before it is not. */
    fixture_hold(g, RIGHT, 50);
    fixture_hold(g, LEFT, 120);
    assert_int_equal(g->player->coins, 6);
}

TEST(the_last_life_leads_to_a_continue_or_to_the_end)
{
    Fixture *g = fixture_open(FLAT);
    g->player->inventory.score = 500;
    for (int32_t life = 0; life < 3; life++) {
        die(g);
    }
    assert_int_equal(g->player->mode, MODE_OUT);
    fixture_hold(g, 0, SECONDS(2));
    fixture_hold(g, JUMP, 1);
    const Inventory *has = &g->player->inventory;
    assert_true(g->state->tick == 0 && has->lives == 3 && has->continues == 2 && has->score == 0);
    g->player->inventory.lives = 1;
    die(g);
    fixture_hold(g, 0, SECONDS(10));
    assert_int_equal(g->session->progress.outcome, WARREN_LOST);
}

TEST(an_exit_tallies_the_gems_and_carries_only_inventory_on)
{
    Fixture *g = fixture_open_level("Toad1", NULL);
    jj2_add_ammo(&g->world, g->player, WEAPON_SEEKER, 9);
    for (int32_t i = 0; i < 11; i++) {
        jj2_add_gem(&g->world, g->player, 2);
    }
    g->player->hearts = 2;
    g->player->coins = 4;
    jj2_take_exit(&g->world, (Exit){0});
    fixture_hold(g, 0, EXIT_TICKS);
    const Inventory *has = &g->player->inventory;
    assert_true(text_equal_nocase(session_level(g->session)->name, "Toad2.j2l"));
    assert_true(has->ammo[WEAPON_SEEKER] == 9 && has->gems[2] == 11 && has->lives == 4 &&
                has->score == 5500);
    assert_true(g->player->hearts == FULL_HEARTS && g->player->coins == 0);
}

TEST(the_tally_shows_the_gems_that_its_bonus_is_for)
{
    Fixture *g = fixture_open_level("Toad1", NULL);
    for (int32_t count = 5; count >= 3; count -= 2) {
        for (int32_t i = 0; i < count; i++) {
            jj2_add_gem(&g->world, g->player, 1);
        }
        Jj2Hud hud;
        jj2_fill_hud(&g->world, g->player, &hud);
        assert_int_equal(hud.tally_gems[1], count);
        assert_int_equal(hud.tally_bonus, count * 250);
        jj2_take_exit(&g->world, (Exit){0});
        fixture_hold(g, 0, EXIT_TICKS);
    }
    assert_int_equal(g->player->inventory.gems[1], 8);
}

TEST(a_secret_level_returns_to_the_level_as_it_was_left)
{
    write_level("hidden.j2l", "MAIN", "", EVENT_EXIT_TELEPORT);
    Event secret_exit = EVENT_EXIT | 1 << EVENT_PARAMS_SHIFT;
    Fixture *g = fixture_open_level(write_level("main.j2l", "end", "hidden", secret_exit), NULL);
    g->state->overlay.switches = 1 << 30;
    g->player->coins = 3;
    walk_to_exit(g);
    Fix x = g->player->x;
    fixture_hold(g, 0, EXIT_TICKS);
    assert_string_equal(session_level(g->session)->name, "hidden.j2l");
    jj2_add_ammo(&g->world, g->player, WEAPON_TNT, 2);
    walk_to_exit(g);
    fixture_hold(g, 0, EXIT_TICKS + SECONDS(1));
    assert_true(text_equal_nocase(session_level(g->session)->name, "main.j2l"));
    assert_true(g->state->overlay.switches == 1 << 30 && g->player->coins == 3 &&
                g->player->x == x);
    assert_true(g->player->inventory.ammo[WEAPON_TNT] == 2 && !g->state->exit.taken);
    /* Once he has stepped off it, it is an exit again. */
    fixture_hold(g, JUMP, 10);
    fixture_hold(g, 0, 70);
    assert_true(g->state->exit.taken);
}

TEST(an_exit_to_the_ending_wins_and_one_to_a_missing_level_plays_on)
{
    Fixture *g = fixture_open_level(write_level("last.j2l", "EndEpis", "", EVENT_EXIT_SIGN), NULL);
    walk_to_exit(g);
    fixture_hold(g, 0, EXIT_TICKS);
    assert_int_equal(g->session->progress.outcome, WARREN_WON);
    g = fixture_open_level(write_level("lone.j2l", "nowhere", "", EVENT_EXIT), NULL);
    walk_to_exit(g);
    fixture_hold(g, 0, EXIT_TICKS);
    assert_true(g->session->progress.outcome == WARREN_PLAYING && !g->state->exit.taken);
}
