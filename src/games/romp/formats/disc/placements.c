/* The objects of a level, made from its placements and the templates that they name. */
#include "games/romp/formats/disc/importer.h"
#include "games/romp/formats/grid.h"

enum { RECORD_BYTES = 96, TEMPLATE_BYTES = 56, KIND_OBJECT = 1, KIND_ROOM = 6 };
enum { STARTS_PORTABLE = 0x10000, TOUCH_COLLECTS = 10, USUAL_BOUNCE = UNIT / 2 };
enum { HAS_SKELETON = 0x01, NOT_SOLID = 0x08, CAMERA_IGNORES = 0x10, CLIMBABLE = 0x40 };
enum { CLASS_CHARACTER = 1, CLASS_SLIDING_DOOR = 3, CLASS_HINGED_DOOR = 4, CLASS_WALKER = 15 };
/* Offsets in the program of tables by level. */
enum { STARTS_AT = 0xA3140, START_ANGLES_AT = 0xA3340, RETURNS_AT = 0xA8F18, PLACE_BYTES = 16 };

typedef struct {
    uint32_t template_number, flags;
    Vec position;
    Quat rotation;
    uint16_t id;
    int32_t level;
} Object;

typedef struct {
    uint32_t flags;
    uint8_t class, touch;
    uint16_t shape; /* A skeleton's number or a model's id. */
    Vec step;       /* For a hinged door, x is its speed. */
    int32_t extent;
    bool opens_both_ways, is_portable;
} Template;

static uint16_t word_at(Bytes record, size_t offset)
{
    Reader in = reader_at(record, offset);
    return reader_u16le(&in);
}

static bool read_object(Bytes record, Object *object)
{
    Reader in = reader_at(record, 4);
    object->template_number = reader_u32le(&in);
    object->position = read_long_vec(&in);
    object->flags = reader_u32le(&in);
    Vec axis = read_long_vec(&in);
    object->rotation =
        (Quat){axis.x, axis.y, axis.z, int_clamp(reader_i32le(&in), -WORLD_REACH, WORLD_REACH)};
    object->id = word_at(record, 0x2A);
    object->level = word_at(record, 0x42);
    return !in.failed;
}

static bool read_template(const Importer *importer, uint32_t number, Template *template)
{
    Reader in = reader_at(importer->files[DISC_TEMPLATES], (size_t)number * TEMPLATE_BYTES);
    Bytes record = reader_bytes(&in, TEMPLATE_BYTES);
    Reader step = reader_at(record, 0x18);
    *template =
        (Template){.flags = word_at(record, 0),
                   .class = (uint8_t)word_at(record, 0x04),
                   .touch = (uint8_t)word_at(record, 0x0A),
                   .shape = word_at(record, 0x10),
                   .step = read_short_vec(&step),
                   .extent = (int16_t)word_at(record, 0x20) - (int16_t)word_at(record, 0x1E),
                   .opens_both_ways = word_at(record, 0x26),
                   .is_portable = word_at(record, 0x28)};
    return !in.failed;
}

/* The original's code drops these, or hides them as the hub starts. */
static bool is_left_out(const Importer *importer, const Object *object)
{
    static const uint16_t templates[] = {382, 625, 834, 1041, 1242, 1267};
    static const uint16_t hub_ids[][2] = {{55, 59},   {127, 127},   {350, 354},  {514, 514},
                                          {608, 609}, {1776, 1776}, {5555, 5555}};
    bool is_out = false;
    for (size_t i = 0; i < COUNT_OF(templates); i++) {
        is_out |= object->template_number == templates[i];
    }
    for (size_t i = 0; importer->level == DISC_HUB && i < COUNT_OF(hub_ids); i++) {
        is_out |= object->id >= hub_ids[i][0] && object->id <= hub_ids[i][1];
    }
    return is_out;
}

