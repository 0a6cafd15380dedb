/* main.c: finds the verb and runs it. With none, the arguments are those of `play`. */
#include "app/cli/output.h"
#include "platform/program.h"

#include <stdio.h>
#include <string.h>

#define COMMAND(name) extern const Command command_##name;
#include "app/cli/commands.def"
#undef COMMAND

static const Command *const commands[] = {
#define COMMAND(name) &command_##name,
#include "app/cli/commands.def"
#undef COMMAND
    NULL,
};

static const Command *find_command(const char *name)
{
    for (const Command *const *command = commands; name && *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
    }
    return NULL;
}

static void print_overview(void)
{
    printf("usage: warren [COMMAND] [ARGUMENTS]\n\n"
           "Plays classic platformers from their original files.\n\nCommands:\n");
    for (const Command *const *command = commands; *command; command++) {
        printf("  %-9s%s\n", (*command)->name, (*command)->summary);
    }
    printf("\nWith no command, warren plays. 'warren COMMAND --help' tells more, and\n"
           "'warren --version' gives the version.\n"
           "Exit status: 0 done, 1 bad input or a negative answer, 2 wrong usage.\n");
}

static bool asks_for_help(char **words)
{
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0) {
            return true;
        }
    }
    return false;
}

static ExitStatus dispatch(char **words)
{
    if (*words && strcmp(*words, "--version") == 0) {
        printf("warren %s\n", WARREN_VERSION);
        return EXIT_DONE;
    }
    bool help_verb = *words && strcmp(*words, "help") == 0;
    words += help_verb;
    const Command *named = find_command(*words);
    words += named != NULL;
    const Command *command = named ? named : find_command("play");
    if (!command || help_verb || asks_for_help(words)) {
        if (named) {
            command_print_help(named);
        } else {
            print_overview();
        }
        return EXIT_DONE;
    }
    Arguments arguments;
    if (!command_parse(command, words, &arguments)) {
        return EXIT_WRONG_USAGE;
    }
    ExitStatus status = outputs_guard(&arguments);
    return status == EXIT_DONE ? command->run(&arguments) : status;
}

int main(int argc, char **argv)
{
    ExitStatus status = dispatch(program_start(argc, argv));
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("warren: cannot write the output\n", stderr);
        return EXIT_BAD_INPUT;
    }
    return (int)status;
}
