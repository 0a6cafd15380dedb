/* bridge.c: a bridge that sags under a player. It is one level solid box, as low as its lowest
 * point. */
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/draw_context.h"

/* `memory`: how far it sags, and where, from its left end. */
enum { SAG, LOAD_PIXELS };

enum {
    DEEPEST_SAG_PIXELS = 38,
    EASING_SHARE = FIX(0.09),
    /* Its surface, and its left end, from its cell's centre. Fitted: in Share1.j2m he runs from a
     * bridge onto its bank, which a surface at -10 leaves too high. */
    SURFACE_PIXELS = -16,
    LEFT_END_PIXELS = -TILE / 2,
    /* From the surface to the hot spots of its pieces. */
    PIECE_DROP_PIXELS = 7,
};

static int32_t length_pixels(const Actor *self)
{
    return param_or(event_param(self->event, 0, 4), 1) * TILE;
}

static int32_t left_end(const Actor *self)
{
    return fix_floor(self->home_x) + LEFT_END_PIXELS;
}

static int32_t surface(const Actor *self)
{
    return fix_floor(self->home_y) + SURFACE_PIXELS;
}

static int32_t sag_pixels(const Actor *self)
{
    return int_clamp(fix_floor(self->memory[SAG]), 0, DEEPEST_SAG_PIXELS);
}

static bool bridge_solid(const Actor *self, SolidBox *solid)
{
    int32_t top = surface(self) + sag_pixels(self);
    *solid = (SolidBox){position_of_pixel(left_end(self)),
                        position_of_pixel(left_end(self) + length_pixels(self)), top, top, true};
    return true;
}

static Fix sag_under(const Actor *self, int32_t load_pixels)
{
    int32_t length = length_pixels(self);
    int32_t stiffness = event_param(self->event, 7, 4);
    int32_t deepest = int_min(stiffness != 0 ? length / stiffness : length, DEEPEST_SAG_PIXELS);
    return trig_sin(load_pixels * ANGLE_HALF / length) * deepest;
}

static void bridge_tick(World *world, Actor *self)
{
    Fix wanted = 0;
    bool is_loaded = false;
    FOR_EACH_PLAYER (player, world->state) {
        if (player->riding == actor_number(world, self)) {
            self->memory[LOAD_PIXELS] =
                int_clamp(fix_floor(player->x) - left_end(self), 0, length_pixels(self));
            wanted = sag_under(self, self->memory[LOAD_PIXELS]);
            is_loaded = true;
        }
    }
    int32_t before = sag_pixels(self);
    Fix eased = fix_lerp(self->memory[SAG], wanted, EASING_SHARE);
    /* It rises at once under a runner, or he would meet the bank from below. */
    self->memory[SAG] = is_loaded ? int_min(eased, wanted) : eased;
    jj2_actor_carry_riders(world, self, 0, sag_pixels(self) - before);
}

static void bridge_draw(DrawContext *context, const Actor *self)
{
    static const struct {
        Jj2Sprite sprite;
        int32_t piece_pixels;
    } kinds[] = {
        {JJ2_SPRITE_BRIDGE_PLANKS, 13},       {JJ2_SPRITE_BRIDGE_GREY_STONES, 15},
        {JJ2_SPRITE_BRIDGE_VINE, 8},          {JJ2_SPRITE_BRIDGE_RED_STONES, 10},
        {JJ2_SPRITE_BRIDGE_LOGS, 13},         {JJ2_SPRITE_BRIDGE_BLUE_GEMS, 14},
        {JJ2_SPRITE_BRIDGE_PURPLE_BEADS, 14}, {JJ2_SPRITE_BRIDGE_PLANKS, 13},
    };
    int32_t kind = event_param(self->event, 4, 3);
    int32_t length = length_pixels(self);
    int32_t load = int_clamp(self->memory[LOAD_PIXELS], 1, length - 1);
    int32_t pieces = length / kinds[kind].piece_pixels + 1;
    for (int32_t piece = 0; piece < pieces; piece++) {
        int32_t along = (2 * piece + 1) * length / (2 * pieces);
        int32_t angle = along < load ? along * ANGLE_QUARTER / load
                                     : (length - along) * ANGLE_QUARTER / (length - load);
        int32_t y =
            surface(self) + PIECE_DROP_PIXELS + pixels_by(trig_sin(angle), sag_pixels(self));
        jj2_draw_sprite(context, kinds[kind].sprite, left_end(self) + along, y)->frame =
            (uint32_t)piece;
    }
}

const ActorDef jj2_bridge = {
    .name = "bridge", .tick = bridge_tick, .solid = bridge_solid, .draw = bridge_draw};
