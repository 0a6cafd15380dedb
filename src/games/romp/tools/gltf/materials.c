/* materials.c: materials and their textures. */
#include "base/text.h"
#include "codecs/jpeg.h"
#include "games/romp/tools/gltf/scene.h"

#include <assimp/GltfMaterial.h>
#include <string.h>

enum { PICTURE_MAX_SIZE = 512 };

static Colour encoded(double linear, int shift)
{
    double value = linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055;
    return (Colour)int_clamp(whole_of(value * 255), 0, 255) << shift;
}

Colour romp_colour_of_linear(Point linear)
{
    return encoded(linear.x, 16) | encoded(linear.y, 8) | encoded(linear.z, 0);
}

static int32_t picture_size(int32_t size)
{
    int32_t power = 1;
    while (power < size && power < PICTURE_MAX_SIZE) {
        power *= 2;
    }
    return power;
}

static uint32_t mean_over(const PngImage *image, Rect area)
{
    uint32_t mean = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint64_t sum = 0;
        for (int32_t i = 0; i < area.width * area.height; i++) {
            sum +=
                image->pixels[(area.y + i / area.width) * image->width + area.x + i % area.width] >>
                    shift &
                0xFF;
        }
        mean |= (uint32_t)(sum / (uint64_t)(area.width * area.height)) << shift;
    }
    return mean;
}

/* Resizes it to powers of two. False when out of memory. */
static bool add_resized(Scene *scene, const PngImage *image, Arena *arena, int32_t *index)
{
    int32_t width = picture_size(image->width);
    int32_t height = picture_size(image->height);
    uint32_t *texels = ARENA_NEW(arena, uint32_t, (size_t)(width * height));
    if (!texels) {
        return false;
    }
    for (int32_t i = 0; i < width * height; i++) {
        Rect area = {(int32_t)((int64_t)(i % width) * image->width / width),
                     (int32_t)((int64_t)(i / width) * image->height / height),
                     int_max(image->width / width, 1), int_max(image->height / height, 1)};
        texels[i] = mean_over(image, area);
    }
    *index = romp_builder_picture(&scene->builder, width, height, texels);
    return !scene->builder.tables.pictures.failed;
}

static bool add_picture(Scene *scene, const struct aiTexture *texture, int32_t *index, Error *error)
{
    /* Assimp gives an undecoded file a height of 0, and its size in bytes as the width. */
    Bytes file = {(const uint8_t *)texture->pcData, texture->mHeight == 0 ? texture->mWidth : 0};
    Arena arena = {0};
    PngImage image;
    bool done = false;
    if (jpeg_is_file(file)) {
        done = jpeg_decode(file, &arena, &image, error);
    } else {
        done = png_decode(file, &arena, &image, error);
    }
    if (done && !add_resized(scene, &image, &arena, index)) {
        done = error_fail(error, "out of memory");
    }
    arena_free(&arena);
    return done;
}

static const char *text_of(const struct aiMaterial *from, const char *key, unsigned type,
                           unsigned index, struct aiString *text)
{
    return aiGetMaterialString(from, key, type, index, text) == aiReturn_SUCCESS ? text->data : "";
}

/* `pictures` has one for each of the scene's textures, or NONE until it is needed. */
static bool read_material(Scene *scene, const struct aiMaterial *from, int32_t *pictures,
                          SceneMaterial *made, Error *error)
{
    struct aiColor4D base = {1, 1, 1, 1};
    struct aiColor4D glow = {0, 0, 0, 1};
    struct aiString text;
    int shading = 0;
    MeshMaterial material = {.texture = MESH_UNTEXTURED};
    aiGetMaterialColor(from, AI_MATKEY_COLOR_DIFFUSE, &base);
    aiGetMaterialColor(from, AI_MATKEY_COLOR_EMISSIVE, &glow);
    aiGetMaterialIntegerArray(from, AI_MATKEY_TWOSIDED, &material.two_sided, NULL);
    aiGetMaterialIntegerArray(from, AI_MATKEY_SHADING_MODEL, &shading, NULL);
    material.two_sided = (material.two_sided & 0xFF) != 0;
    if (strcmp(text_of(from, AI_MATKEY_GLTF_ALPHAMODE, &text), "BLEND") == 0) {
        material.blend = MESH_BLEND_MIX;
        material.opacity = int_clamp(whole_of(base.a * (double)OPAQUE), 0, OPAQUE);
    }
    bool emits = glow.r + glow.g + glow.b > 0;
    *made = (SceneMaterial){
        .facet_flags =
            emits || shading == aiShadingMode_NoShading || material.blend ? FACET_GLOWS : 0,
        .tint = emits ? (Point){glow.r, glow.g, glow.b} : (Point){base.r, base.g, base.b}};
    /* Assimp names an embedded texture "*" and its number. */
    int32_t number = 0;
    const char *name = text_of(from, AI_MATKEY_TEXTURE_DIFFUSE(0), &text);
    if (name[0] == '*' &&
        text_parse_int(name + 1, 0, (int32_t)scene->scene->mNumTextures - 1, &number)) {
        if (pictures[number] == NONE &&
            !add_picture(scene, scene->scene->mTextures[number], &pictures[number], error)) {
            return error_fail_in(error, "material '%s': its texture",
                                 text_of(from, AI_MATKEY_NAME, &text));
        }
        const Picture *picture = &scene->builder.tables.pictures.items[pictures[number]];
        material.texture = pictures[number];
        made->texture_width = picture->width;
        made->texture_height = picture->height;
    }
    made->material = romp_builder_material(&scene->builder, material);
    return true;
}

bool romp_scene_read_materials(Scene *scene, Error *error)
{
    const struct aiScene *from = scene->scene;
    int32_t *pictures = ARENA_NEW(&scene->arena, int32_t, from->mNumTextures + 1);
    scene->materials = ARENA_NEW(&scene->arena, SceneMaterial, from->mNumMaterials + 1);
    bool done = (pictures && scene->materials) || error_fail(error, "out of memory");
    for (unsigned i = 0; done && i < from->mNumTextures; i++) {
        pictures[i] = NONE;
    }
    for (unsigned i = 0; done && i < from->mNumMaterials; i++) {
        done = read_material(scene, from->mMaterials[i], pictures, &scene->materials[i], error);
    }
    return done;
}
