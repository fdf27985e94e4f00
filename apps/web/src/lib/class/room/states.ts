import type { Tile } from '@benchroom/protocol';
import CircleCheck from '@lucide/svelte/icons/circle-check';
import CircleDashed from '@lucide/svelte/icons/circle-dashed';
import Hand from '@lucide/svelte/icons/hand';
import Moon from '@lucide/svelte/icons/moon';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import Wrench from '@lucide/svelte/icons/wrench';
import type { Icon, Tone } from '$lib/ui';

/** Each state has a shape and a word as well as a colour. The most pressing comes first. */
export const STATES = {
  help: { icon: Hand, tone: 'danger' },
  stuck: { icon: TriangleAlert, tone: 'warning' },
  working: { icon: Wrench, tone: 'info' },
  done: { icon: CircleCheck, tone: 'success' },
  away: { icon: Moon, tone: 'neutral' },
  not_joined: { icon: CircleDashed, tone: 'neutral' },
} satisfies Record<Tile['state'], { icon: Icon; tone: Tone }>;
