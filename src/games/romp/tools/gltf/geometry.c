/* geometry.c: the part of a scene that Assimp reads, in the one form that it reads rightly.
 *
 * Assimp takes whole-number coordinates for floats, opens whatever file a scene names, and numbers
 * nodes and materials as it meets them. So it gets a .glb with one buffer, and numbers for names.
 */
#include "games/romp/tools/gltf/file.h"

#include "base/reader.h"

#include <string.h>

enum { TYPE_BYTE = 5120, TYPE_UBYTE, TYPE_SHORT, TYPE_USHORT, TYPE_FLOAT = 5126 };
/* Values that all of the meshes have together. A triangle's corner has an index and a few more. */
enum { MAX_VALUES = 3 * 8 * GLTF_MAX_TRIANGLES };

typedef struct {
    const GltfFile *file;
    json_t *views;
    Writer buffer;
    double value_count;
    Error *error;
} Geometry;

static void pad(Writer *out, uint8_t filler)
{
    while (out->size % 4 != 0 && !out->failed) {
        writer_u8(out, filler);
    }
}

/* Joins the buffers, and moves every view to its place in the one. */
static bool join_buffers(Geometry *g)
{
    const json_t *buffers = json_object_get(g->file->description, "buffers");
    json_t *starts = json_array();
    for (size_t i = 0; i < json_array_size(buffers); i++) {
        json_array_append_new(starts, json_integer((json_int_t)g->buffer.size));
        writer_put(&g->buffer, g->file->buffers[i].data, g->file->buffers[i].size);
        pad(&g->buffer, 0);
    }
    bool done = true;
    for (size_t i = 0; done && i < json_array_size(g->views); i++) {
        json_t *view = json_array_get(g->views, i);
        json_t *index = json_integer((json_int_t)i);
        Bytes bytes;
        done = gltf_view_bytes(g->file, index, &bytes, g->error);
        json_decref(index);
        size_t buffer = (size_t)json_integer_value(json_object_get(view, "buffer"));
        json_int_t offset = json_integer_value(json_array_get(starts, buffer)) +
                            json_integer_value(json_object_get(view, "byteOffset"));
        json_object_update_new(view, json_pack("{si sI}", "buffer", 0, "byteOffset", offset));
    }
    json_decref(starts);
    return done;
}

static float read_whole_number(Reader *r, int type, bool is_normalised)
{
    bool is_short = type >= TYPE_SHORT;
    bool is_signed = type == TYPE_BYTE || type == TYPE_SHORT;
    int32_t range = is_short ? 1 << 16 : 1 << 8;
    int32_t value = is_short ? reader_u16le(r) : reader_u8(r);
    if (is_signed && value >= range / 2) {
        value -= range;
    }
    int32_t most = (is_signed ? range / 2 : range) - 1;
    return is_normalised ? fmaxf((float)value / (float)most, -1) : (float)value;
}

/* Gives the accessor a new view, of floats. `width` is how many numbers make one of its values. */
static bool widen(Geometry *g, json_t *accessor, size_t width)
{
    int type = (int)json_integer_value(json_object_get(accessor, "componentType"));
    const json_t *view = json_object_get(accessor, "bufferView");
    if (type == TYPE_FLOAT) {
        return true;
    }
    if (type < TYPE_BYTE || type > TYPE_USHORT || json_object_get(accessor, "sparse")) {
        return error_fail(g->error,
                          "a mesh's numbers are stored in a way that Warren does not read");
    }
    Bytes bytes;
    int32_t offset = 0;
    int32_t stride = (int32_t)width * (type >= TYPE_SHORT ? 2 : 1);
    if (!gltf_view_bytes(g->file, view, &bytes, g->error) ||
        !json_get_int(accessor, "byteOffset", 0, INT32_MAX, &offset, g->error) ||
        !json_get_int(gltf_item(g->file, "bufferViews", view), "byteStride", 1, UINT8_MAX, &stride,
                      g->error)) {
        return false;
    }
    size_t start = g->buffer.size;
    size_t count = (size_t)json_integer_value(json_object_get(accessor, "count"));
    bool is_normalised = json_is_true(json_object_get(accessor, "normalized"));
    for (size_t i = 0; i < count; i++) {
        Reader r = reader_at(bytes, (size_t)offset + i * (size_t)stride);
        for (size_t part = 0; part < width; part++) {
            float value = read_whole_number(&r, type, is_normalised);
            writer_put(&g->buffer, &value, sizeof value);
        }
        if (r.failed) {
            return error_fail(g->error, "cut short: a mesh ends past its buffer view");
        }
    }
    json_object_update_new(
        accessor, json_pack("{sI si si sb}", "bufferView", (json_int_t)json_array_size(g->views),
                            "byteOffset", 0, "componentType", TYPE_FLOAT, "normalized", false));
    json_array_append_new(g->views,
                          json_pack("{si sI sI}", "buffer", 0, "byteOffset", (json_int_t)start,
                                    "byteLength", (json_int_t)(g->buffer.size - start)));
    return true;
}

