/* Matches on the mock network. */
#include "net/party.h"
#include "runtime/toy.h"

#include <string.h>

TEST(eight_bots_agree_on_every_tick_through_changes_of_level)
{
    party_host(PLAN("Arena", "players", "8", "wait", "8", "limit", "1"), (NetOptions){0})->is_bot =
        true;
    for (int i = 0; i < 7; i++) {
        party_join((NetOptions){0})->is_bot = true;
    }
    WAIT_FOR(net_run(people->net));
    const Session *session = run_session(net_run(people->net));
    for (int seconds = 0; session->progress.level_tick == session->progress.tick; seconds++) {
        REQUIRE(seconds < 120, "nobody won");
        wait_ms(1000);
    }
    wait_ms(2000);
    for (const Person *guest = people + 1; guest < people + people_count; guest++) {
        assert_in_step(guest);
        assert_true(status_of(guest).redone_ticks > 1000 && status_of(guest).restorations == 0);
        assert_in_range(status_of(guest).ping_ms, 140, 190);
    }
}

TEST(a_mutator_stays_in_step_through_rollback_and_a_late_join)
{
    static const char *folder = WARREN_SOURCE_FOLDER "/tests/games/jj2/script";
    static const Search search = {.data = {&folder, 1}};
    party_host(PLAN("Practice", "players", "3", "mutators", "busy.mut"),
               (NetOptions){.search = &search})
        ->is_bot = true;
    for (int i = 0; i < 2; i++) {
        party_join((NetOptions){.search = &search})->is_bot = true;
        wait_ms(5000);
    }
    for (const Person *guest = people + 1; guest < people + people_count; guest++) {
        assert_in_step(guest);
        assert_true(status_of(guest).redone_ticks > 0 && status_of(guest).restorations == 0);
        assert_true(seen_by(guest, guest)->inventory.score > 0);
    }
}

TEST(ones_own_press_acts_at_once_or_after_the_chosen_delay)
{
    party_host(PLAN("Practice", "players", "2"), (NetOptions){0});
    Person *guest = party_join((NetOptions){0});
    for (uint32_t delay = 0; delay <= 6; delay += 6) {
        net_set_delay(guest->net, delay);
        guest->buttons = 0;
        wait_ms(4000);
        uint32_t pressed = status_of(guest).tick;
        guest->buttons = WARREN_BUTTON_JUMP;
        while (seen_by(guest, guest)->grounded) {
            wait_ms(1);
        }
        assert_in_range(status_of(guest).tick - pressed, delay + 1, delay + 2);
        assert_true(delay > 0 || seen_by(people, guest)->grounded);
        wait_ms(200);
        assert_false(seen_by(people, guest)->grounded);
    }
}

TEST(each_sound_plays_once_however_often_its_tick_is_redone)
{
    enum { JUMPS = 12 };
    party_host(PLAN("Practice", "players", "3"), (NetOptions){0});
    Person *jumper = party_join((NetOptions){0});
    Person *fidget = party_join((NetOptions){0});
    wait_ms(3000);
    for (int32_t step = 0; step < JUMPS * 30; step++) {
        jumper->buttons = step % 30 < 3 ? WARREN_BUTTON_JUMP : 0;
        fidget->buttons = step % 2 ? WARREN_BUTTON_DUCK : 0;
        wait_ms(50);
    }
    for (const Person *person = people; person < people + people_count; person++) {
        assert_int_equal(person->sound_counts[JJ2_SOUND_SHARED_JUMP_1], JUMPS);
    }
    assert_true(status_of(jumper).redone_ticks > 1000);
}

TEST(late_guests_join_by_snapshot_and_watch_when_no_seat_is_free)
{
    party_host(PLAN("Toad1", "players", "2"), (NetOptions){.name = "Ash"})->is_bot = true;
    wait_ms(5000);
    Person *watcher = party_join((NetOptions){.watches = true});
    wait_ms(2000);
    Person *second = party_join((NetOptions){.name = "ash"});
    wait_ms(2500);
    Person *third = party_join((NetOptions){.name = "Elm\x1b[2J"});
    wait_ms(3000);
    assert_true(status_of(watcher).seat == NO_SEAT && status_of(second).seat == 1 &&
                status_of(third).seat == NO_SEAT);
    for (const Person *guest = watcher; guest <= third; guest++) {
        assert_in_step(guest);
        assert_int_equal(status_of(guest).peer_count, 4);
        /* The last came after the seat was filled. */
        assert_int_equal(run_marks(net_run(guest->net)),
                         guest == third ? MARK_JOINED : MARK_JOINED | MARK_ABSENT);
    }
    net_say(second->net, "hello %s\x07");
    wait_ms(1500);
    assert_contains(watcher->heard, "news: Elm?[2J is watching, since no seat is free\n");
    assert_contains(watcher->heard, "ash 2: hello %s?\n");
}

