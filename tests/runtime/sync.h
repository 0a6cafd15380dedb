/* sync.h: the test that any game must pass to be replayed, rewound and saved. */
#pragma once

#include "runtime/session/game_source.h"

/* Plays random inputs without a break. Then plays them again, with sound and drawing, going back
 * at random ticks through memory and through the save format. Every hash must be the same. */
void sync_check(const SourceRequest *request, const Search *search, uint8_t player_count);

bool sync_has_built_in_level(const Game *game);
