/* The models, with their collision boxes. */
#include "games/romp/formats/disc/importer.h"

#define MODELS_SIGNATURE 0xC0DE0001U

enum {
    ID_SHIFT = 21,
    BOX_COUNT_AT = 0x0A,
    VERTEX_BYTES = 8,
    COLOUR_BYTES = 4,
    END_OF_FACES = 0xFF,
    BOXES_MAX = 1 << 14
};
/* A face's kind is PLAIN and any of the next three. */
enum { FACE_PLAIN = 0x20, FACE_TEXTURED = 0x04, FACE_QUAD = 0x08, FACE_SHADED = 0x10 };
enum { TWO_SIDED = 0x01, BLENDED = 0x80, MISSING_COLOUR = 0x808080 };

typedef struct {
    Bytes vertices, colours;
} Source;

static bool read_face(const Source *source, uint16_t kind, Reader *in, DiscFace *face)
{
    uint32_t flags = reader_u32le(in);
    uint32_t numbers = reader_u32le(in);
    Reader paint = reader_open(reader_bytes(in, COLOUR_BYTES));
    *face = (DiscFace){.corner_count = kind & FACE_QUAD ? 4 : 3,
                       .texture_entry =
                           kind & FACE_TEXTURED ? reader_take(in, TEXTURE_ENTRY_BYTES) : NULL,
                       .is_two_sided = flags & TWO_SIDED,
                       .is_blended = flags & BLENDED,
                       .blend_mode = flags >> 5 & 3};
    for (int32_t i = 0; i < face->corner_count; i++) {
        Reader vertex =
            reader_at(source->vertices, (size_t)(numbers >> 8 * i & 0xFF) * VERTEX_BYTES);
        Reader colour = kind & FACE_SHADED
                            ? reader_at(source->colours, (size_t)reader_u8(&paint) * COLOUR_BYTES)
                            : paint;
        face->corners[i] = read_short_vec(&vertex);
        face->colours[i] = read_colour(&colour);
        if (colour.failed) {
            face->colours[i] = MISSING_COLOUR;
        }
        in->failed |= vertex.failed;
    }
    return !in->failed;
}

static bool import_faces(Importer *importer, const Source *source, Reader in, ImportedModel *model)
{
    Mesh mesh = romp_builder_begin_mesh(&importer->builder);
    for (uint16_t kind = reader_u16le(&in); kind != END_OF_FACES; kind = reader_u16le(&in)) {
        if ((kind & ~(FACE_TEXTURED | FACE_QUAD | FACE_SHADED)) != FACE_PLAIN) {
            return false;
        }
        for (uint16_t count = reader_u16le(&in); count > 0; count--) {
            DiscFace face;
            if (!read_face(source, kind, &in, &face) || !romp_import_face(importer, &mesh, &face)) {
                return false;
            }
            importer->stats->model_faces[(kind - FACE_PLAIN) / FACE_TEXTURED]++;
        }
    }
    model->mesh = romp_builder_end_mesh(&importer->builder, mesh);
    return true;
}

static bool import_boxes(RompLevelBuilder *builder, Reader in, ImportedModel *model)
{
    model->first_box = BUILDER_COUNT(builder, boxes);
    in.failed |= model->first_box + model->box_count > BOXES_MAX;
    for (int32_t i = 0; i < model->box_count && !in.failed; i++) {
        Box box = romp_box_around(read_short_vec(&in), 0);
        reader_skip(&in, 2);
        box = romp_box_including(box, read_short_vec(&in));
        reader_skip(&in, 2);
        BUILDER_ADD(builder, boxes, box);
    }
    return model->box_count == 0 || !in.failed;
}

static bool import_model(Importer *importer, Bytes bytes, ImportedModel *model)
{
    Reader in = reader_at(bytes, BOX_COUNT_AT);
    model->box_count = reader_u16le(&in);
    Reader boxes = reader_at(bytes, reader_u32le(&in));
    size_t vertex_count = reader_u16le(&in);
    size_t colour_count = reader_u16le(&in);
    Reader vertices = reader_at(bytes, reader_u32le(&in));
    Reader colours = reader_at(bytes, reader_u32le(&in));
    Reader faces = reader_at(bytes, reader_u32le(&in));
    Source source = {reader_bytes(&vertices, vertex_count * VERTEX_BYTES),
                     reader_bytes(&colours, colour_count * COLOUR_BYTES)};
    return !in.failed && import_boxes(&importer->builder, boxes, model) &&
           import_faces(importer, &source, faces, model);
}

bool romp_import_models(Importer *importer)
{
    Reader in = reader_open(importer->files[DISC_MODELS]);
    bool is_sound = reader_u32le(&in) == MODELS_SIGNATURE;
    size_t count = reader_u16le(&in);
    reader_skip(&in, 2);
    Reader table = reader_open(reader_bytes(&in, count * sizeof(uint32_t)));
    Bytes all = reader_bytes(&in, reader_remaining(&in));
    while (is_sound && reader_remaining(&table) > 0) {
        uint32_t entry = reader_u32le(&table);
        ImportedModel *model = &importer->models[entry >> ID_SHIFT];
        if (entry == UINT32_MAX || model->is_there) {
            continue;
        }
        Reader at = reader_at(all, entry & ((1U << ID_SHIFT) - 1));
        *model = (ImportedModel){.is_there = true, .is_hidden = at.pos == 0};
        is_sound = import_model(importer, reader_bytes(&at, reader_remaining(&at)), model);
        importer->stats->models++;
    }
    return is_sound && !in.failed;
}
