#include "shell/person.h"

#include "base/text.h"
#include "codecs/png.h"
#include "runtime/replay/run_private.h"
#include "runtime/userdata/user_folder.h"
#include "shell/screens/screens.h"
#include "shell/ui/pictures.h"

#include <stdlib.h>
#include <string.h>

Shell *shell;
static InputMethod means_in_use;
Game maze_game;
static GameView maze_view;
const Game *const maze_games[] = {&maze_game, NULL};

static bool detect(const FileSet *files, Arena *arena, Catalogue *catalogue)
{
    static CatalogueEntry entries[] = {{"Toy", "first.toy", true, false},
                                       {"The last maze", "last.toy", false, true}};
    static const char *gaps[] = {"side.toy is missing: there is no side exit."};
    (void)arena;
    *catalogue = (Catalogue){"Toy", .entries = entries, COUNT_OF(entries), gaps,
                             .gap_count = !file_set_has(files, "side.toy")};
    return file_set_has(files, "first.toy");
}

__attribute__((constructor)) static void make_maze(void)
{
    static const char *const moods[] = {"calm", "wild", NULL};
    static const OptionDef purse = {"purse", "Purse", "Coins to start with", .max = 9};
    static const OptionDef mood = {"mood", "Mood", "How it looks", .choices = moods};
    static const ControlDef controls[] = {{WARREN_BUTTON_RUN, "Hurry"}, {0}};
    maze_game = toy_game;
    maze_view = *toy_game.view;
    maze_view.options = (OptionList){&mood, 1};
    maze_game.view = &maze_view;
    maze_game.play_options = (OptionList){&purse, 1};
    maze_game.controls = controls;
    maze_game.detect = detect;
    static const char *const usual_places[] = {".local/share/maze", NULL};
    maze_game.layout.usual_places = usual_places;
}

static void launch_with(const Game *const *games)
{
    Error error;
    Search search = {.remembered = true, .warnings = toy_search.warnings, .games = games};
    shell = shell_open(&(ShellOptions){.search = search}, &error);
    REQUIRE_OK(shell, error);
    means_in_use = BY_KEYBOARD;
    shell->window_width = WINDOW_WIDTH;
    shell->window_height = WINDOW_HEIGHT;
}

void launch(void)
{
    if (!file_exists(test_temp_path("first.toy"))) {
        toy_copy_levels();
    }
    launch_with(maze_games);
}

void launch_with_real_games(void)
{
    launch_with(NULL);
}

void launch_into_game(void)
{
    launch();
    drop(test_temp_path("first.toy"));
    if (strcmp(title(), "Controls") == 0) {
        choose("Play");
    }
    assert_string_equal(title(), "");
}

void quit(void)
{
    shell_close(shell);
    shell = NULL;
}

void be_killed(void)
{
    Run *run = shell_run(shell);
    if (run && run->journal.file) {
        fclose(run->journal.file);
        run->journal.file = NULL;
        file_unlock(&run->journal.lock);
    }
    shell->options.unattended = true;
    quit();
}

void use(InputMethod means)
{
    means_in_use = means;
}

void hold(uint8_t device, Control control, bool down)
{
    shell_handle(shell, &(Event){EVENT_CONTROL, device, control, .strength = down * STRENGTH_MAX});
}

void tap(Control control)
{
    uint8_t device = control_device(control) == DEVICE_KEYBOARD ? 0 : PAD;
    hold(device, control, true);
    hold(device, control, false);
}

void type(const char *text)
{
    shell_handle(shell, &(Event){EVENT_TEXT, .text = text});
}

void drop(const char *path)
{
    shell_handle(shell, &(Event){EVENT_DROP, .text = path});
}

void wait_ticks(uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        shell_advance(shell, TICK_NS);
    }
}

void walk(const char *steps)
{
    static const char letters[] = "rldu";
    for (; *steps; steps++) {
        Control key = (Control)(KEY_RIGHT + (strchr(letters, *steps) - letters));
        hold(0, key, true);
        wait_ticks(TOY_TICKS_PER_TILE);
        hold(0, key, false);
    }
}

