/* springs.h: floor, ceiling and wall springs. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

extern const ActorDef jj2_spring, jj2_wall_spring;

/* What one of its colour throws with. */
Fix jj2_usual_spring_speed(const World *world, const Actor *spring);
