import LayoutGrid from '@lucide/svelte/icons/layout-grid';
import { t } from '$lib/class/teach/messages';
import type { Section } from '$lib/class/teach/sections';

export default { label: () => t('live'), icon: LayoutGrid, order: 0, assistants: true } satisfies Section;
