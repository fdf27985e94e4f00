import { createSubscriber } from 'svelte/reactivity';
import { on } from 'svelte/events';

const KEY = 'benchroom.address';

let changed = () => {};
const subscribe = createSubscriber((update) => {
  changed = update;
  return on(window, 'storage', update);
});

/** Of this computer's addresses, the one that the teacher has chosen to show: here, on the projector and on cards. */
export function joinAddress(addresses: readonly string[]): string | undefined {
  subscribe();
  return addresses.find((address) => address === localStorage.getItem(KEY)) ?? addresses[0];
}

export function chooseAddress(address: string): void {
  localStorage.setItem(KEY, address);
  changed();
}
