import { datasheetOf, type InputSpec } from '@benchroom/circuit';
import { boundRoles, type Expectation, type Signal } from '@benchroom/protocol/lesson-format';
import type { Editor } from '../editor/editor.svelte';
import { t } from '../messages';

function wiredParts(editor: Editor) {
  const roles = boundRoles(editor.draft);
  const items = editor.draft.kit.filter(({ role }) => roles.has(role));
  return items.map((item) => ({
    role: item.role,
    name: editor.text('kit', item.role, 'name'),
    sheet: datasheetOf(item),
  }));
}

export interface Choice {
  value: string;
  label: string;
}

/** What a check can measure on this lesson's parts. */
export function readingsOf(editor: Editor): (Choice & { signal: Signal; unit: string })[] {
  return wiredParts(editor).flatMap(({ role, name, sheet }) =>
    (sheet?.readings ?? []).map(({ name: reading, unit }) => ({
      value: `${role}:${reading}`,
      label: t('quantity', { name, quantity: reading }),
      signal: { role, reading },
      unit,
    })),
  );
}

/** What a check can do to them. */
export function inputsOf(editor: Editor): (Choice & { role: string; spec: InputSpec })[] {
  return wiredParts(editor).flatMap(({ role, name, sheet }) =>
    (sheet?.inputs ?? []).map((spec) => ({
      value: `${role}:${spec.name}`,
      label: t('quantity', { name, quantity: spec.name }),
      role,
      spec,
    })),
  );
}

export const statesOf = (editor: Editor): Choice[] =>
  Object.keys(editor.draft.states).map((value) => ({ value, label: editor.text('states', value) || t('untitled') }));

/** An expectation of this kind, with what fits of the one that it replaces. Undefined if the lesson has nothing for it. */
export function expectationOf(
  kind: Expectation['expect'],
  editor: Editor,
  ms: number,
  old?: Expectation,
): Expectation | undefined {
  if (kind === 'fade') {
    const [first] = readingsOf(editor);
    return first && { expect: kind, ...first.signal, peak: first.unit ? 2 : 0.5, minMs: 300 };
  }
  const [state, second = state] = Object.keys(editor.draft.states);
  if (state === undefined || second === undefined) return;
  if (kind === 'cycle')
    return {
      expect: kind,
      gapMs: 200,
      phases: [state, second].map((each) => ({ state: each, minMs: 200, maxMs: 2000 })),
    };
  const window = old && 'from' in old ? { state: old.state, from: old.from, to: old.to } : { state, from: 0 };
  // With no end of its own, a window would close as soon as the check's counts are met.
  return kind === 'count' ? { expect: kind, ...window, min: 1 } : { expect: kind, ...window, to: window.to ?? ms };
}
