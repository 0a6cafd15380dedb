/* episode.h: the verb that writes the episode file, whose pictures are parts. */
#pragma once

void episode_register_verbs(void);
