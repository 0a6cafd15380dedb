/* Faces, and the pictures that they take from the PlayStation's video memory. */
#include "games/romp/formats/disc/importer.h"

#include <stdlib.h>

enum {
    MEMORY_WIDTH = 1024,
    IMAGES_TOP = 256,
    LEVEL_IMAGE_WORDS = 576,
    CHARACTER_IMAGE_WORDS = 384
};
enum { PAGE_TEXELS = 256, FACES_MAX = 1 << 18, TEXELS_MAX = 1 << 24 };
enum { PAGE_PLACE_AND_DEPTH = 0x19F };

/* Where each corner's u is in a texture entry; its v follows. */
static const uint8_t corner_offsets[4] = {0, 4, 8, 10};

static uint16_t word_at(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

/* NONE if there are too many. */
static int32_t note_region(Importer *importer, const DiscFace *face)
{
    const uint8_t *entry = face->texture_entry;
    TextureRegion wanted = {
        word_at(entry + 6) & PAGE_PLACE_AND_DEPTH, word_at(entry + 2), UINT8_MAX, UINT8_MAX, 0, 0};
    int32_t index = importer->region_count - 1;
    while (index >= 0 && (importer->regions[index].page != wanted.page ||
                          importer->regions[index].palette != wanted.palette)) {
        index--;
    }
    if (index < 0 && importer->region_count < TEXTURE_REGIONS_MAX) {
        index = importer->region_count++;
        importer->regions[index] = wanted;
    }
    for (int32_t i = 0; index >= 0 && i < face->corner_count; i++) {
        TextureRegion *region = &importer->regions[index];
        const uint8_t *place = entry + corner_offsets[i];
        region->low_u = (uint8_t)int_min(region->low_u, place[0]);
        region->high_u = (uint8_t)int_max(region->high_u, place[0]);
        region->low_v = (uint8_t)int_min(region->low_v, place[1]);
        region->high_v = (uint8_t)int_max(region->high_v, place[1]);
    }
    return index;
}

static MeshMaterial material_of(const DiscFace *face, int32_t picture)
{
    static const MeshMaterial blends[] = {{0, MESH_BLEND_MIX, OPAQUE / 2, false},
                                          {0, MESH_BLEND_ADD, OPAQUE, false},
                                          {0, MESH_BLEND_SUBTRACT, OPAQUE, false},
                                          {0, MESH_BLEND_ADD, OPAQUE / 4, false}};
    int32_t mode =
        face->texture_entry ? word_at(face->texture_entry + 6) >> 5 & 3 : face->blend_mode;
    MeshMaterial material = face->is_blended ? blends[mode] : (MeshMaterial){0};
    material.texture = picture;
    material.two_sided = face->is_two_sided;
    return material;
}

bool romp_import_face(Importer *importer, const Mesh *mesh, const DiscFace *face)
{
    RompLevelBuilder *builder = &importer->builder;
    int32_t picture = face->texture_entry ? note_region(importer, face) : MESH_UNTEXTURED;
    if ((face->texture_entry && picture == NONE) || BUILDER_COUNT(builder, faces) > FACES_MAX) {
        return false;
    }
    int32_t first = BUILDER_COUNT(builder, vertices) - mesh->first_vertex;
    for (int32_t i = 0; i < face->corner_count; i++) {
        MeshVertex vertex = {face->corners[i].x, face->corners[i].y, face->corners[i].z,
                             .colour = face->colours[i]};
        if (face->texture_entry) {
            vertex.u = face->texture_entry[corner_offsets[i]] * MESH_UV_ONE + MESH_UV_ONE / 2;
            vertex.v = face->texture_entry[corner_offsets[i] + 1] * MESH_UV_ONE + MESH_UV_ONE / 2;
        }
        BUILDER_ADD(builder, vertices, vertex);
    }
    int32_t material = romp_builder_material(builder, material_of(face, picture));
    const MeshFace halves[] = {{{first, first + 1, first + 2}, material},
                               {{first + 1, first + 3, first + 2}, material}};
    for (int32_t i = 0; i < face->corner_count - 2; i++) {
        BUILDER_ADD(builder, faces, halves[i]);
    }
    return true;
}

/* Zero wherever neither image lies. */
static uint32_t memory_word(const Importer *importer, uint32_t x, uint32_t y)
{
    bool is_level = x < LEVEL_IMAGE_WORDS;
    uint32_t width = is_level ? LEVEL_IMAGE_WORDS : CHARACTER_IMAGE_WORDS;
    uint32_t column = is_level ? x : x - LEVEL_IMAGE_WORDS;
    Bytes image = importer->files[is_level ? DISC_TEXTURES : DISC_CHARACTER_TEXTURES];
    size_t at = 2 * ((size_t)(y - IMAGES_TOP) * width + column);
    return y >= IMAGES_TOP && column < width && at + 1 < image.size ? word_at(image.data + at) : 0;
}

static uint32_t texel_of(const Importer *importer, const TextureRegion *region, uint32_t u,
                         uint32_t v)
{
    uint32_t depth = region->page >> 7 & 3;
    uint32_t bits = depth < 2 ? 4U << depth : 16;
    uint32_t x = (region->page & 0xFU) * 64 + u * bits / 16;
    uint32_t word =
        memory_word(importer, x % MEMORY_WIDTH, (region->page >> 4 & 1U) * PAGE_TEXELS + v);
    if (depth < 2) {
        uint32_t index = word >> (u * bits % 16) & ((1U << bits) - 1);
        word = memory_word(importer, (region->palette & 0x3FU) * 16 + index,
                           region->palette >> 6 & 0x1FF);
    }
    uint32_t colour = (word & 0x1F) << 19 | (word >> 5 & 0x1F) << 11 | (word >> 10 & 0x1F) << 3;
    return word == 0 ? 0 : 0xFF000000 | colour | (colour >> 5 & 0x070707);
}

/* With a texel to spare on each side, for blending at the edge. */
static int32_t picture_size(int32_t low, int32_t high)
{
    int32_t size = 4;
    while (size < high - low + 3 && size < PAGE_TEXELS) {
        size *= 2;
    }
    return size;
}

/* The place in the page that a picture shows at `at`. Pictures repeat, so faces keep their own. */
static uint32_t place_shown(int32_t at, int32_t low, int32_t high, int32_t size)
{
    int32_t first = low - (size - (high - low + 1)) / 2;
    return (uint32_t)int_clamp(first + int_wrap(at - first, size), low, high);
}

bool romp_import_pictures(Importer *importer)
{
    uint32_t *texels = malloc(sizeof *texels * PAGE_TEXELS * PAGE_TEXELS);
    bool fits = texels != NULL;
    for (const TextureRegion *s = importer->regions;
         fits && s < importer->regions + importer->region_count; s++) {
        int32_t width = picture_size(s->low_u, s->high_u);
        int32_t height = picture_size(s->low_v, s->high_v);
        for (int32_t i = 0; i < width * height; i++) {
            texels[i] = texel_of(importer, s, place_shown(i % width, s->low_u, s->high_u, width),
                                 place_shown(i / width, s->low_v, s->high_v, height));
        }
        romp_builder_picture(&importer->builder, width, height, texels);
        fits = BUILDER_COUNT(&importer->builder, texels) <= TEXELS_MAX;
    }
    free(texels);
    return fits;
}
