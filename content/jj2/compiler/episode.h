/* episode.h: the verb that writes the episode file, whose pictures are parts. */
#pragma once

void episode_register_verbs(void);
/* Writes what `picture` and `text` have gathered. */
void episode_write_data_library(void);
