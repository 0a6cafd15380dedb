/* enums.h: the interface's enums, and those of their values that C needs by name. */
#pragma once

#include "angelscript/angelscript.h"
#include "games/jj2/formats/names.h"

enum { SCRIPT_ENUM_COUNT = 46 };
extern const AsEnum jj2_script_enums[SCRIPT_ENUM_COUNT];

/* A SOUND::Sample is a Jj2Sound, or from here on one that we know no sound for. */
enum { FIRST_UNMATCHED_SAMPLE = 1000 };

/* A BEHAVIOR from 1 to 255 is that of the OBJECT of the same number. */
enum {
    BEHAVIOUR_INACTIVE = 0,
    BEHAVIOUR_BEES = 225, /* Scripts give it to an object that is to do nothing. */
    BEHAVIOUR_DEFAULT = 256,
    BEHAVIOUR_WALKINGENEMY,
    BEHAVIOUR_ROCKETTURTLEPLUS,
    BEHAVIOUR_BOLLYTOP,
    BEHAVIOUR_BOLLYBOTTOM,
    BEHAVIOUR_PLATFORM,
    BEHAVIOUR_SPRING,
    BEHAVIOUR_AMMO15,
    BEHAVIOUR_MONITOR,
    BEHAVIOUR_CRATE,
    BEHAVIOUR_PICKUP,
    BEHAVIOUR_DIAMONDSAREFOREVER,
    BEHAVIOUR_FLAG,
    BEHAVIOUR_MONKEYBULLET,
    BEHAVIOUR_BILSYBULLET,
    BEHAVIOUR_BOLLYBULLET,
    BEHAVIOUR_BOLLYSPIKEBALL,
    BEHAVIOUR_WITCHBULLET,
    BEHAVIOUR_TUFBOSSBULLET,
    BEHAVIOUR_ROBOTSHARD,
    BEHAVIOUR_BONE,
    BEHAVIOUR_EXPLOSION2,
    BEHAVIOUR_BURNING,
    BEHAVIOUR_AIRBOARDFALL,
    BEHAVIOUR_BIRDFEATHER,
    BEHAVIOUR_UFO,
    BEHAVIOUR_CORPSE,
    BEHAVIOUR_BIGOBJECT,
    BEHAVIOUR_PEPPERBULLET,
    BEHAVIOUR_BUMP,
    BEHAVIOUR_PADDLE,
    BEHAVIOUR_COUNT
};

/* The first name that an enum has for a value, or "?". */
const char *jj2_script_constant_name(const char *enum_name, int32_t value);
