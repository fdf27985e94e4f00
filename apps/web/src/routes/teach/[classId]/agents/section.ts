import Bot from '@lucide/svelte/icons/bot';
import { t } from '$lib/class/teach/messages';
import type { Section } from '$lib/class/teach/sections';

export default { label: () => t('agents'), icon: Bot, order: 50 } satisfies Section;
