/* scene.h: draws the level and everyone in it. */
#pragma once

#include "base/array.h"
#include "game_api/pose.h"
#include "games/romp/view/cutaway.h"
#include "games/romp/view/portals.h"

/* Zero it, set the first three, and call romp_scene_free at the end. */
typedef struct {
    const RompAssets *assets;
    const CachedMesh *level_meshes, *cast_meshes;
    Raster raster;
    Portals portals;
    Cutaway cutaway;
    ARRAY_OF(struct SceneItem) meshes;
    ARRAY_OF(struct SceneShadow) shadows;
} SceneRenderer;

typedef struct {
    Instant when;
    const PlayerPose *ghost_previous, *ghost_current; /* NULL if there is none. */
    ViewCamera view_camera;
    int32_t hidden_player;   /* Or NONE. */
    int32_t followed_player; /* What hides him fades. Or NONE. */
    bool smooth;
    size_t thread_count;
} SceneRequest;

void romp_scene_draw(SceneRenderer *renderer, const SceneRequest *request, Canvas *canvas);
void romp_scene_free(SceneRenderer *renderer);
