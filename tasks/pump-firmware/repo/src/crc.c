#include "pump.h"

uint8_t crc8(const uint8_t *data, size_t length) {
    uint8_t crc = CRC_START;
    for (size_t i = 0; i < length; i++) crc ^= data[i];
    return crc;
}
