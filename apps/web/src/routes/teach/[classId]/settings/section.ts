import Settings2 from '@lucide/svelte/icons/settings-2';
import { t } from '$lib/class/teach/messages';
import type { Section } from '$lib/class/teach/sections';

export default { label: () => t('settings'), icon: Settings2, order: 90 } satisfies Section;
