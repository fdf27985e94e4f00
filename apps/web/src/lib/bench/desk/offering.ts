import { DeviceError } from '@benchroom/device';
import type { TabInput, TabOutput, TabRequestName } from '@benchroom/protocol';
import type { TabAnswers } from '$lib/bench/sync/tab-answers';
import type { Desk } from './desk.svelte';

/** Offers requests about a desk's board. One that was meant for another board than the one connected is refused. */
export function offering(answers: TabAnswers, desk: Desk) {
  const offers: (() => void)[] = [];
  function offer<Name extends TabRequestName>(
    name: Name,
    work: (input: TabInput<Name>, signal: AbortSignal) => Promise<TabOutput<Name>>,
  ) {
    const answer = async (input: TabInput<Name>, signal: AbortSignal) => {
      const { id } = desk.connected;
      if ('boardId' in input && input.boardId !== id) throw new DeviceError('unplugged');
      const answer = await work(input, signal);
      if (desk.connected.id !== id) throw new DeviceError('unplugged');
      return { answer };
    };
    offers.push(answers.offer(name, (input, signal) => answer(input, signal).catch(desk.explain)));
  }
  return { offer, withdraw: () => offers.forEach((withdraw) => withdraw()) };
}
