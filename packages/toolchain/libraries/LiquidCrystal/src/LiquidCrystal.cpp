#include "LiquidCrystal.h"

LiquidCrystal::LiquidCrystal(uint8_t rs, uint8_t rw, uint8_t enable, uint8_t d0, uint8_t d1, uint8_t d2, uint8_t d3,
                             uint8_t d4, uint8_t d5, uint8_t d6, uint8_t d7)
    : CharacterLcd(d0 != UNWIRED), rs(rs), rw(rw), enable(enable), data{d0, d1, d2, d3, d4, d5, d6, d7} {
  // A sketch that never calls begin() gets one line.
  begin(16, 1);
}

void LiquidCrystal::connect() {
  const uint8_t controls[] = {rs, rw, enable};
  for (uint8_t pin : controls) {
    if (pin == UNWIRED) continue;
    pinMode(pin, OUTPUT);
    digitalWrite(pin, LOW);
  }
  for (uint8_t pin : data) {
    if (pin != UNWIRED) pinMode(pin, OUTPUT);
  }
}

// digitalWrite() takes longer than any of the display's set-up and pulse times.
void LiquidCrystal::strobe(uint8_t bits, bool isData) {
  digitalWrite(rs, isData);
  for (uint8_t pin : data) {
    if (pin != UNWIRED) digitalWrite(pin, bits & 1);
    bits >>= 1;
  }
  digitalWrite(enable, HIGH);
  digitalWrite(enable, LOW);
}
