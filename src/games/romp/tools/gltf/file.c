#include "games/romp/tools/gltf/file.h"

#include "base/reader.h"
#include "base/text.h"
#include "codecs/base64.h"
#include "codecs/output_folder.h"

#include <stdlib.h>
#include <string.h>

enum { BINARY_HEADER_BYTES = 12 };

/* Of the files that a scene names, together. It can name one large file many times over. */
#define MAX_SEPARATE_BYTES (512 * MIB)

json_t *gltf_item(const GltfFile *file, const char *list, const json_t *index)
{
    const json_t *items = json_object_get(file->description, list);
    return json_is_integer(index) ? json_array_get(items, (size_t)json_integer_value(index)) : NULL;
}

json_t *gltf_extension(const json_t *object, const char *name)
{
    return json_object_get(json_object_get(object, "extensions"), name);
}

double gltf_number(const json_t *object, const char *key, double otherwise)
{
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : otherwise;
}

void gltf_numbers(const json_t *object, const char *key, double *numbers, size_t count)
{
    const json_t *list = json_object_get(object, key);
    for (size_t i = 0; i < count && i < json_array_size(list); i++) {
        numbers[i] = json_number_value(json_array_get(list, i));
    }
}

bool gltf_view_bytes(const GltfFile *file, const json_t *index, Bytes *bytes, Error *error)
{
    const json_t *view = gltf_item(file, "bufferViews", index);
    const json_t *buffer = json_object_get(view, "buffer");
    int32_t offset = 0;
    int32_t size = 0;
    if (!gltf_item(file, "buffers", buffer)) {
        return error_fail(error, "damaged: a buffer view or its buffer is missing");
    }
    if (!json_get_int(view, "byteOffset", 0, INT32_MAX, &offset, error) ||
        !json_get_int(view, "byteLength", 0, INT32_MAX, &size, error)) {
        return false;
    }
    Reader r = reader_at(file->buffers[json_integer_value(buffer)], (size_t)offset);
    *bytes = reader_bytes(&r, (size_t)size);
    return !r.failed || error_fail(error, "cut short: a buffer view ends past its buffer");
}

/* A URI writes a space in a file's name as %20. */
static void unescape_uri(const char *uri, Writer *name)
{
    for (; *uri; uri++) {
        if (*uri == '%' && strspn(uri + 1, "0123456789abcdefABCDEF") >= 2) {
            writer_u8(name, (uint8_t)strtoul((char[]){uri[1], uri[2], '\0'}, NULL, 16));
            uri += 2;
        } else {
            writer_u8(name, (uint8_t)*uri);
        }
    }
    writer_u8(name, 0);
}

/* A name inside the scene may choose only among the files in its folder and below. */
static bool read_separate(GltfFile *file, const char *name, Bytes *bytes, Error *error)
{
    char folder[PATH_MAX_BYTES];
    FoundFile found;
    if (!path_stays_inside(name)) {
        return error_fail(
            error, "it needs '%s', which is outside its folder; export it as one .glb", name);
    }
    path_folder(folder, file->path);
    if (!file_read_inside(folder, name, &file->arena, &found, error)) {
        return false;
    }
    *bytes = found.bytes;
    file->separate_bytes += bytes->size;
    return file->separate_bytes <= MAX_SEPARATE_BYTES ||
           error_fail(error, "its files come to more than %zu MiB", MAX_SEPARATE_BYTES / MIB);
}

static bool read_uri(GltfFile *file, const char *uri, Bytes *bytes, Error *error)
{
    Writer decoded = {0};
    bool done = false;
    if (strncmp(uri, "data:", strlen("data:")) == 0) {
        const char *start = strstr(uri, ";base64,");
        done = (start && base64_decode(start + strlen(";base64,"), &decoded)) ||
               error_fail(error, "damaged: embedded data is not base64");
        *bytes = (Bytes){
            arena_copy(&file->arena, decoded.data ? decoded.data : (uint8_t *)"", decoded.size),
            decoded.size};
        decoded.failed |= !bytes->data;
    } else {
        unescape_uri(uri, &decoded);
        done = !decoded.failed && read_separate(file, (const char *)decoded.data, bytes, error);
    }
    if (decoded.failed) {
        done = error_fail(error, "out of memory");
    }
    writer_free(&decoded);
    return done;
}

bool gltf_image_bytes(GltfFile *file, const json_t *image, Bytes *bytes, Error *error)
{
    const char *uri = json_get_text(image, "uri", NULL);
    if (uri) {
        return read_uri(file, uri, bytes, error);
    }
    return gltf_view_bytes(file, json_object_get(image, "bufferView"), bytes, error);
}

/* `chunk` is the buffer that a .glb has inside it. */
static bool read_buffers(GltfFile *file, Bytes chunk, Error *error)
{
    const json_t *buffers = json_object_get(file->description, "buffers");
    file->buffers = ARENA_NEW(&file->arena, Bytes, json_array_size(buffers));
    if (!file->buffers) {
        return error_fail(error, "out of memory");
    }
    for (size_t i = 0; i < json_array_size(buffers); i++) {
        const char *uri = json_get_text(json_array_get(buffers, i), "uri", NULL);
        if (uri && !read_uri(file, uri, &file->buffers[i], error)) {
            return false;
        }
        if (!uri && i == 0) {
            file->buffers[i] = chunk;
        }
    }
    return true;
}

