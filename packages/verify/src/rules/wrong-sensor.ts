import { firmwareRule } from './rule';

/** A DHT11 and a DHT22 answer alike, with numbers that mean something else. */
export const wrongSensor = firmwareRule(function* ({ wirings }, { intent }) {
  if (!intent.meansDht11) return;
  for (const { pin, modulePins } of wirings) {
    const sensor = modulePins.find(({ spec }) => spec.role === 'one-wire')?.device;
    if (!sensor) continue;
    yield { kind: 'sketch-warning', severity: 'warning', message: 'wrong-sensor', parts: [sensor], pins: [pin] };
  }
});
