// Benchroom's HD44780 driver (MIT), apart from the wires that reach the display.
#ifndef CharacterLcd_h
#define CharacterLcd_h

#include <Arduino.h>

#define LCD_5x8DOTS 0x00
#define LCD_5x10DOTS 0x04

class CharacterLcd : public Print {
 public:
  void begin(uint8_t columns, uint8_t rows, uint8_t font = LCD_5x8DOTS);
  void clear();
  void home();
  void setCursor(uint8_t column, uint8_t row);
  void setRowOffsets(int first, int second, int third, int fourth);
  void createChar(uint8_t slot, const uint8_t dots[]);
  void command(uint8_t instruction) { send(instruction, false); }

  void display() { change(control, SHOWN, true); }
  void noDisplay() { change(control, SHOWN, false); }
  void cursor() { change(control, UNDERLINED, true); }
  void noCursor() { change(control, UNDERLINED, false); }
  void blink() { change(control, BLINKING, true); }
  void noBlink() { change(control, BLINKING, false); }
  void leftToRight() { change(entry, FORWARDS, true); }
  void rightToLeft() { change(entry, FORWARDS, false); }
  void autoscroll() { change(entry, SCROLLING, true); }
  void noAutoscroll() { change(entry, SCROLLING, false); }
  void scrollDisplayLeft() { command(0x18); }
  void scrollDisplayRight() { command(0x1c); }

  size_t write(uint8_t character) override;
  using Print::write;

 protected:
  explicit CharacterLcd(bool hasEightWires) : hasEightWires(hasEightWires) {}
  virtual void connect() = 0;
  // One pulse of E, with `bits` on D7 to D0. With four wires, only the upper half arrives.
  virtual void strobe(uint8_t bits, bool isData) = 0;

  const bool hasEightWires;

 private:
  enum : uint8_t { BLINKING = 1, UNDERLINED = 2, SHOWN = 4, SCROLLING = 1, FORWARDS = 2 };

  void send(uint8_t bits, bool isData);
  void change(uint8_t &setting, uint8_t bit, bool on);

  // Each is kept as the instruction that sets it.
  uint8_t control = 0x08 | SHOWN;
  uint8_t entry = 0x04 | FORWARDS;
  uint8_t lastRow = 0;
  uint8_t rowStarts[4] = {};
};

#endif
