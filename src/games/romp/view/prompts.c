#include "base/text.h"
#include "games/romp/sim/floater/floater.h"
#include "games/romp/sim/golf.h"
#include "games/romp/sim/puzzle.h"
#include "games/romp/sim/toys.h"
#include "games/romp/view/hud_parts.h"

#include <string.h>

static const struct {
    const char *mark;
    uint32_t button;
    const char *name; /* For a front end that does not say what is pressed. */
} keys[] = {
    {"{jump}", BUTTON_JUMP, "Jump"},
    {"{use}", BUTTON_USE, "Use"},
    {"{grab}", BUTTON_GRAB, "Grab"},
    {"{run}", BUTTON_SPRINT, "Run"},
    {"{left}", WARREN_BUTTON_LEFT, FONT_LEFT},
    {"{right}", WARREN_BUTTON_RIGHT, FONT_RIGHT},
    {"{turn}", 0, "the mouse or the right stick"},
};

static const char *label_of(const Hud *hud, size_t key)
{
    if (keys[key].button == 0 && hud->request->turn_label) {
        return hud->request->turn_label;
    }
    const char *const *labels = hud->request->button_labels;
    for (size_t bit = 0; labels && bit < LABELLED_BUTTONS; bit++) {
        if (keys[key].button == 1U << bit && labels[bit]) {
            return labels[bit];
        }
    }
    return keys[key].name;
}

void romp_hud_name_keys(const Hud *hud, const char *text, char named[TEXT_MAX_BYTES])
{
    size_t length = 0;
    while (*text && length + 1 < TEXT_MAX_BYTES) {
        size_t key = 0;
        while (key < COUNT_OF(keys) && strncmp(text, keys[key].mark, strlen(keys[key].mark)) != 0) {
            key++;
        }
        if (key == COUNT_OF(keys)) {
            named[length++] = *text++;
            continue;
        }
        text_format(named + length, TEXT_MAX_BYTES - length, keys[key].button ? "[%s]" : "%s",
                    label_of(hud, key));
        length += strlen(named + length);
        text += strlen(keys[key].mark);
    }
    named[length] = '\0';
}

void romp_hud_draw_pill(const Hud *hud, const char *text, Colour colour)
{
    char named[TEXT_MAX_BYTES];
    romp_hud_name_keys(hud, text, named);
    int32_t lines = romp_overlay_wrap(hud->overlay, named, hud->width - 60 * hud->unit);
    romp_overlay_pill(hud->overlay, hud->width / 2,
                      hud->height - (MARGIN + lines * FONT_LINE_HEIGHT) * hud->unit, named, colour);
}

/* `spare` is room for a prompt that has to be put together. */
static const char *prompt_to_use(const Hud *hud, const Prop *prop, char spare[TEXT_MAX_BYTES])
{
    const Placement *placed = prop->placed;
    if (romp_prop_is_locked(hud->state, prop, hud->player->position)) {
        text_format(spare, TEXT_MAX_BYTES, "Needs %d puzzle %s", placed->needs,
                    placed->needs == 1 ? "piece" : "pieces");
        return spare;
    }
    switch (placed->kind) {
    case PLACED_LEVEL_DOOR:
        return placed->gives > 0 ? "{use} Play" : "{use} Go in";
    case PLACED_HINGED_DOOR:
    case PLACED_SLIDING_DOOR:
        return hud->state->things[prop->thing].progress == 0 ? "{use} Open" : NULL;
    case PLACED_CHARACTER:
        text_format(spare, TEXT_MAX_BYTES, "{use} Talk%s%s", placed->label ? " to " : "",
                    text_of(hud, placed->label));
        return spare;
    default:
        return "{use} Read";
    }
}

/* In the air, and no longer rising under thrust. */
static bool could_learn_to_float(const Hud *hud)
{
    const Floater *floater = &hud->player->floater;
    return uses_float_controller(hud->assets) && hud->assets->rules.jump != JUMP_STOCK &&
           romp_floater_is_learning(hud->assets, hud->player) && !floater->on_ground &&
           floater->depth == DEPTH_DRY &&
           (floater->velocity.y > FIX(100) ||
            (floater->velocity.y != 0 && !(hud->player->buttons & BUTTON_JUMP)));
}

static const char *prompt_for(const Hud *hud, char spare[TEXT_MAX_BYTES])
{
    const RompAssets *assets = hud->assets;
    bool floats = uses_float_controller(assets);
    if (romp_golf_aimed_ball(assets, hud->state, hud->player)) {
        return "{left}{right} Aim    {use} Kick    {jump} Step away";
    }
    if (could_learn_to_float(hud)) {
        return hud->player->buttons & BUTTON_JUMP ? "Keep holding {jump} to float"
                                                  : "Press {jump} again, and hold it, to float";
    }
    if (hud->player->carrying != NONE) {
        return floats ? "{use} Throw" : "{use} Throw    {grab} Put down";
    }
    /* In the air or in the middle of a bump, a press would do nothing. */
    if (hud->player->toddler.action > ACTION_MOVE) {
        return NULL;
    }
    int32_t usable = romp_things_find_usable(assets, hud->state, hud->player);
    if (usable != NONE) {
        return prompt_to_use(hud, &assets->props[usable], spare);
    }
    int32_t toy = romp_toy_within_reach(assets, hud->state, hud->player);
    if (toy == NONE) {
        return NULL;
    }
    return placement_is_golf_ball(assets->props[toy].placed) ? "{use} Aim" : "{use} Pick up";
}

void romp_hud_draw_advice(const Hud *hud)
{
    char spare[TEXT_MAX_BYTES];
    const char *prompt = prompt_for(hud, spare);
    int32_t zone = romp_zone_at(hud->assets, ZONE_HINT, hud->player->position);
    if (prompt) {
        romp_hud_draw_pill(hud, prompt, GOLD);
    } else if (zone != NONE) {
        romp_hud_draw_pill(hud, text_of(hud, hud->assets->level.zones[zone].text), CREAM);
    }
}
