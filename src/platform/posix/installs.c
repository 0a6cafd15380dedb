#include "platform/installs.h"

void installs_list(InstallTaker take, void *context)
{
    (void)take;
    (void)context;
}
