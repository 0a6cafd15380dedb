/* particles.c: jjPARTICLE, whose handle is its index plus one.
 *
 * The manual gives their members and first values. How they move is ours, made to its descriptions.
 * They draw on no random numbers of the level's.
 */
#include "base/random.h"
#include "games/jj2/script/media/media.h"

#include <string.h>

enum {
    INACTIVE,
    PIXEL,
    FIRE,
    SMOKE,
    ICE_TRAIL,
    SPARK,
    STRING,
    SNOW,
    RAIN,
    FLOWER,
    LEAF,
    STAR,
    TILE_PIECE,
    ANIMATION
};

/* The traits. A pixel's nine colours start at COLOUR, and a string's letters at SIZE. */
enum {
    SIZE,
    COLOUR,
    COLOUR_STOP,
    COLOUR_STEP,
    ANGLE,
    SPIN,
    FRAME,
    COUNTER,
    INTERVAL,
    PETALS,
    NO_CLIP
};
enum { PIXEL_COLOURS = 9, STRING_LETTERS = 8 };

enum {
    GRAVITY = FIX_ONE / 8,
    FASTEST = FIX(64),
    TICKS_PER_SHADE = 6,
    TICKS_PER_FRAME = 5,
    LAST_SMOKE_INDEX = 64,
    MOST_PIECES = 160, /* Of one explosion. */
};

static Particle *particle_at(const ScriptHost *host, uint32_t index)
{
    Region *region = &regions_of(host)->particles;
    Particle *particles = jj2_particles_of(host);
    while (region->count <= index) {
        memset(&particles[region->count++], 0, sizeof *particles);
    }
    return &particles[index];
}

static uint16_t first_frame_of(const ScriptHost *host, Jj2Sprite sprite)
{
    return (uint16_t)jj2_gallery_frame_of_sprite(gallery_of(host->world),
                                                 &(Jj2DrawSprite){.sprite = sprite});
}

/* NULL if all are in use. */
static Particle *add_particle(ScriptHost *host, uint8_t type)
{
    static const uint8_t first_traits[ANIMATION + 1][PARTICLE_TRAITS] = {
        [FIRE] = {3, 40, 48, 1},           [SMOKE] = {[COUNTER] = 71},
        [ICE_TRAIL] = {0, 32, 40, 1},      [SPARK] = {0, 40, 46, 1},
        [FLOWER] = {64, 16, [PETALS] = 5}, [STAR] = {16, 40},
        [TILE_PIECE] = {WHOLE_TILE},
    };
    uint32_t index = 0;
    while (index < MAX_PARTICLES && particle_at(host, index)->type != INACTIVE) {
        index++;
    }
    if (index == MAX_PARTICLES) {
        return NULL;
    }
    Particle *particle = particle_at(host, index);
    *particle = (Particle){.type = type, .is_active = true};
    memcpy(particle->traits, first_traits[type], sizeof particle->traits);
    if (type == SNOW || type == LEAF) {
        particle->picture = first_frame_of(host, type == SNOW ? JJ2_SPRITE_SNOW_FLAKES
                                                              : JJ2_SPRITE_PLUS_SCENERY_LEAF);
    }
    return particle;
}

/* ---- A tick of each ---- */

static void draw_box(ScriptHost *host, DrawCommand place, Rect box, uint8_t colour)
{
    place.shape = SHAPE_RECTANGLE;
    place.x += box.x;
    place.y += box.y;
    place.across = box.width;
    place.down = box.height;
    place.what = colour;
    jj2_script_draw(host, place);
}

/* A star's points, or a flower's petals. */
static void draw_rosette(ScriptHost *host, const Particle *self, DrawCommand place, int32_t points,
                         int32_t radius)
{
    int32_t size = radius / 2 + 1;
    draw_box(host, place, (Rect){-size / 2, -size / 2, size, size}, self->traits[COLOUR]);
    for (int32_t i = 0; i < points; i++) {
        int32_t angle = 4 * self->traits[ANGLE] + i * ANGLE_TURN / points;
        Rect box = {fix_round(trig_cos(angle) * radius) - size / 2,
                    fix_round(trig_sin(angle) * radius) - size / 2, size, size};
        draw_box(host, place, box, self->traits[COLOUR]);
    }
}

