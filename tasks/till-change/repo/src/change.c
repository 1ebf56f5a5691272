#include "change.h"

step_count steps;

int fewest(const Drawer *drawer, int amount) {
    int best[MAX_CHANGE + 1] = {0};
    if (amount < 0 || amount > MAX_CHANGE) return -1;
    for (int a = 1; a <= amount; a++) {
        best[a] = -1;
        for (int i = 0; i < drawer->count; i++) {
            steps++;
            int rest = a - drawer->coins[i];
            if (rest < 0 || best[rest] < 0) continue;
            if (best[a] < 0 || best[rest] + 1 < best[a]) best[a] = best[rest] + 1;
        }
    }
    return best[amount];
}
