#include <stdio.h>
#include "pump.h"

static unsigned left, started, failures;
void motor_start(unsigned steps) { left = started = steps; }
int motor_busy(void) { return left && left--; }
int motor_stalled(void) { return 0; }
void wdt_kick(void) {}

static void expect(const char *name, unsigned got, unsigned want) {
    printf("%s %s: got 0x%02X, want 0x%02X\n", got == want ? "ok  " : "FAIL", name, got, want);
    failures += got != want;
}

int main(void) {
    expect("crc of BE EF", crc8((const uint8_t[]){0xBE, 0xEF}, 2), 0x92);
    expect("crc of 00 00", crc8((const uint8_t[]){0x00, 0x00}, 2), 0x81);
    expect("dose result", dose(5), 0);
    expect("dose steps", started, 60);
    return failures != 0;
}
