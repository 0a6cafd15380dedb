/* Skeletons, and the clips that the program's tables give to each of their states. */
#include "games/romp/formats/disc/importer.h"

enum {
    BODY_AT = 0x04,
    CHANNELS_AT = 0x14,
    PART_BYTES = 40,
    PART_DEPTH_AT = 0x02,
    PART_OFFSET_AT = 0x14
};
enum {
    POSE_ENDINGS_AT = 0xAA430,
    FRAME_BYTES = 8,
    KEY_BYTES = 8,
    TIME_PER_FIELD = 5,
    IS_ROOT_KEY = 1 << 29
};
enum { FRAMES_MAX = 1 << 17, KEYS_MAX = 1 << 20 };
enum { TOMMY = 1, TOMMY_IN_THE_DARK = 44 };

/* Offsets in the program. */
static const struct {
    int32_t skeleton;
    size_t states_at, clips_at;
    uint32_t levels; /* A bit for each in which it is the player. */
} characters[] = {
    {TOMMY, 0xAA4B4, 0xAB024, 0},
    {TOMMY_IN_THE_DARK, 0xAA4B4, 0xAB024, 1 << 12},
    {2, 0xAA5BC, 0xAB1E4, 1 << 6 | 1 << 10},
    {3, 0xAA640, 0xAB36C, 1 << 5},
    {5, 0xAA538, 0xAADFC, 1 << 17},
    {6, 0xAA6C4, 0xAB49C, 1 << 4 | 1 << 11},
    {9, 0xAA8D4, 0xAAF54, 1 << 7},
};

int32_t romp_disc_player_skeleton(int32_t level)
{
    for (size_t i = 0; i < COUNT_OF(characters); i++) {
        if (characters[i].levels >> level & 1) {
            return characters[i].skeleton;
        }
    }
    return TOMMY;
}

static int32_t signed_bits(uint32_t word, int first, int count)
{
    int32_t sign = 1 << (count - 1);
    return ((int32_t)(word >> first & ((1U << count) - 1)) ^ sign) - sign;
}

static bool import_frame(Importer *importer, Reader *in)
{
    RompLevelBuilder *builder = &importer->builder;
    ClipFrame frame = {.events = reader_u16le(in), .first_key = BUILDER_COUNT(builder, keys)};
    frame.duration = int_max(reader_u16le(in) * TIME_PER_FIELD, 1);
    Reader keys = reader_at(importer->files[DISC_KEYS], (size_t)reader_u16le(in) * KEY_BYTES);
    for (uint16_t count = reader_u16le(in); count > 0 && !keys.failed; count--) {
        uint32_t first = reader_u32le(&keys);
        uint32_t second = reader_u32le(&keys);
        Vec v = {signed_bits(first, 0, 14), signed_bits(first, 14, 14), signed_bits(second, 0, 14)};
        if (first & IS_ROOT_KEY) {
            frame.root_move = v;
        } else {
            /* The disc stores a key's rotation inverted, compared with a placement's. */
            ClipKey key = {(int32_t)(second >> 27),
                           {-v.x, -v.y, -v.z, signed_bits(second, 14, 13)}};
            BUILDER_ADD(builder, keys, key);
            frame.key_count++;
        }
    }
    importer->at_fault = keys.failed ? DISC_KEYS : DISC_FRAMES;
    if (in->failed || keys.failed) {
        return false;
    }
    int32_t index = BUILDER_ADD(builder, frames, frame);
    return index < FRAMES_MAX && BUILDER_COUNT(builder, keys) < KEYS_MAX;
}

/* Gives NONE for one that the level lacks. */
static bool import_clip(Importer *importer, int32_t number, int32_t *index)
{
    *index = NONE;
    if (number < 0 || number >= CLIP_NUMBERS || importer->files[DISC_FRAMES].size == 0) {
        return true;
    }
    Reader entry = reader_at(importer->files[DISC_CLIPS], (size_t)number * sizeof(uint32_t));
    uint16_t first = reader_u16le(&entry);
    Clip clip = {BUILDER_COUNT(&importer->builder, frames), reader_u16le(&entry)};
    if (importer->clips[number] == 0 && first != UINT16_MAX && clip.frame_count > 0) {
        Reader frames = reader_at(importer->files[DISC_FRAMES], (size_t)first * FRAME_BYTES);
        for (int32_t i = 0; i < clip.frame_count; i++) {
            if (!import_frame(importer, &frames)) {
                return false;
            }
        }
        importer->clips[number] = BUILDER_ADD(&importer->builder, clips, clip) + 1;
    }
    *index = importer->clips[number] - 1;
    return true;
}

