import { describe, test } from 'vitest';
import { buttonOn, knobOn, lamp, powered, servoOn, sonarOn } from '../testing/benches';
import { expectFault, expectSound, sketch } from '../testing/judging';

const outputs = (...pins) => pins.map((pin) => `pinMode(${pin}, OUTPUT);`).join(' ');
const flash = (pin, ms = 300) => `digitalWrite(${pin}, HIGH); delay(${ms}); digitalWrite(${pin}, LOW); delay(${ms});`;
const blink = (pin) => sketch(outputs(pin), flash(pin));
const fade = (pin) => `for (int level = 0; level < 256; level += 51) { analogWrite(${pin}, level); delay(10); }`;
const follow = (pin, mode) =>
  sketch(`pinMode(${pin}, ${mode}); ${outputs(13)}`, `digitalWrite(13, digitalRead(${pin}));`);
const print = (value) => sketch('Serial.begin(9600);', `Serial.println(${value}); delay(100);`);
const onTyping = (code) => `if (Serial.read() > 0) { ${code} }`;
const onFall = (pin, number) => sketch(`pinMode(${pin}, INPUT_PULLUP); attachInterrupt(${number}, [] {}, FALLING);`);
const SERVO = '#include <Servo.h>\nServo arm;';
const sweep = (pin) => sketch(`arm.attach(${pin});`, 'arm.write(20); delay(400); arm.write(140); delay(400);', SERVO);
const PING =
  'digitalWrite(8, HIGH); delayMicroseconds(10); digitalWrite(8, LOW); long cm = pulseIn(7, HIGH, 30000) / 58;';
const sonar = (setup = outputs(8)) => sketch(setup, `${PING} delay(60 + cm % 2);`);
const buzzerOn = (pin, n = 1) => `uno:${pin}~bz${n}:2 bz${n}:1~uno:GND.1`;
const pullDown = (pin) => `uno:5V~btn1:1.l btn1:2.l~uno:${pin} r9.value=10k uno:${pin}~r9:1 r9:2~uno:GND.2`;
const ARROW = 'pinMode(a, OUTPUT); pinMode(b, OUTPUT); digitalWrite(a, HIGH); digitalWrite(b, LOW); delay(50);';
const charlieplexed = [
  [2, 3],
  [3, 2],
  [3, 4],
  [4, 3],
  [2, 4],
  [4, 2],
]
  .map(([a, b], n) => `r${a}:2~led${n}:A led${n}:C~r${b}:2`)
  .join(' ');
const scanned = [...'ABCDEFG'].map((name, n) => `uno:${n + 2}~r${n}:1 r${n}:2~seg1:${name}`).join(' ');
const i2cLcd = (sda, scl) => `lcd1.pins=i2c ${powered('lcd1')} lcd1:SDA~uno:${sda} lcd1:SCL~uno:${scl}`;
const I2C = sketch(
  'Wire.begin();',
  'Wire.beginTransmission(0x27); Wire.write(8); Wire.endTransmission(); delay(100);',
  '#include <Wire.h>',
);