static void draw_particle(ScriptHost *host, const Particle *self)
{
    enum { MOST_PETALS = 12, STAR_POINTS = 5, RAIN_INDEX = 32 };
    const uint8_t *traits = self->traits;
    DrawCommand place = jj2_frame_command(fix_floor(self->x), fix_floor(self->y),
                                          (uint32_t)self->picture + traits[FRAME]);
    int32_t side = traits[SIZE] % 4 + 1;
    switch (self->type) {
    case PIXEL:
        draw_box(host, place, (Rect){0, 0, side, side}, traits[COLOUR]);
        break;
    case FIRE:
        draw_box(host, place, (Rect){-side / 2, 0, side + 1, (side + 1) / 2}, traits[COLOUR]);
        break;
    case SMOKE:
        draw_box(host, place, (Rect){0, 0, 3, 2}, traits[COUNTER]);
        break;
    case ICE_TRAIL:
    case SPARK:
        draw_box(host, place, (Rect){0, 0, self->type == SPARK ? 2 : 1, 1}, traits[COLOUR]);
        break;
    case RAIN:
        draw_box(host, place, (Rect){0, 0, 1, 6}, RAIN_INDEX);
        break;
    case FLOWER:
        place.mode = JJ2_MODE_TRANSLUCENT;
        draw_rosette(host, self, place, int_min(traits[PETALS], MOST_PETALS), traits[SIZE] / 12);
        break;
    case STAR:
        draw_rosette(host, self, place, STAR_POINTS, traits[SIZE] / 4);
        break;
    case STRING: {
        const uint8_t *end = memchr(traits, 0, STRING_LETTERS);
        Lettering lettering = {{traits, end ? (size_t)(end - traits) : STRING_LETTERS},
                               jj2_font_of_size(gallery_of(host->world), FONT_SMALL),
                               jj2_appearance_of_mode(STRING_NORMAL)};
        place.mode = JJ2_MODE_SHIFTED;
        jj2_script_draw_string(host, &lettering, place);
        break;
    }
    case TILE_PIECE:
        place.shape = SHAPE_TILE;
        place.what = jj2_tile_of_script(host, self->picture);
        place.across = traits[SIZE];
        jj2_script_draw(host, place);
        break;
    case ANIMATION:
        place.what = jj2_gallery_frame_number(gallery_of(host->world), self->picture,
                                              traits[COUNTER] / TICKS_PER_FRAME, JJ2_FRAME_HOLD);
        jj2_script_draw(host, place);
        break;
    default:
        jj2_script_draw(host, place);
    }
}

static bool is_in_wall(const World *world, const Particle *self)
{
    int32_t x = fix_floor(self->x);
    int32_t y = fix_floor(self->y);
    return jj2_terrain_blocks(&world->terrain, (Box){x, y, x, y});
}

static bool is_near_a_player(const World *world, const Particle *self)
{
    FOR_EACH_PLAYER (player, world->state) {
        if (int_abs(fix_floor(player->x) - fix_floor(self->x)) < SCRIPT_VIEW_WIDTH &&
            int_abs(fix_floor(player->y) - fix_floor(self->y)) < SCRIPT_VIEW_HEIGHT) {
            return true;
        }
    }
    return false;
}

/* False once it is over. */
static bool age_particle(const World *world, Particle *self, uint32_t noise)
{
    enum { FIRST_RAMP = 16, RAMP_COUNT = 10, RAMP_LENGTH = 8 };
    uint8_t *traits = self->traits;
    bool changes_shade = noise % TICKS_PER_SHADE == 0;
    switch (self->type) {
    case FIRE:
    case ICE_TRAIL:
    case SPARK:
        if (changes_shade) {
            traits[COLOUR] += traits[COLOUR_STEP];
        }
        return traits[COLOUR] != traits[COLOUR_STOP];
    case SMOKE:
        self->xs = (Fix)(noise >> 16) - FIX_HALF;
        self->ys = -FIX_HALF;
        return !changes_shade || --traits[COUNTER] > LAST_SMOKE_INDEX;
    case STAR:
        if (traits[INTERVAL] > 0 && traits[COUNTER]-- == 0) {
            traits[COUNTER] = traits[INTERVAL];
            traits[COLOUR] = (uint8_t)(FIRST_RAMP + noise % RAMP_COUNT * RAMP_LENGTH);
        }
        traits[ANGLE] += traits[SPIN];
        return noise % 2 == 0 || traits[SIZE]-- > 1;
    case FLOWER:
        traits[ANGLE] += traits[SPIN];
        return traits[SIZE]-- > 1;
    case ANIMATION:
        return ++traits[COUNTER] <
               int_min(jj2_gallery_animation(gallery_of(world), self->picture).frame_count *
                           TICKS_PER_FRAME,
                       UINT8_MAX);
    case PIXEL:
        if (is_in_wall(world, self)) {
            self->ys = -self->ys / 2;
            return noise % 2 == 0;
        }
        return true;
    case SNOW:
    case RAIN:
    case LEAF:
        return traits[NO_CLIP] || !is_in_wall(world, self);
    default:
        return self->type == STRING || self->type == TILE_PIECE;
    }
}

