/* online.h: what `host` and `join` share: their flags, and taking part with no window. */
#pragma once

#include "app/cli/open.h"
#include "app/cli/play.h"
#include "runtime/session/bot.h"

/* clang-format off */
#define FLAGS_ONLINE                                                                               \
    {"name", "NAME", "What the others see you as", 0},                                             \
    {"password", "TEXT", "Or set WARREN_PASSWORD, which other users cannot see", 0},               \
    {"delay", "TICKS", "Before your own presses take effect, from 0 (the default) to 10", 0},      \
    FLAG_DATA, FLAG_RECORD, FLAG_FULLSCREEN, FLAG_SIZE
/* clang-format on */

/* Sets those of the choices, and the delay, that are given as flags. False after a mistake. */
bool online_read_flags(const Arguments *arguments, OnlineChoices *choices, int32_t *delay_ticks);

/* Stands in for a person, and prints what is said on stderr. */
typedef struct {
    Bot bot;
    const GameSource
        *script; /* If set, its first player's inputs are pressed in place of the bot's. */
} StandIn;

NetOptions online_stand_in_options(const Arguments *arguments, const OnlineChoices *choices,
                                   const Search *search, StandIn *stand_in);

/* Called between advances, to do what a person would. False, with its cause, ends the session. */
typedef bool (*Attendant)(NetSession *net, void *context, Error *error);

/* Plays until the game is over or it is interrupted, prints a summary, and closes the session. */
ExitStatus online_play_unseen(NetSession *net, Attendant attend, void *context);
