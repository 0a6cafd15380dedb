/* Several players: each mode won by inputs, bumping, stacking and empty seats. */
#include "base/random.h"
#include "base/text.h"
#include "games/jj2/fixture.h"
#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/body.h"
#include "games/jj2/sim/player/health.h"

#include <string.h>

/* A blue start in column 60, and a red one in column 66. */
#define TWO_STARTS FLAT "event 60 41 31 bits=0\nevent 66 41 31 bits=1\n"
#define OPEN(text, ...) open_scenario(text, (const char *const[]){__VA_ARGS__, NULL})

static Fixture *open_scenario(const char *statements, const char *const *options)
{
    char text[1024];
    text_format(text, sizeof text, "ticks 1\n%s", statements);
    return fixture_open_level(test_temp_file("test.scn", text, strlen(text)), options);
}

static Player *second(const Fixture *g)
{
    return &g->state->players[1];
}

static void stand(Fixture *g, Player *player, int32_t column)
{
    jj2_player_halt(player);
    jj2_body_place(&g->world, player, tile_centre(column), g->player->y);
}

static int32_t winner(const Fixture *g)
{
    return jj2_winner(&g->world.assets->match_rules, g->state);
}

static void shoot_until_he_dies(Fixture *g)
{
    int32_t deaths = g->state->match.deaths[1];
    for (int32_t tick = 0; g->state->match.deaths[1] == deaths; tick++) {
        REQUIRE(tick < SECONDS(60), "he has %d hearts after a minute", second(g)->hearts);
        int32_t gap = tile_of(second(g)->x) - tile_of(g->player->x);
        bool must_walk = int_abs(gap) > 3 || int_sign(gap) != g->player->facing;
        fixture_hold(g, (must_walk ? (gap > 0 ? RIGHT : LEFT) : 0) | (tick % 8 ? 0 : FIRE), 1);
    }
}

TEST(a_battle_is_won_by_roasts_and_costs_no_lives)
{
    Fixture *g = OPEN(TWO_STARTS, "players", "2", "mode", "battle", "limit", "2");
    shoot_until_he_dies(g);
    assert_true(g->state->match.points[0] == 1 && !g->state->exit.taken);
    fixture_hold(g, 0, DYING_TICKS + 1);
    assert_true(second(g)->hearts == FULL_HEARTS && second(g)->inventory.lives == 3);
    shoot_until_he_dies(g);
    assert_true(g->state->exit.taken && winner(g) == 0 && g->state->match.deaths[1] == 2);
}

TEST(friends_cannot_hurt_each_other)
{
    Fixture *g = OPEN(FLAT, "players", "2", "mode", "coop");
    stand(g, second(g), 63);
    fixture_hold(g, FIRE, SECONDS(5));
    assert_int_equal(second(g)->hearts, FULL_HEARTS);

    g = OPEN(TWO_STARTS, "players", "3", "mode", "battle", "teams", "on");
    fixture_hold(g, 0, 1);
    stand(g, g->player, 60);
    stand(g, &g->state->players[2], 62);
    stand(g, second(g), 64);
    fixture_hold(g, FIRE, SECONDS(2));
    assert_true(g->state->players[2].hearts == FULL_HEARTS && second(g)->hearts < FULL_HEARTS);
}

TEST(a_race_is_won_by_laps)
{
    Fixture *g = OPEN(FLAT "event 70 41 230 bits=65537\nevent 64 41 warp_target id=1\n", "players",
                      "2", "mode", "race");
    stand(g, second(g), 62);
    for (int32_t tick = 0; !g->state->exit.taken; tick++) {
        REQUIRE(tick < SECONDS(30), "only %d laps", g->state->match.points[1]);
        fixture_hold_both(g, 0, RIGHT, 1);
    }
    assert_true(winner(g) == 1 && g->state->match.points[1] == 3);
}

TEST(a_treasure_hunt_is_won_at_the_exit_with_enough_gems)
{
    Fixture *g = OPEN(FLAT "events 63 41 66 41 63\nevent 57 41 exit\n", "players", "2", "mode",
                      "treasure", "limit", "4");
    stand(g, second(g), 40);
    fixture_hold(g, LEFT, 40);
    assert_false(g->state->exit.taken);
    fixture_hold(g, RIGHT, 120);
    assert_true(g->player->gem_worth == 4 && !g->state->exit.taken);
    fixture_hold(g, LEFT, 160);
    assert_true(g->state->exit.taken && winner(g) == 0);
}

