#include "games/romp/formats/builder.h"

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
    ARRAY_PUSH(&builder->tables.text, '\0');
    romp_builder_surface(builder,
                         (Surface){.grip_percent = 100, .speed_percent = 100, .jump_percent = 100});
}

void romp_builder_free(RompLevelBuilder *builder)
{
#define FREE(Type, member, count_member, limit) ARRAY_FREE(&builder->tables.member);
    ROMP_LEVEL_TABLES(FREE)
#undef FREE
    ARRAY_FREE(&builder->ground);
}

/* The index of an equal record, or NONE. */
static int32_t find_record(const void *records, size_t count, const void *record, size_t size)
{
    for (size_t i = 0; i < count; i++) {
        if (memcmp((const uint8_t *)records + i * size, record, size) == 0) {
            return (int32_t)i;
        }
    }
    return NONE;
}

TextRef romp_builder_text(RompLevelBuilder *builder, const char *text)
{
    if (!text || !*text) {
        return 0;
    }
    TextRef start = (TextRef)builder->tables.text.count;
    ARRAY_APPEND(&builder->tables.text, text, strlen(text) + 1);
    return start;
}

int32_t romp_builder_surface(RompLevelBuilder *builder, Surface surface)
{
    int32_t index = find_record(builder->tables.surfaces.items, builder->tables.surfaces.count,
                                &surface, sizeof surface);
    return index != NONE ? index : BUILDER_ADD(builder, surfaces, surface);
}

int32_t romp_builder_material(RompLevelBuilder *builder, MeshMaterial material)
{
    int32_t index = find_record(builder->tables.materials.items, builder->tables.materials.count,
                                &material, sizeof material);
    return index != NONE ? index : BUILDER_ADD(builder, materials, material);
}

int32_t romp_builder_picture(RompLevelBuilder *builder, int32_t width, int32_t height,
                             const uint32_t *texels)
{
    Picture picture = {width, height, BUILDER_COUNT(builder, texels)};
    ARRAY_APPEND(&builder->tables.texels, texels, (size_t)width * (size_t)height);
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

void romp_builder_give_waypoint(RompLevelBuilder *builder, Placement *placement, Vec point)
{
    int32_t index = BUILDER_ADD(builder, waypoints, point);
    if (placement->waypoint_count++ == 0) {
        placement->first_waypoint = index;
    }
}

void romp_builder_give_remark(RompLevelBuilder *builder, Placement *placement, Remark remark)
{
    int32_t index = BUILDER_ADD(builder, remarks, remark);
    if (placement->remark_count++ == 0) {
        placement->first_remark = index;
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
    ARRAY_PUSH(&builder->ground, face);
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
#define VIEW(Type, member, count_member, limit)                                                    \
    view.member = builder->tables.member.items;                                                    \
    view.count_member = BUILDER_COUNT(builder, member);
    ROMP_LEVEL_TABLES(VIEW)
#undef VIEW
    view.info = &builder->info;
    view.info_count = 1;
    return view;
}

bool romp_builder_finish(const RompLevelBuilder *builder, Arena *arena, RompLevel *level,
                         Error *error)
{
    bool complete = !builder->ground.failed;
#define COPY(Type, member, count_member, limit)                                                    \
    level->member =                                                                                \
        arena_copy(arena, builder->tables.member.items, ARRAY_BYTES(&builder->tables.member));     \
    level->count_member = BUILDER_COUNT(builder, member);                                          \
    complete = complete && level->member && !builder->tables.member.failed;
    ROMP_LEVEL_TABLES(COPY)
#undef COPY
    level->info = arena_copy(arena, &builder->info, sizeof builder->info);
    level->info_count = 1;
    if (!complete || !level->info) {
        return error_fail(error, "out of memory");
    }
    return romp_level_check(level, error);
}
