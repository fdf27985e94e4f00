import BookCheck from '@lucide/svelte/icons/book-check';
import { t } from '$lib/class/marks/messages';
import type { Section } from '$lib/class/teach/sections';

export default { label: () => t('gradebook'), icon: BookCheck, order: 30 } satisfies Section;
