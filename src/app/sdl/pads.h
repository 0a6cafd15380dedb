/* pads.h: gamepads and other joysticks, as they come and go. A zeroed Pads has none. */
#pragma once

#include "shell/shell.h"

#include <SDL.h>

typedef struct {
    SDL_Joystick *joystick;         /* NULL for a free place. */
    SDL_GameController *controller; /* NULL if its layout is unknown. */
} Pad;

/* By the shell's number for the device, so the first place is never used. */
typedef struct {
    Pad all[DEVICES_MAX];
} Pads;

/* Those already plugged in then arrive as events too. */
bool pads_start(Error *error);
/* Ignores events that are not about pads. */
void pads_handle(Pads *pads, Shell *shell, const SDL_Event *event);
void pads_rumble(const Pads *pads, const uint16_t strengths[DEVICES_MAX]);
void pads_close(Pads *pads);
