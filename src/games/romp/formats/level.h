/* level.h: a Romp level, whether it came from a .romp file, a disc or a glTF scene.
 *
 * A level is a set of tables that point into each other by index. Records hold nothing but
 * 32-bit words and are stored word by word, so add members only at the end, where zero means "as
 * before", and never renumber an enum. The tables live in the arena given to whatever made the
 * level, and every index and range in them has been checked.
 */
#pragma once

#include "base/arena.h"
#include "base/writer.h"
#include "games/romp/formats/rig.h"
#include "gfx/mesh.h"

#define ROMP_LEVEL_ENDING ".romp"
/* The built-in file that holds the stock models. It is laid out as a level is. */
#define ROMP_CAST_FILE "romp.cast"

enum { NONE = -1 };
enum { CELL_BITS = 10, CELL = 1 << CELL_BITS, GRID_MAX_CELLS_ACROSS = 512, CELL_MAX_SPANS = 255 };
/* Every coordinate is within this of zero. */
enum { WORLD_REACH = 256 * CELL };
/* How many placements may move or change, and how many of those may be animated. */
enum { THINGS_MAX = 256, ANIMATED_MAX = 12 };
enum { ROMP_LEVEL_VERSION = 2, PLACEMENTS_MAX = 2048, ZONES_MAX = 256, TEXT_MAX_BYTES = 1024 };

/* Where a string starts in the text table; 0 is the empty one. */
typedef int32_t TextRef;

typedef enum { CONTROLLER_TODDLER, CONTROLLER_FLOAT, CONTROLLER_COUNT } Controller;

typedef enum {
    GOAL_NONE,
    GOAL_STARS,  /* Collect them all. */
    GOAL_TOYS,   /* Bring them all to rest in a goal zone. */
    GOAL_REACH,  /* Get into a goal zone. */
    GOAL_LEVELS, /* Win every level that a door leads to. */
    GOAL_CATCH,  /* Catch every character that runs away. */
    GOAL_COUNT,
} Goal;

/* As level makers write them. */
#define GOAL_NAMES "none", "stars", "toys", "reach", "levels", "catch"

enum {
    LEVEL_HARMLESS = 1 << 0, /* Nothing hurts. */
    LEVEL_SOFT_FALLS = 1 << 1,
    LEVEL_CONFINED = 1 << 2, /* The player is kept inside the rooms. */
    LEVEL_FROM_DISC = 1 << 3,
    LEVEL_TEACHES_FLOAT = 1 << 4, /* No fall hurts a floater who has not yet learnt to float. */
};

typedef struct {
    TextRef title, opening_card, winning_card, music;
    TextRef home; /* The level that winning or leaving goes to. */
    int32_t controller, goal, flags;
    Box bounds; /* Of the grid. Cells are counted from its low corner. */
    int32_t columns, rows;
    int32_t player_rig; /* Or NONE for the stock child. */
    int32_t camera_height, camera_distance, run_factor, walk_factor;
    uint32_t sky_top, sky_horizon;
    /* Unless it is 0, this many stars earn a puzzle piece, and stars stay found between visits. */
    int32_t stars_per_piece;
    int32_t lightness_percent; /* How much of the toddler's gravity is taken away. */
} LevelInfo;

enum { PIECES_MAX = 99, CATCHES_MAX = 99, LIGHTNESS_MAX_PERCENT = 75 };

enum { SURFACE_SLIPPERY = 1 << 0, SURFACE_WET = 1 << 1, SURFACE_SOFT = 1 << 2 };

typedef struct {
    int32_t flags;
    int32_t grip_percent, speed_percent, jump_percent; /* For the float controller. */
} Surface;

/* Which diagonal parts a cell, with (x, z) measured from its low corner. */
typedef enum {
    CUT_NONE,
    CUT_SUM,        /* Side 0 is x + z < CELL. */
    CUT_DIFFERENCE, /* Side 0 is z < x. */
    CUT_COUNT,
} Cut;

/* The spans of each side run from the lowest storey up. All else is solid. */
typedef struct {
    int32_t cut;
    int32_t first_span[2], span_count[2];
} GridCell;

/* A floor or ceiling. It has height `y` at the cell's low corner, or at the high corner for side 1
 * of CUT_SUM. A zero normal means flat. */
typedef struct {
    int32_t y;
    Vec normal;
} Slope;

typedef struct {
    Slope floor, ceiling;
    int32_t surface;
} Span;

