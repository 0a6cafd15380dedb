#include "games/romp/formats/kit.h"

#include <assert.h>
#include <string.h>

void kit_open(Kit *kit)
{
    *kit = (Kit){.about = {
                     .player_rig = NONE,
                     .camera_height = 1024,
                     .camera_distance = 4096,
                     .run_factor = 17,
                     .walk_factor = 8,
                     .sky_top = 0x4A90E2,
                     .sky_horizon = 0xD6ECFA,
                 }};
    writer_u8(&kit->tables.text, 0);
    kit_surface(kit, (Surface){.grip_percent = 100, .speed_percent = 100, .jump_percent = 100});
}

void kit_free(Kit *kit)
{
#define FREE(Type, member, count, limit) writer_free(&kit->tables.member);
    PLAYSET_TABLES(FREE)
#undef FREE
    writer_free(&kit->ground);
}

int32_t kit_append(Writer *table, const void *record, size_t size)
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
    return kit_append(table, record, size);
}

TextRef kit_text(Kit *kit, const char *text)
{
    if (!text || !*text) {
        return 0;
    }
    TextRef start = (TextRef)kit->tables.text.size;
    writer_put(&kit->tables.text, text, strlen(text) + 1);
    return start;
}

int32_t kit_surface(Kit *kit, Surface surface)
{
    return find_or_append(&kit->tables.surfaces, &surface, sizeof surface);
}

int32_t kit_material(Kit *kit, MeshMaterial material)
{
    return find_or_append(&kit->tables.materials, &material, sizeof material);
}

int32_t kit_picture(Kit *kit, int32_t width, int32_t height, const uint32_t *texels)
{
    Picture picture = {width, height, KIT_COUNT(kit, texels)};
    writer_put(&kit->tables.texels, texels, (size_t)width * (size_t)height * sizeof *texels);
    return KIT_ADD(kit, pictures, picture);
}

Placement kit_placement(PlacedKind kind, Vec position, int32_t heading)
{
    return (Placement){.kind = (int32_t)kind,
                       .position = position,
                       .heading = angle_wrap(heading),
                       .mesh = NONE,
                       .rig = NONE};
}

void placement_set_journey(Placement *placement, Vec way, int32_t speed)
{
    const int32_t frames_per_second = 30;
    int32_t per_frame = int_max(speed / frames_per_second, 2);
    if (placement->kind == PLACED_CHARACTER) {
        placement->travel = vec_turn(way, placement->heading);
        placement->speed = per_frame;
        return;
    }
    placement->travel = vec_scale(way, per_frame, 2 * int_max(vec_length(way), 1));
    placement->extent = int_abs(way.x) + int_abs(way.y) + int_abs(way.z);
}

void kit_give_box(Kit *kit, Placement *placement, Box box)
{
    int32_t index = KIT_ADD(kit, boxes, box);
    if (placement->box_count++ == 0) {
        placement->first_box = index;
    }
}

Mesh kit_begin_mesh(const Kit *kit)
{
    return (Mesh){.first_vertex = KIT_COUNT(kit, vertices), .first_face = KIT_COUNT(kit, faces)};
}

int32_t kit_end_mesh(Kit *kit, Mesh mesh)
{
    mesh.vertex_count = KIT_COUNT(kit, vertices) - mesh.first_vertex;
    mesh.face_count = KIT_COUNT(kit, faces) - mesh.first_face;
    return KIT_ADD(kit, meshes, mesh);
}

void kit_ground_face(Kit *kit, GroundFace face)
{
    writer_put(&kit->ground, &face, sizeof face);
}

void kit_ground_block(Kit *kit, Box box, Vec rise, int32_t surface)
{
    Vec top[4] = {box_corner(box, 0), vec_raised(box_corner(box, 4), rise.z),
                  vec_raised(box_corner(box, 5), rise.x + rise.z),
                  vec_raised(box_corner(box, 1), rise.x)};
    Vec under[4] = {box_corner(box, 2), box_corner(box, 3), box_corner(box, 7), box_corner(box, 6)};
    for (int i = 1; i <= 2; i++) {
        kit_ground_face(kit, (GroundFace){{top[0], top[i], top[i + 1]}, surface});
        kit_ground_face(kit, (GroundFace){{under[0], under[i], under[i + 1]}, surface});
    }
}

Playset kit_view(const Kit *kit)
{
    Playset view;
#define VIEW(Type, member, count, limit)                                                           \
    view.member = (const void *)kit->tables.member.data;                                           \
    view.count = KIT_COUNT(kit, member);
    PLAYSET_TABLES(VIEW)
#undef VIEW
    view.about = &kit->about;
    view.about_count = 1;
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

bool kit_finish(const Kit *kit, Arena *arena, Playset *playset, Error *error)
{
    bool complete = !kit->ground.failed;
#define COPY(Type, member, count, limit)                                                           \
    playset->member = copy_table(&kit->tables.member, sizeof(Type), arena, &playset->count);       \
    complete = complete && playset->member;
    PLAYSET_TABLES(COPY)
#undef COPY
    playset->about = arena_copy(arena, &kit->about, sizeof kit->about);
    playset->about_count = 1;
    if (!complete || !playset->about) {
        return error_fail(error, "out of memory");
    }
    return playset_check(playset, error);
}
