/* cutaway.h: fades whatever stands between the camera and the child.
 *
 * Scenery is baked in pieces that know nothing of furniture, so this goes by triangles. Those in
 * front of him are held back, drawn last, and faded in a soft circle around him: the more of him
 * they hide, the more they fade. Those close to the eye, which would fill the view, fade all over.
 * The floor never fades, and a wall only if he is on its other side.
 */
#pragma once

#include "base/array.h"
#include "games/romp/view/view_camera.h"

/* Zero it, and call romp_cutaway_free at the end. */
typedef struct {
    const RompLevel *level;
    const ViewCamera *view_camera;
    Point centre; /* Of the child, in view space. */
    Point ahead;  /* The level direction from the eye to him, in view space. */
    double feet_y;
    double close_depth; /* What is less deep than this is close to the eye. */
    bool has_close_faces;
    uint32_t hidden_spots; /* A bit for each of the spots on him that is behind something. */
    ARRAY_OF(Point) vertices;
    ARRAY_OF(MeshFace) faces;
} Cutaway;

/* A model's faces, sorted into a run of Cutaway.faces. Zeroed, it is not sorted. */
typedef struct {
    size_t first_face;
    int32_t veil_count; /* Of those in front of him, which come last. */
} CutModel;

void romp_cutaway_begin(Cutaway *cutaway, const RompLevel *level, const ViewCamera *view_camera,
                        Point feet);
CutModel romp_cutaway_sort(Cutaway *cutaway, const CachedMesh *mesh, const Transform *to_view);

/* These are for after every model has been sorted. */
bool romp_cutaway_is_needed(const Cutaway *cutaway);
/* The faces that are in front of him, or the others. */
RasterModel romp_cutaway_part(const Cutaway *cutaway, const CachedMesh *mesh, CutModel cut,
                              bool is_veil);
void romp_cutaway_end_fade(const Cutaway *cutaway, Raster *raster);

void romp_cutaway_free(Cutaway *cutaway);
