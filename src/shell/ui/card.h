/* card.h: a panel about one thing: a picture, a heading, a text and some facts. */
#pragma once

#include "shell/ui/ui.h"

enum { CARD_MAX_FACTS = 6 };

typedef struct {
    const char *name;
    char value[UI_TEXT_MAX_BYTES];
} Fact;

/* Only the heading is needed. */
typedef struct {
    const Canvas *picture;
    const char *heading, *text;
    Fact facts[CARD_MAX_FACTS];
    size_t fact_count;
} Card;

/* Facts past the limit are dropped. */
void card_add(Card *card, const char *name, const char *value);
void card_add_time(Card *card, const char *name, uint64_t time_us);
void card_add_number(Card *card, const char *name, int32_t number);

/* At the top of the area, as tall as it needs to be. If there is too little room, the picture
 * shrinks first. */
void card_draw(const Card *card, const Ui *ui, Rect area);
