// Benchroom's LiquidCrystal I2C library (MIT). It has the interface of the one of that name in Arduino's index.
#ifndef LiquidCrystal_I2C_h
#define LiquidCrystal_I2C_h

#include <CharacterLcd.h>
#include <Wire.h>

class LiquidCrystal_I2C : public CharacterLcd {
 public:
  LiquidCrystal_I2C(uint8_t address, uint8_t columns, uint8_t rows)
      : CharacterLcd(false), address(address), columns(columns), rows(rows) {}

  void init() { begin(columns, rows); }
  void setBacklight(uint8_t on);
  void backlight() { setBacklight(true); }
  void noBacklight() { setBacklight(false); }

  using CharacterLcd::createChar;
  // For dots that are kept in flash, with PROGMEM.
  void createChar(uint8_t slot, const char *dots);

  void blink_on() { blink(); }
  void blink_off() { noBlink(); }
  void cursor_on() { cursor(); }
  void cursor_off() { noCursor(); }
  void load_custom_character(uint8_t slot, const uint8_t *dots) { createChar(slot, dots); }
  void printstr(const char text[]) { print(text); }

 private:
  void connect() override;
  void strobe(uint8_t bits, bool isData) override;
  void setPort(uint8_t bits);

  const uint8_t address, columns, rows;
  uint8_t light = 0;
};

#endif
