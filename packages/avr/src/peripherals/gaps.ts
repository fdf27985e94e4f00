import type { Gap } from '../chip';
import { REGISTERS } from '../registers';
import { type Bus, Peripheral } from './peripheral';

const { ACSR, ADCSRA, ADCSRB, ASSR, CLKPR, SPCR, TWAR, TWCR, UCSR0C } = REGISTERS;
const [ACD, ACIE, ACIC] = [0x80, 0x08, 0x04];
const [TWEN, TWA] = [0x04, 0xfe];
const [SPE, MSTR] = [0x40, 0x10];
const [ADEN, ADATE, ADTS] = [0x80, 0x20, 0x07];
const [AS2, CLKPS, UMSEL] = [0x20, 0x0f, 0xc0];

/** Notices hardware that is in use and is not emulated. */
export class Gaps extends Peripheral {
  private readsComparator = false;

  constructor(bus: Bus) {
    super(bus);
    // The comparator is on from reset, so only a look at its output shows that it is wanted.
    this.io.attach(ACSR, {
      read: () => {
        this.readsComparator = true;
        return this.get(ACSR);
      },
    });
  }

  get inUse(): Gap[] {
    const uses: [Gap, unknown][] = [
      ['twi-slave', this.get(TWCR, TWEN) && this.get(TWAR, TWA)],
      ['spi-slave', this.get(SPCR, SPE | MSTR) === SPE],
      ['comparator', !this.get(ACSR, ACD) && (this.readsComparator || this.get(ACSR, ACIE | ACIC))],
      ['adc-trigger', this.get(ADCSRA, ADEN) && this.get(ADCSRA, ADATE) && this.get(ADCSRB, ADTS)],
      ['clock-prescaler', this.get(CLKPR, CLKPS)],
      ['timer-crystal', this.get(ASSR, AS2)],
      ['clocked-usart', this.get(UCSR0C, UMSEL)],
    ];
    return uses.flatMap(([gap, isUsed]) => (isUsed ? [gap] : []));
  }
}
