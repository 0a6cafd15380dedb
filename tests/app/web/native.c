/* web-native digest|bench PATH DATA: the site's diagnostics on this machine, for comparison. */
#include "app/web/web.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: web-native digest|bench PATH DATA\n", stderr);
        return 2;
    }
    if (strcmp(argv[1], "bench") == 0) {
        puts(web_bench(argv[2], argv[3]));
    } else {
        puts(web_digest(argv[2], argv[3]));
    }
    return 0;
}