/* The tables are known only for the characters that can be played. The others get no clips, and
 * stand still. */
static bool import_poses(Importer *importer, int32_t skeleton, Rig *rig)
{
    Bytes program = importer->disc->program;
    size_t known = 0;
    while (known < COUNT_OF(characters) && characters[known].skeleton != skeleton) {
        known++;
    }
    Reader endings = reader_at(program, POSE_ENDINGS_AT);
    for (size_t pose = 0; pose < POSE_COUNT; pose++) {
        rig->pose_flags[pose] = reader_u16le(&endings);
        int32_t row = NONE;
        if (known < COUNT_OF(characters)) {
            Reader state = reader_at(program, characters[known].states_at + 2 * pose);
            row = reader_i16le(&state);
        }
        size_t clips_at = row < 0 ? 0 : characters[known].clips_at + (size_t)row * RIG_TRACKS * 2;
        Reader clips = reader_at(program, clips_at);
        for (int track = 0; track < RIG_TRACKS; track++) {
            if (!import_clip(importer, row < 0 ? NONE : reader_i16le(&clips),
                             &rig->clips[pose][track])) {
                return false;
            }
        }
    }
    return true;
}

static bool import_parts(Importer *importer, Reader *in, Rig *rig)
{
    const uint8_t *channels = reader_take(in, RIG_CHANNELS);
    int32_t depths[RIG_MAX_PARTS];
    for (int32_t i = 0; channels && i < rig->part_count; i++) {
        Bytes record = reader_bytes(in, PART_BYTES);
        Reader field = reader_at(record, PART_DEPTH_AT);
        depths[i] = reader_u16le(&field);
        field = reader_at(record, PART_OFFSET_AT);
        RigPart part = {
            .parent = i - 1, .channel = RIG_CHANNELS - 1, .offset = read_long_vec(&field)};
        reader_skip(&field, 4);
        const ImportedModel *model = &importer->models[reader_u32le(&field) % MODEL_IDS];
        part.mesh = model->is_there ? model->mesh : NONE;
        while (part.parent >= 0 && depths[part.parent] != depths[i] - 1) {
            part.parent--;
        }
        while (part.channel >= 0 && channels[part.channel] != i) {
            part.channel--;
        }
        if (i == 0) {
            rig->root_height = -part.offset.y;
            part.offset = VEC_ZERO;
        }
        in->failed |= field.failed;
        BUILDER_ADD(&importer->builder, parts, part);
    }
    return !in->failed;
}

bool romp_import_rig(Importer *importer, int32_t skeleton, int32_t *index)
{
    Bytes file = importer->files[DISC_SKELETONS];
    *index = NONE;
    if (skeleton >= SKELETON_NUMBERS) {
        return true;
    }
    Reader table = reader_at(file, (size_t)skeleton * sizeof(uint32_t));
    uint32_t offset = reader_u32le(&table);
    if (offset != 0 && importer->rigs[skeleton] == 0) {
        Reader in = reader_at(file, offset);
        Rig rig = {.first_part = BUILDER_COUNT(&importer->builder, parts),
                   .part_count = reader_i16le(&in)};
        reader_skip(&in, BODY_AT - 2);
        rig.body = romp_box_around(read_short_vec(&in), 0);
        reader_skip(&in, 2);
        rig.body = romp_box_including(rig.body, read_short_vec(&in));
        in = reader_at(file, (uint64_t)offset + CHANNELS_AT);
        importer->at_fault = DISC_SKELETONS;
        if (rig.part_count < 1 || rig.part_count > RIG_MAX_PARTS ||
            !import_parts(importer, &in, &rig) || !import_poses(importer, skeleton, &rig)) {
            return false;
        }
        importer->at_fault = DISC_PLACEMENTS;
        importer->rigs[skeleton] = BUILDER_ADD(&importer->builder, rigs, rig) + 1;
    }
    *index = importer->rigs[skeleton] - 1;
    return true;
}
