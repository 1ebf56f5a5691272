#define MAX_CHANGE 499
#define MAX_COINS 16

typedef struct {
    int count;
    int coins[MAX_COINS];
} Drawer;

/* One step is one coin tried for one amount. */
typedef unsigned long step_count;
extern step_count steps;

/* The fewest coins that make the amount, or -1. */
int fewest(const Drawer *drawer, int amount);
