import Users from '@lucide/svelte/icons/users';
import { t } from '$lib/class/people/messages';
import type { Section } from '$lib/class/teach/sections';

export default { label: () => t('people'), icon: Users, order: 10 } satisfies Section;
