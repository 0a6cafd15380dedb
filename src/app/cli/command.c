#include "app/cli/command.h"

#include "base/text.h"
#include "games/registry.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

enum { FLAG_NAME_MAX_BYTES = 64, HELP_COLUMN = 24, REMEMBERED_WARNINGS = 256 };

ExitStatus command_fail(const Error *error)
{
    fprintf(stderr, "%s\n", error->message);
    return EXIT_BAD_INPUT;
}

ExitStatus command_misused(const Command *command, const char *format, ...)
{
    Error line;
    va_list values;
    va_start(values, format);
    error_set_list(&line, format, values);
    va_end(values);
    fprintf(stderr, "warren %s: %s (see 'warren %s --help')\n", command->name, line.message,
            command->name);
    return EXIT_WRONG_USAGE;
}

static void print_warning_once(void *context, const char *message)
{
    static uint64_t seen[REMEMBERED_WARNINGS];
    static size_t seen_count;
    (void)context;
    uint64_t hash = XXH3_64bits(message, strlen(message));
    for (size_t i = 0; i < REMEMBERED_WARNINGS; i++) {
        if (seen[i] == hash) {
            return;
        }
    }
    seen[seen_count++ % REMEMBERED_WARNINGS] = hash;
    fprintf(stderr, "warning: %s\n", message);
}

static void print_script_line(const char *line)
{
    fprintf(stderr, "script: %s\n", line);
}

const Warnings command_warnings = {.report = print_warning_once, .print = print_script_line};

static const char *find_option_name(OptionList list, const char *name)
{
    int index = options_find(list, name);
    return index < 0 ? NULL : list.defs[index].name;
}

/* `word` is "-o" or "--name". The result has no name if there is no such flag. */
static Flag find_flag(const Command *command, const char *word)
{
    bool is_long = word[1] == '-';
    for (const Flag *flag = command->flags; flag && flag->name; flag++) {
        if (is_long ? strcmp(flag->name, word + 2) == 0 : word[1] == flag->letter && !word[2]) {
            return *flag;
        }
    }
    Flag option = {.value = "VALUE"};
    for (size_t i = 0; is_long && command->takes_game_options && games[i] && !option.name; i++) {
        option.name = find_option_name(games[i]->play_options, word + 2);
        if (!option.name) {
            option.name = find_option_name(games[i]->view->options, word + 2);
        }
    }
    return option;
}

/* Warren joins paths with slashes, so one typed with Windows' backslashes would be printed mixed.
 */
static void use_slashes(char *path)
{
    for (; *path; path++) {
        if (path_is_separator(*path)) {
            *path = '/';
        }
    }
}

