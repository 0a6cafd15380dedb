#include "runtime/session/bot.h"

#include "base/random.h"

#include <stdbool.h>

enum { LONGEST_HOLD_TICKS = 40 };

WarrenInput bot_input(Bot *bot)
{
    if (bot->ticks_left == 0) {
        bool left = random_between(&bot->seed, 0, 3) == 0;
        uint32_t actions = WARREN_BUTTON_JUMP | WARREN_BUTTON_RUN | WARREN_BUTTON_FIRE;
        bot->held = (WarrenInput){
            .buttons = (left ? WARREN_BUTTON_LEFT : WARREN_BUTTON_RIGHT) |
                       (random_next(&bot->seed) & actions),
            .move_x = left ? -WARREN_STICK_MAX : WARREN_STICK_MAX,
        };
        bot->ticks_left = random_between(&bot->seed, 1, LONGEST_HOLD_TICKS);
    }
    bot->ticks_left--;
    return bot->held;
}
