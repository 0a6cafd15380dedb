/* map_names.h: the words that a Tiled map of Cosmo's uses. They compare as in base/spelling.h. */
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { COSMO_NAME_BYTES = 32 };

/* Of a placement's code. One that has no name gets its number. */
void cosmo_placement_name(uint16_t code, char name[COSMO_NAME_BYTES]);
/* Takes a number too. */
bool cosmo_placement_parse(const char *name, uint16_t *code, Error *error);

/* A backdrop or a tune, which a map's header gives by number. */
typedef struct {
    const char *property;
    const char *(*file_of)(uint8_t number);
    const char *prefix; /* Of each file's name. */
} MapChoice;

extern const MapChoice cosmo_backdrop_choice, cosmo_music_choice;

/* "PIPE" for BDPIPE.MNI. Likewise, a number stands for one that has no name. */
void cosmo_choice_name(const MapChoice *choice, uint8_t number, char name[COSMO_NAME_BYTES]);
bool cosmo_choice_parse(const MapChoice *choice, const char *name, uint8_t *number, Error *error);
