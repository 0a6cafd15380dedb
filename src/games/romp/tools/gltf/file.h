/* file.h: a glTF file with all that it refers to, in memory.
 *
 * Errors do not name the scene, apart from those of gltf_file_read.
 */
#pragma once

#include "codecs/json.h"
#include "gfx/transform.h"

enum { GLTF_MAX_DEPTH = 64, GLTF_MAX_TRIANGLES = 400000 };

typedef struct {
    const char *path;
    const Warnings *warnings;
    json_t *description;
    Bytes *buffers; /* One for each in the description. */
    size_t separate_bytes;
    Arena arena;
} GltfFile;

/* Also makes sure that its nodes form trees, and that it needs no extension which Warren lacks. The
 * caller sets `path` and `warnings`, and calls gltf_file_free either way. */
bool gltf_file_read(GltfFile *file, Error *error);
void gltf_file_free(GltfFile *file);

/* The item of one of the description's lists, such as "meshes", whose number `index` is; or NULL.
 */
json_t *gltf_item(const GltfFile *file, const char *list, const json_t *index);
/* The object's data for that extension, or NULL. */
json_t *gltf_extension(const json_t *object, const char *name);
double gltf_number(const json_t *object, const char *key, double otherwise);
/* Leaves alone those of `numbers` that the member lacks. */
void gltf_numbers(const json_t *object, const char *key, double *numbers, size_t count);

/* The bytes of a buffer view, or of an image. They last as long as the file. */
bool gltf_view_bytes(const GltfFile *file, const json_t *index, Bytes *bytes, Error *error);
bool gltf_image_bytes(GltfFile *file, const json_t *image, Bytes *bytes, Error *error);

/* geometry.c: appends a .glb of only the nodes and their triangles, for Assimp. Each node and
 * material in it is named by its number, and each position, normal and coordinate is a float. */
bool gltf_write_geometry(const GltfFile *file, Writer *out, Error *error);
