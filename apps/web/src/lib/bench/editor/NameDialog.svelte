<script lang="ts">
  import { LIMITS } from '@benchroom/protocol';
  import { Action } from '$lib/app';
  import { Button, Dialog, Field, Form } from '$lib/ui';
  import { type NameProblem, nameProblem } from './files';
  import { t } from './messages';

  interface Props {
    /** Empty for a new file. */
    current: string;
    names: readonly string[];
    onname: (name: string) => void;
    onclose: () => void;
  }

  let { current, names, onname, onclose }: Props = $props();

  let typed = $derived(current);
  let problem = $state<NameProblem>();

  const action = new Action(async () => {
    const name = typed.trim().normalize();
    const others = names.filter((other) => other !== current);
    problem = nameProblem(name, others);
    if (problem) return;
    onname(name);
    onclose();
  });
</script>

<Dialog open title={current ? t('rename', { name: current }) : t('add')} {onclose}>
  <Form {action}>
    <Field
      label={t('name')}
      hint={t('name.hint')}
      error={problem && t(problem, { most: LIMITS.code.fileNameLength })}
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      bind:value={typed}
    />
    {#snippet actions()}
      <Button type="submit" variant="primary">{t(current ? 'rename.confirm' : 'add.confirm')}</Button>
    {/snippet}
  </Form>
</Dialog>