typedef enum {
    PLACED_FIXTURE,
    PLACED_START, /* With a `level`, where he comes back from that level. */
    PLACED_LEVEL_DOOR,
    PLACED_HINGED_DOOR,
    PLACED_SLIDING_DOOR,
    PLACED_STAR,
    PLACED_COOKIE,
    PLACED_TOY,
    PLACED_CHARACTER,
    PLACED_SPINNER,
    PLACED_KIND_COUNT,
} PlacedKind;

enum {
    PLACED_CLIMBABLE = 1 << 0,
    PLACED_CAMERA_IGNORES = 1 << 1,
    PLACED_OPENS_BOTH_WAYS = 1 << 2,
    PLACED_NOT_SOLID = 1 << 3,
    PLACED_SHUTTLES = 1 << 4, /* A sliding door that goes to and fro by itself: a lift or ferry. */
    PLACED_ROLLS = 1 << 5,    /* A toy that is not carried but kicked: a golf ball. */
};

/* Models that every level may use: the cast's placements, from STOCK_CHILD on. */
typedef enum {
    STOCK_NONE,
    STOCK_CHILD,
    STOCK_BEAR,
    STOCK_ROBOT,
    STOCK_STAR,
    STOCK_COOKIE,
    STOCK_BALL,
    STOCK_DOOR,
    STOCK_CAT,
    STOCK_GOOSE,
    STOCK_PIECE,
    STOCK_SECOND_CHILD, /* These three have the first one's skeleton, in other colours. */
    STOCK_THIRD_CHILD,
    STOCK_FOURTH_CHILD,
    STOCK_COUNT,
} Stock;

typedef enum { RATED_NOT, RATED_EASY, RATED_MEDIUM, RATED_HARD, RATED_COUNT } Rating;

typedef struct {
    int32_t kind, flags;
    Vec position;
    int32_t heading;
    Quat tilt;         /* Applied before the heading; zero for none. */
    int32_t stock;     /* If set, it supplies the mesh, the rig and the boxes. */
    int32_t mesh, rig; /* Or NONE. */
    int32_t first_box, box_count;
    int32_t surface;
    /* Hinged doors and spinners: angle a second. Characters: distance a frame. */
    int32_t speed;
    /* Sliding doors: half a frame's move, in their own frame. Characters: the far end of their
     * beat, from `position`. */
    Vec travel;
    int32_t extent; /* How far a door opens: an angle, or the sum of its three offsets. */
    int32_t value;  /* Health that a cookie gives, or that touching anything else takes. */
    int32_t bounce; /* Of a toy, in 4096ths. */
    TextRef level, label, card;
    int32_t rating;
    /* Puzzle pieces. A door is locked, and a fixture unseen, until the players have `needs` of
     * them. A level door `gives` some when its level is won. */
    int32_t needs, gives;
    /* A character goes from its position through these, and round again. */
    int32_t first_waypoint, waypoint_count;
    int32_t first_remark, remark_count;
    int32_t catches; /* If set, a character runs away until it has been caught this often. */
} Placement;

/* What replaces a placement's card once the players have `from` pieces; or, for a character that
 * runs away, what it cries on being caught that often. The last that applies is used. */
typedef struct {
    int32_t from;
    TextRef text;
} Remark;

typedef enum {
    ZONE_ROOM,
    ZONE_WATER,
    ZONE_SLIME,
    ZONE_PIT, /* Sends him back to the checkpoint. */
    ZONE_CHECKPOINT,
    ZONE_HINT, /* Its text shows while he is inside. */
    ZONE_GOAL,
    ZONE_DOORWAY, /* Joins the rooms that it touches. With any, rooms are seen only through them. */
    ZONE_KIND_COUNT,
} ZoneKind;

enum { ROOM_CUTS_CAMERA = 1 << 0, ROOM_IS_CHECKPOINT = 1 << 1 };
/* Nothing is seen through the doorway while the door that stands in it is shut. */
enum { DOORWAY_HAS_DOOR = 1 << 2 };

typedef struct {
    int32_t kind, flags;
    Box box;
    int32_t camera_height; /* Of a room; 0 leaves it as it is. */
    TextRef text;          /* A hint's words, or a room's music. */
} Zone;

/* How far outside its box a room's walls may stand. */
enum { ROOM_MARGIN = CELL / 4 };

