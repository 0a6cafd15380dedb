/* mesh.h: triangles as the rasteriser takes them.
 *
 * Levels store these records word by word: add members only at the end.
 */
#pragma once

#include "gfx/canvas.h"

enum { MESH_TEXTURE_MAX_SIZE = 1024, MESH_UV_ONE = 256, MESH_UNTEXTURED = -1 };
/* The vertex colour that leaves a texel as it is; brighter ones lighten it. */
enum { MESH_SHADE_NEUTRAL = 128 };

typedef struct {
    int32_t x, y, z;
    int32_t u, v;  /* MESH_UV_ONE to a texel. Textures repeat. */
    Colour colour; /* Shades a texture, or is the colour of an untextured face. */
} MeshVertex;

/* Its front is the side from which the corners run clockwise. */
typedef struct {
    int32_t corners[3];
    int32_t material;
} MeshFace;

typedef enum {
    MESH_BLEND_NONE,
    MESH_BLEND_MIX,
    MESH_BLEND_ADD,
    MESH_BLEND_SUBTRACT,
    MESH_BLEND_MULTIPLY,
    MESH_BLEND_ALPHA, /* Mixes by each texel's alpha too, where the others cut holes by it. */
    MESH_BLEND_COUNT,
} MeshBlend;

typedef struct {
    int32_t texture; /* Or MESH_UNTEXTURED. */
    int32_t blend;
    int32_t opacity; /* How much of it is mixed, added or subtracted, up to OPAQUE. */
    int32_t two_sided;
} MeshMaterial;
