/* Hosts and guests on the mock network, where time is the test's to move. */
#include "app/cli/bench/mock_network.h"
#include "base/random.h"
#include "base/text.h"
#include "games/jj2/game.h"
#include "games/jj2/sim/player/player.h"
#include "net/net_private.h"
#include "runtime/session/bot.h"
#include "runtime/toy.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_NS = NS_PER_SECOND / 60, MAX_PEOPLE = 12, TICKS_PER_SECOND = 70 };

typedef struct {
    NetSession *net;
    Link *link;
    Bot bot;
    bool is_bot, is_stalled;
    uint32_t buttons;
    int64_t owed_ns;
    char heard[4096];
    int32_t sound_counts[UINT16_MAX + 1];
} Person;

static MockNetwork *network;
static Person people[MAX_PEOPLE];
static size_t people_count;
static const Search no_search;
static const NetworkConditions rough = {150, 30, 5};

__attribute__((destructor)) static void go_home(void)
{
    for (; people_count > 0; people_count--) {
        net_close(people[people_count - 1].net);
    }
    if (network) {
        mock_network_close(network);
        network = NULL;
    }
}

static WarrenInput take_input(void *context, uint32_t tick)
{
    (void)tick;
    Person *person = context;
    return person->is_bot ? bot_input(&person->bot) : (WarrenInput){.buttons = person->buttons};
}

static void tell(void *context, const char *speaker, const char *text)
{
    Person *person = context;
    size_t used = strlen(person->heard);
    text_format(person->heard + used, sizeof person->heard - used, "%s: %s\n",
                speaker ? speaker : "news", text);
}

static Person *arrive(NetOptions *options)
{
    Person *person = &people[people_count++];
    memset(person, 0, sizeof *person);
    person->bot.seed = (uint32_t)people_count;
    options->search = options->search ? options->search : &no_search;
    options->context = person;
    options->take_input = take_input;
    options->tell = tell;
    return person;
}

static Person *host_run(Run *run, NetworkConditions conditions, NetOptions options)
{
    go_home();
    network = mock_network_open(conditions);
    Person *person = arrive(&options);
    Error error;
    person->link = mock_network_host(network);
    person->net = net_host(person->link, run, &options, &error);
    REQUIRE_OK(person->net, error);
    return person;
}

static Person *host(const char *level, const char *seats, NetOptions options)
{
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &(SourceRequest){.game = &jj2_game, .level = level}, &no_search,
                           &error) &&
                   setup_set(&source.setup, &jj2_game, "players", seats, &error) &&
                   setup_set(&source.setup, &jj2_game, "limit", "1", &error),
               error);
    Session *session = session_open(&source, &error);
    Run *run = session ? run_start(session, &error) : NULL;
    REQUIRE_OK(run, error);
    return host_run(run, rough, options);
}

static Person *join(NetOptions options)
{
    Person *person = arrive(&options);
    Error error;
    person->link = mock_network_guest(network);
    person->net = net_join(person->link, &options, &error);
    REQUIRE_OK(person->net, error);
    return person;
}

static void wait_ms(int32_t ms)
{
    for (int64_t ns = 0; ns < ms * NS_PER_MS; ns += FRAME_NS) {
        mock_network_advance(network, FRAME_NS);
        for (Person *person = people; person < people + people_count; person++) {
            person->owed_ns += FRAME_NS;
            if (person->is_stalled || !person->net) {
                continue;
            }
            const StepOutput *sounds = net_advance(person->net, person->owed_ns);
            person->owed_ns = 0;
            for (size_t i = 0; sounds && i < sounds->cue_count; i++) {
                person->sound_counts[sounds->cues[i].sound] += !sounds->cues[i].sustained;
            }
        }
    }
}

static NetStatus status(const Person *person)
{
    return net_status(person->net);
}

static const Player *seen_by(const Person *viewer, const Person *whom)
{
    return &((const Jj2State *)net_state(viewer->net))->players[status(whom).seat];
}

static void assert_in_step(const Person *guest)
{
    NetStatus theirs = status(guest);
    REQUIRE(theirs.phase == status(people).phase, "phase %d: %s", theirs.phase, theirs.problem);
    REQUIRE(abs((int32_t)(theirs.tick - status(people).tick)) <= 3, "tick %u against %u",
            theirs.tick, status(people).tick);
    assert_true(theirs.confirmed_tick + TICKS_PER_SECOND > theirs.tick);
    assert_int_equal(theirs.hash_sum, rollback_sum(&people->net->rollback, theirs.confirmed_tick));
}

