/* host_console.c: the commands that a dedicated host takes on standard input. */
#include "app/cli/host_settings.h"

#include "base/text.h"
#include "platform/standard_input.h"

#include <stdio.h>
#include <string.h>

#define BLANKS " \t\r"

static const char help[] =
    "who                 List the players\n"
    "start, end          Start the match with whoever is here, or go back to the lobby\n"
    "say TEXT            Speak to everyone\n"
    "kick NAME           Remove a guest\n"
    "ban NAME, ban IP    Remove a guest, and keep its address out\n"
    "unban               Lift every ban\n"
    "levels A, B         Play these in turn\n"
    "mutators A, B       Or 'none'\n"
    "bots N, wait N      How many bots play, and how many people a match waits for\n"
    "OPTION VALUE        Any of the game's play options, as in 'mode battle'\n";

static void list_players(const NetSession *net)
{
    NetStatus status = net_status(net);
    for (const Peer *peer = status.peers + 1; peer < status.peers + status.peer_count; peer++) {
        char seat[sizeof "255"] = "-";
        if (peer->seat != NO_SEAT) {
            text_format(seat, sizeof seat, "%d", peer->seat + 1);
        }
        fprintf(stderr, "%2s  %s (%s, %u ms)\n", seat, peer->name, peer_state_name(peer->state),
                peer->ping_ms);
    }
    fprintf(stderr, "%s: %s\n", status.is_match_on ? "Playing" : "Next", status.briefing->title);
}

static bool ban(NetSession *net, const char *whom, Error *error)
{
    /* A guest may have called itself by somebody else's address, so names come first. */
    uint32_t ip = 0;
    return net_kick(net, whom, true, error) ||
           (ip_parse(whom, &ip) && net_ban_address(net, ip, error));
}

static bool change_plan(NetSession *net, const char *name, const char *value, Error *error)
{
    MatchPlan plan = *net_plan(net);
    if (!match_plan_set(&plan, name, value, error) || !net_set_plan(net, &plan, error)) {
        return false;
    }
    bool waits = net_status(net).is_match_on && !text_equal_nocase(name, "bots");
    fprintf(stderr, "Set %s%s\n", name, waits ? ", from the next match on" : "");
    return true;
}

static bool carry_out(NetSession *net, const char *verb, const char *rest, Error *error)
{
    if (text_equal_nocase(verb, "who")) {
        list_players(net);
    } else if (text_equal_nocase(verb, "start")) {
        if (net_status(net).is_match_on) {
            return error_fail(error, "a match is on already");
        }
        net_start_match(net);
    } else if (text_equal_nocase(verb, "end")) {
        if (!net_status(net).is_match_on) {
            return error_fail(error, "no match is on");
        }
        net_end_match(net);
    } else if (text_equal_nocase(verb, "unban")) {
        if (rest[0]) {
            return error_fail(error, "unban lifts every ban, and takes no name");
        }
        fprintf(stderr, "Bans lifted: %zu\n", net_ban_count(net));
        net_lift_bans(net);
    } else if (!rest[0]) {
        fprintf(stderr, "%s%s",
                text_equal_nocase(verb, "help") ? ""
                                                : "That is no command, or it lacks its value.\n",
                help);
    } else if (text_equal_nocase(verb, "say")) {
        net_say(net, rest);
    } else if (text_equal_nocase(verb, "kick")) {
        return net_kick(net, rest, false, error);
    } else if (text_equal_nocase(verb, "ban")) {
        return ban(net, rest, error);
    } else {
        return change_plan(net, verb, rest, error);
    }
    return true;
}

/* "NAME = VALUE", as the settings file has it, is taken too. */
static void take_line(NetSession *net, char *line)
{
    for (size_t end = strlen(line); end > 0 && strchr(BLANKS, line[end - 1]); end--) {
        line[end - 1] = '\0';
    }
    char *verb = line + strspn(line, BLANKS);
    char *verb_end = verb + strcspn(verb, BLANKS "=");
    char *rest = verb_end + strspn(verb_end, BLANKS);
    if (*rest == '=') {
        rest += 1 + strspn(rest + 1, BLANKS);
    }
    *verb_end = '\0';
    Error error;
    if (verb[0] && !carry_out(net, verb, rest, &error)) {
        fprintf(stderr, "%s\n", error.message);
    }
}

bool host_console_attend(NetSession *net, void *console, Error *error)
{
    (void)error;
    HostConsole *self = console;
    char byte = 0;
    /* One line at a time, so that the game goes on however much is piped in. */
    for (size_t i = 0; i < sizeof self->line && byte != '\n' && standard_input_take(&byte); i++) {
        if (self->length < sizeof self->line) {
            self->line[self->length++] = byte;
        }
    }
    if (byte != '\n') {
        return true;
    }
    if (self->line[self->length - 1] == '\n') {
        self->line[self->length - 1] = '\0';
        take_line(net, self->line);
    } else {
        fprintf(stderr, "a command has at most %d bytes\n", CONSOLE_COMMAND_MAX_BYTES - 1);
    }
    self->length = 0;
    return true;
}
