/* debug.c: the overlay of events, hit boxes and speeds. */
#include "games/jj2/map/cell_walk.h"
#include "games/jj2/map/event_kinds.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/view/build/parts.h"

#define EVENT_COLOUR COLOUR_RGB(255, 200, 40)
#define BODY_COLOUR COLOUR_RGB(80, 255, 120)
#define HARM_COLOUR COLOUR_RGB(255, 70, 70)
#define SOLID_COLOUR COLOUR_RGB(90, 200, 255)

void jj2_draw_event_marks(DrawContext *context)
{
    const Terrain *terrain = &context->world->terrain;
    bool is_overlay = context->list->show_masks;
    for (CellWalk walk = walk_cells(context->view); next_cell(terrain, &walk);) {
        uint8_t event = event_number(walk.event);
        /* A scenario has no art for its areas, so they are always marked. */
        if (!is_overlay &&
            (jj2_actor_defs[event] || event == EVENT_ONE_WAY || event == EVENT_VINE)) {
            continue;
        }
        int32_t x = walk.column * TILE;
        int32_t y = walk.row * TILE;
        jj2_draw_mark(context, JJ2_MARK_BOX, (Box){x + 1, y + 1, x + TILE - 2, y + TILE - 2},
                      EVENT_COLOUR);
        const char *name = jj2_event_kinds[event].name;
        bool starts_run = jj2_event_at(terrain, walk.column - 1, walk.row) != walk.event &&
                          jj2_event_at(terrain, walk.column, walk.row - 1) != walk.event;
        if (name && starts_run) {
            jj2_draw_label(context, x + TILE / 2, y + TILE / 2, "%s", name);
        } else if (!name) {
            jj2_draw_label(context, x + TILE / 2, y + TILE / 2, "%d", event);
        }
    }
}

static double in_pixels(Fix value)
{
    return (double)value / FIX_ONE;
}

void jj2_draw_bodies(DrawContext *context)
{
    const Jj2State *state = context->world->state;
    for (const Actor *self = state->actors; self < state->actors + state->pool.count; self++) {
        SolidBox solid;
        if (jj2_actor_solid(context->world, self, &solid)) {
            jj2_draw_mark(context, JJ2_MARK_BOX, solid_pixels(&solid), SOLID_COLOUR);
        } else if (self->kind != KIND_NONE && actor_def(self)->body.half_width != 0) {
            Collider collider = jj2_actor_collider(context->world, self);
            jj2_draw_mark(context, JJ2_MARK_BOX, collider.frame ? collider.picture : collider.box,
                          actor_has(self, TRAIT_HURTS) ? HARM_COLOUR : BODY_COLOUR);
        }
    }
    for (const Player *player = state->players; player < state->players + state->player_count;
         player++) {
        Box body = box_at(context->world->rules->body, player->x, player->y);
        int32_t x = fix_floor(player->x);
        jj2_draw_mark(context, JJ2_MARK_BOX, body, BODY_COLOUR);
        jj2_draw_label(context, x, body.top - 58, "%s", jj2_player_state_name(player));
        jj2_draw_label(context, x, body.top - 46, "at %.2f, %.2f", in_pixels(player->x),
                       in_pixels(player->y));
        jj2_draw_label(context, x, body.top - 34, "speed %.3f, %.3f", in_pixels(player->xs),
                       in_pixels(player->ys));
    }
}
