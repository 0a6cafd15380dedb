/* debug.c: the overlay of events, hit boxes and speeds. */
#include "games/jj2/scenario/event_names.h"
#include "games/jj2/scene/parts.h"
#include "games/jj2/world/cells.h"

#define EVENT_COLOUR COLOUR_RGB(255, 200, 40)
#define BODY_COLOUR COLOUR_RGB(80, 255, 120)
#define HARM_COLOUR COLOUR_RGB(255, 70, 70)
#define SLAB_COLOUR COLOUR_RGB(90, 200, 255)

void jj2_sketch_event_marks(Sketch *sketch)
{
    const Jj2Assets *assets = sketch->terrain.assets;
    bool is_overlay = sketch->scene->show_masks;
    for (CellWalk walk = walk_cells(sketch->view); next_cell(assets, &walk);) {
        uint8_t event = event_number(walk.event);
        /* A scenario has no art for its areas, so they are always marked. */
        if (!is_overlay &&
            (jj2_actor_defs[event] || event == EVENT_ONE_WAY || event == EVENT_VINE)) {
            continue;
        }
        int32_t x = walk.column * TILE;
        int32_t y = walk.row * TILE;
        jj2_sketch_mark(sketch, JJ2_MARK_BOX, (Box){x + 1, y + 1, x + TILE - 2, y + TILE - 2},
                        EVENT_COLOUR);
        const char *name = jj2_scenario_event_name(event);
        bool starts_run = jj2_event_at(assets, walk.column - 1, walk.row) != walk.event &&
                          jj2_event_at(assets, walk.column, walk.row - 1) != walk.event;
        if (name && starts_run) {
            jj2_sketch_label(sketch, x + TILE / 2, y + TILE / 2, "%s", name);
        } else if (!name) {
            jj2_sketch_label(sketch, x + TILE / 2, y + TILE / 2, "%d", event);
        }
    }
}

static double in_pixels(Fix value)
{
    return (double)value / FIX_ONE;
}

void jj2_sketch_bodies(Sketch *sketch)
{
    const Jj2State *state = sketch->terrain.state;
    for (const Actor *self = state->actors; self < state->actors + state->actor_count; self++) {
        Slab slab;
        if (jj2_actor_slab(self, &slab)) {
            jj2_sketch_mark(sketch, JJ2_MARK_BOX, slab_box(&slab), SLAB_COLOUR);
        } else if (self->kind != KIND_NONE && actor_def(self)->body.half_width != 0) {
            jj2_sketch_mark(sketch, JJ2_MARK_BOX, actor_reach(self),
                            actor_has(self, TRAIT_HURTS) ? HARM_COLOUR : BODY_COLOUR);
        }
    }
    for (const Player *player = state->players; player < state->players + state->player_count;
         player++) {
        Box body = box_at(jj2_rules[state->rule_set]->body, player->x, player->y);
        int32_t x = fix_floor(player->x);
        jj2_sketch_mark(sketch, JJ2_MARK_BOX, body, BODY_COLOUR);
        jj2_sketch_label(sketch, x, body.top - 58, "%s", jj2_player_state_name(player));
        jj2_sketch_label(sketch, x, body.top - 46, "at %.2f, %.2f", in_pixels(player->x),
                         in_pixels(player->y));
        jj2_sketch_label(sketch, x, body.top - 34, "speed %.3f, %.3f", in_pixels(player->xs),
                         in_pixels(player->ys));
    }
}
