/* import.h: turns a level of the disc into a level. */
#pragma once

#include "games/romp/formats/disc/disc.h"
#include "games/romp/formats/level.h"

enum { PLACEMENT_KINDS = 100, FACE_KINDS = 8 };

/* What was met in one level's files, for comparing with what a real disc is known to hold. */
typedef struct {
    int32_t rooms, room_meshes, room_triangles, texture_entries, highest_texture_used;
    Vec first_room_centre;
    Box first_room_box;
    int32_t models, model_faces[FACE_KINDS]; /* By kind: 20, 24, 28 and so on, in hexadecimal. */
    int32_t placements, placements_of_kind[PLACEMENT_KINDS];
    int32_t player_record, player_template, player_id;
    Vec player_position;
    int32_t clips;
} ImportStats;

/* `stats` is zeroed, and filled as far as reading gets. Errors name the file at fault. */
bool romp_disc_import(const Disc *disc, int32_t number, Arena *arena, RompLevel *level,
                      ImportStats *stats, Error *error);
