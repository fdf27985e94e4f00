import {
  type ClientEvents,
  type Dashboard,
  isRefusal,
  type Refusal,
  type ServerEvents,
  TRANSIENT_REFUSALS,
} from '@benchroom/protocol';
import { io, type Socket } from 'socket.io-client';
import { language } from '$lib/app';
import { t } from './messages';
import { merge } from './tiles';

const RETRY_MS = 3000;

/** A class's dashboard, kept up to date over one socket for as long as the component that made it lives. */
export class LiveClass {
  value = $state.raw<Dashboard>();
  /** `offline` while the socket reconnects. */
  refusal = $state.raw<Refusal>();
  #attempt = $state(0);

  constructor(classId: () => string) {
    $effect(() => {
      void this.#attempt;
      const socket = this.#connect(classId());
      return () => socket.off().disconnect();
    });
    $effect(() => {
      if (!this.refusal || !TRANSIENT_REFUSALS.includes(this.refusal.refused)) return;
      const timer = setTimeout(this.reload, RETRY_MS);
      return () => clearTimeout(timer);
    });
  }

  reload = () => {
    this.#attempt++;
  };

  #connect(classId: string) {
    const socket: Socket<ServerEvents, ClientEvents> = io({
      query: { class: classId, locale: language.locale },
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelayMax: RETRY_MS,
    });
    const offline = () => ({ refused: 'offline', message: t('serverAway') });

    socket.on('connect', () => {
      socket.emit('class:watch', { classId }, (reply) => {
        this.refusal = isRefusal(reply) ? reply : undefined;
        if (!isRefusal(reply)) this.value = reply;
      });
    });
    socket.on('class:update', (update) => {
      if (this.value) this.value = merge(this.value, update);
    });
    socket.on('revoked', (refusal) => (this.refusal = refusal));
    socket.on('disconnect', () => (this.refusal ??= offline()));
    socket.on('connect_error', (error) => {
      this.refusal = 'data' in error && isRefusal(error.data) ? error.data : offline();
    });
    return socket;
  }
}
