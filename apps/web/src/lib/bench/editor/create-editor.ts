import { LIMITS } from '@benchroom/protocol';
import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { yCollab, yUndoManagerKeymap } from 'y-codemirror.next';
import * as Y from 'yjs';
import type { SharedCode } from '$lib/bench/sync';
import { toast } from '$lib/ui';
import { arduinoCompletion } from './completion';
import { dropCarriageReturns, roomLeft } from './files';
import { guardText } from './guard';
import { helpFor, phrases, pythonHelpFor, t } from './messages';
import { pythonCompletions, pythonSyntax } from './python';
import { straighten } from './quotes';
import { tabKey } from './tab-key';
import { theme } from './theme';

const histories = new WeakMap<Y.Text, Y.UndoManager>();

/** What was typed here in one file. It outlives the editor, which is made anew for each file. */
export function historyOf(text: Y.Text): Y.UndoManager {
  const history = histories.get(text) ?? new Y.UndoManager(text, { trackedOrigins: new Set() });
  histories.set(text, history);
  return history;
}

interface Options {
  parent: HTMLElement;
  code: SharedCode;
  name: string;
  text: Y.Text;
  readonly: boolean;
  describedBy: string;
}

export function createEditor({ parent, code, name, text, readonly, describedBy }: Options): EditorView {
  if (!readonly) dropCarriageReturns(text);
  const isPython = name.endsWith('.py');
  const completions = isPython ? pythonCompletions(pythonHelpFor) : [arduinoCompletion(helpFor)];
  const writing = [
    tabKey,
    keymap.of([...yUndoManagerKeymap, ...closeBracketsKeymap]),
    closeBrackets(),
    indentOnInput(),
    EditorView.clipboardInputFilter.of((pasted, state) =>
      /\.(txt|md)$/.test(name)
        ? pasted
        : straighten(pasted, state.sliceDoc(0, state.selection.main.from), isPython ? 'python' : 'sketch'),
    ),
    // Loose matching would turn `else` and Enter into `delayMicroseconds`.
    autocompletion({ override: completions, icons: false, filterStrict: true }),
  ];
  const extensions = [
    readonly ? EditorState.readOnly.of(true) : writing,
    keymap.of([...defaultKeymap, ...searchKeymap]),
    guardText(
      () => roomLeft(code.texts),
      (problem) => toast(t(problem, { most: LIMITS.code.characters }), { tone: 'warning' }),
    ),
    yCollab(text, code.awareness, { undoManager: readonly ? false : historyOf(text) }),
    isPython ? pythonSyntax() : cpp(),
    lineNumbers(),
    lintGutter(),
    bracketMatching(),
    highlightActiveLine(),
    highlightSpecialChars(),
    theme,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({
      'aria-label': t('label', { name }),
      'aria-describedby': describedBy,
      tabindex: '0',
    }),
    EditorState.phrases.of(phrases()),
  ];
  return new EditorView({ parent, doc: text.toString(), extensions });
}
