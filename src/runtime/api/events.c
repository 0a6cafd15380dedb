/* events.c: what happened in a tick, found by comparing the players before and after it. */
#include "runtime/api/embedding.h"

#include <string.h>

enum { NOBODY = -1 };

static void sense_player(const Warren *warren, uint8_t player, SensedPlayer *sensed)
{
    const GameSenses *senses = session_game(warren)->senses;
    sensed->motion = (WarrenMotion){0};
    senses->motion(session_state(warren), player, &sensed->motion);
    senses->items(session_state(warren), player, sensed->items);
}

void api_events_restart(Warren *warren)
{
    warren->embedding->events.count = 0;
    for (uint8_t i = 0; session_game(warren)->senses && i < warren->source.setup.player_count;
         i++) {
        sense_player(warren, i, &warren->embedding->players[i]);
    }
}

static void add(Warren *warren, WarrenEvent event)
{
    event.tick = warren->progress.tick;
    event.name = event.name ? event.name : "";
    if (warren->embedding->events.count < WARREN_MAX_EVENTS) {
        ARRAY_PUSH(&warren->embedding->events, event);
    }
}

static void note_player(Warren *warren, uint8_t player)
{
    const GameSenses *senses = session_game(warren)->senses;
    SensedPlayer *now = &warren->embedding->players[player];
    SensedPlayer before = *now;
    sense_player(warren, player, now);
    if (memcmp(before.items, now->items, sizeof now->items) != 0) {
        for (size_t i = 0; i < senses->item_count; i++) {
            if (now->items[i] != before.items[i]) {
                add(warren,
                    (WarrenEvent){WARREN_EVENT_ITEM, player,
                                  .amount = int_wrapping_sub(now->items[i], before.items[i]),
                                  .name = senses->item_names[i]});
            }
        }
    }
    if (now->motion.action != before.motion.action &&
        strcmp(now->motion.action, before.motion.action) != 0) {
        add(warren, (WarrenEvent){WARREN_EVENT_ACTION, player, .name = now->motion.action});
    }
    if (now->motion.on_ground && !before.motion.on_ground) {
        add(warren, (WarrenEvent){WARREN_EVENT_LANDED, player});
    } else if (before.motion.on_ground && !now->motion.on_ground) {
        add(warren, (WarrenEvent){WARREN_EVENT_LEFT_GROUND, player});
    }
    if (now->motion.is_dead && !before.motion.is_dead) {
        add(warren, (WarrenEvent){WARREN_EVENT_DIED, player});
    }
}

static void note_request(Warren *warren)
{
    const StepOutput *output = &warren->output;
    if (output->request == REQUEST_NONE) {
        return;
    }
    if (output->request != REQUEST_RESTART && output->request != REQUEST_LOST &&
        !output->leaves_unbeaten) {
        add(warren, (WarrenEvent){WARREN_EVENT_LEVEL_FINISHED, NOBODY});
    }
    if (warren->progress.outcome == WARREN_WON) {
        add(warren, (WarrenEvent){WARREN_EVENT_WON, NOBODY});
    } else if (warren->progress.outcome == WARREN_LOST) {
        add(warren, (WarrenEvent){WARREN_EVENT_LOST, NOBODY});
    } else {
        add(warren, (WarrenEvent){WARREN_EVENT_LEVEL_ENTERED, NOBODY});
    }
}

void api_events_note(Warren *warren)
{
    note_request(warren);
    for (uint8_t i = 0; session_game(warren)->senses && i < warren->source.setup.player_count;
         i++) {
        note_player(warren, i);
    }
}

size_t warren_events(const Warren *warren, const WarrenEvent **events)
{
    *events = warren->embedding->events.items;
    return warren->embedding->events.count;
}
