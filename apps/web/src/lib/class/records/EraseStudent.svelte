<script lang="ts">
  import type { Person } from '@benchroom/protocol';
  import { call } from '$lib/app';
  import EraseDialog from './EraseDialog.svelte';
  import { saveStudent } from './exports';
  import { t } from './messages';

  let { classId, person, onclose }: { classId: string; person: Person; onclose: () => void } = $props();
</script>

<EraseDialog
  name={person.name}
  description={t('eraseStudentText')}
  save={() => saveStudent(classId, person)}
  erase={() => call('eraseStudent', { classId, id: person.id })}
  {onclose}
/>