static PlacedKind kind_of(const Object *object, const Template *template)
{
    if (object->level > 0 && object->level < DISC_LEVELS) {
        return PLACED_LEVEL_DOOR;
    }
    if (template->class == CLASS_SLIDING_DOOR || template->class == CLASS_HINGED_DOOR) {
        return template->class == CLASS_SLIDING_DOOR ? PLACED_SLIDING_DOOR : PLACED_HINGED_DOOR;
    }
    if (template->class == CLASS_CHARACTER || template->class == CLASS_WALKER) {
        return PLACED_CHARACTER;
    }
    if (template->touch == TOUCH_COLLECTS) {
        return PLACED_STAR;
    }
    return template->is_portable || object->flags & STARTS_PORTABLE ? PLACED_TOY : PLACED_FIXTURE;
}

static TextRef level_name_text(RompLevelBuilder *builder, int32_t level)
{
    char name[LEVEL_NAME_MAX_BYTES];
    romp_disc_level_name(level, name);
    return romp_builder_text(builder, name);
}

static Placement placement_of(Importer *importer, const Object *object, const Template *template)
{
    Quat q = object->rotation;
    bool is_upright = q.x == 0 && q.z == 0;
    Placement placed = romp_builder_placement(kind_of(object, template), object->position,
                                              is_upright ? 2 * romp_angle_bearing(q.y, q.w) : 0);
    placed.tilt = is_upright ? (Quat){0} : q;
    placed.flags = (template->flags & NOT_SOLID ? PLACED_NOT_SOLID : 0) |
                   (template->flags & CAMERA_IGNORES ? PLACED_CAMERA_IGNORES : 0) |
                   (template->flags & CLIMBABLE ? PLACED_CLIMBABLE : 0) |
                   (template->opens_both_ways ? PLACED_OPENS_BOTH_WAYS : 0);
    placed.bounce = USUAL_BOUNCE;
    if (placed.kind == PLACED_LEVEL_DOOR) {
        char title[TITLE_MAX_BYTES];
        romp_disc_level_title(importer->disc, object->level, title);
        placed.level = level_name_text(&importer->builder, object->level);
        placed.label = romp_builder_text(&importer->builder, title);
    } else if (placed.kind == PLACED_SLIDING_DOOR || placed.kind == PLACED_HINGED_DOOR) {
        placed.speed = template->step.x;
        placed.travel = template->step;
        placed.extent = template->extent;
    } else if (placed.kind == PLACED_STAR) {
        placed.flags &= ~PLACED_NOT_SOLID;
    }
    return placed;
}

/* Whether the file gives a character's hips or feet is not known, so it goes on the nearest floor.
 */
static void stand_on_floor(const RompLevelBuilder *builder, Placement *placed)
{
    RompLevel level = romp_builder_view(builder);
    int32_t root_height = level.rigs[placed->rig].root_height;
    GridSpot spot = romp_grid_query(&level, vec_raised(placed->position, root_height));
    bool is_near =
        spot.span && int_abs(spot.floor - placed->position.y) <= 2 * int_abs(root_height);
    placed->position.y = is_near ? spot.floor : placed->position.y + root_height;
}

static void note_player(Importer *importer, const Object *object, Placement *placed)
{
    ImportStats *stats = importer->stats;
    stats->player_record = stats->placements;
    stats->player_template = (int32_t)object->template_number;
    stats->player_id = object->id;
    stats->player_position = object->position;
    importer->builder.info.player_rig = placed->rig;
    *placed = romp_builder_placement(PLACED_START, placed->position, placed->heading);
}

