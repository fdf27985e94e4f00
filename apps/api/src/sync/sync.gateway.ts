import { type EventInput, type EventName, EVENTS } from '@benchroom/protocol';
import { Injectable } from '@nestjs/common';
import { Access, type Admitted } from '../access/access.service';
import { rateKey } from '../access/caller';
import { Connections } from '../access/connections';
import { parseInput } from '../access/input';
import { Rates } from '../access/rates';
import { asRefused, refuse, type Refused } from '../access/refused';
import type { Rule } from '../access/rules';
import { OperationsService } from '../benches/operations.service';
import { Views } from '../camera/views';
import { Signals } from '../signals';
import { Verdicts } from '../verification/verdicts';
import { BenchFeed } from './bench-feed';
import { ClassFeed } from './class-feed';
import type { Client } from './client';

interface Handler<Input, R extends Rule> {
  rule: R;
  handle(who: Admitted<R>, input: Input, client: Client): unknown;
}

const on = <Input, R extends Rule>(rule: R, handle: Handler<Input, R>['handle']): Handler<Input, Rule> => ({
  rule,
  handle,
});

/** What each socket.io event does, and under which rule. */
@Injectable()
export class SyncGateway {
  readonly handlers: { [Name in EventName]: Handler<EventInput<Name>, Rule> } = {
    'bench:open': on('bench:read', (who, _input, client) => this.benchFeed.open(client, who)),
    'bench:operate': on('bench:edit', (who, input) => this.operations.operate(who, input)),
    'bench:test': on('bench:edit', (who) => this.verdicts.test(who)),
    'bench:presence': on('bench:read', (who, { presence }, client) =>
      this.benchFeed.share(client, who, who.role === 'viewer' ? { ...presence, carrying: null } : presence),
    ),
    'camera:on': on('bench:own', (who, _input, client) => this.views.turnOn(who, client)),
    'camera:off': on('bench:own', (_who, _input, client) => this.views.leave(client)),
    'class:watch': on('class:assist', (who, _input, client) => this.classFeed.watch(client, who)),
  };

  constructor(
    private readonly access: Access,
    private readonly connections: Connections,
    private readonly rates: Rates,
    private readonly operations: OperationsService,
    private readonly verdicts: Verdicts,
    private readonly benchFeed: BenchFeed,
    private readonly classFeed: ClassFeed,
    private readonly views: Views,
    private readonly signals: Signals,
  ) {}

  serve(client: Client): void {
    const { socket, who } = client;
    const target = { classId: who.class.id };
    const forget = this.connections.add(who, {
      readmit: () =>
        Promise.all([this.access.admit(who.caller, 'class:enter', target), this.benchFeed.readmit(client)]),
      end: (refused) => end(client, refused),
    });
    socket.on('disconnect', () => {
      forget();
      this.benchFeed.close(client);
      this.classFeed.close(client);
      this.views.leave(client);
      // A connection that has left its class would count against no limit.
      socket.conn.close();
      this.signals.emit('person', who.class.id, who.member.id);
    });
    socket.onAny((name: string, ...args: unknown[]) => void this.receive(client, name, args));
    this.signals.emit('person', who.class.id, who.member.id);
  }

  private async receive(client: Client, name: string, args: unknown[]): Promise<void> {
    const reply = await this.dispatch(client, name, args[0]).catch((error: unknown) =>
      asRefused(error).in(client.who.locale),
    );
    const ack = args.at(-1);
    if (typeof ack === 'function') (ack as (reply: unknown) => void)(reply ?? {});
  }

  private async dispatch(client: Client, name: string, payload: unknown): Promise<unknown> {
    const { caller, member, class: live } = client.who;
    if (name === 'bench:presence') this.rates.take('presence', member.id);
    else this.rates.take('calls', rateKey(caller));
    if (!Object.hasOwn(this.handlers, name)) throw refuse('not_found', {}, Object.keys(this.handlers));
    const handler = this.handlers[name as EventName] as Handler<unknown, Rule>;
    const input = parseInput(EVENTS[name as EventName], payload);
    // A socket reaches only the class that it connected to.
    if ('classId' in input && input.classId !== live.id) throw refuse('not_found');
    const who = await this.access
      .admit(caller, handler.rule, { classId: live.id, ...input })
      .catch(async (error: unknown) => {
        // If access has just run out, the page must hear that first, or it takes this for a refusal of its edit.
        await this.connections.recheck([member.id]);
        throw error;
      });
    return handler.handle(who, input, client);
  }
}

function end({ socket, who }: Client, refused: Refused): void {
  const isPlain = ['signed_out', 'merged', 'pair_split'].includes(refused.reason.code);
  const reason = isPlain ? refused : refuse('access_ended', { kind: who.member.kind });
  socket.emit('revoked', reason.in(who.locale));
  socket.disconnect(true);
}
