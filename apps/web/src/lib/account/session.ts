import { tick } from 'svelte';
import { call, me } from '$lib/app';
import { keepFor } from '$lib/bench/offline/kept';
import { forgetDevice } from '$lib/bench/sync/drawer';
import { attendance } from './attendance.svelte';

/** Call after the server has signed someone in. They have just said who they are, so they are not asked again. */
export async function welcome() {
  const next = await call('me', {});
  void keepFor(next);
  if (next.student) attendance.confirm(next.student.person.id);
  me.arrive(next);
  return next;
}

/** Ends the session, and deletes what waits on the device under `personIds`. A user has one in each class. */
export async function signOut(personIds: string[]) {
  await me.leave();
  // An open bench stores its waiting work as it closes, so it must close first.
  me.current = undefined;
  await tick();
  for (const id of personIds) forgetDevice(id);
  await keepFor();
  sessionStorage.clear();
  location.replace('/');
}

/** Someone else is at the device. The last student's waiting work stays for when they return. */
export async function handOver() {
  await me.leave();
  sessionStorage.clear();
  location.reload();
}
