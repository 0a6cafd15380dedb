/* camera.h: the toddler's follow camera. The eye is pushed about; the look point eases. */
#pragma once

#include "games/romp/sim/world.h"

/* Puts it behind him at once, or wherever there is room. */
void romp_camera_reset(const World *world, Player *player);
void romp_camera_step(const World *world, Player *player, uint32_t pressed, bool moving);

/* From the eye to the look point, turned by any glance. */
Vec romp_camera_gaze(const Camera *camera);
/* What "up" on the stick means. Close to where the camera looks, but not the same. */
int32_t romp_camera_heading(const Camera *camera);
