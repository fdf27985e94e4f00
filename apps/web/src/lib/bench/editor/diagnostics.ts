import type { ShownFinding } from '@benchroom/protocol';
import type { Diagnostic } from '@codemirror/lint';
import type { Line, Text } from '@codemirror/state';

/** A finding may name a line that has been deleted since it was made. */
export function lineAt(doc: Text, number: number): Line {
  return doc.line(Math.min(Math.max(number, 1), doc.lines));
}

export function diagnosticsOf(findings: readonly ShownFinding[], file: string, doc: Text): Diagnostic[] {
  return findings.flatMap(({ source, severity, why, where }) => {
    if (source?.file !== file) return [];
    const line = lineAt(doc, source.line);
    const indent = line.length - line.text.trimStart().length;
    return [{ from: line.from + indent, to: line.to, severity, message: why ?? where }];
  });
}
