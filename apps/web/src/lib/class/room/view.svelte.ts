import type { Order } from './seats';

/** How the teacher likes the room shown. It outlasts a visit to a bench. */
export const view = $state<{ order: Order; grid: boolean }>({ order: 'name', grid: false });
