import { describe, expect, test } from 'vitest';
import { checkWiring } from '../check';
import { benchFrom, buttonOn, knobOn, lamp, powered, servoOn, sonarOn } from '../testing/benches';
import { expectFault, expectSound } from '../testing/judging';

const RAILS = 'uno:5V~bb1:tp.1 uno:GND.2~bb1:tn.1';
const seatedLamp = (pin, n, column, rail = 'tn') =>
  `uno:${pin}~bb1:${column}t.a r${n}:1@bb1:${column}t.c r${n}:2@bb1:${column + 4}t.c ` +
  `led${n}:A@bb1:${column + 4}t.e led${n}:C@bb1:${column + 5}t.e bb1:${column + 5}t.a~bb1:${rail}.${n + 1}`;
const threeLamps = (rail) =>
  [seatedLamp(11, 1, 2, rail), seatedLamp(12, 2, 10, rail), seatedLamp(13, 3, 18, rail)].join(' ');
const seatedButton = 'btn1:1.l@bb1:22t.e btn1:1.r@bb1:22b.f btn1:2.l@bb1:20t.e btn1:2.r@bb1:20b.f';
const seatedSonar =
  'sonar1:VCC@bb1:10t.e sonar1:TRIG@bb1:11t.e sonar1:ECHO@bb1:12t.e sonar1:GND@bb1:13t.e uno:8~bb1:11t.a uno:7~bb1:12t.a';
const colours = 'uno:9~r1:1 r1:2~rgb1:R uno:10~r2:1 r2:2~rgb1:G uno:11~r3:1 r3:2~rgb1:B';
const segments = [...'ABCDEFG'].map((name, n) => `uno:${n + 2}~r${n}:1 r${n}:2~seg1:${name}`).join(' ');
const i2cLcd = `lcd1.pins=i2c ${powered('lcd1')}`;
const parallelLcd = `${powered('lcd1', 'VDD', 'VSS')} uno:12~lcd1:RS uno:11~lcd1:E uno:5~lcd1:D4 uno:4~lcd1:D5 uno:3~lcd1:D6 uno:2~lcd1:D7`;
const batteryServo = 'bat1.voltage=6 bat1:+~servo1:V+ bat1:-~servo1:GND uno:9~servo1:PWM';
const pullDown = 'r9.value=10000 uno:2~r9:1 r9:2~uno:GND.2';