TEST(a_hit_in_a_treasure_hunt_spills_gems_and_no_hearts)
{
    Fixture *g =
        OPEN(FLAT "events 90 41 99 41 63\n", "players", "2", "mode", "treasure", "limit", "50");
    stand(g, second(g), 63);
    second(g)->gem_worth = 5;
    for (int32_t tick = 0; second(g)->mode != MODE_HURT; tick++) {
        REQUIRE(tick < SECONDS(5), "never hit");
        fixture_hold(g, FIRE, 1);
    }
    assert_true(second(g)->gem_worth == 2 && second(g)->hearts == FULL_HEARTS);
}

#define TWO_BASES FLAT "event 57 41 244 bits=0\nevent 66 41 244 bits=1\n"

TEST(a_flag_scores_only_while_ones_own_is_home)
{
    Fixture *g = OPEN(TWO_BASES, "players", "2", "mode", "flag", "limit", "1");
    const Match *match = &g->state->match;
    assert_int_equal(g->player->hearts, FLAG_GAME_HEARTS);
    stand(g, second(g), 55);
    fixture_hold_both(g, RIGHT, RIGHT, 25);
    fixture_hold_both(g, RIGHT, LEFT, 60);
    assert_true(match->flag_carriers[TEAM_RED] == 1 && match->flag_carriers[TEAM_BLUE] == 2);
    stand(g, g->player, 57);
    fixture_hold(g, 0, 30);
    assert_int_equal(match->points[0], 0);
    jj2_kill_player(&g->world, second(g));
    fixture_hold(g, 0, 1);
    assert_true(match->points[0] == 1 && g->state->exit.taken && winner(g) == 0);
}

TEST(time_ends_a_contest_and_the_rotation_says_what_follows)
{
    Fixture *g = fixture_open_level(
        "Arena", (const char *const[]){"players", "2", "mode", "battle", "minutes", "1", NULL});
    fixture_hold(g, 0, SECONDS(60) - 1);
    assert_false(g->state->exit.taken);
    fixture_hold(g, 0, 1);
    assert_true(g->state->exit.taken && winner(g) == -1);
    fixture_hold(g, 0, EXIT_TICKS);
    assert_true(g->state->tick < SECONDS(1) && g->session->progress.outcome == WARREN_PLAYING);

    g = OPEN(FLAT, "players", "2", "mode", "battle", "minutes", "1", "rotation", "off");
    fixture_hold(g, 0, SECONDS(60) + EXIT_TICKS);
    assert_int_equal(g->session->progress.outcome, WARREN_WON);
}

TEST(friends_share_a_checkpoint_with_its_light_and_an_exit)
{
    Fixture *g = OPEN(FLAT "event 62 41 23 bits=50\nevent 64 41 83\nevent 72 41 exit\n", "players",
                      "2", "mode", "coop");
    stand(g, second(g), 50);
    fixture_hold(g, RIGHT, 60);
    jj2_kill_player(&g->world, second(g));
    fixture_hold(g, 0, DYING_TICKS + 1);
    assert_true(tile_of(second(g)->x) == 64 && second(g)->light == JJ2_FULL_LIGHT / 2);
    fixture_hold(g, RIGHT, 90);
    assert_true(g->state->exit.taken && second(g)->mode == MODE_LEAVING);
    fixture_hold(g, 0, EXIT_TICKS);
    assert_int_equal(g->session->progress.outcome, WARREN_WON);
}

TEST(a_bump_trades_speeds)
{
    Fixture *g = OPEN(FLAT, "players", "2");
    stand(g, second(g), 75);
    Fix speed_before = 0;
    while (second(g)->xs == 0) {
        REQUIRE(g->state->tick < SECONDS(5), "they never met");
        speed_before = g->player->xs;
        fixture_hold(g, RIGHT | RUN, 1);
    }
    assert_true(speed_before > FIX(4) && second(g)->xs >= speed_before && g->player->xs == 0);
}

TEST(players_never_pass_through_each_other)
{
    Fixture *g = OPEN(FLAT "solid 54 30 54 41\nsolid 68 30 68 41\nsolid 54 39 68 39\n"
                           "solid 54 40 68 40\n",
                      "players", "2");
    stand(g, second(g), 64);
    uint32_t seed = 1;
    for (int32_t turn = 0; turn < 300; turn++) {
        uint32_t first = random_next(&seed) & (LEFT | RIGHT | RUN);
        uint32_t other = random_next(&seed) & (LEFT | RIGHT | RUN);
        for (int32_t tick = 0; tick < 30; tick++) {
            fixture_hold_both(g, first, other, 1);
            REQUIRE(g->player->x < second(g)->x, "they crossed at tick %u", g->state->tick);
        }
    }
}

