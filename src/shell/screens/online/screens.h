/* screens.h: the screens of online play that only online play opens, and what they share. */
#pragma once

#include "shell/screens/screens.h"

extern const Screen screen_joining;
extern const Screen screen_lobby;
extern const Screen screen_offer;
extern const Screen screen_leaving;
extern const Screen screen_online_menu; /* Over a match, in place of the pause. */
extern const Screen screen_disconnected;

/* The match, going on behind a menu. */
extern const ScreenLook live_match_look;

/* join.c */
void join_ask_for_secret(Shell *shell, Lock lock);
/* A row that shows a text, and asks for another. */
void rows_add_prompt(Shell *shell, const Prompt *prompt, const char *text, const char *if_empty);
void rows_add_own_name(Shell *shell);

/* lobby.c */
/* A `draw_detail`: who is there, the selected row's help, and what was said. */
void lobby_draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area);
/* A `draw_above`: what a host's friends need in order to join. */
int32_t lobby_draw_invitation(Shell *shell, const Ui *ui, Rect area);

/* plan.c: a host's rows for its levels, rules and mutators; and for its bots. */
void rows_add_plan(Shell *shell);
void rows_add_bots(Shell *shell);
/* guests.c: a host's row that leads to kicking and banning. */
void rows_add_guests(Shell *shell);
