#include <assert.h>
#include <stdio.h>

#include "change.h"

int main(void) {
    Drawer euro = {8, {1, 2, 5, 10, 20, 50, 100, 200}}, tokens = {3, {1, 3, 4}}, even = {2, {2, 10}};
    assert(fewest(&euro, 0) == 0);
    assert(fewest(&euro, 388) == 8);
    assert(fewest(&tokens, 6) == 2);
    assert(fewest(&even, 7) == -1);
    assert(fewest(&euro, 6) == 2);
    assert(fewest(&euro, 500) == -1);
    puts("6 checks passed");
}
