/* textures.c: a material's textures as pictures of the level. */
#include "base/text.h"
#include "codecs/jpeg.h"
#include "games/romp/tools/gltf/materials.h"

enum { PICTURE_MAX_SIZE = 512, SAMPLER_CLAMP = 33071, SAMPLER_MIRROR = 33648, KEY_BYTES = 256 };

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
        for (int32_t y = area.y; y < area.y + area.height; y++) {
            for (int32_t x = area.x; x < area.x + area.width; x++) {
                sum += image->pixels[y * image->width + x] >> shift & 0xFF;
            }
        }
        mean |= (uint32_t)(sum / (uint64_t)(area.width * area.height)) << shift;
    }
    return mean;
}

/* As colour and alpha, such that mixing it over a face shows this light in the dark. */
static uint32_t glow_texel(Colour light)
{
    uint32_t red = light >> 16;
    uint32_t green = light >> 8 & 0xFF;
    uint32_t blue = light & 0xFF;
    uint32_t most = (uint32_t)int_max((int32_t)red, int_max((int32_t)green, (int32_t)blue));
    if (most == 0) {
        return 0;
    }
    return most << 24 | COLOUR_RGB(red * 255 / most, green * 255 / most, blue * 255 / most);
}

/* Adds the texel's light to `total`. */
static uint32_t follow_recipe(const TexelRecipe *recipe, uint32_t texel, Point *total)
{
    Point light = romp_linear_of_colour(texel);
    light =
        (Point){light.x * recipe->factor.x, light.y * recipe->factor.y, light.z * recipe->factor.z};
    light = romp_light_added(light, recipe->emitted);
    *total = point_add(*total, light);
    Colour colour = romp_colour_of_linear(light);
    switch (recipe->alpha) {
    case ALPHA_CUTS:
        return (texel >> 24) / 255.0 >= recipe->cutoff ? colour | ARGB_OPAQUE : colour;
    case ALPHA_KEPT:
        return colour | (texel & ARGB_OPAQUE);
    case ALPHA_IS_BRIGHTNESS:
        return glow_texel(colour);
    default:
        return colour | ARGB_OPAQUE;
    }
}

static int32_t folded(int32_t place, int32_t size)
{
    return place < size ? place : 2 * size - 1 - place;
}

/* Resizes it to powers of two. A mirrored picture has its reflection beside it. */
static bool add_resized(const PngImage *image, const TexelRecipe *recipe, RompLevelBuilder *builder,
                        Arena *arena, TextureUse *use, TexelFacts *facts)
{
    int32_t across = picture_size(image->width);
    int32_t down = picture_size(image->height);
    int32_t width = use->wrap[0] == WRAP_MIRROR ? 2 * across : across;
    int32_t height = use->wrap[1] == WRAP_MIRROR ? 2 * down : down;
    uint32_t *texels = ARENA_NEW(arena, uint32_t, (size_t)(width * height));
    if (!texels) {
        return false;
    }
    Point total = {0, 0, 0};
    for (int32_t i = 0; i < width * height; i++) {
        Rect area = {(int32_t)((int64_t)folded(i % width, across) * image->width / across),
                     (int32_t)((int64_t)folded(i / width, down) * image->height / down),
                     int_max(image->width / across, 1), int_max(image->height / down, 1)};
        texels[i] = follow_recipe(recipe, mean_over(image, area), &total);
        facts->has_partial_alpha |= texels[i] >> 24 != 0 && texels[i] < ARGB_OPAQUE;
    }
    facts->own_light = romp_own_light(point_scale(total, 1.0 / (width * height)), recipe->emitted);
    use->picture = romp_builder_picture(builder, width, height, texels);
    return !builder->tables.pictures.failed;
}

