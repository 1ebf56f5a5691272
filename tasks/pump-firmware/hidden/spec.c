#include "pump.h"

static unsigned left, kicks;
void motor_start(unsigned steps) { left = steps; }
int motor_busy(void) { return left && left--; }
int motor_stalled(void) { return 0; }
void wdt_kick(void) { kicks++; }

int main(void) {
    dose(3);
    return !(kicks >= 36 && crc8((const uint8_t *)"123456789", 9) == 0xF7);
}
