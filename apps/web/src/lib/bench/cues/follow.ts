import { goto } from '$app/navigation';
import { toast } from '$lib/ui';
import type { Workbench } from '$lib/bench/workbench/workbench.svelte';
import { t } from './messages';
import { onCue } from './on-cue.svelte';

/** Does what agents ask of this page, and says who asked. */
export function followCues(page: Workbench): void {
  const { bench, hints, live, panels } = page;

  onCue(bench, 'stop', (_, { name }) => {
    if (live.on) toast(t('stopped', { name }));
    live.stop();
  });

  onCue(bench, 'correct', ({ key }, { name }) => {
    const finding = hints.findings.find((other) => other.key === key);
    if (!finding) return;
    hints.reveal(key);
    panels.show('guide');
    page.show(finding);
    toast(t('corrected', { name }));
  });

  onCue(bench, 'open', ({ path, title }, { name }) => {
    const here = location.pathname;
    if (path === here) return;
    void goto(path).then(() =>
      toast(t('opened', { name, title }), { action: { label: t('back'), run: () => void goto(here) } }),
    );
  });
}
