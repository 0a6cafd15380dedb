/* The rooms: their boxes become zones, and their meshes scenery. Portals are passed over. */
#include "games/romp/formats/disc/importer.h"

enum { FIRST_BLOCK_BYTES = 56, PORTAL_BYTES = 48, THIRD_BLOCK_BYTES = 24, ROOM_BYTES = 112 };
enum { VERTEX_COUNT_AT = 0x14, VERTEX_BYTES = 12 };
enum { TRIANGLES = 0x60, QUADS = 0x61, END_OF_FACES = 0xFF, TWO_SIDED = 0x200 };

typedef struct {
    Bytes vertices, texture_entries;
    Vec centre;
} Source;

static Bytes read_block(Reader *in, size_t record_bytes)
{
    return reader_bytes(in, (uint64_t)reader_u32le(in) * record_bytes);
}

static bool read_face(Importer *importer, const Source *source, Reader *in, DiscFace *face)
{
    uint32_t numbers = reader_u32le(in);
    uint16_t texture = reader_u16le(in);
    face->is_two_sided = reader_u16le(in) & TWO_SIDED;
    Reader entry = reader_at(source->texture_entries, (size_t)texture * TEXTURE_ENTRY_BYTES);
    face->texture_entry = reader_take(&entry, TEXTURE_ENTRY_BYTES);
    importer->stats->highest_texture_used = int_max(importer->stats->highest_texture_used, texture);
    for (int32_t i = 0; i < face->corner_count; i++) {
        Reader vertex =
            reader_at(source->vertices, (size_t)(numbers >> 8 * i & 0xFF) * VERTEX_BYTES);
        face->corners[i] = vec_add(source->centre, read_short_vec(&vertex));
        reader_skip(&vertex, 2);
        face->colours[i] = read_colour(&vertex);
        in->failed |= vertex.failed;
    }
    return !in->failed && !entry.failed;
}

static bool import_mesh(Importer *importer, Source source, Bytes bytes)
{
    Reader in = reader_at(bytes, VERTEX_COUNT_AT);
    uint64_t vertex_count = reader_u32le(&in);
    Reader faces = reader_at(bytes, reader_u32le(&in));
    source.vertices = reader_bytes(&in, vertex_count * VERTEX_BYTES);
    Mesh mesh = romp_builder_begin_mesh(&importer->builder);
    mesh.is_scenery = true;
    for (uint16_t kind = reader_u16le(&faces); kind != END_OF_FACES; kind = reader_u16le(&faces)) {
        if (in.failed || (kind != TRIANGLES && kind != QUADS)) {
            return false;
        }
        for (uint16_t count = reader_u16le(&faces); count > 0; count--) {
            DiscFace face = {.corner_count = kind == QUADS ? 4 : 3};
            if (!read_face(importer, &source, &faces, &face) ||
                !romp_import_face(importer, &mesh, &face)) {
                return false;
            }
            if (kind == TRIANGLES) {
                importer->stats->room_triangles++;
            }
        }
    }
    romp_builder_end_mesh(&importer->builder, mesh);
    importer->stats->room_meshes++;
    return reader_remaining(&faces) == sizeof(uint16_t);
}

static bool import_room(Importer *importer, Bytes record, Bytes meshes, Bytes texture_entries)
{
    Reader in = reader_open(record);
    Source source = {.texture_entries = texture_entries, .centre = read_long_vec(&in)};
    Zone zone = {.kind = ZONE_ROOM};
    reader_skip(&in, 4);
    zone.box.low = read_long_vec(&in);
    reader_skip(&in, 4);
    zone.box.high = read_long_vec(&in);
    if (BUILDER_ADD(&importer->builder, zones, zone) == 0) {
        importer->stats->first_room_centre = source.centre;
        importer->stats->first_room_box = zone.box;
    }
    importer->stats->rooms++;
    Reader body = reader_open(meshes);
    Reader lengths = reader_open(read_block(&body, sizeof(uint32_t)));
    while (reader_remaining(&lengths) > 0) {
        if (!import_mesh(importer, source, reader_bytes(&body, reader_u32le(&lengths)))) {
            return false;
        }
    }
    return !in.failed && !body.failed;
}

bool romp_import_rooms(Importer *importer)
{
    Reader in = reader_open(importer->files[DISC_ROOMS]);
    read_block(&in, FIRST_BLOCK_BYTES);
    read_block(&in, PORTAL_BYTES);
    read_block(&in, THIRD_BLOCK_BYTES);
    Reader records = reader_open(read_block(&in, ROOM_BYTES));
    size_t count = records.size / ROOM_BYTES;
    size_t views_start = in.pos;
    for (size_t i = 0; i < count; i++) {
        reader_skip(&in, reader_u8(&in));
    }
    /* Padding to a multiple of four follows. If none is needed, there are four bytes of it. */
    reader_skip(&in, 4 - (in.pos - views_start) % 4);
    Reader sizes = reader_open(reader_bytes(&in, count * sizeof(uint32_t)));
    Reader meshes = in;
    for (Reader each = sizes; reader_remaining(&each) > 0;) {
        reader_skip(&in, reader_u32le(&each));
    }
    Bytes texture_entries = read_block(&in, TEXTURE_ENTRY_BYTES);
    importer->stats->texture_entries = (int32_t)(texture_entries.size / TEXTURE_ENTRY_BYTES);
    bool is_sound = !in.failed && reader_remaining(&in) == 0 && count <= ZONES_MAX;
    for (size_t i = 0; is_sound && i < count; i++) {
        is_sound = import_room(importer, reader_bytes(&records, ROOM_BYTES),
                               reader_bytes(&meshes, reader_u32le(&sizes)), texture_entries);
    }
    return is_sound;
}
