/* host_lobby.c: the plan, the briefing, and the way from the lobby into a match and back. */
#include "net/host.h"

#include <string.h>

/* Once enough are ready, nobody who has walked away holds them up for longer than this. */
enum { COUNTDOWN_MS = 30000, COUNTDOWN_WARNING_MS = 10000 };

/* ---- The briefing ---- */

void host_send_briefing(NetSession *net, Client *client)
{
    briefing_write(&net->briefing, packet_begin(net, MESSAGE_BRIEFING));
    packet_send(net, client_connection(net, client));
}

static bool brief(NetSession *net, const Run *run, Error *error)
{
    Host *host = net->host;
    const Session *session = run_session(run);
    host->briefed_level = session->current.loaded->identity;
    Briefing fresh;
    if (!briefing_make(&fresh, session, host->catalogue.choice_names, error)) {
        return false;
    }
    if (run == host->next_run) {
        fresh.setup.options = host->plan.setup.options;
    }
    fresh.quorum = (uint8_t)host->plan.quorum;
    bool has_other_files = fresh.files_id != net->briefing.files_id;
    briefing_free(&net->briefing);
    net->briefing = fresh;
    FOR_EACH_CLIENT (client, host) {
        if (has_other_files) {
            client->is_downloading = false;
            client->checked_files_id = 0;
        }
        if (client_is_admitted(client)) {
            host_send_briefing(net, client);
        }
    }
    return true;
}

static void brief_or_warn(NetSession *net, const Run *run)
{
    Error error;
    if (!brief(net, run, &error)) {
        warn_user(net->options.search->warnings, "%s", error.message);
    }
}

/* ---- The plan ---- */

static void look_through_files(Host *host)
{
    const GameSource *source = &run_session(host->next_run)->source;
    const Game *game = source->game;
    NameList found = {0};
    if (!game->detect(&source->files, &host->arena, &host->catalogue)) {
        host->catalogue = (Catalogue){0};
    }
    if (game->layout.mutator_ending) {
        file_set_list(&source->files, game->layout.mutator_ending, &host->arena, &found);
    }
    /* The names are the source's, which will close. */
    host->mutators.names = found.names;
    for (size_t i = 0; i < found.count; i++) {
        const char *name = arena_copy_text(&host->arena, found.names[i]);
        if (name) {
            host->mutators.names[host->mutators.count++] = name;
        }
    }
}

static bool lists_level(const MatchPlan *plan, const char *level)
{
    for (size_t i = 0; i < plan->level_count; i++) {
        if (strcmp(plan->levels[i], level) == 0) {
            return true;
        }
    }
    return false;
}

/* Each new level is tried now, so that a mistake in the list is told to whoever made it. */
static bool adopt_plan(NetSession *net, const MatchPlan *plan, Error *error)
{
    Host *host = net->host;
    for (size_t i = 0; i < plan->level_count; i++) {
        if (i == plan->next_level || lists_level(&host->plan, plan->levels[i])) {
            continue;
        }
        Run *trial = match_plan_open(plan, i, net->options.search, error);
        if (!trial) {
            return false;
        }
        run_close(trial);
    }
    Run *run = match_plan_open(plan, plan->next_level, net->options.search, error);
    if (!run) {
        return false;
    }
    run_close(host->next_run);
    host->next_run = run;
    host->plan = *plan;
    return true;
}

bool host_open_lobby(NetSession *net, const MatchPlan *plan, Error *error)
{
    if (!adopt_plan(net, plan, error)) {
        return false;
    }
    net->phase = NET_LOBBY;
    look_through_files(net->host);
    return brief(net, net->host->next_run, error);
}

bool net_set_plan(NetSession *net, const MatchPlan *plan, Error *error)
{
    Host *host = net->host;
    uint64_t old_level = host->briefed_level;
    if (!adopt_plan(net, plan, error) ||
        (!net->is_match_on && !brief(net, host->next_run, error))) {
        return false;
    }
    if (host->briefed_level != old_level) {
        host_announce_news(net, "Next: %s", net->briefing.title);
    }
    return true;
}

void net_set_bots(NetSession *net, int32_t count)
{
    MatchPlan *plan = &net->host->plan;
    plan->bots = (uint8_t)int_clamp(count, 0, plan->setup.player_count);
}

const MatchPlan *net_plan(const NetSession *net)
{
    return &net->host->plan;
}

const Catalogue *net_catalogue(const NetSession *net)
{
    return &net->host->catalogue;
}

NameList net_mutators(const NetSession *net)
{
    return net->host->mutators;
}

/* ---- What guests say ---- */

static void send_to_lobby(NetSession *net, Client *client, bool stays_ready)
{
    client_enter_phase(net, client, CLIENT_IN_LOBBY);
    client->has_arrived = false;
    client->is_ready &= stays_ready;
    writer_u8(packet_begin(net, MESSAGE_TO_LOBBY), stays_ready);
    packet_send(net, client_connection(net, client));
}

bool host_hear_inventory(NetSession *net, Client *client, Reader *in)
{
    uint64_t files_id = reader_u64le(in);
    bool has_files = reader_u8(in);
    if (!packet_is_whole(in)) {
        return false;
    }
    if (files_id != net->briefing.files_id) {
        return true;
    }
    client->checked_files_id = files_id;
    client->has_files = has_files;
    client->is_downloading = false;
    if (!has_files && client_is_in_match(client)) {
        client_charge_for_answer(client);
        send_to_lobby(net, client, true);
    }
    host_roster_changed(net);
    return true;
}

