/* online.h: the play screen while it shows a NetSession. `play.run` is then that session's
 * confirmed run.
 */
#pragma once

#include "shell/play/free_camera.h"
#include "shell/shell.h"
#include "shell/ui/ui.h"

enum { CHAT_LINES = 6 };

typedef struct {
    char text[PEER_NAME_MAX_BYTES + CHAT_MAX_BYTES + 2];
    bool is_news;
    int64_t told_ns;
} ChatLine;

typedef struct {
    ChatLine lines[CHAT_LINES]; /* Oldest first. */
    size_t count;
    bool is_open;
    char draft[CHAT_MAX_BYTES];
    int64_t erase_in_ns; /* While Backspace is held. */
} Chat;

typedef struct {
    OnlineChoices choices;
    bool has_choices;

    NetSession *net; /* NULL unless online. */
    NetPhase shown_phase;
    Chat chat;

    /* For a spectator. */
    uint8_t followed_seat;
    FreeCamera camera;
} Online;

/* Leaves the session, if there is one. */
void online_end(Shell *shell);
void online_advance(Shell *shell, int64_t elapsed_ns);
/* True if it took the action, or forbids it. */
bool online_act(Shell *shell, Action action);

/* spectator.c */
/* One's own seat, or the one followed. */
uint8_t spectator_seat(const Shell *shell);
void spectator_advance(Shell *shell, int64_t elapsed_ns);
void spectator_act(Shell *shell, Action action);

/* chat.c */
/* A NetOptions.tell, whose context is the shell. */
void chat_tell(void *context, const char *speaker, const char *text);
/* Takes presses and text while a line is being typed. */
bool chat_handle(Shell *shell, const Event *event);
void chat_advance(Shell *shell, int64_t elapsed_ns);
void chat_draw(const Shell *shell, const Ui *ui);

/* online_draw.c */
bool online_draw_view(Shell *shell, const DrawRequest *request, Canvas *canvas, Error *error);
void online_draw_overlay(const Shell *shell, const Ui *ui);