describe('a working idiom raises nothing', () => {
  test.each([
    [
      'a scanned key, beside a lamp whose turn never comes',
      `uno:2~btn1:1.l btn1:2.l~uno:4 ${lamp(9)}`,
      sketch(
        `${outputs(2, 9)} pinMode(4, INPUT_PULLUP);`,
        `digitalWrite(2, LOW); if (!digitalRead(4) && !millis()) { ${flash(9)} }`,
      ),
    ],
    [
      'a typed number that is no use as a note or as an index',
      buzzerOn(8),
      sketch(
        'Serial.begin(9600);',
        'if (int n = Serial.parseInt()) { tone(8, n); delay(30); jobs[n](); }',
        'void (*jobs[3])() = {yield};',
      ),
    ],
    [
      'a typed number that names a pin',
      knobOn('A0'),
      sketch('Serial.begin(9600);', 'if (int pin = Serial.parseInt()) analogWrite(pin, 1 + analogRead(pin) / 8);'),
    ],
    ['the built-in LED alone', 'uno', blink('LED_BUILTIN')],
    ['a lamp on a Nano’s analog pin', lamp('A3', 1, 'nano'), blink('A3')],
    [
      'port registers',
      `${lamp(8)} ${buttonOn(2)}`,
      sketch('DDRB = 1; PORTD = 4;', 'if (PIND & 4) PORTB = 0; else PORTB = 1;'),
    ],
    [
      'a table of pins',
      `${lamp(4)} ${lamp(7, 2)}`,
      sketch(
        'for (byte pin : pins) pinMode(pin, OUTPUT);',
        `for (byte pin : pins) { ${flash('pin')} }`,
        'byte pins[] = {4, 7, 12};',
      ),
    ],
    [
      'a seed from an empty pin',
      lamp(9),
      sketch(`randomSeed(analogRead(A0)); ${outputs(9)}`, 'digitalWrite(9, random(2)); delay(100);'),
    ],
    [
      'analogWrite of 0 and 255 on a plain pin',
      lamp(7),
      sketch('', 'analogWrite(7, 255); delay(100); analogWrite(7, 0); delay(100);'),
    ],
    ['an external pull-down', pullDown(2), follow(2, 'INPUT')],
    ['a pull-up by digitalWrite', buttonOn(2), sketch('digitalWrite(2, HIGH);', 'if (!digitalRead(2)) delay(5);')],
    [
      'an interrupt on a button',
      buttonOn(2),
      sketch('pinMode(2, INPUT_PULLUP); attachInterrupt(0, [] { presses++; }, FALLING);', '', 'volatile int presses;'),
    ],
    [
      'a photoresistor on the pull-up',
      'uno:A0~ldr1:1 ldr1:2~uno:GND.1',
      sketch('pinMode(A0, INPUT_PULLUP);', 'delay(analogRead(A0) / 100);'),
    ],
    [
      'a note after a long wait, beside a heartbeat',
      buzzerOn(8),
      sketch(outputs(13), `${flash(13, 20000)} if (millis() > 3600000) tone(8, 440);`),
    ],
    [
      'a note only for a near hand',
      `${sonarOn(8, 7)} ${buzzerOn(3)}`,
      sketch(outputs(8, 13), `${PING} if (cm < 10) tone(3, 880); else noTone(3); ${flash(13, 30)}`),
    ],
    [
      'a note, and then a fade on its timer',
      `${buzzerOn(8)} ${lamp(11)}`,
      sketch('', `tone(8, 440, 100); delay(130); noTone(8); ${fade(11)}`),
    ],
    ['a servo beside a fade on another timer', `${servoOn(9)} ${lamp(6)}`, sketch('arm.attach(9);', fade(6), SERVO)],
    [
      'servo pulses by hand',
      servoOn(9),
      sketch(outputs(9), 'digitalWrite(9, HIGH); delayMicroseconds(1500); digitalWrite(9, LOW); delay(18);'),
    ],
    [
      'charlieplexing',
      `uno:2~r2:1 uno:3~r3:1 uno:4~r4:1 ${charlieplexed}`,
      sketch(
        '',
        'light(2, 3); light(4, 2);',
        `void light(int a, int b) { for (int pin = 2; pin < 5; pin++) { pinMode(pin, INPUT); digitalWrite(pin, LOW); } ${ARROW} }`,
      ),
    ],
    [
      'a scanned display',
      `seg1.digits=2 seg1.common=cathode ${scanned} uno:9~seg1:DIG1 uno:10~seg1:DIG2`,
      sketch('DDRD = 0xFC; DDRB = 7; PORTD = 0xFC;', 'PORTB = 0b101; delay(4); PORTB = 0b011; delay(4);'),
    ],
    [
      'a pin as a button’s ground',
      'uno:2~btn1:1.l btn1:2.l~uno:4',
      sketch(`pinMode(2, INPUT_PULLUP); ${outputs(4, 13)}`, 'digitalWrite(13, digitalRead(2));'),
    ],
    [
      'a sketch that waits for serial input',
      lamp(9),
      sketch(`Serial.begin(9600); ${outputs(13)} while (!Serial.available()); ${outputs(9)}`, flash(9)),
    ],
    [
      'a String that is built and dropped',
      'uno',
      sketch('', 'String text; for (int n = 0; n < 99; n++) text += n; delay(text.length());'),
    ],
    ['an LCD on I²C', i2cLcd('A4', 'A5'), I2C],
    [
      'unknown parts on read and serial pins',
      `${powered('chip1')} uno:2~chip1:Q7S uno:1~chip1:DS`,
      print('digitalRead(2)'),
    ],
    ['a spare lamp beside a blink of LED_BUILTIN', lamp(8), blink('LED_BUILTIN')],
    ['a restart through a zero pointer', 'uno', sketch('', 'delay(500); restart();', 'void (*restart)(void) = 0;')],
    ['a restart by a jump', 'uno', sketch('', 'delay(500); asm volatile("jmp 0");')],
    ['a restart by the watchdog', 'uno', sketch('', 'wdt_enable(WDTO_15MS); while (true) {}', '#include <avr/wdt.h>')],
    [
      'an LED between two pins that a typed command lights',
      'uno:4~r1:1 r1:2~led1:A led1:C~uno:5',
      sketch(`Serial.begin(9600); ${outputs(4, 5)} digitalWrite(5, HIGH);`, onTyping('PORTD ^= 0x30;')),
    ],
    [
      'a return pin that is set up after the first typed key',
      'uno:4~r1:1 r1:2~led1:A led1:C~uno:5',
      sketch(`Serial.begin(9600); ${outputs(4)} while (!Serial.available()); ${outputs(5)}`, flash(4)),
    ],
    [
      'a servo that a typed command attaches',
      servoOn(9),
      sketch('Serial.begin(9600); arm.write(90);', onTyping('arm.attach(9);'), SERVO),
    ],
    [
      'a fresh seed in each round, beside a knob',
      knobOn('A0'),
      sketch('', 'randomSeed(analogRead(A5)); delay(random(analogRead(A0) + 1));'),
    ],
    ['pinMode before analogRead of a Nano’s A6', 'nano:A6~nano:3.3V', sketch('pinMode(A6, INPUT);', 'analogRead(A6);')],
    ['a lamp on D1 without Serial', lamp(1), blink(1)],
  ])('%s', (_, wiring, code) => expectSound(wiring, code));
});

