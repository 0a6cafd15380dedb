/* What a host offers, and what a guest takes. */
#include "base/text.h"
#include "games/jj2/formats/samples.h"
#include "net/party.h"
#include "runtime/userdata/user_folder.h"

#include <string.h>

static const char script[] = "void onLevelLoad() {}";

/* A level with a script and a tune, beside a tileset of this name. */
static const char *make_level(const char *name, const char *tileset)
{
    static uint8_t tune[300000];
    Jj2Level *level = sample_level();
    char path[PATH_MAX_BYTES];
    text_copy(level->tileset, sizeof level->tileset, tileset);
    text_copy(level->music, sizeof level->music, "Tune.it");
    sample_save("pack/Tune.it", (Bytes){tune, sizeof tune});
    text_format(path, sizeof path, "pack/%s", tileset);
    sample_save(path, sample_tileset_file(sample_tileset()));
    text_format(path, sizeof path, "pack/%s.j2as", name);
    sample_save(path, (Bytes){(const uint8_t *)script, strlen(script)});
    text_format(path, sizeof path, "pack/%s.j2l", name);
    return sample_save(path, sample_level_file(level));
}

static Person *host_and_join(const char *path)
{
    party_host(party_plan_of(path, NULL, (const char *const[]){"players", "2", NULL}),
               (NetOptions){0});
    Person *guest = party_join((NetOptions){0});
    wait_ms(3000);
    return guest;
}

static size_t count_downloads(void)
{
    char folder[PATH_MAX_BYTES];
    NameList names = {0};
    Error error;
    REQUIRE_OK(user_folder_path(folder, DOWNLOADS_FOLDER, &error), error);
    file_list(folder, test_arena(), &names, &error);
    return names.count;
}

TEST(a_level_comes_with_its_tileset_script_and_music_once_it_is_accepted)
{
    const char *path = make_level("Burrow", "Roots.j2t");
    Person *guest = host_and_join(path);
    assert_true(status_of(guest).files->phase == FILES_OFFERED && count_downloads() == 0);
    assert_int_equal(status_of(people).peers[1].state, PEER_LACKS_FILES);
    net_accept_files(guest->net);
    WAIT_FOR(status_of(guest).phase == NET_PLAYING);
    wait_ms(1000);
    assert_in_step(guest);
    assert_int_equal(count_downloads(), 4);
    assert_true(file_set_has(&run_session(net_run(guest->net))->source.files, "Tune.it"));

    /* They are not offered twice, and another level takes only what it adds. */
    assert_in_step(host_and_join(path));
    guest = host_and_join(make_level("Scrape", "Roots.j2t"));
    net_accept_files(guest->net);
    WAIT_FOR(status_of(guest).phase == NET_PLAYING);
    assert_int_equal(count_downloads(), 6);
}

TEST(a_download_is_not_slowed_to_a_crawl_by_a_fifth_lost)
{
    const char *path = make_level("Burrow", "Roots.j2t");
    party_host_on((NetworkConditions){150, 30, 20},
                  party_plan_of(path, NULL, (const char *const[]){NULL}), (NetOptions){0});
    Person *guest = party_join((NetOptions){0});
    WAIT_FOR(status_of(guest).phase == NET_LOBBY);
    net_accept_files(guest->net);
    wait_ms(10000);
    assert_int_equal(count_downloads(), 4);
    assert_in_range(status_of(people).link->sent_bytes, 300000, 600000);
}

TEST(the_original_games_files_are_not_offered_even_under_another_name)
{
    Person *guest = host_and_join(make_level("Burrow", "Castle1N.j2t"));
    assert_int_equal(status_of(guest).files->phase, FILES_UNOBTAINABLE);
    assert_contains(status_of(guest).files->problem.message, "needs Castle1N.j2t");

    guest = host_and_join(make_level("Burrow", "Mine.j2t"));
    assert_int_equal(status_of(guest).files->phase, FILES_UNOBTAINABLE);

    /* Nor does asking help. */
    guest->net->files.phase = FILES_OFFERED;
    memset(guest->net->files.is_wanted, true, sizeof guest->net->files.is_wanted);
    net_accept_files(guest->net);
    wait_ms(2000);
    assert_contains(status_of(guest).problem, "sent a malformed packet");
    assert_int_equal(count_downloads(), 0);

    static const char *const originals[] = {
        "ANIMS.J2A",    "AnimsSw.j2a", "Data.j2d",   "Share1.j2l", "sharectf.j2l", "Labrat1N.j2t",
        "Easter99.j2t", "Boss2.j2b",   "Haunted.it", "Intro.j2v",  "Jazz2.exe",    "Share.j2e"};
    for (size_t i = 0; i < COUNT_OF(originals); i++) {
        REQUIRE(!jj2_game.layout.may_share(originals[i]), "%s", originals[i]);
    }
}

TEST(a_file_that_is_not_as_offered_is_not_kept)
{
    Person *guest = host_and_join(make_level("Burrow", "Roots.j2t"));
    ((uint8_t *)people->net->briefing.files[0].bytes.data)[100] ^= 1;
    net_accept_files(guest->net);
    WAIT_FOR(status_of(guest).phase == NET_BROKEN);
    assert_contains(status_of(guest).problem, "Burrow.j2l is not what the host offered");
    assert_int_equal(count_downloads(), 0);
}

static bool would_take(const char *name, uint64_t size)
{
    BriefedFile file = {.data.size = size, .is_offered = true};
    text_copy(file.data.name, sizeof file.data.name, name);
    Briefing briefing = {&jj2_game, .files = &file, .file_count = 1, .files_id = 1};
    Writer out = {0};
    briefing_write(&briefing, &out);
    Reader in = reader_open(writer_bytes(&out));
    Error error;
    REQUIRE_OK(briefing_read(&briefing, &in, &(Search){.remembered = false}, &error), error);
    bool is_offered = briefing.files[0].is_offered;
    briefing_free(&briefing);
    writer_free(&out);
    return is_offered;
}

TEST(a_guest_takes_no_name_that_is_a_path_and_no_size_past_the_limit)
{
    assert_true(would_take("Caf\u00E9 au lait.j2l", OFFERED_FILE_MAX_BYTES));
    assert_false(would_take("Big.j2l", OFFERED_FILE_MAX_BYTES + 1));
    static const char *const names[] = {"../a.j2l", "a/b.j2l",    "a\\b.j2l", "c:a.j2l",
                                        ".j2l",     "NUL.j2l",    "com1.j2t", "a\n.j2l",
                                        "a.exe",    "Castle1.j2l"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        REQUIRE(!would_take(names[i], 1), "%s", names[i]);
    }
}
