/* The lobby: choices, readiness, the host's plan, bots, kicks and bans. */
#include "games/jj2/sim/match/match.h"
#include "net/party.h"

#include <string.h>

static Person *host_lobby(const MatchPlan *plan)
{
    return party_host_on(rough_network, plan, (NetOptions){.name = "Ash"});
}

static Person *come_in(const char *name)
{
    Person *guest = party_join_lobby((NetOptions){.name = name});
    WAIT_FOR(status_of(guest).phase != NET_JOINING);
    return guest;
}

static void change_plan(const char *name, const char *value)
{
    MatchPlan plan = *net_plan(people->net);
    Error error;
    REQUIRE_OK(match_plan_set(&plan, name, value, &error) &&
                   net_set_plan(people->net, &plan, &error),
               error);
}

static const char *level_of(const Person *person)
{
    return session_level(run_session(net_run(person->net)))->name;
}

TEST(a_match_starts_when_all_are_ready_with_their_choices_and_returns_to_the_lobby)
{
    host_lobby(PLAN("Arena", "teams", "on", "levels", "Arena, Practice", "rotation", "off"));
    Person *guest = come_in("Elm");
    net_choose(people->net, (PlayerChoices){{.team = TEAM_RED + 1}});
    net_choose(guest->net,
               (PlayerChoices){{CHARACTER_LORI + 1, TEAM_BLUE + 1}, {true, {4, 3, 2, 1}}});
    net_set_ready(guest->net, true);
    wait_ms(40000);
    assert_true(status_of(people).phase == NET_LOBBY &&
                status_of(people).peers[1].state == PEER_READY);
    assert_int_equal(status_of(people).peers[1].choices.colours.values[0], 4);

    net_set_ready(people->net, true);
    wait_ms(3000);
    assert_in_step(guest);
    assert_int_equal(seen_by(people, guest)->inventory.character, CHARACTER_LORI);
    assert_true(team_of(state_of(guest), 0) == TEAM_RED &&
                team_of(state_of(guest), 1) == TEAM_BLUE);

    net_end_match(people->net);
    wait_ms(5000);
    assert_true(status_of(guest).phase == NET_LOBBY && !status_of(guest).is_ready);
    assert_string_equal(status_of(guest).briefing->level, "Practice.j2l");
    net_start_match(people->net);
    wait_ms(3000);
    assert_in_step(guest);
    assert_string_equal(level_of(guest), "Practice.j2l");
}

TEST(a_latecomer_chooses_first_and_a_dawdler_is_not_waited_for)
{
    party_host(PLAN("Arena", "players", "4"), (NetOptions){.watches = true});
    Person *late = come_in("Late");
    party_join((NetOptions){.name = "Keen"});
    wait_ms(25000);
    assert_int_equal(status_of(people).phase, NET_LOBBY);
    assert_contains(late->heard, "The match starts in 10 seconds");
    wait_ms(9000);
    assert_true(status_of(late).is_match_on && status_of(late).phase == NET_LOBBY);
    assert_true(is_absent(seen_by(people, late)));

    net_choose(late->net, (PlayerChoices){{.character = CHARACTER_LORI + 1}});
    net_set_ready(late->net, true);
    wait_ms(3000);
    assert_in_step(late);
    assert_true(is_in_play(seen_by(people, late)));
    assert_int_equal(seen_by(people, late)->inventory.character, CHARACTER_LORI);
}

TEST(a_list_that_rotates_goes_on_by_itself)
{
    party_host_on(rough_network, PLAN("Arena", "levels", "Arena,Practice"),
                  (NetOptions){.watches = true, .last_tick = 100});
    Person *guest = come_in("Elm");
    net_set_ready(guest->net, true);
    for (int match = 0; match < 3; match++) {
        WAIT_FOR(status_of(guest).phase == NET_PLAYING);
        assert_string_equal(level_of(guest), match == 1 ? "Practice.j2l" : "Arena.j2l");
        WAIT_FOR(status_of(guest).phase == NET_STARTING || status_of(guest).phase == NET_LOBBY);
    }
    party_leave(guest);
    wait_ms(8000);
    assert_int_equal(status_of(people).phase, NET_LOBBY);
}