static void move_particle(Particle *self)
{
    self->xs = int_clamp(self->xs, -FASTEST, FASTEST);
    self->ys = int_clamp(self->ys, -FASTEST, FASTEST);
    if (self->type == PIXEL || self->type == SPARK || self->type == TILE_PIECE) {
        self->ys += GRAVITY;
    } else if (self->type == STRING) {
        self->ys -= GRAVITY / 4;
    }
    self->x = int_wrapping_add(self->x, self->xs);
    self->y = int_wrapping_add(self->y, self->ys);
}

void jj2_particles_tick(ScriptHost *host)
{
    const World *world = host->world;
    Region *region = &regions_of(host)->particles;
    uint32_t in_use = 0;
    for (uint32_t i = 0; i < region->count; i++) {
        Particle *self = particle_at(host, i);
        if (self->type == INACTIVE) {
            continue;
        }
        draw_particle(host, self);
        move_particle(self);
        if (age_particle(world, self, random_mix(world->state->tick * MAX_PARTICLES + i)) &&
            is_near_a_player(world, self)) {
            in_use = i + 1;
        } else {
            memset(self, 0, sizeof *self);
        }
    }
    region->count = in_use;
}

/* ---- Making them ---- */

void jj2_particles_play(ScriptHost *host, Fix x, Fix y, uint32_t animation)
{
    Particle *particle = add_particle(host, ANIMATION);
    if (particle) {
        particle->x = x;
        particle->y = y;
        particle->picture = (uint16_t)animation;
    }
}

static void throw_particle(Particle *particle, int32_t x, int32_t y, Fix speed, uint32_t *seed)
{
    particle->x = fix_from_int(x);
    particle->y = fix_from_int(y);
    particle->xs = random_between(seed, -speed, speed);
    particle->ys = random_between(seed, -speed, speed / 4);
}

void jj2_particles_explode(ScriptHost *host, DrawCommand picture, int32_t style)
{
    enum { BURNT = 1, KICKED = 2, MOTLEY = 14 };
    Jj2Frame frame = jj2_gallery_frame(gallery_of(host->world), picture.what).frame;
    bool burns = style == BURNT || style >= MOTLEY;
    uint32_t seed = host->world->state->tick;
    uint32_t area = (uint32_t)frame.width * frame.height;
    for (uint32_t at = 0; frame.pixels && at < area; at += (area / MOST_PIECES + 2) | 1) {
        if (frame.pixels[at] == 0) {
            continue;
        }
        Particle *piece = as_charge(host->vm, MAX_PARTICLES / 8)
                              ? add_particle(host, burns ? FIRE : PIXEL)
                              : NULL;
        if (!piece) {
            return;
        }
        int32_t across = (frame.hot.x + (int32_t)(at % frame.width)) * int_sign(picture.across);
        throw_particle(piece, int_wrapping_add(picture.x, across),
                       int_wrapping_add(picture.y, frame.hot.y + (int32_t)(at / frame.width)),
                       style == KICKED ? FIX(5) : FIX(2), &seed);
        if (!burns) {
            piece->traits[SIZE] = 1;
            memset(&piece->traits[COLOUR], frame.pixels[at], PIXEL_COLOURS);
        } else if (style != BURNT) {
            piece->traits[COLOUR] =
                (uint8_t)(style == MOTLEY ? 8 * random_between(&seed, 2, 11) : style);
            piece->traits[COLOUR_STOP] = (uint8_t)(piece->traits[COLOUR] + 8);
        }
    }
}

static void explode_frame(AsCall *call)
{
    const AsValue *args = call->args;
    DrawCommand picture =
        jj2_frame_command(as_truncate(args[0].f), as_truncate(args[1].f), args[2].u);
    picture.across = x_scale_of_direction(args[3].i);
    jj2_particles_explode(host_of(call), picture, args[4].i);
}

