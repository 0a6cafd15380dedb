/* plan.h: a level as its source file describes it: settings, a legend and a grid of letters. */
#pragma once

#include "compiler/theme.h"

enum { LEGEND_SIZE = 128 };

/* What one letter of a map stands for. */
typedef struct {
    bool defined;
    uint32_t event;
    int32_t reach_up; /* The event also fills this many free cells above. */
    bool ground;      /* The cell is ground, as '#' is. */
    Prop prop;
} Key;

typedef struct {
    Jj2Level level; /* Without its layers and events. */
    Theme *theme;
    int32_t horizon_row;
    Key legend[LEGEND_SIZE];
    int32_t width, height;
    char *letters;
} Plan;

Plan *plan_read(const char *file);

/* Beyond the edges, the map goes on as it ends. */
char plan_letter(const Plan *plan, int32_t column, int32_t row);
