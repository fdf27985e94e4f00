/** A stretch of text in one style. A `block` is code of several lines. */
export interface Piece {
  text: string;
  style: 'plain' | 'strong' | 'code' | 'block';
}

/** A fence or a backtick that is still open runs to the end, as in an answer that is being written. */
const FENCED = /```(?:[\w+]*\n)?([^]*?)(?:\n?```|$)/;
const INLINE = /`([^`]*)`?|\*\*(\S(?:.{0,200}?\S)?)\*\*/;

function piecesOf(paragraph: string, style: Piece['style'] = 'plain'): Piece[] {
  // Splitting gives the text before each match, and then both of its groups.
  return paragraph.split(INLINE).flatMap((text: string | undefined, at): Piece[] => {
    if (!text) return [];
    if (at % 3 === 2) return piecesOf(text, 'strong');
    return [{ text, style: at % 3 === 0 ? style : text.includes('\n') ? 'block' : 'code' }];
  });
}

/** A blank line starts a paragraph, and backticks mark code. Models also write fences and bold, whatever they are told. */
export function paragraphsOf(text: string): Piece[][] {
  return text
    .split(FENCED)
    .flatMap((part, at): Piece[][] =>
      at % 2
        ? [[{ text: part, style: 'block' }]]
        : part.split(/\n\s*\n/).map((paragraph) => piecesOf(paragraph.trim())),
    )
    .filter((pieces) => pieces.some((piece) => piece.text));
}

/** The words without their marks, for a voice. */
export const spoken = (text: string) =>
  paragraphsOf(text)
    .map((pieces) => pieces.map((piece) => piece.text).join(''))
    .join('\n');
