<!-- @component What a wiring step asks of a student's bench. -->
<script lang="ts">
  import { partDefinition, pinLabel, splitTerminal } from '@benchroom/circuit';
  import { type LinkNeed, type Need, pinsLike, type Step } from '@benchroom/protocol/lesson-format';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { language } from '$lib/app';
  import { IconButton, Menu, type MenuEntry } from '$lib/ui';
  import { t } from '../messages';
  import { newKey, useEditor } from './editor.svelte';

  let { step, index }: { step: Extract<Step, { kind: 'wire' }>; index: number } = $props();

  const editor = useEditor();
  const nameOf = (role: string) => editor.text('kit', role, 'name') || role;
  const typeOf = (role: string) => editor.draft.kit.find((item) => item.role === role)?.type ?? '';

  function endOf(end: string): string {
    const [role, name] = splitTerminal(end);
    const pin = pinLabel(typeOf(role), name, language.locale);
    return partDefinition(typeOf(role))?.category === 'board' ? pin : `${nameOf(role)}, ${pin}`;
  }

  function sentenceOf(need: Need): string {
    if (need.need === 'part') return t('need.part', { part: nameOf(need.role) });
    if (need.need === 'series') return t('need.series', { part: nameOf(need.role), other: nameOf(need.with) });
    return t('need.link', { from: endOf(need.from), to: endOf(need.to), free: need.or.length > 0 });
  }

  function pinChoices(link: LinkNeed): MenuEntry[] {
    const [role, pin] = splitTerminal(link.to);
    const others = pinsLike(typeOf(role), pin).map((other) => `${role}:${other}`);
    if (others.length === 0) return [];
    return [
      { label: t('need.anyPin'), checked: link.or.length > 0, onselect: () => (link.or = others) },
      { label: t('need.fixedPin'), checked: link.or.length === 0, onselect: () => (link.or = []) },
      'separator',
    ];
  }

  /** It and those after it. */
  function split(place: number) {
    editor.draft.steps.splice(index + 1, 0, {
      id: newKey('wire'),
      kind: 'wire',
      needs: step.needs.splice(place),
      build: [],
    });
  }

  const itemsOf = (need: Need, place: number): MenuEntry[] => [
    ...(need.need === 'link' ? pinChoices(need) : []),
    { label: t('need.split'), disabled: place === 0, onselect: () => split(place) },
    {
      label: t('need.remove'),
      disabled: step.needs.length === 1,
      onselect: () => editor.remove(() => step.needs.splice(place, 1)),
    },
  ];
</script>

<ul class="plain-list">
  {#each step.needs as need, place (place)}
    <li>
      <span>{sentenceOf(need)}</span>
      <Menu items={itemsOf(need, place)}>
        {#snippet trigger(props)}
          <IconButton {...props} size="sm" icon={Ellipsis} label={t('need.change', { need: sentenceOf(need) })} />
        {/snippet}
      </Menu>
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding-block: 2px;
    border-top: 1px solid var(--border);
  }
</style>
