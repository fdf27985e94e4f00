import MessagesSquare from '@lucide/svelte/icons/messages-square';
import { t } from '$lib/class/teach/messages';
import type { Section } from '$lib/class/teach/sections';

export default { label: () => t('tutor'), icon: MessagesSquare, order: 55 } satisfies Section;
