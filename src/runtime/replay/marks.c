#include "runtime/replay/marks.h"

#include "base/text.h"

#include <string.h>

const MarkName mark_names[] = {
    {MARK_TOOLS, "tool-assisted", "tools"},
    {MARK_REWOUND, "rewound", NULL},
    {MARK_LOADED, "loaded", NULL},
    {MARK_SLOWED, "slowed", "slower speed"},
    {MARK_CHEATED, "cheats", "cheats"},
    {MARK_TAKEN_OVER, "taken over", "take-over"},
    {MARK_SCRIPTED, "scripted", NULL},
    {MARK_SOLVED, "route search", NULL},
    {MARK_EDITED, "level edited", "edited level"},
    {MARK_JOINED, "joined late", "joined in mid-play"},
    {MARK_ABSENT, "absent player", "absent player"},
    {MARK_DEMO_CUT, "demo cut", "demo cut"},
    {MARK_IMPOSSIBLE, "impossible input", "impossible input"},
    {MARK_MIGRATED, "older save", "carried over from other rules or levels"},
    {MARK_CONTINUED, "continued", "continued in mid-play"},
    {0},
};

void marks_list_assists(uint32_t marks, char text[MARKS_TEXT_MAX_BYTES])
{
    text_copy(text, MARKS_TEXT_MAX_BYTES, "none");
    size_t used = 0;
    for (const MarkName *name = mark_names; name->mark; name++) {
        if (name->assist && (marks & name->mark)) {
            text_format(text + used, MARKS_TEXT_MAX_BYTES - used, "%s%s", used > 0 ? ", " : "",
                        name->assist);
            used = strlen(text);
        }
    }
}

enum {
    NUMBER_KEYS = 9,
    CHEAT_BUTTONS = WARREN_BUTTON_CHEAT_INVULNERABLE | WARREN_BUTTON_CHEAT_SKIP_LEVEL,
    KNOWN_BUTTONS = (2 * WARREN_BUTTON_LEAVE_LEVEL - 1) | CHEAT_BUTTONS |
                    ((1 << NUMBER_KEYS) - 1) * WARREN_BUTTON_NUMBER_1,
};

/* A byte can hold a stick one step further than any stick goes. */
static bool is_possible(const WarrenInput *input)
{
    return !(input->buttons & ~(uint32_t)KNOWN_BUTTONS) && input->move_x >= -WARREN_STICK_MAX &&
           input->move_y >= -WARREN_STICK_MAX && input->look_x >= -WARREN_STICK_MAX &&
           input->look_y >= -WARREN_STICK_MAX;
}

uint32_t marks_of_inputs(const WarrenInput *inputs, const WarrenInput *before, size_t player_count)
{
    uint32_t marks = 0;
    for (size_t i = 0; i < player_count; i++) {
        uint32_t buttons = inputs[i].buttons;
        if (buttons & CHEAT_BUTTONS) {
            marks |= MARK_CHEATED;
        }
        if (buttons & WARREN_BUTTON_DEMO_CUT) {
            marks |= MARK_DEMO_CUT;
        }
        /* Among several, a seat that is empty throughout gives nobody anything. */
        bool seat_changes = before && ((buttons ^ before[i].buttons) & WARREN_BUTTON_ABSENT);
        if (seat_changes || (player_count == 1 && (buttons & WARREN_BUTTON_ABSENT))) {
            marks |= MARK_ABSENT;
        }
        if (!is_possible(&inputs[i])) {
            marks |= MARK_IMPOSSIBLE;
        }
    }
    return marks;
}
