// Benchroom's LiquidCrystal library (MIT). It has the interface of Arduino's.
#ifndef LiquidCrystal_h
#define LiquidCrystal_h

#include <CharacterLcd.h>

class LiquidCrystal : public CharacterLcd {
 public:
  LiquidCrystal(uint8_t rs, uint8_t enable, uint8_t d4, uint8_t d5, uint8_t d6, uint8_t d7)
      : LiquidCrystal(rs, UNWIRED, enable, d4, d5, d6, d7) {}
  LiquidCrystal(uint8_t rs, uint8_t rw, uint8_t enable, uint8_t d4, uint8_t d5, uint8_t d6, uint8_t d7)
      : LiquidCrystal(rs, rw, enable, UNWIRED, UNWIRED, UNWIRED, UNWIRED, d4, d5, d6, d7) {}
  LiquidCrystal(uint8_t rs, uint8_t enable, uint8_t d0, uint8_t d1, uint8_t d2, uint8_t d3, uint8_t d4, uint8_t d5,
                uint8_t d6, uint8_t d7)
      : LiquidCrystal(rs, UNWIRED, enable, d0, d1, d2, d3, d4, d5, d6, d7) {}
  LiquidCrystal(uint8_t rs, uint8_t rw, uint8_t enable, uint8_t d0, uint8_t d1, uint8_t d2, uint8_t d3, uint8_t d4,
                uint8_t d5, uint8_t d6, uint8_t d7);

 private:
  static const uint8_t UNWIRED = 255;

  void connect() override;
  void strobe(uint8_t bits, bool isData) override;

  const uint8_t rs, rw, enable;
  const uint8_t data[8];
};

#endif