const Canvas *look(void)
{
    static int count;
    const Canvas *canvas = shell_draw(shell, WINDOW_WIDTH, WINDOW_HEIGHT).canvas;
    REQUIRE(canvas, "nothing was drawn");
    const char *folder = getenv("WARREN_TEST_PICTURES");
    char path[PATH_MAX_BYTES];
    char written[PATH_MAX_BYTES];
    Error error;
    if (folder && text_format(path, sizeof path, "%s/%03d-%s.png", folder, count++, title())) {
        REQUIRE_OK(shell_screenshot(shell, path, written, &error), error);
    }
    return canvas;
}

static void check_menu_fits(const char *name)
{
    const Menus *menus = &shell->menus;
    const Page *page = menu_page(shell);
    if (!page || !menu_selected(shell)) {
        return;
    }
    Rect row = menu_row_area(menus, page->selected);
    REQUIRE(row.y >= menus->list.y && row.y + row.height <= menus->list.y + menus->list.height,
            "%s: the selected row is out of view", name);
    REQUIRE(row.x >= 0 && row.x + row.width <= menus->ui.width, "%s: its rows are too wide", name);
    if (page->screen == &screen_controls) {
        /* Drawn again on a scrap, in the room that the tables and the rows had. */
        Colour pixel = 0;
        Ui ui = menus->ui;
        ui.canvas = &(Canvas){&pixel, 1, 1, 1};
        int32_t width = int_min(ui.width - 2 * menus->list.x, 680);
        REQUIRE(controls_draw_tables(shell, &ui, &(Rect){0, 0, width, ui.height - 104}),
                "%s: a control is left out", name);
    }
    for (size_t i = 0; i < menus->hint_count; i++) {
        Rect hint = menus->hints[i].area;
        REQUIRE(hint.x + hint.width <= menus->ui.width, "%s: a hint is cut off", name);
        REQUIRE(row.y + row.height <= hint.y, "%s: a row lies under a hint", name);
    }
}

static bool is_blank(const Canvas *canvas)
{
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            if (canvas_row(canvas, y)[x] != canvas->pixels[0]) {
                return false;
            }
        }
    }
    return true;
}

static void save_window(Picture picture, int32_t width, int32_t height, const char *path)
{
    Canvas window;
    Error error;
    assert_true(canvas_create(&window, width, height));
    picture_letterbox(&window, picture.canvas, picture.place, picture.smooth);
    REQUIRE_OK(png_save_canvas(path, &window, &error), error);
    canvas_free(&window);
}

void look_at_every_size(const char *name)
{
    static const struct {
        const char *name;
        int32_t width, height;
    } sizes[] = {
        {"phone", 390, 844}, {"sideways", 844, 390}, {"4x3", 800, 600}, {"wide", 1280, 720}};
    const char *folder = getenv("WARREN_TEST_PICTURES");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Picture picture = shell_draw(shell, sizes[i].width, sizes[i].height);
        REQUIRE(picture.canvas && !is_blank(picture.canvas), "%s: nothing was drawn", name);
        check_menu_fits(name);
        char path[PATH_MAX_BYTES];
        if (folder && text_format(path, sizeof path, "%s/%s-%s.png", folder, name, sizes[i].name)) {
            save_window(picture, sizes[i].width, sizes[i].height, path);
        }
    }
    shell_draw(shell, WINDOW_WIDTH, WINDOW_HEIGHT);
}

const Row *find_row(const char *label)
{
    for (size_t i = 0; menu_page(shell) && i < shell->menus.row_count; i++) {
        const Row *row = &shell->menus.rows[i];
        if (!row->is_heading && strncmp(row->label, label, strlen(label)) == 0) {
            return row;
        }
    }
    return NULL;
}

