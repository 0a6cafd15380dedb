/* materials.h: glTF's materials, as far as a level's faces can show them.
 *
 * A face is one texture times its corners' light. So factors, cut-offs and mirrored repeats are
 * worked into the pictures, and an emissive texture becomes a second face just over the first.
 */
#pragma once

#include "games/romp/formats/builder.h"
#include "games/romp/tools/gltf/file.h"

typedef enum { WRAP_REPEAT, WRAP_MIRROR, WRAP_CLAMP } Wrap;

/* A picture, and how a mesh's coordinates lead to it. */
typedef struct {
    int32_t picture;   /* In the level, or MESH_UNTEXTURED. */
    int32_t set;       /* Which of the mesh's sets of coordinates. */
    Point to_texel[2]; /* Across and down, each a product with (u, v, 1). */
    int32_t size[2];   /* Of one repeat, in texels. */
    Wrap wrap[2];
} TextureUse;

/* What is done to an image's texels on their way into the level. Colours are linear. */
typedef struct {
    enum { ALPHA_IGNORED, ALPHA_CUTS, ALPHA_KEPT, ALPHA_IS_BRIGHTNESS } alpha;
    double cutoff; /* For ALPHA_CUTS. */
    Point factor;
    Point emitted; /* Added, after the factor. */
} TexelRecipe;

/* What a picture came to. */
typedef struct {
    bool has_partial_alpha;
    double own_light; /* As a Facet has it. */
} TexelFacts;

typedef struct {
    TextureUse base, glow;
    MeshMaterial face;
    int32_t facet_flags;
    /* Linear, for the corners. A picture has its emission worked in, and then its factor too. */
    Point tint, emitted;
    double own_light; /* Of the picture. */
    bool blends;
    double alpha;
    double cutoff; /* A face with less alpha than this is left out. */
} SceneMaterial;

/* A NULL `from` is the material of a mesh that has none. `made` notes the pictures so far, so that
 * materials can share them. */
bool romp_material_read(GltfFile *file, const json_t *from, RompLevelBuilder *builder, json_t *made,
                        SceneMaterial *material, Error *error);

/* textures.c. `info` is a material's reference to a texture, or NULL for none. */
bool romp_texture_read(GltfFile *file, const json_t *info, const TexelRecipe *recipe,
                       RompLevelBuilder *builder, json_t *made, TextureUse *use, TexelFacts *facts,
                       Error *error);

/* colours.c */
Colour romp_colour_of_linear(Point linear);
Point romp_linear_of_colour(Colour colour);
/* Their sum. Where a screen cannot show that, the reflected light gives way. */
Point romp_light_added(Point reflected, Point emitted);
/* How much of a colour that includes `emitted` is still seen in the dark, from 0 to 1. */
double romp_own_light(Point whole, Point emitted);
