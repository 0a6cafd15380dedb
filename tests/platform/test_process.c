#include "platform/process.h"
#include "support/test.h"

static ProcessResult run_script(const char *script, int limit_seconds)
{
    ProcessResult result;
    Error error;
    const char *const words[] = {"/bin/sh", "-c", script, NULL};
    REQUIRE_OK(process_run(words, limit_seconds, &result, &error), error);
    return result;
}

TEST(output_and_status_come_back)
{
    ProcessResult result = run_script("head -c 200000 /dev/zero; exit 3", 60);
    assert_int_equal(result.output.size, 200000);
    assert_int_equal(result.status, 3);
    writer_free(&result.output);
}

TEST(a_crash_and_a_hang_are_told_apart)
{
    ProcessResult result = run_script("kill -KILL $$", 60);
    assert_true(result.status == -1 && !result.timed_out);
    writer_free(&result.output);
    result = run_script("exec sleep 100", 1);
    assert_true(result.status == -1 && result.timed_out);
    writer_free(&result.output);
}
