#include "DHT.h"

namespace {
const unsigned REST_MILLIS = 2000;
// About a millisecond. No part of an answer lasts a fifth of that.
const uint8_t TOO_MANY_LAPS = 255;
}

bool DHT::read(bool force) {
  if (wasAsked && !force && millis() - askedAt < REST_MILLIS) return isWhole;
  wasAsked = true;
  askedAt = millis();

  digitalWrite(pin, LOW);
  pinMode(pin, OUTPUT);
  if (type == DHT11) delay(20);
  else delayMicroseconds(1100);
  noInterrupts();
  pinMode(pin, INPUT_PULLUP);
  isWhole = receive();
  interrupts();
  return isWhole;
}

bool DHT::receive() {
  // The line takes a moment to rise. The sensor then greets with 80 microseconds low and 80 high.
  delayMicroseconds(10);
  if (lapsAt(HIGH) == TOO_MANY_LAPS || lapsAt(LOW) == TOO_MANY_LAPS || lapsAt(HIGH) == TOO_MANY_LAPS) return false;
  for (uint8_t index = 0; index < 40; index++) {
    // After 50 microseconds low, a 0 is high for 26 and a 1 for 70.
    const uint8_t low = lapsAt(LOW), high = lapsAt(HIGH);
    if (low == TOO_MANY_LAPS || high == TOO_MANY_LAPS) return false;
    answer[index / 8] = answer[index / 8] << 1 | (high > low);
  }
  return uint8_t(answer[0] + answer[1] + answer[2] + answer[3]) == answer[4];
}

uint8_t DHT::lapsAt(uint8_t level) {
  uint8_t laps = 0;
  while (laps < TOO_MANY_LAPS && digitalRead(pin) == level) laps++;
  return laps;
}

float DHT::readTemperature(bool inFahrenheit, bool force) {
  if (!read(force)) return NAN;
  // A DHT11 sends degrees and tenths apart, and has its sign with the tenths.
  const bool isNegative = answer[type == DHT11 ? 3 : 2] & 0x80;
  const int tenths = type == DHT11 ? answer[2] * 10 + (answer[3] & 0x0f) : word(answer[2] & 0x7f, answer[3]);
  const float celsius = (isNegative ? -tenths : tenths) / 10.0;
  return inFahrenheit ? convertCtoF(celsius) : celsius;
}

float DHT::readHumidity(bool force) {
  if (!read(force)) return NAN;
  return (type == DHT11 ? answer[0] * 10 + answer[1] : word(answer[0], answer[1])) / 10.0;
}

// The formulas of the US National Weather Service: Steadman's in mild weather, and Rothfusz's regression in heat.
float DHT::computeHeatIndex(float temperature, float humidity, bool inFahrenheit) {
  const float t = inFahrenheit ? temperature : convertCtoF(temperature), h = humidity;
  float index = 1.1 * t + 0.047 * h - 10.3;
  if (index > 79) {
    index = -42.379 + h * (10.14333127 - 0.05481717 * h) +
            t * (2.04901523 + h * (-0.22475541 + 0.00085282 * h)) +
            t * t * (-0.00683783 + h * (0.00122874 - 0.00000199 * h));
    if (h < 13 && t >= 80 && t <= 112) index -= (13 - h) / 4 * sqrt(1 - fabs(t - 95) / 17);
    if (h > 85 && t >= 80 && t <= 87) index += (h - 85) * (87 - t) / 50;
  }
  return inFahrenheit ? index : convertFtoC(index);
}
