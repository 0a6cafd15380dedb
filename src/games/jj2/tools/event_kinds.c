#include "games/jj2/tools/event_kinds.h"

#include <stddef.h>

const Jj2EventKind jj2_event_kinds[JJ2_EVENT_KINDS] = {
#define EVENT(number, name, sprite, ...) [number] = {name, JJ2_SPRITE_##sprite, {__VA_ARGS__}},
#include "games/jj2/tools/event_kinds.def"
#undef EVENT
};
