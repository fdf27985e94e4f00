<script lang="ts">
  import { attrLabel, attrOf, attrSpec, partDefinition } from '@benchroom/circuit';
  import type { KitItem } from '@benchroom/protocol/lesson-format';
  import { language } from '$lib/app';
  import PartPicture from '$lib/bench/canvas/PartPicture.svelte';
  import { Checkbox } from '$lib/ui';
  import { t } from '../messages';
  import Card from './Card.svelte';
  import { useEditor } from './editor.svelte';
  import NumberField from './NumberField.svelte';
  import Row from './Row.svelte';
  import WordsField from './WordsField.svelte';

  const editor = useEditor();

  const hasColor = ({ type }: KitItem) => partDefinition(type)?.category === 'component' && attrSpec(type, 'color');
  const needsColor = ({ accept }: KitItem) => accept.some(({ attr }) => attr === 'color');

  function requireColor(item: KitItem, required: boolean) {
    item.accept = item.accept.filter(({ attr }) => attr !== 'color');
    if (required) item.accept.push({ attr: 'color', oneOf: [attrOf(item, 'color') ?? ''], fault: 'wrong-value' });
  }

  function nameOf({ type }: KitItem, attr: string) {
    const spec = attrSpec(type, attr);
    const unit = spec?.kind === 'resistance' ? 'Ω' : spec?.kind === 'number' ? spec.unit : '';
    return unit || attrLabel(type, attr, language.locale);
  }
</script>

<Card title={t('kit')} text={t('kit.text')} place="kit">
  {#each editor.draft.kit as item, index (index)}
    <Row name={editor.text('kit', item.role, 'name')}>
      <div class="part">
        <PartPicture type={item.type} attrs={item.attrs} size={44} />
        <strong>× {item.count}</strong>
      </div>
      <div class="name"><WordsField label={t('kit.name')} at={['kit', item.role, 'name']} /></div>
      <WordsField label={t('kit.about')} at={['kit', item.role, 'about']} rows={1} />
      <div class="accepts">
        {#each item.accept as rule, place (place)}
          {#if 'min' in rule}
            <NumberField label={t('kit.min', { unit: nameOf(item, rule.attr) })} bind:value={rule.min} />
            <NumberField label={t('kit.max', { unit: nameOf(item, rule.attr) })} bind:value={rule.max} />
          {/if}
        {/each}
        {#if hasColor(item)}
          <Checkbox label={t('kit.color')} bind:checked={() => needsColor(item), (on) => requireColor(item, on)} />
        {/if}
      </div>
    </Row>
  {/each}
</Card>

<style>
  .part {
    display: flex;
    flex: none;
    align-self: center;
    align-items: center;
    gap: var(--space-2);
    width: 5.5rem;
  }

  .name {
    flex: 0 1 13rem;
    align-self: start;
  }

  .accepts {
    display: flex;
    flex: 0 1 16rem;
    gap: var(--space-3);
  }
</style>
