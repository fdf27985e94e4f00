<script lang="ts">
  import { lessonSummarySchema } from '@benchroom/protocol';
  import { LOCALES } from '@benchroom/words';
  import ChapterPicture from '$lib/learn/ChapterPicture.svelte';
  import { COVERS } from '$lib/learn/covers';
  import { t as learn } from '$lib/learn/messages';
  import { Button, Field, LANGUAGE_NAMES, Select } from '$lib/ui';
  import { t } from '../messages';
  import Card from './Card.svelte';
  import { useEditor } from './editor.svelte';
  import Halves from './Halves.svelte';
  import NumberField from './NumberField.svelte';
  import WordsField from './WordsField.svelte';

  const editor = useEditor();
  const draft = $derived(editor.draft);
  const words = $derived(draft.words[editor.locale]);
  const levels = $derived(
    lessonSummarySchema.shape.level.options.map((value) => ({ value, label: learn(`level.${value}`) })),
  );

  function removeLanguage() {
    const kept = Object.entries(draft.words).filter(([locale]) => locale !== editor.locale);
    draft.words = Object.fromEntries(kept);
  }

  // Spaces stay while the list is typed, and are trimmed when it is published.
  const writeTopics = (text: string) => words && (words.topics = text ? text.split(',') : []);
</script>

<Halves>
  <div class="stack">
    <Card title={t('about.card')}>
      <WordsField label={t('title')} at={['title']} />
      <WordsField label={t('about.summary')} at={['summary']} rows={2} />
      <WordsField label={t('about.idea')} at={['idea']} rows={1} />
      <Field
        label={t('about.topics')}
        hint={t('about.topics.hint')}
        data-place="topics"
        bind:value={() => words?.topics.join(',') ?? '', writeTopics}
      />
      <div class="row">
        <NumberField label={t('about.minutes')} kind="whole" min={1} max={600} bind:value={draft.minutes} />
        <Select label={learn('level')} options={levels} bind:value={draft.level} />
      </div>
    </Card>
    <Card title={t('about.languages')} text={t('about.languages.text')}>
      <div class="row">
        {#each LOCALES.filter((locale) => !draft.words[locale]) as locale (locale)}
          <Button onclick={() => (editor.locale = locale)}>
            {t('about.addLanguage', { name: LANGUAGE_NAMES[locale] })}
          </Button>
        {:else}
          <Button onclick={() => editor.remove(removeLanguage)}>
            {t('about.removeLanguage', { name: LANGUAGE_NAMES[editor.locale] })}
          </Button>
        {/each}
      </div>
    </Card>
  </div>

  <div class="stack">
    <Card title={t('about.cover')}>
      <div class="covers" role="radiogroup" aria-label={t('about.cover')}>
        {#each [undefined, ...COVERS.keys()] as cover, number (cover)}
          <label>
            <input
              type="radio"
              name="cover"
              aria-label={cover ? t('about.cover.picture', { number }) : t('about.cover.kit')}
              checked={cover === (COVERS.has(draft.cover ?? '') ? draft.cover : undefined)}
              onchange={() => (draft.cover = cover)}
            />
            <div class="small-cover"><ChapterPicture chapter={{ number, lesson: { cover, kit: draft.kit } }} /></div>
          </label>
        {/each}
      </div>
    </Card>
    <Card title={t('about.after')} text={t('about.after.text')}>
      <WordsField label={t('about.question')} at={['question', 'text']} rows={1} />
      <WordsField label={t('about.answer')} at={['question', 'answer']} rows={1} />
      <WordsField label={t('about.stretch')} at={['stretch']} rows={1} />
    </Card>
  </div>
</Halves>

<style>
  .covers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
    gap: var(--space-2);
  }

  label {
    position: relative;
    overflow: clip;
    border-radius: var(--radius-sm);
    cursor: pointer;

    &:has(:checked) {
      box-shadow: 0 0 0 2px var(--primary);
    }
  }

  input {
    position: absolute;
    z-index: 1;
    width: 1.1rem;
    height: 1.1rem;
    margin: 6px;
    accent-color: var(--primary);
  }

  .small-cover {
    zoom: 0.5;
  }
</style>