static void make_move(Move move)
{
    static const Control controls[][INPUT_METHOD_COUNT] = {
        [MOVE_LEFT] = {KEY_LEFT, PAD_MOVE_LEFT, JOY_HAT_LEFT},
        [MOVE_RIGHT] = {KEY_RIGHT, PAD_RIGHT, JOY_AXIS_1 + 1, MOUSE_LEFT},
        [MOVE_DOWN] = {KEY_DOWN, PAD_DOWN, JOY_HAT_DOWN, MOUSE_WHEEL_DOWN},
        [MOVE_CHOOSE] = {KEY_ENTER, PAD_A, JOY_BUTTON_1, MOUSE_LEFT},
        [MOVE_BACK] = {KEY_ESCAPE, PAD_B, JOY_BUTTON_1 + 1, MOUSE_RIGHT},
        [MOVE_REMOVE] = {KEY_DELETE, PAD_X, JOY_BUTTON_1 + 2},
    };
    tap(controls[move][means_in_use]);
}

/* `area` is in the menu's units. */
static void point_at(Rect area)
{
    const Ui *ui = &shell->menus.ui;
    shell_handle(shell,
                 &(Event){EVENT_POINTER, .x = (area.x + area.width / 4) * WINDOW_WIDTH / ui->width,
                          .y = (area.y + area.height / 2) * WINDOW_HEIGHT / ui->height});
}

void select_row(const char *label)
{
    const Row *row = find_row(label);
    REQUIRE(row, "'%s' has no row '%s'", title(), label);
    size_t index = (size_t)(row - shell->menus.rows);
    const Page *page = menu_page(shell);
    for (size_t tries = 0; page->selected != index; tries++) {
        REQUIRE(tries < shell->menus.row_count, "'%s' cannot be reached", label);
        if (means_in_use != BY_MOUSE) {
            make_move(MOVE_DOWN);
            continue;
        }
        look();
        if (index < page->first_shown) {
            tap(MOUSE_WHEEL_UP);
        } else if (index >= page->first_shown + menu_rows_shown(&shell->menus)) {
            tap(MOUSE_WHEEL_DOWN);
        } else {
            point_at(menu_row_area(&shell->menus, index));
        }
    }
    if (means_in_use == BY_MOUSE) {
        look();
        point_at(menu_row_area(&shell->menus, index));
    }
}

void choose(const char *label)
{
    select_row(label);
    make_move(MOVE_CHOOSE);
}

void change(const char *label, int32_t step)
{
    select_row(label);
    if (means_in_use == BY_MOUSE && step < 0) {
        point_at(menu_row_decrease_area(&shell->menus, menu_page(shell)->selected));
        tap(MOUSE_LEFT);
    } else {
        make_move(step < 0 ? MOVE_LEFT : MOVE_RIGHT);
    }
}

void remove_row(const char *label)
{
    select_row(label);
    if (means_in_use != BY_MOUSE) {
        make_move(MOVE_REMOVE);
        return;
    }
    for (size_t i = 0; i < shell->menus.hint_count; i++) {
        if (shell->menus.hints[i].move == MOVE_REMOVE) {
            point_at(shell->menus.hints[i].area);
        }
    }
    tap(MOUSE_LEFT);
}

void go_back(void)
{
    make_move(MOVE_BACK);
}

void restart_run(void)
{
    tap(KEY_FUNCTION(2));
    if (strcmp(title(), "Restart") == 0) {
        choose("The whole run");
        choose("Start again");
    }
}

void plug_pad(uint8_t pad, const char *name)
{
    shell_handle(shell, &(Event){EVENT_PLUG, pad, PAD_A, .text = name});
}

const char *title(void)
{
    return menu_page(shell) ? shell->menus.title : "";
}

const char *last_notice(void)
{
    return shell->notices.count > 0 ? shell->notices.all[shell->notices.count - 1].text : "";
}

Session *session(void)
{
    REQUIRE(shell_run(shell), "no game is open");
    return run_session(shell_run(shell));
}

Observation player(uint8_t number)
{
    return maze_game.observe(session_state(session()), number);
}

const char *user_file(const char *name)
{
    char path[PATH_MAX_BYTES];
    Error error;
    REQUIRE_OK(user_folder_path(path, name, &error), error);
    return arena_copy_text(test_arena(), path);
}

size_t count_user_files(const char *folder)
{
    NameList list;
    Error absent;
    return file_list(user_file(folder), test_arena(), &list, &absent) ? list.count : 0;
}