static bool takes_path(const Flag *flag)
{
    static const char *const kinds[] = {"FILE", "DIR", "OUTPUT", "RUN"};
    for (size_t i = 0; flag->value && i < COUNT_OF(kinds); i++) {
        if (strcmp(flag->value, kinds[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* Returns how many words the flag used, or 0 after a mistake. */
static size_t parse_flag(char **words, Arguments *arguments)
{
    char *equals = strchr(words[0], '=');
    char word[FLAG_NAME_MAX_BYTES];
    text_format(word, sizeof word, "%.*s", (int)strcspn(words[0], "="), words[0]);
    Flag flag = find_flag(arguments->command, word);
    char *value = equals ? equals + 1 : words[1];
    if (!flag.name) {
        command_misused(arguments->command, "unknown flag %s", word);
        return 0;
    }
    if (flag.value ? !value : equals != NULL) {
        command_misused(arguments->command, "%s %s", word,
                        flag.value ? "needs a value" : "takes no value");
        return 0;
    }
    if (takes_path(&flag)) {
        use_slashes(value);
    }
    arguments->flags[arguments->flag_count++] = (GivenFlag){flag.name, flag.value ? value : ""};
    return flag.value && !equals ? 2 : 1;
}

bool command_parse(const Command *command, char **words, Arguments *arguments)
{
    *arguments = (Arguments){.command = command};
    bool flags_ended = false;
    for (size_t used = 1; *words; words += used) {
        used = 1;
        if (arguments->flag_count + arguments->operand_count == ARGUMENTS_MAX) {
            command_misused(command, "more than %d arguments", ARGUMENTS_MAX);
            return false;
        }
        if (flags_ended || words[0][0] != '-' || !words[0][1]) {
            use_slashes(*words);
            arguments->operands[arguments->operand_count++] = *words;
        } else if (strcmp(*words, "--") == 0) {
            flags_ended = true;
        } else {
            used = parse_flag(words, arguments);
        }
        if (used == 0) {
            return false;
        }
    }
    size_t count = arguments->operand_count;
    if (count < command->min_operands || count > command->max_operands) {
        command_misused(command, "expected %s", command->usage);
        return false;
    }
    return true;
}

static void print_flag(const Flag *flag)
{
    int width = flag->letter ? printf("  -%c, ", flag->letter) : printf("  ");
    width += printf("--%s %s", flag->name, flag->value ? flag->value : "");
    printf("%*s%s\n", int_max(HELP_COLUMN - width, 2), "", flag->help);
}

static void print_options(OptionList list)
{
    for (const OptionDef *def = list.defs; def < list.defs + list.count; def++) {
        char fallback[OPTION_TEXT_MAX_BYTES];
        option_format(def, def->default_value, fallback);
        print_flag(&(Flag){def->name, def->choices ? "NAME" : "N", def->help, 0});
        printf("%*s", HELP_COLUMN, "");
        for (size_t i = 0; def->choices && def->choices[i]; i++) {
            printf("%s%s", i > 0 ? ", " : "", def->choices[i]);
        }
        if (!def->choices) {
            printf("%d to %d", def->min, def->max);
        }
        printf(" (default %s)\n", fallback);
    }
}

void command_print_help(const Command *command)
{
    printf("usage: warren %s %s\n\n%s.\n", command->name, command->usage, command->summary);
    if (command->details) {
        printf("\n%s\n", command->details);
    }
    if (command->print_details) {
        command->print_details();
    }
    printf("\nFlags:\n");
    for (const Flag *flag = command->flags; flag && flag->name; flag++) {
        print_flag(flag);
    }
    print_flag(&(Flag){"help", NULL, "Show this help", 'h'});
    for (size_t i = 0; command->takes_game_options && games[i]; i++) {
        if (games[i]->play_options.count + games[i]->view->options.count > 0) {
            printf("\nFor %s:\n", games[i]->title);
        }
        print_options(games[i]->play_options);
        print_options(games[i]->view->options);
    }
}

bool command_has_flag(const Command *command, const char *name)
{
    for (const Flag *flag = command->flags; flag && flag->name; flag++) {
        if (strcmp(flag->name, name) == 0) {
            return true;
        }
    }
    return false;
}

const char *arguments_value(const Arguments *arguments, const char *name)
{
    for (size_t i = arguments->flag_count; i > 0; i--) {
        if (strcmp(arguments->flags[i - 1].name, name) == 0) {
            return arguments->flags[i - 1].value;
        }
    }
    return NULL;
}

bool arguments_int(const Arguments *arguments, const char *name, int32_t low, int32_t high,
                   int32_t *value)
{
    const char *text = arguments_value(arguments, name);
    if (text && !text_parse_int(text, low, high, value)) {
        command_misused(arguments->command, "--%s must be a whole number from %d to %d, not '%s'",
                        name, low, high, text);
        return false;
    }
    return true;
}

bool arguments_pair(const Arguments *arguments, const char *name, char sign, int32_t low,
                    int32_t high, int32_t *first, int32_t *second)
{
    const char *text = arguments_value(arguments, name);
    if (!text) {
        return true;
    }
    const char *middle = strchr(text, sign);
    char start[OPTION_TEXT_MAX_BYTES];
    if (middle && text_format(start, sizeof start, "%.*s", (int)(middle - text), text) &&
        text_parse_int(start, low, high, first) && text_parse_int(middle + 1, low, high, second)) {
        return true;
    }
    command_misused(arguments->command,
                    "--%s takes two whole numbers from %d to %d with '%c' between them, not '%s'",
                    name, low, high, sign, text);
    return false;
}

bool arguments_options(const Arguments *arguments, OptionList list, Options *options)
{
    for (size_t i = 0; i < list.count; i++) {
        const char *text = arguments_value(arguments, list.defs[i].name);
        Error error;
        if (text && !option_parse(&list.defs[i], text, &options->values[i], &error)) {
            command_misused(arguments->command, "--%s", error.message);
            return false;
        }
    }
    return true;
}
