import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { Access, type Admitted, type Target } from '../access/access.service';
import { rateKey } from '../access/caller';
import { Doorman } from '../access/doorman';
import { Doors } from '../access/doors';
import { Rates } from '../access/rates';
import { refuse } from '../access/refused';
import { checkOrigin, queryOf } from '../access/request';
import { refusePeople } from '../people/words';

/** Lets a socket of either kind in. */
@Injectable()
export class Handshakes {
  constructor(
    private readonly doorman: Doorman,
    private readonly doors: Doors,
    private readonly access: Access,
    private readonly rates: Rates,
  ) {}

  async admit<R extends 'class:enter' | 'bench:read'>(
    request: IncomingMessage,
    rule: R,
    target: Target,
  ): Promise<Admitted<R>> {
    checkOrigin(request);
    const caller = await this.doorman.identify(request, 'cookie', 'socket');
    const who = await this.access.admit(caller, rule, target);
    // Whoever was cut off for a flood stays out until it has ebbed.
    this.rates.take('traffic', rateKey(caller));
    // Someone else may have signed in on this browser since the page opened, and must not send its waiting work.
    const expected = queryOf(request).get('as');
    if (expected !== null && expected !== who.member.id)
      throw who.class.personOf(expected) === who.member ? refusePeople('merged') : refuse('signed_out');
    this.doors.hold(request);
    return who;
  }
}
