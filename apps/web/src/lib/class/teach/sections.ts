import type { Icon } from '$lib/ui';

/** A part of the class page. It is the default export of `section.ts` in its route's folder. */
export interface Section {
  label: () => string;
  icon: Icon;
  /** Its place in the bar, lowest first. */
  order: number;
  /** Whether human TAs may use it as well as teachers. */
  assistants?: boolean;
}

const found = import.meta.glob<Section>('/src/routes/teach/*/**/section.ts', { eager: true, import: 'default' });

/** `path` follows the class's own address. */
export const SECTIONS = Object.entries(found)
  .map(([file, section]) => ({ ...section, path: file.replace(/^.*\[classId\]|\/section\.ts$/g, '') }))
  .sort((a, b) => a.order - b.order);

/** The section that a route of the class page belongs to. */
export function sectionOf(routeId: string | null) {
  const path = routeId?.match(/\[classId\](\/[^/]+)/)?.[1] ?? '';
  return SECTIONS.find((section) => section.path === path);
}
