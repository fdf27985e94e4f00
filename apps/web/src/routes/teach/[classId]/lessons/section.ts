import NotebookPen from '@lucide/svelte/icons/notebook-pen';
import { t } from '$lib/class/authoring/messages';
import type { Section } from '$lib/class/teach/sections';

export default { label: () => t('lessons'), icon: NotebookPen, order: 40 } satisfies Section;