TEST(a_guest_that_differs_is_told_and_restored)
{
    party_host(PLAN("Practice", "players", "2"), (NetOptions){0});
    Person *guest = party_join((NetOptions){0});
    guest->is_bot = true;
    wait_ms(3000);
    ((Jj2State *)(void *)run_session(net_run(guest->net))->current.state.data)->seed++;
    wait_ms(3000);
    assert_contains(guest->heard, "differed from the host's, and has been restored");
    assert_true(status_of(guest).restorations == 1 && status_of(people).restorations == 1);
    assert_in_step(guest);
}

TEST(nobody_waits_for_a_stalled_guest_and_all_wait_for_a_stalled_host)
{
    party_host(PLAN("Arena", "players", "3"), (NetOptions){0});
    Person *steady = party_join((NetOptions){0});
    Person *stalled = party_join((NetOptions){0});
    wait_ms(5000);
    uint32_t tick = status_of(steady).tick;
    stalled->is_stalled = true;
    wait_ms(2000);
    assert_in_range(status_of(steady).tick - tick, 2 * TICKS_PER_SECOND - 3,
                    2 * TICKS_PER_SECOND + 3);
    stalled->is_stalled = false;
    wait_ms(1500);
    assert_in_step(stalled);

    people->is_stalled = true;
    wait_ms(2000);
    assert_true(status_of(steady).is_stalled);
    people->is_stalled = false;
    wait_ms(4000);
    assert_in_step(steady);
    assert_in_step(stalled);
}

TEST(a_killed_guest_gets_its_seat_and_score_back)
{
    party_host(PLAN("Practice", "players", "4"), (NetOptions){0});
    Person *first = party_join((NetOptions){.name = "Ash"});
    wait_ms(1500);
    Person *killed = party_join((NetOptions){.name = "Elm"});
    killed->is_bot = true;
    wait_ms(15000);
    party_leave(first);
    mock_network_cut(killed->wire);
    wait_ms(300);
    int32_t score = seen_by(people, killed)->inventory.score;
    Person *back = party_join((NetOptions){.name = "Elm"});
    wait_ms(8000);
    assert_true(status_of(back).seat == 2 && score > 0 &&
                seen_by(people, back)->inventory.score >= score);
    assert_in_step(back);
    assert_contains(people->heard, "Ash left");
    assert_contains(status_of(killed).problem, "the host stopped answering");
}

TEST(a_last_match_stays_finished_until_the_host_closes)
{
    party_host(PLAN("Practice", "players", "2"), (NetOptions){.last_tick = 200, .matches = 1});
    Person *guest = party_join((NetOptions){0});
    wait_ms(6000);
    assert_true(status_of(guest).phase == NET_FINISHED && status_of(people).is_over);
    assert_int_equal(status_of(guest).confirmed_tick, 200);
    party_leave(people);
    wait_ms(1000);
    assert_int_equal(status_of(guest).phase, NET_CLOSED);
}

TEST(other_rules_are_named)
{
    toy_copy_levels();
    const char *folder = test_temp_path("");
    Search corrected = toy_search_corrected;
    corrected.data = (NameList){&folder, 1};
    party_host(toy_plan("first.toy"), (NetOptions){.search = &toy_search});
    Person *newer = party_join((NetOptions){.search = &corrected});
    wait_ms(3000);
    assert_contains(status_of(newer).problem,
                    "version 1 of the rules of Toy, and this Warren has version 2");
}

