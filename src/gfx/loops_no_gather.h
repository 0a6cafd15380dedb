/* loops_no_gather.h: look-ups for four lanes, one at a time. Include it after defining Words. */
#pragma once

static inline Words look_up(const uint32_t *table, Words at)
{
    return (Words){table[at[0]], table[at[1]], table[at[2]], table[at[3]]};
}

static inline Words look_up_bytes(const uint32_t *table, const uint8_t *at, bool backwards)
{
    return backwards ? (Words){table[at[3]], table[at[2]], table[at[1]], table[at[0]]}
                     : (Words){table[at[0]], table[at[1]], table[at[2]], table[at[3]]};
}
