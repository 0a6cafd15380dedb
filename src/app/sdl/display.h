/* display.h: the window, and putting the shell's pictures in it. */
#pragma once

#include "shell/shell.h"

#include <SDL.h>

typedef struct {
    SDL_Texture *texture;
    int32_t width, height;
} Layer;

typedef struct {
    SDL_Window *window;
    /* NULL without a graphics processor: pictures are then stretched onto the window's surface. */
    SDL_Renderer *renderer;
    Layer picture, enlarged;
    WindowRequests granted;
    bool needs_repaint;
} Display;

/* A size of 0 x 0 suits the desktop. On failure, display_close is still due. */
bool display_open(Display *display, int32_t width, int32_t height, const WindowRequests *requests,
                  Error *error);
void display_close(Display *display);

void display_grant(Display *display, const WindowRequests *requests);
/* In pixels, which on a dense screen are more than the points that the mouse counts. */
void display_size(const Display *display, int32_t *width, int32_t *height);
int64_t display_period_ns(const Display *display);
void display_show(Display *display, const Picture *picture);
/* Makes the next display_show start afresh, as after the graphics device was reset. */
void display_forget(Display *display);