TEST(thirty_two_bots_agree_and_each_receives_little)
{
    party_host(PLAN("Arena", "wait", "32"), (NetOptions){.watches = true});
    for (int i = 0; i < WARREN_MAX_PLAYERS; i++) {
        party_join((NetOptions){0})->is_bot = true;
    }
    WAIT_FOR(status_of(people).phase == NET_PLAYING);
    uint64_t received = status_of(people + 1).link->received_bytes;
    wait_ms(3000);
    for (const Person *guest = people + 1; guest < people + people_count; guest++) {
        assert_in_step(guest);
        assert_true(status_of(guest).seat != NO_SEAT && !is_absent(seen_by(people, guest)));
    }
    assert_in_range((status_of(people + 1).link->received_bytes - received) / 3, 3000, 20000);
}

static WarrenInput wave_sticks(void *context, uint32_t tick)
{
    int8_t push = (int8_t)(tick + ((const Person *)context)->bot.seed);
    return (WarrenInput){WARREN_BUTTON_WHEEL, push, push, push, push, push, push};
}

TEST(inputs_that_overflow_a_packet_arrive_in_several)
{
    party_host_on((NetworkConditions){.round_trip_ms = 150},
                  PLAN("Arena", "players", "12", "wait", "12"),
                  (NetOptions){.is_always_ready = true});
    for (int i = 0; i < 11; i++) {
        party_join((NetOptions){0})->net->options.take_input = wave_sticks;
    }
    wait_ms(5000);
    for (const Person *guest = people + 1; guest < people + people_count; guest++) {
        assert_in_step(guest);
    }
    assert_true(status_of(people + 1).link->received_bytes > 3 * 70 * LINK_SHORT_PACKET_MAX_BYTES);
}

TEST(at_a_fifth_lost_nobody_is_cut_off)
{
    party_host_on((NetworkConditions){150, 30, 20}, PLAN("Arena", "players", "4", "wait", "3"),
                  (NetOptions){.watches = true});
    for (int i = 0; i < 3; i++) {
        party_join((NetOptions){0})->is_bot = true;
    }
    wait_ms(60000);
    for (const Person *guest = people + 1; guest < people + people_count; guest++) {
        assert_in_step(guest);
    }
    assert_true(status_of(people).tick > 50 * TICKS_PER_SECOND &&
                !strstr(people->heard, "dropped"));
}

static void write_moves_with(NetSession *net, uint32_t buttons)
{
    InputQueue *queue = &net->rollback.queues[net->seat];
    input_queue_hold(queue, queue->held + 20, (WarrenInput){.buttons = buttons});
}

TEST(a_guest_cannot_press_cheats)
{
    party_host(PLAN("Toad1", "players", "2"), (NetOptions){0});
    Person *guest = party_join((NetOptions){0});
    wait_ms(2000);
    WAIT_FOR(status_of(guest).phase == NET_PLAYING);
    write_moves_with(guest->net, WARREN_BUTTON_CHEAT_SKIP_LEVEL | WARREN_BUTTON_LEFT);
    wait_ms(2000);
    assert_int_equal(seen_by(people, guest)->facing, -1);
    assert_int_equal(run_session(net_run(people->net))->progress.levels_finished, 0);
    assert_in_step(guest);
}

TEST(malformed_and_flooding_guests_are_dropped_and_the_rest_play_on)
{
    party_host(PLAN("Arena", "players", "4"), (NetOptions){0});
    Person *steady = party_join((NetOptions){0});
    Person *garbled = party_join((NetOptions){0});
    Person *flooding = party_join((NetOptions){0});
    wait_ms(3000);
    uint32_t tick = status_of(steady).tick;
    static const uint8_t cut_moves[] = {MESSAGE_MOVES, 1, 0};
    static const uint8_t stale_moves[] = {MESSAGE_MOVES, 99};
    link_send(garbled->net->link, 0, (Bytes){cut_moves, sizeof cut_moves}, true);
    for (int i = 0; i < 5000; i++) {
        link_send(flooding->net->link, 0, (Bytes){stale_moves, sizeof stale_moves}, false);
        link_send(flooding->net->link, 0, (Bytes){stale_moves, sizeof stale_moves}, i < 2000);
    }
    wait_ms(20000);
    assert_contains(status_of(garbled).problem, "sent a malformed packet");
    assert_contains(status_of(flooding).problem, "sent too much");
    assert_in_step(steady);
    assert_true(status_of(steady).tick - tick > 20 * TICKS_PER_SECOND - 4 &&
                status_of(steady).peer_count == 2);
}
