#include "LiquidCrystal_I2C.h"

namespace {
// How the backpack wires the PCF8574's port.
enum : uint8_t { RS_BIT = 0x01, ENABLE_BIT = 0x04, LIGHT_BIT = 0x08, DATA_BITS = 0xf0 };
}

void LiquidCrystal_I2C::setBacklight(uint8_t on) {
  light = on ? LIGHT_BIT : 0;
  setPort(0);
}

void LiquidCrystal_I2C::createChar(uint8_t slot, const char *dots) {
  uint8_t copy[8];
  memcpy_P(copy, dots, sizeof copy);
  createChar(slot, copy);
}

void LiquidCrystal_I2C::connect() {
  Wire.begin();
  setPort(0);
}

void LiquidCrystal_I2C::strobe(uint8_t bits, bool isData) {
  const uint8_t levels = (bits & DATA_BITS) | (isData ? RS_BIT : 0);
  // RS must settle before E rises.
  setPort(levels);
  setPort(levels | ENABLE_BIT);
  setPort(levels);
}

void LiquidCrystal_I2C::setPort(uint8_t bits) {
  Wire.beginTransmission(address);
  Wire.write(bits | light);
  Wire.endTransmission();
}
