/* media.h: where all that scripts show and play takes its turns in a tick. */
#pragma once

#include "games/jj2/script/host.h"

/* Before any global is initialised. */
void jj2_script_media_start(ScriptHost *host);
void jj2_script_media_begin_tick(ScriptHost *host);
/* After all of play: the drawing hooks. */
void jj2_script_media_end_tick(ScriptHost *host);
/* After each turn of a script's behaviour. */
void jj2_script_draw_object(ScriptHost *host, Actor *actor);
/* Where its killAnim would play. */
void jj2_script_kill_effect(ScriptHost *host, const Actor *actor);