describe('sound wiring raises nothing', () => {
  test.each([
    [
      'a blue LED, by its hex code, with a resistor too small for a red one',
      `${lamp(9)} led1.color=#0000ff r1.value=47`,
    ],
    ['an empty bench', 'bb1'],
    ['three lamps on a fed rail', `${RAILS} ${threeLamps()}`],
    ['rails joined by a jumper', `${RAILS} bb1:tn.25~bb1:bn.25 ${threeLamps('bn')}`],
    ['a + rail used for ground', `uno:GND.1~bb1:tp.1 ${threeLamps('tp')}`],
    [
      'a rail used as a junction',
      'uno:9~led1:A led1:C~bb1:bn.2 uno:8~led2:A led2:C~bb1:bn.4 r1:1@bb1:bn.9 r1:2~uno:GND.1',
    ],
    ['a rail fed from a pin', 'uno:9~bb1:tp.1 r1:1@bb1:tp.4 r1:2~led1:A led1:C~uno:GND.1'],
    ['a lamp on 5 V', lamp('5V')],
    ['a lamp on 3.3 V', lamp('3.3V')],
    ['a lamp on VIN', lamp('VIN')],
    ['a lamp on a Nano', lamp('A2', 1, 'nano')],
    ['a lamp through 1 kΩ', `${lamp(9)} r1.value=1k`],
    ['a blue lamp through 100 Ω', `${lamp(9)} r1.value=100 led1.color=blue`],
    ['two lamps on one pin', `${lamp(9)} ${lamp(9, 2)}`],
    ['two LEDs in series', 'uno:9~r1:1 r1:2~led1:A led1:C~led2:A led2:C~uno:GND.1'],
    ['two LEDs head to tail', 'uno:9~r1:1 r1:2~led1:A r1:2~led2:C led1:C~uno:8 led2:A~uno:8'],
    ['an LED whose voltage is measured', `${lamp(9)} led1:A~uno:A0`],
    ['a lamp behind a button', 'uno:5V~btn1:1.l btn1:2.l~r1:1 r1:2~led1:A led1:C~uno:GND.1'],
    ['a lamp behind a knob and a resistor', 'uno:5V~pot1:VCC pot1:SIG~r1:1 r1:2~led1:A led1:C~uno:GND.1'],
    [
      'a switch between two lamps',
      'uno:5V~r1:1 r1:2~sw1:2 sw1:1~led1:A sw1:3~led2:A led1:C~uno:GND.1 led2:C~uno:GND.1',
    ],
    ['a knob that dims a pin’s lamp', 'uno:9~pot1:VCC pot1:GND~uno:GND.1 pot1:SIG~r1:1 r1:2~led1:A led1:C~uno:GND.1'],
    ['a lamp on a sensor’s output', `${powered('pir1')} pir1:OUT~r1:1 r1:2~led1:A led1:C~uno:GND.1`],
    ['a lamp on a battery, with no board', 'bat1:+~r1:1 r1.value=470 r1:2~led1:A led1:C~bat1:-'],
    ['supply symbols', 'vcc1:VCC~r1:1 r1:2~led1:A led1:C~gnd1:GND uno:2~btn1:1.l btn1:2.l~gnd2:GND'],
    ['a common-anode RGB LED', `${colours} rgb1:COM~uno:5V`],
    ['a common-cathode RGB LED', `${colours} rgb1.common=cathode rgb1:COM~uno:GND.1`],
    ['two colours of three', 'uno:9~r1:1 r1:2~rgb1:R uno:10~r2:1 r2:2~rgb1:G rgb1:COM~uno:5V'],
    ['a digit with its point unused', `${segments} seg1:COM.2~uno:5V`],
    ['a button with a pull-down', `uno:5V~btn1:1.l btn1:2.l~uno:2 ${pullDown}`],
    ['a button with a pull-up resistor', `${buttonOn(2)} r1.value=10k uno:2~r1:1 r1:2~uno:5V`],
    ['a button with a series resistor', 'uno:2~r1:1 r1:2~btn1:1.l btn1:2.l~uno:GND.1'],
    ['a button across the gap', `${RAILS} ${seatedButton} uno:2~bb1:22b.j bb1:20t.a~bb1:tn.9`],
    ['a button that passes ground on', `${buttonOn(2)} btn1:2.l~btn2:2.l btn2:1.l~uno:3`],
    ['a button between two pins', 'uno:2~btn1:1.l btn1:2.l~uno:3'],
    ['a reset button', buttonOn('RESET')],
    [
      'a ladder of buttons',
      'r1.value=10k uno:5V~r1:1 r1:2~uno:A0 uno:A0~btn1:1.l btn1:2.l~uno:GND.1 uno:A0~r2:1 r2:2~btn2:1.l btn2:2.l~uno:GND.1',
    ],
    ['a switch between the supplies', 'uno:5V~sw1:1 uno:2~sw1:2 uno:GND.1~sw1:3'],
    ['a switch with one leg unused', 'uno:2~sw1:2 uno:GND.1~sw1:3'],
    ['a knob', knobOn('A0')],
    ['a knob the other way round', 'pot1:VCC~uno:GND.1 pot1:GND~uno:5V pot1:SIG~uno:A0'],
    [
      'a knob as a variable resistor',
      'r1.value=10k uno:5V~pot1:VCC pot1:SIG~pot1:GND pot1:SIG~uno:A0 uno:A0~r1:1 r1:2~uno:GND.1',
    ],
    ['a photoresistor’s divider', 'r1.value=10k uno:5V~ldr1:1 ldr1:2~uno:A0 uno:A0~r1:1 r1:2~uno:GND.1'],
    ['a sonar on the breadboard', `${RAILS} ${seatedSonar} bb1:10t.a~bb1:tp.8 bb1:13t.a~bb1:tn.11`],
    [
      'a sonar with a divider on its echo',
      `${powered('sonar1')} uno:8~sonar1:TRIG sonar1:ECHO~r1:1 r1:2~uno:7 uno:7~r2:1 r2:2~uno:GND.1 r1.value=1k r2.value=2k`,
    ],
    ['a sensor powered from pins', 'uno:A1~tmp1:VCC uno:A2~tmp1:OUT uno:A3~tmp1:GND'],
    ['a sensor on 3.3 V', 'uno:3.3V~dht1:VCC uno:GND.1~dht1:GND uno:2~dht1:SDA'],
    ['a sensor with a pull-up', `${powered('dht1')} uno:2~dht1:SDA dht1:SDA~r1:1 r1:2~uno:5V r1.value=10k`],
    ['two servos on USB power', `${servoOn(9)} ${servoOn(10, 2)}`],
    ['a servo on a battery', `${batteryServo} bat1:-~uno:GND.1`],
    ['a battery on VIN', `bat1.voltage=9 bat1:+~uno:VIN bat1:-~uno:GND.1 ${lamp(9)}`],
    ['a passive buzzer either way round', 'uno:8~bz1:1 bz1:2~uno:GND.1'],
    ['an active buzzer', 'uno:8~beeper1:2 beeper1:1~uno:GND.1'],
    ['an LCD on I²C', `${i2cLcd} lcd1:SDA~uno:A4.2 lcd1:SCL~uno:A5.2`],
    [
      'a parallel LCD',
      `${parallelLcd} lcd1:RW~uno:GND.1 ${powered('pot1')} pot1:SIG~lcd1:V0 uno:5V~r1:1 r1:2~lcd1:A lcd1:K~uno:GND.1`,
    ],
    [
      'spare parts and jumpers',
      `${lamp(9)} led2 btn1 servo1 sonar1 pot1 bat1 r2:1@bb1:3t.a r2:2@bb1:8t.a bb1:20t.a~bb1:25b.j uno:4~ uno:5V~bb1:tp.1`,
    ],
    ['a spare part with both legs in one strip', `${lamp(9)} led2:A@bb1:3t.a led2:C@bb1:3t.b`],
    [
      'lamps on an unknown chip',
      `${powered('chip1')} uno:2~chip1:DS chip1:Q0~r1:1 r1:2~led1:A led1:C~uno:GND.1 chip1:Q1~led2:C led2:A~r2:1 r2:2~uno:5V`,
    ],
    [
      'an unknown board',
      'esp:GP2~led1:A led1:C~esp:GND.1 esp:VBUS~sonar1:VCC esp:GND.2~sonar1:GND esp:GP3~sonar1:TRIG esp:GP4~sonar1:ECHO',
    ],
  ])('%s', (_, wiring) => expectSound(wiring));
});

