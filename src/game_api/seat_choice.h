/* seat_choice.h: who the next player in an empty seat will be.
 *
 * It reaches `step` as the number keys of an input that has WARREN_BUTTON_ABSENT, so a recording
 * holds it like any other, and a player who joins in the middle of a level can choose too.
 */
#pragma once

#include "warren/input.h"

/* The keys 1 to 7 are the characters, and 8 and 9 the teams. */
enum { SEAT_CHARACTERS_MAX = 7, SEAT_TEAMS = 2 };

/* Each counts from 1. At 0 it is left to the game. */
typedef struct {
    uint8_t character; /* Among the choices of the option for the first player's character. */
    uint8_t team;
} SeatChoice;

static inline uint32_t seat_choice_buttons(SeatChoice choice)
{
    uint32_t buttons = WARREN_BUTTON_ABSENT;
    if (choice.character > 0) {
        buttons |= (uint32_t)WARREN_BUTTON_NUMBER_1 << (choice.character - 1);
    }
    if (choice.team > 0) {
        buttons |= (uint32_t)WARREN_BUTTON_NUMBER_1 << (SEAT_CHARACTERS_MAX + choice.team - 1);
    }
    return buttons;
}

static inline SeatChoice seat_choice_from_buttons(uint32_t buttons)
{
    SeatChoice choice = {0};
    uint32_t keys = buttons / WARREN_BUTTON_NUMBER_1;
    for (int32_t key = 0; key < SEAT_CHARACTERS_MAX + SEAT_TEAMS; key++) {
        if (!(keys >> key & 1)) {
            continue;
        }
        if (key < SEAT_CHARACTERS_MAX) {
            choice.character = (uint8_t)(key + 1);
        } else {
            choice.team = (uint8_t)(key - SEAT_CHARACTERS_MAX + 1);
        }
    }
    return choice;
}
