/** Reads a mark as teachers type it: 8, 8.5, 8,5 or 8/10. Null for none, undefined if it is no mark out of `outOf`. */
export function readScore(typed: string, outOf: number): number | null | undefined {
  if (typed.trim() === '') return null;
  const [, digits, whole] = /^\s*(\d+(?:[.,]\d{0,2})?|[.,]\d{1,2})\s*(?:\/\s*(\d+)\s*)?$/.exec(typed) ?? [];
  const score = Number(digits?.replace(',', '.'));
  return score <= outOf && Number(whole ?? outOf) === outOf ? score : undefined;
}