/* A place that the opening sweep passes through, or one view of the ending. */
typedef struct {
    Vec eye, look;
    TextRef caption;
} Shot;

typedef struct {
    int32_t first_vertex, vertex_count;
    int32_t first_face, face_count;
    int32_t is_scenery; /* Drawn where it stands, without a placement. */
} Mesh;

typedef struct {
    int32_t width, height; /* Powers of two. */
    int32_t first_texel;
} Picture;

/* Type, member, the member that counts it, and the most there may be. A file numbers its tables in
 * this order within each list. Play depends only on the first list. */
#define ROMP_LEVEL_FIRST_PLAY_TABLES(TABLE)                                                        \
    TABLE(LevelInfo, info, info_count, 1)                                                          \
    TABLE(char, text, text_size, 1 << 20)                                                          \
    TABLE(Surface, surfaces, surface_count, 256)                                                   \
    TABLE(GridCell, cells, cell_count, 1 << 18)                                                    \
    TABLE(Span, spans, span_count, 1 << 20)                                                        \
    TABLE(Box, boxes, box_count, 1 << 14)                                                          \
    TABLE(Placement, placements, placement_count, PLACEMENTS_MAX)                                  \
    TABLE(Zone, zones, zone_count, ZONES_MAX)                                                      \
    TABLE(Shot, shots, shot_count, 64)                                                             \
    TABLE(Rig, rigs, rig_count, 256)                                                               \
    TABLE(RigPart, parts, part_count, 1 << 14)                                                     \
    TABLE(Clip, clips, clip_count, 1 << 12)                                                        \
    TABLE(ClipFrame, frames, frame_count, 1 << 17)                                                 \
    TABLE(ClipKey, keys, key_count, 1 << 20)

/* Version 1 has none of these. */
#define ROMP_LEVEL_LATER_PLAY_TABLES(TABLE)                                                        \
    TABLE(Vec, waypoints, waypoint_count, 1 << 12)                                                 \
    TABLE(Remark, remarks, remark_count, 1 << 12)                                                  \
    TABLE(Shot, ending_shots, ending_shot_count, 64)

#define ROMP_LEVEL_PLAY_TABLES(TABLE)                                                              \
    ROMP_LEVEL_FIRST_PLAY_TABLES(TABLE) ROMP_LEVEL_LATER_PLAY_TABLES(TABLE)

#define ROMP_LEVEL_LOOK_TABLES(TABLE)                                                              \
    TABLE(Mesh, meshes, mesh_count, 1 << 14)                                                       \
    TABLE(MeshVertex, vertices, vertex_count, 1 << 20)                                             \
    TABLE(MeshFace, faces, face_count, 1 << 20)                                                    \
    TABLE(MeshMaterial, materials, material_count, 1 << 13)                                        \
    TABLE(Picture, pictures, picture_count, 1 << 12)                                               \
    TABLE(uint32_t, texels, texel_count, 1 << 24)

#define ROMP_LEVEL_TABLES(TABLE) ROMP_LEVEL_PLAY_TABLES(TABLE) ROMP_LEVEL_LOOK_TABLES(TABLE)

typedef struct {
#define DECLARE(Type, member, count, limit)                                                        \
    const Type *member;                                                                            \
    int32_t count;
    ROMP_LEVEL_TABLES(DECLARE)
#undef DECLARE
} RompLevel;

static inline const char *level_text(const RompLevel *level, TextRef text)
{
    return level->text + text;
}

/* Whether the zone is a room that reaches the box, with its walls. */
static inline bool room_touches(const Zone *zone, Box box)
{
    return zone->kind == ZONE_ROOM && romp_box_overlaps(romp_box_grow(zone->box, ROOM_MARGIN), box);
}

static inline bool placement_changes(const Placement *placement)
{
    return placement->kind >= PLACED_HINGED_DOOR;
}

static inline bool placement_is_golf_ball(const Placement *placement)
{
    return placement->kind == PLACED_TOY && (placement->flags & PLACED_ROLLS);
}

static inline bool placement_runs_away(const Placement *placement)
{
    return placement->kind == PLACED_CHARACTER && placement->catches > 0;
}

/* Whether every index and value is within its range. */
bool romp_level_check(const RompLevel *level, Error *error);

bool romp_level_is_file(Bytes file);
bool romp_level_read(Bytes file, Arena *arena, RompLevel *level, Error *error);
void romp_level_write(const RompLevel *level, Writer *out);