static void explode_tile(AsCall *call)
{
    const AsValue *args = call->args;
    uint32_t seed = world_of(call)->state->tick + args[0].u;
    for (uint8_t quadrant = 0; quadrant < WHOLE_TILE && as_charge(call->vm, MAX_PARTICLES / 8);
         quadrant++) {
        Particle *piece = add_particle(host_of(call), TILE_PIECE);
        if (piece) {
            throw_particle(piece, args[0].i * TILE + quadrant % 2 * TILE / 2,
                           args[1].i * TILE + quadrant / 2 * TILE / 2,
                           args[3].i ? FIX_HALF : FIX(3), &seed);
            piece->picture = (uint16_t)args[2].u;
            piece->traits[SIZE] = quadrant;
        }
    }
}

static void add(AsCall *call)
{
    ScriptHost *host = host_of(call);
    uint32_t type = call->args[0].u;
    if (type == INACTIVE || type >= ANIMATION || !as_charge(call->vm, MAX_PARTICLES / 8)) {
        return;
    }
    const Particle *particle = add_particle(host, (uint8_t)type);
    call->result.u = particle ? (uint32_t)(particle - particle_at(host, 0)) + 1 : 0;
}

/* ---- Members ---- */

static void get_handle(AsCall *call)
{
    if (jj2_index_is_within(call, 0, MAX_PARTICLES - 1)) {
        call->result.u = call->args[0].u + 1;
    }
}

static Particle *self_of(const AsCall *call)
{
    return particle_at(host_of(call), call->self.u - 1);
}

MEMBER_ACCESSORS(particle, self_of(call), self_of(call))

static void get_measure(AsCall *call)
{
    call->result.f = float_of_fix(jj2_member(call, self_of(call)));
}

static void set_measure(AsCall *call)
{
    jj2_set_member(call, self_of(call), fix_of_float(call->args[0].f));
}

static void get_pixel_colour(AsCall *call)
{
    if (jj2_index_is_within(call, 0, PIXEL_COLOURS - 1)) {
        call->result.u = self_of(call)->traits[COLOUR + call->args[0].i];
    }
}

static void set_pixel_colour(AsCall *call)
{
    if (jj2_index_is_within(call, 0, PIXEL_COLOURS - 1)) {
        self_of(call)->traits[COLOUR + call->args[0].i] = (uint8_t)call->args[1].u;
    }
}

static void get_text(AsCall *call)
{
    char text[STRING_LETTERS + 1] = {0};
    memcpy(text, self_of(call)->traits, STRING_LETTERS);
    call->result = as_new_string(call->vm, text, strlen(text));
}

static void set_text(AsCall *call)
{
    jj2_store_text(call->vm, call->args[0], (char *)self_of(call)->traits, STRING_LETTERS + 1);
}

#define TRAIT(index) get_particle, set_particle, MEMBER(Particle, traits[index])

static const AsBinding particle_rows[] = {
    {"bool isActive", get_particle, set_particle, MEMBER(Particle, is_active)},
    {"PARTICLE::Type type", get_particle, set_particle, MEMBER(Particle, type)},
    {"float xPos", get_measure, set_measure, MEMBER(Particle, x)},
    {"float xSpeed", get_measure, set_measure, MEMBER(Particle, xs)},
    {"float yPos", get_measure, set_measure, MEMBER(Particle, y)},
    {"float ySpeed", get_measure, set_measure, MEMBER(Particle, ys)},
    {"jjPARTICLE_fire@ fire", jj2_get_self},
    {"jjPARTICLE_flower@ flower", jj2_get_self},
    {"jjPARTICLE_icetrail@ icetrail", jj2_get_self},
    {"jjPARTICLE_leaf@ leaf", jj2_get_self},
    {"jjPARTICLE_pixel@ pixel", jj2_get_self},
    {"jjPARTICLE_rain@ rain", jj2_get_self},
    {"jjPARTICLE_smoke@ smoke", jj2_get_self},
    {"jjPARTICLE_snow@ snow", jj2_get_self},
    {"jjPARTICLE_spark@ spark", jj2_get_self},
    {"jjPARTICLE_star@ star", jj2_get_self},
    {"jjPARTICLE_string@ string", jj2_get_self},
    {"jjPARTICLE_tile@ tile", jj2_get_self},
};

static const AsBinding particle_fire_rows[] = {
    {"uint8 size", TRAIT(SIZE)},
    {"uint8 color", TRAIT(COLOUR)},
    {"uint8 colorStop", TRAIT(COLOUR_STOP)},
    {"int8 colorDelta", TRAIT(COLOUR_STEP)},
};

static const AsBinding particle_flower_rows[] = {
    {"uint8 size", TRAIT(SIZE)},     {"uint8 color", TRAIT(COLOUR)},
    {"uint8 angle", TRAIT(ANGLE)},   {"int8 angularSpeed", TRAIT(SPIN)},
    {"uint8 petals", TRAIT(PETALS)},
};

