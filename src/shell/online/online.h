/* online.h: the shell while it has a NetSession. In a match, `play.run` is that session's confirmed
 * run. Otherwise it is NULL, and the lobby or another of the online screens is open.
 */
#pragma once

#include "net/discovery.h"
#include "shell/play/free_camera.h"
#include "shell/shell.h"
#include "shell/ui/ui.h"

enum { CHAT_LINES = 6, RECENT_HOSTS_MAX = 6 };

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
    char address[ADDRESS_MAX_BYTES];
    char name[PEER_NAME_MAX_BYTES]; /* Of whoever hosted there; or empty. */
} RecentHost;

/* What outlasts a session. */
typedef struct {
    bool is_loaded;
    OnlineChoices choices;
    SeatChoice seat;
    RecentHost recent[RECENT_HOSTS_MAX]; /* Newest first. */
    size_t recent_count;
} OnlineMemory;

typedef enum { PLACE_JOINING, PLACE_LOBBY, PLACE_MATCH, PLACE_DISCONNECTED } OnlinePlace;

typedef struct {
    OnlineMemory memory;
    Scanner scanner; /* Open while Join a game is. */
    bool cannot_scan;

    NetSession *net; /* NULL unless online. */
    OnlinePlace place;
    char invitation[ADDRESS_MAX_BYTES]; /* For a host: the address to tell its friends. */
    uint64_t offered_files_id;          /* Of the last offer that was shown. */
    int64_t refresh_in_ns;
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
/* Tells the others the character and team in `memory`, and the colours in the settings. */
void online_send_choices(Shell *shell);

/* online_memory.c */
/* Stores the name. Once a host has let this guest in, it stores that host too. */
void online_remember(Shell *shell, const RecentHost *host);
void online_forget_host(Shell *shell, size_t index);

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

/* roster_draw.c */
/* A table of who is there, at the top of the area. Returns the height taken. */
int32_t roster_draw(const Shell *shell, const Ui *ui, Rect area);
