/* level.h: turns a level's source into a .j2l, adding the tiles it needs to its theme. */
#pragma once

void level_compile(const char *file);