describe('faulty wiring gives one finding', () => {
  test.each([
    [
      'a reversed LED on the breadboard',
      `${RAILS} ${seatedLamp(9, 1, 2)} led1:C@bb1:6t.e led1:A@bb1:7t.e`,
      'reversed-part led1 mend',
    ],
    ['a reversed active-low LED', 'uno:5V~r1:1 r1:2~led1:C led1:A~uno:6', 'reversed-part led1 mend'],
    [
      'one of two LEDs in series reversed',
      'uno:9~r1:1 r1:2~led1:A led1:C~led2:C led2:A~uno:GND.1',
      'reversed-part led2 mend',
    ],
    [
      'one of two LEDs on one resistor reversed',
      'uno:9~led1:A uno:8~led2:C led1:C~r1:1 led2:A~r1:1 r1:2~uno:GND.1',
      'reversed-part led2 mend',
    ],
    [
      'a reversed LED behind a button',
      'uno:5V~btn1:1.l btn1:2.l~r1:1 r1:2~led1:C led1:A~uno:GND.1',
      'reversed-part led1 mend',
    ],
    ['a reversed active buzzer', 'uno:8~beeper1:1 beeper1:2~uno:GND.1', 'reversed-part beeper1 mend'],
    ['a common anode on ground', `${colours} rgb1:COM~uno:GND.1`, 'reversed-part rgb1'],
    ['a common cathode on 5 V', `${segments} seg1.common=cathode seg1:COM.1~uno:5V`, 'reversed-part seg1'],
    [
      'a sonar’s supply reversed',
      `${RAILS} ${seatedSonar} bb1:10t.a~bb1:tn.8 bb1:13t.a~bb1:tp.11`,
      'reversed-part sonar1 mend',
    ],
    ['a TMP36 the wrong way round', `${powered('tmp1', 'GND', 'VCC')} tmp1:OUT~uno:A0`, 'reversed-part tmp1 mend'],
    ['a servo’s supply reversed', `${powered('servo1', 'GND', 'V+')} servo1:PWM~uno:9`, 'reversed-part servo1 mend'],

    ['an LED straight across 5 V', 'uno:5V~led1:A led1:C~uno:GND.1', 'overcurrent led1 mend'],
    ['an LED in the header', 'led1:A@uno:13 led1:C@uno:GND.1', 'overcurrent led1 mend'],
    [
      'three LEDs with no resistors',
      [1, 2, 3].map((n) => `uno:${n + 8}~led${n}:A led${n}:C~uno:GND.1`).join(' '),
      'overcurrent led3',
    ],
    ['a 22 Ω resistor', `${lamp(9)} r1.value=22`, 'overcurrent r1 mend'],
    ['a resistor beside its LED', 'uno:9~led1:A led1:C~uno:GND.1 r1:1~led1:A r1:2~led1:C', 'overcurrent led1'],
    [
      'only a knob before an LED',
      'uno:5V~pot1:VCC pot1:SIG~led1:A led1:C~uno:GND.1 pot1.value=512',
      'overcurrent led1 mend',
    ],
    ['only a button before an LED', 'uno:5V~btn1:1.l btn1:2.l~led1:A led1:C~uno:GND.1', 'overcurrent led1 mend'],
    ['an RGB LED with no resistors', 'uno:9~rgb1:R uno:10~rgb1:G uno:11~rgb1:B rgb1:COM~uno:5V', 'overcurrent rgb1'],
    ['five lamps on one pin', [1, 2, 3, 4, 5].map((n) => lamp(9, n)).join(' '), 'overcurrent uno:9'],
    ['47 Ω across the supply', 'r1.value=47 uno:5V~r1:1 r1:2~uno:GND.1', 'overcurrent r1'],
    ['a servo powered from a pin', 'uno:8~servo1:V+ uno:GND.1~servo1:GND uno:9~servo1:PWM', 'overcurrent servo1'],
    ['a 10 kΩ resistor for an LED', `${lamp(9)} r1.value=10k`, 'undercurrent r1 mend'],
    [
      'three blue LEDs in series',
      'uno:9~r1:1 r1:2~led1:A led1:C~led2:A led2:C~led3:A led3:C~uno:GND.1 led1.color=blue led2.color=blue led3.color=blue',
      'undercurrent led1',
    ],
    [
      '9 V on a sonar',
      'bat1.voltage=9 bat1:+~sonar1:VCC bat1:-~sonar1:GND bat1:-~uno:GND.1 uno:8~sonar1:TRIG uno:7~sonar1:ECHO',
      'overvoltage sonar1',
    ],
    [
      '9 V on a pin, on a press',
      `bat1.voltage=9 bat1:+~btn1:1.l btn1:2.l~uno:2 bat1:-~uno:GND.1 ${pullDown}`,
      'overvoltage uno:2',
    ],
    ['four servos on USB power', [1, 2, 3, 4].map((n) => servoOn(n + 2, n)).join(' '), 'supply-overload uno:5V'],

    ['a jumper between the rails', `${RAILS} ${threeLamps()} bb1:tp.20~bb1:tn.20`, 'short-circuit uno mend'],
    ['5 V on 3.3 V', 'uno:5V~bb1:tp.1 uno:3.3V~bb1:tp.5', 'short-circuit uno:3.3V mend'],
    ['9 V on the 5V pin', 'bat1.voltage=9 bat1:+~uno:5V bat1:-~uno:GND.1', 'short-circuit bat1 mend'],
    ['joined supply symbols', 'vcc1:VCC~gnd1:GND', 'short-circuit vcc1 mend'],
    ['VIN on ground', 'uno:VIN~uno:GND.1', 'short-circuit uno'],
    ['a button across the supply', `uno:5V~btn1:1.l btn1:2.l~uno:GND.1 btn1:2.r~uno:2`, 'short-circuit btn1'],
    ['a wire for a pull-down', `uno:5V~btn1:1.l btn1:2.l~uno:2 ${pullDown} r9.value=0`, 'short-circuit btn1'],
    ['a switch that shorts in one position', 'uno:5V~sw1:2 uno:GND.1~sw1:3', 'short-circuit sw1'],
    [
      'a variable resistor across the supply',
      'pot1.value=512 uno:5V~pot1:SIG uno:GND.1~pot1:GND',
      'short-circuit pot1',
    ],
    ['an output on ground', `${powered('pir1')} pir1:OUT~uno:GND.1`, 'short-circuit pir1'],

    [
      'a button’s joined legs',
      `${RAILS} ${seatedButton} uno:2~bb1:22b.j bb1:22t.a~bb1:tn.9`,
      'wrong-terminals btn1 mend',
    ],
    [
      'a button’s joined legs before a lamp',
      'uno:5V~btn1:2.l btn1:2.r~r1:1 r1:2~led1:A led1:C~uno:GND.1',
      'wrong-terminals btn1 mend',
    ],
    ['a button’s joined legs with a pull-down', `uno:5V~btn1:1.l btn1:1.r~uno:2 ${pullDown}`, 'wrong-terminals btn1'],
    ['a switch by its outer legs', 'uno:2~sw1:1 uno:GND.1~sw1:3', 'wrong-terminals sw1 mend'],
    ['a wiper on ground', 'pot1:SIG~uno:GND.1 pot1:GND~uno:A0 pot1:VCC~uno:5V', 'wrong-terminals pot1 mend'],
    [
      'a servo’s signal and supply swapped',
      'uno:5V~servo1:PWM uno:9~servo1:V+ uno:GND.1~servo1:GND',
      'wrong-terminals servo1 mend',
    ],
    [
      'a PIR’s output and ground swapped',
      'uno:5V~pir1:VCC uno:2~pir1:GND uno:GND.1~pir1:OUT',
      'wrong-terminals pir1 mend',
    ],

    [
      'an LED in one strip',
      `${RAILS} uno:9~r1:1 r1:2~bb1:6t.a led1:A@bb1:6t.d led1:C@bb1:6t.e bb1:7t.a~bb1:tn.5`,
      'bypassed-part led1 mend',
    ],
    [
      'a resistor in one strip',
      'uno:9~bb1:5t.a r1:1@bb1:5t.b r1:2@bb1:5t.c led1:A@bb1:5t.e led1:C~uno:GND.1',
      'bypassed-part r1 mend',
    ],
    ['a jumper across a resistor', `${RAILS} ${seatedLamp(9, 1, 2)} bb1:2t.b~bb1:6t.b`, 'bypassed-part r1 mend'],
    [
      'a resistor along the ground rail',
      `${RAILS} uno:9~led1:A led1:C@bb1:tn.3 r1:1@bb1:tn.4 r1:2@bb1:tn.9`,
      'bypassed-part r1',
    ],
    [
      'a button turned a quarter',
      'btn1:1.l@bb1:5t.a btn1:2.l@bb1:5t.c btn1:1.r@bb1:8t.a btn1:2.r@bb1:8t.c uno:2~bb1:5t.e uno:GND.1~bb1:8t.e',
      'bypassed-part btn1',
    ],

    ['three lamps on an unfed rail', `${RAILS} ${threeLamps('bn')}`, 'open-circuit led3 mend'],
    ['rails that nothing feeds', `uno ${threeLamps()}`, 'open-circuit led2 mend'],
    [
      'lamps and a button on an unfed rail',
      `${threeLamps()} uno:2~btn1:1.l btn1:2.l~bb1:tn.20`,
      'open-circuit btn1 mend',
    ],
    [
      'the far half of a split rail',
      'full1.rails=split uno:GND.1~full1:tn.1 uno:9~r1:1 r1:2~led1:A led1:C~full1:tn.40',
      'open-circuit led1 mend',
    ],
    [
      'a lead on the + rail for the − rail',
      `uno:GND.1~bb1:tn.1 ${seatedLamp(9, 1, 2, 'tp')}`,
      'open-circuit led1 mend',
    ],
    ['a leg one hole off', `${RAILS} ${seatedLamp(9, 1, 2)} r1:2@bb1:5t.c`, 'open-circuit r1 mend'],
    [
      'a signal wire one hole off',
      'uno:9~mini1:1t.a r1:1@mini1:2t.c r1:2@mini1:6t.c led1:A@mini1:6t.e led1:C~uno:GND.1',
      'open-circuit r1 mend',
    ],
    [
      'a ground wire across the gap',
      'uno:9~r1:1 r1:2~bb1:6t.a led1:A@bb1:6t.e led1:C@bb1:7t.e bb1:7b.j~uno:GND.1',
      'open-circuit led1 mend',
    ],
    ['no wire to ground', 'uno:9~r1:1 r1:2~led1:A', 'open-circuit led1 mend'],
    ['no wire after the resistor', 'uno:9~led1:A led1:C~r1:1', 'open-circuit r1 mend'],
    [
      'a jumper with one end out',
      'uno:9~r1:1 r1:2~bb1:6t.a led1:A@bb1:6t.e led1:C@bb1:7t.e uno:GND.1~',
      'open-circuit led1 mend',
    ],
    [
      'two LEDs joined to each other only',
      'uno:9~r1:1 r1:2~led1:A uno:8~r2:1 r2:2~led2:A led1:C~led2:C',
      'open-circuit led1 mend',
    ],
    ['an LED from ground to ground', 'uno:GND.2~r1:1 r1:2~led1:A led1:C~uno:GND.1', 'open-circuit led1'],
    ['a common leg left out', `${colours}`, 'open-circuit rgb1'],
    ['a button with no ground', 'uno:2~btn1:1.l', 'open-circuit btn1 mend'],
    [
      'a button wire one hole off',
      `${RAILS} ${seatedButton} uno:2~bb1:23b.j bb1:20t.a~bb1:tn.9`,
      'open-circuit btn1 mend',
    ],
    [
      'two buttons on an unfed rail',
      'uno:2~btn1:1.l btn1:2.l~bb1:bn.2 uno:3~btn2:1.l btn2:2.l~bb1:bn.8',
      'open-circuit btn2 mend',
    ],
    ['a button to ground with a pull-down', `${buttonOn(2)} ${pullDown}`, 'open-circuit btn1'],
    [
      'a knob on an unfed rail',
      'uno:GND.1~pot1:GND pot1:SIG~uno:A0 pot1:VCC~bb1:bp.3 uno:5V~bb1:tp.1',
      'open-circuit pot1 mend',
    ],
    ['a knob with no wire on its wiper', powered('pot1'), 'open-circuit pot1'],
    ['a knob with no ground', 'uno:5V~pot1:VCC pot1:SIG~uno:A0', 'open-circuit pot1'],
    ['a photoresistor with no divider', 'uno:5V~ldr1:1 ldr1:2~uno:A0', 'open-circuit ldr1'],
    [
      'a divider that nothing reads',
      'r1.value=10k uno:5V~ldr1:1 ldr1:2@bb1:5t.c r1:1@bb1:5t.d r1:2~uno:GND.1 uno:A0~bb1:6t.a',
      'open-circuit ldr1 mend',
    ],
    ['a buzzer with no ground', 'uno:8~bz1:2', 'open-circuit bz1 mend'],
    ['a sonar with no echo wire', `${powered('sonar1')} uno:8~sonar1:TRIG`, 'open-circuit sonar1:ECHO'],
    ['a servo with no signal wire', powered('servo1', 'V+'), 'open-circuit servo1'],
    ['an LCD with RW left out', parallelLcd, 'open-circuit lcd1:RW'],

    ['a sonar with no power', 'uno:8~sonar1:TRIG uno:7~sonar1:ECHO', 'unpowered-part sonar1 mend'],
    ['a servo with no ground', 'uno:5V~servo1:V+ uno:9~servo1:PWM', 'unpowered-part servo1 mend'],
    [
      'a PIR with both power pins on ground',
      'uno:GND.1~pir1:VCC uno:GND.2~pir1:GND uno:2~pir1:OUT',
      'unpowered-part pir1',
    ],
    [
      'a power wire one hole off',
      `${RAILS} ${seatedSonar} bb1:9t.a~bb1:tp.8 bb1:13t.a~bb1:tn.11`,
      'unpowered-part sonar1 mend',
    ],
    [
      'two modules on an unfed rail',
      'uno:GND.1~pir1:GND uno:GND.2~ntc1:GND pir1:VCC~bb1:tp.3 ntc1:VCC~bb1:tp.9 pir1:OUT~uno:2 ntc1:OUT~uno:A0',
      'unpowered-part pir1 mend',
    ],
    ['a sonar on 3.3 V', sonarOn(8, 7).replace('5V', '3.3V'), 'unpowered-part sonar1 mend'],
    ['a servo on its own battery', batteryServo, 'no-common-ground servo1 mend'],
    ['a lamp that returns to a battery', 'uno:9~r1:1 r1:2~led1:A led1:C~bat1:-', 'no-common-ground led1 mend'],
    ['two boards that share only a signal', 'uno1:9~uno2:2', 'no-common-ground uno2 mend'],
    ['RESET on ground', 'uno:RESET~uno:GND.1', 'runtime-error uno:RESET mend'],
    ['SDA and SCL crossed', `${i2cLcd} lcd1:SDA~uno:A5 lcd1:SCL~uno:A4`, 'wrong-pin lcd1 mend'],
    ['a servo on 7 V', `${batteryServo} bat1:-~uno:GND.1 bat1.voltage=7`, 'overvoltage servo1'],
    ['a servo’s signal on 5 V', servoOn('5V'), 'wrong-signal servo1'],
    ['a resistance that is no number', `${lamp(9)} r1.value=red`, 'wrong-value r1'],
  ])('%s', (_, wiring, expected) => expectFault(wiring, expected));
});

test('a display whose contrast is not wired gets a note, since a real one would stay blank', () => {
  const notes = (more) =>
    checkWiring(benchFrom(`${parallelLcd} lcd1:RW~uno:GND.1 ${more}`)).findings.map(({ severity, pins }) => [
      severity,
      pins,
    ]);
  expect(notes('')).toEqual([['info', ['lcd1:V0']]]);
  expect(notes('lcd1:V0~uno:GND.1')).toEqual([]);
});
