/* modeller.h: where a script's shapes go, in what frame of reference, and of what stuff.
 *
 * Scripts measure in cells and degrees, with x east, y up and z north.
 */
#pragma once

#include "compiler/script.h"
#include "games/romp/formats/builder.h"

typedef enum { SOLID_NOT, SOLID_HARD, SOLID_WALL } Solidity;

/* A block of a script changes this, and it is put back at the block's end. */
typedef struct {
    Transform frame; /* From the script's measures to the level's, or to the thing's own. */
    Facets *facets;
    Placement *thing; /* Or NULL for scenery. */
    MeshMaterial material;
    int32_t facet_flags;
    double texture_texels; /* Across the texture. */
    double repeat_length;  /* Of the texture, in the level's units; 0 fits it to each panel. */
    Solidity solidity;
    int32_t surface;
} Modeller;

extern RompLevelBuilder builder;
extern Modeller modeller;

/* A corner of a shape, in the script's measures. u and v run from 0 to 1 across a panel. */
typedef struct {
    Point position, normal;
    double u, v;
} Mark;

void modeller_register_verbs(void);
/* For a new level, whose scenery goes in `facets`. */
void modeller_begin(Facets *facets);
/* The same for a body that makes a model in a frame of its own. Gives its mesh, or NONE. */
int32_t modeller_run_model(const Call *call, Modeller changed);

/* Its front is the side that the normals point to. */
void modeller_triangle(Colour colour, Mark a, Mark b, Mark c);
/* Makes a box solid: as one of the thing's, or as a fixture. */
void modeller_solid(Point low, Point high, Solidity solidity);

Vec modeller_place(Point point);
Box modeller_box(Point corner, Point opposite);
int32_t modeller_heading(void);

static inline Point call_point(const Call *call, size_t first)
{
    return (Point){call_number(call, first, 0), call_number(call, first + 1, 0),
                   call_number(call, first + 2, 0)};
}

static inline int32_t call_whole(const Call *call, size_t index, int32_t otherwise)
{
    return whole_of(call_number(call, index, otherwise));
}