static const AsBinding particle_icetrail_rows[] = {
    {"uint8 color", TRAIT(COLOUR)},
    {"uint8 colorStop", TRAIT(COLOUR_STOP)},
    {"int8 colorDelta", TRAIT(COLOUR_STEP)},
};

static const AsBinding particle_leaf_rows[] = {
    {"uint8 frame", TRAIT(FRAME)},
    {"uint8 countup"},
    {"bool noclip", TRAIT(NO_CLIP)},
    {"uint8 height"},
    {"uint16 frameBase", get_particle, set_particle, MEMBER(Particle, picture)},
};

static const AsBinding particle_pixel_rows[] = {
    {"uint8 size", TRAIT(SIZE)},
    {"uint8 color[int]", get_pixel_colour, set_pixel_colour},
};

static const AsBinding particle_rain_rows[] = {
    {"uint8 frame", TRAIT(FRAME)},
    {"uint16 frameBase", get_particle, set_particle, MEMBER(Particle, picture)},
};

static const AsBinding particle_smoke_rows[] = {
    {"uint8 countdown", TRAIT(COUNTER)},
};

static const AsBinding particle_snow_rows[] = {
    {"uint8 frame", TRAIT(FRAME)},
    {"uint8 countup"},
    {"uint8 countdown", TRAIT(COUNTER)},
    {"uint16 frameBase", get_particle, set_particle, MEMBER(Particle, picture)},
};

static const AsBinding particle_spark_rows[] = {
    {"uint8 color", TRAIT(COLOUR)},
    {"uint8 colorStop", TRAIT(COLOUR_STOP)},
    {"int8 colorDelta", TRAIT(COLOUR_STEP)},
};

static const AsBinding particle_star_rows[] = {
    {"uint8 size", TRAIT(SIZE)},
    {"uint8 color", TRAIT(COLOUR)},
    {"uint8 angle", TRAIT(ANGLE)},
    {"int8 angularSpeed", TRAIT(SPIN)},
    {"uint8 frame", TRAIT(FRAME)},
    {"uint8 colorChangeCounter", TRAIT(COUNTER)},
    {"uint8 colorChangeInterval", TRAIT(INTERVAL)},
};

static const AsBinding particle_string_rows[] = {
    {"string text", get_text, set_text},
};

static const AsBinding particle_tile_rows[] = {
    {"uint8 quadrant", TRAIT(SIZE)},
    {"uint16 tileID", get_particle, set_particle, MEMBER(Particle, picture)},
};

static const AsBinding global_rows[] = {
    {"jjPARTICLE@ jjParticles[int]", get_handle},
    {"jjPARTICLE@ jjAddParticle(PARTICLE::Type type)", add},
    {"void jjAddParticlePixelExplosion(float xPixel, float yPixel, int curFrame, int direction, "
     "int mode)",
     explode_frame},
    {"void jjAddParticleTileExplosion(uint16 xTile, uint16 yTile, uint16 tile, bool "
     "collapseSceneryStyle)",
     explode_tile},
};

static const AsHostType types[] = {
    {"jjPARTICLE", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_fire", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_flower", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_icetrail", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_leaf", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_pixel", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_rain", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_smoke", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_snow", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_spark", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_star", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_string", AS_INDEX, .count = MAX_PARTICLES},
    {"jjPARTICLE_tile", AS_INDEX, .count = MAX_PARTICLES},
};

static const AsTable tables[] = {
    TABLE("jjPARTICLE", particle_rows),
    TABLE("jjPARTICLE_fire", particle_fire_rows),
    TABLE("jjPARTICLE_flower", particle_flower_rows),
    TABLE("jjPARTICLE_icetrail", particle_icetrail_rows),
    TABLE("jjPARTICLE_leaf", particle_leaf_rows),
    TABLE("jjPARTICLE_pixel", particle_pixel_rows),
    TABLE("jjPARTICLE_rain", particle_rain_rows),
    TABLE("jjPARTICLE_smoke", particle_smoke_rows),
    TABLE("jjPARTICLE_snow", particle_snow_rows),
    TABLE("jjPARTICLE_spark", particle_spark_rows),
    TABLE("jjPARTICLE_star", particle_star_rows),
    TABLE("jjPARTICLE_string", particle_string_rows),
    TABLE("jjPARTICLE_tile", particle_tile_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_particles_part = {PART_TABLES(tables), PART_TYPES(types)};
