import { isStorable } from '@benchroom/protocol';
import { EditorState, type Extension, type Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { ySyncAnnotation } from 'y-codemirror.next';

export type TextProblem = 'text.tooLong' | 'text.unstorable';

function problemOf(transaction: Transaction, room: number): TextProblem | undefined {
  const growth = transaction.newDoc.length - transaction.startState.doc.length;
  if (growth > 0 && growth > room) return 'text.tooLong';
  let storable = true;
  transaction.changes.iterChanges((_fromBefore, _toBefore, _from, _to, inserted) => {
    storable &&= isStorable(inserted.toString());
  });
  return storable ? undefined : 'text.unstorable';
}

/** Stops typing that the server would refuse, before it reaches the shared document. */
export function guardText(roomLeft: () => number, onRefused: (problem: TextProblem) => void): Extension {
  return [
    // CodeMirror would count CRLF as one character and Yjs as two, which shifts every later edit.
    EditorState.lineSeparator.of('\n'),
    EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, '\n')),
    EditorState.transactionFilter.of((transaction) => {
      if (!transaction.docChanged || transaction.annotation(ySyncAnnotation)) return transaction;
      const problem = problemOf(transaction, roomLeft());
      if (!problem) return transaction;
      onRefused(problem);
      return [];
    }),
  ];
}
