#include "games/romp/tools/gltf/materials.h"

#include <string.h>

static const Point WHITE = {1, 1, 1};

/* A light too strong to show keeps its hue. */
static Point read_emission(const json_t *from)
{
    double factor[3] = {0, 0, 0};
    gltf_numbers(from, "emissiveFactor", factor, 3);
    double strength =
        gltf_number(gltf_extension(from, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    double most = fmax(factor[0], fmax(factor[1], factor[2]));
    if (most * strength > 1) {
        strength = 1 / most;
    }
    return point_scale((Point){factor[0], factor[1], factor[2]}, strength);
}

/* Gives the base colour's texture, or NULL. */
static const json_t *read_base(const json_t *from, SceneMaterial *material)
{
    const json_t *older = gltf_extension(from, "KHR_materials_pbrSpecularGlossiness");
    const json_t *model = older ? older : json_object_get(from, "pbrMetallicRoughness");
    double factor[4] = {1, 1, 1, 1};
    gltf_numbers(model, older ? "diffuseFactor" : "baseColorFactor", factor, 4);
    material->tint = (Point){factor[0], factor[1], factor[2]};
    material->alpha = factor[3];
    return json_object_get(model, older ? "diffuseTexture" : "baseColorTexture");
}

static bool read_alpha_mode(const json_t *from, bool has_texture, SceneMaterial *material,
                            TexelRecipe *recipe, Error *error)
{
    const char *mode = json_get_text(from, "alphaMode", "OPAQUE");
    double cutoff = gltf_number(from, "alphaCutoff", 0.5);
    if (strcmp(mode, "BLEND") == 0) {
        recipe->alpha = ALPHA_KEPT;
        material->blends = true;
    } else if (strcmp(mode, "MASK") == 0) {
        material->cutoff = cutoff;
        if (has_texture && material->alpha > 0) {
            recipe->alpha = ALPHA_CUTS;
            recipe->cutoff = cutoff / material->alpha;
        }
    } else if (strcmp(mode, "OPAQUE") != 0) {
        return error_fail(error, "its alphaMode is '%s', not OPAQUE, MASK or BLEND", mode);
    }
    return true;
}

bool romp_material_read(GltfFile *file, const json_t *from, RompLevelBuilder *builder, json_t *made,
                        SceneMaterial *material, Error *error)
{
    *material =
        (SceneMaterial){.face.two_sided = json_is_true(json_object_get(from, "doubleSided"))};
    const json_t *base = read_base(from, material);
    bool is_unlit = gltf_extension(from, "KHR_materials_unlit") != NULL;
    Point emission = is_unlit ? (Point){0, 0, 0} : read_emission(from);
    bool emits = point_length(emission) > 0;
    const json_t *glow = emits ? json_object_get(from, "emissiveTexture") : NULL;
    TexelRecipe recipe = {.factor = WHITE};
    if (emits && !glow && base) {
        recipe = (TexelRecipe){.factor = material->tint, .emitted = emission};
        material->tint = WHITE;
    } else if (!glow) {
        material->emitted = emission;
    }
    TexelFacts facts;
    if (!read_alpha_mode(from, base != NULL, material, &recipe, error)) {
        return false;
    }
    if (!romp_texture_read(file, glow, &(TexelRecipe){ALPHA_IS_BRIGHTNESS, .factor = emission},
                           builder, made, &material->glow, &facts, error)) {
        return error_fail_in(error, "its emissive texture");
    }
    if (!romp_texture_read(file, base, &recipe, builder, made, &material->base, &facts, error)) {
        return error_fail_in(error, "its texture");
    }
    material->own_light = facts.own_light;
    material->facet_flags = is_unlit ? FACET_GLOWS : 0;
    material->face.texture = material->base.picture;
    if (facts.has_partial_alpha) {
        material->face.blend = MESH_BLEND_ALPHA;
    }
    return true;
}