TEST(a_plan_that_cannot_be_played_is_refused_and_guests_hear_of_one_that_can)
{
    host_lobby(PLAN("Arena", "players", "2"));
    Person *guest = come_in("Elm");
    MatchPlan plan = *net_plan(people->net);
    Error error;
    REQUIRE_OK(match_plan_set(&plan, "levels", "Practice, Nowhere", &error), error);
    assert_false(net_set_plan(people->net, &plan, &error));
    assert_contains(error.message, "Nowhere");
    assert_false(match_plan_set(&plan, "bots", "3", &error));
    for (int i = 0; i < 40; i++) {
        change_plan("levels", i % 2 ? "Arena" : "Practice");
        wait_ms(50);
    }
    change_plan("limit", "7");
    wait_ms(2000);
    const Briefing *briefing = status_of(guest).briefing;
    assert_true(status_of(guest).phase == NET_LOBBY && strcmp(briefing->level, "Arena.j2l") == 0);
    assert_int_equal(briefing->setup.options.values[options_find(jj2_game.play_options, "limit")],
                     7);
}

TEST(bots_play_and_give_their_seats_to_people)
{
    party_host(PLAN("Arena", "players", "3", "bots", "2"), (NetOptions){0});
    wait_ms(1000);
    assert_true(status_of(people).peer_count == 3 && state_of(people)->players[2].buttons != 0);
    Person *guest = party_join((NetOptions){0});
    wait_ms(3000);
    assert_in_step(guest);
    assert_true(status_of(guest).seat == 1 && status_of(guest).peer_count == 3);
    net_set_bots(people->net, 0);
    wait_ms(1000);
    assert_true(is_absent(&state_of(guest)->players[2]));
}

TEST(the_kicked_may_return_and_the_banned_may_not)
{
    Error error;
    host_lobby(PLAN("Arena", "players", "4"));
    Person *guest = come_in(" Elm ");
    assert_false(net_kick(people->net, "Oak", false, &error));
    REQUIRE_OK(net_kick(people->net, "elm", false, &error), error);
    WAIT_FOR(status_of(guest).phase == NET_BROKEN);
    assert_contains(status_of(guest).problem, "the host removed you");

    assert_int_equal(status_of(come_in("Elm")).phase, NET_LOBBY);
    REQUIRE_OK(net_kick(people->net, "Elm", true, &error), error);
    /* The same user, from another address and by another name. */
    assert_contains(status_of(come_in("Oak")).problem, "the host has banned you");
    net_lift_bans(people->net);
    assert_int_equal(status_of(come_in("Oak")).phase, NET_LOBBY);

    /* The mock network numbers its guests' addresses in turn. */
    REQUIRE_OK(net_ban_address(people->net, people->wire->host.ip + (uint32_t)people_count, &error),
               error);
    assert_contains(status_of(come_in("Yew")).problem, "the host has banned you");
}

TEST(bots_and_those_who_do_not_care_even_out_the_teams)
{
    host_lobby(PLAN("Arena", "teams", "on", "bots", "3"));
    Person *keen = come_in("Keen");
    Person *easy = come_in("Easy");
    net_choose(people->net, (PlayerChoices){{.team = TEAM_RED + 1}});
    net_choose(keen->net, (PlayerChoices){{.team = TEAM_RED + 1}});
    wait_ms(2000);
    net_start_match(people->net);
    wait_ms(4000);
    assert_in_step(easy);
    const Jj2State *state = state_of(easy);
    int32_t sizes[TEAM_COUNT] = {0};
    for (int32_t i = 0; i < state->player_count; i++) {
        sizes[team_of(state, i)] += !is_absent(&state->players[i]);
    }
    assert_int_equal(sizes[TEAM_RED], 3);
    assert_int_equal(sizes[TEAM_BLUE], 3);
    assert_int_equal(team_of(state, status_of(easy).seat), TEAM_BLUE);
}
