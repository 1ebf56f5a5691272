#include <stddef.h>
#include <stdint.h>

#define CRC_START 0xFF
#define STEPS_PER_UL 12

uint8_t crc8(const uint8_t *data, size_t length);
int dose(unsigned microlitres);

void motor_start(unsigned steps);
int motor_busy(void);
int motor_stalled(void);
void wdt_kick(void);
