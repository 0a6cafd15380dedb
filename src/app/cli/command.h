/* command.h: one verb of the command line, and the arguments it was given. */
#pragma once

#include "game_api/game.h"

typedef enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_WRONG_USAGE = 2 } ExitStatus;

/* A wildcard may stand for a whole folder of levels. */
enum { ARGUMENTS_MAX = 4096 };

typedef struct {
    const char *name;  /* Without the dashes. */
    const char *value; /* What it takes, as shown in the help; NULL for a switch. */
    const char *help;
    char letter; /* Its short form, or 0. */
} Flag;

/* What a flag writes, which decides what it may replace. See output.h. */
typedef enum {
    OUTPUT_RUN, /* A replay or a text of inputs. */
    OUTPUT_PICTURE,
    OUTPUT_FRAMES, /* A folder of numbered pictures. */
    OUTPUT_SOUND,
    OUTPUT_VIDEO,
    OUTPUT_GAME_FILE,
    OUTPUT_GAME_FOLDER,
} OutputKind;

typedef struct {
    const char *name; /* Or OUTPUT_OPERAND. */
    OutputKind kind;
} OutputFlag;

/* Stands for the command's first operand. */
#define OUTPUT_OPERAND ""

typedef struct Command Command;

typedef struct {
    const char *name;
    const char *value; /* "" for a switch. */
} GivenFlag;

typedef struct {
    const Command *command;
    const char *operands[ARGUMENTS_MAX];
    size_t operand_count;
    GivenFlag flags[ARGUMENTS_MAX]; /* In the order given. */
    size_t flag_count;
} Arguments;

struct Command {
    const char *name;
    const char *usage; /* What follows the name. */
    const char *summary;
    const char *details;         /* More for --help, or NULL. */
    void (*print_details)(void); /* Adds what the games have to say, or NULL. */
    size_t min_operands, max_operands;
    const Flag *flags;         /* Ends with a zeroed row. */
    const OutputFlag *outputs; /* The flags that name files to write. Likewise, or NULL. */
    bool takes_game_options;   /* Every game's options are flags of this command too. */
    ExitStatus (*run)(const Arguments *arguments);
};

/* Parses what follows the verb. A mistake is printed, and gives false. */
bool command_parse(const Command *command, char **words, Arguments *arguments);
void command_print_help(const Command *command);
/* Whether it is in the command's own table, as a game's option is not. */
bool command_has_flag(const Command *command, const char *name);

/* The value of the flag's last use, or NULL if it was not given. */
const char *arguments_value(const Arguments *arguments, const char *name);
/* Leaves `value` alone if the flag was not given. A mistake is printed, and gives false. */
bool arguments_int(const Arguments *arguments, const char *name, int32_t low, int32_t high,
                   int32_t *value);
/* Likewise for two numbers with a sign between them, as in "720x405". */
bool arguments_pair(const Arguments *arguments, const char *name, char sign, int32_t low,
                    int32_t high, int32_t *first, int32_t *second);
/* Sets those of the options that were given as flags. A mistake is printed, and gives false. */
bool arguments_options(const Arguments *arguments, OptionList list, Options *options);

/* Each prints one line on stderr and returns its status. */
ExitStatus command_fail(const Error *error);
ExitStatus command_misused(const Command *command, const char *format, ...) PRINTF_LIKE(2);

/* Prints each distinct warning once on stderr. */
extern const Warnings command_warnings;