static bool add_picture(Bytes file, const TexelRecipe *recipe, RompLevelBuilder *builder,
                        TextureUse *use, TexelFacts *facts, Error *error)
{
    Arena arena = {0};
    PngImage image;
    bool done = false;
    if (jpeg_is_file(file)) {
        done = jpeg_decode(file, &arena, &image, error);
    } else if (png_has_signature(file)) {
        done = png_decode(file, &arena, &image, error);
    } else {
        error_set(error, "it is neither a PNG nor a JPEG");
    }
    if (done && !add_resized(&image, recipe, builder, &arena, use, facts)) {
        done = error_fail(error, "the scene's textures are more than a level can hold");
    }
    arena_free(&arena);
    return done;
}

static Wrap wrap_of(const json_t *sampler, const char *key)
{
    switch (json_integer_value(json_object_get(sampler, key))) {
    case SAMPLER_CLAMP:
        return WRAP_CLAMP;
    case SAMPLER_MIRROR:
        return WRAP_MIRROR;
    default:
        return WRAP_REPEAT;
    }
}

/* Coordinates are scaled, then turned, and then moved. */
static bool read_mapping(const json_t *info, const Picture *picture, TextureUse *use, Error *error)
{
    const json_t *transform = gltf_extension(info, "KHR_texture_transform");
    double offset[2] = {0, 0};
    double scale[2] = {1, 1};
    double turn = gltf_number(transform, "rotation", 0);
    gltf_numbers(transform, "offset", offset, 2);
    gltf_numbers(transform, "scale", scale, 2);
    const Point rows[2] = {{scale[0] * cos(turn), scale[1] * sin(turn), offset[0]},
                           {-scale[0] * sin(turn), scale[1] * cos(turn), offset[1]}};
    const int32_t sizes[2] = {picture->width, picture->height};
    for (int axis = 0; axis < 2; axis++) {
        use->size[axis] = use->wrap[axis] == WRAP_MIRROR ? sizes[axis] / 2 : sizes[axis];
        use->to_texel[axis] = point_scale(rows[axis], use->size[axis]);
    }
    return json_get_int(info, "texCoord", 0, UINT8_MAX, &use->set, error) &&
           json_get_int(transform, "texCoord", 0, UINT8_MAX, &use->set, error);
}

bool romp_texture_read(GltfFile *file, const json_t *info, const TexelRecipe *recipe,
                       RompLevelBuilder *builder, json_t *made, TextureUse *use, TexelFacts *facts,
                       Error *error)
{
    *use = (TextureUse){.picture = MESH_UNTEXTURED};
    *facts = (TexelFacts){0};
    if (!info) {
        return true;
    }
    const json_t *texture = gltf_item(file, "textures", json_object_get(info, "index"));
    const json_t *source = json_object_get(texture, "source");
    const json_t *image = gltf_item(file, "images", source);
    const json_t *sampler = gltf_item(file, "samplers", json_object_get(texture, "sampler"));
    if (!image) {
        return error_fail(error, "it has no PNG or JPEG image");
    }
    use->wrap[0] = wrap_of(sampler, "wrapS");
    use->wrap[1] = wrap_of(sampler, "wrapT");
    char key[KEY_BYTES];
    text_format(key, sizeof key, "%d %d %d %d %g %g %g %g %g %g %g",
                (int)json_integer_value(source), use->wrap[0] == WRAP_MIRROR,
                use->wrap[1] == WRAP_MIRROR, (int)recipe->alpha, recipe->cutoff, recipe->factor.x,
                recipe->factor.y, recipe->factor.z, recipe->emitted.x, recipe->emitted.y,
                recipe->emitted.z);
    int is_partial = 0;
    Bytes bytes;
    if (json_unpack(json_object_get(made, key), "[ibf]", &use->picture, &is_partial,
                    &facts->own_light) == 0) {
        facts->has_partial_alpha = is_partial != 0;
    } else if (gltf_image_bytes(file, image, &bytes, error) &&
               add_picture(bytes, recipe, builder, use, facts, error)) {
        json_object_set_new(
            made, key,
            json_pack("[ibf]", use->picture, facts->has_partial_alpha, facts->own_light));
    } else {
        return false;
    }
    return read_mapping(info, &builder->tables.pictures.items[use->picture], use, error);
}
