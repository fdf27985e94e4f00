#include "CharacterLcd.h"

namespace {
enum : uint8_t { CLEAR = 0x01, HOME = 0x02, SET_FUNCTION = 0x20, SET_PATTERN = 0x40, SET_PLACE = 0x80 };
enum : uint8_t { EIGHT_WIRES = 0x10, TWO_LINES = 0x08 };
// The datasheet's 37 and 1,520 microseconds are at 270 kHz, and a display's clock may be as slow as 190 kHz.
const unsigned BRIEF_MICROS = 60, LONG_MICROS = 2200;
}

void CharacterLcd::begin(uint8_t columns, uint8_t rows, uint8_t font) {
  lastRow = constrain(rows, 1, 4) - 1;
  setRowOffsets(0, 0x40, columns, 0x40 + columns);
  connect();
  // The display needs 40 ms after power-on. delay() would never end in a constructor, where no timer runs yet.
  for (uint8_t waits = 0; waits < 5; waits++) delayMicroseconds(10000);
  // Three of these leave it on eight wires, even from the middle of a byte.
  for (uint8_t tries = 0; tries < 3; tries++) {
    strobe(SET_FUNCTION | EIGHT_WIRES, false);
    delayMicroseconds(4500);
  }
  if (!hasEightWires) {
    strobe(SET_FUNCTION, false);
    delayMicroseconds(BRIEF_MICROS);
  }
  command(SET_FUNCTION | (hasEightWires ? EIGHT_WIRES : 0) | (rows > 1 ? TWO_LINES : font ? LCD_5x10DOTS : 0));
  change(control, UNDERLINED | BLINKING, false);
  display();
  clear();
  noAutoscroll();
  leftToRight();
}

void CharacterLcd::clear() {
  command(CLEAR);
  delayMicroseconds(LONG_MICROS);
}

void CharacterLcd::home() {
  command(HOME);
  delayMicroseconds(LONG_MICROS);
}

void CharacterLcd::setCursor(uint8_t column, uint8_t row) {
  command(SET_PLACE | (rowStarts[min(row, lastRow)] + column));
}

void CharacterLcd::setRowOffsets(int first, int second, int third, int fourth) {
  rowStarts[0] = first;
  rowStarts[1] = second;
  rowStarts[2] = third;
  rowStarts[3] = fourth;
}

void CharacterLcd::createChar(uint8_t slot, const uint8_t dots[]) {
  command(SET_PATTERN | (slot % 8) * 8);
  for (uint8_t row = 0; row < 8; row++) send(dots[row], true);
}

size_t CharacterLcd::write(uint8_t character) {
  send(character, true);
  return 1;
}

void CharacterLcd::send(uint8_t bits, bool isData) {
  strobe(bits, isData);
  if (!hasEightWires) strobe(bits << 4, isData);
  delayMicroseconds(BRIEF_MICROS);
}

void CharacterLcd::change(uint8_t &setting, uint8_t bit, bool on) {
  setting = on ? setting | bit : setting & ~bit;
  command(setting);
}
