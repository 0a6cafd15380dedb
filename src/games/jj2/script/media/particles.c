/* particles.c: jjPARTICLE, and their globals. */
#include "games/jj2/script/binding.h"

static const AsBinding particle_rows[] = {
    {"bool isActive"},
    {"PARTICLE::Type type"},
    {"float xPos"},
    {"float xSpeed"},
    {"float yPos"},
    {"float ySpeed"},
    {"jjPARTICLE_fire@ fire"},
    {"jjPARTICLE_flower@ flower"},
    {"jjPARTICLE_icetrail@ icetrail"},
    {"jjPARTICLE_leaf@ leaf"},
    {"jjPARTICLE_pixel@ pixel"},
    {"jjPARTICLE_rain@ rain"},
    {"jjPARTICLE_smoke@ smoke"},
    {"jjPARTICLE_snow@ snow"},
    {"jjPARTICLE_spark@ spark"},
    {"jjPARTICLE_star@ star"},
    {"jjPARTICLE_string@ string"},
    {"jjPARTICLE_tile@ tile"},
};

static const AsBinding particle_fire_rows[] = {
    {"uint8 size"},
    {"uint8 color"},
    {"uint8 colorStop"},
    {"int8 colorDelta"},
};

static const AsBinding particle_flower_rows[] = {
    {"uint8 size"}, {"uint8 color"}, {"uint8 angle"}, {"int8 angularSpeed"}, {"uint8 petals"},
};

static const AsBinding particle_icetrail_rows[] = {
    {"uint8 color"},
    {"uint8 colorStop"},
    {"int8 colorDelta"},
};

static const AsBinding particle_leaf_rows[] = {
    {"uint8 frame"}, {"uint8 countup"}, {"bool noclip"}, {"uint8 height"}, {"uint16 frameBase"},
};

static const AsBinding particle_pixel_rows[] = {
    {"uint8 size"},
    {"uint8 color[int]"},
};

static const AsBinding particle_rain_rows[] = {
    {"uint8 frame"},
    {"uint16 frameBase"},
};

static const AsBinding particle_smoke_rows[] = {
    {"uint8 countdown"},
};

static const AsBinding particle_snow_rows[] = {
    {"uint8 frame"},
    {"uint8 countup"},
    {"uint8 countdown"},
    {"uint16 frameBase"},
};

static const AsBinding particle_spark_rows[] = {
    {"uint8 color"},
    {"uint8 colorStop"},
    {"int8 colorDelta"},
};

static const AsBinding particle_star_rows[] = {
    {"uint8 size"},
    {"uint8 color"},
    {"uint8 angle"},
    {"int8 angularSpeed"},
    {"uint8 frame"},
    {"uint8 colorChangeCounter"},
    {"uint8 colorChangeInterval"},
};

static const AsBinding particle_string_rows[] = {
    {"string text"},
};

static const AsBinding particle_tile_rows[] = {
    {"uint8 quadrant"},
    {"uint16 tileID"},
};

static const AsBinding global_rows[] = {
    {"jjPARTICLE@ jjParticles[int]"},
    {"jjPARTICLE@ jjAddParticle(PARTICLE::Type type)"},
    {"void jjAddParticlePixelExplosion(float xPixel, float yPixel, int curFrame, int direction, "
     "int mode)"},
    {"void jjAddParticleTileExplosion(uint16 xTile, uint16 yTile, uint16 tile, bool "
     "collapseSceneryStyle)"},
};

static const AsHostType types[] = {
    {"jjPARTICLE", AS_INDEX, .count = 1},        {"jjPARTICLE_fire", AS_INDEX, .count = 1},
    {"jjPARTICLE_flower", AS_INDEX, .count = 1}, {"jjPARTICLE_icetrail", AS_INDEX, .count = 1},
    {"jjPARTICLE_leaf", AS_INDEX, .count = 1},   {"jjPARTICLE_pixel", AS_INDEX, .count = 1},
    {"jjPARTICLE_rain", AS_INDEX, .count = 1},   {"jjPARTICLE_smoke", AS_INDEX, .count = 1},
    {"jjPARTICLE_snow", AS_INDEX, .count = 1},   {"jjPARTICLE_spark", AS_INDEX, .count = 1},
    {"jjPARTICLE_star", AS_INDEX, .count = 1},   {"jjPARTICLE_string", AS_INDEX, .count = 1},
    {"jjPARTICLE_tile", AS_INDEX, .count = 1},
};

static const AsTable tables[] = {
    TABLE("jjPARTICLE", particle_rows),
    TABLE("jjPARTICLE_fire", particle_fire_rows),
    TABLE("jjPARTICLE_flower", particle_flower_rows),
    TABLE("jjPARTICLE_icetrail", particle_icetrail_rows),
    TABLE("jjPARTICLE_leaf", particle_leaf_rows),
    TABLE("jjPARTICLE_pixel", particle_pixel_rows),
    TABLE("jjPARTICLE_rain", particle_rain_rows),
    TABLE("jjPARTICLE_smoke", particle_smoke_rows),
    TABLE("jjPARTICLE_snow", particle_snow_rows),
    TABLE("jjPARTICLE_spark", particle_spark_rows),
    TABLE("jjPARTICLE_star", particle_star_rows),
    TABLE("jjPARTICLE_string", particle_string_rows),
    TABLE("jjPARTICLE_tile", particle_tile_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_particles_part = {PART_TABLES(tables), PART_TYPES(types)};
