/* Checks a level once, so that nothing that uses it has to: no index leads out of its table, and
 * no value is large enough to overflow the game's arithmetic. */
#include "games/romp/formats/level.h"

#include <string.h>

enum { MODEL_REACH = 64 * CELL, BODY_REACH = 8 * CELL, PERCENT_MAX = 1000 };
enum { PLACEMENT_MAX_BOXES = 256, FRAME_MAX_KEYS = 256 };

static bool within(int32_t value, int32_t low, int32_t high)
{
    return value >= low && value <= high;
}

static bool is_index(int32_t index, int32_t count)
{
    return within(index, 0, count - 1);
}

static bool is_index_or_none(int32_t index, int32_t count)
{
    return within(index, NONE, count - 1);
}

static bool is_run(int32_t first, int32_t length, int32_t count)
{
    return within(first, 0, count) && within(length, 0, count - first);
}

static bool is_point(Vec v, int32_t reach)
{
    return romp_box_holds(romp_box_around(VEC_ZERO, reach), v);
}

static bool is_box(Box box, int32_t reach)
{
    return is_point(box.low, reach) && is_point(box.high, reach) && romp_box_overlaps(box, box);
}

static bool is_quat(Quat q)
{
    return is_point((Vec){q.x, q.y, q.z}, KEY_MAX_COMPONENT) &&
           within(q.w, -KEY_MAX_COMPONENT, KEY_MAX_COMPONENT);
}

static bool is_text(const RompLevel *p, TextRef text)
{
    return is_index(text, p->text_size) && p->text[p->text_size - 1] == '\0' &&
           strnlen(p->text + text, TEXT_MAX_BYTES) < TEXT_MAX_BYTES;
}

static bool valid_info(const RompLevel *p, const LevelInfo *a)
{
    return is_text(p, a->title) && is_text(p, a->opening_card) && is_text(p, a->winning_card) &&
           is_text(p, a->music) && is_text(p, a->home) &&
           is_index(a->controller, CONTROLLER_COUNT) && is_index(a->goal, GOAL_COUNT) &&
           is_box(a->bounds, WORLD_REACH) && within(a->columns, 0, GRID_MAX_CELLS_ACROSS) &&
           within(a->rows, 0, GRID_MAX_CELLS_ACROSS) && a->columns * a->rows == p->cell_count &&
           is_index_or_none(a->player_rig, p->rig_count) &&
           within(a->camera_height, -4 * CELL, 4 * CELL) &&
           within(a->camera_distance, 2 * CELL, 8 * CELL) && within(a->run_factor, 1, 24) &&
           within(a->walk_factor, 1, 24) && p->surface_count > 0 && p->text[0] == '\0' &&
           within(a->stars_per_piece, 0, THINGS_MAX) &&
           within(a->lightness_percent, 0, LIGHTNESS_MAX_PERCENT);
}

static bool valid_text(const RompLevel *p, const char *byte)
{
    (void)p;
    return (unsigned char)*byte >= ' ' || *byte == '\n' || *byte == '\0';
}

static bool valid_surfaces(const RompLevel *p, const Surface *s)
{
    (void)p;
    return within(s->grip_percent, 0, 100) && within(s->speed_percent, 0, PERCENT_MAX) &&
           within(s->jump_percent, 0, PERCENT_MAX);
}

static bool valid_cells(const RompLevel *p, const GridCell *c)
{
    return is_index(c->cut, CUT_COUNT) &&
           is_run(c->first_span[0], c->span_count[0], p->span_count) &&
           is_run(c->first_span[1], c->span_count[1], p->span_count) &&
           c->span_count[0] <= CELL_MAX_SPANS && c->span_count[1] <= CELL_MAX_SPANS;
}

static bool is_slope(Slope slope)
{
    return within(slope.y, -WORLD_REACH, WORLD_REACH) && is_point(slope.normal, 2 * UNIT);
}

static bool valid_spans(const RompLevel *p, const Span *s)
{
    return is_slope(s->floor) && is_slope(s->ceiling) && is_index(s->surface, p->surface_count);
}

static bool valid_boxes(const RompLevel *p, const Box *box)
{
    (void)p;
    return is_box(*box, MODEL_REACH);
}

static bool valid_placements(const RompLevel *p, const Placement *o)
{
    return is_index(o->kind, PLACED_KIND_COUNT) && is_point(o->position, WORLD_REACH) &&
           is_index(o->heading, FULL_TURN) && is_quat(o->tilt) && is_index(o->stock, STOCK_COUNT) &&
           is_index_or_none(o->mesh, p->mesh_count) && is_index_or_none(o->rig, p->rig_count) &&
           is_run(o->first_box, o->box_count, p->box_count) &&
           o->box_count <= PLACEMENT_MAX_BOXES && is_index(o->surface, p->surface_count) &&
           within(o->speed, INT16_MIN, INT16_MAX) && is_point(o->travel, MODEL_REACH) &&
           within(o->extent, -MODEL_REACH, MODEL_REACH) && within(o->value, 0, UINT8_MAX) &&
           within(o->bounce, 0, UNIT) && is_text(p, o->level) && is_text(p, o->label) &&
           is_text(p, o->card) && is_index(o->rating, RATED_COUNT) &&
           within(o->needs, 0, PIECES_MAX) && within(o->gives, 0, PIECES_MAX) &&
           within(o->catches, 0, CATCHES_MAX) &&
           is_run(o->first_waypoint, o->waypoint_count, p->waypoint_count) &&
           is_run(o->first_remark, o->remark_count, p->remark_count);
}

static bool valid_waypoints(const RompLevel *p, const Vec *point)
{
    (void)p;
    return is_point(*point, WORLD_REACH);
}