bool host_hear_choices(NetSession *net, Client *client, Reader *in)
{
    PlayerChoices choices = packet_read_choices(in);
    bool is_ready = reader_u8(in);
    if (!packet_is_whole(in)) {
        return false;
    }
    client->peer.choices = choices;
    client->is_ready = is_ready || client_is_in_match(client);
    host_roster_changed(net);
    return true;
}

/* ---- Into a match, and back ---- */

static void add_the_ready(NetSession *net)
{
    FOR_EACH_CLIENT (client, net->host) {
        if (client->phase == CLIENT_IN_LOBBY && client_can_play(net, client) &&
            !client->is_downloading && (client->is_ready || client->watches)) {
            host_add_to_match(net, client);
            host_roster_changed(net);
        }
    }
}

static void begin_match(NetSession *net)
{
    Host *host = net->host;
    Run *run = host->next_run;
    host->next_run = NULL;
    host->countdown_ns = 0;
    host->matches_begun++;
    net->is_match_on = net->is_ready = true;
    match_plan_advance(&host->plan);
    host_announce_news(net, "The match begins: %s", net->briefing.title);
    host_begin_match(net, run);
    add_the_ready(net);
    host_roster_changed(net);
}

void net_start_match(NetSession *net)
{
    if (net->phase != NET_LOBBY || !net->host->next_run) {
        return;
    }
    FOR_EACH_CLIENT (client, net->host) {
        client->is_ready = true;
    }
    begin_match(net);
}

/* A level may have gone from the disk since it was listed. It is passed over. */
static void open_next_level(NetSession *net)
{
    Host *host = net->host;
    MatchPlan *plan = &host->plan;
    for (size_t tries = 0; !host->next_run && tries < plan->level_count; tries++) {
        Error error;
        host->next_run = match_plan_open(plan, plan->next_level, net->options.search, &error);
        if (!host->next_run) {
            net_note(net, "%s", error.message);
            plan->next_level = (plan->next_level + 1) % plan->level_count;
        }
    }
    if (host->next_run) {
        brief_or_warn(net, host->next_run);
    }
}

static void return_to_lobby(NetSession *net)
{
    Host *host = net->host;
    bool has_ended_itself =
        rollback_is_over(&net->rollback) ||
        (net->options.last_tick > 0 && net->rollback.confirmed == net->options.last_tick);
    bool stays_ready = has_ended_itself && match_plan_rotates(&host->plan);
    net->is_match_on = false;
    net_enter_lobby(net, stays_ready);
    open_next_level(net);
    FOR_EACH_CLIENT (client, host) {
        if (client_is_admitted(client)) {
            send_to_lobby(net, client, stays_ready);
        }
    }
    host_announce_news(net, "The match is over. Next: %s", net->briefing.title);
    host_roster_changed(net);
}

/* Of the people who have a seat. */
typedef struct {
    int32_t present, ready;
} Attendance;

static Attendance take_attendance(const NetSession *net)
{
    Attendance all = {0};
    if (net->seat != NO_SEAT) {
        all = (Attendance){1, net->is_ready ? 1 : 0};
    }
    FOR_EACH_CLIENT (client, net->host) {
        if (client_is_admitted(client) && client->peer.seat != NO_SEAT) {
            all.present++;
            if (client->is_ready && client_can_play(net, client) && !client->is_downloading) {
                all.ready++;
            }
        }
    }
    return all;
}

static void count_down(NetSession *net, int64_t elapsed_ns)
{
    Host *host = net->host;
    Attendance all = take_attendance(net);
    if (all.ready < host->plan.quorum || (net->seat != NO_SEAT && !net->is_ready) ||
        !host->next_run) {
        host->countdown_ns = 0;
        return;
    }
    const int64_t warning_ns = (COUNTDOWN_MS - COUNTDOWN_WARNING_MS) * NS_PER_MS;
    bool was_warned = host->countdown_ns >= warning_ns;
    host->countdown_ns += elapsed_ns;
    if (all.ready == all.present || host->countdown_ns >= COUNTDOWN_MS * NS_PER_MS) {
        begin_match(net);
    } else if (!was_warned && host->countdown_ns >= warning_ns) {
        host_announce_news(net, "The match starts in %d seconds", COUNTDOWN_WARNING_MS / 1000);
    }
}

void host_update_lobby(NetSession *net, int64_t elapsed_ns)
{
    Host *host = net->host;
    if (net->phase == NET_LOBBY) {
        count_down(net, elapsed_ns);
        return;
    }
    if (net->phase == NET_FINISHED) {
        bool is_last = host->matches_begun == net->options.matches;
        net->is_over = is_last && host_match_is_settled(net);
        if (!is_last && host_match_is_settled(net)) {
            return_to_lobby(net);
        }
        return;
    }
    if (run_session(net->rollback.run)->current.loaded->identity != host->briefed_level) {
        brief_or_warn(net, net->rollback.run);
    }
    add_the_ready(net);
    /* A host that goes on for ever does not play to an empty room. */
    if (net->options.matches == 0 && host->plan.quorum > 0 && take_attendance(net).present == 0) {
        net_end_match(net);
    }
}