static bool import_object(Importer *importer, Bytes record, int32_t *things)
{
    RompLevelBuilder *builder = &importer->builder;
    Object object;
    Template template;
    if (!read_object(record, &object) ||
        !read_template(importer, object.template_number, &template)) {
        return false;
    }
    Placement placed = placement_of(importer, &object, &template);
    const ImportedModel *model = &importer->models[template.shape % MODEL_IDS];
    if (template.flags & HAS_SKELETON) {
        if (!romp_import_rig(importer, template.shape, &placed.rig)) {
            return false;
        }
    } else if (model->is_there && !model->is_hidden) {
        placed.mesh = model->mesh;
        placed.first_box = model->first_box;
        placed.box_count = model->box_count;
    }
    if ((placed.mesh == NONE && placed.rig == NONE) || is_left_out(importer, &object)) {
        return true;
    }
    if (placed.rig != NONE && !builder->tables.rigs.failed) {
        stand_on_floor(builder, &placed);
        if (template.shape == romp_disc_player_skeleton(importer->level) &&
            builder->info.player_rig == NONE) {
            note_player(importer, &object, &placed);
        }
    }
    if (placement_changes(&placed) && ++*things > THINGS_MAX) {
        placed.kind = PLACED_FIXTURE;
    }
    BUILDER_ADD(builder, placements, placed);
    return true;
}

static void import_room_settings(RompLevelBuilder *builder, Bytes record)
{
    enum { ROOM_AT = 4, CAMERA_AT = 6, CHECKPOINT_AT = 8, USUAL = -1, WITHOUT_CUT = 13 };
    static const int16_t heights[] = {
        [1] = USUAL,  [6] = 200,  [7] = 500,    [8] = 1600,           [9] = 2000,
        [10] = USUAL, [11] = 500, [12] = USUAL, [WITHOUT_CUT] = USUAL};
    uint8_t code = record.data[CAMERA_AT];
    int32_t height = code < COUNT_OF(heights) ? heights[code] : 0;
    if (record.data[ROOM_AT] < BUILDER_COUNT(builder, zones)) {
        Zone *room = &builder->tables.zones.items[record.data[ROOM_AT]];
        room->camera_height = height == USUAL ? builder->info.camera_height : height;
        room->flags = (code != WITHOUT_CUT ? ROOM_CUTS_CAMERA : 0) |
                      (record.data[CHECKPOINT_AT] ? ROOM_IS_CHECKPOINT : 0);
    }
}

/* The program's tables say where the player's hips go. */
static void add_start(Importer *importer, size_t table_at, int32_t row, int32_t heading,
                      TextRef level)
{
    Reader in = reader_at(importer->disc->program, table_at + (size_t)row * PLACE_BYTES);
    Placement start = romp_builder_placement(PLACED_START, read_long_vec(&in), heading);
    start.level = level;
    if (level == 0 || !vec_is_zero(start.position)) {
        BUILDER_ADD(&importer->builder, placements, start);
    }
}

bool romp_import_placements(Importer *importer)
{
    ImportStats *stats = importer->stats;
    Reader in = reader_open(importer->files[DISC_PLACEMENTS]);
    uint32_t count = reader_u32le(&in);
    int32_t things = 0;
    for (; !in.failed && (uint32_t)stats->placements < count; stats->placements++) {
        Bytes record = reader_bytes(&in, RECORD_BYTES);
        uint16_t kind = word_at(record, 0);
        stats->placements_of_kind[kind < PLACEMENT_KINDS ? kind : 0]++;
        if (kind == KIND_ROOM) {
            import_room_settings(&importer->builder, record);
        }
        if (count > PLACEMENTS_MAX ||
            (kind == KIND_OBJECT && !import_object(importer, record, &things))) {
            in.failed = true;
        }
    }
    if (importer->builder.info.player_rig == NONE) {
        int32_t heading =
            word_at(importer->disc->program, START_ANGLES_AT + 8 * (size_t)importer->level);
        add_start(importer, STARTS_AT, importer->level, heading, 0);
    }
    for (int32_t level = DISC_HUB + 1; importer->level == DISC_HUB && level < DISC_LEVELS;
         level++) {
        add_start(importer, RETURNS_AT, level, 0, level_name_text(&importer->builder, level));
    }
    return !in.failed;
}