static bool valid_remarks(const RompLevel *p, const Remark *remark)
{
    return is_text(p, remark->text);
}

static bool valid_zones(const RompLevel *p, const Zone *z)
{
    return is_index(z->kind, ZONE_KIND_COUNT) && is_box(z->box, WORLD_REACH) &&
           within(z->camera_height, -4 * CELL, 4 * CELL) && is_text(p, z->text);
}

static bool valid_shots(const RompLevel *p, const Shot *s)
{
    return is_point(s->eye, WORLD_REACH) && is_point(s->look, WORLD_REACH) &&
           is_text(p, s->caption);
}

static bool valid_ending_shots(const RompLevel *p, const Shot *s)
{
    return valid_shots(p, s);
}

static bool valid_rigs(const RompLevel *p, const Rig *rig)
{
    bool valid = is_run(rig->first_part, rig->part_count, p->part_count) &&
                 within(rig->part_count, 1, RIG_MAX_PARTS) && is_box(rig->body, BODY_REACH) &&
                 within(rig->root_height, -BODY_REACH, BODY_REACH);
    for (int32_t i = 0; valid && i < rig->part_count; i++) {
        valid = is_index_or_none(p->parts[rig->first_part + i].parent, i);
    }
    for (int32_t i = 0; valid && i < POSE_COUNT * RIG_TRACKS; i++) {
        valid = is_index_or_none(rig->clips[i / RIG_TRACKS][i % RIG_TRACKS], p->clip_count);
    }
    return valid;
}

static bool valid_parts(const RompLevel *p, const RigPart *part)
{
    return is_index_or_none(part->channel, RIG_CHANNELS) && is_point(part->offset, BODY_REACH) &&
           is_index_or_none(part->mesh, p->mesh_count);
}

static bool valid_clips(const RompLevel *p, const Clip *clip)
{
    return is_run(clip->first_frame, clip->frame_count, p->frame_count) && clip->frame_count > 0;
}

static bool valid_frames(const RompLevel *p, const ClipFrame *f)
{
    return within(f->duration, 1, FRAME_MAX_DURATION) && f->key_count <= FRAME_MAX_KEYS &&
           is_run(f->first_key, f->key_count, p->key_count) && is_point(f->root_move, BODY_REACH);
}

static bool valid_keys(const RompLevel *p, const ClipKey *key)
{
    (void)p;
    return is_index(key->channel, RIG_CHANNELS) && is_quat(key->rotation);
}

/* Meshes follow one another, so checking and drawing them all takes time in step with the file. */
static bool valid_meshes(const RompLevel *p, const Mesh *mesh)
{
    bool valid = is_run(mesh->first_vertex, mesh->vertex_count, p->vertex_count) &&
                 is_run(mesh->first_face, mesh->face_count, p->face_count) &&
                 (mesh == p->meshes ||
                  (mesh->first_face >= mesh[-1].first_face + mesh[-1].face_count &&
                   mesh->first_vertex >= mesh[-1].first_vertex + mesh[-1].vertex_count));
    for (int32_t i = 0; valid && i < 3 * mesh->face_count; i++) {
        valid = is_index(p->faces[mesh->first_face + i / 3].corners[i % 3], mesh->vertex_count);
    }
    return valid;
}

static bool valid_vertices(const RompLevel *p, const MeshVertex *v)
{
    (void)p;
    return is_point((Vec){v->x, v->y, v->z}, WORLD_REACH);
}

static bool valid_faces(const RompLevel *p, const MeshFace *face)
{
    return is_index(face->material, p->material_count);
}

static bool valid_materials(const RompLevel *p, const MeshMaterial *m)
{
    return is_index_or_none(m->texture, p->picture_count) && is_index(m->blend, MESH_BLEND_COUNT) &&
           within(m->opacity, 0, OPAQUE);
}

static bool is_picture_size(int32_t size)
{
    return within(size, 1, MESH_TEXTURE_MAX_SIZE) && (size & (size - 1)) == 0;
}

static bool valid_pictures(const RompLevel *p, const Picture *picture)
{
    return is_picture_size(picture->width) && is_picture_size(picture->height) &&
           is_run(picture->first_texel, picture->width * picture->height, p->texel_count) &&
           (picture == p->pictures ||
            picture->first_texel >=
                picture[-1].first_texel + picture[-1].width * picture[-1].height);
}

static bool valid_texels(const RompLevel *p, const uint32_t *texel)
{
    (void)p;
    (void)texel;
    return true;
}

bool romp_level_check(const RompLevel *level, Error *error)
{
#define CHECK_COUNT(Type, member, count, limit)                                                    \
    if (level->count > (limit)) {                                                                  \
        return error_fail(error, "%d " #member " are too many; the most is %d", level->count,      \
                          limit);                                                                  \
    }
    ROMP_LEVEL_TABLES(CHECK_COUNT)
#undef CHECK_COUNT
    if (level->info_count != 1) {
        return error_fail(error, "the level's settings are missing");
    }
#define CHECK_RECORDS(Type, member, count, limit)                                                  \
    for (int32_t i = 0; i < level->count; i++) {                                                   \
        if (!valid_##member(level, &level->member[i])) {                                           \
            return error_fail(error, "record %d of the table '" #member "' is out of range", i);   \
        }                                                                                          \
    }
    ROMP_LEVEL_TABLES(CHECK_RECORDS)
#undef CHECK_RECORDS
    int32_t things = 0;
    for (int32_t i = 0; i < level->placement_count; i++) {
        if (placement_changes(&level->placements[i])) {
            things++;
        }
    }
    if (things > THINGS_MAX) {
        return error_fail(error,
                          "%d doors, pickups, toys and characters are too many; the most is %d",
                          things, THINGS_MAX);
    }
    return true;
}
