// Benchroom's DHT library (MIT). It has the interface of DHT.h in Adafruit's.
#ifndef DHT_H
#define DHT_H

#include <Arduino.h>

static const uint8_t DHT11 = 11, DHT21 = 21, AM2301 = 21, DHT22 = 22;

class DHT {
 public:
  DHT(uint8_t pin, uint8_t type, uint8_t = 0) : pin(pin), type(type) {}

  void begin(uint8_t = 0) { pinMode(pin, INPUT_PULLUP); }
  // Asks the sensor at most once in two seconds, unless forced. Returns whether its latest answer was whole.
  bool read(bool force = false);
  // These give NAN when the sensor does not answer.
  float readTemperature(bool inFahrenheit = false, bool force = false);
  float readHumidity(bool force = false);

  float convertCtoF(float celsius) { return celsius * 1.8 + 32; }
  float convertFtoC(float fahrenheit) { return (fahrenheit - 32) / 1.8; }
  float computeHeatIndex(float temperature, float humidity, bool inFahrenheit = true);
  float computeHeatIndex(bool inFahrenheit = true) {
    return computeHeatIndex(readTemperature(inFahrenheit), readHumidity(), inFahrenheit);
  }

 private:
  bool receive();
  uint8_t lapsAt(uint8_t level);

  const uint8_t pin, type;
  uint8_t answer[5] = {};
  bool wasAsked = false, isWhole = false;
  unsigned long askedAt = 0;
};

#endif
