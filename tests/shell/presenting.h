/* presenting.h: takes a person through a real game's title, play and ending. */
#pragma once

#include "shell/person.h"

void pass_ms(int32_t milliseconds);
/* From the home screen to the title screen of the first entry with this name. */
void present_episode(const char *name);
/* From there into play, past the controls. */
void start_playing(void);
/* With the cheat key, until a screen opens. */
void skip_to_the_end(void);
/* Leaves Jazz Jackrabbit 2's player with this score and nothing to go on with. */
void lose_jazz_game(int32_t score);

/* Of a picture of the presented game, with this value of its first option. 0 if there is none. */
uint64_t art_hash(ArtKind kind, int32_t first_option);
bool shows_level_card(void);
/* Whether a fair part of the picture is not dark. */
bool has_light(const Canvas *picture);