static Fixture *drop_on_the_second(const char *stacking)
{
    Fixture *g = OPEN(FLAT, "players", "2", "stacking", stacking);
    stand(g, second(g), 70);
    jj2_body_place(&g->world, g->player, second(g)->x, second(g)->y - FIX(100));
    fixture_hold(g, 0, SECONDS(1));
    return g;
}

TEST(with_stacking_one_stands_on_another_is_carried_and_jumps_off)
{
    assert_int_equal(drop_on_the_second("off")->player->standing_on, 0);

    Fixture *g = drop_on_the_second("on");
    assert_true(g->player->grounded && g->player->standing_on == 2);
    Fix seat_y = g->player->y;
    fixture_hold_both(g, 0, RIGHT, 40);
    assert_true(tile_of(second(g)->x) > 72 && g->player->x == second(g)->x);
    fixture_hold_both(g, JUMP, RIGHT, 1);
    assert_true(g->player->ys < 0 && g->player->y < seat_y && second(g)->grounded);
}

TEST(an_empty_seat_takes_no_room_and_a_joiner_appears_by_a_friend)
{
    Fixture *g = OPEN(FLAT, "players", "2");
    stand(g, second(g), 63);
    fixture_hold_both(g, RIGHT, WARREN_BUTTON_ABSENT, 120);
    assert_true(tile_of(g->player->x) > 70 && tile_of(second(g)->x) == 63);
    fixture_hold(g, 0, 1);
    assert_true(is_in_play(second(g)) && tile_of(second(g)->x) > 70);
}

static void step_with(Fixture *g, int32_t player, uint32_t buttons, int32_t ticks)
{
    WarrenInput inputs[WARREN_MAX_PLAYERS];
    for (int32_t i = 0; i < WARREN_MAX_PLAYERS; i++) {
        inputs[i] = (WarrenInput){.buttons = i == player ? buttons : WARREN_BUTTON_ABSENT};
    }
    for (; ticks > 0; ticks--) {
        fixture_step(g, inputs);
    }
}

TEST(a_wall_spring_and_a_blow_treat_the_last_of_32_players_as_the_first)
{
    Fix ends[2];
    for (int32_t i = 0; i < 2; i++) {
        int32_t index = i * (WARREN_MAX_PLAYERS - 1);
        Fixture *g = OPEN(FLAT "solid 67 30 67 41\nevent 66 41 91\n", "players", "32");
        Player *player = &g->state->players[index];
        step_with(g, index, 0, SECONDS(4));
        stand(g, player, 66);
        step_with(g, index, 0, 30);
        ends[i] = player->x;
        assert_true(tile_of(player->x) < 64);

        StepOutput output = {0};
        g->world.output = &output;
        assert_true(jj2_hurt_player(&g->world, player, 1));
        assert_int_equal(output.cues[0].rumble_players, 1U << index);
    }
    assert_int_equal(ends[0], ends[1]);
}

TEST(a_seats_choice_of_character_and_team_lasts_into_the_next_round)
{
    Fixture *g =
        OPEN(TWO_STARTS, "players", "32", "mode", "battle", "teams", "on", "rotation", "same");
    SeatChoice choice = {.character = CHARACTER_LORI + 1, .team = TEAM_RED + 1};
    step_with(g, 30, seat_choice_buttons(choice), 1);
    step_with(g, 30, 0, 1);
    assert_int_equal(tile_of(g->state->players[30].x), 66);
    assert_true(jj2_is_vulnerable(&g->state->players[30]));
    g->state->match.points[30] = 10;
    assert_int_equal(team_of(g->state, winner(g)), TEAM_RED);
    for (int32_t tick = 0; g->state->match.points[30] > 0; tick++) {
        REQUIRE(tick < SECONDS(60), "the round never ended");
        step_with(g, 30, 0, 1);
    }
    assert_int_equal(g->state->players[30].inventory.character, CHARACTER_LORI);
    assert_true(team_of(g->state, 30) == TEAM_RED && team_of(g->state, 28) == TEAM_BLUE);
}

TEST(each_of_32_players_is_heard_in_one_tick)
{
    Fixture *g = OPEN(FLAT, "players", "32");
    WarrenInput inputs[WARREN_MAX_PLAYERS];
    for (int32_t i = 0; i < WARREN_MAX_PLAYERS; i++) {
        stand(g, &g->state->players[i], 10 + 5 * i);
        inputs[i] = (WarrenInput){.buttons = JUMP | FIRE};
    }
    fixture_hold(g, 0, SECONDS(1));
    fixture_step(g, inputs);
    assert_in_range(g->session->output.cue_count, 2 * WARREN_MAX_PLAYERS, STEP_MAX_CUES - 1);
}
