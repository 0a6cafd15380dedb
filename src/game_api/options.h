/* options.h: the choices a game offers, described so that the command line, the shell, settings
 * and recordings can all handle them without knowing the game.
 *
 * Files store an option by its name and its value as text, so names and choices never change, and
 * neither does the meaning of a default.
 */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { OPTIONS_MAX = 16, OPTION_TEXT_MAX_BYTES = 32 };

typedef struct {
    const char *name; /* Lower case with hyphens; the flag is --NAME. */
    const char *label;
    const char *help;
    /* NULL-terminated; the value is an index into it. With none, a number from min to max. */
    const char *const *choices;
    int32_t min, max;
    int32_t default_value;
    bool needs_company; /* It has no effect on a lone player. */
    bool needs_contest; /* Nor on players who are not against each other. */
    uint8_t seat;       /* 0; or it chooses the character of this player, counted from 1. */
} OptionDef;

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    const OptionDef *defs;
    size_t count;
} OptionList;

/* In the order of their OptionList. */
typedef struct {
    int32_t values[OPTIONS_MAX];
} Options;

/* What some files call one choice of a play option, such as a hero of their own. */
typedef struct {
    const char *choice, *label;
    const char *problem; /* NULL; or a sentence, if the files lack what this choice needs. */
} ChoiceName;

Options options_default(OptionList list);

/* The option's index, or -1. Case is ignored. */
int options_find(OptionList list, const char *name);

/* The index of the option that chooses this player's character, counted from 1; or -1. */
int options_find_seat(OptionList list, int32_t seat);

/* The highest value allowed. */
int32_t option_max(const OptionDef *def);

/* On failure the message lists what is allowed. */
bool option_parse(const OptionDef *def, const char *text, int32_t *value, Error *error);
void option_format(const OptionDef *def, int32_t value, char text[OPTION_TEXT_MAX_BYTES]);
