import ClipboardList from '@lucide/svelte/icons/clipboard-list';
import { t } from '$lib/class/marks/messages';
import type { Section } from '$lib/class/teach/sections';

export default { label: () => t('assignments'), icon: ClipboardList, order: 20 } satisfies Section;