static bool is_among(const char *name, const char *const *names)
{
    while (*names && strcmp(*names, name) != 0) {
        names++;
    }
    return *names != NULL;
}

static bool check_extensions(const GltfFile *file, Error *error)
{
    static const char *const known[] = {"KHR_draco_mesh_compression",
                                        "KHR_materials_emissive_strength",
                                        "KHR_materials_pbrSpecularGlossiness",
                                        "KHR_materials_unlit",
                                        "KHR_mesh_quantization",
                                        "KHR_texture_transform",
                                        NULL};
    const json_t *required = json_object_get(file->description, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));
        /* Blender calls its lamps required, but a level has its own sun. */
        if (name && !is_among(name, known) && strcmp(name, "KHR_lights_punctual") != 0) {
            return error_fail(error,
                              "it requires the extension %s, which Warren does not read; export "
                              "it without that",
                              name);
        }
    }
    const json_t *used = json_object_get(file->description, "extensionsUsed");
    for (size_t i = 0; i < json_array_size(used); i++) {
        const char *name = json_string_value(json_array_get(used, i));
        if (name && !is_among(name, known)) {
            warn_user(file->warnings, "%s: what it does with the extension %s is left out",
                      file->path, name);
        }
    }
    return true;
}

static const char *node_name(const json_t *nodes, size_t index)
{
    return json_get_text(json_array_get(nodes, index), "name", "");
}

/* `parents` count from 1, and a root's is 0. */
static bool adopt(const GltfFile *file, const json_t *children, size_t parent, size_t *parents,
                  Error *error)
{
    for (size_t i = 0; i < json_array_size(children); i++) {
        const json_t *index = json_array_get(children, i);
        const json_t *child = gltf_item(file, "nodes", index);
        if (!child) {
            return error_fail(error, "damaged: it lists a node that it does not have");
        }
        size_t number = (size_t)json_integer_value(index);
        if (parents[number] != 0) {
            return error_fail(error,
                              "node %zu, '%s', has more than one parent, which glTF does not allow",
                              number, json_get_text(child, "name", ""));
        }
        parents[number] = parent;
    }
    return true;
}

/* Nodes that share children would double in number at each step down. */
static bool check_nodes(GltfFile *file, Error *error)
{
    const json_t *nodes = json_object_get(file->description, "nodes");
    size_t count = json_array_size(nodes);
    size_t *parents = ARENA_NEW(&file->arena, size_t, count);
    if (!parents) {
        return error_fail(error, "out of memory");
    }
    for (size_t i = 0; i < count; i++) {
        if (!adopt(file, json_object_get(json_array_get(nodes, i), "children"), i + 1, parents,
                   error)) {
            return false;
        }
    }
    for (size_t i = 0; i < count; i++) {
        int depth = 1;
        for (size_t above = parents[i]; above != 0; above = parents[above - 1]) {
            if (above == i + 1) {
                return error_fail(error, "node %zu, '%s', is inside itself", i,
                                  node_name(nodes, i));
            }
            if (++depth >= GLTF_MAX_DEPTH) {
                return error_fail(error, "node %zu, '%s', is more than %d nodes deep", i,
                                  node_name(nodes, i), GLTF_MAX_DEPTH);
            }
        }
    }
    const json_t *scene =
        json_array_get(json_object_get(file->description, "scenes"),
                       (size_t)json_integer_value(json_object_get(file->description, "scene")));
    if (!scene) {
        return error_fail(error, "it has no scene");
    }
    return adopt(file, json_object_get(scene, "nodes"), count + 1, parents, error);
}

/* Leaves the description of a .glb in `bytes`, and its buffer in `chunk`. */
static bool split_binary(Bytes *bytes, Bytes *chunk)
{
    Reader in = reader_at(*bytes, BINARY_HEADER_BYTES);
    uint32_t size = reader_u32le(&in);
    bool is_json = reader_match(&in, "JSON", 4);
    *bytes = reader_bytes(&in, size);
    if (reader_remaining(&in) > 0) {
        size = reader_u32le(&in);
        reader_skip(&in, sizeof "BIN");
        *chunk = reader_bytes(&in, size);
    }
    return is_json && !in.failed;
}

static bool check_version(const GltfFile *file, Error *error)
{
    const json_t *asset = json_object_get(file->description, "asset");
    return json_get_text(asset, "version", "")[0] == '2' || error_fail(error, "not a glTF 2 scene");
}

bool gltf_file_read(GltfFile *file, Error *error)
{
    FoundFile found = {.path = file->path};
    Bytes chunk = {0};
    if (!file_read(file->path, FILE_MAX_BYTES, &file->arena, &found.bytes, error)) {
        return false;
    }
    Reader in = reader_open(found.bytes);
    if (reader_match(&in, "glTF", 4) && !split_binary(&found.bytes, &chunk)) {
        return error_fail(error, "%s: cut short or damaged", file->path);
    }
    file->description = json_parse_file(&found, error);
    if (!file->description) {
        return false;
    }
    return (check_version(file, error) && check_extensions(file, error) &&
            check_nodes(file, error) && read_buffers(file, chunk, error)) ||
           error_fail_in(error, "%s", file->path);
}

void gltf_file_free(GltfFile *file)
{
    json_decref(file->description);
    arena_free(&file->arena);
}
