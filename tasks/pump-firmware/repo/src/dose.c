#include "pump.h"

int dose(unsigned microlitres) {
    motor_start(microlitres * STEPS_PER_UL);
    while (motor_busy()) {
        if (motor_stalled()) return -1;
    }
    return 0;
}
