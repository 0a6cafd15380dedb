/* script_scene.h: what scripts have drawn, placed once a frame and painted at its depths. */
#pragma once

#include "base/array.h"
#include "games/jj2/view/sprites.h"

typedef struct {
    const DrawCommand *command;
    Jj2Frame frame; /* For a rectangle or a tile, only its shape. */
    int32_t x, y;   /* The hot spot, in the view. */
    Fix x_scale, y_scale;
    Rect bounds;
} Jj2SceneItem;

/* A zeroed one is ready. It grows as it must; without the memory, things are left out. */
typedef struct {
    ARRAY_OF(Jj2SceneItem) items[DEPTH_HUD + 1];
    uint32_t depths; /* A bit for each that has items. */
    const Jj2DrawList *list;
    /* The inks of the last mode asked for, which is mostly the next one too. */
    uint32_t inks_are_for;
    Jj2Palette inks;
} Jj2ScriptScene;

void jj2_script_scene_place(Jj2ScriptScene *scene, const Jj2Art *art, const Jj2DrawList *list,
                            int32_t width, int32_t height);
/* Paints what falls on a canvas whose first row is row `top` of the view. */
void jj2_script_scene_paint(Jj2ScriptScene *scene, const Jj2Art *art, int depth, Canvas *canvas,
                            int32_t top);
void jj2_script_scene_free(Jj2ScriptScene *scene);
