/* level.h: the verbs that make a level: its settings, ground, things, zones and opening shots. */
#pragma once

void level_register_verbs(void);
