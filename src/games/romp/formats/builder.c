#include "games/romp/formats/builder.h"

#include <assert.h>
#include <string.h>

void romp_builder_open(RompLevelBuilder *builder)
{
    *builder = (RompLevelBuilder){.info = {
                                      .player_rig = NONE,
                                      .camera_height = 1024,
                                      .camera_distance = 4096,
                                      .run_factor = 17,
                                      .walk_factor = 8,
                                      .sky_top = 0x4A90E2,
                                      .sky_horizon = 0xD6ECFA,
                                  }};
    writer_u8(&builder->tables.text, 0);
    romp_builder_surface(builder,
                         (Surface){.grip_percent = 100, .speed_percent = 100, .jump_percent = 100});
}

void romp_builder_free(RompLevelBuilder *builder)
{
#define FREE(Type, member, count, limit) writer_free(&builder->tables.member);
    ROMP_LEVEL_TABLES(FREE)
#undef FREE
    writer_free(&builder->ground);
}

int32_t romp_builder_append(Writer *table, const void *record, size_t size)
{
    assert(size > 0);
    int32_t index = (int32_t)(table->size / size);
    writer_put(table, record, size);
    return index;
}

static int32_t find_or_append(Writer *table, const void *record, size_t size)
{
    int32_t index = 0;
    for (size_t offset = 0; offset < table->size; offset += size, index++) {
        if (memcmp(table->data + offset, record, size) == 0) {
            return index;
        }
    }
    return romp_builder_append(table, record, size);
}

TextRef romp_builder_text(RompLevelBuilder *builder, const char *text)
{
    if (!text || !*text) {
        return 0;
    }
    TextRef start = (TextRef)builder->tables.text.size;
    writer_put(&builder->tables.text, text, strlen(text) + 1);
    return start;
}

int32_t romp_builder_surface(RompLevelBuilder *builder, Surface surface)
{
    return find_or_append(&builder->tables.surfaces, &surface, sizeof surface);
}

int32_t romp_builder_material(RompLevelBuilder *builder, MeshMaterial material)
{
    return find_or_append(&builder->tables.materials, &material, sizeof material);
}

int32_t romp_builder_picture(RompLevelBuilder *builder, int32_t width, int32_t height,
                             const uint32_t *texels)
{
    Picture picture = {width, height, BUILDER_COUNT(builder, texels)};
    writer_put(&builder->tables.texels, texels, (size_t)width * (size_t)height * sizeof *texels);
    return BUILDER_ADD(builder, pictures, picture);
}

Placement romp_builder_placement(PlacedKind kind, Vec position, int32_t heading)
{
    return (Placement){.kind = (int32_t)kind,
                       .position = position,
                       .heading = angle_wrap(heading),
                       .mesh = NONE,
                       .rig = NONE};
}

void romp_placement_set_journey(Placement *placement, Vec way, int32_t speed)
{
    const int32_t frames_per_second = 30;
    int32_t per_frame = int_max(speed / frames_per_second, 2);
    if (placement->kind == PLACED_CHARACTER) {
        placement->travel = romp_vec_turn(way, placement->heading);
        placement->speed = per_frame;
        return;
    }
    placement->travel = vec_scale(way, per_frame, 2 * int_max(romp_vec_length(way), 1));
    placement->extent = int_abs(way.x) + int_abs(way.y) + int_abs(way.z);
}

void romp_builder_give_box(RompLevelBuilder *builder, Placement *placement, Box box)
{
    int32_t index = BUILDER_ADD(builder, boxes, box);
    if (placement->box_count++ == 0) {
        placement->first_box = index;
    }
}

Mesh romp_builder_begin_mesh(const RompLevelBuilder *builder)
{
    return (Mesh){.first_vertex = BUILDER_COUNT(builder, vertices),
                  .first_face = BUILDER_COUNT(builder, faces)};
}

int32_t romp_builder_end_mesh(RompLevelBuilder *builder, Mesh mesh)
{
    mesh.vertex_count = BUILDER_COUNT(builder, vertices) - mesh.first_vertex;
    mesh.face_count = BUILDER_COUNT(builder, faces) - mesh.first_face;
    return BUILDER_ADD(builder, meshes, mesh);
}

void romp_builder_ground_face(RompLevelBuilder *builder, GroundFace face)
{
    writer_put(&builder->ground, &face, sizeof face);
}

void romp_builder_ground_block(RompLevelBuilder *builder, Box box, Vec rise, int32_t surface)
{
    Vec top[4] = {romp_box_corner(box, 0), vec_raised(romp_box_corner(box, 4), rise.z),
                  vec_raised(romp_box_corner(box, 5), rise.x + rise.z),
                  vec_raised(romp_box_corner(box, 1), rise.x)};
    Vec under[4] = {romp_box_corner(box, 2), romp_box_corner(box, 3), romp_box_corner(box, 7),
                    romp_box_corner(box, 6)};
    for (int i = 1; i <= 2; i++) {
        romp_builder_ground_face(builder, (GroundFace){{top[0], top[i], top[i + 1]}, surface});
        romp_builder_ground_face(builder,
                                 (GroundFace){{under[0], under[i], under[i + 1]}, surface});
    }
}

RompLevel romp_builder_view(const RompLevelBuilder *builder)
{
    RompLevel view;
#define VIEW(Type, member, count, limit)                                                           \
    view.member = (const void *)builder->tables.member.data;                                       \
    view.count = BUILDER_COUNT(builder, member);
    ROMP_LEVEL_TABLES(VIEW)
#undef VIEW
    view.info = &builder->info;
    view.info_count = 1;
    return view;
}

static const void *copy_table(const Writer *table, size_t record_size, Arena *arena, int32_t *count)
{
    *count = (int32_t)(table->size / record_size);
    if (table->failed) {
        return NULL;
    }
    return arena_copy(arena, table->size ? (const void *)table->data : "", table->size);
}

bool romp_builder_finish(const RompLevelBuilder *builder, Arena *arena, RompLevel *level,
                         Error *error)
{
    bool complete = !builder->ground.failed;
#define COPY(Type, member, count, limit)                                                           \
    level->member = copy_table(&builder->tables.member, sizeof(Type), arena, &level->count);       \
    complete = complete && level->member;
    ROMP_LEVEL_TABLES(COPY)
#undef COPY
    level->info = arena_copy(arena, &builder->info, sizeof builder->info);
    level->info_count = 1;
    if (!complete || !level->info) {
        return error_fail(error, "out of memory");
    }
    return romp_level_check(level, error);
}
