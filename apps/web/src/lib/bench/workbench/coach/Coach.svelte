<script lang="ts">
  import { untrack } from 'svelte';
  import { language } from '$lib/app';
  import { t as classWords } from '$lib/class/room/student/messages';
  import { Notice, toast } from '$lib/ui';
  import { t } from '../messages';
  import { getWorkbench } from '../workbench.svelte';
  import FindingCard from './FindingCard.svelte';
  import HintCard from './HintCard.svelte';
  import { type CoachMood, HeldMood } from './mood.svelte';
  import Omi from './Omi.svelte';
  import TestCard from './TestCard.svelte';

  const { bench, hints, trials, steps, live, panels } = getWorkbench();
  const { verdict, compiler, proposals, present, you, help, helper, queuePlace } = $derived(bench.state);
  const [proposal] = $derived(proposals);
  const unread = $derived(bench.state.hints.filter(({ seen }) => !seen).sort((a, b) => a.seq - b.seq));
  const visitors = $derived(present.filter(({ person }) => person.id !== you.id));
  const lost = $derived(bench.view.connection === 'offline');
  const list = (items: string[]) => new Intl.ListFormat(language.locale).format(items);

  const [wanted, words] = $derived.by((): [CoachMood, string] => {
    if (queuePlace) return ['thinking', t('coach.queued', { place: queuePlace })];
    if (trials.testing) return ['testing', t('coach.testing')];
    if (live.phase === 'starting') return ['thinking', t('coach.building')];
    if (lost) return ['thinking', t('coach.offline')];
    if (proposal || (bench.isBuilder && unread.length > 0)) return ['pointing', t('coach.message')];
    if (hints.findings.some(({ severity }) => severity !== 'info')) return ['pointing', t('coach.found')];
    if (trials.result && !trials.stale) {
      return trials.result.passed ? ['success', t('coach.passed')] : ['thinking', t('coach.failed')];
    }
    if (steps.leftBehind >= 0) return ['thinking', t('coach.leftBehind', { number: steps.leftBehind + 1 })];
    if (steps.current?.kind === 'test') return ['reading', t('coach.ready')];
    if (steps.current?.kind !== 'read' && steps.isDone(steps.index)) return ['success', t('coach.stepDone')];
    return ['reading', t(bench.isBare ? 'coach.bare' : 'coach.watching')];
  });
  const mood = new HeldMood(() => wanted);

  // The coach acts out each thing that a visiting agent does.
  const visit = $derived(visitors.filter((visitor) => visitor.mood).sort((a, b) => b.at - a.at)[0]);
  const visitedAt = $derived(visit?.at);
  $effect(() => {
    if (visitedAt) untrack(() => visit?.mood && mood.actOut(visit.mood));
  });

  let heading = $state<HTMLElement>();
  const latestMessage = $derived(Math.max(0, ...[...proposals, ...unread].map(({ seq }) => seq)));
  const testedAt = $derived(trials.result?.at);

  // News must not arrive out of sight.
  $effect(() => {
    if (!bench.isTeacher && (latestMessage || testedAt)) heading?.scrollIntoView({ block: 'nearest' });
  });
  $effect(() => {
    if (!latestMessage) return;
    untrack(() => {
      if (panels.has('guide') || !bench.isBuilder) return;
      toast(t('coach.message'), { action: { label: t('coach.read'), run: () => panels.show('guide') } });
    });
  });
</script>

<section aria-labelledby="coach-name">
  <header bind:this={heading}>
    <Omi mood={mood.current} size={60} />
    <div>
      <h2 id="coach-name" class="visually-hidden">{t('coach')}</h2>
      <p class="words">{words}</p>
      <div class="muted aside" role="status">
        {#if visitors.length > 0}
          <p>
            {t('coach.visitors', { count: visitors.length, names: list(visitors.map(({ person }) => person.name)) })}
          </p>
        {/if}
        {#if help && bench.isBuilder}<p>
            {helper ? classWords('helper', { name: helper.name }) : t('help.raised')}
          </p>{/if}
      </div>
    </div>
  </header>

  <div class="cards" aria-live="polite">
    {#if proposal}{#await import('$lib/bench/approvals/ProposalCard.svelte') then { default: ProposalCard }}{#key proposal.seq}<ProposalCard
            {proposal}
          />{/key}{/await}{/if}
    {#each unread as hint (hint.seq)}<HintCard {hint} />{/each}
    {#if trials.result && !trials.stale && !trials.testing}<TestCard result={trials.result} />{/if}
    {#if hints.finding}<FindingCard finding={hints.finding} />{/if}
    {#if trials.result && trials.stale && !trials.testing}<TestCard result={trials.result} />{/if}
    {#if compiler.state !== 'ready' && bench.hasCode && bench.language !== 'python'}
      <Notice tone={compiler.state === 'missing' ? 'warning' : 'info'} title={t(`compiler.${compiler.state}`)}>
        <p>{t('compiler.meanwhile')}</p>
        <p class="muted">{compiler.detail}</p>
      </Notice>
    {/if}
    {#if verdict.unsupported.length > 0}
      <Notice>{t('unsupported', { count: verdict.unsupported.length, names: list(verdict.unsupported) })}</Notice>
    {/if}
  </div>
</section>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .words {
    font-weight: 800;
    line-height: 1.25;
  }

  .aside {
    font-size: var(--text-xs);
    line-height: 1.3;
  }

  .cards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    font-size: var(--text-sm);

    &:has(:global(*)) {
      margin-top: var(--space-2);
    }
  }
</style>
