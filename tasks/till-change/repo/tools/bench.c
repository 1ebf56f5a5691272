#include <stdio.h>

#include "change.h"

int main(void) {
    Drawer drawer = {8, {1, 2, 5, 10, 20, 50, 100, 200}};
    int worst = 0;
    for (int amount = 1; amount <= MAX_CHANGE; amount++) {
        int coins = fewest(&drawer, amount);
        if (coins > worst) worst = coins;
    }
    printf("amounts 1..%d  steps %lu  worst %d coins\n", MAX_CHANGE, (unsigned long)steps, worst);
}
