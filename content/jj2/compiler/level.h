/* level.h: turns a level's source into a .j2l, adding the tiles it needs to its theme. */
#pragma once

void level_compile(const char *file);

/* The same for a map that lays out its theme's tileset, cell for cell. It becomes NAME.kit: a level
 * that has the backdrops, the tile animations and the event that each tile brings. */
void kit_compile(const char *file);
