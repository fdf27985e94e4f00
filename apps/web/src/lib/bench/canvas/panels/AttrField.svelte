<!-- @component A labelled control for one of a part's attrs, chosen by the attr's kind. -->
<script lang="ts">
  import { attrLabel, attrOf, type AttrSpec, attrValueLabel, type PartKind, readAttr } from '@benchroom/circuit';
  import { language } from '$lib/app';
  import Field from '$lib/ui/Field.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { capital, t } from '../messages';

  interface Props {
    part: PartKind;
    name: string;
    spec: AttrSpec;
    onchange: (value: string) => void;
  }

  let { part, name, spec, onchange }: Props = $props();

  const value = $derived(attrOf(part, name) ?? part.attrs[name] ?? '');
  const unit = $derived(spec.kind === 'resistance' ? 'Ω' : spec.kind === 'number' ? spec.unit : '');
  const label = $derived(capital(attrLabel(part.type, name, language.locale)) + (unit && ` (${unit})`));
  let error = $state('');

  function optionOf(option: string) {
    return { value: option, label: attrValueLabel({ ...part, attrs: { [name]: option } }, name, language.locale) };
  }

  function read({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const plain = readAttr(spec, input.value);
    const help = spec.kind === 'number' ? t('attr.range', { min: spec.min, max: spec.max }) : t('attr.ohms');
    error = plain === undefined ? help : '';
    // Holds back a form that this field is in.
    input.setCustomValidity(error);
    if (plain !== undefined) onchange(plain);
  }
</script>

{#if 'options' in spec}
  <Select {label} bind:value={() => value, onchange} options={[...new Set([...spec.options, value])].map(optionOf)} />
{:else}
  <Field {label} {value} {error} onchange={read} autocomplete="off" maxlength={200} />
{/if}