TEST(eight_bots_agree_on_every_tick_through_changes_of_level)
{
    host("Arena", "8", (NetOptions){.quorum = 8})->is_bot = true;
    for (int i = 0; i < 7; i++) {
        join((NetOptions){0})->is_bot = true;
    }
    const Session *session = run_session(net_run(people->net));
    for (int seconds = 0; session->progress.level_tick == session->progress.tick; seconds++) {
        REQUIRE(seconds < 120, "nobody won");
        wait_ms(1000);
    }
    wait_ms(2000);
    for (const Person *guest = people + 1; guest < people + people_count; guest++) {
        assert_in_step(guest);
        assert_true(status(guest).redone_ticks > 1000 && status(guest).restorations == 0);
        assert_in_range(status(guest).ping_ms, 140, 190);
    }
}

TEST(a_mutator_stays_in_step_through_rollback_and_a_late_join)
{
    static const char *folder = WARREN_SOURCE_FOLDER "/tests/games/jj2/script";
    static const Search search = {.data = {&folder, 1}};
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &(SourceRequest){.game = &jj2_game, .level = "Practice"},
                           &search, &error) &&
                   setup_set(&source.setup, &jj2_game, "players", "3", &error) &&
                   source_add_mutator(&source, "busy.mut", &error),
               error);
    Session *session = session_open(&source, &error);
    Run *run = session ? run_start(session, &error) : NULL;
    REQUIRE_OK(run, error);
    host_run(run, rough, (NetOptions){0})->is_bot = true;
    for (int i = 0; i < 2; i++) {
        join((NetOptions){.search = &search})->is_bot = true;
        wait_ms(5000);
    }
    for (const Person *guest = people + 1; guest < people + people_count; guest++) {
        assert_in_step(guest);
        assert_true(status(guest).redone_ticks > 0 && status(guest).restorations == 0);
        assert_true(seen_by(guest, guest)->inventory.score > 0);
    }
}

TEST(ones_own_press_acts_at_once_or_after_the_chosen_delay)
{
    host("Practice", "2", (NetOptions){0});
    Person *guest = join((NetOptions){0});
    for (uint32_t delay = 0; delay <= 6; delay += 6) {
        net_set_delay(guest->net, delay);
        guest->buttons = 0;
        wait_ms(4000);
        uint32_t pressed = status(guest).tick;
        guest->buttons = WARREN_BUTTON_JUMP;
        while (seen_by(guest, guest)->grounded) {
            wait_ms(1);
        }
        assert_in_range(status(guest).tick - pressed, delay + 1, delay + 2);
        assert_true(delay > 0 || seen_by(people, guest)->grounded);
        wait_ms(200);
        assert_false(seen_by(people, guest)->grounded);
    }
}

TEST(each_sound_plays_once_however_often_its_tick_is_redone)
{
    enum { JUMPS = 12 };
    host("Practice", "3", (NetOptions){0});
    Person *jumper = join((NetOptions){0});
    Person *fidget = join((NetOptions){0});
    wait_ms(3000);
    for (int32_t step = 0; step < JUMPS * 30; step++) {
        jumper->buttons = step % 30 < 3 ? WARREN_BUTTON_JUMP : 0;
        fidget->buttons = step % 2 ? WARREN_BUTTON_DUCK : 0;
        wait_ms(50);
    }
    for (const Person *person = people; person < people + people_count; person++) {
        assert_int_equal(person->sound_counts[JJ2_SOUND_SHARED_JUMP_1], JUMPS);
    }
    assert_true(status(jumper).redone_ticks > 1000);
}

