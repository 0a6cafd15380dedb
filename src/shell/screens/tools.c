/* tools.c: the way into the piano roll, the menu over it, and the list of its commands. */
#include "shell/screens/screens.h"
#include "shell/state.h"

static void open_studio(Shell *shell, const Row *row)
{
    Error error;
    if (shell_check(shell, shell_open_studio(shell, &error), &error) && row->index) {
        studio_toggle_recording(shell);
    }
}

static void run_command(Shell *shell, const Row *row)
{
    const StudioCommand *command = row->data;
    menu_close_all(shell);
    command->run(shell);
}

static void add_command(Shell *shell, const StudioCommand *command)
{
    char key[UI_TEXT_MAX_BYTES] = "";
    if (command->key || command->action) {
        studio_command_label(shell, command, key);
    }
    menu_add(shell, (Row){command->label, menu_text(shell, "%s", key), command->help,
                          .choose = run_command, .data = command});
}

static void add_command_that_runs(Shell *shell, void (*run)(Shell *))
{
    for (const StudioCommand *command = studio_commands; command->label; command++) {
        if (command->run == run) {
            add_command(shell, command);
        }
    }
}

static void build_commands(Shell *shell, Page *page)
{
    (void)page;
    shell->menus.subtitle = "Click a cell to change it, and a row's number to go there";
    for (const StudioCommand *command = studio_commands; command->label; command++) {
        if (command->run) {
            add_command(shell, command);
        } else {
            menu_add_heading(shell, command->label, NULL);
        }
    }
}

const Screen screen_studio_commands = {"Piano roll commands", .build = build_commands};

static void add_studio_rows(Shell *shell)
{
    static const StudioCommand commands[] = {
        {"Edit as text", studio_export_text,
         .help = "Writes the inputs to a new file, and loads it again whenever you save it."},
        {"Play on from here", studio_play_on,
         .help = "Leaves the piano roll, and gives you the controls. The run keeps its mark."},
    };
    const Studio *studio = &shell->play.studio;
    shell->menus.title = "Piano roll";
    shell->menus.subtitle = menu_path(shell, studio->replay_path);
    rows_add_back(shell, "Resume");
    menu_add(shell, (Row){"Commands and keys", .opens = &screen_studio_commands});
    add_command_that_runs(shell, studio_save);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        add_command(shell, &commands[i]);
    }
    if (studio->text_path[0]) {
        menu_add_heading(shell, "Watching", menu_text(shell, "%s", path_name(studio->text_path)));
    }
    menu_add(shell, (Row){"Race a ghost", .opens = &screen_replays, .index = REPLAYS_RACE,
                          .help = "Shows another run beside this one, to compare."});
    menu_add(shell, (Row){"Settings", .opens = &screen_settings});
    rows_add_ways_out(shell);
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    if (studio_is_open(&shell->play.studio)) {
        add_studio_rows(shell);
        return;
    }
    shell->menus.subtitle = "What you make in the piano roll is marked as tool-assisted, and sets "
                            "no record. The run so far is kept as it is";
    menu_add(shell, (Row){"Edit in the piano roll", .choose = open_studio,
                          .help = "Change any tick's input, and the rest is simulated again."});
    menu_add(shell, (Row){"Record tick by tick", .choose = open_studio, .index = true,
                          .help = "The piano roll, recording from here with frame advance."});
    if (run_is_playback(shell->play.run)) {
        add_command_that_runs(shell, playback_toggle_watch);
        add_command_that_runs(shell, playback_toggle_camera);
    }
    rows_add_back(shell, "Back");
}

const Screen screen_tools = {"Tools", .build = build};