/* Assimp makes room for as many values as an accessor claims, for each primitive that uses it. */
static bool count_values(Geometry *g, const json_t *accessor)
{
    double count = gltf_number(accessor, "count", 0);
    g->value_count += fabs(count);
    return g->value_count <= MAX_VALUES ||
           error_fail(g->error, "its meshes have far more than %d triangles", GLTF_MAX_TRIANGLES);
}

static size_t width_of_attribute(const char *name)
{
    if (strcmp(name, "POSITION") == 0 || strcmp(name, "NORMAL") == 0) {
        return 3;
    }
    return strncmp(name, "TEXCOORD_", strlen("TEXCOORD_")) == 0 ? 2 : 0;
}

static bool prepare_primitive(Geometry *g, json_t *primitive, const json_t *accessors)
{
    bool is_compressed = gltf_extension(primitive, "KHR_draco_mesh_compression") != NULL;
    json_object_del(primitive, "targets");
    const char *name = NULL;
    json_t *index = NULL;
    json_object_foreach(json_object_get(primitive, "attributes"), name, index)
    {
        json_t *accessor = json_array_get(accessors, (size_t)json_integer_value(index));
        size_t width = width_of_attribute(name);
        if (!count_values(g, accessor) ||
            (accessor && width > 0 && !is_compressed && !widen(g, accessor, width))) {
            return false;
        }
    }
    return count_values(g, gltf_item(g->file, "accessors", json_object_get(primitive, "indices")));
}

static bool prepare_meshes(Geometry *g, const json_t *meshes, const json_t *accessors)
{
    for (size_t i = 0; i < json_array_size(meshes); i++) {
        json_t *mesh = json_array_get(meshes, i);
        const json_t *primitives = json_object_get(mesh, "primitives");
        json_object_del(mesh, "extras");
        for (size_t j = 0; j < json_array_size(primitives); j++) {
            if (!prepare_primitive(g, json_array_get(primitives, j), accessors)) {
                return error_fail_in(g->error, "mesh '%s'", json_get_text(mesh, "name", ""));
            }
        }
    }
    return true;
}

/* Copies of the list's items with only these members, each named by its number. */
static json_t *numbered(const json_t *list, const char *const *kept)
{
    json_t *copies = json_array();
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *copy = json_pack("{so}", "name", json_sprintf("%zu", i));
        for (const char *const *key = kept; *key; key++) {
            json_t *value = json_object_get(json_array_get(list, i), *key);
            if (value) {
                json_object_set(copy, *key, value);
            }
        }
        json_array_append_new(copies, copy);
    }
    return copies;
}

static void write_chunk(const char tag[4], Writer *content, uint8_t filler, Writer *out)
{
    pad(content, filler);
    writer_u32le(out, (uint32_t)content->size);
    writer_put(out, tag, 4);
    writer_put(out, content->data, content->size);
    out->failed |= content->failed;
    writer_free(content);
}

bool gltf_write_geometry(const GltfFile *file, Writer *out, Error *error)
{
    static const char *const of_node[] = {"children", "mesh",  "matrix", "translation",
                                          "rotation", "scale", NULL};
    static const char *const of_material[] = {NULL};
    const json_t *whole = file->description;
    json_t *meshes = json_deep_copy(json_object_get(whole, "meshes"));
    json_t *accessors = json_deep_copy(json_object_get(whole, "accessors"));
    Geometry g = {file, json_deep_copy(json_object_get(whole, "bufferViews")), .error = error};
    bool done = join_buffers(&g) && prepare_meshes(&g, meshes, accessors);
    const json_t *scene =
        json_array_get(json_object_get(whole, "scenes"),
                       (size_t)json_integer_value(json_object_get(whole, "scene")));
    Writer text = {0};
    json_write(json_pack("{s{ss} si s[{sO*}] so so so* so* so* s[{sI}] sO*}", "asset", "version",
                         "2.0", "scene", 0, "scenes", "nodes", json_object_get(scene, "nodes"),
                         "nodes", numbered(json_object_get(whole, "nodes"), of_node), "materials",
                         numbered(json_object_get(whole, "materials"), of_material), "meshes",
                         meshes, "accessors", accessors, "bufferViews", g.views, "buffers",
                         "byteLength", (json_int_t)g.buffer.size, "extensionsUsed",
                         json_object_get(whole, "extensionsUsed")),
               &text);
    writer_put(out, "glTF", 4);
    writer_u32le(out, 2);
    size_t size_at = out->size;
    writer_u32le(out, 0);
    write_chunk("JSON", &text, ' ', out);
    write_chunk("BIN", &g.buffer, 0, out);
    writer_patch_u32le(out, size_at, (uint32_t)out->size);
    return done && (!out->failed || error_fail(error, "out of memory"));
}