TEST(late_guests_join_by_snapshot_and_watch_when_no_seat_is_free)
{
    host("Toad1", "2", (NetOptions){.name = "Ash"})->is_bot = true;
    wait_ms(5000);
    Person *watcher = join((NetOptions){.watches = true});
    wait_ms(1000);
    Person *second = join((NetOptions){.name = "ash"});
    wait_ms(1500);
    Person *third = join((NetOptions){.name = "Elm\x1b[2J"});
    wait_ms(3000);
    assert_true(status(watcher).seat == NO_SEAT && status(second).seat == 1 &&
                status(third).seat == NO_SEAT);
    for (const Person *guest = watcher; guest <= third; guest++) {
        assert_in_step(guest);
        assert_int_equal(status(guest).peer_count, 4);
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
    host("Practice", "2", (NetOptions){0});
    Person *guest = join((NetOptions){0});
    guest->is_bot = true;
    wait_ms(3000);
    ((Jj2State *)(void *)run_session(net_run(guest->net))->current.state.data)->seed++;
    wait_ms(3000);
    assert_contains(guest->heard, "differed from the host's, and has been restored");
    assert_true(status(guest).restorations == 1 && status(people).restorations == 1);
    assert_in_step(guest);
}

TEST(nobody_waits_for_a_stalled_guest_and_all_wait_for_a_stalled_host)
{
    host("Arena", "3", (NetOptions){0});
    Person *steady = join((NetOptions){0});
    Person *stalled = join((NetOptions){0});
    wait_ms(3000);
    uint32_t tick = status(steady).tick;
    stalled->is_stalled = true;
    wait_ms(2000);
    assert_in_range(status(steady).tick - tick, 2 * TICKS_PER_SECOND - 3, 2 * TICKS_PER_SECOND + 3);
    stalled->is_stalled = false;
    wait_ms(1500);
    assert_in_step(stalled);

    people->is_stalled = true;
    wait_ms(2000);
    assert_true(status(steady).is_stalled);
    people->is_stalled = false;
    wait_ms(4000);
    assert_in_step(steady);
    assert_in_step(stalled);
}

TEST(a_killed_guest_gets_its_seat_and_score_back)
{
    host("Practice", "4", (NetOptions){0});
    Person *first = join((NetOptions){.name = "Ash"});
    wait_ms(1500);
    Person *killed = join((NetOptions){.name = "Elm"});
    killed->is_bot = true;
    wait_ms(15000);
    net_close(first->net);
    first->net = NULL;
    mock_network_cut(killed->link);
    wait_ms(300);
    int32_t score = seen_by(people, killed)->inventory.score;
    Person *back = join((NetOptions){.name = "Elm"});
    wait_ms(8000);
    assert_true(status(back).seat == 2 && score > 0 &&
                seen_by(people, back)->inventory.score >= score);
    assert_in_step(back);
    assert_contains(people->heard, "Ash left");
    assert_contains(status(killed).problem, "the host stopped answering");
}

TEST(the_host_can_start_again_and_close)
{
    host("Practice", "2", (NetOptions){.last_tick = 200});
    Person *guest = join((NetOptions){0});
    wait_ms(5000);
    assert_true(status(guest).phase == NET_FINISHED && net_is_settled(people->net));
    assert_int_equal(status(guest).confirmed_tick, 200);
    Error error;
    REQUIRE_OK(net_restart(people->net, &error), error);
    wait_ms(2000);
    assert_in_step(guest);
    assert_true(status(guest).tick < 200);
    net_close(people->net);
    people->net = NULL;
    wait_ms(1000);
    assert_int_equal(status(guest).phase, NET_CLOSED);
}

TEST(other_rules_and_another_version_are_named)
{
    toy_copy_levels();
    host_run(toy_start("first.toy"), rough, (NetOptions){.search = &toy_search});
    Person *newer = join((NetOptions){.search = &toy_search_corrected});
    Link *old = mock_network_guest(network);
    static const uint8_t hello[] = "\0Warren\1\0\0030.0";
    old->send(old, 0, (Bytes){hello, sizeof hello - 1}, true);
    wait_ms(3000);
    assert_contains(status(newer).problem,
                    "version 1 of the rules of Toy, and this Warren has version 2");
    LinkEvent event;
    assert_true(old->poll(old, &event) && old->poll(old, &event) && event.kind == LINK_RECEIVED);
    assert_contains(arena_copy(test_arena(), event.packet.data + 3, event.packet.size - 3),
                    "and you have 0.0");
}

static void write_moves_with(NetSession *net, uint32_t buttons)
{
    InputQueue *queue = &net->rollback.queues[net->seat];
    input_queue_hold(queue, queue->held + 20, (WarrenInput){.buttons = buttons});
}

TEST(a_guest_cannot_press_cheats)
{
    host("Toad1", "2", (NetOptions){0});
    Person *guest = join((NetOptions){0});
    wait_ms(2000);
    write_moves_with(guest->net, WARREN_BUTTON_CHEAT_SKIP_LEVEL | WARREN_BUTTON_LEFT);
    wait_ms(2000);
    assert_int_equal(seen_by(people, guest)->facing, -1);
    assert_int_equal(run_session(net_run(people->net))->progress.levels_finished, 0);
    assert_in_step(guest);
}

TEST(malformed_and_flooding_guests_are_dropped_and_the_rest_play_on)
{
    host("Arena", "4", (NetOptions){0});
    Person *steady = join((NetOptions){0});
    Person *garbled = join((NetOptions){0});
    Person *flooding = join((NetOptions){0});
    wait_ms(3000);
    uint32_t tick = status(steady).tick;
    static const uint8_t cut_moves[] = {MESSAGE_MOVES, 1, 0};
    static const uint8_t stale_moves[] = {MESSAGE_MOVES, 99};
    garbled->link->send(garbled->link, 0, (Bytes){cut_moves, sizeof cut_moves}, true);
    for (int i = 0; i < 5000; i++) {
        flooding->link->send(flooding->link, 0, (Bytes){stale_moves, sizeof stale_moves}, false);
        flooding->link->send(flooding->link, 0, (Bytes){stale_moves, sizeof stale_moves}, i < 2000);
    }
    wait_ms(20000);
    assert_contains(status(garbled).problem, "sent a malformed packet");
    assert_contains(status(flooding).problem, "sent too much");
    assert_in_step(steady);
    assert_true(status(steady).tick - tick > 20 * TICKS_PER_SECOND - 4 &&
                status(steady).peer_count == 2);
}
