#include "net/party.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

Person people[MAX_PEOPLE];
size_t people_count;
MockNetwork *party_network;
const NetworkConditions rough_network = {150, 30, 5};
static const Search no_search;

__attribute__((destructor)) static void go_home(void)
{
    for (; people_count > 0; people_count--) {
        net_close(people[people_count - 1].net);
    }
    if (party_network) {
        mock_network_close(party_network);
        party_network = NULL;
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

MatchPlan *party_plan_of(const char *path, const char *level, const char *const *settings)
{
    MatchPlan *plan = ARENA_NEW(test_arena(), MatchPlan, 1);
    GameSource source;
    Error error;
    REQUIRE_OK(source_open(&source, &(SourceRequest){path, &jj2_game, level}, &no_search, &error),
               error);
    match_plan_init(plan, path, &source);
    source_close(&source);
    for (; *settings; settings += 2) {
        REQUIRE_OK(strcmp(settings[0], "players") == 0
                       ? setup_set(&plan->setup, plan->game, settings[0], settings[1], &error)
                       : match_plan_set(plan, settings[0], settings[1], &error),
                   error);
    }
    return plan;
}

Person *party_host_on(NetworkConditions conditions, const MatchPlan *plan, NetOptions options)
{
    go_home();
    party_network = mock_network_open(conditions);
    Person *person = arrive(&options);
    Error error;
    options.is_open = !options.secret;
    person->wire = mock_network_host(party_network);
    person->net = net_host(person->wire, plan, &options, &error);
    REQUIRE_OK(person->net, error);
    return person;
}

Person *party_host(const MatchPlan *plan, NetOptions options)
{
    options.is_always_ready = true;
    return party_host_on(rough_network, plan, options);
}

Person *party_join_lobby(NetOptions options)
{
    Person *person = arrive(&options);
    Error error;
    person->wire = mock_network_guest(party_network);
    person->net = net_join(person->wire, &options, &error);
    REQUIRE_OK(person->net, error);
    return person;
}

Person *party_join(NetOptions options)
{
    options.is_always_ready = true;
    return party_join_lobby(options);
}

void party_leave(Person *person)
{
    net_close(person->net);
    person->net = NULL;
}

void wait_ms(int32_t ms)
{
    for (int64_t ns = 0; ns < ms * NS_PER_MS; ns += FRAME_NS) {
        mock_network_advance(party_network, FRAME_NS);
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

NetStatus status_of(const Person *person)
{
    return net_status(person->net);
}

const Jj2State *state_of(const Person *person)
{
    return net_state(person->net);
}

const Player *seen_by(const Person *viewer, const Person *whom)
{
    return &state_of(viewer)->players[status_of(whom).seat];
}

void assert_in_step(const Person *guest)
{
    NetStatus theirs = status_of(guest);
    REQUIRE(theirs.phase == status_of(people).phase, "phase %d: %s", theirs.phase, theirs.problem);
    REQUIRE(abs((int32_t)(theirs.tick - status_of(people).tick)) <= 3, "tick %u against %u",
            theirs.tick, status_of(people).tick);
    assert_true(theirs.confirmed_tick + TICKS_PER_SECOND > theirs.tick);
    assert_int_equal(theirs.hash_sum, rollback_sum(&people->net->rollback, theirs.confirmed_tick));
}
