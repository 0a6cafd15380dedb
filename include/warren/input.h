/* warren/input.h: what one player does during one tick. A zeroed input is "nothing pressed". */
#ifndef WARREN_INPUT_H
#define WARREN_INPUT_H

#include <stdint.h>

enum { WARREN_MAX_PLAYERS = 32 };

/* Recordings store these numbers, so they never change. */
enum {
    WARREN_BUTTON_LEFT = 1 << 0,
    WARREN_BUTTON_RIGHT = 1 << 1,
    WARREN_BUTTON_UP = 1 << 2,
    WARREN_BUTTON_DOWN = 1 << 3,
    WARREN_BUTTON_JUMP = 1 << 4,
    WARREN_BUTTON_RUN = 1 << 5,
    WARREN_BUTTON_FIRE = 1 << 6,
    WARREN_BUTTON_NEXT = 1 << 7,
    WARREN_BUTTON_PREVIOUS = 1 << 8,
    WARREN_BUTTON_WHEEL = 1 << 9,
    WARREN_BUTTON_DUCK = 1 << 10,
    /* Not a key: an original game's demo uses it to end the level. */
    WARREN_BUTTON_DEMO_CUT = 1 << 11,
    /* Not a key: nobody is in this seat, so the player is out of the level until it clears. */
    WARREN_BUTTON_ABSENT = 1 << 12,
    /* Not a key: a front end's menu asks to give up this level, where a game allows that. */
    WARREN_BUTTON_LEAVE_LEVEL = 1 << 13,
    /* Cheats. A recording that holds one counts as assisted. */
    WARREN_BUTTON_CHEAT_INVULNERABLE = 1 << 14,
    WARREN_BUTTON_CHEAT_SKIP_LEVEL = 1 << 15,
    /* Nine buttons from this bit up: the number keys 1 to 9. */
    WARREN_BUTTON_NUMBER_1 = 1 << 16,
};

enum { WARREN_STICK_MAX = 127 };

typedef struct {
    uint32_t buttons;
    /* Sticks run from -127 to 127; right and down are positive. A front end also sets the
     * direction buttons from the move stick, so a game may read either. */
    int8_t move_x, move_y;
    int8_t look_x, look_y;
    /* Mouse counts since the last tick; right and down are positive. */
    int16_t mouse_x, mouse_y;
} WarrenInput;

#endif