describe('a fault that only the firmware shows gives one finding', () => {
  test.each([
    ['a lamp beside the built-in LED’s pin', lamp(12), 'wrong-pin uno:12 mend', blink(13)],
    [
      'lamps shifted by one pin',
      `${lamp(10)} ${lamp(11, 2)}`,
      'wrong-pin uno:10 mend',
      sketch(outputs(11, 12), flash(11) + flash(12)),
    ],
    ['a write to another pin than was set up', lamp(9), 'wrong-pin uno:8', sketch(outputs(9), flash(8))],
    [
      'a seated Nano’s wire one pin off',
      'nano:3@bb1:10t.c nano:4@bb1:9t.c bb1:9t.a~r1:1 r1:2~led1:A led1:C~nano:GND.1',
      'wrong-pin nano:4 mend',
      blink(3),
    ],
    ['a lamp one socket from LED_BUILTIN', lamp(12), 'wrong-pin uno:12 mend', blink('LED_BUILTIN')],
    ['a lamp on D8 while the sketch says 13', lamp(8), 'wrong-pin uno:8 mend', blink(13)],
    ['a lamp on a Nano’s A6', lamp('A6', 1, 'nano'), 'wrong-pin nano:A6', blink('A6')],
    ['an interrupt on a pin that has none', buttonOn(4), 'wrong-pin uno:4', onFall(4, 'digitalPinToInterrupt(4)')],
    ['a pin’s number in place of its interrupt’s', buttonOn(2), 'wrong-pin uno:2', onFall(2, 2)],
    [
      'a callback that is called before it is set',
      'uno',
      'runtime-error uno',
      sketch('', 'delay(50); next(); next = setup;', 'void (*next)() = 0;'),
    ],
    [
      'a display with no resistors, which also overloads the chip',
      `seg1.common=cathode seg1:COM.1~uno:GND.1 ${[...'ABCDEFG'].map((name, n) => `uno:${n + 1}~seg1:${name}`).join(' ')}`,
      'overcurrent seg1',
      sketch('DDRD = PORTD = 0xFE;'),
    ],
    ['a lamp left on 5 V', lamp('5V'), 'wrong-pin led1 mend', blink(9)],
    ['a lamp with neither of its wires', 'uno r1:2~led1:A', 'open-circuit led1', blink(9)],
    ['a button on another pin', buttonOn(3), 'wrong-pin uno:3 mend', follow(2, 'INPUT_PULLUP')],
    ['a knob on a digital pin', knobOn(2), 'wrong-pin uno:A2', print('analogRead(2)')],
    ['an echo on another pin', sonarOn(8, 6), 'wrong-pin uno:6 mend', sonar()],
    ['analogRead of a pin that the board lacks', knobOn(7), 'wrong-pin uno:7', print('analogRead(7)')],
    ['a knob on the I²C bus', `${i2cLcd('A4.2', 'A5.2')} ${knobOn('A4')}`, 'wrong-pin pot1', I2C],
    [
      'a fault behind a typed command',
      lamp(8),
      'missing-pinmode uno:8',
      sketch('Serial.begin(9600);', `if (Serial.readStringUntil('\\n') == "on") digitalWrite(8, HIGH);`),
    ],
    [
      'a fault behind a typed number',
      lamp(7),
      'not-pwm-pin uno:7',
      sketch('Serial.begin(9600);', 'if (Serial.available()) analogWrite(7, Serial.parseInt());'),
    ],
    [
      'a fault behind two buttons at once',
      `${lamp(7)} ${buttonOn(2)} ${buttonOn(3, 2)}`,
      'not-pwm-pin uno:7',
      sketch('PORTD = 12;', 'if (!digitalRead(2) && !digitalRead(3)) analogWrite(7, 99);'),
    ],
    [
      'a fault in a narrow band of a knob',
      `${lamp(7)} ${knobOn('A0')}`,
      'not-pwm-pin uno:7',
      sketch('', 'if (analogRead(A0) / 150 == 2) analogWrite(7, 99); delay(10);'),
    ],
    ['a button on an output', buttonOn(2), 'missing-pinmode uno:2', follow(2, 'OUTPUT')],
    ['digitalRead of a knob', knobOn('A0'), 'wrong-signal pot1', follow('A0', 'INPUT')],
    [
      'a DHT22 read as a DHT11',
      `${powered('dht1')} dht1:SDA~uno:2`,
      'sketch-warning dht1',
      sketch('dht.begin();', 'dht.read(); delay(2000);', '#include <DHT.h>\nDHT dht(2, DHT11);'),
    ],
    [
      'an LCD that is never started',
      i2cLcd('A4', 'A5'),
      'wrong-signal lcd1',
      sketch('lcd.print(1);', '', '#include <LiquidCrystal_I2C.h>\nLiquidCrystal_I2C lcd(0x27, 16, 2);'),
    ],
    ['an LCD at another address', `${i2cLcd('A4', 'A5')} lcd1.i2cAddress=0x3F`, 'wrong-signal lcd1', I2C],
    [
      'a ground wire on the pin beside GND',
      'uno:9~r1:1 r1:2~led1:A led1:C~uno:13',
      'open-circuit uno:13 mend',
      blink(9),
    ],
    [
      'a button’s ground on an idle pin',
      'uno:2~btn1:1.l btn1:2.l~uno:3',
      'open-circuit btn1',
      follow(2, 'INPUT_PULLUP'),
    ],
    [
      'a sensor’s ground on an idle pin',
      'uno:5V~pir1:VCC pir1:GND~uno:12 pir1:OUT~uno:2',
      'unpowered-part pir1',
      follow(2, 'INPUT'),
    ],
    ['no wire from a wiper', powered('pot1'), 'open-circuit uno:A0 mend', print('analogRead(A0)')],
    ['a servo that is never attached', servoOn(9), 'wrong-signal servo1', sketch('', 'arm.write(20);', SERVO)],
    [
      'a servo’s timer used for a glow',
      `${servoOn(5)} ${lamp(9)}`,
      'timer-conflict uno:9',
      sketch('arm.attach(5);', 'analogWrite(9, 50);', SERVO),
    ],
    ['digitalRead of a thermometer', `${powered('tmp1')} tmp1:OUT~uno:7`, 'wrong-signal tmp1', print('digitalRead(7)')],
    [
      'a loop that calls itself slowly',
      'uno',
      'runtime-error uno',
      sketch(outputs(13), `${flash(13)} loop(); delay(1);`),
    ],
    [
      'an array bigger than the memory',
      'uno',
      'runtime-error uno',
      sketch('', 'volatile int big[1200]; big[5] = 1; delay(big[5]);'),
    ],
    ['trigger and echo swapped', sonarOn(7, 8), 'wrong-pin sonar1 mend', sonar()],
    [
      'a servo and a lamp swapped',
      `${servoOn(5)} ${lamp(6)}`,
      'wrong-pin servo1',
      sketch(`arm.attach(6); ${outputs(5)}`, flash(5), SERVO),
    ],
    ['a servo on another pin', servoOn(10), 'wrong-pin servo1', sweep(9)],
    [
      'an LED reversed between two pins',
      'uno:13~r1:1 r1:2~led1:C led1:A~uno:12',
      'reversed-part led1 mend',
      sketch(outputs(12, 13), flash(13)),
    ],
    ['an output on ground', 'uno:9~uno:GND.1', 'short-circuit uno:9', blink(9)],
    ['two outputs joined', 'uno:9~uno:8', 'short-circuit uno:8', sketch(outputs(8, 9), flash(9))],
    [
      'a button on an output',
      buttonOn(2),
      'short-circuit btn1',
      sketch(`${outputs(2)} digitalWrite(2, HIGH);`, 'if (digitalRead(2)) delay(5);'),
    ],
    ['an echo pin as an output', sonarOn(8, 7), 'short-circuit sonar1', sonar(outputs(7, 8))],
    ['a small resistor on an output', 'r1.value=47 uno:9~r1:1 r1:2~uno:GND.1', 'overcurrent uno:9', blink(9)],
    ['a trigger with no pinMode', sonarOn(8, 7), 'missing-pinmode uno:8', sonar('')],
    ['port writes with no direction', lamp(8), 'missing-pinmode uno:8', sketch('', 'PORTB ^= 1; delay(200);')],
    [
      'a dim only after a press',
      `${lamp(4)} ${buttonOn(2)}`,
      'not-pwm-pin uno:4',
      sketch('pinMode(2, INPUT_PULLUP);', 'if (!digitalRead(2)) analogWrite(4, 100);'),
    ],
    ['a dim only after a minute', lamp(8), 'not-pwm-pin uno:8', sketch('delay(60000);', fade(8))],
    [
      'a note during a glow',
      `${buzzerOn(8)} ${lamp(3)}`,
      'timer-conflict uno:3',
      sketch('analogWrite(3, 90);', 'tone(8, 440, 50); delay(100);'),
    ],
    [
      'a lamp on D0 with Serial',
      lamp(0),
      'serial-pin-conflict uno:0',
      sketch(`Serial.begin(9600); ${outputs(0)}`, flash(0)),
    ],
    [
      'a button to 5 V with nothing to pull it down',
      'uno:5V~btn1:1.l btn1:2.l~uno:2',
      'floating-input uno:2',
      follow(2, 'INPUT'),
    ],
    [
      'an interrupt on a floating button',
      buttonOn(3),
      'floating-input uno:3',
      sketch('attachInterrupt(1, [] { presses++; }, FALLING);', '', 'volatile int presses;'),
    ],
    ['a read of an empty pin', 'uno', 'floating-input uno:A0', print('analogRead(A0)')],
    [
      'a button to 5 V with the pull-up',
      'uno:5V~btn1:1.l btn1:2.l~uno:2',
      'open-circuit btn1',
      follow(2, 'INPUT_PULLUP'),
    ],
    [
      'a light sensor by its digital output',
      `${powered('light1')} light1:DO~uno:A0`,
      'wrong-terminals light1',
      print('analogRead(A0)'),
    ],
    ['analogWrite to a servo', servoOn(9), 'wrong-signal servo1', sketch('', 'analogWrite(9, 90);')],
    ['a steady level on a passive buzzer', buzzerOn(8), 'wrong-signal bz1', blink(8)],
    [
      'sixteen bright lamps',
      Array.from({ length: 16 }, (_, n) => `${lamp(n < 12 ? n + 2 : `A${n - 12}`, n)} r${n}.value=150`).join(' '),
      'supply-overload uno',
      sketch('DDRB = DDRC = DDRD = PORTB = PORTC = PORTD = 255;'),
    ],
    [
      'seven bright lamps that are switched at the minus side',
      Array.from(
        { length: 7 },
        (_, n) => `r${n}.value=150 uno:5V~r${n}:1 r${n}:2~led${n}:A led${n}:C~uno:${n + 5}`,
      ).join(' '),
      'supply-overload uno',
      sketch('DDRB = DDRD = 255;'),
    ],
    [
      'a function that calls itself for ever',
      'uno',
      'runtime-error uno',
      sketch('', 'dive(1);', 'volatile int sum; void dive(int depth) { dive(depth + 1); sum += depth; }'),
    ],
    ['an interrupt with no handler', 'uno', 'runtime-error uno', sketch('TIMSK1 = 1;')],
    [
      'memory that is never given back',
      'uno',
      'runtime-error uno',
      sketch('', 'text += "hello"; delay(1000);', 'String text;'),
    ],
    [
      'a starved watchdog',
      'uno',
      'runtime-error uno',
      sketch('wdt_enable(WDTO_60MS);', 'delay(500);', '#include <avr/wdt.h>'),
    ],
    ['a print before Serial.begin', 'uno', 'sketch-warning uno', sketch('', 'Serial.println(1); delay(100);')],
  ])('%s', (_, wiring, expected, code) => expectFault(wiring, expected, code));
});
